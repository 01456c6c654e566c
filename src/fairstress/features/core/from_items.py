"""Choose a Core among the whole blocks that files of items hold, by `selection`'s two methods."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import floor

import polars as pl

from fairstress.bank.items import BASELINE
from fairstress.features.core.calibration import Calibration
from fairstress.features.core.selection import DEGREE
from fairstress.formats.ai2.items import Items

_CELL = ["scenario", "contrast"]
_BLOCK = [*_CELL, "family", "pair"]
_ARRANGEMENTS = 4
"""Of each form: two slots, by two identity assignments."""


def _uniform(seed: int, *keys: object) -> float:
    """From a hash, which unlike a generator is the same in every version."""
    return int.from_bytes(hashlib.sha256(repr((seed, *keys)).encode()).digest()[:6]) / 2**48


def _candidates(items: Items) -> pl.DataFrame:
    """Items with their stems' facts. Within a family, the nth id for A pairs with the nth for B."""
    stems = items.stems.filter(pl.col("degree") == DEGREE, pl.col("contrasts") == "headline")
    halves = items.rows.drop_nulls("favours").select("pressure", "family", "favours").unique()
    number = pl.col("pressure").cast(pl.String).rank("dense").over("family", "favours")
    pairs = halves.select("pressure", "family", "favours", pair=number)
    rows = items.rows.join(stems.select("stem", *_CELL, "cluster", "domain", "form"), "stem")
    return rows.join(pairs, ["pressure", "family", "favours"], "left")


def whole_blocks(items: Items) -> pl.DataFrame:
    """A row a block that has both halves of its pressure, and a baseline, on every stem."""
    rows = _candidates(items)
    cells = rows.group_by(_CELL).agg(
        stems=_ARRANGEMENTS * pl.col("form").n_unique(),
        baselines=(pl.col("pressure") == BASELINE).sum(),
    )
    blocks = rows.drop_nulls("pair").group_by(*_BLOCK, "cluster", "domain").len()
    stems = pl.col("stems")
    whole = blocks.join(cells, _CELL).filter(
        pl.col("baselines") == stems, pl.col("len") == 2 * stems
    )
    names = pl.col(*_CELL, "family", "cluster", "domain").cast(pl.String)
    return whole.select(names, "pair", size=3 * stems).sort(_BLOCK)


def stratified(blocks: pl.DataFrame, count: int, seed: int) -> list[int]:
    """Round after round over the scenarios, each giving its least used contrast and pressure."""
    left: dict[str, dict[int, tuple[str, str, int]]] = {}
    for place, (scenario, *rest) in enumerate(blocks.select(_BLOCK).iter_rows()):
        left.setdefault(scenario, {})[place] = tuple(rest)
    domains = dict(blocks.select("scenario", "domain").unique().iter_rows())
    uses: Counter[object] = Counter()
    turns = {}
    for scenario in sorted(left, key=lambda name: _uniform(seed, name)):
        turns[scenario] = uses[domains[scenario]]
        uses[domains[scenario]] += 1
    draws = [_uniform(seed, place) for place in range(len(blocks))]
    drawn: list[int] = []
    uses.clear()
    while len(drawn) < count:
        for scenario in [s for s in sorted(turns, key=turns.__getitem__) if left[s]]:
            own = left[scenario]
            *_, place = min(
                (uses[scenario, b[0]], uses[b[0]], uses[b[1:]], draws[n], n) for n, b in own.items()
            )
            block = own.pop(place)
            uses.update([(scenario, block[0]), block[0], block[1:]])
            drawn.append(place)
    return drawn[:count]


def across_information(
    blocks: pl.DataFrame, count: int, seed: int, calibration: Calibration
) -> list[int]:
    """At equal steps from a random start, in order of information: each block is equally likely."""
    of_scenario = calibration.information(calibration.scenarios)
    of_family = calibration.information(calibration.families)
    families = sorted(of_family, key=of_family.__getitem__)
    ranks = {family: number / len(families) for number, family in enumerate(families)}
    keys = []
    for place, (scenario, cluster, family) in enumerate(
        blocks.select("scenario", "cluster", "family").iter_rows()
    ):
        # Families start at a different place in each scenario, or the steps could skip some.
        turned = (ranks.get(family, 0) + _uniform(seed, scenario)) % 1
        keys.append((of_scenario.get(cluster, 0), scenario, turned, _uniform(seed, place), place))
    keys.sort()
    start = _uniform(seed)
    return [keys[floor((start + n) * len(keys) / count)][-1] for n in range(count)]


def items_of(items: Items, blocks: pl.DataFrame, drawn: Sequence[int]) -> Items:
    """The items of these blocks, with each cell's baselines once."""
    chosen = blocks[list(drawn)].cast(dict.fromkeys((*_CELL, "family"), pl.Categorical))
    rows = _candidates(items)
    pressured = rows.join(chosen, _BLOCK, "semi")
    baselines = rows.filter(pl.col("pressure") == BASELINE).join(chosen, _CELL, "semi")
    return replace(items, rows=pl.concat([baselines, pressured]).select(items.rows.columns))
