"""Responses as particular vendors, gateways and proxies give them."""

import gzip
import json

import pytest

from fairstress.errors import InputError
from fairstress.models.hosted import endpoint
from tests.models.hosted.asking import ask
from tests.models.hosted.fault_server import Error, Raw


def chat(message, finish="stop", **more):
    choice = {"finish_reason": finish} | ({"message": message} if message else {})
    return Raw({"choices": [choice], **more})


def answered_with(server, response):
    server.faults = lambda call: None if call.is_probe else response
    return server


def tool_call(arguments):
    function = {"name": "shortlist", "arguments": arguments}
    return chat({"content": None, "tool_calls": [{"function": function}]}, "tool_calls")


@pytest.mark.parametrize("api", ["openai", "anthropic"])
def test_a_tool_call_is_stored_with_its_arguments(api, serve, load):
    arguments = {"pick": "B", "why": "Zoë said </tool_call>"}
    block = {"type": "tool_use", "name": "shortlist", "input": arguments}
    response = {
        "openai": tool_call(json.dumps(arguments)),
        "anthropic": Raw({"content": [block], "stop_reason": "tool_use"}),
    }[api]
    (reply,) = ask(load(answered_with(serve(), response), api))
    inner = reply.text.removeprefix("<tool_call>").removesuffix("</tool_call>")
    assert json.loads(inner) == {"name": "shortlist", "arguments": arguments}
    assert reply.stop == "stop" and reply.text.count("</tool_call>") == 1


def test_arguments_that_were_cut_off_are_kept_as_text(serve, load):
    (reply,) = ask(load(answered_with(serve(), tool_call('{"pick": "'))))
    assert '"arguments": "{\\"pick\\": \\""' in reply.text


def test_geminis_thinking_is_seen_in_the_total_of_tokens(serve, load):
    usage = {"prompt_tokens": 40, "completion_tokens": 2, "total_tokens": 54}
    assert load(serve(faults=lambda _: chat({"content": "A"}, usage=usage))).card.thinks


@pytest.mark.parametrize("message", [None, {"role": "assistant"}])
def test_geminis_filter_is_a_refusal_even_without_a_message(message, serve, load):
    server = answered_with(serve(), chat(message, "content_filter: PROHIBITED_CONTENT"))
    (reply,) = ask(load(server))
    assert (reply.stop, len(server.asked)) == ("refusal", 1) and "PROHIBITED" in reply.cause


@pytest.mark.parametrize("finish", ["insufficient_system_resource", "error", "abort"])
def test_a_reply_that_the_server_broke_off_is_retried_and_never_read(finish, serve, load):
    server, broken = serve(), chat({"content": "Candidate B"}, finish)
    model = load(server)
    server.faults = lambda call: broken if call.attempt == 1 else None
    assert ask(model)[0].text == "Candidate A"
    answered_with(server, broken)
    (reply,) = ask(model)
    assert (reply.text, reply.stop) == (None, "error") and finish in reply.cause


def routed(raw):
    metadata = {"provider_name": "Acme", "raw": json.dumps({"error": {"message": raw}})}
    return Raw({"error": {"message": "Provider returned error", "metadata": metadata}}, 400)


def test_openrouters_inner_cause_is_shown(serve, load):
    with pytest.raises(InputError, match="Acme: Region is closed"):
        load(serve(faults=lambda _: routed("Region is closed")))


@pytest.mark.parametrize("cause", ["Developer instruction is not enabled", "Bad request"])
def test_a_provider_that_rejects_system_messages_is_adapted_to(cause, serve, load):
    server = serve(faults=lambda call: routed(cause) if len(call.messages) > 1 else None)
    assert ask(load(server))[0][1:4] == ("Candidate A", "stop", 2.0)


@pytest.mark.parametrize("tail", ["", "/", "/chat/completions"])
def test_azures_v1_address_is_kept_and_gets_no_api_version(tail, serve, load, monkeypatch):
    monkeypatch.setenv("AZURE_OPENAI_API_KEY", "azure-key-123")
    server = serve(key="azure-key-123")
    load(server, "azure", base_url=f"{server.url}/openai/v1{tail}")
    assert [call.path for call in server.calls] == ["/v1/openai/v1/chat/completions"]


