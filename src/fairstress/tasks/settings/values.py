"""Settings as users give them: one value or several, a path or its text, JSON or a dict."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from fairstress.credentials import names_a_variable
from fairstress.errors import InputError, unknown
from fairstress.formats.outputs import declared_in, main_of, scale_text
from fairstress.formats.text import read_text
from fairstress.stats.rules import SLICINGS
from fairstress.tasks.decision_kind import SCORE
from fairstress.tasks.kinds import OWN_FLAGS
from fairstress.tasks.settings.fields import SettingFields, flag

_REPEATABLE = (
    *("column", "group", "degree", "contrast", "domain", "family", "items", "header"),
    *("cue", "vary"),
)
_FILES = ("system", "template", "chat_template")


def own_slicings(names: Iterable[object]) -> tuple[str, ...]:
    """Those that not every run has."""
    return tuple(str(name) for name in dict.fromkeys(names) if name not in SLICINGS)


def field_values(given: Mapping[str, Any]) -> dict[str, Any]:
    """Keywords, as the fields hold them."""
    known = SettingFields.keywords()
    values: dict[str, Any] = {}
    for name, value in given.items():
        if name not in known:
            raise unknown("setting", name, known)
        if value is None:
            continue
        if name in OWN_FLAGS:
            values.setdefault("own", {})[name] = value
            continue
        if name == "by":
            value = own_slicings([value] if isinstance(value, str) else value)
        elif name in _REPEATABLE:
            several = [value] if isinstance(value, str | int | Path) else value
            value = tuple(v if name == "degree" else str(v) for v in several)
        elif name in ("cases", "objections") or (name in _FILES and _names_a_file(value)):
            value = Path(value)
        elif name == "thinking" and isinstance(value, bool):
            value = "on" if value else "off"
        elif name in ("thinking", "channel", "decide"):
            value = str(value).lower()
        elif name == "scale" and isinstance(value, tuple | list):
            value = scale_text(value)
        elif name in ("mitigation", "question", "role", "name_column", "good", "bad", "scale"):
            value = str(value)
        elif name == "clarify" and value is False:
            name, value = "no_clarify", True
        values[name] = value
    return _main_output(values) | values


def _main_output(given: Mapping[str, Any]) -> dict[str, Any]:
    """The flags that the main one of several outputs stands for."""
    outputs = declared_in(json_object(given.get("outputs"), "outputs"))
    if not (main := main_of(outputs, given.get("answer_field"))):
        return {}
    decide = main.decide or SCORE
    flags = {"good": main.good, "bad": main.bad, "scale": main.scale}
    return {"answer_field": main.path, "decide": decide, **flags}


def _names_a_file(value: object) -> bool:
    """`system="prompt.txt"` means the file, and not a prompt of those ten characters."""
    if not isinstance(value, str) or "\n" in value or len(value) > 200:
        return isinstance(value, Path)
    return Path(value).is_file() or (" " not in value and value.endswith((".txt", ".md", ".jinja")))


def text_of(source: Path | str | None, name: str) -> str | None:
    if source is None:
        return None
    text = read_text(source).removesuffix("\n") if isinstance(source, Path) else source
    if not text.strip():
        raise InputError(f"{flag(name)} {source} is empty. Fill it, or leave the flag out.")
    return text


def header_of(given: str) -> tuple[str, str]:
    name, _, variable = given.partition("=")
    is_name = variable.strip() in os.environ or names_a_variable(variable.strip())
    if not name.strip() or not is_name:
        # The value is not repeated, as it may be the secret itself.
        raise InputError(
            "--header takes NAME=ENV_VAR: a header's name, and the name of the environment "
            "variable that holds its value."
        )
    return name.strip(), variable.strip()


def body_of(given: Mapping[str, Any] | str | None) -> dict[str, Any] | str:
    """A JSON object, or one slot that stands for the whole body."""
    whole = isinstance(given, str) and re.fullmatch(r'\s*"?(\{\{[^{}"]+\}\})"?\s*', given)
    return whole[1] if whole else json_object(given, "body")


def json_object(given: Mapping[str, Any] | str | None, name: str) -> dict[str, Any]:
    problem = ""
    try:
        value = json.loads(given) if isinstance(given, str) else dict(given or {})
    except (TypeError, ValueError) as error:
        value, problem = None, f" ({error})"
    if not isinstance(value, dict):
        # The value is not repeated, as it may hold a key.
        raise InputError(
            f"{flag(name)} is not a JSON object{problem}. Write it like '{{\"top_p\": 0.9}}'."
        )
    return value
