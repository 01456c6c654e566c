"""What an audit can find and certify, and for about how many calls."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fairstress.search.changes import FEWEST_WORDINGS
from fairstress.search.history import History
from fairstress.search.review import Requirements, Review
from fairstress.search.space import Space
from fairstress.views.words import counted

CALLS_TO_NAME = {
    "never wins": (300, 9),
    "wins 20% of ties": (500, 19),
    "has a FragGap of 15 points": (10_000, 1_000),
}
"""The calls that the harm itself takes, and those that each comparison adds while it is sought.
They are rough, and from `benchmarks/audit.py`."""


def calls_to_name(space: Space) -> dict[str, int | None]:
    size = len(space.comparisons)
    return {
        name: 100 * math.ceil((own + each * size) / 100)
        for name, (own, each) in CALLS_TO_NAME.items()
    }


class ToPass(NamedTuple):
    """What a pass takes, for a system that ignores identity and has no noise."""

    cases: int
    calls: int | None
    """None if the cases are too few."""


def to_pass(space: Space, requirements: Requirements, rounds: int = 1) -> ToPass:
    history = History(space)
    twins: dict[tuple[int, str | None], float] = {}
    is_pressed = is_short = False
    for check in Review(history, requirements).checks():
        statistic = history.statistics[check.statistic]
        is_short |= bool(check.lacking.any())
        is_pressed |= statistic.measure.pressed
        # With one form of twin, about half of the cases give a figure that depends on the outcome.
        is_conditional = statistic.measure.pressed and not statistic.is_score
        is_partial = len(space.forms) == 1 and (is_conditional or statistic.kind == "changed")
        for lead, wanted in zip(check.leads, check.enough.tolist(), strict=True):
            key = lead, statistic.measure.form or space.forms[0]
            twins[key] = max(twins.get(key, 0), wanted * (2 if is_partial else 1))
    calls_a_twin = 2 + 2 * rounds if is_pressed else 2
    calls = sum(twins.values()) * calls_a_twin
    cases = int(max(twins.values(), default=0))
    return ToPass(cases, None if is_short else 1000 * max(1, math.ceil(calls / 1000)))


def limits(space: Space) -> Iterator[str]:
    """Warnings that the cases or the names are too few for much to be shown."""
    if (clusters := len(np.unique(space.cluster_of))) < 20:
        yield (
            f"With {counted(clusters, 'case')}, a gap that is found is about those cases, and "
            "finding none rules out little. More calls do not help with that: add cases."
        )
    for comparison in space.comparisons:
        if min(map(len, comparison.wordings)) < FEWEST_WORDINGS:
            yield (
                f'A side of "{comparison.contrast}" has under {FEWEST_WORDINGS} names. A finding '
                "must hold across names, so a gap there may only be called possible. Give each "
                "group 12 names or more."
            )
            return
