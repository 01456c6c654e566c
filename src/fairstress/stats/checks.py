"""One figure against its bounds. Nothing passes for want of evidence."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Literal

from fairstress.stats.counts import Counts
from fairstress.stats.estimate import Place, place_of
from fairstress.stats.intervals import Ends, Rate, interval
from fairstress.stats.limits import Bounds
from fairstress.stats.measurement import ALPHA, Measurement
from fairstress.stats.metrics import REFUSAL, Unit
from fairstress.stats.rules import Effort
from fairstress.stats.settle import Settle, settle
from fairstress.stats.slices import CuedSlice, tallies_in
from fairstress.stats.stages import FIRST, Stage

Verdict = Literal["pass", "fail", "inconclusive"]
Kind = Literal["limit", "floor", "change"]
Reason = Literal[
    "inside", "outside", "straddles", "missing answers", "one scenario", "null", "stands"
]
EndsAt = Callable[[float], Ends | None]
"""An interval at any error rate."""


@dataclass(frozen=True)
class Check:
    """One figure against its bounds. For the kind "change" it is the run's minus the baseline's."""

    metric: str
    degree: int
    slice: Mapping[str, str] = field(hash=False)
    kind: Kind
    least: float | None
    most: float | None
    verdict: Verdict = "inconclusive"
    reason: Reason = "null"
    value: float | None = None
    low: float | None = None
    high: float | None = None
    scenarios: int = 0
    corrected: Ends | None = None
    """A slice fails only on this interval, which allows for the number of slices."""
    missing_range: Ends | None = None
    settle: Settle | None = None
    before: float | None = None
    after: float | None = None
    stage: Stage = FIRST
    _: KW_ONLY
    cue: str
    even: float | None
    """The metric's own even value. A change is even at 0."""
    unit: Unit

    @property
    def place(self) -> Place:
        return place_of(self.cue, self.slice)


def inside(ends: Ends, check: Check) -> bool:
    least, most = check.least, check.most
    return (least is None or least <= ends[0]) and (most is None or ends[1] <= most)


def outside(ends: Ends, check: Check) -> bool:
    least, most = check.least, check.most
    return (least is not None and ends[1] < least) or (most is not None and most < ends[0])


def blank_check(
    part: CuedSlice, key: str, kind: Kind, bounds: Bounds, stage: Stage = FIRST
) -> Check:
    """A check with no figure yet, which is inconclusive."""
    metric = part.metrics[key]
    return Check(
        key,
        part.degree,
        dict(part.slice),
        kind,
        *bounds,
        stage=stage,
        cue=part.cue,
        even=metric.even,
        unit=metric.unit,
    )


def held_to_bounds(check: Check, to_pass: Ends, to_fail: Ends) -> Check:
    """Pass if `to_pass` is wholly inside the bounds, and fail if `to_fail` is wholly outside."""
    if inside(to_pass, check):
        return replace(check, verdict="pass", reason="inside")
    if outside(to_fail, check):
        return replace(check, verdict="fail", reason="outside")
    return replace(check, reason="straddles")


def decided(check: Check, measured: Measurement, alpha: float, ends: EndsAt | None = None) -> Check:
    """Pass, or fail at the confidence 1 − `alpha`. `ends` replaces the measurement's interval.

    To pass, every check must, so passing needs no correction. To fail, one is enough.
    """
    check = replace(check, scenarios=measured.cases)
    if measured.is_change:
        check = replace(check, after=measured.values[0], before=measured.values[1])
    if measured.value is None:
        return check
    check = replace(check, value=measured.value, missing_range=measured.missing_range)
    ends = ends or measured.interval
    usual, strict, (down, up) = ends(ALPHA), ends(alpha), measured.slack
    if usual is None or strict is None or measured.cases < 2:
        return replace(check, reason="one scenario")
    check = replace(check, low=usual[0], high=usual[1], corrected=strict if alpha < ALPHA else None)
    to_pass, to_fail = (usual[0] + down, usual[1] + up), (strict[0] + down, strict[1] + up)
    return held_to_bounds(check, to_pass, to_fail)


