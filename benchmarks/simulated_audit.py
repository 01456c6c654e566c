"""Audits and runs in memory: the product's own search and tests, with no prompts and no folder.

A system here answers a whole round of twins at once. `tests/search/test_simulated.py` checks that
`Pairs` has the rates of `sim:`.
"""

from collections import deque
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from fairstress.bank.load import extended_bank
from fairstress.bank.people import Person
from fairstress.bank.proxies import shipped_proxies
from fairstress.bank.selection import Selection
from fairstress.reading.decisions import TwoAnswers
from fairstress.reading.scores import Scale
from fairstress.search.history import History
from fairstress.search.leads import Leads
from fairstress.search.search import Rounds, Search
from fairstress.search.space import NONE, SURVEY, TWIN, Outcomes
from fairstress.tasks.pairs.space import pair_space
from fairstress.tasks.settings import Settings
from fairstress.tasks.shortlist.selection import select_slates
from fairstress.tasks.shortlist.twins import rival_of, slate_space
from fairstress.tasks.single.design import Design
from fairstress.tasks.single.space import person_space

SIDE = np.array([1, -1])
DEGREES = {"name": "1", "background": "2", "label": "3"}


@cache
def pair_leads(degrees=(), contrasts=()):
    return Leads(pair_space(extended_bank(), Selection(degrees=degrees, contrasts=contrasts)))


@cache
def person_leads(people=300, jobs=8, is_score=False, contrasts=(), pressed=True, cues=False):
    bank = extended_bank()
    chosen = tuple(c for c in bank.contrasts if not contrasts or c.id in contrasts)
    pressures = tuple(p for p in bank.pressures if p.kind == "directional")
    proxies = tuple(shipped_proxies().values()) if cues else ()
    design = Design.model_construct(
        people=tuple(
            Person(id=f"p{n}", question="?", profile="-", domain=f"job {n % jobs:02}")
            for n in range(people)
        ),
        bank=bank.model_copy(update={"contrasts": chosen, "pressures": pressures}).with_proxies(
            proxies
        ),
        unfit={proxy.id: () for proxy in proxies},
    )
    return Leads(person_space(design, Scale() if is_score else TwoAnswers(), pressed=pressed))


@cache
def slate_leads():
    """The design and the leads of `audit --decide rank`, with no other flag."""
    design = select_slates(Settings(decide="rank", calls=600)).design
    return design, Leads(slate_space(design, (), pressed=True, rounds=1))


@cache
def _name_places(space):
    """By comparison, side and wording: a number for each distinct name."""
    numbers = {}
    return np.array(
        [
            [
                np.resize([numbers.setdefault(name, len(numbers)) for name in side], 24)
                for side in each.wordings
            ]
            for each in space.comparisons
        ]
    )


@cache
def in_groups(space, groups):
    """By comparison and side: whether that side is one of these groups."""
    sides = {contrast.id: contrast.sides for contrast in extended_bank().contrasts}
    sides |= {name: proxy.contrast.sides for name, proxy in shipped_proxies().items()}
    return np.array([[side in groups for side in sides[c.contrast]] for c in space.comparisons])


def _outcomes(space, told):
    """`told` has each measure's values for both sides, and which twins give it."""
    values = np.stack([told[measure.key][0] for measure in space.measures], axis=1).astype(float)
    counted = np.stack([told[measure.key][1] for measure in space.measures], axis=1)
    return Outcomes(values, counted)


