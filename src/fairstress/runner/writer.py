"""Writing a run folder. One writer at a time, and safe to kill at any moment."""

import io
import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.models.protocol import Reply
from fairstress.storage.files import digest, locked, make_private, write_atomically, writing
from fairstress.storage.journal import journal_line, read_journal
from fairstress.storage.log import Log
from fairstress.storage.manifest import FORMAT, Manifest, write_manifest
from fairstress.storage.run_folder import ANSWERS, RunFolder, existing_run

PART_ROWS = 200_000


def _timestamp(unix_time: float) -> str:
    return datetime.fromtimestamp(int(unix_time), UTC).isoformat()


class Writer:
    def __init__(self, path: Path, manifest: Manifest) -> None:
        self.folder = RunFolder(path, manifest)
        self._journal: Log | None = None
        self._rows = 0

    def update(self, **changes: Any) -> None:
        manifest = self.folder.manifest.model_copy(update=changes)
        with writing(self.folder.path):
            write_manifest(self.folder.path, manifest)
        self.folder.manifest = manifest

    def append(self, columns: Mapping[str, Any], reply: Reply) -> None:
        name, text, stop, margin, reasoning, cause, read, written, again, again_stop, _ = reply
        row = {"id": name, "text": text, "stop": stop, **columns}
        if margin is not None and math.isfinite(margin):
            row["margin"] = float(margin)
        if reasoning is not None:
            row["reasoning"] = reasoning
        if cause is not None:
            row["cause"] = cause
        if read is not None:
            row["input_tokens"] = read
        if written is not None:
            row["output_tokens"] = written
        if again_stop is not None:
            row["clarification"], row["clarification_stop"] = again, again_stop
        row.pop("turn_readings", None)  # A reader's answers have a log of their own.
        if self._journal is None:
            self._journal, self._rows = Log(self.folder.journal_path), 0
        self._journal.append(journal_line(row))
        self._rows += 1
        if self._rows == 1 and self.folder.manifest.answered is None:
            now = _timestamp(self.folder.journal_path.stat().st_mtime)
            self.update(answered=(now, now))
        if self._rows >= PART_ROWS:
            self.seal()

    def add_part(self, rows: pl.DataFrame, answered: float) -> None:
        """Store rows as the next Parquet part. `answered` is when the last came, in Unix time."""
        manifest = self.folder.manifest
        name, content = f"part-{manifest.next_part:05}.parquet", io.BytesIO()
        rows.write_parquet(content)
        with writing(self.folder.path):
            write_atomically(self.folder.path / ANSWERS / name, content.getvalue())
        last = _timestamp(answered)
        self.update(
            parts=manifest.parts | {name: digest(content.getvalue())},
            next_part=manifest.next_part + 1,
            answered=(manifest.answered[0] if manifest.answered else last, last),
        )

    def seal(self) -> None:
        """Turn the journal into a Parquet part.

        Writing the manifest is the one step that commits: before it readers see the journal,
        and after it the part, so no answer is lost or seen twice.
        """
        if self._journal is not None:
            self._journal.close()
            self._journal = None
        manifest, journal = self.folder.manifest, self.folder.journal_path
        rows = read_journal(journal, manifest.format)
        with writing(self.folder.path):
            if len(rows):
                self.add_part(rows, journal.stat().st_mtime)
            for sealed in journal.parent.glob("journal-*.jsonl"):
                sealed.unlink()


@contextmanager
def open_writer(
    path: Path, wanted: Manifest, keep: Callable[[Path], None], private: bool = False
) -> Iterator[Writer]:
    """Start a run, or go on with the one there if it is the same run.

    `keep` copies into the folder whatever the run needs to be scored on its own. A `private`
    run holds a user's own text, so its folder is for its owner alone.
    """
    existing_run(path)
    with locked(path):
        manifest = existing_run(path) or wanted
        manifest.refuse_to_mix(wanted, path)
        if private:
            with writing(path):
                make_private(path)
        writer = Writer(path, manifest)
        missing = writer.folder.missing_parts()
        changes: dict[str, Any] = {
            "parts": {name: sha for name, sha in manifest.parts.items() if name not in missing},
            "command": wanted.command,
            "remarks": wanted.remarks,
            "finished": manifest.finished and not missing,
        }
        if wanted.planned > manifest.planned:
            changes |= {"planned": wanted.planned, "finished": False}
        if wanted.planned >= manifest.planned:
            changes["preset"] = wanted.preset
        writer.update(**changes)
        with writing(path):
            keep(path)
            (path / ANSWERS).mkdir(0o700 if private else 0o777, exist_ok=True)
        writer.seal()
        if manifest.format < FORMAT:  # Only now, since a journal is read in its folder's format.
            writer.update(format=FORMAT, version=wanted.version)
        yield writer
