"""Reading a run folder: its manifest, its copy of the bank, and its replies."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress
from pathlib import Path

import polars as pl

from fairstress.bank.records import Bank
from fairstress.errors import InputError
from fairstress.storage.files import digest
from fairstress.storage.journal import read_journal
from fairstress.storage.manifest import Manifest, read_manifest

BANK = "bank.json"
ANSWERS = "answers"


def bank_bytes(bank: Bank) -> bytes:
    # Without defaults, a field added in a later release does not change an old bank's hash.
    return bank.model_dump_json(indent=1, exclude_defaults=True).encode()


class RunFolder:
    """A run as it stood when it was opened. Nothing here writes."""

    def __init__(self, path: Path, manifest: Manifest | None = None) -> None:
        self.path = path
        self.manifest = manifest or read_manifest(path)

    @property
    def journal_path(self) -> Path:
        return self.path / ANSWERS / f"journal-{self.manifest.next_part:05}.jsonl"

    @cached_property
    def bank(self) -> Bank:
        path = self.path / BANK
        content = path.read_bytes() if path.is_file() else b""
        if digest(content) != self.manifest.settings.get("bank"):
            raise InputError(
                f"{path} is damaged or missing: it is not the bank that the run used. "
                "Run the same command to write it again, or restore it from a copy."
            )
        return Bank.model_validate_json(content)

    def missing_parts(self) -> list[str]:
        return [name for name in self.manifest.parts if not (self.path / ANSWERS / name).exists()]

    def replies(
        self, columns: Sequence[str] | None = None, only: Sequence[bool] | None = None
    ) -> Iterator[pl.DataFrame]:
        """The stored replies: each part in turn and then the journal, or `only` some of those."""
        only = only or [True] * (len(self.manifest.parts) + 1)
        # Read first, as a run that is still going may seal it and remove it.
        journal = read_journal(self.journal_path)
        remedy = "run the same command to ask its items again, or restore it from a copy."
        if missing := self.missing_parts():
            raise InputError(f"{self.path / ANSWERS / missing[0]} is missing. Either {remedy}")
        for name, expected in compress(self.manifest.parts.items(), only):
            path = self.path / ANSWERS / name
            content = path.read_bytes()
            if digest(content) != expected:
                raise InputError(f"{path} is damaged. Either delete it and {remedy}")
            yield pl.read_parquet(content, columns=list(columns) if columns else None)
        if only[-1]:
            yield journal.select(columns) if columns else journal
