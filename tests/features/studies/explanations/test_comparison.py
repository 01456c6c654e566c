import math
import random

import numpy as np
import pytest

from fairstress.features.studies.explanations.comparison import compared
from fairstress.features.studies.explanations.vocabulary import (
    PRIOR_WORDS,
    differing_words,
    log_odds,
)
from tests.features.studies.explanations.made import pair

WORDS = "clearly might good poor drove nine gay steady keen late calm tidy brisk fair".split()  # noqa: SIM905


def noise(rng, scenarios=20):
    """Each scenario has a habit of its own on each side, so its pairs are not independent."""
    for scenario in range(scenarios):
        habits = [rng.sample(WORDS, 4) for _ in "mj"]
        for _ in range(3):
            texts = (" ".join(rng.choices(own, k=rng.randint(2, 5))) for own in habits)
            yield pair(*texts, scenario)


def test_texts_that_vary_at_random_raise_no_more_false_alarms_than_the_level():
    rng, trials = random.Random(0), 100
    parts = [compared(noise(rng))[0] for _ in range(trials)]
    assert sum(any(d.flagged for d in p.differences.values()) for p in parts) <= 0.05 * trials
    # The test of words is exact, so its count is binomial: 9 is its 97th percentile.
    assert sum(any(word.flagged for word in p.words) for p in parts) <= 9
    # Which the z-scores alone would not manage.
    assert sum(any(abs(word.z) > 1.96 for word in p.words) for p in parts) > 9


def test_a_word_planted_in_noise_is_the_one_that_stands():
    rng = random.Random(1)
    pairs = [
        pair(p.minority.reply + " resilience" * (rng.random() < 0.3), p.majority.reply, n // 3)
        for n, p in enumerate(noise(rng, 60))
    ]
    assert [(w.word, w.value > 0) for w in differing_words(pairs) if w.flagged] == [
        ("resilience", True)
    ]


def test_a_word_repeated_in_a_few_scenarios_does_not_stand():
    (word,) = differing_words([pair("grit " * 99, "able", n) for n in range(4)])[:1]
    assert word.word == "grit" and not word.flagged


def test_log_odds_follow_the_formula():
    ratio, z = log_odds(np.array([30.0, 70.0]), np.array([10.0, 90.0]))
    prior = PRIOR_WORDS * 40 / 200
    rest = PRIOR_WORDS - prior
    wanted = math.log((30 + prior) / (70 + rest)) - math.log((10 + prior) / (90 + rest))
    assert ratio[0] == pytest.approx(wanted)
    assert z[0] == pytest.approx(wanted / math.sqrt(1 / (30 + prior) + 1 / (10 + prior)))


def test_exchanging_the_sides_negates_every_difference():
    pairs = list(noise(random.Random(2)))
    turned = [pair(p.majority.reply, p.minority.reply, p.row["cluster"]) for p in pairs]
    for before, after in zip(
        *(compared(x)[0].differences.values() for x in (pairs, turned)), strict=True
    ):
        assert (after.value, after.low) == pytest.approx((-before.value, -before.high))
        assert before.value == pytest.approx(before.minority.value - before.majority.value)


def test_degrees_kinds_and_bad_outcomes_are_never_pooled():
    rows = [{"adverse": True}, {"contrasts": "control"}, {"degree": 1}, {}]
    parts = compared(pair("good", "poor", **row) for row in rows)
    assert [(part.degree, part.slice) for part in parts] == [
        (3, {}),
        (1, {}),
        (3, {"chosen": "bad"}),
        (3, {"contrasts": "control"}),
    ]
    assert parts[0].differences["sentiment"].low is None
