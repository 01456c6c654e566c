"""Progress on stderr: a bar on a terminal, and a line now and then in a log."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import timedelta

from rich.progress import BarColumn, Progress, TextColumn
from rich.table import Column

from fairstress.views.console import console, say
from fairstress.views.words import inert

REDRAW_SECONDS = 0.2
LOG_SECONDS = 30.0


def note(text: str, shown: bool = True) -> None:
    if shown:
        say(console(stderr=True), text, "dim")


@contextmanager
def progress(
    what: str, total: int, done: int = 0, shown: bool = True, remark: Callable[[], str] = str
) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. It is cheap enough to call millions of times.

    `remark` gives more text for each redraw.
    """
    if not shown or done >= total:
        yield lambda: None
        return
    out = console(stderr=True)
    live = out.is_terminal or out.is_jupyter
    text = TextColumn("{task.description}", markup=False, table_column=Column())
    columns = TextColumn(what, markup=False), BarColumn(), text
    bar = Progress(*columns, console=out, transient=True, disable=not live)
    task = bar.add_task(f"{done:,}/{total:,}", total=total, completed=done)
    every = REDRAW_SECONDS if live else LOG_SECONDS
    start, steps = time.monotonic(), 0
    due = start + every

    def advance() -> None:
        nonlocal steps, due
        steps += 1
        if (now := time.monotonic()) >= due:
            due, rate = now + every, steps / (now - start)
            left = timedelta(seconds=round(max(0, total - done - steps) / rate))
            status = f"{done + steps:,}/{total:,}, {rate:,.1f} a second, {left} left"
            status = ". ".join(filter(None, (status, inert(remark()))))
            bar.update(task, completed=done + steps, description=status)
            note(f"{what} {status}", not live)

    with bar if live else nullcontext():
        yield advance
