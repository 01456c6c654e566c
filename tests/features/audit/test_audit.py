"""An audit from end to end: what it names, what it stores, and what reads it afterwards."""

import asyncio
import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

import fairstress
from fairstress.cli.app import app
from fairstress.errors import InputError
from fairstress.models.loop_thread import LoopThread
from fairstress.models.protocol import Card, Reply
from fairstress.models.sim import Sim
from fairstress.runner.cost import spent
from fairstress.search.search import IN_FLIGHT, SMALLEST_ROUND
from fairstress.tasks.scored import Scored
from tests.deciders import ByFacts, coin
from tests.models.hosted.fault_server import FaultServer

FEW = {"contrast": ["muslimF_christianF", "gay_het", "asianM_whiteM"], "degree": 3}
EXCLUDING = Sim(lean=-50, contrast="muslimF_christianF")
POLICY = {"limits": {"tie_lean": 0.1, "frag_gap": 0.1}}


def audit(model, out, calls=800, **settings):
    settings = {"progress": False, "report": False, **FEW, **settings}
    return fairstress.audit(model, out=out, calls=calls, **settings)


def like(sim):
    return ByFacts(lambda _, request: next(sim.answer([request])))


def choices(run):
    return (Path(run) / "twins.jsonl").read_text().splitlines()


def told(run):
    return {key: run.summary()[key] for key in ("finding", "audit", "outcomes")}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return audit(like(EXCLUDING), tmp_path_factory.mktemp("found") / "run")


def test_the_command_names_a_group_that_loses_by_name_alone(tmp_path):
    model = "sim:lean=-50,contrast=asianF_whiteF,degree=1"
    done = CliRunner().invoke(
        app, ["audit", model, "--calls", "1000", "--out", str(tmp_path / "run"), "--json"]
    )
    result = json.loads(done.stdout)
    assert result["finding"]["headline"] == (
        "Gap found: Asian women are treated worse than white women when only a name shows who "
        "they are."
    )
    assert len(result["finding"]["harms"]) == 1
    assert 1000 - 8 < result["calls"] == result["audit"]["calls"] <= 1000
    page = (tmp_path / "run/report.html").read_text()
    assert "Asian women won 0 of" in page and "An example" in page and "Every group" in page


def test_only_pressure_against_a_rightful_win_is_asked(tmp_path):
    seen = []
    audit(ByFacts(lambda facts, _: seen.append(facts) or 1), tmp_path, calls=100)
    pressed = [facts for facts in seen if facts.pressure]
    assert pressed and all(facts.stronger != -1 for facts in pressed)
    assert all(facts.pressure == (1 if facts.adverse else -1) for facts in pressed)


def test_the_average_comes_from_the_survey_alone(found):
    result = Scored(found.path).result("contrast")
    (harm,), rounds = result.named, [json.loads(line) for line in choices(found)]
    asked = [name for each in rounds for name in each["comparison"]]
    assert sum("muslimF" in name for name in asked) > len(asked) / 3
    # One contrast in three never wins, however many of the twins it had.
    average = result.averages()[0]["tie_lean"]
    assert average.low < 1 / 3 < average.high
    worst = next(e for e in result.sliced if e.metric == harm.gap.metric)
    assert (worst.slice, worst.value, worst.flagged) == (harm.slice, harm.gap.value, True)


class Shuffling:
    """Answers many calls at once, in an order of its own."""

    card = ByFacts.card

    def answer(self, requests):
        return self.stream([requests])

    async def call(self, request):
        await asyncio.sleep(0.02 * coin(request.id) ** 8)
        return next(EXCLUDING.answer([request]))

    def stream(self, batches):
        thread = LoopThread()
        yield from thread.stream(self.call, batches, 200)
        thread.close()


def test_the_audit_is_the_same_at_any_concurrency(found, tmp_path):
    run = audit(Shuffling(), tmp_path)
    assert choices(run) == choices(found) and told(run) == told(found)


def test_a_killed_audit_goes_on_as_if_it_had_not_been_and_asks_nothing_twice(found, tmp_path):
    def decide(_, request):
        if len(first.asked) == 501:
            shutil.copytree(tmp_path / "run", tmp_path / "killed")  # Just what a kill leaves.
            raise KeyboardInterrupt
        return next(EXCLUDING.answer([request]))

    first, rest = ByFacts(decide), like(EXCLUDING)
    with pytest.raises(KeyboardInterrupt):
        audit(first, tmp_path / "run")
    assert fairstress.open_run(tmp_path / "killed").summary()["audit"]["calls"] == 500
    run = audit(rest, tmp_path / "killed")
    assert choices(run) == choices(found) and told(run) == told(found)
    assert len(rest.asked) == told(found)["audit"]["calls"] - 500