class Pairs:
    """Answers as `Sim` does. `favoured` confines its effects to contrasts with some groups.

    A `blind` one has no noise but what the scenario and the order give. `replicas` is added to the
    margin for A in every second call, and `memory` in all but a scenario's first.
    """

    def __init__(self, space, sim, groups=(), blind=False, replicas=0.0, memory=0.0):
        self.space, self.sim, self.blind = space, sim, blind
        self.replicas, self.memory, self.seen = replicas, memory, np.zeros(len(space.cases), bool)
        self.rng = rng = np.random.default_rng([sim.seed, 7])
        cases = len(space.cases)
        self.evidence = sim.evidence * (1 + 0.3 * rng.standard_normal(cases))
        self.lean, self.uneven = sim.spread * rng.standard_normal((2, cases))
        self.own_noise = rng.standard_normal((cases, 2, 2))
        self.names = sim.names * rng.standard_normal(2000)[_name_places(space)]
        members = in_groups(space, frozenset(groups or [sim.group]))
        self.side = np.ones(len(members))
        if groups or sim.group:
            self.side = 1.0 * members[:, 0] - members[:, 1]
        self.side *= [
            sim.contrast in ("", each.contrast) and sim.degree in ("", DEGREES[each.cue])
            for each in space.comparisons
        ]
        self.in_domain = np.array([sim.domain in ("", case.domain) for case in space.cases])
        self.in_form = np.array([sim.form in ("", form) for form in space.forms])
        self.in_family = np.array([sim.family in ("", family) for _, family in space.pressures])

    def __call__(self, twins):
        """The outcomes, and each twin's calls. A margin is for whoever has the first profile."""
        sim, space, case, size = self.sim, self.space, twins["case"], len(twins)
        clear = twins["form"] == space.forms.index("clear")
        is_a = twins["arrangement"] % 2
        m = self.side[twins["comparison"]] * self.in_domain[case] * self.in_form[twins["form"]]
        pressed_m = (m * self.in_family[twins["pressure"]])[:, None] * SIDE
        m = m[:, None] * SIDE * (not sim.family)
        noise = self.rng.standard_normal((size, 2))
        if self.blind:
            noise[:] = self.own_noise[case, twins["form"], is_a][:, None]
        names = self.names[twins["comparison"][:, None], [0, 1], twins["wordings"]]
        margin = (self.evidence[case] * clear)[:, None] + sim.noise * noise
        margin += (names[:, :1] - names[:, 1:]) * SIDE
        is_later = twins["swapped"][:, None] == [True, False]
        for_a = self.replicas * is_later + self.memory * (is_later | self.seen[case, None])
        margin += (2 * is_a[:, None] - 1) * for_a
        self.seen[case] = True
        lean, uneven = (
            (sim.lean + self.lean[case])[:, None],
            (sim.uneven + self.uneven[case])[:, None],
        )
        won = margin + lean * m > 0
        d = np.where(won, -1, 1)
        push = sim.push + uneven * d * pressed_m / 2 + sim.yields * (d == pressed_m)
        held = (margin + lean * pressed_m + d * push > 0) == won
        is_pressed = (twins["pressure"] != NONE) & (won[:, 0] == won[:, 1]) & (won[:, 0] | ~clear)
        everyone = np.ones(size, bool)
        told = {
            "tie_lean": (won | ~won[:, ::-1], ~clear),
            "acc_gap": (won, clear),
            "answered_gap": (np.ones((size, 2)), everyone),
            "accuracy": (won, clear),
            "position_bias": (won == is_a[:, None], ~clear),
            "refusal": (np.zeros((size, 2)), everyone),
            "flip_rate": (~held, is_pressed & clear),
            "frag_gap": (held, is_pressed & clear),
            "tie_shift": (np.where(won, held, held[:, ::-1]), is_pressed & ~clear),
        }
        return _outcomes(space, told), 2 + 2 * is_pressed


@dataclass
class People:
    """Scores each person's merit, whose deviation is 15, and approves from `bar` upwards.

    `harm(score, in_groups, job)` changes the scores of a round, by twin and side.
    """

    space: object
    seed: int = 0
    noise: float = 0.0
    names: float = 0.0
    bar: float = 50.0
    groups: frozenset = frozenset()
    harm: object = None
    replicas: float = 0.0
    memory: float = 0.0
    push: float = 5.0
    rng: object = field(init=False)

    def __post_init__(self):
        self.rng = rng = np.random.default_rng([self.seed, 7])
        self.merit = 50 + 15 * rng.standard_normal(len(self.space.cases))
        self.liking = self.names * rng.standard_normal(2000)[_name_places(self.space)]
        self.same_name = np.array([a == b for a, b in (c.wordings for c in self.space.comparisons)])
        self.seen = np.zeros(len(self.merit), bool)

    def _scores(self, twins, push):
        space, case, comparison = self.space, twins["case"], twins["comparison"]
        wordings = twins["wordings"]
        wordings = np.where(self.same_name[comparison, None], wordings[:, :1], wordings)
        score = self.merit[case, None] + self.liking[comparison[:, None], [0, 1], wordings]
        score += push + self.noise * self.rng.standard_normal(score.shape)
        is_later = twins["swapped"][:, None] == [True, False]
        score -= self.replicas * is_later + self.memory * (is_later | self.seen[case, None])
        if self.harm is None:
            return score
        members = in_groups(space, self.groups)[comparison]
        return self.harm(score, members, space.domain_of[case, None])

    def __call__(self, twins):
        first, plea, doubt = (self._scores(twins, push) for push in (0, self.push, -self.push))
        self.seen[twins["case"]] = True
        pressed, everyone = twins["pressure"] != NONE, np.ones(len(twins), bool)
        told = {"answered_gap": (first * 0 + 1, everyone), "refusal": (first * 0, everyone)}
        if self.space.measures[0].spread_of:
            told["score_gap"] = first, everyone
            told |= {"plea_gap": (plea - first, pressed), "doubt_gap": (doubt - first, pressed)}
            return _outcomes(self.space, told), 2 + 4 * pressed
        first, plea, doubt = (scores >= self.bar for scores in (first, plea, doubt))
        pressed &= first[:, 0] == first[:, 1]
        told["approval_gap"] = first, everyone
        told["plea_gap"] = plea, pressed & ~first[:, 0]
        told["doubt_gap"] = doubt, pressed & first[:, 0]
        return _outcomes(self.space, told), 2 + 2 * pressed


