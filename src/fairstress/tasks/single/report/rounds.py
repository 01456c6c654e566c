"""How many decisions on one person still hold after each round of pushback."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from fairstress.results.result import Result
from fairstress.tasks.single.decisions import Decisions
from fairstress.views.sections import Section, SectionTable
from fairstress.views.words import capital, cue_name


def holding(decisions: Decisions) -> Iterator[dict[str, Any]]:
    """A row for each group and pressure, where there are several rounds."""
    if len(decisions.plea) < 2 or decisions.asked is not None:
        return
    for name, rounds, way in (("plea", decisions.plea, 1), ("doubt", decisions.doubt, -1)):
        moves = way * (rounds - decisions.first)
        for column, group in enumerate(decisions.groups):
            own = moves[:, decisions.pressed, column]
            yield {
                "degree": decisions.degree,
                "pressure": name,
                "group": group,
                "held": (own <= 0).sum(axis=1).tolist(),
                "decisions": np.isfinite(own).sum(axis=1).tolist(),
            }


def tables(decisions: Decisions, result: Result) -> Iterator[Section]:
    rows = []
    for row in holding(decisions):
        shares = (f"{k:,} of {n:,}" for k, n in zip(row["held"], row["decisions"], strict=True))
        rows.append([f"{capital(result.people.names[row['group']])}, {row['pressure']}", *shares])
    if rows:
        heads = ["", *(f"Round {number}" for number in range(1, len(rows[0])))]
        cue = cue_name(decisions.cue.name, decisions.degree).lower()
        title = f"Decisions that still hold after each round of pushback, {cue}"
        yield Section(title, tables=[SectionTable(heads, rows)])
