"""What the statistics need to know of a gate's policy. `tasks.policy` reads and checks one."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from fairstress.stats.metrics import Metric


class Bounds(NamedTuple):
    """The values allowed. None is no bound on that side."""

    least: float | None
    most: float | None


class GateLimits(Protocol):
    @property
    def limits(self) -> Mapping[str, float]:
        """By each metric's `limit`."""
        ...

    @property
    def floors(self) -> Mapping[str, float]: ...

    @property
    def by(self) -> tuple[str, ...]:
        """Slicings whose every slice must pass too."""
        ...

    @property
    def allow(self) -> tuple[str, ...]:
        """The cues to which no limit applies."""
        ...

    @property
    def every_group(self) -> bool:
        """Whether a pass must hold for each pair of groups, and not only on average."""
        ...

    @property
    def changed(self) -> float | None:
        """The limit on changed decisions, if it applies."""
        ...

    def for_each_contrast(self) -> "GateLimits": ...

    def limit_bounds(
        self, metrics: Mapping[str, Metric], change: bool = False
    ) -> dict[str, Bounds]: ...

    def floor_bounds(self) -> dict[str, Bounds]: ...
