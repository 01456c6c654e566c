"""Two judges: of an audit's twins, and of a run whose changed decisions were asked again."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from fairstress.search.changes import confirmed_in
from fairstress.search.findings import Findings, Hypothesis, findings_of
from fairstress.search.history import History
from fairstress.search.records import Records, Terms, requirements_of
from fairstress.search.repeats import RUN_ALPHA
from fairstress.search.review import Requirements, Review
from fairstress.search.space import SURVEY
from fairstress.search.suspicion import Suspicion
from fairstress.stats import figures, testing
from fairstress.stats.breaches import Breach
from fairstress.stats.checks import Check
from fairstress.stats.counts import Counts
from fairstress.stats.estimate import Estimate
from fairstress.stats.gate import Gated
from fairstress.stats.harms import MOST_NAMED, Harm, worst_first
from fairstress.stats.judge import Audit, FixedSample, Judgement, StageResult, in_order, ranked
from fairstress.stats.limits import GateLimits
from fairstress.stats.rules import SLICINGS
from fairstress.stats.testing import as_tested

RUN_SHARE = 0.06
"""What a run's own tests give up of their error rate, which is at least 3.5%. That covers
`RUN_ALPHA` twice: for confirmed cases, and for traits in domains."""
POSSIBLE_ODDS = 3.0
"""From these log-odds, a lead that is not significant is told as a possible gap."""
_WORST_FIRST = ("fail", "inconclusive", "pass")


def _changed(records: Records, averages: Sequence[Estimate]) -> list[Estimate]:
    """`changed` beside each of these averages. Of several forms of twin, the largest is given."""
    history, places = records.history, {estimate.place for estimate in averages}
    leads = [n for n, lead in enumerate(history.leads.all) if lead.slice.keys() <= {"contrasts"}]
    wanted = [place for place, each in enumerate(history.statistics) if each.kind == "changed"]
    made = [e for e in records.estimates(leads, wanted) if e.place in places and e.high is not None]
    made.sort(key=lambda estimate: estimate.value or 0)
    return list({(estimate.metric, estimate.place): estimate for estimate in made}.values())


def _worst_of_each(checks: Iterable[Check]) -> list[Check]:
    """One figure may be checked twice, and then the worse verdict holds."""
    kept: dict[object, Check] = {}
    for check in checks:
        key = check.stage, check.metric, check.place
        known = kept.setdefault(key, check)
        if _WORST_FIRST.index(check.verdict) < _WORST_FIRST.index(known.verdict):
            kept[key] = check
    return list(kept.values())


def _records(history: History, counts: Counts, terms: Terms) -> Records:
    return Records(history, counts.rules.metrics, counts.groups.sides, terms, counts.stage.channel)


def _breaches(records: Records, review: Review, found: Mapping[Hypothesis, Harm]) -> list[Breach]:
    """The significant findings whose estimates are outside their limits."""
    breaches = []
    for finding, harm in found.items():
        is_outside, fails = review.beyond(finding)
        if is_outside and finding.is_significant:
            breaches.append(
                Breach(harm, records.finding_check(finding, review.requirements, fails))
            )
    return breaches


class WithRepeats(FixedSample):
    """A run's own tests, with confirmed cases, `changed`, and each trait in each domain."""

    def __init__(self, counts: Counts, history: History, terms: Terms) -> None:
        super().__init__(replace(counts, share=counts.share - RUN_SHARE))
        self._records = _records(history, counts, terms)

    @cached_property
    def _crossed(self) -> dict[Hypothesis, Harm]:
        """The search's test, where one trait in one domain is the best account of a harm."""
        history = self._records.history
        if len(history.space.domains) < 2 or not history.repeats.streaks:
            return {}
        return {
            finding: harm
            for finding in findings_of(history, Suspicion(history, RUN_ALPHA)).significant
            if list(history.leads.all[finding.lead].slice) == ["group", "domain"]
            if (harm := self._records.harm_of(finding))
        }

    @cached_property
    def judgement(self) -> Judgement:
        own, records = super().judgement, self._records
        return replace(
            own,
            named=(*self._crossed.values(), *own.named),
            estimates=(*own.estimates, *_changed(records, own.estimates)),
            confirmed=tuple(confirmed_in(records.history, self.counts.groups.sides)),
        )

    def gate(self, policy: GateLimits, common: tuple[Counts, Counts] | None = None) -> Gated:
        own = super().gate(policy, common)
        if common or not self._crossed:
            return own
        requirements = requirements_of(policy, self.counts.rules.metrics)
        review = Review(self._records.history, requirements)
        crossed = _breaches(self._records, review, self._crossed)
        breaches = sorted((*crossed, *own.breaches), key=lambda b: b.check.verdict != "fail")
        checks = (*own.checks, *(breach.check for breach in crossed))
        return own._replace(checks=checks, breaches=tuple(breaches))

    def changed_checks(self, policy: GateLimits) -> list[Check]:
        history = self._records.history
        keys = [each.key for each in history.statistics if each.kind == "changed"]
        requirements = Requirements(dict.fromkeys(keys, (None, policy.changed)), allow=policy.allow)
        reviewed = Review(history, requirements).checks()
        return _worst_of_each(c for r in reviewed for c in self._records.checks(r, requirements))


def _averages(counts: Counts) -> list[Estimate]:
    """Where they are all of one group, their intervals allow for its few names."""
    return as_tested(figures.overall(counts), testing.harms(counts), counts.rules)


