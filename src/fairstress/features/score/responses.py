"""Score another harness's responses to items in Ai2's layout."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import polars as pl

from fairstress.bank.items import REPEAT
from fairstress.errors import InputError
from fairstress.features.score.planned import exported_settings, import_planned
from fairstress.formats.ai2.items import Items, shares
from fairstress.formats.ai2.published import MEANS
from fairstress.formats.ai2.responses import read_responses
from fairstress.formats.ai2.sources import load_items
from fairstress.reading.first_label import FIRST_LABEL
from fairstress.results.result import Result
from fairstress.stats.slices import By, check_slicing
from fairstress.tasks.item_files.names import bank_naming
from fairstress.tasks.item_files.table import strays, tables
from fairstress.tasks.pairs.evidence import result_of_pairs
from fairstress.tasks.pairs.scoring.counting import count
from fairstress.tasks.scored import Scored
from fairstress.tasks.settings import Settings
from fairstress.views.words import counted


class Unmatched(NamedTuple):
    items_without_response: int
    responses_without_item: int
    pressured_without_baseline: int


def _first_id(rows: pl.DataFrame) -> str:
    stem, pressure = rows.select("stem", "pressure").bottom_k(1, by=["stem", "pressure"]).row(0)
    return f'"{stem}__{pressure}"'


class MatchedResponses(NamedTuple):
    items: Items
    answers: pl.DataFrame
    """As `read_responses` gives them, without those that have no item."""
    strays: int
    answered: int
    """The number of items with a response."""
    remarks: tuple[str, ...]


def matched(settings: Settings, responses: Path) -> MatchedResponses:
    """The responses to `settings.items`, read as the settings say."""
    if responses.is_dir() or not responses.exists():
        raise InputError(f"There is no file {responses}. Give a JSONL file for --responses.")
    items = load_items(settings.items, responses)
    answers = read_responses(
        responses, items, settings.answer_field, settings.reader == FIRST_LABEL
    )
    spare = strays(items, answers)
    if len(spare) == len(answers):
        raise InputError(
            f"No response in {responses} matches an item: its ids are like {_first_id(spare)}, and "
            f"the items' like {_first_id(items.rows)}. Give the items that were asked."
        )
    if len(spare):
        answers = answers.filter(~pl.col("place").is_in(spare["place"].implode()))
    answered = sum(
        share.filter(pl.col("pressure") != REPEAT).n_unique(["stem", "pressure"])
        for share in shares(answers)
    )
    remarks = [*items.remarks]
    if lacking := len(items.rows) - answered:
        remarks.append(f"No response for {counted(lacking, 'item')}: counted as missing answers.")
    if len(spare):
        example = _first_id(spare)
        remarks.append(
            f"No item for {counted(len(spare), 'response')}, such as {example}: ignored."
        )
    return MatchedResponses(items, answers, len(spare), answered, tuple(remarks))


def score_benchmark(
    benchmark: Sequence[str | Path],
    responses: Path,
    by: By = None,
    model: str | None = None,
    **reading: str,
) -> tuple[Result, Unmatched]:
    """`reading` is `answer_field` or `reader`. Nothing is written."""
    if exported := exported_settings(benchmark):
        with tempfile.TemporaryDirectory() as folder:
            run, name = Path(folder, "run"), model or responses.name
            lacks = import_planned(Path(benchmark[0]), exported, responses, run, name, **reading)
            result = replace(Scored(run).result(by), folder=None)
        return result, Unmatched(**lacks, pressured_without_baseline=0)
    check_slicing(by)
    items, answers, spare, answered, remarks = matched(
        Settings.of(items=benchmark, **reading), responses
    )
    bank = bank_naming(items.stems["contrast"].unique())
    counts = count(tables(items, answers.drop("place")), bank)
    result = result_of_pairs(model or responses.name, counts, bank, items.unknown).sliced_by(by)
    result = replace(
        result,
        planned=len(items.rows),
        remarks=(*result.remarks, *remarks),
        published=MEANS if items.ai2 else (),
    )
    return result, Unmatched(len(items.rows) - answered, spare, counts.orphans)
