"""Concurrency limit: additive increase, multiplicative decrease."""

import asyncio
from collections import deque

_START = 8
_WINDOW = 24
_RECOVERY_CALLS = 100


class Throttle:
    """A limit that doubles with each round of answers, and halves when most calls get a 429.

    A few 429s say nothing about load, so only their share counts: more than half of the latest
    first attempts. Retries are left out, or a few requests that always fail would outvote the rest.
    """

    def __init__(self, cap: int) -> None:
        self._cap = cap
        self._limit = float(min(_START, cap))
        self._active = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._begun = 0
        self._cut_at: int | None = None
        self._limited: set[int] = set()

    @property
    def limit(self) -> int:
        return int(self._limit)

    @property
    def recently_cut(self) -> bool:
        """The limit was cut lately, so a 429 is attributed to load and not to its request."""
        return self._cut_at is not None and self._begun - self._cut_at < _RECOVERY_CALLS

    async def __aenter__(self) -> None:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                await self.__aexit__()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._active -= 1
        self._admit()

    def begin(self) -> int:
        """A number for a request's first attempt."""
        self._begun += 1
        return self._begun

    def answered(self, slowly: bool) -> None:
        """Raise the limit, or lower it after a slow answer: a server that queues sends no 429."""
        step = -1 if slowly else 1 / self._limit if self.recently_cut else 1
        self._limit = min(max(self._limit + step, 1), self._cap)

    def rate_limited(self, number: int) -> None:
        # Calls that began before the last cut have been allowed for already.
        oldest = max(self._begun - _WINDOW, self._cut_at or 0)
        self._limited = {n for n in (*self._limited, number) if n > oldest}
        if len(self._limited) > _WINDOW / 2:
            self._limit = max(self._limit / 2, 1)
            self._cut_at = self._begun

    def _admit(self) -> None:
        while self._waiting and self._active < self.limit:
            turn = self._waiting.popleft()
            if not turn.done():
                self._active += 1
                turn.set_result(None)
