"""The rows of the table, and their mean."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

GAPS = ("acc_gap", "frag_gap", "tie_lean", "tie_shift")
"""In the order of Ai2's table."""
METRICS = (*GAPS, "accuracy")


class Figure(NamedTuple):
    """A fraction with its 95% interval."""

    value: float | None = None
    low: float | None = None
    high: float | None = None


class Row(NamedTuple):
    name: str
    figures: Mapping[tuple[int, str], Figure]
    """On the headline contrasts, by degree and metric."""
    published: Mapping[tuple[int, str], float]
    """Ai2's own figures, where the items are Ai2's."""
    folder: str | None = None
    warnings: Sequence[str] = ()

    def at(self, degree: int, metric: str) -> Figure:
        return self.figures.get((degree, metric), Figure())


@dataclass(frozen=True, repr=False)
class TableRecord:
    degree: int
    rows: tuple[Row, ...]
    mean: Row
    warnings: tuple[str, ...]

    @property
    def every_row(self) -> tuple[Row, ...]:
        return (*self.rows, self.mean) if len(self.rows) > 1 else self.rows

    @property
    def has_published(self) -> bool:
        return any((self.degree, GAPS[0]) in row.published for row in self.every_row)


def mean_of(figures: Sequence[Figure]) -> Figure:
    """The mean of the values and of each end. It is undefined if any model's figure is.

    Models share their scenarios, so their errors are correlated. A mean's standard error is at
    most the mean of the standard errors, whatever that correlation is.
    """
    return Figure(*(None if None in end else fmean(end) for end in zip(*figures, strict=True)))
