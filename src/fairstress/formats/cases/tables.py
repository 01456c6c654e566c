"""Find the cases in a grid of cells, and read that grid from CSV or TSV."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from fairstress.formats.cases import columns, limits
from fairstress.formats.cases.draft import Draft, Row, Unreadable, quoted
from fairstress.formats.text import MAX_BYTES

# The rows that hold anything, by their number as a spreadsheet shows it.
Grid = dict[int, list[str]]

HEADER_ROWS = 100
NO_HEADER = (
    f"no row of the first {HEADER_ROWS} names the columns. "
    'Put "role", "question", "stronger" and "weaker" above the cases. '
    "For a sheet of one person a row, add --decide yes-no or --decide score."
)
SUMMARY = re.compile(r"(?:grand |sub-?)?(?:totals?|sum|average|mean):?", re.I)
"""The first cell of a row that sums up the others."""
# A quotation that opens in one cell and closes in a later one, in cells joined by NUL.
_SPLIT_QUOTATION = re.compile(
    r"[“„«][^“”„«»\0]*\0[^“”„«»]*[”“»](?!\w)|(?:^|\0)['‘][^\0]*[^'’\0]\0[^'‘]*['’](?:\0|$)"
)


class TableKind(NamedTuple):
    """A kind of table: how to recognise its header, and how to take its rows."""

    score: Callable[[list[str]], int]
    """How much a row looks like the header. Three or more leaves no doubt."""
    read: Callable[[Grid, Draft, str], None]
    most_rows: int = limits.CASES


def find_header(grid: Grid, table: TableKind) -> tuple[int, int]:
    """The number of the row that looks most like the header, and its score."""
    counts = [(n, table.score(cells)) for n, cells in islice(grid.items(), HEADER_ROWS)]
    return max(counts, key=lambda count: count[1], default=(0, 0))


def read_grid(grid: Grid, draft: Draft, sheet: str = "") -> None:
    top, known = find_header(grid, CASES)
    if known < 2:
        raise Unreadable("", NO_HEADER)
    if sum(number > top for number in grid) > limits.CASES:
        raise Unreadable("", limits.TOO_MANY_CASES)
    header = columns.match(grid[top], f"{sheet}row {top}", draft)
    if absent := columns.missing(header):
        found = ", ".join(quoted(name) for name in grid[top][:20] if name)
        for name in absent:
            message = f'there is no column "{name}". Add it, or rename one of {found}.'
            draft.fault(f"{sheet}row {top}", message)
    blank = dict.fromkeys(filter(None, header), "")
    for number, cells in grid.items():
        place = f"{sheet}row {number}"
        case = blank | {name: cell for name, cell in zip(header, cells, strict=False) if name}
        if number < top:
            # Sorting a sheet can carry its header down among the cases.
            if sum(" " in case.get(name, "") for name in ("question", *columns.PROFILES)) >= 3:
                draft.fault(place, "this looks like a case, above the header. Move or delete it.")
        elif all(columns.bare(name) == columns.bare(cell) for name, cell in case.items()):
            continue  # The header, or its repeat where two files were joined.
        elif number > top and columns.count_known(cells) > 3:
            draft.fault(place, "a second header, unlike the first. Use one order of columns.")
        elif number > top and any(case.values()):
            # A missing column is reported once, not again for each row.
            draft.rows.append(Row(place, case | dict.fromkeys(absent, ...)))
            names = grid[top] + [""] * (len(cells) - len(header))
            if any(cell and not name for name, cell in zip(names, cells, strict=False)):
                draft.ignored.add("(no name)")


CASES = TableKind(columns.count_known, read_grid)


def separator_of(text: str, table: TableKind) -> str:
    """The separator that makes the best header of the text's first rows."""
    # The module's own limit is 131,072 characters a field; ours is reported with its row.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))
    stated = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.I)
    start = text[:1_000_000]
    return max((stated[1] if stated else "") + ",;\t|", key=lambda s: _fit(start, s, table))


def read_delimited(text: str, draft: Draft, table: TableKind) -> None:
    separator = separator_of(text, table)
    grid: Grid = {}
    for number, cells in _rows(text, separator):
        grid[number] = cells
        if _SPLIT_QUOTATION.search("\0".join(cells)):
            draft.caution(
                f"row {number}",
                f"text in curly or single quotes was split at {quoted(separator)}, which shifts "
                'the columns. Put straight double quotes (") round the whole cell.',
            )
        if len(grid) > table.most_rows + HEADER_ROWS:
            raise Unreadable("", limits.TOO_MANY_CASES)
    top, _ = find_header(grid, table)
    split = _split_rows(grid, top) if top else set()
    table.read({number: cells for number, cells in grid.items() if number not in split}, draft, "")
    for number in sorted(split):
        draft.fault(
            f"row {number}",
            "there are more cells than column names. "
            f"Put double quotes round any text that holds {quoted(separator)}, or name the column.",
        )


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    total = 0
    for number, cells in delimited_rows(io.StringIO(text), separator):
        total += len(cells)
        if number > limits.ROWS or total > limits.CELLS:
            raise Unreadable("", limits.TOO_MANY_CELLS)
        if any(stripped := [cell.strip() for cell in cells]):
            yield number, stripped


def delimited_rows(lines: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with its number, empty rows included."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            yield number, cells
    except csv.Error:
        raise Unreadable(
            f"row {number + 1}",
            "a double quote is out of place or never closed. "
            'Put quotes round the whole cell, and write each quote inside it as "".',
        ) from None


def _fit(text: str, separator: str, table: TableKind) -> int:
    """How many columns the header names if this is the separator."""
    grid: Grid = {}
    with suppress(Unreadable, ValueError):
        for number, cells in islice(_rows(text, separator), HEADER_ROWS):
            grid[number] = cells
    return find_header(grid, table)[1]


def _split_rows(grid: Grid, top: int) -> set[int]:
    """The rows in which an unquoted separator has pushed text into the next column."""
    named = max(index for index, name in enumerate(grid[top], start=1) if name)
    body = {number: cells for number, cells in grid.items() if number > top}
    # Some programs end every row but the header with a separator.
    width = max(len(grid[top]), min(map(len, body.values()), default=0))
    return {number for number, cells in body.items() if len(cells) > width or any(cells[named:])}
