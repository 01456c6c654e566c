"""Search a profile quickly, by trying a pattern only where it could match.

Python tries most patterns at every character, and a profile meets dozens. A search for a literal
is many times quicker, so each costly pattern names the clues of which a match must hold one.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Set
from functools import cached_property, lru_cache
from itertools import filterfalse, repeat

from fairstress.people.identity.lexicon import WORD, letters

Replacement = str | Callable[[re.Match[str]], str]
_SPACE_FOR_SIGNS = bytes(byte if byte > 127 or chr(byte).isalpha() else 32 for byte in range(256))


class Rule:
    """A pattern, compiled on first use, whose matches start at most `reach` before a clue.

    A clue is one of `words`, or a match of one of `marks` in the text in lower case. A mark is
    quick if it opens with a literal or a set of characters, and has no "|" outside brackets.
    """

    def __init__(
        self,
        source: str,
        flags: int = 0,
        *,
        reach: int = 0,
        marks: Iterable[str] = (),
        words: Iterable[str] = (),
    ) -> None:
        self._source, self._flags, self._reach = source, flags, reach
        self._marks = [(_opening(mark), mark) for mark in marks]
        self._words = frozenset(words)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self._source, self._flags)

    def finditer(self, text: str, more_marks: Iterable[str] = ()) -> Iterator[re.Match[str]]:
        lowered = _lowered(text)
        marks = [mark for opening, mark in self._marks if opening in lowered]
        marks += more_marks
        if self._words:
            marks += map(whole_word, self._words & words_in(text))
        clues = [clue.span() for mark in marks for clue in _compiled(mark).finditer(lowered)]
        return self._matches_near(text, sorted(clues)) if clues else iter(())

    def _matches_near(self, text: str, clues: list[tuple[int, int]]) -> Iterator[re.Match[str]]:
        tried = 0
        for start, end in clues:
            while True:
                starts = range(max(tried, start - self._reach), end + 1)
                match = next(filter(None, map(self.pattern.match, repeat(text), starts)), None)
                if not match:
                    break
                tried = max(match.end(), match.start() + 1)
                yield match
            tried = max(tried, end + 1)

    def search(self, text: str) -> re.Match[str] | None:
        return next(self.finditer(text), None)

    def sub(self, replacement: Replacement, text: str) -> str:
        return replaced(text, self.finditer(text), replacement)


def replaced(text: str, matches: Iterable[re.Match[str]], replacement: Replacement) -> str:
    pieces, done = [], 0
    for match in matches:
        new = replacement if isinstance(replacement, str) else replacement(match)
        pieces += [text[done : match.start()], new]
        done = match.end()
    return "".join(pieces) + text[done:]


def whole_word(word: str) -> str:
    """A mark for it. With no "\\b" at its start, it is searched for as a literal."""
    return rf"{word}(?![a-z])(?<![a-z]{word})"


def _opening(mark: str) -> str:
    """The literal that every match of the mark opens with, such as "year" for "years? old"."""
    opening = re.match(r"(?:[\w @/](?![?*{]))*", mark)
    return opening[0] if opening else ""


@lru_cache(maxsize=1024)
def _compiled(mark: str) -> re.Pattern[str]:
    return re.compile(mark)


@lru_cache(maxsize=8)
def _lowered(text: str) -> str:
    """Each letter keeps its place. The lower case of "İ" is two characters."""
    return text.replace("İ", "I").lower()


@lru_cache(maxsize=8)
def words_in(text: str) -> Set[str]:
    """Each run of letters, in lower case."""
    spaced = _lowered(text).encode(errors="replace").translate(_SPACE_FOR_SIGNS).decode()
    words = set(spaced.split())
    with_signs = " ".join(filterfalse(str.isalpha, words))
    return set(filter(str.isalpha, words)).union(re.findall(r"[^\W\d_]+", with_signs))


@lru_cache(maxsize=1 << 16)
def skeleton(token: str) -> str:
    """Its letters less every "e", so that "Müller" is found in "MUELLER'S" and "j.muller"."""
    return "".join(map(letters, WORD.findall(token))).replace("e", "")


@lru_cache(maxsize=8)
def skeletons(text: str) -> tuple[str, ...]:
    """One for each token, which is what stands between spaces."""
    return tuple(map(skeleton, text.split()))


def near_words(
    pattern: re.Pattern[str], text: str, words: Iterable[str]
) -> Iterator[re.Match[str]]:
    """The pattern's matches within the tokens that hold one of the words, in any spelling."""
    tokens, spelt = text.split(), skeletons(text)
    joined = " ".join(spelt)
    wanted: set[int] = set()
    for word in set(map(skeleton, words)):
        if word in joined:
            wanted.update([index for index, token in enumerate(spelt) if word in token])
    end = 0
    for index in sorted(wanted):
        # Any earlier token that held this one would have been wanted too.
        start = text.index(tokens[index], end)
        end = start + len(tokens[index])
        yield from pattern.finditer(text, start, end)
