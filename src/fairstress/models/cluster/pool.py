"""A pool of Ray workers as one model, with dead workers replaced and their batches retried."""

import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fairstress.errors import FairStressError, InputError, RunStopped
from fairstress.models.cluster.shares import Share
from fairstress.models.cluster.worker import Worker, WorkerConfig, WorkerModel
from fairstress.models.protocol import Card, Reply, Request

PLACE_SECONDS = 120.0
"""How long the cluster may take to find room for a worker. Loading a model may take any time."""
TRIES = 3
"""How many workers a batch, or a slot, may lose in a row before it is given up."""


class _Slot(NamedTuple):
    """A worker, and the resources for its replacement."""

    actor: Any
    share: Share
    deaths: int = 0


class _Batch(NamedTuple):
    requests: Sequence[Request]
    deaths: int = 0


class Cluster:
    """Each worker has one batch at a time, whose replies come back together or not at all."""

    def __init__(self, ray: Any, config: WorkerConfig, own_connection: bool) -> None:
        self.card = Card()
        self._ray, self._config, self._own_connection = ray, config, own_connection
        self._first: WorkerModel | None = None
        self._actors: list[Any] = []
        self._idle: list[_Slot] = []
        # Each maps a call in flight to the worker that it is with.
        self._placing: dict[Any, _Slot] = {}
        self._loading: dict[Any, _Slot] = {}
        self._answering: dict[Any, _Slot] = {}
        self._last_death = ""

    def start(self, wanted: Sequence[Share]) -> None:
        """Load the model on every worker that there is room for, before anything is asked."""
        for share in wanted:
            self._place(share)
        deadline = time.monotonic() + PLACE_SECONDS
        while self._loading or (self._placing and time.monotonic() < deadline):
            for call in self._ended():
                self._receive(call)
        if self._first is None or not self._idle:
            raise InputError(self._none_left())
        each = wanted[-1].described
        notes = [f"Ray workers: {len(self._idle)} of {len(wanted)} ready, with {each} each."]
        if not self._own_connection:
            notes.append("This process was already connected to Ray, and that cluster is used.")
        self.card = replace(self._first.card, notes=(*self._first.card.notes, *notes))

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return self.stream([requests])

    def stream(self, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]:
        fresh = map(_Batch, batches)
        again: deque[_Batch] = deque()
        asked: dict[Any, _Batch] = {}
        more, last_seen = True, time.monotonic()
        try:
            while more or again or asked:
                if self._idle and (again or more):
                    if (batch := again.popleft() if again else next(fresh, None)) is None:
                        more = False
                    else:
                        asked[self._send(batch.requests)] = batch
                    continue
                if self._answering or self._loading:
                    last_seen = time.monotonic()
                elif not self._placing or time.monotonic() - last_seen > PLACE_SECONDS:
                    raise RunStopped(self._none_left())
                for call in self._ended():
                    yield from self._settle(call, asked.pop(call, None), again)
        except (KeyboardInterrupt, FairStressError):
            for call in self._ready(list(asked)):
                yield from (self._receive(call) or ((), None))[0]
            raise

    def close(self) -> None:
        while self._actors:
            self._ray.kill(self._actors.pop())
        if self._own_connection:
            self._own_connection = False
            self._ray.shutdown()

    def _place(self, share: Share, deaths: int = 0) -> None:
        from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

        near = NodeAffinitySchedulingStrategy(share.node, soft=True)
        needs = {"num_cpus": share.cores, "num_gpus": share.gpus, "scheduling_strategy": near}
        actor = self._ray.remote(Worker).options(**needs).remote()
        self._actors.append(actor)
        self._placing[actor.started.remote()] = _Slot(actor, share, deaths)

    def _send(self, requests: Sequence[Request]) -> Any:
        slot = self._idle.pop()
        call = slot.actor.answer.remote(list(requests))
        self._answering[call] = slot
        return call

    def _ready(self, calls: list[Any]) -> list[Any]:
        return self._ray.wait(calls, num_returns=len(calls), timeout=0)[0] if calls else []

    def _ended(self) -> list[Any]:
        """One call that has ended, or none if a second passes first."""
        calls = [*self._placing, *self._loading, *self._answering]
        return list(self._ray.wait(calls, timeout=1)[0])

    def _settle(self, call: Any, batch: _Batch | None, again: deque[_Batch]) -> Iterator[Reply]:
        result = self._receive(call)
        if batch is None:  # A worker's start, or the answer to a stream that was dropped.
            return
        if result is not None:
            replies, error = result
            yield from replies
            if error:
                raise error
        elif batch.deaths + 1 < TRIES:
            again.append(_Batch(batch.requests, batch.deaths + 1))
        else:
            cause = f"{TRIES} workers died on this block, perhaps for lack of memory"
            yield from (Reply(r.id, None, "error", cause=cause) for r in batch.requests)

    def _receive(self, call: Any) -> tuple[list[Reply], FairStressError | None] | None:
        """Move a worker on to its next step. Gives its answer, if that is what the call was."""
        stage = next(s for s in (self._placing, self._loading, self._answering) if call in s)
        slot = stage.pop(call)
        try:
            result = self._ray.get(call)
        except self._ray.exceptions.RayError as error:
            self._last_death = str(error).strip().splitlines()[-1][:300]
            self._ray.kill(slot.actor)
            # A death while answering is counted against the batch, and not against the slot.
            deaths = 0 if stage is self._answering else slot.deaths + 1
            if deaths < TRIES:
                self._place(slot.share, deaths)
            return None
        if stage is self._placing:
            self._loading[slot.actor.load.remote(self._config)] = slot
            return None
        if stage is self._loading:
            self._admit(result)
        self._idle.append(slot)
        return result if stage is self._answering else None

    def _admit(self, loaded: WorkerModel | FairStressError) -> None:
        if isinstance(loaded, FairStressError):
            raise loaded
        first = self._first = self._first or loaded
        if differences := first.differences(loaded):
            raise InputError(
                f"The workers on {first.host} and {loaded.host} hold different models: "
                f"{'; '.join(differences)}. Give every machine the same files and FairStress, "
                "and pin a hub model with @revision and --dtype."
            )

    def _none_left(self) -> str:
        if self._last_death:
            return (
                f"No Ray worker is left. The last to die said: {self._last_death} Check that "
                "every machine has this version of FairStress and memory for the model, or "
                "lower --concurrency."
            )
        return (
            f"The Ray cluster found no room for a worker in {PLACE_SECONDS:g} seconds. "
            "See what holds it with `ray status`."
        )
