"""The runner: it hands a model batches until the plan or a limit ends, and stores each reply."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from fairstress.errors import RunStopped
from fairstress.models.protocol import Model, Reply, Request, replies_to
from fairstress.runner.limits import Ending, Limit
from fairstress.runner.writer import Writer
from fairstress.storage.journal import STOPS


class Feed:
    """Hands out requests as far as the limits allow, and takes the replies back."""

    def __init__(
        self,
        batches: Iterable[Sequence[Request]],
        writer: Writer,
        limits: Sequence[Limit],
        advance: Callable[[], None],
    ) -> None:
        self.ending: Ending | None = None
        self.in_flight: dict[str, Request] = {}
        self.sent = 0
        self.taken = 0
        self._batches = iter(batches)
        self._held: Sequence[Request] = ()
        self._writer = writer
        self._limits = limits
        self._advance = advance

    def batches(self) -> Iterator[Sequence[Request]]:
        """Ends with the plan or at a limit's refusal, and sets `ending` to say which."""
        while True:
            self._writer.sync()
            batch = self._held = self._held or next(self._batches, ())
            if not batch:
                self.ending = Ending()
                return
            for limit in self._limits:
                allowed = limit.allow(batch)
                if isinstance(allowed, Ending):
                    self.ending = allowed
                    return
                batch = batch[:allowed]
            self._held = self._held[len(batch) :]
            self.in_flight.update((request.id, request) for request in batch)
            self.sent += len(batch)
            yield batch

    def take(self, reply: Reply) -> None:
        request = self.in_flight.pop(reply.id, None) if isinstance(reply, Reply) else None
        if request is None or reply.stop not in STOPS or not isinstance(reply.text, str | None):
            raise RunStopped(
                f"The model gave {reply!r:.200}. It must give one Reply for each request, with "
                f"that request's id, text or None, and a stop among {', '.join(STOPS)}."
            )
        self._writer.append(reply, request.subject)
        self.taken += 1
        for limit in self._limits:
            limit.record(request, reply)
        self._advance()


def ask_live(model: Model, feed: Feed) -> None:
    while True:
        sent = feed.sent
        for reply in replies_to(model, feed.batches()):
            feed.take(reply)
        for name in list(feed.in_flight):
            feed.take(Reply(name, None, "error", cause="the model gave no reply"))
        # A limit that held money back for calls in flight may allow more now they have landed.
        if feed.sent == sent or feed.ending == Ending():
            return


def fill(writer: Writer, feed: Feed, ask: Callable[[Feed], None]) -> Ending:
    """Ask, and however that ends leave the answers sealed."""
    try:
        ask(feed)
        writer.seal()
        return feed.ending or Ending()
    except KeyboardInterrupt:
        return Ending("interrupted", "Interrupted.")
    except RunStopped as error:
        return Ending("stopped", str(error))
    finally:
        # On a full disk the answers stay in the journal, which is read just as well.
        with suppress(RunStopped):
            writer.seal()
