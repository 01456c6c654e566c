"""The append-only journal that replies go to as they arrive, one JSON object a line."""

import io
import json
import math
import os
import time
from pathlib import Path
from typing import get_args

import polars as pl
from pydantic_core import PydanticSerializationError, to_json

from fairstress.bank.items import ID_PATTERN
from fairstress.errors import InputError
from fairstress.models.protocol import Reply, Stop

SCHEMA = pl.Schema(
    {
        "id": pl.String,
        "subject": pl.String,
        "text": pl.String,
        "stop": pl.String,
        "margin": pl.Float64,
        "reasoning": pl.String,
        "cause": pl.String,
        "input_tokens": pl.Int64,
        "output_tokens": pl.Int64,
    }
)
STOPS = get_args(Stop)
SYNC_SECONDS = 1.0


class Journal:
    """Each line goes to the operating system at once, so killing the process loses none."""

    def __init__(self, path: Path) -> None:
        self.rows = 0
        self._file = path.open("ab", buffering=0)
        self._synced = 0.0

    def append(self, reply: Reply, subject: str) -> None:
        row: dict[str, object] = {
            key: v for key, v in zip(Reply._fields, reply, strict=True) if v is not None
        }
        row["subject"] = subject
        if reply.margin is not None:
            row["margin"] = float(reply.margin) if math.isfinite(reply.margin) else None
        try:
            line = to_json(row) + b"\n"
        except PydanticSerializationError:  # Half of a surrogate pair, as a cut-off emoji leaves.
            line = json.dumps(row, ensure_ascii=False).encode(errors="replace") + b"\n"
        while line:
            line = line[self._file.write(line) :]
        self.rows += 1

    def sync(self) -> None:
        """Guard against a power cut too, but not so often that a fast model waits for the disk."""
        if time.monotonic() - self._synced > SYNC_SECONDS:
            os.fsync(self._file.fileno())
            self._synced = time.monotonic()

    def close(self) -> None:
        self._file.close()


def _parse(lines: bytes) -> pl.DataFrame | None:
    """The rows with their ids taken apart, or None if a line is not a reply."""
    try:
        rows = pl.read_ndjson(io.BytesIO(lines), schema=SCHEMA) if lines else SCHEMA.to_frame()
    except pl.exceptions.PolarsError:
        return None
    rows = rows.with_columns(pl.col("id").str.extract_groups(ID_PATTERN).alias("parts"))
    rows = rows.unnest("parts").cast({"degree": pl.Int8, "sample": pl.Int16})
    whole = (
        pl.col("scenario", "subject").is_not_null(),
        pl.col("stop").is_in(STOPS).fill_null(False),
    )
    return rows if rows.select(pl.all_horizontal(*whole).all()).item() else None


def read_journal(path: Path) -> pl.DataFrame:
    """Every whole line. A torn last line was an answer in flight, and is asked again."""
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        content = b""
    lines = content[: content.rfind(b"\n") + 1]
    if (rows := _parse(lines)) is not None:
        return rows
    each = lines.splitlines(keepends=True)
    good, bad = 0, len(each)
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (good, middle) if _parse(b"".join(each[good:middle])) is None else (middle, bad)
    raise InputError(
        f"{path}, line {bad} is damaged. Delete that line and run the same command: "
        "its item is asked again, and the other answers are kept."
    )
