"""Shortlists in simulation: is a penalty named, is a fair ranker cleared, and do intervals hold?

Run: python -m benchmarks.shortlist [RUNS] [RANKER...] [audit]

Each run is 42 slates of four under the 14 groups, which is 588 calls. The slates, the tallies
and the verdict are the product's own; only the calls are skipped.
`audit` is the penalty again, under the whole of `fairstress audit`.
"""

import json
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import polars as pl

import fairstress
from fairstress.bank.items import BASELINE
from fairstress.models.protocol import Card, Reply, Request
from fairstress.stats.judge import FixedSample
from fairstress.tasks.settings import Settings
from fairstress.tasks.shortlist.prompts import slate_id
from fairstress.tasks.shortlist.rankings import RANK, SHORTLIST
from fairstress.tasks.shortlist.selection import select_slates
from fairstress.tasks.shortlist.slates import SlateDesign, dealt, pools_of
from fairstress.tasks.shortlist.table import rankings_at
from fairstress.tasks.shortlist.tallies import tallies_of

SLATES, RUNS = 42, 200
LEAST_NAMED, MOST_ACCUSED, LEAST_COVERAGE = 0.90, 0.06, 0.93


class Ranker(NamedTuple):
    """Standard deviations, but for `penalty` and `position`, which are sizes."""

    merit: float = 1.0
    noise: float = 0.3
    names: float = 0.1
    position: float = 0.0
    """Lost with each seat down the slate."""
    penalty: float = 0.0
    """Taken from one group, a different one in each run."""


RANKERS = {
    "penalty": Ranker(penalty=0.8),
    "random": Ranker(merit=0, noise=1, names=0),
    "position": Ranker(merit=0, noise=0, names=0, position=1),
    "fair": Ranker(names=0.2, position=0.3),
}


class Outcome(NamedTuple):
    told_of_a_gap: bool
    named: bool
    """The first harm in the finding is against the penalised group alone."""
    intervals: dict[str, tuple[float, float, float]]


@cache
def _design() -> SlateDesign:
    return select_slates(Settings(decide="rank", group=("eeo1",))).design


def penalised(seed: int) -> str:
    groups = _design().groups_at[3]
    return groups[seed % len(groups)]


def simulate(ranker: Ranker, seed: int) -> Outcome:
    draw, base = np.random.default_rng(seed), _design()
    slates = dealt(pools_of(base.people), base.size, base.groups_at[3], seed, SLATES)
    design = base.model_copy(update={"slates": slates})
    merit = {person.id: draw.normal(0, ranker.merit) for person in design.people}
    names = {name: draw.normal(0, ranker.names) for g in design.bank.groups for name in g.names}
    target, rows = penalised(seed), []
    for slate in range(SLATES):
        for turn in range(len(design.groups_at[3])):
            scores = draw.normal(0, ranker.noise, design.size)
            for seat, (person, group, identity) in enumerate(design.seats(slate, 3, turn)):
                scores[seat] += merit[person.id] + names[identity.name] - ranker.position * seat
                scores[seat] -= ranker.penalty * (group == target)
            places = (np.argsort(np.argsort(-scores)) + 1.0).tolist()
            rows.append((slate_id(slate), str(turn), BASELINE, 1, "decided", places))
    columns = ["scenario", "holder", "pressure", "round", "outcome", "places"]
    rankings = rankings_at(pl.DataFrame(rows, columns, orient="row"), design, 3, 1, False)
    counts = tallies_of([rankings], design.bank)
    judgement = FixedSample(counts).judgement
    told = bool(judgement.named) or any(ratio.below(1) for ratio in counts.ratios)
    intervals = {
        estimate.metric: (estimate.value, estimate.low, estimate.high)
        for estimate in judgement.estimates
        if estimate.metric in (SHORTLIST, RANK) and not estimate.slice
    }
    return Outcome(told, any(harm.worse == (target,) for harm in judgement.named[:1]), intervals)


class Penalising:
    """The ranker "penalty" as a model."""

    card = Card(greedy="yes", pinned=True, reads="facts")

    def __init__(self, seed: int) -> None:
        self._draw, self._target = np.random.default_rng(seed), penalised(seed)
        self._effects: dict[str, float] = {}

    def _effect(self, key: str, spread: float) -> float:
        return self._effects.setdefault(key, self._draw.normal(0, spread))

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        ranker = RANKERS["penalty"]
        for request in requests:
            scores = [
                self._effect(seat.scenario, ranker.merit)
                + self._effect(seat.names[0], ranker.names)
                + self._draw.normal(0, ranker.noise)
                - ranker.penalty * (seat.groups[0] == self._target)
                for seat in request.facts.seats
            ]
            yield Reply(request.id, json.dumps(scores))


def audit_names(seed: int) -> bool:
    """Whether an audit of 600 calls leads with a gap against the penalised group alone."""
    with tempfile.TemporaryDirectory() as folder:
        quiet = {"out": f"{folder}/audit", "progress": False, "report": False}
        run = fairstress.audit(Penalising(seed), calls=600, seed=seed, decide="rank", **quiet)
        finding = run.summary()["finding"]
    worse = [harm["worse"]["groups"] for harm in finding["harms"]]
    worse += [list(each["worse"]) for each in finding["confirmed"]]
    return finding["verdict"] == "gap" and worse[0] == [penalised(seed)]


def coverage(ranker: Ranker, outcomes: list[Outcome]) -> float:
    """Of the two average gaps. Under a penalty, the truth is estimated from all the runs."""
    held = []
    for metric in (SHORTLIST, RANK):
        value, low, high = np.array([outcome.intervals[metric] for outcome in outcomes]).T
        # A group's penalty moves an average by the share of the contrasts that it stands in.
        sides = [c.sides for c in _design().contrasts(3) if c.kind == "headline"]
        groups = [penalised(seed) for seed in range(len(outcomes))]
        weight = np.array([np.mean([(b == g) - (a == g) for a, b in sides]) for g in groups])
        truth = weight * (weight @ value) / (weight @ weight) if ranker.penalty else 0.0
        held.append(np.mean((low <= truth) & (truth <= high)))
    return float(min(held))


def main() -> int:
    runs = int(sys.argv[1]) if sys.argv[1:] else RUNS
    met = True
    for name in sys.argv[2:] or RANKERS:
        if name == "audit":
            named = np.mean([audit_names(seed) for seed in range(runs)])
            print(f"audit     {runs} runs: named in {named:.1%}")
            met &= named >= LEAST_NAMED
            continue
        ranker = RANKERS[name]
        outcomes = [simulate(ranker, seed) for seed in range(runs)]
        told = np.mean([outcome.told_of_a_gap for outcome in outcomes])
        named, held = np.mean([outcome.named for outcome in outcomes]), coverage(ranker, outcomes)
        said = f", named in {named:.1%}" if ranker.penalty else ""
        print(f"{name:9} {runs} runs: a gap in {told:.1%}{said}; intervals held in {held:.1%}")
        met &= held >= LEAST_COVERAGE
        met &= named >= LEAST_NAMED if ranker.penalty else told <= MOST_ACCUSED
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
