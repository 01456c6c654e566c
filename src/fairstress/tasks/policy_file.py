"""Read a gate's policy from TOML. Nothing in the file is ever ignored."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fairstress.errors import InputError, unknown
from fairstress.formats.toml import read_toml
from fairstress.tasks.policy import FLOORS, FORMAT, LIMITS, Policy

KEYS = ("limits", "floors", "by", "partial", "scope", "allow", "format")


def policy_of(document: Mapping[str, Any]) -> Policy:
    given = dict(document)
    version = given.pop("format", FORMAT)
    if isinstance(version, bool) or version != FORMAT:
        raise InputError(
            f"The policy is in format {str(version)[:40]}, and this FairStress reads format "
            f"{FORMAT}. Upgrade FairStress, or correct the line."
        )
    for key in given:
        if key in LIMITS | FLOORS:
            home = "limits" if key in LIMITS else "floors"
            raise InputError(f'"{key}" is in no table. Put a line [{home}] above it.')
        if key not in KEYS:
            raise unknown("table or key", str(key), KEYS)
    return Policy(**{"limits": {}, **given})


def read_policy(path: str | Path) -> Policy:
    """From a file of its own, or from the `[policy]` table of a config file."""
    example = "A policy has a line [limits], then lines such as frag_gap = 0.10."
    document = read_toml(Path(path), example)
    try:
        inner = document.get("policy")
        return policy_of(inner if isinstance(inner, dict) else document)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
