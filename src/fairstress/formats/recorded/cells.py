"""Read the wanted columns of a sheet or log as text. Only they are kept in memory."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import polars as pl

from fairstress.errors import InputError
from fairstress.formats.cases import limits, tables
from fairstress.formats.cases.columns import bare
from fairstress.formats.cases.draft import Draft, Unreadable, quoted
from fairstress.formats.cases.workbooks import read_workbook
from fairstress.formats.recorded.columns import RecordedColumns, Wanted
from fairstress.formats.recorded.logs import read_log
from fairstress.formats.records import check_file
from fairstress.formats.text import encoding_of, read_bytes

MOST_ROWS = 20_000_000
_BATCH = 20_000
_SAMPLE_BYTES = 1 << 20
_DELIMITED = (".csv", ".tsv", ".txt")
_WORKBOOKS = (".xlsx", ".xlsm")
_LOGS = (".json", ".jsonl", ".ndjson", ".parquet")

Rows = Iterator[tuple[int, Sequence[str]]]


class RecordedCells(NamedTuple):
    columns: RecordedColumns
    text: dict[str, pl.Series]
    """By heading, without spaces at either end. An empty cell is empty text."""
    rows: pl.Series
    """Where each record stands in the file."""
    unit: str
    """What `rows` counts: "row" or "line", after the name of any sheet."""

    def refusal(self, heading: str, value: str, message: str) -> Unreadable:
        """A fault at the first cell of the column that holds this value."""
        row = self.rows.filter(self.text[heading] == value)[0]
        said = f"{quoted(value)} in the column {quoted(heading)} {message}"
        return Unreadable(f"{self.unit} {row}", said)


def read_cells(path: Path, wanted: Wanted, draft: Draft) -> RecordedCells:
    """Raises Unreadable at the first fault. Possible misreadings go to the draft's cautions."""
    check_file(path)
    ending = Path(path.name.lower().removesuffix(".gz")).suffix
    if ending in _LOGS:
        columns, frames = read_log(path, wanted)
        return _gathered(columns, frames, "row" if ending == ".parquet" else "line", draft)
    if ending in _WORKBOOKS:
        return _workbook(path, wanted, draft)
    if ending in _DELIMITED:
        return _delimited(path, wanted, draft)
    raise Unreadable(
        "", "the ending names no known format. Save as .csv, .tsv, .xlsx, .jsonl or .parquet."
    )


def _frames(rows: Rows) -> Iterator[pl.DataFrame]:
    while batch := list(islice(rows, _BATCH)):
        numbers, records = zip(*batch, strict=True)
        cells = {str(place): column for place, column in enumerate(zip(*records, strict=True))}
        yield pl.DataFrame(cells | {"row": numbers})


def _gathered(
    columns: RecordedColumns, frames: Iterable[pl.DataFrame], unit: str, draft: Draft
) -> RecordedCells:
    """Each frame has a column of text for each of `columns.read`, and then `row`."""
    kept, size = [], 0
    for frame in frames:
        if (size := size + len(frame)) > MOST_ROWS:
            raise Unreadable("", f"there are over {MOST_ROWS:,} decisions. Split the file by year.")
        kept.append(frame.with_columns(pl.exclude("row").str.strip_chars().fill_null("")))
    if not size:
        raise Unreadable("", "there are no decisions. Give one a row, under the column names.")
    whole = pl.concat(kept)
    place = {heading: str(number) for number, heading in enumerate(columns.read)}
    needed = filter(None, (columns.outcome, columns.sex, *columns.race, *columns.groups))
    blank = pl.all_horizontal(pl.col(place[heading]) == "" for heading in needed)
    for row in whole.filter(blank)["row"]:
        draft.caution(f"{unit} {row}", "there is no outcome and no category, so it was left out.")
    whole = whole.filter(~blank)
    return RecordedCells(
        columns, {heading: whole[place[heading]] for heading in place}, whole["row"], unit
    )


def _table(wanted: Wanted, found: list[RecordedCells]) -> tables.TableKind:
    def read(grid: tables.Grid, draft: Draft, sheet: str) -> None:
        found.append(_under_header(iter(grid.items()), wanted, draft, f"{sheet}row"))

    return tables.TableKind(wanted.score, read, limits.ROWS)


def _workbook(path: Path, wanted: Wanted, draft: Draft) -> RecordedCells:
    found: list[RecordedCells] = []
    try:
        read_workbook(read_bytes(path), draft, _table(wanted, found))
    except Unreadable as fault:
        if fault.args[1] == limits.TOO_MANY_CELLS:
            raise Unreadable("", "the workbook is too large. Save the sheet as CSV.") from None
        raise
    return found[0]


def _delimited(path: Path, wanted: Wanted, draft: Draft) -> RecordedCells:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            sample = file.read(_SAMPLE_BYTES) + file.readline(_SAMPLE_BYTES)
            if (encoding := encoding_of(sample)) is None:
                raise Unreadable("", "this is not a text file. Save it as CSV, in UTF-8.")
            encoding = "utf-8-sig" if encoding == "utf-8" else encoding
            file.seek(0)
            # A stray byte cannot change a count: no category or outcome is read through one.
            lines = io.TextIOWrapper(file, encoding, "replace")
            separator = tables.separator_of(lines.read(_SAMPLE_BYTES), _table(wanted, []))
            lines.seek(0)
            return _under_header(tables.delimited_rows(lines, separator), wanted, draft, "row")
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(
            f"Cannot read {path}: {reason}. Check that it is whole, and that you may read it."
        ) from None


def _under_header(
    rows: Iterator[tuple[int, list[str]]], wanted: Wanted, draft: Draft, unit: str
) -> RecordedCells:
    filled = ((number, cells) for number, cells in rows if "".join(cells).strip(" \t\xa0\x1a"))
    start = {n: [cell.strip() for cell in cells] for n, cells in islice(filled, tables.HEADER_ROWS)}
    if not start:
        raise Unreadable("", "the file is empty. Save the decisions again.")
    top, _ = tables.find_header(start, _table(wanted, []))
    header = start[top]
    columns = wanted.among(header, f"{unit} {top}")
    for number, cells in start.items():
        if number < top and sum(map(bool, cells)) >= sum(map(bool, header)):
            raise Unreadable(
                f"{unit} {number}",
                "this looks like a decision, above the header. Move or delete it.",
            )
    below = chain(((number, cells) for number, cells in start.items() if number > top), filled)
    return _gathered(columns, _frames(_decisions(below, header, columns, draft, unit)), unit, draft)


def _decisions(
    rows: Iterable[tuple[int, list[str]]],
    header: list[str],
    columns: RecordedColumns,
    draft: Draft,
    unit: str,
) -> Rows:
    """The wanted cells of each row, less totals and repeats of the header."""
    pick = itemgetter(*map(header.index, columns.read))
    width = max(place for place, name in enumerate(header, start=1) if name)
    names = [bare(name) for name in columns.read]
    for number, cells in rows:
        if len(cells) > width and "".join(cells[width:]).strip():
            raise Unreadable(
                f"{unit} {number}",
                "there are more cells than column names. "
                "Put double quotes round any text that holds the separator, or name the column.",
            )
        if len(cells) < width:
            cells += [""] * (width - len(cells))
        picked = pick(cells)
        if tables.SUMMARY.fullmatch(next(filter(None, cells)).strip()):
            draft.caution(f"{unit} {number}", "this looks like a total, so the row was left out.")
        elif picked[0].strip() != columns.outcome or list(map(bare, picked)) != names:
            yield number, picked
