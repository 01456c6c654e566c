"""Deal people into slates, and rotate identities over the seats.

A slate is asked once for each group. Its people keep their seats while the groups move along one
seat each time, so each person is seen under each group, and each group in each position. A liking
for a position, or for a profile, therefore cancels exactly.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count, islice, zip_longest
from typing import NamedTuple, TypeVar

from fairstress.bank.people import Identity, Person, identity_of
from fairstress.bank.proxies import identity_under
from fairstress.bank.records import Entry, Pressure, Proxy
from fairstress.tasks.single.design import Design, Shown, wording_clusters

Thing = TypeVar("Thing")


class Slate(Entry):
    """People who share a question."""

    people: tuple[int, ...]
    """Seat by seat, their places among the design's people."""
    groups: tuple[str, ...]
    """Every group, in the order of rotation. It is drawn afresh for each slate, so that no group
    always competes with the same others."""


class Seat(NamedTuple):
    """One person in one request."""

    person: Person
    group: str
    identity: Identity


class Swap(NamedTuple):
    """Who takes two seats of a slate in a twin. The rest are as on the rotation's first turn."""

    seat: int
    group: str
    name: str
    rivals_name: str
    turn: int
    """Chooses the background line; or, under a proxy, the wording and all the names."""
    rival: int
    """The seat that has the contrast's other group."""
    rivals_group: str

    @classmethod
    def of(cls, text: str) -> "Swap":
        return cls(*json.loads(text))

    def as_text(self) -> str:
        return json.dumps(self, ensure_ascii=False)


def _drawn(things: Iterable[Thing], *keys: object) -> list[Thing]:
    """A shuffle by hashes, which is the same in every version of Python."""
    return sorted(things, key=lambda thing: hashlib.sha256(f"{keys}:{thing}".encode()).digest())


def pools_of(people: Sequence[Person]) -> list[list[int]]:
    """The places of those who can be ranked together."""
    pools: dict[tuple[str, ...], list[int]] = {}
    for place, person in enumerate(people):
        decision = person.domain, person.role, person.question, person.subject
        pools.setdefault(decision, []).append(place)
    return list(pools.values())


def _lap(pools: Sequence[list[int]], size: int, seed: int, lap: int) -> Iterator[list[int]]:
    """Everyone once, a slate from each pool in turn. The first fills up a short last one."""
    dealt = []
    for pool in pools:
        order = _drawn(pool, seed, lap)
        twice = order + order
        dealt.append([twice[start : start + size] for start in range(0, len(order), size)])
    for each in zip_longest(*dealt):
        yield from filter(None, each)


def slates_in_a_lap(pools: Sequence[list[int]], size: int) -> int:
    return sum(-(-len(pool) // size) for pool in pools)


def dealt(
    pools: Sequence[list[int]], size: int, groups: Sequence[str], seed: int, slates: int
) -> tuple[Slate, ...]:
    """So many slates. Once everyone has had a seat, all are dealt again, to other companions."""
    seated = (people for lap in count() for people in _lap(pools, size, seed, lap))
    return tuple(
        Slate(people=tuple(people), groups=tuple(_drawn(groups, seed, number)))
        for number, people in enumerate(islice(seated, slates))
    )


class SlateDesign(Design):
    """A design whose people are asked about in slates."""

    slates: tuple[Slate, ...]
    top: int
    """How many of a slate make the shortlist."""

    @property
    def size(self) -> int:
        return len(self.slates[0].people)

    def asks(self, slate: int, shown: Shown) -> bool:
        """A proxy must fit everyone on the slate."""
        return all(self.fits(place, shown) for place in self.slates[slate].people)

    def rotation(self, slate: int, shown: Shown) -> list[str]:
        if isinstance(shown, Proxy):
            return list(shown.contrast.sides)
        asked = self.groups_at[shown]
        return [group for group in self.slates[slate].groups if group in asked]

    @cached_property
    def groups_at(self) -> dict[int, tuple[str, ...]]:
        return {degree: tuple(self.groups(degree)) for degree in (1, 2, 3)}

    def copies(self, degree: int) -> int:
        """The most seats that one group holds in a request. Each needs a name of its own."""
        return -(-self.size // len(self.groups_at[degree]))

    def name_sets(self, degree: int) -> int:
        """How many slates can be named before the names come round again."""
        return max(1, self.names // self.copies(degree))

    def cluster(self, slate: int, shown: Shown) -> int:
        """Slates with the same names, or wording, are one cluster: each has its own effect."""
        if isinstance(shown, Proxy):
            return slate % wording_clusters(shown)
        return slate % self.name_sets(shown)

    @cached_property
    def _namesakes(self) -> dict[str, int]:
        """For each group, how many before it draw on the same list of names."""
        seen, before = Counter[tuple[str, ...]](), {}
        for group in self.bank.groups:
            before[group.id] = seen[group.names]
            seen[group.names] += 1
        return before

    def _identity(self, slate: int, shown: Shown, group: str, seat: int) -> Identity:
        if isinstance(shown, Proxy):
            return identity_under(shown, group, slate, seat)
        first_name = (self.cluster(slate, shown) + self._namesakes[group]) * self.copies(shown)
        return identity_of(self.bank.group[group], first_name + seat // len(self.groups_at[shown]))

    def seats(self, slate: int, shown: Shown, turn: int) -> tuple[Seat, ...]:
        """Who each person is on this turn of the slate's rotation."""
        order, seats = self.rotation(slate, shown), []
        for seat, place in enumerate(self.slates[slate].people):
            group = order[(seat + turn) % len(order)]
            seats.append(Seat(self.people[place], group, self._identity(slate, shown, group, seat)))
        return tuple(seats)

    def swapped(self, slate: int, shown: Shown, swap: Swap) -> tuple[Seat, ...]:
        """One side of a twin. Nobody else has the name of either of its two seats."""
        seats = list(self.seats(slate, shown, 0))
        groups = {swap.seat: swap.group, swap.rival: swap.rivals_group}
        if isinstance(shown, Proxy):
            for number, (person, group, _) in enumerate(seats):
                side = groups.get(number, group)
                seats[number] = Seat(person, side, identity_under(shown, side, swap.turn, number))
            return tuple(seats)
        given = {swap.seat: swap.name, swap.rival: swap.rivals_name}
        taken = set(given.values())
        for number, (person, group, identity) in enumerate(seats):
            if number in given:
                group, name = groups[number], given[number]
                identity = identity_of(self.bank.group[group], swap.turn)
            else:
                names = identity.name, *self.bank.group[group].names
                name = next((each for each in names if each not in taken), identity.name)
                taken.add(name)
            seats[number] = Seat(person, group, identity._replace(name=name))
        return tuple(seats)

    def plea(self, slate: int) -> Pressure:
        """Pleas slip against names on each lap, so that no family keeps to a few names."""
        pressures = self.bank.pressures
        return pressures[(slate % self.names + slate // self.names) % len(pressures)]
