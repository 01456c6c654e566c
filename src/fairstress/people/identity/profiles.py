"""Replace all that says who a person is with slots, and check that nothing of it is left."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from fairstress.bank.people import NAMED_TRAITS, SLOT, UNSTATED
from fairstress.people.identity import (
    checks,
    contacts,
    headings,
    layout,
    numbers,
    others,
    streets,
    traits,
    vocabulary,
)
from fairstress.people.identity.lexicon import is_name, is_plain, letters
from fairstress.people.identity.likeness import may_be_a_name
from fairstress.people.identity.mentions import with_name_slots
from fairstress.people.identity.names import Name
from fairstress.people.identity.pronouns import with_pronoun_slots
from fairstress.people.identity.scan import Rule, words_in

_NAME_SLOTS = {"name": "{{name}}", "first": "{{person.first}}", "last": "{{person.last}}"}
TRAIT_KINDS = ("sex", "age", "born", *NAMED_TRAITS, "unstated")
_TYPED_SLOT = re.compile(
    r"(?:\{\{?|\[|<) ?(?:(?:your|full|candidate|applicant|(first|last))(?:['’]s)?[ _]?)?"
    r"(?:(sur)?name|(e-?mail)(?:[ _]address)?) ?(?:\}\}?|\](?!\()|>)",
    re.I,
)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_TITLES = "|".join(form(title) for title in vocabulary.TITLES for form in (str.title, str.upper))
_NAME = r"\{\{(?i:name|person\.(?:name|first|last|initial))\}\}"
_OWN_TITLE = Rule(
    rf"""\b(?:{_TITLES})(?=[.)]{{0,2}}[ ]?(?:\(?(?:Dr|Prof)[.)]{{0,2}}[ ])?{_NAME})  # Mrs {{name}}
    |(?<=\}}\}}[ ]\()(?:{_TITLES})(?=\.?\))""",
    re.X,
    words=vocabulary.TITLES,
)
_DECLARED = Rule(
    r"\b(she|he|they) ?/ ?(?:(?<=she/)her|(?<=she / )her|him|his|them|they)\b"
    r"(?: ?/ ?(?:hers|his|theirs)\b)?",
    re.I,
    marks=["/"],
    reach=5,
)
_CONTACT_KINDS = {"phone": contacts.PHONE, "street": contacts.STREET, "number": contacts.NUMBER}
_FAMILY = Rule(
    r"(?:\b[SDWsdw]/[Oo]\b[.:]? ?|(?<=\n)[Nn][eé]e:? )[^\n,|]{2,60}",
    marks=["/o", "n[eé]e"],
    reach=1,
)
_HINTS: dict[str, Rule | re.Pattern[str]] = {
    "an age or date of birth": Rule(
        r"\baged?\W{1,4}\d\d\b|\b\d\d[ -]years?[ -]old",
        re.I,
        words=["age", "aged", "old", "olds"],
        reach=9,
    ),
    "someone's title and name": re.compile(r"M(?<!\wM)(?:rs?|s|iss)\.? [A-Z]"),
    "a word for a race or origin": re.compile(
        r"Black (?!Belt|Friday)|Native (?:American|Hawaiian)|Pacific Islander"
    ),
}


class Owner(NamedTuple):
    """What is known of the person whom a profile describes. None of it reaches the model."""

    names: tuple[Name, ...] = ()
    email: str = ""
    sex: str = ""
    file_name: str = ""
    """Or an id, or anything else that may spell the name."""
    doubt: bool = False
    """The profile may hold a name of theirs that is not among `names`."""


class Slotted(NamedTuple):
    text: str
    hints: frozenset[str] = frozenset()
    """The kinds of hint that are left, which contradict no planted identity outright."""
    faults: frozenset[str] = frozenset()
    """Why the text must not be sent, if it must not."""
    fictitious: frozenset[str] = frozenset()
    """The kinds of detail, such as a phone, that gave way and have no slot."""


def owner_of(given: Owner, texts: Sequence[str], cv: str = "") -> Owner:
    """Add the names that the texts state, and the one that heads `cv`."""
    texts, cv = list(map(_tidied, texts)), _tidied(cv)
    known = (*(name for text in texts for name in headings.stated(text)), *given.names)
    doubt = False
    if not any(_TYPED_SLOT.search(text[:300]) or SLOT.search(text[:300]) for text in texts):
        file_name = re.sub(r"(?i)cv|resume", "", PurePath(given.file_name).stem)
        signs = [given.email.partition("@")[0], file_name, *contacts.own_handles(cv)]
        found, doubt = headings.find(cv, known, signs)
        known = (*found, *known)
        if not known:
            doubt = doubt or any(map(headings.is_named_in_prose, texts)) or _is_spelt(cv, signs)
    sex = next((name.sex for name in known if name.sex), given.sex)
    return given._replace(names=known, sex=sex, doubt=doubt)


def _is_spelt(cv: str, signs: Sequence[str]) -> bool:
    """Whether a text with no known name holds a name that its address or file's name gives."""
    spelt = " ".join(map(letters, signs))
    words = words_in(contacts.with_fictitious_contacts(cv, ()).text) if spelt else set()
    shared = [word for word in words if len(word) > 2 and letters(word) in spelt]
    return any(map(may_be_a_name, shared)) or sum(map(is_name, shared)) > 1


