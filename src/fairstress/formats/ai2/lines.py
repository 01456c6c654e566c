"""Stream a JSONL file of any size, however it was saved."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.errors import InputError
from fairstress.formats.text import decode

BLOCK_BYTES = 16_000_000
_BETWEEN = re.compile(r"[\s\ufeff,]*")
_PLAIN_START = re.compile(rb'(\xef\xbb\xbf)?\s*\{ *"[^\0]')


def _blocks(path: Path) -> Iterator[bytes]:
    """Whole lines. Anything but UTF-8 with a record a line is one block."""
    with path.open("rb") as file:
        block = file.read(BLOCK_BYTES)
        if not _PLAIN_START.match(block):
            block += file.read()
        while block:
            yield block + file.readline()
            block = file.read(BLOCK_BYTES)


def _records(text: str, path: Path, before: int) -> Iterator[tuple[int, Any]]:
    """Each JSON value with its line. They may be indented, or be in one list."""
    decoder, at, line = json.JSONDecoder(strict=False), 0, before + 1
    listed = re.match(r"\s*\[", text) if text.rstrip().endswith("]") else None
    if listed:
        text = listed[0][:-1] + text.rstrip()[listed.end() : -1]
    counted = 0
    while (gap := _BETWEEN.match(text, at)) and (start := gap.end()) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            record, at = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"{path}, line {line} is not valid JSON ({getattr(error, 'msg', 'too large')}). "
                "Mend the line, or delete it if it was cut short."
            ) from None
        yield line, record


def _name(key: str) -> str:
    return re.sub(r"[\s_-]+", "_", key.strip()).casefold()


def _row(record: Any, schema: pl.Schema, where: str) -> dict[str, Any]:
    """The wanted fields as text. Their names may be in any case."""
    if not isinstance(record, dict):
        raise InputError(f"{where} is {record!r:.40}, not a JSON object. Give one object a line.")
    given, row = {_name(key): value for key, value in record.items()}, {}
    for name, dtype in schema.items():
        value = given.get(name.casefold())
        if isinstance(dtype, pl.Struct) and value is not None:
            value = _row(value, pl.Schema(dtype.to_schema()), f'{where}: "{name}"')
        elif isinstance(value, str):
            # Half of a surrogate pair, as a cut-off emoji leaves, is not valid text.
            value = value.encode(errors="replace").decode()
        elif value is not None:
            value = json.dumps(value)
        row[name] = value
    return row


def _quickly(block: bytes, lines: int, schema: pl.Schema) -> pl.DataFrame | None:
    """None unless the block is plain JSONL, which is read many times faster."""
    try:
        first = json.loads(block[: block.find(b"\n") + 1] or block)
        frame = pl.read_ndjson(block, schema=schema)
    except (ValueError, RecursionError, pl.exceptions.PolarsError):
        return None
    known = {name.casefold() for name in schema}
    respelt = any(key not in schema and _name(key) in known for key in first)
    return frame if len(frame) == lines and not respelt else None


def read_lines(path: Path, schema: pl.Schema) -> Iterator[pl.DataFrame]:
    """Batches of the schema's fields, which are text or structs of text, with each one's `row`."""
    before = 0
    for block in _blocks(path):
        lines = block.count(b"\n") + (not block.endswith(b"\n"))
        frame = _quickly(block, lines, schema)
        if frame is not None:
            yield frame.with_row_index("row", before + 1)
        else:
            rows = [
                _row(record, schema, f"{path}, line {line}") | {"row": line}
                for line, record in _records(decode(block, path), path, before)
            ]
            if rows:
                yield pl.DataFrame(rows, {"row": pl.UInt32, **schema})
        before += lines
