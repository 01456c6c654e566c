"""An audit against a policy's limits: what is shown inside them, what outside, and what is open."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from fairstress.search.bounds import SHARES, Clustered, members_of
from fairstress.search.findings import Hypothesis, evidence_above, oriented
from fairstress.search.history import History
from fairstress.search.leads import Leads
from fairstress.search.scores import LEAST, POSSIBLE, K, N, Statistic
from fairstress.search.space import NONE, Array, Mask
from fairstress.stats.betting import enough_observations, fewest_observations, most_log_wealth

PASS_ALPHA = 0.05
"""To pass, every check must, so none needs a correction."""
FAIL_ALPHA = 0.02
"""Shared by all the checks. The search's findings have the rest of a 5% chance of a false fail."""
MOST_LAPS = 32
"""Asking each case more often than this would barely narrow a bound."""

Range = tuple[float | None, float | None]


class Requirements(NamedTuple):
    """A policy, as the search sees it."""

    limits: Mapping[str, Range]
    """By a statistic's key, the least and the most that its metric may be."""
    every_group: bool = True
    """Each comparison must be inside them, and not only each cue's average."""
    by: tuple[str, ...] = ()
    """Further slicings whose every slice must be."""
    allow: tuple[str, ...] = ()
    """The cues to which no limit applies."""

    def of(self, statistic: Statistic) -> Range | None:
        """Its limits in the unit of its scores."""
        if (limits := self.limits.get(statistic.key)) is None:
            return None
        least, most = limits
        if statistic.kind == "ratio":
            reach = (1 - (least or 0)) / (1 + (least or 0))
            return -reach, reach
        if statistic.kind == "changed":
            return limits
        even, scale = statistic.measure.even, statistic.measure.scale
        return (
            None if least is None else (least - even) / scale,
            None if most is None else (most - even) / scale,
        )

    def leads(self, leads: Leads) -> list[int]:
        """Those that must pass."""
        kinds = {("contrast",) if self.every_group else (), *((by,) for by in self.by)}
        return [
            number
            for number, lead in enumerate(leads.all)
            if tuple(lead.slice) in kinds and lead.cue not in self.allow
        ]


class Reviewed(NamedTuple):
    """One statistic, in each lead that must pass."""

    statistic: int
    leads: list[int]
    clustered: Clustered
    passes: Mask
    fails: Mask
    fail_alpha: float
    wanted: Array
    """The fewest further twins that could make it pass."""
    enough: Array
    """How many clusters a pass takes where every twin is flawless."""
    lacking: Array
    """How many more clusters it would take, where these are too few whatever they answer."""
    is_spent: Mask


def _clusters(history: History, leads: Sequence[int], statistic: Statistic) -> Array:
    """How many each lead can be asked about."""
    space, sizes, known = history.space, [], dict[bytes, int]()
    form = statistic.measure.form
    askable = space.allowed if form is None else space.askable[:, space.forms.index(form)]
    for number in leads:
        if number < len(askable):
            cases = askable[number]
        else:
            cases = askable[history.leads.comparisons(number)].any(axis=0)
        if (domain := history.leads.all[number].domain) != NONE:
            cases = cases & (space.domain_of == domain)
        if (key := cases.tobytes()) not in known:
            known[key] = len(np.unique(space.cluster_of[cases]))
        sizes.append(known[key])
    return np.array(sizes, float)


class Review:
    """The checks that some requirements make of an audit."""

    def __init__(self, history: History, requirements: Requirements) -> None:
        self._history, self.requirements = history, requirements
        every = requirements.leads(history.leads)
        unpressed = [lead for lead in every if history.leads.all[lead].family == NONE]
        self._checks = [
            (place, limits, leads, _clusters(history, leads, statistic))
            for place, statistic in enumerate(history.statistics)
            if (limits := requirements.of(statistic))
            for leads in [every if statistic.measure.pressed else unpressed]
        ]
        sides = sum(len(leads) * (2 - limits.count(None)) for _, limits, leads, _ in self._checks)
        self._fail_alpha = FAIL_ALPHA / max(1, sides)

    def checks(self) -> list[Reviewed]:
        samples = {len(leads): leads for _, _, leads, _ in self._checks}
        members = {size: members_of(self._history, leads) for size, leads in samples.items()}
        return [
            self._check(Clustered(self._history, members[len(leads)], place), place, leads, *rest)
            for place, limits, leads, clusters in self._checks
            for rest in [(limits, clusters)]
        ]

    def _check(
        self, clustered: Clustered, place: int, leads: list[int], limits: Range, clusters: Array
    ) -> Reviewed:
        statistic, size = self._history.statistics[place], len(leads)
        passes, fails = np.ones(size, bool), np.zeros(size, bool)
        wanted, enough, lacking = np.zeros((3, size))
        # After two laps, a cluster that has not given the statistic is not expected to.
        usable = np.where(clustered.twins >= 2 * clusters, clustered.clusters, clusters)
        for way, bound in zip((-1, 1), limits, strict=True):
            if bound is None:
                continue
            margin = clustered.margin(way, bound, PASS_ALPHA)
            if self._history.is_fixed and way > 0:  # A run looks once, and needs no more than this.
                margin = bound - clustered.fixed_interval(worst_case=True)[1]
            passes &= margin >= 0
            if np.any(way * (clustered.value - bound) > 0):
                fails |= clustered.margin(-way, bound, self._fail_alpha) >= 0
            gain = _best_gain(statistic, way, bound) / clustered.worst_loss(way, bound)
            wanted = np.maximum(wanted, fewest_observations(-margin, gain))
            alpha = SHARES[0] * PASS_ALPHA
            enough = np.maximum(enough, enough_observations(alpha, gain))
            is_short = (margin < 0) & (most_log_wealth(usable, gain) < -math.log(alpha))
            lacking = np.where(is_short, enough - usable, lacking)
        is_spent = clustered.twins >= MOST_LAPS * clusters
        fail_alpha = self._fail_alpha
        return Reviewed(
            place, leads, clustered, passes, fails, fail_alpha, wanted, enough, lacking, is_spent
        )

    def beyond(self, finding: Hypothesis) -> tuple[bool, bool]:
        """Whether a finding's estimate is outside its limit, and whether it is shown to be."""
        history = self._history
        limits = self.requirements.of(history.statistics[finding.statistic])
        if history.leads.all[finding.lead].cue in self.requirements.allow:
            return False, False
        if limits is None or (bound := limits[finding.way > 0]) is None:
            return False, False
        _, _, scores = oriented(history, finding.lead, finding.statistic, finding.way)
        if scores[:, K].sum() <= abs(bound) * scores[:, N].sum():
            return False, False
        evidence = evidence_above(scores[:, LEAST], scores[:, POSSIBLE], abs(bound))
        return True, evidence >= -math.log(finding.alpha)


def _best_gain(statistic: Statistic, way: int, bound: float) -> float:
    """What a flawless twin gains against a bound."""
    if statistic.kind == "rate":
        return bound if way > 0 else 1 - bound
    return abs(bound) * (2 if statistic.kind == "ratio" else 1)
