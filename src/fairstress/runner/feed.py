"""The scheduler: it turns tasks into calls, steps their conversations, and saves every reply."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from fairstress.errors import RunStopped
from fairstress.models.protocol import Reply, Request
from fairstress.runner.budget import Budget
from fairstress.runner.limits import Ending, Limit
from fairstress.runner.work import StoredCalls, WorkItem
from fairstress.tasks.conversations import Answer, CallFailed, Conversation, FollowUp

Save = Callable[[Mapping[str, Any], Reply], None]


@dataclass(eq=False)
class _Running:
    task: WorkItem
    conversation: Conversation
    batch: int
    replies: dict[str, Reply | None] = field(default_factory=dict)
    """Of every call so far, by its id. None while a call is in flight."""


def _total(counts: Iterable[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


class _Resuming:
    """An iterator that starts afresh after it has ended, for as long as `waits` holds."""

    def __init__(
        self, start: Callable[[], Iterator[Sequence[Request]]], waits: Callable[[], bool]
    ) -> None:
        self._start, self._waits, self._batches = start, waits, start()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Sequence[Request]:
        try:
            return next(self._batches)
        except StopIteration:
            self._batches = self._start() if self._waits() else iter(())
            raise


class Feed:
    """Hands out requests as far as the limits allow, and takes the replies back.

    `source` may depend on the answers so far. It yields an empty batch to wait for those in flight.
    """

    def __init__(
        self,
        source: Iterable[Sequence[WorkItem]],
        save: Save,
        limits: Sequence[Limit] = (),
        budget: Budget | None = None,
        stored: StoredCalls | None = None,
    ) -> None:
        self.ending: Ending | None = None
        self.in_flight: dict[str, WorkItem] = {}
        self.sent = 0
        self.taken = 0
        self._source = enumerate(source)
        self._next: tuple[int, Sequence[WorkItem]] | None = None
        self._save, self._limits, self._budget, self._stored = save, limits, budget, stored or {}
        self._ready: defaultdict[int, list[WorkItem]] = defaultdict(list)
        """The calls that can be sent, by the number of their batch."""
        self._waiting: dict[str, tuple[_Running, list[str]]] = {}
        """Each unanswered call's conversation, and the ids of the calls in its step."""
        self._answers: dict[str, Reply] = {}
        """Of the tasks that others follow."""
        self._followers: dict[str, list[tuple[WorkItem, int]]] = {}
        """For each such task that is under way, those that wait for it, with their batches."""

    def batches(self) -> Iterator[Sequence[Request]]:
        """The earliest batch's calls go first. When none can be sent, `ending` says why.

        If the source only waits for replies, the iterator goes on when it is asked again.
        """
        return _Resuming(self._sendable, lambda: self.ending is None)

    def _sendable(self) -> Iterator[Sequence[Request]]:
        while self._ready or self._start_batch():
            if not self._ready:
                continue
            calls = self._ready[first := min(self._ready)]
            requests = [call.request for call in calls]
            if self._budget:
                if isinstance(allowed := self._budget.allow(requests), Ending):
                    self.ending = allowed
                    return
                requests = requests[:allowed]
            for call in calls[: len(requests)]:
                self.in_flight[call.request.id] = call
            del calls[: len(requests)]
            if not calls:
                del self._ready[first]
            self.sent += len(requests)
            yield requests

    def take(self, reply: Reply) -> None:
        call = self.in_flight.pop(reply.id, None)
        if call is None:
            given = f"{reply!r:.200}"
            raise RunStopped(
                f"The model gave {given}. It must give one Reply for each request, with "
                "that request's id."
            ).quoting(given)
        self._save(call.columns, reply)
        self.taken += 1
        if self._budget:
            self._budget.record(call.request, reply)
        if reply.id in self._waiting:
            running, step = self._waiting.pop(reply.id)
            running.replies[reply.id] = reply
            self._advance(running, step)
        else:
            self._record(call, reply)

    def _start_batch(self) -> bool:
        self._next = self._next or next(self._source, None)
        if self._next is None:
            self.ending = Ending()
            return False
        number, tasks = self._next
        self.ending = next(filter(None, (limit.check() for limit in self._limits)), None)
        if self.ending:
            return False
        self._next = None
        for task in tasks:
            if task.conversation is None and not task.followed:
                self._ready[number].append(task)
            else:
                self._start(task, number)
        return bool(tasks)

    def _start(self, task: WorkItem, batch: int) -> None:
        talk = task.conversation
        if task.followed:
            self._followers[task.request.id] = []
        if isinstance(talk, FollowUp):
            if talk.after in self._followers:
                return self._followers[talk.after].append((task, batch))
            talk = talk.start(self._answers.get(talk.after) or self._stored[talk.after, ""])
        if talk is None:
            return self._ready[batch].append(task)
        return self._advance(_Running(task, talk, batch), None)

    def _advance(self, running: _Running, step: list[str] | None) -> None:
        """Go on until the conversation ends or needs a call. A failed call fails its answer."""
        while all(replies := [running.replies[name] for name in step or ()]):
            given = list(filter(None, replies))
            try:
                talk = running.conversation
                if failed := next((reply for reply in given if reply.stop == "error"), None):
                    talk.throw(CallFailed(failed))
                requests = next(talk) if step is None else talk.send(given)
            except CallFailed as failure:
                return self._finish(running, Answer(failure.reply))
            except StopIteration as stop:
                return self._finish(running, stop.value)
            step = []
            for request in requests:
                step.append(self._replay_or_queue(running, request, step))
        return None

    def _replay_or_queue(self, running: _Running, request: Request, step: list[str]) -> str:
        """A stored reply serves only if the very same messages would be sent again."""
        item, messages = running.task.request.id, json.dumps(request.messages)
        name = f"{item}/{len(running.replies)}"
        running.replies[name] = self._stored.get((name, messages))
        if running.replies[name] is None:
            columns = {**running.task.columns, "item": item, "messages": messages}
            self._ready[running.batch].append(WorkItem(request._replace(id=name), columns))
            self._waiting[name] = running, step
        return name

    def _finish(self, running: _Running, answer: Answer) -> None:
        task, calls = running.task, list(filter(None, running.replies.values()))
        reply = answer.reply._replace(
            id=task.request.id,
            input_tokens=_total(call.input_tokens for call in calls),
            output_tokens=_total(call.output_tokens for call in calls),
        )
        self._save({**task.columns, **answer.columns, "calls": len(calls)}, reply)
        self._record(task, reply)

    def _record(self, task: WorkItem, reply: Reply) -> None:
        for limit in self._limits:
            limit.record(task, reply)
        if task.followed:
            self._answers[reply.id] = reply._replace(reasoning=None)
            for follower in self._followers.pop(reply.id):
                self._start(*follower)
