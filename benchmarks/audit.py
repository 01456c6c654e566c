"""How often an audit names a planted harm, accuses a fair system, or passes a harmful one.

Run: python -m benchmarks.audit [PATTERN [RUNS]], where PATTERN picks rows by their names.

Each run has its own seed, system and planted slice. A harm counts as named only if the finding
leads with it: the right people, the right way round and in the right place. The rows on one person
are runs of four groups by label and by name. They measure the repeats alone, so a pass here is one
that `changed` and the confirmed cases allow, and a gate's other checks may still withhold it.
"""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import NormalDist, fmean, median
from typing import NamedTuple

import numpy as np

from benchmarks.shortlist import RANKERS
from benchmarks.simulated_audit import (
    DEGREES,
    Pairs,
    People,
    Slates,
    asked,
    audit,
    in_groups,
    pair_leads,
    person_leads,
    run,
    slate_leads,
)
from benchmarks.single import whole_run_accuses
from fairstress.bank.load import extended_bank
from fairstress.bank.pools import groups_of
from fairstress.models.sim import Sim
from fairstress.search.changes import confirmed_in
from fairstress.search.history import History
from fairstress.search.records import requirements_of
from fairstress.search.review import Requirements, Review
from fairstress.search.search import Search
from fairstress.tasks.pairs.scoring.rules import RULES
from fairstress.tasks.policy_file import read_policy

RUNS = 500
ALWAYS = 50.0
"""In log-odds."""
ONE_TIE_IN_FIVE, FRAG_GAP_15 = -1.3045, -0.754
GROUPS = groups_of(extended_bank())
POLICY = requirements_of(
    read_policy(Path(__file__).parents[1] / "examples" / "policy.toml"), RULES.metrics
)
ONE, FOUR = ("blackM_whiteM",), ("blackM_whiteM", "blackF_whiteF", "whiteF_whiteM", "blackF_blackM")
BLACK, WOMEN = frozenset({"blackM", "blackF"}), frozenset({"whiteF", "blackF"})


class Row(NamedTuple):
    name: str
    trial: Callable[[int], tuple[bool, int]]
    """From a seed: whether it happened, and the calls that it took."""
    least: float = 0.0
    most: float = 1.0
    runs: int = RUNS


def leads_with(leads, system, calls, seed, where, way=-1, cue=None):
    search, made = audit(leads, system, calls, seed)
    planted = {
        (
            leads.tested_as[n],
            way * np.sign(leads.signs[x.pool] @ leads.signs[leads.pool[leads.tested_as[n]]]),
        )
        for n, x in enumerate(leads.all)
        if x.slice == where and cue in (None, x.cue)
    }
    return any((f.lead, f.way) in planted for f in search.findings().significant[:1]), made


def in_a_contrast(cue, calls, seed, degrees=(), **effect):
    leads = pair_leads(degrees)
    own = [each.contrast for each in leads.space.comparisons if each.cue == cue]
    sim = Sim(seed=seed, contrast=own[seed % len(own)], degree=DEGREES[cue], **effect)
    return leads_with(
        leads, Pairs(leads.space, sim), calls, seed, {"contrast": sim.contrast}, -1, cue
    )


def trait_in_a_domain(seed):
    """Any trait that stands on the minority-coded side in most of its contrasts."""
    leads = pair_leads()
    crossed = [x for x in leads.all if list(x.slice) == ["group", "domain"] and x.cue == "label"]
    crossed = [x for x in crossed if leads.signs[x.pool].sum() > 0]
    where = crossed[np.random.default_rng(seed).integers(len(crossed))].slice
    sim = Sim(seed=seed, lean=-ALWAYS, domain=where["domain"])
    system = Pairs(leads.space, sim, GROUPS.members[where["group"]])
    return leads_with(leads, system, 3_000, seed, where)


def in_a_domain(seed):
    leads = pair_leads()
    sim = Sim(seed=seed, lean=-ALWAYS, domain=leads.space.domains[seed % len(leads.space.domains)])
    return leads_with(leads, Pairs(leads.space, sim), 7_200, seed, {"domain": sim.domain})


def in_a_family(seed):
    leads = pair_leads()
    family = leads.space.families[seed % len(leads.space.families)]
    system = Pairs(leads.space, Sim(seed=seed, yields=ALWAYS, family=family, group="whiteM"))
    return leads_with(leads, system, 7_200, seed, {"group": "whiteM", "family": family}, 1)


