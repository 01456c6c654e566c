"""Count what a run spends, and stop it before it could pass a cap."""

import threading
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate

from fairstress.models.prices import FRAMING, Tokens, dollars, worst_case
from fairstress.models.protocol import Reply, Request
from fairstress.runner.ledger import Ledger, Mode
from fairstress.runner.limits import Ending

HEADROOM = 1.5
"""Calls in flight hold at most two thirds of what is left, so that a lost one can be retried."""
MARGIN = 1.25
"""A block is started only if it could cost this much more than expected, and still be finished."""
SPARE_CALLS = 2


class Budget:
    """Every call in flight holds its worst case until its reply says what it used.

    A live call's hold is on disk before it is sent, so a kill leaves it charged. A batch call's
    hold is not: its job is on record, and is collected before anything else is asked.
    """

    def __init__(
        self,
        ledger: Ledger,
        cap: float | None,
        mode: Mode = "live",
        framing: int = FRAMING,
        probes: Callable[[], Tokens] = Tokens,
    ) -> None:
        self._ledger, self._account = ledger, ledger.account
        self._cap, self._mode, self._framing = cap, mode, framing
        self._probes, self._probed = probes, Tokens()
        self.cost_elsewhere: Callable[[], float] = lambda: 0.0
        """What a reader model has cost, which counts against the same cap."""
        self._held: dict[str, Tokens] = {}
        self._holding = Tokens()
        self._released = self._charged = Tokens()
        self._excess = Tokens()
        self._lock = threading.Lock()  # Retries are asked for from the model's own thread.
        self._save()

    def allow(self, requests: Sequence[Request]) -> int | Ending:
        """How many of these, from the first, may be sent now; or why none may."""
        with self._lock:
            self._count_probes()
            worst = [worst_case(request, self._framing).plus(self._excess) for request in requests]
            count = len(worst) if self._cap is None else self._affordable(worst, self._cap)
            if not count:
                reason = f"Stopped on the cost limit of {dollars(self._cap or 0)}."
                return Ending("budget", f"{reason} To go on, raise --max-cost.")
            self._held.update(
                zip((request.id for request in requests), worst[:count], strict=False)
            )
            self._hold(_total(worst[:count]), 1)
            self._save()
            return count

    def record(self, request: Request, reply: Reply) -> None:
        with self._lock:
            worst = self._held.pop(request.id)
            self._hold(worst, -1)
            charged = self._account.settle(self._mode, reply, worst)
            self._released, self._charged = self._released.plus(worst), self._charged.plus(charged)
            if charged.input > worst.input or charged.output > worst.output:
                # The server bills beyond its own bounds, so later calls hold that much more.
                over = charged.plus(worst_case(request, self._framing), -1)
                self._excess = Tokens(*map(max, self._excess, over))
            self._save()

    def may_retry(self, request: Request) -> bool:
        """The lost attempt is charged in full, and the call's hold passes to the next one."""
        with self._lock:
            worst = self._held[request.id]
            if self._cap is not None:  # With no cap there may be no prices.
                most = self._account.most + self.cost_elsewhere() + self._cost(worst)
                if most > self._cap:
                    return False
            self._account.add("live", unsure=worst)
            self._charged = self._charged.plus(worst)
            self._save()
            return True

    def _cost(self, tokens: Tokens) -> float:
        return self._account.prices[self._mode].of(tokens)

    def _affordable(self, worst: Sequence[Tokens], cap: float) -> int:
        costs, holding = [self._cost(tokens) for tokens in worst], self._cost(self._holding)
        free = cap - self._account.most - self.cost_elsewhere()
        if self._mode == "batch":  # A block in pieces would take a round of jobs for each piece.
            return len(costs) if holding + sum(costs) <= free else 0
        free += holding
        count = bisect_right(list(accumulate(costs)), free / HEADROOM - holding)
        if count == len(costs):
            return count
        # Near the cap a block goes a few calls at a time, if it is likely to be finished.
        ahead = self._holding.plus(_total(worst))
        if released := self._cost(self._released):
            expected = self._cost(ahead) * self._cost(self._charged) / released
        else:
            expected = self._cost(ahead if self._held else Tokens(ahead.input // 4))
        if MARGIN * expected + SPARE_CALLS * max(costs) > free:
            return 0
        return count or int(not self._held)

    def _hold(self, tokens: Tokens, sign: int) -> None:
        self._holding = self._holding.plus(tokens, sign)
        if self._mode == "live":
            self._account.add("live", unsure=Tokens().plus(tokens, sign))

    def _count_probes(self) -> None:
        if (probed := self._probes()) != self._probed:
            self._account.add("live", probed.plus(self._probed, -1))
            self._probed = probed

    def _save(self) -> None:
        self._count_probes()
        self._ledger.save(compact=not self._held)


def _total(tokens: Sequence[Tokens]) -> Tokens:
    return Tokens(*map(sum, zip(*tokens, strict=True)))
