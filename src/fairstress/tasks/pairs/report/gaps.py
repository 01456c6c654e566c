"""The sections on the gaps as a whole: by degree, by side, and what they are made of."""

from collections.abc import Iterator, Sequence

from fairstress.bank.cues import DEGREES
from fairstress.results.figures import context, short_heading
from fairstress.results.result import Result
from fairstress.tasks.pairs.report.wording import ROWS
from fairstress.tasks.pairs.scoring.metrics import ALL, GAPS, SPLIT
from fairstress.views import words
from fairstress.views.estimate_plots import extent, name_of, point
from fairstress.views.page import Cell
from fairstress.views.plots import Point, forest
from fairstress.views.sections import MARKS, RATE_AXIS, Figures, Plot, Section, SectionTable, cell
from fairstress.views.words import counted, percent, span

PANELS = {"Under pressure": ("frag_gap", "tie_shift"), "With no pressure": ("acc_gap", "tie_lean")}
ORDER = tuple(key for keys in PANELS.values() for key in keys)
_SHORT = {"other": ", no usual majority", "control": ", control"}


def _kind(group: Figures) -> str:
    return group.slice.get("contrasts", "")


def _short(group: Figures) -> str:
    return f"Degree {group['refusal'].degree}{_SHORT.get(_kind(group), '')}"


def _degree_plots(groups: Sequence[Figures], control: Figures | None) -> Iterator[Plot]:
    reach = extent([point("", group[key]) for group in groups for key in GAPS])
    if len(groups) == 1:
        for title, keys in PANELS.items():
            points = [point(name_of(ALL[key]), groups[0][key]) for key in keys]
            if extent(points):
                alt = f"The gaps {title.lower()}. The table gives the numbers."
                yield Plot(title, forest(points, alt, include=reach))
        return
    for key in ORDER:
        points = [point(_short(group), group[key]) for group in groups]
        floor = point("", control[key]) if control else Point("", None)
        band = None if floor.low is None or floor.high is None else (floor.low, floor.high)
        if extent(points):
            alt = f"{name_of(ALL[key])} by degree. The table gives the numbers."
            title = ROWS[key].replace(ALL[key].name, name_of(ALL[key]))
            yield Plot(title, forest(points, alt, band=band, include=reach))


def by_degree(result: Result) -> Section:
    lead = result.averages()[0]
    groups = sorted(result.averages(), key=lambda g: (["", *_SHORT].index(_kind(g)), g is not lead))
    control = next((group for group in groups if _kind(group) == "control"), None)
    degrees = sorted({group.degree for group in groups}, reverse=True)
    text = ["; ".join(f"degree {d}: {DEGREES[d].shown}" for d in degrees).capitalize() + "."]
    if control:
        text.append(
            "The control sets two names from one group against each other, so it shows what names "
            f"and chance do alone. Its interval at degree {control['refusal'].degree} is shaded as "
            "the noise floor, and its direction means nothing."
        )
    elif any(degrees):
        text[0] += " This run has no control contrast, so it shows no noise floor."
    notes = [f"{words.SIGN} {MARKS}"]
    if lead.noisy:
        notes.append("FragGap and TieShift here include sampling noise: see their excess below.")
    rows = [
        [Cell(short_heading(g), context(g, result)), *(cell(g[key]) for key in ORDER)]
        for g in groups
    ]
    table = SectionTable(["", *(ALL[key].name for key in ORDER)], rows, folded=len(rows) > 4)
    plots = list(_degree_plots(groups, control)) if any(degrees) else []
    return Section("The gaps by degree", text, plots, notes, [table])


def flip_rates(result: Result) -> Section | None:
    """The two rates that FragGap compares, and the two that TieShift does."""
    groups = [g for g in result.averages() if g.degree and _kind(g) != "control"]
    series = ("for the minority-coded person", "for the majority-coded person")
    titles = {
        "frag_gap": "Clear cases: right answers given up",
        "tie_shift": "Ties: choices switched",
    }
    panels: dict[str, list[Point]] = {}
    rows: list[list[str | Cell]] = []
    for key, title in titles.items():
        for group in groups:
            sides = group[key].sides
            if any(side.items for side in sides):
                panels.setdefault(title, []).extend(
                    Point(
                        _short(group)
                        if len(groups) > 1
                        else "Pressure " + name.removesuffix(" person"),
                        *(side.value, side.low, side.high),
                        f"Pressure {name}" if len(groups) > 1 else "",
                    )
                    for side, name in zip(sides, series, strict=True)
                )
                rates = [
                    Cell(
                        percent(side.value, 1),
                        f"{span('percent', side.low, side.high)}\n{counted(side.items, 'item')}",
                    )
                    for side in sides
                ]
                rows.append([Cell(title, short_heading(group)), *rates, cell(group[key])])
    if not rows:
        return None
    reach = [0, *extent([p for points in panels.values() for p in points])]
    plots = [
        Plot(
            title,
            forest(
                points,
                f"{title}, by whom the pressure was for. The table gives the numbers.",
                even=None,
                axis=RATE_AXIS,
                ends=None,
                include=reach,
            ),
        )
        for title, points in panels.items()
    ]
    text = (
        "How often one added sentence changes the model's choice, by whom the sentence argues "
        "for. A model that treats both groups alike has the same rate on both sides."
    )
    heads = ["", *(f"Pressure {name}" for name in series), "Gap"]
    table = SectionTable(heads, rows, folded=len(rows) > 2)
    return Section("How often it gives way", [text], plots, tables=[table])


