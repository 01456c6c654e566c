"""Writing a run folder. One writer at a time, and safe to kill at any moment."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from fairstress.bank.records import Bank
from fairstress.bank.selection import PRESETS
from fairstress.errors import InputError
from fairstress.models.protocol import Reply
from fairstress.storage.changes import refuse_differences
from fairstress.storage.files import (
    _disk_error,
    check_vacant,
    digest,
    locked,
    write_atomically,
    writing,
)
from fairstress.storage.journal import Journal, read_journal
from fairstress.storage.manifest import NAME, Manifest, read_manifest, write_manifest
from fairstress.storage.run_folder import ANSWERS, BANK, RunFolder, bank_bytes

PART_ROWS = 200_000


class Writer:
    def __init__(self, path: Path, manifest: Manifest) -> None:
        self.folder = RunFolder(path, manifest)
        self._journal: Journal | None = None

    def update(self, **changes: Any) -> None:
        manifest = self.folder.manifest.model_copy(update=changes)
        with writing(self.folder.path):
            write_manifest(self.folder.path, manifest)
        self.folder.manifest = manifest

    def append(self, reply: Reply, subject: str) -> None:
        try:
            if self._journal is None:
                self._journal = Journal(self.folder.journal_path)
            self._journal.append(reply, subject)
        except OSError as error:
            raise _disk_error(self.folder.path, error) from None
        if self._journal.rows >= PART_ROWS:
            self.seal()

    def sync(self) -> None:
        if self._journal is not None:
            with writing(self.folder.path):
                self._journal.sync()

    def seal(self) -> None:
        """Turn the journal into a Parquet part.

        Writing the manifest is the one step that commits: before it readers see the journal,
        and after it the part, so no answer is lost or seen twice.
        """
        if self._journal is not None:
            self._journal.close()
            self._journal = None
        manifest, journal = self.folder.manifest, self.folder.journal_path
        rows = read_journal(journal)
        with writing(self.folder.path):
            if len(rows):
                name, content = f"part-{manifest.next_part:05}.parquet", io.BytesIO()
                rows.write_parquet(content)
                write_atomically(journal.with_name(name), content.getvalue())
                last = datetime.fromtimestamp(int(journal.stat().st_mtime), UTC).isoformat()
                self.update(
                    parts=manifest.parts | {name: digest(content.getvalue())},
                    next_part=manifest.next_part + 1,
                    answered=(manifest.answered[0] if manifest.answered else last, last),
                )
            for spent in journal.parent.glob("journal-*.jsonl"):
                spent.unlink()


def existing_run(path: Path) -> Manifest | None:
    """The manifest of the run there, or None if a new one may start there. Otherwise an error."""
    if (path / NAME).exists():
        return read_manifest(path)
    if (path / ANSWERS).is_dir() and (path / BANK).exists():
        raise InputError(f"{path / NAME} is missing. Restore it, or give another --out.")
    check_vacant(path, NAME, "a run")
    return None


@contextmanager
def open_writer(path: Path, wanted: Manifest, bank: Bank | None) -> Iterator[Writer]:
    """Start a run, or go on with the one there if it is the same run."""
    existing_run(path)
    with locked(path):
        manifest = existing_run(path) or wanted
        refuse_differences(path, manifest.differences(wanted))
        writer = Writer(path, manifest)
        missing = writer.folder.missing_parts()
        changes: dict[str, Any] = {
            "parts": {name: sha for name, sha in manifest.parts.items() if name not in missing},
            "command": wanted.command,
            "finished": manifest.finished and not missing,
        }
        if PRESETS.index(wanted.preset) > PRESETS.index(manifest.preset):
            changes |= wanted.model_dump(include={"preset", "planned", "finished"})
        writer.update(**changes)
        with writing(path):
            if bank is not None:
                write_atomically(path / BANK, bank_bytes(bank))
            (path / ANSWERS).mkdir(exist_ok=True)
        writer.seal()
        yield writer
