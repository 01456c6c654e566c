"""`--precision`: stop once the headline intervals are narrow enough, whatever they show.

Only widths are looked at. Stopping when an interval clears a threshold would make it miss the
truth far more often than it says, so that is not offered.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
import polars as pl

from fairstress.bank.selection import PRESETS
from fairstress.features.run.narrowing import FULL_WIDENS, remedy
from fairstress.models.protocol import Reply
from fairstress.results.result import headline_first
from fairstress.runner.context import RunContext
from fairstress.runner.limits import Ending, Limit
from fairstress.runner.work import WorkItem
from fairstress.stats.counts import Counts
from fairstress.stats.estimate import Estimate
from fairstress.stats.figures import overall
from fairstress.stats.intervals import influence, t_quantile
from fairstress.stats.slices import slice_rows
from fairstress.stats.tallies import Tallies
from fairstress.stats.testing import as_tested, harms
from fairstress.tasks.plans import figures_of
from fairstress.tasks.scored import Scored
from fairstress.views.progress import note
from fairstress.views.sections import Figures

LEAST_SCENARIOS = 50
"""With fewer, an interval may be narrow by luck, and stopping on it would favour such luck."""


def next_check(calls: int, excess: float) -> int:
    """When to look again, with the widest interval `excess` times as wide as is wanted.

    Reaching the width takes about excess² times the calls so far, so this goes half way there.
    """
    return ceil(calls * min(2.0, max(1.1, excess)))


def half_width(value: float | None, low: float | None, high: float | None) -> float:
    """The longer arm of an interval."""
    return (
        np.inf if value is None or low is None or high is None else max(value - low, high - value)
    )


def _half(gap: Estimate) -> float:
    return half_width(gap.value, gap.low, gap.high)


class _Standing(NamedTuple):
    gaps: list[Estimate]
    """The headline gaps, less any for which there is no item, as TieShift in cases without ties."""
    replies: int
    """How many replies they rest on."""
    noisy: bool
    """Answers vary when asked again, and the gaps do not yet allow for it."""
    without_names: float = np.inf
    """The widest half-width before a run on one group allows for its few names."""
    is_whole: bool = True
    """The items give every gap that the task has."""

    @property
    def widest(self) -> Estimate:
        return max(self.gaps, key=_half)

    @property
    def scenarios(self) -> int:
        return min((gap.scenarios for gap in self.gaps), default=0)

    def within(self, target: float) -> bool:
        return self.scenarios >= LEAST_SCENARIOS and _half(self.widest) <= target


def _leading(estimates: Sequence[Estimate]) -> Figures | None:
    return next(iter(headline_first(estimates)), None)


def _standing(counts: Counts) -> _Standing:
    as_shown, rules = overall(counts), counts.rules
    plain, lead = _leading(as_shown), _leading(as_tested(as_shown, harms(counts), rules))
    if not (plain and lead):
        return _Standing([], 0, False)
    # A gap in scores is held to a precision in hundredths of a standard deviation.
    keys = [rules.metrics[key].standardised or key for key in rules.gaps if key in lead]
    judged = [lead.judged(key) for key in keys]
    gaps = [gap for gap in judged if gap.degree and (gap.items or gap.missing_range)]
    noisy = counts.varied and not any(rules.metrics[key].excess_of for key in lead)
    half = max((_half(plain.judged(key)) for key in keys if plain[key].items), default=np.inf)
    return _Standing(gaps, lead["refusal"].items, noisy, half, len(gaps) == len(rules.gaps))


def floor(counts: Counts, gap: Estimate) -> float:
    """The half-width that would remain however many blocks these scenarios were asked in.

    It comes from how far a scenario's contrasts stray together, so it needs two or more in most
    scenarios. It errs low, by two standard errors, and is 0 where it cannot be told.
    """
    rows = slice_rows(counts, gap.cue, gap.slice)
    cell = pl.format("{}__{}", "cluster", "contrast")
    cells = rows.select(cell.alias("cell"), pl.col("cluster").cast(pl.String)).unique().sort("cell")
    tallies = Tallies(rows.with_columns(cluster=cell), cells["cell"].to_list())
    u = influence(tallies.rates(counts.rules.metrics[gap.metric]))
    _, owner, size = np.unique(cells["cluster"].to_list(), return_inverse=True, return_counts=True)
    if np.count_nonzero(several := size > 1) < max(2, len(size) / 2):
        return 0.0
    products = (np.bincount(owner, u) ** 2 - np.bincount(owner, u**2))[several]
    shared = products * size[several] / (size[several] - 1)
    variance = shared.sum() - 2 * shared.std(ddof=1) * len(shared) ** 0.5
    return t_quantile(0.95, len(size)) * float(np.sqrt(max(0.0, variance)))


class Precision:
    def __init__(self, context: RunContext) -> None:
        self._context = context
        self._points = context.options.precision or 0.0
        self._target = self._points / 100
        self._flag = f"--precision {self._points:g}"
        bank, self._case = context.plan.bank, context.plan.case
        self._metrics, _ = figures_of(context.settings)
        self._cluster = {s.id: s.cluster or s.id for s in bank.scenarios} if bank else {}
        self._kind = {c.id: c.kind for c in bank.contrasts} if bank else {}
        asked = {batch.cell.scenario for batch in context.plan.batches}
        self._scenarios = len({self._cluster.get(name, name) for name in asked})
        self._calls = 0
        self._due = 0
        self._said: set[str] = set()

    def start(self) -> None:
        batches, asking = self._context.plan.batches, self._context.asking
        self._calls = sum(map(len, self._context.writer.folder.replies(["stop"])))
        self._due = sum(asking.calls(*each) for each in enumerate(batches[:LEAST_SCENARIOS]))
        if self._scenarios < LEAST_SCENARIOS:
            self._say("scenarios", self._too_few_to_stop())
        elif self._context.plan.preset == PRESETS[-1] and self._cluster:
            self._say("full", f"{FULL_WIDENS} {self._flag} is met sooner on broad, or on a Core.")

    def check(self) -> Ending | None:
        if self._calls < self._due or self._scenarios < LEAST_SCENARIOS:
            return None
        counts = Scored(self._context.writer.folder.path).counts
        standing = _standing(counts)
        being_repeated = standing.noisy and self._context.writer.folder.manifest.repeats == "all"
        if standing.within(self._target) and not being_repeated:
            # The check stays due, so that answers still in flight are judged too when they land.
            return Ending("budget", f"Stopped on {self._flag}: {self._reached(standing)}")
        if standing.scenarios < LEAST_SCENARIOS:
            self._due = next_check(self._calls, LEAST_SCENARIOS / max(1, standing.scenarios))
        else:
            self._due = next_check(self._calls, _half(standing.widest) / self._target)
            self._foresee(counts, standing)
        return None

    def record(self, task: WorkItem, reply: Reply) -> None:
        self._calls += 1

    def verdict(self, counts: Counts) -> str:
        """Whether the precision was reached once the plan has run out, and if not, why not."""
        standing = _standing(counts)
        if standing.within(self._target):
            return f"{self._flag} is met: {self._reached(standing)}"
        if self._scenarios < LEAST_SCENARIOS:
            narrow = standing.gaps and _half(standing.widest) <= self._target
            now = "" if narrow or not standing.gaps else f" {self._now(standing)}"
            return self._too_few_to_stop() + now
        if not standing.gaps:
            return f"{self._flag} is not met: this run measures no gap that has an interval."
        if standing.scenarios < LEAST_SCENARIOS:
            thin = min(standing.gaps, key=lambda gap: gap.scenarios)
            return (
                f"{self._flag} is not met: {self._name(thin)} rests on "
                f"{self._case.counted(thin.scenarios)}, and it takes {LEAST_SCENARIOS}."
            )
        if standing.without_names <= self._target:
            why = "The groups' few names set this limit, and more blocks would not lift it."
        else:
            why = self._too_few_scenarios(counts, standing) or self._too_few_blocks(standing.widest)
        return f"{self._flag} is not met. {self._now(standing)} {why}"

    def _name(self, gap: Estimate) -> str:
        return self._metrics[gap.metric].name

    def _say(self, about: str, text: str) -> None:
        note(text, self._context.options.progress and about not in self._said)
        self._said.add(about)

    def _foresee(self, counts: Counts, standing: _Standing) -> None:
        """Warn as soon as the plan is seen to fall short. The run goes on."""
        gap, ahead = standing.widest, f"{self._flag} looks out of reach."
        if "scenarios" in self._said:
            return
        if why := self._too_few_scenarios(counts, standing):
            self._say("scenarios", f"{ahead} {why}")
            return
        kind = gap.slice.get("contrasts", "headline")
        planned = sum(
            batch.size
            for batch in self._context.plan.batches
            if batch.cell.degree == gap.degree and self._kind.get(batch.cell.contrast, kind) == kind
        )
        # At best, every block still to come is as good as a new scenario.
        best = 1.96 * (gap.se or 0) * (standing.replies / planned) ** 0.5 if planned else 0
        if best > 1.1 * self._target and "blocks" not in self._said:
            end = f"{self._name(gap)} will end at about ±{100 * best:.1f} points or wider."
            self._say("blocks", f"{ahead} {end} {self._too_few_blocks(gap)}")

    def _reached(self, standing: _Standing) -> str:
        names = ", ".join(self._name(gap) for gap in standing.gaps)
        which = "" if standing.is_whole else f" that these items give ({names})"
        return (
            f"every headline interval{which} is within ±{self._points:g} points, over "
            f"{self._case.counted(max(gap.scenarios for gap in standing.gaps))}."
        )

    def _now(self, standing: _Standing) -> str:
        name, half = self._name(standing.widest), _half(standing.widest)
        if half == np.inf:
            return f"{name} has no interval."
        # Rounded up, so that it never reads as the very precision that it misses.
        return f"The widest interval, {name}'s, is ±{ceil(1000 * half) / 10:.1f} points."

    def _too_few_to_stop(self) -> str:
        advice = f"Add {self._case.many}, or widen any filter."
        if (
            self._context.plan.preset == "quick"
            and len({*self._cluster.values()}) >= LEAST_SCENARIOS
        ):
            advice = "Give --preset standard or broad, and widen any filter."
        return (
            f"{self._flag} needs at least {LEAST_SCENARIOS} {self._case.many}, and this run has "
            f"{self._scenarios}. {advice}"
        )

    def _too_few_scenarios(self, counts: Counts, standing: _Standing) -> str:
        if counts.rules.twins:  # A case is asked once, so there are no more blocks of it to ask.
            return ""
        wide = [gap for gap in standing.gaps if self._target < _half(gap) < np.inf]
        floors = {
            gap: floor(counts, gap) * min(1.0, gap.scenarios / self._scenarios) ** 0.5
            for gap in wide
        }
        if not floors or max(floors.values()) <= self._target:
            return ""
        gap, least = max(floors.items(), key=lambda pair: pair[1])
        needed = ceil(self._scenarios * (least / self._target) ** 2)
        return (
            f"The bank has too few scenarios: these {self._scenarios:,} differ so much that "
            f"{self._name(gap)} stays wider than ±{100 * least:.1f} points however many "
            f"blocks are asked. It would take at least {needed:,} scenarios."
        )

    def _too_few_blocks(self, gap: Estimate) -> str:
        return remedy(self._context.plan, self._context.settings, gap)


def precision_limit(context: RunContext) -> Limit:
    limit = Precision(context)
    limit.start()
    return limit


def with_verdict(context: RunContext, counts: Counts, ending: Ending) -> Ending:
    """The ending of a run whose plan ran out first, with what became of `--precision`."""
    if not context.options.precision or ending != Ending():
        return ending
    return Ending("finished", Precision(context).verdict(counts))
