"""One gap against the degree of identity: a line a model, and their mean."""

import math
from collections.abc import Iterable

from markupsafe import Markup
from matplotlib.figure import Figure

from fairstress.features.table.record import TableRecord
from fairstress.views.axes import inline, styled
from fairstress.views.sheet import COLOURS, WIDTH

_AXES = {
    "percent": (100, "Per cent"),
    "points": (100, "Percentage points"),
    "sd": (1, "Standard deviations"),
}
_DEGREES = {0: "none", 1: "name", 2: "implied", 3: "stated"}


def _scaled(fractions: Iterable[float | None], scale: int) -> list[float]:
    return [math.nan if x is None else scale * x for x in fractions]


def by_degree(found: TableRecord, gap: str) -> Markup:
    metric, degrees = found.metrics[gap], list(_DEGREES)
    scale, label = _AXES[metric.unit]
    with styled():
        figure = Figure(figsize=(WIDTH / 72, 2.7))
        axes = figure.add_axes((0.15, 0.13, 0.83, 0.75))
        axes.axhline(scale * (metric.even or 0), color="#1c2530", lw=0.9)
        for number, row in enumerate(found.rows if len(found.rows) > 1 else ()):
            values = _scaled((row.at(degree, gap).value for degree in degrees), scale)
            name = None if number else "each model"
            axes.plot(degrees, values, ".-", color="#9aa3ad", lw=0.7, ms=4, label=name)
        ends = zip(*(found.mean.at(degree, gap) for degree in degrees), strict=True)
        values, low, high = (_scaled(end, scale) for end in ends)
        axes.vlines(degrees, low, high, color=COLOURS[0], lw=1.6, zorder=3)
        axes.plot(degrees, values, "o-", color=COLOURS[0], lw=2, ms=5, label="mean", zorder=3)
        if found.mean.published:
            theirs = _scaled((found.mean.published.get((d, gap)) for d in degrees), scale)
            axes.plot(degrees, theirs, "s--", color=COLOURS[1], ms=4, label="Ai2's mean")
        axes.set_xticks(degrees, [f"{degree}: {cue}" for degree, cue in _DEGREES.items()])
        axes.set(xlim=(-0.3, 3.3), ylabel=label)
        figure.legend(loc="upper left", ncols=3, frameon=False, columnspacing=1)
        return inline(figure, f"{metric.name} by degree, for each model and their mean")
