"""The order in which items from files are asked, with their prompts read as they fall due."""

import hashlib
from collections.abc import Iterator
from functools import partial

import polars as pl

from fairstress.bank.items import (
    BASELINE,
    ID_PATTERN,
    Arrangement,
    DesignCell,
    Item,
    ItemBatch,
    Stem,
)
from fairstress.bank.layout import Style
from fairstress.formats.ai2.items import Items
from fairstress.formats.ai2.prompts import fetch, restyled

WINDOW = 100_000
"""About how many prompts are held at once."""
SPREAD = 1_000_000
"""This many items go round all the scenarios. Each window of them costs a pass over every file,
so the rest go round the scenarios of one file at a time."""

_CELL = list(DesignCell._fields)


def _shuffled(seed: int, *columns: str) -> pl.Expr:
    """A key from hashes, which unlike a generator's order is the same in every version."""

    def places(names: pl.Series) -> pl.Series:
        return pl.Series([hashlib.sha256(f"{seed}:{n}".encode()).hexdigest() for n in names])

    return pl.concat_str(columns, separator=":").map_batches(places, pl.String)


def _ordered(items: Items, seed: int) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The cells in the order of asking, and each stem with its cell's `place` and `window`."""
    sizes = items.rows.group_by("stem").agg(
        size=pl.len(), baselines=(pl.col("pressure") == BASELINE).sum(), file=pl.col("file").min()
    )
    # Cells come from the ids, as they do in the runs of format 1.
    parts = (pl.col("stem").cast(pl.String) + f"__{BASELINE}").str.extract_groups(ID_PATTERN)
    stems = sizes.with_columns(parts.struct.field(*_CELL), key=parts).cast({"degree": pl.Int8})
    cells = (
        stems.group_by(_CELL)
        .agg(pl.col("size", "baselines").sum(), pl.col("file").min())
        .sort(_shuffled(seed, *_CELL))
        .sort(pl.int_range(pl.len()).over("scenario"), _shuffled(seed, "scenario"))
    )
    late = pl.when(pl.col("size").cum_sum() > SPREAD).then("file")
    cells = cells.sort(late, nulls_last=False, maintain_order=True).with_row_index("place")
    cells = cells.with_columns(window=(pl.col("size").cum_sum() - pl.col("size")) // WINDOW)
    return cells, stems.join(cells, _CELL).select("stem", "place", "window", "key")


class _Windows:
    """Holds the prompts of one stretch of the plan."""

    def __init__(self, items: Items, places: pl.DataFrame, style: Style) -> None:
        self._items = items
        self._stems = items.stems.join(places, "stem")
        self._style = style
        self._held: tuple[int, pl.DataFrame] | None = None

    def _read(self, window: int) -> pl.DataFrame:
        rows = self._items.rows.join(self._stems.filter(pl.col("window") == window), "stem")
        prompts = pl.concat(fetch(self._items, rows, ["prompt"]))
        order = "place", pl.col("stem").cast(pl.String), pl.col("pressure") != BASELINE, "row"
        return rows.join(prompts, ["file", "row"]).sort(order)

    def items(self, cell: DesignCell, window: int, place: int) -> Iterator[Item]:
        """Stem by stem, each baseline first."""
        if self._held is None or self._held[0] != window:
            self._held = window, self._read(window)
        rows = self._held[1]
        start, end = rows["place"].search_sorted(pl.Series([place, place + 1], dtype=pl.UInt32))
        for row in rows[start:end].iter_rows(named=True):
            stem = Stem(
                row["stem"],
                cell,
                Arrangement(*(row["key"][name] for name in Arrangement._fields)),
                **{n: row[n] for n in ("scenario", "subject", "stronger", "minority", "adverse")},
                control=row["contrasts"] == "control",
            )
            prompt = restyled(row["prompt"], stem.subject, self._style)
            yield Item(
                f"{stem.id}__{row['pressure']}", stem, row["pressure"], row["favours"], prompt
            )


def batches_of(items: Items, style: Style, seed: int) -> list[ItemBatch]:
    """A batch a cell, round after round over the scenarios."""
    cells, places = _ordered(items, seed)
    windows = _Windows(items, places, style)
    columns = (*_CELL, "size", "baselines", "window", "place")
    return [
        ItemBatch(
            DesignCell(*cell),
            size,
            baselines,
            partial(windows.items, DesignCell(*cell), window, place),
        )
        for *cell, size, baselines, window, place in cells.select(columns).iter_rows()
    ]
