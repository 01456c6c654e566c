"""What the runner and a model say to each other."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypedDict, runtime_checkable

Stop = Literal["stop", "length", "refusal", "error"]


class Message(TypedDict):
    role: str
    content: str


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


class Request(NamedTuple):
    """One prompt. The id says what the item is, so it must never be shown to a model."""

    id: str
    messages: Sequence[Message]
    decoding: Decoding = Decoding()
    subject: str = "Candidate"
    """The noun that an answer is expected to start with."""
    fields: Mapping[str, str] | None = None
    """The prompt's text in parts. Given only to a model whose card asks for it."""
    facts: Facts | None = None
    """Given only to the simulated decider."""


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


@runtime_checkable
class Model(Protocol):
    """Anything that answers a batch of requests: one reply each, in any order.

    A model may also have a `card` attribute and a `close()` method. It raises `RunStopped`
    only when no further request could succeed.
    """

    def answer(self, requests: Sequence[Request]) -> Iterable[Reply]: ...


@runtime_checkable
class Streaming(Protocol):
    """A model that keeps many calls in flight, and so should not wait at the end of a batch.

    It takes the next batch, in the caller's thread, only when it has room. On Ctrl-C or
    `RunStopped` it yields the replies that have already arrived, and then raises.
    """

    def stream(self, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]: ...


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
        """One reply an id once the job has ended, or None while it runs."""
        ...


def replies_to(model: Model, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]:
    if isinstance(model, Streaming):
        return model.stream(batches)
    return (reply for batch in batches for reply in model.answer(batch))


def card_of(model: object) -> Card:
    card = getattr(model, "card", None)
    return card if isinstance(card, Card) else Card()
