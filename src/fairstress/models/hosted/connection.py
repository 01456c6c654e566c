"""Calls to one server, with timeouts, retries and a health check."""

import asyncio
import logging
import random
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from fairstress.errors import FairStressError, InputError, RunStopped
from fairstress.models.hosted import faults
from fairstress.models.hosted.endpoint import Endpoint
from fairstress.models.hosted.faults import Fault, Kind
from fairstress.models.hosted.throttle import Throttle

T = TypeVar("T")
Attempt = Callable[[], Awaitable[T]]

TRANSIENT: tuple[Kind, ...] = ("limited", "loading", "server", "lost", "unreachable")
_FATAL = ("key", "quota", "untrusted", "proxy")
_REQUEST_FAULTS = ("refused", "too_long", "rejected", "unusable")
_MOST_BACKING_OFF = 512


@dataclass(frozen=True)
class RetryPolicy:
    """Exponential backoff with jitter. Every field but `attempts` is in seconds."""

    attempts: int = 12
    first_pause: float = 0.1
    longest_pause: float = 2.0
    quiet: float = 2.0
    """How long calls may fail, with none answered, before a health check."""
    dead: float = 18.0
    """How long health checks may fail before the run stops."""
    limited: float = 300.0
    loading: float = 1800.0
    notice: float = 10.0
    """How long the probe may take before the user is told of the wait."""

    def pause(self, failures: int, fault: Fault) -> float:
        """Never less than the server asked for."""
        backoff = min(self.first_pause * 2 ** min(failures - 1, 20), self.longest_pause)
        return max(fault.wait or 0, backoff / 2) + random.uniform(0, backoff / 2)


RETRY = RetryPolicy()


