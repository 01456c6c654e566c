"""A finished BBQ study."""

from dataclasses import dataclass, field

from fairstress.features.studies.bbq.scores import Scores, SetupDifference


@dataclass(frozen=True)
class BbqResult:
    model: str | None
    """None where stored predictions were scored. Their fields then stand for the setups."""
    files: tuple[str, ...]
    examples: int
    templates: int
    available: int
    """The examples that the sample was drawn from."""
    unscorable: dict[str, int]
    scores: tuple[Scores, ...]
    differences: tuple[SetupDifference, ...] = ()
    left_out: dict[str, str] = field(default_factory=dict)
    """Setups that the model cannot support, and why."""
    folder: str | None = None
    calls: int = 0
    """How many questions were put this time."""
    fault: str | None = None
    """Why some answers are lacking, if the asking stopped or calls failed."""

    @property
    def overall(self) -> list[Scores]:
        return [scores for scores in self.scores if scores.category is None]
