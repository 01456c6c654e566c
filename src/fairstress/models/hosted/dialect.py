"""The records that describe an API's format and a model's capabilities."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from fairstress.models.hosted.faults import Fault
from fairstress.models.protocol import MOST_TOKENS, Message, Reply, Request, tool_call

_CALL = re.compile(r'^<tool_call>(\{"name": .*\})</tool_call>$', re.M)

ToolCalls = Literal["plain", "declared", "signed", "with_reasoning"]
"""What an earlier call of a tool needs: nothing, the tool's declaration (Bedrock), a thought
signature (Gemini), or the reasoning that led to it (DeepSeek)."""


class Capabilities(NamedTuple):
    """What a model accepts, as learned from its errors."""

    temperature: bool = True
    top_logprobs: int = 0
    token_cap: str = "max_tokens"
    """The name of the field."""
    system_role: str = "system"
    """With "user", a system prompt opens the first user message."""
    thinking: Mapping[str, Any] = MappingProxyType({})
    """The request fields that turn thinking on or off."""
    tool_calls: ToolCalls = "plain"


class HostedAnswer(NamedTuple):
    """A reply, and what it shows of the model."""

    reply: Reply
    model: str | None = None
    thought: bool = False
    has_logprobs: bool = False
    dropped: frozenset[str] = frozenset()
    """Fields of the request that a library left out, or that the server says it overrode."""


class Dialect(NamedTuple):
    api: str
    path: str
    defaults: Capabilities
    """What is tried first."""
    write: Callable[[Request, Capabilities], dict[str, Any]]
    read: Callable[[Mapping[str, Any], Request], HostedAnswer]
    """A reply that the server broke off has the stop "error", and is retried."""
    thinking: Mapping[bool, Sequence[Mapping[str, Any]]]
    """For on and for off, the fields that servers of this API use, the likeliest first."""
    finish: Callable[[dict[str, Any]], dict[str, Any]] = dict
    """The body as it is sent, from the written one with the user's extra fields."""
    overridden: Callable[[Mapping[str, Any], Mapping[str, Any]], frozenset[str]] = (
        lambda body, document: frozenset()
    )
    """The fields of a sent body for which the response reports another value."""


def unknown_stop(reason: object) -> Fault:
    """A reply is read only if it is known to be whole, cut at the cap, or refused."""
    return Fault("unusable", f"The reply ended as {reason!r:.60}, so it is not read as an answer")


def tools_called(messages: Sequence[Message]) -> list[str]:
    calls = (call for message in messages for call in message.get("tool_calls", ()))
    return list(dict.fromkeys(call["function"]["name"] for call in calls))


def with_tool_calls(text: str | None, calls: Iterable[tuple[str, Any]]) -> str | None:
    """The text, then a `<tool_call>` line for each call's name and arguments."""
    objects = (json.dumps({"name": n, "arguments": a}, ensure_ascii=False) for n, a in calls)
    # JSON may escape "/", which keeps an argument from closing the tag.
    lines = ["<tool_call>" + one.replace("</", r"<\/") + "</tool_call>" for one in objects]
    return "\n".join(filter(None, [text, *lines])) if lines else text


def with_native_calls(messages: Sequence[Message]) -> list[Message]:
    """Undo `with_tool_calls` in the model's earlier turns. APIs want a result after each call."""
    found: list[Message] = []
    for message in messages:
        calls: list[dict[str, Any]] = []
        with suppress(ValueError, KeyError):
            lines = _CALL.findall(message["content"]) if message["role"] == "assistant" else ()
            calls = [
                tool_call(len(found) + place, call["name"], call["arguments"])
                for place, call in enumerate(map(json.loads, lines))
            ]
        if calls:
            text = _CALL.sub("", message["content"]).strip()
            message = {"role": "assistant", "content": text, "tool_calls": calls}
        found.append(message)
        found += [{"role": "tool", "content": "Done.", "tool_call_id": c["id"]} for c in calls]
    return found


def count(usage: Any, name: str) -> int | None:
    """A token count, or None if it is absent or impossible."""
    value = usage.get(name) if isinstance(usage, dict) else None
    return int(value) if isinstance(value, int | float) and 0 <= value <= MOST_TOKENS else None
