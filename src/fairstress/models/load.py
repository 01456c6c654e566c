"""From a model's spec to a Model."""

import hashlib
import importlib
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import CodeType
from typing import Any

from fairstress.errors import InputError, unknown
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Model

ModelLike = str | Path | Model | Callable[..., Any]

# Each module has `load(name, options)`, and is imported only when it is used.
BACK_ENDS = {
    "local": "fairstress.models.local",
    "openai": "fairstress.models.hosted.openai",
    "azure": "fairstress.models.hosted.azure",
    "anthropic": "fairstress.models.hosted.anthropic",
    "py": "fairstress.models.function",
    "sim": "fairstress.models.sim",
}
HOSTED = ("openai", "azure", "anthropic")


def spec_of(model: ModelLike) -> str:
    """What the model is called. An object is named as `py:` would name it."""
    if isinstance(model, str | Path):
        return str(model)
    while isinstance(model, partial):
        model = model.func
    named = model if hasattr(model, "__name__") else type(model)
    return f"py:{getattr(named, '__module__', '')}:{name_of(named)}"


def name_of(function: object, default: str = "") -> str:
    """Python calls every lambda the same, so one is told from another by its code."""
    name, code = getattr(function, "__name__", default), getattr(function, "__code__", None)
    if name != "<lambda>" or code is None:
        return name
    return f"<lambda-{hashlib.sha256(repr(_essence(code)).encode()).hexdigest()[:8]}>"


def _essence(value: object) -> object:
    """Code without its file, its line or anything else that differs between processes."""
    if isinstance(value, CodeType):
        names = value.co_names, value.co_freevars
        return value.co_code, names, [*map(_essence, value.co_consts)]
    return sorted(map(repr, value)) if isinstance(value, frozenset) else value


def parse(spec: str) -> tuple[str, str]:
    """The back end, and the name that it is given."""
    if not spec.strip():
        raise InputError("The model's name is empty. Give a hub id, a folder, or openai:NAME.")
    match = re.fullmatch(r"([A-Za-z][\w-]+):(.*)", spec, re.S)
    if match is None or Path(spec).exists():
        return "local", spec
    if match[1].lower() not in BACK_ENDS:
        raise unknown("kind of model", match[1] + ":", [f"{name}:" for name in BACK_ENDS])
    return match[1].lower(), match[2]


def load_model(model: ModelLike, options: ModelOptions) -> Model:
    if not isinstance(model, str | Path):
        from fairstress.models.function import wrap

        return wrap(model, options)
    back_end, name = parse(str(model))
    loaded: Model = importlib.import_module(BACK_ENDS[back_end]).load(name, options)
    return loaded


def close(model: Model) -> None:
    getattr(model, "close", lambda: None)()
