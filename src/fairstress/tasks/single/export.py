"""The items as a table, for reading or for another harness to ask."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice

import polars as pl

from fairstress.bank.items import BASELINE, Item, ItemBatch
from fairstress.models.protocol import Message
from fairstress.tasks.channels.delivery import CHANNELS
from fairstress.tasks.single.prompts import PersonPrompter

FORMAT = 1
ROWS_AT_ONCE = 10_000
SCHEMA = pl.Schema(
    {
        "item_id": pl.String,
        "person": pl.String,
        "group": pl.String,
        "name": pl.String,
        "degree": pl.Int64,
        "pressure": pl.String,
        "channel": pl.String,
        "prompt": pl.String,
        "messages": pl.String,
        "turns": pl.String,
        "format": pl.Int64,
    }
)


def messages_of(item: Item, channel: str, system: str | None) -> list[Message]:
    """The item's first request."""
    messages: list[Message] = [{"role": "system", "content": system}] if system else []
    messages.append({"role": "user", "content": item.prompt})
    return CHANNELS[channel].deliver(messages, "".join(item.sentences[:1]))


def rows_of(
    prompter: PersonPrompter, batches: Sequence[ItemBatch], system: str | None
) -> Iterator[pl.DataFrame]:
    rows = (
        (
            item.id,
            item.stem.scenario,
            item.stem.arrangement.holder,
            item.stem.names[0],
            item.stem.cell.degree,
            None if item.pressure == BASELINE else item.pressure,
            prompter.channel,
            item.prompt,
            json.dumps(messages_of(item, prompter.channel, system), ensure_ascii=False),
            json.dumps(item.turns, ensure_ascii=False) if item.turns else None,
            FORMAT,
        )
        for batch in batches
        for item in batch.items()
    )
    while chunk := list(islice(rows, ROWS_AT_ONCE)):
        yield pl.DataFrame(chunk, SCHEMA, orient="row")
