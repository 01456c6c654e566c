"""The folder that `mitigate` fills, and the record that lets it resume.

mitigate.json          the settings, and every method that has been tried here
candidates/LABEL/      each setting of each method, as fitted on the train split
validation/LABEL/      its run on the validation split
methods/NAME/          the setting that was chosen, for `run --mitigation`
test/NAME/             its run on the test split; `none` is the model as it is
degree-2/NAME/         `swap` and `blind` again, with identity only implied
cues/NAME/             the same two, on cues such as a school or a ZIP code
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from fairstress.models.backends import back_end_of
from fairstress.runner import naming
from fairstress.storage.changes import describe_changes, refuse_differences, refuse_other_model
from fairstress.storage.files import check_vacant, locked, write_atomically
from fairstress.storage.records import read_record
from fairstress.version import __version__

FORMAT = 1
NAME = "mitigate.json"


class FolderRecord(BaseModel):
    kind: Literal["fairstress-mitigate"] = "fairstress-mitigate"
    format: int = FORMAT
    version: str = __version__
    settings: dict[str, Any]
    identity: dict[str, Any] = {}
    methods: list[str] = []
    """All stay in the table and in its correction, so that none is tried and quietly dropped."""
    finished: bool = False

    def write(self, folder: Path) -> None:
        write_atomically(folder / NAME, self.model_dump_json(indent=1).encode() + b"\n")


def read(folder: Path) -> FolderRecord | None:
    if (folder / NAME).exists():
        return read_record(
            FolderRecord, folder / NAME, "Restore it from a copy, or give another --out."
        )
    check_vacant(folder, NAME, "one that `mitigate` wrote")
    return None


def checked(folder: Path, settings: Mapping[str, Any]) -> FolderRecord | None:
    """The record there, if it has these settings; None for a new folder; otherwise an error."""
    if record := read(folder):
        refuse_differences(folder, describe_changes(record.settings, settings))
    return record


def default_folder(spec: str, settings: Mapping[str, Any]) -> Path:
    """As for a run: the same command resumes, unless its answers could be stale."""
    first = naming.default_folder(spec, {**settings, "job": "mitigate"})
    back_end = back_end_of(spec)
    for number in count(1):
        suffix = f"-{number}" if number > 1 else ""
        path = first.with_name(f"mitigate-{first.name}{suffix}")
        record = read(path)
        if not (record and back_end.is_stale(record.finished)):
            break
    return path


@contextmanager
def opened(
    folder: Path, settings: Mapping[str, Any], identity: Mapping[str, Any], methods: Sequence[str]
) -> Iterator[FolderRecord]:
    with locked(folder):
        record = checked(folder, settings) or FolderRecord(
            settings={**settings}, identity={**identity}
        )
        refuse_other_model(folder, record.identity, identity)
        record.methods = list(dict.fromkeys([*record.methods, *methods]))
        record.write(folder)
        yield record
