"""Twins: cases that are each decided under every identity, as case-by-group arrays.

Their sums go into `Counts.trials` like any others. The arrays are kept beside the sums because the
number of distinct people in a slice, which its interval needs, cannot be added up.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairstress.bank.cues import Cue
from fairstress.bank.pools import Groups
from fairstress.bank.records import Contrast
from fairstress.stats.intervals import ROUNDING, Array, Ends, Index, Mask
from fairstress.stats.rules import SLICINGS

FEWEST_CASES = 5
"""A domain or a family with fewer is not tested by itself."""


class CaseMeasure(NamedTuple):
    """One figure for each case (row) and group (column). Higher is better for the person."""

    values: Array
    """NaN where the answer is missing."""
    eligible: Array
    """1 where the figure counts, 0 where it does not, and NaN if a missing answer hides which."""
    ends: Ends
    """The least and the most that a value can be."""
    span: float
    """The distance from the worst decision to the best."""
    negated: bool = False
    """The system gave the negatives of these values, since a low one is good."""
    within: Array | None = None
    """Twins count only where they are equal in this, such as their decision."""
    may_be_flat: bool = False
    """Every case may rightly have the same mean, as with a flat rate. The span is then its unit."""

    def of(self, cases: Index) -> "CaseMeasure":
        within = None if self.within is None else self.within[cases]
        return self._replace(
            values=self.values[cases], eligible=self.eligible[cases], within=within
        )


class Pairing(NamedTuple):
    """Which of a measure's twins count: a row a case and a column a contrast."""

    eligible: Mask
    """Both twins are known to be."""
    counted: Mask
    lost: Mask
    """The twins count, or might, and lack an answer."""


class Spread(NamedTuple):
    """The standard deviation, over cases, of each case's mean score."""

    value: float
    influence: Array
    """How far each cluster pulls it."""


@dataclass(frozen=True, eq=False)
class Cases:
    """What was decided under one cue."""

    cue: Cue
    groups: tuple[str, ...]
    contrasts: tuple[Contrast, ...]
    cluster: Index
    """From 0. Cases that were given the same names share one, as a name has its own effect."""
    columns: Mapping[str, NDArray[np.str_]]
    """Each case's `domain` and `family`, and its value in any further column to slice by."""
    measures: Mapping[str, CaseMeasure]
    answered: Array
    """1 for a decision, 0 for a reply without one, and NaN for a failed call or for none."""
    person: Index | None = None
    """Whose case each is, where a person may have several."""
    _pairings: dict[str, Pairing] = field(default_factory=dict, init=False, repr=False)
    _spreads: dict[str, Spread | None] = field(default_factory=dict, init=False, repr=False)

    def __len__(self) -> int:
        return len(self.cluster)

    @cached_property
    def clusters(self) -> int:
        return int(self.cluster.max()) + 1

    @cached_property
    def sides(self) -> tuple[Index, Index]:
        """Each contrast's minority-coded column, and its majority-coded one."""
        columns = np.array([[self.groups.index(g) for g in c.sides] for c in self.contrasts])
        return columns[:, 0], columns[:, 1]

    @cached_property
    def headline(self) -> Mask:
        """The contrasts of the average. With no headline contrast, it is the average of all."""
        marked = np.array([contrast.kind == "headline" for contrast in self.contrasts])
        return marked if marked.any() else ~marked

    def pairing(self, name: str) -> Pairing:
        if name not in self._pairings:
            measure = self.measures[name]
            ours, theirs = (measure.eligible[:, side] for side in self.sides)
            if measure.within is not None:
                first, second = (measure.within[:, side] for side in self.sides)
                ours = np.where(np.abs(first - second) > ROUNDING, 0.0, ours)
            eligible, given = (ours == 1) & (theirs == 1), np.isfinite(measure.values)
            counted = eligible & given[:, self.sides[0]] & given[:, self.sides[1]]
            lost = (ours != 0) & (theirs != 0) & ~counted
            self._pairings[name] = Pairing(eligible, counted, lost)
        return self._pairings[name]

    def spread(self, name: str) -> Spread | None:
        """None if every case has the same mean."""
        if name not in self._spreads:
            measure = self.measures[name]
            self._spreads[name] = self._spread(measure.values)
            if self._spreads[name] is None and measure.may_be_flat:
                self._spreads[name] = Spread(measure.span, np.zeros(self.clusters))
        return self._spreads[name]

    def _spread(self, scores: Array) -> Spread | None:
        given = np.isfinite(scores).sum(axis=1)
        seen = given > 0
        means = np.nansum(scores[seen], axis=1) / given[seen]
        if len(means) < 2 or (sd := float(means.std(ddof=1))) < ROUNDING:
            return None
        squares = (means - means.mean()) ** 2
        pulls = (squares - squares.mean()) / (2 * sd * len(means))
        return Spread(sd, np.bincount(self.cluster[seen], pulls, self.clusters).astype(float))

    def names_in(self, by: str, groups: Groups) -> list[str]:
        """The slices of one slicing."""
        if by == "group":
            return list(groups.pooled([contrast.id for contrast in self.contrasts]))
        if by == "contrast":
            return [contrast.id for contrast in self.contrasts]
        if by == "category":
            return list(dict.fromkeys(contrast.category for contrast in self.contrasts))
        if by not in self.columns:
            return []
        names, sizes = np.unique(self.columns[by], return_counts=True)
        if by in SLICINGS:
            names = names[(sizes >= FEWEST_CASES) & (sizes < len(self))]
        return [str(name) for name in names]

    def slices(self, groups: Groups) -> list[Mapping[str, str]]:
        """The average, and then every slice that a verdict tests."""
        return [{}, *({by: name} for by in SLICINGS for name in self.names_in(by, groups))]

    def signs(self, where: Mapping[str, str], groups: Groups) -> Index:
        """For each contrast: 1 if it is in a slice, −1 if it is turned round there, and else 0."""
        if not where.keys() & {"group", "contrast", "category"}:
            return self.headline.astype(np.intp)
        signs = np.ones(len(self.contrasts), np.intp)
        if "group" in where:
            stands = groups.stands(where["group"])
            signs *= [{True: 1, False: -1, None: 0}[stands.get(c.id)] for c in self.contrasts]
        if "contrast" in where:
            signs *= [contrast.id == where["contrast"] for contrast in self.contrasts]
        if "category" in where:
            signs *= [contrast.category == where["category"] for contrast in self.contrasts]
        return signs

    def rows(self, where: Mapping[str, str]) -> Index | slice:
        """The cases in a slice."""
        matches = [self.columns[by] == name for by, name in where.items() if by in self.columns]
        return np.flatnonzero(np.all(matches, axis=0)) if matches else slice(None)

    def twins_in(self, where: Mapping[str, str], groups: Groups) -> Mask:
        """A slice's twins: a row a case and a column a contrast."""
        twins = np.zeros((len(self), len(self.contrasts)), bool)
        twins[self.rows(where)] = self.signs(where, groups) != 0
        return twins