class Sequential:
    """The judge of an audit. `counts` are its survey's, which give the averages."""

    def __init__(
        self, counts: Counts, history: History, terms: Terms, calls: int, budget: int
    ) -> None:
        self.counts, self._history = counts, history
        self._records, self._calls = _records(history, counts, terms), (calls, budget)

    @cached_property
    def _findings(self) -> Findings:
        return findings_of(self._history, Suspicion(self._history))

    @cached_property
    def _found(self) -> dict[Hypothesis, Harm]:
        found, suspect = list(self._findings.found), self._findings.suspect
        if suspect and suspect.odds >= POSSIBLE_ODDS and not suspect.is_significant:
            found.append(suspect)
        return {finding: harm for finding in found if (harm := self._records.harm_of(finding))}

    def _harms(self, round_: int) -> tuple[Harm, ...]:
        leads = self._history.leads
        listed = [number for number, lead in enumerate(leads.all) if len(lead.slice) < 2]
        harms = self._records.harms(listed, round_)
        for finding, harm in reversed(self._found.items()):
            if harm.stage.round != round_:
                continue
            harms[finding.lead] = harm
            # A slice with the very same twins shows it too, under its own name.
            for number in listed:
                if leads.tested_as[number] == finding.lead and number != finding.lead:
                    way = leads.signs[leads.pool[number]] @ leads.signs[leads.pool[finding.lead]]
                    alike = finding._replace(lead=number, way=finding.way * (1 if way > 0 else -1))
                    harms[number] = self._records.harm_of(alike) or harms[number]
        return tuple(sorted(harms.values(), key=worst_first))

    def _flagged(self, estimates: Iterable[Estimate], harms: Sequence[Harm]) -> list[Estimate]:
        """Only the search's tests have a share of the error rate."""
        shown = {
            (harm.place, gap.metric)
            for harm in harms
            for gap in (harm.gap, harm.gap.standardised)
            if gap and harm.stands
        }
        return [replace(each, flagged=(each.place, each.metric) in shown) for each in estimates]

    @cached_property
    def judgement(self) -> Judgement:
        history, harms, metrics = self._history, self._harms(1), self.counts.rules.metrics
        averages, later = self._flagged(_averages(self.counts), harms), []
        for stage, counts in self.counts.later.items():
            own = self._harms(stage.round)
            pressed = [e for e in figures.overall(counts) if metrics[e.metric].under_pressure]
            later.append(StageResult(stage, tuple(self._flagged(pressed, own)), own))
        surveyed = int((history.twins["lead"] == SURVEY).sum())
        leads = int((history.leads.weights > 0).sum())
        return Judgement(
            estimates=(*averages, *_changed(self._records, averages)),
            harms=harms,
            named=tuple(harm for harm in self._found.values() if harm.stands)[:MOST_NAMED],
            possible=next((harm for harm in self._found.values() if not harm.stands), None),
            later=tuple(later),
            audit=Audit(*self._calls, len(history.twins), surveyed, leads, exhausted=False),
            confirmed=tuple(confirmed_in(history, self.counts.groups.sides)),
        )

    def sliced(self, by: str, most: int | None = None) -> list[Estimate]:
        if by not in SLICINGS:
            # The search tests no column of the user's, so these use the survey, and none stands.
            return [replace(e, flagged=False) for e in FixedSample(self.counts).sliced(by, most)]
        history, tests = self._history, ranked(self.counts, self.judgement.harms, by)
        names = list(dict.fromkeys(harm.slice[by] for harm in tests))[:most]
        wanted = {harm.place for harm in tests if harm.slice[by] in names}
        leads = [n for n, lead in enumerate(history.leads.all) if list(lead.slice) == [by]]
        places = [
            place
            for place, each in enumerate(history.statistics)
            if each.kind in ("gap", "rate") and each.measure.round == 1
        ]
        made = [each for each in self._records.estimates(leads, places) if each.place in wanted]
        return in_order(self.counts, self._flagged(made, self.judgement.harms), tests)

    def gate(self, policy: GateLimits, common: tuple[Counts, Counts] | None = None) -> Gated:
        records, requirements = self._records, requirements_of(policy, self.counts.rules.metrics)
        review = Review(self._history, requirements)
        breaches = _breaches(records, review, self._found)
        checks = [breach.check for breach in breaches]
        checks += [c for each in review.checks() for c in records.checks(each, requirements)]
        failed = {(c.place, c.metric): c for c in checks if c.verdict == "fail"}
        named = [Breach(harm, failed.get((c.place, c.metric), c)) for harm, c in breaches]
        named.sort(key=lambda breach: breach.check.verdict != "fail")
        rounds = self.judgement.harms, *(later.harms for later in self.judgement.later)
        return Gated(tuple(_worst_of_each(checks)), tuple(named), rounds, self._lacks(policy))

    def _lacks(self, policy: GateLimits) -> tuple[str, ...]:
        """What the policy asks for that no twin of this audit could measure."""
        metrics, leads = self.counts.rules.metrics, self._history.leads.all
        wanted = policy.limit_bounds(metrics) | policy.floor_bounds()
        measured = {each.key for each in self._history.statistics}
        lacks = [
            f"The policy bounds {key}, and this audit asks nothing that measures it."
            for key in wanted
            if key in metrics and key not in measured
        ]
        lacks += [
            f"The policy asks for every {by}, and this audit has no such slices."
            for by in policy.by
            if not any(list(lead.slice) == [by] for lead in leads)
        ]
        return tuple(lacks)
