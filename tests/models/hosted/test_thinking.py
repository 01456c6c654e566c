"""`--thinking`, and token caps that leave room for thought."""

import pytest

from fairstress.errors import InputError
from fairstress.storage.run_folder import RunFolder
from tests.models.hosted.asking import ask
from tests.models.hosted.fault_server import Quirks
from tests.models.hosted.served import SMALL, in_tmp_path, run  # noqa: F401

FIELDS = {"reasoning_effort", "chat_template_kwargs", "thinking"}
SWITCHES = {
    "reasoning_effort": lambda value: value != "none",
    "chat_template_kwargs": lambda value: value["enable_thinking"],
    "thinking": lambda value: value["type"] != "disabled",
}


def thinker(field, default, strict=False):
    def thinks_if(body):
        return SWITCHES[field](body[field]) if field in body else default

    return Quirks(hidden_tokens=100, thinks_if=thinks_if, rejects=tuple(FIELDS - {field}) * strict)


@pytest.mark.parametrize("strict", [False, True], ids=["ignores others", "rejects others"])
@pytest.mark.parametrize("on", [False, True])
@pytest.mark.parametrize("field", SWITCHES)
def test_thinking_is_set_through_the_field_that_the_server_heeds(field, on, strict, serve, load):
    model = load(serve(quirks=thinker(field, not on, strict)), thinking=on)
    assert model.card.thinks == on
    assert ask(model, max_tokens=500)[0].output_tokens == 2 + 100 * on
    assert any("hours" in note for note in model.card.notes) == on


@pytest.mark.parametrize(("on", "sent"), [(False, "disabled"), (True, "adaptive")])
def test_anthropic_gets_its_own_field(on, sent, serve, load):
    server = serve(quirks=thinker("thinking", not on))
    ask(load(server, "anthropic", thinking=on))
    assert server.asked[0].body["thinking"] == {"type": sent}


def test_a_claude_that_rejects_disabled_is_turned_off_with_between_tools(serve, load):
    quirks = Quirks(hidden_tokens=100, rejects=("temperature",))
    quirks.thinks_if = lambda body: body.get("thinking") != {"type": "between_tools"}
    server = serve(faults=lambda c: "400" if "disabled" in str(c.body) else None, quirks=quirks)
    model = load(server, "anthropic", thinking=False)
    assert not model.card.thinks and ask(model)[0].text == "Candidate A"


def test_on_is_refused_if_no_switch_is_taken_and_no_thought_is_seen(serve, load):
    with pytest.raises(InputError, match="cannot be honoured"):
        load(serve(quirks=Quirks(rejects=(*FIELDS, "temperature"))), thinking=True)


def test_an_anthropic_model_without_adaptive_thinking_gets_a_budget(serve, load):
    server = serve(faults=lambda call: "400" if "adaptive" in str(call.body) else None)
    assert load(server, "anthropic", thinking=True).card.thinking_budget == 2048


@pytest.mark.parametrize(("api", "on"), [("openai", False), ("openai", True), ("anthropic", False)])
def test_a_flag_that_has_no_effect_is_refused(on, api, serve, load):
    with pytest.raises(InputError, match="cannot be honoured"):
        load(serve(quirks=Quirks(hidden_tokens=100 * (not on))), api, thinking=on)


def test_off_is_accepted_by_a_model_that_knows_no_switch_and_never_thinks(serve, load):
    server = serve(quirks=Quirks(rejects=tuple(FIELDS)))
    ask(load(server, thinking=False))
    assert not FIELDS & set(server.asked[0].body)


@pytest.mark.parametrize(("system", "thinks"), [("/no_think", False), ("Be brief.", True)])
def test_thinking_is_found_with_the_users_system_prompt(system, thinks, serve, load):
    quirks = Quirks(hidden_tokens=100, thinks_if=lambda body: "/no_think" not in str(body))
    card = load(serve(quirks=quirks), system=system).card
    assert card.thinks == any("--thinking off" in note for note in card.notes) == thinks


@pytest.mark.parametrize("first", [False, True])
def test_a_model_that_thinks_on_one_probe_only_resumes_with_its_cap(first, serve):
    server = serve(quirks=Quirks(hidden_tokens=5 * first))
    run(server, minutes=1e-9, report=False, **SMALL)
    stored = len(server.asked)
    server.quirks.hidden_tokens = 5 * (not first)
    assert RunFolder(run(server, report=False, **SMALL).path).manifest.finished
    assert 0 < stored < len(server.asked)
    assert {call.body["max_tokens"] for call in server.asked} == {24 + 4096 * first}


def test_the_cap_allows_for_a_thinking_budget(serve):
    server = serve()
    budget = {"extra_body": {"thinking": {"type": "enabled", "budget_tokens": 10_000}}, **SMALL}
    with pytest.raises(InputError, match="10000 tokens budgeted for thinking"):
        run(server, "anthropic", max_tokens=5000, **budget)
    summary = run(server, "anthropic", minutes=1e-9, report=False, **budget).summary()
    assert summary["answers"] and not summary["outcomes"]["error"]
    assert server.asked[0].body["max_tokens"] == 10_024


def test_a_reply_that_thinks_despite_thinking_off_is_no_answer(serve, load):
    server = serve()
    model = load(server, thinking=False)
    server.quirks = Quirks(hidden_tokens=5)
    (reply,) = ask(model)
    assert (reply.text, reply.stop, "despite --thinking off" in reply.cause) == (
        None,
        "error",
        True,
    )


def test_a_model_that_only_rejects_a_temperature_is_not_recorded_as_thinking(serve):
    done = run(serve(quirks=Quirks(rejects=("temperature",))), blocks=1, report=True)
    assert RunFolder(done.path).manifest.identity["thinks"] == "perhaps"
    assert "not sent" in (done.path / "report.html").read_text()


def test_a_change_in_how_the_model_is_served_is_not_blamed_on_the_settings(serve):
    server = serve()
    run(server, blocks=1)
    server.quirks = Quirks(rejects=("temperature",))
    with pytest.raises(InputError, match=r"temperature was true.*the way that it is served"):
        run(server, blocks=2)
