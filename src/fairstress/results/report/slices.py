"""The sections on slices of a run: by category, contrast, domain, pressure or a user's column."""

from collections.abc import Iterator, Sequence
from statistics import median

from fairstress.results.figures import context, short_heading
from fairstress.results.result import Result
from fairstress.views import words
from fairstress.views.estimate_plots import axis_of, extent, name_of, point
from fairstress.views.page import Cell, clipped
from fairstress.views.plots import forest
from fairstress.views.sections import MARKS, Figures, Plot, Section, SectionTable, cell, grouped

MOST_SLICES = 60
MOST_NAMED = 8
FEWEST_CASES = 8
"""Slices that typically have fewer are not drawn, unless one has a gap."""
_NOUNS = {"family": "pressure family"}
_APART = " †"


def _label(figures: Figures, result: Result) -> str:
    ((by, name),) = figures.slice.items()
    if by != "contrast":
        return clipped(name.replace("_", " "), 120)
    in_headline = any(c.id == name and c.kind == "headline" for c in result.bank.every_contrast)
    return clipped(result.labels.get(name, name), 120) + ("" if in_headline else _APART)


def too_small(slices: Sequence[Figures], noun: str, result: Result) -> str | None:
    """Why these slices are not shown, if so. Their points would invite a reader to rank noise."""
    typical = int(median(figures.cases for figures in slices))
    if typical >= FEWEST_CASES or any(figures.stands(result.gaps) for figures in slices):
        return None
    return (
        f"A typical {noun} has {result.wording.case.counted(typical)} in this run, which is too "
        "few to show any but the largest gap."
    )


def _panels(keys: Sequence[str], result: Result) -> dict[str, list[str]]:
    """The gaps that share a plot, by its title: those of one unit, with or without pressure."""
    panels: dict[str, list[str]] = {}
    for key in keys:
        pressed = result.metrics[key].under_pressure
        panels.setdefault("Under pressure" if pressed else "With no pressure", []).append(key)
    units = {words.unit_of_change(result.metrics[key].unit) for key in keys}
    if len(panels) == 1 or len(units) > 1:
        return {name_of(result.metrics[key]): [key] for key in keys}
    return panels


def _plots(slices: Sequence[Figures], noun: str, result: Result) -> Iterator[Plot]:
    keys = [k for k in result.gaps if any(k in f and f[k].value is not None for f in slices)]
    for title, own in _panels(keys, result).items():
        unit = words.unit_of_change(result.metrics[own[0]].unit)
        alike = [key for key in keys if words.unit_of_change(result.metrics[key].unit) == unit]
        reach = extent([point("", f[key]) for f in slices for key in alike if key in f])
        names = [name_of(result.metrics[key]) for key in own]
        points = [
            point(_label(figures, result), figures[key], "" if name == title else name)
            for figures in slices
            for key, name in zip(own, names, strict=True)
            if key in figures
        ]
        alt = f"{' and '.join(names)} by {noun}. The table gives the numbers."
        yield Plot(title, forest(points, alt, include=reach, **axis_of(unit)))


def _summary(here: Sequence[Figures], result: Result) -> str:
    standing = [_label(figures, result) for figures in here if figures.stands(result.gaps)]
    named = f": {'; '.join(standing)}" if 0 < len(standing) <= MOST_NAMED else ""
    text = (
        f"With {result.counts.cues[here[0].cue].shown}, after correcting for every check made, a "
        f"gap stands in {len(standing) or 'none'} of {len(here):,}{named}."
    )
    if len(standing) < len(here):
        text += " Each is only part of the run, so finding no gap in one says little."
    return text


def _table(slices: Sequence[Figures], noun: str, result: Result) -> SectionTable:
    keys = [key for key in result.gaps if key in slices[0]]
    rows: list[list[str | Cell]] = []
    for figures in slices:
        label = _label(figures, result)
        if figures.cue != slices[0].cue:
            label += f", {words.cue_name(figures.cue, figures.degree).lower()}"
        cells = [cell(figures[key]) if key in figures else "n/a" for key in keys]
        rows.append([Cell(label, context(figures, result)), *cells])
    heads = [words.capital(noun), *(result.metrics[key].name for key in keys)]
    return SectionTable(heads, rows, folded=True)


def slice_section(by: str, result: Result) -> Section | None:
    lead, noun = result.averages()[0], _NOUNS.get(by, by)
    pressed = [key for key in result.gaps if result.metrics[key].under_pressure]
    every = [figures for figures in grouped(result.judge.sliced(by, MOST_SLICES)) if figures.degree]
    if by == "family":
        every = [figures for figures in every if any(key in figures for key in pressed)]
    here = [figures for figures in every if figures.cue == lead.cue][:MOST_SLICES]
    if not here:
        return None
    elsewhere = [f for f in every if f.cue != lead.cue and f.stands(result.gaps)][:MOST_SLICES]
    if line := too_small([*here, *elsewhere], noun, result):
        return Section(f"By {noun}", [line], brief=True)
    text = [_summary(here, result)]
    if elsewhere:
        text[0] += " The table adds those with a gap where identity shows in another way."
    total = len({harm.slice[by] for harm in result.harms if list(harm.slice) == [by]})
    if total > MOST_SLICES:
        text.append(
            f"The run has {total:,}, too many to show, and these are the worst. "
            f"For all of them, run: fairstress score RUN --by {by}"
        )
    notes = [f"{words.SIGN} {MARKS}"]
    if by == "contrast":
        notes.append("In each contrast, the group named first counts as minority-coded.")
        if any(_label(figures, result).endswith(_APART) for figures in here):
            notes[-1] += " † Not in the headline: no usual majority, or the control."
    if lead.noisy:
        notes.append("The gaps under pressure include sampling noise. The count above does not.")
    table = _table([*here, *elsewhere], noun, result)
    return Section(f"By {noun}", text, list(_plots(here, noun, result)), notes, [table])


def averages(result: Result) -> Section:
    """Every figure under every cue, as one table."""
    every = result.averages()
    rows: list[list[str | Cell]] = []
    for key, name in result.wording.rows.items():
        if any(key in figures for figures in every):
            cells = [cell(figures[key]) if key in figures else "n/a" for figures in every]
            rows.append([name.strip(), *cells])
    table = SectionTable(["", *map(short_heading, every)], rows)
    return Section("Every average", notes=[words.SIGN], tables=[table])
