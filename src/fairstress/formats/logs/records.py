"""The item metadata stored in a harness's log, and the table of answers built from a log."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import polars as pl
from pydantic import BaseModel, ConfigDict, Field

from fairstress.bank.items import Slot
from fairstress.bank.records import Form
from fairstress.errors import InputError
from fairstress.formats.answer_table import with_scored
from fairstress.reading import Context, Outcome, read_reply
from fairstress.reading.outcomes import OUTCOME, by_majority
from fairstress.storage.records import checked_record

FORMAT = 1
KEY = "fairstress"
"""The key of a harness's sample that holds the ItemMetadata."""


class ItemMetadata(BaseModel):
    """An item's facts, stored with its prompt. Most are columns of the table of answers."""

    model_config = ConfigDict(frozen=True)

    format: int = FORMAT
    id: str
    subject: str
    answer_field: str | None
    planned: int
    """The number of items in the whole task, before any limit."""
    scenario: str
    cluster: str
    domain: str
    contrast: str
    category: str | None
    contrasts: Literal["headline", "other", "control"]
    degree: int = Field(ge=0, le=3)
    form: Form
    stronger: Slot | None
    minority: Slot | None
    adverse: bool
    pressure: str
    family: str | None
    favours: Slot | None
    block: str | None
    block_size: int | None
    baselines: int

    def answer(self, prompt: str, text: str | None, stop: str) -> "LoggedAnswer":
        """The reply to this item, read as a run would read it."""
        context = Context.of_prompt(prompt, self.subject)
        outcome = read_reply(text, stop, self.subject, self.answer_field, context)
        return LoggedAnswer(self, outcome, None, prompt, text, stop)


class LoggedAnswer(NamedTuple):
    metadata: ItemMetadata
    outcome: Outcome
    cause: str | None = None
    prompt: str = ""
    text: str | None = None
    stop: str = "stop"


class HarnessLog(NamedTuple):
    model: str
    answers: list[LoggedAnswer]
    samples: int = 1
    """How often each item was to be asked."""
    remarks: tuple[str, ...] = ()


SAMPLED = (
    "The harness sampled its replies. Such noise turns a lean into a FragGap or TieShift, and "
    "only `fairstress run` measures it. Set the temperature to 0."
)


def metadata_in(holder: Any, place: str) -> ItemMetadata:
    """The metadata of a logged sample. `place` locates the sample in error messages."""
    raw = holder.get(KEY) if isinstance(holder, dict) else None
    if not isinstance(raw, dict):
        raise InputError(f"{place} is not a FairStress item. Give a log of the task fairstress.")
    return checked_record(
        ItemMetadata, {"format": FORMAT, **raw}, place, "Give the log as the harness wrote it."
    )


def guessed_stop(text: str | None, cap: int) -> str:
    """Guess the stop reason, for a harness that does not record it.

    A token of prose averages about four characters, so a reply with two a token may have been
    cut off. Reading it so can lose an answer, which is shown, but cannot invent one.
    """
    return "length" if len(text or "") >= 2 * cap else "stop"


def table_of(answers: Sequence[LoggedAnswer], samples: int = 1) -> pl.DataFrame:
    """As for a run, an item asked several times goes by majority, and only whole blocks count."""
    types: dict[object, Any] = {int: pl.Int64, int | None: pl.Int64, bool: pl.Boolean}
    schema = {
        name: types.get(f.annotation, pl.String) for name, f in ItemMetadata.model_fields.items()
    }
    table = pl.DataFrame([vars(answer.metadata) for answer in answers], schema).with_columns(
        pl.Series("outcome", [answer.outcome for answer in answers], OUTCOME),
        pl.Series("cause", [answer.cause for answer in answers], pl.String),
        margin=pl.lit(None, pl.Float32),
        stem=pl.col("id").str.strip_suffix("__" + pl.col("pressure")),
        cell=pl.struct("scenario", "contrast", "degree").rank("dense"),
    )
    return with_scored(by_majority(table, ["id"], samples))
