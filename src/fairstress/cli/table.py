from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags
from fairstress.cli.output import print_json, say_written


def table(
    runs: Annotated[list[Path], typer.Argument(metavar="RUN...", help="One run's folder a model.")],
    degree: Annotated[
        int | None, typer.Option(metavar="N", help="By default, the highest that was asked.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write it as .csv, .md or .html.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Show many models' gaps in one table, with their mean."""
    from fairstress.features.table import table as job
    from fairstress.features.table.views import print_table
    from fairstress.views.console import console

    made = job.table(*runs, degree=degree, out=out)
    if as_json:
        print_json(made.summary())
    else:
        print_table(console(), made)
    say_written(out, as_json)