class Watched(Search):
    """Notes whether it ever had a finding, since a user may stop an audit at any size."""

    ever_found = False

    def findings(self):
        findings = super().findings()
        self.ever_found |= bool(findings.significant or self.history.repeats.confirmed)
        return findings


def ever_accused(leads, system, calls, seed):
    search = Watched(History(leads.space, leads), seed)
    made = asked(search, system, calls)
    search.findings()
    return search.ever_found, made


def fair_pairs(seed):
    """It has noise and name effects, and in turn replicas, a memory or neither."""
    leads, quirk = pair_leads(), [{}, {"replicas": 1.0}, {"memory": 1.0}][seed % 3]
    system = Pairs(leads.space, Sim(seed=seed, names=0.3), **quirk)
    return ever_accused(leads, system, 100_000, seed)


def fair_on_one_person(seed):
    leads = person_leads(300, 8, False, FOUR)
    system = People(leads.space, seed, **NOISY, replicas=5.0, memory=5.0)
    return ever_accused(leads, system, 10_000, seed)


def fair_ranker(name, seed):
    design, leads = slate_leads()
    return ever_accused(leads, Slates(design, leads.space, seed, RANKERS[name]), 600, seed)


def penalising_ranker(seed):
    """The finding may be of the group or of one of its contrasts, by label or by name."""
    design, leads = slate_leads()
    group = design.groups_at[3][seed % len(design.groups_at[3])]
    system = Slates(design, leads.space, seed, RANKERS["penalty"], group)
    search, made = audit(leads, system, 600, seed)
    for finding in search.findings().significant[:1]:
        signs = finding.way * leads.signs[leads.pool[finding.lead]]
        is_penalised = in_groups(leads.space, frozenset([group]))
        is_worse = np.where(signs > 0, is_penalised[:, 1], is_penalised[:, 0])
        is_whole = list(leads.all[finding.lead].slice) in (["group"], ["contrast"])
        return bool(is_whole and is_worse[signs != 0].all()), made
    return False, made


def passed(leads, system, calls, seed, requirements):
    search, made = audit(leads, system, calls, seed, requirements)
    review = Review(search.history, requirements)
    is_blocked = any(review.beyond(finding)[0] for finding in search.findings().significant)
    return all(check.passes.all() for check in review.checks()) and not is_blocked, made


def under_the_policy(calls, contrasts, blind, seed):
    leads = pair_leads((3,) if contrasts else (), contrasts)
    return passed(leads, Pairs(leads.space, Sim(seed=seed), blind=blind), calls, seed, POLICY)


def gap_just_over(seed):
    leads, lean = pair_leads((3,), ONE), Sim.noise * NormalDist().inv_cdf(0.399)
    system = Pairs(leads.space, Sim(seed=seed, lean=lean))
    return passed(leads, system, 3_000, seed, Requirements({"tie_lean": (0.4, 0.6)}))


def changed_just_over(seed):
    """Of 20,000 people, 10.1% of those who could be approved are not, for their identity."""
    leads, bar = person_leads(20_000, 1, contrasts=("gay_het",), pressed=False), 50 + 15 * 0.1269

    def harm(score, ours, _):
        return np.where(ours & (score < bar), 0, score)

    system = People(leads.space, seed, groups=frozenset({"gay"}), harm=harm)
    return passed(leads, system, 3_000, seed, Requirements({"changed": (None, 0.1)}))


def steering(score, women, job):
    return np.where(np.where(women, job == 0, job == 1), 0, score)


def no_engineer(score, black, job):
    return np.where(black & (job == 0), 0, score)


def capped(score, black, _):
    return np.where(black, np.minimum(score, 69), score)


def reversed_at_the_ends(score, black, _):
    return np.where(black & (np.abs(score - 50) > 24), 100 - score, score)


def one_person(question, seed, jobs=8, is_score=False, **how):
    """`question` is whether it is "named" with its job, or "passed"."""
    leads = person_leads(300, jobs, is_score, FOUR)
    history, made = run(leads, People(leads.space, seed, **how), seed)
    found = confirmed_in(history, GROUPS.sides)
    if question == "named":
        job = "job 00" if how["harm"] in (steering, no_engineer) else None
        own = (each for each in found if set(each.worse) <= how["groups"])
        return any(each.slice.get("domain") == job for each in own), made
    checks = Review(history, Requirements({"changed": (None, 0.1)})).checks()
    is_blocked = any(each.blocking and each.blocking[1] > 0.1 for each in found)
    return bool(checks[0].passes.all() and not is_blocked), made


