from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags
from fairstress.cli.output import print_json
from fairstress.errors import InputError

_OUTSIDE = flags.panel(
    "Answers from another harness",
    benchmark=(list[str], "FILE...", "Items in Ai2's layout: files, a folder or a hub id."),
    responses=(Path, "FILE", "The responses to them, as JSONL."),
    answer_field=(str, "PATH", "The field of a JSON reply that decides, such as result.choice."),
)
_USAGE = "Give one run's folder or one log, or both --benchmark FILE... and --responses FILE."


@flags.takes(outside=_OUTSIDE)
def score(
    outside: flags.Flags,
    run: Annotated[
        list[str] | None,
        typer.Argument(metavar="RUN", help="A run's folder, or a log of Inspect's or lm-eval's."),
    ] = None,
    by: flags.By = None,
    as_json: flags.Json = False,
) -> None:
    """Score a run again, or another harness's log or responses. This needs no model."""
    from fairstress.features.score.logs import log_at, score_log
    from fairstress.scoring.advice import next_steps
    from fairstress.scoring.as_json import result_json
    from fairstress.scoring.scored import Scored
    from fairstress.scoring.terminal import print_result
    from fairstress.views.console import console, steps

    paths, advice = run or [], []
    if "benchmark" in outside and "responses" in outside:
        from fairstress.features.score.responses import score_benchmark

        outside["benchmark"] += paths
        result, unmatched = score_benchmark(by=by, **outside)
        more = unmatched._asdict()
    elif outside or len(paths) != 1:
        raise InputError(_USAGE)
    elif log := log_at(Path(paths[0])):
        result, more = score_log(log, by), {}
    else:
        scored = Scored(Path(paths[0]))
        result = scored.result(by)
        more, advice = {}, next_steps(scored.folder.manifest, result)
    if as_json:
        print_json(result_json(result) | more)
    else:
        out = console()
        print_result(out, result)
        out.print()
        steps(out, advice)
    if result.outcomes["error"]:
        raise typer.Exit(3)
