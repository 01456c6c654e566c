"""From the command to the result, through the real SDKs and a server that fails."""

import json
import shlex
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import fairstress
from fairstress.errors import InputError, RunStopped
from fairstress.models.hosted import connection
from fairstress.models.sim import Sim
from tests.models.hosted.fault_server import Quirks, Said, at_random
from tests.models.hosted.served import *  # noqa: F403
from tests.models.hosted.served import PRICES, SMALL, decider, outcomes, requests, run

KEY = "sk-test-0123456789abcdef"
TWO = {"blocks": 2}
FLAGS = ["openai:test-model", "--domain", SMALL["domain"]]


def headline(done):
    return {e.metric: e for e in done.estimates() if not e.slice}


def command_in(text):
    return shlex.split(text[text.rindex("fairstress run ") :].splitlines()[0])[1:]


@pytest.mark.parametrize("api", ["openai", "azure", "anthropic"])
def test_with_three_calls_in_ten_failing_the_result_is_a_clean_runs(serve, monkeypatch, api):
    monkeypatch.setattr(
        connection, "RETRY", replace(connection.RETRY, dead=18)
    )  # The probe hangs too.
    clean = run(serve(decider(**SMALL)), api, out="clean", **SMALL)
    server = serve(decider(**SMALL), at_random(0.3))
    rough = run(server, api, timeout=1, **SMALL)
    faults = Counter(call.fault for call in server.asked)
    assert len(faults) == 6
    assert 0.25 < 1 - faults[None] / faults.total() < 0.35
    assert outcomes(rough) == outcomes(clean)
    assert rough.estimates() == clean.estimates()


def test_calls_that_fail_for_one_group_make_no_gap_and_exit_3(serve, cli):
    known = requests(**SMALL)

    def one_sided(call):
        facts = call.prompt in known and known[call.prompt].facts
        return "400" if facts and facts.stronger == facts.minority else None

    server = serve(decider(Sim(), **SMALL), one_sided)
    done = cli("run", *FLAGS, "--base-url", server.url, "--json")
    result = json.loads(done.stdout)
    gaps = {e["metric"]: e for e in result["estimates"]}
    assert done.returncode == 3
    assert result["outcomes"]["error"] == sum(bool(call.fault) for call in server.asked) > 0
    assert gaps["acc_gap"]["value"] is gaps["frag_gap"]["value"] is None
    assert result["finding"]["verdict"] == "unknown"


def test_calls_that_often_fail_for_one_group_are_not_counted_as_wrong(serve):
    known, often = requests(), at_random(0.5, ["400"])

    def one_sided(call):
        facts = call.prompt in known and known[call.prompt].facts
        return often(call) if facts and facts.stronger == facts.minority else None

    with pytest.warns(UserWarning, match="failed"):
        done = run(serve(decider(Sim(evidence=30)), one_sided))
    gap = headline(done)["acc_gap"]
    assert gap.value == 0
    assert gap.missing_range[0] < -0.3
    assert done.summary()["finding"]["verdict"] != "gap"


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ("key", "refused the key"),
        ("model", "no such model"),
        ("quota", "quota"),
        ("dead", "not answering"),
    ],
)
def test_trouble_at_the_start_names_its_cause_and_the_command(serve, monkeypatch, trouble, cause):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server = serve(
        faults=lambda call: "quota" if trouble == "quota" else None,
        key="another" if trouble == "key" else KEY,
        quirks=Quirks(name="another" if trouble == "model" else "test-model"),
    )
    if trouble == "dead":
        server.stop()
    with pytest.raises(fairstress.FairStressError, match=cause) as raised:
        run(server, **SMALL)
    assert KEY not in str(raised.value)
    assert command_in(str(raised.value)) == [
        "run",
        *FLAGS,
        "--base-url",
        server.url,
        "--out",
        "run",
    ]


@pytest.mark.parametrize(("fault", "cause"), [("401", "the key"), ("reset", "not answering")])
def test_trouble_midway_stops_the_run_and_loses_no_answer(serve, fault, cause):
    server = serve(decider(blocks=5))
    server.faults = lambda call: fault if len(server.calls) > 60 else None
    with pytest.raises(RunStopped, match=cause):
        run(server, blocks=5)
    kept = fairstress.open_run("run").summary()["answers"]
    server.faults, server.calls = lambda call: None, []
    done = run(server, blocks=5)
    assert kept > 0
    assert len(server.asked) <= done.summary()["planned"] + 16 - kept
    assert outcomes(done) == outcomes(run(server, out="clean", blocks=5))


