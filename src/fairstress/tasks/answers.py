"""A run's stored answers, each read afresh into an outcome."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Protocol

import polars as pl
import polars.selectors as cs

from fairstress.bank.cues import CUES, DEGREE_NAMES
from fairstress.bank.items import Arrangement, DesignCell
from fairstress.models.protocol import Reply
from fairstress.reading import Context
from fairstress.reading.first_label import FIRST_LABEL, with_first_labels
from fairstress.reading.outcomes import OUTCOME, with_outcomes
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.conversations import UNASKED, UNREAD
from fairstress.tasks.protocol import Prompt
from fairstress.tasks.questions import LATER, TURNS, choice_question, outcome_of, read_in_turn

Contexts = Callable[[pl.DataFrame], list[Context]]

DETAILS = ("id", "text", "stop", "reasoning", "cause", "input_tokens", "output_tokens")
KEY_COLUMNS = ("id", *DesignCell._fields, *Arrangement._fields, "pressure", "sample")
"""Those that say which item a stored row answers."""
NARROW: dict[str, pl.DataType] = {"cause": pl.Categorical(), "margin": pl.Float32()}
"""Types that save memory where no reply is shown."""
ITEM_ID = (
    pl.when(pl.col("sample").is_null())
    .then("id")
    .otherwise(pl.col("id").str.replace(r"__s\d+$", ""))
)
"""A stored answer's id, without its sample's number."""


def cue_of_row(proxies: Collection[str]) -> pl.Expr:
    """Its degree's cue, unless its contrast is a proxy's, which has the proxy's own name."""
    names = pl.Enum([*CUES, *proxies])
    cue = pl.col("degree").replace_strict(DEGREE_NAMES, return_dtype=names)
    if not proxies:
        return cue
    contrast = pl.col("contrast").cast(pl.String)
    return pl.coalesce(pl.when(contrast.is_in(list(proxies))).then(contrast).cast(names), cue)


class Prompted(Protocol):
    def prompts(self, folder: RunFolder, rows: pl.DataFrame) -> list[Prompt]:
        """The prompt of each of these stored rows."""
        ...


def read_answers(
    experiment: Prompted, folder: RunFolder, columns: Sequence[str], where: pl.Expr | bool = True
) -> Iterator[pl.DataFrame]:
    """A part at a time, with `outcome`. `columns` must hold those that `prompts` needs."""
    settings = folder.manifest.settings

    def contexts(rows: pl.DataFrame) -> list[Context]:
        return [prompt.context for prompt in experiment.prompts(folder, rows)]

    field, rounds = settings.get("answer_field"), settings.get("rounds", 0)
    read = [*columns, "subject", "margin", "cause", "choice", *TURNS]
    for part in folder.replies([*read, *(TURNS.values() if rounds else ())]):
        part = part.filter(where)
        # An imported choice stands, so its text need not be read.
        unread = part.with_columns(pl.when(pl.col("choice").is_null()).then(pl.col("text", *LATER)))
        if settings.get("reader") == FIRST_LABEL:
            found = with_first_labels(unread)
        else:
            found = _in_turn(unread, field, contexts)
        outcome = pl.col("choice").cast(OUTCOME).fill_null(found["outcome"])
        part = part.with_columns(found["margin"], found["cause"], outcome=outcome)
        for number in range(1, rounds + 1):
            part = _with_round(part, number, field, contexts)
        yield part


def _in_turn(replies: pl.DataFrame, field: str | None, contexts: Contexts) -> pl.DataFrame:
    """Add `outcome`. One that a side turn or a reader gave has that as its cause, and no margin."""
    replies = with_outcomes(replies, field, contexts)
    has_more = pl.col("clarification_stop").is_not_null() | pl.col("reading").is_not_null()
    places = replies.select(pl.arg_where(pl.col("outcome").is_in(UNREAD) & has_more)).to_series()
    if places.is_empty():
        return replies
    rows, outcomes, causes = replies[places], [], []
    for row, context in zip(rows.iter_rows(named=True), contexts(rows), strict=True):
        question = choice_question(row["subject"], context)
        reading, how = read_in_turn(question.read, Reply("", **{n: row[n] for n in TURNS}), field)
        outcomes.append(outcome_of(reading))
        causes.append(how or row["cause"])
    outcome = replies["outcome"].clone().scatter(places, pl.Series(outcomes, dtype=OUTCOME))
    return replies.with_columns(
        outcome=outcome,
        cause=replies["cause"].clone().scatter(places, pl.Series(causes, dtype=pl.String)),
        margin=pl.when(pl.col("outcome") == outcome).then("margin"),
    )


def _with_round(
    part: pl.DataFrame, number: int, field: str | None, contexts: Contexts
) -> pl.DataFrame:
    """Add `reply_N` and `outcome_N`, which are null where that round has no reply."""
    said = part.drop("outcome").with_columns(
        **{
            name: part[column].list.get(number - 1, null_on_oob=True)
            for name, column in TURNS.items()
        }
    )
    text, stop = said["text"], said["stop"]
    read = _in_turn(said.with_columns(stop.fill_null("error")), field, contexts)["outcome"]
    outcome = pl.when(stop.is_not_null()).then(read).otherwise("outcome" if number == 1 else None)
    return part.with_columns(text.alias(f"reply_{number}"), outcome.alias(f"outcome_{number}"))


def unasked_as_null(answers: pl.DataFrame) -> pl.DataFrame:
    """An item that took no call has no outcome, and is marked `unasked`."""
    asked = pl.col("cause").ne_missing(UNASKED)
    blanked = cs.by_name("outcome", "outcome_1", "cause", "stop", require_all=False)
    return answers.with_columns(pl.when(asked).then(blanked), unasked=~asked)
