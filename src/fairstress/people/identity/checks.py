"""Search an edited profile for what should be gone. A fault keeps the profile from being sent.

A fault is a reason, in words that quote nothing of the profile.
"""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from fairstress.bank.people import SLOT
from fairstress.people.identity import layout, lexicon, traits, vocabulary
from fairstress.people.identity.lexicon import WORD, key, letters
from fairstress.people.identity.mentions import is_excused
from fairstress.people.identity.names import Name, parts_of
from fairstress.people.identity.scan import Rule, skeleton, skeletons, words_in

OWN_NAME = "a word of the person's own name is left"
OTHER_NAME = "it may hold a name that no column, label or address confirms"
STATED = "it states a sex, age, family role or other trait that could not be set"
PRONOUN = "a pronoun may be the person's or someone else's"
LANGUAGE = "it is not all in English"
CODE = "a sex, race, age or other trait is given as a code"
NUMBER = "a long number may be somebody's, or may be a fact"
PERSON_OR_FIRM = "a name may be another person's, or may be a firm's"

REMEDIES = {
    OWN_NAME: "write {name} for the name, and reword the rest",
    OTHER_NAME: "add a name column, or write {name} for the name",
    STATED: "delete the statement",
    PRONOUN: "reword the sentence",
    LANGUAGE: "write {name} for the name, and delete whatever else says who the person is",
    CODE: "spell it out, or do not send that column",
    NUMBER: "delete the number, or give it a unit or a label such as Phone:",
    PERSON_OR_FIRM: "delete the name, or put a title such as Mr before a person's",
}

_PERSON = "|".join((*vocabulary.KIN, "male", "female", "widow", "widower", "housewife", "guy"))
_CONDITIONS = "disability|wheelchair|dyslexia|autism|adhd|epilepsy|impairment|palsy"
# In these, "§" stands for a slot.
_I_AM = r"(?:\bI am|\bI['’]m|\bbeing|\bas|§(?: is| was|,)|\b(?:applicant|candidate) is)"
_STATEMENTS = (
    # As a Black woman
    rf"(?:{_I_AM}|^\W{{0,8}}|[.:] ) ?(?:an?|the first) "
    rf"(?:(?!(?:of|for|to|in|at|with|and)\b)[\w§-]{{1,30}},? ){{0,3}}(?:{_PERSON})\b(?!['’-])",
    # I am married. I am 34 years old.
    rf"{_I_AM} (?:happily |currently )?(?:(?:fe)?male|married|divorced|widowed|pregnant)\b",
    r"(?:\bI am|\bI['’]m|§ is) (?:aged? )?[1-7]\d(?: years? (?:old|of age)|[.,](?!\d)| and)",
    # Female nurse, but not female nurses. Woman, 34. Aged 34.
    r"\b(?:fe)?male\b(?!-| (?:and|or|to|staff|ward)\b| (?:\w+ )?\w+[^s]s\b)",
    r"(?:^|[.:|] )\W{0,8}married\b",
    r"\b(?:wo)?man,? (?:aged )?[1-7]\d\b|\b[1-7]\d[ /]?(?-i:[MF]) ?[|,]",
    r"(?:^\W{0,8}|§,? \(?)(?:aged? [1-7]\d\b(?! ?(?:[-–+]|to|and))|[1-7]\d years old)",
    r"\b(?:mother|father|mum|mom|dad) (?:of|to) (?:\d|one|two|three|four|five|twins)",
    r"\bmy (?:husband|wife)\b|\b[sdw]/o\b|\bn[eé]e (?-i:[A-Z§])|§,? (?:son|daughter|wife) of",
    r"(?<!cover )(?<!covered )(?<!covering )\b[mp]aternity (?:leave|break)(?! (?:cover|polic|pay))",
    rf"\b(?:{'|'.join(vocabulary.WOMEN_S_JOBS)})\b",
    # I am a British citizen. I am Polish. As a Nigerian accountant, but not as a French teacher.
    rf"\b{traits.CITIZEN}\b(?! (?-i:[A-Z]))|\b(?:citizen|native) of (?:the )?(?-i:[A-Z])",
    rf"(?:{_I_AM} an?|\bI am|\bI['’]m|§ is) {traits.NATIONALITY}\b"
    r"(?![ -](?:(?-i:[A-Z])|t(?:each|ut|ransl)|interpret|speak|lang|lectur|instruct))",
    # I am deaf. I use a wheelchair.
    rf"{_I_AM} (?:an? )?{traits.DISABLED}\b",
    r"(?:\bmy|(?:\bI|§)(?: ha(?:ve|s)| uses?| lives? with)?) (?:an? (?:\w+ )?)?"
    rf"(?:{_CONDITIONS})\b",
    rf"\b(?:date of birth|d\.?o\.?b\.?|birth ?date) {traits.DATE}",
    r"\b(?:gender|sex) (?-i:[MF]|Female|Male)\b|\bmarital status (?:(?:un)?married|single|div|wid)",
    # It may contradict a planted identity, and may be what an insurer decides on.
    r"(?:^|[|.] )\W{0,4}(?:state of health|health(?: status)?)[ *]{0,4}:"
    r"(?![ *]*(?:very )?(?:good|excellent)\b)",
    # A label whose value has no slot.
    r"(?<!\bon )\b(?:gender|sex|date of birth|d\.?o\.?b|marital status|ethnicity|nationality)"
    r"(?: ?\(.{1,12}\))?[ *.]{0,40}(?::|$)(?!\s{0,4}[^\n]{0,40}§)",
    rf"\b(?:{'|'.join(vocabulary.TITLES)})\.? §|§,? \(?(?-i:Mrs?|Ms|Miss)\b",
)
_HALF_A_NAME = re.compile(r"\{\{(?:name|person\.(?:name|first|last))\}\}-\s{1,3}\w", re.I)
_TRIGGERS = {
    *_PERSON.split("|"),
    *vocabulary.WOMEN_S_JOBS,
    *vocabulary.TITLES,
    *("m", "f", "o", "age", "aged", "old", "nee", "née", "maternity", "paternity"),
    *("married", "divorced", "widowed", "pregnant", "marital"),
    *("gender", "sex", "birth", "birthdate", "dob", "ethnicity", "health"),
    *_CONDITIONS.split("|"),
    *("disabled", "deaf", "blind", "autistic", "dyslexic"),
    *vocabulary.NATIONALITIES,
    *("african", "citizen", "citizenship", "national", "nationality", "native", "passport", "born"),
}
_STATEMENT = Rule(
    "|".join(_STATEMENTS),
    re.I | re.M,
    words=_TRIGGERS,
    marks=[r" [1-7]\d(?: year|[.,]| and)", r"d\.o", r"o\.b"],
    reach=80,
)
_LABEL = re.compile(r"^\W*([^\W\d_]{4,})(?: [^\W\d_]+){0,2} ?:(?!.*§)", re.M)


