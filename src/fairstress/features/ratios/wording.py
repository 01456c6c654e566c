"""What the tables of real decisions say, in words that a terminal and a page share."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from fairstress.features.ratios.record import FLOOR, RatioRow, RatiosRecord, RatioTable, rows_of
from fairstress.formats.cases.cautions import some
from fairstress.formats.cases.draft import quoted
from fairstress.formats.recorded.categories import UNKNOWN
from fairstress.formats.recorded.outcomes import NO_DECISION, NOT_SELECTED
from fairstress.formats.recorded.read import BOTH, RACE, SEX
from fairstress.results import ratios
from fairstress.stats.ratios import FOUR_FIFTHS
from fairstress.stats.recorded import RecordedRatio
from fairstress.views.words import counted, figure, listed, percent

HEADS = ("", "Decisions", "Selected", "Rate", "Ratio", "Interval", "")
IN_NO_RATIO = "in no ratio"
NO_CAUSE = (
    "These are differences in outcomes, and no proof of a cause: the groups may differ in other "
    "ways. This is evidence for an auditor, and not an audit or legal advice."
)
NO_CLEARANCE = (
    "A ratio above four-fifths is not a clearance: a smaller difference may count if it is "
    "significant in statistical and practical terms."
)
_TITLES = {SEX: "By sex", RACE: "By race and ethnicity", BOTH: "By sex, race and ethnicity"}
_NAMED = 5
ratio_figure = partial(figure, "ratio")


def reading(ratio: RecordedRatio) -> str:
    if not ratio.small:
        return ratios.reading(ratio)
    if ratio.value is None:
        return f"under 2%: {IN_NO_RATIO}"
    return f"under 2%, yet {'under four-fifths' if ratio.below(FOUR_FIFTHS) else 'lower'}"


def place(where: Mapping[str, str]) -> str:
    return ", ".join(f"{column} {quoted(value)}" for column, value in where.items())


def title(table: RatioTable) -> str:
    name = _TITLES.get(table.name, f"By {table.name}")
    return name if table.median is None else f"{name} (the median is {table.median:g})"


def cells(table: RatioTable) -> Iterator[list[str]]:
    """The table's rows under `HEADS`. The unknown come last, even if there are none."""

    def counts(decisions: int, selected: int, missing: int) -> list[str]:
        size = f"{decisions:,} (+{missing:,} missing)" if missing else f"{decisions:,}"
        return [size, f"{selected:,}", percent(selected / decisions if decisions else None, 1)]

    for ratio in table.rows:
        figures = (
            ["", ""] if ratio.value is None else [ratio_figure(ratio.value), ratios.span(ratio)]
        )
        own = counts(ratio.decisions, ratio.selected, ratio.missing)
        yield [ratio.category, *own, *figures, reading(ratio)]
    yield [UNKNOWN, *counts(*table.unknown), "", "", IN_NO_RATIO]


def by_place(found: RatiosRecord) -> dict[str, list[RatioTable]]:
    """Each job's tables, the job with the surest low ratio first."""
    places: dict[tuple[str, ...], list[RatioTable]] = {}
    for table in (*(row.table for row in found.lower()), *found.tables):
        places.setdefault(tuple(table.where.values()), [])
    for table in found.tables:
        places[tuple(table.where.values())].append(table)
    return {
        ", ".join(f"{column}: {value}" for column, value in tables[0].where.items()): tables
        for tables in places.values()
    }


def _within(table: RatioTable) -> str:
    said = f", for {place(table.where)}" if table.where else ""
    return f"{said}, in {table.month}" if table.month else said


def _claim(row: RatioRow) -> str:
    ours, theirs = quoted(row.ratio.category), quoted(row.ratio.against)
    return f"People recorded as {ours} were selected less often than {theirs}{_within(row.table)}"


def _evidence(row: RatioRow) -> str:
    ratio = row.ratio
    top = next(each for each in row.table.rows if each.category == ratio.against)
    return (
        f"{quoted(ratio.category)}{_within(row.table)}: {ratio.selected:,} of {ratio.decisions:,} "
        f"selected, against {top.selected:,} of {top.decisions:,} for {quoted(top.category)}. "
        f"The ratio is {ratio_figure(ratio.value)} ({ratios.span(ratio)}): {reading(ratio)}."
    )


def _named(rows: Sequence[RatioRow]) -> Iterator[str]:
    """The first few rows, with one of each job before a second of any."""
    first = {tuple(row.table.where.values()): row for row in reversed(rows)}
    leading = [row for row in rows if first[tuple(row.table.where.values())] is row]
    others = [row for row in rows if first[tuple(row.table.where.values())] is not row]
    yield from map(_evidence, [*leading, *others][:_NAMED])
    if len(rows) > _NAMED:
        yield f"The tables show {counted(len(rows) - _NAMED, 'more such row')}."


