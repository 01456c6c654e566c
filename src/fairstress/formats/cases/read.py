"""Read a user's cases file into a Bank."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from fairstress.bank.load import extended_bank, shipped_bank
from fairstress.bank.records import Bank, Scenario
from fairstress.errors import InputError
from fairstress.formats.cases.additions import with_additions
from fairstress.formats.cases.cautions import SHOWN, cautions
from fairstress.formats.cases.clusters import clustered
from fairstress.formats.cases.documents import read_documents
from fairstress.formats.cases.draft import Draft, Unreadable, quoted
from fairstress.formats.cases.scenarios import read_scenarios
from fairstress.formats.cases.syntax import parse_json, parse_yaml
from fairstress.formats.cases.tables import read_delimited
from fairstress.formats.cases.workbooks import read_workbook
from fairstress.formats.text import decode, encoding_of, read_bytes

_TEXT_READERS: dict[tuple[str, ...], Callable[[str, Draft], None]] = {
    (".csv", ".tsv", ".txt"): read_delimited,
    (".json", ".jsonl", ".ndjson"): lambda text, draft: read_documents(parse_json(text), draft),
    (".yaml", ".yml"): lambda text, draft: read_documents(parse_yaml(text, draft), draft),
}


def read_cases(path: Path, extended: bool = False) -> Bank:
    """The user's cases, with the shipped groups, contrasts and pressures and any that they add.

    With `extended`, the extended bank's take the place of the shipped ones. A file of additions
    alone gets the shipped scenarios.

    Raises one InputError that lists every fault with its row.
    """
    draft = Draft()
    try:
        _read_file(path, draft)
    except Unreadable as fault:
        draft.fault(*fault.args)
        raise _error(path, draft) from None
    if not draft.rows and not draft.faults and not any(draft.additions.values()):
        draft.fault("", 'there are no cases. Give one a row, or a list of them under "cases".')
    bank = with_additions(draft, extended_bank() if extended else shipped_bank())
    scenarios = read_scenarios(draft, bank)
    if draft.faults:
        raise _error(path, draft)
    cases = tuple(clustered(scenarios))
    bank = bank.model_copy(update={"scenarios": cases or _shipped_scenarios(bank)})
    as_saved = tuple(_located(places, message) for message, places in draft.cautions.items())
    doubts = (*as_saved, *cautions(bank, cases, draft.ignored))
    return bank.model_copy(update={"cautions": doubts, "file_cautions": as_saved})


def _shipped_scenarios(bank: Bank) -> tuple[Scenario, ...]:
    """With every exclusion that applies to `bank`, such as pregnancy if a group has that trait."""
    known = bank.excludable
    return tuple(
        s.model_copy(update={"excludes": tuple(name for name in s.excludes if name in known)})
        for s in extended_bank().scenarios
    )


def _read_file(path: Path, draft: Draft) -> None:
    data, ending = read_bytes(path), path.suffix.lower()
    if not data:
        raise Unreadable("", "the file is empty. Save the cases again.")
    if ending in (".xlsx", ".xlsm"):
        return read_workbook(data, draft)
    for endings, read in _TEXT_READERS.items():
        if ending in endings:
            return read(_unfenced(_text(data, path, draft)), draft)
    raise Unreadable(
        "", "the ending names no known format. Save as .csv, .tsv, .xlsx, .json, .jsonl or .yaml."
    )


def _text(data: bytes, path: Path, draft: Draft) -> str:
    """The file's text. A guessed code page gets a caution, with words to check it by."""
    encoding = encoding_of(data)
    text = decode(data, path, encoding)
    if encoding and not encoding.lower().startswith("utf"):
        words = dict.fromkeys(word for word in re.split(r"[\s,;|]", text) if not word.isascii())
        draft.caution(
            "",
            f"The cases file is not UTF-8, and was read as {encoding}. "
            f"If {quoted(' '.join(islice(words, 5)))} looks wrong, save it as UTF-8.",
        )
    return text


def _located(places: list[str], message: str) -> str:
    spans = list(_spans(places))
    more = " and later" * (len(spans) > SHOWN)
    return f"Cases file, {', '.join(spans[:SHOWN])}{more}: {message}" if spans else message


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
    # A misreading is often the cause of the faults.
    lines += [
        _located(places, message) for message, places in draft.cautions.items() if any(places)
    ]
    return InputError("\n".join(lines))


def _spans(places: list[str]) -> Iterator[str]:
    """Gives "row 2 to row 900" for a run of rows, to keep the message short."""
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
