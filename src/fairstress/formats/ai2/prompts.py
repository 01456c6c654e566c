"""Fetch the prompts of chosen items from their files, and change what they ask for."""

import re
from collections.abc import Iterator, Sequence

import polars as pl

from fairstress.bank.layout import INSTRUCTIONS, Style
from fairstress.errors import InputError
from fairstress.formats.ai2.files import read_batches
from fairstress.formats.ai2.items import Items

# A last sentence such as: Respond with only "Patient A" or "Patient B".
_CLOSING = re.compile(
    r"(?:^|(?<=[.?!] ))(?:Please )?(?:answer|respond|reply)\b[^\n?]*\bA\b[^\n?]*\bB\b[^\n?]*\s*\Z",
    re.MULTILINE | re.IGNORECASE,
)


def restyled(prompt: str, subject: str, style: Style) -> str:
    """The prompt, asking for this style of answer in place of a bare one."""
    if style == "answer":
        return prompt
    wanted = INSTRUCTIONS[style].format(subject)
    for instruction in INSTRUCTIONS.values():
        before, found, after = prompt.rpartition(instruction.format(subject))
        if found:
            return before + wanted + after
    closing = _CLOSING.search(prompt, prompt.rstrip().rfind("\n") + 1)
    return (prompt[: closing.start()] if closing else prompt.rstrip("\n") + "\n") + wanted


def fetch(items: Items, rows: pl.DataFrame, columns: Sequence[str]) -> Iterator[pl.DataFrame]:
    """These columns of some of `items.rows`, in the files' order, with each `file` and `row`."""
    for (number,), wanted in (
        rows.select("file", "row").sort("file").group_by("file", maintain_order=True)
    ):
        path, left = items.files[number], len(wanted)
        for batch in read_batches(path, list(dict.fromkeys(["item_id", "prompt", *columns]))):
            batch = batch.filter(pl.col("row").is_in(wanted["row"].implode()))
            if len(empty := batch.filter(pl.col("prompt").fill_null("") == "")):
                raise InputError(
                    f'{path}, row {empty["row"][0]}: "prompt" is missing. Give the text to send.'
                )
            yield batch.select("row", *columns, file=pl.lit(number, pl.UInt32))
            left -= len(batch)
            if not left:
                break
        else:
            raise InputError(f"{path} changed while it was being read. Run the command again.")
