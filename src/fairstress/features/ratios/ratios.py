"""Impact ratios from a sheet or log of real decisions. No model is called."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.errors import InputError
from fairstress.features.ratios import wording
from fairstress.features.ratios.record import FLOOR, RatiosRecord, RatioTable, check
from fairstress.features.ratios.tables import jobs_of, months_of, tables_of
from fairstress.formats.ai2.files import write_batches
from fairstress.formats.recorded.categories import UNKNOWN
from fairstress.formats.recorded.columns import Wanted
from fairstress.formats.recorded.outcomes import Rule
from fairstress.formats.recorded.read import Recorded, read_recorded
from fairstress.tasks.policy import Policy
from fairstress.tasks.policy_file import policy_of, read_policy
from fairstress.views.outputs import check_output, write_output
from fairstress.views.words import counted

FORMAT = 1
ENDINGS = (".csv", ".json", ".html")
_COLUMNS = {
    **dict.fromkeys(("month", "table", "category"), pl.String),
    **dict.fromkeys(("people", "decisions", "missing", "selected"), pl.Int64),
    **dict.fromkeys(("rate", "impact_ratio", "low", "high"), pl.Float64),
    "against": pl.String,
    "small": pl.Boolean,
    **dict.fromkeys(("reading", "verdict"), pl.String),
    "median": pl.Float64,
}

PathLike = str | os.PathLike[str]


class Ratios(RatiosRecord):
    """What `fairstress.ratios` returns."""

    def __repr__(self) -> str:
        return f"<Ratios of {self.file}: {wording.headline(self)}>"

    def _rows(self, table: RatioTable) -> Iterator[dict[str, Any]]:
        """Each category's row, and then that of the people whose category is unknown."""
        shared = {"by": dict(table.where), **dict.fromkeys(_COLUMNS)}
        shared |= {"month": table.month, "table": table.name, "median": table.median}
        for ratio in table.rows:
            same = ("category", "people", "decisions", "missing", "selected", "rate", "low", "high")
            row = shared | {key: getattr(ratio, key) for key in (*same, "against", "small")}
            row |= {"impact_ratio": ratio.value, "reading": wording.reading(ratio)}
            if self.floor and not table.month:
                row["verdict"] = check(ratio, self.floor)
            yield row
        decisions, selected, missing = table.unknown
        yield shared | {
            "category": UNKNOWN,
            "people": decisions + missing,
            **table.unknown._asdict(),
            "rate": selected / decisions if decisions else None,
            "reading": wording.IN_NO_RATIO,
        }

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "format": FORMAT,
            "file": self.file,
            "records": self.records,
            "selected_means": self.selected_means,
            "finding": {"headline": wording.headline(self), "details": wording.details(self)},
            "verdict": self.verdict,
            "floor": self.floor,
            "cluster": self.cluster,
            "ratios": [row for table in self.tables for row in self._rows(table)],
            "months": [row for table in self.months for row in self._rows(table)],
            "read_as": {column: dict(values) for column, values in self.read_as.items()},
            "warnings": list(self.warnings),
        }

    def frame(self) -> pl.DataFrame:
        """A row for each category of each table. Each column of `by` is named `by_COLUMN`."""
        rows = [row for table in (*self.tables, *self.months) for row in self._rows(table)]
        by = {f"by_{name}": [row["by"][name] for row in rows] for name in self.tables[0].where}
        figures = {name: [row[name] for row in rows] for name in _COLUMNS}
        frame = pl.DataFrame(by | figures, schema_overrides=_COLUMNS)
        return frame.with_columns(selected_means=pl.lit(self.selected_means), format=pl.lit(FORMAT))

    def write(self, out: PathLike) -> None:
        """As CSV, JSON or a page, by the file's ending."""
        path = Path(out)
        _check(path, [Path(self.file)])
        if (ending := path.suffix.lower()) == ".csv":
            write_batches(path, [self.frame()])
        elif ending == ".json":
            write_output(path, json.dumps(self.summary(), indent=1, allow_nan=False))
        else:
            from fairstress.features.ratios.page import page  # It imports matplotlib.

            write_output(path, page(self))


def _check(out: Path, inputs: Sequence[Path]) -> None:
    check_output(out, [], inputs)
    if out.suffix.lower() not in ENDINGS:
        raise InputError(f"Cannot tell the format of {out}. End it in .csv, .json or .html.")


def _several(given: Any) -> tuple[str, ...]:
    if given is None:
        return ()
    return tuple(map(str, given)) if isinstance(given, list | tuple) else (str(given),)


def _policy(given: PathLike | Mapping[str, Any]) -> Policy:
    policy = policy_of(given) if isinstance(given, Mapping) else read_policy(Path(given))
    if not policy.floors.get(FLOOR):
        raise InputError(
            "The policy sets no floor for the impact ratio, so it would pass anything here. "
            f"Add a line [floors], then {FLOOR} = 0.8."
        )
    return policy


def _warnings(recorded: Recorded, tables: Sequence[RatioTable]) -> Iterator[str]:
    yield from recorded.cautions
    outcomes = recorded.outcomes
    if missing := outcomes.values.null_count():
        yield (
            f"No decision is recorded in {counted(missing, 'row')}. Rates leave them out, and a "
            "policy takes them at their worst."
        )
    if recorded.month is not None and (undated := recorded.month.null_count()):
        yield f"No date is recorded in {counted(undated, 'row')}, which no month counts."
    if not any(ratio.selected for table in tables for ratio in table.rows):
        yield "Nobody of a known category was selected. Check --good and --cutoff."
    elif outcomes.by_median:
        yield (
            "A median can hide a gap at the score where you act. If there is one, give it as "
            "--cutoff."
        )


def ratios(
    file: PathLike,
    *,
    outcome: str,
    good: str | Sequence[str] | None = None,
    bad: str | Sequence[str] | None = None,
    cutoff: float | None = None,
    sex: str | None = None,
    race: str | Sequence[str] | None = None,
    group: str | Sequence[str] | None = None,
    by: str | Sequence[str] | None = None,
    cluster: str | None = None,
    date: str | None = None,
    policy: PathLike | Mapping[str, Any] | None = None,
    out: PathLike | Sequence[PathLike] | None = None,
) -> Ratios:
    """Selection rates and impact ratios by sex, by race and by both, from real decisions.

    Each keyword is the flag of `fairstress ratios` with that name. With a `policy`, the result's
    `verdict` is "pass", "fail" or "inconclusive".
    """
    path, outputs = Path(file), [Path(each) for each in _several(out)]
    for output in outputs:
        _check(output, [path])
    held_to = None if policy is None else _policy(policy)
    wanted = Wanted(outcome, sex, _several(race), _several(group), _several(by), cluster, date)
    recorded = read_recorded(path, wanted, Rule(_several(good), _several(bad), cutoff))
    jobs = list(jobs_of(recorded))
    months = months_of(recorded, jobs)
    tables = tables_of(recorded, jobs)
    each_job = recorded._replace(by=recorded.job)
    made = Ratios(
        file=str(path),
        records=len(recorded.outcomes.values),
        selected_means=recorded.outcomes.meaning,
        tables=tables,
        jobs=tables_of(each_job, list(jobs_of(each_job))) if recorded.job else (),
        months=tables_of(recorded, months),
        cluster=None if recorded.cluster is None else recorded.columns.cluster,
        read_as=recorded.read_as,
        warnings=tuple(_warnings(recorded, tables)),
        policy=held_to,
    )
    for output in outputs:
        made.write(output)
    return made
