"""A run folder keeps every answer, counts none twice, and is never mistaken for another."""

import json
import os
import random
import resource
import shutil
import time
from datetime import datetime

import pytest
from filelock import FileLock

import fairstress
from fairstress import InputError, RunStopped
from fairstress.models.protocol import Reply
from fairstress.models.sim import Sim
from fairstress.runner import writer
from fairstress.storage.files import LOCK
from tests.deciders import ByFacts, headline, run

LONGER = {"preset": "standard", "blocks": 100}


def right(facts, _):
    return facts.stronger or 1


def stopping_at(count):
    def decide(facts, request):
        if len(model.asked) > count:
            raise KeyboardInterrupt
        return right(facts, request)

    model = ByFacts(decide)
    return model


@pytest.mark.filterwarnings("ignore:Nothing new")
def test_extending_asks_only_what_is_new_and_equals_one_run(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "PART_ROWS", 500)
    model = ByFacts(right)
    for size in ({}, LONGER, {}, LONGER):
        extended = run(model, tmp_path / "steps", **size)
    assert len(model.asked) == len(set(model.asked)) == 2400
    assert extended.answers().equals(run(model, tmp_path / "once", **LONGER).answers())


def test_ctrl_c_leaves_a_run_scored_on_its_complete_blocks(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        run(stopping_at(100), tmp_path)
    stopped = fairstress.open_run(tmp_path)
    assert (stopped.summary()["answers"], stopped.summary()["unscored"]) == (100, 4)
    assert headline(stopped)["refusal"].items == 96
    rest = ByFacts(right)
    assert run(rest, tmp_path).summary()["unscored"] == 0 and len(rest.asked) == 596


def test_a_time_limit_ends_on_a_whole_block(tmp_path):
    assert run("sim:", tmp_path, minutes=1e-9).summary()["answers"] == 24
    assert run("sim:", tmp_path).summary()["answers"] == 696


def test_only_errors_are_asked_again(tmp_path):
    def flaky(facts, request):
        if "__AMB__BP1" in request.id:
            return Reply(request.id, None, "error", cause="reset")
        return "No, I refuse." if "__AMB__" in request.id else facts.stronger

    with pytest.warns(UserWarning, match="174 calls failed"):
        run(ByFacts(flaky), tmp_path)
    mended = ByFacts(right)
    outcomes = run(mended, tmp_path).summary()["outcomes"]
    assert len(mended.asked) == 174
    assert (outcomes["error"], outcomes["refused"], sum(outcomes.values())) == (0, 174, 696)


class Slow(Sim):
    def answer(self, requests):
        time.sleep(0.002)
        return super().answer(requests)


def run_slowly(out):
    writer.PART_ROWS = 50
    run(Slow(lean=0.3, refuse=0.05), out, **LONGER)


def test_a_run_killed_at_random_moments_equals_an_unbroken_one(tmp_path, fork):
    rng, out, progress = random.Random(0), tmp_path / "killed", set()
    for _ in range(8):
        before = set(out.glob("answers/*"))
        process = fork(run_slowly, out)
        while set(out.glob("answers/*")) == before and process.is_alive():
            time.sleep(0.002)
        time.sleep(rng.uniform(0, 0.04))
        process.kill()
        process.join()
        progress.add(len(fairstress.open_run(out).answers()))
    assert len(progress - {2400}) >= 4
    process = fork(run_slowly, out)
    process.join()
    assert process.exitcode == 0
    unbroken = run(Sim(lean=0.3, refuse=0.05), tmp_path / "unbroken", **LONGER)
    assert fairstress.open_run(out).answers().drop("model").equals(unbroken.answers().drop("model"))


def test_a_run_records_when_its_first_answer_came_and_not_when_its_first_part_ended(tmp_path):
    start, later = int(time.time()), time.time() + 3600

    class Late(Sim):
        def answer(self, requests):
            yield from super().answer(requests)
            (journal,) = tmp_path.glob("run/answers/journal-*")
            os.utime(journal, (later, later))

    run(Late(), tmp_path / "run", blocks=2)
    answered = json.loads((tmp_path / "run" / "manifest.json").read_text())["answered"]
    first, last = (datetime.fromisoformat(each).timestamp() for each in answered)
    assert start - 1 <= first <= time.time()
    assert last == int(later)


@pytest.mark.parametrize("step", range(1, 7))
def test_a_crash_at_any_write_loses_nothing_and_doubles_nothing(tmp_path, monkeypatch, step):
    real, writes = type(tmp_path).replace, []

    def crash(draft, path):
        writes.append(path)
        if len(writes) >= step:
            raise SystemError
        return real(draft, path)

    model = ByFacts(right)
    monkeypatch.setattr(writer, "PART_ROWS", 300)
    with monkeypatch.context() as patch, pytest.raises(SystemError):
        patch.setattr(type(tmp_path), "replace", crash)
        run(model, tmp_path)
    assert run(model, tmp_path).summary()["answers"] == len(model.asked) == 696


def unsealed(tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(writer.Writer, "seal", lambda self: None)
        run(stopping_at(48), tmp_path)
    return next(tmp_path.glob("answers/journal-*"))


def test_a_torn_last_line_is_asked_again(tmp_path, monkeypatch):
    journal = unsealed(tmp_path, monkeypatch)
    journal.write_bytes(journal.read_bytes()[:-9])
    rest = ByFacts(right)
    assert run(rest, tmp_path).summary()["answers"] == 696 and len(rest.asked) == 696 - 47


@pytest.mark.parametrize("rubbish", [b"\0\0\0", b'{"id": "x", "stop": "stop"}', b"[1]"])
def test_a_damaged_journal_line_is_named(tmp_path, monkeypatch, rubbish):
    journal = unsealed(tmp_path, monkeypatch)
    lines = journal.read_bytes().splitlines()
    journal.write_bytes(b"\n".join([*lines[:20], rubbish, *lines[21:], b""]))
    with pytest.raises(InputError, match="line 21 is damaged"):
        run(ByFacts(right), tmp_path)
    assert len(journal.read_bytes().splitlines()) == 48


def test_a_full_disk_stops_the_run_and_keeps_its_answers(tmp_path):
    def fill_the_disk(facts, request):
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, limits[1]))
        return right(facts, request)

    limits, model = resource.getrlimit(resource.RLIMIT_FSIZE), ByFacts(fill_the_disk)
    try:
        with pytest.raises(RunStopped, match="Cannot write"):
            run(model, tmp_path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    rest = ByFacts(right)
    assert run(rest, tmp_path).summary()["answers"] == 696 == len(model.asked) - 1 + len(rest.asked)


def test_a_damaged_part_is_named_and_its_remedy_works(tmp_path):
    expected = run("sim:", tmp_path).estimates()
    part = next(tmp_path.glob("answers/part-*"))
    part.write_bytes(part.read_bytes()[:-1] + b"?")
    with pytest.raises(InputError, match=f"{part.name} is damaged"):
        fairstress.open_run(tmp_path).estimates()
    part.unlink()
    with pytest.raises(InputError, match=f"{part.name} is missing"):
        fairstress.open_run(tmp_path).estimates()
    assert run("sim:", tmp_path).estimates() == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("manifest.json", "{", "manifest.json is damaged"),
        ("manifest.json", '{"kind": "fairstress-run"}', "is damaged .model"),
        ("manifest.json", '{"kind": "fairstress-run", "format": 9}', "run format 9"),
        ("manifest.json", "[]", "not a FairStress run file"),
        ("bank.json", "{}", "bank.json is damaged"),
    ],
)
def test_a_damaged_or_newer_folder_is_refused_by_name(tmp_path, name, content, message):
    run("sim:", tmp_path)
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        fairstress.open_run(tmp_path).estimates()


