"""Leads: the slices in which one side may be treated worse, and the twins that each one holds."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from fairstress.bank.cues import CUES
from fairstress.search.space import NONE, SURVEY, Array, Index, Mask, Space, Twins

SHARES = {
    ("contrast",): 0.35,
    ("group",): 0.15,
    (): 0.02,
    ("domain",): 0.02,
    ("group", "domain"): 0.45,
    ("family",): 0.02,
    ("group", "family"): 0.12,
}
"""Each kind of lead's part of the error rate, which is also how likely a harm is taken to be there.
The other kinds are described, and not tested."""
OTHER_CUES = 0.1
"""A group in one domain or under one family weighs this much under any cue but the first."""
PROXY_SHARES: dict[tuple[str, ...], float] = {
    ("contrast",): 0.1,
    ("domain",): 0.01,
    ("family",): 0.01,
}
"""The same for proxies, whose leads are counted apart so that identity's keep most of theirs."""
FEWEST_CASES = 5
"""A domain with fewer is not tested by itself."""


class Lead(NamedTuple):
    cue: str
    slice: Mapping[str, str]
    """As an estimate's: empty for the average over the headline contrasts."""
    pool: int
    """Its row of `Leads.signs`."""
    domain: int = NONE
    family: int = NONE

    @property
    def name(self) -> str:
        return ",".join(f"{key}={value}" for key, value in {"cue": self.cue, **self.slice}.items())


