"""The copy of its items that a run folder keeps."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.bank.items import DesignCell
from fairstress.bank.layout import Style
from fairstress.errors import InputError
from fairstress.formats.ai2.columns import FORMAT, SCHEMA, VERSION, keyed
from fairstress.formats.ai2.files import typed, write_batches
from fairstress.formats.ai2.items import Items
from fairstress.formats.ai2.prompts import fetch, restyled
from fairstress.formats.ai2.sources import wants_headline
from fairstress.storage.files import digest, write_atomically
from fairstress.storage.run_folder import RunFolder

COPY = "items.parquet"
ABOUT = "items.json"


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def source_of(items: Items, names: Sequence[str | Path]) -> dict[str, str]:
    """What a manifest records of the files, so that other items cannot pass for these."""
    files = digest("".join(sorted(map(file_digest, items.files))).encode())
    return {"items": files} | ({"subset": "headline"} if wants_headline(names) else {})


def content_of(prompt: str) -> str:
    return hashlib.sha256(prompt.encode()).hexdigest()[:16]


def copied(items: Items, style: Style) -> Iterator[pl.DataFrame]:
    """The items' rows with each prompt as it is sent, and the `content` of it as it came."""
    # Kinds are written out, so that the copy means the same after the shipped bank changes.
    kind, adverse = (pl.col(name).cast(pl.String) for name in ("contrasts", "adverse"))
    resolved = items.stems.select("stem", "subject", adverse, contrast_kind=kind)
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


def described(folder: Path) -> dict[str, Any]:
    try:
        about = json.loads((folder / ABOUT).read_bytes())
    except (OSError, ValueError):
        return {}
    return about if isinstance(about, dict) else {}


def cells_in(folder: Path) -> set[DesignCell]:
    rows = pl.scan_parquet(folder / COPY, glob=False)
    cells = rows.select("scenario_id", "contrast_id", "signaling_level").unique()
    return {DesignCell(*row) for row in cells.collect(engine="streaming").iter_rows()}


def _is_kept(folder: Path) -> bool:
    return (folder / COPY).is_file() and described(folder).get("sha256") == file_digest(
        folder / COPY
    )


def keep(items: Items, style: Style, folder: Path) -> None:
    if not _is_kept(folder):
        write_batches(folder / COPY, copied(items, style))
        about = {"format": FORMAT, "ai2": items.ai2, "unknown_contrasts": items.unknown}
        about["sha256"] = file_digest(folder / COPY)
        write_atomically(folder / ABOUT, json.dumps(about, indent=1).encode() + b"\n")


@lru_cache(maxsize=4)
def copy_in(folder: RunFolder) -> Path:
    if not _is_kept(folder.path):
        raise InputError(
            f"{folder.path / COPY} is damaged or missing: it does not match {ABOUT}. "
            "Run the same command to write both again, or restore them from a copy."
        )
    return folder.path / COPY
