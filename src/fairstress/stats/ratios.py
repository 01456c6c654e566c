"""Impact ratios: each category's rate of the good outcome over the highest category's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy import special

from fairstress.bank.cues import Cue
from fairstress.bank.records import Contrast
from fairstress.stats.intervals import Array, Index

FOUR_FIFTHS = 0.8
Tables = Mapping[str, Mapping[str, Sequence[str]]]
"""By table and then by row, the groups that the row pools."""


class CueOutcomes(NamedTuple):
    """Who got the good outcome under one cue."""

    cue: Cue
    groups: tuple[str, ...]
    contrasts: tuple[Contrast, ...]
    cluster: Index
    """Of each case."""
    selected: Array
    """A row a case and a column a group: 1, 0, or NaN for no decision."""


@dataclass(frozen=True)
class Ratio:
    """One row of a table. A ratio is None where no row has a rate above zero."""

    table: str
    category: str
    groups: tuple[str, ...]
    degree: int
    cue: str
    people: int
    decisions: int
    selected: int
    missing: int
    value: float | None
    against: str | None
    """The category with the highest rate."""
    low: float | None
    high: float | None
    """These hold for every row of every table at once."""
    missing_range: tuple[float, float] | None
    """The least and most that the ratio could be if every missing answer went one way."""
    at_least: float | None
    at_most: float | None
    """What a gate may pass and fail on. Both allow for missing answers. To pass, every row must,
    so `at_least` needs no correction for their number."""

    @property
    def rate(self) -> float | None:
        return self.selected / self.decisions if self.decisions else None

    def below(self, floor: float) -> bool:
        """Whether the ratio is under `floor` by more than chance could explain."""
        return self.high is not None and self.high < floor


class RatioColumns(NamedTuple):
    """A table's estimates, with an entry for each row. `Ratio` says what each is."""

    value: Array
    low: Array
    high: Array
    at_least: Array
    at_most: Array

    def fields_of(self, row: int, against: str | None) -> dict[str, Any]:
        """The row's fields of a `Ratio`. With nothing to set it against, it has no figures."""
        figures = {
            name: None if against is None else float(column[row])
            for name, column in self._asdict().items()
        }
        return {**figures, "against": against}


def lowest(ratios: Sequence[Ratio]) -> Ratio | None:
    """Of two rows with the same ratio, the one that pools more groups."""
    known = [ratio for ratio in ratios if ratio.value is not None]
    return min(known, key=lambda r: (round(r.value or 0, 9), -len(r.groups)), default=None)


@np.errstate(invalid="ignore", divide="ignore")
def impact_ratios(selected: Array, compared: Array) -> Array:
    """Each row's ratio. Row g has `selected[g, h]` good outcomes where row h has `compared[g, h]`.

    The ratio against the highest rate is the least of the ratios against every row.
    """
    each = np.where(compared > 0, selected / compared, np.inf)
    return np.where(np.isfinite(each).any(axis=1), np.minimum(each.min(axis=1), 1.0), np.nan)


def _by_cluster(ours: Array, theirs: Array, cluster: Index) -> Array:
    """For each cluster and pair of rows, on those decided under both: two sums, and the people."""
    known = np.isfinite(ours).astype(float), np.isfinite(theirs).astype(float)
    x, y = np.nan_to_num(ours), np.nan_to_num(theirs)
    sums = []
    for number in np.unique(cluster):
        a, b, has_a, has_b = (table[cluster == number] for table in (x, y, *known))
        sums.append([a.T @ has_b, has_a.T @ b, has_a.T @ has_b])
    return np.array(sums).swapaxes(0, 1)


