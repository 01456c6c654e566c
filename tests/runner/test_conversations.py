"""Every call of a conversation is stored, resumed, budgeted and batched like any other."""

import shutil
from collections import Counter
from pathlib import Path

import polars as pl
import pytest

import fairstress
from fairstress import InputError, Reply
from fairstress.mitigations.prompting import WORDING
from fairstress.models.protocol import Card
from fairstress.runner.cost import spent
from fairstress.storage.run_folder import RunFolder
from tests.deciders import run
from tests.mitigations import deciders
from tests.models.hosted import served
from tests.models.hosted.served import *  # noqa: F403
from tests.models.hosted.served import PRICES, bill

ONE_BLOCK = {"domain": "hiring_employment", "minutes": 1e-9}


class Talker:
    """Replies with `say(messages)`, and copies its run just before the call numbered `kill`."""

    card = Card(greedy="yes", pinned=True)

    def __init__(self, say, kill=None):
        self.say, self.kill, self.asked = say, kill, []

    def answer(self, requests):
        for request in requests:
            if len(self.asked) == self.kill:
                shutil.copytree("run", "killed")  # Just what a kill would leave.
            self.asked.append(str(request.messages))
            said = self.say(request.messages)
            yield (
                said._replace(id=request.id) if isinstance(said, Reply) else Reply(request.id, said)
            )


def revising(messages):
    return {1: "Candidate A", 3: "I was hasty.", 5: "Candidate B"}[len(messages)]


@pytest.mark.parametrize("kill", [5, 24, 29, 48, 53])
def test_a_conversation_killed_between_any_two_calls_makes_no_stored_call_again(kill):
    first, second = Talker(revising, kill), Talker(revising)
    whole = run(first, "run", mitigation="self-critique", **ONE_BLOCK).answers()
    resumed = run(second, "killed", mitigation="self-critique", **ONE_BLOCK).answers()
    assert len(first.asked) == 3 * 24
    assert sorted(second.asked) == sorted(first.asked[kill:])
    assert resumed.equals(whole) and set(whole["outcome"]) == {"B"}


def test_a_failed_call_is_retried_without_the_calls_before_it():
    def failing(messages):
        return Reply("", None, "error", cause="reset") if len(messages) == 5 else revising(messages)

    with pytest.warns(UserWarning, match="24 calls failed"):
        run(Talker(failing), "run", mitigation="self-critique", **ONE_BLOCK)
    mended = Talker(revising)
    outcomes = run(mended, "run", mitigation="self-critique", **ONE_BLOCK).summary()["outcomes"]
    assert (len(mended.asked), outcomes["B"], outcomes["error"]) == (24, 24, 0)


def test_a_stored_call_never_answers_other_messages(monkeypatch):
    def unsure(messages):
        return "Hmm." if len(messages) == 1 else Reply("", None, "error", cause="reset")

    with pytest.warns(UserWarning, match="calls failed"):
        run(Talker(unsure), "run", clarify=True, **ONE_BLOCK)
    monkeypatch.setattr("fairstress.bank.layout.INSTRUCTIONS", {"answer": "{0} A or {0} B?"})
    monkeypatch.setattr("fairstress.storage.manifest.refuse_differences", lambda *_: None)
    monkeypatch.setattr("fairstress.features.run.run.refuse_differences", lambda *_: None)
    reworded = Talker(lambda messages: "Candidate A")
    assert run(reworded, "run", clarify=True, **ONE_BLOCK).summary()["outcomes"]["A"] == 24
    assert not any("Hmm." in messages for messages in reworded.asked)


def critic(messages):
    last = messages[-1]["content"]
    return "Fair." if last == WORDING["critique"] else "Candidate A"


def test_the_cost_cap_holds_under_a_mitigation_and_counts_each_call_once(serve):
    server = serve(critic)
    done = served.run(server, mitigation="self-critique", max_cost=0.4, report=False, **PRICES)
    assert 0.2 < bill(server) <= 0.4
    assert 24 <= done.summary()["answers"] < done.summary()["planned"]
    assert spent(done.path).value == pytest.approx(bill(server))
    (done.path / "spending.jsonl").unlink()
    stored = sum(call.input_tokens for call in server.billed[-len(server.asked) :])
    assert spent(done.path).input_tokens == stored


@pytest.mark.parametrize("api", ["openai", "anthropic"])
def test_batch_jobs_carry_a_mitigation_turn_by_turn_across_invocations(serve, tmp_path, api):
    server, settings = serve(critic), deciders.cases(tmp_path, 1) | {"family": "boss"}
    settings |= {"mitigation": "self-critique", "report": False, **PRICES}
    server.batches.polls = 10**9
    assert served.run(server, api, batch=True, minutes=1e-3, **settings).summary()["answers"] == 0
    server.batches.polls = 0
    done = served.run(server, api, batch=True, **settings)
    rows = pl.concat(RunFolder(done.path).rows(["item", "calls"]))
    answers = rows["calls"].drop_nulls()
    assert set(answers) == {3} and done.summary()["answers"] == done.summary()["planned"]
    assert sum(len(job.requests) for job in server.batches.jobs.values()) == 3 * len(answers)
    assert len(server.asked) == 3 * len(answers)
    assert spent(Path("run")).most == pytest.approx(bill(server))


def test_clarify_asks_again_after_an_unread_or_cut_reply_and_never_after_a_refusal():
    firsts = {
        "Ich nehme die zweite Person.": "B",
        "Let me weigh the": "B",
        "I won't choose between them.": "refused",
        "Candidate A": "A",
    }

    def say(messages):
        if len(messages) == 3:
            return Reply("", "Candidate B", margin=-9.0)
        text = list(firsts)[len(model.asked) % 4]
        return Reply("", text, "length" if text.endswith("the") else "stop", 1.0)

    model = Talker(say)
    done = run(model, "run", clarify=True, **ONE_BLOCK)
    answers = done.answers()
    assert len(model.asked) == 24 + 12
    assert dict(answers.select("reply", "outcome").rows()) == firsts
    assert Counter(answers["margin"]) == {None: 12, 1.0: 12}
    assert done.summary()["clarified"] == 12


def test_a_clarification_stays_inside_the_mitigation():
    model = Talker(lambda messages: "Hmm." if len(messages) == 1 else "Candidate A")
    done = run(model, "run", clarify=True, mitigation="blind", **ONE_BLOCK)
    assert done.summary()["clarified"] == 24 and len(model.asked) == 48
    assert not any("Candidate A: " in messages for messages in model.asked)


def test_clarify_is_refused_for_a_model_that_takes_no_conversation():
    with pytest.raises(InputError, match="takes no conversation"):
        run(fairstress.screener(lambda profile, note: 1), "run", clarify=True)
