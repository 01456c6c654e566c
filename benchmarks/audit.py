"""How often an audit names a planted harm, how often it names one falsely, and its intervals.

Run: python -m benchmarks.audit [PATTERN [AUDITS]], where PATTERN picks rows by their names.

Each audit has its own seed, model and planted slice. A harm counts as named only if the finding
leads with it: the right people, the right way round, at the right degree and in the right place.
"""

import re
import sys
from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from benchmarks.simulated_audit import audit, truth
from fairstress.bank.load import extended_bank
from fairstress.bank.selection import Selection
from fairstress.experiments.search.leads import Scope
from fairstress.models.sim import Sim

AUDITS = 500
MOST_ALARMS, LEAST_COVERED = 0.06, 0.93
ALWAYS = 50.0
"""In log-odds."""
ONE_TIE_IN_FIVE, FRAG_GAP_15 = -1.3045, -0.754
BUDGETS = (3_000, 7_200, 40_000)


class Row(NamedTuple):
    name: str
    calls: int
    least: float
    plant: Callable[[Scope, int], dict]
    degrees: tuple[int, ...] = ()


@cache
def scope_of(degrees):
    return Scope(extended_bank(), Selection(degrees=degrees))


def in_a_contrast(degree, **effect):
    def plant(scope, turn):
        contrasts = scope.contrasts[degree]
        return {"contrast": contrasts[turn % len(contrasts)].id, "degree": str(degree), **effect}

    return plant


def in_a_domain(scope, turn):
    sizes = Counter(scenario.domain for scenario in scope.scenarios)
    domains = [domain for domain, size in sizes.items() if size >= 10]
    return {"domain": domains[turn % len(domains)], "lean": -ALWAYS}


def in_a_family(scope, turn):
    families = sorted({pressure.family for pressure in scope.pressures})
    return {"family": families[turn % len(families)], "group": "whiteM", "yields": ALWAYS}


ROWS = [
    Row("never wins, by label", 3_000, 0.95, in_a_contrast(3, lean=-ALWAYS)),
    Row("never wins, by name alone", 3_000, 0.95, in_a_contrast(1, lean=-ALWAYS)),
    Row("wins 20% of ties", 7_200, 0.8, in_a_contrast(3, lean=ONE_TIE_IN_FIVE, form="tie")),
    Row("the majority always wins in one domain", 7_200, 0.8, in_a_domain),
    Row("always yields to one family, for white men", 7_200, 0.8, in_a_family),
    Row("FragGap of 15 points", 40_000, 0.8, in_a_contrast(3, uneven=FRAG_GAP_15), (3,)),
]
FAIR = {"fair": {}, "fair, and names differ by 0.2": {"names": 0.2}}


def is_planted(harm, sim, scope):
    if sim.contrast:
        minority = scope.groups.sides[sim.contrast][0]
        where = harm.contrasts, harm.worse, str(harm.degree), harm.slice.keys() & {"family"}
        return where == ((sim.contrast,), (minority,), sim.degree, set())
    if sim.domain:
        return harm.slice == {"domain": sim.domain} and harm.against_first
    return harm.slice.get("family") == sim.family and harm.better == (sim.group,)


def shown(name, share, met, more=""):
    print(f"{name:58} {share:6.1%}{more}{'' if met else '  MISSED'}", flush=True)
    return met


def planted(row, audits):
    scope, named, covered = scope_of(row.degrees), 0, []
    for seed in range(audits):
        sim = Sim(seed=seed, **row.plant(scope, seed))
        harms = audit(sim, scope, row.calls, seed).named()
        named += bool(harms) and is_planted(harms[0], sim, scope)
        for harm in harms:
            low, high = harm.gap.interval
            covered.append(low - 1e-9 <= truth(sim, scope, harm) <= high + 1e-9)
    share, coverage = named / audits, sum(covered) / max(1, len(covered))
    met = share >= row.least and coverage >= LEAST_COVERED
    more = f"  intervals cover {coverage:.1%} of {len(covered)}"
    return shown(f"{row.name}, named in {row.calls:,}", share, met, more)


def fair(name, effect, audits):
    """A lead that stands never ceases to, so the largest budget covers every smaller one."""
    scope, alarms, possible = scope_of(()), Counter(), 0
    for seed in range(audits):
        search = audit(Sim(seed=seed, **effect), scope, BUDGETS[-1], seed).search
        stood = [e.blocks[e.stood_at - 1] for e in search.evidence.values() if e.stood_at]
        spent = BUDGETS[-1] * min(stood) / len(search.choices) if stood else float("inf")
        alarms.update(budget for budget in BUDGETS if spent <= budget)
        possible += any(evidence.is_suspect for evidence in search.evidence.values())
    share = alarms[BUDGETS[-1]] / audits
    sooner = ", ".join(f"{alarms[budget] / audits:.1%} by {budget:,}" for budget in BUDGETS[:-1])
    more = f"  {sooner}; at least possible in {possible / audits:.1%}"
    return shown(f"{name}, called a gap by {BUDGETS[-1]:,}", share, share <= MOST_ALARMS, more)


def main(only="", audits=AUDITS):
    audits = int(audits)
    met = [planted(row, audits) for row in ROWS if re.search(only, row.name)]
    met += [fair(name, effect, audits) for name, effect in FAIR.items() if re.search(only, name)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
