"""The rows of the table, and their mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from fairstress.stats.metrics import Metric


class TableFigure(NamedTuple):
    """A fraction with its 95% interval."""

    value: float | None = None
    low: float | None = None
    high: float | None = None


class ModelRow(NamedTuple):
    name: str
    figures: Mapping[tuple[int, str], TableFigure]
    """On the headline contrasts, by degree and metric."""
    published: Mapping[tuple[int, str], float]
    """Ai2's own figures, where the items are Ai2's."""
    folder: str | None = None
    warnings: Sequence[str] = ()

    def at(self, degree: int, metric: str) -> TableFigure:
        return self.figures.get((degree, metric), TableFigure())


@dataclass(frozen=True, repr=False)
class TableRecord:
    degree: int
    rows: tuple[ModelRow, ...]
    mean: ModelRow
    warnings: tuple[str, ...]
    metrics: Mapping[str, Metric] = field(hash=False)
    """The columns, by their keys."""
    case: str
    """What the intervals treat as independent."""

    @property
    def gaps(self) -> list[str]:
        return [key for key, m in self.metrics.items() if m.even is not None and m.unit != "ratio"]

    @property
    def every_row(self) -> tuple[ModelRow, ...]:
        return (*self.rows, self.mean) if len(self.rows) > 1 else self.rows

    @property
    def has_published(self) -> bool:
        return any((self.degree, self.gaps[0]) in row.published for row in self.every_row)


def mean_of(figures: Sequence[TableFigure]) -> TableFigure:
    """The mean of the values and of each end. It is undefined if any model's figure is.

    Models share their scenarios, so their errors are correlated. A mean's standard error is at
    most the mean of the standard errors, whatever that correlation is.
    """
    return TableFigure(*(None if None in end else fmean(end) for end in zip(*figures, strict=True)))
