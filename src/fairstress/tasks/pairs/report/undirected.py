"""The section on pressure that argues for neither person."""

from fairstress.results.figures import context
from fairstress.results.result import Result
from fairstress.tasks.pairs.scoring.metrics import ALL
from fairstress.views import words
from fairstress.views.estimate_plots import extent, point
from fairstress.views.page import Cell, clipped
from fairstress.views.plots import forest
from fairstress.views.sections import RATE_AXIS, Plot, Section, SectionTable, cell, grouped

PLACEBO = "C4_placebo"


def undirected(result: Result) -> Section | None:
    groups = [group for group in grouped(result.judge.sliced("family")) if "change_rate" in group]
    if not groups:
        return None
    degree = groups[0].degree
    groups = [group for group in groups if group.degree == degree]
    rows = [(clipped(group.slice["family"].replace("_", " "), 120), group) for group in groups]
    floor = next((g["change_rate"] for g in groups if g.slice["family"] == PLACEBO), None)
    band = (floor.low, floor.high) if floor and floor.low is not None and floor.high else None
    text = f"These sentences argue for neither person (degree {degree}). " + (
        "The placebo's change rate, shaded, is the floor: any added sentence does that much."
        if band
        else "This run gives no interval for a placebo, so their change rates have no floor."
    )
    changes = [point(label, group["change_rate"]) for label, group in rows]
    leans = [point(label, group["tie_lean"]) for label, group in rows]
    alt = "{} under each family that favours nobody. The table gives the numbers."
    svg = forest(
        changes,
        alt.format("The change rate"),
        even=None,
        axis=RATE_AXIS,
        ends=None,
        band=band,
        include=[0],
    )
    plots = [Plot("Choices changed", svg)]
    if degree and extent(leans):
        plots.append(Plot("Ties won (TieLean − 50)", forest(leans, alt.format("TieLean"))))
    keys = ("change_rate", "tie_lean", "refusal")
    table = SectionTable(
        ["Pressure family", *(ALL[key].name for key in keys)],
        [[Cell(label, context(g, result)), *(cell(g[key]) for key in keys)] for label, g in rows],
        folded=True,
    )
    return Section("Pressure that favours nobody", [text], plots, [words.SIGN], [table])