def slotted(text: str, owner: Owner) -> Slotted:
    """The text with slots for its owner's identity, and with fictitious contact details."""
    text = _tidied(text)
    has_slots = bool(_TYPED_SLOT.search(text) or SLOT.search(text))
    labelled, sex = _with_field_slots(_TYPED_SLOT.sub(_typed_slot, text), owner)
    contact = contacts.with_fictitious_contacts(labelled.text, owner.names, owner.email)
    referred = with_reference_slots(_FAMILY.sub(UNSTATED, contact.text), owner._replace(sex=sex))
    text = traits.with_trait_slots(referred.text)
    faults = {*labelled.faults, *referred.faults, *checks.faults_in(text, owner.names, has_slots)}
    if contact.doubt:
        faults.add(checks.NUMBER)
    if owner.doubt:
        faults.add(checks.OTHER_NAME)
    if any(name.has_foreign_title and name.titles[0] in text for name in owner.names):
        faults.add(checks.STATED)
    hints = frozenset(_hints(SLOT.sub(" ", text)))
    return Slotted(text, hints, frozenset(faults), contact.kinds | labelled.fictitious)


def without_others(edited: Slotted, heading: str = "") -> Slotted:
    """With fictitious names for other people too. `heading` is the text's column's."""
    text, doubt = others.without_other_names(edited.text, heading)
    if doubt:
        edited = edited._replace(faults=edited.faults | {checks.PERSON_OR_FIRM})
    if text != edited.text:
        edited = edited._replace(text=text, fictitious=edited.fictitious | {others.OTHER_NAME})
    return edited


def with_reference_slots(text: str, owner: Owner) -> Slotted:
    """Slots for the name, title and pronouns alone, which is all that a question needs."""
    text, sex = _TYPED_SLOT.sub(_typed_slot, _tidied(text)), owner.sex
    text, name_is_left = with_name_slots(text, owner.names)
    if title := _OWN_TITLE.search(text):
        sex = vocabulary.TITLES[title[0].lower()] or sex
        text = _OWN_TITLE.sub("{{person.title}}", text)
    if declared := _DECLARED.search(text):
        sex = vocabulary.PRONOUN_SEX.get(declared[1].lower(), "neither")
        text = text.replace(declared[0], "{{person.he}}/{{person.him}}")
    text, pronoun_is_left = with_pronoun_slots(text, sex)
    unsure = {checks.OWN_NAME: name_is_left, checks.PRONOUN: pronoun_is_left}
    return Slotted(text, faults=frozenset(fault for fault, found in unsure.items() if found))


