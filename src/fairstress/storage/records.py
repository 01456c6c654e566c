"""Reading the versioned JSON records that FairStress stores."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from fairstress.errors import InputError
from fairstress.version import __version__

Record = TypeVar("Record", bound=BaseModel)


def read_record(
    record: type[Record], path: Path, remedy: str, content: bytes | str | None = None
) -> Record:
    """The record in a file, or in `content` from it."""
    try:
        raw = json.loads(path.read_bytes() if content is None else content)
    except (OSError, ValueError, RecursionError) as error:
        raise InputError(f"{path} is damaged ({error}). {remedy}") from None
    return checked_record(record, raw, str(path), remedy)


def checked_record(record: type[Record], raw: object, place: str, remedy: str) -> Record:
    """The record that parsed JSON holds, unless it is damaged, of another kind or too new.

    The defaults of the record's `format` and `kind` say what to expect. It need not have a kind.
    """
    fields = record.model_fields
    kind = fields["kind"].default if "kind" in fields else None
    noun, latest = (kind or "record").removeprefix("fairstress-"), fields["format"].default
    if not isinstance(raw, dict) or not (raw.get("kind") == kind if kind else "format" in raw):
        raise InputError(f"{place} is damaged, or is not a FairStress {noun} file. {remedy}")
    if isinstance(raw.get("format"), int) and raw["format"] > latest:
        origin = f", from FairStress {raw['version']}" if "version" in raw else ""
        raise InputError(
            f"{place} is in {noun} format {raw['format']}{origin}. "
            f"This is {__version__}, which reads up to format {latest}. Upgrade FairStress."
        )
    try:
        return record.model_validate(raw)
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise InputError(f"{place} is damaged ({where}: {fault['msg']}). {remedy}") from None