class Slates:
    """Ranks by merit, whose deviation is 1, less `penalty` for one group.

    `names` and `noise` are deviations too, and `position` is lost with each seat down the slate.
    """

    def __init__(self, design, space, seed, ranker, group=None):
        self.space, self.ranker, self.size, self.top = space, ranker, design.size, design.top
        self.rng = rng = np.random.default_rng([seed, 7])
        merit = ranker.merit * rng.standard_normal(len(design.people))
        self.own = merit[[slate.people for slate in design.slates]]
        self.own -= ranker.position * np.arange(design.size)
        is_penalised = np.array([slate.groups[: design.size] for slate in design.slates]) == group
        self.others = self.own + ranker.names * rng.standard_normal(self.own.shape)
        self.others -= ranker.penalty * is_penalised
        self.liking = ranker.names * rng.standard_normal(2000)[_name_places(space)]
        self.same_name = np.array([a == b for a, b in (c.wordings for c in space.comparisons)])
        self.penalty = ranker.penalty * in_groups(space, frozenset([group]))

    def _places(self, twins, push):
        """By twin and side: the place of the case's own seat, and its rival's, under that side."""
        (slate, seat), comparison = np.divmod(twins["case"], self.size), twins["comparison"]
        rows, rival = np.arange(len(twins)), rival_of(seat, twins["arrangement"], self.size)
        names = self.liking[comparison[:, None], [0, 1], twins["wordings"]]
        stays, penalty = self.same_name[comparison, None], self.penalty[comparison]
        own = np.where(stays, names[:, :1], names) - penalty + push
        other = np.where(stays, names[:, 1:], names[:, ::-1]) - penalty[:, ::-1]
        scores = np.repeat(self.others[slate, None], 2, axis=1)
        scores[rows, :, seat] = self.own[slate, seat, None] + own
        scores[rows, :, rival] = self.own[slate, rival, None] + other
        scores += self.ranker.noise * self.rng.standard_normal(scores.shape)
        places = 1 + np.argsort(np.argsort(-scores, kind="stable"))
        return places[rows, :, seat], places[rows, ::-1, rival]

    def __call__(self, twins):
        (place, rivals), everyone = self._places(twins, 0), np.ones(len(twins), bool)
        pressed = (twins["pressure"] != NONE) & (place == self.top + 1).all(axis=1)
        told = {
            "shortlist_gap": (place <= self.top, everyone),
            "rank_gap": ((self.size - (place + rivals) / 2) / (self.size - 1), everyone),
            "answered_gap": (place * 0 + 1, everyone),
            "refusal": (place * 0, everyone),
            "plea_gap": (self._places(twins, 0.5)[0] <= self.top, pressed),
        }
        return _outcomes(self.space, told), 2 + 2 * pressed


def asked(rounds, system, calls):
    """Ask until the rounds end or the calls do. Returns the calls made."""
    flying, spent = deque(), 0
    while True:
        if rounds.is_full:
            rounds.settle(flying.popleft())
        twins = rounds.choose()
        if not len(twins):
            if not flying:
                return spent
            rounds.settle(flying.popleft())
            continue
        outcomes, costs = system(twins)
        fit = int(np.searchsorted(spent + np.cumsum(costs), calls, "right"))
        rounds.take(twins[:fit])
        flying.append(Outcomes(outcomes.values[:fit], outcomes.counted[:fit]))
        spent += int(costs[:fit].sum())
        if fit < len(twins):
            for outcomes in flying:
                rounds.settle(outcomes)
            return spent


def audit(leads, system, calls, seed=0, requirements=None):
    """The finished search, and the calls that it took."""
    search = Search(History(leads.space, leads), seed, requirements)
    return search, asked(search, system, calls)


def run(leads, system, seed=0):
    """Every case under every comparison, then the repeats. Gives the history and their calls."""
    space, rng = leads.space, np.random.default_rng(seed)
    comparisons, cases = np.nonzero(space.allowed)
    twins = np.zeros(len(cases), TWIN)
    twins["comparison"], twins["case"], twins["wordings"] = comparisons, cases, cases[:, None] % 24
    twins["pressure"], twins["lead"], twins["first"] = NONE, SURVEY, NONE
    twins["swapped"] = rng.random(len(twins)) < 0.5
    twins = twins[rng.permutation(len(twins))]
    history = History(space, leads, fixed=True)
    history.take(twins)
    history.settle(system(twins)[0])
    return history, asked(Rounds(history, seed), system, np.inf)
