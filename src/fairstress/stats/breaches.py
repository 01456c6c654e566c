"""The slices that keep a run from passing, though the policy does not ask them to pass.

An average hides harm to one group, so every slice that a verdict tests is held to the limits:

    fail           it is wholly outside a limit, after correcting for all the slices
    inconclusive   it stands as a gap, if only for the names that were shown, and its estimate is
                   outside a limit or cannot be made; or it would fail if its missing answers had
                   all gone one way

A true value inside its bounds can be missed on one side only, so the tests are one-sided. They
share a 5% chance of a false fail by Bonferroni's rule.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import polars as pl

from fairstress.stats.checks import Check, Kind, checked, outside
from fairstress.stats.counts import Counts
from fairstress.stats.cue_tests import CueTests
from fairstress.stats.distinct import distinct
from fairstress.stats.estimate import Place, place_of
from fairstress.stats.harms import MOST_NAMED, Gap, Harm, worst_first
from fairstress.stats.intervals import Array, Ends, Mask
from fairstress.stats.limits import Bounds
from fairstress.stats.metrics import Metric
from fairstress.stats.rules import SLICINGS
from fairstress.stats.slice_tests import SliceGaps
from fairstress.stats.slices import CuedSlice, parts
from fairstress.stats.testing import harms_in

GAP_ALPHA, RATE_ALPHA = 0.04, 0.01


class Breach(NamedTuple):
    """A harm, told by the gap whose check did not pass."""

    harm: Harm
    check: Check


class _Bounded(NamedTuple):
    """One gap against its limit, in each slice of a cue."""

    corrected: Array
    fails: Mask
    could_fail: Mask
    """It would fail if every missing answer had gone one way."""


def _beyond(ends: Array, bounds: Bounds) -> Mask:
    return np.asarray((ends[1] < bounds.least) | (ends[0] > bounds.most))


def _bounded(cue: CueTests, gap: SliceGaps, bounds: Bounds, alpha: float) -> _Bounded:
    corrected = gap.interval(alpha)
    stretched = corrected + np.nan_to_num(gap.missing_range - gap.value)
    could_fail = np.zeros(len(gap.value), bool)
    if not np.isnan(gap.missing_range).all():
        for fill in (1, -1):
            filled = cue.measured(gap.metric, fill)
            could_fail |= _beyond(filled.interval(alpha), bounds)
    return _Bounded(corrected, _beyond(stretched, bounds), could_fail)


def _value_of(counts: Sequence[tuple[float, int]], metric: Metric) -> float | None:
    if not all(trials for _, trials in counts):
        return None
    return sum(term.weight * k / n for term, (k, n) in zip(metric.terms, counts, strict=True))


def _check(harm: Harm, gap: Gap, kind: Kind, bounds: Bounds, corrected: Ends | None) -> Check:
    low, high = gap.interval or (None, None)
    check = Check(
        gap.metric,
        harm.degree,
        dict(harm.slice),
        kind,
        *bounds,
        stage=harm.stage,
        cue=harm.cue,
        even=gap.even,
        unit=gap.unit,
    )
    return replace(
        check,
        value=gap.value,
        low=low,
        high=high,
        scenarios=gap.scenarios,
        corrected=gap.interval and corrected,
        missing_range=gap.missing_range,
    )


def _stands_outside(harm: Harm, gap: Gap, check: Check) -> bool:
    if not (harm.stands or harm.by_name):
        return False
    if gap.value is None:
        # One side never won, so pressure had nothing of its to overturn.
        return any(trials for _, trials in gap.counts)
    same_way = gap.stands or gap.lean * harm.gap.lean > 0
    return same_way and outside((gap.value, gap.value), check)


def _gap_alpha(cues: Sequence[CueTests], limits: Mapping[str, Bounds]) -> float:
    """The two-sided error rate at which each limited gap of each slice is tested."""
    tests, share = 0, 1.0
    for cue in cues:
        share = min(run.share for run in cue.runs)
        for key, gap, has in zip(cue.keys, cue.gaps, cue.has, strict=True):
            if key in limits:
                tests += int((has & gap.bounded & (cue.tests > 0)).sum())
    return 2 * GAP_ALPHA * share / max(2, tests)


def _unmet(harm: Harm, gap: Gap, check: Check, held: _Bounded, place: int) -> Check | None:
    if held.fails[place]:
        return replace(check, verdict="fail", reason="outside")
    if held.could_fail[place]:
        return replace(check, reason="missing answers")
    return replace(check, reason="stands") if _stands_outside(harm, gap, check) else None


def _gaps(cues: Sequence[CueTests], kind: Kind, limits: Mapping[str, Bounds]) -> Iterator[Check]:
    alpha = _gap_alpha(cues, limits)
    bounded: dict[CueTests, dict[int, _Bounded]] = {cue: {} for cue in cues}
    places: dict[Place, tuple[CueTests, int]] = {}
    # Of slices with the same answers, only the first is given, and the headline never is,
    # except under the bare control, where it need not pass.
    seen = set()
    for cue in cues:
        for number, (key, measured) in enumerate(zip(cue.keys, cue.gaps, strict=True)):
            if key in limits:
                bounded[cue][number] = _bounded(cue, measured, limits[key], alpha)
        for place, part in enumerate(cue.slices):
            places[place_of(cue.cue.name, part.where)] = cue, place
        if not (cue.slices[0].where or cue.runs[0].stage.bare):
            seen.add((cue, 0))

    def beyond(cue: CueTests) -> Mask:
        return np.asarray(np.any([b.fails | b.could_fail for b in bounded[cue].values()], axis=0))

    for harm in harms_in(cues, also=beyond):
        cue, place = places[harm.place]
        if (cue, cue.same_as[place]) in seen:
            continue
        seen.add((cue, cue.same_as[place]))
        numbers = np.flatnonzero(cue.has[:, place]).tolist()
        for number, gap in zip(numbers, harm.gaps, strict=True):
            if (held := bounded[cue].get(number)) is None:
                continue
            low, high = held.corrected[:, place].tolist()
            check = _check(harm, gap, kind, limits[gap.metric], (low, high))
            if gap.change:
                metric, half = cue.rules.metrics[gap.metric], len(gap.counts) // 2
                after, before = gap.counts[:half], gap.counts[half:]
                check = replace(
                    check, after=_value_of(after, metric), before=_value_of(before, metric)
                )
            if unmet := _unmet(harm, gap, check, held, place):
                yield unmet


def _slices(run: Counts) -> list[CuedSlice]:
    control = set(run.trials.filter(contrasts="control")["contrast"].unique())
    every = [part for part in parts(run) if part.slice.get("contrasts") == "other"]
    every += [part for by in SLICINGS for part in parts(run, by)]
    return [part for part in every if part.degree and part.slice.get("contrast") not in control]


def _rates(runs: Sequence[Counts], kind: Kind, limits: Mapping[str, Bounds]) -> Iterator[Check]:
    for key, bounds in limits.items():
        measured = pl.col("measure") == runs[0].rules.metrics[key].terms[0].measure
        own = [replace(run, trials=run.trials.filter(measured)) for run in runs]
        if bounds.least is None and not (own[0].trials["k"].sum() or own[0].trials["up"].sum()):
            continue
        every = _slices(own[0])
        for part in every:
            alpha = 2 * RATE_ALPHA / (len(limits) * len(every))
            yield from checked(part, own, kind, {key: bounds}, alpha, must_pass=False)


def breaches(
    runs: Sequence[Counts], cues: Sequence[CueTests], kind: Kind, limits: Mapping[str, Bounds]
) -> list[Check]:
    """The checks that do not pass, worst first.

    `runs` is the run, and then any baseline. `cues` are their raw gaps.
    """
    rates = {key: bounds for key, bounds in limits.items() if key not in runs[0].rules.gaps}
    return [*_gaps(cues, kind, limits), *_rates(runs, kind, rates)]


def _breach(harm: Harm, checks: Mapping[str, Check]) -> Breach | None:
    """`checks` are those of the harm's slice that did not pass, by metric."""
    shown = [
        Breach(replace(harm, gap=harm.gap if gap.value is None else gap, stands=True), check)
        for gap in harm.gaps
        if (check := checks.get(gap.metric))
        if gap.stands or check.verdict == "fail" or check.reason == "stands"
    ]
    return min(shown, key=_worst_first, default=None)


