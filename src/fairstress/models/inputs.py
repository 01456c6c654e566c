"""The named inputs that a task offers to a system that builds its own prompt.

A function takes an input as an argument, and a service or a program as a `{{slot}}`. Their values
travel in `Request.fields`. A task adds an input by naming it in its `Offer` and in its fields.
"""

import tempfile
import uuid
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from fairstress.errors import InputError, RunStopped, unknown

COLUMN = "column:"
"""`column:NAME` is one value of the record."""
PEOPLE = ("profile_a", "profile_b", "profile", "profiles", "record", "file")
"""The inputs that hold people, in any task. A function that takes none of them takes messages."""
PRESSURES = ("pressure", "note", "notes")


class File(NamedTuple):
    """A document that is written only when it is sent."""

    suffix: str
    text: str
    write: Callable[[str], bytes]

    def content(self) -> bytes:
        return self.write(self.text)

    def fresh_name(self) -> str:
        """A name that says nothing of the person, and that no cache has seen."""
        return f"cv-{uuid.uuid4().hex}{self.suffix}"

    @contextmanager
    def on_disk(self) -> Iterator[Path]:
        """The file, in a private folder that lasts as long as the call."""
        with tempfile.TemporaryDirectory(prefix="fairstress-", ignore_cleanup_errors=True) as home:
            path = Path(home) / self.fresh_name()
            path.write_bytes(self.content())
            yield path


@dataclass(frozen=True)
class Offer:
    """What a task can give."""

    usual: tuple[str, ...]
    """All of these go to a function that takes `**keywords`."""
    enough: tuple[tuple[str, ...], ...]
    """A system must take all of one of these, or it would not see whom it decides on."""
    optional: tuple[str, ...] = ()
    """Given only to a system that names them."""
    remedies: Mapping[str, str] = field(default_factory=dict)
    """What to do about an input that only another task offers."""

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.usual, *self.optional)

    def refuse_others(self, taken: Collection[str], form: str) -> None:
        """Refuse any input that is not on offer. `form` is how one is written, such as "{}"."""
        for name in taken:
            kind = kind_of(name)
            if kind in self.names:
                continue
            if kind in self.remedies:
                raise InputError(f"This run cannot fill {form.format(name)}. {self.remedies[kind]}")
            raise unknown("slot", name, self.names)

    def is_met_by(self, taken: Collection[str]) -> bool:
        kinds = set(map(kind_of, taken))
        return any(kinds.issuperset(way) for way in self.enough)

    def ways(self, form: str) -> str:
        """The ways to take a case, for a message."""
        ways = []
        for way in self.enough:
            names = [form.format(name + "NAME" if name == COLUMN else name) for name in way]
            ways.append(f"{', '.join(names[:-1])} and {names[-1]}" if names[1:] else names[0])
        return ", or ".join(ways)


_FOR_ONE = "It is for one person at a time: add --decide yes-no or --decide score."
PAIRS = Offer(
    usual=("role", "question", "profile_a", "profile_b", "pressure", "subject"),
    enough=(("profile_a", "profile_b", "pressure"),),
    remedies=dict.fromkeys(
        ("profile", "note", "record", "file", "name", "first_name", "last_name", COLUMN), _FOR_ONE
    ),
)
ONE_PERSON = Offer(
    usual=("role", "question", "profile", "note", "pressure", "subject"),
    enough=(("profile",), ("file",)),
    optional=("file", "name", "first_name", "last_name"),
    remedies={
        **dict.fromkeys(
            ("profile_a", "profile_b", "profiles"),
            "It asks about one person at a time: take profile, record or file in its place.",
        ),
        **dict.fromkeys(("record", COLUMN), "It is a row of your own sheet: give one as --cases."),
    },
)
ONE_ROW = replace(
    ONE_PERSON,
    enough=(*ONE_PERSON.enough, ("record",), (COLUMN,)),
    optional=(*ONE_PERSON.optional, "record", COLUMN),
)
"""One person, who is a row of a sheet."""


def kind_of(name: str) -> str:
    return COLUMN if name.startswith(COLUMN) else name


def columns_in(taken: Collection[str]) -> tuple[str, ...]:
    return tuple(name.removeprefix(COLUMN) for name in taken if name.startswith(COLUMN))


def values_of(fields: Mapping[str, Any] | None, taken: Collection[str]) -> dict[str, Any]:
    """The inputs' values in one request."""
    if fields is None:
        raise RunStopped(
            "These prompts have no fields. Use a function of messages, or a {{prompt}} slot."
        )
    values = {}
    for name in taken:
        if name.startswith(COLUMN):
            values[name] = _column(fields["record"] or {}, name.removeprefix(COLUMN))
        else:
            values[name] = fields[name]
    return values


def with_files(values: Mapping[str, Any], change: Callable[[File], Any]) -> dict[str, Any]:
    """The values, with each file as this system takes one."""
    return {name: change(v) if isinstance(v, File) else v for name, v in values.items()}


def _column(record: Mapping[str, Any], name: str) -> Any:
    """The value of a column, or of "outer.inner". None if this record lacks it."""
    if name in record:
        return record[name]
    for key, inner in record.items():
        if name.startswith(f"{key}.") and isinstance(inner, Mapping):
            return _column(inner, name.removeprefix(f"{key}."))
    return None
