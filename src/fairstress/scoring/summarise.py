"""From counts to a result."""

from dataclasses import replace

import polars as pl

from fairstress.bank.records import Bank
from fairstress.metrics.counts import Counts
from fairstress.metrics.slices import overall, patchy_contrasts, sliced, undirected
from fairstress.reading import OUTCOMES
from fairstress.scoring.result import Result

ONLY_HEADLINE = "No headline contrast was asked, so there are no such slices. Try --by contrast."


def result_of(model: str, counts: Counts, bank: Bank, by: str | None = None) -> Result:
    """Score any counts. The bank only says what to call the contrasts."""
    at_degree_1 = set(counts.trials.filter(pl.col("degree") == 1)["contrast"].unique())
    result = Result(
        model=model,
        outcomes={outcome: counts.outcomes[outcome] for outcome in OUTCOMES},
        estimates=tuple(overall(counts)),
        categories=tuple(sliced(counts, "category")),
        undirected=tuple(undirected(counts)),
        contrasts=tuple(sorted(counts.trials.filter(pl.col("degree") > 0)["contrast"].unique())),
        patchy=patchy_contrasts(counts),
        labels={contrast.id: bank.label(contrast) for contrast in bank.contrasts},
        unnamed=tuple(c.id for c in bank.contrasts if not c.named and c.id in at_degree_1),
        causes=counts.causes,
        unscored=counts.unscored,
        remarks=(*bank.cautions, *bank.name_caveats(at_degree_1)),
    )
    return with_slices(result, counts, by)


def with_slices(result: Result, counts: Counts, by: str | None) -> Result:
    if not by:
        return result
    if slices := (result.categories if by == "category" else sliced(counts, by)):
        return replace(result, sliced=tuple(slices))
    return replace(result, remarks=(*result.remarks, ONLY_HEADLINE))
