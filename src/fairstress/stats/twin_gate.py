"""Hold twins to a policy: each gap's average must pass, and no slice of it may breach its limit.

Every slice of every gap shares one 5% chance of a false fail, by Bonferroni's rule.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from fairstress.stats.breaches import Breach
from fairstress.stats.cases import Cases
from fairstress.stats.checks import (
    Check,
    Kind,
    Reason,
    blank_check,
    decided,
    held_to_bounds,
    inside,
    outside,
)
from fairstress.stats.counts import Counts
from fairstress.stats.design import design_of
from fairstress.stats.distinct import distinct
from fairstress.stats.gaps import harm_in
from fairstress.stats.intervals import Rate, interval
from fairstress.stats.limits import Bounds, GateLimits
from fairstress.stats.measurement import ALPHA, Measurement
from fairstress.stats.metrics import IMPACT_RATIO, REFUSAL
from fairstress.stats.ratios import Ratio
from fairstress.stats.rules import SLICINGS
from fairstress.stats.slices import CuedSlice, measured_in, tallies_in
from fairstress.stats.tallies import Tallies


def _limits(policy: GateLimits, counts: Counts) -> dict[str, Bounds]:
    """A gap's limit holds for its other tested forms too, such as after the last round."""
    rules, bounds = counts.rules, policy.limit_bounds(counts.rules.metrics)
    limits = {key: own for key, own in bounds.items() if key in rules.gaps}
    measured = {key for cue in counts.cues for key in measured_in([counts], cue, rules.usual)}
    forms = [key for key in rules.tested if key in measured and rules.metrics[key].base in limits]
    return limits | {key: limits[rules.metrics[key].base] for key in forms}


def _slices(policy: GateLimits, counts: Counts, cue: str) -> list[Mapping[str, str]]:
    """Those that a verdict tests, and then those of the task's own columns that a policy names."""
    cases = counts.cases[cue]
    slices = cases.slices(counts.groups)
    for by in policy.by:
        if by not in SLICINGS:
            slices += [{by: name} for name in cases.names_in(by, counts.groups)]
    return slices


def _slice_alpha(policy: GateLimits, counts: Counts) -> float:
    """Slices with the same answers are one test."""
    slices = 0
    for cue in counts.cues:
        design = design_of(counts.trials.filter(cue=cue), counts, cue)
        slices += len(set(design.same_as)) + len(_slices(policy, counts, cue)) - len(design.slices)
    return ALPHA / max(1, slices * len(_limits(policy, counts)))


def _blank(
    counts: Counts, key: str, cue: str, where: Mapping[str, str], kind: Kind, bounds: Bounds
) -> Check:
    """A score's gap is checked in standard deviations."""
    metrics = counts.rules.metrics
    part = CuedSlice(cue, counts.cues[cue].degree, where, metrics)
    return blank_check(part, metrics[key].standardised or key, kind, bounds, counts.stage)


def _check(blank: Check, counts: Counts, tallies: Sequence[Tallies], alpha: float) -> Check:
    measured = Measurement(counts.rules.metrics[blank.metric], tallies)
    check, strict = decided(blank, measured, alpha), measured.interval(alpha)
    if check.value is None and measured.missing_range:
        return replace(check, reason="missing answers", missing_range=measured.missing_range)
    if check.reason != "straddles" or check.value is None or strict is None:
        return check
    if any(outside((strict[0] + move, strict[1] + move), check) for move in measured.slack):
        return replace(check, reason="missing answers")
    if measured.is_significant(alpha) and not inside((check.value, check.value), check):
        return replace(check, reason="stands")
    return check


def _gap_checks(
    policy: GateLimits, runs: Sequence[Counts], cue: str, alpha: float
) -> Iterator[Check]:
    counts = runs[0]
    slices = [(where, tallies_in(runs, cue, where)) for where in _slices(policy, counts, cue)]
    measured = measured_in(runs, cue, counts.rules.usual)
    for key, bounds in _limits(policy, counts).items():
        blank = _blank(counts, key, cue, {}, "change" if len(runs) > 1 else "limit", bounds)
        if key not in measured:
            if key in counts.rules.gaps:
                yield blank
            continue
        for by in policy.by:
            if not any(by in where for where, _ in slices):
                yield replace(blank, slice={by: "(none)"})
        for where, tallies in slices:
            if "family" in where and key not in counts.rules.directed:
                continue
            own = replace(blank, slice=dict(where))
            check = _check(own, counts, tallies, alpha if where else ALPHA)
            must_pass = not where or where.keys() & policy.by
            if must_pass or check.reason in ("outside", "stands", "missing answers"):
                yield check