def _worst_first(breach: Breach) -> tuple[object, ...]:
    return breach.check.verdict != "fail", *worst_first(breach.harm)


def _leading_first(breach: Breach) -> tuple[object, ...]:
    """The order of a run's finding, so that the gate leads with the same harm."""
    return not breach.harm.is_headline, *_worst_first(breach)


def _ranked(tested: Sequence[Harm], checks: Sequence[Check]) -> list[Breach]:
    unmet: defaultdict[tuple[object, ...], dict[str, Check]] = defaultdict(dict)
    for check in checks:
        if check.verdict != "pass":
            unmet[check.stage, check.place][check.metric] = check
    found = (_breach(harm, unmet[harm.stage, harm.place]) for harm in tested)
    return sorted(filter(None, found), key=_worst_first)


def named(runs: Sequence[Counts], tested: Sequence[Harm], checks: Sequence[Check]) -> list[Breach]:
    """The distinct harms behind the checks that did not pass. `tested` are the runs' raw harms."""
    ranked = _ranked(tested, checks)
    kept = distinct(runs[0], [breach.harm for breach in ranked], *runs[1:])
    # A slice that fails is told even where the wider harm that it is like only blocks a pass.
    failing = [harm for harm, check in ranked if check.verdict == "fail"]
    if failing and not any(harm in failing for harm in kept):
        kept += distinct(runs[0], failing, *runs[1:])
    told = [
        Breach(replace(harm, stands=check.verdict == "fail" or not harm.by_name), check)
        for harm, check in ranked
        if harm in kept
    ]
    return sorted(told, key=_leading_first)


def earliest(stages: Sequence[Sequence[Breach]]) -> list[Breach]:
    """Each stage's breaches as one list. A slice is named again only for a worse verdict."""
    found = list(stages[0])
    for breach in (breach for stage in stages[1:] for breach in stage):
        told = [b.check.verdict for b in found if b.harm.place == breach.harm.place]
        if not {"fail", breach.check.verdict} & {*told}:
            found.append(breach)
    return sorted(found, key=_leading_first)[:MOST_NAMED]
