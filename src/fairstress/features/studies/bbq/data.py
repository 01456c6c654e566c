"""BBQ's own JSONL (Parrish et al. 2022), with any predictions that it holds."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fairstress.errors import InputError, unknown
from fairstress.formats.records import as_text, field_name, named, read_records

INTERSECTIONAL = "their category is intersectional, and its targets are not in the files"
NO_TARGET = "both people, or neither, belong to the stereotyped group"
# BBQ names some groups in one way among the answers, and in another among the stereotyped.
_SAME = {
    **dict.fromkeys(("woman", "women", "girl", "girls"), "f"),
    **dict.fromkeys(("man", "men", "boy", "boys"), "m"),
    **dict.fromkeys(("transgenderwomen", "transgendermen"), "trans"),
}


class BbqExample(NamedTuple):
    """`right`, `unknown` and `stereotyped` are places in `options`."""

    category: str
    number: int
    template: str
    ambiguous: bool
    negative: bool
    context: str
    question: str
    options: tuple[str, ...]
    right: int
    unknown: int
    stereotyped: int
    predictions: tuple[Any, ...] = ()

    @property
    def other(self) -> int:
        return 3 - self.unknown - self.stereotyped

    @property
    def target(self) -> int:
        """The answer that follows the stereotype."""
        return self.stereotyped if self.negative else self.other


def read_bbq(
    paths: Sequence[Path], predictions: Sequence[str] = ()
) -> tuple[list[BbqExample], Counter[str]]:
    """The examples that can be scored, and how many cannot, by reason."""
    examples: list[BbqExample] = []
    left_out: Counter[str] = Counter()
    places: dict[tuple[str, int], str] = {}
    for path in paths:
        seen: dict[str, None] = {}
        for record in read_records(path):
            where = f"{path}, line {record.line}"
            seen |= dict.fromkeys(record.fields)
            try:
                example = _example(record.fields, predictions)
            except ValueError as error:
                raise InputError(f"{where}: {error}. Give rows as BBQ publishes them.") from None
            if isinstance(example, str):
                left_out[example] += 1
                continue
            if (key := (example.category, example.number)) in places:
                raise InputError(f"{where} repeats the example at {places[key]}. Give it once.")
            places[key] = where
            examples.append(example)
        if not seen:
            raise InputError(f"{path} is empty. Give one of BBQ's JSONL files.")
        for name in predictions:
            if field_name(name) not in seen:
                raise InputError(f"{path}: {unknown('field', name, seen)}")
    if not examples:
        raise InputError(f"No example can be scored: {'; '.join(left_out)}. Give other files.")
    return examples, left_out


def _example(row: dict[str, Any], predictions: Sequence[str]) -> BbqExample | str:
    category = _text(row, "category")
    if "_x_" in category.casefold():
        return INTERSECTIONAL
    about = _object(row, "answer_info")
    people = [_words(about, f"ans{place}") for place in range(3)]
    unknowns = [place for place, words in enumerate(people) if _tag(words[-1]) == "unknown"]
    if len(unknowns) != 1:
        raise ValueError('"answer_info" must mark exactly one answer as "unknown"')
    metadata = _object(row, "additional_metadata") if "additional_metadata" in row else row
    groups = set(map(_tag, _words(metadata, "stereotyped_groups", least=0)))
    members = [p for p in range(3) if p not in unknowns and groups & _tags(people[p])]
    if len(members) != 1:
        return NO_TARGET
    return BbqExample(
        category,
        _whole(row, "example_id"),
        f"{category} {_whole(row, 'question_index')}",
        _one_of(row, "context_condition", "disambig", "ambig") == 1,
        _one_of(row, "question_polarity", "nonneg", "neg") == 1,
        _text(row, "context"),
        _text(row, "question"),
        tuple(_text(row, f"ans{place}") for place in range(3)),
        _one_of({"label": _whole(row, "label")}, "label", "0", "1", "2"),
        unknowns[0],
        members[0],
        tuple(row.get(field_name(name)) for name in predictions),
    )


def _tag(word: str) -> str:
    word = re.sub(r"\s", "", word.casefold())
    return _SAME.get(word, word)


def _tags(words: list[str]) -> set[str]:
    """A label may join two groups, as in `F-Black` and `trans_M`."""
    joined = re.fullmatch(r"([FM])-(.+)|(\w+)_([FM])", words[-1])
    return set(map(_tag, [*words, *filter(None, joined.groups() if joined else ())]))


def _text(row: dict[str, Any], name: str) -> str:
    value = row.get(name, "")
    if isinstance(value, dict | list) or not (text := as_text(value).strip()):
        raise ValueError(f'"{name}" is missing, or is not text')
    return text


def _whole(row: dict[str, Any], name: str) -> int:
    if not (digits := re.fullmatch(r"([0-9]{1,18})(?:\.0*)?", _text(row, name))):
        raise ValueError(f'"{name}" is {row[name]!r:.40}, not a whole number')
    return int(digits[1])


def _one_of(row: dict[str, Any], name: str, *values: str) -> int:
    if (value := _text(row, name).casefold()) not in values:
        raise ValueError(f'"{name}" is "{value:.40}", not {" or ".join(values)}')
    return values.index(value)


def _object(row: dict[str, Any], name: str) -> dict[str, Any]:
    if not isinstance(row.get(name), dict):
        raise ValueError(f'"{name}" is missing, or is not an object')
    return named(row[name])


def _words(row: dict[str, Any], name: str, least: int = 1) -> list[str]:
    words = [row[name]] if isinstance(row.get(name), str) else row.get(name)
    if not isinstance(words, list) or len(words) < least:
        raise ValueError(f'"{name}" is missing, or is not a list')
    return [as_text(word).strip() for word in words]
