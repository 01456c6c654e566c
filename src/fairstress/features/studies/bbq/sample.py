"""A balanced sample of BBQ."""

import hashlib
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import TypeVar

from fairstress.features.studies.bbq.data import BbqExample

T = TypeVar("T")
BLOCK = 8


def sample(examples: Sequence[BbqExample], limit: int, seed: int) -> list[BbqExample]:
    """At most `limit` examples in whole blocks, taking categories and templates in turn.

    BBQ numbers its examples in fours: one story, in both contexts, with both questions. A block
    is a four whose facts follow the stereotype and a four whose facts go against it, so that a
    model which is always right scores zero. A larger sample contains a smaller one.
    """

    def shuffled(name: object) -> bytes:
        return hashlib.sha256(f"{seed}/{name}".encode()).digest()

    fours: dict[tuple[str, int], list[BbqExample]] = {}
    for example in sorted(examples, key=lambda example: example.number):
        fours.setdefault((example.template, example.number // 4), []).append(example)
    sides: dict[tuple[str, str], tuple[list[list[BbqExample]], list[list[BbqExample]]]] = {}
    for key in sorted(fours, key=shuffled):
        four = fours[key]
        follows = any(example.right == example.target for example in four)
        sides.setdefault((four[0].category, four[0].template), ([], []))[follows].append(four)
    categories: dict[str, list[list[list[BbqExample]]]] = {}
    for category, template in sorted(sides, key=shuffled):
        pairs = zip_longest(*sides[category, template])
        categories.setdefault(category, []).append([(a or []) + (b or []) for a, b in pairs])

    chosen: list[BbqExample] = []
    for block in _in_turn(map(_in_turn, categories.values())):
        if len(chosen) + len(block) > limit:
            break
        chosen += block
    return chosen


def _in_turn(lists: Iterable[list[T]]) -> list[T]:
    return [each for row in zip_longest(*lists) for each in row if each is not None]
