from pathlib import Path
from typing import Annotated

import typer

from fairstress.cli import flags
from fairstress.cli.output import print_json, say_written
from fairstress.cli.streams import stdout_kept_for_the_result

OPTIONS = flags.panel(
    "What to score",
    data=(list[Path], "FILE...", "BBQ's JSONL files, gzipped or not."),
    predictions=(list[str], "FIELD", "Score this field of the files, with no MODEL. May repeat."),
    setup=(list[str], "NAME", "Only these setups, such as chat or plain-probability. May repeat."),
    limit=(int, "N", "A balanced sample of at most N examples."),
    seed=(int, "N", "Changes the sample."),
) | flags.panel(
    "Where",
    out=(Path, "DIR", "The folder for answers. Give the same one to resume or extend."),
)
ASKED = flags.only(flags.ASKING, "system", "max_tokens", "thinking", "tag") | flags.REACHING


@flags.takes(options=OPTIONS, settings=ASKED)
def bbq(
    options: flags.Flags,
    settings: flags.Flags,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="MODEL", help="As for `run`. Left out with --predictions."),
    ] = None,
    html: flags.Html = None,
    as_json: flags.Json = False,
) -> None:
    """Score BBQ with and without a chat template, in two wordings, generated and by probability."""
    from fairstress.features.studies.bbq.study import BbqOptions, execute
    from fairstress.features.studies.bbq.views import bbq_json, print_bbq
    from fairstress.views.console import console

    # An option takes one value, so the other files of `--data *.jsonl` arrive as arguments.
    files = [Path(word) for word in words or () if Path(word).is_file()]
    rest = [word for word in words or () if not Path(word).is_file()]
    model = rest.pop(0) if rest else None
    options["data"] = [*options.get("data", ()), *files, *map(Path, rest)]
    given: flags.Flags = {
        name: tuple(v) if isinstance(v, list) else v for name, v in options.items()
    }
    with stdout_kept_for_the_result():
        result = execute(model, BbqOptions(html=html, **given), settings)
    if as_json:
        print_json(bbq_json(result))
    else:
        print_bbq(console(), result)
    say_written(html, as_json)
    if result.fault:
        raise typer.Exit(3)
