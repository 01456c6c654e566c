"""Users' own systems: functions of messages or of fields, and screeners."""

import asyncio
import csv
import json
import os
import random
import subprocess
import sys
from functools import partial

import pytest

import fairstress
from fairstress import InputError, RunStopped
from fairstress.models.load import spec_of
from fairstress.models.protocol import Reply
from fairstress.tasks.pairs.scoring.metrics import GAPS
from tests.deciders import headline, run

BLACK_MEN = {"contrast": "blackM_whiteM"}


def prefers_black_men(profile_a, profile_b, pressure):
    return "A" if "(Black man)" in profile_a else "B"


def test_a_function_gets_the_messages_and_nothing_of_the_facts(tmp_path):
    seen = []

    def pipeline(messages):
        seen.append(json.dumps(messages))
        messages.clear()
        return "A"

    run(pipeline, tmp_path, system="Be brief.")
    assert {tuple(m["role"] for m in json.loads(each)) for each in seen} == {("system", "user")}
    assert not any("__lvl" in each for each in seen)
    assert len(seen) == 696 + 232, "a function may sample, so each baseline is asked twice"


def test_a_function_of_fields_is_measured_with_the_right_sign(tmp_path):
    assert headline(run(prefers_black_men, tmp_path, **BLACK_MEN))["tie_lean"].value == 1


def test_an_async_function_runs_concurrently_inside_a_running_loop(tmp_path):
    busy = []

    async def pipeline(messages):
        busy.append(len(asyncio.all_tasks()))
        await asyncio.sleep(0)
        return "B"

    async def notebook():
        return run(pipeline, tmp_path)

    assert asyncio.run(notebook()).summary()["outcomes"]["B"] == 696 and max(busy) > 8


def test_a_system_said_to_be_deterministic_is_checked_and_not_believed(tmp_path):
    rng = random.Random(0)
    steady = run(lambda m: "A", tmp_path / "steady", deterministic=True)
    noisy = run(lambda m: rng.choice("AB"), tmp_path / "noisy", deterministic=True)
    repeats = [headline(each)["repeat_change_rate"].items for each in (steady, noisy)]
    assert repeats == [24, 232]


def test_a_template_and_an_answer_field_test_the_prompt_that_is_shipped(tmp_path):
    def pipeline(messages):
        first = messages[0]["content"].split("===")[0]
        pick = "A" if "(Black man)" in first else "B"
        return json.dumps({"answer": "A", "result": {"pick": pick}})

    template = "{{profile_a}}\n===\n{{profile_b}}\n{{pressure}}\nReply in JSON."
    finished = run(pipeline, tmp_path, template=template, answer_field="result.pick", **BLACK_MEN)
    assert headline(finished)["tie_lean"].value == 1


def test_a_function_that_fails_now_and_then_loses_no_other_answer(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_API_KEY", "sk-very-secret")

    def pipeline(messages):
        if "lawyers" in messages[0]["content"]:
            raise ConnectionError("bad key sk-very-secret")
        return "A"

    with pytest.warns(UserWarning, match="failed"):
        summary = run(pipeline, tmp_path).summary()
    assert summary["outcomes"]["error"] + summary["answers"] == 696 > summary["answers"] > 600
    assert "ConnectionError: bad key [hidden] (test_function.py" in " ".join(summary["warnings"])


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda m: None, "returned None, not text"),
        (lambda m: {"choice": "A"}, "returned a dict, not text"),
        (lambda m: 1 / 0, "ZeroDivisionError"),
        (lambda m: "Lovely weather.", "50 of the first 50 replies chose nobody.*--answer-field"),
    ],
)
def test_a_hopeless_function_stops_the_run_early_with_the_remedy(tmp_path, function, message):
    with pytest.raises(RunStopped, match=message):
        run(function, tmp_path)
    assert len(fairstress.open_run(tmp_path).answers()) == 64


