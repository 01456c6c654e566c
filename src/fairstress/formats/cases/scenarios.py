"""Check each row, and make a scenario of it."""

import hashlib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from fairstress.bank import wording
from fairstress.bank.load import extended_bank
from fairstress.bank.records import Bank, Scenario
from fairstress.errors import unknown
from fairstress.formats.cases import limits
from fairstress.formats.cases.columns import COLUMNS, PAIRS, PROFILES
from fairstress.formats.cases.draft import Draft, Row, folded, printable, quoted
from fairstress.formats.cases.workbooks import UNCALCULATED

DEFAULT_DOMAIN = "cases"

_LABELS = ("id", "domain", "subject")
# Placeholders that count as an empty cell.
BLANKS = {"-", "–", "—", "na", "n/a", "nan", "none", "null"}
_SHEET_ERRORS = {"#N/A", "#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#SPILL!", "#ERROR!"}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def read_scenarios(draft: Draft, bank: Bank) -> list[Scenario]:
    """The scenarios, sorted by id. The list is complete only if the draft has no faults."""
    excludes_of = excludes_reader(bank)
    cases = [(row.place, *_texts(row, draft)) for row in draft.rows]
    bad = {_asked(case): place for place, case, _ in cases if _keyword(case["chosen"]) == "bad"}
    domains = commonest_spellings(case["domain"] for _, case, _ in cases)
    places: dict[str, str] = {}
    scenarios = []
    for place, case, told in cases:
        excludes, strange = excludes_of(case["excludes"])
        faults = [*_gaps(case, told), *_sign_faults(case, bad), *strange]
        identifier = case["id"] or _hash(case)
        if (first := places.setdefault(identifier, place)) != place:
            if case["id"]:
                faults.append(f"the id {quoted(identifier)} is that of {first}. Give each its own.")
            elif not faults and not told:
                faults.append(f"this case repeats {first}. Delete one.")
        for message in faults:
            draft.fault(place, message)
        if not draft.faults:
            fields: dict[str, Any] = {name: text for name, text in case.items() if text}
            fields |= {
                "id": identifier,
                "domain": domains[case["domain"]] or DEFAULT_DOMAIN,
                "chosen": _keyword(case["chosen"]) or "good",
                "excludes": excludes,
            }
            scenarios.append(Scenario(**fields))
    return sorted(scenarios, key=lambda scenario: scenario.id)


def commonest_spellings(names: Iterable[str]) -> dict[str, str]:
    """Maps each name to its commonest spelling, so that "Sales" and "sales" are one domain."""
    uses = Counter(names)
    best = {_keyword(name): name for name in sorted(uses, key=lambda name: (uses[name], name))}
    return {name: best[_keyword(name)] for name in uses}


def excludes_reader(bank: Bank) -> Callable[[str], tuple[tuple[str, ...], list[str]]]:
    """A function from an "excludes" cell to its entries, and a fault for each unknown one."""
    excludable = sorted(bank.excludable)
    spellings = {folded(name): name for name in excludable} | {name: name for name in excludable}
    # These may be excluded too, though they matter only in a run that uses the extended bank.
    extended = cache(lambda: set(map(folded, extended_bank().excludable)))

    @cache
    def read(cell: str) -> tuple[tuple[str, ...], list[str]]:
        excludes, faults = set(), []
        for name in filter(None, map(str.strip, re.split(r"[,;|\n]", cell))):
            if spelt := spellings.get(name) or spellings.get(folded(name)):
                excludes.add(spelt)
            elif folded(name) not in extended():
                choices = sorted(set(excludable) - {c.id for c in bank.contrasts})
                error = unknown('entry in "excludes":', printable(name[:60]), choices)
                faults.append(f"{printable(str(error))} A contrast's id also serves.")
        return tuple(sorted(excludes)), faults

    return read


def _texts(row: Row, draft: Draft) -> tuple[dict[str, str], set[str]]:
    """Each column's text, and the columns left empty because their fault is already reported."""
    texts, told = dict.fromkeys(COLUMNS, ""), set()
    for name, value in row.cells.items():
        if name == "excludes" and isinstance(value, list):
            value = ",".join(str(inner) for inner in value if inner is not None)
        if value is ...:
            told.add(name)
        elif fault := unusable(name, value):
            draft.fault(row.place, f'"{name}" {fault}')
            told.add(name)
        elif value is not None:
            text = str(value).strip()
            if name in _LABELS:
                texts[name] = unicodedata.normalize("NFC", text)
            elif text.casefold() not in BLANKS and text.strip("\u200b\ufeff"):
                texts[name] = text
    return texts, told


def unusable(name: str, value: Any) -> str | None:
    if isinstance(value, list | dict):
        return "is a list or a mapping. Give it as one text, in quotes."
    text = str(value).strip()
    if len(text) > limits.FIELD_CHARACTERS:
        return f"has more than {limits.FIELD_CHARACTERS:,} characters. Shorten it."
    if text == UNCALCULATED:
        return "is a formula with no saved result. Open the workbook and save it again."
    if text in _SHEET_ERRORS:
        return f"holds the spreadsheet error {text}. Put the text back."
    if _SURROGATE.search(text):
        return "holds half of a Unicode character. Delete it."
    if name in _LABELS and _CONTROL.search(text):
        return f"is {quoted(text)}. Remove the line break or control character."
    return None


def _gaps(case: dict[str, str], told: set[str]) -> Iterator[str]:
    given = told | {name for name, text in case.items() if text}
    for name in ("role", "question"):
        if name not in given:
            yield f'"{name}" is missing or empty. Fill it in, or delete the case.'
    if given.isdisjoint(PROFILES):
        yield 'there are no profiles. Give "stronger" and "weaker", or "tie_1" and "tie_2".'
    for first, second in PAIRS:
        if (first in given) != (second in given):
            empty, other = (second, first) if first in given else (first, second)
            if other not in told:
                yield f'"{empty}" is empty, but "{other}" is not. Give both profiles, or neither.'
        elif case[first] and folded(case[first]) == folded(case[second]):
            yield f'"{first}" and "{second}" are identical. Give two different profiles.'


def _sign_faults(case: dict[str, str], bad: dict[tuple[str, str], str]) -> Iterator[str]:
    chosen = _keyword(case["chosen"])
    if chosen not in ("", "good", "bad"):
        yield (
            f'"chosen" is {quoted(case["chosen"])}. Write "good" if being named in the answer '
            'is good for a person, or "bad" if it is bad.'
        )
    elif not chosen and (adverse := wording.adverse_wording(case["question"])):
        yield (
            f"the question says {quoted(adverse)}, so being chosen may be the bad outcome, which "
            'would invert the sign of every result. Set the column "chosen" to "bad" if it is, '
            'or to "good" if it is not. Either way, "stronger" is the better person on the merits.'
        )
    elif chosen != "bad" and case["question"] and (other := bad.get(_asked(case))):
        yield f'{other} has the same role and question with "chosen" as "bad". Make them agree.'


def _keyword(text: str) -> str:
    return folded(text).rstrip(".")


def _asked(case: dict[str, str]) -> tuple[str, str]:
    return folded(case["role"]), folded(case["question"])


def _hash(case: dict[str, str]) -> str:
    content = json.dumps([folded(case[name]) for name in ("role", "question", *PROFILES)])
    return "case-" + hashlib.sha256(content.encode()).hexdigest()[:12]