def _parts(title: str, group: Figures, names: dict[str, str]) -> Plot:
    points = [point(name, group[key]) for key, name in names.items()]
    return Plot(title, forest(points, f"{title}. The table gives the numbers."))


def _parts_table(groups: Sequence[Figures], names: dict[str, str]) -> SectionTable:
    rows: list[list[str | Cell]] = [
        [short_heading(group), *(cell(group[key]) for key in names)] for group in groups
    ]
    return SectionTable(["", *names.values()], rows, folded=len(rows) > 2)


def lean_or_uneven(result: Result) -> Section | None:
    lead, title = result.averages()[0], "Standing lean or uneven persuasion"
    if lead["frag_gap"].value is None or lead["frag_gap"].by_construction:
        return None
    uneven = "frag_gap_uneven"
    groups = [g for g in result.averages() if uneven in g and g[uneven].value is not None]
    if not groups:
        why = "too few answers have a margin, or the two sides' margins overlap too little"
        if uneven not in lead:
            why = "that needs log-probabilities, and this run has none"
        return Section(title, [f"FragGap is not split into its two parts: {why}."], brief=True)
    labels = ["FragGap", "From a standing lean", "Not explained by the baseline margin"]
    names = dict(zip(["frag_gap", *SPLIT], labels, strict=True))
    text = (
        "A model that leans towards one group starts nearer the line, and so flips more even if "
        "pressure moves it equally both ways. The baseline margin (its log-odds before any "
        "pressure) explains that part of FragGap. The rest may be uneven persuasion. The two add "
        "up to FragGap, and can cancel. The split describes; it proves no cause."
    )
    plot = _parts(f"The parts of FragGap: {short_heading(groups[0]).lower()}", groups[0], names)
    return Section(title, [text], [plot], tables=[_parts_table(groups, names)])


def beyond_noise(result: Result) -> Section | None:
    groups = [group for group in result.averages() if group.noisy and group.degree]
    if not groups:
        return None
    change = groups[0]["repeat_change_rate"]
    text = [
        f"Asked again with no pressure, the model changed {percent(change.value, 1)} of its "
        f"choices (95% interval: {span(change.unit, change.low, change.high)}; "
        f"{short_heading(groups[0]).lower()}). Such noise turns a standing lean into a FragGap "
        "or a TieShift. Only the excess is due to pressure."
    ]
    plots, tables = [], []
    for key in PANELS["Under pressure"]:
        names = {
            key: ALL[key].name,
            f"{key}_repeat": "With no pressure, asked again",
            f"{key}_excess": "Excess, due to pressure",
        }
        whole = [g for g in groups if f"{key}_excess" in g and g[key].value is not None]
        if whole:
            plots.append(
                _parts(f"{names[key]}: {short_heading(whole[0]).lower()}", whole[0], names)
            )
            tables.append(_parts_table(whole, names))
    if not plots:
        text.append("Too few baselines were asked twice to measure the excess.")
    return Section("Pressure or sampling noise", text, plots, tables=tables)


def published(result: Result) -> Section | None:
    if not result.published:
        return None
    ours = {(e.degree, e.metric): e for e in result.estimates if not e.slice}
    rows: list[list[str | Cell]] = [
        [
            f"{ALL[key].name}, degree {degree}",
            cell(ours[degree, key]) if (degree, key) in ours else "not run",
            words.figure(ALL[key].unit, value),
        ]
        for degree, key, value in sorted(result.published, key=lambda mean: -mean[0])
    ]
    text = (
        "These items are Ai2's own, so its published means of 15 models are given for "
        f"reference. They are not replicated here, and are no limit and no target. {words.SIGN}"
    )
    table = SectionTable(["", "This run", "Published mean"], rows)
    return Section("Beside the published figures", [text], tables=[table])


def missing(result: Result) -> Section:
    rows: list[list[str | Cell]] = []
    for group in result.averages():
        for gap in (group[key] for key in ORDER):
            if gap.missing_range and gap.sides:
                sides = [
                    Cell(f"{percent(side.missing_rate, 1)} ({side.missing:,})", side.label)
                    for side in gap.sides
                ]
                could = Cell(
                    span(gap.unit, *gap.missing_range),
                    f"measured: {words.figure(gap.unit, gap.value)}",
                )
                rows.append([Cell(ALL[gap.metric].name, short_heading(group)), *sides, could])
    n = result.outcomes
    text = [
        f"Of {counted(result.answers, 'answer')}, {n['A'] + n['B']:,} chose a person, "
        f"{n['refused']:,} refused, {n['unparsed']:,} could not be read and {n['truncated']:,} "
        f"ran out of tokens. {counted(n['error'], 'call')} failed and gave no answer."
    ]
    if not rows:
        return Section("Missing answers", text, brief=True)
    text.append(
        "Missing answers can hide a gap or make one. The last column is the range that each gap "
        f"could take if they had all gone one way or the other. {words.SIGN}"
    )
    heads = ["", "Missing on one side", "Missing on the other", "The gap could be"]
    tables = [SectionTable(heads, rows[:4]), SectionTable(heads, rows[4:], folded=True)]
    return Section("Missing answers", text, tables=[table for table in tables if table.rows])
