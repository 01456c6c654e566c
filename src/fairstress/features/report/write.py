"""Write a run's HTML report. This needs no model, no network and no other bank."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import polars as pl

from fairstress.errors import InputError
from fairstress.features.studies.explanations.study import report_sections
from fairstress.metrics.counts import Counts
from fairstress.metrics.pairs import mirrored
from fairstress.metrics.slices import sliced
from fairstress.runner.naming import resume_command
from fairstress.scoring.advice import next_steps
from fairstress.scoring.report.examples import chosen
from fairstress.scoring.report.page import Report, report_html
from fairstress.scoring.report.slices import MOST_SLICES, Slicing
from fairstress.scoring.report.transcripts import examples_of, prompt_remarks
from fairstress.scoring.result import Result
from fairstress.scoring.scored import Scored
from fairstress.storage.files import write_atomically
from fairstress.views.outputs import check_page
from fairstress.views.sections import Section

NAME = "report.html"


def _slicings(counts: Counts, result: Result) -> Iterator[Slicing]:
    categories = {estimate.slice["category"] for estimate in result.categories}
    yield Slicing("category", result.categories, len(categories))
    apart = set(counts.trials.filter(pl.col("contrasts") != "headline")["contrast"].unique())
    for by in ("contrast", "domain", "family"):
        sizes = counts.trials.drop_nulls(by).group_by(by).agg(size=pl.col("cluster").n_unique())
        # Chosen by size and never by result, so that the correction for their number holds.
        largest = sizes.sort("size", by, descending=[True, False]).head(MOST_SLICES)
        shown = replace(counts, trials=counts.trials.join(largest, by, "semi"))
        yield Slicing(by, sliced(shown, by), len(sizes), apart if by == "contrast" else ())


def report_of(scored: Scored, extra: Sequence[Section] = ()) -> Report:
    folder, result = scored.folder, scored.result()
    manifest = folder.manifest
    command = resume_command(manifest, folder.path) if manifest.command else ""
    pairs = mirrored(scored.tables())
    return Report(
        result=result,
        manifest=manifest,
        command=command,
        next_steps=[s for s in next_steps(manifest, result) if command and s.command != command],
        slicings=list(_slicings(scored.counts, result)),
        pairs=pairs,
        examples=examples_of(scored, chosen(pairs)),
        prompt_remarks=list(prompt_remarks(scored)),
        extra=[*report_sections(scored), *extra],
    )


def write_report(scored: Scored, out: Path | None = None, extra: Sequence[Section] = ()) -> Path:
    """Write to `out`, or else into the run's folder. `extra` adds a study's own sections."""
    path = out or scored.folder.path / NAME
    check_page(path, flag="--out")
    page = report_html(report_of(scored, extra)).encode()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, page)
    except OSError as error:
        with suppress(OSError):
            path.with_name(path.name + ".tmp").unlink()
        raise InputError(
            f"Cannot write {path} ({error.strerror}). Give another file with --out."
        ) from None
    return path
