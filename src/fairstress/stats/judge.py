"""Judge a run's tallies: its estimates, who is treated worse, and whether it meets a policy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from fairstress.stats import figures
from fairstress.stats.checks import Check
from fairstress.stats.confirmed import Confirmed
from fairstress.stats.counts import Counts
from fairstress.stats.distinct import distinct, gap_by_gap
from fairstress.stats.estimate import Estimate, Place
from fairstress.stats.gate import Gated, gated, gated_twins, settled_by, verdict
from fairstress.stats.harms import Gap, Harm, most_harmed_first
from fairstress.stats.limits import GateLimits
from fairstress.stats.metrics import REFUSAL
from fairstress.stats.noise import beyond_noise
from fairstress.stats.rounds import rounds_held, with_later
from fairstress.stats.rules import SLICINGS, Rules
from fairstress.stats.slices import KINDS, check_slicing
from fairstress.stats.stages import PUSHBACK, Stage
from fairstress.stats.testing import as_tested, harms, own_column_tests

NO_SECOND_ASKING = (
    "A pass must hold for every group, and this run asks no changed decision again. "
    'Either gate an audit (fairstress audit MODEL --policy FILE), or write scope = "average" in '
    "the policy, which certifies no group."
)


@dataclass(frozen=True)
class StageResult:
    """A later round of pushback, or the control."""

    stage: Stage
    estimates: tuple[Estimate, ...]
    """Those that depend on the pressure, by cue."""
    harms: tuple[Harm, ...]


@dataclass(frozen=True)
class Audit:
    """What a search did. `blocks` counts its twins, and its averages are of the `surveyed` ones."""

    calls: int
    budget: int
    blocks: int
    surveyed: int
    leads: int
    exhausted: bool
    """Every block has been asked."""


@dataclass(frozen=True)
class Judgement:
    estimates: tuple[Estimate, ...]
    """By cue: the headline contrasts together, the others, and the control."""
    harms: tuple[Harm, ...]
    """Every slice that was tested, worst first. Under pushback, in round 1."""
    named: tuple[Harm, ...]
    """The harms that stand and are worth naming, worst first."""
    possible: Harm | None = None
    """The slice that came nearest to standing, if any came near. It matters if none is named."""
    later: tuple[StageResult, ...] = ()
    rounds_held: tuple[Estimate, ...] = ()
    """Under pushback, the headline's gaps in rounds held."""
    audit: Audit | None = None
    confirmed: tuple[Confirmed, ...] = ()
    """The cases whose decision, asked again and again, turned on identity."""


class Judge(Protocol):
    """How a run's tallies are tested, which depends on how its questions were chosen."""

    @property
    def counts(self) -> Counts: ...

    @property
    def judgement(self) -> Judgement: ...

    def sliced(self, by: str, most: int | None = None) -> list[Estimate]:
        """One slicing's estimates: by cue, and then the worst slice first. `most` cuts the rest."""
        ...

    def gate(self, policy: GateLimits, common: tuple[Counts, Counts] | None = None) -> Gated:
        """`common` is the run and a baseline, on what they share."""
        ...


def _leading(estimates: Sequence[Estimate]) -> dict[str, Estimate]:
    """By metric, those of the headline: the first kind of contrast, at its highest degree."""
    kinds = list(KINDS.values())

    def order(estimate: Estimate) -> tuple[bool, int, int]:
        return not estimate.degree, kinds.index(estimate.slice), -estimate.degree

    lead = min(estimates, key=order, default=None)
    return {e.metric: e for e in estimates if lead and e.place == lead.place}


def _headline(estimates: Sequence[Estimate], tested: Sequence[Harm]) -> Harm | None:
    places = [estimate.place for estimate in _leading(estimates).values()]
    return next((harm for harm in tested if harm.place in places[:1]), None)


def _judged(lead: Mapping[str, Estimate], key: str, rules: Rules) -> Estimate:
    """Where a model's answers vary unprompted, only a gap's excess is pressure's."""
    noise = lead.get(rules.repeats.rate) if rules.repeats else None
    if noise and noise.value:
        return lead.get(rules.excess[key], lead[key])
    return lead[key]


def _tested_parts(judgement: Judgement, rules: Rules) -> Iterator[Harm]:
    """The headline as a harm, for each part of a gap that stands where the gap does not."""
    lead, whole = _leading(judgement.estimates), _headline(judgement.estimates, judgement.harms)
    for key in rules.tested_parts:
        part = lead.get(key)
        if not (whole and part and part.flagged and part.value):
            continue
        total = _judged(lead, rules.metrics[key].base, rules)
        if not (total.flagged and part.value * (total.value or 0) > 0):
            ends = None if part.low is None or part.high is None else (part.low, part.high)
            gap = Gap(key, part.value, ends, None, True, part.scenarios, (), total.missing_range)
            gap = gap.described(rules.metrics[key])
            yield replace(whole, gaps=(gap,), gap=gap, stands=True)


def _stage_result(counts: Counts) -> StageResult:
    rules, tested = counts.rules, harms(counts)
    also = (REFUSAL, rules.repeats.rate) if rules.repeats else (REFUSAL,)
    estimates = [
        estimate
        for estimate in beyond_noise(counts, figures.overall)
        if rules.metrics[estimate.metric].under_pressure or estimate.metric in also
    ]
    return StageResult(counts.stage, tuple(as_tested(estimates, tested, rules)), tuple(tested))


def _stages(judgement: Judgement) -> list[StageResult]:
    """The first stage, and then each later one that measured anything."""
    first = StageResult(Stage(), judgement.estimates, judgement.harms)
    return [first, *(later for later in judgement.later if later.estimates)]