def _finding(found: RatiosRecord) -> str:
    # Jobs and months are further tests, so only a large gap in one may lead.
    large = [row for row in found.lower_in_parts() if row.ratio.below(FOUR_FIFTHS)]
    if lower := found.lower() or large:
        return f"{_claim(lower[0])}: an impact ratio of {ratio_figure(lower[0].ratio.value)}."
    lows = [row.ratio.low for row in rows_of(found.tables) if row.ratio.low is not None]
    if not lows:
        return "There is no ratio: it takes two categories, and someone who was selected."
    return (
        "No category is shown to be selected less often than another. "
        f"A ratio as low as {ratio_figure(min(lows))} is not ruled out."
    )


def headline(found: RatiosRecord) -> str:
    floor = f"the floor of {found.floor:g}" if found.floor else ""
    if found.verdict == "fail":
        return f"Fail. {_claim(found.checked('fail')[0])}, with a ratio under {floor}."
    if found.verdict == "inconclusive" and (parts := found.lower_in_parts()):
        return f"Inconclusive, and no pass. {_claim(parts[0])}, with a ratio under {floor}."
    if found.verdict == "inconclusive":
        return f"Inconclusive. Not every ratio is shown to be above {floor}, and none to fail."
    if found.verdict == "pass":
        names = listed(list(dict.fromkeys(t.name for t in found.tables if t.name != BOTH)))
        by = listed(list(found.tables[0].where))
        scope = f"for each {by}" if by else "with all the rows pooled"
        return (
            f"Pass. By {names}, {scope}, every known category of 2% or more has a ratio above "
            f"{floor}."
        )
    return _finding(found)


def _still_open(found: RatiosRecord) -> Iterator[str]:
    rows = found.checked("inconclusive")
    for row in rows[:3]:
        name, ratio = f"{quoted(row.ratio.category)}{_within(row.table)}", row.ratio
        if ratio.value is None:
            yield f"{name} has no ratio, so it cannot pass."
        elif ratio.missing_range:
            least, most = map(ratio_figure, ratio.missing_range)
            yield f"{name} is open: with the missing decisions its ratio is {least} to {most}."
        else:
            yield f"{name} is open, at {ratio_figure(ratio.value)} ({ratios.span(ratio)})."
    if len(rows) > 3:
        yield f"{counted(len(rows), 'row')} are open in all. More decisions narrow the intervals."
    if empty := [table for table in found.tables if not table.rows]:
        yield f"Nobody's {empty[0].name} is known{_within(empty[0])}, so that table cannot pass."


def details(found: RatiosRecord) -> list[str]:
    lower, said = found.lower(), []
    if found.verdict in ("pass", "inconclusive") and (lower or not found.lower_in_parts()):
        said.append(_finding(found))
    said += _named(lower)
    for row in found.lower_in_parts():
        said.append(f"{_claim(row)}. {_evidence(row)}" if lower else _evidence(row))
    if found.jobs:
        (column,) = found.jobs[0].where
        said.append(
            f"The tables pool every {quoted(column)}, which can hide a gap or invent one. For each "
            "one's own, give that column as --by."
        )
    if found.verdict == "inconclusive":
        said += _still_open(found)
    if found.policy:
        unused = [key for key in (*found.policy.limits, *found.policy.floors) if key != FLOOR]
        unused += [f'by = "{slicing}"' for slicing in found.policy.by]
        if unused:
            said.append(f"Only a run can check the rest of the policy: {listed(unused)}.")
    if not (found.lower(FOUR_FIFTHS) or found.lower_in_parts()):
        said.append(NO_CLEARANCE)
    return [*said, NO_CAUSE]


def notes(found: RatiosRecord) -> list[str]:
    """How the file was read, and what the intervals mean."""
    said = [f"Selected means: {found.selected_means}."]
    outcomes = next(iter(found.read_as.values()))
    for kind in (NOT_SELECTED, NO_DECISION):
        if values := [value for value, read in outcomes.items() if read == kind]:
            said.append(f"{kind.capitalize()}: {some(values, 12)}.")
    said.append("The intervals hold for every row of every table at once, with 95% confidence.")
    if found.cluster:
        said.append(f"They allow for decisions that share a {quoted(found.cluster)}.")
    else:
        said.append("They take each row for a different person; if not, give --cluster.")
    return said
