"""Read the bank that ships in the package."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from fairstress.bank.records import Bank, Scenario
from fairstress.errors import InputError

DATA = Path(__file__).parent / "data"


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
