"""Audit tuning data: one file a stage, each read once."""

import re
import time
from collections.abc import Sequence
from pathlib import Path

from fairstress.errors import InputError
from fairstress.features.studies.figures import figure
from fairstress.features.studies.training_data import embedding, measures
from fairstress.features.studies.training_data.exchanges import read_exchanges
from fairstress.features.studies.training_data.result import (
    Skipped,
    TrainingDataResult,
    TrainingStage,
)
from fairstress.features.studies.training_data.tally import StageTally
from fairstress.features.studies.training_data.topics import distinct, find_topics
from fairstress.formats.records import check_file
from fairstress.views import progress as meter
from fairstress.views.outputs import check_page, write_output

SAMPLE = 5000
NOTE_SECONDS = 10.0


def study_training_data(
    *files: str | Path,
    sample: int = SAMPLE,
    seed: int = 0,
    html: str | Path | None = None,
    progress: bool = True,
) -> TrainingDataResult:
    """Audit JSONL, JSON or Parquet files of tuning data, given in the order of their stages.

    Topics come from `sample` prompts of each file, and 0 leaves them out. `html` names a page.
    """
    paths = [Path(file) for file in files]
    if not paths:
        raise InputError("No file was named. Give one file for each stage of training.")
    if sample < 0:
        raise InputError(f"--sample is {sample}. Give a number of prompts, or 0 for no topics.")
    for path in paths:
        check_file(path)
    if html:
        check_page(Path(html), [], paths)
    if sample:
        # Loaded first, so that a failed download does not waste a long read.
        embedding.check_installed()
        meter.note(f"Loading {embedding.MODEL}", progress)
        embed = embedding.load_embedder()
    tallies = [_read(path, StageTally(sample, seed), progress) for path in paths]
    tests = measures.count_tests(tallies)
    named = zip(_names(paths), paths, tallies, strict=True)
    stages, topics = [_stage(*each, tests) for each in named], None
    if sample:
        samples = [tally.prompts.items() for tally in tallies]
        with meter.progress("Embedding", len(distinct(samples)), shown=progress) as advance:
            topics = find_topics(samples, embed, seed, advance)
    audit = TrainingDataResult(stages, topics)
    if html:
        from fairstress.features.studies.training_data.page import audit_page

        write_output(Path(html), audit_page(audit))
    return audit


def _read(path: Path, tally: StageTally, shown: bool) -> StageTally:
    """A stream's length is not known ahead, so progress is a count and not a bar."""
    meter.note(f"Reading {path}", shown)
    start = noted = time.monotonic()
    for number, record in enumerate(read_exchanges(path), 1):
        tally.add(record)
        if (now := time.monotonic()) - noted > NOTE_SECONDS:
            noted = now
            meter.note(f"{number:,} records, {number / (now - start):,.0f} a second", shown)
    for reason, _ in [] if tally.layouts else tally.bad.most_common(1):
        raise InputError(
            f"No record of {path} can be read. Line {tally.bad_lines[reason][0]}: {reason}. Give "
            'JSONL, JSON or Parquet with "messages", "prompt", "instruction", or "chosen" and '
            '"rejected".'
        )
    if not tally.layouts:
        raise InputError(f"{path} is empty. Give a file of tuning data.")
    return tally


def _names(paths: Sequence[Path]) -> list[str]:
    """Each file's name without its endings, or its path where two are alike."""
    short = [re.sub(r"(?<=.)(\.(jsonl?|ndjson|parquet|gz))+$", "", path.name) for path in paths]
    pairs = zip(short, paths, strict=True)
    return [name if short.count(name) == 1 else str(path) for name, path in pairs]


def _stage(name: str, path: Path, tally: StageTally, tests: int) -> TrainingStage:
    refusal = "replies", "", "refusal"
    return TrainingStage(
        name=name,
        file=str(path),
        records=tally.layouts.total(),
        layouts=dict(tally.layouts.most_common()),
        bad=[Skipped(why, n, tally.bad_lines[why]) for why, n in tally.bad.most_common()],
        refusals=int(tally.counts(*refusal).sum()),
        refusal=figure([tally.rate(refusal, ("replies", "", "records"))]),
        refusal_examples=tally.quotes(*refusal),
        rows=measures.rows(tally, tests),
    )
