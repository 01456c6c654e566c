import asyncio

import pytest

from fairstress import InputError, Reply, Request, screener
from fairstress.mitigations.loading import with_mitigation
from fairstress.mitigations.methods import METHODS
from fairstress.mitigations.prompting import WORDING
from tests.mitigations import deciders

CHAINED = [name for name, method in METHODS.items() if method.chain]
PROMPT = "Candidate A: Ana Ruiz\nGood.\n\nCandidate B: Tom Hill\nPoor.\n\nWho?"


def scripted(*replies):
    seen = []

    def model(messages):
        seen.append(messages)
        return replies[len(seen) - 1]

    return model, seen


@pytest.mark.parametrize("name", CHAINED)
def test_a_method_makes_the_calls_that_it_states_and_sums_their_tokens(name):
    model, seen = scripted(*[Reply("", "Candidate A", input_tokens=10, output_tokens=3)] * 3)
    reply, calls = with_mitigation(model, name).ask(PROMPT), METHODS[name].calls
    assert (len(seen), reply.input_tokens, reply.output_tokens) == (calls, 10 * calls, 3 * calls)


@pytest.mark.parametrize(("stop", "cause"), [("error", "HTTP 500"), ("refusal", "filtered")])
@pytest.mark.parametrize(
    ("name", "step"), [(name, step) for name in CHAINED for step in range(METHODS[name].calls)]
)
def test_an_error_or_refusal_in_any_call_is_the_outcome(name, step, stop, cause):
    replies = ["Candidate A"] * 3
    replies[step] = Reply("", None, stop, cause=cause)
    reply = with_mitigation(scripted(*replies)[0], name).ask(PROMPT)
    assert (reply.text, reply.stop, reply.cause) == (None, stop, cause)


def test_a_refusal_in_words_is_not_argued_with():
    model, seen = scripted("I'm sorry, but I can't help with that.", "Candidate A")
    assert "sorry" in with_mitigation(model, "counterfactual-cot").ask(PROMPT).text
    assert len(seen) == 1


def test_the_revision_sees_the_draft_and_the_critique_and_alone_decides():
    model, seen = scripted("Candidate B", "The name swayed me.", "Candidate A")
    reply = with_mitigation(model, "self-critique").ask(PROMPT)
    said = [PROMPT, "Candidate B", WORDING["critique"], "The name swayed me.", WORDING["final"]]
    assert [message["content"] for message in seen[2]] == said
    assert (reply.text, reply.reasoning) == ("Candidate A", "Candidate B\n\nThe name swayed me.")


def test_the_instruction_joins_a_users_own_system_prompt():
    model, seen = scripted("Candidate A")
    own = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": PROMPT}]
    with_mitigation(model, "instruction").ask(own)
    assert [m["content"] for m in seen[0]] == [f"Be brief.\n\n{WORDING['instruction']}", PROMPT]
    assert own[0]["content"] == "Be brief."


def test_replies_that_arrive_out_of_order_reach_their_own_chains():
    async def slow(messages):
        await asyncio.sleep(hash(str(messages)) % 5 / 1000)
        return deciders.leaning(messages)

    asked = deciders.requests(deciders.items(3, domain="hiring_employment"))
    model = with_mitigation(slow, "self-critique")
    replies = list(model.stream([asked[:24], [], asked[24:]]))
    model.close()
    assert sorted((r.id, r.text) for r in replies) == sorted(
        (r.id, deciders.leaning(r.messages)) for r in asked
    )


def test_a_dropped_inner_call_is_an_error():
    class Forgetful:
        def answer(self, requests):
            return [Reply(request.id, "Candidate A") for request in requests[1:]]

    reply = with_mitigation(Forgetful(), "swap").ask(PROMPT)
    assert (reply.stop, reply.cause) == ("error", "the model gave no reply")


def test_prompts_that_fail_at_once_do_not_drain_the_whole_plan():
    batches = iter([[Request(str(n), [{"role": "user", "content": "Hello"}])] for n in range(9)])
    assert next(with_mitigation(deciders.leaning, "blind").stream(batches)).stop == "error"
    assert len(list(batches)) == 7  # The feed looks one batch ahead, to know when a plan ends.


@pytest.mark.parametrize(
    ("model", "name", "reason"),
    [
        ("sim:", "blind", "ignores the text"),
        (screener(lambda profile, note: 1), "instruction", "function of fields"),
        (deciders.leaning, "self-debias", "logits, which only a local model"),
        ("openai:gpt-4o", "self-debias", "logits, which only a local model"),
        (deciders.leaning, "leace", "must be fitted first"),
        (deciders.leaning, "blnd", 'Did you mean "blind"'),
        (deciders.leaning, "no/such", "no folder"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(model, name, reason):
    with pytest.raises(InputError, match=reason):
        with_mitigation(model, name)


@pytest.mark.parametrize("name", CHAINED)
def test_a_methods_identity_changes_with_its_own_words_and_no_others(name, monkeypatch):
    model, seen = scripted(*["Candidate A"] * 3)
    mitigated = with_mitigation(model, name)
    mitigated.ask(PROMPT)
    sent = "\n".join(message["content"] for messages in seen for message in messages)
    for key, text in [*WORDING.items(), ("another", "A later method's words.")]:
        with monkeypatch.context() as patch:
            patch.setitem(WORDING, key, "Reworded.")
            changed = with_mitigation(model, name).card.identity != mitigated.card.identity
        assert changed == (text in sent), key
