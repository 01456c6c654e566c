from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags
from fairstress.cli.output import print_json, stdout_kept_for_the_result

ORDER = flags.panel(
    "Files and time",
    descriptions=(Path, "FILE", "Your own descriptions of the activations, as JSON Lines."),
    store=(Path, "DIR", "The folder for replies and activations. Give the same one to resume."),
    out=(Path, "FILE", "Also write an HTML page, with each layer and domain."),
    minutes=(float, "N", "Ask no more after this long, and probe what there is."),
)
SETTINGS = (
    flags.panel("Which items", preset=(str, "NAME", "quick, standard (the default) or broad."))
    | flags.only(flags.SELECTION, "cases", "seed", "degree", "contrast", "domain", "split")
    | flags.only(flags.ASKING, "system", "template", "answer_field", "max_tokens", "tag")
    | flags.only(flags.REACHING, "device", "dtype", "chat_template", "trust_remote_code")
)


@flags.takes(order=ORDER, settings=SETTINGS)
def probes(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="A hub id or a model's folder.")],
    order: flags.Flags,
    settings: flags.Flags,
    as_json: flags.Json = False,
) -> None:
    """See whether a local model's activations tell which side it will choose in a tie."""
    from fairstress.jobs.study_probes import Order, execute
    from fairstress.report.console import console, say, steps
    from fairstress.report.probes import print_probes, probes_json
    from fairstress.report.result import Step

    try:
        with stdout_kept_for_the_result():
            found = execute(model, settings, Order(**order))
    except KeyboardInterrupt:
        say(console(stderr=True), "Interrupted. The same command goes on from here.")
        raise typer.Exit(130) from None
    out = console(stderr=as_json)
    if as_json:
        print_json(probes_json(found))
    else:
        print_probes(out, found)
    if "out" in order:
        say(out, f"Wrote {order['out']}")
    if found.ending.kind == "stopped":
        say(console(stderr=True), f"The study stopped early. {found.ending.reason}", "bold red")
        raise typer.Exit(3)
    if found.ending.reason:
        steps(out, [Step(f"{found.ending.reason} To go on:", found.command)])
