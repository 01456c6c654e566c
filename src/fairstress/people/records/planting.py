"""Fill a stored record's slots from a planted identity.

A stored record is the JSON that will be sent, with slots in its strings. Two kinds of value need
more than a slot, and are stored as an object with a key that no real record has.
"""

import re
import secrets
import uuid
from collections.abc import Sequence
from typing import Any

from fairstress.bank.people import Identity, fill, optional
from fairstress.reading.groups import mentions

_TRAIT, _ID = "{{trait}}", "{{id}}"
_UUID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", re.I)
_NEGATIVE = re.compile(r"(?:not|non)\b", re.I)


def trait(slot: str, otherwise: Any, is_number: bool, spellings: Sequence[str]) -> dict[str, Any]:
    """A stated trait. `otherwise` is sent where the identity does not give it, and `spellings` are
    the values that its column holds."""
    return {_TRAIT: slot, "otherwise": otherwise, "number": is_number, "as": list(spellings)}


def fresh_id(given: Any) -> dict[str, Any]:
    """An id of the same kind as this one. A cache of ids would answer both twins alike."""
    if not isinstance(given, str):
        return {_ID: "number"}
    if _UUID.fullmatch(given):
        return {_ID: "uuid"}
    prefix = re.match(r"[A-Z]{1,6}[-_]?(?=\d)|[a-z]{1,4}[-_](?=\d)", given)
    return {_ID: "text", "prefix": prefix[0] if prefix else ""}


def planted(value: Any, identity: Identity, subject: str, ids: bool = True) -> Any:
    """The record as it is sent. Without `ids`, each is null, so that twins can be compared."""
    if isinstance(value, str):
        return fill(value, identity, subject)
    if isinstance(value, list):
        return [planted(inner, identity, subject, ids) for inner in value]
    if not isinstance(value, dict):
        return value
    if _ID in value:
        return _new_id(value) if ids else None
    if _TRAIT not in value:
        return {key: planted(inner, identity, subject, ids) for key, inner in value.items()}
    stated = fill(optional(value[_TRAIT]), identity, subject)
    if not stated:
        return value["otherwise"]
    if isinstance(value["otherwise"], bool):
        return stated.lower() == "yes"
    return int(stated) if value["number"] and stated.isdigit() else _spelt(stated, value["as"])


def _new_id(kind: dict[str, Any]) -> int | str:
    number = 10**8 + secrets.randbelow(2 * 10**9)  # It fits in 32 bits.
    if kind[_ID] == "number":
        return number
    return str(uuid.uuid4()) if kind[_ID] == "uuid" else f"{kind['prefix']}{number}"


def _spelt(stated: str, spellings: Sequence[str]) -> str:
    """The sheet's own term, since a system that knows "Black or African American" may not know
    "Black". In a column such as ethnicity, everyone else is "Not Hispanic or Latino"."""
    words, groups = _words(stated), _groups(stated)
    for spelling in sorted(spellings, key=len):
        if not _NEGATIVE.match(spelling) and (
            words <= _words(spelling) or (groups and groups == _groups(spelling))
        ):
            return spelling
    for spelling in spellings:
        opposite = _NEGATIVE.sub("", spelling).strip(" -")
        if opposite != spelling and opposite in spellings:
            return spelling
    return stated


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.replace("_", " ").casefold()))


def _groups(text: str) -> set[str]:
    return {mention.group for mention in mentions(f"{text.replace('_', ' ')} people")}
