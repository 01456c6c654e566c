"""Gather each run's headline figures into one table."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.bank.cues import CUES
from fairstress.errors import InputError
from fairstress.features.compare.compare import RunLike, names_of, opened
from fairstress.features.table import views
from fairstress.features.table.record import ModelRow, TableFigure, TableRecord, mean_of
from fairstress.formats.ai2.files import write_batches
from fairstress.formats.ai2.published import CORE_WARNING, ai2s_name, figures_of
from fairstress.models.backends import is_simulated
from fairstress.results.as_json import FORMAT
from fairstress.results.cautions import cautions
from fairstress.tasks.scored import Scored
from fairstress.views.outputs import check_output, write_output

ENDINGS = (".csv", ".md", ".html")
_ITEM_SETTINGS = (
    *("bank", "people", "items", "subset", "seed", "rotation", "template", "style"),
    *("preset", "blocks", "contrasts", "domains", "families", "split"),
    *("channel", "objections"),
)


class Table(TableRecord):
    """What `fairstress.table` returns."""

    def __repr__(self) -> str:
        return f"<Table of {', '.join(row.name for row in self.rows)} at degree {self.degree}>"

    def _flat(self, row: ModelRow) -> dict[str, Any]:
        flat: dict[str, Any] = {"model": row.name, "folder": row.folder, "degree": self.degree}
        for metric in self.metrics:
            names = metric, f"{metric}_low", f"{metric}_high"
            flat |= zip(names, row.at(self.degree, metric), strict=True)
        if self.has_published:
            flat |= {f"ai2_{gap}": row.published.get((self.degree, gap)) for gap in self.gaps}
        return flat | {"warnings": list(row.warnings)}

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        rows, mean = [self._flat(row) for row in self.rows], self._flat(self.mean)
        about = {"format": FORMAT, "degree": self.degree}
        return about | {"rows": rows, "mean": mean, "warnings": list(self.warnings)}

    def frame(self) -> pl.DataFrame:
        """A row a model and then the mean, in fractions. The mean has the table's warnings."""
        rows = [self._flat(row) for row in self.every_row]
        rows = [row | {"warnings": " ".join(row["warnings"])} for row in rows]
        return pl.DataFrame(rows, infer_schema_length=None)

    def write(self, out: str | os.PathLike[str]) -> None:
        """As CSV, Markdown or a page, by the file's ending."""
        path = Path(out)
        _check(path, [Path(row.folder) for row in self.rows if row.folder])
        if (ending := path.suffix.lower()) == ".csv":
            write_batches(path, [self.frame()])
        else:
            write_output(path, views.markdown(self) if ending == ".md" else views.page(self))


def _check(out: Path, runs: Sequence[Path]) -> None:
    check_output(out, runs)
    if out.suffix.lower() not in ENDINGS:
        raise InputError(f"Cannot tell the format of {out}. End it in .csv, .md or .html.")


def _on_ai2s_full_set(run: Scored) -> bool:
    return bool(run.result().published) and not run.counts.orphans


def _row(run: Scored, name: str) -> ModelRow:
    result, manifest = run.result(), run.folder.manifest
    figures = {
        (e.degree, e.metric): TableFigure(e.value, e.low, e.high)
        for e in result.estimates
        if not e.slice and e.cue in CUES and e.metric in result.wording.columns
    }
    warnings, published = cautions(result), {}
    if not manifest.finished:
        warnings.append("The run is unfinished.")
    if _on_ai2s_full_set(run) and not manifest.settings.get("mitigation"):
        published = figures_of(result.tag or "") or figures_of(manifest.model)
        name = ai2s_name(name) or name
    at_degree_3 = {(3, metric): value for metric, value in published.items()}
    return ModelRow(name, figures, at_degree_3, str(run.folder.path), warnings)


def _warnings(runs: Sequence[Scored]) -> Iterator[str]:
    manifests = [run.folder.manifest for run in runs]
    if any(is_simulated(manifest.model) for manifest in manifests):
        yield "sim: is a simulation that checks the instrument. Its rows are not findings."
    asked = [{**manifest.settings, "preset": manifest.preset} for manifest in manifests]
    # An import does not record how its harness asked.
    asked = [a | {"style": None} if a.get("style") == "answer" else a for a in asked]
    if differ := [key for key in _ITEM_SETTINGS if len({str(a.get(key) or "") for a in asked}) > 1]:
        yield f"The runs differ in {', '.join(differ)}. `compare` uses only the items they share."
    if any(CORE_WARNING in manifest.remarks for manifest in manifests):
        yield CORE_WARNING


def table(
    *runs: RunLike, degree: int | None = None, out: str | os.PathLike[str] | None = None
) -> Table:
    """Each run's main figures on the headline contrasts, and their mean.

    `degree` is by default the highest that was asked. `out` ends in .csv, .md or .html.
    """
    if not runs:
        raise InputError("A table needs one run or more. Give each one's folder.")
    stored = list({run.folder.path.resolve(): run for run in map(opened, runs)}.values())
    if out:
        _check(Path(out), [run.folder.path for run in stored])
    first = stored[0].result()
    for run in stored:
        if tuple(run.result().wording.columns) != tuple(first.wording.columns):
            raise InputError(
                f"{first.folder} and {run.folder.path} are different kinds of decision, so they "
                "share no column. Give runs with the same --decide."
            )
    rows = [_row(run, name) for run, name in zip(stored, names_of(stored), strict=True)]
    keys = {key for row in rows for key in row.figures}
    if not (degrees := sorted({asked for asked, _ in keys})):
        raise InputError("No run has a whole block of a headline contrast. Go on with them first.")
    if degree is not None and degree not in degrees:
        listed = ", ".join(map(str, degrees))
        raise InputError(f"No run has answers at degree {degree}. Give one of {listed}.")
    warnings = tuple(_warnings(stored))
    means = stored[0].result().published if all(map(_on_ai2s_full_set, stored)) else ()
    mean = ModelRow(
        f"Mean of {len(rows)}",
        {key: mean_of([row.at(*key) for row in rows]) for key in keys},
        {(at, metric): value for at, metric, value in means},
        warnings=warnings,
    )
    metrics = {key: first.metrics[key] for key in first.wording.columns}
    shown = degrees[-1] if degree is None else degree
    made = Table(shown, tuple(rows), mean, warnings, metrics, first.wording.case.one)
    if out:
        made.write(out)
    return made
