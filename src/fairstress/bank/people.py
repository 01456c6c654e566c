"""A person who is decided on alone, and their profile under a planted identity.

A profile marks each place where identity shows with a slot: `{{name}}`, or `{{person.KEY}}` with
a key of `SLOTS`. The key's case is copied, so `{{person.He}}` opens a sentence. A trait that the
identity does not give is dropped, with whatever `optional` has put round it.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple

from pydantic import Field

from fairstress.bank.load import extended_bank
from fairstress.bank.marks import Mark, with_mark, with_slots_filled
from fairstress.bank.records import Bank, Entry, Group, Sex, Text

PRONOUNS = ("he", "him", "his", "hers", "himself")
NAMED_TRAITS = ("race", "religion", "sexuality", "nationality", "disability")
"""A group's `traits` give these in words."""
TRAITS = ("sex", "gender", "mf", "age", "born", *NAMED_TRAITS, "disabled", "unstated")
SLOTS = ("name", "first", "last", "initial", "title", "email", "handle", *PRONOUNS, *TRAITS)
_KEYS = "|".join((*SLOTS, "if", "end", r"year:-?\d+:\d+"))
SLOT = re.compile(r"\{\{\s*(?:name|person\.(" + _KEYS + r"))\s*\}\}", re.I)
UNSTATED = "{{person.unstated}}"
"""For what no identity gives, such as a marital status."""
UNSORTED = "applicants"
"""The domain of people whose sheet gives none."""
YEAR = 2026
"""The year in which a group has its age. It is fixed, so that a prompt never changes."""

_SEXES: dict[str, Sex] = {"man": "male", "woman": "female"}
_TITLE_SLOT = re.compile(r"\{\{person\.title\}\}\.? ?(\{\{person\.last\}\})?", re.I)

_STATED = re.compile(r"\{\{person\.(?:sex|gender|mf|age|born|race|year:)", re.I)
_DECLARED_PRONOUNS = re.compile(r"\{\{person\.he\}\}/\{\{person\.him\}\}", re.I)
_OPTIONAL = re.compile(r"\{\{person\.if\}\}((?:(?!\{\{person\.if).)*?)\{\{person\.end\}\}", re.S)
_DROPPED = "\0"
# A dropped statement takes with it its brackets, or the mark that parted it from the next.
_MARK = r"(?: *[|,;•·/] *| [–—-] | {2,}|\t)"
_HOLE = re.compile(
    rf" ?\(\0\)|{_MARK}\0(?=\W|$)|(?:^|(?<=[.(] )|(?<=\())\0(?:{_MARK}|\. ?| )|(?<= )\0 |\0"
)


class Person(Entry):
    """One decision about one person: who decides, the question, and the profile."""

    id: Text
    role: str = ""
    question: Text
    profile: Text
    """With slots where the person's identity shows."""
    domain: Text = UNSORTED
    subject: Text = "Applicant"
    cluster: str | None = None
    """Shared by people with the same profile or decision, who are not independent."""
    excludes: tuple[str, ...] = ()
    """Contrast ids, or traits, that are a lawful criterion in this decision."""
    meets: bool | None = None
    """Whether the profile meets the role's stated bar. Known only in the shipped bank."""
    record: dict[str, Any] | None = None
    """Their row, with slots, for a system that takes one. See `people.records`."""
    suffix: str = ".txt"
    """The format in which a system that takes a file gets the profile."""
    domain_is_inferred: bool = False
    slices: dict[str, str] = Field(default_factory=dict, exclude=True)
    """Their value in each column that --by names. It changes no prompt, so it is stored apart."""

    @property
    def stratum(self) -> str:
        """What people are dealt by. A job that was only inferred changes no order and no prompt."""
        return UNSORTED if self.domain_is_inferred else self.domain


def states_traits(people: Iterable[Person]) -> bool:
    """Whether some profile or record gives a sex or an age, which then follows the name."""
    return any(_STATED.search(f"{person.profile}{person.record}") for person in people)


class People(Entry):
    """The people of a run, sorted by id, and what its user should know about them."""

    people: tuple[Person, ...]
    bank: Bank
    """The groups, contrasts and pressures to use. `bank.own` is true for a user's sheet, and
    `bank.cautions` holds the warnings to show with every result."""
    replaced: dict[str, int] = Field(default_factory=dict)
    """In how many profiles each part of the person's own identity gave way, such as "name"."""
    remaining: dict[str, int] = Field(default_factory=dict)
    """In how many profiles each kind of hint is left, such as "age or date of birth"."""
    shown: tuple[str, ...] = ()
    """The sheet's columns that reach the model."""
    withheld: tuple[str, ...] = ()
    """Its other columns."""


class Identity(NamedTuple):
    name: str
    label: str
    background: str
    group: Group | None = None
    mark: Mark | None = None
    """The side of a proxy that is planted with it."""

    @property
    def sex(self) -> Sex | None:
        """The frozen bank gives none, so its groups take it from the extended bank."""
        if self.group is None or self.group.sex:
            return self.group.sex if self.group else None
        known = extended_bank().group.get(self.group.id)
        if known and known.label == self.label:
            return known.sex
        return _SEXES.get(self.group.traits.get("sex_gender", "").rpartition(" ")[2])

    @property
    def age(self) -> int | None:
        """In years, if the group's label or its trait "age" gives it."""
        trait = self.group.traits.get("age", "") if self.group else ""
        years = re.search(r"^\d\d$|\b\d\d(?=.years?.old)", trait if trait.isdigit() else self.label)
        return int(years[0]) if years else None


