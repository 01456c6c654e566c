"""Read the sheet of an xlsx workbook that holds the cases."""

import io
import re
import warnings
import zipfile
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import closing
from typing import Any, cast

from fairstress.formats.cases import columns, limits, tables
from fairstress.formats.cases.cells import cell_text
from fairstress.formats.cases.draft import Draft, Unreadable, quoted
from fairstress.views.words import counted

# Stands for a formula that was saved without its result, as scripts save them.
UNCALCULATED = "#UNCALCULATED!"
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)""")


def read_workbook(data: bytes, draft: Draft, table: tables.TableKind) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > limits.UNPACKED_BYTES:
            raise Unreadable(
                "",
                f"the workbook unpacks to more than {limits.UNPACKED_BYTES / 1e6:g} MB. "
                "Copy just the cases to a new one.",
            )
        # openpyxl warns of styles and extensions that have no bearing on the text.
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(data, table)
            _fill_merged(data, sheets, table)
    except Unreadable:
        raise
    except Exception:  # A damaged workbook can fail anywhere in the zip, XML or openpyxl code.
        raise Unreadable(
            "", "this is not an xlsx workbook, or is damaged or has a password. Save it again."
        ) from None
    headers = {name: tables.find_header(grid, table) for name, grid in sheets.items()}
    full = [name for name, (top, known) in headers.items() if known > 2 and max(sheets[name]) > top]
    if len(full) > 1:
        names = ", ".join(map(quoted, full))
        raise Unreadable("", f"the sheets {names} each hold cases. Put them on one sheet.")
    name = full[0] if full else max(headers, key=lambda name: headers[name][1], default="")
    table.read(sheets.get(name, {}), draft, f"sheet {quoted(name)}, " if len(sheets) > 1 else "")
    for other, grid in sheets.items():
        # Rows of one or two cells are notes.
        wide = [cells for cells in grid.values() if sum(map(bool, cells)) > 2]
        if other != name and (count := sum(table.score(cells) < 3 for cells in wide)):
            draft.caution(
                f"sheet {quoted(other)}",
                f"{counted(count, 'row')} with no header went unread. "
                f"Move any cases among them to the sheet {quoted(name)}.",
            )


def _fill_merged(data: bytes, sheets: dict[str, tables.Grid], table: tables.TableKind) -> None:
    """Copy each merged cell down to the rows that it covers. An id stays with its first row."""
    from openpyxl import load_workbook
    from openpyxl.utils import column_index_from_string

    filled = 0
    with closing(load_workbook(io.BytesIO(data), read_only=True)) as book:
        for name, grid in sheets.items():
            # openpyxl lists merged ranges only in the mode that builds every cell of them.
            with cast(Any, book[name])._get_source() as source:
                ranges = _MERGED.findall(source.read())
            numbers, header = list(grid), grid.get(tables.find_header(grid, table)[0], [])
            ids = {index for index, title in enumerate(header) if columns.bare(title) == "id"}
            for letters, top, bottom in ranges:
                index, first = (
                    column_index_from_string(letters.decode()) - 1,
                    grid.get(int(top), []),
                )
                if index in ids or index >= len(first):
                    continue
                start, end = (bisect_right(numbers, int(row)) for row in (top, bottom))
                for cells in (grid[number] for number in numbers[start:end]):
                    padding = [""] * (index + 1 - len(cells))
                    cells += padding
                    cells[index] = first[index]
                    filled += 1 + len(padding)
                    if filled > limits.CELLS:
                        raise Unreadable("", limits.TOO_MANY_CELLS)


def _sheets(data: bytes, table: tables.TableKind) -> dict[str, tables.Grid]:
    sheets: dict[str, tables.Grid] = {}
    formulas = set()
    for sheet, number, cells in _rows(data, results=False):
        grid = sheets.setdefault(sheet, {})
        grid[number] = [cell_text(cell.value, cell.number_format) for cell in cells]
        formulas |= {(sheet, number, i) for i, cell in enumerate(cells) if cell.data_type == "f"}
        if (
            len(grid) == table.most_rows + tables.HEADER_ROWS + 1
            and tables.find_header(grid, table)[1] > 2
        ):
            raise Unreadable("", limits.TOO_MANY_CASES)
    if formulas:
        for sheet, number, index in formulas:
            sheets[sheet][number][index] = UNCALCULATED
        for sheet, number, cells in _rows(data, results=True):
            for index, cell in enumerate(cells):
                if (sheet, number, index) in formulas and _is_filled(cell):
                    sheets[sheet][number][index] = cell_text(cell.value, cell.number_format)
    return {
        name: {number: cells for number, cells in grid.items() if any(cells)}
        for name, grid in sheets.items()
    }


def _rows(data: bytes, results: bool) -> Iterator[tuple[str, int, tuple[Any, ...]]]:
    from openpyxl import load_workbook

    total = 0
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=results)) as book:
        sheet: Any
        for sheet in book.worksheets:
            # Some programs state the sheet's size wrongly, which would cut rows off.
            sheet.reset_dimensions()
            for number, cells in enumerate(sheet.iter_rows(), start=1):
                total += len(cells)
                if number > limits.ROWS or total > limits.CELLS:
                    raise Unreadable("", limits.TOO_MANY_CELLS)
                if any(map(_is_filled, cells)):
                    yield sheet.title, number, cells


def _is_filled(cell: Any) -> bool:
    # A formula whose result is empty text has the type "str" and no value.
    return cell.value is not None or cell.data_type == "str"
