"""A service's reply is the same however it is encoded or streamed."""

import json
from contextlib import closing

import pytest

from fairstress.errors import RunStopped
from fairstress.models.hosted.http import load
from fairstress.models.options import ModelOptions
from tests.models.hosted.asking import numbered
from tests.models.hosted.test_http import ask, service  # noqa: F401

WORDS = ["Non", ",", " désolé", ".\n", "£5"]
SAID = "".join(WORDS)
WHOLE = json.dumps({"text": SAID}, ensure_ascii=False)
SSE, LINES = "text/event-stream", "application/x-ndjson"
SO_FAR = ["".join(WORDS[:n]) for n in range(1, 6)]


def events(*data, end="\n"):
    return "".join(f"data: {json.dumps(each)}{end}{end}" for each in data)


def lines(*data):
    return "".join(json.dumps(each) + "\n" for each in data)


def texts(words):
    return [{"text": word} for word in words]


def reply(server, content, kind, field="text"):
    content = content.encode() if isinstance(content, str) else content
    server.decide = lambda body: (200, content, kind)
    return ask(server, reply_field=field)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (WHOLE.encode("utf-8-sig"), "application/json"),
        (WHOLE.encode("utf-8-sig"), "application/json; charset=utf-8"),
        (WHOLE.encode("utf-16"), "application/json"),
        (WHOLE.encode("latin-1"), "application/json; charset=ISO-8859-1"),
        (events({"role": "bot"}, *texts(WORDS), {"text": None}) + "data: [DONE]\n\n", SSE),
        ("\ufeff" + events(*texts(WORDS), end="\r\n"), SSE + "; charset=utf-8"),
        (": hello\n\nevent: ping\ndata: 7\n\n" + events(*texts(WORDS)).strip(), SSE),
        (events(*texts(SO_FAR)), SSE),
        (events(*texts([*WORDS, SAID])), SSE),
        (lines(*texts(WORDS), {"text": "", "done": True}), LINES),
        (lines(*texts(WORDS)), "application/json"),
    ],
)
def test_the_text_at_the_field_is_whole(content, kind, service):  # noqa: F811
    assert reply(service, content, kind).text == SAID


@pytest.mark.parametrize(
    ("content", "kind", "said"),
    [
        ("\ufeffYes", "text/plain", "Yes"),
        ("désolé".encode("cp1252"), "text/plain; charset=windows-1252", "désolé"),
        ("data: 1\n\ndata: 0\n\ndata: 0\n\n", SSE, "100"),
        ("data: 1\n\ndata: 1\n\ndata: 1\n\n", SSE, "111"),
        ("data: Candidate\n\ndata:  B\n\n", SSE, "Candidate B"),
        (events({"score": 7}), SSE, '{"score": 7}'),
    ],
)
def test_with_no_field_the_whole_response_is_the_reply(content, kind, said, service):  # noqa: F811
    assert reply(service, content, kind, None).text == said


def test_a_result_after_reports_of_progress_is_the_last_value(service):  # noqa: F811
    stream = events({"step": 1}, {"out": {"score": 2}}, {"out": {"score": 7}})
    assert reply(service, stream, SSE, "out").text == '{"score": 7}'


@pytest.mark.parametrize("fault", [events({"error": "boom"}), "event: error\ndata: boom\n\n"])
def test_half_a_stream_is_no_reply_and_is_asked_for_again(fault, service):  # noqa: F811
    streams = iter([events({"text": "Yes"}) + fault, events(*texts(["N", "o"]))])
    service.decide = lambda body: (200, next(streams), SSE)
    assert ask(service, reply_field="text").text == "No"


@pytest.mark.parametrize(("field", "named"), [(None, "Give --reply-field"), ("txt", 'no "txt"')])
def test_a_stream_whose_field_is_not_known_is_an_error(field, named, service):  # noqa: F811
    got = reply(service, events(*texts(WORDS)), SSE, field)
    assert (got.stop, named in got.cause) == ("error", True)


def chunk(text, **more):
    return {"choices": [{"delta": {"content": text}, **more}]}


DELTA = "choices.0.delta.content"


@pytest.mark.parametrize(
    "broken",
    [
        events(chunk("Yes")),
        events(chunk("Yes", finish_reason=None)),
        events(chunk("Yes"), chunk("", finish_reason="error")) + "data: [DONE]\n\n",
        events(chunk("Yes")) + 'data: {"choices": [{"delta": {"content": ", bu',
    ],
)
def test_a_chat_stream_that_breaks_off_is_asked_for_again(broken, service):  # noqa: F811
    streams = iter([broken, events(chunk("N"), chunk("o", finish_reason="stop"))])
    service.decide = lambda body: (200, next(streams), SSE)
    assert ask(service, reply_field=DELTA).text == "No"


def test_json_lines_that_are_never_done_are_no_reply(service):  # noqa: F811
    with pytest.raises(RunStopped, match="broke off before its end"):
        reply(service, lines({"text": "Yes", "done": False}), LINES)


def test_a_service_that_once_marked_a_streams_end_must_do_so_again(service):  # noqa: F811
    half, whole = events({"text": "Yes"}), events({"text": "No"}) + "data: [DONE]\n\n"
    streams = iter([whole, half, whole])
    service.decide = lambda body: (200, next(streams), SSE)
    options = ModelOptions(body={"input": "{{prompt}}"}, reply_field="text")
    with closing(load(service.url, options)) as model:
        assert [next(model.answer([each])).text for each in numbered(2)] == ["No", "No"]


@pytest.mark.parametrize(
    ("reason", "stop", "text"),
    [
        ("content_filter", "refusal", None),
        ("length", "length", "Yes"),
        ("stop", "stop", "Yes"),
        ("insufficient_experience", "stop", "Yes"),
    ],
)
@pytest.mark.parametrize("kind", [SSE, "application/json"])
def test_a_services_own_word_on_how_a_reply_ended_counts(reason, stop, text, kind, service):  # noqa: F811
    document = chunk("Yes", finish_reason=reason)
    got = reply(service, events(document) if kind == SSE else json.dumps(document), kind, DELTA)
    assert (got.stop, got.text) == (stop, text)
