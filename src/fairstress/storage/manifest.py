"""The manifest: what a run is, and which sealed parts hold its answers."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from fairstress.credentials import masked_command, masked_settings
from fairstress.errors import InputError
from fairstress.storage.changes import describe_changes, refuse_differences, refuse_other_model
from fairstress.storage.files import write_atomically
from fairstress.storage.records import read_record
from fairstress.version import __version__

FORMAT = 3
NAME = "manifest.json"

Repeats = Literal["none", "sample", "all"]


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow")

    kind: Literal["fairstress-run"] = "fairstress-run"
    format: int = FORMAT
    version: str = __version__
    model: str
    identity: dict[str, Any]
    """What the model turned out to be when it was loaded."""
    settings: dict[str, Any]
    """Everything else that can change an answer, or which items are asked."""
    source: str = "bank"
    """The experiment."""
    preset: str | None = None
    """The largest so far, if the experiment has presets."""
    planned: int
    """The number of items in the largest plan so far."""
    repeats: Repeats = "none"
    asks_again: bool = False
    """A case whose twins are decided differently is asked again, if its task can."""
    command: tuple[str, ...] = ()
    policy: dict[str, Any] | None = None
    """A gate's policy, with whether it was recorded before the first answer."""
    about: dict[str, str] = {}
    """What the user says of the system: its name, version, owner and purpose."""
    remarks: tuple[str, ...] = ()
    """Warnings about the input, to be shown with every result."""
    void: str | None = None
    """Why its answers cannot be compared with each other, if that came to light."""
    finished: bool = False
    answered: tuple[str, str] | None = None
    """When the first answer came, and the latest that is in a part, in ISO 8601."""
    parts: dict[str, str] = {}
    """Each part's name and SHA-256. A part counts only once it is listed here."""
    next_part: int = 1

    # Format 1 stored any key that was given in --extra-body.
    _hide_in_settings = field_validator("settings")(masked_settings)
    _hide_in_command = field_validator("command")(masked_command)

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, raw: Any) -> Any:
        """It gave a run on item files a placeholder for a preset."""
        return raw | {"preset": None} if raw.get("source") == "items" else raw

    @field_validator("command")
    @classmethod
    def _without_rotation(cls, command: tuple[str, ...]) -> tuple[str, ...]:
        """A stored command may hold this flag, which `run` does not take."""
        if "--rotation" not in command:
            return command
        at = command.index("--rotation")
        return command[:at] + command[at + 2 :]

    @property
    def imported(self) -> bool:
        """The answers came from another harness, so nothing more can be asked here."""
        return "responses" in self.settings

    def refuse_if_void(self, folder: Path) -> None:
        if self.void:
            raise InputError(f"{folder} cannot be scored or resumed. {self.void}")

    def refuse_to_mix(self, other: "Manifest", folder: Path) -> None:
        """Raise if the answers of one could not pass for the other's."""
        self.refuse_if_void(folder)
        ours, theirs = ({"model": each.model, **each.settings} for each in (self, other))
        refuse_differences(folder, describe_changes(ours, theirs))
        refuse_other_model(folder, self.identity, other.identity)


def write_manifest(folder: Path, manifest: Manifest) -> None:
    write_atomically(folder / NAME, manifest.model_dump_json(indent=1).encode() + b"\n")


def read_manifest(folder: Path) -> Manifest:
    path = folder / NAME
    if not path.is_file():
        what = f"has no {NAME}, so it is not a run" if folder.is_dir() else "is not a folder"
        raise InputError(f"{folder} {what}. Give a folder that `fairstress run` wrote.")
    remedy = "Restore it from a copy, or start a new run with another --out."
    return read_record(Manifest, path, remedy)
