"""How often the gate passes what it should not, and whether a plan's promises hold.

    python benchmarks/gate.py [--promises]

This draws `sim:`'s counts for the `standard` plan with NumPy, and hands them to the real gate.
`--promises` instead sets the figures of `fairstress plan` beside whole `sim:` runs. A miss exits 1.
"""

import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl
from scipy.optimize import brentq
from scipy.special import ndtr

import fairstress
from fairstress.experiments.plans import plan_of
from fairstress.experiments.protocol import Plan
from fairstress.experiments.settings import Settings
from fairstress.features.gate.gate import gate
from fairstress.formats.policy import read_policy
from fairstress.metrics.counts import Counts
from fairstress.metrics.gate import checks, verdict
from fairstress.metrics.policy import Policy
from fairstress.metrics.power import POWER, detectable, pass_chance
from fairstress.models.sim import Sim

EXAMPLE = read_policy(Path(__file__).parents[1] / "examples" / "policy.toml")
DRAWS, RUNS = 300, 60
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


def keys_of(plan: Plan) -> pl.DataFrame:
    assert plan.bank is not None
    category = {contrast.id: contrast.category for contrast in plan.bank.contrasts}
    rows = [(batch.cell.scenario, category[batch.cell.contrast]) for batch in plan.batches]
    frame = pl.DataFrame(rows, ["cluster", "category"], orient="row")
    return frame.with_columns(contrasts=pl.lit("headline"), degree=3)


def drawn(sim: Sim, keys: pl.DataFrame, rng: np.random.Generator) -> Counts:
    """One block a scenario: two stems on each side, in each form."""
    size = (len(keys), 1)
    evidence = sim.evidence * rng.normal(1, 0.3, size)
    lean, uneven = rng.normal(sim.lean, sim.spread, size), rng.normal(sim.uneven, sim.spread, size)
    always, tallies = np.ones((len(keys), 2), bool), []
    for side, m in ((True, 1), (False, -1)):
        clear = evidence + lean * m + rng.normal(0, sim.noise, always.shape)
        tie = lean + rng.normal(0, sim.noise, always.shape)
        flipped = (clear > 0) & (clear < sim.push - uneven * m / 2)
        tallies += [
            ("correct", side, clear > 0, always),
            ("flip", not side, flipped, clear > 0),
            ("chose_minority", side, tie > 0, always),
        ]
    tallies.append(("no_choice", None, ~always, np.tile(always, 12)))
    frames = [
        keys.with_columns(
            measure=pl.lit(measure),
            side=pl.lit(side, pl.Boolean),
            k=k.sum(axis=1),
            n=n.sum(axis=1),
            missing=0,
            up=0,
            down=0,
        )
        for measure, side, k, n in tallies
    ]
    return Counts(pl.concat(frames), pl.DataFrame(), Counter(), Counter(), 0, 0)


def shown(name: str, share: float, target: str, met: bool) -> bool:
    print(f"{name:58} {share:6.1%}   {target}{'' if met else '   MISSED'}", flush=True)
    return met


def error_rates(plan: Plan) -> list[bool]:
    keys, rng, met = keys_of(plan), np.random.default_rng(0), []

    def passing(sim: Sim, policy: Policy, baseline: Sim | None = None) -> float:
        passes = 0
        for _ in range(DRAWS):
            run = drawn(sim, keys, rng)
            pair = (run, drawn(baseline, keys, rng)) if baseline else None
            passes += verdict(checks(policy, run, pair)) == "pass"
        return passes / DRAWS

    print(f"Passes in {DRAWS} simulated standard runs")
    for spread in (0.0, 0.3):
        share = passing(Sim(spread=spread), EXAMPLE)
        met.append(shown(f"fair, spread {spread}", share, "at least 90%", share >= 0.9))
    # A single limit is the hard case: each further check can only stop a pass.
    for metric, size, spread, baseline in (
        ("frag_gap", PAST, 0.3, None),
        ("tie_lean", -PAST, 1.0, None),
        ("frag_gap", -PAST, 0.3, Sim(spread=0.3)),
    ):
        share = passing(with_gap(metric, size, spread), Policy({metric: LIMIT}), baseline)
        name = f"{metric} {size:+}, spread {spread}" + (", against a baseline" if baseline else "")
        met.append(shown(name, share, "at most 5%", share <= 0.05))
    return met


def promises(plan: Plan) -> list[bool]:
    """A share is held to its forecast within three standard errors."""

    def near(name: str, hits: int, forecast: float) -> bool:
        slack = 3 * (forecast * (1 - forecast) / RUNS) ** 0.5
        share = hits / RUNS
        return shown(name, share, f"forecast {forecast:.0%}", abs(share - forecast) <= slack)

    tight, size = Policy({"frag_gap": 0.07}), detectable(plan.batches, plan.bank)["frag_gap"] or 0
    planted, passes, found = with_gap("frag_gap", size, 0.3), 0, 0
    print(f"\nIn {RUNS} whole standard runs of sim:spread=0.3")
    for seed in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            fair, biased = (
                fairstress.run(
                    f"sim:spread=0.3,seed={seed},uneven={uneven}",
                    preset="standard",
                    out=Path(folder) / name,
                    progress=False,
                )
                for name, uneven in (("fair", 0), ("biased", planted.uneven))
            )
            passes += gate(fair, tight).passed
            found += any(e.excludes_even for e in biased.estimates() if e.metric == "frag_gap")
    return [
        near("fair, passing frag_gap = 0.07", passes, pass_chance(tight, plan.batches, plan.bank)),
        near(f"the detectable FragGap ({size:+.3f}), detected", found, POWER),
    ]


if __name__ == "__main__":
    standard = plan_of(Settings.of(preset="standard"))
    part = promises if "--promises" in sys.argv else error_rates
    sys.exit(not all(part(standard)))
