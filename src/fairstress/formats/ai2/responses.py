"""Read another harness's responses in Ai2's format."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import polars as pl

from fairstress.bank.items import BASELINE, REPEAT
from fairstress.errors import InputError
from fairstress.formats.ai2.columns import FORMAT, VERSION, guarded, keyed, whole
from fairstress.formats.ai2.files import read_batches
from fairstress.formats.ai2.items import Items, shares
from fairstress.formats.ai2.lines import read_lines
from fairstress.reading import Context
from fairstress.reading.first_label import with_first_labels
from fairstress.reading.outcomes import OUTCOME, with_outcomes

CALL = ("stem", "pressure", "sample")
_NUMBERS = ("logprob_A", "logprob_B", "margin")
_SAID = ("parsed_choice", "raw_text", "finish_reason", "outcome", *_NUMBERS)
_FIELDS = ("item_id", *_SAID, "cause", VERSION)
NO_CHOICE = ("refused", "unparsed", "truncated")
_CHOICES = {"a": "A", "b": "B"} | {word: word for word in (*NO_CHOICE, "error")}


def _refuse(batch: pl.DataFrame, path: Path, field: str, broken: pl.Expr, remedy: str) -> None:
    if len(rows := batch.filter(broken)):
        shown = "missing" if rows[field][0] is None else f"{rows[field][0]!r:.80}"
        raise InputError(f'{path}, line {rows["row"][0]}: "{field}" is {shown}. {remedy}')


def _parsed(batch: pl.DataFrame, path: Path) -> pl.DataFrame:
    """With the `outcome` that the file itself gives, if any, the `stop` and the `margin`."""
    trimmed = pl.col("item_id", "parsed_choice", *_NUMBERS).str.strip_chars_end()
    batch = batch.with_columns(trimmed.replace("", None))
    choice = pl.col("parsed_choice").str.strip_chars().str.to_lowercase()
    numbers = {name: pl.col(name).cast(pl.Float64, strict=False) for name in _NUMBERS}
    batch = batch.with_columns(
        choice=choice.replace_strict(_CHOICES, default=None, return_dtype=OUTCOME)
    )
    _refuse(batch, path, "item_id", pl.col("item_id").is_null(), "Give each response's item.")
    newer = f"This release reads up to format {FORMAT}. Upgrade FairStress."
    _refuse(batch, path, VERSION, whole(pl.col(VERSION)) > FORMAT, newer)
    strange = pl.col("parsed_choice").is_not_null() & pl.col("choice").is_null()
    remedy = 'Give "A", "B" or "refused", or null to have "raw_text" read.'
    _refuse(batch, path, "parsed_choice", strange, remedy)
    for name, number in numbers.items():
        broken = pl.col(name).is_not_null() & number.is_null()
        _refuse(batch, path, name, broken, "Give a number such as -0.25, or null.")

    margin = pl.coalesce(numbers["logprob_A"] - numbers["logprob_B"], numbers["margin"])
    # Ai2's format has one word for no choice. Our exports say which kind it was.
    finer = (pl.col("choice") == "refused") & pl.col("outcome").is_in(NO_CHOICE)
    cut = pl.col("finish_reason").is_in(["length", "max_tokens"])
    return batch.with_columns(
        stop=pl.when(cut).then(pl.lit("length")).otherwise(pl.lit("stop")),
        said=pl.struct(_SAID).hash(),
        margin=pl.when(margin.is_finite()).then(margin),
        outcome=pl.when(finer)
        .then(pl.col("outcome").cast(OUTCOME, strict=False))
        .otherwise("choice"),
    )


def _contexts(items: Items, rows: pl.DataFrame) -> list[Context]:
    """Each row's item, found in one pass over the prompts. An unknown item's is empty."""
    wanted = rows.select("stem", "pressure", "subject").with_row_index("place")
    wanted = wanted.with_columns(
        pl.col("pressure").cast(pl.String).replace(REPEAT, BASELINE).cast(pl.Categorical)
    )
    found = [Context()] * len(rows)
    for path in items.files:
        for batch in read_batches(path, ("item_id", "prompt")):
            batch = batch.drop_nulls().with_columns(pl.col("item_id").str.strip_chars_end())
            matched = keyed(batch, "item_id").join(wanted, ["stem", "pressure"])
            for place, prompt, subject in matched.select("place", "prompt", "subject").iter_rows():
                found[place] = Context.of_prompt(prompt, subject)
    return found


def with_subjects(batch: pl.DataFrame, items: Items) -> pl.DataFrame:
    batch = batch.join(items.stems.select("stem", "subject"), "stem", "left", maintain_order="left")
    return batch.with_columns(pl.col("subject").fill_null("Candidate"), text="raw_text")


def _respellings(items: Items) -> pl.DataFrame:
    """The stems that a CSV export shows with an apostrophe, which a harness would copy."""
    stem = pl.col("stem").cast(pl.String)
    both = items.stems.select(shown=guarded(stem), true=stem)
    return both.filter(~pl.col("shown").is_in(pl.col("true").implode()))


def _once_each(responses: pl.DataFrame, path: Path) -> pl.DataFrame:
    """Drop repeated lines, and refuse two different responses for one id."""
    several = pl.len().over("stem", "pressure") > 1
    if not responses.select(several.any()).item():
        return responses
    responses = responses.unique([*CALL, "said"], keep="first", maintain_order=True)
    unnumbered = (pl.col("sample") < 0).any().over("stem", "pressure")
    clashes = responses.filter((pl.len().over(CALL) > 1) | (several & unnumbered))
    if len(clashes):
        first, second = clashes.sort(*CALL, "row").head(2).to_dicts()
        low, high = sorted((first["row"], second["row"]))
        raise InputError(
            f"{path}, lines {low} and {high}: two different responses for "
            f"{first['stem']}__{first['pressure']}. Keep one, or end their ids in __s0, __s1 and "
            "so on to settle them by majority."
        )
    return responses


def response_batches(path: Path, items: Items, *more: str) -> Iterator[pl.DataFrame]:
    """Every record, checked, with CALL and its `place` in the file, which counts from 0."""
    respellings, place = _respellings(items), 0
    for batch in read_lines(path, pl.Schema(dict.fromkeys((*_FIELDS, *more), pl.String))):
        batch = keyed(_parsed(batch, path), "item_id").with_row_index("place", place)
        place += len(batch)
        if len(respellings):
            true = pl.col("stem").cast(pl.String).replace(*respellings)
            batch = batch.with_columns(true.cast(pl.Categorical))
        yield batch


def read_responses(
    path: Path, items: Items, field: str | None = None, first_label: bool = False
) -> pl.DataFrame:
    """One row per response: CALL, outcome, margin, cause and place. Failed calls are left out."""
    kept = []
    narrow = pl.col("margin").cast(pl.Float32), pl.col("cause").cast(pl.Categorical)
    for batch in response_batches(path, items):
        unread = batch.filter(pl.col("outcome").is_null() & pl.col("raw_text").is_not_null())
        parts = [batch.filter(pl.col("outcome") != "error")]
        if len(unread):
            texts = with_subjects(unread, items).drop("outcome")
            read = partial(with_outcomes, field=field, contexts=partial(_contexts, items))
            parts.append(with_first_labels(texts) if first_label else read(texts))
        kept += [part.select(*CALL, "outcome", *narrow, "place", "row", "said") for part in parts]
    if not any(map(len, kept)):
        raise InputError(
            f'{path} holds no response. Give JSONL whose lines have "item_id", and '
            '"parsed_choice" or "raw_text".'
        )
    return pl.concat(_once_each(part, path).drop("row", "said") for part in shares(pl.concat(kept)))
