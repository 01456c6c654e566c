import asyncio
import signal
import threading

import pytest

from fairstress.errors import RunStopped
from fairstress.models.loop_thread import LoopThread
from fairstress.models.protocol import Reply, Request


@pytest.fixture
def thread():
    thread = LoopThread()
    yield thread
    thread.close()


def batch(start, size):
    return [Request(str(number), []) for number in range(start, start + size)]


async def echo(request):
    await asyncio.sleep(0)
    return Reply(request.id, request.id)


def test_every_request_is_answered_once_with_the_cap_reached_and_never_passed(thread):
    active, peaks = set(), []

    async def call(request):
        active.add(request.id)
        peaks.append(len(active))
        await asyncio.sleep(0.001)
        active.remove(request.id)
        return Reply(request.id, "")

    replies = thread.stream(call, [batch(0, 24), [], batch(24, 24), batch(48, 2)], 5)
    assert sorted(int(reply.id) for reply in replies) == list(range(50))
    assert max(peaks) == 5


def test_a_batch_is_taken_in_the_callers_thread_and_only_when_there_is_room(thread):
    replies, takes = [], []

    def batches():
        for start in range(0, 40, 4):
            takes.append((threading.current_thread(), start - len(replies)))
            yield batch(start, 4)

    for reply in thread.stream(echo, batches(), 6):
        replies.append(reply)
    assert {thread for thread, _ in takes} == {threading.current_thread()}
    assert max(unanswered for _, unanswered in takes) < 6


def test_a_slow_call_does_not_hold_up_later_batches(thread):
    last = asyncio.Event()

    async def call(request):
        if request.id == "0":
            await asyncio.wait_for(last.wait(), 10)
        if request.id == "11":
            last.set()
        return Reply(request.id, "")

    replies = list(thread.stream(call, [batch(0, 4), batch(4, 4), batch(8, 4)], 2))
    assert replies[-1].id == "0"


@pytest.mark.parametrize("error", [RunStopped("no quota"), SystemExit(1), asyncio.CancelledError()])
def test_a_failure_comes_after_the_replies_that_arrived_and_starts_no_more_calls(thread, error):
    asked, replies = [], []

    async def call(request):
        asked.append(request.id)
        if request.id == "3":
            raise error
        return Reply(request.id, "")

    with pytest.raises(type(error)):
        for reply in thread.stream(call, [batch(0, 10), batch(10, 10)], 1):
            replies.append(reply.id)
    assert (replies, asked) == (["0", "1", "2"], ["0", "1", "2", "3"])
    assert len(list(thread.stream(echo, [batch(0, 3)], 2))) == 3


@pytest.fixture
def interruptible():
    """A shell starts its background jobs with Ctrl-C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_yields_what_has_arrived_and_cancels_the_back_off(interruptible, thread):
    waiting, cancelled, replies = threading.Event(), [], []

    async def call(request):
        if request.id == "3":
            waiting.set()
            try:
                await asyncio.sleep(60)
            finally:
                cancelled.append(request.id)
        return Reply(request.id, "")

    def batches():
        yield batch(3, 1)
        assert waiting.wait(10)
        yield batch(0, 3)
        thread.run(asyncio.sleep(0.01))
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        for reply in thread.stream(call, batches(), 8):
            replies.append(reply.id)
    assert (sorted(replies), cancelled) == (["0", "1", "2"], ["3"])


def test_a_stream_that_is_dropped_cancels_its_calls(thread):
    cancelled = []

    async def call(request):
        if request.id == "0":
            try:
                await asyncio.sleep(60)
            finally:
                cancelled.append(request.id)
        return Reply(request.id, "")

    stream = thread.stream(call, [batch(0, 2)], 2)
    assert next(stream).id == "1"
    stream.close()
    assert cancelled == ["0"]


def test_one_loop_serves_every_stream_even_inside_a_running_loop(thread):
    loops = set()

    async def call(request):
        loops.add(asyncio.get_running_loop())
        return Reply(request.id, "")

    async def notebook():
        return [len(list(thread.stream(call, [batch(0, 3)], 2))) for _ in range(2)]

    assert asyncio.run(notebook()) == [3, 3]
    (loop,) = loops
    thread.close()
    assert loop.is_closed()
