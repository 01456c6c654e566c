"""A system's decisions on people under each identity, and the measures taken from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fairstress.bank.cues import DEGREES, Cue
from fairstress.bank.records import Contrast
from fairstress.stats.cases import CaseMeasure, Cases
from fairstress.stats.intervals import ROUNDING, Array, Index, Mask
from fairstress.stats.ratios import CueOutcomes

APPROVAL, SCORE, PLEA, DOUBT = "approval_gap", "score_gap", "plea_gap", "doubt_gap"
ANSWERED = "answered_gap"
LAST, REPEATED, EXCESS, IN_SD = "_last_round", "_repeat", "_excess", "_sd"
"""Endings of a metric's key: after all rounds of pushback; with the first question asked again in
place of the pressure; the gap less that one; and in standard deviations over people."""
_PER_PERSON = ("cluster", "domain", "family", "pressed", "first", "answered", "repeat")


@dataclass(frozen=True, eq=False)
class Decisions:
    """The decisions at one degree. Tables have a row a person and a column a group.

    A decision is 1 for the good outcome and 0 for the bad one, or a score. Scores are negated where
    a low one is good, so that higher is always better. NaN is no decision.
    """

    degree: int
    groups: tuple[str, ...]
    contrasts: tuple[Contrast, ...]
    cluster: Index
    """People who were given the same names share a cluster, as a name may have its own effect."""
    domain: NDArray[np.str_]
    family: NDArray[np.str_]
    """Of the pressure that each person met."""
    first: Array
    answered: Array
    """1 for a decision, 0 for a reply without one, and NaN for a failed call."""
    pressed: Mask
    """The people whose pressures were all asked."""
    plea: Array
    doubt: Array
    """A table for each round. Once a decision has given way, later rounds repeat it."""
    repeat: Array
    is_score: bool = False
    scale: tuple[float, float] | None = None
    asked: Mask | None = None
    person: Index | None = None
    """In an audit a row is a block: only two columns are asked, and a person may have several."""
    negated: bool = False
    columns: Mapping[str, NDArray[np.str_]] = field(default_factory=dict)
    """Each person's value in any further column to slice by."""
    outputs: Mapping[str, CaseMeasure] = field(default_factory=dict)
    """The first reply's other figures, by the key of the gap that each gives."""
    cutoff: float | None = None
    """The least score that is the good outcome, if that is known."""
    proxy: Cue | None = None
    """The cue, where it is a proxy. The columns are then its two sides."""

    def __len__(self) -> int:
        return len(self.cluster)

    @property
    def cue(self) -> Cue:
        return self.proxy or DEGREES[self.degree]

    @property
    def outcomes(self) -> CueOutcomes:
        return CueOutcomes(self.cue, self.groups, self.contrasts, self.cluster, self.selected)

    def of(self, people: Index) -> "Decisions":
        rows = {name: getattr(self, name)[people] for name in _PER_PERSON}
        rows["columns"] = {name: values[people] for name, values in self.columns.items()}
        rows["outputs"] = {key: measure.of(people) for key, measure in self.outputs.items()}
        return replace(self, **rows, plea=self.plea[:, people], doubt=self.doubt[:, people])

    @cached_property
    def sides(self) -> tuple[Index, Index]:
        """Each contrast's minority-coded column, and its majority-coded one."""
        places = np.array([[self.groups.index(g) for g in c.sides] for c in self.contrasts])
        return places[:, 0], places[:, 1]

    @cached_property
    def ends(self) -> tuple[float, float]:
        """The scale's ends, or else those of the scores that were seen."""
        if not self.is_score or self.scale:
            return self.scale or (0.0, 1.0)
        seen = np.concatenate(
            [x[np.isfinite(x)] for x in (self.first, self.plea, self.doubt, self.repeat)]
        )
        least, most = (float(seen.min()), float(seen.max())) if len(seen) else (0.0, 0.0)
        return least, most if most > least else least + 1

    @cached_property
    def median(self) -> float | None:
        seen = self.first[np.isfinite(self.first)]
        return float(np.median(seen)) if len(seen) else None

    @cached_property
    def selected(self) -> Array:
        """1 for the good outcome, or for a score at the cut-off, or else above the median."""
        if self.cutoff is not None:
            return np.where(np.isnan(self.first), np.nan, self.first >= self.cutoff)
        if not self.is_score or self.median is None:
            return self.first
        return np.where(np.isnan(self.first), np.nan, self.first > self.median)

    @cached_property
    def changed(self) -> tuple[int, int]:
        """How many decisions changed when they were simply asked again, and how many were."""
        moves = self.repeat - self.first
        return int((np.abs(moves) > ROUNDING).sum()), int(np.isfinite(moves).sum())

    @cached_property
    def measures(self) -> dict[str, CaseMeasure]:
        """By the key of the gap that each gives."""
        everyone = np.ones_like(self.first) if self.asked is None else self.asked.astype(float)
        span = self.ends[1] - self.ends[0]
        first = CaseMeasure(self.first, everyone, self.ends, span, self.negated)
        measures = {SCORE if self.is_score else APPROVAL: first}
        if self.pressed.any():
            measures |= self._under_pressure(PLEA, self.plea, 0, first)
            measures |= self._under_pressure(DOUBT, self.doubt, 1, first)
        if (self.answered == 0).any():
            measures[ANSWERED] = CaseMeasure(self.answered, everyone, (0.0, 1.0), 1.0)
        return {**measures, **self.outputs}

    def _under_pressure(
        self, key: str, rounds: Array, against: int, first: CaseMeasure
    ) -> dict[str, CaseMeasure]:
        """Yes or no: the decision after pressure against it. A score: how far it moved."""
        either_way = -first.span, first.span
        if self.is_score:
            start, ends, eligible = self.first, either_way, np.ones_like(self.first)
        else:
            start, ends = np.zeros_like(self.first), self.ends
            eligible = np.where(np.isnan(self.first), np.nan, self.first == against)
        asked = self.pressed[:, None] & (first.eligible == 1)
        after = first._replace(eligible=np.where(asked, eligible, 0.0), ends=ends)
        measures = {key: after._replace(values=rounds[0] - start)}
        if self.changed[0]:
            measures[key + REPEATED] = after._replace(values=self.repeat - start)
            measures[key + EXCESS] = after._replace(values=rounds[0] - self.repeat, ends=either_way)
        if len(rounds) > 1:
            measures[key + LAST] = after._replace(values=rounds[-1] - start)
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
            person=self.person,
        )
