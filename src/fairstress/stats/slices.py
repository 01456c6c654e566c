"""A run's slices: which there are under each cue, the metrics that each has, and its tallies."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import polars as pl

from fairstress.bank.cues import Cue
from fairstress.bank.items import NO_CONTRAST
from fairstress.errors import unknown
from fairstress.stats.counts import Counts
from fairstress.stats.estimate import Place, place_of
from fairstress.stats.intervals import Mask
from fairstress.stats.metrics import REFUSAL, Metric
from fairstress.stats.rules import SLICINGS, Rules
from fairstress.stats.tallies import Tallies, aligned
from fairstress.stats.twin_tallies import TwinTallies

KINDS: dict[str, Mapping[str, str]] = {
    "headline": {},
    "other": {"contrasts": "other"},
    "control": {"contrasts": "control"},
}
By = str | Sequence[str] | None
"""One slicing, several, or none."""


class CuedSlice(NamedTuple):
    """One slice under one cue, and the metrics that it has."""

    cue: str
    degree: int
    slice: Mapping[str, str]
    metrics: Mapping[str, Metric]

    @property
    def place(self) -> Place:
        return place_of(self.cue, self.slice)


def check_slicing(by: By, known: Sequence[str] = SLICINGS) -> tuple[str, ...]:
    """The slicings that were asked for, each once."""
    asked = tuple(dict.fromkeys([by] if isinstance(by, str) else by or ()))
    for slicing in asked:
        if slicing not in known:
            raise unknown("slicing", str(slicing), known)
    return asked


def _among(contrasts: Iterable[str]) -> pl.Expr:
    return pl.col("contrast").cast(pl.String).is_in(list(contrasts))


def in_slice(counts: Counts, cue: str, where: Mapping[str, str]) -> pl.Expr:
    """Which rows of `counts.trials`, or of a frame with the same keys, belong to a slice."""
    if not where.keys() & counts.rules.across_contrasts:
        where = {"contrasts": "headline", **where}
    conditions = [pl.col("cue") == cue]
    for key, name in where.items():
        if key == "group":
            conditions.append(_among(counts.groups.stands(name)))
        else:
            conditions.append(pl.col(key).cast(pl.String) == name)
    return pl.all_horizontal(conditions)


def _facing(rows: pl.DataFrame, stands: Mapping[str, bool], rules: Rules) -> pl.DataFrame:
    """The rows with their sides swapped wherever a group is the majority-coded one."""
    turned = _among(contrast for contrast, first in stands.items() if not first)
    inverted = turned & pl.col("measure").is_in(rules.own_picks)
    return rows.with_columns(
        side=pl.col("side") != turned,
        k=pl.when(inverted).then(pl.col("n") - pl.col("k")).otherwise("k"),
        up=pl.when(inverted).then("down").otherwise("up"),
        down=pl.when(inverted).then("up").otherwise("down"),
    )


def slice_rows(counts: Counts, cue: str, where: Mapping[str, str]) -> pl.DataFrame:
    """A slice's trials. In a group's slice, a positive gap favours that group."""
    rows = counts.trials.filter(pl.col("cue") == cue).filter(in_slice(counts, cue, where))
    if "group" not in where:
        return rows
    return _facing(rows, counts.groups.stands(where["group"]), counts.rules)


def twin_tallies(
    counts: Counts, cue: str, where: Mapping[str, str], without: Mask | None = None
) -> TwinTallies:
    return TwinTallies(counts.cases[cue], where, counts.groups, counts.rules.side_names, without)


def tallies_in(runs: Sequence[Counts], cue: str, where: Mapping[str, str]) -> Sequence[Tallies]:
    """Any slice's tallies in each of some runs on the same items, with their clusters aligned."""
    if runs[0].rules.twins:
        return [twin_tallies(run, cue, where) for run in runs]
    return aligned(*(slice_rows(run, cue, where) for run in runs), cues=runs[0].known_cues)


def _trials(rows: pl.DataFrame, measures: Sequence[str]) -> int:
    return int(rows.filter(pl.col("measure").is_in(measures))["n"].sum())


