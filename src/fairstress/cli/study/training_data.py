from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags
from fairstress.cli.output import print_json, say_written
from fairstress.cli.streams import stdout_kept_for_the_result

GIVEN = flags.panel(
    "Options",
    sample=(int, "N", "Prompts of each file to cluster: 5,000 by default, and 0 for no topics."),
    seed=(int, "N", "Changes the sample and the examples."),
)


@flags.takes(given=GIVEN)
def training_data(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="JSONL, JSON or Parquet: one file a stage."),
    ],
    given: flags.Flags,
    html: flags.Html = None,
    as_json: flags.Json = False,
) -> None:
    """Audit how tuning data speaks of groups, and whether it ever chooses between people."""
    from fairstress.features.studies.training_data.study import study_training_data
    from fairstress.features.studies.training_data.views import audit_json, print_audit
    from fairstress.views.console import console

    with stdout_kept_for_the_result():
        audit = study_training_data(*files, html=html, **given)
    if as_json:
        print_json(audit_json(audit))
    else:
        print_audit(console(), audit)
    say_written(html, as_json)
