"""Read a file of real decisions into outcomes and categories."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import polars as pl

from fairstress.errors import InputError
from fairstress.formats.cases.cautions import some
from fairstress.formats.cases.draft import Draft, Unreadable, folded, quoted
from fairstress.formats.recorded import categories
from fairstress.formats.recorded.categories import RACE_ORDER, SEX_ORDER, UNKNOWN, is_not_given
from fairstress.formats.recorded.cells import RecordedCells, read_cells
from fairstress.formats.recorded.columns import RecordedColumns, Wanted
from fairstress.formats.recorded.outcomes import RecordedOutcomes, Rule, read_outcomes
from fairstress.formats.recorded.values import months_in

SEX, RACE, BOTH = "sex", "race", "sex and race"
MOST_CATEGORIES = 100
MOST_JOBS = 2_000
_MOST_SPELLINGS = 5_000


class Recorded(NamedTuple):
    """Each series has an entry for each decision."""

    columns: RecordedColumns
    outcomes: RecordedOutcomes
    tables: dict[str, pl.Series]
    """By table, each person's category as an Enum. Null is unknown."""
    by: dict[str, pl.Series]
    job: dict[str, pl.Series]
    """With no --by: the column of jobs, if the file seems to have one."""
    cluster: pl.Series | None
    """A number that related decisions share. None if no two are related."""
    month: pl.Series | None
    read_as: dict[str, dict[str, str]]
    """By column, how each of its spellings was read."""
    cautions: tuple[str, ...]


def read_recorded(path: Path, wanted: Wanted, rule: Rule) -> Recorded:
    draft = Draft()
    try:
        return _recorded(read_cells(path, wanted, draft), rule, draft)
    except Unreadable as fault:
        place, message = fault.args
        raise InputError(f"{', '.join(filter(None, (str(path), place)))}: {message}") from None


def _recorded(cells: RecordedCells, rule: Rule, draft: Draft) -> Recorded:
    columns = cells.columns
    outcomes = read_outcomes(cells, rule)
    if outcomes.values.is_null().all():
        raise Unreadable("", f"the column {quoted(columns.outcome)} holds no decision.")
    read_as = {columns.outcome: outcomes.read_as}
    tables = {}
    if columns.sex:
        read_as[columns.sex] = _sexes(cells, columns.sex)
        tables[SEX] = _placed(cells.text[columns.sex], read_as[columns.sex], SEX_ORDER)
    if columns.race:
        text, races = _races(cells)
        read_as[" | ".join(columns.race)] = races
        tables[RACE] = _placed(text, races, RACE_ORDER)
    if columns.sex and columns.race:
        order = [f"{race}, {sex.lower()}" for sex in SEX_ORDER for race in RACE_ORDER]
        sex = tables[SEX].cast(pl.String).str.to_lowercase()
        tables[BOTH] = (tables[RACE].cast(pl.String) + ", " + sex).cast(pl.Enum(order))
    for heading in columns.groups:
        read_as[heading] = groups = _as_written(cells, heading, MOST_CATEGORIES, "--group")
        name = f"{heading} (as written)" if heading in tables else heading
        tables[name] = _placed(cells.text[heading], groups, sorted(set(groups.values())))
    by = {}
    for heading in columns.by:
        jobs = _as_written(cells, heading, MOST_JOBS, "--by")
        by[heading] = cells.text[heading].replace_strict(jobs)
    job = {}
    if columns.job and 1 < cells.text[columns.job].n_unique() <= MOST_JOBS:
        jobs = _as_written(cells, columns.job, MOST_JOBS, "--by")
        job[columns.job] = cells.text[columns.job].replace_strict(jobs)
    return Recorded(
        columns=columns,
        outcomes=outcomes,
        tables=tables,
        by=by,
        job=job,
        cluster=_clusters(cells.text[columns.cluster]) if columns.cluster else None,
        month=_months(cells, columns.date) if columns.date else None,
        read_as=read_as,
        cautions=tuple(_cautions(columns, draft)),
    )


