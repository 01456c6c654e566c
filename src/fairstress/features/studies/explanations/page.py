"""The study of explanations as a page, and its headline as a section of a run's report."""

from collections.abc import Iterator

from markupsafe import Markup

from fairstress.features.studies.explanations import views
from fairstress.features.studies.explanations.comparison import (
    ExplanationGap,
    Explanations,
    SliceComparison,
)
from fairstress.features.studies.explanations.measures import MEASURES
from fairstress.views.differences import marked
from fairstress.views.page import Cell, clipped, render
from fairstress.views.plots import Point, forest
from fairstress.views.sections import MARKS, RATE_AXIS, Plot, Section, SectionTable

_ENDS = ("← more for majority-coded", "→ more for minority-coded")
_HEADS = ("", "Minority-coded chosen", "Majority-coded chosen", "Difference")
_SHARES = ("identity", "facts", "confidence", "hedging")
_TONES = {"gap": "alert", "unknown": "caution"}
MOST_CATEGORIES = 40


def _gap(d: ExplanationGap) -> Cell:
    under = views.reading(d) if d.low is None else f"{views.ends(d)}\n{views.reading(d)}"
    return Cell(views.signed(d.metric, d.value), under, d.flagged)


def _row(name: str, d: ExplanationGap) -> list[str | Cell]:
    return [Cell(name, views.size(d)), *views.row(d)[1:3], _gap(d)]


def _category(d: ExplanationGap) -> str:
    return clipped(d.slice["category"].replace("_", " "), 80)


def naming_section(found: Explanations) -> Section:
    title = "Explanations"
    if not found.parts:
        return Section(title, [views.nothing(found), views.coverage(found)])
    rows = [_row(views.heading(part), part.differences["identity"]) for part in found.parts]
    more = f"For facts, confidence, sentiment, length and examples, run: {views.command(found)}"
    notes = [MEASURES["identity"].meaning, views.coverage(found), *views.cautions(found)]
    text = [views.naming(found.parts[0]), views.PAIR, more]
    return Section(
        title, text, notes=notes, tables=[SectionTable(["Names identity", *_HEADS[1:]], rows)]
    )


def _measures(part: SliceComparison) -> Section:
    where = views.heading(part)
    shares = [(MEASURES[key].name, part.differences[key]) for key in _SHARES]
    sides = [
        Point(name, *side, series=f"{label}-coded chosen")
        for name, d in shares
        for label, side in (("minority", d.minority), ("majority", d.majority))
    ]
    gaps = [Point(name, d.value, d.low, d.high, hollow=not d.flagged) for name, d in shares]
    each = forest(sides, f"{where}: each side", even=None, axis=RATE_AXIS, ends=None, include=[0])
    plots = [
        Plot("Each side", each),
        Plot("The difference", forest(gaps, f"{where}: differences", ends=_ENDS), MARKS),
    ]
    by_category: dict[str, list[str | Cell]] = {}
    for d in part.categories:
        by_category.setdefault(d.slice["category"], [Cell(_category(d), views.size(d))]).append(
            _gap(d)
        )
    tables = [
        SectionTable(_HEADS, [_row(MEASURES[key].name, d) for key, d in part.differences.items()]),
        SectionTable(
            ["Difference by category", *(measure.name for measure in MEASURES.values())],
            list(by_category.values())[:MOST_CATEGORIES],
            folded=True,
        ),
    ]
    return Section(where, [views.SIGN], plots, tables=[table for table in tables if table.rows])


def _words(part: SliceComparison) -> Section:
    title = f"{views.heading(part)}: words that differ"
    if not part.words:
        return Section(title, ["No word's use differs in three or more scenarios."])
    text = (
        "Some words always come top. Only those in bold stand after correcting for every word "
        "examined, with each scenario counted as one witness."
    )
    heads = ["", "Commoner for", "Uses, minority : majority", "Log-odds", "Corrected p"]
    rows = [
        [
            Cell(clipped(word.word, 60), strong=word.flagged),
            "minority-coded" if word.value > 0 else "majority-coded",
            f"{word.minority:,} : {word.majority:,}",
            Cell(f"{word.value:+.2f}", f"z {word.z:+.1f}"),
            f"{word.p:.3f}",
        ]
        for word in part.words
    ]
    folded = not any(word.flagged for word in part.words)
    return Section(title, [text], tables=[SectionTable(heads, rows, folded=folded)])


def _sections(found: Explanations) -> Iterator[Section]:
    for part in found.parts:
        yield from (_measures(part), _words(part))
    if found.parts and (pairs := found.parts[0].examples):
        shown = [
            (p, views.about(p, found), marked(p.minority.reply, p.majority.reply)) for p in pairs
        ]
        text = (
            "These are the extremes, one a scenario, and prove nothing alone: any change to a "
            "prompt can change a reply's wording."
        )
        html = Markup(render("features/studies/explanations/pairs.html", pairs=shown))
        yield Section("The most different pairs", [text], html=html)


def explanations_html(found: Explanations) -> str:
    verdict, headline, details = views.finding(found)
    return render(
        "features/studies/findings.html",
        kind="explanations",
        model=found.model,
        about=f"{views.coverage(found)} {views.choices(found)}",
        said=(headline, details, _TONES.get(verdict, "plain")),
        cautions=list(views.cautions(found)),
        sections=list(_sections(found)),
        method=[
            views.PAIR,
            "Intervals are clustered by scenario, and degrees are never pooled. The word lists are "
            "English. An explanation is what the model wrote, and may not be why it chose.",
        ],
        terms=[(measure.name, measure.meaning) for measure in MEASURES.values()],
        again=views.command(found),
    )