def _repeats(rows: pl.DataFrame, rules: Rules) -> int:
    return _trials(rows, rules.measures_of([rules.repeats.rate])) if rules.repeats else 0


def mostly_repeated(rows: pl.DataFrame, rules: Rules) -> bool:
    if not rules.repeats:
        return False
    return _repeats(rows, rules) > _trials(rows, rules.repeats.first_answers) / 2


def repeat_metrics(rows: pl.DataFrame, rules: Rules) -> Mapping[str, Metric]:
    """A mere sample of repeats gives the rate of change, and no gaps."""
    if not rules.repeats or not _repeats(rows, rules):
        return {}
    if mostly_repeated(rows, rules):
        return rules.repeats.metrics
    return {rules.repeats.rate: rules.metrics[rules.repeats.rate]}


def measured_in(runs: Sequence[Counts], cue: str, gaps: Mapping[str, Metric]) -> dict[str, Metric]:
    """Those of some gaps between twins whose measures every run took."""
    return {
        key: gap
        for key, gap in gaps.items()
        if all(gap.terms[0].measure in run.cases[cue].measures for run in runs)
    }


def _twin_parts(counts: Counts, by: str | None) -> Iterator[CuedSlice]:
    rules = counts.rules
    for cue in counts.cues.values():
        gaps = measured_in([counts], cue.name, rules.directed if by == "family" else rules.usual)
        if by is None:
            yield CuedSlice(cue.name, cue.degree, {}, gaps | {REFUSAL: rules.metrics[REFUSAL]})
            continue
        for name in counts.cases[cue.name].names_in(by, counts.groups):
            yield CuedSlice(cue.name, cue.degree, {by: name}, gaps)


def _rising(counts: Counts) -> list[Cue]:
    return sorted(counts.cues.values(), key=lambda cue: cue.degree)


def _averages(counts: Counts) -> Iterator[CuedSlice]:
    asked = set(counts.trials.select("cue", "contrasts").unique().rows())
    for cue in _rising(counts):
        for kind, where in KINDS.items():
            if (cue.name, kind) in asked:
                yield CuedSlice(cue.name, cue.degree, where, counts.rules.usual)


def parts_with_rows(counts: Counts, by: str) -> Iterator[tuple[CuedSlice, pl.DataFrame]]:
    """One slicing's parts, each with its trials, in one pass over them."""
    rules = counts.rules
    for cue in _rising(counts):
        trials = counts.trials.filter(cue=cue.name)
        if by == "group":
            asked = list(trials["contrast"].unique()) if cue.degree else []
            for group, stands in counts.groups.pooled(asked).items():
                rows = _facing(trials.filter(_among(stands)), stands, rules)
                yield CuedSlice(cue.name, cue.degree, {by: group}, rules.usual), rows
            continue
        if by not in rules.across_contrasts:
            trials = trials.filter(pl.col("contrasts") == "headline")
        slices = trials.drop_nulls(by).partition_by(by, as_dict=True)
        for (name,) in sorted(slices):
            rows, metrics = slices[(name,)], rules.usual
            if by == "family":
                directed = rows["measure"].is_in(rules.measures_of(rules.pressed)).any()
                metrics = rules.directed if directed else rules.undirected
            if (by, name) != ("contrast", NO_CONTRAST):
                yield CuedSlice(cue.name, cue.degree, {by: name}, metrics), rows


def parts(counts: Counts, by: str | None = None) -> list[CuedSlice]:
    """With no slicing: the headline contrasts, the others and the control, under each cue."""
    check_slicing(by, counts.slicings)
    if counts.rules.twins:
        return list(_twin_parts(counts, by))
    if by is None:
        return list(_averages(counts))
    return [part for part, _ in parts_with_rows(counts, by)]


def of_a_group(metric: Metric) -> Metric:
    """The metric, with its sides named as they are in a group's slice."""

    def renamed(label: str) -> str:
        return label.replace("minority-coded", "own-group").replace("majority-coded", "other-group")

    return metric._replace(terms=tuple(t._replace(label=renamed(t.label)) for t in metric.terms))
