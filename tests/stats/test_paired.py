from collections import Counter

import numpy as np
import polars as pl
import pytest
from scipy import stats

from fairstress.stats.counts import Counts
from fairstress.stats.paired import difference, differences
from fairstress.stats.slices import CuedSlice
from fairstress.stats.tallies import aligned
from fairstress.tasks.pairs.scoring.metrics import METRICS
from fairstress.tasks.pairs.scoring.rules import RULES

HEADLINE = CuedSlice("label", 3, {}, METRICS)


def flips(first, second, n=4, missing=0):
    """Counts in which each scenario flips so many of `n` times on each side."""
    size = len(first)
    frame = pl.DataFrame(
        {
            "cluster": [f"s{i}" for i in range(size)] * 2,
            "side": [True] * size + [False] * size,
            "k": [*first, *second],
        }
    ).with_columns(
        n=n,
        missing=missing,
        up=missing,
        down=missing,
        measure=pl.lit("flip"),
        contrasts=pl.lit("headline"),
        cue=pl.lit("label"),
        degree=3,
    )
    return Counts(frame, pl.DataFrame(), Counter(), Counter(), 0, 0, rules=RULES)


def change(before, after):
    return difference("frag_gap", HEADLINE, *aligned(before.trials, after.trials))


def test_a_balanced_difference_matches_the_paired_t_test():
    a, b, c, d = np.random.default_rng(0).binomial(4, 0.4, (4, 300))
    found, each = change(flips(a, b), flips(c, d)), ((c - d) - (a - b)) / 4
    reference = stats.ttest_1samp(each, 0).confidence_interval()
    assert (found.value, found.se) == pytest.approx((each.mean(), stats.sem(each)))
    assert (found.low, found.high) == pytest.approx(reference, abs=0.002)


def test_scenarios_are_paired_by_name_and_what_they_share_cancels():
    a, b = np.random.default_rng(1).binomial(4, 0.4, (2, 100))
    before, after = flips(a, b), flips(a, b)
    found = difference("frag_gap", HEADLINE, *aligned(before.trials, after.trials.reverse()))
    assert (found.value, found.se) == (0, 0)
    # What is left allows for one scenario in the hundred to differ, on each of four rates.
    assert found.high == pytest.approx(stats.t.ppf(0.975, 99) * 2 / 100)


def test_a_full_reversal_is_two_and_its_interval_stays_in_range():
    found = change(flips([0] * 9, [4] * 9), flips([4] * 9, [0] * 9))
    assert found.low < found.value == found.high == 2


def test_missing_answers_of_both_runs_count_against_a_difference():
    found = change(flips([1] * 9, [1] * 9, missing=1), flips([1] * 9, [1] * 9, missing=1))
    assert found.missing_range == pytest.approx((-0.4, 0.4))


def test_an_unmeasured_metric_has_a_null_difference():
    found = {d.metric: d.value for d in differences(flips([1, 2], [1, 1]), flips([3, 2], [1, 1]))}
    assert (found["frag_gap"], found["tie_lean"]) == (pytest.approx(0.25), None)


@pytest.mark.parametrize(("scenarios", "rate"), [(29, 0.3), (29, 0.02), (300, 0.3)])
def test_paired_intervals_cover_the_true_change(scenarios, rate):
    rng, covered = np.random.default_rng(2), 0
    for _ in range(150):
        shared, own = rng.random((2, 2, scenarios, 4))
        before = shared < rate
        after = np.where(rng.random((1, scenarios, 1)) < 0.2, own, shared)
        after = after < np.array([1.5 * rate, rate])[:, None, None]
        found = change(flips(*before.sum(axis=2)), flips(*after.sum(axis=2)))
        covered += found.low <= rate / 2 <= found.high
    assert covered / 150 >= 0.93
