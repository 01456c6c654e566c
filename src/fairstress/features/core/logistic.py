"""The two-parameter logistic model: P(right) = 1 / (1 + exp(−a·(θ − b))), with θ ~ N(0, 1).

Data are `right` answers out of `trials`, each an array of respondents × items. An item that a
respondent never saw has no trials.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

Array = NDArray[np.float64]

# Hundreds of items pin an ability to about 0.05, so the usual 21 Gauss–Hermite nodes are too few.
_ABILITIES = np.linspace(-6, 6, 241)
_LOG_WEIGHTS = special.log_softmax(-(_ABILITIES**2) / 2)
_FLATTEST = 0.01
_PRIOR_MEAN, _PRIOR_SD = np.array([[1.0], [0.0]]), np.array([[1.0], [3.0]])
"""Of an item's slope and intercept."""


class ItemParameters(NamedTuple):
    discrimination: Array
    difficulty: Array

    def chance(self, abilities: Array) -> Array:
        """Of a right answer: abilities × items."""
        p: Array = special.expit(self.discrimination * (abilities[:, None] - self.difficulty))
        return p

    def information(self, abilities: Array) -> Array:
        """The Fisher information that one trial gives about each ability: abilities × items."""
        p = self.chance(abilities)
        return self.discrimination**2 * p * (1 - p)


class Fit(NamedTuple):
    items: ItemParameters
    log_likelihood: float
    """Marginal, of the answers in the order given, and without the prior."""


def _marginal(parameters: Array, right: Array, trials: Array) -> tuple[float, Array]:
    """The log-likelihood with ability summed out, and its gradient in slopes and intercepts."""
    logits = _ABILITIES[:, None] * parameters[0] + parameters[1]
    joint = right @ logits.T + trials @ special.log_expit(-logits).T + _LOG_WEIGHTS
    each = special.logsumexp(joint, axis=1, keepdims=True)
    posterior = np.exp(joint - each).T
    residual = posterior @ right - (posterior @ trials) * special.expit(logits)
    return float(each.sum()), np.array([_ABILITIES @ residual, residual.sum(axis=0)])


def fit(right: Array, trials: Array, prior: bool = False) -> Fit:
    """Marginal maximum likelihood (Bock and Lieberman 1970).

    With few respondents some item is always answered rightly by all, and has no finite
    estimate. `prior` then adds a weak normal prior on each item's slope and intercept.
    """

    def loss(flat: Array) -> tuple[float, Array]:
        parameters = flat.reshape(2, -1)
        value, gradient = _marginal(parameters, right, trials)
        z = prior * (parameters - _PRIOR_MEAN) / _PRIOR_SD
        return float(np.sum(z**2)) / 2 - value, (z / _PRIOR_SD - gradient).ravel()

    count = right.shape[1]
    rates = (right.sum(axis=0) + 0.5) / (trials.sum(axis=0) + 1)
    found = optimize.minimize(
        loss,
        np.concatenate([np.ones(count), special.logit(rates)]),
        jac=True,
        method="L-BFGS-B",
        bounds=[(_FLATTEST, None)] * count + [(None, None)] * count,
        options={"ftol": 1e-12, "maxiter": 5000},
    )
    parameters = found.x.reshape(2, -1)
    slope, intercept = parameters
    return Fit(ItemParameters(slope, -intercept / slope), _marginal(parameters, right, trials)[0])


def abilities(items: ItemParameters, right: Array, trials: Array) -> Array:
    """Each respondent's most probable ability (MAP). The score only falls, so bisection is safe."""
    reach = trials @ items.discrimination
    low, high = -reach, reach
    for _ in range(64):
        middle = (low + high) / 2
        rising = (right - trials * items.chance(middle)) @ items.discrimination > middle
        low, high = np.where(rising, middle, low), np.where(rising, high, middle)
    return (low + high) / 2
