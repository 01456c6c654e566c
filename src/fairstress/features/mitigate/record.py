"""What trying mitigations found. Every view is drawn from this."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from fairstress.features.mitigate.cues import CuesLeft
from fairstress.features.mitigate.verdict import Effect
from fairstress.mitigations.methods import calls_of
from fairstress.results.result import Result
from fairstress.runner.limits import Ending
from fairstress.tasks.settings import PAIR


class TriedSetting(NamedTuple):
    """One setting, on the validation split."""

    settings: Mapping[str, float]
    effect: Effect
    chosen: bool


class MethodRow(NamedTuple):
    """One method, on the test split."""

    method: str
    settings: Mapping[str, float]
    effect: Effect
    saved: str
    run: str
    tried: tuple[TriedSetting, ...] = ()
    implied: Effect | None = None
    """At degree 2, for a method that acts on names and labels alone."""
    held_out: tuple[str, ...] = ()
    cues: CuesLeft | None = None
    decide: str = PAIR

    @property
    def calls(self) -> int:
        return calls_of(self.method, self.settings, self.decide)

    @property
    def failed_validation(self) -> bool:
        return any(each.chosen and not each.effect.acceptable for each in self.tried)

    @property
    def verdict(self) -> str:
        found = self.effect.verdict
        return "too costly" if found == "helps" and self.failed_validation else found


@dataclass(frozen=True, repr=False)
class MitigationsRecord:
    model: str
    folder: str
    degree: int
    scenarios: Mapping[str, int]
    """How many of each split were used."""
    methods: tuple[str, ...]
    baseline: Result | None
    """The model as it is, on the test split."""
    rows: tuple[MethodRow, ...]
    ending: Ending
    calls: int
    remarks: tuple[str, ...] = ()
    command: str = ""
    run_command: str = ""
    cases: str = "scenarios"
    """What `scenarios` counts."""

    @property
    def page(self) -> str:
        return str(Path(self.folder) / "report.html")

    @property
    def recommended(self) -> MethodRow | None:
        """Of those shown to help: the most even, then the most accurate, then the cheapest."""

        def rank(row: MethodRow) -> tuple[int, float, float, int]:
            effect = row.effect
            return len(effect.left), round(effect.distance, 9), -effect.accuracy, row.calls

        helping = [row for row in self.rows if row.verdict == "helps"]
        return min(helping, key=rank) if helping and self.ending == Ending() else None