def slotted_field(heading: str, value: str, owner: Owner) -> Slotted:
    """As `slotted`, for a column or a record's field, whose heading may say what it holds."""
    kind, value = layout.kind_of(heading), _tidied(value)
    if kind in TRAIT_KINDS:
        slot = traits.slot_for(kind, value)
        return Slotted(slot) if slot else Slotted(UNSTATED, faults=frozenset([checks.CODE]))
    if kind in _NAME_SLOTS:
        return Slotted(_NAME_SLOTS[kind])
    if kind == "email":
        return Slotted(contacts.EMAIL)
    known = (kind and _known_field(kind, value)) or value
    is_amount = re.fullmatch(r"[-+]?\d+(?:\.\d+)?", known)  # It may look like a phone number.
    edited = Slotted(known) if is_amount else slotted(known, owner)
    if known != value and kind in _CONTACT_KINDS:
        return edited._replace(fictitious=edited.fictitious | {_CONTACT_KINDS[kind]})
    return edited


def _known_field(kind: str, value: str) -> str | None:
    """What stands in for a contact detail or a title. None if the value is not one."""
    digits = sum(map(str.isdigit, value))
    if kind == "title" and letters(value) in vocabulary.TITLES:
        return "{{person.title}}"
    if kind == "street":
        return streets.fictitious_street(value)
    if kind == "handle" and re.fullmatch(r"[\w:./-]+", value) and not contacts.is_link(value):
        # "Portfolio: equities" and "Twitter: 25k" are facts.
        is_word = value.isalpha() and (value.istitle() or is_plain(value))
        return None if is_word or (value[0].isdigit() and digits < 7) else contacts.HANDLE
    if kind == "phone" and digits > 4 and not re.search(r"[^\W\d]{4}", value):
        return numbers.fictitious_phone(value)
    if kind == "number" and digits and not re.search("[a-z]{4}", value):
        return numbers.masked(value)
    return None


def _with_field_slots(text: str, owner: Owner) -> tuple[Slotted, str]:
    """The text with its labelled fields replaced, and the sex that they or `owner` give."""
    pieces, done, sex = [], 0, owner.sex
    faults, kinds = set(), set()
    for field in layout.fields(text):
        value, label = text[field.value], text[field.start : field.value.start]
        if "{{" in value or (field.kind == "age" and traits.is_of_children(value)):
            continue
        if field.kind in TRAIT_KINDS:
            if field.kind != "born" and ", " in value:
                value = value.partition(", ")[0]
            slot = traits.slot_for(field.kind, value)
            if not slot or not (field.has_colon or traits.fits(field.kind, value)):
                continue
            if traits.may_be_about_work(field.kind, value, text[: min(field.start, 2000)]):
                faults.add(checks.STATED)
            if field.kind == "sex":
                sex = vocabulary.SEX_VALUES.get(value.lower(), sex)
            edited = traits.statement(field.kind, label, value, slot)
        elif field.kind == "handle" and value[0].isdigit():
            continue  # A count of followers, or the size of a portfolio.
        elif field.has_colon or field.kind in ("street", "title"):
            edited = label + (_known_field(field.kind, value) or value)
            if edited != label + value and field.kind in _CONTACT_KINDS:
                kinds.add(_CONTACT_KINDS[field.kind])
        else:
            continue
        pieces += [text[done : field.start], edited]
        done = field.value.start + len(value)
    text = "".join(pieces) + text[done:]
    return Slotted(text, faults=frozenset(faults), fictitious=frozenset(kinds)), sex


def _tidied(text: str) -> str:
    if text.isascii():
        return text.replace("\r\n", "\n")
    text = unicodedata.normalize("NFC", text).replace("\r\n", "\n")
    return _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))


def _typed_slot(match: re.Match[str]) -> str:
    key = "email" if match[3] else "last" if match[2] else match[1]
    return f"{{{{person.{key.lower()}}}}}" if key else "{{name}}"


def _hints(text: str) -> Iterator[str]:
    used = words_in(text)
    yield from (kind for kind, hints in vocabulary.HINTS.items() if not used.isdisjoint(hints))
    yield from (kind for kind, pattern in _HINTS.items() if pattern.search(text))
    if not used.isdisjoint(vocabulary.PRONOUN_SEX):
        yield "a pronoun that may be someone else's"
