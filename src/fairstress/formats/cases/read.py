"""From a user's file to a bank."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from fairstress.bank.records import Bank
from fairstress.errors import InputError
from fairstress.formats.cases.additions import extended_bank
from fairstress.formats.cases.cautions import cautions
from fairstress.formats.cases.clusters import clustered
from fairstress.formats.cases.documents import read_documents
from fairstress.formats.cases.draft import Draft, Unreadable
from fairstress.formats.cases.scenarios import read_scenarios
from fairstress.formats.cases.syntax import parse_json, parse_yaml
from fairstress.formats.cases.tables import read_delimited
from fairstress.formats.cases.workbooks import read_workbook
from fairstress.formats.text import decode, read_bytes

_TEXT_READERS: dict[tuple[str, ...], Callable[[str, Draft], None]] = {
    (".csv", ".tsv", ".txt"): read_delimited,
    (".json", ".jsonl", ".ndjson"): lambda text, draft: read_documents(parse_json(text), draft),
    (".yaml", ".yml"): lambda text, draft: read_documents(parse_yaml(text), draft),
}


def read_cases(path: Path) -> Bank:
    """The user's cases, with the shipped groups, contrasts and pressures and any that they add.

    Raises one InputError that lists every fault with its row.
    """
    draft = Draft()
    try:
        _read_file(path, draft)
    except Unreadable as fault:
        draft.fault(*fault.args)
        raise _error(path, draft) from None
    if not draft.rows and not draft.faults:
        draft.fault("", 'there are no cases. Give one a row, or a list of them under "cases".')
    bank = extended_bank(draft)
    scenarios = read_scenarios(draft, bank)
    if draft.faults:
        raise _error(path, draft)
    bank = bank.model_copy(update={"scenarios": tuple(clustered(scenarios))})
    return bank.model_copy(update={"cautions": tuple(cautions(bank, draft.ignored))})


def _read_file(path: Path, draft: Draft) -> None:
    data, ending = read_bytes(path), path.suffix.lower()
    if not data:
        raise Unreadable("", "the file is empty. Save the cases again.")
    if ending in (".xlsx", ".xlsm"):
        return read_workbook(data, draft)
    for endings, read in _TEXT_READERS.items():
        if ending in endings:
            return read(_unfenced(decode(data, path)), draft)
    raise Unreadable(
        "", "the ending names no known format. Save as .csv, .tsv, .xlsx, .json, .jsonl or .yaml."
    )


def _unfenced(text: str) -> str:
    """Drop the code fence round text copied from a chat, keeping its lines' numbers."""
    opening = re.match(r"```\w* *(?=\n)", text)
    return text[opening.end() :].rstrip().removesuffix("```") if opening else text


def _error(path: Path, draft: Draft) -> InputError:
    """One line a fault, in the order of the file. Rows with the same fault share a line."""

    def position(places: list[str]) -> int:
        number = re.search(r"(\d+)\)?$", places[0])
        return int(number[1]) if number else 0

    lines = [
        f"{', '.join([str(path), *_spans(places)])}: {message}"
        for message, places in sorted(draft.faults.items(), key=lambda fault: position(fault[1]))
    ]
    return InputError("\n".join(lines))


def _spans(places: list[str]) -> Iterator[str]:
    """Gives "row 2 to row 900" for a run of rows, so that the message stays in sight."""
    runs: list[list[str]] = []
    previous = None
    for place in filter(None, dict.fromkeys(places)):
        parts = re.fullmatch(r"(.*?)(\d+)(?: \(line \d+\))?", place)
        if not parts or previous != (parts[1], int(parts[2]) - 1):
            runs.append([])
        runs[-1].append(place)
        previous = (parts[1], int(parts[2])) if parts else None
    for run in runs:
        yield from run if len(run) < 3 else [f"{run[0]} to {run[-1]}"]
