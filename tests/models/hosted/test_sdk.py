import hashlib
import json
from itertools import count

from tests.models.hosted.asking import ask
from tests.models.hosted.fault_server import Error


def test_a_token_that_changes_between_calls_is_honoured(api, serve, load):
    server = serve()
    model = load(server, api)
    for number in range(3):
        server.key = model.client.api_key = f"token-{number}"
        assert ask(model)[0].text == "Candidate A"
    assert len(server.asked) == 3


def test_a_signature_over_each_body_is_honoured(api, serve, load):
    def signature(body, nonce):
        return hashlib.sha256(f"{nonce} {json.dumps(body, sort_keys=True)}".encode()).hexdigest()

    async def sign(request, nonces=count()):  # noqa: B008
        nonce = request.headers["X-Nonce"] = str(next(nonces))
        request.headers["X-Signature"] = signature(json.loads(request.content), nonce)

    def verify(call):
        right = signature(call.body, call.headers.get("X-Nonce"))
        return None if call.headers.get("X-Signature") == right else "401"

    server = serve()
    model = load(server, api)
    model.client._client.event_hooks["request"].append(sign)
    server.faults = verify
    assert {reply.text for reply in ask(model, 10)} == {"Candidate A"}
    assert len({call.headers["X-Nonce"] for call in server.asked}) == 10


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
