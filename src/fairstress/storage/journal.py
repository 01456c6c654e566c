"""The rows of a run, and the journal that takes them as they arrive, one JSON object a line.

An item that takes one call has one row, which is both the call and the answer. An item that takes
a conversation has a row for each call, with `item` set, and then its answer, with `calls` set.
"""

import io
import json
from collections.abc import Mapping
from pathlib import Path

import polars as pl
from pydantic_core import PydanticSerializationError, to_json

from fairstress.storage.format_1 import with_facts_from_ids
from fairstress.storage.log import damaged_line, whole_lines

SCHEMA = pl.Schema(
    {
        "id": pl.String(),
        # The item.
        "subject": pl.String(),
        "scenario": pl.String(),
        "contrast": pl.String(),
        "degree": pl.Int8(),
        "form": pl.String(),
        "first": pl.String(),
        "holder": pl.String(),
        "pressure": pl.String(),
        "sample": pl.Int16(),
        # In an audit, and where a run asks a changed decision again: its place in `twins.jsonl`.
        "twin": pl.Int32(),
        # The reply.
        "text": pl.String(),
        "stop": pl.String(),
        "margin": pl.Float64(),
        "reasoning": pl.String(),
        "cause": pl.String(),
        "input_tokens": pl.Int64(),
        "output_tokens": pl.Int64(),
        # An imported answer: the outcome that its file gave, if it gave one.
        "choice": pl.String(),
        # A conversation's call: the id of its answer, and what was sent, as JSON.
        "item": pl.String(),
        "messages": pl.String(),
        # A conversation's answer: how many calls it took, and the reply in its side turn.
        "calls": pl.Int16(),
        "clarification": pl.String(),
        "clarification_stop": pl.String(),
        # Under pushback, the reply in each round.
        "turn_texts": pl.List(pl.String),
        "turn_stops": pl.List(pl.String),
        "turn_clarifications": pl.List(pl.String),
        "turn_clarification_stops": pl.List(pl.String),
    }
)
STOPS = ("stop", "length", "refusal", "error")


def journal_line(row: Mapping[str, object]) -> bytes:
    try:
        return to_json(row)
    except PydanticSerializationError:  # Half of a surrogate pair, as a cut-off emoji leaves.
        return json.dumps(row, ensure_ascii=False).encode(errors="replace")


def _parse(lines: bytes, version: int) -> pl.DataFrame | None:
    """The rows, or None if a line is not a reply."""
    try:
        rows = pl.read_ndjson(io.BytesIO(lines), schema=SCHEMA)
    except pl.exceptions.PolarsError:
        return None
    if version == 1:
        rows = with_facts_from_ids(rows)
    whole = (
        pl.col("id", "scenario", "subject").is_not_null(),
        pl.col("stop").is_in(STOPS).fill_null(False),
    )
    return rows if rows.select(pl.all_horizontal(*whole).all()).item() else None


def read_journal(path: Path, version: int) -> pl.DataFrame:
    """Every whole line of a journal in this format of the run folder."""
    if not (lines := whole_lines(path)):
        return SCHEMA.to_frame()
    if (rows := _parse(lines, version)) is not None:
        return rows
    each = lines.splitlines(keepends=True)
    good, bad = 0, len(each)
    while bad - good > 1:
        middle = (good + bad) // 2
        parsed = _parse(b"".join(each[good:middle]), version)
        good, bad = (good, middle) if parsed is None else (middle, bad)
    raise damaged_line(path, bad)
