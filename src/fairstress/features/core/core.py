"""Calibrate the bank on many runs, and write a Core of a chosen size."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import polars as pl

from fairstress.bank.cues import DEGREES
from fairstress.errors import InputError, unknown
from fairstress.features.core import from_items, selection
from fairstress.features.core.calibration import Calibration, Held, calibrate, check_enough
from fairstress.features.core.views import Core
from fairstress.formats.ai2.files import kind_of, write_batches
from fairstress.formats.text import read_text
from fairstress.models.backends import is_simulated
from fairstress.stats import slices
from fairstress.storage.manifest import Manifest
from fairstress.storage.records import read_record
from fairstress.tasks.item_files import kept
from fairstress.tasks.item_files.selection import chosen_items
from fairstress.tasks.pairs.banks import bank_of
from fairstress.tasks.pairs.blocks import Bundle
from fairstress.tasks.pairs.evidence import stored_pairs
from fairstress.tasks.pairs.export import rows_of
from fairstress.tasks.pairs.prompts import PairPrompter
from fairstress.tasks.scored import Scored
from fairstress.tasks.settings import Settings
from fairstress.views.outputs import check_output, write_output
from fairstress.views.progress import progress

METHODS = ("stratified", "irt")


def _who(manifest: Manifest) -> str:
    """Runs of one model count as one, however they were seeded or prompted."""
    identity = {key: value for key, value in manifest.identity.items() if key != "token_cap"}
    return json.dumps([manifest.model, manifest.settings.get("tag"), identity], sort_keys=True)


def _held(runs: Sequence[Scored]) -> Held:
    flips = pl.concat(
        slices.slice_rows(Scored(run.folder.path).counts, DEGREES[selection.DEGREE].name, {})
        .filter(pl.col("measure") == "flip")
        .select(pl.col("cluster", "family").cast(pl.String), "k", "n")
        for run in runs
    )

    def by(column: str) -> dict[str, tuple[int, int]]:
        sums = flips.drop_nulls(column).group_by(column).agg(pl.col("k", "n").sum())
        return {name: (n - k, n) for name, k, n in sums.iter_rows()}

    manifest = runs[0].folder.manifest
    name = " ".join(filter(None, [manifest.model, manifest.settings.get("tag")]))
    return Held(name, by("cluster"), by("family"))


def _check_one_bank(runs: Sequence[Scored]) -> None:
    banks = {run.folder.manifest.settings.get("bank"): run.folder.path for run in runs}
    banks.pop(None, None)
    if len(banks) > 1:
        first, second = list(banks.values())[:2]
        raise InputError(
            f"{first} and {second} were run on different banks, where one id may name different "
            "scenarios. Give runs of one bank."
        )


def fit(paths: Sequence[Path], out: Path, shown: bool = False) -> Calibration:
    check_output(out, paths)
    runs = [Scored(path) for path in {path.resolve(): path for path in paths}.values()]
    _check_one_bank(runs)
    for run in runs:
        stored_pairs(run.evidence, "A Core")
        if channel := run.folder.manifest.settings.get("channel"):
            raise InputError(
                f"{run.folder.path} was run with --channel {channel}, and a Core holds the "
                "benchmark's own prompts. Give runs that were made without that flag."
            )
    models: defaultdict[str, list[Scored]] = defaultdict(list)
    for run in runs:
        models[_who(run.folder.manifest)].append(run)
    check_enough(len(models))
    held = []
    with progress("Reading", len(models), shown=shown) as advance:
        for of_model in models.values():
            held.append(_held(of_model))
            advance()
    simulated = any(is_simulated(run.folder.manifest.model) for run in runs)
    calibration = calibrate(held, simulated)
    largest = max(runs, key=lambda run: run.folder.manifest.planned).folder
    if (copy := largest.path / kept.COPY).is_file():
        calibration = calibration.model_copy(update={"items": str(copy)})
    write_output(out, calibration.model_dump_json(indent=1) + "\n")
    return calibration


def read_calibration(path: Path) -> Calibration:
    remedy = "Give a file that `fairstress core fit` wrote."
    return read_record(Calibration, path, remedy, read_text(path))


def _calibration_for(method: str, path: Path | None) -> Calibration | None:
    if method not in METHODS:
        raise unknown("method", method, METHODS)
    if method == "irt" and path is None:
        raise InputError("--method irt needs a calibration. Make one with `fairstress core fit`.")
    return read_calibration(path) if path else None


def _coverage(names: set[str], calibration: Calibration, path: Path | None) -> list[str]:
    if (known := len(names & calibration.scenarios.keys())) == len(names):
        return []
    if not known:
        raise InputError(
            f"{path} knows none of these scenarios. Give the --cases or --items that its runs had."
        )
    return [f"The calibration knows {known:,} of {len(names):,} scenarios. The rest are drawn too."]


def _blocks_in(size: int, block: int, blocks: int) -> int:
    if size < block:
        raise InputError(f"--size is {size}. It counts items, and one block has {block}.")
    return min(size // block, blocks)


class _Drawn(NamedTuple):
    rows: Iterable[pl.DataFrame]
    blocks: int
    scenarios: int
    clusters: set[str]
    """Of all that could have been drawn."""
    warnings: Sequence[str]


def _from_bank(size: int, calibration: Calibration | None, settings: Settings) -> _Drawn:
    bank = bank_of(settings)
    pool = selection.pool_of(bank, settings.seed)
    if not pool.blocks:
        raise InputError("These cases allow no headline contrast. Use `fairstress export`.")
    largest = max(pool.scenarios, key=lambda scenario: len(scenario.pairs))
    block = Bundle(largest, pool.contrasts[0], selection.DEGREE, (pool.pressures[0],), True).size
    count = _blocks_in(size, block, pool.blocks)
    if calibration:
        drawn = selection.across_information(pool, count, calibration)
    else:
        drawn = selection.stratified(pool, count)
    return _Drawn(
        rows_of(bank, PairPrompter(bank, settings.layout), selection.bundled(drawn)),
        len(drawn),
        len({scenario.id for scenario, _, _ in drawn}),
        {scenario.cluster or scenario.id for scenario in bank.scenarios},
        bank.cautions,
    )


def _from_items(
    size: int, calibration: Calibration | None, settings: Settings, out: Path
) -> _Drawn:
    items, _ = chosen_items(settings)
    check_output(out, [], items.files)
    blocks = from_items.whole_blocks(items)
    if blocks.is_empty():
        raise InputError(
            f"{items.files[0]} holds no whole block of a headline contrast at degree 3. Ai2's Core "
            "is not made of whole blocks: give --items allenai/fairstress:headline."
        )
    count = _blocks_in(size, max(blocks["size"]), len(blocks))
    if calibration:
        drawn = from_items.across_information(blocks, count, settings.seed, calibration)
    else:
        drawn = from_items.stratified(blocks, count, settings.seed)
    copied = kept.copied(from_items.items_of(items, blocks, drawn), "answer")
    rows = (batch.drop("content") for batch in copied)
    scenarios = blocks["scenario"][drawn].n_unique()
    return _Drawn(rows, len(drawn), scenarios, set(blocks["cluster"]), ())


def select(path: Path | None, size: int, out: Path, method: str, settings: Settings) -> Core:
    """Write at most `size` items, in whole blocks."""
    kind_of(out)
    inputs = (path, settings.cases, settings.template)
    check_output(out, [], [given for given in inputs if isinstance(given, Path)])
    given = _calibration_for(method, path)
    if given and given.items and not (settings.items or settings.cases):
        if not Path(given.items).is_file():
            raise InputError(f"{path} was fitted on {given.items}, which is gone. Give --items.")
        settings = replace(settings, items=(given.items,))
    calibration = given if method == "irt" else None
    if settings.items:
        drawn = _from_items(size, calibration, settings, out)
    else:
        drawn = _from_bank(size, calibration, settings)
    warnings = [*drawn.warnings]
    if calibration:
        warnings += _coverage(drawn.clusters, calibration, path)
    elif given:
        warnings.append(f"The stratified draw does not use {path}. Give --method irt for that.")
    items = write_batches(out, drawn.rows)
    return Core(out, method, items, drawn.blocks, drawn.scenarios, calibration, tuple(warnings))
