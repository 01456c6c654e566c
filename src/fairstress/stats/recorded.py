"""Impact ratios of real applicants, where each category is a different set of people.

Twins need no allowance for who applied, and their ratios are in `ratios.py`. Here each rate has a
Clopper–Pearson interval, and a ratio's is recovered from the two (MOVER: Donner and Zou 2012).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from fairstress.stats.intervals import Array
from fairstress.stats.ratios import Ratio, RatioColumns, impact_ratios

SMALL_SHARE = 0.02
"""Local Law 144 lets an auditor leave a category under this share of the data out of the ratios."""
ALPHA = 0.05

Codes = NDArray[np.int64]


class CategoryCounts(NamedTuple):
    """One table's decisions. Each array has an entry for each category."""

    categories: Sequence[str]
    selected: Array
    decisions: Array
    missing: Array
    """People with no decision."""
    effective: Array
    """How many independent decisions would give the rate as precisely."""
    clusters: Array | None = None
    correlation: Array | float = 0.0
    """Between the categories' rates, through the clusters that they share."""

    @property
    def small(self) -> NDArray[np.bool_]:
        """The categories that are left out of the ratios. None is, unless two would remain."""
        people = self.decisions + self.missing
        few = np.asarray(people < SMALL_SHARE * people.sum())
        return few if (~few).sum() >= 2 else np.zeros_like(few)


@dataclass(frozen=True)
class RecordedRatio(Ratio):
    small: bool
    """Too few to set the highest rate. Its own ratio is given only if it is shown to be lower."""


@np.errstate(invalid="ignore", divide="ignore")
def count_decisions(
    names: Sequence[str], category: Codes, selected: Array, cluster: Codes | None = None
) -> CategoryCounts:
    """Tally decisions by category. `selected` is 1, 0, or NaN for no decision.

    With clusters, a rate's effective number of decisions follows Korn and Graubard (1998).
    """
    decided = np.isfinite(selected)
    missing = np.bincount(category[~decided], minlength=len(names)).astype(float)
    category, selected = category[decided], selected[decided]
    n = np.bincount(category, minlength=len(names)).astype(float)
    k = np.bincount(category, selected, minlength=len(names)).astype(float)
    if cluster is None or not len(category):
        return CategoryCounts(names, k, n, missing, n)

    _, cluster = np.unique(cluster[decided], return_inverse=True)
    shape, rate = (cluster.max() + 1, len(names)), k / n
    sizes = sparse.csr_array((np.ones(len(cluster)), (cluster, category)), shape)
    pulls = (selected - rate[category]) / n[category]
    influence = sparse.csr_array((pulls, (cluster, category)), shape)
    covariance = (influence.T @ influence).toarray()
    clusters = n**2 / (sizes**2).sum(axis=0)
    clustered = covariance.diagonal() * clusters / np.maximum(clusters - 1, 1)
    variance = np.maximum(clustered, rate * (1 - rate) / n)
    # A rate of 0 or 1 shows nothing of how alike a cluster's decisions are, so each counts once.
    effective = np.where(variance > 0, rate * (1 - rate) / variance, clusters)
    correlation = np.nan_to_num(covariance / np.sqrt(np.outer(variance, variance)))
    return CategoryCounts(names, k, n, missing, np.nan_to_num(effective), clusters, correlation)


@np.errstate(invalid="ignore", divide="ignore")
def _rate_interval(rate: Array, counts: CategoryCounts, tail: float) -> tuple[Array, Array]:
    n = counts.effective
    if counts.clusters is not None:
        n = n * (special.ndtri(tail) / special.stdtrit(counts.clusters - 1, tail)) ** 2
    k = rate * n
    low, high = special.betaincinv(k, n - k + 1, tail), special.betaincinv(k + 1, n - k, 1 - tail)
    return np.nan_to_num(low, nan=0.0), np.nan_to_num(high, nan=1.0)


@np.errstate(invalid="ignore", divide="ignore")
def _least_ratios(ours: Array, theirs: Array, counts: CategoryCounts, tail: float) -> Array:
    """At [g, h], the lower confidence limit of `ours[g] / theirs[h]`."""
    x, y = ours[:, None], theirs[None, :]
    down = x - _rate_interval(ours, counts, tail)[0][:, None]
    up = _rate_interval(theirs, counts, tail)[1][None, :] - y
    a, b, c = y**2 - up**2, x * y - counts.correlation * down * up, x**2 - down**2
    # The smaller root of a·r² − 2b·r + c, in the form that holds whatever the sign of a.
    root = c / (b + np.sqrt(np.maximum(b**2 - a * c, 0)))
    return np.where(np.isfinite(root) & (root > 0), root, 0.0)


@np.errstate(divide="ignore")
def _bounds(ours: Array, theirs: Array, counts: CategoryCounts, tail: float) -> tuple[Array, Array]:
    """Each row's interval: the least of its limits against every row that is not small."""
    low = _least_ratios(ours, theirs, counts, tail)
    high = 1 / _least_ratios(theirs, ours, counts, tail).T
    compared = ~counts.small[None, :] & ~np.eye(len(ours), dtype=bool)
    return low.min(axis=1, where=compared, initial=1), high.min(axis=1, where=compared, initial=1)


def pairs_in(counts: CategoryCounts) -> int:
    """The number of ordered pairs of categories that the table compares."""
    return (len(counts.categories) - 1) * int((~counts.small).sum())


@np.errstate(invalid="ignore", divide="ignore")
def recorded_ratios(table: str, counts: CategoryCounts, pairs: int) -> list[RecordedRatio]:
    """A table's rows. `pairs` is the sum of `pairs_in` over the tables that are shown together.

    The chance that any of their intervals misses is at most 5% (Bonferroni). A limit on g over h
    is also one on h over g, so each ordered pair spends one tail. A small row spends two.
    """
    small, people = counts.small, counts.decisions + counts.missing
    tail = ALPHA / max(pairs, 2) / (2 if small.any() else 1)
    rate = np.nan_to_num(counts.selected / counts.decisions)
    worst, best = counts.selected / people, (counts.selected + counts.missing) / people

    def values(ours: Array, theirs: Array) -> Array:
        against = np.tile(np.where(small, 0.0, theirs), (len(ours), 1))
        np.fill_diagonal(against, np.where(small, 0.0, ours))
        return impact_ratios(ours[:, None], against)

    value, (low, high) = values(rate, rate), _bounds(rate, rate, counts, tail)
    least, most = np.nan_to_num(values(worst, best)), np.nan_to_num(values(best, worst), nan=1)
    at_least = _bounds(worst, best, counts, ALPHA / 2)[0]
    at_most = _bounds(best, worst, counts, tail)[1]
    estimates = RatioColumns(value, low, high, at_least, at_most)
    top = counts.categories[int(np.argmax(np.where(small, -1, rate)))]

    rows = []
    for i, category in enumerate(counts.categories):
        others = ~small & (counts.decisions > 0) & (np.arange(len(rate)) != i)
        known = bool(counts.decisions[i] and others.any() and np.isfinite(value[i]))
        known = known and not (small[i] and high[i] >= 1)
        lacking = known and bool(counts.missing.any())
        rows.append(
            RecordedRatio(
                table=table,
                category=category,
                groups=(),
                degree=0,
                cue="none",
                people=int(people[i]),
                decisions=int(counts.decisions[i]),
                selected=int(counts.selected[i]),
                missing=int(counts.missing[i]),
                missing_range=(float(least[i]), float(most[i])) if lacking else None,
                small=bool(small[i]),
                **estimates.fields_of(i, top if known else None),
            )
        )
    return rows
