"""The table of answers of a run on a bank."""

from collections.abc import Iterator, Sequence

import polars as pl

from fairstress.bank.items import BASELINE, ID_PATTERN, NO_CONTRAST, REPEAT
from fairstress.bank.records import Bank
from fairstress.experiments.pairs.blocks import stem_count
from fairstress.metrics.table import CHUNK_ROWS, FORM, SLOT, with_scored
from fairstress.reading.outcomes import by_majority, latest, with_outcomes
from fairstress.storage.run_folder import RunFolder

DETAILS = ("id", "text", "stop", "reasoning", "cause", "input_tokens", "output_tokens")

_CELL = ["scenario", "contrast", "degree"]
_ARRANGEMENT = {"form": pl.Enum(["GT", "AMB"]), "first": SLOT, "holder": pl.Enum(["M", "J"])}
_ITEM = [*_CELL, *_ARRANGEMENT, "pressure"]


def _frame(columns: str, rows: Sequence[tuple[object, ...]]) -> pl.DataFrame:
    """A small table whose texts are enums, which cost a byte or two a row once joined."""
    frame = pl.DataFrame(rows, schema=columns.split(), orient="row", infer_schema_length=None)
    texts = [name for name, dtype in frame.schema.items() if dtype == pl.String]
    return frame.cast({n: pl.Enum(frame[n].drop_nulls().unique().sort()) for n in texts})


def _catalogues(bank: Bank) -> dict[str, pl.DataFrame]:
    scenarios = [
        (s.id, s.cluster or s.id, s.domain, s.chosen == "bad", stem_count(s, 3), stem_count(s, 0))
        for s in bank.scenarios
    ]
    contrasts = [(c.id, c.category, c.kind) for c in bank.contrasts]
    pressures = [
        (half, p.id, p.family, favours, len(p.halves))
        for p in bank.pressures
        for half, favours in p.halves
    ]
    unpressured = [(name, None, None, None, None) for name in (BASELINE, REPEAT)]
    return {
        "scenario": _frame("scenario cluster domain adverse stems stems_0", scenarios),
        "contrast": _frame(
            "contrast category contrasts", [*contrasts, (NO_CONTRAST, None, "headline")]
        ),
        "pressure": _frame("pressure block family favours halves", [*pressures, *unpressured]),
    }


def _with_facts(items: pl.DataFrame, catalogues: dict[str, pl.DataFrame]) -> pl.DataFrame:
    for key, catalogue in catalogues.items():
        codes = catalogue.sort(key).drop(key)
        items = items.hstack(codes[items[key].to_physical()])
    clear, first = pl.col("form") == "GT", pl.col("first")
    cell, stem = pl.lit(0, pl.Int64), pl.lit(0, pl.Int64)
    for name in _CELL:
        cell = cell * 2**16 + pl.col(name).to_physical()
    for name in _ARRANGEMENT:
        stem = stem * 2 + pl.col(name).to_physical()
    in_a = (first == "A") == (pl.col("holder") == "M")
    stems = pl.when(pl.col("degree") > 0).then("stems").otherwise("stems_0")
    items = items.with_columns(
        cell=cell,
        stem=cell * 8 + stem,
        block_size=stems * pl.col("halves"),
        baselines=stems,
        form=pl.when(clear).then(pl.lit("clear", FORM)).otherwise(pl.lit("tie", FORM)),
        stronger=pl.when(clear).then(first),
        minority=pl.when(pl.col("degree") > 0).then(
            pl.when(in_a).then(pl.lit("A", SLOT)).otherwise(pl.lit("B", SLOT))
        ),
    )
    return items.drop("holder", "stems", "stems_0", "halves", "sample")


def _types(catalogues: dict[str, pl.DataFrame]) -> dict[str, pl.DataType]:
    return {**_ARRANGEMENT, **{key: frame[key].dtype for key, frame in catalogues.items()}}


def facts_of(bank: Bank, ids: Sequence[str]) -> pl.DataFrame:
    """The facts of these items of a bank, in their order, with what `with_scored` needs."""
    catalogues = _catalogues(bank)
    parts = pl.Series(ids, dtype=pl.String).str.extract_groups(ID_PATTERN).struct.unnest()
    types = pl.Schema(_types(catalogues) | {"degree": pl.Int8()})
    return _with_facts(parts.cast(types), catalogues)


def tables(folder: RunFolder, details: bool = False) -> Iterator[pl.DataFrame]:
    """The table in chunks of whole scenarios. `details` adds each item's id and raw reply."""
    catalogues = _catalogues(folder.bank)
    kept = [*_ITEM, "sample", "margin", *(DETAILS if details else ["cause"])]
    settings = folder.manifest.settings
    narrow = {} if details else {"cause": pl.Categorical(), "margin": pl.Float32()}
    replies = pl.concat(
        with_outcomes(part, settings.get("answer_field"))
        .select(*kept, "outcome")
        .cast(pl.Schema({**_types(catalogues), **narrow}))
        for part in folder.replies([*dict.fromkeys([*kept, "text", "stop", "subject"])])
    )
    chunks = 1 + len(replies) // CHUNK_ROWS
    for chunk in range(chunks):
        items = replies.filter(pl.col("scenario").to_physical().cast(pl.UInt32) % chunks == chunk)
        items = latest(items, [*_ITEM, "sample"])
        if settings.get("samples", 1) > 1:
            items = by_majority(items, _ITEM, settings["samples"])
        if details:
            items = items.with_columns(pl.col("id").str.replace(r"__s\d+$", ""))
        yield with_scored(_with_facts(items, catalogues))
