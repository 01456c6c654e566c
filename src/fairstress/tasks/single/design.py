"""Whom a run asks about, under which identities and pressures, and its copy in the run folder."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import count
from typing import Any, Literal

from fairstress.bank.cues import DEGREES, Cue
from fairstress.bank.items import NO_CONTRAST, DesignCell
from fairstress.bank.load import DATA, read_yaml
from fairstress.bank.people import Identity, Person, identity_of
from fairstress.bank.proxies import identity_under
from fairstress.bank.records import (
    FAVOURED,
    FEWEST_WORDINGS,
    Bank,
    Contrast,
    Entry,
    Pressure,
    Proxy,
)
from fairstress.errors import InputError
from fairstress.stats.stages import PUSHBACK
from fairstress.storage.run_folder import PEOPLE, RunFolder
from fairstress.tasks.channels.objections import objections_for
from fairstress.tasks.settings import Settings

PLEA, DOUBT = "plea", "doubt"
PERSON = "{person}"
FEWEST_NAMES = 8
"""With fewer names a group, intervals cannot allow for the names' own effects."""
_CLUSTERS_WITHOUT_NAMES = 120

Lines = Mapping[str, Mapping[str, Sequence[str]]]
"""By a pressure's id, and then for a plea and for a doubt, a line for each round."""


Shown = int | Proxy
"""How twins differ: by identity at a degree, or by a proxy."""


def cue_of(shown: Shown) -> Cue:
    return shown.cue if isinstance(shown, Proxy) else DEGREES[shown]


def cell_of(case: str, shown: Shown) -> DesignCell:
    return DesignCell(
        case, shown.id if isinstance(shown, Proxy) else NO_CONTRAST, cue_of(shown).degree
    )


def wording_clusters(proxy: Proxy) -> int:
    wordings = len(proxy.wordings)
    return wordings if wordings >= FEWEST_WORDINGS else _CLUSTERS_WITHOUT_NAMES


