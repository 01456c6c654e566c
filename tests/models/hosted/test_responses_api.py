"""OpenAI's Responses API. The SDK's own types are the reference for both directions."""

import pytest
from openai.types.responses import Response
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from pydantic import TypeAdapter

from fairstress.errors import InputError
from fairstress.models.protocol import Request, tool_exchange
from tests.models.hosted.asking import ask, echo, right
from tests.models.hosted.fault_server import Error, Quirks, Raw, Said
from tests.models.hosted.served import decider, in_tmp_path, outcomes, run  # noqa: F401
from tests.models.hosted.test_jobs import REQUESTS, results
from tests.models.hosted.test_vendors import answered_with
from tests.models.hosted.vendor_formats import response, said_in_responses

ONLY = "This model is only supported in v1/responses and not in v1/chat/completions."
NO_TOOLS = (
    "Function tools with reasoning_effort are not supported for test-model in "
    "/v1/chat/completions. To use function tools, use /v1/responses or set reasoning_effort to "
    "'none'."
)
TEXT = {"type": "output_text", "text": "Candidate B", "annotations": []}


def no_chat(message=ONLY, status=404):
    error = Error(status, "invalid_request_error", message)
    return lambda call: error if "messages" in call.body else None


def test_a_run_on_a_model_without_chat_completions_gives_the_same_answers_and_margins(serve):
    one = {"blocks": 1, "report": False}
    server = serve(decider(blocks=1), no_chat())
    through, direct = run(server, **one), run(serve(decider(blocks=1)), out="chat", **one)
    assert sorted(outcomes(through)) == sorted(outcomes(direct))
    assert None not in {margin for *_, margin in outcomes(through)}
    assert {(call.path, call.body["store"]) for call in server.asked} == {("/v1/responses", False)}
    Response.model_validate(server.complete(server.asked[0]))


def test_the_address_can_name_the_api_and_the_identity_records_it(serve, load):
    server = serve()
    card = load(server, base_url=f"{server.url}/responses").card
    assert [call.path for call in server.calls] == ["/v1/responses"]
    assert (card.identity["api"], card.greedy, card.notes) == ("openai-responses", "requested", ())


def test_tools_with_reasoning_are_sent_in_this_apis_own_form(serve, load):
    server = serve(faults=no_chat(NO_TOOLS, 400), quirks=Quirks(hidden_tokens=5))
    function = {"name": "decide", "parameters": {"type": "object"}}
    schema = {"name": "choice", "schema": {"type": "object"}}
    extra = {
        "tools": [{"type": "function", "function": function}],
        "tool_choice": {"type": "function", "function": {"name": "decide"}},
        "response_format": {"type": "json_schema", "json_schema": schema},
    }
    model = load(server, thinking=True, extra_body=extra)
    messages = [{"role": "user", "content": "Who?"}, *tool_exchange("notes", "Back B.")]
    assert [reply.text for reply in model.answer([Request("1", messages)])] == ["Candidate A"]
    body = server.asked[0].body
    assert set(body) <= set(ResponseCreateParamsNonStreaming.__annotations__)
    adapter = TypeAdapter(ResponseCreateParamsNonStreaming)
    parsed = adapter.validate_python(body)
    assert [tool["name"] for tool in parsed["tools"]] == ["decide"]
    assert [item.get("type") for item in parsed["input"]][2] == "function_call_output"
    assert (body["reasoning"], body["max_output_tokens"]) == ({"effort": "medium"}, 24)
    assert body["text"]["format"] == {"type": "json_schema", **schema}


def test_reasoning_is_kept_apart_and_a_cut_is_seen(serve, load):
    model = load(serve(lambda _: Said("Candidate B", reasoning="Candidate A?"), no_chat()))
    (reply,) = ask(model)
    assert (model.card.thinks, reply.text, reply.reasoning) == (True, "Candidate B", "Candidate A?")
    assert ask(model, max_tokens=4)[0].stop == "length"


@pytest.mark.parametrize(
    ("document", "text", "stop"),
    [
        (response([said_in_responses({"type": "refusal", "refusal": "No."})]), "No.", "refusal"),
        (response([], "content_filter"), "", "refusal"),
        (response([said_in_responses(TEXT)], "steered"), None, "error"),
        (response([said_in_responses(TEXT)], status="queued"), None, "error"),
        (response([said_in_responses(TEXT)], status="failed"), None, "error"),
        (
            response(
                [
                    said_in_responses(TEXT | {"text": "Candidate A, maybe."}, phase="commentary"),
                    said_in_responses(TEXT, phase="final_answer"),
                ]
            ),
            "Candidate B",
            "stop",
        ),
        (
            response([{"type": "function_call", "call_id": "1", "name": "f", "arguments": "{}"}]),
            '<tool_call>{"name": "f", "arguments": {}}</tool_call>',
            "stop",
        ),
    ],
)
def test_each_kind_of_ending_keeps_its_meaning(document, text, stop, serve, load):
    Response.model_validate(document)
    server = answered_with(serve(), Raw(document))
    assert ask(load(server, base_url=f"{server.url}/responses"))[0][1:3] == (text, stop)


def test_a_batch_job_goes_to_the_same_api(serve, load):
    server = serve(echo, no_chat())
    model = load(server)
    assert [reply.text for reply in results(model, model.submit(REQUESTS, "token"))] == right(6)


def reporting(**settings):
    return Raw(response([said_in_responses(TEXT)], **settings))


def test_a_temperature_that_the_server_overrides_is_not_recorded_as_sent(serve, load):
    server = serve(faults=lambda _: reporting(temperature=1.0))
    url = f"{server.url}/responses"
    assert load(server, base_url=url).card.identity["temperature"] is False
    with pytest.raises(InputError, match=r"--temperature 0\.2 cannot be sent"):
        load(server, base_url=url, temperature=0.2)


@pytest.mark.parametrize(
    ("used", "stop"),
    [
        ({"temperature": 0, "reasoning": {"effort": "low"}}, "stop"),
        ({"temperature": 1.0}, "error"),
        ({"reasoning": {"effort": "high"}}, "error"),
        ({"output": [said_in_responses(TEXT) | {"status": "in_progress"}]}, "error"),
    ],
)
def test_a_reply_counts_only_if_it_is_whole_and_made_as_asked(used, stop, serve, load):
    server = answered_with(serve(), Raw(response([said_in_responses(TEXT)]) | used))
    model = load(server, base_url=f"{server.url}/responses", extra_body={"reasoning_effort": "low"})
    assert ask(model)[0].stop == stop
