"""One method with its settings and what was fitted for it, and the folder that stores it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from fairstress.errors import InputError, require
from fairstress.storage.files import digest, write_atomically
from fairstress.storage.records import read_record
from fairstress.version import __version__

FORMAT = 1
NAME = "mitigation.json"
WEIGHTS = "weights.safetensors"


class Origin(BaseModel):
    """What a method was fitted or tuned on."""

    model_config = ConfigDict(frozen=True)

    model: str
    identity: dict[str, Any]
    scenarios: tuple[str, ...]
    held_out: tuple[str, ...] = ()
    """Families of pressure that training left out."""
    on_items: bool = Field(default=False, exclude_if=lambda value: not value)
    """The scenarios are those of item files. Left out when false, which keeps older hashes."""


@dataclass(frozen=True)
class Recipe:
    method: str
    settings: Mapping[str, float] = field(default_factory=dict)
    tensors: Mapping[str, Any] = field(default_factory=dict, repr=False)
    origin: Origin | None = None


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    kind: Literal["fairstress-mitigation"] = "fairstress-mitigation"
    format: int = FORMAT
    version: str = __version__
    method: str
    settings: dict[str, int | float]
    origin: Origin | None
    weights: str | None
    """The SHA-256 of the weights, so that this file's own hash covers them."""


def save(recipe: Recipe, folder: Path) -> None:
    """The JSON goes last, so a folder that has it is whole."""
    folder.mkdir(parents=True, exist_ok=True)
    weights = None
    if recipe.tensors:
        import safetensors.torch

        tensors = {
            name: t.detach().cpu().contiguous().clone() for name, t in recipe.tensors.items()
        }
        content = safetensors.torch.save(tensors)
        write_atomically(folder / WEIGHTS, content)
        weights = digest(content)
    stored = Stored(
        method=recipe.method, settings=dict(recipe.settings), origin=recipe.origin, weights=weights
    )
    write_atomically(folder / NAME, stored.model_dump_json(indent=1).encode() + b"\n")


def read_stored(folder: Path) -> Stored:
    path, remedy = folder / NAME, "Restore it from a copy, or run `fairstress mitigate` again."
    if not path.is_file():
        raise InputError(
            f"{folder} has no {NAME}. Give one of the folders that `fairstress mitigate` writes "
            "under methods/."
        )
    return read_record(Stored, path, remedy)


def read(folder: Path) -> Recipe:
    stored, tensors = read_stored(folder), {}
    if stored.weights:
        path = folder / WEIGHTS
        content = path.read_bytes() if path.is_file() else b""
        if digest(content) != stored.weights:
            raise InputError(
                f"{path} is damaged or missing. Restore it from a copy, or fit the method again."
            )
        require("local", "A fitted mitigation", "torch", "safetensors")
        import safetensors.torch

        tensors = safetensors.torch.load(content)
    return Recipe(stored.method, stored.settings, tensors, stored.origin)
