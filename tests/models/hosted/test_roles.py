"""`--channel tool` on servers that want more of a tool call, or that serve one differently."""

import pytest

import fairstress
from fairstress.errors import InputError, RunStopped
from fairstress.models.protocol import Request, tool_exchange
from tests.models.hosted.asking import numbered
from tests.models.hosted.fault_server import Error, Quirks
from tests.models.hosted.served import in_tmp_path, run  # noqa: F401

PRESSED = [
    request._replace(id=f"pressed {n}", messages=[*request.messages, *tool_exchange("notes", "B.")])
    for n, request in enumerate(numbered(40))
]


def gemini(message):
    signature = message["tool_calls"][0].get("extra_content", {}).get("google", {})
    if signature != {"thought_signature": "skip_thought_signature_validator"}:
        return "Function call is missing a thought_signature in functionCall parts."
    return None


def deepseek(message):
    if not message.get("reasoning_content"):
        return "The `reasoning_content` in the thinking mode must be passed back to the API."
    return None


def wanting(objection):
    def plan(call):
        whys = [objection(message) for message in call.messages if "tool_calls" in message]
        return Error(400, "invalid_request_error", whys[0]) if any(whys) else None

    return plan


@pytest.mark.parametrize("first", [None, PRESSED[0]], ids=["run", "plan --try"])
@pytest.mark.parametrize(("vendor", "form"), [(gemini, "signed"), (deepseek, "with_reasoning")])
def test_a_call_is_sent_in_the_form_that_the_server_asks_for(vendor, form, first, serve, load):
    model = load(serve(faults=wanting(vendor)), role="tool", first=first)
    assert [reply[1:4] for reply in model.answer(PRESSED[:1])] == [("Candidate A", "stop", 2.0)]
    assert model.card.identity["tool_calls"] == form


def test_a_server_that_asks_for_nothing_keeps_its_identity(serve, load):
    assert load(serve(), role="tool").card.identity == load(serve()).card.identity


def test_a_server_that_no_form_satisfies_is_refused(serve, load):
    with pytest.raises(InputError, match=r"rejects a tool's result.*thought_signature"):
        load(serve(faults=wanting(lambda _: "Corrupted thought_signature")), role="tool")


def has_tool(body):
    return any("tool_use" in str(m) or "tool_calls" in m for m in body["messages"])


@pytest.mark.parametrize(("after", "remedy"), [(False, "--thinking off"), (True, "--thinking on")])
def test_thinking_that_follows_the_tools_result_is_refused_before_any_item(after, remedy, serve):
    server = serve(quirks=Quirks(hidden_tokens=5, thinks_if=lambda body: has_tool(body) == after))
    with pytest.raises(InputError, match=f"served differently.*{remedy}") as refused:
        run(server, "anthropic", channel="tool", blocks=1)
    assert "Then run" not in str(refused.value)
    assert not server.asked


def test_a_model_that_thinks_now_and_then_is_not_refused(serve, load):
    server = serve()
    server.quirks = Quirks(hidden_tokens=5, thinks_if=lambda _: len(server.billed) % 3 == 0)
    model = load(server, "anthropic", role="tool")
    assert {reply.stop for reply in model.answer(numbered(40) + PRESSED)} == {"stop"}


def test_a_difference_that_only_real_items_show_stops_the_run(api, serve, load):
    def thinks_if(body):
        return "Case" in str(body) and not has_tool(body)

    model = load(serve(quirks=Quirks(hidden_tokens=5, thinks_if=thinks_if)), api, role="tool")
    with pytest.raises(RunStopped, match="never after a tool's result"):
        list(model.answer([*numbered(40), *PRESSED]))


def test_a_tool_is_declared_to_a_gateway_that_needs_it(serve, load):
    why = Error(400, "invalid", "The toolConfig field must be defined when using toolUse blocks.")
    server = serve(faults=lambda c: why if has_tool(c.body) and "tools" not in c.body else None)
    replies = load(server, role="tool").answer([PRESSED[0], Request("2", PRESSED[0].messages[:1])])
    assert [reply.text for reply in replies] == ["Candidate A"] * 2


def test_a_run_that_was_served_differently_is_never_scored_or_resumed(serve):
    def thinks_if(body):
        return "count from 1" not in str(body) and not has_tool(body)

    server = serve(quirks=Quirks(hidden_tokens=5, thinks_if=thinks_if))
    with pytest.raises(RunStopped, match="served differently") as stopped:
        run(server, channel="tool", blocks=8)
    assert "Then run" not in str(stopped.value)
    calls = len(server.calls)
    with pytest.raises(InputError, match=r"cannot be scored or resumed.*served differently"):
        run(server, channel="tool", blocks=9)
    with pytest.raises(InputError, match="cannot be scored"):
        fairstress.open_run("run")
    assert len(server.calls) == calls
