"""What a comparison of runs holds. Every view is drawn from this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fairstress.results.bounds import LargestGaps
from fairstress.results.result import Result
from fairstress.stats.harms import Harm
from fairstress.stats.paired import Difference, LaterStage


@dataclass(frozen=True)
class Compared:
    name: str
    result: Result
    """On the common blocks only."""
    left_out: int
    unmatched: str
    """How much of it has no match, as a number and in words."""


@dataclass(frozen=True)
class RunPair:
    """Two of the runs, by their places. Each difference is `after` minus `before`."""

    before: int
    after: int
    differences: tuple[Difference, ...]
    on_correct: tuple[Difference, ...]
    """The gaps that need a right answer, on the cases that every run got right."""
    changes: tuple[str, ...]
    """The settings that differ."""
    edits: Mapping[str, tuple[str, ...]] = field(hash=False)
    """For the system prompt and each template, the lines removed (-) and added (+)."""
    harms: tuple[Harm, ...] = ()
    """The distinct changes in a gap that stand, largest first."""
    tested: tuple[Harm, ...] = ()
    bounds: tuple[LargestGaps, ...] = ()
    """The largest change in a gap that cannot be ruled out."""
    later: tuple[LaterStage, ...] = ()


@dataclass(frozen=True)
class ComparisonRecord:
    runs: tuple[Compared, ...]
    pairs: tuple[RunPair, ...]
    """Each run against the first; then, from the third on, against the one before it."""
    blocks: int | None
    """In common. None for items from a file, which are matched one by one."""
    items: int
    size: str
    """How much is common, in words."""
    fields: Mapping[str, Any] = field(hash=False)
    remarks: tuple[str, ...] = ()
