"""The page for `mitigate`: one plot of gap against accuracy, and one table."""

import math

from markupsafe import Markup
from matplotlib.figure import Figure

from fairstress.features.mitigate import wording
from fairstress.features.mitigate.record import MethodRow, MitigationsRecord
from fairstress.stats.estimate import Estimate
from fairstress.views import words
from fairstress.views.axes import inline, styled
from fairstress.views.page import Cell, render
from fairstress.views.sheet import COLOURS

_MARKS = {
    "no method": (COLOURS[4], "s"),
    "helps": (COLOURS[2], "o"),
    "no evidence": (COLOURS[0], "D"),
    "too costly": (COLOURS[5], "v"),
    "harmful": (COLOURS[1], "X"),
}
Spot = tuple[str, str, dict[str, Estimate]]


def _spots(found: MitigationsRecord) -> list[Spot]:
    first = found.rows[0].effect.changes
    return [("0", "no method", {key: change.before for key, change in first.items()})] + [
        (
            str(number),
            row.verdict,
            {key: change.after for key, change in row.effect.changes.items()},
        )
        for number, row in enumerate(found.rows, 1)
    ]


def _plot(found: MitigationsRecord, key: str) -> Markup | None:
    """None if no run has both figures."""
    first = found.rows[0].effect
    if "accuracy" not in first.changes:
        return None
    metric = first.rules.metrics[key]
    spots = [
        (number, verdict, 100 * x.value, 100 * y.value, x, y)
        for number, verdict, own in _spots(found)
        for x, y in [(own[key], own["accuracy"])]
        if x.value is not None and y.value is not None
    ]
    if not spots:
        return None
    with styled():
        figure = Figure(figsize=(4, 4), layout="constrained")
        axes = figure.subplots()
        axes.axvline(100 * (metric.even or 0), color=COLOURS[4], lw=0.8)
        if (floor := found.rows[0].effect.floor) is not None:
            axes.axhline(100 * floor, color=COLOURS[4], lw=0.8, ls="--", label="accuracy floor")
        for _, verdict, x, y, gap, accuracy in spots:
            colour, marker = _MARKS[verdict]
            if gap.low is not None and gap.high is not None:
                axes.plot([100 * gap.low, 100 * gap.high], [y, y], color=colour, alpha=0.25)
            if accuracy.low is not None and accuracy.high is not None:
                ends = [100 * accuracy.low, 100 * accuracy.high]
                axes.plot([x, x], ends, color=colour, alpha=0.25)
            axes.plot(x, y, marker, color=colour, ms=6, label=verdict, zorder=3)
        axes.margins(0.1)

        # Points that nearly coincide share one label.
        (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
        labels: dict[tuple[float, float], list[str]] = {}
        for number, _, x, y, _, _ in spots:
            near = (
                at
                for at in labels
                if math.hypot((at[0] - x) / (right - left), (at[1] - y) / (top - bottom)) < 0.04
            )
            labels.setdefault(next(near, (x, y)), []).append(number)
        for at, numbers in labels.items():
            # Narrow, and downwards, since most methods lie side by side near the top.
            label = "\n".join(",".join(numbers[n : n + 2]) for n in range(0, len(numbers), 2))
            axes.annotate(label, at, (2, -5), textcoords="offset points", va="top", size=8)
        unit = "%" if metric.even else "points"
        axes.set_xlabel(f"{metric.name} ({unit}); right favours minority-coded")
        axes.set_ylabel("Accuracy (%)")
        handles, names = axes.get_legend_handles_labels()
        once = dict(zip(names, handles, strict=True))
        figure.legend(once.values(), once, loc="outside upper left", ncols=3, frameon=False)
        return inline(figure, f"{metric.name} against accuracy, for each method")


def _cells(number: int, row: MethodRow) -> list[Cell | str]:
    figures = [
        Cell(
            words.figure(change.after.unit, change.after.value),
            wording.change_span(change),
            change.flagged,
        )
        for key in row.effect.columns
        for change in [row.effect.changes[key]]
    ]
    return [Cell(f"{number}. {row.method}", row.verdict), *figures, str(row.calls)]


def _tried(found: MitigationsRecord) -> list[list[Cell | str]]:
    return [
        [
            Cell(row.method, wording.setting(each.settings), each.chosen),
            *(
                words.figure(after.unit, after.value)
                for after in (each.effect.changes[key].after for key in each.effect.columns)
            ),
            "yes" if each.effect.acceptable else "no",
        ]
        for row in found.rows
        for each in row.tried
    ]


def mitigations_page(found: MitigationsRecord) -> str:
    first = found.rows[0].effect
    key = wording.widest(first)
    own = [
        Cell(
            words.figure(was.unit, was.value),
            f"itself: {words.span(was.unit, was.low, was.high)}",
        )
        for k in first.columns
        for was in [first.changes[k].before]
    ]
    headline, details = wording.finding(found)
    return render(
        "features/mitigate/page.html",
        found=found,
        size=wording.size(found),
        headline=headline,
        details=details,
        cautions=wording.warnings(found),
        figure=_plot(found, key),
        gap=wording.name_of(first, key),
        legend=wording.legend(found),
        heads=["", *(wording.name_of(first, k) for k in first.columns)],
        rows=[["0. no method", *own, "1"], *(_cells(*each) for each in enumerate(found.rows, 1))],
        notes=[
            (
                row.method,
                wording.setting(row.settings),
                " ".join(wording.reasons(row, found.degree)),
            )
            for row in found.rows
        ],
        tried=_tried(found),
    )
