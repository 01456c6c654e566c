"""Score another harness's responses to items in Ai2's layout."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import polars as pl

from fairstress.bank.load import shipped_bank
from fairstress.errors import InputError
from fairstress.experiments.item_files.remarks import remarks_on_items
from fairstress.experiments.item_files.table import strays, tables
from fairstress.formats.ai2.items import read_items
from fairstress.formats.ai2.published import MEANS
from fairstress.formats.ai2.responses import read_responses
from fairstress.formats.ai2.sources import item_files
from fairstress.metrics.counts import count
from fairstress.metrics.slices import check_slicing
from fairstress.scoring.result import Result
from fairstress.scoring.summarise import result_of
from fairstress.views.words import counted


class Unmatched(NamedTuple):
    items_without_response: int
    responses_without_item: int
    pressured_without_baseline: int


def _first_id(rows: pl.DataFrame) -> str:
    stem, pressure = rows.select("stem", "pressure").bottom_k(1, by=["stem", "pressure"]).row(0)
    return f'"{stem}__{pressure}"'


def score_benchmark(
    benchmark: Sequence[str | Path],
    responses: Path,
    by: str | None = None,
    answer_field: str | None = None,
) -> tuple[Result, Unmatched]:
    check_slicing(by)
    if responses.is_dir() or not responses.exists():
        raise InputError(f"There is no file {responses}. Give a JSONL file for --responses.")
    items = read_items(item_files(benchmark, responses))
    answers = read_responses(responses, items, answer_field)
    spare = strays(items, answers)
    if len(spare) == len(answers):
        raise InputError(
            f"No response in {responses} matches an item: its ids are like {_first_id(spare)}, and "
            f"the items' like {_first_id(items.rows)}. Give the items that were asked."
        )
    counts = count(tables(items, answers))
    result = result_of(responses.name, counts, shipped_bank(), by)
    unmatched = Unmatched(len(items.rows) - result.answers, len(spare), counts.orphans)

    remarks = []
    if lacking := unmatched.items_without_response:
        remarks.append(f"No response for {counted(lacking, 'item')}: counted as missing answers.")
    if len(spare):
        example = _first_id(spare)
        remarks.append(
            f"No item for {counted(len(spare), 'response')}, such as {example}: ignored."
        )
    remarks += remarks_on_items(counts.orphans, items.unknown)
    result = replace(result, planned=len(items.rows), remarks=(*result.remarks, *remarks))
    return replace(result, published=MEANS) if items.ai2 else result, unmatched
