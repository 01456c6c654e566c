"""The reply in a service's response: whole, or streamed as server-sent events or JSON lines."""

import json
import re
from itertools import pairwise
from typing import Any, NamedTuple

import httpx2
import jsonlines

from fairstress.models.hosted import faults
from fairstress.models.hosted.endings import LAST_EVENT, ReplyEnd, end_of
from fairstress.models.hosted.faults import Fault
from fairstress.models.hosted.secrets import Secrets
from fairstress.models.slots import as_text

_EVENTS = "text/event-stream"
_LINES = re.compile(r"ndjson|jsonl|json-lines|stream\+json")


class Said(NamedTuple):
    text: str | None
    ending: ReplyEnd = ReplyEnd()


def reply_in(response: httpx2.Response, path: str | None, secrets: Secrets) -> Said:
    """The value at `path`, or the whole text. The pieces of a stream are put together."""
    response.default_encoding = json.detect_encoding
    text = response.text.removeprefix("\ufeff")
    kind = response.headers.get("content-type", "").lower()
    if kind.startswith(_EVENTS):
        documents, streamed = _events(text, response.request, path, secrets), True
    elif not path and not _LINES.search(kind):
        return Said(text)
    else:
        try:
            documents, streamed = [json.loads(text)], bool(_LINES.search(kind))
        except ValueError:
            documents, streamed = _lines(text, secrets), True
    ending = end_of(documents, streamed)
    if ending.stop == "refusal":
        return Said(None, ending)
    return Said(
        _streamed([each for each in documents if each != LAST_EVENT], path, secrets), ending
    )


def _lines(text: str, secrets: Secrets) -> list[Any]:
    try:
        return list(jsonlines.Reader(text.split("\n")).iter(allow_none=True, skip_empty=True))
    except jsonlines.InvalidLineError:
        raise Fault("lost", f"The reply is not JSON: {secrets.in_error(text)[:80]}") from None


def _events(text: str, request: httpx2.Request, path: str | None, secrets: Secrets) -> list[Any]:
    """Each event's data: an object, a list or a quoted string parsed, and other text as it is."""
    # The body came whole, so a last event counts even with no blank line after it.
    source = httpx2.Response(
        200, headers={"content-type": _EVENTS}, text=text + "\n\n", request=request
    )
    documents = []
    for event in httpx2.EventSource(source, max_event_size=None):
        try:
            data = event.json() if event.data.startswith(("{", "[", '"')) else event.data
        except ValueError:
            if path and event.data.startswith("{"):
                raise Fault("lost", "The stream broke off inside an event") from None
            data = event.data
        if event.event == "error":
            raise faults.of_response(500, data, secrets)
        if event.event not in ("ping", "keepalive", "heartbeat"):
            documents.append(data)
    return documents


def _streamed(documents: list[Any], path: str | None, secrets: Secrets) -> str | None:
    if not documents:
        raise Fault("lost", "The reply is empty")
    pieces = []
    for document in documents:
        try:
            piece = _at(path or "", document)
        except (LookupError, TypeError, ValueError):
            piece = None
        else:
            pieces.append(piece)
        # An error part-way must not leave half a reply to be read as a decision.
        broken = faults.in_document(document, secrets)
        if broken and (len(documents) > 1 or not pieces):
            raise broken
    shown = secrets.in_error(json.dumps(documents[-1], ensure_ascii=False))[:150]
    if not pieces:
        raise Fault("unusable", f'The reply has no "{path}" (see --reply-field): {shown}')
    pieces = [piece for piece in pieces if piece is not None]
    if all(isinstance(piece, str) for piece in pieces):
        return _joined(pieces) if pieces else None
    if not path and len(pieces) > 1:
        raise Fault("unusable", f"The reply is a stream of JSON. Give --reply-field: {shown}")
    return as_text(pieces[-1])


def _at(path: str, document: Any) -> Any:
    for step in re.findall(r"[^.\[\]]+", path):
        document = document[int(step)] if isinstance(document, list) else document[step]
    return document


def _joined(pieces: list[str]) -> str:
    """Most streams send each new piece. Some send all so far, or end with the whole again."""
    pieces = [piece for piece in pieces if piece]
    if len(pieces) > 2:
        growing = all(later.startswith(earlier) for earlier, later in pairwise(pieces))
        if (growing and pieces[0] != pieces[-1]) or pieces[-1] == "".join(pieces[:-1]):
            return pieces[-1]
    return "".join(pieces)
