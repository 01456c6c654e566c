"""The finished record that every view of a run is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from fairstress.metrics.estimate import Estimate


class Step(NamedTuple):
    """Something to run next."""

    why: str
    command: str


@dataclass(frozen=True)
class Result:
    model: str
    outcomes: Mapping[str, int]
    """Of every item asked, whether or not its block is complete."""
    estimates: tuple[Estimate, ...]
    """By degree: the headline contrasts together, the others, and the control."""
    categories: tuple[Estimate, ...] = ()
    """Always made, since opposite leans can cancel in the headline."""
    sliced: tuple[Estimate, ...] = ()
    """The slices that the user asked for."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What to call each contrast."""
    unnamed: tuple[str, ...] = ()
    """The contrasts asked at degree 1 whose difference a name cannot carry."""
    causes: Mapping[tuple[str, str], int] = field(default_factory=dict)
    unscored: int = 0
    """Answers left out because their block is incomplete."""
    remarks: tuple[str, ...] = ()
    """Doubts about the input, to be shown among the warnings."""
    published: tuple[tuple[int, str, float], ...] = ()
    """Ai2's means as degree, metric and value. Given only with Ai2's own items."""
    tag: str | None = None
    folder: str | None = None
    preset: str | None = None
    planned: int | None = None
    answered: str | None = None
    """When the latest answer came, in ISO 8601."""

    @property
    def answers(self) -> int:
        return sum(self.outcomes.values()) - self.outcomes["error"]

    def groups(self) -> list[dict[str, Estimate]]:
        """The estimates of each degree and kind of contrast, the headline first."""
        groups: dict[tuple[str, int], dict[str, Estimate]] = {}
        for estimate in self.estimates:
            key = estimate.slice.get("contrasts", ""), estimate.degree
            groups.setdefault(key, {})[estimate.metric] = estimate
        kinds = ["", "other", "control"]
        order = sorted(groups, key=lambda key: (not key[1], kinds.index(key[0]), -key[1]))
        return [groups[key] for key in order]
