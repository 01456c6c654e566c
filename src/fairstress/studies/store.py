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
from typing import Any

from fairstress.errors import InputError, RunStopped
from fairstress.runs.journal import SYNC_SECONDS
from fairstress.runs.manifest import describe_changes, write_atomically
from fairstress.runs.writer import LOCK, locked
from fairstress.version import __version__

FORMAT = 1
KIND = "fairstress-study"
NAME = "study.json"
RECORDS = "records.jsonl"
_BEFORE_THE_HEADER = {LOCK, f"{NAME}.tmp", ".DS_Store"}


class Store:
    """Values by key. A value is anything that JSON can hold, and the last one put counts."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.records: dict[str, Any] = {}
        self._file = (path / RECORDS).open("a+b", buffering=0)
        self._synced = 0.0

    def put(self, key: str, value: Any) -> None:
        line = json.dumps([key, value]).encode() + b"\n"
        with self._disk():
            while line:
                line = line[self._file.write(line) :]
            if time.monotonic() - self._synced > SYNC_SECONDS:
                os.fsync(self._file.fileno())
                self._synced = time.monotonic()
        self.records[key] = value

    def put_file(self, name: str, content: bytes) -> None:
        """For what is too large for a line, such as an array. It is there whole or not at all."""
        with self._disk():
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
    def _disk(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise RunStopped(
                f"Cannot write to {self.path}: {error.strerror}. Make room or mend the folder."
            ) from None


@contextmanager
def open_store(path: Path, study: str, settings: Mapping[str, Any]) -> Iterator[Store]:
    """Start a study there, or go on with it. `settings` is all that can change a record."""
    _header(path)
    with locked(path):
        wanted = {"study": study, **settings}
        if (header := _header(path)) is None:
            header = {"kind": KIND, "format": FORMAT, "version": __version__, "settings": wanted}
            write_atomically(path / NAME, json.dumps(header, indent=1).encode() + b"\n")
        if changes := describe_changes(header["settings"], wanted):
            raise InputError(
                f"{path} holds a different study: {'; '.join(changes)}. "
                "Use the same settings to go on with it, or another folder to start afresh."
            )
        store = Store(path)
        with store._file:
            store._read()
            yield store


def _header(path: Path) -> dict[str, Any] | None:
    """The header of the study there, or None if a new one may start there. Otherwise an error."""
    if path.exists() and not path.is_dir():
        raise InputError(f"{path} is a file. Give a folder.")
    if not (path / NAME).exists():
        if path.exists() and {entry.name for entry in path.iterdir()} - _BEFORE_THE_HEADER:
            raise InputError(f"{path} holds other files and is not a study. Give a new folder.")
        return None
    try:
        header = json.loads((path / NAME).read_bytes())
        kind, version, _ = header["kind"], int(header["format"]), header["settings"].items()
    except (ValueError, TypeError, KeyError, AttributeError):
        kind, version = None, FORMAT
    if kind != KIND:
        raise InputError(
            f"{path / NAME} is damaged, or is not FairStress's. Restore it, or give a new folder."
        )
    if version > FORMAT:
        raise InputError(
            f"{path} is in study format {version}, from FairStress {header.get('version')}. "
            f"This is {__version__}, which reads up to format {FORMAT}. Upgrade FairStress."
        )
    return dict(header)
