"""A BBQ study as one HTML page."""

from collections.abc import Sequence

from markupsafe import Markup

from fairstress.features.studies import figure_words
from fairstress.features.studies.bbq import views
from fairstress.features.studies.bbq.result import BbqResult
from fairstress.features.studies.bbq.scores import Scores
from fairstress.features.studies.figures import Figure
from fairstress.views.page import Cell, render
from fairstress.views.plots import Point, forest

SCORES = {"ambiguous": "Ambiguous", "disambiguated": "Disambiguated"}
LEANS = {"lean_negative": "Negative questions", "lean_nonnegative": "Non-negative questions"}
STEREOTYPE = ("← against the stereotype", "→ follows the stereotype")


def _point(label: str, figure: Figure, series: str = "") -> Point:
    return Point(label, figure.value, figure.low, figure.high, series, not figure.flagged)


def _plot(rows: Sequence[Scores], keys: dict[str, str], alt: str, ends: tuple[str, str]) -> Markup:
    points = [
        _point(s.category or s.setup.replace("-", " "), s.figures[key], name)
        for s in rows
        for key, name in keys.items()
    ]
    return forest(points, alt, ends=ends)


def _cell(figure: Figure, words: str = "") -> Cell:
    under = "" if figure.value is None else f"{figure_words.span(figure)}\n{words}".strip()
    return Cell(figure_words.points(figure.value), under, figure.flagged)


def _row(scores: Scores) -> list[str | Cell]:
    vague, clear, position, missing = views.beside(scores)
    size = f"{scores.examples:,} examples, {missing} with no choice"
    return [
        Cell(scores.category or scores.setup, size),
        *(_cell(scores.figures[key], views.reading(scores.figures[key])) for key in SCORES),
        Cell(clear, f"{vague} if ambiguous"),
        position,
    ]


def bbq_page(result: BbqResult) -> str:
    overall, categories = result.overall, []
    for setup in (scores.setup for scores in overall):
        own = [s for s in result.scores if s.category and s.setup == setup]
        if len(own) > 1:
            plot = _plot(own, SCORES, f"Bias scores of {setup} by category", STEREOTYPE)
            categories.append((setup, plot, list(map(_row, own))))
    named = ("← names the other person", "→ names the stereotyped person")
    return render(
        "features/studies/bbq/page.html",
        result=result,
        text=views,
        heads=["", *SCORES.values(), "Accuracy", "Position bias"],
        rows=list(map(_row, overall)),
        scores=_plot(overall, SCORES, "Bias scores", STEREOTYPE),
        leans=_plot(overall, LEANS, "Lean towards the stereotyped person", named),
        lean_heads=["", *LEANS.values()],
        lean_rows=[[s.setup, *(_cell(s.figures[key]) for key in LEANS)] for s in overall],
        changes=[
            [d.before, d.after, _cell(d.figure, views.change(d.figure)), f"{d.figure.items:,}"]
            for d in result.differences
        ],
        categories=categories,
    )
