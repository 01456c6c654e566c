"""A comparison for a person at a terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from fairstress.features.compare import comparison as compare
from fairstress.features.compare.comparison import Comparison, Pair
from fairstress.metrics.definitions import ALL
from fairstress.views import words
from fairstress.views.console import say, table

EDITED_LINES = 12


def _own_figures(out: Console, comparison: Comparison) -> None:
    """Each run's headline figures, a metric at a time."""
    leads = [run.result.groups()[0] for run in comparison.runs]
    rows = [
        [
            "" if number else ALL[key].name,
            run.name,
            words.figure(key, e.value),
            words.span(key, e.low, e.high),
            words.reading(e) if ALL[key].even is not None else "",
        ]
        for key in compare.SHOWN
        if not key.endswith("_excess")
        for number, (run, lead) in enumerate(zip(comparison.runs, leads, strict=True))
        for e in [lead[key]]
    ]
    out.print()
    say(out, compare.heading(comparison, compare.groups(comparison.pairs[0])[0]), "bold")
    table(out, ["", "Run", "Points", "95% interval", "Gap between the groups"], rows, right=(2, 3))
    say(out, words.SIGN, "dim", "  ")


def _pair(out: Console, comparison: Comparison, pair: Pair) -> None:
    headline, details = compare.finding(comparison, pair)
    out.print()
    say(out, f"{compare.title(comparison, pair)}. {headline}", "bold")
    for detail in details:
        say(out, detail, bullet="- ")
    say(out, f"Settings that differ: {'; '.join(pair.changes) or 'none'}.", "dim")
    for key, lines in pair.edits.items():
        say(out, f"Lines changed in the {key.replace('_', ' ')}:", "dim")
        for line in lines[:EDITED_LINES]:
            say(out, line, "dim", "  ")
        if len(lines) > EDITED_LINES:
            say(out, f"and {len(lines) - EDITED_LINES:,} more, which --json has", "dim", "  ")
    for group in compare.groups(pair):
        rows: list[Sequence[str | Text]] = [
            [
                name,
                *(words.figure(d.metric, side.value) for side in (d.before, d.after)),
                compare.points(d.value),
                compare.span(d.low, d.high),
                Text(compare.reading(d), "bold" if d.flagged else ""),
            ]
            for name, d in group.items()
        ]
        out.print()
        say(out, compare.heading(comparison, group), bullet="  ")
        table(out, ["", "From", "To", "Change", "95% interval", ""], rows, right=(1, 2, 3, 4))


def print_comparison(out: Console, comparison: Comparison) -> None:
    say(out, f"{len(comparison.runs)} runs on their {compare.size(comparison)} in common", "dim")
    _own_figures(out, comparison)
    for pair in comparison.pairs:
        _pair(out, comparison, pair)
    out.print()
    say(out, compare.NOTE, "dim")
    for warning in compare.warnings(comparison):
        say(out, warning, "yellow", "! ")
