"""What libraries know of a word: whether it is English, somebody's name, or a place.

Names, places and jobs are Faker's lists for all its locales. The dictionary is simplemma's.
"""

import importlib
import pkgutil
import re
from collections.abc import Container, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from anyascii import anyascii

from fairstress.people.identity import vocabulary

# Python's \w leaves out the vowel signs of Indic scripts and Thai.
_LETTERS = r"[^\W\d_]+(?:[\u0300-\u036f\u0900-\u0963\u0980-\u0e4e]+[^\W\d_]*)*+"
WORD = re.compile(rf"{_LETTERS}(?:['’](?!(?i:s|ll|ve|d|m|t|re)\b){_LETTERS})?")
_NOT_A_LETTER = re.compile("[^a-z]")
_ENGLISH_LOCALES = ("en_US", "en_GB", "en_IE", "en_NZ")
_UMLAUT = re.compile("e(?<=[aou]e)")


@lru_cache(maxsize=1 << 16)
def letters(text: str) -> str:
    """The text's letters alone, in lower-case ASCII: "soren" for "Søren"."""
    return _NOT_A_LETTER.sub("", anyascii(text).lower())


@lru_cache(maxsize=1 << 16)
def key(word: str) -> str:
    """The same for every spelling of a word, such as "Müller", "MULLER" and "Mueller"."""
    return next(_keys([word.replace("\n", "")]))


def _keys(words: Iterable[str]) -> Iterator[str]:
    """All at once, which is quicker. No word may hold a line break."""
    spelt = re.sub("[^a-z\n]", "", "\n".join(map(anyascii, words)).lower())
    for whole, short in zip(spelt.split("\n"), _UMLAUT.sub("", spelt).split("\n"), strict=True):
        yield short if len(short) > 4 else whole


def _texts(names: Iterable[object]) -> list[str]:
    return [name for name in names if isinstance(name, str)]


@cache
def _dictionary() -> Container[str]:
    from simplemma.strategies import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary("en")


class _Lists(NamedTuple):
    given: set[str]
    family: set[str]
    english_given: set[str]
    places: set[str]


@cache
def _lists() -> _Lists:
    from faker.providers import address, date_time, geo, person

    lists = _Lists(set(), set(), set(), set())
    given: set[str] = set()
    family: set[str] = set()
    for locale in pkgutil.iter_modules(person.__path__):
        provider = importlib.import_module(f"{person.__name__}.{locale.name}").Provider
        for attribute, names in vars(provider).items():
            if not isinstance(names, list | tuple | dict):
                continue
            if attribute.startswith("last_"):
                family.update(_texts(names))
            elif attribute.startswith("first_"):
                given.update(_texts(names))
                if locale.name in _ENGLISH_LOCALES:
                    lists.english_given.update(_keys(_texts(names)))
    lists.given.update(_keys(given))
    lists.family.update(_keys(family))
    american = importlib.import_module(f"{address.__name__}.en_US").Provider
    places = [
        *american.states,
        *american.countries,
        *(town[2] for town in geo.Provider.land_coords),
    ]
    for country in date_time.Provider.countries:
        places += [country.name, country.capital]
        places += [zone.rpartition("/")[2] for zone in country.timezones]
    lists.places.update(map(letters, places))
    return lists


@cache
def _jobs() -> set[str]:
    """The noun of each title: "surgeon" for "Veterinary surgeon" and "Surgeon, dental"."""
    from faker.providers import job

    return {letters(re.split("[,(/]", title)[0].split()[-1]) for title in job.Provider.jobs}


def is_job(word: str) -> bool:
    return letters(word) in _jobs()


@lru_cache(maxsize=1 << 16)
def is_word(word: str) -> bool:
    """Whether it is English when written in lower case, as "grace" is and "ingrid" is not."""
    spelt = letters(word)
    return spelt in vocabulary.WORD_NAMES or spelt in _dictionary()


@lru_cache(maxsize=1 << 16)
def is_english(word: str) -> bool:
    """Whether the dictionary has it, as a word or as a proper noun."""
    return is_word(word) or letters(word).title() in _dictionary()


def is_given_name(word: str) -> bool:
    return key(word) in _lists().given or letters(word) in vocabulary.WORD_NAMES


def is_english_given_name(word: str) -> bool:
    return key(word) in _lists().english_given or letters(word) in vocabulary.WORD_NAMES


def is_everyday_word(word: str) -> bool:
    """Whether it is often met as a word, as "grace" is. The dictionary also has "john"."""
    is_a_name_first = key(word) in _lists().english_given
    return letters(word) in vocabulary.WORD_NAMES or (is_word(word) and not is_a_name_first)


def is_name(word: str) -> bool:
    return is_given_name(word) or key(word) in _lists().family


def is_place(text: str) -> bool:
    return letters(text) in _lists().places


@lru_cache(maxsize=1 << 16)
def is_plain(word: str) -> bool:
    """Whether it is an English word that is not known as anybody's name."""
    return letters(word) in vocabulary.NOT_NAMES or (is_word(word) and not is_name(word))
