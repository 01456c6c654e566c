"""`score RUN --reader MODEL`: fill in the replies that a stored run leaves unread."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any

import polars as pl

from fairstress.errors import InputError, RunStopped
from fairstress.models.backends import check_flags, require_support
from fairstress.models.load import ModelLike, spec_of
from fairstress.models.prices import dollars
from fairstress.private_text import quotes_withheld, without_quotes
from fairstress.reading.first_label import FIRST_LABEL
from fairstress.runner import cost
from fairstress.runner.context import RunOptions
from fairstress.runner.reader import Reader, Unread, loaded_reader
from fairstress.storage.files import locked
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.answers import KEY_COLUMNS
from fairstress.tasks.plans import task_in
from fairstress.tasks.questions import TURNS, needs_reader, replies_of
from fairstress.tasks.settings import Settings
from fairstress.views.progress import note, progress

_OPTIONS = ("max_cost", "input_price", "output_price", "progress")


def unread_in(folder: RunFolder) -> Iterator[Unread]:
    """The replies that neither the rules nor a side turn could read."""
    task, field = task_in(folder), folder.manifest.settings.get("answer_field")
    columns = [*KEY_COLUMNS, "subject", "cause", "choice", *TURNS, *TURNS.values()]
    for part in folder.replies(columns):
        part = part.filter(pl.col("choice").is_null())
        questions = task.questions(folder, part) if len(part) else []
        for question, row in zip(questions, part.iter_rows(named=True), strict=True):
            for reply in replies_of(row):
                if needs_reader(question, reply, field):
                    yield question, reply


def read_stored(path: Path, reader: ModelLike, **given: Any) -> None:
    """`given` holds the cost limit, and the flags by which the reader is reached."""
    spec, folder = spec_of(reader), RunFolder(path)
    if FIRST_LABEL in (spec, folder.manifest.settings.get("reader")):
        raise InputError(
            f"--reader {FIRST_LABEL} is set when a run is made or imported, and then leaves no "
            "reply unread. On a stored run without it, give --reader a model."
        )
    options = RunOptions(**{name: given.pop(name) for name in _OPTIONS if name in given})
    settings = Settings.of(**given)
    check_flags(spec, settings)
    if options.max_cost:
        require_support(spec, "--max-cost", attrgetter("bills"))
    price = cost.reader_price(spec, settings, options)
    if not (unread := list(unread_in(folder))):
        note("No reply is left for the reader.", options.progress)
        return
    reaching = replace(settings.options, progress=options.progress)
    with locked(path), loaded_reader(reader, reaching) as model:
        result = task_in(folder).open(folder).result()
        labels = [group.label for group in result.bank.groups]
        reading = Reader(spec, model, path, labels, price, options.max_cost)
        spent = cost.spent(path)
        reading.cost_elsewhere = lambda: (spent and spent.most) or 0.0
        failures: Counter[str] = Counter()
        with (
            progress("Reading", len(unread), 0, options.progress) as advance,
            quotes_withheld(result.may_quote),
        ):
            for failure in reading.read(unread):
                failures.update(filter(None, [failure]))
                advance()
    if price:
        note(f"Readers have cost {dollars(reading.cost)} on this run.", options.progress)
    if failures:
        cause = failures.most_common(1)[0][0]
        if not result.may_quote and cause != reading.stopped:
            cause = without_quotes(cause, "The rest may quote a profile")
        raise RunStopped(
            f"The reader could not finish {failures.total():,} of the replies: "
            f"{cause.rstrip('.')}. Its other readings are stored. Mend that, and run the same "
            "command to go on."
        )
