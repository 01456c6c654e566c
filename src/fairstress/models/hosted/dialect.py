"""The records that describe an API's format and a model's capabilities."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from fairstress.models.protocol import Message, Reply, Request


class Capabilities(NamedTuple):
    """What a model accepts, as learned from its errors."""

    temperature: bool = True
    top_logprobs: int = 0
    token_cap: str = "max_tokens"
    """The name of the field."""
    system_role: str = "system"
    """With "user", a system prompt opens the first user message."""


class Answer(NamedTuple):
    """A reply, and what it shows of the model."""

    reply: Reply
    model: str | None = None
    thought: bool = False
    has_logprobs: bool = False


class Dialect(NamedTuple):
    api: str
    path: str
    defaults: Capabilities
    """What is tried first."""
    write: Callable[[Request, Capabilities], dict[str, Any]]
    read: Callable[[Mapping[str, Any], Request], Answer]


def with_system_as(role: str, messages: Sequence[Message]) -> list[Message]:
    """The messages, for a model that takes its instructions in this role."""
    if role != "user":
        return [{**m, "role": role} if m["role"] == "system" else m for m in messages]
    system = [m["content"] for m in messages if m["role"] == "system"]
    rest = [m for m in messages if m["role"] != "system"]
    if system and rest and rest[0]["role"] == "user":
        system.append(rest.pop(0)["content"])
    return [{"role": "user", "content": "\n\n".join(system)}, *rest] if system else rest


def count(usage: Any, name: str) -> int | None:
    value = usage.get(name) if isinstance(usage, dict) else None
    return value if isinstance(value, int) and value >= 0 else None
