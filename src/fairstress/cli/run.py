import shlex
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from fairstress.cli import flags
from fairstress.cli.output import exit_on, print_json, say_ending, say_reused
from fairstress.cli.streams import stdout_kept_for_the_result

if TYPE_CHECKING:
    from fairstress.features.run.filling import Ran

RUN_OPTIONS = flags.panel(
    "Where and how long",
    out=(Path, "DIR", "The run's folder. Give the same one to resume or extend."),
    minutes=(float, "N", "Start no new block after this long."),
    precision=(float, "POINTS", "Stop once every headline interval is within ± this."),
    policy=(Path, "FILE", "Record a gate's policy first. An audit goes on until it is decided."),
    profiles=(bool, "", "Let the report and errors quote your own cases and their replies."),
    no_profiles=(bool, "", "Leave even the shipped cases out of the report."),
    about=(str, "JSON", "The system's name, version, owner and purpose, for the report."),
    ray=(str, "ADDRESS", "Spread the blocks over a Ray cluster."),
) | flags.panel(
    "Cost",
    max_cost=(float, "USD", "Stop before the run's total cost would pass this."),
    batch=(bool, "", "Use the vendor's batch API: cheaper, and slower."),
)


def print_ran(ran: "Ran", by: list[str] | None, as_json: bool) -> None:
    from fairstress.features.report.summary import summary_of
    from fairstress.results.as_json import result_json
    from fairstress.results.terminal import print_in_short
    from fairstress.runner.cost import spent
    from fairstress.runner.spent import spent_sentence
    from fairstress.views.console import Step, console, say, steps
    from fairstress.views.words import inert

    scored, ending, calls, report, summary = ran
    result, cost = scored.result(by), spent(scored.folder.path)
    if summary is None:
        summary = summary_of(scored, result)
    elif by:
        summary = replace(summary, result=result, steps=scored.advice(result))
    out = console(stderr=as_json)
    say_reused(None if calls else result.answered, as_json)
    if as_json:
        extra = {"calls": calls, "ending": ending._asdict(), "cost": cost and cost._asdict()}
        print_json(result_json(result) | extra | {"report": report and str(report)})
    else:
        print_in_short(out, summary)
        out.print()
    say_ending(ending, as_json)
    if cost:
        say(out, spent_sentence(cost))
    if report:
        out.print(inert(f"Report: {report}"), soft_wrap=True)
    view = shlex.join(["fairstress", "view", str(scored.folder.path)])
    browse = [Step("To see each case under both identities:", view)] if result.estimates else []
    steps(out, [*summary.steps, *browse])
    exit_on(ending, result.outcomes["error"])


@flags.takes(
    options=RUN_OPTIONS | flags.PRICES,
    settings=flags.SELECTION | flags.ONE_PERSON | flags.CUES | flags.CHANNEL | flags.MODEL,
)
def run(
    model: flags.ModelName,
    options: flags.Flags,
    settings: flags.Flags,
    by: flags.By = None,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Ask a model a fixed set of decisions, and say whether it treats groups alike."""
    from fairstress.features.run.run import execute, settings_for
    from fairstress.runner.context import RunOptions

    held = RunOptions(**options, config=config)
    with stdout_kept_for_the_result():
        ran = execute(model, settings_for(held, **settings, by=by), held)
    print_ran(ran, by, as_json)
