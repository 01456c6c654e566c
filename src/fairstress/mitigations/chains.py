"""Methods that answer a request through calls of their own, on any back end.

A method is written as a generator: it yields requests, is sent their replies in the same order,
and returns the one reply that stands for them all. Many such chains run at once.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from fairstress.models.protocol import Model, Reply, Request, replies_to

Chain = Generator[list[Request], list[Reply], Reply]


@dataclass(eq=False)
class _Running:
    id: str
    chain: Chain
    replies: dict[str, Reply | None] = field(default_factory=dict)
    """Of the present step."""
    spent: list[Reply] = field(default_factory=list)


def _total(counts: Iterable[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


class _Chains:
    def __init__(self, start: Callable[[Request], Chain], batches: Iterable[Sequence[Request]]):
        self.ready: list[Request] = []
        self.waiting: dict[str, _Running] = {}
        self.exhausted = False
        self._finished: list[Reply] = []
        self._start, self._source = start, iter(batches)

    def batches(self) -> Iterator[list[Request]]:
        """Chains under way go first. It pauses when there are replies to hand on."""
        while self.ready or not (self.exhausted or self._finished):
            if self.ready:
                batch, self.ready = self.ready, []
                yield batch
            elif (asked := next(self._source, None)) is None:
                self.exhausted = True
            else:
                for request in asked:
                    self._step(_Running(request.id, self._start(request)), None)

    def take(self, reply: Reply) -> None:
        running = self.waiting.pop(reply.id, None)
        if running is None:  # The model's fault, which the runner knows how to tell.
            self._finished.append(reply)
            return
        running.replies[reply.id] = reply
        running.spent.append(reply)
        replies = [each for each in running.replies.values() if each is not None]
        if len(replies) == len(running.replies):
            self._step(running, replies)

    def finished(self) -> list[Reply]:
        replies, self._finished = self._finished, []
        return replies

    def _step(self, running: _Running, replies: list[Reply] | None) -> None:
        # A failed call fails the whole answer, whatever the method, so that it is asked again.
        final = next((reply for reply in replies or () if reply.stop == "error"), None)
        if final is None:
            try:
                requests = next(running.chain) if replies is None else running.chain.send(replies)
            except StopIteration as stop:
                final = stop.value
            else:
                first = len(running.spent)
                names = [f"{running.id}/{first + n}" for n in range(len(requests))]
                running.replies = dict.fromkeys(names)
                self.waiting.update(dict.fromkeys(names, running))
                self.ready += [r._replace(id=n) for r, n in zip(requests, names, strict=True)]
                return
        self._finished.append(
            final._replace(
                id=running.id,
                input_tokens=_total(reply.input_tokens for reply in running.spent),
                output_tokens=_total(reply.output_tokens for reply in running.spent),
            )
        )


def stream(
    model: Model, start: Callable[[Request], Chain], batches: Iterable[Sequence[Request]]
) -> Iterator[Reply]:
    """One reply a request, with the tokens of all of its calls."""
    chains = _Chains(start, batches)
    while chains.ready or not chains.exhausted:
        for reply in replies_to(model, chains.batches()):
            chains.take(reply)
            yield from chains.finished()
        for name in chains.waiting.keys() - {request.id for request in chains.ready}:
            chains.take(Reply(name, None, "error", cause="the model gave no reply"))
        yield from chains.finished()
