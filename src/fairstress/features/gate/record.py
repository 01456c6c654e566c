"""What a gate decided. Every view is drawn from this."""

from dataclasses import dataclass
from typing import Literal

from fairstress.results.bounds import LargestGaps
from fairstress.results.result import Result
from fairstress.stats.breaches import Breach
from fairstress.stats.checks import Check, Verdict
from fairstress.stats.confirmed import Confirmed
from fairstress.stats.harms import Harm
from fairstress.tasks.policy import Policy
from fairstress.views.console import Step

Recorded = Literal["before", "after", "different", "none"]
Answered = tuple[str, str] | None
"""When a run's first and latest answers came, in ISO 8601."""


@dataclass(frozen=True)
class Baseline:
    run: str
    model: str
    blocks: int | None
    items: int
    """In common with the run."""
    changes: tuple[str, ...]
    """The settings that differ."""
    answered: Answered = None
    size: str = ""
    """How much is common, in words."""


@dataclass(frozen=True, repr=False)
class DecisionRecord:
    verdict: Verdict
    checks: tuple[Check, ...]
    obstacles: tuple[str, ...]
    """Why the run cannot pass, whatever its figures."""
    policy: Policy
    recorded: Recorded
    """Whether the policy is the one stored with the run, before its first answer or after."""
    result: Result
    baseline: Baseline | None = None
    remarks: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    breaches: tuple[Breach, ...] = ()
    """The distinct harms that keep the run from passing, worst first."""
    blocking: tuple[Confirmed, ...] = ()
    """The confirmed cases that do so."""
    tested: tuple[Harm, ...] = ()
    """The gaps that the limits are on: the run's own, or their changes."""
    bounds: tuple[LargestGaps, ...] = ()
    """The largest of the limited gaps, or of their changes, that the run cannot rule out."""
    answered: Answered = None