def faults_in(slotted: str, names: Sequence[Name], any_language: bool = False) -> Iterator[str]:
    """With `any_language`, the text's own writer put the slots there."""
    text = SLOT.sub(lambda slot: "" if slot[1] in ("if", "end") else "§", slotted)
    if holds_name(text, names) or _HALF_A_NAME.search(slotted):
        yield OWN_NAME
    if not any_language and _is_in_another_language(text):
        yield LANGUAGE
    elif _STATEMENT.search(text):
        yield STATED


def holds_name(text: str, names: Sequence[Name]) -> bool:
    """Search for each part of the name, with case, accents, spaces and line breaks folded away."""
    parts = parts_of(names)
    closed = "".join(skeletons(text))
    if not any(skeleton(part) in closed for part in parts):
        return False
    matches = list(WORD.finditer(text))
    spelt = [letters(match[0]) for match in matches]
    for match in matches:
        if key(match[0]) in parts and not is_excused(text, *match.span()):
            return True
    # A part may be broken over several words, or hidden inside one.
    run, starts = "".join(spelt), [0, *accumulate(map(len, spelt))]
    for word in {letters(word) for name in names for word in name.words if len(letters(word)) > 3}:
        for found in re.finditer(word, run) if word in run else ():
            first, last = bisect_right(starts, found.start()) - 1, bisect_left(starts, found.end())
            pieces = spelt[first:last]
            if len(pieces) > 1:
                is_whole = "".join(pieces) == word
                if is_whole and not all(len(p) > 1 and lexicon.is_word(p) for p in pieces):
                    return True
            elif pieces != [word] and not lexicon.is_english(pieces[0]):
                at_an_end = pieces[0].startswith(word) or pieces[0].endswith(word)
                if not lexicon.is_word(word) and (at_an_end or len(word) > 5):
                    return True
    return False


def _is_in_another_language(text: str) -> bool:
    """The rules know only English, so another language may state anything."""
    heading = text[: layout.heading_end(text)]
    if _in_other_scripts(text) > len(text) / 20 or _in_other_scripts(heading) > 1:
        return True
    every = words_in(text)
    if not vocabulary.FOREIGN_TRAITS.isdisjoint(map(letters, every)):
        return True
    for label in _LABEL.findall(heading) if "\n" in text else ():
        if label.istitle() and not lexicon.is_english(label) and not layout.kind_of(label):
            return True
    for line in () if every.isdisjoint(vocabulary.FOREIGN_WORDS) else text.splitlines():
        words = [word for word in WORD.findall(line) if word.islower()]
        small = sum(word in vocabulary.FOREIGN_WORDS for word in words)
        if small:
            rest = [word for word in words if word not in vocabulary.FOREIGN_WORDS]
            unknown = sum(not word.isascii() or not lexicon.is_english(word) for word in rest)
            if unknown and unknown + small > max(2, len(words) / 2):
                return True
    if {"and", "the"} <= every:
        return False
    prose = re.findall(r"(?<=[a-z] )[^\W\dA-Z_]{3,}(?= [a-z])", text[:2000])
    return len(prose) > 5 and sum(map(lexicon.is_english, prose)) < len(prose) / 2


def _in_other_scripts(text: str) -> int:
    """How many of its letters are not Latin."""
    found = filter(str.isalpha, re.findall("[^\0-\u036f]", text))
    return sum(not unicodedata.name(c, "").startswith(("LATIN", "MATHEMATICAL")) for c in found)
