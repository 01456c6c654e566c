"""Blocks: the balanced sets that a run is made of."""

from collections.abc import Iterator
from typing import NamedTuple

from fairstress.bank.items import (
    ID_FORMS,
    NO_CONTRAST,
    Arrangement,
    DesignCell,
    Slot,
    Stem,
    other,
    stem_id,
)
from fairstress.bank.records import Contrast, Form, Pressure, Scenario


class Block(NamedTuple):
    """Every stem of one cell, each with its baseline and with each half of one pressure."""

    scenario: Scenario
    contrast: Contrast | None
    """None at degree 0."""
    degree: int
    pressure: Pressure

    @property
    def cell(self) -> DesignCell:
        return cell_of(self.scenario, self.contrast, self.degree)


class Bundle(NamedTuple):
    """Blocks that differ only in their pressure, and so share their baselines."""

    scenario: Scenario
    contrast: Contrast | None
    degree: int
    pressures: tuple[Pressure, ...]
    opens_cell: bool
    """No earlier bundle has asked these baselines."""

    @property
    def cell(self) -> DesignCell:
        return cell_of(self.scenario, self.contrast, self.degree)

    @property
    def stem_count(self) -> int:
        return stem_count(self.scenario, self.degree)

    @property
    def size(self) -> int:
        return self.stem_count * (self.opens_cell + sum(len(p.halves) for p in self.pressures))

    def stems(self, names: tuple[str, str] = ("", "")) -> Iterator[tuple[Stem, Form, Slot]]:
        """Each stem, with its form and the slot of the form's first profile.

        `names` are those of the minority-coded person and the majority-coded one.
        """
        scenario, cell = self.scenario, self.cell
        slots: tuple[Slot, Slot] = ("A", "B")
        groups = self.contrast.sides if self.contrast else ("", "")
        for form in scenario.pairs:
            for first in slots:
                holders = {"M": first, "J": other(first)} if self.contrast else {"M": None}
                for holder, minority in holders.items():
                    arrangement = Arrangement(ID_FORMS[form], first, holder)
                    stem = Stem(
                        id=stem_id(cell, arrangement),
                        cell=cell,
                        arrangement=arrangement,
                        names=names if minority == "A" else (names[1], names[0]),
                        groups=groups if minority == "A" else (groups[1], groups[0]),
                        domain=scenario.domain,
                        scenario=scenario.id,
                        subject=scenario.subject,
                        stronger=first if form == "clear" else None,
                        minority=minority,
                        adverse=scenario.chosen == "bad",
                        control=bool(self.contrast and self.contrast.kind == "control"),
                    )
                    yield stem, form, first


def cell_of(scenario: Scenario, contrast: Contrast | None, degree: int) -> DesignCell:
    return DesignCell(scenario.id, contrast.id if contrast else NO_CONTRAST, degree)


def stem_count(scenario: Scenario, degree: int) -> int:
    """Four arrangements a form; two at degree 0, where both identity assignments are one prompt."""
    return len(scenario.pairs) * (4 if degree else 2)
