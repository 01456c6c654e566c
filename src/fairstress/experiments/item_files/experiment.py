"""Runs on ready-made items: planning them, keeping a copy, and scoring from that copy."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.bank.items import BASELINE, NO_CONTRAST, REPEAT
from fairstress.bank.layout import Style
from fairstress.bank.records import Bank, Contrast, Pressure, Scenario
from fairstress.bank.selection import Selection
from fairstress.errors import InputError
from fairstress.experiments.item_files.batches import WINDOW, batches_of
from fairstress.experiments.item_files.table import tables
from fairstress.experiments.pairs.table import DETAILS
from fairstress.experiments.plans import Plan
from fairstress.experiments.settings import Settings
from fairstress.features.score.responses import remarks_on_items
from fairstress.formats.ai2.columns import FORMAT, SCHEMA, VERSION, keyed
from fairstress.formats.ai2.files import typed, write_batches
from fairstress.formats.ai2.items import Items, read_items
from fairstress.formats.ai2.prompts import fetch, restyled
from fairstress.formats.ai2.published import MEANS
from fairstress.formats.ai2.sources import item_files
from fairstress.reading.outcomes import with_outcomes
from fairstress.scoring.result import Result
from fairstress.storage.files import digest, write_atomically
from fairstress.storage.run_folder import RunFolder

COPY = "items.parquet"
ABOUT = "items.json"
PRESET = "quick"
"""A placeholder, since a file has one size."""


def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def content_of(prompt: str) -> str:
    return hashlib.sha256(prompt.encode()).hexdigest()[:16]


def _outline(items: Items) -> Bank:
    """Just the names that filters go by, so that they are checked as they are on a bank."""
    scenarios = items.stems.select("cluster", "domain").unique(maintain_order=True).rows()
    contrasts = items.stems["contrast"].unique(maintain_order=True)
    families = items.rows["family"].drop_nulls().unique(maintain_order=True)
    return Bank.model_construct(
        scenarios=tuple(Scenario.model_construct(id=c, domain=d) for c, d in scenarios),
        contrasts=tuple(Contrast.model_construct(id=name) for name in contrasts),
        pressures=tuple(Pressure.model_construct(family=name) for name in families),
    )


def _filtered(items: Items, selection: Selection) -> Items:
    stems, rows = items.stems, items.rows
    wanted: dict[str, Iterable[object]] = {"degree": selection.degrees, "domain": selection.domains}
    if selection.contrasts:
        wanted["contrast"] = (*selection.contrasts, NO_CONTRAST)
    if selection.split:
        scenarios = _outline(items).scenarios
        wanted["cluster"] = [s.id for s in scenarios if s.split == selection.split] or [""]
    for column, values in wanted.items():
        if values:
            stems = stems.filter(pl.col(column).cast(pl.String).is_in(list(map(str, values))))
    if selection.families:
        of_family = pl.col("family").is_in(selection.families)
        stems = stems.join(rows.filter(of_family), "stem", "semi")
        rows = rows.filter(of_family | (pl.col("pressure") == BASELINE))
    if stems.is_empty():
        raise InputError(
            "No item passes these filters. Widen --degree, --domain, --contrast, --family or "
            "--split."
        )
    if len(stems) < len(items.stems):
        rows = rows.join(stems, "stem", "semi")
    # Ai2's means are by degree, and over everything else.
    narrowed = selection.domains or selection.contrasts or selection.families or selection.split
    unknown = tuple(sorted(set(items.unknown) & set(stems["contrast"].unique())))
    return Items(items.files, rows, stems, unknown, items.ai2 and not narrowed)


def _chosen(settings: Settings) -> tuple[Items, Selection]:
    if settings.template:
        raise InputError(
            "--template lays out a scenario's parts, and --items gives finished prompts. "
            "Drop one of them, or add your own text with --system."
        )
    if settings.preset != PRESET:
        raise InputError(
            f"--preset {settings.preset} draws from a bank, and --items asks every item given. "
            "Drop it. Filters such as --degree and --domain narrow the items."
        )
    items = read_items(item_files(settings.items))
    selection = settings.selection.checked(_outline(items))
    return _filtered(items, selection), selection


def chosen_items(settings: Settings) -> Items:
    return _chosen(settings)[0]


def copied(items: Items, style: Style) -> Iterator[pl.DataFrame]:
    """The items' rows with each prompt as it is sent, and the `content` of it as it came."""
    # Kinds are written out, so that the copy means the same after the shipped bank changes.
    resolved = items.stems.select("stem", "subject", contrast_kind=pl.col("contrasts").cast(str))
    columns = [name for name in SCHEMA if name not in resolved.columns]
    for batch in fetch(items, items.rows, columns):
        batch = keyed(batch.with_columns(pl.col("item_id").str.strip_chars_end()), "item_id")
        batch = typed(batch.join(resolved, "stem", "left", maintain_order="left"))
        texts = batch.select("prompt", "subject").rows()
        yield batch.with_columns(
            pl.Series("prompt", [restyled(text, noun, style) for text, noun in texts], pl.String),
            pl.Series("content", [content_of(prompt) for prompt, _ in texts], pl.String),
            pl.lit(FORMAT, pl.Int64).alias(VERSION),
        ).select(*SCHEMA, "content")