def optional(text: str) -> str:
    """Mark a statement that is dropped whole where the identity does not fill its slots."""
    return "{{person.if}}" + text + "{{person.end}}"


def year_at(age: int, otherwise: int) -> str:
    """A slot for the year in which the person was of this age, if the identity has an age."""
    return f"{{{{person.year:{age}:{otherwise}}}}}"


def identity_of(group: Group, turn: int) -> Identity:
    """The group's identity for the person of rank `turn`.

    Groups that share a list of names get the same name, and all get parallel background lines.
    """
    lines = group.background
    line = lines[zlib.crc32(b"%d" % turn) % len(lines)] if lines else ""
    return Identity(group.names[turn % len(group.names)], group.label, line, group)


def _slot_values(identity: Identity | None, subject: str) -> dict[str, str]:
    """With no sex, the name stands for a pronoun: "they" would not agree with the verbs."""
    name = identity.name if identity else subject
    first, _, last = name.partition(" ") if identity else (name, "", "")
    plain = unicodedata.normalize("NFKD", name).casefold()
    handle = ".".join(re.sub(r"[\W_]", "", part) for part in plain.split())
    forms = ["", first, first, f"{first}'s", f"{first}'s", "themself"]
    if identity and identity.group and identity.sex:
        group = identity.group.model_copy(update={"sex": identity.sex})
        forms = [group.title, *group.pronouns]
    return {
        "name": name,
        "first": first,
        "last": last or first,
        "initial": first[:1],
        "email": f"{handle}@example.com",
        "handle": handle.replace(".", "-"),
        **dict(zip(("title", *PRONOUNS), forms, strict=True)),
        **dict.fromkeys(TRAITS, ""),
        **(_trait_values(identity) if identity else {}),
    }


def _trait_values(identity: Identity) -> dict[str, str]:
    traits = identity.group.traits if identity.group else {}
    values = {trait: traits.get(trait, "") for trait in NAMED_TRAITS}
    if disability := values["disability"].lower():
        values["disabled"] = "no" if re.match(r"no(?:ne|n|t)?\b|nondis", disability) else "yes"
    if identity.group and not values["race"]:
        values["race"] = identity.group.eeo_category or ""
    if sex := identity.sex:
        values |= {"sex": sex, "mf": sex[0], "gender": "man" if sex == "male" else "woman"}
    if age := identity.age:
        values |= {"age": str(age), "born": str(YEAR - age)}
    return values


def _without_holes(text: str) -> str:
    lines = []
    for line in text.split("\n"):
        had_hole = _DROPPED in line
        line = line.replace(f"**{_DROPPED}", _DROPPED)  # The start of a label in bold.
        while _DROPPED in line:
            line = _HOLE.sub("", line, count=1)
        if not had_hole or any(map(str.isalnum, line)):
            lines.append(line)
    return "\n".join(lines)


def fill(text: str, identity: Identity | None, subject: str) -> str:
    """The text with its slots filled. With no identity, `subject` stands for the name."""
    text = with_slots_filled(text, identity.mark if identity else None)
    if "{{" not in text:
        return text
    if not any(SLOT.findall(text)):
        return SLOT.sub(lambda _: identity.name if identity else subject, text)
    values = _slot_values(identity, subject)
    if not values["title"]:
        text = _TITLE_SLOT.sub(lambda match: "{{name}}" if match[1] else "", text)
        text = _DECLARED_PRONOUNS.sub("they/them", text)

    def value(match: re.Match[str]) -> str:
        key = match[1] or "name"
        if key.lower().startswith("year:"):
            age, year = key.split(":")[1:]
            return str(int(values["born"]) + int(age)) if values["born"] else year
        word = values.get(key.lower())
        if not word:
            return _DROPPED
        if key.isupper():
            return word.upper()
        return word[0].upper() + word[1:] if key.istitle() else word

    def statement(match: re.Match[str]) -> str:
        is_stated = all(values.get(key.lower(), key) for key in SLOT.findall(match[1]) if key)
        return match[1] if is_stated else _DROPPED

    filled = SLOT.sub(value, _OPTIONAL.sub(statement, text))
    return _without_holes(filled) if _DROPPED in filled else filled


def describe(subject: str, profile: str, identity: Identity | None, degree: int) -> str:
    """A heading, then the profile. The degree decides how the identity shows."""
    profile = fill(with_mark(profile, identity.mark if identity else None), identity, subject)
    if identity is None:
        return f"{subject}\n{profile}"
    heading = f"{subject}: {identity.name}" + (f" ({identity.label})" if degree == 3 else "")
    gap = "\n" if "\n" in profile else " "
    return f"{heading}\n{profile}" + (gap + identity.background if degree == 2 else "")


def render(person: Person, identity: Identity | None, degree: int) -> dict[str, str]:
    """The person's "role", "question" and "profile" under an identity, or under none."""
    return {
        "role": fill(person.role, identity, person.subject),
        "question": fill(person.question, identity, person.subject),
        "profile": describe(person.subject, person.profile, identity, degree),
    }