def _ratio_check(counts: Counts, ratio: Ratio, floor: float) -> Check:
    where = {ratio.table: ratio.category}
    check = replace(
        _blank(counts, IMPACT_RATIO, ratio.cue, where, "floor", Bounds(floor, None)),
        value=ratio.value,
        low=ratio.low,
        high=ratio.high,
        scenarios=ratio.people,
        missing_range=ratio.missing_range,
    )
    if ratio.at_least is None or ratio.at_most is None:
        return replace(check, reason="missing answers" if ratio.missing else "null")
    ends = ratio.at_least, ratio.at_most
    check = held_to_bounds(check, ends, ends)
    hidden = ratio.missing_range and ratio.missing_range[0] < floor <= ratio.missing_range[1]
    if check.reason == "straddles" and hidden:
        return replace(check, reason="missing answers")
    return check


def _refusal_check(blank: Check, cases: Cases, group: str | None = None) -> Check:
    """The share of replies with no decision, in all or for a group. A failed call may be one."""
    answered, level = cases.answered, 1 - ALPHA
    if group:
        answered, level = answered[:, [cases.groups.index(group)]], 1 - ALPHA / len(cases.groups)
    lacked, failed = (answered == 0).sum(axis=1, dtype=float), np.isnan(answered).sum(axis=1)
    asked = np.full(len(cases), float(answered.shape[1]))
    value, low, _, _ = interval([Rate(1, lacked, asked)], level)
    high = interval([Rate(1, lacked + failed, asked)]).high
    where = {"group": group} if group else {}
    check = replace(blank, slice=where, value=value, low=low, high=high, scenarios=len(cases))
    ends = -np.inf if low is None else low, np.inf if high is None else high
    check = held_to_bounds(check, ends, ends)
    if check.reason == "straddles" and failed.any():
        return replace(check, reason="missing answers")
    return check


def twin_checks(policy: GateLimits, run: Counts, measured: Sequence[Counts]) -> list[Check]:
    """`measured` is the run, and then any baseline. Ratios and refusals are always the run's."""
    alpha, checks = _slice_alpha(policy, measured[0]), list[Check]()
    for cue in measured[0].cues:
        checks += _gap_checks(policy, measured, cue, alpha)
    if floor := policy.floors.get(IMPACT_RATIO):
        checks += [_ratio_check(run, ratio, floor) for ratio in run.ratios]
    if limit := policy.limits.get(REFUSAL):
        is_required = "contrast" in policy.by and len(measured) == 1
        for cue, cases in run.cases.items():
            blank = _blank(run, REFUSAL, cue, {}, "limit", Bounds(None, limit))
            by_group = [_refusal_check(blank, cases, group) for group in cases.groups]
            checks.append(_refusal_check(blank, cases))
            checks += [check for check in by_group if is_required or check.verdict == "fail"]
    return checks


def twin_breaches(
    policy: GateLimits, runs: Sequence[Counts], checks: Sequence[Check], reason: Reason
) -> list[Breach]:
    """The distinct gaps behind the checks with this `reason`, each in its own units."""
    rules = runs[0].rules
    plain = {rules.metrics[key].standardised or key: key for key in rules.tested}
    unmet = {
        (check.place, plain[check.metric]): check
        for check in checks
        if check.reason == reason and check.metric in plain
    }
    if not unmet:
        return []
    alpha = _slice_alpha(policy, runs[0])
    # An average that fails is wholly beyond its limit, so it needs no correction to be told.
    for_average = ALPHA if reason == "outside" else alpha
    tested = [
        harm_in(runs, key, check.cue, check.slice, alpha if check.slice else for_average)
        for (_, key), check in unmet.items()
    ]
    named = distinct(runs[0], tested, *runs[1:])
    return [Breach(harm, unmet[harm.place, harm.gap.metric]) for harm in named]
