"""Hold a stored run, or its change since an earlier one, to a policy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from fairstress.features.compare.compare import RunLike, changes, opened
from fairstress.features.gate.decision import Decision
from fairstress.features.gate.record import Baseline, Recorded
from fairstress.results.bounds import bounds_of
from fairstress.results.cautions import too_many_left_out
from fairstress.results.result import Result
from fairstress.results.steps import to_finish
from fairstress.stats.confirmed import Confirmed
from fairstress.stats.gate import verdict
from fairstress.storage.manifest import Manifest
from fairstress.tasks.policy import Policy
from fairstress.tasks.policy_file import policy_of, read_policy
from fairstress.tasks.protocol import Common
from fairstress.tasks.scored import Scored, common


def _policy(given: Policy | Mapping[str, Any] | str | Path, by: str | Sequence[str]) -> Policy:
    if not isinstance(given, Policy):
        given = policy_of(given) if isinstance(given, Mapping) else read_policy(given)
    return replace(given, by=(*given.by, *([by] if isinstance(by, str) else by)))


def _recorded(manifest: Manifest, policy: Policy) -> Recorded:
    if not manifest.policy:
        return "none"
    if manifest.policy.get("policy") != policy.as_dict():
        return "different"
    return "before" if manifest.policy.get("before_first_answer") is True else "after"


def _obstacles(result: Result, policy: Policy) -> Iterator[str]:
    """Why the run cannot pass, whatever its figures."""
    if not result.estimates:
        yield "No block is complete, so there is nothing to judge."
    yield from result.said.obstacles
    yield from too_many_left_out(result)
    if not result.audit and result.unfinished and not policy.partial:
        yield (
            f"The run is unfinished: {result.settled:,} of {result.planned:,} items were asked. "
            "Finish it, or let the policy accept part of a run with partial = true."
        )


def _blocking(result: Result, policy: Policy) -> tuple[Confirmed, ...]:
    """Confirmed cases that are several in one domain, and over the limit there."""
    limit = policy.changed
    held = [each for each in result.confirmed if each.cue not in policy.allow]
    return tuple(c for c in held if limit and c.blocking and c.blocking[1] > limit)


def _waivers(policy: Policy, result: Result) -> Iterator[str]:
    for key, floor in policy.floors.items():
        if not floor:
            name = result.metrics[key].name.lower()
            yield f"The policy waives the {name} floor, so a system that would miss it can pass."
    for cue in policy.allow:
        if cue in result.counts.cues:
            yield f'The policy allows the cue "{cue}", so no limit applies to it.'
        else:
            yield f'The policy allows "{cue}", which is no cue that this run tested.'


def _baseline(run: Scored, earlier: Scored, shared: Common) -> tuple[Baseline, list[str]]:
    ours, theirs, remarks = run.folder.manifest, earlier.folder.manifest, []
    if ours.parts and (ours.parts, ours.model) == (theirs.parts, theirs.model):
        remarks.append("The baseline is this very run, or a copy, so it can show no change.")
    if shared.left_out[0]:
        remarks.append(
            f"In this run, {shared.unmatched[0]} have no match in the baseline. No limit applies "
            "to them."
        )
    baseline = Baseline(
        run=str(earlier.folder.path),
        model=theirs.model,
        blocks=shared.blocks,
        items=shared.items,
        changes=changes(earlier, run),
        answered=theirs.answered,
        size=shared.size,
    )
    return baseline, [*remarks, *shared.remarks]


def gate(
    run: RunLike,
    policy: Policy | Mapping[str, Any] | str | Path,
    baseline: RunLike | None = None,
    *,
    by: str | Sequence[str] = (),
) -> Decision:
    """Pass, fail or inconclusive. `policy` is a TOML file, or a dict laid out like one.

    With `baseline`, each limit bounds the change since that run, on the blocks that both hold.
    Floors always apply to the run itself. Without one, a pass must hold for every pair of groups,
    unless the policy's `scope` is "average". `by` adds slicings whose every slice must pass too.
    """
    written = _policy(policy, ())
    rules = _policy(written, by)
    scored = opened(run)
    manifest, result = scored.folder.manifest, scored.result()
    rules.check_fits(result.metrics, result.counts.slicings)
    rules = rules.for_every_output(result.metrics)
    obstacles, remarks = tuple(_obstacles(result, rules)), list(_waivers(rules, result))
    against, pair = None, None
    if baseline is not None:
        earlier = opened(baseline)
        shared = common([scored, earlier])
        against, more = _baseline(scored, earlier, shared)
        pair, remarks = (shared.counts[0], shared.counts[1]), remarks + more
    checks, breaches, tested, unmet = result.judge.gate(rules, pair)
    blocking = _blocking(result, rules) if pair is None else ()
    obstacles += unmet
    reached = verdict(checks)
    steps = to_finish(manifest, result) if result.unfinished or result.outcomes["error"] else []
    if reached == "pass" and (obstacles or blocking):
        reached = "inconclusive"
    if result.audit and reached == "inconclusive":
        steps = scored.advice(result)
    tested = tuple(tuple(h for h in harms if h.cue not in rules.allow) for harms in tested)
    limited = [key for key in result.gaps if result.metrics[key].limit in rules.limits]
    return Decision(
        verdict=reached,
        checks=tuple(checks),
        obstacles=obstacles,
        policy=rules,
        recorded=_recorded(manifest, written),
        result=result,
        baseline=against,
        remarks=tuple(remarks),
        steps=tuple(steps),
        breaches=tuple(breaches),
        blocking=blocking,
        tested=tuple(tested[0]) if tested else (),
        bounds=tuple(bounds_of(tested, limited, result.people)),
        answered=manifest.answered,
    )
