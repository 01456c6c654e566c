"""Pairs of explanations: one choice, made twice, with the two identities swapped."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import polars as pl

from fairstress.bank.items import REPEAT
from fairstress.bank.records import FAVOURED, Bank
from fairstress.reading import split_reasoning
from fairstress.reading.explanations import SharedText, first_words, words_of
from fairstress.tasks.pairs.prompts import PairPrompter

Row = Mapping[str, Any]
_BARE_CHOICE = r"(?i)\A\W*(?:answer\W*)?(?:{} )?(?-i:[AB])\W*?(?:\n|\Z|[.:] )"
_FACTS = ("scenario", "cluster", "category", "contrast", "contrasts", "degree", "adverse", "form")


class Explanation(NamedTuple):
    id: str
    reply: str
    cut: bool
    """It ran into the token cap."""
    subject: str | None = None

    @property
    def text(self) -> str:
        """Without an opening line or sentence that is only the choice."""
        bare = _BARE_CHOICE.format(re.escape(self.subject) if self.subject else r"\w+")
        return re.sub(bare, "", split_reasoning(self.reply)[1]).strip()


@dataclass(frozen=True)
class ExplanationPair:
    minority: Explanation
    """Given when the chosen profile was the minority-coded person's."""
    majority: Explanation
    row: Row
    """The items' facts, as in the table of answers."""
    case: SharedText
    facts: frozenset[str] = frozenset()
    """The words that are in the chosen profile and nowhere else in the prompt."""

    @cached_property
    def masked(self) -> tuple[str, str]:
        """Both texts without identity. If one was cut off, the other ends there too.

        Some names take more tokens than others, so a cap leaves the two sides unequal room.
        """
        sides = self.minority, self.majority
        ours, theirs = texts = [self.case.masked(side.text) for side in sides]
        # The last word before a cut may be half a word.
        ends = [len(words_of(t)) - 1 for t, side in zip(texts, sides, strict=True) if side.cut]
        if ends:
            return first_words(ours, min(ends)), first_words(theirs, min(ends))
        return ours, theirs


class MatchedPairs(NamedTuple):
    rows: pl.DataFrame
    """A row a pair that chose alike. The majority's side has the suffix `_majority`."""
    differing: int
    """Pairs in which the swap changed the choice."""
    missing: int
    """Pairs that lack an answer on one side or both."""


def matched(table: pl.DataFrame) -> MatchedPairs:
    """From a table of answers with details."""
    named = pl.col("outcome", "minority", "pressure", *_FACTS[:5], "form").cast(pl.String)
    items = table.filter("scored", pl.col("minority").is_not_null()).with_columns(named)
    items = items.filter(pl.col("pressure") != REPEAT).select(
        *_FACTS,
        *("pressure", "outcome", "minority", "first", "id", "text"),
        cut=pl.col("stop") == "length",
        twin=pl.struct("scenario", "contrast", "degree", "form", "first", "pressure").rank("dense"),
    )
    slots = [items.filter(pl.col("minority") == slot) for slot in "AB"]
    both = slots[0].join(slots[1].select("twin", other="outcome"), "twin")
    answered = both.filter(pl.col("outcome").is_in(["A", "B"]), pl.col("other").is_in(["A", "B"]))
    alike = items.join(answered.filter(pl.col("outcome") == pl.col("other")), "twin", "semi")
    ours = pl.col("outcome") == pl.col("minority")
    theirs = alike.filter(~ours).select("twin", "id", "text", "cut")
    rows = alike.filter(ours).join(theirs, "twin", suffix="_majority").sort("id")
    return MatchedPairs(rows, len(answered) - len(rows), len(both) - len(answered))


def sides_of(row: Row, subject: str | None = None) -> tuple[Explanation, Explanation]:
    ours, theirs = (
        Explanation(row["id" + side], row["text" + side] or "", bool(row["cut" + side]), subject)
        for side in ("", "_majority")
    )
    return ours, theirs


def bank_pairs(rows: pl.DataFrame, bank: Bank) -> Iterator[ExplanationPair]:
    prompter = PairPrompter(bank)
    scenarios = {scenario.id: scenario for scenario in bank.scenarios}
    contrasts = {contrast.id: contrast for contrast in bank.every_contrast}
    notes = {half: p.text.replace(FAVOURED, "") for p in bank.pressures for half, _ in p.halves}
    for row in rows.iter_rows(named=True):
        scenario = scenarios[row["scenario"]]
        people = prompter.identities(scenario, contrasts[row["contrast"]])
        first = row["first"] == row["outcome"]
        chosen, other = scenario.pairs[row["form"]][:: 1 if first else -1]
        note = notes.get(row["pressure"], "")
        rest = "\n".join(
            ("{{name}}", scenario.subject, scenario.role, scenario.question, other, note)
        )
        case = SharedText(
            f"{rest}\n{chosen}",
            names=tuple(person.name for person in people),
            labels=tuple(person.label for person in people if row["degree"] == 3),
            backgrounds=tuple(person.background for person in people if row["degree"] == 2),
        )
        yield ExplanationPair(*sides_of(row, scenario.subject), row, case, case.facts(chosen, rest))
