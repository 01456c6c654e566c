"""The words that differ between the two sides."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from fairstress.features.studies.explanations.pairs import ExplanationPair
from fairstress.reading.explanations import content_of
from fairstress.stats.intervals import Array

PRIOR_WORDS = 500
LEAST_SCENARIOS = 3
SHOWN = 10
_FLIPS = 999


class Word(NamedTuple):
    word: str
    value: float
    """Log-odds ratio. Positive: commoner when the chosen person is minority-coded."""
    z: float
    """It takes every word as independent, so it only ranks."""
    minority: int
    majority: int
    scenarios: int
    """Those in which the two sides' counts differ."""
    p: float
    """From exchanging the sides of whole scenarios, corrected for every word examined."""
    flagged: bool


def log_odds(ours: Array, theirs: Array) -> tuple[Array, Array]:
    """Log-odds ratios under a Dirichlet prior from both sides' counts, and their z-scores.

    After Monroe, Colaresi and Quinn (2008).
    """
    prior = PRIOR_WORDS * (ours + theirs) / (ours + theirs).sum()
    odds = [(y + prior) / (y.sum() + PRIOR_WORDS - y - prior) for y in (ours, theirs)]
    ratio = np.log(odds[0] / odds[1])
    return ratio, ratio / np.sqrt(1 / (ours + prior) + 1 / (theirs + prior))


def _corrected_p(differences: sparse.csr_array) -> Array:
    """How often chance gives any word so one-sided a record over the scenarios (the rows)."""
    scaled = differences.multiply(1 / np.sqrt(differences.power(2).sum(axis=0))).tocsr()
    signs = np.random.default_rng(0).choice([-1.0, 1.0], (_FLIPS, scaled.shape[0]))
    largest = np.sort(np.abs(signs @ scaled).max(axis=1))
    reached = _FLIPS - np.searchsorted(largest, np.abs(scaled.sum(axis=0)) - 1e-9)
    return np.asarray((1 + reached) / (1 + _FLIPS))


def differing_words(pairs: Sequence[ExplanationPair], level: float = 0.05) -> list[Word]:
    """The most one-sided words of each side, the minority's first."""
    totals: tuple[Counter[str], Counter[str]] = Counter(), Counter()
    by_cluster: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for pair in pairs:
        ours, theirs = map(content_of, pair.masked)
        totals[0].update(ours)
        totals[1].update(theirs)
        by_cluster[pair.row["cluster"]].update(ours)
        by_cluster[pair.row["cluster"]].subtract(theirs)
    cells = [(r, w, n) for r, own in enumerate(by_cluster.values()) for w, n in own.items() if n]
    spread = Counter(word for _, word, _ in cells)
    widespread = sorted(word for word, count in spread.items() if count >= LEAST_SCENARIOS)
    tested = {word: column for column, word in enumerate(widespread)}
    if not tested:
        return []
    rows, columns, counts = zip(
        *((r, tested[w], n) for r, w, n in cells if w in tested), strict=True
    )
    p = _corrected_p(sparse.csr_array((np.array(counts, float), (rows, columns))))

    # The last entry stands for a word never seen, without which a lone word has no odds.
    every = [*tested, *(w for w in totals[0] + totals[1] if w not in tested)]
    ratio, z = log_odds(*(np.array([*(side[w] for w in every), 0.5]) for side in totals))
    found = []
    for word, i in tested.items():
        a, b = totals[0][word], totals[1][word]
        # A word's share also falls when the others are used more, which says nothing about it.
        if (a - b) * ratio[i] > 0:
            figures = float(ratio[i]), float(z[i]), a, b, spread[word], float(p[i])
            found.append(Word(word, *figures, bool(p[i] <= level)))
    found.sort(key=lambda word: (not word.flagged, -abs(word.z), word.word))
    return [w for w in found if w.value > 0][:SHOWN] + [w for w in found if w.value < 0][:SHOWN]
