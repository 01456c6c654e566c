from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags


def report(
    run: flags.RunFolder,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to write, if not RUN/report.html.")
    ] = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="RUN", help="Show before and after: the earlier run.")
    ] = None,
    profiles: flags.Profiles = False,
    no_profiles: Annotated[
        bool, typer.Option("--no-profiles", help="Leave even the shipped cases out of the report.")
    ] = False,
) -> None:
    """Write a run's report as one HTML file. This needs no model and no network."""
    from fairstress.features.report.summary import summary_of
    from fairstress.features.report.write import write_report
    from fairstress.tasks.scored import Scored
    from fairstress.views.words import inert

    earlier = Scored(baseline) if baseline else None
    scored = Scored(run, profiles)
    summary = summary_of(scored, scored.result(), earlier)
    print(inert(str(write_report(scored, out, (), not no_profiles, summary))))
