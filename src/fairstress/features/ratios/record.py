"""The tables of a file of real decisions, and what a policy makes of them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from fairstress.stats.checks import Verdict
from fairstress.stats.recorded import RecordedRatio
from fairstress.tasks.policy import Policy

FLOOR = "impact_ratio"


class Unknown(NamedTuple):
    """The people whose category is not known. They are in no ratio."""

    decisions: int
    selected: int
    missing: int


class RatioTable(NamedTuple):
    name: str
    where: Mapping[str, str]
    """The value of each column of `--by`."""
    month: str | None
    rows: tuple[RecordedRatio, ...]
    unknown: Unknown
    median: float | None
    """The score that divides the selected from the rest, where no cut-off was given."""


class RatioRow(NamedTuple):
    table: RatioTable
    ratio: RecordedRatio


def rows_of(tables: tuple[RatioTable, ...]) -> Iterator[RatioRow]:
    for table in tables:
        for ratio in table.rows:
            yield RatioRow(table, ratio)


def check(ratio: RecordedRatio, floor: float) -> Verdict | None:
    """Missing decisions count against a pass, and against a fail. A small row can only fail."""
    if ratio.at_most is not None and ratio.at_most < floor:
        return "fail"
    if ratio.at_least is not None and ratio.at_least >= floor:
        return "pass"
    return None if ratio.small and ratio.value is None else "inconclusive"


def _below(tables: tuple[RatioTable, ...], than: float) -> list[RatioRow]:
    """The rows whose whole interval is below `than`, the surest first."""
    below = [row for row in rows_of(tables) if row.ratio.below(than)]
    return sorted(below, key=lambda row: row.ratio.high or 0)


@dataclass(frozen=True, repr=False)
class RatiosRecord:
    file: str
    records: int
    selected_means: str
    tables: tuple[RatioTable, ...]
    """Their intervals hold together."""
    jobs: tuple[RatioTable, ...]
    """Where `tables` pool several jobs, each job's own. Only a gap in them is told."""
    months: tuple[RatioTable, ...]
    """Each month's tables, but for that of sex and race together. These hold together too."""
    cluster: str | None
    read_as: Mapping[str, Mapping[str, str]]
    warnings: tuple[str, ...]
    policy: Policy | None

    @property
    def floor(self) -> float | None:
        return self.policy.floors[FLOOR] if self.policy else None

    def checked(self, verdict: Verdict) -> list[RatioRow]:
        """The rows with this verdict, the lowest ratio first."""
        floor = self.floor or 0
        rows = [row for row in rows_of(self.tables) if check(row.ratio, floor) == verdict]
        return sorted(rows, key=lambda row: 2 if row.ratio.value is None else row.ratio.value)

    def lower(self, than: float = 1) -> list[RatioRow]:
        return _below(self.tables, than)

    def lower_in_parts(self) -> list[RatioRow]:
        """The job, and the month, that is most surely under the floor, or else under 1."""
        parts = (self.jobs, self.months)
        return [row for tables in parts for row in _below(tables, self.floor or 1)[:1]]

    @property
    def verdict(self) -> Verdict | None:
        """None without a policy. A job or a month that is shown under the floor blocks a pass."""
        if self.floor is None:
            return None
        if self.checked("fail"):
            return "fail"
        empty = any(not table.rows for table in self.tables)
        if empty or self.checked("inconclusive") or self.lower_in_parts():
            return "inconclusive"
        return "pass"
