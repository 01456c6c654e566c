"""The words that every task on twins shares: one profile, under two identities."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from fairstress.results.bounds import LargestGaps, comparable
from fairstress.results.harms import told
from fairstress.results.result import Result
from fairstress.results.sides import sides_of
from fairstress.stats.harms import Gap, Harm
from fairstress.stats.metrics import IMPACT_RATIO, Metric
from fairstress.stats.stages import Stage
from fairstress.tasks.single.decisions import ANSWERED, LAST
from fairstress.tasks.single.report import remarks
from fairstress.tasks.single.table import STATUSES
from fairstress.views import words
from fairstress.views.words import capital


def out_of(events: float, decisions: int) -> str:
    return f"{events:,.0f} of {decisions:,}"


def _follows_from_counts(gap: Gap) -> bool:
    """A decision that is the twin of several others is counted once, but compared with each."""
    (ours, of_ours), (theirs, of_theirs) = gap.counts[:2]
    if not (of_ours and of_theirs):
        return True
    return abs(ours / of_ours - theirs / of_theirs - (gap.value or 0)) < 0.005


class TwinWording(ABC):
    outcomes = STATUSES

    def __init__(self, metrics: Mapping[str, Metric]) -> None:
        self._metrics = metrics

    @abstractmethod
    def what_differs(self, key: str, worse: str, better: str) -> str:
        """The claim of a plain gap."""

    @abstractmethod
    def counts(self, gap: Gap, worse: str, better: str) -> str:
        """The two sides of a gap in counts, as a sentence."""

    @cached_property
    def rows(self) -> Mapping[str, str]:
        names = {key: metric.name for key, metric in self._metrics.items()}
        return names | {IMPACT_RATIO: "Lowest impact ratio"}

    def plain(self, gap: Gap) -> str:
        return self._metrics[gap.metric].base or gap.metric

    def as_given(self, score: float) -> float:
        return score

    def is_directed(self, result: Result) -> bool:
        return True

    def claim(self, gap: Gap, worse: str, better: str) -> str:
        said = f"{self.what_differs(self.plain(gap), worse, better)} with the same profile"
        if gap.metric.endswith(LAST):
            said += ", when it is kept up for several rounds"
        return said

    def evidence(self, gap: Gap, worse: str, better: str, stage: Stage) -> str:
        said = self.counts(gap, worse, better)
        if gap.interval is None or gap.value is None:
            return said
        low, high = gap.interval if gap.value > 0 else (-gap.interval[1], -gap.interval[0])
        size, ends = words.figure(gap.unit, abs(gap.value)), words.span(gap.unit, low, high)
        what = "gap beyond noise" if self._metrics[gap.metric].excess_of else "gap"
        unit = "in score" if gap.unit == "score" else "points"
        opening = "The" if _follows_from_counts(gap) else "Comparing like with like, the"
        extent = f"{opening} {what} is {size} {unit} (95% interval {ends})".replace("+", "")
        if gap.standardised and gap.standardised.value is not None:
            extent += f", or {abs(gap.standardised.value):.2f} standard deviations over people"
        return f"{said} {extent}."

    def harm_fields(self, harm: Harm, result: Result) -> Mapping[str, Any]:
        names = sides_of(harm, result.people)[:2]
        first, second = (
            {"name": name, "groups": list(groups), "decisions": decisions}
            for name, groups, (_, decisions) in zip(
                names, (harm.first, harm.second), harm.gap.counts, strict=False
            )
        )
        worse, better = (first, second) if harm.against_first else (second, first)
        text = capital(told(harm, result))
        return {"worse": worse, "better": better, "people": harm.gap.scenarios, "text": text}

    def bounds_json(self, bounds: Sequence[LargestGaps], tested: Sequence[Harm]) -> Any:
        """For each cue and metric, on average and for the least-known pair of groups."""
        rows = []
        for whole in sorted((h for h in tested if not h.slice), key=lambda h: -h.degree):
            for gap in whole.gaps:
                if gap.metric != ANSWERED:
                    rows.append(
                        {
                            "metric": self._metrics[gap.metric].standardised or gap.metric,
                            "cue": whole.cue,
                            "degree": whole.degree,
                            "average": comparable(gap).reach,
                            "least_known": remarks.widest_contrast(tested, whole.cue, gap.metric),
                        }
                    )
        return rows
