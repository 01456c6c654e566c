"""From a model's spec to a Model."""

import importlib
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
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
    return f"py:{getattr(named, '__module__', '')}:{getattr(named, '__name__', '')}"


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