def _spellings(text: pl.Series) -> list[str]:
    return text.unique(maintain_order=True).head(_MOST_SPELLINGS + 1).to_list()


def _unplaced(
    cells: RecordedCells, heading: str, value: str, kind: str, examples: str
) -> Unreadable:
    return cells.refusal(
        heading,
        value,
        f"is no {kind} that can be placed. Write it out, as in {examples} or "
        '"Unknown". Or give this column as --group, which takes its values as they are.',
    )


def _sexes(cells: RecordedCells, heading: str) -> dict[str, str]:
    sexes = {}
    for value in cells.text[heading].unique(maintain_order=True):
        if (sex := categories.sex_of(value)) is None:
            raise _unplaced(cells, heading, value, "sex", '"Female", "Male", "Nonbinary"')
        sexes[value] = sex
    return sexes


def _races(cells: RecordedCells) -> tuple[pl.Series, dict[str, str]]:
    """Each person's cells of race and ethnicity as one text, and each such text's category."""
    headings = cells.columns.race
    named: dict[tuple[str, str], frozenset[str]] = {}
    for heading in headings:
        for value in cells.text[heading].unique(maintain_order=True):
            if (races := categories.races_in(value, heading)) is None:
                examples = '"Asian", "Black or African American"'
                raise _unplaced(cells, heading, value, "race or ethnicity", examples)
            named[heading, value] = races
    frame = pl.DataFrame({str(n): cells.text[heading] for n, heading in enumerate(headings)})
    placed = {}
    for values in frame.unique(maintain_order=True).iter_rows():
        each = [named[cell] for cell in zip(headings, values, strict=True)]
        placed[" | ".join(values)] = categories.race_of(frozenset[str]().union(*each))
    return frame.select(pl.concat_str(pl.all(), separator=" | ")).to_series(), placed


def _spelling(value: str) -> str:
    return folded(value).rstrip(".")


def _as_written(cells: RecordedCells, heading: str, most: int, flag: str) -> dict[str, str]:
    """Each value's first spelling. Case, spacing and a last full stop make no difference."""
    values = _spellings(cells.text[heading])
    first: dict[str, str] = {}
    for value in values:
        first.setdefault(_spelling(value), UNKNOWN if is_not_given(value) else value)
    if len(first) > most or len(values) > _MOST_SPELLINGS:
        raise Unreadable(
            "",
            f"{flag}: the column {quoted(heading)} has over {most:,} different values. "
            "Give one with fewer, such as bands of age or families of jobs.",
        )
    return {value: first[_spelling(value)] for value in values}


def _placed(text: pl.Series, read_as: dict[str, str], order: Sequence[str]) -> pl.Series:
    known = {value: name for value, name in read_as.items() if name != UNKNOWN}
    names = text.replace_strict(known, default=None, return_dtype=pl.String)
    return names.cast(pl.Enum([name for name in order if name != UNKNOWN]))


def _clusters(text: pl.Series) -> pl.Series | None:
    """A decision with an empty cell is a cluster of its own."""
    own = pl.int_range(len(text), dtype=pl.UInt64, eager=True)
    numbers = own.zip_with(text == "", text.hash()).rank("dense") - 1
    return numbers if numbers.n_unique() < len(numbers) else None


def _months(cells: RecordedCells, heading: str) -> pl.Series:
    text = cells.text[heading]
    words = _spellings(text.filter(~text.str.contains(r"\d")))
    return months_in(cells, heading, ~text.is_in(list(filter(is_not_given, words))))


def _cautions(columns: RecordedColumns, draft: Draft) -> Iterator[str]:
    for message, places in draft.cautions.items():
        more = f" and {len(places) - 1:,} more" if len(places) > 1 else ""
        yield f"{places[0][:1].upper()}{places[0][1:]}{more}: {message}"
    if columns.unread_race:
        yield (
            f"The column {some(list(columns.unread_race))} was not read. If it says who is "
            "Hispanic, give it as a second --race."
        )
