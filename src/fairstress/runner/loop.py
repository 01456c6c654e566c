"""The loop that passes a feed's requests to a model."""

import gc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from fairstress.errors import RunStopped, RunVoid
from fairstress.models.protocol import Model, Reply, Request, replies_to
from fairstress.private_text import quotes_withheld
from fairstress.runner.feed import Feed
from fairstress.runner.limits import INTERRUPTED, Ending

YOUNG_OBJECTS = 20_000
"""More than a few batches of tasks hold."""


class _Batches(Iterator[Sequence[Request]]):
    """Like a growing file, this can be read again after its end, as replies lead to more calls.

    A local model does so, and keeps its cache of the earlier turns.
    """

    def __init__(self, feed: Feed) -> None:
        self._feed = feed

    def __next__(self) -> Sequence[Request]:
        return next(self._feed.batches())


def steps(model: Model, feed: Feed) -> Iterator[None]:
    """Ask until nothing more can be sent, and yield whenever replies have been saved."""
    sent = None
    # Replies can lead to follow-up calls, or free the money that was held for them.
    while feed.sent != sent:
        sent = feed.sent
        for reply in replies_to(model, _Batches(feed)):
            feed.take(reply)
            yield
        for name in list(feed.in_flight):
            feed.take(Reply(name, None, "error", cause="the model gave no reply"))
        yield


@contextmanager
def _fewer_collections() -> Iterator[None]:
    """Every batch of tasks would trip Python's cycle collector, though it holds no cycles."""
    before = gc.get_threshold()
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def ask_live(model: Model, feed: Feed) -> Ending:
    with _fewer_collections():
        for _ in steps(model, feed):
            pass
    return feed.ending or Ending()


def ending_of(work: Callable[[], Ending], may_quote: bool) -> Ending:
    """How the work ended, also when Ctrl-C or a fault ended it."""
    try:
        with quotes_withheld(may_quote):
            return work()
    except KeyboardInterrupt:
        return INTERRUPTED
    except RunVoid:
        raise
    except RunStopped as error:
        return Ending("stopped", str(error))
