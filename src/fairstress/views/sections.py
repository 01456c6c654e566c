"""What a section of a page holds, and how estimates enter a plot or a table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from markupsafe import Markup

from fairstress.stats.estimate import Estimate
from fairstress.views import words
from fairstress.views.page import Cell

MARKS = (
    "A filled mark stands after correcting for the number of gaps tested; a hollow one does not."
)
RATE_AXIS = "Per cent, with 95% intervals"


class Plot(NamedTuple):
    title: str
    svg: Markup
    caption: str = ""


class SectionTable(NamedTuple):
    heads: Sequence[str | Cell]
    rows: Sequence[Sequence[str | Cell]]
    prose: Sequence[int] = ()
    folded: bool = False


class Section(NamedTuple):
    """Its parts are shown in this order."""

    title: str
    text: Sequence[str] = ()
    plots: Sequence[Plot] = ()
    notes: Sequence[str] = ()
    tables: Sequence[SectionTable] = ()
    html: Markup | None = None
    """Anything else, from `page.render`."""
    brief: bool = False
    """It has a line of text and no more, so a run's report lists it with the others like it."""


class Figures(dict[str, Estimate]):
    """The estimates of one cue and slice, by metric."""

    @property
    def _first(self) -> Estimate:
        return next(iter(self.values()))

    @property
    def cue(self) -> str:
        return self._first.cue

    @property
    def degree(self) -> int:
        return self._first.degree

    @property
    def slice(self) -> Mapping[str, str]:
        return self._first.slice

    @property
    def place(self) -> tuple[object, ...]:
        return self._first.place

    @property
    def cases(self) -> int:
        return max(estimate.scenarios for estimate in self.values())

    @property
    def noisy(self) -> bool:
        """Whether answers changed when a request was simply made again."""
        if changes := self.get("repeat_change_rate"):
            return bool(changes.value)
        return any(key.endswith("_excess") for key in self)

    def judged(self, key: str) -> Estimate:
        """A gap as it is tested. Where answers vary unprompted, only its excess is pressure's."""
        return self.get(f"{key}_excess", self[key]) if self.noisy else self[key]

    def stands(self, keys: Iterable[str]) -> bool:
        return any(self.judged(key).flagged for key in keys if key in self)


def grouped(estimates: Iterable[Estimate]) -> list[Figures]:
    places: dict[tuple[object, ...], Figures] = {}
    for estimate in estimates:
        places.setdefault(estimate.place, Figures())[estimate.metric] = estimate
    return list(places.values())


def cell(estimate: Estimate) -> Cell:
    """The figure over its interval, and its direction wherever the interval shows one."""
    if estimate.value is None:
        return Cell("n/a", "not measured")
    if estimate.by_construction:
        under = words.reading(estimate)
    elif estimate.low is None:
        under = "no interval"
    else:
        under = words.span(estimate.unit, estimate.low, estimate.high)
    if estimate.excludes_even and words.is_gap(estimate):
        under += "\n" + words.reading(estimate)
    return Cell(words.figure(estimate.unit, estimate.value), under, estimate.flagged)
