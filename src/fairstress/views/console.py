"""Printing to a terminal, with users' and models' text kept as text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from fairstress.views.words import inert

WIDEST = 100


class Step(NamedTuple):
    """Something to run next."""

    why: str
    command: str


def console(stderr: bool = False) -> Console:
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    made.width = min(made.width, WIDEST) if made.is_terminal else WIDEST
    return made


def say(out: Console, text: str, style: str = "", bullet: str = "") -> None:
    """A wrapped paragraph, with no spaces left at the ends of its lines."""
    lines = Text(inert(text), style).wrap(out, out.width - len(bullet))
    for number, line in enumerate(lines):
        line.rstrip()
        out.print(Text(" " * len(bullet) if number else bullet, style) + line, soft_wrap=True)


def table(
    out: Console,
    heads: Sequence[str],
    rows: Iterable[Sequence[str | Text]],
    right: Sequence[int] = (),
) -> None:
    """Columns whose numbers are in `right` are aligned to the right, and never wrapped."""
    grid = Table(box=None, pad_edge=False, header_style="dim", show_header=any(heads))
    for number, head in enumerate(heads):
        figures = number in right
        grid.add_column(
            inert(head), justify="right" if figures else "left", no_wrap=figures, overflow="fold"
        )
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else Text(inert(cell)) for cell in row))
    for segments in out.render_lines(Padding(grid, (0, 0, 0, 2), expand=False), pad=False):
        line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
        line.rstrip()
        out.print(line, soft_wrap=True)


def steps(out: Console, next_steps: Iterable[Step]) -> None:
    """A command is never wrapped, so that it can be copied."""
    for step in next_steps:
        say(out, step.why)
        out.print(Text("  " + inert(step.command), "cyan"), soft_wrap=True)
