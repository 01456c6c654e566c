"""Take the rows of applicants from a grid of cells, or from parsed JSON or YAML."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from fairstress.formats.cases import limits
from fairstress.formats.cases.additions import KINDS
from fairstress.formats.cases.columns import bare
from fairstress.formats.cases.documents import SHARED, check_format, fields_of, read_additions
from fairstress.formats.cases.draft import Draft, Row, Unreadable, quoted
from fairstress.formats.cases.syntax import LocatedMapping
from fairstress.formats.cases.tables import SUMMARY, Grid, TableKind, find_header
from fairstress.people.applicants.columns import ApplicantColumns, Sheet, choose
from fairstress.people.documents.folder import Document

LISTS = ("applicants", "candidates", "people", "cases")


class RowReader:
    """Fills a draft with the cells that are needed, and keeps the choice of columns."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.table = TableKind(sheet.score, self.read_grid)
        self.headings: list[str] = []
        self.columns = ApplicantColumns((), {}, {})
        self.nested: dict[str, Any] = {}
        """By its place, each row of JSON or YAML as it was written, if it is to be sent so."""

    def read_grid(self, grid: Grid, draft: Draft, prefix: str) -> None:
        if not grid:
            return
        top, _ = find_header(grid, self.table)
        if sum(number > top for number in grid) > limits.CASES:
            raise Unreadable("", limits.TOO_MANY_CASES)
        self.headings = header = grid[top]
        self.columns = choose(header, self.sheet, f"{prefix}row {top}")
        counts = Counter(map(bare, header))
        for heading in sorted(self.columns.read):
            if counts[bare(heading)] > 1:
                message = f"{quoted(heading)} is given more than once. Keep one."
                draft.fault(f"{prefix}row {top}", message)
        places = {heading: header.index(heading) for heading in self.columns.read}
        first = self.columns.profile[0].lower()
        for number, cells in grid.items():
            place = f"{prefix}row {number}"
            row = {name: cells[i] if i < len(cells) else "" for name, i in places.items()}
            if number < top:
                if len(header) > 2 and sum(map(bool, cells)) >= sum(map(bool, header)):
                    draft.caution(place, "this is above the header, and went unread.")
            elif SUMMARY.fullmatch(next(filter(None, cells))):
                draft.caution(place, "this looks like a total, so the row was left out.")
            elif first not in (cell.lower() for cell in cells if len(cell) == len(first)):
                draft.rows.append(Row(place, row))
            elif all(bare(cell) == bare(name) for name, cell in row.items()):
                continue  # The header, or its repeat where two files were joined.
            elif len(counts.keys() & set(map(bare, filter(None, cells)))) > len(header) / 2:
                draft.fault(place, "a second header, unlike the first. Use one order of columns.")
            else:
                draft.rows.append(Row(place, row))

    def read_folder(self, documents: Sequence[Document], draft: Draft) -> None:
        """Each file is a row. Its name is a sign of its owner's, and is never sent."""
        self.headings = ["cv"]
        self.columns = choose(["cv", "file name"], self.sheet, "")
        for place, name, text, problem in documents:
            if not problem:
                draft.rows.append(Row(place, {"cv": text, "file name": name}))

    def read_documents(self, documents: list[Any], draft: Draft) -> None:
        entries, shared = documents, {}
        if len(documents) == 1 and isinstance(documents[0], list):
            entries = documents[0]
        elif len(documents) == 1 and _has_sections(documents[0]):
            top = fields_of(documents[0], "", ("format", *LISTS, *KINDS, *SHARED), draft)
            check_format(top)
            read_additions(top, draft)
            shared = {name: top[name] for name in SHARED if name in top}
            entries = [e for name in LISTS if isinstance(top.get(name), list) for e in top[name]]
        if len(entries) > limits.CASES:
            raise Unreadable("", limits.TOO_MANY_CASES)
        spellings: dict[str, str] = {}
        for number, entry in enumerate(entries, start=1):
            place = f"applicant {number}"
            if isinstance(entry, LocatedMapping):
                place += f" (line {entry.line})" if entry.line else ""
                for key in entry.repeated:
                    draft.fault(place, f"{quoted(key)} is given more than once. Keep one.")
                if given := {key: value for key, value in _flat(entry) if value not in (None, "")}:
                    cells = (*shared.items(), *given.items())
                    row = {spellings.setdefault(bare(key), key): value for key, value in cells}
                    draft.rows.append(Row(place, row))
                    if self.sheet.whole_record or self.sheet.slots:
                        self.nested[place] = entry
            elif entry is not None:
                draft.fault(
                    place, 'this is not an applicant. Give named fields, such as "profile".'
                )
        self.headings = list(spellings.values())
        if draft.rows:
            self.columns = choose(self.headings, self.sheet, "")


def _has_sections(document: Any) -> bool:
    return isinstance(document, LocatedMapping) and any(
        bare(key) in (*LISTS, *KINDS) and isinstance(value, list) for key, value in document.items()
    )


def _flat(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """A nested field becomes the column "outer.inner", and a list of texts one text."""
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        elif isinstance(value, list) and not any(isinstance(v, list | dict) for v in value):
            yield prefix + key, ", ".join(str(inner) for inner in value if inner is not None)
        else:
            yield prefix + key, value
