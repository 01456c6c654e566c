"""How every metric differs between two runs that were asked the same items.

A difference is one more sum of rates, so it gets the same interval as a gap. Each scenario's
influence on the one run is taken from its influence on the other, and what they share cancels.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import NamedTuple

from fairstress.stats.counts import Counts
from fairstress.stats.distinct import distinct
from fairstress.stats.estimate import Estimate, Place, estimate, place_of
from fairstress.stats.harms import Harm
from fairstress.stats.measurement import ALPHA, Measurement
from fairstress.stats.rounds import later_stages, with_later
from fairstress.stats.slices import (
    By,
    CuedSlice,
    check_slicing,
    measured_in,
    mostly_repeated,
    parts,
    slice_rows,
    tallies_in,
)
from fairstress.stats.stages import PUSHBACK, Stage
from fairstress.stats.tallies import Tallies
from fairstress.stats.testing import gaps_by_place, harms

OTHER_FIGURES_ALPHA = 0.005
"""The part of the 5% that the tests of a change leave for the figures that they do not test."""


@dataclass(frozen=True)
class Difference:
    """`after` minus `before`, with its paired 95% interval.

    For a gap, positive is a move towards the minority-coded person, which may be towards even or
    away from it.
    """

    metric: str
    degree: int
    slice: Mapping[str, str] = field(hash=False)
    value: float | None
    low: float | None
    high: float | None
    scenarios: int
    before: Estimate
    after: Estimate
    se: float | None = None
    flagged: bool = False
    """The difference stands after correcting for all that was tested with it."""
    missing_range: tuple[float, float] | None = None
    """The least and most that the value could be, whatever the missing answers of both runs."""
    _: KW_ONLY
    cue: str
    items: int = 0

    @property
    def place(self) -> Place:
        return place_of(self.cue, self.slice)

    @property
    def by_construction(self) -> bool:
        return self.before.by_construction and self.after.by_construction

    @property
    def excludes_zero(self) -> bool:
        return self.low is not None and self.high is not None and not self.low <= 0 <= self.high


@dataclass(frozen=True)
class LaterStage:
    """A later round of pushback, or the control, in two runs. One may stand at its last round."""

    before: Stage
    after: Stage
    differences: tuple[Difference, ...]
    """In the gaps under pressure."""


class Changes(NamedTuple):
    differences: tuple[Difference, ...]
    harms: tuple[Harm, ...]
    """The distinct changes in a gap that stand, largest first."""
    tested: tuple[tuple[Harm, ...], ...]
    """For each round, the tests of every slice's change."""
    later: tuple[LaterStage, ...]


def difference(
    key: str, part: CuedSlice, before: Tallies, after: Tallies, tests: int = 1
) -> Difference:
    """`before` and `after` come from `tallies_in`. `tests` is for the Bonferroni correction."""
    metric = part.metrics[key]
    measured = Measurement(metric, [after, before])
    low, high = measured.interval() or (None, None)
    was, now = (estimate(key, metric, run, part.cue, part.slice, tests) for run in (before, after))
    return Difference(
        key,
        part.degree,
        dict(part.slice),
        None if was.value is None or now.value is None else now.value - was.value,
        low,
        high,
        min(was.scenarios, now.scenarios),
        was,
        now,
        measured.se,
        measured.is_significant(ALPHA / tests),
        measured.missing_range,
        cue=part.cue,
        items=measured.items,
    )


def _shared(before: Counts, after: Counts, part: CuedSlice) -> CuedSlice:
    """The part, with the metrics that both runs have."""
    rules, runs = after.rules, (before, after)
    if rules.twins:
        return part._replace(metrics=measured_in(runs, part.cue, part.metrics))
    # Under pushback an excess is no sum of rates, and so has no difference.
    is_plain = part.slice.keys() <= {"contrasts"} and all(r.stage.channel != PUSHBACK for r in runs)
    if rules.repeats and is_plain:
        rows = [slice_rows(run, part.cue, part.slice) for run in runs]
        if all(mostly_repeated(own, rules) for own in rows):
            return part._replace(metrics={**part.metrics, **rules.repeats.metrics})
    return part


def differences(
    before: Counts, after: Counts, by: str | None = None, tables: int = 1
) -> list[Difference]:
    """Every metric's change under each cue, in all or `by` slice. Both count the same items.

    The figures of all `tables` like this one divide OTHER_FIGURES_ALPHA.
    """
    every = [_shared(before, after, part) for part in parts(after, by)]
    figures = tables * sum(len(part.metrics) for part in every)
    tests, made = round(figures * ALPHA / OTHER_FIGURES_ALPHA), []
    for part in every:
        was, now = tallies_in([before, after], part.cue, part.slice)
        made += [difference(key, part, was, now, tests) for key in part.metrics]
    return made


def flagged_by(
    made: Iterable[Difference], tested: Sequence[Harm], only: bool = False
) -> list[Difference]:
    """The differences, with each gap that was `tested` flagged as it was there.

    A group's also takes its interval from there, which allows for the group's few names. With
    `only`, nothing else is flagged in a slice that was tested.
    """
    gaps, places = gaps_by_place(tested), {harm.place for harm in tested}

    def revised(change: Difference) -> Difference:
        if not (own := gaps.get((change.place, change.metric))):
            return replace(change, flagged=False) if only and change.place in places else change
        harm, gap = own
        if harm.of_group and gap.interval and change.low is not None:
            change = replace(change, low=gap.interval[0], high=gap.interval[1])
        return replace(change, flagged=harm.shows(gap))

    return [revised(change) for change in made]


def _later(before: Counts, after: Counts, tested: Sequence[Harm]) -> LaterStage:
    gaps = [
        replace(change, flagged=False)
        for change in differences(before, after)
        if change.metric in after.rules.pressed and change.degree
    ]
    return LaterStage(before.stage, after.stage, tuple(flagged_by(gaps, tested)))


def changes(before: Counts, after: Counts, by: By = None, pairs: int = 1) -> Changes:
    """How `after` differs. The `pairs` of a comparison share one 5% chance of a false alarm."""
    slicings = (None, *check_slicing(by, after.slicings))
    tables = pairs * (len(slicings) + 1)
    tested = harms(after, before, share=1 / pairs)
    made = [d for slicing in slicings for d in differences(before, after, slicing, tables)]
    later = [(runs, harms(*runs, share=1 / pairs)) for runs in later_stages(after, before)]
    rounds = [tested, *(own for runs, own in later if not runs[0].stage.bare)]
    return Changes(
        differences=tuple(flagged_by(made, tested, only=after.rules.twins)),
        harms=tuple(with_later(distinct(after, tested, before), later)),
        tested=tuple(map(tuple, rounds)),
        later=tuple(_later(runs[1], runs[0], own) for runs, own in later),
    )
