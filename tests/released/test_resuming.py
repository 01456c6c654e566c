"""Work that the released code left unfinished resumes by the same command.

Each ends with the figures of the same command run by the released code without a stop.
"""

from collections import Counter
from pathlib import Path

import pytest

from tests.models.hosted.batch_routes import Job
from tests.released import format_2
from tests.released.commands import assert_not_extended, invoke, printed, take_calls
from tests.released.figures import assert_kept
from tests.released.format_1 import CUT_SHORT
from tests.released.releases import for_each
from tests.released.vendor import assert_kept_with_cost, serving


def without(summary, *keys):
    return {key: value for key, value in summary.items() if key not in keys}


@for_each("KILLED")
def test_killed_work_resumes_with_only_the_calls_that_were_not_stored(released, name):
    _, command = released.commands.KILLED[name]
    released.copy_for(command)
    if "audit" in name:
        assert_not_extended(command)
        assert not take_calls()
        return
    stored = released.printed(f"killed/{name}")
    # The calls are checked one by one, below.
    assert_kept(without(stored["whole"], "calls"), printed(command))
    made, left = take_calls(), Counter(stored["left"])
    assert (made - left).total() == 0, "calls were made again, or with other prompts"
    assert (left - made).total() == 0, "calls were left out"


@for_each("UNNAMED")
def test_a_run_without_out_finds_its_released_folder(released, name):
    released.copy("runs")
    before = set(Path("runs").iterdir())
    assert_kept(released.printed(f"cut-short/{name}"), printed(released.commands.CUT_SHORT[name]))
    assert set(Path("runs").iterdir()) == before


@pytest.mark.parametrize(("name", "kept"), [("fitted", "candidates/*/*"), ("probes", "*.npy")])
def test_a_local_model_resumes_without_fitting_or_reading_activations_again(released, name, kept):
    def written():
        return {path: path.stat().st_mtime_ns for path in Path("stopped", name).glob(kept)}

    released.copy_for(CUT_SHORT[name])
    before = written()
    assert before
    assert_kept(released.printed(f"cut-short/{name}"), printed(CUT_SHORT[name]))
    assert before.items() <= written().items()


@pytest.mark.http
@for_each("BATCHED")
def test_an_open_batch_job_is_collected_and_not_sent_again(released, name):
    command = released.commands.BATCHED[name]
    released.copy_for(command)
    stored = released.printed(f"batched/{name}")
    job = Job(**stored["job"])
    with serving(command) as (server, command):
        server.batches.jobs[job.id] = job
        assert_kept_with_cost(stored["whole"], printed(command), server)
    assert list(server.batches.jobs) == [job.id]
    assert len(server.asked) == len(job.requests)


@pytest.mark.parametrize("released", [format_2], indirect=True)
def test_a_run_begun_with_a_removed_flag_resumes_without_it(released):
    released.copy("done/cyclic")
    assert invoke("report done/cyclic")[0] == 0
    report = Path("done/cyclic/report.html").read_text("utf-8")
    assert "fairstress run" in report and "--rotation" not in report
    command = format_2.FINISHED["cyclic"].replace(" --rotation cyclic", "")
    assert_kept(released.printed("finished/cyclic") | {"calls": 0}, printed(command))
