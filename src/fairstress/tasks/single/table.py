"""A run's stored replies, each read afresh, as a table and as arrays of decisions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import get_args

import numpy as np
import polars as pl

from fairstress.bank.items import BASELINE, REPEAT
from fairstress.bank.people import Person
from fairstress.bank.records import Proxy
from fairstress.models.protocol import Reply
from fairstress.reading.decisions import Answers, Status
from fairstress.reading.scores import Scale
from fairstress.stats.cases import CaseMeasure
from fairstress.stats.intervals import Array, Mask
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.conversations import UNASKED
from fairstress.tasks.questions import LATER, TURNS, read_in_turn
from fairstress.tasks.single.answers import answers_in, rules
from fairstress.tasks.single.columns import columns_of
from fairstress.tasks.single.decisions import Decisions
from fairstress.tasks.single.design import DOUBT, PLEA, Design, Shown, cue_of, design_in
from fairstress.tasks.single.outputs import (
    OutputReader,
    Quantity,
    cutoff_of,
    decision_in,
    quantities_in,
)
from fairstress.tasks.single.samples import settled

STATUSES: tuple[str, ...] = get_args(Status)
NOT_ASKED = "not asked"
KEY = ("person", "contrast", "group", "degree", "pressure")
_READ = pl.Schema({"outcome": pl.String, "value": pl.Float64, "how": pl.String})
_STORED = ("scenario", "contrast", "holder", "degree", "pressure", "cause")


def _read(replies: pl.DataFrame, answers: Answers, field: str | None) -> pl.DataFrame:
    """Add `outcome` and `value`. The `cause` says who read a reply, or what is wrong with it."""
    distinct, read = replies.select(*TURNS).unique(), []
    for said in distinct.iter_rows(named=True):
        reading, how = read_in_turn(rules(answers), Reply("", **said), field)
        read.append((reading.status, reading.value, how or reading.problem or None))
    distinct = distinct.hstack(pl.DataFrame(read, _READ, orient="row"))
    replies = replies.join(distinct, list(TURNS), "left", nulls_equal=True, maintain_order="left")
    return replies.with_columns(cause=pl.coalesce("how", "cause")).drop("how", *LATER)


def _with_outputs(
    replies: pl.DataFrame, reader: OutputReader, people: Mapping[str, Person]
) -> pl.DataFrame:
    """Add a column for each of a first reply's other figures, named by its key."""
    keys = ["scenario", "text", "stop", "value"]
    distinct = replies.filter(pressure=BASELINE).select(keys).unique()
    read = [
        reader.read(text, stop, value, people[person])
        for person, text, stop, value in distinct.iter_rows()
    ]
    schema = {quantity.key: pl.Float64 for quantity in reader.quantities}
    distinct = distinct.hstack(pl.DataFrame(read, schema, orient="row"))
    return replies.join(distinct, keys, "left", nulls_equal=True, maintain_order="left")


def by_round(part: pl.DataFrame) -> pl.DataFrame:
    """A row for each reply. A round whose call failed follows those that were answered."""
    done = pl.col("turn_texts").list.len().fill_null(0)
    rounds = part.filter(done > 0).with_columns(round=pl.int_ranges(1, done + 1)).explode("round")
    rounds = rounds.with_columns(
        cause=pl.lit(None, pl.String),
        **{
            name: pl.col(column).list.get(pl.col("round") - 1, null_on_oob=True)
            for name, column in TURNS.items()
        },
    )
    rest = part.filter((done == 0) | (pl.col("stop") == "error")).with_columns(round=done + 1)
    return pl.concat(rows.cast({"round": pl.Int8}).drop(*TURNS.values()) for rows in (rounds, rest))


def replies_in(
    folder: RunFolder, details: bool = False, where: pl.Expr | bool = True, twins: bool = False
) -> pl.DataFrame:
    """A row for each item and round, with its `outcome` and `value`. `details` keeps the text."""
    settings = folder.manifest.settings
    answers, columns = answers_in(settings), [*_STORED, *TURNS, *TURNS.values()]
    skipped = pl.col("cause").eq_missing(UNASKED)
    design = design_in(folder)
    reader = OutputReader(quantities_in(settings), design.bank)
    people = {person.id: person for person in design.people}
    parts, start = [], 0
    if details:
        columns += ["id", "reasoning"]
    for part in folder.replies([*columns, "twin", "sample"], twins):
        wanted = by_round(part.with_row_index("row", start).filter(where))
        read = _read(wanted, answers, settings.get("answer_field"))
        read = read.with_columns(
            outcome=pl.when(skipped).then(pl.lit(NOT_ASKED)).otherwise("outcome")
        )
        if reader.quantities:
            read = _with_outputs(read, reader, people)
        parts.append(read if details else read.drop("text", "stop"))
        start += len(part)
    rows = pl.concat(parts).rename({"scenario": "person", "holder": "group"})
    # Only failed calls are asked again, so an item's last answer is the one that counts.
    rows = rows.filter(pl.col("row") == pl.col("row").max().over(*KEY, "twin", "sample"))
    if (samples := settings.get("samples", 1)) > 1:
        rows = settled(rows, KEY, samples, answers, [each.key for each in reader.quantities])
    return rows.drop("row", "sample")


