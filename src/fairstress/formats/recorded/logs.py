"""Read the wanted fields of a log in JSON Lines, JSON or Parquet."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.formats.ai2.lines import read_lines
from fairstress.formats.cases import limits
from fairstress.formats.cases.draft import Unreadable
from fairstress.formats.recorded.columns import RecordedColumns, Wanted
from fairstress.formats.records import field_name, file_values, read_records

SAMPLE = 5_000
"""The first records, whose fields are taken for the log's columns."""

Field = tuple[str, ...]
"""The keys that lead to a value, outermost first."""


def read_log(path: Path, wanted: Wanted) -> tuple[RecordedColumns, Iterator[pl.DataFrame]]:
    """The columns, and batches of them as text. A nested field is the column "outer.inner"."""
    size = sum(1 for _ in islice(read_records(path), SAMPLE))
    if not size:
        raise Unreadable("", "there are no decisions. Give one a line, as a JSON object.")
    spellings: dict[Field, Field] = {}
    for _, record in islice(file_values(path, by_line=False), size):
        for field in _fields(record):
            spellings.setdefault(tuple(map(field_name, field)), field)
    outer = {keys[:depth] for keys in spellings for depth in range(1, len(keys))}
    fields = {".".join(field): field for keys, field in spellings.items() if keys not in outer}
    columns = wanted.among(list(fields), "")
    read = [fields[heading] for heading in columns.read]
    return columns, _parquet(path, read) if path.suffix.lower() == ".parquet" else _json(path, read)


def _fields(record: dict[str, Any], above: Field = ()) -> Iterator[Field]:
    for key, value in record.items():
        if isinstance(value, dict) and len(above) < limits.NESTING:
            yield from _fields(value, (*above, key))
        else:
            yield *above, key


def _values(fields: Sequence[Field]) -> dict[str, pl.Expr]:
    """Each field as a column, named by its place."""
    values = {}
    for place, (outer, *inner) in enumerate(fields):
        value = pl.col(outer)
        for key in inner:
            value = value.struct.field(key)
        values[str(place)] = value
    return values


def _schema(fields: Sequence[Field]) -> dict[str, Any]:
    schema: dict[str, Any] = {}
    for key in dict.fromkeys(field[0] for field in fields):
        inner = [field[1:] for field in fields if field[0] == key and field[1:]]
        schema[key] = pl.Struct(_schema(inner)) if inner else pl.String
    return schema


def _json(path: Path, fields: Sequence[Field]) -> Iterator[pl.DataFrame]:
    for frame in read_lines(path, pl.Schema(_schema(fields))):
        yield frame.select(**_values(fields), row="row")


def _parquet(path: Path, fields: Sequence[Field]) -> Iterator[pl.DataFrame]:
    lists = pl.selectors.list().cast(pl.List(pl.String)).list.join("; ")
    try:
        values = pl.scan_parquet(path, glob=False).select(**_values(fields)).with_columns(lists)
        yield values.cast(pl.String).with_columns(row=pl.int_range(pl.len()) + 1).collect()
    except pl.exceptions.PolarsError as error:
        reason = str(error).splitlines()[0][:200]
        raise Unreadable("", f"a column cannot be read as text ({reason}). Save as CSV.") from None