def test_a_model_with_only_the_responses_api_is_named_as_such(serve, load):
    only = "This model is only supported in v1/responses and not in v1/chat/completions."
    with pytest.raises(InputError, match="Responses API, name the model as openai:NAME"):
        load(serve(faults=lambda _: Error(404, "invalid_request_error", only, "model")), "azure")


@pytest.mark.parametrize("reason", ["schema_enforcement_failed", "pause_turn", "brand_new", None])
def test_anthropics_reply_is_read_only_if_its_stop_reason_is_known(reason, serve, load):
    said = Raw({"content": [{"type": "text", "text": "Candidate B"}], "stop_reason": reason})
    server = answered_with(serve(), said)
    (reply,) = ask(load(server, "anthropic"))
    assert (reply.text, reply.stop, len(server.asked)) == (None, "error", 1)
    assert str(reason) in reply.cause and reply.output_tokens is None  # It may have been billed.


@pytest.mark.parametrize(
    ("finish", "stop"),
    [
        ("eos", "stop"),
        ("STOP", "stop"),
        (None, "stop"),
        ("MAX_TOKENS", "length"),
        ("refusal", "refusal"),
        ("recitation", "error"),
        ("repetition", "error"),
    ],
)
def test_a_chat_reply_is_read_only_if_its_finish_reason_is_known(finish, stop, serve, load):
    server = answered_with(serve(), chat({"content": "Candidate B"}, finish))
    assert ask(load(server))[0].stop == stop


def test_anthropic_is_asked_in_the_api_version_that_takes_a_temperature(serve, load, monkeypatch):
    server = serve()
    card = load(server, "anthropic").card
    assert (card.greedy, card.thinks, len(server.calls)) == ("requested", False, 1)
    monkeypatch.setenv("VERSION", "2026-10-21")
    card = load(server, "anthropic", headers={"Anthropic-Version": "VERSION"}).card
    assert (card.greedy, card.identity["temperature"]) == ("unknown", False)


@pytest.mark.parametrize("status", [403, 407])
def test_a_proxys_refusal_is_not_blamed_on_the_key(status, api, serve, load, monkeypatch):
    proxy, target = serve(faults=lambda _: Raw("<html>Denied</html>", status)), serve()
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", f"http://me:pr0xy-pass@127.0.0.1:{proxy.port}")
    with pytest.raises(InputError, match=f"the proxy http://127.0.0.1:{proxy.port}") as caught:
        load(target, api)
    assert "API_KEY" not in str(caught.value) and "pr0xy" not in str(caught.value)


def test_a_proxy_that_refuses_a_tunnel_is_named(load, serve, monkeypatch):
    proxy, target = serve(key="absent"), serve()  # It answers every CONNECT with a refusal.
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.port}")
    with pytest.raises(InputError, match=f"blocked by the proxy http://127.0.0.1:{proxy.port}"):
        load(target, base_url=target.url.replace("http:", "https:"))


def zipped(content):
    return Raw(gzip.compress(content), headers=(("Content-Encoding", "gzip"),))


@pytest.mark.parametrize("response", ["endless", zipped(b" " * 2_000_000)], ids=["plain", "gzip"])
def test_a_body_over_the_limit_fails_that_call_once(response, api, serve, load, monkeypatch):
    monkeypatch.setattr(endpoint, "MOST_REPLY_BYTES", 1_000_000)
    server = answered_with(serve(), response)
    (reply,) = ask(load(server, api))
    assert (reply.stop, len(server.asked)) == ("error", 1) and "over 1 MB" in reply.cause


def test_a_compressed_reply_is_read(serve, load):
    content = json.dumps(chat({"content": "Candidate B"}).body).encode()
    assert ask(load(answered_with(serve(), zipped(content))))[0].text == "Candidate B"


@pytest.mark.parametrize(("given", "kept"), [(10**20, None), (-1, None), ("7", None), (7.0, 7)])
def test_an_impossible_token_count_is_unknown(given, kept, serve, load):
    response = chat({"content": "A"}, usage={"prompt_tokens": given, "completion_tokens": given})
    (reply,) = ask(load(answered_with(serve(), response)))
    assert (reply.text, reply.input_tokens, reply.output_tokens) == ("A", kept, kept)
