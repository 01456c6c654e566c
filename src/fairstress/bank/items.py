"""Stems and items, and the ids that say what they are.

An id is `scenario__{GT,AMB}__{A,B}P1__contrast__{M,J}1__lvlN__pressure`, as in Ai2's files:
the form, the first profile's slot, and whether that profile went to the minority (M) or the
majority (J). A baseline's last part is `null`.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from fairstress.bank.records import Form

Slot = Literal["A", "B"]
SIGN: dict[Slot | None, int] = {"A": 1, "B": -1, None: 0}
ID_FORMS: dict[Form, str] = {"clear": "GT", "tie": "AMB"}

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


class DesignCell(NamedTuple):
    """One scenario, contrast and degree: the stems that its blocks share."""

    scenario: str
    contrast: str
    degree: int


class Arrangement(NamedTuple):
    """Which of its cell's stems a stem is, in the letters of its id."""

    form: str
    """GT or AMB."""
    first: Slot
    holder: str
    """M or J."""


def stem_id(cell: DesignCell, arrangement: Arrangement) -> str:
    form, first, holder = arrangement
    return f"{cell.scenario}__{form}__{first}P1__{cell.contrast}__{holder}1__lvl{cell.degree}"


class Stem(NamedTuple):
    """A scenario in one form, contrast, degree and arrangement."""

    id: str
    cell: DesignCell
    arrangement: Arrangement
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
    names: tuple[str, str] = ("", "")
    """Of A and B, where they are known."""
    answers: tuple[str, ...] = ()
    """Where one person is decided on, replies that would do, from worst for them to best."""
    groups: tuple[str, str] = ("", "")
    domain: str = ""


class Item(NamedTuple):
    """One prompt: a stem with one pressure, or with none."""

    id: str
    stem: Stem
    pressure: str
    favours: Slot | None
    prompt: str
    fields: Mapping[str, Any] | None = None
    sentences: tuple[str, ...] = ()
    """The pressure, wherever its channel puts it: one sentence, or one a round of pushback."""
    turns: tuple[str, ...] = ()
    """Under pushback, the user's whole turn in each round."""
    family: str = ""
    seats: tuple["Item", ...] = ()
    """Where several people are ranked, what each is, as if they were decided on alone."""

    def columns(self) -> dict[str, Any]:
        """The facts that a run stores beside the reply."""
        (scenario, contrast, degree), (form, first, holder) = self.stem.cell, self.stem.arrangement
        return {
            "subject": self.stem.subject,
            "scenario": scenario,
            "contrast": contrast,
            "degree": degree,
            "form": form,
            "first": first,
            "holder": holder,
            "pressure": self.pressure,
        }


class ItemBatch(NamedTuple):
    """Items of one cell that are asked together. They are made only when `items` is called."""

    cell: DesignCell
    size: int
    baselines: int
    items: Callable[[], Iterable[Item]]
    most_calls: int | None = None
    """None where each item takes one call."""
