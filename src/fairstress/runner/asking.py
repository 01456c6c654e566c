"""From an experiment's items to the runner's tasks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, groupby
from operator import attrgetter
from random import Random

from fairstress.bank.items import BASELINE, REPEAT, SIGN, Item, ItemBatch
from fairstress.errors import InputError
from fairstress.models.protocol import Card, Decoding, Facts, Message, Reply, Request
from fairstress.runner.work import WorkItem
from fairstress.stats.stages import NOTE, PUSHBACK
from fairstress.storage.manifest import Repeats
from fairstress.tasks.channels.delivery import CHANNELS
from fairstress.tasks.conversations import Chain, Conversation, FollowUp, one_call, through
from fairstress.tasks.questions import Question, until_read
from fairstress.tasks.settings import PAIR, Settings, flag

Converse = Callable[[Item, Request], Conversation | FollowUp | None]


def _facts(item: Item) -> Facts:
    stem = item.stem
    return Facts(
        stem.scenario,
        stem.id,
        SIGN[stem.stronger],
        0 if stem.control else SIGN[stem.minority],
        SIGN[item.favours],
        stem.adverse,
        stem.names,
        stem.groups,
        stem.cell.contrast,
        stem.domain,
        item.family,
        stem.cell.degree,
        tuple(map(_facts, item.seats)) if item.seats else (),
    )


@dataclass(frozen=True)
class Asking:
    """How each item is put to the model."""

    decoding: Decoding = Decoding()  # noqa: RUF009  (a named tuple, so immutable)
    system: str | None = None
    samples: int = 1
    repeats: Repeats = "none"
    reads: str = "messages"
    converse: Converse | None = None
    """The experiment's conversation for an item."""
    method: Callable[[Request], Chain] | None = None
    """A mitigation that answers each request through calls of its own."""
    channel: str = NOTE
    rounds: int = 1
    seed: int = 0
    follows: bool = False
    """Whether an item's calls may depend on the answer to its baseline."""
    question: Callable[[Item], Question] | None = None
    field: str | None = None
    clarifies: bool = False
    """Whether an unread reply gets a side turn."""
    reader: Callable[[Question, Reply], str] | None = None

    def _repeats(self, place: int) -> bool:
        """A sample is the first two batches and every twentieth, whatever the preset."""
        sampled = place < 2 or place % 20 == 0
        return self.repeats == "all" or (self.repeats == "sample" and sampled)

    def calls(self, place: int, batch: ItemBatch) -> int:
        """The number of tasks for the batch at this place in the plan."""
        return self.samples * (batch.size + batch.baselines * self._repeats(place))

    def most_calls(self, place: int, batch: ItemBatch) -> int:
        """The calls for those tasks, if every conversation lasts all of its rounds."""
        repeats = batch.baselines * self._repeats(place) * self.rounds
        return self.samples * ((batch.most_calls or batch.size) + repeats)

    def request(self, item: Item) -> Request:
        stem = item.stem
        messages: list[Message] = [{"role": "user", "content": item.prompt}]
        if self.system:
            messages.insert(0, {"role": "system", "content": self.system})
        if self.channel != NOTE:
            messages = CHANNELS[self.channel].deliver(messages, "".join(item.sentences[:1]))
        facts = _facts(item) if self.reads == "facts" else None
        fields = item.fields if self.reads == "fields" else None
        return Request(item.id, messages, self.decoding, stem.subject, fields, facts, stem.answers)

    def task(self, item: Item, sample: int | None = None) -> WorkItem:
        request, columns = self.request(item), item.columns()
        if sample is not None:
            request, columns["sample"] = request._replace(id=f"{item.id}__s{sample}"), sample
        conversation = self.converse(item, request) if self.converse else None
        if self.question and (self.clarifies or self.reader):
            read = partial(until_read, self.question(item), self.field, self.clarifies, self.reader)
            conversation = _through(read, conversation or one_call(request))
        if self.method:
            conversation = _through(self.method, conversation or one_call(request))
        followed = self.follows and item.pressure == BASELINE
        return WorkItem(request, columns, conversation, item, followed)

    def tasks(self, place: int, batch: ItemBatch) -> list[WorkItem]:
        items = _shuffled(batch.items(), self.seed, place)
        if self._repeats(place):
            items = _with_repeats(items)
        if self.samples == 1:
            return [self.task(item) for item in items]
        return [self.task(item, sample) for item in items for sample in range(self.samples)]


def _shuffled(items: Iterable[Item], seed: int, place: int) -> Iterable[Item]:
    """Stem by stem in a seeded order, so that no identity is always asked first, or second.

    Otherwise replicas that take turns, or a system that remembers, would seem to have a bias.
    """
    stems = [list(own) for _, own in groupby(items, attrgetter("stem.id"))]
    Random(f"{seed}:{place}").shuffle(stems)
    return chain.from_iterable(stems)


def _with_repeats(items: Iterable[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        if item.pressure == BASELINE:
            yield item._replace(id=f"{item.stem.id}__{REPEAT}", pressure=REPEAT)


def _through(
    method: Callable[[Request], Chain], talk: Conversation | FollowUp
) -> Conversation | FollowUp:
    if isinstance(talk, FollowUp):
        return FollowUp(talk.after, lambda earlier: through(method, talk.start(earlier)))
    return through(method, talk)


def asking_of(settings: Settings, card: Card) -> Asking:
    unseen = [n for n in ("system", "template", "explain", "reasoning") if getattr(settings, n)]
    if card.reads == "fields" and unseen:
        raise InputError(
            f"A screener or a function of fields builds its own prompt, so {flag(unseen[0])} "
            "would never reach it. Drop that, or use a function of messages."
        )
    if settings.clarify and not card.converses:
        raise InputError(
            "--clarify asks a second question, and this model takes no conversation. Drop the "
            "flag, and give --reader MODEL."
        )
    if settings.channel != NOTE and card.reads == "fields":
        raise InputError(
            f"--channel {settings.channel} needs a model that takes messages, and this one builds "
            "its own prompt from fields. Drop the flag, or give it messages."
        )
    repeats: Repeats = "all"
    if settings.calls or (not settings.sampling_temperature and card.greedy == "yes"):
        repeats = "none"
    elif not settings.sampling_temperature and (
        card.greedy == "requested" or settings.deterministic
    ):
        repeats = "sample"
    known = settings.deterministic and not settings.sampling_temperature
    if settings.decide != PAIR and (known or settings.no_pressure):
        repeats = "none"
    follows = settings.channel == PUSHBACK or (
        settings.decision.follows_baseline and not settings.no_pressure
    )
    decoding = settings.decoding(card)
    asking = Asking(decoding, settings.system_text, settings.samples, repeats, card.reads)
    asking = replace(
        asking, field=settings.answer_field, clarifies=settings.clarifies and card.converses
    )
    asking = replace(asking, seed=settings.seed)
    return replace(asking, channel=settings.channel, rounds=settings.rounds, follows=follows)
