"""Reading a run folder: its manifest and its rows."""

from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path

import polars as pl

from fairstress.errors import InputError
from fairstress.storage import readings
from fairstress.storage.files import check_vacant, digest
from fairstress.storage.journal import SCHEMA, read_journal
from fairstress.storage.manifest import NAME, Manifest, read_manifest

BANK = "bank.json"
PEOPLE = "people.json"
ANSWERS = "answers"


class RunFolder:
    """A run as it stood when it was opened. Nothing here writes."""

    def __init__(self, path: Path, manifest: Manifest | None = None) -> None:
        self.path = path
        self.manifest = manifest or read_manifest(path)

    @property
    def journal_path(self) -> Path:
        return self.path / ANSWERS / f"journal-{self.manifest.next_part:05}.jsonl"

    def missing_parts(self) -> list[str]:
        return [name for name in self.manifest.parts if not (self.path / ANSWERS / name).exists()]

    def rows(
        self, columns: Sequence[str], only: Sequence[bool] | None = None
    ) -> Iterator[pl.DataFrame]:
        """Calls and answers: each part in turn and then the journal, or `only` some of those.

        The columns may include a reader model's answers, which are stored apart.
        """
        columns = list(dict.fromkeys(columns))
        added = [name for name in columns if name in readings.COLUMNS]
        answers = readings.answers_by_reply(self.path) if added else {}
        stored = [name for name in columns if name not in added]
        stored += ["id", *readings.COLUMNS.values()] if answers else []
        for part in self._stored_rows(stored, only):
            for name in added:
                part = readings.with_readings(part, name, answers)
            yield part.select(columns)

    def _stored_rows(
        self, columns: Sequence[str], only: Sequence[bool] | None
    ) -> Iterator[pl.DataFrame]:
        only = only or [True] * (len(self.manifest.parts) + 1)
        columns = list(dict.fromkeys(columns))
        # Read first, as a run that is still going may seal it and remove it.
        journal = read_journal(self.journal_path, self.manifest.format)
        remedy = "run the same command to ask its items again, or restore it from a copy."
        if missing := self.missing_parts():
            raise InputError(f"{self.path / ANSWERS / missing[0]} is missing. Either {remedy}")
        for name, expected in compress(self.manifest.parts.items(), only):
            path = self.path / ANSWERS / name
            content = path.read_bytes()
            if digest(content) != expected:
                raise InputError(f"{path} is damaged. Either delete it and {remedy}")
            # A part of an earlier format lacks the later columns.
            part = pl.scan_parquet(content, schema=SCHEMA, missing_columns="insert")
            yield part.select(columns).collect()
        if only[-1]:
            yield journal.select(columns)

    def kept(self, name: str, setting: str, what: str) -> bytes:
        """A file that the run copied in, if it has the digest that `setting` records."""
        path = self.path / name
        content = path.read_bytes() if path.is_file() else b""
        if digest(content) != self.manifest.settings.get(setting):
            raise InputError(
                f"{path} is damaged or missing: it is not {what}. "
                "Run the same command to write it again, or restore it from a copy."
            )
        return content

    def replies(self, columns: Sequence[str], twins: bool | None = False) -> Iterator[pl.DataFrame]:
        """The answers, without the calls of the conversations that led to them.

        They are those to the plan's items, or to the `twins` chosen later, or both (None).
        """
        for part in self.rows([*columns, "item", "twin"]):
            part = part.filter(pl.col("item").is_null())
            if twins is not None:
                part = part.filter(pl.col("twin").is_not_null() == twins)
            yield part.select(list(dict.fromkeys(columns)))


def existing_run(path: Path) -> Manifest | None:
    """The manifest of the run there, or None if a new one may start there. Otherwise an error."""
    if (path / NAME).exists():
        return read_manifest(path)
    if (path / ANSWERS).is_dir() and any((path / name).exists() for name in (BANK, PEOPLE)):
        raise InputError(f"{path / NAME} is missing. Restore it, or give another --out.")
    check_vacant(path, NAME, "a run")
    return None
