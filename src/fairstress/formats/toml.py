"""Read a user's TOML file."""

import tomllib
from pathlib import Path
from typing import Any

from fairstress.errors import InputError
from fairstress.formats.text import read_text

MAX_BYTES = 1_000_000


def read_toml(path: Path, example: str) -> dict[str, Any]:
    """`example` ends the error for a file that is not TOML."""
    # Text pasted from a web page has no-break spaces, which look right and are not TOML.
    text = read_text(path, MAX_BYTES).replace("\xa0", " ")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not valid TOML: {str(error)[:200]}. {example}") from None
