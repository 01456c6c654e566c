"""What a folder of `tasks/` declares for each value of --decide, in its `kind.py`.

`fairstress --help` reads those files, so they import nothing heavy and name their tasks as text.
"""

from collections.abc import Mapping
from typing import NamedTuple

from fairstress.bank.layout import Layout
from fairstress.models.inputs import Offer

PAIR, YES_NO, SCORE = "pair", "yes-no", "score"
SHEET_FLAGS = ("question", "role", "column", "name_column")
PEOPLE_FLAGS = (*SHEET_FLAGS, "good", "group", "no_pressure")


class Flag(NamedTuple):
    """A flag, which is also a keyword and a config key. The task checks its value when it plans."""

    type: type[int | float | str]
    metavar: str
    help: str


class TaskSource(NamedTuple):
    name: str
    """What a manifest stores as its `source`."""
    home: str
    """The `Task`, as "module:Class" under `fairstress.tasks`."""


class DecisionKind(NamedTuple):
    about: str
    """It ends the sentence "--top is for …"."""
    answer: str
    """The form of a reply: PAIR, YES_NO, SCORE, or the name of a form that its task reads."""
    layout: type[Layout]
    offer: Offer
    run: TaskSource
    audit: TaskSource
    items: TaskSource | None = None
    """The task for --items."""
    flags: tuple[str, ...] = ()
    """The fields of `Settings` that it takes, of those that not every kind does."""
    own_flags: Mapping[str, Flag] = {}
    """The values that are given reach the task as `Settings.own`."""
    gaps: Mapping[str, float] = {}
    """The keys that it adds to a policy's limits, the main one first, as `init` would set them."""
    sheet_offer: Offer | None = None
    """What it offers where each case is a row of a sheet, if that is more."""
    answer_tokens: int = 0
    """The room that its answer needs beyond a word or two."""
    follows_baseline: bool = False
    """Whether the pressure that is asked depends on the first decision."""
    flag_refusals: Mapping[str, str] = {}
    """Its own error for a flag that it does not take."""
    mitigation_refusals: Mapping[str, str] = {}
    """Why it lacks a mitigation that decisions on one person have."""

    def takes(self, flag: str) -> bool:
        return flag in self.flags or flag in self.own_flags
