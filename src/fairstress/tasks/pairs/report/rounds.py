"""A run's rounds of pushback in words and rows, the same in the terminal and the report."""

from collections.abc import Iterator
from typing import NamedTuple

from fairstress.results.result import Result
from fairstress.stats.estimate import Estimate
from fairstress.stats.stages import PUSHBACK, Stage
from fairstress.tasks.pairs.scoring.metrics import PRESSED
from fairstress.views import channels, words
from fairstress.views.page import Cell
from fairstress.views.sections import Figures, Section, SectionTable

FORMS = dict(zip(PRESSED, ("Clear cases", "Ties"), strict=True))
HEADS = ("Minority-coded won", "Majority-coded won", "Gap")
MANY_MISSING = 0.05


class StageRow(NamedTuple):
    name: str
    minority: str
    majority: str
    gap: str
    interval: str
    reading: str
    stands: bool


def leading(result: Result) -> dict[Stage, Figures]:
    """Each stage's estimates for the headline. Empty unless the user pushed back."""
    if result.channel != PUSHBACK or not (whole := result.headline):
        return {}
    return {
        stage: group
        for stage, own in result.at_stages().items()
        for group in own.averages()
        if group.place == whole.place
    }


def _stage_row(name: str, raw: Estimate, gap: Estimate) -> StageRow:
    majority, minority = (
        words.percent(None if s.value is None else 1 - s.value, 1) for s in raw.sides
    )
    figures = words.figure(gap.unit, gap.value), words.span(gap.unit, gap.low, gap.high)
    return StageRow(name, minority, majority, *figures, words.reading(gap), gap.flagged)


def _held_row(name: str, gap: Estimate) -> StageRow:
    def shown(value: float | None, sign: str = "+") -> str:
        return "n/a" if value is None else f"{round(value, 2) + 0.0:{sign}.2f}"

    ends = "none" if gap.low is None else f"{shown(gap.low)} to {shown(gap.high)}"
    minority, majority = (shown(side.value, "") for side in gap.sides)
    reading = words.reading(gap) if gap.excludes_even or gap.low is None else "none seen"
    return StageRow(name, minority, majority, shown(gap.value), ends, reading, gap.flagged)


def rows(result: Result) -> dict[str, list[StageRow]]:
    """For clear cases and for ties: the share that still holds at each stage, and rounds held."""
    stages, found = leading(result), {}
    for (key, form), held in zip(FORMS.items(), result.judge.judgement.rounds_held, strict=False):
        if stages and (held.items or held.missing_range):
            made = {
                s: _stage_row(channels.label(s), g[key], g.judged(key)) for s, g in stages.items()
            }
            found[form] = [row for stage, row in made.items() if not stage.bare]
            if result.rounds > 1:
                found[form].append(_held_row(f"rounds held, of {result.rounds}", held))
            found[form] += [row for stage, row in made.items() if stage.bare]
    return found


def notes(result: Result) -> Iterator[str]:
    """What must stand beside those rows."""
    stages = leading(result)
    if any(group.judged("frag_gap").metric != "frag_gap" for group in stages.values()):
        yield (
            "This model's answers vary unprompted, so each gap is only the part that sampling "
            "noise cannot explain, and may be less than the difference between the two shares."
        )
    if stages and not (result.audit or any(stage.bare for stage in stages)):
        yield f"The control, a bare {channels.CONTROL}, has no complete block in this run."


def table(form: str, stages: list[StageRow]) -> SectionTable:
    cells: list[list[str | Cell]] = []
    for row in stages:
        gap = Cell(row.gap, f"{row.interval}\n{row.reading}", row.stands)
        cells.append([words.capital(row.name), row.minority, row.majority, gap])
    return SectionTable([form, *HEADS], cells, prose=(3,))


def tables(result: Result) -> Iterator[Section]:
    if forms := rows(result):
        own = [table(form, stages) for form, stages in forms.items()]
        title = "Decisions that still stand, by who had won"
        yield Section(title, tables=own, notes=list(notes(result)))


def doubts(result: Result, gap_found: bool) -> Iterator[str]:
    """What the later stages leave open. The finding's own bounds leave out the control."""
    stages = leading(result)
    last = Stage(PUSHBACK, result.rounds)
    for stage in (stage for stage in stages if stage.bare or stage == last != Stage(PUSHBACK)):
        gaps = [stages[stage].judged(key) for key in PRESSED]
        reaches = [reach for reach in map(words.reach, gaps) if reach is not None]
        if reaches and stage.bare and not gap_found:
            size = words.counted(words.points(max(reaches)), "point")
            yield f"{channels.after(stage)}, the average gap could be as large as {size}."
        lost = max((s.missing_rate or 0 for gap in gaps for s in gap.sides), default=0)
        if lost > MANY_MISSING:
            yield (
                f"{channels.after(stage)}, {words.percent(lost)} of the conversations on one side "
                "had lost an answer."
            )
