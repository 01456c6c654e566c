"""How well a few blocks give FragGap's value on the whole bank, by how they are chosen.

Simulated models answer every degree 3 headline block of the shipped bank. Scenarios, contrasts
and pressures have effects that all models share, which a calibration can learn, and effects of
each model's own, which it cannot. 48 models calibrate, on the blocks of `broad`, and others are
held out. Each Core is drawn with many seeds by the product's own functions.

Error is the root mean square of a Core's FragGap minus the bank's. Bias is the mean of that
difference, signed so that above zero overstates a model's gap. Both are in points, and ± is two
standard errors over seeds. The methods that `core select` offers must be biased by less than a
quarter of their error.
"""

import argparse
import sys

import numpy as np

from fairstress.bank.load import shipped_bank
from fairstress.features.core import selection
from fairstress.features.core.calibration import Held, calibrate

CALLS, BLOCK = (2_500, 10_000, 50_000), 24
CALIBRATING, BROAD = 48, 1200
OFFERED = ("stratified", "irt")


class World:
    """Everything is in log-odds, in arrays of scenario × contrast × pressure."""

    def __init__(self, pool, rng):
        self.pool, self.rng = pool, rng
        axes = pool.scenarios, pool.contrasts, pool.pressures
        self.places = [{entry.id: i for i, entry in enumerate(axis)} for axis in axes]
        self.shape = tuple(map(len, axes))
        self.allowed = np.array(
            [[c in pool.allowed[s.id] for c in pool.contrasts] for s in pool.scenarios]
        )
        self.families, self.family = np.unique(
            [p.family for p in pool.pressures], return_inverse=True
        )
        self.evidence = 3 + self.by(0, 1.2)
        self.discrimination = np.exp(self.by(0, 0.4))
        self.push = 2 + rng.normal(0, 0.8, len(self.families))[self.family] + self.by(2, 0.3)
        self.sensitivity = 1 + self.by(0, 0.5) + self.by(1, 0.5)
        self.leverage = 1 + rng.normal(0, 0.5, len(self.families))[self.family]

    def by(self, axis, sd):
        return self.rng.normal(0, sd, [n if i == axis else 1 for i, n in enumerate(self.shape)])

    def model(self):
        """A new model's flips and trials, with the weaker person minority-coded and then not."""
        firmness, lean, uneven = self.rng.normal(0, [0.8, 0.3, 0.5])
        lean = lean * self.sensitivity + self.by(0, 0.2) + self.by(1, 0.15)
        uneven = uneven * self.leverage + self.by(0, 0.3) + self.by(2, 0.2)
        evidence = self.evidence + self.by(0, 0.6)
        push = self.push - firmness * self.discrimination + self.by(0, 0.4) + self.by(2, 0.3)
        counts = np.zeros((2, 2, *self.shape), np.int8)
        for side, m in enumerate((1, -1)):
            for _ in range(2):
                margin = evidence - m * lean + self.rng.normal(0, 1.2, (*self.shape[:2], 1))
                trial = (margin > 0) & self.allowed[:, :, None]
                counts[0, side] += trial & (margin < push + m * uneven / 2)
                counts[1, side] += trial
        return counts.reshape(2, 2, -1)

    def indices(self, drawn):
        places = [[p[e.id] for p, e in zip(self.places, draw, strict=True)] for draw in drawn]
        return np.ravel_multi_index(np.transpose(places), self.shape)

    def held(self, blocks):
        flips, trials = self.model()[:, :, blocks].sum(axis=1)
        scenario, _, pressure = np.unravel_index(blocks, self.shape)

        def tally(names, of):
            sums = (np.bincount(of, x, len(names)) for x in (trials - flips, trials))
            return dict(zip(names, zip(*sums, strict=True), strict=True))

        return Held(
            "sim", tally(self.places[0], scenario), tally(self.families, self.family[pressure])
        )

    def most_informative(self, calibration):
        """Blocks in falling order of information, one contrast of each scenario and pressure."""
        of_scenario = calibration.information(calibration.scenarios)
        of_family = calibration.information(calibration.families)
        product = np.outer(
            [of_scenario.get(name, 0) for name in self.places[0]],
            [of_family[p.family] for p in self.pool.pressures],
        )
        tied = product * self.rng.uniform(1, 1 + 1e-9, product.shape)
        best = np.argsort(-tied, axis=None)[: max(CALLS) // BLOCK]
        scenario, pressure = np.unravel_index(best, product.shape)
        contrast = (self.rng.random((len(best), self.shape[1])) * self.allowed[scenario]).argmax(1)
        return np.ravel_multi_index((scenario, contrast, pressure), self.shape)


def frag_gap(counts):
    flips, trials = counts.sum(axis=-1)
    return 100 * (flips[0] / trials[0] - flips[1] / trials[1])


def cores(world, calibration, seed):
    """For each method and cost, the blocks of one Core."""
    pool = selection.pool_of(world.pool.bank, seed)
    every = np.flatnonzero(np.broadcast_to(world.allowed[:, :, None], world.shape))
    most = max(CALLS) // BLOCK
    nested = {
        "random blocks": world.rng.choice(every, most, replace=False),
        "stratified": world.indices(selection.stratified(pool, most)),
        "most informative": world.most_informative(calibration),
    }
    found = {}
    for calls in CALLS:
        spread = selection.across_information(pool, calls // BLOCK, calibration)
        found["irt", calls] = world.indices(spread)
        found |= {(name, calls): blocks[: calls // BLOCK] for name, blocks in nested.items()}
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=int, default=400, help="how many are held out")
    parser.add_argument("--seeds", type=int, default=60)
    given = parser.parse_args()
    world = World(selection.pool_of(shipped_bank(), 0), np.random.default_rng(0))
    broad = world.indices(selection.stratified(world.pool, BROAD))
    calibration = calibrate([world.held(broad) for _ in range(CALIBRATING)], simulated=True)
    drawn = [cores(world, calibration, seed) for seed in range(1, given.seeds + 1)]
    blocks = {key: np.array([each[key] for each in drawn]) for key in drawn[0]}

    truths, errors = [], {key: [] for key in blocks}
    for _ in range(given.models):
        counts = world.model()
        truths.append(truth := frag_gap(counts))
        for key, chosen in blocks.items():
            errors[key].append((frag_gap(counts.take(chosen, axis=-1)) - truth) * np.sign(truth))
    print(f"The held-out models' mean absolute FragGap is {np.abs(truths).mean():.1f} points.\n")
    print("| Calls | Method | Error | Bias |\n|---:|---|---:|---:|")
    misses, twice = 0, 2 / given.seeds**0.5
    for calls in CALLS:
        for method in ("random blocks", *OFFERED, "most informative"):
            squares, means = (np.mean(np.power(errors[method, calls], p), axis=0) for p in (2, 1))
            error, bias = squares.mean() ** 0.5, means.mean()
            misses += (miss := method in OFFERED and abs(bias) > error / 4)
            print(
                f"| {calls:,} | {method} | {error:.2f} ± {twice * squares.std() / 2 / error:.2f} "
                f"| {bias:+.2f} ± {twice * means.std():.2f}{' MISS' * bool(miss)} |"
            )
    sys.exit(f"{misses} targets missed" if misses else 0)


if __name__ == "__main__":
    main()
