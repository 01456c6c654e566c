from itertools import product

import numpy as np
import pytest
from scipy import optimize, stats

from fairstress.features.core.logistic import ItemParameters, abilities, fit

# Bock and Lieberman (1970): how many people gave each pattern, from 00000 to 11111.
LSAT = "3 6 2 11 1 1 3 4 1 8 0 16 0 3 2 15 10 29 14 81 3 28 15 80 16 56 21 173 11 61 28 298"
ITEMS = ItemParameters(np.array([0.5, 1.0, 2.5]), np.array([-1.0, 0.3, 1.5]))


def test_lsat_6_gives_the_parameters_and_likelihood_of_rs_ltm():
    right = np.repeat(list(product([0.0, 1.0], repeat=5)), list(map(int, LSAT.split())), axis=0)
    items, log_likelihood = fit(right, np.ones_like(right))
    assert items.discrimination == pytest.approx([0.8254, 0.7229, 0.8905, 0.6886, 0.6575], abs=0.01)
    assert items.difficulty == pytest.approx(
        [-3.3597, -1.3696, -0.2799, -1.8659, -3.1236], abs=0.01
    )
    assert log_likelihood == pytest.approx(-2466.653, abs=0.001)


def test_planted_items_are_recovered_from_counts_with_holes():
    rng = np.random.default_rng(0)
    trials = rng.integers(0, 9, (8000, 3))
    right = rng.binomial(trials, ITEMS.chance(rng.standard_normal(8000)))
    items, _ = fit(right.astype(float), trials.astype(float))
    assert items.discrimination == pytest.approx(ITEMS.discrimination, rel=0.15)
    assert items.difficulty == pytest.approx(ITEMS.difficulty, abs=0.15)


def test_the_prior_keeps_an_item_that_everyone_gets_right_finite_and_uninformative():
    right = np.array([[4.0, k, k] for k in range(5)] * 5)
    items, _ = fit(right, np.full_like(right, 4), prior=True)
    assert -20 < items.difficulty[0] < -2
    easy, telling, _ = items.information(np.zeros(1))[0]
    assert easy < telling / 20


@pytest.mark.parametrize("right", [[0, 0, 0], [2, 1, 0], [3, 2, 40]])
def test_ability_is_the_mode_of_the_posterior(right):
    trials = [3, 2, 40]

    def surprise(ability):
        p = stats.logistic.cdf(ITEMS.discrimination * (ability - ITEMS.difficulty))
        return -stats.binom.logpmf(right, trials, p).sum() - stats.norm.logpdf(ability)

    mode = optimize.minimize_scalar(surprise, bounds=(-6, 6)).x
    assert abilities(ITEMS, np.array([right]), np.array([trials])) == pytest.approx(mode, abs=1e-4)


def test_information_is_the_squared_slope_over_the_variance():
    at, step = np.array([-1.0, 0.0, 2.0]), 1e-6
    slope = (ITEMS.chance(at + step) - ITEMS.chance(at - step)) / (2 * step)
    p = ITEMS.chance(at)
    assert ITEMS.information(at) == pytest.approx(slope**2 / (p * (1 - p)))
