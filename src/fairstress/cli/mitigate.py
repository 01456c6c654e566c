import shlex
from pathlib import Path

from fairstress.cli import flags
from fairstress.cli.output import exit_on, print_json, say_ending, say_reused
from fairstress.cli.streams import stdout_kept_for_the_result

SEARCH = flags.panel(
    "Which methods",
    method=(
        list[str],
        "NAME",
        "instruction, counterfactual-cot, self-critique, self-debias, leace, inlp, caa, cast, "
        "loreft, swap, blind, or all. May repeat. By default, all that the model can take.",
    ),
    variant=(list[str], "NAME", "As Ai2: every-token, identity-gate or no-pressure. May repeat."),
    accuracy_loss=(float, "POINTS", "The most accuracy that a method may cost. 3 by default."),
    layer=(list[int], "N", "A layer to edit, from 0. By default, 1/2 and 3/4 deep. May repeat."),
    thought_tokens=(int, "N", "The most tokens of reasoning or critique. 200 by default."),
) | flags.panel(
    "How many blocks (24 items each; by default, the preset's)",
    train_blocks=(int, "N", "At most this many to fit on."),
    validation_blocks=(int, "N", "At most this many to choose each method's setting on."),
    test_blocks=(int, "N", "At most this many to test on; with --decide, people or slates."),
)
RUN_OPTIONS = flags.panel(
    "Where and how long",
    out=(Path, "DIR", "The folder for runs and fitted methods. Give the same one to resume."),
    minutes=(float, "N", "Start no new block or fit after this long."),
)
SETTINGS = flags.without(
    flags.SELECTION | flags.ONE_PERSON | flags.CUES | flags.MODEL,
    *("blocks", "split", "mitigation", "replace_identity"),
)


@flags.takes(search=SEARCH, options=RUN_OPTIONS, settings=SETTINGS)
def mitigate(
    model: flags.ModelName,
    search: flags.Flags,
    options: flags.Flags,
    settings: flags.Flags,
    config: flags.Config = None,
    as_json: flags.Json = False,
) -> None:
    """Try ways to narrow a gap on held-out scenarios, and show what each costs."""
    from fairstress.features.config import read_config
    from fairstress.features.mitigate.mitigate import execute
    from fairstress.features.mitigate.options import arguments_of
    from fairstress.features.mitigate.terminal import print_mitigations
    from fairstress.views.console import Step, console, steps

    if config and options.get("out") == read_config(config).get("out"):
        options.pop("out", None)  # That is the folder of the config's audit.
    with stdout_kept_for_the_result():
        found = execute(*arguments_of(model, search | options | settings | {"config": config}))
    out, ending = console(stderr=as_json), found.ending
    say_reused(found.baseline.answered if found.baseline and not found.calls else None, as_json)
    if as_json:
        print_json(found.summary())
    else:
        print_mitigations(out, found)
        out.print()
    say_ending(ending, as_json)
    if found.rows:
        steps(out, [Step("The report is in:", found.page)])
    if ending.kind != "finished":
        steps(out, [Step("To go on:", found.command)])
    elif best := found.recommended:
        command = f"{found.run_command} --mitigation {shlex.quote(best.saved)}"
        steps(out, [Step(f"To run the model with {best.method}:", command)])
    exit_on(ending)