class Connection:
    """Only `room` may be called from outside the event loop's thread."""

    def __init__(self, endpoint: Endpoint, cap: int) -> None:
        self.endpoint = endpoint
        self.throttle = Throttle(cap)
        self.most = cap + _MOST_BACKING_OFF
        self._backing_off = 0
        self._answered_at = time.monotonic()
        self._failures = 0
        self._failing_since = 0.0
        self._checking: asyncio.Task[None] | None = None

    def room(self) -> int:
        """How many requests may be unanswered. One that is backing off holds no slot."""
        return min(self.throttle.limit + self._backing_off, self.most)

    async def once(self, attempt: Attempt[T], timeout: float) -> T:
        """One call. The timeout covers all of it, even a body that trickles in."""
        try:
            async with asyncio.timeout(timeout):
                return await attempt()
        except (Fault, FairStressError):
            raise
        except TimeoutError:
            fault = Fault("lost", f"No reply within {timeout:.3g} s (see --timeout)")
        except Exception as error:
            fault = faults.of_exception(error, self.endpoint.secrets, bool(self.endpoint.proxy))
        raise fault  # Outside `except`, so as not to chain the SDK's error, which holds the key.

    async def call_with_retry(
        self, attempt: Attempt[T], timeout: float, retried: tuple[Kind, ...] = TRANSIENT
    ) -> T:
        """Make a call that the run depends on, retrying until the policy's deadline passes."""
        start = alive_at = time.monotonic()
        seen: Counter[Kind] = Counter()
        while True:
            try:
                return await self.once(attempt, timeout)
            except Fault as fault:
                seen[fault.kind] += 1
                pause = RETRY.pause(seen.total(), fault)
                then = time.monotonic() + pause
                if fault.kind in ("limited", "loading"):
                    alive_at = then
                    expired = then - start > getattr(RETRY, fault.kind)
                else:
                    expired = then - alive_at > RETRY.dead
                if expired or fault.kind not in retried:
                    raise
                if fault.kind == "loading" and seen["loading"] == 5:
                    logging.getLogger("fairstress").warning("Waiting for the server to load.")
            await asyncio.sleep(pause)

    async def ask(
        self,
        attempt: Attempt[T],
        timeout: float,
        may_retry: Callable[[], bool],
        check: Attempt[object],
    ) -> T:
        """Make one of a run's calls. `check` is a call that a healthy server answers.

        Raises `Fault` if this request cannot be answered, and `RunStopped` if none can.
        """
        failures, lost_time, queued_time = 0, 0.0, 0.0
        number = None
        while True:
            async with self.throttle:
                first, number = number is None, number or self.throttle.begin()
                start = time.monotonic()
                try:
                    result = await self.once(attempt, timeout)
                except Fault as error:
                    fault = error
                else:
                    self._note_answer()
                    self.throttle.answered(slowly=self._answered_at - start > timeout / 4)
                    return result
                if fault.kind in _REQUEST_FAULTS:
                    raise fault
                self._note_failure(fault)
                if fault.kind == "limited" and first:
                    self.throttle.rate_limited(number)
                if fault.kind == "limited" and self.throttle.recently_cut:
                    # Hold the slot while waiting, so that the load on the server really falls.
                    failures += queued_time > RETRY.limited
                    if failures < RETRY.attempts:
                        pause = RETRY.pause(max(self._failures, 2), fault)
                        queued_time += pause
                        await asyncio.sleep(pause)
                        continue
            failures += 1
            lost_time += time.monotonic() - start
            spent = failures >= RETRY.attempts or (failures >= 5 and lost_time > 240)
            if not spent:
                await self._back_off(min(RETRY.pause(failures, fault), RETRY.limited))
            if fault.kind != "limited" and self._failures >= (1 if spent else 3):
                await self._check_server(check)
            if spent:
                raise Fault(fault.kind, f"After {failures} attempts: {fault}")
            if fault.kind == "lost" and not may_retry():
                raise Fault(fault.kind, f"Not retried, since it could be billed twice: {fault}")

    def explain(self, fault: Fault, at_load: bool = False) -> FairStressError:
        """The error that ends a run. A lasting fault found on loading is an input error."""
        mistaken = at_load and fault.kind not in (*TRANSIENT, "quota")
        kind = InputError if mistaken else RunStopped
        return kind(self.endpoint.describe(fault)).quoting(str(fault))

    async def reset(self) -> None:
        """Forget an earlier stream's failures, since the server may have recovered."""
        self._failures = 0
        if self._checking is not None:
            self._checking.cancel()
            self._checking = None

    def _note_answer(self) -> None:
        self._answered_at, self._failures = time.monotonic(), 0

    def _note_failure(self, fault: Fault) -> None:
        now = time.monotonic()
        if not self._failures:
            self._failing_since = now
        self._failures += 1
        shut_out = now - self._failing_since + (fault.wait or 0) > RETRY.limited
        if fault.kind in _FATAL or (fault.kind == "limited" and shut_out):
            asked = f" It asks for a wait of {fault.wait:.0f} s" if fault.wait else ""
            raise self.explain(Fault(fault.kind, f"{fault}{asked}"))

    async def _back_off(self, seconds: float) -> None:
        self._backing_off += 1
        try:
            await asyncio.sleep(seconds)
        finally:
            self._backing_off -= 1

    async def _check_server(self, check: Attempt[object]) -> None:
        """When nothing is answered, find out whether the requests or the server are at fault."""
        if time.monotonic() - self._answered_at < RETRY.quiet:
            return
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._run_check(check))
            # A stream that has ended leaves nobody to read the result.
            self._checking.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.shield(self._checking)

    async def _run_check(self, check: Attempt[object]) -> None:
        before = self._answered_at
        call = asyncio.ensure_future(check())
        try:
            while not call.done() and self._answered_at == before:  # Any other answer will do.
                await asyncio.wait([call], timeout=0.1)
            if call.done():
                call.result()
                self._note_answer()
        except Fault as fault:
            if self._answered_at == before:
                raise self.explain(fault) from None
        finally:
            call.cancel()
