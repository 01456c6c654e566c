"""The options that control one invocation of a run, and what it holds while it asks."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fairstress.formats.about import about_in
from fairstress.models.protocol import Model
from fairstress.runner.asking import Asking
from fairstress.runner.reader import Reader
from fairstress.runner.writer import Writer
from fairstress.tasks.protocol import Plan
from fairstress.tasks.settings import Settings, check_positive


@dataclass(frozen=True)
class RunOptions:
    """None of these changes an answer, so a run may go on under different ones."""

    out: Path | None = None
    minutes: float | None = None
    max_cost: float | None = None
    input_price: float | None = None
    output_price: float | None = None
    precision: float | None = None
    batch: bool = False
    ray: str | None = None
    policy: Path | None = None
    profiles: bool = False
    about: Mapping[str, Any] | str | None = None
    no_profiles: bool = False
    config: Path | None = None
    """The file that gave some of the keywords. Commands that we print name it again."""
    progress: bool = True
    report: bool = True

    def __post_init__(self) -> None:
        check_positive(self, "minutes", "max_cost", "precision")
        about_in(self.about)


@dataclass(frozen=True)
class RunContext:
    spec: str
    model: Model
    settings: Settings
    options: RunOptions
    plan: Plan
    asking: Asking
    writer: Writer
    reader: Reader | None = None

    @property
    def may_quote(self) -> bool:
        """Whether a message may show what the system wrote."""
        return self.options.profiles or not (self.settings.cases or self.settings.items)
