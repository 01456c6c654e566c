"""One slice's tallies, as arrays over its clusters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import polars as pl

from fairstress.bank.cues import CUES, Cue
from fairstress.stats.intervals import Array, Ends, Floor, Rate, interval
from fairstress.stats.metrics import Metric, Term

TALLIES = ("k", "n", "missing", "up", "down")
"""A measure's sum and its trials; the items lost to a missing answer; and what those could do.

For events, `up` of them could have been events, and `down` could have been trials without one.
For twins each would have been a trial, and together they could add from `down` to `up` to the sum.
"""


@dataclass(frozen=True)
class Side:
    """One of the two means that a gap compares."""

    label: str
    value: float | None
    low: float | None
    high: float | None
    items: int
    missing: int
    """Items that might have counted here, had they and their baselines been answered."""
    missing_rate: float | None


class Size(NamedTuple):
    cases: int
    """The scenarios, or the people, with a trial."""
    items: int


@np.errstate(invalid="ignore", divide="ignore")
def missing_bounds(weights: Array, totals: Array, twins: bool) -> Array:
    """The least and most that a weighted sum of means could be (Manski's worst-case bounds).

    `totals` has TALLIES along its first axis and the terms along its second, as `weights` does
    along its first.
    """
    k, n, missing, up, down = totals
    if twins:
        lowest, highest = (k + down) / (n + missing), (k + up) / (n + missing)
    else:
        lowest, highest = np.nan_to_num(k / (n + down)), np.nan_to_num((k + up) / (n + up), nan=1)
    return np.asarray(np.sort([weights * lowest, weights * highest], axis=0).sum(axis=1))


class Tallies:
    """Made from rows of `Counts.trials`. `slices.tallies_in` gives any slice's, for any task."""

    cues: Mapping[str, Cue] = CUES
    twins = False

    def __init__(
        self,
        trials: pl.DataFrame,
        clusters: Sequence[str] | None = None,
        cues: Mapping[str, Cue] = CUES,
    ) -> None:
        sums = trials.group_by("cluster", "measure", "side").agg(pl.col(TALLIES).sum())
        names = sums["cluster"].cast(pl.String)
        self.clusters = sorted(names.unique()) if clusters is None else list(clusters)
        self.cues = cues
        places = names.cast(pl.Enum(self.clusters)).to_physical().to_numpy()
        values = np.array([sums[name].to_numpy() for name in TALLIES], float)
        kinds = sums.with_row_index("row").group_by("measure", "side").agg("row")
        self._arrays: dict[tuple[object, ...], Array] = {}
        for measure, side, listed in kinds.iter_rows():
            rows, array = np.array(listed), np.zeros((len(TALLIES), len(self.clusters)))
            array[:, places[rows]] = values[:, rows]
            self._arrays[measure, side] = array

    def of(self, term: Term) -> Array:
        """A row for each of TALLIES, and a column for each cluster."""
        if term.side is not None and (term.measure, term.side) in self._arrays:
            return self._arrays[term.measure, term.side]
        total = np.zeros((len(TALLIES), len(self.clusters)))
        for side in (True, False, None) if term.side is None else (term.side,):
            total += self._arrays.get((term.measure, side), 0.0)
        return total

    def rates(self, metric: Metric) -> list[Rate]:
        return [Rate(term.weight, *self.of(term)[:2]) for term in metric.terms]

    def value(self, metric: Metric) -> float | None:
        """None unless every term has a trial."""
        rates = self.rates(metric)
        if not all(rate.n.any() for rate in rates):
            return None
        return float(sum(w * k.sum() / n.sum() for w, k, n in rates)) + metric.offset

    def size(self, metric: Metric) -> Size:
        trials = np.sum([self.of(term)[1] for term in metric.terms], axis=0)
        return Size(int(np.count_nonzero(trials)), int(trials.sum()))

    def missing_range(self, metric: Metric) -> Ends | None:
        """The least and most that the value could be. None if no answer is missing."""
        totals = np.array([self.of(term).sum(axis=1) for term in metric.terms]).T
        if not totals[TALLIES.index("missing")].any():
            return None
        weights = np.array([term.weight for term in metric.terms])
        least, most = (missing_bounds(weights, totals, self.twins) + metric.offset).tolist()
        return least, most

    def floor(self, metric: Metric) -> Floor | None:
        """Only a gap between twins has one."""
        return None

    def counts(self, metric: Metric) -> tuple[tuple[float, int], ...]:
        """Each term's sum and trials."""
        totals = [self.of(term)[:2].sum(axis=1) for term in metric.terms]
        return tuple((int(k), int(n)) for k, n in totals)

    def sides(self, metric: Metric) -> tuple[Side, ...]:
        sides = []
        for term in metric.terms[:2]:
            k, n, missing = self.of(term)[:3]
            items, lost = int(n.sum()), int(missing.sum())
            value, low, high = interval([Rate(1, k, n)])[:3] if items else (None, None, None)
            missing_rate = lost / (items + lost) if items + lost else None
            sides.append(Side(term.label, value, low, high, items, lost, missing_rate))
        return tuple(sides)


def aligned(*runs: pl.DataFrame, cues: Mapping[str, Cue] = CUES) -> list[Tallies]:
    """One slice's tallies in several runs, with each cluster in the same place."""
    clusters = sorted({cluster for rows in runs for cluster in rows["cluster"].unique()})
    return [Tallies(rows, clusters, cues) for rows in runs]
