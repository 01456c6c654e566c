from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags
from fairstress.cli.output import print_json


def score(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run's folder.")],
    by: flags.By = None,
    as_json: flags.Json = False,
) -> None:
    """Score stored answers again. This needs no model and no network."""
    from fairstress.jobs.advice import next_steps
    from fairstress.jobs.score import Scored
    from fairstress.report.as_json import result_json
    from fairstress.report.console import console, steps
    from fairstress.report.terminal import print_result

    scored = Scored(run)
    result = scored.result(by)
    if as_json:
        print_json(result_json(result))
    else:
        out = console()
        print_result(out, result)
        out.print()
        steps(out, next_steps(scored.folder.manifest, result))
    if result.outcomes["error"]:
        raise typer.Exit(3)
