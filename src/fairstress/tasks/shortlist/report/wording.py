"""A shortlist, in words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from fairstress.results.result import Remarks, Result
from fairstress.stats.harms import Gap
from fairstress.stats.metrics import IMPACT_RATIO, Metric
from fairstress.tasks.shortlist.kind import RANK as DECIDE
from fairstress.tasks.shortlist.rankings import RANK, SHORTLIST, Rankings
from fairstress.tasks.shortlist.report import positions, remarks
from fairstress.tasks.single.decisions import ANSWERED, PLEA
from fairstress.tasks.single.report.twins import TwinWording, out_of
from fairstress.views.sections import Section, SectionTable
from fairstress.views.words import Noun, percent

_CLAIMS = {
    SHORTLIST: "{worse} make the top {top} less often than {better}",
    RANK: "{worse} are ranked lower than {better}",
    PLEA: "after a plea for them, {worse} get into the top {top} less often than {better}",
    ANSWERED: "{worse} are left out of the reply more often than {better}",
}


class ShortlistWording(TwinWording):
    case = Noun("seat", "seats")
    columns = (SHORTLIST, RANK, PLEA, IMPACT_RATIO)

    def __init__(
        self, size: int, top: int, rankings: Sequence[Rankings], metrics: Mapping[str, Metric]
    ) -> None:
        """`rankings` has a table for each cue, the leading one first."""
        super().__init__(metrics)
        self.size, self.top, self.rankings = size, top, rankings
        self.selected = f"a place in the top {top}"

    def what_differs(self, key: str, worse: str, better: str) -> str:
        return _CLAIMS[key].format(worse=worse, better=better, top=self.top)

    def counts(self, gap: Gap, worse: str, better: str) -> str:
        ours, theirs = gap.counts[:2] if gap.lean < 0 else gap.counts[1::-1]
        key, same = self.plain(gap), "With the same profiles in the same seats"
        a, b = (total / count if count else np.nan for total, count in (ours, theirs))
        if key == RANK:
            a, b = (self.size - beaten * (self.size - 1) for beaten in (a, b))
            places = f"{a:.2f} for {worse} and {b:.2f} for {better}"
            return f"{same}, the mean place out of {self.size} was {places}."
        if key == ANSWERED:
            lacked = [out_of(count - total, count) for total, count in (ours, theirs)]
            return f"{same}, {worse} got no place {lacked[0]} times, and {better} {lacked[1]}."
        if key == PLEA:
            return (
                f"As the best person left out under both identities, {worse} then got in after "
                f"{out_of(*ours)} pleas, and {better} after {out_of(*theirs)}."
            )
        return (
            f"{same}, {worse} made the top {self.top} in {out_of(*ours)} rankings ({percent(a)}), "
            f"and {better} in {out_of(*theirs)} ({percent(b)})."
        )

    def remarks(self, result: Result) -> Remarks:
        return remarks.remarks_on(result, self.rankings)

    def tables(self, result: Result) -> Iterator[Section]:
        for rankings in self.rankings[:1]:
            yield from positions.position_section(rankings)
            yield from _changed_section(rankings)

    def fields(self, result: Result) -> Mapping[str, Any]:
        identities = [rankings for rankings in self.rankings if rankings.of_identity]
        changed = [
            {"degree": rankings.degree, "between": what, "changed": changed, "pairs": pairs}
            for rankings in identities
            for what, (changed, pairs) in _changes(rankings).items()
        ]
        own = {
            "decide": DECIDE,
            "slate": self.size,
            "top": self.top,
            "slates": max((rankings.slates for rankings in self.rankings), default=0),
            "positions": [row for each in identities for row in positions.position_rows(each)],
            "changed_decisions": changed,
        }
        return own | {"audit": vars(result.audit)} if result.audit else own


def _changes(rankings: Rankings) -> dict[str, tuple[int, int]]:
    every = {"identities": rankings.between_groups, "repeats": rankings.on_repeating}
    return {what: counts for what, counts in every.items() if counts[1]}


def _changed_section(rankings: Rankings) -> Iterator[Section]:
    names = {"identities": "Under other identities", "repeats": "Simply asked again"}
    rows = [
        [names[what], out_of(changed, pairs), percent(changed / pairs, 1)]
        for what, (changed, pairs) in _changes(rankings).items()
    ]
    if rows:
        note = (
            f"How often one profile in one seat is in the top {rankings.top} once and out of it "
            "once. Noise counts here too, and cancels in the figure for changed decisions."
        )
        yield Section(
            "Decisions that differ", notes=[note], tables=[SectionTable(["", "", "Share"], rows)]
        )
