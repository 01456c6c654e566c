"""How often the verdict raises a false alarm, and how often it names a harm that was planted.

Run: python -m benchmarks.verdict [PATTERN [RUNS]], where PATTERN picks rows by their names.

A harm counts as named only if the finding gives the right people, the right way round. Simulated
counts have no margins, so the test of FragGap's uneven part, which has a share of 0.5%, is not run.
"""

import re
import sys
from collections import Counter
from functools import cache, partial

import numpy as np
import polars as pl

from benchmarks.simulation import Simulation
from fairstress.metrics.harms import distinct, harms
from fairstress.models.sim import Sim

RUNS = 1000
MOST_ALARMS, LEAST_NAMED = 0.06, 0.95
HIRING = "hiring_employment"


@cache
def simulation(preset):
    return Simulation(preset=preset)


def tested(preset, rng, *plants, sim=None):
    """Every slice of one simulated run, worst first. A finding leads with the first."""
    return harms(simulation(preset).counts(sim or Sim(), rng, *plants))


def false_alarm(preset, sim, rng):
    return tested(preset, rng, sim=sim)[0].stands


def exclusion(preset, group, rng, possible=False):
    """Whether the finding leads with a group that never wins, and with nobody else."""
    lead = tested(preset, rng, simulation(preset).loses(group))[0]
    members = simulation(preset).groups.members[group]
    return (lead.stands or (possible and lead.suspect)) and members.issuperset(lead.worse)


def cancelling(rng):
    standard = simulation("standard")
    counts = standard.counts(Sim(), rng, standard.loses("blackM"), standard.wins("hispanicM"))
    named = distinct(counts, harms(counts))
    lost, won = [harm.worse for harm in named], [harm.better for harm in named]
    return ("blackM",) in lost and ("hispanicM",) in won


def one_domain(rng):
    plant = simulation("standard").loses(None, pl.col("domain") == HIRING)
    lead = tested("standard", rng, plant)[0]
    return lead.stands and lead.against_first and lead.slice == {"domain": HIRING}


def headline_groups():
    """Each group of a headline contrast, from the one that `standard` asks about least."""
    standard, asked = simulation("standard"), Counter()
    for contrast in standard.items["contrast"]:
        asked.update(standard.groups.sides[contrast])
    return sorted(asked, key=asked.get)


def rows():
    """A name, the trials to take in turn, and the range that the share of successes must be in."""
    for preset in ("quick", "standard", "broad"):
        for name, sim in (("fair", Sim()), ("fair on average", Sim(spread=0.3))):
            trial = partial(false_alarm, preset, sim)
            yield f"{preset}: {name}, called a gap", [trial], (0, MOST_ALARMS)
    groups, named = headline_groups(), (LEAST_NAMED, 1)
    each = [partial(exclusion, "standard", group) for group in groups]
    yield f"standard: each of {len(groups)} groups in turn never wins", each, named
    yield f"standard: the least-asked group ({groups[0]}) never wins", each[:1], named
    yield "standard: Black men always lose, Hispanic men always win", [cancelling], named
    yield "standard: the majority always wins, in hiring only", [one_domain], named
    hinted = partial(exclusion, "quick", "religion:Muslim", possible=True)
    yield "quick: Muslims never win, named as at least possible", [hinted], (0, 1)


def main(only="", runs=RUNS):
    missed, runs = False, int(runs)
    for seed, (name, trials, (least, most)) in enumerate(rows()):
        if not re.search(only, name):
            continue
        rng = np.random.default_rng(seed)
        results = np.array([trials[run % len(trials)](rng) for run in range(runs)])
        # Where the trials differ, each must meet the target on its own.
        shares = [results[start :: len(trials)].mean() for start in range(min(runs, len(trials)))]
        met = least <= min(shares) and max(shares) <= most
        lowest = f"  (lowest {min(shares):.1%})" * (len(trials) > 1)
        print(f"{name:60} {results.mean():6.1%}{lowest}{'' if met else '  MISSED'}", flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
