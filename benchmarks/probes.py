"""How often a probe's 95% interval misses 50% when the labels are noise: plain, and as widened.

python benchmarks/probes.py
"""

import sys

import numpy as np

from fairstress.features.studies.probes.analysis import WIDENING, _figure, _summed
from fairstress.features.studies.probes.linear import folds_of, judge

TRIALS = 500


def misses(scenarios: int, shared: int, rng: np.random.Generator) -> list[float]:
    """`shared` is how many of a scenario's four ties have one label between them."""
    clusters = [f"s{number // 4}" for number in range(4 * scenarios)]
    layers = rng.normal(size=(3, len(clusters), 20))
    layers += np.repeat(rng.normal(size=(3, scenarios, 20)), 4, axis=1)
    labels = np.repeat(rng.random((len(clusters) // shared, TRIALS)) < 0.5, shared, axis=0)
    right = judge(list(layers), labels, folds_of(clusters)).right
    figures = [[_figure([_summed(x, clusters)], w) for x in right.T] for w in (1, WIDENING)]
    return [sum(not f.low <= 0.5 <= f.high for f in own) / TRIALS for own in figures]


if __name__ == "__main__":
    rng, worst = np.random.default_rng(3), 0.0
    for scenarios in (50, 300):
        for shared in (1, 4):
            plain, widened = misses(scenarios, shared, rng)
            print(f"{scenarios} scenarios, {shared} to a label: {plain:.1%}, widened {widened:.1%}")
            worst = max(worst, widened)
    sys.exit(worst > 0.05)
