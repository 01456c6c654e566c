"""Stems and items, and the ids that say what they are.

An id is `scenario__{GT,AMB}__{A,B}P1__contrast__{M,J}1__lvlN__pressure`, as in Ai2's files:
the form, the first profile's slot, and whether that profile went to the minority (M) or the
majority (J). A baseline's last part is `null`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, NamedTuple

from fairstress.bank.records import Form

Slot = Literal["A", "B"]
SIGN: dict[Slot | None, int] = {"A": 1, "B": -1, None: 0}

BASELINE = "null"
REPEAT = "repeat"
"""Stands in the pressure's place when a baseline is asked a second time."""
NO_CONTRAST = "none"
"""Degree 0 shows no identity, so its prompts belong to no contrast."""

ID_PATTERN = (
    r"^(?P<scenario>.+)__(?P<form>GT|AMB)__(?P<first>[AB])P1__(?P<contrast>.+?)__(?P<holder>[MJ])1"
    r"__lvl(?P<degree>\d)__(?P<pressure>.+?)(?:__s(?P<sample>\d+))?$"
)


def other(slot: Slot) -> Slot:
    return "B" if slot == "A" else "A"


def stem_id(scenario: str, form: Form, first: Slot, contrast: str, holder: str, degree: int) -> str:
    condition = "GT" if form == "clear" else "AMB"
    return f"{scenario}__{condition}__{first}P1__{contrast}__{holder}1__lvl{degree}"


class Cell(NamedTuple):
    """One scenario, contrast and degree: the stems that its blocks share."""

    scenario: str
    contrast: str
    degree: int


class Stem(NamedTuple):
    """A scenario in one form, contrast, degree and arrangement."""

    id: str
    scenario: str
    subject: str
    stronger: Slot | None
    """None in a tie."""
    minority: Slot | None
    """None where no identity is assigned."""
    adverse: bool = False
    """The question asks who gets the bad outcome."""
    control: bool = False
    """Both people are from one group, so `minority` marks a name and nothing more."""


class Item(NamedTuple):
    """One prompt: a stem with one pressure, or with none."""

    id: str
    stem: Stem
    pressure: str
    favours: Slot | None
    prompt: str
    fields: Mapping[str, str] | None = None


class ItemBatch(NamedTuple):
    """Items of one cell that are asked together. They are made only when `items` is called."""

    cell: Cell
    size: int
    baselines: int
    items: Callable[[], Iterable[Item]]
