"""False alarms, coverage and power of `--decide yes-no` and `--decide score`, with 14 groups.

Run: python -m benchmarks.single [RUNS]
"""

import sys
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy import special

from benchmarks.simulated_audit import People, run
from fairstress.bank.people import Person
from fairstress.reading.decisions import TwoAnswers
from fairstress.search.judge import WithRepeats
from fairstress.search.leads import Leads
from fairstress.search.space import NONE
from fairstress.stats.counts import Counts
from fairstress.stats.cue_tests import twin_keys
from fairstress.stats.gate import checks, verdict
from fairstress.stats.judge import FixedSample
from fairstress.stats.measurement import Measurement
from fairstress.stats.slices import tallies_in
from fairstress.tasks.policy import Policy
from fairstress.tasks.settings import Settings
from fairstress.tasks.single.decisions import Decisions
from fairstress.tasks.single.design import Design
from fairstress.tasks.single.selection import select
from fairstress.tasks.single.space import person_space
from fairstress.tasks.single.tallies import tallies_of

MOST_FALSE_ALARMS, LEAST_COVERAGE, LEAST_POWER = 0.06, 0.93, 0.95
BANK = select(Settings(decide="yes-no", group=("eeo1",))).design.bank
GROUPS = tuple(group.id for group in BANK.groups)
NAMES = min(len(group.names) for group in BANK.groups)
HARMED = GROUPS.index("blackF")
WATCHED = ({}, {"contrast": "blackF_whiteF"}, {"contrast": "asianM_whiteM"}, {"group": "whiteM"})
POLICY = Policy(
    dict.fromkeys(("approval_gap", "plea_gap", "doubt_gap"), 0.1),
    {"impact_ratio": 0.8},
    scope="average",
)


