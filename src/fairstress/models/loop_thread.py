"""Concurrent asynchronous calls, presented to synchronous code as a stream of replies."""

import asyncio
import threading
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from fairstress.models.protocol import Reply, Request

T = TypeVar("T")
Call = Callable[[Request], Awaitable[Reply]]

POLL = 0.05
"""Seconds between polls, since Ctrl-C does not interrupt a wait on every platform."""
GRACE = 2.0
"""Seconds that cancelled calls get to end. One that blocks its loop is left behind."""


class LoopThread:
    """An event loop in a thread of its own, so that it also works inside a notebook's loop.

    Keep one for the life of a model: clients and locks belong to the loop that first used them.
    """

    def __init__(self) -> None:
        self._running: tuple[asyncio.AbstractEventLoop, threading.Thread] | None = None

    def submit(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop())

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        """The result of one coroutine. Ctrl-C cancels it."""
        future = self.submit(work)
        try:
            while not future.done():
                wait([future], POLL)
            return future.result()
        finally:
            future.cancel()

    def stream(
        self,
        call: Call,
        batches: Iterable[Sequence[Request]],
        concurrency: int,
        room: Callable[[], int] | None = None,
    ) -> Iterator[Reply]:
        """One reply a request, as they arrive, with at most `concurrency` calls at once.

        The next batch is taken, in this thread, only when every reply that has arrived has been
        yielded and fewer than `room()` requests (by default `concurrency`) are unanswered. Once
        `batches` has ended it is tried again after each reply, which may have led to more.
        If a call or `batches` raises, or on Ctrl-C, the other calls are cancelled, the replies
        that have arrived are yielded, and the exception is raised.
        """
        if concurrency < 1:
            raise ValueError(f"concurrency must be at least 1, not {concurrency}")
        loop = self._loop()
        calls = _Calls(call, concurrency)
        source = iter(batches)
        unanswered, more = 0, True
        try:
            while more or unanswered:
                calls.changed.clear()
                if calls.arrived:
                    unanswered, more = unanswered - 1, True
                    yield calls.arrived.popleft()
                elif calls.failure is not None:
                    raise calls.failure
                elif more and unanswered < max(1, room() if room else concurrency):
                    batch = next(source, None)
                    more = batch is not None
                    if batch:
                        unanswered += len(batch)
                        loop.call_soon_threadsafe(calls.start, tuple(batch))
                else:
                    calls.changed.wait(POLL)
        except BaseException as error:
            if not loop.is_closed():
                wait([asyncio.run_coroutine_threadsafe(calls.cancel(), loop)], GRACE)
            while calls.arrived and not isinstance(error, GeneratorExit):
                yield calls.arrived.popleft()
            raise

    def close(self) -> None:
        """End the loop and whatever still runs on it. A later use starts a new one."""
        if self._running is not None:
            (loop, thread), self._running = self._running, None
            loop.call_soon_threadsafe(loop.stop)
            thread.join(GRACE)

    def _loop(self) -> asyncio.AbstractEventLoop:
        if self._running is None:
            loop = asyncio.new_event_loop()
            loop.set_default_executor(_DaemonPool())
            thread = threading.Thread(target=_serve, args=(loop,), name="loop", daemon=True)
            thread.start()
            self._running = loop, thread
        return self._running[0]


def _serve(loop: asyncio.AbstractEventLoop) -> None:
    # On leaving, the runner cancels what is left and closes the loop.
    with asyncio.Runner(loop_factory=lambda: loop):
        loop.run_forever()


class _DaemonPool(ThreadPoolExecutor):
    """Runs `asyncio.to_thread` on as many daemon threads as are needed.

    Python joins the standard pool's threads at exit, so a call that hangs would block the exit.
    """

    def __init__(self) -> None:
        super().__init__()
        self._jobs: SimpleQueue[Any] = SimpleQueue()
        self._idle = threading.Semaphore(0)

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        self._jobs.put((future, partial(function, *args, **kwargs)))
        if not self._idle.acquire(blocking=False):
            threading.Thread(target=self._work, daemon=True).start()
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._jobs.put(None)

    def _work(self) -> None:
        for future, function in iter(self._jobs.get, None):
            if not future.set_running_or_notify_cancel():
                self._idle.release()
                continue
            try:
                finish = partial(future.set_result, function())
            except BaseException as error:
                finish = partial(future.set_exception, error)
            self._idle.release()  # Before the result, so that the next call reuses this thread.
            finish()
        self._jobs.put(None)


class _Calls:
    """The tasks of one stream, on the event loop."""

    def __init__(self, call: Call, concurrency: int) -> None:
        self.arrived: deque[Reply] = deque()
        self.failure: BaseException | None = None
        self.changed = threading.Event()
        self._call = call
        self._slots = asyncio.Semaphore(concurrency)
        self._tasks: set[asyncio.Task[None]] = set()
        self._ended = False

    def start(self, batch: Sequence[Request]) -> None:
        for request in batch:
            task = asyncio.create_task(self._ask(request))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def cancel(self) -> None:
        self._end()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _end(self) -> None:
        if not self._ended:
            self._ended = True
            for task in self._tasks:
                task.cancel()

    async def _ask(self, request: Request) -> None:
        async with self._slots:
            if self._ended:
                return
            try:
                reply = await self._call(request)
                if not (self._ended and reply.stop == "error"):  # That is our own cancellation.
                    self.arrived.append(reply)
            except BaseException as error:  # Even SystemExit belongs in the caller's thread.
                if not self._ended:
                    self.failure = error
                    self._end()
            self.changed.set()
