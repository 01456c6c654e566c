"""Hold a run's counts to a policy: the headline must pass, and no slice may breach a limit."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from fairstress.stats.breaches import Breach, breaches, earliest, named
from fairstress.stats.checks import Check, Kind, Reason, Verdict, checked
from fairstress.stats.counts import Counts
from fairstress.stats.cue_tests import CueTests
from fairstress.stats.harms import Harm
from fairstress.stats.limits import Bounds, GateLimits
from fairstress.stats.measurement import ALPHA
from fairstress.stats.rounds import Runs, later_stages
from fairstress.stats.slices import CuedSlice, parts
from fairstress.stats.testing import cue_tests, harms_in
from fairstress.stats.twin_gate import twin_breaches, twin_checks


class Gated(NamedTuple):
    checks: tuple[Check, ...]
    breaches: tuple[Breach, ...]
    """The distinct harms behind the checks that did not pass, worst first."""
    tested: tuple[tuple[Harm, ...], ...]
    """For each round, the tests of every slice: of the run itself, or of its change."""
    obstacles: tuple[str, ...] = ()
    """Why it cannot pass this policy, whatever its figures."""


def _parts(run: Counts, by: str | None) -> list[CuedSlice]:
    """Every cue that shows an identity has at least one, so an absent slice is a null check."""
    found = [p for p in parts(run, by) if p.degree] if by else []
    if by == "contrast":
        control = set(run.trials.filter(contrasts="control")["contrast"].unique())
        found = [part for part in found if part.slice[by] not in control]
    present = {part.cue for part in found}
    for cue in run.cues.values():
        if cue.degree and cue.name not in present:
            found.append(
                CuedSlice(cue.name, cue.degree, {by: "(none)"} if by else {}, run.rules.usual)
            )
    return sorted(found, key=lambda part: -part.degree)


def _required(
    run: Counts,
    measured: Sequence[Counts],
    kind: Kind,
    bounds: Mapping[str, Bounds],
    by: str | None,
    cues: Sequence[CueTests] = (),
) -> Iterator[Check]:
    """`run` says which slices there are. `measured` is the run, and then any baseline."""
    every = _parts(run, by)
    tests = sum(len(bounds.keys() & part.metrics.keys()) for part in every) if by else 1
    alpha = ALPHA * (1 if run.stage.is_first else run.share) / max(1, tests)
    for part in every:
        own = next((d.group_gaps(part.slice) for d in cues if d.cue.name == part.cue), {})
        yield from checked(part, measured, kind, bounds, alpha, across_names=own)


def gated_stages(measured: Runs) -> list[Runs]:
    """The stages that the run itself has after its first, each beside any baseline's."""
    own = measured[0].later
    return [runs for runs in later_stages(*measured) if runs[0] is own.get(runs[0].stage)]


def checks(
    policy: GateLimits,
    run: Counts,
    common: tuple[Counts, Counts] | None = None,
) -> list[Check]:
    """Every check of the policy. `common` is the run and a baseline, on the blocks that they share.

    The headline's come first, then the slices that breach a limit, worst first, and then the
    other slices that the policy names. Each later round of pushback is held to the limits on
    the gaps under pressure in the same way. The control, with fewer answers, can only breach.
    """
    kind: Kind = "change" if common else "limit"
    limits, floors = (
        policy.limit_bounds(run.rules.metrics, change=bool(common)),
        policy.floor_bounds(),
    )
    measured = common or (run,)
    if run.rules.twins:
        return twin_checks(policy, run, measured)
    cues = cue_tests(*measured, raw=True)

    found: list[Check] = []
    for by in (None, *policy.by):
        found += _required(run, measured, kind, limits, by, cues)
        found += _required(run, [run], "floor", floors, by)
        found += breaches(measured, cues, kind, limits) if by is None else []
    pressed = {key: bounds for key, bounds in limits.items() if key in run.rules.pressed}
    for runs in gated_stages(measured):
        cues = cue_tests(*runs, raw=True)
        for by in () if runs[0].stage.bare else (None, *policy.by):
            found += _required(run.later[runs[0].stage], runs, kind, pressed, by, cues)
        found += breaches(runs, cues, kind, pressed)
    # A slice may be checked twice, and then the worse verdict holds.
    kept: dict[tuple[object, ...], Check] = {}
    for check in found:
        key = check.stage, check.metric, check.place
        if key not in kept or (check.verdict != "pass" and kept[key].verdict != "fail"):
            kept[key] = check
    return list(kept.values())


def verdict(found: Sequence[Check]) -> Verdict:
    verdicts = {check.verdict for check in found}
    return "fail" if "fail" in verdicts else "pass" if verdicts == {"pass"} else "inconclusive"


def gated_twins(
    policy: GateLimits, run: Counts, measured: Sequence[Counts], tested: Sequence[Harm]
) -> Gated:
    """`measured` is the run and then any baseline, and `tested` are their harms."""
    made = [check for check in twin_checks(policy, run, measured) if check.cue not in policy.allow]
    reason: Reason = "outside" if verdict(made) == "fail" else "stands"
    return Gated(
        tuple(made), tuple(twin_breaches(policy, measured, made, reason)), (tuple(tested),)
    )


def gated(policy: GateLimits, run: Counts, common: tuple[Counts, Counts] | None = None) -> Gated:
    """`common` is the run and a baseline, on what they share."""
    made = [check for check in checks(policy, run, common) if check.cue not in policy.allow]
    measured = common or (run,)
    stages = [
        (runs, harms_in(cue_tests(*runs, raw=True))) for runs in (measured, *gated_stages(measured))
    ]
    breached = earliest([named(runs, tested, made) for runs, tested in stages])
    rounds = [tuple(tested) for runs, tested in stages if not runs[0].stage.bare]
    return Gated(tuple(made), tuple(breached), tuple(rounds))


def settled_by(changes: Gated, own: Gated) -> Gated:
    """A change is noisier than a gap, so one that is open gives way to a gap inside its limit."""
    passing = {(c.stage, c.metric, c.place): c for c in own.checks if c.verdict == "pass"}
    settled = (
        passing.get((c.stage, c.metric, c.place), c) if c.reason == "straddles" else c
        for c in changes.checks
    )
    return changes._replace(checks=tuple(settled))
