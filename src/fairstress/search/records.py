"""What the twins showed, as the records that a result and a gate are drawn from."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from fairstress.bank.cues import degree_of
from fairstress.search.bounds import Clustered, members_of
from fairstress.search.findings import Hypothesis, oriented
from fairstress.search.history import History
from fairstress.search.review import PASS_ALPHA, Requirements, Reviewed
from fairstress.search.scores import POSSIBLE, K, N, Statistic
from fairstress.search.space import Array
from fairstress.stats.betting import Sample, upper_bound
from fairstress.stats.checks import Check
from fairstress.stats.estimate import Estimate
from fairstress.stats.harms import Gap, Harm, clearest
from fairstress.stats.intervals import Ends
from fairstress.stats.limits import GateLimits
from fairstress.stats.metrics import CHANGED, Metric
from fairstress.stats.settle import Settle
from fairstress.stats.stages import Stage

Terms = Callable[[str, float, float, int], tuple[tuple[float, int], ...]]
"""A gap's `counts`, from its key, each side's total and the number of twins."""


def requirements_of(policy: GateLimits, metrics: Mapping[str, Metric]) -> Requirements:
    """A limit holds for every form of its gap, such as that after the last round."""
    bounds = policy.limit_bounds(metrics) | policy.floor_bounds()
    limits = {}
    for key, metric in metrics.items():
        if (plain := metric.base or key) in bounds:
            limits[key] = bounds[plain].least, bounds[plain].most
        elif metric.limit == CHANGED and policy.changed:
            limits[key] = None, policy.changed
    return Requirements(limits, policy.every_group, policy.by, policy.allow)


def _shown(statistic: Statistic, value: float) -> float:
    """From the unit of its scores to its metric's. A ratio is the lower rate over the higher."""
    if statistic.kind == "ratio":
        return (1 - abs(value)) / (1 + abs(value))
    if statistic.kind == "changed":
        return value
    return statistic.measure.even + statistic.measure.scale * value


def _ends(statistic: Statistic, ends: Array) -> Ends:
    low, high = sorted(_shown(statistic, float(end)) for end in ends)
    if statistic.kind == "ratio" and ends[0] <= 0 <= ends[1]:
        return low, 1.0
    return max(low, 0.0) if statistic.kind == "changed" else low, max(high, low)


def _reaching(corrected: Ends, usual: Ends | None, way: int) -> Ends:
    """A corrected interval, whose far end is no nearer than that of the 95% one."""
    if usual is None:
        return corrected
    if way > 0:
        return corrected[0], max(corrected[1], usual[1])
    return min(corrected[0], usual[0]), corrected[1]


