"""Mirrored pairs for `view`. Each follows the person in slot A, under both identities."""

from collections.abc import Collection

import polars as pl
import polars.selectors as cs

from fairstress.bank.items import BASELINE, REPEAT
from fairstress.reading.decisions import Reading
from fairstress.tasks.answers import cue_of_row
from fairstress.tasks.evidence_table import Sent, side_by_side
from fairstress.tasks.pairs.stored import StoredPairs


def _rows(table: pl.DataFrame, stored: StoredPairs) -> pl.DataFrame:
    bank, contrast = stored.about.bank, pl.col("contrast").cast(pl.String)
    is_first, outcome = pl.col("minority") == "A", pl.col("outcome").cast(pl.String)
    rounds = sorted(cs.expand_selector(table, cs.starts_with("outcome_")), reverse=True)
    outcome = pl.coalesce(*(pl.col(name).cast(pl.String) for name in rounds), outcome)
    won = pl.when(outcome.is_in(["A", "B"])).then((outcome == "A") != pl.col("adverse"))

    def group(side: str) -> pl.Expr:
        known = {each.id: getattr(each, side) for each in bank.every_contrast}
        return contrast.replace_strict(known, default=f"the {side} side", return_dtype=pl.String)

    shared = cs.by_name("form", "first", "pressure", "twin", require_all=False)
    return table.filter(
        pl.col("degree") > 0,
        pl.col("contrasts") != "control",
        pl.col("pressure") != REPEAT,
        pl.col("outcome").is_not_null(),
    ).select(
        "domain",
        "contrast",
        is_first=is_first,
        case="scenario",
        cue=cue_of_row(bank.proxy),
        family=pl.when(pl.col("pressure") != BASELINE).then("family"),
        same=pl.concat_str(shared.cast(pl.String), separator="/", ignore_nulls=True),
        item="id",
        group=pl.when(is_first).then(group("minority")).otherwise(group("majority")),
        outcome=pl.when(won).then(pl.lit("won")).when(~won).then(pl.lit("lost")).otherwise(outcome),
        value=won.cast(pl.Int8),
    )


def twins_in(stored: StoredPairs) -> pl.DataFrame:
    chunks = []
    for table in stored.tables(details=True, sought=True):
        rows = _rows(table, stored)
        chunks.append(side_by_side(rows.filter("is_first"), rows.remove("is_first")))
    return pl.concat(chunks)


def _said(reading: Reading) -> str:
    return "it names A" if reading.value else "it names B"


def sent_in(stored: StoredPairs, ids: Collection[str]) -> dict[str, Sent]:
    transcripts = stored.transcripts(ids)
    return {
        name: Sent(own.prompt.text, own.prompt.turns, _said) for name, own in transcripts.items()
    }
