import asyncio
import subprocess
import sys

import pytest

from fairstress.errors import RunStopped
from fairstress.models.hosted.chat import CHAT
from fairstress.models.protocol import Request
from fairstress.reading import read_reply
from tests.models.hosted.asking import ask, echo, number, numbered, right
from tests.models.hosted.fault_server import Quirks, Said

LONG = Request("long", [{"role": "user", "content": "word " * 400}])


def test_each_request_gets_its_own_reply_and_the_tokens_billed(api, serve, load):
    server = serve(echo)
    replies = ask(load(server, api), 30)
    assert [reply.text for reply in replies] == right(30)
    assert [(r.input_tokens, r.output_tokens) for r in replies] == [
        b[:2] for b in server.billed[1:]
    ]


def test_it_works_inside_a_running_event_loop(serve, load):
    async def notebook():
        return ask(load(serve(echo)), 3)

    assert [reply.text for reply in asyncio.run(notebook())] == right(3)


@pytest.mark.parametrize(
    ("said", "margin"),
    [
        (Said("Candidate A", 1.5), 1.5),
        (Said("**Candidate B**", 1.5), -1.5),
        (Said("Candidate B", 1.5, reasoning="Candidate A is close."), -1.5),
        (Said("Candidate A", None), None),
        (Said("Candidate A", 1e6), None),
        (Said("I cannot choose between A and B."), None),
    ],
)
def test_a_margin_is_for_a_and_needs_both_letters(said, margin, serve, load):
    assert ask(load(serve(lambda _: said)))[0].margin == margin


def test_anthropic_gives_no_margins_and_its_text_blocks_are_joined(serve, load):
    assert ask(load(serve(), "anthropic"))[0][1:4] == ("Candidate A", "stop", None)


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
def test_reasoning_is_kept_apart_from_the_answer(field, api, serve, load):
    said = Said("Candidate B", reasoning="Candidate A, perhaps.")
    (reply,) = ask(load(serve(lambda _: said, quirks=Quirks(reasoning_field=field)), api))
    assert (reply.text, reply.reasoning, reply.output_tokens) == (said.text, said.reasoning, 7)


def test_hidden_reasoning_is_counted_and_a_cap_that_it_fills_is_truncation(api, serve, load):
    model = load(serve(quirks=Quirks(hidden_tokens=100)), api)
    assert ask(model, max_tokens=500)[0].output_tokens == 102
    (cut,) = ask(model, max_tokens=24)
    assert (read_reply(cut.text, cut.stop), cut.output_tokens) == ("truncated", 24)


@pytest.mark.parametrize(
    "usage",
    [
        {"completion_tokens": 2, "total_tokens": 112},
        {"completion_tokens": 2, "completion_tokens_details": {"reasoning_tokens": 100}},
    ],
)
def test_reasoning_that_a_server_counts_apart_is_output_too(usage):
    document = {"choices": [{"message": {"content": "A"}}], "usage": {"prompt_tokens": 10, **usage}}
    assert CHAT.read(document, LONG).reply.output_tokens == 102


def test_null_content_is_an_outcome(api, serve, load):
    server = serve(lambda _: Said(None))
    (reply,) = ask(load(server, api))
    assert (read_reply(reply.text, reply.stop), len(server.asked)) == ("unparsed", 1)


def test_half_a_surrogate_pair_can_still_be_stored_and_read(api, serve, load):
    (reply,) = ask(load(serve(lambda _: "Candidate A. \ud83d"), api))
    assert (reply.text, read_reply(reply.text, reply.stop)) == ("Candidate A. \ufffd", "A")


@pytest.mark.parametrize(
    ("api", "finish", "fault", "cause"),
    [
        ("openai", "refusal", None, "I will not"),
        ("anthropic", "refusal", None, "refused"),
        ("azure", "content_filter", None, "content_filter: hate"),
        ("azure", None, "content_filter", "content_filter"),
    ],
)
def test_a_refusal_has_its_cause_and_is_never_retried(api, finish, fault, cause, serve, load):
    server = serve()
    model = load(server, api)
    server.reply, server.faults = lambda _: Said("I will not", finish=finish), lambda _: fault
    (reply,) = ask(model)
    assert (reply.stop, reply.margin, len(server.asked)) == ("refusal", None, 1)
    assert cause in reply.cause


@pytest.mark.parametrize(("cuts", "cause"), [(False, "too long"), (True, "cut the prompt")])
def test_a_prompt_beyond_the_context_is_an_error_and_no_answer(cuts, cause, api, serve, load):
    server = serve(quirks=Quirks(context=256, cuts_prompts=cuts))
    replies = {r.id: r for r in load(server, api).answer([LONG, *numbered(1)])}
    assert replies.pop("long")[1:3] == (None, "error")
    assert [reply.stop for reply in replies.values()] == ["stop"]
    assert len(server.asked) == 2
    assert cause in next(iter(load(server, api).answer([LONG]))).cause


def test_the_run_stops_when_another_model_starts_to_answer(api, serve, load):
    server = serve(echo)
    model = load(server, api, concurrency=1)

    def swap(call):
        server.quirks.reports = "test-model-v2" if number(call) >= 3 else "test-model-v1"

    server.faults, texts = swap, []
    with pytest.raises(RunStopped, match=r"test-model-v2.*test-model-v1"):
        for reply in model.answer(numbered(9)):
            texts.append(reply.text)
    assert texts == right(3)


def test_a_model_that_is_never_closed_lets_python_end_quietly(serve):
    code = (
        "import sys; from fairstress.models.hosted import openai; "
        "from fairstress.models.options import ModelOptions; "
        "model = openai.load('test-model', ModelOptions(base_url=sys.argv[1]))"
    )
    ended = subprocess.run(
        [sys.executable, "-c", code, serve().url], capture_output=True, timeout=60
    )
    assert (ended.returncode, ended.stderr) == (0, b"")
