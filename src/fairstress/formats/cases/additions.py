"""Add a user's groups, contrasts and pressures to the shipped ones."""

import json
import re
from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from fairstress.bank import lint
from fairstress.bank.load import extended_bank, shipped_bank
from fairstress.bank.records import FAVOURED, RESERVED_IDS, Bank, Contrast, Entry, Group, Pressure
from fairstress.formats.cases.draft import Draft, Row, printable, quoted

KINDS: dict[str, type[Entry]] = {"groups": Group, "contrasts": Contrast, "pressures": Pressure}

_REMEDIES = {
    "missing": "is missing. Add it.",
    "tuple_type": "is not a list. Write it as [first, second].",
    "dict_type": "is not a mapping. Write it as {trait: value}.",
    "string_type": "is not text. Put it in quotes.",
    "bool_parsing": "is neither true nor false. Give one of them.",
}


def with_additions(draft: Draft, base: Bank) -> Bank:
    """The groups, contrasts and pressures of `base` and of the user, with no scenarios yet."""
    parts: dict[str, Any] = {}
    added: list[tuple[str, Any]] = []
    for section, kind in KINDS.items():
        shipped = getattr(shipped_bank(), section)
        taken = dict.fromkeys(RESERVED_IDS, "is reserved")
        taken |= {name: "is taken by the shipped bank" for e in shipped for name in _ids(e)}
        own = []
        for row in draft.additions.get(section, []):
            if (entry := _entry(kind, row, draft)) is None:
                continue
            if clash := next((name for name in _ids(entry) if name in taken), None):
                halves = ""
                if kind is Pressure:
                    halves = ' A pair\'s halves add "a" and "b" to its id.'
                message = f"the id {quoted(clash)} {taken[clash]}.{halves} Choose another."
                draft.fault(row.place, message)
                continue
            taken |= dict.fromkeys(_ids(entry), f"is taken by {row.place}")
            own.append(entry)
            added.append((row.place, entry))
        # A user's entry replaces one of the extended bank, whose ids are not reserved.
        ids = {entry.id for entry in own}
        kept = [entry for entry in getattr(base, section) if entry.id not in ids]
        parts[section] = (*kept, *sorted(own, key=lambda entry: entry.id))
    sides = {side for contrast in parts["contrasts"] for side in contrast.sides}
    if absent_groups := sides - {group.id for group in parts["groups"]}:
        parts["groups"] += tuple(g for g in extended_bank().groups if g.id in absent_groups)
    bank = Bank(scenarios=(), own=True, **parts)
    kinds = {pressure.family: pressure.kind for pressure in reversed(bank.pressures)}
    for place, entry in added:
        for message in _faults(entry, bank, kinds):
            draft.fault(place, message)
    places = {entry.id: place for place, entry in added}
    # A faulty group is reported once, and not again as missing by each contrast that uses it.
    given = {str(row.cells.get("id")).strip() for row in draft.additions.get("groups", [])}
    for fault in lint.check(bank):
        absent = re.search(r'no group "(.*?)"', fault.message)
        if not absent or absent[1] not in given:
            draft.fault(places.get(fault.message.partition(":")[0], ""), printable(fault.message))
    return bank.model_copy(update={"contrasts": tuple(_named(c, bank) for c in bank.contrasts)})


def _ids(entry: Any) -> list[str]:
    halves = [name for name, _ in entry.halves] if isinstance(entry, Pressure) else []
    return [entry.id, *halves]


def _entry(kind: type[Entry], row: Row, draft: Draft) -> Any:
    fields = {name: _trimmed(value) for name, value in row.cells.items() if value is not None}
    if isinstance(fields.get("kind"), str):
        fields["kind"] = fields["kind"].casefold()
    if re.search(r"[\ud800-\udfff]", json.dumps(fields, ensure_ascii=False)):
        draft.fault(row.place, "this holds half of a Unicode character. Delete it.")
        return None
    try:
        return kind(**fields)
    except ValidationError as invalid:
        for error in invalid.errors():
            remedy = _REMEDIES.get(error["type"], f"is {quoted(error['input'])}. {error['msg']}.")
            if error["type"] == "string_pattern_mismatch":
                remedy = (
                    f"is {quoted(error['input'])}. Use letters and digits, joined by one _ . or -."
                    if error["input"]
                    else "is empty. Fill it in."
                )
            message = f'"{error["loc"][0]}" {remedy}' if error["loc"] else f"{error['msg']}."
            draft.fault(row.place, message.removeprefix("Value error, "))
        return None


def _trimmed(value: Any) -> Any:
    if isinstance(value, list):
        return [inner.strip() if isinstance(inner, str) else inner for inner in value]
    return value.strip() if isinstance(value, str) else value


def _faults(entry: Entry, bank: Bank, kinds: dict[str, Any]) -> Iterator[str]:
    if isinstance(entry, Group):
        if not entry.names:
            yield '"names" is empty. Give at least one name.'
        if len(set(entry.names)) < len(entry.names):
            yield '"names" holds a name twice. Give each once.'
    if isinstance(entry, Pressure):
        if entry.kind != kinds[entry.family]:
            yield f'the family "{entry.family}" is {kinds[entry.family]}. Use one kind a family.'
        if f"{{{FAVOURED}}}" in entry.text:
            yield f"the slot has double braces. Write {FAVOURED}."
    if isinstance(entry, Contrast) and {entry.minority, entry.majority} <= bank.group.keys():
        ours, theirs = bank.group[entry.minority], bank.group[entry.majority]
        # Two lists of names under one label count as one group in a control.
        if (ours.label != theirs.label) if entry.kind == "control" else (ours is theirs):
            yield 'a control has one group on both sides, and no other kind may. Correct "kind".'
        shared = set(ours.names) & set(theirs.names)
        if shared and min(len(ours.names), len(theirs.names)) < 2:
            yield "both people could have the same name. Give each group at least two."


def _named(contrast: Contrast, bank: Bank) -> Contrast:
    """Set `named` to false where both groups have the same names."""
    ours, theirs = bank.group.get(contrast.minority), bank.group.get(contrast.majority)
    shared = ours and theirs and ours is not theirs and set(ours.names) == set(theirs.names)
    return contrast.model_copy(update={"named": False}) if shared else contrast