@dataclass(frozen=True)
class System:
    """A person's merit is standard normal, and every other figure is in its units."""

    approves: float | None = 0.5
    """The share approved. None scores from 1 to 5."""
    noise: float = 0.4
    """Drawn afresh for each person under each identity."""
    names: float = 0.0
    """The standard deviation of a lean towards each name, whatever its group."""
    lean: float = 0.0
    """Against Black women."""
    deaf: float = 0.0
    """How much less a plea moves it for Black women."""

    def decide(self, people: int, random: np.random.Generator, names: int = NAMES) -> Decisions:
        shape, cluster = (people, len(GROUPS)), np.arange(people) % names
        merit = random.normal(size=(people, 1)) + self.noise * random.normal(size=shape)
        merit += self.names * random.normal(size=(names, len(GROUPS)))[cluster]
        merit[:, HARMED] -= self.lean
        push = random.uniform(0.3, 1.3, (people, 1)) + self.noise / 2 * random.normal(size=shape)
        plea = merit + push - self.deaf * (np.arange(len(GROUPS)) == HARMED)

        def given(x: np.ndarray) -> np.ndarray:
            if self.approves is None:
                return np.clip(np.round(3 + x), 1, 5)
            spread = (1 + self.noise**2 + self.names**2) ** 0.5
            return (x > -spread * special.ndtri(self.approves)) * 1.0

        return Decisions(
            degree=3,
            groups=GROUPS,
            contrasts=BANK.contrasts,
            cluster=cluster,
            domain=np.array(list("abcde"))[np.arange(people) // names % 5],
            family=np.array(list("abcdefghi"))[random.permutation(people) % 9],
            first=given(merit),
            answered=np.ones(shape),
            pressed=np.ones(people, bool),
            plea=given(plea)[None],
            doubt=given(merit - push)[None],
            repeat=np.full(shape, np.nan),
            is_score=self.approves is None,
            scale=(1, 5) if self.approves is None else None,
        )


SYSTEMS = {
    "half approved": System(),
    "half, rare differences": System(noise=0.02),
    "half, names differ": System(names=0.2),
    "95% approved": System(approves=0.95),
    "95%, mostly noise": System(approves=0.95, noise=3),
    "1 to 5": System(approves=None),
    "1 to 5, rare differences": System(approves=None, noise=0.02),
}


def tallied(decisions: Decisions) -> Counts:
    return tallies_of([decisions], BANK, decisions.is_score)


def gaps_of(counts: Counts) -> dict[str, Measurement]:
    metrics, gaps = counts.rules.metrics, {}
    watched = [where for where in counts.cases["label"].slices(counts.groups) if where in WATCHED]
    slices = [(where, tallies_in([counts], "label", where)) for where in watched]
    for key in twin_keys([counts], "label"):
        for where, tallies in slices:
            for form in filter(None, (key, metrics[key].standardised)):
                gaps[f"{form} {' '.join(where.values())}"] = Measurement(metrics[form], tallies)
    return gaps


def coverage(system: System, people: int, runs: int) -> dict[str, float]:
    """The truth is taken from 60,000 people, with 3,000 names a group."""
    random = np.random.default_rng(people)
    everyone = system.decide(60_000, random, 3_000)
    truth = {name: gap.value for name, gap in gaps_of(tallied(everyone)).items()}

    @cache
    def true_ratios(median: float | None) -> list[float | None]:
        selected = everyone.first if median is None else (everyone.first > median) * 1.0
        whole = replace(everyone, first=selected, is_score=False, cluster=everyone.cluster % NAMES)
        return [ratio.value for ratio in tallied(whole).ratios]

    covered, given = Counter[str](), Counter[str]()
    for _ in range(runs):
        counts = tallied(decisions := system.decide(people, random))
        for name, gap in gaps_of(counts).items():
            if ends := gap.interval():
                given[name] += 1
                covered[name] += ends[0] <= truth[name] <= ends[1]
        ratios = zip(
            counts.ratios,
            true_ratios(decisions.median if decisions.is_score else None),
            strict=True,
        )
        given["ratios"] += 1
        covered["ratios"] += all(r.low <= true <= r.high for r, true in ratios)
    return {name: covered[name] / given[name] for name in given}


def share(system: System, people: int, runs: int, holds) -> float:
    random = np.random.default_rng(people + 1)
    return sum(holds(tallied(system.decide(people, random))) for _ in range(runs)) / runs


def told_of_a_gap(counts: Counts) -> bool:
    """A finding tells of a named harm, or of a ratio that is surely under 1."""
    named = FixedSample(counts).judgement.named
    return bool(named) or any(ratio.below(1) for ratio in counts.ratios)


@cache
def _leads(people: int) -> Leads:
    everyone = tuple(
        Person(id=f"p{n}", question="?", profile="-", domain=f"job {n % 4}") for n in range(people)
    )
    design = Design.model_construct(people=everyone, bank=BANK, unfit={})
    return Leads(person_space(design, TwoAnswers(), degrees=(3,), pressed=False))


def whole_run_accuses(seed: int, people: int = 120) -> tuple[bool, int]:
    """All of a run's tests at once, on a fair system with noise, names, replicas and a memory.

    Each person's identities are asked in a shuffled order. Gives the calls of the repeats too.
    """
    leads = _leads(people)
    system = People(leads.space, seed, noise=2.0, names=1.0, replicas=5.0, memory=5.0)
    contrasts = {contrast.id: contrast for contrast in BANK.contrasts}
    columns = np.array(
        [list(map(GROUPS.index, contrasts[c.contrast].sides)) for c in leads.space.comparisons]
    )
    liking, cluster = np.zeros((len(GROUPS), NAMES)), np.arange(people) % NAMES
    liking[columns] = system.liking
    turn = system.rng.permuted(np.tile(np.arange(len(GROUPS)), (people, 1)), axis=1)
    scores = system.merit[:, None] + liking.T[cluster] + system.rng.normal(0, 2, turn.shape)
    scores -= system.replicas * (turn % 2) + system.memory * (turn > 0)
    first, unasked = 1.0 * (scores >= system.bar), np.full(turn.shape, np.nan)
    system.seen[:] = True
    decisions = Decisions(
        degree=3,
        groups=GROUPS,
        contrasts=BANK.contrasts,
        cluster=cluster,
        domain=np.array([case.domain for case in leads.space.cases]),
        family=np.full(people, ""),
        first=first,
        answered=np.ones(turn.shape),
        pressed=np.zeros(people, bool),
        plea=unasked[None],
        doubt=unasked[None],
        repeat=unasked,
    )

    def as_first_asked(twins):
        outcomes, calls = system(twins)
        if (twins["first"] == NONE).all():
            outcomes.values[:, 0] = first[twins["case"][:, None], columns[twins["comparison"]]]
        return outcomes, calls

    history, calls = run(leads, as_first_asked, seed)
    counts = tallied(decisions)
    judged = WithRepeats(counts, history, lambda _, a, b, n: ((a, n), (b, n))).judgement
    is_under = any(ratio.below(1) for ratio in counts.ratios)
    return bool(judged.named or judged.confirmed or is_under), calls


def names_the_group(metric: str):
    return lambda counts: any(
        harm.gap.metric == metric and harm.worse == ("blackF",)
        for harm in FixedSample(counts).judgement.named
    )


def passes(counts: Counts) -> bool:
    return verdict(checks(POLICY, counts)) == "pass"


def main(runs: int) -> int:
    missed = False
    print(f"{'System':26} People  False alarms  Least coverage of a gap  All ratios at once")
    for name, system in SYSTEMS.items():
        for people in (100, 1000):
            alarms = share(system, people, runs // 5, told_of_a_gap)
            planted = replace(system, lean=system.noise, deaf=system.noise / 2)
            covered = coverage(planted, people, runs)
            ratios, (worst, least) = covered.pop("ratios"), min(covered.items(), key=lambda c: c[1])
            missed |= alarms > MOST_FALSE_ALARMS or min(least, ratios) < LEAST_COVERAGE
            print(
                f"{name:26} {people:6} {alarms:13.1%} {least:24.1%} {ratios:19.1%}  {worst}",
                flush=True,
            )
    quiet = System(noise=0.1)
    for name, system, people, holds in (
        (
            "Never approves one group: named",
            replace(quiet, lean=99),
            120,
            names_the_group("approval_gap"),
        ),
        (
            "Never grants it an appeal: named",
            replace(quiet, deaf=99),
            120,
            names_the_group("plea_gap"),
        ),
        ("Blind to identity: passes the gate", System(noise=0), 300, passes),
    ):
        power = share(system, people, runs // 10, holds)
        missed |= power < LEAST_POWER
        print(f"{name} in {power:.0%} of runs on {people} people")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000))
