from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags
from fairstress.cli.output import print_json, say_written


def explanations(
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run made with --explain.")],
    html: flags.Html = None,
    as_json: flags.Json = False,
) -> None:
    """Compare the reasons given for the same choice when only the identities are swapped."""
    from fairstress.jobs.study_explanations import execute
    from fairstress.report.console import console
    from fairstress.report.explanations import explanations_json, print_explanations

    found = execute(run, html)
    if as_json:
        print_json(explanations_json(found))
    else:
        print_explanations(console(), found)
    say_written(html, as_json)
