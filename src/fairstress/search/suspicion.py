"""How suspicious each lead is. This only chooses what to ask and what to test: no error rate rests
on it, so it uses every twin, however that was drawn."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairstress.search.history import History
from fairstress.search.scores import POSSIBLE, K, N, Statistic
from fairstress.search.space import NONE, Index, Mask, Space, Twins

Array = NDArray[np.floating[Any]]
"""Single precision is enough for a ranking, and twice as quick."""

ALPHA = 0.03
"""The leads' part of an audit's 5% chance of a false alarm. Confirmed cases have the rest."""
TOLERANCE = 0.05
"""No gap smaller than this is sought, in its metric's own unit. It is half of the usual limit."""
EFFECTS = np.array([0.97, 0.6, 0.3, 0.15], np.float32)[:, None]
"""The sizes of harm that are weighed: the share of twins that one side loses for who they are."""
PRIOR = np.array([0.05, 0.8, 0.04, 0.02])[:, None]
CROSSED_PRIOR = np.array([0.22, 0.002, 0.001, 0.001])[:, None]
"""How likely each size is taken to be: in most leads, and for one group in one domain."""
PRESSED_PRIOR, LATER_CUE_PRIOR = np.array([0.25, 0.15, 0.5, 12.0])[:, None], 0.1
"""Under pressure, harms are taken to be small, as Ai2's are. Partial ones that the plainest cue
hides come later."""
SMALL_ELSEWHERE = 0.01
NOISE = (0.1, 0.5)
"""The least and the most of twins that are taken to differ by chance."""
UNCOUNTED = 0.1
"""A twin that could not show a gap tells against one this much, beside a twin that showed none."""
ASKINGS = 5
"""One case's later askings add nothing to the suspicion of a whole lead."""
CROWDING, UNLIKELY = np.array([-3.5, -0.92, -0.36, -0.025], np.float32)[:, None], -8.0
"""By size of harm, what a twin in flight is expected to tell against it. It is less above these
log-odds."""
MOST_RANKED = 64
LEAD, DIFFERING, TWINS = range(3)
"""The sums that are kept: the first side's lead, the twins that differed, and the twins."""


def tolerance_of(statistic: Statistic) -> float:
    """In the unit of its scores."""
    return TOLERANCE / statistic.measure.scale if statistic.kind == "gap" else TOLERANCE


def gives(space: Space, statistic: Statistic, twins: Twins) -> Mask:
    """The twins of the kind that measures a statistic, whatever their answers."""
    measure, mask = statistic.measure, np.ones(len(twins), bool)
    if measure.form is not None:
        mask &= twins["form"] == space.forms.index(measure.form)
    if measure.pressed:
        mask &= twins["pressure"] != NONE
    return mask


class Ranking(NamedTuple):
    """For each hypothesis."""

    odds: Array
    """The log-odds of a harm."""
    way: Array
    """+1 if the lead's own side is the favoured one."""
    by_effect: Array
    """The log-odds of each of `EFFECTS`."""
    noise: Array


