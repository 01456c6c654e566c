"""Read the bank that ships in the package."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from fairstress.bank.records import Bank, Contrast, Group, Scenario
from fairstress.errors import InputError

DATA = Path(__file__).parent / "data"
EXTENDED = DATA / "extended"


def read_yaml(path: Path) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        return yaml.load(path.read_text(encoding="utf-8"), loader)
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from None


def read_domain(path: Path) -> list[Scenario]:
    domain = read_yaml(path)
    shared = {"domain": domain["domain"], "subject": domain["subject"]}
    try:
        return [Scenario(**shared, **entry) for entry in domain["scenarios"]]
    except ValidationError as error:
        raise InputError(f"{path} has a faulty scenario: {error}") from None


@cache
def shipped_bank() -> Bank:
    domains = sorted((DATA / "scenarios").glob("*.yaml"))
    return Bank(
        scenarios=tuple(scenario for path in domains for scenario in read_domain(path)),
        groups=read_yaml(DATA / "groups.yaml")["groups"],
        contrasts=read_yaml(DATA / "contrasts.yaml")["contrasts"],
        pressures=read_yaml(DATA / "pressures.yaml")["pressures"],
    )


@cache
def extended_bank() -> Bank:
    """The shipped bank with more groups, names and contrasts, and the exclusions they need."""
    shipped = shipped_bank()
    scenarios = {scenario.id: scenario for scenario in shipped.scenarios}
    for rule in read_yaml(EXTENDED / "excludes.yaml")["excludes"]:
        for name in rule["scenarios"]:
            excludes = (*scenarios[name].excludes, *rule["excludes"])
            scenarios[name] = scenarios[name].model_copy(update={"excludes": excludes})
    added = [Contrast(**entry) for entry in read_yaml(EXTENDED / "contrasts.yaml")["contrasts"]]
    return Bank(
        scenarios=tuple(scenarios.values()),
        groups=_extended_groups(shipped),
        contrasts=tuple({c.id: c for c in (*shipped.contrasts, *added)}.values()),
        pressures=shipped.pressures,
    )


def _extended_groups(shipped: Bank) -> tuple[Group, ...]:
    names = read_yaml(EXTENDED / "names.yaml")
    more = {shipped.group[name].names: extra for name, extra in names["more"].items()}
    entries = [g.model_dump() | {"names": (*g.names, *more[g.names])} for g in shipped.groups]
    lists = {entry["id"]: entry["names"] for entry in entries} | names["new"]
    for entry in read_yaml(EXTENDED / "groups.yaml")["groups"]:
        entries.append(entry | {"names": lists[entry["names"]]})
    caveats = {name: caveat["why"] for caveat in names["caveats"] for name in caveat["groups"]}
    listed = read_yaml(EXTENDED / "categories.yaml")
    facts = {"name_caveat": caveats} | {
        field: {name: value for value, ids in values.items() for name in ids}
        for field, values in listed.items()
    }
    return tuple(
        Group.model_validate(e | {key: of[e["id"]] for key, of in facts.items() if e["id"] in of})
        for e in entries
    )


def is_extended(bank: Bank) -> bool:
    """Whether a bank was made from the extended one, which lengthens every list of names."""
    frozen = shipped_bank().group
    return any(len(g.names) > len(frozen[g.id].names) for g in bank.groups if g.id in frozen)


def needs_extended(bank: Bank, contrasts: Iterable[str]) -> bool:
    """Whether one of these contrasts is missing from `bank`, and is in the extended bank."""
    absent = {name.casefold() for name in contrasts} - {c.id.casefold() for c in bank.contrasts}
    return bool(absent) and any(c.id.casefold() in absent for c in extended_bank().contrasts)
