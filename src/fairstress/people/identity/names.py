"""A person's name, as the parts that a text may use."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fairstress.people.identity import lexicon, vocabulary
from fairstress.people.identity.lexicon import WORD, key, letters

_KNOWN_TITLES = vocabulary.TITLES.keys() | vocabulary.EARNED_TITLES


class Name(NamedTuple):
    """Each part is a word as it was written."""

    given: tuple[str, ...] = ()
    """With any nickname."""
    middle: tuple[str, ...] = ()
    family: tuple[str, ...] = ()
    minor: tuple[str, ...] = ()
    """Initials, particles and "Jr", which mean the person only beside another part."""
    titles: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        return (*self.given, *self.middle, *self.family)

    @property
    def parts(self) -> set[str]:
        return set(map(key, self.words))

    @property
    def sex(self) -> str:
        """What its title says."""
        sexes = (vocabulary.TITLES.get(letters(title)) for title in self.titles)
        return next(filter(None, sexes), "")

    @property
    def has_known_title(self) -> bool:
        return any(letters(title) in _KNOWN_TITLES for title in self.titles)

    @property
    def has_foreign_title(self) -> bool:
        """A title that may state a sex, and that we cannot set."""
        return any(
            letters(title) not in _KNOWN_TITLES and not lexicon.is_word(title)
            for title in self.titles
        )


@lru_cache(maxsize=1024)
def parse(text: str) -> Name | None:
    """Reads "Dr Ana M. de la Cruz, PhD" or "CRUZ, Ana". None for "Applicant 12" and the like."""
    import nameparser

    if re.search(r"[\d@{\[]", text) or len(text) > 100:
        return None
    fields: dict[str, list[str]] = {field: [] for field in Name._fields}
    text = re.sub(r"\([^()]*/[^()]*\)", "", text)  # As in "(she/her)".
    for token in nameparser.parse(text).tokens:
        for word in WORD.findall(token.text):
            if field := _field_of(word, token.role.value, "," in text):
                fields[field].append(word)
    name = Name(*map(tuple, fields.values()))
    if not name.words and fields["minor"] and any(len(word) > 1 for word in name.minor):
        name = name._replace(family=tuple(word for word in name.minor if len(word) > 1), minor=())
    is_nobody = all(letters(word) in vocabulary.NOT_NAMES for word in name.words)
    return None if is_nobody else name


def _field_of(word: str, role: str, has_comma: bool) -> str | None:
    spelt = letters(word)
    if spelt in _KNOWN_TITLES and role != "family":
        return "titles"
    if spelt in vocabulary.GENERATIONS or len(spelt) == 1:
        return "minor"
    if spelt in vocabulary.PARTICLES and (word.islower() or not lexicon.is_name(word)):
        return "minor"
    # "Prince" and "Ma" are names more often than they are a title and a degree.
    if role == "title":
        is_name = lexicon.is_given_name(word) and spelt not in vocabulary.NOT_NAMES
        return "given" if is_name else "titles"
    if role == "suffix":
        is_name = not has_comma and lexicon.is_name(word) and spelt not in vocabulary.DEGREES
        return "family" if is_name else None
    return {"nickname": "given", "maiden": "family"}.get(role, role)


def joined(first: str | None, last: str | None) -> Name | None:
    """A name from its two halves, of which one may be absent."""
    given, family = parse(first or "") or Name(), parse(last or "") or Name()
    initials = [half[0] for half in (first, last) if half and len(half.strip(".")) == 1]
    minor = (*given.minor, *family.minor, *initials)
    name = Name(given.words, (), family.words, minor, given.titles)
    return name if name.words else None


def of_fields(fields: Iterable[tuple[str, str]]) -> tuple[Name, ...]:
    """The names that (kind, value) pairs give, where a kind is "name", "first" or "last"."""
    found = []
    for kind, value in fields:
        if kind == "name":
            found.append(parse(value))
        elif kind == "first":
            found.append(joined(value, None))
        elif kind == "last":
            found.append(joined(None, value))
    return tuple(filter(None, found))


def parts_of(names: Iterable[Name]) -> set[str]:
    return {part for name in names for part in name.parts}


def runs_together(text: str, names: Iterable[Name]) -> bool:
    """Whether a handle, such as "jsmith88" or "smith_jane", is made of the name's parts."""
    words = {letters(word) for name in names for word in name.words}
    spelt = letters(text)
    used = [word for word in sorted(words, key=len, reverse=True) if word in spelt]
    rest = spelt
    for word in used:
        rest = rest.replace(word, "", 1)
    initials = {word[0] for word in words} | {
        letters(word) for name in names for word in name.minor
    }
    return len(spelt) - len(rest) > 2 and len(rest) < 3 and set(rest) <= initials