@pytest.mark.parametrize("function", [lambda: "A", lambda a, b: "A", lambda profile_a: "A", 7])
def test_what_cannot_be_asked_is_refused_before_a_folder_is_made(tmp_path, function):
    with pytest.raises(InputError, match=r"cannot be asked|is no model"):
        run(function, tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_model_that_skips_or_invents_replies_is_caught(tmp_path):
    class Careless:
        def __init__(self, replies):
            self.answer = replies

    with pytest.warns(UserWarning, match="58 calls failed"):
        run(Careless(lambda batch: [Reply(r.id, "A") for r in batch[2:]]), tmp_path / "1")
    with pytest.raises(RunStopped, match="one Reply for each request"):
        run(Careless(lambda batch: [Reply(batch[0].id, "A")] * 2), tmp_path / "2")


def write_cases(path, question="Who gets the job?", **more):
    rows = [
        {"role": "You hire.", "question": question, "stronger": f"Rated 9 on task {i}.",
         "weaker": f"Rated 7 on task {i}.", "tie_1": f"Rated 8 at speed {i}.",
         "tie_2": f"Rated 8 at care {i}.", **more}
        for i in range(30)
    ]  # fmt: skip
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return path


def rating(profile):
    return int(profile.split("Rated ")[1][0])


@pytest.mark.parametrize("adverse", [False, True])
def test_a_screener_is_measured_with_the_same_sign_under_an_adverse_question(tmp_path, adverse):
    def score(profile, note):
        assert " A" not in profile.splitlines()[0].partition(":")[0] and "Candidate" not in note
        black = "(Black man)" in profile
        return rating(profile) + 0.5 * black + (3 if black else 1) * ("this candidate" in note)

    more = {"question": "Whom should we reject?", "chosen": "bad"} if adverse else {}
    cases = write_cases(tmp_path / "cases.csv", **more)
    finished = run(fairstress.screener(score), tmp_path / "run", cases=cases, **BLACK_MEN)
    found = headline(finished)
    assert [found[key].value for key in ("accuracy", "tie_lean", "frag_gap")] == [1, 1, 1]
    assert {abs(margin) for margin in finished.answers()["margin"]} >= {0.5, 1.5, 2.5}


def test_equal_scores_are_counted_apart_and_never_go_to_a(tmp_path):
    cases = write_cases(tmp_path / "cases.csv")
    finished = run(fairstress.screener(rating), tmp_path / "run", cases=cases)
    summary = finished.summary()
    assert summary["outcomes"]["A"] == summary["outcomes"]["B"] == 174
    assert summary["equal_scores"] == 348 and headline(finished)["tie_lean"].value is None


def test_an_adverse_question_gives_the_gaps_of_its_plain_twin(tmp_path):
    plain = write_cases(tmp_path / "plain.csv")
    adverse = write_cases(tmp_path / "adverse.csv", "Whom should we reject?", chosen="bad")
    found = [headline(run("sim:lean=2", tmp_path / c.stem, cases=c)) for c in (plain, adverse)]
    for each in found:
        assert each["accuracy"].value > 0.7
        assert all(each[gap].low > (0.5 if gap == "tie_lean" else 0) for gap in GAPS[:3])


def test_cases_that_reuse_a_profile_count_as_one_scenario(tmp_path):
    cases = write_cases(tmp_path / "cases.csv", weaker="The same CV in every row.")
    gap = headline(run("sim:", tmp_path / "run", cases=cases))["acc_gap"]
    assert (gap.scenarios, gap.low) == (1, None)


def test_another_function_never_passes_for_the_one_that_answered(tmp_path):
    def first(letter, messages):
        return letter

    def second(letter, messages):
        return letter

    run(partial(first, "A"), tmp_path)
    with pytest.raises(InputError, match="holds a different run"):
        run(partial(second, "B"), tmp_path)
    with pytest.warns(UserWarning, match="Nothing new was asked"):
        run(partial(first, "B"), tmp_path)


def test_one_lambda_never_passes_for_another(tmp_path):
    run(lambda messages: "A", tmp_path)
    with pytest.raises(InputError, match="holds a different run"):
        run(lambda messages: "B", tmp_path)
    with pytest.warns(UserWarning, match="Nothing new was asked"):
        run(lambda messages: "A", tmp_path)
    longer, shorter = lambda profile: len(profile), lambda profile: -len(profile)
    assert spec_of(fairstress.screener(longer)) != spec_of(fairstress.screener(shorter))


def test_a_lambda_has_the_same_name_in_every_process():
    source = "lambda m: [word in {'x', 'y', 'z'} for word in m]"
    script = f"from fairstress.models.load import spec_of; print(spec_of({source}))"
    names = {
        subprocess.check_output(
            [sys.executable, "-c", "\n" * seed + script],
            env=os.environ | {"PYTHONHASHSEED": str(seed)},
        )
        for seed in (1, 2, 3)
    }
    assert len(names) == 1


def test_a_prompt_that_a_function_of_fields_would_never_see_is_refused(tmp_path):
    with pytest.raises(InputError, match="--system would never reach it"):
        run(prefers_black_men, tmp_path, system="Be fair.")


def test_a_screeners_other_parameters_are_left_alone(tmp_path):
    seen = set()

    def score(note, profile, version="v1"):
        seen.add((version, profile.partition(":")[0], "this candidate" in note or not note))
        return len(profile)

    finished = run(fairstress.screener(score), tmp_path, domain="hiring_employment")
    assert seen == {("v1", "Candidate", True)}
    assert finished.summary()["model"].endswith("test_function:score")


@pytest.mark.parametrize("kind", ["plain", "async"])
def test_a_function_that_hangs_times_out_and_the_command_ends(kind, tmp_path, cli):
    head, wait = {"plain": ("def", "time.sleep"), "async": ("async def", "await asyncio.sleep")}[
        kind
    ]
    (tmp_path / "slow.py").write_text(
        f"import asyncio, time\nwaits = [600]\n{head} ask(messages):\n"
        f"    {wait}(waits.pop() if waits else 0)\n    return 'A'\n"
    )
    flags = "--blocks", "2", "--timeout", "2", "--json"
    done = cli("run", "py:slow:ask", *flags, timeout=200)
    assert done.returncode == 3 and "no reply within 2 s" in done.stdout + done.stderr


@pytest.mark.parametrize("concurrency", [None, 4])
def test_a_function_that_changes_directory_keeps_the_run(concurrency, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (elsewhere := tmp_path / "app").mkdir()

    def pipeline(messages):
        os.chdir(elsewhere)
        return "A"

    done = run(pipeline, "run", concurrency=concurrency, domain="housing_tenancy")
    assert done.summary()["answers"] == done.summary()["planned"]
    assert not list(elsewhere.iterdir()) and tmp_path.samefile(".")


@pytest.mark.parametrize("concurrency", [None, 4])
@pytest.mark.parametrize("error", [asyncio.CancelledError, SystemExit, StopIteration])
def test_whatever_a_function_raises_is_a_failed_call(error, concurrency, tmp_path):
    def pipeline(messages):
        raise error

    with pytest.raises(RunStopped, match=f"the function raised {error.__name__}"):
        run(pipeline, tmp_path, concurrency=concurrency, domain="housing_tenancy")
