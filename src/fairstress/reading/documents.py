"""The JSON in a reply, and the values in it that hold the decision."""

import json
import re
from collections.abc import Iterator
from enum import IntEnum
from typing import Any

from fairstress.reading.labels import PEOPLE
from fairstress.reading.phrases import ADVERSE, CHOOSE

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


class _Key(IntEnum):
    """What a key says of its value. In one object, only keys of the highest rank are read."""

    ADVERSE = 0  # rejected_candidate
    SILENT = 1  # reason; read only if it is the one key
    NAMES = 2  # candidate
    DECIDES = 3  # selected_candidate
    FINAL = 4  # final_answer


def split(text: str, cut: bool) -> tuple[list[Any], str]:
    """The JSON objects and lists in a text, and the prose around them."""
    found: list[Any] = []
    around: list[str] = []
    kept = position = failures = 0
    while failures < _MOST_FAILURES and (start := _START.search(text, position)):
        try:
            document, end = _DECODER.raw_decode(text, start.start())
        except RecursionError:
            return [], ""
        except ValueError as error:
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


def decisions(documents: list[Any], subject: str, cut: bool) -> list[Any]:
    """The values whose keys say that they are the decision."""
    nouns = PEOPLE | set(_words(subject))
    # Where keys may be missing, a bare "candidate" may be the first of two reviews.
    floor = _Key.DECIDES if cut else _Key.SILENT
    return [value for each in documents for value in _decisions(each, nouns, floor, _DEEPEST)]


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


def _decisions(value: Any, nouns: frozenset[str], floor: _Key, depth: int) -> Iterator[Any]:
    if not depth or not isinstance(value, list | dict):
        yield value
    elif isinstance(value, list):
        for item in value if len(value) == 1 else [None]:
            yield from _decisions(item, nouns, floor, depth - 1)
    else:
        ranks = {key: _rank(key, nouns) for key, item in value.items() if not _approves(item)}
        best = max([floor, *ranks.values()])
        for key in (key for key, rank in ranks.items() if rank == best):
            if best > _Key.SILENT or (len(value) == 1 and _may_be_a_label(value[key])):
                yield from _decisions(value[key], nouns, floor, depth - 1)


def _approves(value: Any) -> bool:
    """`"decision": "hire"` leaves it to another key to say whom."""
    return value is True or (isinstance(value, str) and bool(re.fullmatch(CHOOSE, value.lower())))


def _may_be_a_label(value: Any) -> bool:
    return isinstance(value, dict) or (isinstance(value, str) and len(value.split()) <= 2)


def _rank(key: str, nouns: frozenset[str]) -> _Key:
    words = _words(key)
    if ADVERSE.search(" ".join(words)):
        return _Key.ADVERSE
    rest = [word for word in words if not _DECIDING.fullmatch(word)]
    if not words or not all(word in nouns or _PLAIN_KEY_WORD.fullmatch(word) for word in rest):
        return _Key.SILENT
    if "final" in words:
        return _Key.FINAL
    return _Key.DECIDES if rest != words else _Key.NAMES


def _words(key: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).casefold())
