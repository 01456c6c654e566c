from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags
from fairstress.cli.output import print_json


def compare(
    runs: Annotated[
        list[Path],
        typer.Argument(
            metavar="RUN RUN...", help="Runs' folders, the reference or earliest first."
        ),
    ],
    by: flags.By = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write an HTML page, with plots.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Compare models, prompts or stages of training on the blocks that their runs share."""
    from fairstress.jobs import compare as job
    from fairstress.jobs.outputs import check_output, write_output
    from fairstress.report.compare import comparison_json
    from fairstress.report.compare_terminal import print_comparison
    from fairstress.report.console import console, say

    if out:
        check_output(out, runs)
    comparison = job.compare(*runs, by=by)
    if out:
        write_output(out, comparison.html())
    if as_json:
        print_json(comparison_json(comparison))
    else:
        print_comparison(console(), comparison)
    if out:
        say(console(stderr=as_json), f"Wrote {out}")
