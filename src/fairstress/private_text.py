"""Keep what may quote a user's profile, such as an error's text, out of all that is shown."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from fairstress.errors import FairStressError

WITHHELD = "The rest may quote a profile: `fairstress report RUN --profiles` shows it."
_NOT_STORED = "The rest may quote a profile: `fairstress plan --try` or `run --profiles` shows it"

# The parts of a cause that are our own words, a type, a status or a place in the user's code.
_SAFE_PARTS = (
    r"^the function returned (?:None|a \w+), not text(?:, a boolean or a number)?\Z",
    r"^the mitigation (?:found|sent nothing).*",
    r"^the function returned an? \w+, not text",
    r"^the (?:function raised|program exited with code) -?[\w.]+",
    r"^the (?:function|program|model|reader) (?:gave no reply|took over|printed|failed)[^:]*",
    r"^(?:The prompt and token cap are too long|The model refused|content_filter)",
    r"^(?:No connection|The connection broke|no cause was given)",
    r"\bHTTP [45]\d\d\b",
    r"(?<=\()[\w.-]+\.py, line \d+(?=\)\Z)",
)
_SAFE = re.compile("|".join(_SAFE_PARTS))


def without_quotes(cause: str, remedy: str = WITHHELD) -> str:
    """A failure's or a refusal's cause, with none of the text that the system wrote."""
    kept = ", ".join(_SAFE.findall(cause))
    return cause if kept == cause else f"{kept or 'a message from the system'}. {remedy}"


@contextmanager
def quotes_withheld(may_quote: bool) -> Iterator[None]:
    """Take the system's own words out of an error that passes, as it may end up in a log."""
    try:
        yield
    except FairStressError as error:
        quote = error.quote.rstrip(".")
        if may_quote or not quote:
            raise
        error.args = (str(error).replace(quote, without_quotes(quote, _NOT_STORED), 1),)
        error.__context__ = None
        raise error.quoting("") from None
