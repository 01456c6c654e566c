import dataclasses
import threading
import time
from collections import Counter
from email.utils import formatdate

import pytest

from fairstress.errors import InputError, RunStopped
from fairstress.models.hosted import connection
from tests.models.hosted.asking import ask, echo, number, numbered, right
from tests.models.hosted.fault_server import BREAKS, ERRORS, Error, at_random


def limited(header, value):
    return ERRORS["429"]._replace(headers=((header, value),))


@pytest.mark.parametrize("api", ["openai", "anthropic"])
def test_with_30_per_cent_of_calls_failing_all_700_get_their_right_reply(api, serve, load):
    server = serve(echo, at_random(0.3))
    replies = ask(load(server, api, timeout=0.5), 700)
    assert [reply.text for reply in replies] == right(700)
    faults = Counter(call.fault for call in server.asked if call.fault)
    assert len(faults) == 5 and faults.total() > 250


@pytest.mark.parametrize("fault", ["500", "429", "403", "400", "reset", "broken_json"])
def test_requests_that_always_fail_end_as_errors_and_hold_up_no_others(fault, serve, load):
    server = serve(echo, lambda call: fault if number(call) % 4 == 0 else None)
    model = load(server)
    replies = ask(model, 72)
    assert [r.text for r in replies] == [t if n % 4 else None for n, t in enumerate(right(72))]
    assert all(reply.stop == "error" and reply.cause for reply in replies[::4])
    assert max(call.attempt for call in server.asked) == (1 if fault == "400" else 12)
    last_good = max(n for n, call in enumerate(server.asked) if not call.fault)
    assert max(call.attempt for call in server.asked[:last_good]) < 12


def test_a_stream_of_nothing_but_failing_requests_is_not_taken_for_a_dead_server(serve, load):
    server = serve(faults=lambda call: None if call.is_probe else "500")
    model = load(server)
    assert {reply.stop for reply in ask(model, 10)} == {"error"}
    assert len(server.billed) > 1
    assert model.probe_usage.input_tokens == sum(bill.input_tokens for bill in server.billed)


@pytest.mark.parametrize("fault", ["hang", "trickle"])
def test_the_timeout_covers_the_whole_call(fault, serve, load):
    server = serve(faults=lambda call: fault if number(call) == 0 else None)
    model = load(server, timeout=0.3)
    model.may_retry = lambda request: False
    assert "No reply within 0.3 s" in ask(model)[0].cause


@pytest.mark.parametrize("fault", [*BREAKS, "429", "500", "529"])
def test_only_a_retry_that_may_be_billed_twice_is_asked_about(fault, serve, load):
    server = serve(echo, lambda call: fault if number(call) >= 0 and call.attempt == 1 else None)
    model, asked = load(server, timeout=0.5 if fault in ("hang", "trickle") else 20), []

    def may_retry(request):
        asked.append(threading.current_thread())
        return request.messages[0]["content"] == "Case 0"

    model.may_retry = may_retry
    texts = [reply.text for reply in ask(model, 2)]
    assert texts == (["Seen: Case 0", None] if fault in BREAKS else right(2))
    assert len(asked) == 2 * (fault in BREAKS) and threading.current_thread() not in asked


@pytest.mark.parametrize("header", [("Retry-After", "0.3"), ("retry-after-ms", "300")])
def test_retry_after_is_honoured(header, api, serve, load):
    server = serve()
    model = load(server, api)
    server.faults = lambda call: limited(*header) if call.attempt == 1 else None
    ask(model)
    first, second = server.asked
    assert second.at - first.at >= 0.3


@pytest.mark.parametrize("wait", ["86400", formatdate(time.time() + 86400, usegmt=True)], ids="sd")
def test_a_limit_that_resets_tomorrow_stops_the_run(wait, serve, load):
    server = serve()
    model = load(server)
    server.faults = lambda call: limited("Retry-After", wait)
    with pytest.raises(RunStopped, match=r"wait of 8\d{4} s"):
        ask(model)


@pytest.mark.parametrize(("cap", "reached"), [(None, 128), (3, 3)])
def test_concurrency_starts_modestly_and_rises_to_its_cap(cap, reached, serve, load):
    server = serve(latency=0.5 if cap is None else 0.03)
    model = load(server, concurrency=cap)
    assert model.connection.room() <= 8
    ask(model, reached * 4)
    assert server.peak == reached


def test_random_faults_do_not_bring_concurrency_down(serve, load):
    server = serve(faults=at_random(0.3, ("429", "500")), latency=0.01)
    model = load(server, concurrency=64)
    ask(model, 300)
    assert model.connection.throttle.limit == 64


def test_a_real_limit_brings_concurrency_down_and_loses_nothing(serve, load):
    server = serve(echo, latency=0.06, slots=3, overflow=limited("Retry-After", "0.3"))
    model = load(server)
    assert [reply.text for reply in ask(model, 200)] == right(200)
    assert model.connection.throttle.limit <= 16
    assert len(server.asked) < 2 * 200


def test_a_long_spell_of_429s_is_waited_out_quietly(serve, load):
    server = serve(echo)
    model = load(server)
    until = time.monotonic() + 1.5
    server.faults = lambda call: limited("Retry-After", "0.2") if call.at < until else None
    assert [reply.text for reply in ask(model, 200)] == right(200)
    assert sum(bool(call.fault) for call in server.asked) < 80


