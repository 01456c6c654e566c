"""Open a cases file by its ending, and word the faults that were found in it."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from fairstress.errors import InputError
from fairstress.formats.cases.cautions import SHOWN
from fairstress.formats.cases.draft import Draft, Unreadable, quoted
from fairstress.formats.cases.syntax import parse_json, parse_yaml
from fairstress.formats.cases.tables import TableKind, read_delimited
from fairstress.formats.cases.workbooks import read_workbook
from fairstress.formats.text import decode, encoding_of, read_bytes

DocumentReader = Callable[[list[Any], Draft], None]


def read_file(path: Path, draft: Draft, table: TableKind, documents: DocumentReader) -> None:
    """Fill the draft from a file of any format. A fault that ends the reading is raised."""
    try:
        _read(path, draft, table, documents)
    except Unreadable as fault:
        draft.fault(*fault.args)
        raise error_of(path, draft) from None


def file_cautions(draft: Draft) -> tuple[str, ...]:
    return tuple(_located(places, message) for message, places in draft.cautions.items())


def _read(path: Path, draft: Draft, table: TableKind, documents: DocumentReader) -> None:
    data, ending = read_bytes(path), path.suffix.lower()
    if not data:
        raise Unreadable("", "the file is empty. Save the cases again.")
    if ending in (".xlsx", ".xlsm"):
        return read_workbook(data, draft, table)
    readers: dict[tuple[str, ...], Callable[[str], None]] = {
        (".csv", ".tsv", ".txt"): lambda text: read_delimited(text, draft, table),
        (".json", ".jsonl", ".ndjson"): lambda text: documents(parse_json(text), draft),
        (".yaml", ".yml"): lambda text: documents(parse_yaml(text, draft), draft),
    }
    for endings, read in readers.items():
        if ending in endings:
            return read(_unfenced(_text(data, path, draft)))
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
    rows = list(spans(places))
    more = " and later" if len(rows) > SHOWN else ""
    return f"Cases file, {', '.join(rows[:SHOWN])}{more}: {message}" if rows else message


def _unfenced(text: str) -> str:
    """Drop the code fence round text copied from a chat, keeping its lines' numbers."""
    opening = re.match(r"```\w* *(?=\n)", text)
    return text[opening.end() :].rstrip().removesuffix("```") if opening else text


def error_of(path: Path, draft: Draft) -> InputError:
    """One line a fault, in the order of the file. Rows with the same fault share a line."""

    def position(places: list[str]) -> int:
        number = re.search(r"(\d+)\)?$", places[0])
        return int(number[1]) if number else 0

    lines = [
        f"{', '.join([str(path), *spans(places)])}: {message}"
        for message, places in sorted(draft.faults.items(), key=lambda fault: position(fault[1]))
    ]
    # A misreading is often the cause of the faults.
    lines += [
        _located(places, message) for message, places in draft.cautions.items() if any(places)
    ]
    return InputError("\n".join(lines))


def spans(places: list[str]) -> Iterator[str]:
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
