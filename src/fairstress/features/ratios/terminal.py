"""The tables of real decisions, as terminal text."""

from rich.console import Console

from fairstress.features.ratios import wording
from fairstress.features.ratios.record import RatiosRecord, RatioTable
from fairstress.features.ratios.wording import ratio_figure
from fairstress.results.ratios import span
from fairstress.views.console import say, table
from fairstress.views.words import counted

MOST_PLACES = 12
_BAR = 10


def _month_row(month: RatioTable) -> list[str]:
    """The month's lowest ratio, with a bar as long as it."""
    rated = [ratio for ratio in month.rows if ratio.value is not None]
    if not rated:
        return [month.month or "", "", "", "", "", "no ratio"]
    lowest = min(rated, key=lambda ratio: ratio.value or 0)
    bar = ("#" * round(_BAR * (lowest.value or 0))).ljust(_BAR, ".")
    figures = ratio_figure(lowest.value), span(lowest)
    return [month.month or "", bar, *figures, lowest.category, wording.reading(lowest)]


def print_ratios(out: Console, found: RatiosRecord) -> None:
    say(out, f"{found.file}: {counted(found.records, 'recorded decision')}", "dim")
    out.print()
    say(out, wording.headline(found), "bold")
    for detail in wording.details(found):
        say(out, detail, bullet="- ")
    for warning in found.warnings:
        say(out, warning, "yellow", "! ")
    places = wording.by_place(found)
    for place, tables in list(places.items())[:MOST_PLACES]:
        for each in tables:
            title = "; ".join(filter(None, (wording.title(each), place)))
            out.print()
            say(out, title, "bold")
            table(out, wording.HEADS, wording.cells(each), right=range(1, 6))
            if months := [m for m in found.months if (m.name, m.where) == (each.name, each.where)]:
                out.print()
                heads = ["Month", "Lowest", "Ratio", "Interval", "", ""]
                table(out, heads, map(_month_row, months), right=(2, 3))
    out.print()
    if len(places) > MOST_PLACES:
        say(
            out, f"These are {MOST_PLACES} of {len(places):,} parts. --out ratios.csv has them all."
        )
    say(out, " ".join(wording.notes(found)), "dim")
