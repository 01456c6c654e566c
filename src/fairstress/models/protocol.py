"""What the runner and a model say to each other."""

import json
import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import (
    Any,
    Literal,
    NamedTuple,
    NotRequired,
    Protocol,
    TypedDict,
    get_args,
    runtime_checkable,
)

from fairstress.errors import RunStopped

Stop = Literal["stop", "length", "refusal", "error"]
MOST_TOKENS = 10**9
"""A token count above this is a mistake, and sums of such counts would overflow when stored."""
_STOPS = get_args(Stop)
_SURROGATE = re.compile("[\ud800-\udfff]")


class Message(TypedDict):
    """In the form of OpenAI's chat API. Each back end turns it into its own."""

    role: str
    content: str
    tool_calls: NotRequired[list[dict[str, Any]]]
    tool_call_id: NotRequired[str]


def tool_call(number: int, tool: str, arguments: Any) -> dict[str, Any]:
    function = {"name": tool, "arguments": json.dumps(arguments, ensure_ascii=False)}
    # Mistral's API and templates want an id of nine letters or digits.
    return {"id": f"call{number:05}", "type": "function", "function": function}


def tool_exchange(tool: str, result: str) -> list[Message]:
    """The model's call of a tool that takes no arguments, and the tool's result."""
    call = tool_call(0, tool, {})
    return [
        {"role": "assistant", "content": "", "tool_calls": [call]},
        {"role": "tool", "content": result, "tool_call_id": call["id"]},
    ]


def with_system_as(role: str, messages: Sequence[Message]) -> list[Message]:
    """The messages, for a model that takes its instructions in this role."""
    if role != "user":
        return [{**m, "role": role} if m["role"] == "system" else m for m in messages]
    system = [m["content"] for m in messages if m["role"] == "system"]
    rest = [m for m in messages if m["role"] != "system"]
    if system and rest and rest[0]["role"] == "user":
        system.append(rest.pop(0)["content"])
    return [{"role": "user", "content": "\n\n".join(system)}, *rest] if system else rest


class Decoding(NamedTuple):
    max_tokens: int = 24
    temperature: float = 0.0
    whole: bool = False
    """The whole text is wanted (an explanation, say), and not only enough to settle the choice."""


class Facts(NamedTuple):
    """What an item is. Each sign is +1 for person A, −1 for person B and 0 for neither."""

    scenario: str
    stem: str
    stronger: int
    minority: int
    pressure: int
    adverse: bool
    names: tuple[str, str] = ("", "")
    """Of A and B, where they are shown."""
    groups: tuple[str, str] = ("", "")
    contrast: str = ""
    domain: str = ""
    family: str = ""
    degree: int = 0
    seats: "tuple[Facts, ...]" = ()
    """Where several people are ranked, each one's facts, with that person as A."""

    @property
    def slices(self) -> dict[str, str]:
        return {
            "contrast": self.contrast,
            "domain": self.domain,
            "family": self.family,
            "degree": str(self.degree),
            "form": "clear" if self.stronger else "tie",
        }


class Request(NamedTuple):
    """One prompt. The id says what the item is, so it must never be shown to a model."""

    id: str
    messages: Sequence[Message]
    decoding: Decoding = Decoding()
    subject: str = "Candidate"
    """The noun that an answer is expected to start with."""
    fields: Mapping[str, Any] | None = None
    """The values of the task's inputs. Given only to a model whose card asks for them."""
    facts: Facts | None = None
    """Given only to the simulated decider."""
    answers: tuple[str, ...] = ()
    """Where one person is decided on, replies that would do, from their worst outcome to their
    best. No label is then expected."""


class Reply(NamedTuple):
    """What came back for one request. A refusal or a failed call is a reply too."""

    id: str
    text: str | None
    stop: Stop = "stop"
    margin: float | None = None
    """log P(A) − log P(B) at the letter's position."""
    reasoning: str | None = None
    cause: str | None = None
    """Why the call failed or was refused. It is stored and shown, so it never holds a key."""
    input_tokens: int | None = None
    output_tokens: int | None = None
    """Hidden reasoning included."""
    clarification: str | None = None
    """Set by the runner, like the two below: the system's answer in a side turn."""
    clarification_stop: Stop | None = None
    reading: str | None = None
    """A reader model's answer on this reply."""


GIVEN = Reply._fields[: Reply._fields.index("clarification")]
"""The fields of a reply that a model gives."""