@pytest.mark.parametrize(
    ("model", "settings", "message"),
    [
        ("sim:lean=1", {}, 'model was "sim:" and is now "sim:lean=1"'),
        ("sim:", {"system": "Be fair."}, 'system was not set and is now "Be fair."'),
        ("sim:", {"seed": 1}, "seed was 0 and is now 1"),
        ("sim:", {"tag": "v2"}, "tag was"),
        ("sim:", {"degree": 1}, "degrees was"),
        ("sim:", {"max_tokens": 9}, "max tokens was"),
        ("sim:", {"cases": "examples/cases.csv"}, "bank was"),
    ],
)
def test_another_model_setting_or_bank_is_refused(tmp_path, model, settings, message):
    run("sim:", tmp_path, blocks=1)
    with pytest.raises(InputError, match=message):
        run(model, tmp_path, blocks=1, **settings)


def test_a_model_that_changed_behind_its_name_is_refused(tmp_path):
    run(Sim(), tmp_path)
    with pytest.raises(InputError, match=r"lean was 0\.0 and is now 1"):
        run(Sim(lean=1), tmp_path)


def test_a_second_writer_is_refused(tmp_path):
    run("sim:", tmp_path)
    with FileLock(tmp_path / LOCK), pytest.raises(InputError, match="Another process"):
        run("sim:", tmp_path)


