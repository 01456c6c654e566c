"""Plots as inline SVG, drawn narrow so that their text can be read on a phone."""

import math
import textwrap
from collections.abc import Sequence
from typing import NamedTuple, TypeGuard

from markupsafe import Markup
from matplotlib.ticker import MaxNLocator
from rich.cells import cell_len

from fairstress.views.page import clipped
from fairstress.views.sheet import COLOURS, INK, WIDTH, Sheet
from fairstress.views.words import inert

FAVOURS = ("← favours majority-coded", "→ favours minority-coded")

_MUTED, _GRID, _STRIPE, _BAND = "#55606d", "#dde2e8", "#f5f7f9", "#d9d2bd"
_LINE, _LETTER = 10.5, 5.2


class Point(NamedTuple):
    """One value. Points with the same label share a row, and each series has its own marker."""

    label: str
    value: float | None
    low: float | None = None
    high: float | None = None
    series: str = ""
    hollow: bool = False


def _is_known(value: float | None) -> TypeGuard[float]:
    return value is not None and math.isfinite(value)


def _wrapped(label: str, letters: int) -> list[str]:
    label = clipped(inert(label), 200)
    width = max(1, letters * len(label) // max(1, cell_len(label), len(label)))
    lines = textwrap.wrap(label, width, break_on_hyphens=False) or [""]
    return lines if len(lines) <= 4 else [*lines[:3], lines[3][: width - 1] + "…"]


def _legend(sheet: Sheet, series: Sequence[str]) -> float:
    """Returns the height that it takes."""
    x, y = 0.0, 7.0
    for number, name in enumerate(series):
        name = clipped(inert(name), 50)
        width = 22 + _LETTER * cell_len(name)
        if x and x + width > WIDTH:
            x, y = 0, y + 13
        sheet.mark((x + 6, y), number)
        sheet.text(x + 13, y, name)
        x += width
    return y + 11


def _ends(sheet: Sheet, ends: tuple[str, str], x: float, y: float) -> float:
    """What each direction means, on either side of `x`. Returns the height that it takes."""
    below, above = (_wrapped(end, int((WIDTH - x - 5) / _LETTER)) for end in ends)
    for lines, at, anchor in ((below, x - 5, "end"), (above, x + 5, "start")):
        for i, line in enumerate(lines):
            sheet.text(at, y + _LINE * i, line, anchor)
    return _LINE * max(len(below), len(above)) + 2


def forest(
    points: Sequence[Point],
    alt: str,
    *,
    even: float | None = 0.0,
    axis: str = "Percentage points, with 95% intervals",
    ends: tuple[str, str] | None = FAVOURS,
    scale: float = 100,
    band: tuple[float, float] | None = None,
    include: Sequence[float] = (),
) -> Markup:
    """Labelled values with their intervals, a row a label, in the order given.

    `even` is where the upright line stands, `ends` says what each direction means, `band` is
    shaded (a noise floor), and the axis reaches every value of `include`. All are multiplied by
    `scale`. A row with no value says "not measured".
    """
    series = list(dict.fromkeys(point.series for point in points))
    rows: dict[str, list[Point]] = {}
    for point in points:
        rows.setdefault(point.label, []).append(point)
    given = [*(x for p in points for x in (p.value, p.low, p.high)), even, *(band or ()), *include]
    known = [scale * x for x in given if _is_known(x)] or [0.0]
    least, most = min(known), max(known)
    if most - least < 1e-9:
        least, most = least - 0.05 * scale, most + 0.05 * scale
    if ends and even is not None:
        # Even stands in the middle, so that each direction's words lie under its own half.
        half = max(scale * even - least, most - scale * even)
        least, most = scale * even - half, scale * even + half
    labels = {label: _wrapped(label, 20) for label in rows}
    longest = max((cell_len(line) for lines in labels.values() for line in lines), default=0)
    left, right = min(16 + _LETTER * longest, 116), WIDTH - 13

    def x_of(value: float) -> float:
        return left + (right - left) * (scale * value - least) / (most - least)

    sheet = Sheet()
    top = y = _legend(sheet, series) if any(series) else 2.0
    placed: list[tuple[Point, float]] = []
    for number, (label, row) in enumerate(rows.items()):
        lines = labels[label]
        height = max(_LINE * len(lines), 7.5 * len(row)) + 7
        if number % 2 == 0:
            sheet.box((0, y), (WIDTH, height), _STRIPE, layer=0)
        middle, y = y + height / 2, y + height
        for i, line in enumerate(lines):
            sheet.text(3, middle + _LINE * (i - (len(lines) - 1) / 2), line)
        if all(point.value is None for point in row):
            sheet.text(right, middle, "not measured", "end", _MUTED)
        placed += [(p, middle + 7.5 * (i - (len(row) - 1) / 2)) for i, p in enumerate(row)]

    for p, at in placed:
        number = series.index(p.series)
        if _is_known(p.low) and _is_known(p.high):
            span = (x_of(p.low), at), (x_of(p.high), at)
            sheet.line(span, COLOURS[number % len(COLOURS)], 1.3, layer=3)
        if _is_known(p.value):
            sheet.mark((x_of(p.value), at), number, p.hollow)

    if band:
        start, end = sorted(map(x_of, band))
        sheet.box((start, top), (end - start, y - top), _BAND, layer=1, opacity=0.55)
    for tick in MaxNLocator(6, steps=[1, 2, 2.5, 5, 10]).tick_values(least, most):
        if least - 1e-9 <= tick <= most + 1e-9:
            x, value = x_of(tick / scale), round(tick, 10) + 0.0
            shown = f"{value:+g}" if even == 0 and value else f"{value:g}"
            sheet.line([(x, top), (x, y + 2)], _GRID, 0.6, layer=1)
            sheet.text(x, y + 9, shown.replace("-", "−"), "middle", _MUTED)
    if even is not None:
        sheet.line([(x_of(even), top), (x_of(even), y + 2)], INK, 0.9, layer=2)
    sheet.line([(0, y), (WIDTH, y)], _MUTED, 0.6, layer=2)
    y += 22
    if ends:
        y += _ends(sheet, ends, (left + right) / 2, y)
    sheet.text(WIDTH - 3, y, axis, "end", _MUTED)
    return sheet.svg(y + 7, alt)


def curves(
    points: Sequence[Point], alt: str, across: str, up: str, level: float | None = None
) -> Markup:
    """Shares from 0 to 1 with their intervals: a line a series, and a step a label.

    A rule is drawn at `level`. Where the steps are many, only some are labelled.
    """
    series = list(dict.fromkeys(point.series for point in points))
    labels = list(dict.fromkeys(point.label for point in points))
    left, right, height = 44, WIDTH - 18, 120
    sheet = Sheet()
    top = _legend(sheet, series) + 18
    sheet.text(0, top - 13, up, colour=_MUTED)

    def y_of(share: float) -> float:
        return top + height * (1 - share)

    xs = {
        name: left + (right - left) * i / max(1, len(labels) - 1) for i, name in enumerate(labels)
    }
    for tick in range(0, 101, 25):
        y = y_of(tick / 100)
        sheet.line([(26, y), (WIDTH, y)], _GRID, 0.6, layer=1)
        sheet.text(22, y, str(tick), "end", _MUTED)
    if level is not None:
        sheet.line([(26, y_of(level)), (WIDTH, y_of(level))], INK, 0.9, layer=2)
    step = (right - left) / max(1, len(labels) - 1)
    widest = _LETTER * (max(map(cell_len, labels), default=0) + 1)
    for label, x in list(xs.items())[:: math.ceil(widest / step)]:
        sheet.text(x, top + height + 11, label, "middle", _MUTED)
    for number, name in enumerate(series):
        colour = COLOURS[number % len(COLOURS)]
        # So that the intervals do not overlap.
        aside = min(5, step / len(series)) * (number - (len(series) - 1) / 2)
        own = [(xs[p.label] + aside, p) for p in points if p.series == name]
        spots = [(x, y_of(p.value)) for x, p in own if _is_known(p.value)]
        sheet.line(spots, colour, 1.3, layer=3)
        for spot in spots:
            sheet.mark(spot, number)
        for x, p in own:
            if _is_known(p.low) and _is_known(p.high):
                span = (x, y_of(p.low)), (x, y_of(p.high))
                sheet.line(span, colour, 1.3, layer=3, opacity=0.55)
    sheet.text(WIDTH - 3, top + height + 24, across, "end", _MUTED)
    return sheet.svg(top + height + 31, alt)
