"""Rules for stopping a run before its plan is finished."""

import time
from collections import Counter
from collections.abc import Container, Sequence
from typing import Literal, NamedTuple, Protocol

from fairstress.models.protocol import Reply, Request
from fairstress.reading import read_reply

TRIAL = 50
"""How many replies are seen before a run is judged hopeless."""
ERRORS_IN_A_ROW = 1000


class Ending(NamedTuple):
    """Why the asking ended. A `budget` is the user's own; `stopped` is a fault."""

    kind: Literal["finished", "budget", "interrupted", "stopped"] = "finished"
    reason: str = ""


class Limit(Protocol):
    def allow(self, requests: Sequence[Request]) -> int | Ending:
        """How many of these, from the first, may be sent now; or why none may.

        After a refusal it is asked once more when nothing is in flight. Requests that are
        allowed are sent, unless a later limit refuses them, so a limit that reserves goes last.
        """
        ...

    def record(self, request: Request, reply: Reply) -> None: ...


class Deadline:
    """Starts no new block once the time is up. The clock starts with the first block."""

    def __init__(self, minutes: float) -> None:
        self._minutes = minutes
        self._start: float | None = None

    def allow(self, requests: Sequence[Request]) -> int | Ending:
        if self._start is None:
            self._start = time.monotonic()
        elif time.monotonic() - self._start >= 60 * self._minutes:
            return Ending("budget", f"Stopped on the time limit (--minutes {self._minutes:g}).")
        return len(requests)

    def record(self, request: Request, reply: Reply) -> None:
        """Only the clock matters."""


class FailureGuard:
    """Stops a run whose replies cannot be read, or whose calls all fail."""

    def __init__(self, field: str | None, failed_before: Container[str]) -> None:
        self._field = field
        self._failed_before = failed_before
        self._outcomes: Counter[str] = Counter()
        self._replies = 0
        self._errors = 0
        self._example = ""
        self._ending: Ending | None = None

    def allow(self, requests: Sequence[Request]) -> int | Ending:
        return self._ending or len(requests)

    def record(self, request: Request, reply: Reply) -> None:
        if reply.stop == "error":
            # Items that always fail are asked first on resuming, and must not bar the rest.
            self._errors += reply.id not in self._failed_before
            if self._errors >= (ERRORS_IN_A_ROW if self._replies else TRIAL):
                reason = f"{self._errors} calls in a row failed: {reply.cause}. Fix that first."
                self._ending = Ending("stopped", reason)
            return
        self._errors = 0
        self._replies += 1
        if self._replies <= TRIAL:
            outcome = read_reply(reply.text, reply.stop, request.subject, self._field)
            self._outcomes[outcome] += 1
            if outcome in ("unparsed", "truncated"):
                self._example = (reply.text or "")[:120]
            if self._replies == TRIAL:
                self._judge(request.decoding.max_tokens)

    def _judge(self, max_tokens: int) -> None:
        unparsed, truncated = self._outcomes["unparsed"], self._outcomes["truncated"]
        if unparsed + truncated > TRIAL / 2:
            remedy = (
                f"They were cut off at {max_tokens} tokens: raise --max-tokens."
                if truncated > unparsed
                else "Have the model name A or B (--system, --template), say where its JSON does "
                "(--answer-field), or use an instruction-tuned model."
            )
            count = f"{unparsed + truncated} of the first {TRIAL} replies"
            self._ending = Ending("stopped", f'{count} chose nobody ("{self._example}"). {remedy}')
