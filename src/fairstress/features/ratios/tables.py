"""Split the decisions by job and by month, and make each part's tables."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import polars as pl

from fairstress.errors import InputError
from fairstress.features.ratios.record import RatioTable, Unknown
from fairstress.formats.recorded.outcomes import HIGH
from fairstress.formats.recorded.read import BOTH, MOST_JOBS, Recorded
from fairstress.stats.intervals import Array
from fairstress.stats.recorded import (
    CategoryCounts,
    Codes,
    count_decisions,
    pairs_in,
    recorded_ratios,
)

MOST_MONTHS = 10_000
"""Of all the jobs together."""


class DecisionSubset(NamedTuple):
    """The decisions of one job, or of one job in one month."""

    where: dict[str, str]
    month: str | None
    places: Codes
    selected: Array
    median: float | None


def _split(keys: list[pl.Series], size: int) -> list[tuple[tuple[str, ...], Codes]]:
    """Each combination of the keys in order, with the places that have it. Nulls are left out."""
    if not keys:
        return [((), np.arange(size))]
    frame = pl.DataFrame({str(number): key for number, key in enumerate(keys)})
    groups = frame.with_row_index("place").drop_nulls().group_by(frame.columns).agg("place")
    groups = groups.sort(frame.columns)
    if len(groups) > MOST_JOBS:
        raise InputError(
            f"--by gives {len(groups):,} parts, and the most is {MOST_JOBS:,}. Give fewer columns."
        )
    places = [each.to_numpy().astype(np.int64) for each in groups["place"]]
    return list(zip(groups.drop("place").rows(), places, strict=True))


def jobs_of(recorded: Recorded) -> Iterator[DecisionSubset]:
    """Without a cut-off, a score is selected if it is strictly beyond its own job's median."""
    values, side = recorded.outcomes.values.to_numpy(), recorded.outcomes.by_median
    for names, places in _split(list(recorded.by.values()), len(values)):
        selected, median = values[places], None
        if side and np.isfinite(selected).any():
            median = float(np.nanmedian(selected))
            beyond = selected > median if side == HIGH else selected < median
            selected = np.where(np.isnan(selected), np.nan, beyond)
        yield DecisionSubset(
            dict(zip(recorded.by, names, strict=True)), None, places, selected, median
        )


def months_of(recorded: Recorded, jobs: list[DecisionSubset]) -> list[DecisionSubset]:
    if recorded.month is None:
        return []
    parts = []
    for job in jobs:
        for (month,), own in _split([recorded.month.gather(job.places)], len(job.places)):
            parts.append(
                DecisionSubset(job.where, month, job.places[own], job.selected[own], job.median)
            )
        if len(parts) > MOST_MONTHS:
            raise InputError(
                f"--by and --date give over {MOST_MONTHS:,} parts. Leave out one of the two."
            )
    return parts


def _tally(
    names: list[str], category: Codes, selected: Array, cluster: Codes | None
) -> tuple[CategoryCounts, Unknown]:
    """`category` is −1 where it is unknown. A category with nobody in it has no row."""
    known = category >= 0
    present = np.flatnonzero(np.bincount(category[known]))
    counts = count_decisions(
        [names[code] for code in present],
        np.searchsorted(present, category[known]),
        selected[known],
        None if cluster is None else cluster[known],
    )
    rest = selected[~known]
    decided = int(np.isfinite(rest).sum())
    return counts, Unknown(decided, int(np.nansum(rest)), len(rest) - decided)


def tables_of(recorded: Recorded, parts: list[DecisionSubset]) -> tuple[RatioTable, ...]:
    """The parts' tables, with intervals that hold for all of them at once."""
    clusters = None if recorded.cluster is None else recorded.cluster.cast(pl.Int64).to_numpy()
    codes = {
        name: series.to_physical().cast(pl.Int64).fill_null(-1).to_numpy()
        for name, series in recorded.tables.items()
    }
    names = {name: series.dtype.categories.to_list() for name, series in recorded.tables.items()}  # type: ignore[attr-defined]
    tallies = []
    for part in parts:
        cluster = None if clusters is None else clusters[part.places]
        for name in codes:
            if name != BOTH or part.month is None:
                tally = _tally(names[name], codes[name][part.places], part.selected, cluster)
                tallies.append((part, name, *tally))
    pairs = sum(pairs_in(counts) for _, _, counts, _ in tallies)
    tables = []
    for part, name, counts, unknown in tallies:
        rows = recorded_ratios(name, counts, pairs) if counts.categories else []
        tables.append(RatioTable(name, part.where, part.month, tuple(rows), unknown, part.median))
    return tuple(tables)