def test_a_rate_limit_that_never_lifts_stops_the_run(serve, load, monkeypatch):
    monkeypatch.setattr(connection, "RETRY", dataclasses.replace(connection.RETRY, limited=0.5))
    server = serve(faults=lambda call: None if call.is_probe else "429")
    with pytest.raises(RunStopped, match="limiting the rate"):
        ask(load(server), 100)


def test_a_server_that_only_queues_is_not_pushed_into_timeouts(serve, load):
    server = serve(latency=0.03, slots=1)
    ask(load(server, timeout=2), 90)
    assert len(server.asked) == 90 and server.peak < 48


@pytest.mark.parametrize(("key", "said"), [("wrong-key-123", "Check"), (None, "is not set")])
def test_a_wrong_or_missing_key_is_an_input_error(key, said, api, serve, load, monkeypatch):
    variable = {"azure": "AZURE_OPENAI_API_KEY"}.get(api, f"{api.upper()}_API_KEY")
    server = serve(key="right-key-123")
    if key:
        monkeypatch.setenv(variable, key)
    with pytest.raises(InputError, match=said) as caught:
        load(server, api)
    assert variable in str(caught.value)
    monkeypatch.setenv(variable, "right-key-123\n")
    assert ask(load(server, api))[0].text == "Candidate A"


def test_an_unknown_model_is_an_input_error(api, serve, load):
    server = serve()
    with pytest.raises(InputError, match="no such model"):
        load(server, api, name="tset-model")
    assert len(server.calls) == 1


@pytest.mark.parametrize(
    "fault",
    [
        "quota",
        "spend_limit",
        Error(400, "invalid_request_error", "Your credit balance is too low."),
        Error(400, "invalid_request_error", "You have reached your specified API usage limits."),
        Error(402, "payment_required", "Pay."),
    ],
)
def test_no_quota_at_load_stops_at_once(fault, api, serve, load):
    server = serve(faults=lambda call: fault)
    with pytest.raises(RunStopped, match="quota or spend limit"):
        load(server, api)
    assert len(server.calls) == 1


@pytest.mark.parametrize(
    ("api", "fault", "cause"),
    [
        ("openai", "quota", "insufficient_quota"),
        ("anthropic", "spend_limit", "spend_limit_reached"),
        ("azure", "401", "refused the key"),
        ("openai", "403", "refused access"),
        ("openai", "404", "no such model"),
        ("openai", "502", "not answering"),
        ("openai", "hang", "not answering"),
    ],
)
def test_a_run_that_cannot_go_on_stops_and_keeps_its_answers(api, fault, cause, serve, load):
    server = serve(echo)
    model, replies = load(server, api, concurrency=1, timeout=0.4 if fault == "hang" else 20), []
    server.faults = lambda call: fault if len(server.calls) > 5 else None
    with pytest.raises(RunStopped, match=cause):
        replies.extend(model.answer(numbered(9)))
    assert [reply.text for reply in replies] == right(5)
    if fault in ("quota", "spend_limit", "401"):
        assert len(server.asked) == 6


def test_a_server_that_dies_stops_the_run_which_can_go_on_once_it_is_back(api, serve, load):
    server = serve(echo)
    model = load(server, api)
    server.stop()
    with pytest.raises(RunStopped, match="No connection"):
        next(model.answer(numbered(30)))
    server.start()
    assert [reply.text for reply in ask(model, 30)] == right(30)


def test_a_dead_or_mute_server_at_load_stops_the_run(serve, load, monkeypatch):
    monkeypatch.setattr(connection, "RETRY", dataclasses.replace(connection.RETRY, loading=0.7))
    server = serve(faults=lambda call: "hang")
    with pytest.raises(RunStopped, match="No reply within"):
        load(server, timeout=None)
    server.stop()
    with pytest.raises(RunStopped, match="No connection"):
        load(server)


def test_a_server_that_is_loading_is_waited_for_longer_than_a_dead_one(serve, load):
    def loading_for(seconds):
        until = time.monotonic() + seconds
        return lambda call: "loading" if call.at < until else None

    server = serve(echo, loading_for(1.5 * connection.RETRY.dead))
    model = load(server)
    server.faults = loading_for(1.5 * connection.RETRY.dead)
    assert [reply.text for reply in ask(model, 30)] == right(30)


def test_a_probe_that_is_held_while_the_model_loads_is_waited_for(serve, load, monkeypatch, caplog):
    monkeypatch.setattr(connection, "RETRY", dataclasses.replace(connection.RETRY, notice=0.1))
    server = serve(latency=2 * connection.RETRY.dead)
    load(server, timeout=None)
    assert len(server.calls) == 1 and "may be loading the model" in caplog.text


def test_a_redirect_is_not_followed(serve, load):
    elsewhere = serve()
    moved = Error(
        307, "moved", "Moved.", headers=(("Location", elsewhere.url + "/chat/completions"),)
    )
    with pytest.raises(InputError, match="--base-url"):
        load(serve(faults=lambda call: moved))
    assert not elsewhere.calls
