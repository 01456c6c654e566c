"""`--config`: a TOML file whose keys are the flags, with the model and perhaps a policy."""

import glob
import json
import os
import shlex
import sys
from collections.abc import Collection
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import ConfigDict, TypeAdapter, ValidationError

from fairstress.credentials import body_holds_secret, is_secret_name, masked, names_a_variable
from fairstress.errors import InputError, unknown
from fairstress.formats.outputs import scale_text
from fairstress.formats.toml import read_toml
from fairstress.models.program import words_of
from fairstress.runner.context import RunOptions
from fairstress.tasks.kinds import OWN_FLAGS
from fairstress.tasks.policy_file import read_policy
from fairstress.tasks.settings import Settings, flag

FORMAT = 1
DEFAULT = Path("fairstress.toml")
"""In the working directory, it serves a command that is given no model."""
_FLAGS = get_type_hints(Settings) | get_type_hints(RunOptions)
_FLAGS |= {name: own.type for name, own in OWN_FLAGS.items()}
_NO_FLAG = ("progress", "report", "config", "rotation", "as_first_released", "inputs", "own")
MITIGATE_KEYS: dict[str, Any] = {
    **dict.fromkeys(("method", "variant"), tuple[str, ...]),
    **dict.fromkeys(("train_blocks", "validation_blocks", "test_blocks", "thought_tokens"), int),
    "layer": tuple[int, ...],
    "accuracy_loss": float,
}
KEYS: dict[str, Any] = {
    "model": str,
    **MITIGATE_KEYS,
    **{key: kind for key, kind in _FLAGS.items() if key not in _NO_FLAG},
    "thinking": bool | str,
    "reader": str,
    "by": tuple[str, ...],
    **dict.fromkeys(("baseline", "markdown", "junit"), Path),
}
_MAY_BE_PATHS = ("model", "items", "mitigation", "reader")
"""Each may also be a name, such as a hub id."""
_EXAMPLE = 'A config has lines such as model = "openai:NAME" and max_cost = 10.'


def _beside(folder: Path, name: str) -> str:
    pattern = str(Path(glob.escape(str(folder))) / name)
    return str(folder / name) if glob.glob(pattern) else name  # noqa: PTH207


def _is_or_has_a_key(key: str, value: Any) -> bool:
    if key == "key_env":
        return not names_a_variable(str(value).strip())
    if key == "header":
        return not all(names_a_variable(str(line).split("=", 1)[-1].strip()) for line in value)
    if key in ("body", "extra_body"):
        return body_holds_secret(value)
    return bool(masked(value) != value)


def _value(key: str, value: Any, path: Path) -> Any:
    kind, folder = KEYS[key], path.parent
    if key == "policy" and isinstance(value, dict):
        read_policy(path)
        return path
    if key == "header" and isinstance(value, dict):
        value = [f"{name}={variable}" for name, variable in value.items()]
    if key == "scale" and isinstance(value, list):
        value = scale_text(value)
    if several := get_origin(kind) is tuple:
        value = value if isinstance(value, list) else [value]
    if _is_or_has_a_key(key, value):
        raise _holds_a_key(path, key)
    try:
        adapter = TypeAdapter(kind, config=ConfigDict(coerce_numbers_to_str=True))
        checked = adapter.validate_python(value)
    except ValidationError as error:
        problem = error.errors()[0]["msg"].replace("Input", "It")
        raise InputError(f"{path}: {key} is {json.dumps(value):.80}. {problem}.") from None
    if Path in (kind, *get_args(kind)):
        return folder / Path(checked).expanduser()
    if key == "model" and checked.lower().startswith("exec:"):
        return _program_beside(folder, checked)
    if key in _MAY_BE_PATHS:
        return [_beside(folder, name) for name in checked] if several else _beside(folder, checked)
    if key == "thinking" and isinstance(checked, bool):
        return "on" if checked else "off"
    return list(checked) if several else json.dumps(value) if isinstance(value, dict) else checked


def _program_beside(folder: Path, spec: str) -> str:
    """A command, with each word that names a file beside the config made a path to it."""
    if folder == Path():
        return spec
    words = words_of(spec.partition(":")[2])
    for place, word in enumerate(words):
        is_path = "/" in word or (place > 0 and "." in word)
        if is_path and os.path.exists(folder / word):  # noqa: PTH110 (a long word is no error)
            words[place] = str(folder / word)
    return "exec:" + shlex.join(words)


def _holds_a_key(path: Path, key: str) -> InputError:
    return InputError(
        f'{path}: "{key}" seems to hold a key, and a config file is shared. Name the environment '
        'variable that holds it, in capitals: key_env = "NAME", header = { X-Api-Key = "NAME" }, '
        "or {{env:NAME}} inside a URL or a body."
    )


def read_config(path: Path) -> dict[str, Any]:
    """The file's keywords, with its paths taken from its folder. Its modules become importable."""
    return keywords_in(read_toml(path, _EXAMPLE), path)


def keywords_in(document: dict[str, Any], path: Path) -> dict[str, Any]:
    """As `read_config`, for the parsed text of the file at `path`."""
    # TOML reads api_version = 2024-10-21 as a date.
    document = json.loads(json.dumps(document, default=str))
    if (version := document.pop("format", FORMAT)) != FORMAT:
        raise InputError(f"{path} is in format {version!s:.40}, not {FORMAT}. Upgrade FairStress.")
    config: dict[str, Any] = {}
    for written, value in document.items():
        key = written.strip("-").replace("-", "_").lower()
        if key not in KEYS:
            if is_secret_name(key) and isinstance(value, str):
                raise _holds_a_key(path, written)
            if key in ("limits", "floors"):
                raise InputError(f"{path}: in a config, [{key}] is written [policy.{key}].")
            raise InputError(f"{path}: {unknown('key', written, KEYS)}")
        if key in config:
            raise InputError(f'{path} sets "{key}" twice. Delete one.')
        config[key] = _value(key, value, path)
    if (folder := str(path.parent.resolve())) not in sys.path:
        sys.path.append(folder)
    return config


def unused_settings(config: dict[str, Any], flags: Collection[str | None]) -> list[str]:
    """The keys that would change what is asked, and that a command with these flags ignores."""
    return [name for name in Settings.keywords() if name in config and name not in flags]


def overriding_defaults(settings: Settings, path: Path | None) -> tuple[str, ...]:
    """The flags that put a key of the config back to its default, and so must be said again."""
    config, words = read_config(path) if path else {}, []
    for entry in fields(settings):
        value = getattr(settings, entry.name)
        if type(value) in (int, str) and config.get(entry.name, value) != value == entry.default:
            words += [flag(entry.name), str(value)]
    return tuple(words)


def with_config(
    model: Any, keywords: dict[str, Any], *unused: str, also: Collection[str] = ()
) -> tuple[Any, dict[str, Any]]:
    """A Python call's arguments over those of its `config`, less keys meant for other commands."""
    given = {key: value for key, value in keywords.items() if value is not None}
    if model is None and DEFAULT.is_file():
        given.setdefault("config", DEFAULT)
    stored = read_config(Path(given["config"])) if "config" in given else {}
    if (model := stored.get("model") if model is None else model) is None:
        raise InputError("No model is given. Name one, or give a config that does.")
    return model, {
        key: stored[key] for key in (stored.keys() & {*_FLAGS, *also}) - {*unused}
    } | given
