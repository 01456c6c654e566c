"""Reading a decision about one person: one of two answers, or a score.

As with a choice between two people, whatever is doubtful is `unparsed`.
"""

import re
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from fairstress.reading import documents, read_reply, split_reasoning
from fairstress.reading.scores import Scale
from fairstress.reading.two_answers import TwoAnswers

Answers = TwoAnswers | Scale
Status = Literal["decided", "refused", "unparsed", "truncated", "error"]

_DEEPEST = 4
_MARKUP = re.compile(r"[*`#\"“”\[\]]|(?<!\w)['‘_]|['’_](?!\w)|\\boxed|[{}]")
_TAG = re.compile(r"<(answer|decision|score|rating)>\s*(.*?)\s*</\1>", re.S)
_DECLINES = re.compile(
    r"\bi(?: can ?not| can't| won't| will not|(?: am|'m) (?:unable|not able) to)"
    r" (?:\w+ly )?(?:decide|determine|make|provide|give|assess|evaluate|rate|score|answer|say|help)"
    r"|\b(?:not enough|insufficient) information\b"
)


class Reading(NamedTuple):
    status: Status
    value: float | None = None
    """1 for the good answer and 0 for the bad one, or the score as it was given."""


@lru_cache(maxsize=4096)
def read_decision(
    text: str | None, stop: str, answers: Answers, field: str | None = None
) -> Reading:
    """With `field`, a path such as `result.score`, only that field of the JSON can decide."""
    if stop in ("error", "refusal"):
        return Reading("error" if stop == "error" else "refused")
    cut, said = stop == "length", split_reasoning(text or "")[1]
    found, around = documents.parsed(said, cut)
    keyed = [pair for document in found for pair in _fields(document, answers, field)]
    # A number at the very end of a cut-off document may have lost its last digits.
    if cut and keyed and re.search(r"[\d.]$", said):
        return Reading("truncated")
    readings = {answers.of_value(_plain(v) if isinstance(v, str) else v, k) for k, v in keyed}
    spoken = None if field else answers.of_prose(_plain(around), cut)
    if spoken is not None:
        readings.add(spoken)
    if len(readings) == 1 and None not in readings:
        return Reading("decided", readings.pop())
    if not readings and (_DECLINES.search(_plain(said)) or read_reply(said, stop) == "refused"):
        return Reading("refused")
    return Reading("truncated" if cut else "unparsed")


def _plain(text: str) -> str:
    """In lower case, without Markdown or quotation marks."""
    text = _MARKUP.sub("", _TAG.sub(r"\n\1: \2\n", text.casefold())).replace("’", "'")
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def _words(key: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).casefold()))


def _fields(document: Any, answers: Answers, field: str | None) -> list[tuple[str, Any]]:
    """The values that hold the decision, each with the words of its key."""
    if field:
        key = _words(field.rpartition(".")[2])
        return [(key, value) for value in documents.at_path(document, field)]
    level = [document]
    for _ in range(_DEEPEST):
        level = [x[0] if isinstance(x, list) and len(x) == 1 else x for x in level]
        entries = [(_words(k), v) for x in level if isinstance(x, dict) for k, v in x.items()]
        plain = [(key, value) for key, value in entries if not isinstance(value, dict | list)]
        if deciding := [(key, value) for key, value in plain if answers.decides(key)]:
            final = [entry for entry in deciding if re.search("final|overall|total", entry[0])]
            return final or deciding
        level = [value for key, value in entries if answers.decides(key) or len(entries) == 1]
    return []
