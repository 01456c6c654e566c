"""Drawing twins at random within a lead. No answer has any say in this."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fairstress.search.leads import Leads
from fairstress.search.space import NONE, REPEAT, SURVEY, TWIN, Index, Space, Twins


class Order(NamedTuple):
    """A twin that is wanted. What it leaves open is drawn at random."""

    lead: int
    form: int
    """NONE for any."""
    pressed: bool
    comparison: int = NONE


def _interleaved(space: Space, rng: np.random.Generator) -> Index:
    """The clusters in a random order, any stretch of which has each domain in proportion."""
    _, first_case = np.unique(space.cluster_of, return_index=True)
    domains, places = space.domain_of[first_case], np.zeros(len(first_case))
    for domain in range(len(space.domains)):
        members = np.flatnonzero(domains == domain)
        places[members] = (rng.permutation(len(members)) + rng.random()) / max(1, len(members))
    return np.argsort(places)


def with_new_wordings(space: Space, twins: Twins, rng: np.random.Generator) -> Twins:
    """Each twin with its own names and order. Where both sides share a list, the two differ."""
    size, shared, paired = (column[twins["comparison"]] for column in space.wording_lists)
    places = rng.integers(0, size)
    step = 1 + rng.integers(0, np.maximum(1, size[:, 1] - 1))
    places[:, 1] = np.where(shared, (places[:, 0] + step) % size[:, 1], places[:, 1])
    places[paired, 1] = places[paired, 0]
    twins["wordings"], twins["swapped"] = places, rng.random(len(twins)) < 0.5
    return twins


def repeats_of(earlier: Twins, firsts: Sequence[int]) -> Twins:
    """The same cases again, with no pressure."""
    twins = earlier[np.array(firsts, np.intp)]
    twins["first"], twins["lead"], twins["pressure"] = firsts, REPEAT, NONE
    return twins


class Drawing:
    """Each comparison and form goes round the clusters in one seeded order, from its own start.

    A lead that is confined to a domain or a family draws its cases apart from that, at random.
    """

    def __init__(self, leads: Leads, seed: int) -> None:
        self._leads, self._space = leads, leads.space
        space, rng = leads.space, np.random.default_rng([abs(seed), seed < 0])
        self._clusters = _interleaved(space, rng)
        self._starts = rng.random(space.askable.shape[:2])
        self._lap = rng.permutation(len(space.comparisons)).tolist()
        self._has_form = np.asarray(space.askable.any(axis=2))
        self.asked = np.zeros(space.askable.shape[:2], int)
        self.surveyed = np.zeros(space.askable.shape[:2], int)
        """By comparison and form: the twins drawn from all its cases, and the survey's."""
        self._rounds: dict[bytes, list[list[int]]] = {}
        self._round_of: dict[tuple[int, int], list[list[int]]] = {}
        self._pressures = {
            family: np.flatnonzero((space.family_of[:-1] == family) | (family == NONE)).tolist()
            for family in range(NONE, len(space.families))
        }

    def survey(self, count: int) -> list[Order]:
        """The survey's next. It asks each comparison once in each lap, and mixes the kinds."""
        space, start, orders = self._space, int(self.surveyed.sum()), []
        for number in range(start, start + count):
            lap, place = divmod(number, len(self._lap))
            form, pressed = space.survey[(lap + place) % len(space.survey) if lap else 0]
            comparison, wanted = self._lap[place], space.forms.index(form)
            wanted = wanted if self._has_form[comparison, wanted] else NONE
            orders.append(Order(SURVEY, wanted, pressed, comparison))
        return orders

    def take(self, twins: Twins) -> None:
        free, surveyed = twins[self._leads.drawn_freely(twins)], twins[twins["lead"] == SURVEY]
        np.add.at(self.asked, (free["comparison"], free["form"]), 1)
        np.add.at(self.surveyed, (surveyed["comparison"], surveyed["form"]), 1)

    def _round(self, comparison: int, form: int) -> list[list[int]]:
        """The cases of each cluster that it may be asked about."""
        if (comparison, form) not in self._round_of:
            askable = self._space.askable[comparison, form]
            if (key := askable.tobytes()) not in self._rounds:
                members, cases = defaultdict(list), np.flatnonzero(askable)
                for case, cluster in zip(
                    cases.tolist(), self._space.cluster_of[cases].tolist(), strict=True
                ):
                    members[cluster].append(case)
                self._rounds[key] = [members[c] for c in self._clusters.tolist() if c in members]
            self._round_of[comparison, form] = self._rounds[key]
        return self._round_of[comparison, form]

    def _next_case(self, comparison: int, form: int, asked: Index) -> int:
        clusters = self._round(comparison, form)
        start = int(self._starts[comparison, form] * len(clusters))
        lap, step = divmod(int(asked[comparison, form]), len(clusters))
        asked[comparison, form] += 1
        cases = clusters[(start + step) % len(clusters)]
        return cases[(start + step + lap + comparison) % len(cases)]

    def draw(self, orders: Sequence[Order], rng: np.random.Generator) -> Twins:
        asked, rows = self.asked.copy(), []
        for order, (at, within, which) in zip(
            orders, rng.random((len(orders), 3)).tolist(), strict=True
        ):
            number = order.lead if order.comparison == NONE else order.comparison
            lead, places = self._leads.all[number], self._leads.places_in(number, order.form)
            comparison, form, case = places[int(at * len(places))].tolist()
            if lead.domain == NONE and lead.family == NONE:
                case = self._next_case(comparison, form, asked)
            elif lead.domain == NONE:
                cases = np.flatnonzero(self._space.askable[comparison, form])
                case = cases[int(within * len(cases))]
            pressures = self._pressures[lead.family] if order.pressed else ()
            pressure = pressures[int(which * len(pressures))] if pressures else NONE
            rows.append((comparison, case, form, pressure, 0, (0, 0), False, order.lead, NONE))
        twins = np.array(rows, TWIN)
        twins["arrangement"] = rng.integers(0, 2**31, len(twins))
        return twins
