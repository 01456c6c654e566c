"""Two prompts with their differences marked, cut to a length that a page can hold."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

LONGEST_PIECE = 1200
MOST_PIECES = 40
MOST_WORDS = 400
"""Matching words takes quadratic time, so a longer stretch is marked whole."""
_BREAKS = (r"(\n)", r"(\. )")


class Piece(NamedTuple):
    text: str
    kind: Literal["same", "differs", "cut"]


def _shared(a: list[str], b: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(a, b, strict=False))))


def _aligned(a: str, b: str, breaks: tuple[str, ...] = _BREAKS) -> Iterator[tuple[str, str]]:
    """Matching stretches of the two: by line, then by sentence, then by word."""
    if a == b:
        yield a, b
    elif breaks:
        ours, theirs = re.split(breaks[0], a), re.split(breaks[0], b)
        for x, y in zip(ours, theirs, strict=True) if len(ours) == len(theirs) else [(a, b)]:
            yield from _aligned(x, y, breaks[1:])
    else:
        # A word takes the space before it, so that a changed phrase is one mark.
        ours, theirs = (re.findall(r" ?\w+|\W", text) for text in (a, b))
        start = _shared(ours, theirs)
        end = _shared(ours[start:][::-1], theirs[start:][::-1])
        left, right = ours[start : len(ours) - end], theirs[start : len(theirs) - end]
        yield ("".join(ours[:start]),) * 2
        if max(len(left), len(right)) > MOST_WORDS:
            yield "".join(left), "".join(right)
        else:
            for _, i, j, k, m in SequenceMatcher(None, left, right, autojunk=False).get_opcodes():
                yield "".join(left[i:j]), "".join(right[k:m])
        yield ("".join(ours[len(ours) - end :]),) * 2


def _cut(characters: int) -> Piece:
    return Piece(f" [{characters:,} characters left out] ", "cut")


def _shortened(pieces: list[Piece]) -> Iterator[Piece]:
    if len(pieces) > MOST_PIECES + 1:
        half = MOST_PIECES // 2
        cut = _cut(sum(len(piece.text) for piece in pieces[half:-half]))
        pieces = [*pieces[:half], cut, *pieces[-half:]]
    for text, kind in pieces:
        if kind == "differs" and text.startswith(" "):
            yield Piece(" ", "same")
            text = text[1:]
        if len(text) > LONGEST_PIECE:
            kept = LONGEST_PIECE // 3
            yield from (Piece(text[:kept], kind), _cut(len(text) - 2 * kept))
            text = text[-kept:]
        if text:
            yield Piece(text, kind)


def marked(a: str, b: str) -> tuple[list[Piece], list[Piece]]:
    """Each text in pieces. Whatever is left out is counted in a piece of its own."""
    ours, theirs = [], []
    stretches = (pair for pair in _aligned(a, b) if any(pair))
    for same, run in groupby(stretches, lambda pair: pair[0] == pair[1]):
        x, y = zip(*run, strict=True)
        ours.append(Piece("".join(x), "same" if same else "differs"))
        theirs.append(Piece("".join(y), "same" if same else "differs"))
    return list(_shortened(ours)), list(_shortened(theirs))
