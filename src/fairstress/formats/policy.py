"""Read a gate's policy from TOML. Nothing in the file is ever ignored."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fairstress.errors import InputError, unknown
from fairstress.formats.text import read_text
from fairstress.metrics.policy import FLOORS, FORMAT, LIMITS, Policy

MAX_BYTES = 1_000_000
KEYS = ("limits", "floors", "by", "partial", "format")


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
    # Text pasted from a web page has no-break spaces, which look right and are not TOML.
    text = read_text(Path(path), MAX_BYTES).replace("\xa0", " ")
    try:
        return policy_of(tomllib.loads(text))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{path} is not valid TOML: {str(error)[:200]}. "
            "A policy has a line [limits], then lines such as frag_gap = 0.10."
        ) from None
