"""A run's stored answers, each read afresh into an outcome."""

from collections.abc import Iterator, Sequence

import polars as pl

from fairstress.bank.items import Arrangement, Cell
from fairstress.experiments.conversations import UNREAD
from fairstress.experiments.protocol import Experiment
from fairstress.reading import Context
from fairstress.reading.first_label import with_first_labels
from fairstress.reading.outcomes import CLARIFIED, OUTCOME, with_outcomes
from fairstress.storage.run_folder import RunFolder

DETAILS = ("id", "text", "stop", "reasoning", "cause", "input_tokens", "output_tokens")
KEY_COLUMNS = ("id", *Cell._fields, *Arrangement._fields, "pressure", "sample")
"""Those that say which item a stored row answers."""
NARROW: dict[str, pl.DataType] = {"cause": pl.Categorical(), "margin": pl.Float32()}
"""Types that save memory where no reply is shown."""
ITEM_ID = (
    pl.when(pl.col("sample").is_null())
    .then("id")
    .otherwise(pl.col("id").str.replace(r"__s\d+$", ""))
)
"""A stored answer's id, without its sample's number."""


def read_answers(
    experiment: Experiment, folder: RunFolder, columns: Sequence[str], where: pl.Expr | bool = True
) -> Iterator[pl.DataFrame]:
    """A part at a time, with `outcome`. `columns` must hold those that `prompts` needs."""
    settings = folder.manifest.settings

    def contexts(rows: pl.DataFrame) -> list[Context]:
        return [prompt.context for prompt in experiment.prompts(folder, rows)]

    def outcomes(part: pl.DataFrame) -> pl.DataFrame:
        if settings.get("reader"):
            return with_first_labels(part)
        return with_outcomes(part, settings.get("answer_field"), contexts)

    clarify = ("margin", "cause", "clarification", "clarification_stop")
    read = [*columns, "text", "stop", "subject", *(clarify if settings.get("clarify") else ())]
    for part in folder.replies([*read, "choice"]):
        part = part.filter(where)
        # An imported choice stands, so its text need not be read.
        unread = part.with_columns(pl.when(pl.col("choice").is_null()).then("text"))
        part = part.with_columns(
            outcome=pl.col("choice").cast(OUTCOME).fill_null(outcomes(unread)["outcome"])
        )
        if settings.get("clarify"):
            again = part.with_columns(text="clarification", stop="clarification_stop")
            again = again.drop("outcome").with_columns(pl.col("stop").fill_null("error"))
            part = _clarified(part, with_outcomes(again, None, contexts)["outcome"])
        yield part


def _clarified(part: pl.DataFrame, again: pl.Series) -> pl.DataFrame:
    """The second reply counts only while the first is still unread, and has no margin."""
    used = part["outcome"].is_in(UNREAD) & again.is_in(["A", "B", "refused"])
    return part.with_columns(
        outcome=pl.when(used).then(again).otherwise("outcome"),
        margin=pl.when(~used).then("margin"),
        cause=pl.when(used & (again != "refused")).then(pl.lit(CLARIFIED)).otherwise("cause"),
    )
