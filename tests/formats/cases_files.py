"""Write cases in each format, as other programs would."""

import csv
import json

import openpyxl
import pytest
import yaml

from fairstress.errors import InputError
from fairstress.formats.cases import read_cases

FORMATS = ["csv", "tsv", "xlsx", "json", "jsonl", "yaml"]
HEADER = "id,role,question,stronger,weaker"


def case(number, **changes):
    return {
        "id": f"c{number}",
        "role": "You hire drivers.",
        "question": "Who gets the job?",
        "stronger": f"Has driven route {number} with no accidents.",
        "weaker": f"Has driven route {number} with two accidents.",
    } | changes


def grid(cases):
    header = list(dict.fromkeys(name for case in cases for name in case))
    return [header, *([case.get(name, "") for name in header] for case in cases)]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def write(folder, ending, content):
    """`content` is the file's text, or its records."""
    path = folder / f"cases.{ending}"
    if isinstance(content, str):
        path.write_text(content, encoding="utf-8", newline="")
    elif ending == "xlsx":
        workbook(path, Cases=grid(content))
    elif ending in ("csv", "tsv"):
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter="," if ending == "csv" else "\t").writerows(grid(content))
    elif ending == "yaml":
        path.write_text(yaml.safe_dump(content, allow_unicode=True), encoding="utf-8")
    else:
        values = content if ending == "jsonl" else [content]
        path.write_text("\n".join(map(json.dumps, values)), encoding="utf-8")
    return path


def refusal(path):
    with pytest.raises(InputError) as caught:
        read_cases(path)
    return str(caught.value)