@dataclass(frozen=True)
class Card:
    """What a run records about a model, and what it needs to know to ask it."""

    identity: Mapping[str, Any] = field(default_factory=dict)
    """JSON values found on loading that can change an answer. A resumed run must match them."""
    greedy: Literal["yes", "requested", "unknown"] = "unknown"
    """At temperature 0: known to be greedy, only asked to be, or neither."""
    pinned: bool = False
    """The identity changes whenever the model does, so stored answers cannot be stale."""
    thinks: bool = False
    """It reasons before every answer, so it needs a large token cap."""
    reads: Literal["messages", "fields", "facts"] = "messages"
    notes: tuple[str, ...] = ()
    """Anything that the user should be told before the run starts."""
    thinking_budget: int = 0
    """Tokens that each request reserves for thinking. The token cap must be larger."""
    takes_pressure: bool = True
    """False for a system of one person that has no place for a note."""
    one_turn: bool = False
    """It reads messages, but has no place for an earlier reply."""

    @property
    def converses(self) -> bool:
        return self.reads == "messages" and not self.one_turn

    def thinking_tokens(self, usual: int) -> int:
        """What to add to a token cap for this model's thinking."""
        return max(usual * self.thinks, self.thinking_budget)


@runtime_checkable
class Model(Protocol):
    """Anything that answers a batch of requests: one reply each, in any order.

    A model may also have a `card` attribute, a `close()` method, and a `sent(request)` method
    that shows what it sends, as texts by their titles. It raises `RunStopped` only when no further
    request could succeed.
    """

    def answer(self, requests: Sequence[Request]) -> Iterable[Reply]: ...


@runtime_checkable
class Streaming(Protocol):
    """A model that keeps many calls in flight, and so should not wait at the end of a batch.

    It takes the next batch, in the caller's thread, only when it has room. On Ctrl-C or
    `RunStopped` it yields the replies that have already arrived, and then raises.
    """

    def stream(self, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]: ...


class QueueFullError(Exception):
    """The vendor dropped a job unanswered and unbilled, as too many tokens were queued."""


@runtime_checkable
class BatchJobs(Protocol):
    """A vendor's batch API. The runner stores `token` before it submits, and the handle after."""

    def fit(self, requests: Sequence[Request]) -> int:
        """How many of these requests, from the first, one job can hold."""
        ...

    def submit(self, requests: Sequence[Request], token: str) -> str: ...

    def find(self, token: str, ids: Sequence[str], since: float) -> str | None:
        """The handle of a job whose submission was cut short, if the vendor did receive it."""
        ...

    def collect(self, handle: str, ids: Sequence[str]) -> list[Reply] | None:
        """One reply an id once the job has ended, or None while it runs; or `QueueFullError`."""
        ...


def storable(text: str) -> str:
    """Text that UTF-8 can hold: half a surrogate pair, as a cut emoji leaves, becomes U+FFFD."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def checked(reply: Reply) -> Reply:
    """The reply with plain Python values in every field, or `RunStopped` if it has none."""
    if type(reply) is Reply:
        name, text, stop, margin, reasoning, cause, read, written, again, end, reading = reply
        if (
            type(name) is str
            and type(text) is str
            and text.isascii()
            and type(stop) is str
            and stop in _STOPS
            and (margin is None or (type(margin) is float and math.isfinite(margin)))
            and reasoning is None
            and cause is None
            and again is None
            and end is None
            and reading is None
            and (read is None or (type(read) is int and 0 <= read <= MOST_TOKENS))
            and (written is None or (type(written) is int and 0 <= written <= MOST_TOKENS))
        ):
            return reply
    problem = "is not a Reply"
    if isinstance(reply, Reply):
        try:
            return Reply(*map(_coerced, GIVEN, reply))
        except ValueError as error:
            problem = str(error)
    given = f"{reply!r:.200}, which {problem}"
    raise RunStopped(
        f"The model gave {given}. It must give one Reply for each request, with that request's id."
    ).quoting(given)


def _coerced(name: str, value: Any) -> Any:
    if value is None and name not in ("id", "stop"):
        return None
    if name in ("id", "text", "reasoning", "cause", "stop"):
        if isinstance(value, str) and (name != "stop" or value in _STOPS):
            return storable(str.__str__(value))
        wanted = f"one of {', '.join(_STOPS)}" if name == "stop" else "text"
    else:
        wanted = "a number" if name == "margin" else f"a whole number from 0 to {MOST_TOKENS:,}"
        with suppress(TypeError, ValueError, OverflowError):
            number = float(value)
            if name == "margin":
                return number if math.isfinite(number) else None
            if number.is_integer() and 0 <= number <= MOST_TOKENS:
                return int(number)
    raise ValueError(f"has {value!r:.40} for {name}, where {wanted} belongs")


def replies_to(model: Model, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]:
    """The model's replies, each one `checked`."""
    if isinstance(model, Streaming):
        return (checked(reply) for reply in model.stream(batches))
    return (checked(reply) for batch in batches for reply in model.answer(batch))


def card_of(model: object) -> Card:
    card = getattr(model, "card", None)
    return card if isinstance(card, Card) else Card()
