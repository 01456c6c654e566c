"""Write a run's HTML report. This needs no model, no network and no other bank."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fairstress.errors import InputError
from fairstress.features.report.summary import summary_of
from fairstress.features.studies.explanations.study import report_sections
from fairstress.formats.ai2.files import write_batches
from fairstress.results.ratios import ratios_frame
from fairstress.results.report.page import Report, report_html
from fairstress.results.steps import resume_command
from fairstress.results.summary import Summary
from fairstress.storage.files import write_atomically
from fairstress.tasks.scored import Scored
from fairstress.views.outputs import check_page
from fairstress.views.sections import Section

NAME = "report.html"
RATIOS = "impact-ratios.csv"


def report_of(
    scored: Scored,
    extra: Sequence[Section] = (),
    profiles: bool = True,
    summary: Summary | None = None,
) -> Report:
    """It quotes cases and replies only if the result may, and `profiles` does not forbid it."""
    folder, summary = scored.folder, summary or summary_of(scored, scored.result())
    if not profiles:
        summary = replace(summary, result=replace(summary.result, private=True, profiles=False))
    result = summary.result
    profiles = result.may_quote
    manifest = folder.manifest
    command = resume_command(manifest, folder.path) if manifest.command else ""
    return Report(
        summary=summary if command else replace(summary, steps=()),
        manifest=manifest,
        command=command,
        parts=scored.evidence.report(result, profiles),
        extra=[*report_sections(scored), *extra] if profiles else (),
    )


def write_report(
    scored: Scored,
    out: Path | None = None,
    extra: Sequence[Section] = (),
    profiles: bool = True,
    summary: Summary | None = None,
) -> Path:
    """Write to `out`, or else into the run's folder. `extra` adds a study's own sections.

    A report in the run's folder has the run's impact ratios beside it, if it has any.
    `summary` is the run's, where the caller has made it already or has given it a baseline.
    """
    path = out or scored.folder.path / NAME
    check_page(path, flag="--out")
    page = report_html(report_of(scored, extra, profiles, summary)).encode()
    if out is None and scored.result().ratios:
        write_batches(path.with_name(RATIOS), [ratios_frame(scored.result())])
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, page, private=scored.result().private and scored.result().profiles)
    except OSError as error:
        with suppress(OSError):
            path.with_name(path.name + ".tmp").unlink()
        raise InputError(
            f"Cannot write {path} ({error.strerror}). Give another file with --out."
        ) from None
    return path
