from tests.models.hosted.asking import ask
from tests.models.hosted.fault_server import Error


def test_later_calls_have_the_address_and_headers_of_the_sdks_own(api, serve, load, monkeypatch):
    for variable in ("OPENAI_API_KEY", "AZURE_OPENAI_API_KEY", "ANTHROPIC_API_KEY", "TEAM"):
        monkeypatch.setenv(variable, "key-123456")
    server = serve(key="key-123456")
    ask(load(server, api, base_url=f"{server.url}?route=a%20b", headers={"X-Team": "TEAM"}))
    first, later = (
        (call.path, {name.lower(): value for name, value in call.headers.items()})
        for call in server.calls
    )
    for _, headers in (first, later):
        del headers["content-length"], headers["accept-encoding"]
    assert later == first
    assert "route=a" in later[0] and later[1]["x-team"] == "key-123456"


def test_a_later_redirect_is_not_followed_either(serve, load):
    server, elsewhere = serve(), serve()
    model = load(server)
    moved = Error(307, "moved", "Moved.", headers=(("Location", f"{elsewhere.url}/messages"),))
    server.faults = lambda call: None if call.is_probe else moved
    assert "HTTP 307" in ask(model)[0].cause
    assert not elsewhere.calls


def test_a_failed_call_is_known_to_be_free_unless_its_reply_was_lost(serve, load):
    server = serve()
    model = load(server)
    for fault, tokens in (("400", 0), ("500", 0), ("reset", None), ("content_filter", None)):
        server.faults = lambda call, fault=fault: None if call.is_probe else fault
        (reply,) = ask(model)
        assert (reply.input_tokens, reply.output_tokens) == (tokens, tokens)
