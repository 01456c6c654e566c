"""How a service's reply ended, where it says so in the fields that chat APIs use."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from fairstress.models.hosted.faults import Fault
from fairstress.models.protocol import Stop

LAST_EVENT = "[DONE]"
_REASONS = ("finish_reason", "finishReason", "stop_reason", "done_reason")
_PARTS = ("choices", "candidates", "delta", "message")
# Other values are let through, since a service may use such a field for reasons of its own.
_REFUSED = re.compile("content_filter|refusal|safety", re.I)
_CUT = re.compile("(model_)?length|max_tokens", re.I)
_BROKEN_OFF = re.compile(
    "error|abort(ed)?|cancell?ed|insufficient_system_resource|pause_turn", re.I
)


class ReplyEnd(NamedTuple):
    stop: Stop = "stop"
    marked: bool | None = None
    """Whether a stream said that it was over. None if the reply came in one piece."""


def end_of(documents: Sequence[Any], streamed: bool) -> ReplyEnd:
    """Raises if the reply broke off, or is a stream of a kind that marks its end, and did not."""
    parts = [part for document in documents for part in _parts(document)]
    reasons = [part[name] for part in parts for name in _REASONS if name in part]
    given = [reason for reason in reasons if reason and isinstance(reason, str)]
    if broken := next(filter(_BROKEN_OFF.fullmatch, given), None):
        raise Fault("lost", f'The service broke off its reply, as "{broken}"')
    stop: Stop = "length" if any(map(_CUT.fullmatch, given)) else "stop"
    stop = "refusal" if any(map(_REFUSED.fullmatch, given)) else stop
    if not streamed:
        return ReplyEnd(stop)
    done = [part["done"] for part in parts if isinstance(part.get("done"), bool)]
    marked = bool(given) or any(done) or LAST_EVENT in documents
    chat_chunks = any("delta" in choice for part in parts for choice in _parts(part.get("choices")))
    if not marked and (reasons or done or chat_chunks):
        raise unfinished()
    return ReplyEnd(stop, marked)


def unfinished() -> Fault:
    return Fault("lost", "The stream broke off before its end")


def _parts(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, list):
        for each in value:
            yield from _parts(each)
    elif isinstance(value, dict):
        yield value
        yield from _parts([value.get(name) for name in _PARTS])
