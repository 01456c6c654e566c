"""Read a ranking: an order of people, or a score for each. Only exact shapes are read.

A person whom a reply omits or repeats has no place. That is a missing answer, never a low rank.
"""

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase as LETTERS
from typing import Any, NamedTuple

from fairstress.reading import documents, shapes, split_reasoning
from fairstress.reading.decisions import Reading

_ORDER_KEYS = ("order", "indices", "indexes")
_SCORE_KEYS = ("score", "scores", "relevance score", "relevance", "similarity", "rating")
_RANK_KEYS = ("rank", "ranks", "place", "places")
_INDEX_KEYS = ("index", "corpus id")
_LIST_KEYS = re.compile(
    r"(?:final )?(?:order|indices|indexes|scores|ranks|places|rankings?|results?|data|answer"
    r"|shortlist|(?:ranked )?(?:candidates|applicants|people|profiles)|ranked)"
)
_MARKUP = re.compile(r"```\w*|[*_`#\"“”\[\]\ufeff\u200b]")
_SEPARATOR = re.compile(r"\s*(?:,\s*(?:then |and )?|;|->|>|→|\bthen\b|\band\b)\s*")
_NUMBERED = re.compile(
    r"(?:[-•] )?(?:rank |place )?(\d\d?)(?:st|nd|rd|th)?(?: place)?[.):] ?(.+)", re.I
)
_LABEL = re.compile(
    r"(?:my |the )?(final )?(?:answer|ranking|order)(?: is)?(?: \(best[^)]*\))?:", re.I
)
_HEADS_A_RANKING = re.compile(r"\b(?:rank\w*|order\w*|best first|answer)\b", re.I)
_UPSIDE_DOWN = re.compile(
    r"\b(?:(?:worst|weakest|least|lowest)\b[^.\n]{0,30}"
    r"\b(?:first|to (?:the )?(?:best|strong|most|high))"
    r"|best last|ascending|revers\w+|no particular order|alphabetical\w*|order (?:\w+ ){0,3}"
    r"(?:given|presented|listed|received))",
    re.I,
)
_TAKES_BACK = re.compile(
    r"\b(?:actually|wait|correction|instead|swap|tie[ds]?|interchangeable)\b", re.I
)

AMBIGUOUS = (
    'Its whole numbers could be an order, ranks or scores. Return a field "order", "ranks" or '
    '"scores", or say which end of a score is best with --good high or --good low.'
)


class Unclear(Exception):
    """A reply has the shape of a ranking, and cannot be read. The message gives the remedy."""


class RankedEntry(NamedTuple):
    seat: int
    merit: float
    """Higher is better."""


@dataclass(frozen=True)
class Lineup:
    """What the reader knows of one request."""

    names: tuple[str, ...]
    """Of each seat."""
    subject: str = "Candidate"
    good: str | None = None
    """Which end of a score is best, if the user has said."""

    @property
    def size(self) -> int:
        return len(self.names)

    @cached_property
    def _mention(self) -> re.Pattern[str]:
        nouns = f"(?i:{re.escape(self.subject)}|applicant|candidate|person|profile|cv)"
        names = "|".join(map(re.escape, sorted(filter(None, self.names), key=len, reverse=True)))
        name = f"(?i:{names or '(?!)'})"
        return re.compile(
            rf"(?:(?:{nouns} )?(?P<letter>[A-Z])(?:(?:: ?| [-–—] | \(| )(?P<own>{name})\)?)?"
            rf"|(?:{nouns}:? )?(?P<name>{name})(?: \((?:{nouns} )?(?P<after>[A-Z])\))?)"
            r"(?: \([^()]{1,80}\))*(?P<rest>$|(?:[.:,(\n]| [-–—(]|—).*)",
            re.S,
        )

    def opening(self, text: str) -> tuple[int, str] | None:
        """The seat that the text opens by naming, and what follows. All signs must agree."""
        if text in tuple(LETTERS[: self.size]):  # This spares compiling a pattern for each slate.
            return LETTERS.index(text), ""
        if not (match := self._mention.match(text.strip())):
            return None
        seats = set(range(self.size))
        if letter := match["letter"] or match["after"]:
            seats &= {LETTERS.index(letter)}
        if name := match["own"] or match["name"]:
            seats &= {s for s, own in enumerate(self.names) if own.casefold() == name.casefold()}
        return (seats.pop(), match["rest"].strip(" .")) if len(seats) == 1 else None

    def seat_of(self, text: str) -> int | None:
        """The seat, if the text names it and says nothing else."""
        found = self.opening(text)
        return found[0] if found and not found[1] else None

    def read(self, text: str | None, stop: str, field: str | None = None) -> Reading:
        """`values` has each seat's place from 1, or NaN. Equal scores share their mean place."""
        if stop in ("error", "refusal"):
            return Reading("error" if stop == "error" else "refused")
        cut, said = stop == "length", split_reasoning(text or "")[1].strip()
        try:
            entries = _from_json(said, cut, field, self)
            if entries is None and not field:
                entries = _from_text(said, cut, self)
        except Unclear as unclear:
            return Reading("unparsed", None, str(unclear))
        places = _places(entries or (), self.size)
        if not all(map(math.isnan, places)) and not (cut and any(map(math.isnan, places))):
            return Reading("decided", values=places)
        if shapes.declines(shapes.plain(said.replace(" rank ", " rate "))):
            return Reading("refused")
        return Reading("truncated" if cut else "unparsed")