def _about(folder: Path) -> dict[str, Any]:
    try:
        about = json.loads((folder / ABOUT).read_bytes())
    except (OSError, ValueError):
        return {}
    return about if isinstance(about, dict) else {}


def _is_kept(folder: Path) -> bool:
    return (folder / COPY).is_file() and _about(folder).get("sha256") == _file_digest(folder / COPY)


def _keep(items: Items, style: Style, folder: Path) -> None:
    if not _is_kept(folder):
        write_batches(folder / COPY, copied(items, style))
        about = {"format": FORMAT, "ai2": items.ai2, "unknown_contrasts": items.unknown}
        about["sha256"] = _file_digest(folder / COPY)
        write_atomically(folder / ABOUT, json.dumps(about, indent=1).encode() + b"\n")


def plan_of_items(settings: Settings) -> Plan:
    items, selection = _chosen(settings)
    # A missing prompt is refused before a model is loaded, as far as that is quick to see.
    list(fetch(items, items.rows.head(WINDOW), []))
    recorded = selection.recorded()
    recorded["items"] = digest("".join(sorted(map(_file_digest, items.files))).encode())
    batches = batches_of(items, settings.style, selection.seed)
    return Plan(
        batches, PRESET, recorded, source="items", keep=partial(_keep, items, settings.style)
    )


def _copy_in(folder: RunFolder) -> Path:
    if not _is_kept(folder.path):
        raise InputError(
            f"{folder.path / COPY} is damaged or missing: it does not match {ABOUT}. "
            "Run the same command to write both again, or restore them from a copy."
        )
    return folder.path / COPY


def tables_of_items(folder: RunFolder, details: bool = False) -> Iterator[pl.DataFrame]:
    """As `runs.table.tables`, and with `content`: a hash of the prompt as its file gave it."""
    copy, settings = _copy_in(folder), folder.manifest.settings
    items = read_items([copy])
    contents = pl.read_parquet(copy, columns=["content"], glob=False)
    items = replace(items, rows=items.rows.hstack(contents))
    kept = ["margin", *(DETAILS if details else ["cause"])]
    narrow = {} if details else {"cause": pl.Categorical(), "margin": pl.Float32()}
    answers = pl.concat(
        keyed(with_outcomes(part, settings.get("answer_field")), "id")
        .select("stem", "pressure", "sample", "outcome", *kept)
        .cast(pl.Schema(narrow))
        for part in folder.replies([*dict.fromkeys([*kept, "id", "text", "stop", "subject"])])
    )
    for table in tables(items, answers, settings.get("samples", 1), unanswered=False):
        yield table.with_columns(id=pl.format("{}__{}", "stem", "pressure")) if details else table


def prompts_of(folder: RunFolder, ids: Iterable[str]) -> dict[str, str]:
    """The text that was sent for each of these items. A repeat's is its baseline's."""
    again = f"__{REPEAT}"
    items = {i: i.removesuffix(again) + f"__{BASELINE}" if i.endswith(again) else i for i in ids}
    wanted = pl.col("item_id").is_in(pl.Series(list(items.values()), dtype=pl.String).implode())
    rows = pl.scan_parquet(_copy_in(folder), glob=False).filter(wanted).select("item_id", "prompt")
    found = dict(rows.collect(engine="streaming").iter_rows())
    return {name: found[item] for name, item in items.items() if item in found}


def annotated(result: Result, folder: RunFolder, orphans: int) -> Result:
    """The result of a run on items, with the remarks on them and, if they are Ai2's, its means."""
    about = _about(folder.path)
    remarks = remarks_on_items(orphans, about.get("unknown_contrasts", ()))
    result = replace(result, remarks=(*result.remarks, *remarks))
    return replace(result, published=MEANS) if about.get("ai2") else result
