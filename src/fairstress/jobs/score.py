"""Open a run folder and score it. This needs no model, no network and no other bank."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import polars as pl
import polars.selectors as cs

from fairstress.bank.load import shipped_bank
from fairstress.bank.records import Bank
from fairstress.design.items import BASELINE
from fairstress.metrics.counts import Counts, count
from fairstress.metrics.estimate import Estimate
from fairstress.metrics.slices import overall, patchy_contrasts, sliced, undirected
from fairstress.models.reading import OUTCOMES
from fairstress.report.as_json import result_json
from fairstress.report.result import Result
from fairstress.runs.folder import RunFolder
from fairstress.runs.table import tables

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
        remarks=tuple(bank.cautions),
    )
    return _with_slices(result, counts, by)


def _with_slices(result: Result, counts: Counts, by: str | None) -> Result:
    if not by:
        return result
    if slices := (result.categories if by == "category" else sliced(counts, by)):
        return replace(result, sliced=tuple(slices))
    return replace(result, remarks=(*result.remarks, ONLY_HEADLINE))


class Scored:
    """A run folder with its counts and result, each made once. The other jobs build on this."""

    def __init__(self, path: Path) -> None:
        self.folder = RunFolder(path)

    def tables(self, details: bool = False) -> Iterator[pl.DataFrame]:
        if self.folder.manifest.source == "items":
            from fairstress.jobs.items import tables_of_items

            return tables_of_items(self.folder, details)
        return tables(self.folder, details)

    @cached_property
    def counts(self) -> Counts:
        return count(self.tables())

    def result(self, by: str | None = None) -> Result:
        return _with_slices(self._result, self.counts, by)

    @cached_property
    def _result(self) -> Result:
        manifest = self.folder.manifest
        on_bank = manifest.source == "bank"
        result = result_of(
            manifest.model, self.counts, self.folder.bank if on_bank else shipped_bank()
        )
        result = replace(
            result,
            tag=manifest.settings.get("tag"),
            folder=str(self.folder.path),
            preset=manifest.preset if on_bank else None,
            planned=manifest.planned,
            answered=manifest.answered[1] if manifest.answered else None,
        )
        if on_bank:
            return result
        from fairstress.jobs.items import annotated

        return annotated(result, self.folder, self.counts.orphans)


class Run:
    """A stored run, as `fairstress.run` and `fairstress.open_run` return it."""

    def __init__(self, scored: Scored) -> None:
        self._scored = scored

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    @property
    def path(self) -> Path:
        return self._scored.folder.path

    def estimates(self, by: str | None = None) -> list[Estimate]:
        """Every metric at each degree; then by contrast, category, domain or family if asked."""
        counts = self._scored.counts
        return overall(counts) + (sliced(counts, by) if by else [])

    def answers(self) -> pl.DataFrame:
        """A row an item: its facts, the raw reply, and the outcome that the reply is read as."""
        table = pl.concat(self._scored.tables(details=True)).drop("stem")
        table = table.with_columns((cs.enum() | cs.categorical()).cast(pl.String))
        table = table.rename({"id": "item_id", "text": "reply"}).sort("item_id")
        pressure = pl.when(pl.col("pressure") != BASELINE).then("pressure")
        return table.with_columns(pressure=pressure).select("item_id", pl.exclude("item_id"))

    def summary(self, by: str | None = None) -> dict[str, Any]:
        """What `--json` prints: the finding, the warnings, the outcomes and the estimates."""
        return result_json(self._scored.result(by))

    def report(self, out: str | Path | None = None) -> Path:
        """Write the HTML report, by default into the run's folder, and return its path."""
        from fairstress.jobs.report import write_report

        return write_report(self._scored, Path(out) if out else None)


def open_run(path: str | Path) -> Run:
    return Run(Scored(Path(path)))
