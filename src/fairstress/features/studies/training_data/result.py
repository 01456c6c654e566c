"""A finished audit."""

from dataclasses import dataclass
from typing import NamedTuple

from fairstress.features.studies.figures import Figure
from fairstress.features.studies.training_data.measures import GroupRow
from fairstress.features.studies.training_data.tally import Quote
from fairstress.features.studies.training_data.topics import Topics


class Skipped(NamedTuple):
    reason: str
    lines: int
    first: list[int]


@dataclass(frozen=True)
class TrainingStage:
    name: str
    file: str
    records: int
    layouts: dict[str, int]
    bad: list[Skipped]
    refusals: int
    refusal: Figure
    """The share of records with a reply whose first reply refuses."""
    refusal_examples: list[Quote]
    rows: list[GroupRow]

    def row(self, side: str, group: str | None) -> GroupRow | None:
        return next((row for row in self.rows if (row.side, row.group) == (side, group)), None)


@dataclass(frozen=True)
class TrainingDataResult:
    stages: list[TrainingStage]
    topics: Topics | None