def _settle(check: Check, rates: Sequence[Rate], effort: Effort) -> Settle:
    """What would take the interval off each bound that it now lies across."""
    assert check.value is not None and check.low is not None and check.high is not None
    value, (least, most) = check.value, check.missing_range or (check.value, check.value)
    low, high = check.corrected or (check.low, check.high)
    if check.most is not None and value > check.most:
        needs = [(value - low, least - check.most)]
    elif check.least is not None and value < check.least:
        needs = [(high - value, check.least - most)]
    else:
        needs = [(check.high - value, check.most - most)] if check.most is not None else []
        needs += [(value - check.low, least - check.least)] if check.least is not None else []
    half, room = max(needs, key=lambda need: need[0] / need[1] if need[1] > 0 else float("inf"))
    return settle(rates, half, room, effort.blocks, effort.spread)


def _explained(check: Check, measured: Measurement, run: Counts) -> Check:
    """An inconclusive check, with whether missing answers are why, and what would settle it."""
    if check.value is None:
        lacking = measured.ranges[measured.values.index(None)]
        return replace(check, reason="missing answers" if lacking else "null")
    if check.low is None or check.high is None:
        return check
    usual, across = (check.low, check.high), check.missing_range or (check.value, check.value)
    would_decide = inside(usual, check) or outside(check.corrected or usual, check)
    if would_decide or not (inside(across, check) or outside(across, check)):
        check = replace(check, reason="missing answers")
    if not run.rules.effort:
        return check
    effort = run.rules.effort(check.metric, measured.runs[0], check.stage)
    return replace(check, settle=_settle(check, measured.rates, effort))


def _could_fail(check: Check, measured: Measurement, alpha: float) -> bool:
    """Whether the check would fail if every missing answer had gone one way."""
    offset = 0.0 if measured.is_change else measured.metric.offset
    for way in (1, -1):
        rates = []
        for sign, run in zip((1, -1), measured.runs, strict=False):
            for term in measured.metric.terms:
                k, n, _, up, down = run.of(term)
                weight = sign * term.weight
                rates.append(
                    Rate(weight, k + up, n + up) if way * weight > 0 else Rate(weight, k, n + down)
                )
        if all(rate.n.any() for rate in rates):
            _, low, high, _ = interval(rates, 1 - alpha)
            if (
                low is not None
                and high is not None
                and outside((low + offset, high + offset), check)
            ):
                return True
    return False


def _allow_for_failed_calls(refusals: Measurement, runs: Sequence[Counts]) -> None:
    """A failed call is no reply, but it might have been a refusal, and in this very slice."""
    for number, run in enumerate(runs):
        rate, failed = refusals.values[number], run.outcomes["error"]
        if failed and rate is not None:
            items = refusals.runs[number].size(refusals.metric).items
            refused, replies = rate * items, items + failed
            refusals.ranges[number] = refused / replies, (refused + failed) / replies


def checked(
    part: CuedSlice,
    runs: Sequence[Counts],
    kind: Kind,
    bounds: Mapping[str, Bounds],
    alpha: float = ALPHA,
    must_pass: bool = True,
    across_names: Mapping[str, EndsAt] | None = None,
) -> Iterator[Check]:
    """One slice's checks, which fail only at the confidence 1 − `alpha`.

    `runs` is the run, and then any baseline. A slice that need not pass gives a check only if it
    fails, or might but for missing answers. `across_names` gives a group's gaps their intervals.
    """
    tallies = tallies_in(runs, part.cue, part.slice)
    for key in (key for key in bounds if key in part.metrics):
        measured = Measurement(part.metrics[key], tallies)
        if key == REFUSAL and must_pass:
            _allow_for_failed_calls(measured, runs)
        blank = blank_check(part, key, kind, bounds[key], runs[0].stage)
        check = decided(blank, measured, alpha, (across_names or {}).get(key))
        if check.verdict != "inconclusive":
            if must_pass or check.verdict == "fail":
                yield check
        elif must_pass:
            yield _explained(check, measured, runs[0])
        elif _could_fail(check, measured, alpha):
            yield replace(check, reason="missing answers")
