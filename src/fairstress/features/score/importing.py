"""Turn another harness's responses, or its log, into a run folder."""

import os
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from fairstress.bank.items import ID_PATTERN
from fairstress.errors import InputError
from fairstress.features.run.stored import Run, open_run
from fairstress.features.score.logs import log_at, read_log, remarks_on_log
from fairstress.features.score.planned import exported_settings, import_planned
from fairstress.features.score.responses import matched
from fairstress.formats.ai2.files import write_batches
from fairstress.formats.ai2.items import Items, read_items
from fairstress.formats.ai2.responses import response_batches, with_subjects
from fairstress.formats.logs.as_items import items_of
from fairstress.formats.logs.records import LoggedAnswer, table_of
from fairstress.models.load import ModelLike
from fairstress.reading.first_label import FIRST_LABEL
from fairstress.runner.writer import open_writer
from fairstress.storage.journal import SCHEMA
from fairstress.storage.manifest import Manifest
from fairstress.storage.run_folder import existing_run
from fairstress.tasks.item_files import kept
from fairstress.tasks.settings import Settings, flag

PathLike = str | os.PathLike[str]


def _manifest(
    model: str, source: Path, settings: dict[str, Any], arguments: Iterable[object], **more: Any
) -> Manifest:
    return Manifest(
        model=model,
        identity={},
        settings=settings | {"responses": kept.file_digest(source)},
        source="items",
        command=("fairstress", "score", *map(str, arguments), "--model", model),
        **more,
    )


def _store(
    out: Path, wanted: Manifest, items: Items, parts: Iterable[pl.DataFrame], source: Path
) -> None:
    """An import that was cut short starts again, and one that is whole is left as it is."""
    with open_writer(out, wanted, partial(kept.keep, items, "answer"), private=True) as writer:
        if writer.folder.manifest.finished:
            return
        writer.update(parts={}, next_part=1)
        for part in filter(len, parts):
            facts = part["id"].str.extract_groups(ID_PATTERN).struct.unnest()
            rows = part.hstack(facts).match_to_schema(
                dict.fromkeys(SCHEMA, pl.String) | dict(part.schema), missing_columns="insert"
            )
            writer.add_part(rows.cast(SCHEMA), source.stat().st_mtime)
        writer.update(finished=True)


def _rows_of_responses(path: Path, items: Items, places: pl.Series) -> Iterator[pl.DataFrame]:
    """A second pass over the file, for the text of the responses at these places."""
    wanted = np.sort(places.to_numpy())
    sample = pl.when(pl.col("sample") >= 0).then(pl.format("__s{}", "sample")).fill_null("")
    for batch in filter(len, response_batches(path, items, "reasoning")):
        first = batch["place"][0]
        start, end = wanted.searchsorted([first, first + len(batch)])
        yield with_subjects(batch[wanted[start:end] - first], items).select(
            *("subject", "text", "stop", "margin", "reasoning", "cause"),
            id=pl.format("{}__{}{}", "stem", "pressure", sample),
            choice=pl.col("outcome").cast(pl.String),
        )


def import_responses(
    benchmark: Sequence[PathLike] | PathLike,
    responses: Path,
    out: Path,
    model: str | None = None,
    **reading: str,
) -> dict[str, int]:
    """Returns the counts of what was unmatched. `reading` is `answer_field` or `reader`."""
    existing_run(out)
    if responses.exists() and not (responses.is_file() or responses.is_dir()):
        raise InputError(f"{responses} is a pipe, and --out reads it twice. Save it to a file.")
    settings = Settings.of(items=benchmark, **reading)
    if exported := exported_settings(settings.items):
        name = model or responses.name
        return import_planned(Path(settings.items[0]), exported, responses, out, name, **reading)
    # Replies are read when the run is scored, so the quickest reading serves for matching.
    quick = replace(settings, reader=FIRST_LABEL, answer_field=None)
    items, answers, strays, answered, remarks = matched(quick, responses)
    arguments = [
        *("--benchmark", *settings.items, "--responses", responses),
        *(word for name, value in reading.items() for word in (flag(name), value)),
    ]
    recorded = kept.source_of(items, settings.items) | reading
    # An item with no response is a missing answer, like a failed call, and not one still to come.
    wanted = _manifest(
        model or responses.name, responses, recorded, arguments, planned=answered, remarks=remarks
    )
    _store(out, wanted, items, _rows_of_responses(responses, items, answers["place"]), responses)
    return {"items_without_response": len(items.rows) - answered, "responses_without_item": strays}


def _rows_of_log(answers: Sequence[LoggedAnswer], sampled: bool) -> pl.DataFrame:
    rows, seen = [], Counter[str]()
    for answer in answers:
        name = answer.metadata.id
        numbered = f"{name}__s{seen[name]}" if sampled else name
        rows.append((numbered, answer.metadata.subject, answer.text, answer.stop, answer.cause))
        seen[name] += 1
    columns = dict.fromkeys(("id", "subject", "text", "stop", "cause"), pl.String)
    return pl.DataFrame(rows, columns, orient="row")


def import_log(path: Path, out: Path, model: str | None = None) -> None:
    """Only whole blocks are taken, since a run on items scores whatever it holds."""
    existing_run(out)
    log = read_log(path, model)
    table = table_of(log.answers, log.samples)
    whole = set(table.filter("scored")["id"])
    if not (answers := [answer for answer in log.answers if answer.metadata.id in whole]):
        raise InputError(f"{path} holds no whole block. Run the task with a larger limit, or none.")
    task = answers[0].metadata
    wanted = _manifest(
        log.model,
        path,
        {"answer_field": task.answer_field, "samples": log.samples},
        [path],
        planned=task.planned,
        remarks=remarks_on_log(log, len(table)),
    )
    with tempfile.TemporaryDirectory() as folder:
        write_batches(copy := Path(folder, kept.COPY), [items_of(answers)])
        _store(out, wanted, read_items([copy]), [_rows_of_log(answers, log.samples > 1)], path)


def import_run(
    log: PathLike | None = None,
    *,
    out: PathLike,
    benchmark: Sequence[PathLike] | PathLike = (),
    responses: PathLike | None = None,
    model: str | None = None,
    answer_field: str | None = None,
    reader: ModelLike | None = None,
) -> Run:
    """Make a run folder of a harness's log, or of `responses` to the items in `benchmark`.

    This is `fairstress score ... --out`, and the keywords are its flags.
    """
    given = {"answer_field": answer_field, "reader": FIRST_LABEL if reader == FIRST_LABEL else None}
    reading = {name: value for name, value in given.items() if value}
    if benchmark and responses and not log:
        import_responses(benchmark, Path(responses), Path(out), model, **reading)
    elif log and not (benchmark or responses or reading):
        if (found := log_at(Path(log))) is None:
            raise InputError(f"{log} is no log of Inspect's or lm-eval's, and holds none.")
        import_log(found, Path(out), model)
    else:
        raise InputError("Give a log alone, or both `benchmark` and `responses`.")
    return open_run(Path(out), None if reader == FIRST_LABEL else reader)