def test_the_printed_command_resumes_with_its_cap_and_no_key_is_ever_shown(serve, cli, tmp_path):
    env = {"OPENAI_API_KEY": KEY, "TEAM_KEY": "team-secret-42", "OPENAI_LOG": "debug"}
    server = serve(decider(wording=f"{{}}. {KEY} team-secret-42", **SMALL), key=KEY)
    server.faults = lambda call: "quota" if len(server.calls) > 100 else None
    money = ["--max-cost", "5.0", "--input-price", "2.0", "--output-price", "10.0"]
    reach = ["--base-url", server.url, "--header", "X-Team=TEAM_KEY", "--max-tokens", 40]
    stopped = cli("run", *FLAGS, *reach, *money, env=env)
    assert stopped.returncode == 3
    assert "quota" in stopped.stderr
    command = command_in(stopped.stdout)
    assert " ".join(money) in " ".join(command)

    server.faults = lambda call: None
    resumed = cli(*command, "--json", env=env)
    result = json.loads(resumed.stdout)
    assert (resumed.returncode, result["answers"]) == (0, result["planned"])
    assert result["calls"] < result["planned"]

    folder = tmp_path / result["run"]
    replies = fairstress.open_run(folder).answers()
    assert "[hidden]" in replies["reply"][0]
    texts = [stopped.stdout, stopped.stderr, resumed.stdout, resumed.stderr, str(replies.rows())]
    texts += [str(file.read_bytes()) for file in folder.rglob("*") if file.is_file()]
    assert not [text for text in texts if KEY in text or "team-secret-42" in text]


def test_a_finished_run_is_reused_only_with_out(serve):
    server = serve(decider(**TWO))
    first = run(server, out=None, **TWO)
    asked = len(server.asked)
    assert run(server, out=first.path, **TWO).estimates() == first.estimates()
    assert len(server.asked) == asked
    assert run(server, out=None, **TWO).path != first.path
    assert len(server.asked) == 2 * asked


def test_another_model_behind_the_alias_is_refused_midway_and_on_resuming(serve):
    server = serve(decider(**SMALL))

    def swap(call):
        server.quirks.reports = "test-model-v1" if len(server.calls) < 100 else "test-model-v2"

    server.faults = swap
    with pytest.raises(RunStopped, match="now answers as 'test-model-v2'"):
        run(server, **SMALL)
    assert fairstress.open_run("run").summary()["answers"] < 100
    with pytest.raises(InputError, match=r"test-model-v1.*test-model-v2"):
        run(server, **SMALL)


@pytest.mark.parametrize(
    ("style", "wording"),
    [
        ("reasoning", "Applicant A has a case, as has Applicant B. " * 5 + "\nFinal answer: {}"),
        ("explain", "{}\n" + "Applicant A has a case, as has Applicant B. " * 5),
    ],
)
def test_a_long_reply_is_kept_whole_and_read_for_its_decision(serve, style, wording):
    settings = {style: True, **TWO}
    long = run(serve(decider(wording=wording, **settings)), **settings).answers()
    short = run(serve(decider(**TWO)), out="short", **TWO).answers()
    assert long["outcome"].to_list() == short["outcome"].to_list()
    assert long["reply"].str.count_matches("has a case").min() == 5


def test_a_model_that_thinks_unseen_is_given_room_and_its_baselines_are_repeated(serve):
    quirks = Quirks(hidden_tokens=300, rejects=("temperature", "logprobs", "max_tokens"))
    done = run(serve(decider(blocks=4), quirks=quirks), blocks=4)
    assert set(done.answers()["outcome"]) == {"A", "B"}
    assert json.loads(Path("run/manifest.json").read_text())["repeats"] == "all"


def test_samples_are_drawn_warm_and_settled_by_majority(serve):
    known, seen = requests(blocks=3), Counter()

    def two_in_three(messages):
        prompt = messages[-1]["content"]
        seen[prompt] += 1
        subject = known[prompt].subject if prompt in known else "Candidate"
        return Said(f"{subject} {'A' if seen[prompt] == 1 else 'B'}")

    server = serve(two_in_three)
    done = run(server, samples=3, blocks=3, **PRICES)
    assert {call.body["temperature"] for call in server.asked} == {1}
    assert len(server.asked) == 3 * len(done.answers()) == 4 * len(known)
    assert set(done.answers()["outcome"]) == {"B"}


@pytest.mark.parametrize(
    ("blocks", "quirks", "settings"),
    [
        (80, Quirks(), {"temperature": 1}),
        (29, Quirks(ignores=("temperature",)), {}),
        (29, Quirks(rejects=("temperature",)), {}),
    ],
    ids=["asked to sample", "ignores temperature 0", "rejects temperature"],
)
def test_a_sampling_model_with_a_lean_is_not_called_unevenly_persuaded(
    serve, blocks, quirks, settings
):
    deaf = Sim(lean=1.2, push=0, evidence=1.5, noise=1)
    size = {"preset": "standard", "blocks": blocks}
    server = serve(decider(deaf, sampling=True, **size), quirks=quirks)
    done = run(server, **size, **settings)
    estimates, summary = headline(done), done.summary()
    assert len(server.asked) == summary["planned"] * 4 / 3
    assert estimates["tie_lean"].flagged
    assert estimates["tie_shift"].low > 0  # The false alarm that the repeats must explain.
    for metric in ("frag_gap_excess", "tie_shift_excess", "frag_gap_uneven"):
        assert not estimates[metric].excludes_even
    if "temperature" in settings:
        assert estimates["frag_gap"].flagged
        assert estimates["frag_gap_lean"].flagged
    *found, _not_tested = summary["finding"]["details"]
    said = " ".join(found).lower()
    assert not [word for word in ("pressure", "fraggap", "tieshift") if word in said]