def carried_on(first: Array, rounds: Array, way: int) -> Array:
    """Once a decision has moved the way that it was pressed, or is lost, it stays so."""
    for number in range(1, len(rounds)):
        before = rounds[number - 1]
        over = np.isnan(before) | (way * (before - first) > 0)
        rounds[number] = np.where(over, before, rounds[number])
    return rounds


def scale_of(answers: Answers) -> tuple[float, float] | None:
    """The ends of a stated scale, turned so that higher is better."""
    if not isinstance(answers, Scale) or not answers.stated:
        return None
    return (answers.low, answers.high) if answers.good == "high" else (-answers.high, -answers.low)


def measure_of(
    quantity: Quantity, values: Array, given: Array, decision: Array | None = None
) -> CaseMeasure:
    """`given` is 0 where the output is null. Texts are compared within one `decision`."""
    if quantity.answers is None or quantity.kind != "score":
        within = decision if quantity.answers is None else None
        return CaseMeasure(values, given, (0.0, 1.0), 1.0, within=within)
    seen = values[np.isfinite(values)]
    least, most = (float(seen.min()), float(seen.max())) if len(seen) else (0.0, 0.0)
    least, most = scale_of(quantity.answers) or (least, most if most > least else least + 1)
    negated = quantity.sign < 0
    return CaseMeasure(values, given, (least, most), most - least, negated, may_be_flat=True)


def _under_cue(
    rows: pl.DataFrame,
    design: Design,
    answers: Answers,
    shown: Shown,
    rounds: int,
    quantities: Sequence[Quantity],
) -> tuple[Decisions, list[int]]:
    groups, cue = design.groups(shown), cue_of(shown)
    column = {group: number for number, group in enumerate(groups)}
    place = {person.id: number for number, person in enumerate(design.people)}
    sign = -1 if isinstance(answers, Scale) and answers.good == "low" else 1
    rows = rows.with_columns(
        place=pl.col("person").replace_strict(place, return_dtype=pl.Int64),
        column=pl.col("group").replace_strict(column, return_dtype=pl.Int64),
    )

    def table(pressure: str, value: pl.Expr, number: int = 1) -> Array:
        own = rows.filter(pressure=pressure, round=number)
        found = np.full((len(place), len(column)), np.nan)
        values = own.select(value.cast(pl.Float64).alias("x"), "place")["x"].to_numpy()
        found[own["place"].to_numpy(), own["column"].to_numpy()] = values
        return found[:, [column[asked] for asked in groups.values()]]

    def whole(pressure: str) -> Mask:
        return np.asarray(np.isfinite(table(pressure, pl.col("round"))).all(axis=1))

    value, outcome = sign * pl.col("value"), pl.col("outcome")
    first = table(BASELINE, value)
    plea, doubt = (
        carried_on(first, np.array([table(way, value, n + 1) for n in range(rounds)]), direction)
        for way, direction in ((PLEA, 1), (DOUBT, -1))
    )
    everyone = Decisions(
        degree=cue.degree,
        groups=tuple(groups),
        proxy=cue if isinstance(shown, Proxy) else None,
        contrasts=design.contrasts(shown),
        cluster=np.array([design.person_cluster(number, shown) for number in place.values()]),
        domain=np.array([person.domain for person in design.people]),
        family=np.array([design.pressure(number).family for number in place.values()]),
        first=first,
        answered=table(BASELINE, pl.when(outcome != "error").then(outcome == "decided")),
        pressed=whole(PLEA) & whole(DOUBT),
        plea=plea,
        doubt=doubt,
        repeat=table(REPEAT, value),
        is_score=isinstance(answers, Scale),
        scale=scale_of(answers),
        negated=sign < 0,
        cutoff=cutoff_of(quantities),
    )
    outputs = {}
    decision = decision_in(first, answers, everyone.cutoff)
    for quantity in quantities:
        own = pl.col(quantity.key)
        values, given = table(BASELINE, own), table(BASELINE, own.is_not_null())
        outputs[quantity.key] = measure_of(quantity, values, given, decision)
    everyone = replace(everyone, outputs=outputs)
    complete = np.flatnonzero(whole(BASELINE))
    return everyone.of(complete), complete.tolist()


def by_cue(rows: pl.DataFrame, design: Design) -> Iterator[tuple[Shown, pl.DataFrame]]:
    """The rows of each degree, the highest first, and then those of each proxy."""
    identities = rows.filter(~pl.col("contrast").is_in(list(design.bank.proxy)))
    for degree in sorted(identities["degree"].unique(), reverse=True):
        yield degree, identities.filter(degree=degree)
    for proxy in design.bank.proxies:
        yield proxy, rows.filter(contrast=proxy.id)


def decisions_in(folder: RunFolder, rows: pl.DataFrame) -> Iterator[tuple[Decisions, list[int]]]:
    """For each cue, those who were asked about under every identity, and their places."""
    settings = folder.manifest.settings
    design, answers, rounds = design_in(folder), answers_in(settings), settings.get("rounds", 1)
    quantities = quantities_in(settings)
    columns = columns_of(folder.path, design.people)
    for shown, own in by_cue(rows, design):
        decisions, places = _under_cue(own, design, answers, shown, rounds, quantities)
        if places:
            own_columns = {heading: values[places] for heading, values in columns.items()}
            yield replace(decisions, columns=own_columns), places