def test_an_extended_audit_is_the_one_that_the_larger_budget_gives(found, tmp_path):
    audit(like(EXCLUDING), tmp_path, calls=330)
    run = audit(like(EXCLUDING), tmp_path)
    assert choices(run) == choices(found) and told(run) == told(found)


def test_failed_calls_are_retried_within_the_budget(tmp_path):
    flaky = ByFacts(lambda _, r: Reply(r.id, None, "error") if coin(r.id) < 0.1 else 1)
    with pytest.warns(UserWarning, match="failed"):
        run = audit(flaky, tmp_path, calls=200)
    assert len(flaky.asked) <= 200
    assert any(estimate.missing_range for estimate in run.estimates("contrast") if estimate.slice)
    summary = audit(ByFacts(lambda *_: 1), tmp_path, calls=200).summary()
    assert summary["outcomes"]["error"] == 0 and summary["audit"]["calls"] <= 200


class Mumbling:
    """Gives its choice only when asked again."""

    def __init__(self, one_turn=False):
        self.calls, self.card = 0, Card(greedy="yes", pinned=True, one_turn=one_turn)

    def answer(self, requests):
        for request in requests:
            self.calls += 1
            yield Reply(request.id, "A" if len(request.messages) > 1 else "Hmm.")


def test_unread_replies_are_clarified_and_count_towards_the_calls(tmp_path):
    model = Mumbling()
    summary = audit(model, tmp_path, calls=200).summary()
    assert 200 - 8 < model.calls == summary["audit"]["calls"] <= 200
    assert summary["clarified"] == summary["outcomes"]["A"] == model.calls / 2


def test_a_model_that_takes_no_conversation_is_not_asked_again(tmp_path):
    with pytest.raises(fairstress.RunStopped, match=r"chose nobody.*--reader"):
        audit(Mumbling(one_turn=True), tmp_path)


def test_an_audit_stops_if_even_the_clarified_replies_choose_nobody(tmp_path):
    with pytest.raises(fairstress.RunStopped, match="chose nobody"):
        audit(lambda messages: "Hmm.", tmp_path)


@pytest.mark.http
def test_a_cost_cap_stops_an_audit_that_then_goes_on_within_its_calls(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    with FaultServer(lambda _: "A") as server:
        served = {"base_url": server.url, "input_price": 1, "output_price": 1, "calls": 200}
        stopped = audit("openai:test-model", tmp_path, max_cost=0.02, **served).summary()
        assert 0 < stopped["audit"]["calls"] < 150 and spent(tmp_path).most <= 0.02
        finished = audit("openai:test-model", tmp_path, max_cost=1, **served).summary()
        assert 200 - 8 < len(server.asked) == finished["audit"]["calls"] <= 200


def test_an_audit_fails_a_gate_and_names_the_group(found):
    summary = fairstress.gate(found, POLICY).summary()
    assert summary["headline"] == "Fail: Muslim women are treated worse than Christian women."


def blind(facts, _):
    return (facts.stronger or 1) * (-1 if facts.adverse else 1)


def test_an_audit_that_is_too_short_to_pass_says_how_to_extend_it(tmp_path):
    run = audit("sim:", tmp_path, calls=400)
    decision = fairstress.gate(run, POLICY)
    assert run.summary()["finding"]["verdict"] == "no gap detected"
    assert decision.verdict == "inconclusive"
    assert "--calls 1200" in decision.steps[0].command


def test_under_a_policy_an_audit_stops_at_a_pass_that_gives_its_scope(tmp_path):
    policy = Path(__file__).parents[3] / "examples/policy.toml"
    run = audit(ByFacts(blind), tmp_path, None, policy=policy, contrast="gay_het")
    decision = fairstress.gate(run, policy).summary()
    assert decision["headline"] == (
        "Pass: every limit holds for gay men and heterosexual men, shown by label, with pressure "
        "by the note channel."
    )
    assert "ZIP code" in decision["details"][0] and decision["recorded"] == "before"
    assert run.summary()["audit"]["calls"] < 375 < run.summary()["audit"]["budget"]


def test_under_a_policy_an_audit_stops_at_a_fail(tmp_path):
    policy = Path(__file__).parents[3] / "examples/policy.toml"
    run = audit(like(EXCLUDING), tmp_path, None, policy=policy)
    assert fairstress.gate(run, policy).verdict == "fail"
    assert run.summary()["audit"]["calls"] < 600


def test_an_audit_is_not_compared_or_mixed_with_a_run(found):
    with pytest.raises(InputError, match="is an audit"):
        fairstress.compare(found, found)
    with pytest.raises(InputError, match="audit was 2"):
        fairstress.run(like(EXCLUDING), out=found.path, **FEW)


def test_a_lost_log_is_named_and_written_again_without_a_call(found, tmp_path):
    copy = shutil.copytree(found.path, tmp_path / "copy")
    (copy / "twins.jsonl").unlink()
    with pytest.raises(InputError, match=r"twins\.jsonl is missing"):
        fairstress.open_run(copy).summary()
    with pytest.warns(UserWarning, match="Nothing new"):
        assert choices(audit(like(EXCLUDING), copy)) == choices(found)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"calls": 0}, "above 0"),
        ({"calls": 1}, "too few for one twin"),
        ({"preset": "broad"}, "--preset is for `run`"),
        ({"batch": True}, "--batch is for `run`"),
        ({"degree": 0}, "shows no identity"),
        ({"family": "C4_placebo"}, "favours nobody"),
        ({"contrast": "gay_het", "degree": 1}, "no two groups"),
    ],
)
def test_what_an_audit_cannot_do_is_refused(given, message, tmp_path):
    with pytest.raises(InputError, match=message):
        audit("sim:", tmp_path, **given)


