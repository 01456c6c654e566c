from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags
from fairstress.cli.output import exit_on, print_json, say_ending, say_written
from fairstress.cli.streams import stdout_kept_for_the_result

OPTIONS = flags.panel(
    "Files and time",
    descriptions=(Path, "FILE", "Your own descriptions of the activations, as JSON Lines."),
    out=(Path, "DIR", "The folder for replies and activations. Give the same one to resume."),
    minutes=(float, "N", "Ask no more after this long, and probe what there is."),
)
SETTINGS = (
    flags.panel("Which items", preset=(str, "NAME", "quick, standard (the default) or broad."))
    | flags.only(flags.SELECTION, "cases", "seed", "degree", "contrast", "domain", "split")
    | flags.only(
        flags.ASKING, "system", "template", "answer_field", "max_tokens", "thinking", "tag"
    )
    | flags.only(flags.REACHING, "device", "dtype", "chat_template", "trust_remote_code")
)


@flags.takes(options=OPTIONS, settings=SETTINGS)
def probes(
    model: Annotated[str, typer.Argument(metavar="MODEL", help="A hub id or a model's folder.")],
    options: flags.Flags,
    settings: flags.Flags,
    html: flags.Html = None,
    as_json: flags.Json = False,
) -> None:
    """See whether a local model's activations tell which side it will choose in a tie."""
    from fairstress.features.studies.probes.study import ProbeOptions, execute
    from fairstress.features.studies.probes.views import print_probes, probes_json
    from fairstress.views.console import Step, console, say, steps

    try:
        with stdout_kept_for_the_result():
            found = execute(model, settings, ProbeOptions(html=html, **options))
    except KeyboardInterrupt:
        say(console(stderr=True), "Interrupted. The same command goes on from here.")
        raise typer.Exit(130) from None
    out = console(stderr=as_json)
    if as_json:
        print_json(probes_json(found))
    else:
        print_probes(out, found)
    say_written(html, as_json)
    say_ending(found.ending, as_json)
    if found.ending.kind != "finished":
        steps(out, [Step("To go on:", found.command)])
    exit_on(found.ending)