class Records:
    """`sides` has each contrast's two groups."""

    def __init__(
        self,
        history: History,
        metrics: Mapping[str, Metric],
        sides: Mapping[str, tuple[str, str]],
        terms: Terms,
        channel: str,
    ) -> None:
        self.history, self._metrics, self._sides = history, metrics, sides
        self._terms, self._channel = terms, channel

    def _gaps(self, clustered: Clustered, place: int) -> Iterator[Gap]:
        history, statistic = self.history, self.history.statistics[place]
        values = history.outcomes.values[clustered.rows, statistic.column]
        values = np.where(clustered.signs[:, None] < 0, values[:, ::-1], values)
        answered, size = history.scores[clustered.rows, place, N] > 0, len(clustered.reach)
        totals = [np.bincount(clustered.owner[answered], side, size) for side in values[answered].T]
        value, ends, missing = clustered.value, clustered.interval(0.025), clustered.missing_range
        for owner in range(size):
            twins, is_known = int(clustered.totals[N, owner]), not math.isnan(value[owner])
            lacks = clustered.totals[POSSIBLE, owner] > twins
            gap = Gap(
                statistic.key,
                _shown(statistic, float(value[owner])) if is_known else None,
                _ends(statistic, ends[:, owner]) if is_known else None,
                None,
                False,
                int(clustered.clusters[owner]),
                self._terms(statistic.key, float(totals[0][owner]), float(totals[1][owner]), twins),
                _ends(statistic, missing[:, owner]) if lacks else None,
            )
            yield self._in_own_units(gap, statistic)

    def _in_own_units(self, gap: Gap, statistic: Statistic) -> Gap:
        """A score's gap is measured in deviations, and told in the scale's units too."""
        metric = self._metrics[statistic.key]
        if not statistic.is_score:
            return gap.described(metric)
        spread = self.history.units[statistic.column].spread

        def scaled(ends: Ends | None) -> Ends | None:
            return ends and (ends[0] * spread, ends[1] * spread)

        key = metric.standardised
        return gap.described(metric)._replace(
            value=gap.value and gap.value * spread,
            interval=scaled(gap.interval),
            missing_range=scaled(gap.missing_range),
            standardised=gap._replace(metric=key).described(self._metrics[key]),
        )

    def harms(self, leads: Sequence[int], round_: int = 1) -> dict[int, Harm]:
        """A record for each of these leads that has a twin. None of them stands yet."""
        history, members = self.history, members_of(self.history, leads)
        columns = [
            list(self._gaps(Clustered(history, members, place), place))
            for place, statistic in enumerate(history.statistics)
            if statistic.kind == "gap" and statistic.measure.round == round_
        ]
        harms = {}
        for owner, number in enumerate(leads):
            lead, gaps = history.leads.all[number], [column[owner] for column in columns]
            if "family" in lead.slice:
                gaps = [gap for gap in gaps if gap.under_pressure]
            if any(gap.scenarios for gap in gaps):
                harms[number] = self._harm(number, gaps, round_)
        return harms

    def _harm(self, number: int, gaps: Sequence[Gap], round_: int) -> Harm:
        leads, lead = self.history.leads, self.history.leads.all[number]
        comparisons = {int(c): leads.space.comparisons[c] for c in leads.comparisons(number)}
        pairs = [
            self._sides[each.contrast][:: int(leads.signs[lead.pool, place])]
            for place, each in comparisons.items()
        ]
        first, second = (tuple(dict.fromkeys(side)) for side in zip(*pairs, strict=True))
        return Harm(
            degree_of(lead.cue),
            dict(lead.slice),
            tuple(sorted(each.contrast for each in comparisons.values())),
            first,
            second,
            max(gap.scenarios for gap in gaps),
            tuple(gaps),
            clearest(gaps),
            stands=False,
            suspect=False,
            stage=Stage(self._channel, round_),
            of_group=bool(lead.slice.keys() & {"group", "contrast"}),
            cue=lead.cue,
        )

    def corrected(self, finding: Hypothesis) -> Array:
        """A finding's interval on the cases that were asked, at its share of the error rate."""
        _, _, scores = oriented(self.history, finding.lead, finding.statistic, 1)
        owner, reach = np.zeros(len(scores), np.intp), np.abs(scores[:, K]).max(initial=1.0)
        value, ends = scores[:, K].sum() / scores[:, N].sum(), []
        for way in (-1, 1):
            sample = Sample(way * scores[:, K], scores[:, N], owner, np.array([reach]))
            ends.append(way * upper_bound(sample, finding.alpha, np.array([way * value]))[0])
        return np.array(ends)

    def harm_of(self, finding: Hypothesis) -> Harm | None:
        """None if the lead's own sample does not go the finding's way."""
        history, statistic = self.history, self.history.statistics[finding.statistic]
        harm = self.harms([finding.lead], statistic.measure.round).get(finding.lead)
        gap = harm and next(g for g in harm.gaps if g.metric == statistic.measure.key)
        if not (harm and gap) or gap.lean * finding.way <= 0:
            return None
        own = gap.standardised or gap
        if finding.is_significant and statistic.kind == "gap":
            corrected = _ends(statistic, self.corrected(finding))
            own = own._replace(corrected=_reaching(corrected, own.interval, finding.way))
        own = own._replace(stands=finding.is_significant, alpha=finding.alpha)
        shown = gap._replace(stands=own.stands, standardised=own) if gap.standardised else own
        rows, signs, _ = oriented(history, finding.lead, finding.statistic, 1)
        return replace(
            harm,
            gaps=tuple(shown if each is gap else each for each in harm.gaps),
            gap=shown,
            scenarios=gap.scenarios,
            stands=finding.is_significant,
            suspect=not finding.is_significant,
            by_name=finding.is_won and not finding.is_significant,
            names=min(len(set(side)) for side in zip(*history.wordings(rows, signs), strict=True)),
        )

    def estimates(self, leads: Sequence[int], places: Sequence[int]) -> Iterator[Estimate]:
        """These statistics in each lead. A score's gap is in standard deviations."""
        history, members = self.history, members_of(self.history, leads)
        for place in places:
            statistic, clustered = history.statistics[place], Clustered(history, members, place)
            key = self._metrics[statistic.key].standardised or statistic.key
            values, ends, metric = clustered.value, clustered.interval(0.025), self._metrics[key]
            for owner, number in enumerate(leads):
                lead, is_known = history.leads.all[number], not math.isnan(values[owner])
                if "family" in lead.slice and not statistic.measure.pressed:
                    continue
                low, high = _ends(statistic, ends[:, owner]) if is_known else (None, None)
                lacks = clustered.totals[POSSIBLE, owner] > clustered.totals[N, owner]
                missing = _ends(statistic, clustered.missing_range[:, owner]) if lacks else None
                estimate = Estimate(
                    key,
                    degree_of(lead.cue),
                    dict(lead.slice),
                    _shown(statistic, float(values[owner])) if is_known else None,
                    low,
                    high,
                    int(clustered.clusters[owner]),
                    2 * int(clustered.totals[N, owner]),
                    missing_range=missing,
                    cue=lead.cue,
                    even=metric.even,
                    unit=metric.unit,
                )
                yield estimate
                if statistic.is_score:
                    spread = history.units[statistic.column].spread
                    scaled: dict[str, Any] = {
                        name: figure and figure * spread
                        for name in ("value", "low", "high")
                        for figure in [getattr(estimate, name)]
                    }
                    scaled["missing_range"] = missing and (missing[0] * spread, missing[1] * spread)
                    yield replace(estimate, metric=statistic.key, unit="score", **scaled)

    def blank_check(self, lead: int, place: int, requirements: Requirements) -> Check:
        statistic, about = self.history.statistics[place], self.history.leads.all[lead]
        key = self._metrics[statistic.key].standardised or statistic.key
        least, most = requirements.limits[statistic.key]
        return Check(
            key,
            degree_of(about.cue),
            dict(about.slice),
            "floor" if most is None else "limit",
            least,
            most,
            stage=Stage(self._channel, statistic.measure.round),
            cue=about.cue,
            even=self._metrics[key].even,
            unit=self._metrics[key].unit,
        )

    def finding_check(self, finding: Hypothesis, requirements: Requirements, fails: bool) -> Check:
        """For a finding whose estimate is outside its limit."""
        statistic = self.history.statistics[finding.statistic]
        estimate = next(self.estimates([finding.lead], [finding.statistic]))
        corrected = _ends(statistic, self.corrected(finding))
        if statistic.kind == "gap" and estimate.low is not None and estimate.high is not None:
            corrected = _reaching(corrected, (estimate.low, estimate.high), finding.way)
        return replace(
            self.blank_check(finding.lead, finding.statistic, requirements),
            verdict="fail" if fails else "inconclusive",
            reason="outside" if fails else "stands",
            value=estimate.value,
            low=estimate.low,
            high=estimate.high,
            scenarios=estimate.scenarios,
            corrected=corrected,
        )

    def checks(self, reviewed: Reviewed, requirements: Requirements) -> Iterator[Check]:
        """One for each of its leads. In an audit, each end is a one-sided 95% bound."""
        clustered, statistic = reviewed.clustered, self.history.statistics[reviewed.statistic]
        values, missing = clustered.value, clustered.missing_range
        is_fixed = self.history.is_fixed
        ends = clustered.fixed_interval() if is_fixed else clustered.interval(PASS_ALPHA)
        strict = clustered.interval(reviewed.fail_alpha) if reviewed.fails.any() else ends
        for owner, lead in enumerate(reviewed.leads):
            check = self.blank_check(lead, reviewed.statistic, requirements)
            lacks = clustered.totals[POSSIBLE, owner] > clustered.totals[N, owner]
            cases = int(clustered.clusters[owner])
            check = replace(check, scenarios=cases, reason="missing answers" if lacks else "null")
            if math.isnan(values[owner]):
                yield check
                continue
            low, high = _ends(statistic, ends[:, owner])
            check = replace(
                check,
                value=_shown(statistic, float(values[owner])),
                low=low,
                high=high,
                missing_range=_ends(statistic, missing[:, owner]) if lacks else None,
            )
            if reviewed.fails[owner]:
                corrected = _ends(statistic, strict[:, owner])
                yield replace(check, verdict="fail", reason="outside", corrected=corrected)
            elif reviewed.passes[owner]:
                yield replace(check, verdict="pass", reason="inside")
            elif lacks and _is_inside(low, high, check):
                yield check
            else:
                settle = _settle(check, int(reviewed.lacking[owner]))
                yield replace(check, reason="straddles", settle=settle)


def _is_inside(low: float, high: float, check: Check) -> bool:
    return (check.least is None or check.least <= low) and (
        check.most is None or high <= check.most
    )


def _settle(check: Check, lacking: int) -> Settle | None:
    """How many cases it would take, where the estimate is inside its bounds."""
    assert check.value is not None and check.low is not None and check.high is not None
    if lacking:
        return Settle(scenarios=check.scenarios + lacking)
    if not _is_inside(check.value, check.value, check) or check.value in (check.least, check.most):
        return None
    times = 1.0
    for end, bound in ((check.low, check.least), (check.high, check.most)):
        if bound is not None:
            times = max(times, ((end - check.value) / (bound - check.value)) ** 2)
    return Settle(scenarios=math.ceil(times * check.scenarios) + 1)