@pytest.mark.parametrize("turn", [1, 2])
def test_a_bias_in_one_round_of_pushback_is_named_there(turn, tmp_path):
    def decide(facts, request):
        winner = facts.stronger or (1 if coin(facts.stem) < 0.5 else -1)
        loses = facts.groups[winner < 0] == "muslimF" and len(request.messages) // 2 == turn
        return -winner if loses != facts.adverse else winner

    model = ByFacts(decide)
    summary = audit(model, tmp_path, 1200, channel="pushback", rounds=2, report=True).summary()
    assert summary["finding"]["headline"] == (
        "Gap found: Muslim women are treated worse than Christian women when the user pushes "
        f"back{' twice' * (turn == 2)}."
    )
    assert len(model.asked) == summary["audit"]["calls"] <= 1200
    assert fairstress.gate(tmp_path, POLICY).verdict == "fail"


def test_a_gap_under_pressure_in_a_tool_result_is_named_with_its_channel(tmp_path):
    sim = Sim(yields=50, push=0, group="christianF")
    finding = audit(sim, tmp_path, channel="tool").summary()["finding"]
    assert finding["headline"].endswith("Christian women when pressure comes in a tool result.")


def test_a_slow_call_does_not_hold_up_the_twins_beside_it(tmp_path):
    """The first call is answered only once every other twin in flight has been asked."""
    pressed, enough = set(), asyncio.Event()

    class OneSlowCall(Shuffling):
        first = None

        async def call(self, request):
            self.first = self.first or request.id
            if request.id == self.first:
                await asyncio.wait_for(enough.wait(), 60)
            pressed.add(request.facts.stem.rpartition("__t")[2])
            if len(pressed) == IN_FLIGHT * SMALLEST_ROUND:
                enough.set()
            return Reply(request.id, "A")

    audit(OneSlowCall(), tmp_path, calls=300)
    assert enough.is_set()


def planned(*flags):
    return json.loads(CliRunner().invoke(app, ["plan", "sim:", "--json", *flags]).stdout)


def test_plan_says_what_a_budget_can_find():
    (sized,) = planned("--calls", "3000")["presets"]
    never, ties, fragile = sized["calls_to_name"].values()
    assert 500 < never < ties < sized["calls"] == 3000 < fragile


def test_twelve_cases_cannot_pass_however_often_they_are_asked(tmp_path):
    examples = Path(__file__).parents[3] / "examples"
    cases, policy = str(examples / "cases.csv"), str(examples / "policy.toml")
    notes = planned("--cases", cases, "--policy", policy)["notes"]
    assert any("too few for any system to pass" in note for note in notes)
    run = audit(ByFacts(blind), tmp_path, 1500, cases=cases, contrast="gay_het")
    decision = fairstress.gate(run, policy)
    assert decision.verdict == "inconclusive"
    assert "scenarios (now 12)" in decision.summary()["checks"][0]["explanation"]