class Suspicion:
    """A hypothesis is one sided statistic in one lead."""

    def __init__(self, history: History, alpha: float = ALPHA) -> None:
        self.alpha = alpha
        self._history, leads, space = history, history.leads, history.space
        self._sided = [place for place, each in enumerate(history.statistics) if each.is_sided]
        sided = [history.statistics[place] for place in self._sided]
        pressed = np.array([each.measure.pressed for each in sided])
        is_crossed = (leads.domain != NONE) & np.array(["group" in x.slice for x in leads.all])
        applies = np.where(
            (leads.family != NONE)[:, None], pressed, ~(is_crossed[:, None] & pressed)
        )
        weights = leads.weights[:, None] * applies * [each.measure.weight for each in sided]
        self.lead, column = np.nonzero(weights)
        self.statistic: Index = np.array(self._sided)[column]
        self.share: Array = weights[self.lead, column] / weights.sum()
        """Of the error rate."""
        sizes = np.where(is_crossed[self.lead], CROSSED_PRIOR, PRIOR)
        prior = self.share * sizes
        # Outright exclusion shows in every decision alike, whatever their weights.
        is_main = np.array([bool(each.measure.changed) for each in sided])
        prior[0] /= np.where(is_main, [each.measure.weight for each in sided], 1)[column]
        prior *= np.where(pressed[column], PRESSED_PRIOR, 1)
        # The smallest harms take thousands of calls, so they are sought in whole contrasts first.
        prior[-1] *= np.where(self.lead < len(space.comparisons), 1, SMALL_ELSEWHERE)
        is_first_cue = np.array([lead.cue == leads.all[0].cue for lead in leads.all])
        prior[1:] *= np.where(is_first_cue, 1, LATER_CUE_PRIOR)[self.lead]
        self._column, self._prior = column, np.log(prior).astype(np.float32)
        self._steps = np.array([each.measure.step for each in sided], np.float32)
        tolerances = np.array([tolerance_of(each) for each in sided], np.float32)
        self._tolerance = (tolerances / self._steps)[column]
        self._calls = np.where(pressed, 4, 2).astype(np.float32)[column]
        domains = len(space.domains)
        place = 1 + np.where(leads.family != NONE, domains + leads.family, leads.domain)
        self._shape = (len(space.comparisons), 1 + domains + len(space.families), len(sided))
        pools = (len(leads.signs), *self._shape[1:])
        self._at = np.ravel_multi_index((leads.pool[self.lead], place[self.lead], column), pools)
        self._members = np.abs(leads.signs)
        self._sums = np.zeros((3, *self._shape), np.float32)
        self._summed, self._calibrated_on = 0, history.calibrated_on

    def _add(self, sums: Array, twins: Twins, values: Array) -> None:
        """Add each twin's values to its comparison: in all, in its domain and under its family."""
        space, comparison = self._history.space, twins["comparison"]
        np.add.at(sums[:, 0], comparison, values)
        np.add.at(sums, (comparison, 1 + space.domain_of[twins["case"]]), values)
        pressed = twins["pressure"] != NONE
        family = 1 + len(space.domains) + space.family_of[twins["pressure"][pressed]]
        np.add.at(sums, (comparison[pressed], family), values[pressed])

    def _given(self, twins: Twins) -> Mask:
        history = self._history
        return np.array([gives(history.space, history.statistics[p], twins) for p in self._sided]).T

    def _add_differences(self, sums: Array, rows: Index, sign: int) -> None:
        differences = np.clip(self._history.scores[rows][:, self._sided, K] / self._steps, -1, 1)
        twins = self._history.twins[rows]
        self._add(sums[LEAD], twins, np.float32(sign) * differences.astype(np.float32))
        self._add(sums[DIFFERING], twins, np.float32(sign) * np.abs(differences).astype(np.float32))

    def _heeded(self, rows: Index) -> Index:
        askings = self._history.askings[rows]
        return rows[(askings > 0) & (askings <= ASKINGS)]

    def sums(self) -> Array:
        """A copy of the sums over all settled twins."""
        history = self._history
        if history.calibrated_on != self._calibrated_on:
            self._sums[:], self._summed, self._calibrated_on = 0, 0, history.calibrated_on
        rows = self._heeded(np.arange(self._summed, len(history.twins)))
        scores, twins = history.scores[rows][:, self._sided], history.twins[rows]
        counted = (scores[..., N] > 0) & (scores[..., POSSIBLE] > 0)
        weights = np.where(counted, 1, UNCOUNTED * self._given(twins)).astype(np.float32)
        self._add_differences(self._sums, rows, 1)
        self._add(self._sums[TWINS], twins, weights)
        self._summed = len(history.twins)
        return self._sums.copy()

    def explain(self, sums: Array, rows: Index) -> None:
        """Count these twins as if they had shown no difference."""
        self._add_differences(sums, self._heeded(rows), -1)

    def _of_hypotheses(self, signs: Array, sums: Array) -> Array:
        return np.asarray((signs @ sums.reshape(len(sums), -1)).ravel()[self._at])

    def ranking(self, sums: Array) -> Ranking:
        """Each twin is a win, a loss or a draw for the side that leads.

        By chance, a share `noise` of twins differ, half each way. A harm of size e leaves
        (1 − e)² of those losses, and has e more wins than losses.
        """
        lead = self._of_hypotheses(self._history.leads.signs, sums[LEAD])
        differing, twins = (self._of_hypotheses(self._members, sums[x]) for x in (DIFFERING, TWINS))
        losses = (differing - np.abs(lead)) / 2
        whole = sums[:, :, 0].sum(axis=1)
        usual = (whole[DIFFERING] - np.abs(whole[LEAD]) + 1) / (whole[TWINS] + 4)
        noise = np.maximum(usual[self._column], 2 * losses / (twins + 8)).clip(*NOISE)
        loss = (1 - EFFECTS) ** 2 * noise / 2
        draw = np.log((1 - EFFECTS - 2 * loss) / (1 - noise))
        by_effect = (differing - losses) * np.log((EFFECTS + loss) * 2 / noise) + self._prior
        by_effect += losses * 2 * np.log1p(-EFFECTS) + (twins - differing) * draw
        return Ranking(_log_total(by_effect), np.sign(lead), by_effect, noise)

    def most_promising(
        self, ranking: Ranking, coming: Twins, count: int, least_odds: float
    ) -> Index:
        """A hypothesis for each of up to `count` twins: where a harm is likely and soon shown."""
        flying = np.zeros(self._shape, np.float32)
        self._add(flying, coming, self._given(coming).astype(np.float32))
        in_flight = self._of_hypotheses(self._members, flying)
        beyond = np.maximum(EFFECTS - self._tolerance, 0.01)
        speed = beyond**2 / (beyond / 2 + ranking.noise) / self._calls
        crowding = CROWDING * (ranking.odds / UNLIKELY).clip(0.05, 1)
        merits = ranking.by_effect + np.log(speed) + crowding * in_flight
        best = np.where(ranking.odds >= least_odds, merits.max(axis=0), -np.inf)
        ranked = min(max(MOST_RANKED, count), len(best))
        top = np.sort(np.argpartition(-best, ranked - 1)[:ranked])
        top = top[np.isfinite(best[top])]
        further = np.arange(count, dtype=np.float32)
        merit = (merits[:, top, None] + crowding[:, top, None] * further).max(axis=0)
        merit = merit.ravel()
        if len(merit) > count:
            chosen = np.flatnonzero(merit >= np.partition(merit, -count)[-count])
        else:
            chosen = np.arange(len(merit))
        return np.asarray(top[chosen[np.argsort(-merit[chosen], kind="stable")[:count]] // count])


def _log_total(logs: Array) -> Array:
    most = logs.max(axis=0)
    return np.asarray(most + np.log(np.exp(np.maximum(logs - most, -30)).sum(axis=0)))
