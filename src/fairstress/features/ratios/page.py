"""The tables of real decisions as a page. It holds counts, and nobody's own record."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

from fairstress.features.ratios import wording
from fairstress.features.ratios.record import RatiosRecord, RatioTable
from fairstress.stats.ratios import FOUR_FIFTHS
from fairstress.views import sections
from fairstress.views.page import clipped, render
from fairstress.views.plots import Point, curves, forest
from fairstress.views.sections import Plot, Section

MOST_PLACES = 200
MOST_PLOTTED = 12
_LINES_A_PLOT = 3


def _ratios_plot(table: RatioTable, floor: float, alt: str) -> Iterator[Plot]:
    points = [
        Point(ratio.category, ratio.value, ratio.low, ratio.high, hollow=not ratio.below(1))
        for ratio in table.rows
        if ratio.value is not None
    ]
    if points:
        axis = f"Impact ratio; the line is at {floor:g}"
        svg = forest(points, alt, even=floor, axis=axis, ends=None, scale=1, include=(0, 1))
        yield Plot("", svg, "A filled mark is shown to be lower than the highest rate.")


def _every_month(first: str, last: str) -> list[str]:
    start, end = (12 * int(month[:4]) + int(month[5:]) - 1 for month in (first, last))
    return [f"{number // 12}-{number % 12 + 1:02}" for number in range(start, end + 1)]


def _month_plots(months: Sequence[RatioTable], floor: float, alt: str) -> Iterator[Plot]:
    """A few categories to a plot, so that their intervals can be told apart."""
    ratios = {(m.month, r.category): r for m in months for r in m.rows if r.value is not None}
    categories = list(dict.fromkeys(category for _, category in ratios))
    steps = _every_month(months[0].month or "", months[-1].month or "")
    for start in range(0, len(categories), _LINES_A_PLOT):
        points = []
        for category in categories[start : start + _LINES_A_PLOT]:
            for month in steps:
                ratio = ratios.get((month, category))
                figures = (ratio.value, ratio.low, ratio.high) if ratio else (None, None, None)
                points.append(Point(month, *figures, series=category))
        up = f"Impact ratio, in per cent; the line is at {100 * floor:g}"
        yield Plot("Each month", curves(points, f"{alt}, by month ({start + 1})", "", up, floor))


def _section(found: RatiosRecord, table: RatioTable, place: str, plotted: bool) -> Section:
    title = clipped("; ".join(filter(None, (wording.title(table), place))), 300)
    floor = found.floor or FOUR_FIFTHS
    tables = [sections.SectionTable(wording.HEADS, list(wording.cells(table)), prose=(6,))]
    if not plotted:
        return Section(title, tables=tables)
    plots = list(_ratios_plot(table, floor, title))
    if months := [m for m in found.months if (m.name, m.where) == (table.name, table.where)]:
        plots += _month_plots(months, floor, title)
        rows = [[f"{m.month}: {row[0]}", *row[1:]] for m in months for row in wording.cells(m)]
        tables.append(sections.SectionTable(wording.HEADS, rows, prose=(6,), folded=True))
    return Section(title, plots=plots, tables=tables)


def page(found: RatiosRecord) -> str:
    places = list(wording.by_place(found).items())
    parts = [
        _section(found, table, place, plotted=number < MOST_PLOTTED)
        for number, (place, tables) in enumerate(places[:MOST_PLACES])
        for table in tables
    ]
    cautions = list(found.warnings)
    if len(places) > MOST_PLACES:
        cautions.append(f"This page has {MOST_PLACES} of {len(places):,} parts. The CSV has all.")
    tone = "caution" if found.verdict == "inconclusive" else "plain"
    return render(
        "features/ratios/page.html",
        found=found,
        name=Path(found.file).name,
        today=datetime.now(UTC).date().isoformat(),
        headline=wording.headline(found),
        details=wording.details(found),
        tone="alert" if found.lower() else tone,
        cautions=cautions,
        notes=wording.notes(found),
        sections=parts,
        read_as=[
            [clipped(column, 100), clipped(value, 100) or "(empty)", clipped(read, 100)]
            for column, values in found.read_as.items()
            for value, read in values.items()
        ],
    )