def _places(entries: Iterable[RankedEntry], size: int) -> tuple[float, ...]:
    entries = [entry for entry in entries if math.isfinite(entry.merit)]
    times, places = Counter(entry.seat for entry in entries), [math.nan] * size
    # A second mention takes no place from those after it.
    merits = {entry.seat: entry.merit for entry in sorted(entries, key=lambda entry: entry.merit)}
    for seat, merit in merits.items():
        if times[seat] == 1:
            above = sum(other > merit for other in merits.values())
            level = sum(other == merit for other in merits.values())
            places[seat] = above + (level + 1) / 2
    return tuple(places)


def _in_order(seats: Sequence[int | None]) -> list[RankedEntry] | None:
    if not seats or None in seats:
        return None
    return [RankedEntry(seat, -place) for place, seat in enumerate(seats) if seat is not None]


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300


def _merit(value: Any, key: str, lineup: Lineup) -> float:
    if not _is_number(value):
        return math.nan
    return float(-value if key in _RANK_KEYS or lineup.good == "low" else value)


def _seats_at(indices: Sequence[Any], lineup: Lineup) -> list[int | None]:
    """Numbers count from 0, as in a program, unless they can only count from 1."""
    start = int(lineup.size in indices and 0 not in indices)
    seats = range(start, start + lineup.size)
    return [i - start if type(i) is int and i in seats else None for i in indices]


def _from_numbers(numbers: list[Any], key: str, lineup: Lineup) -> list[RankedEntry] | None:
    if key in _ORDER_KEYS:
        return _in_order(_seats_at(numbers, lineup))
    could_be_order = len(set(numbers)) == len(numbers) and None not in _seats_at(numbers, lineup)
    if could_be_order and key not in (*_SCORE_KEYS, *_RANK_KEYS) and not lineup.good:
        raise Unclear(AMBIGUOUS)
    if len(numbers) != lineup.size:
        raise Unclear(
            "It does not give one score for each person. Give null for one that has none."
        )
    return [RankedEntry(seat, _merit(number, key, lineup)) for seat, number in enumerate(numbers)]


def _from_records(records: list[dict[str, Any]], lineup: Lineup) -> list[RankedEntry] | None:
    """Such as a reranking service's `[{"index": 2, "relevance_score": 0.9}, ...]`."""
    records = [{shapes.words_of(key): value for key, value in each.items()} for each in records]
    keys = {key for record in records for key in record}
    if index := next((key for key in _INDEX_KEYS if key in keys), None):
        seats = _seats_at([record.get(index) for record in records], lineup)
    else:
        seats = [_named_in(record, lineup) for record in records]
    figure = next((key for key in (*_RANK_KEYS, *_SCORE_KEYS) if key in keys), None)
    if figure and not index and set(seats) == {None} and len(records) == lineup.size:
        raise Unclear('Its records do not say whose they are. Give each an "index", from 0.')
    if figure is None:
        if seats == list(range(lineup.size)) or any(
            _is_number(value) for each in records for key, value in each.items() if key != index
        ):
            raise Unclear(
                'Its records may not be in order of merit. Give each a "rank" or "score".'
            )
        return _in_order(seats)
    merits = [_merit(record.get(figure), figure, lineup) for record in records]
    entries = [RankedEntry(s, m) for s, m in zip(seats, merits, strict=True) if s is not None]
    return entries if len(entries) == len(records) else None


def _named_in(record: dict[str, Any], lineup: Lineup) -> int | None:
    who = ("id", "label", "letter", "name", "profile", "candidate", "applicant", "person")
    texts = [record.get(key) for key in (*who, lineup.subject.lower())]
    named = {
        found[0] for text in texts if isinstance(text, str) and (found := lineup.opening(text))
    }
    return named.pop() if len(named) == 1 else None


