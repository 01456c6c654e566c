"""The table as terminal text, Markdown or a page."""

import math
import re
from collections.abc import Callable, Iterator

from rich.cells import cell_len
from rich.console import Console

from fairstress.bank.cues import DEGREES
from fairstress.features.table.record import ModelRow, TableFigure, TableRecord
from fairstress.stats.metrics import Metric
from fairstress.views import words
from fairstress.views.console import say, table
from fairstress.views.page import Cell, render

MEAN = (
    "The mean's interval averages the models' own, which is wide enough however their errors are "
    "correlated. It says nothing of other models."
)
AI2 = "Ai2: its published figure, not replicated here; beside the mean, that of its 15 models."
_NOT_CORRECTED = "Intervals are 95%, clustered by {}, and not corrected for their number."


def _title(found: TableRecord) -> str:
    return f"Degree {found.degree}, {DEGREES[found.degree].shown}, on the headline contrasts"


def _grid(
    found: TableRecord, cell: Callable[[Metric, TableFigure], str]
) -> tuple[list[str], list[list[str]]]:
    """The heads and the rows without their names. Ai2's figure follows each gap, if any has one."""
    columns = [
        (metric, theirs)
        for metric in found.metrics
        for theirs in (False, True)
        if not theirs or (found.has_published and metric in found.gaps)
    ]

    def shown(row: ModelRow, metric: str, theirs: bool) -> str:
        if not theirs:
            return cell(found.metrics[metric], row.at(found.degree, metric))
        value = row.published.get((found.degree, metric))
        return "" if value is None else f"{100 * value:.1f}"

    heads = ["Ai2" if theirs else found.metrics[metric].name for metric, theirs in columns]
    return heads, [[shown(row, *column) for column in columns] for row in found.every_row]


def _plus_minus(metric: Metric, figure: TableFigure) -> str:
    """The interval's longer arm, rounded up, so that it is never shown as narrower than it is."""
    value, low, high = figure
    text = words.figure(metric.unit, value).rstrip("%")
    if metric.even is None or value is None or low is None or high is None:
        return text
    arm = math.ceil(round(1000 * max(value - low, high - value), 6))
    if metric.unit in ("points", "percent"):
        return f"{text} ±{arm / 10:.1f}"
    return f"{text} ±{math.ceil(arm / 10) / 100:.2f}"


def _with_ends(metric: Metric, figure: TableFigure) -> str:
    ends = "" if figure.low is None else f" ({words.span(metric.unit, figure.low, figure.high)})"
    return words.figure(metric.unit, figure.value) + ends


def _tail(name: str, room: int) -> str:
    """Models of one family differ at the end of their names."""
    if cell_len(name) <= room:
        return name
    while cell_len(name) >= room:
        name = name[1:]
    return "…" + name


def print_table(out: Console, found: TableRecord) -> None:
    heads, rows = _grid(found, _plus_minus)
    heads = [
        head.replace("Accuracy", "Acc.").replace("standard deviations", "SD") for head in heads
    ]
    taken = sum(2 + max(map(len, column)) for column in zip(heads, *rows, strict=True))
    room = max(12, out.width - taken - 4)
    marked = [bool(row.folder and row.warnings) for row in found.every_row]
    for cells, row, mark in zip(rows, found.every_row, marked, strict=True):
        name = _tail(words.inert(" ".join(row.name.split())), room)
        cells.insert(0, f"{name} !" if mark else name)
    say(out, _title(found), "bold")
    table(out, ["", *heads], rows, right=range(1, len(heads) + 1))
    say(
        out,
        "± is the longer arm of the 95% interval. Rates are in %, and their gaps in points.",
        "dim",
    )
    say(out, words.SIGN, "dim")
    if found.has_published:
        say(out, AI2, "dim")
    if any(marked):
        say(out, "This run has warnings: see `fairstress score RUN`.", "yellow", "! ")
    for warning in found.warnings:
        say(out, warning, "yellow", "! ")


def _notes(found: TableRecord) -> list[str]:
    notes = [words.SIGN, _NOT_CORRECTED.format(found.case)]
    if len(found.rows) > 1:
        notes.append(MEAN)
    if found.has_published:
        notes.append(AI2)
    return notes


def _all_warnings(found: TableRecord) -> Iterator[str]:
    """A warning that several runs share is given once."""
    yield from found.warnings
    owners: dict[str, list[str]] = {}
    for row in found.rows:
        for warning in row.warnings:
            owners.setdefault(warning, []).append(row.name)
    for warning, names in owners.items():
        if warning not in found.warnings:
            yield f"{'Every run' if len(names) == len(found.rows) else ', '.join(names)}: {warning}"


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$@]", r"\\\g<0>", words.inert(" ".join(text.split())))


def markdown(found: TableRecord) -> str:
    heads, rows = _grid(found, _with_ends)
    named = [[_escaped(row.name), *cells] for row, cells in zip(found.every_row, rows, strict=True)]
    lines = [["Model", *heads], ["---", *["---:"] * len(heads)], *named]
    parts = [
        f"{_title(found)}.",
        "\n".join(f"| {' | '.join(cells)} |" for cells in lines),
        " ".join(_notes(found)),
        "\n".join(f"- {_escaped(warning)}" for warning in _all_warnings(found)),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def page(found: TableRecord) -> str:
    from fairstress.features.table.plot import by_degree  # It imports matplotlib.

    def cell(text: str, strong: bool) -> Cell:
        figure, _, ends = text.partition(" (")
        return Cell(figure, ends.rstrip(")"), strong)

    heads, rows = _grid(found, _with_ends)
    return render(
        "features/table/page.html",
        found=found,
        heading=_title(found),
        heads=["", *heads],
        rows=[
            [Cell(row.name, strong=not row.folder), *(cell(c, not row.folder) for c in cells)]
            for row, cells in zip(found.every_row, rows, strict=True)
        ],
        notes=_notes(found),
        cautions=list(_all_warnings(found)),
        plots={found.metrics[gap].name: by_degree(found, gap) for gap in found.gaps},
    )
