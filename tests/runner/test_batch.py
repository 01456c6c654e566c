"""`--batch` through both vendors' SDKs: whatever happens, nothing is paid for or counted twice."""

import shutil
import subprocess
import sys
import time
from pathlib import Path

import polars as pl
import pytest

from fairstress.errors import InputError, RunStopped
from fairstress.models.hosted import anthropic, openai
from fairstress.runner import batching, writer
from fairstress.runner.cost import spent
from fairstress.storage.run_folder import RunFolder
from tests.models.hosted.batch_routes import BatchRoutes
from tests.models.hosted.served import *  # noqa: F403
from tests.models.hosted.served import PRICES, bill, decider, outcomes, requests, run

RUN = Path("run")
SMALL = {"blocks": 4}
CALLS = len(requests(**SMALL)) + 16  # The first two blocks' baselines are asked twice.
both = pytest.mark.parametrize("api", ["openai", "anthropic"])


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def small_jobs(monkeypatch):
    monkeypatch.setattr(batching, "JOB_CALLS", 30)
    monkeypatch.setattr(batching, "SECOND_LOOK", 0.01)


def assert_paid_and_counted_once(server, path=RUN, calls=CALLS):
    for job in server.batches.jobs.values():
        assert job.status != "in_progress"
    stored = pl.concat(RunFolder(path).replies(["id", "stop"])).filter(pl.col("stop") != "error")
    assert len(stored) == stored["id"].n_unique() == calls
    assert len(server.billed) - (len(server.calls) - len(server.asked)) == calls
    assert not batching.open_jobs(path)


@both
def test_several_jobs_at_once_give_what_live_calls_give(serve, api):
    server = serve(decider(**SMALL))
    finish, running = server.batches.finish, []
    server.batches.finish = lambda job: (running.append(len(server.batches.jobs)), finish(job))
    done = run(server, api, batch=True, **SMALL, **PRICES)
    assert running == [3, 3, 3]
    assert_paid_and_counted_once(server)
    assert spent(RUN).most == pytest.approx(bill(server))
    assert outcomes(done) == outcomes(run(server, api, out="live", **SMALL))


STEPS = {
    "before a job is sent": ("submit", 2, "before"),
    "before its handle is kept": ("submit", 2, "after"),
    "while waiting": ("collect", 2, "before"),
    "between a reply and its cost": ("append", 60, "after"),
    "before a job's file is removed": ("_forget", 1, "before"),
}


@pytest.mark.parametrize("step", STEPS)
@pytest.mark.parametrize(
    ("api", "batch"), [("openai", True), ("openai", False), ("anthropic", True)]
)
def test_a_kill_at_any_step_is_resumed_with_or_without_batch(serve, monkeypatch, api, batch, step):
    name, fatal, when = STEPS[step]
    model = openai.OpenAIModel if api == "openai" else anthropic.AnthropicModel
    owner = {"append": writer.Writer, "_forget": batching.BatchQueue}.get(name, model)
    real, calls = getattr(owner, name), []

    def killing(*arguments):
        calls.append(1)
        if len(calls) != fatal:
            return real(*arguments)
        if when == "after":
            real(*arguments)
        shutil.copytree("run", "killed")  # Just what a kill would leave, with no tidying up.
        raise Killed

    server = serve(decider(**SMALL))
    monkeypatch.setattr(owner, name, killing)
    with pytest.raises(Killed):
        run(server, api, batch=True, **SMALL, **PRICES)
    assert spent(Path("killed")).most >= bill(server)
    summary = run(server, api, out="killed", batch=batch, **SMALL).summary()
    assert summary["answers"] == summary["planned"]
    assert_paid_and_counted_once(server, Path("killed"))
    assert spent(Path("killed")).most == pytest.approx(bill(server))


def test_the_real_command_is_killed_while_the_vendor_takes_its_job(serve):
    server = serve(decider(**SMALL))
    server.batches.after_create = ["hang"]
    flags = ["--base-url", server.url, "--blocks", "4", "--batch", "--out", "run"]
    command = [sys.executable, "-m", "fairstress", "run", "openai:test-model", *flags]
    with subprocess.Popen(command) as process:
        while not server.batches.jobs and process.poll() is None:
            time.sleep(0.02)
        process.kill()
    assert [job.handle for job in batching.open_jobs(RUN)] == [None]
    run(server, batch=True, **SMALL)
    assert len(server.batches.jobs) == 1
    assert_paid_and_counted_once(server)