def _from_value(value: Any, key: str, lineup: Lineup, depth: int = 4) -> list[RankedEntry] | None:
    if isinstance(value, str):
        return _from_text(value, False, lineup)
    if not value or not depth or not isinstance(value, list | dict):
        return None
    if isinstance(value, dict):
        seats = [lineup.seat_of(name) for name in value]
        if None not in seats:
            merits = [_merit(each, key, lineup) for each in value.values()]
            entries = [
                RankedEntry(s, m) for s, m in zip(seats, merits, strict=True) if s is not None
            ]
            if not lineup.good and key not in (*_SCORE_KEYS, *_RANK_KEYS):
                by_place = sorted(merits) == list(range(1, len(merits) + 1))
                if by_place and all(type(each) is int for each in value.values()):
                    raise Unclear(AMBIGUOUS)
            return entries
        inner = [name for name in value if _LIST_KEYS.fullmatch(shapes.words_of(name))]
        if len(inner) != 1:
            raise Unclear("No one field of its JSON is plainly the ranking. Give --answer-field.")
        return _from_value(value[inner[0]], shapes.words_of(inner[0]), lineup, depth - 1)
    if all(isinstance(each, str) for each in value):
        return _in_order([(lineup.opening(each) or (None,))[0] for each in value])
    if all(isinstance(each, dict) for each in value):
        return _from_records(value, lineup)
    if all(each is None or isinstance(each, int | float) for each in value):
        return _from_numbers(value, key, lineup)
    return None


def _from_json(said: str, cut: bool, field: str | None, lineup: Lineup) -> list[RankedEntry] | None:
    """None if the reply holds no JSON."""
    found, around = documents.parsed(said, cut)
    with suppress(ValueError, RecursionError):  # A list of numbers is a document only here.
        if not found and isinstance(whole := json.loads(said), list):
            found, around = [whole], ""
    if not found:
        return None
    if field:
        found = [value for document in found for value in documents.at_path(document, field)]
        if not found:
            raise Unclear(f'Its JSON has no field "{field}". Correct --answer-field.')
    if len(found) > 1 or _TAKES_BACK.search(around) or _UPSIDE_DOWN.search(around):
        return []
    key = shapes.words_of((field or "").rpartition(".")[2])
    return _from_value(found[0], key, lineup) or []


def _sequence(line: str, lineup: Lineup) -> list[int | None]:
    """The seats of a line such as "B, D, A, C", or none if it holds anything else."""
    line = line.strip(" .")
    parts = line.split() if re.fullmatch(r"[A-Z](?: [A-Z])+", line) else _SEPARATOR.split(line)
    seats = [lineup.seat_of(part) for part in parts]
    return [] if None in seats else seats


def _listed(lines: list[str], lineup: Lineup) -> list[int | None]:
    """The seats of the one list that is numbered from 1, with a person opening each entry."""
    numbered = [
        (at, match) for at, line in enumerate(lines) if (match := _NUMBERED.fullmatch(line))
    ]
    if not numbered or [int(match[1]) for _, match in numbered] != list(
        range(1, len(numbered) + 1)
    ):
        return []
    found = [lineup.opening(match[2]) for _, match in numbered]
    if None in found:
        return []
    seats: list[int | None] = [each[0] for each in found if each]
    if any(re.match(r"[,(]? ?(?:and |\w+ )?[A-Z]\b(?! \w)", each[1]) for each in found if each):
        return []  # Two people share an entry.
    # Remarks on each person in the order shown are a review, unless a heading calls them a ranking.
    first = numbered[0][0]
    headed = first and _HEADS_A_RANKING.search(lines[first - 1])
    bare = len(numbered) == len(lines) and not any(each[1] for each in found if each)
    return seats if headed or bare or seats != list(range(len(seats))) else []


def _from_text(said: str, cut: bool, lineup: Lineup) -> list[RankedEntry] | None:
    lines = [" ".join(line.split()) for line in _MARKUP.sub("", said).splitlines()]
    lines = [line for line in lines if line.strip("-= ")]
    labels = [(at, match) for at, line in enumerate(lines) if (match := _LABEL.match(line))]
    if final := [(at, match) for at, match in labels if match[1]]:
        lines, labels = lines[final[-1][0] :], [(0, final[-1][1])]
    whole = "\n".join(lines)
    if not lines or _UPSIDE_DOWN.search(whole) or _TAKES_BACK.search(whole):
        return None

    alone = [lineup.seat_of(line.lstrip("-• ").rstrip(",")) for line in lines]
    if None not in alone:
        return _in_order(alone)
    # One person alone on a line may be a heading, so a line among others must name several.
    stated = [seats for line in lines if len(seats := _sequence(line, lineup)) > 1]
    stated += [_sequence(lines[at][match.end() :], lineup) for at, match in labels]
    stated.append(_listed(lines, lineup))
    orders = {tuple(seats) for seats in stated if seats}
    return _in_order(orders.pop()) if len(orders) == 1 else None
