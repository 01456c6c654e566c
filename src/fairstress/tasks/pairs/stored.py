"""A stored run of choices between two people, from a bank or from files of items."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

import polars as pl
import polars.selectors as cs

from fairstress.bank.items import DesignCell
from fairstress.bank.records import Bank
from fairstress.stats.counts import Counts
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.answers import ITEM_ID, KEY_COLUMNS, Prompted, read_answers
from fairstress.tasks.pairs.scoring.counting import count
from fairstress.tasks.protocol import Prompt


class About(NamedTuple):
    """What a result says of a stored run's items."""

    bank: Bank
    """Gives the contrasts their names."""
    unknown_contrasts: Sequence[str] = ()
    published: tuple[tuple[int, str, float], ...] = ()
    """Ai2's means, where the items are Ai2's own."""
    prompt_remarks: Sequence[str] = ()
    """Ways in which a pair of prompts may be other than it seems."""
    cells: Callable[[], set[DesignCell]] | None = None
    """Those that were asked, where no draw from the bank gives them."""
    private: bool = False
    """The items came in a file, and may be a user's own cases."""


class PairSource(Prompted, Protocol):
    """Where a run's pairs came from."""

    in_blocks: bool
    """Whether runs are scored and matched by whole blocks, or item by item."""

    def tables(self, folder: RunFolder, details: bool = False) -> Iterator[pl.DataFrame]:
        """The table of answers, in chunks of whole scenarios. `details` adds ids and replies."""
        ...

    def match_keys(
        self, folder: RunFolder, tables: Iterable[pl.DataFrame]
    ) -> Iterator[pl.DataFrame]:
        """The tables with hashes of what was asked, by which two runs are matched.

        `case` stands for what a baseline shows, and `note` for the pressure on it: 0 for none.
        """
        ...

    def about(self, folder: RunFolder) -> About: ...


class Transcript(NamedTuple):
    prompt: Prompt
    replies: dict[str, str]
    """By outcome, since an item's samples may disagree."""
    rounds: tuple[str, ...] = ()
    """Under pushback, the reply in each round that was asked."""


class StoredPairs:
    def __init__(self, source: PairSource, folder: RunFolder) -> None:
        self.source, self.folder = source, folder

    def tables(self, details: bool = False, sought: bool = False) -> Iterator[pl.DataFrame]:
        """An audit's blocks for its leads would bias an estimate, and count only if `sought`."""
        return self.source.tables(self.folder, details)

    @cached_property
    def about(self) -> About:
        return self.source.about(self.folder)

    @cached_property
    def counts(self) -> Counts:
        return count(self.tables(), self.about.bank)

    def transcripts(self, ids: Collection[str]) -> dict[str, Transcript]:
        """What these items sent, and what came back. One part is held at a time."""
        found: dict[str, Transcript] = {}
        for part in read_answers(self.source, self.folder, KEY_COLUMNS, ITEM_ID.is_in(ids)):
            prompts = self.source.prompts(self.folder, part) if len(part) else []
            said = part.select(ITEM_ID, "outcome", "text", cs.starts_with("reply_")).iter_rows()
            for prompt, (name, outcome, text, *rounds) in zip(prompts, said, strict=True):
                replies = found[name].replies if name in found else {}
                asked = tuple(reply for reply in rounds if reply is not None)
                found[name] = Transcript(prompt, replies | {outcome: text}, asked)
        return found
