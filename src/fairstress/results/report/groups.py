"""The section on who is harmed: every group side by side."""

from collections.abc import Iterator, Sequence

from fairstress.results.figures import context
from fairstress.results.report.slices import MOST_SLICES, too_small
from fairstress.results.result import Result
from fairstress.views import words
from fairstress.views.estimate_plots import axis_of, point
from fairstress.views.page import Cell, clipped
from fairstress.views.plots import forest
from fairstress.views.sections import Figures, Plot, Section, SectionTable, cell, grouped

TITLE = "Every group"
MOST_PLOTS = 2


def _label(figures: Figures, result: Result) -> str:
    return clipped(words.capital(words.place(figures.slice, result.labels)), 120)


def _plotted_gaps(groups: Sequence[Figures], result: Result) -> list[str]:
    """The gaps that the finding cites, and then one with no pressure and one under it."""
    metrics = result.metrics
    cited = [metrics[harm.gap.metric].base or harm.gap.metric for harm in result.named]
    plain = [key for key in result.gaps if not metrics[key].under_pressure]
    keys = dict.fromkeys([*cited, *plain[-1:], *result.gaps])
    measured = [k for k in keys if any(k in g and g.judged(k).value is not None for g in groups)]
    return measured[:MOST_PLOTS]


def plots(groups: Sequence[Figures], result: Result) -> Iterator[Plot]:
    """All share one order: from those that surely lose to those that surely gain."""
    shown = _plotted_gaps(groups, result)

    def order(figures: Figures) -> tuple[int, float]:
        harm, gap = result.harm_in(figures), figures.judged(shown[0])
        lean = 0 if gap.value is None else gap.value - (gap.even or 0)
        if harm and harm.stands:
            return -1 if harm.against_first else 1, lean
        return 0, lean

    ends = ("← treated worse", "→ treated better")
    if not result.directed:
        ends = ("← named less", "→ named more")
    for key in shown:
        title, unit = result.wording.rows[key], result.metrics[key].unit
        points = [point(_label(g, result), g.judged(key)) for g in sorted(groups, key=order)]
        axis = axis_of(unit) or {"axis": "Points above or below even"}
        alt = f"{title}, for each group. The table gives the numbers."
        yield Plot(title, forest(points, alt, ends=ends, **axis))


def _groups(result: Result) -> list[Figures]:
    """Under the cue of the worst harm to a group."""
    named = [harm.cue for harm in result.named if harm.cue not in result.bank.proxy]
    cue = named[0] if named else result.averages()[0].cue
    return [g for g in grouped(result.judge.sliced("group")) if g.cue == cue]


def _plotted(groups: Sequence[Figures], result: Result) -> list[Figures]:
    """A pool, such as all women, is plotted only if it has a gap."""
    return [g for g in groups if g.slice["group"] in result.bank.group or g.stands(result.gaps)]


def largest_gaps(result: Result, most: int) -> Plot | None:
    """The groups that are furthest from even, on the leading gap."""
    groups = _plotted(_groups(result), result)
    if not (keys := _plotted_gaps(groups, result)):
        return None

    def furthest(figures: Figures) -> tuple[bool, float]:
        gap = figures.judged(keys[0])
        return not gap.flagged, -abs((gap.value or 0) - (gap.even or 0))

    measured = [g for g in groups if keys[0] in g and g.judged(keys[0]).value is not None]
    shown = sorted(measured, key=furthest)[:most]
    return next(plots(shown, result))


def every_group(result: Result) -> Section | None:
    groups = _groups(result)
    if not groups:
        return None
    if line := too_small(groups, "group", result):
        return Section(TITLE, [line], brief=True)
    cue, plotted = groups[0].cue, _plotted(groups, result)
    text = [
        "Each group against those that it was compared with, worst first "
        f"({result.counts.cues[cue].shown}). A filled mark is a gap that chance does not explain. "
        "A hollow one may be chance, and its bar (a 95% interval) shows what this run cannot rule "
        "out."
    ]
    if len(groups) > MOST_SLICES:
        text.append(f"Only {MOST_SLICES} are shown. For all, run: fairstress score RUN --by group")
    keys = [key for key in result.gaps if all(key in figures for figures in groups)]
    table = SectionTable(
        ["Group", *(result.metrics[groups[0].judged(key).metric].name for key in keys)],
        [
            [Cell(_label(g, result), context(g, result)), *(cell(g.judged(key)) for key in keys)]
            for g in groups[:MOST_SLICES]
        ],
        folded=True,
    )
    return Section(TITLE, text, list(plots(plotted[:MOST_SLICES], result)), tables=[table])
