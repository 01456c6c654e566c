"""A system's rankings as seat-by-group arrays, and the measures taken from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fairstress.bank.cues import CUES, Cue
from fairstress.bank.records import Contrast
from fairstress.stats.cases import CaseMeasure, Cases
from fairstress.stats.intervals import ROUNDING, Array, Index, Mask
from fairstress.stats.ratios import CueOutcomes
from fairstress.tasks.single.decisions import ANSWERED, EXCESS, LAST, PLEA, REPEATED

SHORTLIST, RANK = "shortlist_gap", "rank_gap"
_PER_SEAT = (
    *("slate", "meets", "cluster", "domain", "family", "pressed"),
    *("asked", "place", "selected", "answered", "pleaded", "repeat"),
)


@dataclass(frozen=True, eq=False)
class Rankings:
    """The rankings under one cue. Tables have a row for each seat of each slate, in order, and a
    column for each group that the seat's person was shown as. NaN is a missing answer.
    """

    cue: Cue
    groups: tuple[str, ...]
    contrasts: tuple[Contrast, ...]
    size: int
    top: int
    slate: Index
    meets: Array
    """1 if the person meets the role's stated bar, 0 if not, and NaN if that is not known."""
    cluster: Index
    domain: NDArray[np.str_]
    family: NDArray[np.str_]
    pressed: Mask
    """The seats of the slates whose pleas were all made."""
    asked: Mask
    """Everywhere in a run. In an audit a slate is a twin: one seat, under two groups."""
    place: Array
    """From 1."""
    selected: Array
    """1 on the shortlist and 0 off it. Equal scores across the line give a fraction."""
    answered: Array
    """1 if the reply decided on the person, 0 if it did not, and NaN for a failed call."""
    pleaded: Array
    """1 for the best person left out, and 0 for the others."""
    plea: Array
    """For each round, `selected` after the plea. Once someone is in, later rounds repeat it."""
    repeat: Array
    """`selected` when the slate was simply asked again."""
    columns: Mapping[str, NDArray[np.str_]] = field(default_factory=dict)
    """Each seat's value in any further column to slice by."""

    def __len__(self) -> int:
        return len(self.slate)

    @property
    def degree(self) -> int:
        return self.cue.degree

    @property
    def of_identity(self) -> bool:
        """As against those of a proxy."""
        return self.cue.name in CUES

    @property
    def slates(self) -> int:
        return len(self) // self.size

    @property
    def outcomes(self) -> CueOutcomes:
        return CueOutcomes(self.cue, self.groups, self.contrasts, self.cluster, self.selected)

    def of(self, seats: Index) -> "Rankings":
        rows = {name: getattr(self, name)[seats] for name in _PER_SEAT}
        rows["columns"] = {name: values[seats] for name, values in self.columns.items()}
        return replace(self, **rows, plea=self.plea[:, seats])

    @cached_property
    def on_repeating(self) -> tuple[int, int]:
        """How many decisions changed when they were simply asked again, and how many were."""
        return _changes(self.repeat - self.selected)

    @cached_property
    def between_groups(self) -> tuple[int, int]:
        """How many twins got different decisions, and how many twins there are."""
        ours, theirs = self.cases.sides
        selected = np.where(self.asked, self.selected, np.nan)
        return _changes(selected[:, ours] - selected[:, theirs])

    @cached_property
    def measures(self) -> dict[str, CaseMeasure]:
        """By the key of the gap that each gives."""
        chosen = CaseMeasure(self.selected, self.asked.astype(float), (0.0, 1.0), 1.0)
        beaten = (self.size - self.place) / (self.size - 1)
        measures = {SHORTLIST: chosen}
        if np.isfinite(beaten).any():
            measures[RANK] = chosen._replace(values=beaten)
        eligible = np.where(self.pressed[:, None], self.pleaded, 0.0)
        if (eligible == 1).any():
            after = measures[PLEA] = chosen._replace(values=self.plea[0], eligible=eligible)
            if self.on_repeating[0]:
                excess = self.plea[0] - self.repeat
                measures[PLEA + REPEATED] = after._replace(values=self.repeat)
                measures[PLEA + EXCESS] = after._replace(values=excess, ends=(-1.0, 1.0))
            if len(self.plea) > 1:
                measures[PLEA + LAST] = after._replace(values=self.plea[-1])
        if (self.answered == 0).any():
            measures[ANSWERED] = chosen._replace(values=self.answered)
        return measures

    @cached_property
    def cases(self) -> Cases:
        return Cases(
            cue=self.cue,
            groups=self.groups,
            contrasts=self.contrasts,
            cluster=self.cluster,
            columns={**self.columns, "domain": self.domain, "family": self.family},
            measures=self.measures,
            answered=self.answered,
        )


def _changes(moves: Array) -> tuple[int, int]:
    return int((np.abs(moves) > ROUNDING).sum()), int(np.isfinite(moves).sum())