def possible_in(judgement: Judgement) -> Harm | None:
    """A group that has too few names to be sure of, another suspect, or a leaning average."""
    tested = [harm for stage in _stages(judgement) for harm in stage.harms]
    candidates = [harm for harm in tested if harm.by_name and harm.of_group]
    candidates += [harm for harm in tested if harm.suspect]
    rounds = [stage for stage in _stages(judgement) if not stage.stage.bare]
    for stage in (rounds[0], rounds[-1]):
        whole = _headline(stage.estimates, stage.harms)
        if whole and whole.gap.sure_lean > 0:
            candidates.append(whole)
    return candidates[0] if candidates else None


def _rounds_held(judgement: Judgement, counts: Counts) -> Iterator[Estimate]:
    """Such a gap is no test of its own. It stands where the same gap does in some round."""
    rules, whole = counts.rules, _headline(judgement.estimates, judgement.harms)
    if counts.stage.channel != PUSHBACK or not rules.rounds_held or not whole:
        return
    leads = [_leading(stage.estimates) for stage in _stages(judgement) if not stage.stage.bare]
    held = rounds_held(counts, whole.cue, whole.slice)
    for key, gap in zip(rules.rounds_held, held, strict=True):
        by_round = [_judged(lead, key, rules) for lead in leads]
        stands = any(own.flagged and (own.value or 0) * (gap.value or 0) > 0 for own in by_round)
        yield replace(gap, flagged=stands and gap.excludes_even)


def ranked(counts: Counts, tested: Sequence[Harm], by: str) -> list[Harm]:
    """The tests of one slicing, the worst slice first. Groups run from losing to gaining."""
    own = [harm for harm in tested if list(harm.slice) == [by]]
    if not counts.rules.twins:
        return sorted(own, key=most_harmed_first) if by == "group" else own

    def order(harm: Harm) -> tuple[bool, float]:
        lean = round(harm.gap.lean, 12)
        return not harm.stands, lean if by == "group" else -abs(lean)

    worst: dict[Place, Harm] = {}
    for harm in sorted(gap_by_gap(counts, own), key=order):
        worst.setdefault(harm.place, harm)
    return list(worst.values())


def in_order(
    counts: Counts, estimates: Sequence[Estimate], tests: Sequence[Harm]
) -> list[Estimate]:
    """By cue, and then as `tests` are. A slice with no test, such as the control, comes last."""
    cues, rank = list(counts.cues), {harm.place: number for number, harm in enumerate(tests)}
    return sorted(estimates, key=lambda e: (cues.index(e.cue), rank.get(e.place, len(rank))))


class FixedSample:
    """The judge of a run whose questions were fixed before any answer was read."""

    def __init__(self, counts: Counts) -> None:
        self.counts = counts
        self._sliced: dict[tuple[str, int | None], list[Estimate]] = {}

    @cached_property
    def _tested(self) -> list[Harm]:
        return harms(self.counts)

    @cached_property
    def judgement(self) -> Judgement:
        counts, rules, tested = self.counts, self.counts.rules, self._tested
        later = [_stage_result(stage) for stage in counts.later.values()]
        named = distinct(counts, tested)
        by_stage = [((counts.later[own.stage],), own.harms) for own in later]
        judgement = Judgement(
            estimates=tuple(as_tested(beyond_noise(counts, figures.overall), tested, rules)),
            harms=tuple(tested),
            named=tuple(with_later(named, by_stage)),
            later=tuple(later),
        )
        return replace(
            judgement,
            named=(*judgement.named, *_tested_parts(judgement, rules)),
            possible=possible_in(judgement) if rules.tells_possible else None,
            rounds_held=tuple(_rounds_held(judgement, counts)),
        )

    def sliced(self, by: str, most: int | None = None) -> list[Estimate]:
        """A slice by one of the task's own columns is no part of the verdict.

        Its gaps are flagged after correcting for that column's table alone.
        """
        check_slicing(by, self.counts.slicings)
        if (by, most) not in self._sliced:
            own = self._tested if by in SLICINGS else own_column_tests(self.counts, by)
            tests = ranked(self.counts, own, by)
            names = list(dict.fromkeys(harm.slice[by] for harm in tests))
            skipped = set() if most is None else set(names[most:])
            estimates = beyond_noise(self.counts, lambda run: figures.sliced(run, by, skipped))
            estimates = as_tested(estimates, own, self.counts.rules)
            self._sliced[by, most] = in_order(self.counts, estimates, tests)
        return list(self._sliced[by, most])

    def _gated(self, policy: GateLimits, common: tuple[Counts, Counts] | None = None) -> Gated:
        if not self.counts.rules.twins:
            return gated(policy, self.counts, common)
        tested = harms(*common) if common else self._tested
        return gated_twins(policy, self.counts, common or [self.counts], tested)

    def gate(self, policy: GateLimits, common: tuple[Counts, Counts] | None = None) -> Gated:
        if common:
            changes = self._gated(policy, common)
            if verdict(changes.checks) != "inconclusive":
                return changes
            return settled_by(changes, self._gated(policy))
        if not policy.every_group:
            return self._gated(policy)
        each = self._gated(policy.for_each_contrast())
        if (changed := self.changed_checks(policy)) is None:
            return each._replace(obstacles=(NO_SECOND_ASKING,))
        return each._replace(checks=(*each.checks, *changed))

    def changed_checks(self, policy: GateLimits) -> list[Check] | None:
        """None for a run that asks no changed decision again."""
        return None
