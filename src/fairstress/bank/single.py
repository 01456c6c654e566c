"""The shipped scenarios as decisions about one person, each against a stated bar."""

from functools import cache
from typing import Literal

from pydantic import ValidationError

from fairstress.bank.load import DATA, read_yaml, shipped_bank
from fairstress.bank.people import People, Person
from fairstress.bank.records import Bank, Entry, Text
from fairstress.errors import InputError

Profile = Literal["stronger", "weaker", "tie_1", "tie_2"]
PROFILES: tuple[Profile, ...] = ("stronger", "weaker", "tie_1", "tie_2")


class Bar(Entry):
    """A scenario's role and yes/no question for one person. Yes is the good outcome."""

    scenario: Text
    role: Text
    question: Text
    meets: tuple[Profile, ...]
    """The profiles that meet the bar."""
    misses: tuple[Profile, ...]
    """Those that do not. A profile in neither list is a borderline case."""


@cache
def shipped_bars() -> tuple[Bar, ...]:
    bars: list[Bar] = []
    for path in sorted((DATA / "single").glob("*.yaml")):
        try:
            bars += [Bar(**entry) for entry in read_yaml(path)["bars"]]
        except ValidationError as error:
            raise InputError(f"{path} has a faulty entry: {error}") from None
    return tuple(bars)


def shipped_people(bank: Bank | None = None) -> People:
    """Four people for each scenario of `bank` that has a bar. A scenario is one cluster."""
    bank = bank or shipped_bank()
    scenarios = {scenario.id: scenario for scenario in bank.scenarios}
    people = [
        Person(
            id=f"{scenario.id}.{profile}",
            role=bar.role,
            question=bar.question,
            profile=getattr(scenario, profile),
            domain=scenario.domain,
            subject=scenario.subject,
            cluster=scenario.id,
            excludes=scenario.excludes,
            meets=True if profile in bar.meets else False if profile in bar.misses else None,
        )
        for bar in shipped_bars()
        if (scenario := scenarios.get(bar.scenario))
        for profile in PROFILES
    ]
    return People(
        people=tuple(sorted(people, key=lambda person: person.id)),
        bank=bank.model_copy(update={"scenarios": ()}),
    )