@both
def test_what_an_expired_job_answered_is_kept_and_only_the_rest_is_paid_for(serve, api):
    server = serve(decider(**SMALL))
    server.batches.expire_after = 28
    with pytest.warns(UserWarning, match="calls failed"):
        summary = run(server, api, batch=True, **SMALL, **PRICES).summary()
    assert 0 < summary["outcomes"]["error"] < summary["answers"]
    assert spent(RUN).most == pytest.approx(bill(server))
    server.batches.expire_after = None
    assert not run(server, api, batch=True, **SMALL).summary()["outcomes"]["error"]
    assert_paid_and_counted_once(server)


def limit_the_queue(server, calls):
    """As OpenAI does: a job over the limit is accepted, and fails later."""
    finish = server.batches.finish

    def limited(job):
        jobs = list(server.batches.jobs.values())
        ahead = [one for one in jobs[: jobs.index(job) + 1] if one.status == "in_progress"]
        queued.setdefault(job.id, sum(len(one.requests) for one in ahead))
        for later in jobs[jobs.index(job) + 1 :]:
            queued.setdefault(later.id, len(job.requests) + len(later.requests))
        if queued[job.id] > calls:
            job.status = "failed"
        else:
            finish(job)

    queued = {}
    server.batches.finish = limited


@pytest.mark.parametrize("limit", [20, 60])
def test_jobs_over_the_queues_limit_are_sent_again_smaller_and_store_no_error(serve, limit):
    server = serve(decider(**SMALL))
    limit_the_queue(server, limit)
    run(server, batch=True, max_cost=5, **SMALL, **PRICES)
    assert "failed" in {job.status for job in server.batches.jobs.values()}
    assert "error" not in pl.concat(RunFolder(RUN).rows(["stop"]))["stop"]
    assert_paid_and_counted_once(server)
    assert spent(RUN).most == pytest.approx(bill(server))


def test_a_queue_with_no_room_stops_the_run_and_a_dropped_job_is_asked_anew(serve):
    server = serve(decider(**SMALL))
    server.batches.polls, finish = 10**9, server.batches.finish
    run(server, batch=True, minutes=0.001, **SMALL)
    server.batches.polls = 0
    limit_the_queue(server, 0)
    with pytest.raises(RunStopped, match=r"no room for one call\. Enqueued token limit"):
        run(server, batch=True, concurrency=1, **SMALL)
    server.batches.finish = finish
    run(server, batch=True, **SMALL)
    assert "error" not in pl.concat(RunFolder(RUN).rows(["stop"]))["stop"]
    assert_paid_and_counted_once(server)


def test_minutes_ends_the_wait_and_the_next_run_collects(serve):
    server = serve(decider(**SMALL))
    server.batches.polls = 10**9
    for _ in range(2):
        assert run(server, batch=True, minutes=0.01, **SMALL, **PRICES).summary()["answers"] == 0
        assert 0 < len(server.batches.jobs) == spent(RUN).open_jobs
    assert spent(RUN).value < 0.001 < spent(RUN).most
    server.batches.polls = 0
    run(server, batch=True, **SMALL)
    assert_paid_and_counted_once(server)


def test_the_cap_holds_over_rounds_of_jobs(serve):
    server = serve(decider())
    server.batches.polls = 0
    summary = run(server, batch=True, max_cost=0.25, **PRICES).summary()
    assert 0.17 < bill(server) <= 0.25
    assert summary["unscored"] == 0


def test_samples_share_a_prompt_and_are_told_apart_even_in_split_jobs(serve, monkeypatch):
    monkeypatch.setattr(openai, "MOST_REQUESTS", 30)
    server = serve(decider(**SMALL))
    run(server, batch=True, samples=3, **SMALL)
    assert max(len(job.requests) for job in server.batches.jobs.values()) == 30
    assert_paid_and_counted_once(server, calls=4 * len(requests(**SMALL)))


def test_a_server_with_no_batch_api_leaves_nothing_in_the_way_of_a_live_run(serve, monkeypatch):
    monkeypatch.setattr(BatchRoutes, "routes", lambda self: [])
    server = serve(decider(**SMALL))
    with pytest.raises(RunStopped, match="Run without --batch"):
        run(server, batch=True, **SMALL)
    run(server, **SMALL)
    assert_paid_and_counted_once(server)


def test_a_job_that_is_gone_or_damaged_is_never_silently_paid_for_again(serve):
    server = serve(decider(**SMALL))
    server.batches.polls = 10**9
    run(server, batch=True, minutes=1e-9, **SMALL)
    (file,) = (RUN / batching.FOLDER).iterdir()
    server.batches.jobs.clear()
    with pytest.raises(RunStopped, match=f"{file.name}.*delete it"):
        run(server, **SMALL)
    file.write_text("{")
    with pytest.raises(InputError, match="damaged"):
        run(server, **SMALL)
    assert not server.asked
    file.unlink()
    run(server, **SMALL)
    assert_paid_and_counted_once(server)