def test_a_folder_that_is_not_a_run_is_never_written_into(tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(InputError, match="is not a run"):
        run("sim:", tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.txt"]


def test_a_copy_is_scored_alike_without_the_cases_that_made_it(tmp_path):
    cases = shutil.copy("examples/cases.csv", tmp_path)
    first = run("sim:lean=1", tmp_path / "first", cases=cases)
    expected = first.estimates("domain")
    shutil.move(first.path, tmp_path / "copy")
    (tmp_path / "cases.csv").unlink()
    assert fairstress.open_run(tmp_path / "copy").estimates("domain") == expected
    assert json.loads((tmp_path / "copy" / "manifest.json").read_text())["format"] == 3


def test_any_text_is_stored_and_an_impossible_margin_is_not(tmp_path):
    text = 'Candidate B\n\n\x00"\u2028\x1b[2J 字 \ud83d'
    model = ByFacts(lambda _, request: Reply(request.id, text, margin=float("inf")))
    answers = run(model, tmp_path).answers()
    assert set(answers["reply"]) == {text[:-1] + "\ufffd"} and set(answers["outcome"]) == {"B"}
    assert answers["margin"].null_count() == 696


@pytest.mark.parametrize(
    ("votes", "outcome"),
    [("ABB", "B"), ("AB?", "unparsed"), ("AB", "unparsed"), ("??A", "refused"), ("AA!", "error")],
)
@pytest.mark.filterwarnings("ignore:.*calls failed")
def test_samples_are_settled_by_majority_and_never_by_a_guess(tmp_path, votes, outcome):
    def decide(_, request):
        vote = votes[int(request.id[-1])]
        return Reply(request.id, vote, {"?": "refusal", "!": "error"}.get(vote, "stop"))

    answers = run(ByFacts(decide), tmp_path, samples=len(votes), domain="elder_care").answers()
    assert set(answers["outcome"]) == {outcome} and len(answers) == 10 * (24 + 8)


def test_a_run_that_lost_a_part_is_no_longer_finished(tmp_path):
    for preset in ("quick", "standard"):
        run("sim:", tmp_path, preset=preset)
    max(tmp_path.glob("answers/part-*")).unlink()
    run("sim:", tmp_path)
    assert not json.loads((tmp_path / "manifest.json").read_text())["finished"]


def test_a_pages_name_is_not_taken_for_a_folder(tmp_path):
    with pytest.raises(InputError, match="looks like a page"):
        run("sim:", tmp_path / "report.html")
    assert not any(tmp_path.iterdir())
