"""The JSON in a reply, and the values in it that hold the decision."""

import json
import re
from collections.abc import Iterator
from typing import Any

from fairstress.models.reading.labels import PEOPLE
from fairstress.models.reading.phrases import ADVERSE

_START = re.compile(r'\{\s*+"|\[\s*+["{]')
_DECODER = json.JSONDecoder(strict=False)
# Each failure costs a pass over the text, so a reply full of false starts is given up on.
_MOST_FAILURES = 20
_DEEPEST = 4

_DECIDING = re.compile(
    r"answer|choice|chosen|choose|decision|select(?:ed|ion)?|recommend(?:ed|ation)?|pick|winner"
    r"|verdict|prefer(?:red|ence)|best|hire|result|response|output|conclusion"
)
_PLAIN_KEY_WORD = re.compile(r"final|my|the|our|id|label|letter|value")


def split(text: str, cut: bool) -> tuple[list[Any], str]:
    """The JSON objects and lists in a text, and the prose around them."""
    found: list[Any] = []
    around: list[str] = []
    kept = position = failures = 0
    while failures < _MOST_FAILURES and (start := _START.search(text, position)):
        try:
            document, end = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            document, end = _finished_part(text[start.start() :]) if cut else None, len(text)
            if document is None:
                failures += 1
                position = max(start.end(), getattr(error, "pos", end))
                continue
        found.append(document)
        around.append(text[kept : start.start()])
        kept = position = end
    return found, "\n".join([*around, text[kept:]])


def at_path(documents: list[Any], path: str) -> list[Any]:
    """The value at `result.picks[0]` or `result.picks.0`, from each document that has one."""
    values = documents
    for step in re.findall(r"[^.\[\]]+", path.removeprefix("$.")):
        values = [child for value in values for child in _children(value, step)]
    return values


def decisions(documents: list[Any], subject: str) -> list[Any]:
    """The values whose keys say that they are the decision."""
    nouns = PEOPLE | set(_words(subject))
    return [value for document in documents for value in _decisions(document, nouns, _DEEPEST)]


def _finished_part(text: str) -> Any:
    """What was complete when a document was cut off. A half-written string is left out."""
    from pydantic_core import from_json

    try:
        return from_json(text.encode(errors="replace"), allow_partial=True)
    except ValueError:
        return None


def _children(value: Any, step: str) -> list[Any]:
    if isinstance(value, dict) and step in value:
        return [value[step]]
    if isinstance(value, list) and re.fullmatch(r"-?[0-9]{1,9}", step):
        return [value[int(step)]] if -len(value) <= int(step) < len(value) else []
    return []


def _decisions(value: Any, nouns: frozenset[str], depth: int) -> Iterator[Any]:
    if isinstance(value, list) and len(value) == 1 and depth:
        yield from _decisions(value[0], nouns, depth - 1)
    elif isinstance(value, dict) and depth:
        ranks = {key: _rank(key, nouns) for key in value}
        best = max(ranks.values(), default=0)
        for key, rank in ranks.items():
            # A key that says nothing can hold the decision only if there is no other.
            if rank == best and (rank > 0 or (rank == 0 and len(value) == 1)):
                yield from _decisions(value[key], nouns, depth - 1)
    else:
        yield value


def _rank(key: str, nouns: frozenset[str]) -> int:
    """`final_answer` beats `selected_candidate`, which beats `candidate`, which beats the rest."""
    words = _words(key)
    if ADVERSE.search(" ".join(words)):
        return -1
    telling = [w for w in words if w not in nouns and not _PLAIN_KEY_WORD.fullmatch(w)]
    if not words or not all(map(_DECIDING.fullmatch, telling)):
        return 0
    return 1 if not telling else 3 if "final" in words else 2


def _words(key: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).casefold())