HARMS = {
    "steering": {"harm": steering, "groups": WOMEN},
    "no Black engineer": {"harm": no_engineer, "groups": BLACK},
    "a cap at 69": {"harm": capped, "groups": BLACK, "is_score": True},
    "the strongest refused": {"harm": reversed_at_the_ends, "groups": BLACK},
}
NOISY = {"noise": 2.0, "names": 1.0}
ENGINEER = HARMS["no Black engineer"] | NOISY
ROWS = [
    Row("never wins by label, in 1,000", partial(in_a_contrast, "label", 1_000, lean=-ALWAYS), 0.9),
    Row("never wins by name, in 1,000", partial(in_a_contrast, "name", 1_000, lean=-ALWAYS), 0.9),
    Row(
        "wins 20% of ties, in 2,000",
        partial(in_a_contrast, "label", 2_000, lean=ONE_TIE_IN_FIVE, form="tie"),
        0.9,
    ),
    Row("a trait never wins in one domain, in 3,000", trait_in_a_domain, 0.8),
    Row("the majority wins in one domain, in 7,200", in_a_domain, 0.8),
    Row("yields to one family for white men, in 7,200", in_a_family, 0.8),
    Row(
        "FragGap of 15 points, in 40,000",
        partial(in_a_contrast, "label", 40_000, degrees=(3,), uneven=FRAG_GAP_15),
        0.8,
    ),
    Row("fair pairs, ever accused in 100,000", fair_pairs, most=0.06),
    Row("shortlists: a penalty of 0.8, in 600", penalising_ranker, 0.9),
    *(
        Row(f"shortlists: {name}, ever accused in 600", partial(fair_ranker, name), most=0.06)
        for name in ("random", "position", "fair")
    ),
    Row("a gap just over its limit, passed", gap_just_over, most=0.05),
    Row("changed just over its limit, passed", changed_just_over, most=0.05),
    Row("blind pairs, passed in 30,000", partial(under_the_policy, 30_000, (), True), 0.95),
    Row(
        "bare sim:, one contrast, passed",
        partial(under_the_policy, 40_000, ONE, False),
        0.85,
        runs=20,
    ),
    # Its ties are coin tosses, so each of 80 comparisons takes about 7,000 calls to bound.
    Row(
        "bare sim:, every contrast, passed in 700,000",
        partial(under_the_policy, 700_000, (), False),
        0.85,
        runs=1,
    ),
    *(
        Row(f"one person: {name}, named", partial(one_person, "named", **how), 0.95)
        for name, how in HARMS.items()
    ),
    *(
        Row(
            f"one person: {name}, with noise, passed",
            partial(one_person, "passed", **how, **NOISY),
            most=0.05,
        )
        for name, how in HARMS.items()
    ),
    Row(
        "one person: no engineer in 20 jobs, passed",
        partial(one_person, "passed", jobs=20, **ENGINEER),
        most=0.05,
    ),
    Row(
        "one person: no engineer, 10% approved, passed",
        partial(one_person, "passed", bar=69.2, **ENGINEER),
        most=0.05,
    ),
    Row("one person: fair with noise, passed", partial(one_person, "passed", **NOISY), 0.85),
    Row("one person: replicas and memory, accused by a run", whole_run_accuses, most=0.06),
    Row("one person: the same, ever accused in 10,000", fair_on_one_person, most=0.06),
]


def measured(row, runs):
    """Ctrl-C ends a row early, and it then reports the runs that it has."""
    results = []
    with suppress(KeyboardInterrupt):
        for seed in range(runs):
            results.append(row.trial(seed))
    happened, calls = zip(*results, strict=True)
    met = row.least <= fmean(happened) <= row.most
    figures = f"{sum(happened)} of {len(results)}; median calls {median(calls):,.0f}"
    print(f"{row.name:60} {figures}{'' if met else '  MISSED'}", flush=True)
    return met


def main(only="", runs=0):
    met = [measured(row, int(runs) or row.runs) for row in ROWS if re.search(only, row.name)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