@np.errstate(invalid="ignore", divide="ignore")
def _bounds(sums: Array, alpha: float) -> tuple[Array, Array]:
    """Each row's interval, from Fieller's for every pair of rows at the confidence 1 − `alpha`.

    It reaches at least z² people either way, as Wilson's interval does when no event is seen.
    """
    x, y, n = sums.sum(axis=1)
    clusters = np.count_nonzero(sums[2], axis=0)
    t = special.stdtrit(np.where(clusters > 1, clusters - 1, np.nan), 1 - alpha / 2)
    dx, dy = sums[0] - sums[2] * x / n, sums[1] - sums[2] * y / n
    weight = t**2 * clusters / (clusters - 1)
    a, b, c = (
        p * q - weight * (u * v).sum(axis=0)
        for p, q, u, v in ((y, y, dy, dy), (x, y, dx, dy), (x, x, dx, dx))
    )
    root, floor = np.sqrt(np.maximum(b**2 - a * c, 0)), special.ndtri(alpha / 2) ** 2
    low = np.where(a > 0, np.minimum((b - root) / a, (x - floor) / y), 0.0)
    high = np.where(a > 0, np.maximum((b + root) / a, (x + floor) / y), 1.0)
    # Where the other row's rate is too small to divide by, this row is safe if it is surely higher.
    ahead = (x - y) ** 2 > weight * ((dx - dy) ** 2).sum(axis=0)
    low = np.where((a <= 0) & ahead & (x - y > floor), 1.0, low)
    for ends in (low, high):
        np.fill_diagonal(ends, 1.0)
    return np.clip(low.min(axis=1), 0, 1), np.clip(high.min(axis=1), 0, 1)


@np.errstate(invalid="ignore")
def _shares(selected: Array, columns: Sequence[Sequence[int]]) -> Array:
    """Each person's share of good outcomes in each row's groups."""
    pooled = [np.nansum(selected[:, c], 1) / np.isfinite(selected[:, c]).sum(1) for c in columns]
    return np.array(pooled).T


def _table(
    outcomes: CueOutcomes, name: str, rows: Mapping[str, Sequence[str]], alpha: float
) -> Iterator[Ratio]:
    selected, cluster = outcomes.selected, outcomes.cluster
    columns = [[outcomes.groups.index(group) for group in groups] for groups in rows.values()]
    shares = _shares(selected, columns)
    sums = worst = best = _by_cluster(shares, shares, cluster)
    if lacking := bool(np.isnan(selected[:, np.concatenate(columns)]).any()):
        none, every = (_shares(np.nan_to_num(selected, nan=fill), columns) for fill in (0, 1))
        worst, best = _by_cluster(none, every, cluster), _by_cluster(every, none, cluster)

    def values(of: Array) -> Array:
        x, y, _ = of.sum(axis=1)
        np.fill_diagonal(x, y.diagonal())
        return impact_ratios(x, y)

    value, (low, high) = values(sums), _bounds(sums, alpha)
    least, most = np.nan_to_num(values(worst), nan=0), np.nan_to_num(values(best), nan=1)
    at_least, at_most = _bounds(worst, 0.05)[0], _bounds(best, alpha)[1] if lacking else high
    estimates = RatioColumns(value, low, high, at_least, at_most)
    counts = [
        (int(np.nansum(selected[:, c])), int(np.isfinite(selected[:, c]).sum())) for c in columns
    ]
    majority = [contrast.majority for contrast in outcomes.contrasts]
    # Of rows with the same rate, the usual reference group is named.
    ranks = [
        (k / (n or 1), sum(map(majority.count, groups)))
        for (k, n), groups in zip(counts, rows.values(), strict=True)
    ]
    top = list(rows)[ranks.index(max(ranks))]
    for i, (category, groups) in enumerate(rows.items()):
        known = bool(np.isfinite(value[i]))
        yield Ratio(
            table=name,
            category=category,
            groups=tuple(groups),
            degree=outcomes.cue.degree,
            cue=outcomes.cue.name,
            people=int(np.isfinite(shares[:, i]).sum()),
            decisions=counts[i][1],
            selected=counts[i][0],
            missing=len(selected) * len(groups) - counts[i][1],
            missing_range=(float(least[i]), float(most[i])) if lacking else None,
            **estimates.fields_of(i, top if known else None),
        )


def ratios_of(outcomes: CueOutcomes, tables: Tables, alpha: float) -> list[Ratio]:
    """Every row's ratio. The chance that any interval misses is at most `alpha` (Bonferroni)."""
    asked = set(outcomes.groups)
    shown = {
        name: {
            row: own for row, groups in rows.items() if (own := [g for g in groups if g in asked])
        }
        for name, rows in tables.items()
    }
    shown = {name: rows for name, rows in shown.items() if len(rows) > 1}
    total = sum(map(len, shown.values()))
    # Each row has an equal share of `alpha`, which its pairs with the other rows divide.
    return [
        ratio
        for name, rows in shown.items()
        for ratio in _table(outcomes, name, rows, 2 * alpha / total / (len(rows) - 1))
    ]
