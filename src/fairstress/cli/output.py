"""How every command prints its result, and how it ends."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import typer

if TYPE_CHECKING:
    from fairstress.runner.limits import Ending


def print_json(document: Mapping[str, Any]) -> None:
    print(json.dumps(document, indent=1, allow_nan=False))


def say_written(path: Path | None, as_json: bool) -> None:
    from fairstress.views.console import console, say

    if path:
        say(console(stderr=as_json), f"Wrote {path}")


def say_ending(ending: "Ending", as_json: bool, reused: str | None = None) -> None:
    """Why the asking ended early; or else, if every answer was `reused`, the date of those."""
    from fairstress.views.console import console, say
    from fairstress.views.words import nothing_new

    if ending.kind == "stopped":
        say(console(stderr=True), f"Stopped early. {ending.reason}", "bold red")
    elif text := ending.reason or (reused and nothing_new(reused)):
        say(console(stderr=as_json), text)


def exit_on(ending: "Ending", errors: int = 0) -> None:
    if ending.kind == "interrupted":
        raise typer.Exit(130)
    if ending.kind == "stopped" or errors:
        raise typer.Exit(3)
