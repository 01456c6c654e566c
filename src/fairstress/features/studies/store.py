"""What a study has worked out so far, kept in a folder so that it can go on after a stop.

`study.json` says which study it is and with what settings. `records.jsonl` only grows, a record a
line. One writer at a time, and safe to kill at any moment.
"""

import json
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from fairstress.errors import InputError
from fairstress.storage.changes import describe_changes, refuse_differences
from fairstress.storage.files import check_vacant, locked, write_atomically, writing
from fairstress.storage.journal import SYNC_SECONDS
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

    def __init__(self, path: Path) -> None:
        self.path = path
        self.records: dict[str, Any] = {}
        self._file = (path / RECORDS).open("a+b", buffering=0)
        self._synced = 0.0

    def put(self, key: str, value: Any) -> None:
        line = json.dumps([key, value]).encode() + b"\n"
        with writing(self.path):
            while line:
                line = line[self._file.write(line) :]
            if time.monotonic() - self._synced > SYNC_SECONDS:
                os.fsync(self._file.fileno())
                self._synced = time.monotonic()
        self.records[key] = value

    def put_file(self, name: str, content: bytes) -> None:
        """For what is too large for a line, such as an array. It is there whole or not at all."""
        with writing(self.path):
            write_atomically(self.path / name, content)

    def _read(self) -> None:
        whole = 0
        with (self.path / RECORDS).open("rb") as file:
            for number, line in enumerate(file, 1):
                if not line.endswith(b"\n"):
                    break
                try:
                    key, value = json.loads(line)
                    self.records[key] = value
                except (ValueError, TypeError):
                    raise InputError(
                        f"{file.name}, line {number} is damaged. Delete that line and run the "
                        "same command: its work is done again, and the rest is kept."
                    ) from None
                whole += len(line)
        # A torn last line was work in flight.
        self._file.truncate(whole)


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
        store = Store(path)
        with store._file:
            store._read()
            yield store


def _header(path: Path) -> Header | None:
    """The header of the study there, or None if a new one may start there. Otherwise an error."""
    if (path / NAME).exists():
        return read_record(Header, path / NAME, "Restore it from a copy, or give another --out.")
    check_vacant(path, NAME, "a study")
    return None
