import json
import sys
import time

import pytest

from fairstress.errors import RunStopped
from tests.models.hosted.asking import echo, number, numbered, right

REQUESTS = numbered(6)
IDS = [request.id for request in REQUESTS]


@pytest.fixture(params=["openai", "anthropic"])
def api(request):
    return request.param


def results(model, handle):
    return next(filter(None, (model.collect(handle, IDS) for _ in range(5))))


def test_a_job_is_collected_by_id_even_by_another_process(api, serve, load):
    server = serve(echo)
    handle = load(server, api).submit(REQUESTS, "token")
    later = load(server, api)
    assert later.collect(handle, IDS) is None
    assert [reply[:2] for reply in later.collect(handle, IDS)] == list(
        zip(IDS, right(6), strict=True)
    )
    (job,) = server.batches.jobs.values()
    assert "item__" not in json.dumps(job.requests)
    assert list(job.requests.values()) == [later.body(request) for request in REQUESTS]


def test_a_job_gives_margins(serve, load):
    model = load(serve(lambda _: "Patient B"))
    assert {reply.margin for reply in results(model, model.submit(REQUESTS, "token"))} == {-2.0}


def test_failures_and_an_expiry_are_errors_beside_the_answers_that_came(api, serve, load):
    server = serve(echo, lambda call: {1: "500", 2: "content_filter"}.get(number(call)))
    server.batches.expire_after = 4
    model = load(server, api)
    replies = results(model, model.submit(REQUESTS, "token"))
    assert [r.stop for r in replies] == ["stop", "error", "refusal", "stop", "error", "error"]
    assert "had an error" in replies[1].cause and "expired" in replies[5].cause


def test_a_job_that_fails_whole_says_why(serve, load):
    server = serve()
    model = load(server)
    handle = model.submit(REQUESTS, "token")
    server.batches.jobs[handle].status = "failed"
    server.batches.jobs[handle].error = {"code": "invalid_request", "message": "Bad line"}
    assert all("Bad line" in reply.cause for reply in results(model, handle))


@pytest.mark.parametrize("fault", ["reset", "broken_json", "500"])
def test_a_submission_whose_reply_is_lost_is_not_paid_twice(fault, api, serve, load):
    server = serve(echo)
    server.batches.after_create = [fault]
    model = load(server, api)
    assert [reply.text for reply in results(model, model.submit(REQUESTS, "token"))] == right(6)
    assert len(server.batches.jobs) == 1


def test_a_submission_that_never_arrived_is_not_found(api, serve, load):
    server = serve()
    server.batches.before_create = ["429", "reset"]
    model = load(server, api)
    with pytest.raises(RunStopped, match="did not confirm"):
        model.submit(REQUESTS, "token")
    assert model.find("token", IDS, time.time()) is None


@pytest.mark.parametrize("ended", [False, True])
def test_a_job_is_found_among_others_with_the_very_same_ids(ended, api, serve, load):
    server = serve(echo)
    model, since = load(server, api), time.time()
    others = [r._replace(messages=[{"role": "user", "content": "Case 99"}]) for r in REQUESTS]
    for token in ("before", "ours", "after", "later", "last"):
        model.submit(REQUESTS if token == "ours" else others, token)
    for job in server.batches.jobs.values() if ended else ():
        server.batches.finish(job)
    assert [reply.text for reply in results(model, model.find("ours", IDS, since))] == right(6)
    if handle := model.find("never sent", IDS, since):
        assert {reply.stop for reply in results(model, handle)} == {"error"}


def test_a_job_holds_no_more_than_the_vendor_allows(api, serve, load, monkeypatch):
    model = load(serve(), api)
    most = {"openai": 50_000, "anthropic": 100_000}[api]
    assert model.fit(REQUESTS[:1] * (most + 1)) == most
    large = REQUESTS[0]._replace(messages=[{"role": "user", "content": "x" * 3000}])
    monkeypatch.setattr(sys.modules[type(model).__module__], "MOST_BYTES", 10_000)
    assert model.fit([large] * 9) == 3


def test_no_quota_stops_a_submission(api, serve, load):
    server = serve()
    server.batches.before_create = ["quota"]
    with pytest.raises(RunStopped, match="quota"):
        load(server, api).submit(REQUESTS, "token")
