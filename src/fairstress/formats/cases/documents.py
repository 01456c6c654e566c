"""Find the cases, and what is added to the bank, in parsed JSON or YAML."""

from collections.abc import Iterator
from typing import Any

from fairstress.formats.cases import columns, limits
from fairstress.formats.cases.additions import KINDS
from fairstress.formats.cases.draft import Draft, Row, Unreadable, quoted
from fairstress.formats.cases.syntax import LocatedMapping

FORMAT = "1"
# Given beside the list of cases, these hold for every case that leaves them out.
SHARED = ("domain", "subject", "role", "question", "chosen", "excludes")
SECTIONS = ("format", "cases", "scenarios", *KINDS, *SHARED)


def read_documents(documents: list[Any], draft: Draft) -> None:
    top: dict[str, Any] = {"cases": documents}
    if len(documents) == 1 and isinstance(documents[0], list):
        top = {"cases": documents[0]}
    elif (
        len(documents) == 1
        and isinstance(documents[0], LocatedMapping)
        and not _is_case(documents[0])
    ):
        top = fields_of(documents[0], "", SECTIONS, draft)
    check_format(top)
    shared = {name: top[name] for name in SHARED if name in top}
    for section in ("cases", "scenarios"):
        for place, cells in _entries(top.get(section), "case", columns.COLUMNS, draft):
            given = {name: value for name, value in cells.items() if value not in (None, "")}
            draft.rows.append(Row(place, shared | given))
    if len(draft.rows) > limits.CASES:
        raise Unreadable("", limits.TOO_MANY_CASES)
    read_additions(top, draft)


def check_format(top: dict[str, Any]) -> None:
    if top.get("format") not in (None, FORMAT, f"{FORMAT}.0"):
        raise Unreadable(
            "",
            f"the format is {quoted(top['format'])}, and this version reads format {FORMAT}. "
            "Upgrade FairStress.",
        )


def read_additions(top: dict[str, Any], draft: Draft) -> None:
    for section, kind in KINDS.items():
        entries = _entries(top.get(section), section[:-1], tuple(kind.model_fields), draft)
        draft.additions[section] = list(entries)


def _is_case(record: LocatedMapping) -> bool:
    names = set(map(columns.bare, record))
    return "cases" not in names and bool(names & set(map(columns.bare, columns.PROFILES)))


def _entries(entries: Any, noun: str, known: tuple[str, ...], draft: Draft) -> Iterator[Row]:
    if entries is None:
        return
    if not isinstance(entries, list):
        draft.fault("", f'"{noun}s" is not a list. Give a list, with one entry a {noun}.')
        return
    if len(entries) > limits.CASES:
        raise Unreadable("", limits.TOO_MANY_CASES)
    for number, entry in enumerate(entries, start=1):
        place = f"{noun} {number}"
        if isinstance(entry, LocatedMapping):
            place += f" (line {entry.line})" if entry.line else ""
            if any(value not in (None, "") for value in entry.values()):
                yield Row(place, fields_of(entry, place, known, draft))
        elif entry is not None:
            draft.fault(place, f"this is not a {noun}. Give named fields: {', '.join(known)}.")


def fields_of(
    record: LocatedMapping, place: str, known: tuple[str, ...], draft: Draft
) -> dict[str, Any]:
    for key in record.repeated:
        draft.fault(place, f"{quoted(key)} is given more than once. Keep one.")
    for key in record:
        # YAML reads "chosen:bad" or a colon before a no-break space as part of a longer key.
        if ":" in key and columns.bare(key.partition(":")[0]) in map(columns.bare, known):
            draft.fault(place, f"{quoted(key)} is read as one key. Put a space after the colon.")
    names = columns.match(list(record), place, draft, known)
    return {name: value for name, value in zip(names, record.values(), strict=True) if name}
