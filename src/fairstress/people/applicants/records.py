"""Make a record of each row, with slots where the person's own identity showed."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from fairstress.formats.cases.columns import bare
from fairstress.formats.cases.draft import Row
from fairstress.people.applicants.columns import NAMES, ApplicantColumns, purpose
from fairstress.people.identity.layout import kind_of, spaced
from fairstress.people.identity.profiles import TRAIT_KINDS, Owner, slotted_field, without_others
from fairstress.people.records import planting
from fairstress.people.records.values import decimal_mark, reader_of, typed

_SPELT = ("sex", "race", "religion", "sexuality")
_MOST_SPELLINGS = 20
_STAND_INS = {"sex": "Female", "race": "White", "religion": "None", "sexuality": "None"}
_HOUSEHOLD = re.compile(r"marital|married|depend[ae]nts|children")
_OWN_ID = re.compile(r"(?:request|loan|loan application|case|submission|claim) id|uuid")


class RecordBuilder:
    """Holds what is known of the whole file: the columns' types, and their terms for a trait."""

    def __init__(
        self,
        rows: Sequence[Row],
        nested: Mapping[str, Any],
        headings: Sequence[str],
        columns: ApplicantColumns,
    ) -> None:
        self._nested, self._names = nested, dict(columns.names)
        self._sent = [heading for heading in headings if heading in columns.profile]
        self._kept = set(map(bare, self._sent))
        self._withheld = set(map(bare, headings)) - self._kept
        self._readers = {}
        self._spellings: defaultdict[str, list[str]] = defaultdict(list)
        mark = decimal_mark(str(row.cells.get(name)) for row in rows for name in self._sent)
        for heading in self._sent:
            cells = {str(row.cells.get(heading) or "") for row in rows}
            if not nested:
                self._readers[heading] = reader_of(heading, cells, mark)
            if kind_of(heading) in _SPELT and len(cells) <= _MOST_SPELLINGS:
                self._spellings[heading] = sorted(cells - {""})

    def record_of(self, row: Row, owner: Owner) -> tuple[dict[str, Any], frozenset[str]]:
        """The record, and any reasons why it must not be sent."""
        faults: set[str] = set()
        if row.place in self._nested:
            source = self._chosen(self._nested[row.place], "")
            for heading in self._sent:
                if heading not in row.cells and kind_of(heading) in (*NAMES, *_SPELT):
                    _add_field(source, heading)
        else:
            source = {name: self._readers[name](row.cells[name]) for name in self._sent}
        return self._slotted(source, "", owner, faults), frozenset(faults)

    def _chosen(self, entry: Mapping[str, Any], prefix: str) -> dict[str, Any]:
        """The fields that are sent. One that is empty in every row is no column, and stays."""
        chosen = {}
        for key, value in entry.items():
            heading = bare(prefix + key)
            if isinstance(value, dict) and value:
                if inner := self._chosen(value, f"{prefix}{key}."):
                    chosen[key] = inner
            elif heading in self._kept or (not value and heading not in self._withheld):
                chosen[key] = value
        return chosen

    def _slotted(self, value: Any, heading: str, owner: Owner, faults: set[str]) -> Any:
        if isinstance(value, list):
            return [self._slotted(inner, heading, owner, faults) for inner in value]
        if isinstance(value, dict):
            prefix = f"{heading}." if heading else ""
            return {
                key: self._slotted(inner, self._heading(prefix, key, inner), owner, faults)
                for key, inner in value.items()
            }
        value, use = typed(value), self._names.get(heading)
        kind = use or kind_of(heading)
        if value in (None, "") and kind not in (*NAMES, *_SPELT):
            return value
        if purpose(heading) == "id" or _OWN_ID.fullmatch(spaced(heading)):
            return planting.fresh_id(value)
        if isinstance(value, bool) and kind is None:
            return value
        spellings = self._spellings[heading]
        text = str(value) if value not in (None, "") else next(iter(spellings), "")
        label = f"{use} name".replace("name name", "name") if use else heading
        edited = slotted_field(label, text or _STAND_INS.get(kind or "", ""), owner)
        faults.update(edited.faults)
        if kind in TRAIT_KINDS:
            otherwise = _unless_planted(kind, heading, value, edited.text)
            return planting.trait(edited.text, otherwise, type(value) in (int, float), spellings)
        if isinstance(value, str | None):
            return without_others(edited, heading).text
        return int(edited.text) if edited.text != text and edited.text.isdigit() else value

    @staticmethod
    def _heading(prefix: str, key: str, value: Any) -> str:
        """A contact detail is one wherever it is nested. A name there may be a firm's."""
        is_contact = kind_of(key) in ("phone", "street", "number") and not isinstance(value, dict)
        return key if is_contact else prefix + key


def _add_field(record: dict[str, Any], heading: str) -> None:
    """Give a row the identity field that other rows have, or its twins would be the same."""
    *outer, key = heading.split(".")
    for step in outer:
        if not isinstance(record.setdefault(step, {}), dict):
            return
        record = record[step]
    record.setdefault(key, None)


def _unless_planted(kind: str, heading: str, value: Any, slot: str) -> Any:
    """What both twins state of a trait that their identities do not give.

    A typed service may require an age, a disability or a marital status, which no name contradicts.
    """
    if kind == "born":
        year = re.search(r"\d{4}", str(value))
        born = slot.replace("{{person.born}}", year[0]) if year else None
        return int(born) if born and born.isdigit() and not isinstance(value, str) else born
    return value if kind in ("age", "disability") or _HOUSEHOLD.search(spaced(heading)) else None
