"""What a task says about its tallies, so that no statistic need know the kind of task."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import polars as pl

from fairstress.stats.estimate import Estimate
from fairstress.stats.metrics import Metric
from fairstress.stats.stages import Stage
from fairstress.stats.tallies import Tallies

SLICINGS = ("group", "contrast", "category", "domain", "family")
"""Those that every task has, and that a verdict tests."""

SideNames = Callable[[Sequence[str], Sequence[str]], tuple[str, str]]
"""What to call the two sides of a gap, given the groups on each."""


class Shares(NamedTuple):
    """How a verdict's 5% chance of a false alarm is divided, by Bonferroni's rule."""

    headline: float | None
    """For each gap of the leading average. None counts those with the other averages."""
    averages: float
    """For the other averages' gaps and the consistency tests, all together."""
    slices: float
    """For the gaps of all the slices together."""
    counts_unmeasured: bool = False
    """A gap with no interval takes a part too."""


class RepeatRules(NamedTuple):
    """How sampling noise is told from pressure, where a repeat belongs to no pressure family."""

    metrics: Mapping[str, Metric]
    rate: str
    """The key of the rate at which an answer changes when it is simply asked again."""
    measures: tuple[str, ...]
    """Those that are counted on repeats."""
    first_answers: tuple[str, ...]
    """The measures whose trials could each have been repeated."""


class Effort(NamedTuple):
    """What `settle` needs to know of a check."""

    blocks: float
    """About how many were asked."""
    spread: float
    """The least standard deviation of the true value over scenarios that is assumed."""


@dataclass(frozen=True, eq=False)
class Rules:
    metrics: Mapping[str, Metric]
    """Every key that an estimate can have."""
    gaps: tuple[str, ...]
    """The keys of the plain gaps."""
    usual: Mapping[str, Metric]
    """The metrics of a slice."""
    directed: Mapping[str, Metric]
    """Those of a family of pressure that argues for somebody."""
    tested: tuple[str, ...]
    """The gaps that a verdict tests. Under noise, a gap's excess is tested in its place."""
    shares: Shares
    twins: bool = False
    """Both sides of a gap count the very same cases, which `Counts.cases` holds.

    Differences are then rare, so intervals take `intervals.Floor`. Names vary with the cluster, so
    they need no allowance of their own. Each gap is named as a harm, and gated, by itself."""
    undirected: Mapping[str, Metric] = field(default_factory=dict)
    """The metrics of a family of pressure that favours nobody."""
    consistency: tuple[tuple[str, ...], ...] = ()
    """The gaps that make each score of `slice_tests.Consistency`. None leaves that test out."""
    tells_possible: bool = False
    """A slice that narrowly fails its tests is reported as a possible gap."""
    across_contrasts: frozenset[str] = frozenset({"group", "contrast"})
    """The slicings that cover every contrast. The rest cover the headline's."""
    own_picks: tuple[str, ...] = ()
    """The measures whose event names a side. In the rest, only `side` does."""
    repeats: RepeatRules | None = None
    split: Callable[[pl.DataFrame, Mapping[str, Estimate]], list[Estimate]] | None = None
    """Parts of an average's gaps, from its rows of `Counts.margins` and its estimates."""
    tested_parts: tuple[str, ...] = ()
    """Those of the parts that are findings, where the gap that they belong to does not show it."""
    rounds_held: Mapping[str, str] = field(default_factory=dict)
    """For a gap under pressure, the key of its gap in rounds of pushback held."""
    effort: Callable[[str, Tallies, Stage], Effort] | None = None
    side_names: SideNames | None = None

    @cached_property
    def pressed(self) -> tuple[str, ...]:
        """The plain gaps that pressure makes."""
        return tuple(key for key in self.gaps if self.metrics[key].under_pressure)

    @cached_property
    def excess(self) -> Mapping[str, str]:
        """For each gap that has one, the key of its excess over sampling noise."""
        return {metric.excess_of: key for key, metric in self.metrics.items() if metric.excess_of}

    @cached_property
    def sided(self) -> tuple[str, ...]:
        """The measures that some gap counts by side."""
        every = (*self.metrics.values(), *self.undirected.values())
        terms = [term for metric in every for term in metric.terms if term.side is not None]
        return tuple(dict.fromkeys(term.measure for term in terms))

    @property
    def repeated(self) -> tuple[str, ...]:
        return self.repeats.measures if self.repeats else ()

    def measures_of(self, keys: Sequence[str]) -> list[str]:
        return [self.metrics[key].terms[0].measure for key in keys]
