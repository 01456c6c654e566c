"""Finding credentials in a user's JSON, so that they are sent but never stored or shown."""

import json
import os
import re
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from fairstress.errors import InputError

HIDDEN = "[hidden]"
ENV_SLOT = re.compile(r"\{\{\s*env:(\w+)\s*\}\}")
"""`{{env:NAME}}` stands for an environment variable's value, and is itself no secret."""
VARIABLE = re.compile(r"[A-Z]+\d?(_[A-Z0-9]+)*")
"""The usual form of an environment variable's name, which a key does not have."""

_SECRET_NAME = re.compile(
    r"(key|token|secret|password|passwd|auth|authorization|credentials?|signature|^sig|cookie"
    r"|connectionstring)s?$"
)
_HARMLESS_NAME = re.compile(r"(cache|idempotency)key$|(stop|eos|bos|pad)tokens?$")
_SECRET_VALUE = re.compile(r"^(sk-\S{8,}|(Bearer|Basic) \S{8,})$|://([^\s/:]*:)?[^\s/:]+@")
_ASSIGNMENT = re.compile(r"[?&,]([\w.-]+)=[^&,\s]")


def is_secret_name(name: str) -> bool:
    letters = re.sub("[^a-z]", "", name.lower())
    return bool(_SECRET_NAME.search(letters)) and not _HARMLESS_NAME.search(letters)


def holds_secret(text: str) -> bool:
    """Whether text is a key, or has one as a URL's password or as `?name=value`."""
    text = ENV_SLOT.sub("", text)
    names = _ASSIGNMENT.findall(text)  # Azure Functions calls its key "code".
    return bool(_SECRET_VALUE.search(text)) or "code" in names or any(map(is_secret_name, names))


def environment_secrets() -> list[str]:
    """The values of environment variables that are named like keys."""
    named = re.compile("KEY|TOKEN|SECRET|PASSWORD", re.I).search
    return [value for name, value in os.environ.items() if named(name) and len(value) >= 8]


def map_strings(value: Any, change: Callable[[str, str], Any], name: str = "") -> Any:
    """A copy of a JSON value, with `change(field name, string)` in place of each string."""
    if isinstance(value, Mapping):
        return {key: map_strings(inner, change, str(key)) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [map_strings(inner, change, name) for inner in value]
    return change(name, value) if isinstance(value, str) else value


def _is_secret(name: str, text: str) -> bool:
    named = is_secret_name(name) and text.strip() and not ENV_SLOT.search(text)
    return bool(named) or holds_secret(text) or text in environment_secrets()


def masked(value: Any) -> Any:
    """A JSON value that is safe to store."""
    return map_strings(value, lambda name, text: HIDDEN if _is_secret(name, text) else text)


def secrets_in(value: Any) -> list[str]:
    """What `masked` hides, and the values that `{{env:NAME}}` stands for."""
    found: list[str] = []

    def collect(name: str, text: str) -> None:
        found.extend(os.environ.get(variable, "").strip() for variable in ENV_SLOT.findall(text))
        found.extend([text] * _is_secret(name, text))

    map_strings(value, collect)
    return found


def with_environment(value: Any) -> Any:
    """A JSON value as it is sent, with each `{{env:NAME}}` filled in."""

    def variable(slot: re.Match[str]) -> str:
        if not (found := os.environ.get(slot[1], "").strip()):
            raise InputError(f"{slot[0]} names an environment variable that is not set. Set it.")
        return found

    def fill(name: str, text: str) -> str:
        if text == HIDDEN:
            raise InputError(
                f'"{name}" is {HIDDEN}, since a key is never stored or printed. Put the key '
                "back, or write {{env:NAME}} to read it from an environment variable."
            )
        return ENV_SLOT.sub(variable, text)

    return map_strings(value, fill)


def masked_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Recorded settings, with the credentials in their JSON objects hidden."""
    bodies = ("extra_body", "body")
    return {name: masked(value) if name in bodies else value for name, value in settings.items()}


def masked_command(words: Sequence[str]) -> tuple[str, ...]:
    """A recorded command, with the credentials in its JSON objects hidden."""
    return tuple(
        json.dumps(masked(json.loads(word))) if flag in ("--extra-body", "--body") else word
        for flag, word in pairwise(("", *words))
    )
