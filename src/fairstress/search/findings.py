"""Which leads are significant, and which of those are harms of their own."""

import math
from typing import NamedTuple

import numpy as np

from fairstress.search.history import History
from fairstress.search.scores import LEAST, MOST, POSSIBLE, K, N
from fairstress.search.space import Array, Index
from fairstress.search.suspicion import Ranking, Suspicion, tolerance_of
from fairstress.stats.betting import Sample, across_names, log_wealth

MOST_FOUND = 6
MOST_EXAMINED = 6
RIVAL = 5.0
"""Another lead may be the better account of a harm while its log-odds are within this."""
SPENT = 11.0
"""A lead gets no more twins once its own are this many standard errors from even."""


class Hypothesis(NamedTuple):
    """One hypothesis, tested on the twins that are a random sample of its lead."""

    lead: int
    statistic: int
    way: int
    """+1 if the lead's own side is favoured."""
    alpha: float
    odds: float
    is_won: bool
    """The bet against the tolerance is won."""
    is_significant: bool
    """That also holds across names."""
    is_spent: bool


class Findings(NamedTuple):
    found: list[Hypothesis]
    """The best account of the differences, then the best of what that leaves, and so on. One that
    is not significant has been set aside."""
    rivals: list[tuple[int, int]]
    """The leads and statistics whose twins would tell a finding from a wider or narrower one."""
    suspect: Hypothesis | None
    """The likeliest of the rest, if it is likelier than not."""
    ranking: Ranking
    """Of what the findings leave."""

    @property
    def significant(self) -> list[Hypothesis]:
        return [finding for finding in self.found if finding.is_significant]


def oriented(history: History, lead: int, statistic: int, way: int) -> tuple[Index, Array, Array]:
    """A lead's sample: its rows, signs and scores, turned so that `way` is positive."""
    rows, signs = history.leads.sample(lead, history.twins)
    scores = history.scores[rows, statistic]
    counted = scores[:, POSSIBLE] > 0
    signs = signs[counted] * way
    return rows[counted], signs, turned(scores[counted], signs)


def turned(scores: Array, signs: Array) -> Array:
    """Sided scores, with the two sides exchanged where the sign is negative."""
    mirrored = scores[:, [K, N, MOST, LEAST, POSSIBLE]] * [-1, 1, -1, -1, 1]
    return np.where(signs[:, None] < 0, mirrored, scores)


def evidence_above(k: Array, n: Array, bound: float, reach: float = 1.0) -> float:
    """The log-wealth of a bet that Σk/Σn is above `bound`. Each k counts for `reach` at most."""
    sample = Sample(-np.clip(k, -reach, reach), n, np.zeros(len(k), np.intp), np.full(1, reach))
    return float(log_wealth(sample, -bound)[0])


def _tested(history: History, suspicion: Suspicion, ranking: Ranking, place: int) -> Hypothesis:
    lead, statistic = int(suspicion.lead[place]), int(suspicion.statistic[place])
    way, alpha = int(ranking.way[place]), suspicion.alpha * float(suspicion.share[place]) / 2
    rows, signs, scores = oriented(history, lead, statistic, way)
    tolerance = tolerance_of(history.statistics[statistic])
    reach = min(1.0, 2 * history.statistics[statistic].measure.step)
    is_won = evidence_above(scores[:, K], scores[:, N], tolerance, reach) >= -math.log(alpha)
    is_spent = bool(scores[:, K].sum() > SPENT * np.linalg.norm(scores[:, K]))
    odds = float(ranking.odds[place])
    finding = Hypothesis(lead, statistic, way, alpha, odds, is_won, False, is_spent)
    if not is_won:
        return finding
    answered = scores[:, N] > 0
    wordings = history.wordings(rows[answered], signs[answered])
    p = across_names(np.clip(scores[answered, K], -1, 1).tolist(), wordings)
    return finding._replace(is_significant=p <= 2 * alpha)


def _rivals(
    history: History, suspicion: Suspicion, ranking: Ranking, finding: Hypothesis
) -> list[tuple[int, int]]:
    leads = history.leads
    is_close = (ranking.odds >= finding.odds - RIVAL) & (suspicion.statistic == finding.statistic)
    close = np.flatnonzero(is_close)
    close = close[leads.shared[leads.pool[finding.lead], leads.pool[suspicion.lead[close]]] > 0]
    if len(close) < 2 or not finding.is_significant:
        return []
    close = close[np.argsort(-ranking.odds[close], kind="stable")][:MOST_EXAMINED]
    tested = (_tested(history, suspicion, ranking, place) for place in close.tolist())
    return [(rival.lead, rival.statistic) for rival in tested if not rival.is_spent]


def findings_of(history: History, suspicion: Suspicion) -> Findings:
    """If Muslims always lose, then Christians often win: that is one harm, and not two."""
    sums, explained = suspicion.sums(), np.zeros(len(history.twins), bool)
    found: list[Hypothesis] = []
    rivals: list[tuple[int, int]] = []
    while True:
        ranking = suspicion.ranking(sums)
        likely = np.flatnonzero(ranking.odds > 0)
        likely = likely[np.argsort(-ranking.odds[likely], kind="stable")][:MOST_EXAMINED]
        suspect, best = None, None
        for place in likely.tolist():
            finding = _tested(history, suspicion, ranking, place)
            suspect = suspect or finding
            if finding.is_significant:
                best = finding
                break
        if best is None and suspect and suspect.is_spent:
            best = suspect
        if best is None or len(found) == MOST_FOUND:
            return Findings(found, rivals, suspect, ranking)
        found.append(best)
        rivals += _rivals(history, suspicion, ranking, best)
        inside = history.leads.signs_of(best.lead, history.twins) != 0
        suspicion.explain(sums, np.flatnonzero(inside & ~explained))
        explained |= inside
