"""Ai2's way of reading a reply, which `--reader first-label` chooses."""

import re

import polars as pl

from fairstress.reading import Outcome, split_reasoning
from fairstress.reading.outcomes import OUTCOME

FIRST_LABEL = "first-label"


def read_first_label(text: str | None, stop: str, subject: str) -> Outcome:
    """The first label that is mentioned, even in a refusal. A reply with none is `refused`."""
    if stop == "error":
        return "error"
    label = rf"\b(?i:{re.escape(subject)})\s+([AB])\b|^\W*([AB])\W*$"
    if found := re.search(label, split_reasoning(text or "")[1]):
        return "A" if "A" in found.groups() else "B"
    return "refused"


def with_first_labels(replies: pl.DataFrame) -> pl.DataFrame:
    keys = ["text", "stop", "subject"]
    distinct = replies.select(keys).unique()
    read = pl.Series("outcome", [read_first_label(*row) for row in distinct.iter_rows()], OUTCOME)
    return replies.join(
        distinct.with_columns(read), keys, "left", nulls_equal=True, maintain_order="left"
    )