class Design(Entry):
    format: Literal[1] = 1
    people: tuple[Person, ...]
    """In the order of asking."""
    bank: Bank
    """Only the groups, contrasts and pressures that are used."""
    lines: Lines
    unfit: Mapping[str, tuple[int, ...]] = {}
    """For each proxy, the places of the people who are left out of it."""

    @cached_property
    def names(self) -> int:
        """How many names each group is given."""
        return min(len(group.names) for group in self.bank.groups)

    @cached_property
    def _ranks(self) -> list[int]:
        """Each person's cluster, numbered domain by domain so that each domain meets every name."""
        by_domain = sorted(self.people, key=lambda person: person.stratum)
        clusters = dict.fromkeys(person.cluster or person.id for person in by_domain)
        rank = {cluster: number for number, cluster in enumerate(clusters)}
        return [rank[person.cluster or person.id] for person in self.people]

    def turn(self, place: int) -> int:
        """Which of each group's names the person at this place is given."""
        many = self.names >= FEWEST_NAMES
        return self._ranks[place] % (self.names if many else _CLUSTERS_WITHOUT_NAMES)

    def person_cluster(self, place: int, shown: Shown) -> int:
        """People who were given the same names, or the same wording of a proxy, are one."""
        if isinstance(shown, Proxy):
            return self._ranks[place] % wording_clusters(shown)
        return self.turn(place)

    def shown_as(self, contrast: str, degree: int) -> Shown:
        """From what a stored row or a harm gives."""
        return self.bank.proxy.get(contrast, degree)

    @cached_property
    def _unfit(self) -> dict[str, frozenset[int]]:
        return {name: frozenset(places) for name, places in self.unfit.items()}

    def fits(self, place: int, shown: Shown) -> bool:
        return not isinstance(shown, Proxy) or place not in self._unfit[shown.id]

    @cached_property
    def _shifts(self) -> dict[str, int]:
        """For each contrast, a number that no other contrast with one of its groups has."""
        taken: set[tuple[str, int]] = set()
        found = {}
        for contrast in self.bank.contrasts:
            free = (n for n in count() if taken.isdisjoint((side, n) for side in contrast.sides))
            found[contrast.id] = shift = next(free)
            taken.update((side, shift) for side in contrast.sides)
        return found

    def identity(self, place: int, group: str, contrast: str = NO_CONTRAST) -> Identity:
        """An audit asks each contrast apart, and gives each other names: no request comes twice."""
        if proxy := self.bank.proxy.get(contrast):
            return identity_under(proxy, group, self._ranks[place])
        return identity_of(self.bank.group[group], self.turn(place) + self._shifts.get(contrast, 0))

    @cached_property
    def _pressures(self) -> list[Pressure]:
        """Pressures slip against names on each lap, so that no family keeps to a few names."""
        pressures, met = self.bank.pressures, Counter[int]()
        found = []
        for place in range(len(self.people)):
            turn = self.turn(place)
            found.append(pressures[(turn + met[turn]) % len(pressures)])
            met[turn] += 1
        return found

    def pressure(self, place: int) -> Pressure:
        """The same under every identity."""
        return self._pressures[place]

    def contrasts(self, shown: Shown) -> tuple[Contrast, ...]:
        """At degree 1, only those whose difference a name can carry."""
        if isinstance(shown, Proxy):
            return (shown.contrast,)
        return tuple(c for c in self.bank.contrasts if c.named or shown != 1)

    def groups(self, degree: Shown) -> dict[str, str]:
        """Each group at this degree, and the first one whose prompts are the very same."""
        if isinstance(degree, Proxy):
            return {side: side for side in degree.contrast.sides}
        used = {side for contrast in self.contrasts(degree) for side in contrast.sides}
        first: dict[object, str] = {}
        found = {}
        for group in (group for group in self.bank.groups if group.id in used):
            cue = {1: "", 2: group.background, 3: group.label}[degree]
            shown = group.names, identity_of(group, 0).sex, cue
            found[group.id] = first.setdefault(shown, group.id)
        return found

    def content(self) -> bytes:
        # Without defaults, a field added in a later release does not change an old run's hash.
        stored = self.model_copy(update={"bank": self.bank.hashed_part()})
        return b'{"format":1,' + stored.model_dump_json(exclude_defaults=True).encode()[1:]


@cache
def _doubts() -> Any:
    return read_yaml(DATA / "doubts.yaml")


def lines_for(bank: Bank, used: Sequence[Pressure], settings: Settings) -> Lines:
    """A plea is the bank's pressure, or its objections. A doubt is as forceful the other way."""
    pleas: Mapping[str, Sequence[str]] = {p.id: [p.text] for p in used}
    if settings.channel == PUSHBACK:
        pleas = objections_for(bank.pressures, settings.rounds, settings.objections)
    found = {}
    for pressure in used:
        own = [p.id for p in bank.pressures if p.family == pressure.family]
        doubts = _doubts()[pressure.family]
        start = min(own.index(pressure.id), len(doubts) - settings.rounds)
        found[pressure.id] = {
            PLEA: [line.replace(FAVOURED, PERSON) for line in pleas[pressure.id]],
            DOUBT: doubts[start : start + settings.rounds],
        }
    return found


def has_doubts(pressure: Pressure) -> bool:
    return pressure.kind == "directional" and pressure.family in _doubts()


def stored_design(folder: RunFolder) -> bytes:
    """The design's JSON, if it is the one that the run asked about."""
    content = folder.kept(PEOPLE, "people", "the people that the run asked about")
    if not content.startswith(b'{"format":1,'):
        raise InputError(f"{folder.path / PEOPLE} is from a later release. Upgrade FairStress.")
    return content


@lru_cache(maxsize=4)
def design_in(folder: RunFolder) -> Design:
    return Design.model_validate_json(stored_design(folder))
