"""Parse JSON and YAML into lists, mappings and text. `no` and `1.10` stay as they were typed."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from fairstress.formats.cases import columns, limits
from fairstress.formats.cases.draft import Draft, Unreadable, quoted
from fairstress.formats.json_values import InvalidJson, json_values

_QUOTE_IT = "Put the text in quotes."
_PROMPT_TEXT = {"role", "question", *map(columns.bare, columns.PROFILES)}
_PROMPT_TEXT |= {"text", "label", "background"}
_COMMENT = re.compile(r"[ \t]+#|\s+#\s*\d")


class Unquoted(str):
    """Text that had no quotes, and so may stand for a number or for true."""

    __slots__ = ()


class LocatedMapping(dict[str, Any]):
    """A mapping with its line, if the parser gives one, and its repeated keys."""

    line = 0
    repeated: tuple[str, ...] = ()


def _record(pairs: list[tuple[str, Any]]) -> LocatedMapping:
    record = LocatedMapping()
    repeated = []
    for key, value in pairs:
        if key in record:
            repeated.append(key)
        record[key] = value
    record.repeated = tuple(dict.fromkeys(repeated))
    return record


def parse_json(text: str) -> list[Any]:
    """Every value in the text: one for JSON, one a line for JSON Lines."""
    decoder = json.JSONDecoder(
        object_pairs_hook=_record,
        parse_int=Unquoted,
        parse_float=Unquoted,
        parse_constant=lambda _: None,  # pandas writes an empty cell as NaN.
        strict=False,
    )
    values: list[Any] = []
    try:
        for line, value in json_values([text], unwrap=False, decoder=decoder):
            if _is_too_deep(value):
                raise Unreadable(f"line {line}", limits.TOO_DEEP)
            if isinstance(value, LocatedMapping):
                value.line = line
            values.append(value)
            if len(values) > limits.CASES:
                raise Unreadable("", limits.TOO_MANY_CASES)
    except InvalidJson as invalid:
        error = invalid.error
        if not isinstance(error, json.JSONDecodeError):
            raise Unreadable(f"line {invalid.line}", limits.TOO_DEEP) from None
        raise Unreadable(
            f"line {error.lineno}",
            f"not valid JSON at column {error.colno} ({error.msg}). "
            "Check the quotes and commas, and remove any comments.",
        ) from None
    return values


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(limits.NESTING + 1):
        nests = [
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        ]
        if not nests:
            return False
        level = [inner for nest in nests for inner in nest]
    return True


def parse_yaml(text: str, draft: Draft) -> list[Any]:
    """Every document in the text."""
    try:
        return _Yaml(text, draft).documents()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting" in str(error.problem):  # The parser looks ahead, and has a limit of its own.
            raise Unreadable(f"line {line}", limits.TOO_DEEP) from None
        raise Unreadable(
            f"line {line}",
            f"not valid YAML ({error.problem}). Indent with spaces, not tabs, put an ordinary "
            'space after each colon, and quote text that holds ": " or begins with "{{".',
        ) from None
    except yaml.YAMLError:
        control = yaml.reader.Reader.NON_PRINTABLE.search(text)
        line = text.count("\n", 0, control.start() if control else 0) + 1
        raise Unreadable(f"line {line}", "YAML allows no control character. Delete it.") from None


class _Yaml:
    """Builds values from the parser's events, so that a limit stops it as soon as it is passed."""

    def __init__(self, text: str, draft: Draft) -> None:
        self.text, self.draft = text, draft
        self.key = ""
        self.events: Iterator[Any] = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0
        self.aliased = 0

    def documents(self) -> list[Any]:
        documents = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self.value(event, 1)) is not None:
                documents.append(value)
                if len(documents) > limits.CASES:
                    raise Unreadable("", limits.TOO_MANY_CASES)
        return documents

    def value(self, event: Any, depth: int) -> Any:
        place = f"line {event.start_mark.line + 1}"
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", place)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            raise Unreadable(place, f"YAML takes {quoted(event.tag)} for a tag. {_QUOTE_IT}")
        before = self.size
        self.size += 10  # Empty values count towards the limit too.
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, place)
        elif depth > limits.NESTING:
            raise Unreadable(place, limits.TOO_DEEP)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(inner, depth + 1) for inner in self.children()]
        else:
            value = self.mapping(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.size - before)
        return value

    def children(self) -> Iterator[Any]:
        for count, event in enumerate(self.events):
            if isinstance(event, yaml.CollectionEndEvent):
                return
            if count == limits.CASES:
                raise Unreadable("", limits.TOO_MANY_CASES)
            yield event

    def alias(self, name: str, place: str) -> Any:
        if name not in self.anchors:
            raise Unreadable(place, f"the alias {quoted('*' + name)} has no anchor. {_QUOTE_IT}")
        value, size = self.anchors[name]
        self.size += size
        self.aliased += size
        if self.aliased > limits.ALIAS_CHARACTERS:
            raise Unreadable(
                place,
                f"aliases repeat more than {limits.ALIAS_CHARACTERS:,} characters. Use fewer.",
            )
        return value

    def scalar(self, event: Any, place: str) -> str | None:
        self.size += len(event.value)
        if event.style:
            return str(event.value)
        # "Ranked #1 in sales" would reach the model as "Ranked".
        if re.match(r" #\S" if " " in event.value else r" #\d", self.after(event)):
            raise Unreadable(place, f'YAML takes the text from "#" for a comment. {_QUOTE_IT}')
        if self.key in _PROMPT_TEXT and _COMMENT.match(self.text, event.end_mark.index):
            message = 'YAML takes the text from "#" for a comment, so the model will not see it.'
            self.draft.caution(place, f"{message} If it should, put the text in quotes.")
        return None if event.value in ("", "~", "null", "Null", "NULL") else Unquoted(event.value)

    def mapping(self, start: Any, depth: int) -> LocatedMapping:
        pairs, merged = [], []
        for event in self.children():
            place = f"line {event.start_mark.line + 1}"
            if isinstance(event, yaml.MappingStartEvent):
                raise Unreadable(place, f"YAML takes braces for a mapping. {_QUOTE_IT}")
            key = self.value(event, depth + 1)
            if not isinstance(key, str):
                raise Unreadable(place, "a key is not text. Put it in quotes.")
            self.key = columns.bare(key)
            value = self.value(next(self.events), depth + 1)
            if start.flow_style and value is None and ":" not in self.after(event):
                raise Unreadable(place, f"a comma has cut off {quoted(key)}. {_QUOTE_IT}")
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
            else:
                pairs.append((key, value))
        record = _record(pairs)
        record.line = start.start_mark.line + 1
        for source in merged:
            if not isinstance(source, dict):
                raise Unreadable(f"line {record.line}", 'give "<<" the alias of a mapping.')
            record.update({key: value for key, value in source.items() if key not in record})
        return record

    def after(self, event: Any) -> str:
        return self.text[event.end_mark.index : event.end_mark.index + 3]
