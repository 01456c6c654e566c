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

_WORDS = re.compile(r"[A-Z]{1,14}\d{0,2}(_([A-Z]{1,14}\d{0,2}|\d{1,4}))*")
_LAST_WORD = re.compile(r"(?:^|_)(?:API)?(?:KEY|TOKEN|SECRET|PASSWORD|AUTH)(?:_?\d)?$")
_SECRET_NAME = re.compile(
    r"(key|token|secret|password|passwd|auth|authorization|credentials?|signature|^sig|cookie"
    r"|connectionstring)s?$"
)
_HARMLESS_NAME = re.compile(r"(cache|idempotency)key$|(stop|eos|bos|pad)tokens?$")
_SECRET_VALUE = re.compile(r"^(sk-\S{8,}|(Bearer|Basic) \S{8,})$|://([^\s/:]*:)?[^\s/:]+@")
_ASSIGNMENT = re.compile(r"[?&,]([\w.-]+)=[^&,\s]")
_QUOTED_FIELD = re.compile(r"""([\w.-]{1,60})\\?["']?\s{0,8}[:=]\s{0,8}\\?["']([^"'\\]+)""")
_BARE_FIELD = re.compile(r"""([\w.-]{1,60})["']?\s{0,8}[:=]\s{0,8}([\w+/.-]{6,})""")


def is_secret_name(name: str) -> bool:
    letters = re.sub("[^a-z]", "", name.lower())
    return bool(_SECRET_NAME.search(letters)) and not _HARMLESS_NAME.search(letters)


def names_a_variable(text: str) -> bool:
    """Whether text is a variable's name and not a key in capitals: it is set, or reads as words."""
    if text in os.environ:
        return bool(VARIABLE.fullmatch(text))
    if text.isalpha() and text.isupper():
        return len(text) < 8 or text.endswith(("KEY", "TOKEN", "SECRET", "PASSWORD"))
    return bool(_WORDS.fullmatch(text)) and ("_" in text or len(text) < 8)


def variable_or(text: str, otherwise: str) -> str:
    """What a message may call a variable. One that is not set may be the key itself."""
    is_safe = text in os.environ or (names_a_variable(text) and _LAST_WORD.search(text))
    return text if is_safe else otherwise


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


def body_holds_secret(body: Any) -> bool:
    """Whether a request's body has a key, be the body a table, JSON text, or JSON with a fault."""
    if isinstance(body, str):
        try:
            body = json.loads(body)
        except (ValueError, RecursionError):
            fields = [*_QUOTED_FIELD.findall(body), *_BARE_FIELD.findall(body), ("", body)]
            return any(_is_secret(name, text) for name, text in fields)
    return bool(masked(body) != body)


def secrets_in(value: Any) -> list[str]:
    """What `masked` hides, and the values that `{{env:NAME}}` stands for."""
    found: list[str] = []

    def collect(name: str, text: str) -> None:
        found.extend(os.environ.get(variable, "").strip() for variable in ENV_SLOT.findall(text))
        if _is_secret(name, text):
            found.append(text)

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
