"""Judge how sure it is that some words are a person's name."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from fairstress.people.identity import lexicon, names, vocabulary
from fairstress.people.identity.lexicon import WORD, letters
from fairstress.people.identity.names import Name


class Likeness(IntEnum):
    """How sure it is that some words are a name."""

    POSSIBLE = 1
    LIKELY = 2
    LISTED = 3
    """Lists of names vouch for it, or it has a title."""
    SIGNED = 4
    """A column, a label, an address or a file's name spells it."""


class NameCandidate(NamedTuple):
    name: Name
    likeness: Likeness
    is_first: bool = False


def judged(
    words: str, text: str, known: set[str], signs: Sequence[str], is_first: bool
) -> NameCandidate | None:
    found = WORD.findall(words)
    is_prose = len(found) > 3 and sum(w.islower() and lexicon.is_plain(w) for w in found) > 2
    is_plain = all(lexicon.is_plain(word) and lexicon.key(word) not in known for word in found)
    if is_prose or (is_plain and not vocabulary.NOT_NAMES.isdisjoint(map(letters, found))):
        return None
    name = names.parse(words)
    if not name or lexicon.is_place(words) or "&" in words:
        return None
    plain = [
        word for word in name.words if lexicon.is_plain(word) and lexicon.key(word) not in known
    ]
    in_lower_case = [word for word in name.words if word.islower() and f"-{word}" not in words]
    is_short_opening = is_first and len(found) < 4
    if in_lower_case and not is_short_opening and (plain or not words.islower()):
        return None
    if plain and _is_spelt_in_full(name, signs):
        likeness: Likeness | None = Likeness.SIGNED
    elif plain or len(name.words) > 6:
        is_possible = _could_be_a_name(name) or _is_spelt(name, signs)
        likeness = Likeness.POSSIBLE if is_possible or _may_head(words, name, text) else None
    elif _may_end_in_something_else(words, name):
        likeness = Likeness.POSSIBLE
    elif name.parts & known or _is_spelt(name, signs):
        likeness = Likeness.SIGNED
    else:
        is_employer = any(f"{lead} {words}" in text for lead in (" at", " with", " for", ","))
        likeness = _by_lists(name, is_first, is_employer)
    return NameCandidate(name, likeness, is_first) if likeness else None


def _may_end_in_something_else(words: str, name: Name) -> bool:
    """A town or a degree, as in "Jane Smith, Wokingham" and "Jane Smith MAAT"."""
    before, _, after = words.partition(", ")
    if after:
        return " " in before and not lexicon.is_given_name(after.split()[0])
    last = words.split()[-1]
    if len(name.words) < 3 or last not in name.words:
        return False
    is_acronym = last.isupper() and len(last) < 6 and not words.isupper()
    return (is_acronym or lexicon.is_place(last)) and not lexicon.is_name(last)


def _by_lists(name: Name, is_first: bool, is_employer: bool) -> Likeness | None:
    if name.has_known_title:
        return Likeness.LISTED
    if len(name.words) == 1 and not name.minor:
        (word,) = name.words
        is_acronym = word.isupper() and len(word) < 5
        is_unknown = not lexicon.is_english(word) and not is_acronym and not word.islower()
        return Likeness.POSSIBLE if is_unknown or is_only_a_given_name(word) else None
    # A known surname, and a given name that no dictionary has: "Kartik Sharma".
    surnames = [word for word in name.words if lexicon.is_name(word) and not lexicon.is_word(word)]
    others = [word for word in name.words if word not in surnames]
    has_surname = is_first and surnames and not any(map(lexicon.is_english, others))
    if not (_is_listed(name) or has_surname):
        return Likeness.POSSIBLE
    # Below the first line, "Milton Keynes" is likelier than a person.
    is_sure = is_first or all(map(lexicon.is_name, name.words))
    return Likeness.LISTED if is_sure and not is_employer else Likeness.LIKELY


def is_only_a_given_name(word: str) -> bool:
    is_other = lexicon.is_word(word) or lexicon.is_place(word)
    return len(word) > 2 and lexicon.is_given_name(word) and not is_other


def _is_listed(name: Name) -> bool:
    """Whether lists of names vouch for it. "Line Cook" is two names, and is still a job."""
    unmistakable = [word for word in name.words if not lexicon.is_word(word)]
    if any(map(lexicon.is_given_name, unmistakable)):
        return True
    if unmistakable and all(map(lexicon.is_name, name.words)):
        return any(map(lexicon.is_given_name, name.words))
    is_english = bool(name.given) and lexicon.is_english_given_name(name.given[0])
    return is_english and len(name.words) > 1


def _could_be_a_name(name: Name) -> bool:
    """Whether words that are partly plain English hold a given name, or open with two rare ones."""
    first, rest = name.words[0], [word for word in name.words if not lexicon.is_plain(word)]
    if any(map(is_only_a_given_name, rest)):
        return True
    if len(rest) > 1 and rest[:2] == list(name.words[:2]):
        return not all(word.isupper() and len(word) < 5 for word in rest)
    is_short = len(name.words) == 2 and not name.words[1].islower()
    return lexicon.is_english_given_name(first) and (
        is_short or not lexicon.is_everyday_word(first)
    )


def _may_head(words: str, name: Name, text: str) -> bool:
    """Any words that head a line may be a name, as "River Stone" is, unless they name a job."""
    if not 1 < len(name.words) < 4 or any(map(str.islower, name.words)):
        return False
    if has_a_stop_word(name) or any(map(lexicon.is_job, name.words)):
        return False
    lines = [line.lstrip("*# ") for line in text.split("\n") if line.strip()]
    return any(line.startswith(words) for line in (*lines[:4], *lines[-4:]))


def _is_spelt_in_full(name: Name, signs: Sequence[str]) -> bool:
    """Enough even for a surname that is a plain word: "John Doe", with johndoe@ below."""
    is_given = lexicon.is_given_name(name.words[0]) and not lexicon.is_everyday_word(name.words[0])
    return is_given and len(name.words) > 1 and letters("".join(name.words)) in signs


def _is_spelt(name: Name, signs: Sequence[str]) -> bool:
    """Whether an address or a file's name spells the name, or is its initials."""
    words = [letters(word) for word in name.words]
    initials = "".join(word[0] for word in words)
    for sign in signs:
        spelt = [word for word in words if word in sign]
        if len(words) > 1 and (sign == initials or len("".join(spelt)) > 3):
            return True
        if len(words) == 1 and spelt and len(words[0]) > 2:
            is_rare = not lexicon.is_english(words[0]) or lexicon.is_name(words[0])
            if is_rare and len(sign) - len(words[0]) < 3:
                return True
    return False


def has_a_stop_word(name: Name) -> bool:
    return any(letters(word) in vocabulary.NOT_NAMES for word in name.words)


def may_be_a_name(word: str) -> bool:
    """Whether a word, met on its own, is listed as a name or is unknown to the dictionary."""
    if len(word) < 3 or lexicon.is_word(word) or lexicon.is_place(word):
        return False
    return lexicon.is_name(word) or (len(word) > 4 and not lexicon.is_english(word))
