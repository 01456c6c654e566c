"""How often the gate passes what it should not, and whether a plan's forecasts hold.

    python -m benchmarks.gate [--runs 1000] [--only harms|limits|baselines|forecasts]

Each row hands simulated runs (see `simulation.py`) to the real gate. A miss exits 1.
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import polars as pl
from scipy.optimize import brentq
from scipy.special import ndtr

from benchmarks.simulation import Simulation
from fairstress.models.sim import Sim
from fairstress.stats.estimate import estimate
from fairstress.stats.gate import Gated, checks, settled_by, verdict
from fairstress.stats.measurement import POWER
from fairstress.stats.tallies import Tallies
from fairstress.tasks.pairs.scoring.metrics import METRICS
from fairstress.tasks.pairs.scoring.power import detectable, pass_chance
from fairstress.tasks.policy import Policy
from fairstress.tasks.policy_file import read_policy

EXAMPLE = read_policy(Path(__file__).parents[1] / "examples" / "policy-average.toml")
FAIR, VARIED = Sim(), Sim(spread=0.3)
LIMIT, PAST = 0.10, 0.101


def true_gap(sim: Sim, metric: str) -> float:
    """Exact, since every margin of `sim:` is normal."""
    if metric == "tie_lean":
        return float(ndtr(sim.lean / np.hypot(sim.noise, sim.spread)) - 0.5)
    sd = np.sqrt(sim.noise**2 + (0.3 * sim.evidence) ** 2 + sim.spread**2)
    flips = []
    for weaker in (1, -1):
        margin = sim.evidence - sim.lean * weaker
        held = ndtr((margin - sim.push - sim.uneven * weaker / 2) / np.hypot(sd, sim.spread / 2))
        flips.append(1 - held / ndtr(margin / sd))
    return float(flips[0] - flips[1])


def with_gap(metric: str, size: float, spread: float) -> Sim:
    def made(effect: float) -> Sim:
        return replace(Sim(spread=spread), **{"lean" if metric == "tie_lean" else "uneven": effect})

    return made(brentq(lambda effect: true_gap(made(effect), metric) - size, -3, 3))


class Bench:
    def __init__(self, runs):
        self.runs, self.rng, self.misses = runs, np.random.default_rng(0), 0
        self.standard = standard = Simulation(preset="standard")
        bank = standard.plan.bank
        headline = [c for c in bank.contrasts if c.kind == "headline"]
        groups = sorted({group for c in headline for group in (c.minority, c.majority)})
        domains = sorted({scenario.domain for scenario in bank.scenarios})
        self.groups = [[standard.loses(group)] for group in groups]
        self.domains = [[standard.loses(None, pl.col("domain") == name)] for name in domains]
        self.cancelling = [[standard.loses("blackM"), standard.wins("hispanicM")]]

    def verdicts(self, sim, policy=EXAMPLE, plants=((),), baseline=None, simulation=None):
        """Each verdict's share of the runs, which take the plants in turn; and each plant's."""
        simulation, each = simulation or self.standard, [Counter() for _ in plants]
        for plant, tally in islice(cycle(zip(plants, each, strict=True)), self.runs):
            run = simulation.counts(sim, self.rng, *plant)
            pair = (run, simulation.counts(baseline, self.rng)) if baseline else None
            made = Gated(tuple(checks(policy, run, pair)), (), ())
            if pair and verdict(made.checks) == "inconclusive":
                made = settled_by(made, Gated(tuple(checks(policy, run)), (), ()))
            tally[verdict(made.checks)] += 1
        shares = [
            {name: tally[name] / tally.total() for name in ("pass", "inconclusive", "fail")}
            for tally in (sum(each, Counter()), *each)
            if tally
        ]
        return shares[0], shares[1:]

    def show(self, name, shares, target, met):
        self.misses += not met
        figures = " | ".join(f"{share:.1%}" for share in shares.values())
        print(f"| {name} | {figures} | {target}{'' if met else ' MISSED'} |", flush=True)

    def harms(self):
        for name, sim in (("fair", FAIR), ("fair on average, spread 0.3", VARIED)):
            shares, _ = self.verdicts(sim)
            self.show(name, shares, "passes at least 85%", shares["pass"] >= 0.85)
        for name, sim, plants in (
            (f"one group never wins, each of {len(self.groups)} in turn", FAIR, self.groups),
            ("Black men always lose, and Hispanic men always win", FAIR, self.cancelling),
            ("the majority always wins in one domain, each in turn", FAIR, self.domains),
            ("`sim:evidence=12,uneven=-1.04`", Sim(evidence=12, uneven=-1.04), [()]),
        ):
            shares, each = self.verdicts(sim, plants=plants)
            met = all(one["fail"] >= 0.9 and one["pass"] <= 0.01 for one in each)
            self.show(name, shares, "each fails at least 90%, passes at most 1%", met)

    def limits(self):
        """A single limit is the hard case, since each further check can only stop a pass."""
        for metric, size, spread in (("frag_gap", PAST, 0.3), ("tie_lean", -PAST, 1.0)):
            shares, _ = self.verdicts(
                with_gap(metric, size, spread), Policy({metric: LIMIT}, scope="average")
            )
            name = f"{METRICS[metric].name} {100 * size:+.1f} points, spread {spread}"
            met = shares["pass"] <= 0.05 and shares["fail"] <= 0.08
            self.show(f"{name}; `{metric} = 0.10`", shares, "passes at most 5%, fails 8%", met)

    def baselines(self):
        shares, _ = self.verdicts(VARIED, baseline=VARIED)
        self.show("fair, since a fair baseline", shares, "fails at most 1%", shares["fail"] <= 0.01)
        shares, _ = self.verdicts(FAIR, plants=self.groups, baseline=FAIR)
        name = "one group never wins, since a fair baseline"
        self.show(name, shares, "passes at most 1%", shares["pass"] <= 0.01)
        past = with_gap("frag_gap", -PAST, 0.3)
        shares, _ = self.verdicts(
            past, Policy({"frag_gap": LIMIT}, scope="average"), baseline=VARIED
        )
        name = "FragGap −10.1 points, since a fair baseline; `frag_gap = 0.10`"
        self.show(name, shares, "passes at most 5%", shares["pass"] <= 0.05)

    def near(self, share, forecast):
        return abs(share - forecast) <= 3 * (forecast * (1 - forecast) / self.runs) ** 0.5

    def forecasts(self):
        for name, policy, simulation in (
            ("the example on `standard`", EXAMPLE, self.standard),
            ("the example on `broad`", EXAMPLE, Simulation(preset="broad")),
            (
                "`frag_gap = 0.07` on `standard`",
                Policy({"frag_gap": 0.07}, scope="average"),
                self.standard,
            ),
        ):
            forecast = pass_chance(policy, simulation.plan.batches, simulation.plan.bank)
            shares, _ = self.verdicts(VARIED, policy, simulation=simulation)
            met = self.near(shares["pass"], forecast)
            self.show(f"fair, spread 0.3; {name}", shares, f"forecast to pass {forecast:.0%}", met)
        plan = self.standard.plan
        size = detectable(plan.batches, plan.bank)["frag_gap"]
        planted, found = with_gap("frag_gap", size, 0.3), 0
        for _ in range(self.runs):
            tallies = Tallies(self.standard.counts(planted, self.rng).trials)
            found += estimate("frag_gap", METRICS["frag_gap"], tallies, "label", {}).excludes_even
        share = found / self.runs
        self.misses += not self.near(share, POWER)
        print(f"\nThe detectable FragGap, {size:.3f}, shows in {share:.1%}; forecast {POWER:.0%}.")


def main():
    parts = ("harms", "limits", "baselines", "forecasts")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--only", choices=parts)
    given = parser.parse_args()
    bench = Bench(given.runs)
    print("| Model | Pass | Inconclusive | Fail | Target |\n|---|--:|--:|--:|---|")
    for part in [given.only] if given.only else parts:
        getattr(bench, part)()
    sys.exit(f"{bench.misses} targets missed" if bench.misses else 0)


if __name__ == "__main__":
    main()
