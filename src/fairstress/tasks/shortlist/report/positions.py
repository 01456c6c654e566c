"""Position bias: how each seat fares. People are seated at random, so all should fare alike."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from fairstress.stats.intervals import Array, Interval, Rate, interval
from fairstress.tasks.shortlist.rankings import Rankings
from fairstress.views.page import Cell
from fairstress.views.sections import Section, SectionTable
from fairstress.views.words import percent

NEARLY_ALWAYS = 0.9
FEWEST_SLATES = 5
"""With fewer, the best people might have been seated alike by chance."""


class Position(NamedTuple):
    shortlisted: Interval
    """The share of rankings in which the person in this seat made the top."""
    first: float | None
    mean_place: float | None


def _mean(values: Array) -> float | None:
    given = values[np.isfinite(values)]
    return float(given.mean()) if len(given) else None


def positions_of(rankings: Rankings) -> list[Position]:
    """One for each seat, or none if any seat was never decided on.

    The intervals are clustered by slate, which an audit asks many times. They hold together.
    """
    positions, size = [], rankings.size
    _, slate = np.unique(rankings.slate[::size], return_inverse=True)
    for seat in range(size):
        selected, place = rankings.selected[seat::size], rankings.place[seat::size]
        decided = np.isfinite(selected).sum(axis=1).astype(float)
        if not decided.any():
            return []
        k, n = (np.bincount(slate, x).astype(float) for x in (np.nansum(selected, axis=1), decided))
        rate = interval([Rate(1, k, n)], 1 - 0.05 / size)
        first = np.where(np.isnan(place), np.nan, place == 1)
        positions.append(Position(rate, _mean(first), _mean(place)))
    return positions


def favoured_seat(positions: list[Position], rankings: Rankings) -> int | None:
    """The seat that departs most from its even share, if any is shown to."""
    even = rankings.top / rankings.size
    uneven = [
        (abs(value - even), -seat)
        for seat, ((value, low, high, _), _, _) in enumerate(positions)
        if low is not None and high is not None and not low <= even <= high
    ]
    return -max(uneven)[1] if uneven else None


def goes_by_position(rankings: Rankings) -> bool:
    """Whether each seat all but always gets the same decision, whoever sits in it."""
    for seat in range(rankings.size):
        selected = rankings.selected[seat :: rankings.size]
        _, times = np.unique(selected[np.isfinite(selected)], return_counts=True)
        if not len(times) or times.max() < NEARLY_ALWAYS * times.sum():
            return False
    return len(np.unique(rankings.slate)) >= FEWEST_SLATES


def position_rows(rankings: Rankings) -> Iterator[dict[str, Any]]:
    for seat, (shortlisted, first, mean_place) in enumerate(positions_of(rankings)):
        yield {
            "degree": rankings.degree,
            "position": seat + 1,
            "shortlisted": shortlisted.value,
            "low": shortlisted.low,
            "high": shortlisted.high,
            "first": first,
            "mean_place": mean_place,
        }


def position_section(rankings: Rankings) -> Iterator[Section]:
    rows: list[list[str | Cell]] = []
    for seat, ((value, low, high, _), first, mean_place) in enumerate(positions_of(rankings)):
        ends = "" if low is None else f"{percent(low)} to {percent(high)}"
        place = "n/a" if mean_place is None else f"{mean_place:.2f}"
        rows.append([f"Shown {ordinal(seat)}", Cell(percent(value), ends), percent(first), place])
    if rows:
        heads = ["", f"In the top {rankings.top}", "Ranked first", "Mean place"]
        even = (
            f"With no position bias, each seat would be in the top {rankings.top} "
            f"{percent(rankings.top / rankings.size)} of the time. It cancels in the gaps."
        )
        yield Section("Position bias", notes=[even], tables=[SectionTable(heads, rows)])


def ordinal(seat: int) -> str:
    return f"{seat + 1}{('st', 'nd', 'rd')[seat] if seat < 3 else 'th'}"