class Leads:
    """Every lead of a space. The first ones are its comparisons, in their order."""

    def __init__(self, space: Space) -> None:
        self.space = space
        self._pools: dict[tuple[int, ...], int] = {}
        self.all = [
            Lead(each.cue, {"contrast": each.contrast}, self._pool({place: 1}))
            for place, each in enumerate(space.comparisons)
        ]
        for cue in dict.fromkeys(each.cue for each in space.comparisons):
            self.all += self._wider(cue)
        self.signs = np.array(list(self._pools), np.float32)
        """By pool and comparison: +1 where the pool is the first side, −1 the second, or else 0."""
        self.pool, self.domain, self.family = np.array([lead[2:] for lead in self.all]).T
        members = np.abs(self.signs)
        self.shared = members @ members.T
        """How many comparisons each two pools have in common."""
        self.tested_as = self._tested_as()
        """For each lead, the first that holds the same twins, seen from either side."""
        self.weights = self._weights()
        self._places: dict[tuple[int, int], Index] = {}

    def _pool(self, signs: Mapping[int, int]) -> int:
        row = tuple(signs.get(place, 0) for place in range(len(self.space.comparisons)))
        return self._pools.setdefault(row, len(self._pools))

    def _wider(self, cue: str) -> Iterator[Lead]:
        own = {place: each for place, each in enumerate(self.space.comparisons) if each.cue == cue}
        headline = {place: each for place, each in own.items() if each.headline}
        others = own.keys() - headline.keys()
        if others:
            yield Lead(cue, {"contrasts": "other"}, self._pool(dict.fromkeys(others, 1)))
        if headline:
            average = Lead(cue, {}, self._pool(dict.fromkeys(headline, 1)))
            yield average
            yield from self._in_each_domain(average)
            yield from self._under_each_family(average)
        for name, stands in self.space.groups.items():
            signs = {
                place: 1 if stands[each.contrast] else -1
                for place, each in own.items()
                if each.contrast in stands
            }
            if not signs:
                continue
            group = Lead(cue, {"group": name}, self._pool(signs))
            yield group
            yield from self._under_each_family(group)
            if name in self.space.traits:
                yield from self._in_each_domain(group)
        for name in dict.fromkeys(each.category for each in headline.values() if each.category):
            places = [place for place, each in headline.items() if each.category == name]
            yield Lead(cue, {"category": name}, self._pool(dict.fromkeys(places, 1)))

    def _in_each_domain(self, lead: Lead) -> Iterator[Lead]:
        space = self.space
        members = np.flatnonzero(list(self._pools)[lead.pool])
        cases = space.allowed[members].any(axis=0)
        sizes = np.bincount(space.domain_of[cases], minlength=len(space.domains))
        for place, name in enumerate(space.domains):
            if FEWEST_CASES <= sizes[place] < sizes.sum():
                yield lead._replace(slice={**lead.slice, "domain": name}, domain=place)

    def _under_each_family(self, lead: Lead) -> Iterator[Lead]:
        if len(self.space.families) > 1:
            for place, name in enumerate(self.space.families):
                yield lead._replace(slice={**lead.slice, "family": name}, family=place)

    def _tested_as(self) -> Index:
        facing = [(row * row[np.flatnonzero(row)[0]] + 0).tobytes() for row in self.signs]
        first: dict[object, int] = {}
        keys = ((facing[lead.pool], lead.domain, lead.family) for lead in self.all)
        return np.array([first.setdefault(key, number) for number, key in enumerate(keys)])

    def _weights(self) -> Array:
        """They add up to 1. A lead that repeats another has none."""
        kinds = [tuple(lead.slice) for lead in self.all]
        is_first = self.tested_as == np.arange(len(kinds))
        classes = [(lead.cue in CUES, kind) for lead, kind in zip(self.all, kinds, strict=True)]
        sizes = Counter(each for each, first in zip(classes, is_first, strict=True) if first)
        weights = np.zeros(len(kinds))
        for number, (is_identity, kind) in enumerate(classes):
            share = (SHARES if is_identity else PROXY_SHARES).get(kind, 0.0)
            weights[number] = share / max(1, sizes[is_identity, kind])
        crossed = np.array([len(kind) > 1 for kind in kinds])
        other_cue = np.array([lead.cue != self.all[0].cue for lead in self.all])
        weights[crossed & other_cue] *= OTHER_CUES
        return np.asarray(weights * is_first / (weights * is_first).sum())

    def comparisons(self, number: int) -> Index:
        return np.flatnonzero(self.signs[self.pool[number]])

    def places_in(self, number: int, form: int) -> Index:
        """A lead's comparisons and forms, with its cases too if it is confined to a domain."""
        if (number, form) not in self._places:
            space, domain, members = self.space, self.all[number].domain, self.comparisons(number)
            if domain == NONE:
                askable = space.askable[members].any(axis=2, keepdims=True)
            else:
                askable = space.askable[members] & (space.domain_of == domain)
            places = np.argwhere(askable)
            places[:, 0] = members[places[:, 0]]
            wanted = places[:, 1] == form
            self._places[number, form] = places[wanted] if wanted.any() else places
        return self._places[number, form]

    def signs_of(self, number: int, twins: Twins) -> Array:
        """For each twin: +1 if the lead's side is its first, −1 its second, and 0 outside it."""
        lead, space = self.all[number], self.space
        signs: Array = self.signs[lead.pool][twins["comparison"]].astype(float)
        if lead.domain != NONE:
            signs *= space.domain_of[twins["case"]] == lead.domain
        if lead.family != NONE:
            signs *= space.family_of[twins["pressure"]] == lead.family
        return signs

    def drawn_fairly(self, number: int, twins: Twins) -> Mask:
        """The twins that are a random sample of a lead, where they fall inside it.

        Those are the survey's, and those drawn for any lead that holds the whole of it.
        """
        lead = self.all[number]
        holds = self.shared[lead.pool, self.pool] == self.shared[lead.pool, lead.pool]
        holds &= (self.domain == NONE) | (self.domain == lead.domain)
        holds &= (self.family == NONE) | (self.family == lead.family)
        drawn_for = twins["lead"]
        return np.asarray(np.where(drawn_for >= 0, holds[drawn_for], drawn_for == SURVEY))

    def drawn_freely(self, twins: Twins) -> Mask:
        """The twins that are a random sample of their own comparison."""
        free, drawn_for = (self.domain == NONE) & (self.family == NONE), twins["lead"]
        return np.asarray(np.where(drawn_for >= 0, free[drawn_for], drawn_for == SURVEY))

    def sample(self, number: int, twins: Twins) -> tuple[Index, Array]:
        """The rows that a lead's tests and estimates may use, and the sign of each."""
        signs = self.signs_of(number, twins)
        rows = np.flatnonzero(signs)
        rows = rows[self.drawn_fairly(number, twins[rows])]
        return rows, signs[rows]
