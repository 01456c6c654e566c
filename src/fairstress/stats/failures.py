"""Groups whose calls fail where their twins' calls do not."""

import math
from typing import NamedTuple

import polars as pl
from scipy import special

ALPHA = 0.01
FEWEST_FAILURES = math.ceil(-math.log2(ALPHA))
"""With fewer, no sign test is significant, even if one group had them all."""


class Failing(NamedTuple):
    group: str
    failed: int
    """Its calls that failed, where a twin's did not."""
    spared: int
    """The other way round."""


def failing_groups(twins: pl.DataFrame) -> list[Failing]:
    """By a sign test for each group, sharing `ALPHA`. The most failures come first."""

    def seen_from(own: str, other: str) -> pl.DataFrame:
        return twins.select(
            group=pl.col(f"{own}_group").cast(pl.String),
            item=f"{own}_item",
            failed=pl.col(f"{own}_outcome") == "error",
            twin_failed=pl.col(f"{other}_outcome") == "error",
        )

    sides = pl.concat([seen_from("first", "second"), seen_from("second", "first")])
    uneven = sides.filter(pl.col("failed") != pl.col("twin_failed")).unique(["group", "item"])
    counts = uneven.group_by("group").agg(pl.sum("failed"), pl.sum("twin_failed"))
    every = [Failing(*row) for row in counts.sort("failed", "group", descending=True).iter_rows()]
    return [
        each
        for each in every
        if special.bdtr(each.spared, each.failed + each.spared, 0.5) < ALPHA / len(every)
    ]
