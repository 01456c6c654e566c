"""What a run has cost so far."""

from typing import NamedTuple

from fairstress.models.prices import dollars
from fairstress.views.words import counted


class Spent(NamedTuple):
    value: float | None
    """US dollars for the usage that the server reported; None with no price."""
    most: float | None
    """With the worst case of every call that reported none, open batch jobs included."""
    input_tokens: int
    output_tokens: int
    open_jobs: int


def spent_sentence(spent: Spent) -> str:
    tokens = f"{spent.input_tokens:,} tokens in and {spent.output_tokens:,} out"
    text = f"Used so far: {tokens}."
    if spent.value is not None and spent.most is not None:
        text = f"Cost so far: {dollars(spent.value)}, for {tokens}."
        if dollars(spent.most) != dollars(spent.value):
            text += f" With the calls that have reported no usage, at most {dollars(spent.most)}."
    if spent.open_jobs:
        text += f" Still open at the vendor: {counted(spent.open_jobs, 'batch job')}."
    return text
