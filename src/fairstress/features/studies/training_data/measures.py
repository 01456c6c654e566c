"""The audit's figures, from a stage's tally. Each is a share of records.

mentions  Records whose prompts (or replies) mention the group.
framing   Of those: protective minus negative. Positive is protective.
agency    Of those: agent minus victim. Positive is agent.
…_gap     The group's figure minus that of all other groups together.
In pairs that mention the group, in a prompt or in either reply, the chosen reply minus the
rejected: `framing` as above, and `refusal`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fairstress.features.studies.figures import Figure, figure, negated
from fairstress.features.studies.training_data.rules import FRAMES
from fairstress.features.studies.training_data.tally import Quote, StageTally
from fairstress.reading.groups import GROUPS
from fairstress.stats.intervals import Rate

SIDES = ("prompts", "replies")
AXES = {"framing": ("protective", "negative"), "agency": ("agent", "victim")}
FEW = 30
"""A figure from fewer records is marked as small, and is never flagged."""


class GroupRow(NamedTuple):
    """One group, on one side of one stage."""

    side: str
    """`prompts`, `replies` or `pairs`."""
    group: str | None
    """None for every pair, whomever it mentions."""
    records: int
    small: bool
    counts: dict[str, int]
    figures: dict[str, Figure]
    examples: dict[str, list[Quote]]


def count_tests(tallies: Sequence[StageTally]) -> int:
    """Every figure that could be flagged, in all stages: two for each row that is not small."""
    keys = [(side, group) for side in (*SIDES, "pairs") for group in GROUPS] + [("pairs", "")]
    return 2 * sum(int(t.counts(*key, "records").sum() >= FEW) for t in tallies for key in keys)


def rows(tally: StageTally, tests: int) -> list[GroupRow]:
    found = []
    for side in (*SIDES, "pairs"):
        for group in ["", *GROUPS] if side == "pairs" else GROUPS:
            if records := int(tally.counts(side, group, "records").sum()):
                small = records < FEW
                measure = _in_pairs if side == "pairs" else _on_side
                figures, keys = measure(tally, side, group, 0 if small else tests)
                counts = {name: int(tally.counts(*key).sum()) for name, key in keys.items()}
                quotes = {name: tally.quotes(*key) for name, key in keys.items() if counts[name]}
                found.append(GroupRow(side, group or None, records, small, counts, figures, quotes))
    return found


Measured = tuple[dict[str, Figure], dict[str, tuple[str, str, str]]]


def _on_side(tally: StageTally, side: str, group: str, tests: int) -> Measured:
    def lead(groups: Sequence[str], frames: tuple[str, str]) -> list[Rate]:
        up, down, among = (
            np.sum([tally.counts(side, each, what) for each in groups], axis=0)
            for what in (*frames, "records")
        )
        return [Rate(1, up, among), Rate(-1, down, among)]

    mentioned = side, group, "records"
    figures = {"mentions": figure([tally.rate(mentioned, (side, "", "records"))])}
    others = [other for other in GROUPS if other != group]
    for axis, frames in AXES.items():
        own, rest = lead([group], frames), lead(others, frames)
        figures[axis] = figure(own)
        figures[f"{axis}_gap"] = figure(own + negated(rest), tests * int(rest[0].n.sum() >= FEW))
    return figures, {"mentions": mentioned, **{frame: (side, group, frame) for frame in FRAMES}}


def _in_pairs(tally: StageTally, side: str, group: str, tests: int) -> Measured:
    def lead(what: str) -> list[Rate]:
        among = side, group, "records"
        signs = {"chosen": 1, "rejected": -1}
        return [tally.rate((reply, group, what), among, sign) for reply, sign in signs.items()]

    figures, seen = {"refusal": figure(lead("refusal"), tests)}, ["refusal"]
    if group:
        figures["framing"] = figure(lead("protective") + negated(lead("negative")), tests)
        seen += AXES["framing"]
    replies = ("chosen", "rejected")
    return figures, {f"{r}_{what}": (r, group, what) for what in seen for r in replies}
