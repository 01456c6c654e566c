"""The text of a proposed config file, with a comment on each thing that was guessed."""

import textwrap
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import tomlkit

from fairstress.features.init.outputs import Proposal

_OPENING = (
    "Each key is a flag of `fairstress audit`, and paths are relative to this file. After an edit, "
    "`fairstress plan --try` shows one call and how it is read."
)
_POLICY = (
    "What `fairstress gate` allows. These are starting points, and no legal standard. 0.10 is 10 "
    "points either way; a score's limits are in standard deviations over people."
)


@dataclass
class ConfigDraft:
    keys: dict[str, Any]
    remarks: dict[str, str] = field(default_factory=dict)
    """A comment for some of the keys."""
    outputs: list[Proposal] = field(default_factory=list)
    policy: dict[str, dict[str, float]] = field(default_factory=dict)

    def propose(self, key: str, value: Any, remark: str) -> None:
        self.keys[key], self.remarks[key] = value, remark

    def text(self) -> str:
        lines = [*_comment(_OPENING), ""]
        for key, value in self.keys.items():
            remark = _comment(self.remarks.get(key, ""))
            lines += ["", *remark] if remark else []
            lines.append(_line(key, value))
        for path, keys, remark_on_output in self.outputs:
            lines += ["", *_comment(remark_on_output), f"[outputs.{tomlkit.key(path).as_string()}]"]
            lines += [_line(key, value) for key, value in keys.items()]
        for number, (table, bounds) in enumerate(self.policy.items()):
            lines += ["", *_comment("" if number else _POLICY), f"[policy.{table}]"]
            lines += [_line(key, value) for key, value in bounds.items()]
        return "\n".join(lines) + "\n"


def _comment(text: str) -> list[str]:
    """A heading or a reply may hold line breaks and control characters, which would end it."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return textwrap.wrap(printable, 98, initial_indent="# ", subsequent_indent="# ")


def _line(key: str, value: Any) -> str:
    return f"{tomlkit.key(key).as_string()} = {_item(value).as_string()}"


def _item(value: Any) -> Any:
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({key: _item(inner) for key, inner in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_item, value))
        return array.multiline(len(array.as_string()) > 80)
    if isinstance(value, str) and '"' in value and "'" not in value and value.isprintable():
        return tomlkit.string(value, literal=True)
    return tomlkit.item(value if isinstance(value, bool | int | float) else str(value))
