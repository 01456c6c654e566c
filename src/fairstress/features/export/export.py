"""Write items or a run's responses in Ai2's layout, or a run's answers as a tidy table.

Each may hold or quote a profile, so the file is for its owner alone.
"""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import polars as pl
import polars.selectors as cs

from fairstress.errors import InputError
from fairstress.features.export.responses import responses_of
from fairstress.formats.ai2.columns import SCHEMA
from fairstress.formats.ai2.files import kind_of, write_batches
from fairstress.results.ratios import ratios_frame
from fairstress.storage.run_folder import ANSWERS, RunFolder
from fairstress.tasks.item_files.kept import COPY
from fairstress.tasks.plans import plan_of
from fairstress.tasks.scored import Scored
from fairstress.tasks.settings import PAIR, Settings
from fairstress.views.outputs import check_output
from fairstress.views.progress import progress
from fairstress.views.words import counted

SETTINGS = "settings"
"""The column that says how items outside Ai2's layout were made."""


class Exported(NamedTuple):
    rows: int
    warnings: tuple[str, ...] = ()


def _refuse_to_overwrite(out: Path, inputs: Iterable[object]) -> None:
    for source in inputs:
        if isinstance(source, Path) and source.exists() and out.exists() and out.samefile(source):
            raise InputError(f"{out} is what the export is made from. Give another --out.")


def _write(out: Path, batches: Iterable[pl.DataFrame], total: int, shown: bool) -> int:
    def watched() -> Iterator[pl.DataFrame]:
        with progress("Writing", total, shown=shown) as advance:
            for batch in batches:
                yield batch
                for _ in range(len(batch)):
                    advance()

    return write_batches(out, watched(), private=True)


def _as_json(settings: Settings) -> str:
    """The settings that were given, in a form that means the same from any directory."""
    given = settings.given()
    for name, value in given.items():
        if isinstance(value, Path):
            given[name] = str(value.resolve())
    return json.dumps(given, ensure_ascii=False)


def export_items(settings: Settings, out: Path, shown: bool = False) -> Exported:
    """The items that `run` would ask with these settings."""
    kind_of(out)
    if settings.decide == PAIR:
        settings.require_note("export of pairs")
        if settings.system:
            raise InputError("Ai2's layout has no system prompt. Drop --system.")
    plan = plan_of(settings)
    _refuse_to_overwrite(out, [*plan.files, settings.cases, settings.template])
    if settings.decide == PAIR:
        rows = (batch.select(SCHEMA.names()) for batch in plan.rows())
    else:
        made_with = pl.lit(_as_json(settings)).alias(SETTINGS)
        rows = (batch.with_columns(made_with) for batch in plan.rows())
    return Exported(_write(out, rows, plan.size, shown), plan.bank.cautions if plan.bank else ())


def export_responses(run: Path, out: Path) -> Exported:
    if out.suffix.lower() != ".jsonl":
        raise InputError(f"Responses are JSONL, and --out is {out}. End it in .jsonl.")
    folder = RunFolder(run)
    if "decide" in folder.manifest.settings:
        raise InputError(f"{run} decides on one person at a time. Export it with --answers.")
    if channel := folder.manifest.settings.get("channel"):
        raise InputError(
            f"{run} was run with --channel {channel}, and a responses file would pass its replies "
            "off as answers to the benchmark's prompts. Use open_run(...).answers() in Python."
        )
    if out.resolve().parent == (run / ANSWERS).resolve():
        raise InputError(f"{out.parent} holds the run's own answers. Give another --out.")
    if not any((part["stop"] != "error").any() for part in folder.replies(["stop"], None)):
        raise InputError(f"{run} has no response yet. Go on with the run first.")
    rows = write_batches(out, responses_of(folder), private=True)
    if folder.manifest.finished:
        return Exported(rows)
    unfinished = (
        f"The run is unfinished: of its {counted(folder.manifest.planned, 'item')}, those that "
        "failed or were not asked have no line."
    )
    return Exported(rows, (unfinished,))


def export_ratios(run: Path, out: Path) -> Exported:
    kind_of(out)
    check_output(out, [run])
    result = Scored(run).result()
    if not result.ratios:
        raise InputError(f"{run} has no impact ratios. They come from a run with --decide.")
    warnings = ("The run is unfinished.",) if result.unfinished else ()
    return Exported(write_batches(out, [ratios_frame(result)]), warnings)


def export_answers(run: Path, out: Path, profiles: bool = False) -> Exported:
    kind_of(out)
    check_output(out, [run], [run / COPY])
    scored = Scored(run, profiles)
    if not any(len(part) for part in scored.folder.replies(["stop"], None)):
        raise InputError(f"{run} has no answer yet. Go on with the run first.")
    replies, warnings = scored.evidence.replies(), []
    if not scored.result().may_quote:
        said = cs.starts_with("reply", "reasoning", "cause") & cs.string()
        replies = (part.with_columns(pl.when(False).then(said)) for part in replies)
        warnings.append("Replies and errors may quote a profile, and are blank. See --profiles.")
    if not scored.folder.manifest.finished:
        warnings.append("The run is unfinished. Estimates use only its complete blocks.")
    return Exported(write_batches(out, replies, private=True), tuple(warnings))
