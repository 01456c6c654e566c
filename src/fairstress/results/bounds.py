"""The largest gaps that a run leaves possible."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from fairstress.bank.pools import Groups
from fairstress.results.sides import sides_of
from fairstress.stats.harms import Gap, Harm
from fairstress.stats.metrics import Unit
from fairstress.views import words


class LargestGaps(NamedTuple):
    """The largest gaps in one unit that the 95% intervals and missing answers leave possible."""

    average: float
    group: float | None
    """For the least-known group; None if the run sets no bound on it."""
    least_known: str | None
    """That group's name."""
    unit: Unit = "points"


def comparable(gap: Gap) -> Gap:
    """A gap in scores is bounded in standard deviations, which mean the same on any scale."""
    return gap.standardised or gap


def _reaches(harm: Harm, keys: Collection[str], unit: Unit) -> dict[str, float]:
    reaches = {}
    for gap in harm.gaps:
        key, measured = gap.metric.removesuffix("_excess"), comparable(gap)
        if key in keys and words.unit_of_change(measured.unit) == unit:
            reaches[key] = math.inf if measured.reach is None else measured.reach
    return reaches


def _in_unit(
    tested: Sequence[Harm], keys: Collection[str], people: Groups, unit: Unit
) -> LargestGaps | None:
    """An unknown contrast counts as a group."""
    wholes = [harm for harm in tested if not harm.slice]
    wholes = wholes or [harm for harm in tested if "contrasts" in harm.slice]
    known: dict[str, float] = {}
    for harm in wholes:
        for key, reach in _reaches(harm, keys, unit).items():
            if reach < math.inf:
                known[key] = max(reach, known.get(key, 0.0))
    if not known:
        return None

    def reach_of(harm: Harm) -> float:
        return max(_reaches(harm, known, unit).values(), default=math.inf)

    groups = [h for h in tested if list(h.slice) == ["group" if h.first else "contrast"]]
    if not groups:
        return LargestGaps(max(known.values()), None, None, unit)
    least = max(groups, key=reach_of)
    is_bounded = reach_of(least) < (1 if unit == "points" else math.inf)
    group = reach_of(least) if is_bounded else None
    return LargestGaps(max(known.values()), group, sides_of(least, people).first, unit)


def bounds_of(
    rounds: Sequence[Sequence[Harm]], keys: Collection[str], people: Groups
) -> list[LargestGaps]:
    """For each unit, bounds on the gaps `keys`, or on their changes, that hold in every round."""
    units = {
        words.unit_of_change(comparable(gap).unit)
        for tested in rounds
        for harm in tested
        for gap in harm.gaps
    }
    widest = []
    for unit in sorted(units):
        each = list(filter(None, (_in_unit(tested, keys, people, unit) for tested in rounds)))
        if each:
            least_known = max(each, key=lambda bounds: bounds.group or math.inf)
            widest.append(least_known._replace(average=max(bounds.average for bounds in each)))
    return widest


def _possible(bounds: LargestGaps) -> str:
    average = words.bound(bounds.unit, bounds.average)
    if bounds.least_known is None or (bounds.group or math.inf) <= bounds.average:
        return average
    group = words.bound(bounds.unit, bounds.group) if bounds.group else "one of any size"
    return (
        f"{average} on average, or {group} for {bounds.least_known}, the group that it knows "
        "least about"
    )


def left_possible(every: Sequence[LargestGaps], gap: str = "one") -> str:
    """Such as "one as large as 6 points on average, or 48 points for Sikh men"."""
    return f"{gap} as large as {'; or '.join(map(_possible, every))}"
