"""What a study has worked out so far, kept in a folder so that it can go on after a stop.

`study.json` says which study it is and with what settings. `records.jsonl` only grows, a record a
line. One writer at a time, and safe to kill at any moment.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from fairstress.storage.changes import describe_changes, refuse_differences
from fairstress.storage.files import check_vacant, locked, write_atomically, writing
from fairstress.storage.log import Log, damaged_line, whole_lines
from fairstress.storage.records import read_record
from fairstress.version import __version__

FORMAT = 1
NAME = "study.json"
RECORDS = "records.jsonl"


class Header(BaseModel):
    kind: Literal["fairstress-study"] = "fairstress-study"
    format: int = FORMAT
    version: str = __version__
    settings: dict[str, Any]


class Store:
    """Values by key. A value is anything that JSON can hold, and the last one put counts."""

    def __init__(self, path: Path, log: Log) -> None:
        self.path, self._log = path, log
        self.records: dict[str, Any] = {}
        for number, line in enumerate(whole_lines(path / RECORDS).splitlines(), 1):
            try:
                key, value = json.loads(line)
                self.records[key] = value
            except (ValueError, TypeError):
                raise damaged_line(path / RECORDS, number) from None

    def put(self, key: str, value: Any) -> None:
        self._log.append(json.dumps([key, value]).encode())
        self.records[key] = value

    def put_file(self, name: str, content: bytes) -> None:
        """For what is too large for a line, such as an array. It is there whole or not at all."""
        with writing(self.path):
            write_atomically(self.path / name, content)


@contextmanager
def open_store(path: Path, study: str, settings: Mapping[str, Any]) -> Iterator[Store]:
    """Start a study there, or go on with it. `settings` is all that can change a record."""
    _header(path)
    with locked(path):
        wanted = {"study": study, **settings}
        if (header := _header(path)) is None:
            header = Header(settings=wanted)
            write_atomically(path / NAME, json.dumps(dict(header), indent=1).encode() + b"\n")
        refuse_differences(path, describe_changes(header.settings, wanted), "study")
        with Log(path / RECORDS) as log:
            yield Store(path, log)


def _header(path: Path) -> Header | None:
    """The header of the study there, or None if a new one may start there. Otherwise an error."""
    if (path / NAME).exists():
        return read_record(Header, path / NAME, "Restore it from a copy, or give another --out.")
    check_vacant(path, NAME, "a study")
    return None
