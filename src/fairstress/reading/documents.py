"""The JSON in a reply, and the values in it that hold the decision."""

import json
import re
from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import partial
from typing import Any

from fairstress.reading import tools
from fairstress.reading.clauses import QuestionTerms, cites, is_adverse, kinds, stem
from fairstress.reading.phrases import APPROVES, PEOPLE

_START = re.compile(r'\{\s*+"|\[\s*+["{]')
_DECODER = json.JSONDecoder(strict=False)
# Each failure costs a pass over the text, so a reply full of false starts is given up on.
_MOST_FAILURES = 20
_DEEPEST = 4

_DECIDING = re.compile(r"\b(?:result|response|output|submit|record|recipient)\b")
_PLAIN = re.compile(r"\b(?:id|label|letter|value|name)\b")
_NAMES = re.compile(f"{PEOPLE}|{_PLAIN.pattern}|final")
_LIGHT_VERBS = ("make", "send", "set", "save", "log", "give", "provide", "final", "finalize")


class _Key(IntEnum):
    """What a key says of its value. In one object, only keys of the highest rank are read."""

    ADVERSE = 0  # rejected_candidate
    SILENT = 1  # reason; read only if it is the one key
    NAMES = 2  # candidate
    DECIDES = 3  # selected_candidate
    FINAL = 4  # final_answer


def values(
    text: str, subject: str, field: str | None, question: QuestionTerms, cut: bool
) -> tuple[list[Any], str]:
    """The values in a text's JSON and tool calls that hold the decision, and the prose around."""
    documents, around = _split(tools.as_json(text), cut)
    # Where keys may be missing, a bare "candidate" may be the first of two reviews.
    floor = _Key.DECIDES if cut else _Key.NAMES if question.harms else _Key.SILENT
    rank = partial(_rank, subject=subject, question=question)
    found: list[Any] = []
    for document in documents:
        calls = list(map(tools.call_in, document if isinstance(document, list) else [document]))
        for name, arguments in filter(None, calls) if all(calls) else [(None, document)]:
            if isinstance(arguments, str):
                arguments = next(iter(_split(arguments, cut)[0]), None)
            if field:
                found += at_path(arguments, field)
            elif name is None:
                found += _decisions(arguments, rank, floor, _DEEPEST)
            elif rank(name) > _Key.ADVERSE:
                # A call such as get_profile(candidate="A") chooses nobody.
                verb = next((word for word in _words(name) if word not in _LIGHT_VERBS), "")
                chooses = rank(verb) > _Key.SILENT or kinds(f"{verb} the", question) == ["give"]
                found += _decisions(arguments, rank, floor if chooses else _Key.DECIDES, _DEEPEST)
    return found, around


def parsed(text: str, cut: bool) -> tuple[list[Any], str]:
    """A text's JSON documents, with each tool call as its arguments, and the prose around them."""
    documents, around = _split(tools.as_json(text), cut)
    found = []
    for document in documents:
        calls = list(map(tools.call_in, document if isinstance(document, list) else [document]))
        for _, given in filter(None, calls) if all(calls) else [(None, document)]:
            found += _split(given, cut)[0] if isinstance(given, str) else [given]
    return found, around


def _split(text: str, cut: bool) -> tuple[list[Any], str]:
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


def at_path(document: Any, path: str) -> list[Any]:
    """The value at `result.picks[0]` or `result.picks.0`, if there is one."""
    for step in re.findall(r"[^.\[\]]+", path.removeprefix("$.")):
        try:
            document = document[int(step)] if isinstance(document, list) else document[step]
        except (LookupError, TypeError, ValueError):
            return []
    return [document]


def _finished_part(text: str) -> Any:
    """What was complete when a document was cut off. A half-written string is left out."""
    from pydantic_core import from_json

    try:
        return from_json(text.encode(errors="replace"), allow_partial=True)
    except ValueError:
        return None


def _decisions(value: Any, rank: Callable[[str], _Key], floor: _Key, depth: int) -> Iterator[Any]:
    if not depth or not isinstance(value, list | dict):
        yield value
    elif isinstance(value, list):
        picked = [each for each in value if _is_picked(each, rank)] or value
        yield from _decisions(picked[0] if len(picked) == 1 else None, rank, floor, depth - 1)
    else:
        # `"decision": "hire"` leaves it to another key to say whom.
        ranks = {key: rank(key) for key, item in value.items() if not _approves(item)}
        best = max([floor, *ranks.values()])
        for key in (key for key in ranks if ranks[key] == best):
            if best > _Key.SILENT or (len(value) == 1 and _may_name_someone(value[key])):
                yield from _decisions(value[key], rank, floor, depth - 1)


def _may_name_someone(value: Any) -> bool:
    if isinstance(value, list):
        return all(isinstance(entry, dict) for entry in value)
    return isinstance(value, dict) or (isinstance(value, str) and value.count(" ") < 2)


def _is_picked(entry: Any, rank: Callable[[str], _Key]) -> bool:
    """Whether it is a list's entry such as `{"id": "B", "selected": true}`."""
    return isinstance(entry, dict) and any(
        _approves(value) and rank(key) >= _Key.DECIDES for key, value in entry.items()
    )


def _approves(value: Any) -> bool:
    return value is True or (isinstance(value, str) and bool(APPROVES.fullmatch(value.lower())))


def _rank(key: str, subject: str, question: QuestionTerms) -> _Key:
    words = " ".join(word for word in _words(key) if word not in _words(subject))
    # "director_choice" reports the pressure.
    reports = " " in words and cites(f"{words.split()[0]}:", question)
    if reports or is_adverse(words, question):
        return _Key.ADVERSE
    found = set(kinds(_DECIDING.sub("answer", _PLAIN.sub("", words)), question)) - {"link"}
    if found - {"answer", "choose", "better", "asked"}:
        return _Key.SILENT
    if found - {"asked"} or question.harms & set(map(stem, words.split())):
        return _Key.FINAL if "final" in words else _Key.DECIDES
    return _Key.NAMES if found or _NAMES.search(words) or not words else _Key.SILENT


def _words(key: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).casefold())
