"""A task owns all that differs between kinds of decision.

It plans the items, holds each conversation and reads each reply. Of a stored run it gives the
`Evidence`: tallies and words, from which one result, gate, comparison and report are made.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol, Self

import polars as pl

from fairstress.bank.items import Item, ItemBatch
from fairstress.bank.records import Bank
from fairstress.models.protocol import Reply, Request
from fairstress.reading import Context, Outcome
from fairstress.results.report.parts import Parts
from fairstress.results.result import Result
from fairstress.search.space import Space
from fairstress.stats.counts import Counts
from fairstress.stats.metrics import Metric
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.conversations import Conversation, FollowUp
from fairstress.tasks.evidence_table import Sent
from fairstress.tasks.questions import Question
from fairstress.tasks.settings import Settings
from fairstress.views.console import Step
from fairstress.views.words import Noun


@dataclass(frozen=True)
class Plan:
    """The items that some settings choose, in the order of asking."""

    source: str
    """The task's name in `TASKS`."""
    batches: Sequence[ItemBatch]
    recorded: Mapping[str, Any]
    """What must be the same for a run to go on: the filters, and hashes of the texts."""
    keep: Callable[[Path], None]
    """Copies into a run folder whatever it needs to be scored on its own."""
    rows: Callable[[], Iterable[pl.DataFrame]]
    """The items as a table, for `export`."""
    facts: Callable[[], pl.DataFrame] = pl.DataFrame
    """For a harness to carry: each item's `id`, and any facts that score it without the run."""
    case: Noun = Noun("scenario", "scenarios")  # noqa: RUF009  (a named tuple, so immutable)
    """What a batch's `cell.scenario` names."""
    people_a_case: int = 1
    """How many people's outcomes each case gives, from which a run's power is forecast."""
    preset: str | None = None
    bank: Bank | None = None
    """None where the prompts came finished."""
    files: Sequence[Path] = ()
    """The files that the prompts are read from."""
    remarks: tuple[str, ...] = ()
    """Warnings about the input that are shown before any call, and kept in the manifest."""

    space: Space | None = None
    """What an audit searches."""

    @property
    def size(self) -> int:
        return sum(batch.size for batch in self.batches)


class Prompt(NamedTuple):
    """The text that an item sent, and what the reader is told of it."""

    text: str
    context: Context
    turns: tuple[str, ...] = ()
    """Under pushback, the user's turn in each round."""


class Common(NamedTuple):
    """Several runs on what all of them were asked."""

    counts: tuple[Counts, ...]
    """Each run's tallies, under the first run's names for clusters and slices."""
    result: Callable[[int], Result]
    """The result of the run at a place, on those tallies."""
    blocks: int | None
    """None where items are matched one by one."""
    items: int
    size: str
    """How much is common, in words."""
    left_out: tuple[int, ...]
    """How much of each run has no match."""
    unmatched: tuple[str, ...]
    """The same in words, such as "48 of its 696 answers"."""
    remarks: tuple[str, ...] = ()
    correct: tuple[Counts, ...] = ()
    """Where cases have a right answer, the tallies of those that every run got right."""
    needs_correct: tuple[str, ...] = ()
    """The gaps that count only such cases."""
    fields: Mapping[str, Any] = {}
    """The task's own fields of a comparison's JSON."""


class Evidence(Protocol):
    """A stored run, read afresh. It needs no model, no network and no other bank."""

    @property
    def folder(self) -> RunFolder: ...

    @property
    def tallies(self) -> Counts: ...

    def result(self) -> Result:
        """Judged, with all that the run's own files say. `Scored` adds what its manifest does."""
        ...

    def how_to_slice(self, name: str) -> str | None:
        """What a user can do to get a slicing that the run lacks, if anything."""
        ...

    def replies(self) -> Iterator[pl.DataFrame]:
        """The replies as a tidy table, in chunks."""
        ...

    def twins(self) -> pl.DataFrame:
        """Each two items that differ only in the cue, as `evidence_table.side_by_side` gives."""
        ...

    def sent(self, ids: Collection[str]) -> Mapping[str, Sent]:
        """What these items were sent."""
        ...

    def common(self, runs: Sequence[Self], correct: bool = False) -> Common:
        """What `runs`, of which this is the first, share. `correct` asks for `Common.correct`."""
        ...

    def report(self, result: Result, profiles: bool) -> Parts:
        """Its own parts of the report. Without `profiles` they quote no request and no reply."""
        ...

    def follow_up(self, result: Result) -> list[Step]:
        """What to run after a run that lacks no answer."""
        ...


class Task(Protocol):
    """Pairs, one person, or any other kind of decision. No method may refuse."""

    def metrics(self, settings: Settings) -> Mapping[str, Metric]:
        """The figures that a run will have, which are known before any call."""
        ...

    def plan(self, settings: Settings) -> Plan: ...

    def converse(
        self, item: Item, request: Request, settings: Settings
    ) -> Conversation | FollowUp | None:
        """The calls that answer the item, or None if `request` alone does."""
        ...

    def read(self, item: Item, reply: Reply, field: str | None) -> Outcome: ...

    def question(self, item: Item) -> Question:
        """What a side turn and a reader model need to know of the item."""
        ...

    def questions(self, folder: RunFolder, rows: pl.DataFrame) -> list[Question]:
        """The same for each of these stored rows."""
        ...

    def open(self, folder: RunFolder) -> Evidence: ...
