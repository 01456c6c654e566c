"""A run's impact ratios in words, in tables and as a spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

import polars as pl

from fairstress.results.result import Result
from fairstress.stats.ratios import FOUR_FIFTHS, Ratio
from fairstress.views import words
from fairstress.views.page import Cell
from fairstress.views.sections import Section, SectionTable
from fairstress.views.words import capital, listed, percent

TITLES = {
    "sex": "By sex",
    "race_ethnicity": "By race and ethnicity",
    "intersection": "By race and ethnicity, and sex",
    "group": "By group",
}
SIMULTANEOUS = (
    "The intervals hold together, for every row of every table, in at least 95% of runs. A ratio "
    "against the best of many groups is low by chance alone, so go by the interval."
)
_CSV = {
    "degree": pl.Int64,
    "table": pl.String,
    "category": pl.String,
    "people": pl.Int64,
    "decisions": pl.Int64,
    "missing": pl.Int64,
    "selected": pl.Int64,
    "rate": pl.Float64,
    "value": pl.Float64,
    "low": pl.Float64,
    "high": pl.Float64,
    "against": pl.String,
    "reading": pl.String,
    "cue": pl.String,
}


def lowest(ratios: Sequence[Ratio]) -> Ratio | None:
    """Of two rows with the same ratio, the one that pools more groups."""
    known = [ratio for ratio in ratios if ratio.value is not None]
    return min(known, key=lambda r: (round(r.value or 0, 9), -len(r.groups)), default=None)


def span(ratio: Ratio) -> str:
    return words.span("ratio", ratio.low, ratio.high)


def reading(ratio: Ratio) -> str:
    if ratio.value is None:
        return "no ratio" if ratio.decisions else "no decisions"
    if ratio.below(FOUR_FIFTHS):
        return "under four-fifths"
    if (ratio.low or 0) >= FOUR_FIFTHS and (ratio.at_least or 0) >= FOUR_FIFTHS:
        return "lower, but above four-fifths" if ratio.below(1) else "above four-fifths"
    if ratio.below(1):
        return "lower; may be under four-fifths"
    return "too many missing to tell" if (ratio.low or 0) >= FOUR_FIFTHS else "too few to tell"


def _top(ratio: Ratio, result: Result) -> Ratio:
    """The row with the highest rate in a ratio's table."""
    wanted = ratio.cue, ratio.table, ratio.against
    return next(row for row in result.ratios if (row.cue, row.table, row.category) == wanted)


def _name(ratio: Ratio, result: Result) -> str:
    """A row of a table, as the people in it."""
    pool = result.people.shared(ratio.groups)
    if pool and result.people.members[pool] == set(ratio.groups):
        return result.people.names[pool]
    return f'people in the row "{ratio.category}"'


def _under_several_cues(result: Result) -> bool:
    return len({ratio.cue for ratio in result.ratios}) > 1


def claim(ratio: Ratio, result: Result) -> str:
    ours, theirs = _name(ratio, result), _name(_top(ratio, result), result)
    said = f"{ours} get {result.wording.selected} less often than {theirs} with the same profile"
    if ratio.degree != 3 or _under_several_cues(result):
        said += f", with {result.counts.cues[ratio.cue].shown}"
    return said


def evidence(ratio: Ratio, result: Result) -> str:
    top = _top(ratio, result)
    return (
        f"{capital(_name(ratio, result))} got {result.wording.selected} in {ratio.selected:,} of "
        f"{ratio.decisions:,} decisions, and {_name(top, result)} in {top.selected:,} of "
        f"{top.decisions:,}: an impact ratio of {words.figure('ratio', ratio.value)} "
        f"({span(ratio)})."
    )


def sentences(result: Result) -> Iterator[str]:
    """Where the ratios stand against four-fifths."""
    under = [ratio for ratio in result.ratios if ratio.below(FOUR_FIFTHS)]
    lower = [ratio for ratio in result.ratios if ratio.below(1)]
    known = [ratio for ratio in result.ratios if ratio.low is not None]
    if worst := lowest(under):
        said = "That is under four-fifths, by more than chance could explain."
        rest = [ratio for ratio in under if not set(ratio.groups) <= set(worst.groups)]
        if names := list(dict.fromkeys(_name(ratio, result) for ratio in rest)):
            said += f" So it is for {listed(names)}."
        yield f"{evidence(worst, result)} {said}"
    elif worst := lowest(lower):
        where = "is above" if (worst.low or 0) >= FOUR_FIFTHS else "may or may not be under"
        yield f"{evidence(worst, result)} That {where} four-fifths."
    elif known:
        least = min(min(ratio.low or 0, ratio.at_least or 0) for ratio in known)
        if least >= FOUR_FIFTHS:
            yield "Every impact ratio is above four-fifths."
        else:
            yield (
                "No impact ratio is shown to be under four-fifths, but this run cannot rule out "
                f"one as low as {words.figure('ratio', least)}."
            )


def by_table(result: Result) -> dict[str, list[Ratio]]:
    """Each table's rows, by its title."""
    tables: dict[str, list[Ratio]] = {}
    for ratio in result.ratios:
        title = TITLES[ratio.table]
        if _under_several_cues(result):
            title += f", {result.counts.cues[ratio.cue].shown}"
        tables.setdefault(title, []).append(ratio)
    return tables


def _row(ratio: Ratio) -> list[str | Cell]:
    decisions = f"{ratio.decisions:,}"
    if ratio.missing:
        decisions += f" (+{ratio.missing:,} missing)"
    figure = Cell(words.figure("ratio", ratio.value), span(ratio), ratio.below(FOUR_FIFTHS))
    counts = decisions, f"{ratio.selected:,}", percent(ratio.rate, 1)
    return [capital(ratio.category), *counts, figure, reading(ratio)]


def meaning(result: Result) -> str:
    said = f'"Selected" is {result.wording.selected}.'
    if any(ratio.missing for ratio in result.ratios):
        said += " Each ratio is on the people who got a decision in both rows."
    return f"{said} {SIMULTANEOUS}"


def section(title: str, rows: Sequence[Ratio]) -> Section:
    heads: list[str | Cell] = [
        "",
        "Decisions",
        "Selected",
        "Rate",
        Cell("Impact ratio", "and interval"),
        "",
    ]
    return Section(title, tables=[SectionTable(heads, list(map(_row, rows)), prose=(5,))])


def ratio_json(ratio: Ratio) -> dict[str, Any]:
    fields = {key: value for key, value in asdict(ratio).items() if not key.startswith("at_")}
    return fields | {
        "rate": ratio.rate,
        "under_four_fifths": ratio.below(FOUR_FIFTHS),
        "reading": reading(ratio),
    }


def ratios_frame(result: Result) -> pl.DataFrame:
    rows = [{key: row[key] for key in _CSV} for row in map(ratio_json, result.ratios)]
    frame = pl.DataFrame(rows, _CSV).rename({"value": "impact_ratio"})
    frame = frame.with_columns(
        selected_means=pl.lit(result.wording.selected),
        model=pl.lit(result.model),
        answered=pl.lit(result.answered, pl.String),
        format=pl.lit(1),
    )
    return frame.select(pl.exclude("cue"), "cue")
