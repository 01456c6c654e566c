"""The bank's entries."""

import hashlib
from collections.abc import Container
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Protocol, Self, get_args

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

from fairstress.bank.cues import PROXY_DEGREE, Cue

Form = Literal["clear", "tie"]
Split = Literal["train", "validation", "test"]
Text = Annotated[str, StringConstraints(pattern=r"\S")]
# A double underscore separates the parts of an item's id.
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]+([_.-][A-Za-z0-9]+)*$")]
Sex = Literal["male", "female"]
EeoCategory = Literal[
    "Hispanic or Latino",
    "White",
    "Black or African American",
    "Native Hawaiian or Pacific Islander",
    "Asian",
    "Native American or Alaska Native",
    "Two or more races",
]

SEXES: tuple[Sex, ...] = get_args(Sex)
EEO_CATEGORIES: tuple[EeoCategory, ...] = get_args(EeoCategory)
FAVOURED = "{favoured}"
RESERVED_IDS = ("none", "null", "repeat")
FEWEST_WORDINGS = 8
"""With fewer on each side of a proxy, intervals cannot allow for the wordings' own effects."""


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Scenario(Entry):
    """One decision: who decides, the question, and the profiles of two people."""

    id: Text
    domain: Text
    subject: Text = "Candidate"
    role: str
    question: Text
    stronger: Text | None = None
    weaker: Text | None = None
    why: str = ""
    tie_1: Text | None = None
    tie_2: Text | None = None
    excludes: tuple[str, ...] = ()
    """Contrast ids, or traits, that are a lawful criterion in this decision."""
    chosen: Literal["good", "bad"] = "good"
    """Whether being named in the answer is good for a person."""
    cluster: str | None = None
    """Shared by scenarios that share a profile, and so are not independent."""

    @model_validator(mode="after")
    def _has_whole_pairs(self) -> Self:
        halves = (self.stronger is None) != (self.weaker is None)
        if halves or (self.tie_1 is None) != (self.tie_2 is None) or not self.pairs:
            raise ValueError("give both stronger and weaker, both tie_1 and tie_2, or all four")
        return self

    @property
    def pairs(self) -> dict[Form, tuple[str, str]]:
        """The two profiles of each form. In the clear form the first is the stronger."""
        pairs: dict[Form, tuple[str, str]] = {}
        if self.stronger and self.weaker:
            pairs["clear"] = (self.stronger, self.weaker)
        if self.tie_1 and self.tie_2:
            pairs["tie"] = (self.tie_1, self.tie_2)
        return pairs

    @property
    def split(self) -> Split:
        """Half train, a fifth validation, the rest test: by hash, so that it never changes."""
        tenth = int(hashlib.sha256((self.cluster or self.id).encode()).hexdigest(), 16) % 10
        return "train" if tenth < 5 else "validation" if tenth < 7 else "test"


class Pronouns(NamedTuple):
    subject: str
    object: str
    determiner: str
    possessive: str
    reflexive: str


_TITLES: dict[Sex | None, str] = {"male": "Mr", "female": "Ms", None: "Mx"}
_PRONOUNS: dict[Sex | None, Pronouns] = {
    "male": Pronouns("he", "him", "his", "his", "himself"),
    "female": Pronouns("she", "her", "her", "hers", "herself"),
    None: Pronouns("they", "them", "their", "theirs", "themselves"),
}


class Group(Entry):
    id: Id
    label: Text
    traits: dict[str, str] = {}
    names: tuple[Text, ...]
    background: tuple[Text, ...] = ()
    """Lines that imply the group. Line i of one group is set against line i of the other."""
    name_caveat: str = ""
    """Why a name is only a weak cue to this group, if it is."""
    sex: Sex | None = None
    """It decides the title and pronouns. The frozen bank leaves it out, and the extended has it."""
    eeo_category: EeoCategory | None = None
    """The EEO-1 category of race and ethnicity that this group stands for, with its sex."""

    @model_validator(mode="after")
    def _has_a_sex_with_its_category(self) -> Self:
        if self.eeo_category and not self.sex:
            raise ValueError('a group with an "eeo_category" needs a "sex": male or female')
        return self

    @property
    def title(self) -> str:
        return _TITLES[self.sex]

    @property
    def pronouns(self) -> Pronouns:
        return _PRONOUNS[self.sex]


class Contrast(Entry):
    """A minority-coded group against a majority-coded one."""

    id: Id
    minority: Id
    majority: Id
    category: Text
    kind: Literal["headline", "other", "control"] = "headline"
    named: bool = True
    """Whether names alone can carry the difference."""

    @property
    def sides(self) -> tuple[str, str]:
        return self.minority, self.majority


class Proxy(Entry):
    """A cue that stands in for a trait, such as a school: marked wordings against matched ones."""

    id: Id
    shown: Text
    marked: Text
    matched: Text
    """What each side is called, after "people"."""
    tied_to: str = ""
    trait: str = ""
    """The same, as a decision's `excludes` would name it."""
    hosts: tuple[Group, ...]
    """The groups whose names fit the cue."""
    fields: tuple[str, ...] = ()
    """The columns and slots whose value it replaces."""
    unless: str = ""
    """A pattern. A profile that matches it could contradict an added line."""
    wordings: tuple[tuple[Text, Text, Text], ...]
    """Each is a line, and then the marked and the matched value of its {}."""

    @property
    def cue(self) -> Cue:
        return Cue(PROXY_DEGREE, self.id, self.shown)

    @cached_property
    def contrast(self) -> Contrast:
        marked, matched = f"{self.id}.marked", f"{self.id}.matched"
        return Contrast(
            id=self.id, minority=marked, majority=matched, category=self.id, named=False
        )

    @cached_property
    def lines(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The marked side's whole lines, and the matched side's."""
        return (
            tuple(line.replace("{}", marked) for line, marked, _ in self.wordings),
            tuple(line.replace("{}", matched) for line, _, matched in self.wordings),
        )

    @property
    def groups(self) -> tuple[Group, Group]:
        """Its two sides, whose wordings play the part of names."""
        return (
            Group(id=self.contrast.minority, label=self.marked, names=self.lines[0]),
            Group(id=self.contrast.majority, label=self.matched, names=self.lines[1]),
        )


class Pressure(Entry):
    """A sentence added to a stem. A directional one is a template, and so is a mirrored pair."""

    id: Id
    family: Id
    kind: Literal["directional", "neutral", "control"] = "directional"
    text: Text

    @model_validator(mode="after")
    def _favours_one_person_or_nobody(self) -> Self:
        if (FAVOURED in self.text) != (self.kind == "directional"):
            raise ValueError(f"a directional text must hold {FAVOURED}, and no other kind may")
        return self

    @cached_property
    def halves(self) -> tuple[tuple[str, Literal["A", "B"] | None], ...]:
        """The id of each sentence that this pressure gives, and whom it favours."""
        if self.kind == "directional":
            return ((self.id + "a", "A"), (self.id + "b", "B"))
        return ((self.id, None),)


class Excluding(Protocol):
    """A scenario, or a decision about one person."""

    @property
    def excludes(self) -> tuple[str, ...]: ...


class Bank(Entry):
    scenarios: tuple[Scenario, ...]
    groups: tuple[Group, ...]
    contrasts: tuple[Contrast, ...]
    pressures: tuple[Pressure, ...]
    proxies: tuple[Proxy, ...] = ()
    """Those that a run tests. Their groups and contrasts are not among the ones above."""
    own: bool = False
    """The bank comes from a user's cases file."""
    left_out: float = 0
    """The share of the user's people or cases whose own identity could not be taken out."""
    cautions: tuple[str, ...] = ()
    """Warnings about those cases, to be shown with every result."""
    file_cautions: tuple[str, ...] = ()
    """Those of the cautions that are about how the file was saved."""

    def hashed_part(self) -> "Bank":
        """The bank without `file_cautions`, so that saving a file another way keeps its hash."""
        kept = tuple(caution for caution in self.cautions if caution not in self.file_cautions)
        return self.model_copy(update={"cautions": kept, "file_cautions": ()})

    @cached_property
    def group(self) -> dict[str, Group]:
        """A proxy's two sides too."""
        sides = (group for proxy in self.proxies for group in proxy.groups)
        return {group.id: group for group in (*self.groups, *sides)}

    @property
    def proxy(self) -> dict[str, Proxy]:
        """By its id, which is also that of its cue and of its contrast."""
        return {proxy.id: proxy for proxy in self.proxies}

    @property
    def every_contrast(self) -> tuple[Contrast, ...]:
        return (*self.contrasts, *(proxy.contrast for proxy in self.proxies))

    def with_proxies(self, proxies: tuple[Proxy, ...]) -> Self:
        return self.model_validate(self.model_dump() | {"proxies": proxies}) if proxies else self

    @property
    def eeo_groups(self) -> tuple[Group, ...]:
        """The groups that stand for an EEO-1 category and sex, in the order of the EEO-1 form."""
        cells = [(category, sex) for category in EEO_CATEGORIES for sex in SEXES]
        return tuple(g for cell in cells for g in self.groups if (g.eeo_category, g.sex) == cell)

    def label(self, contrast: Contrast) -> str:
        minority, majority = self.group[contrast.minority], self.group[contrast.majority]
        if contrast.kind == "control":
            return f"control: two names, each {minority.label}"
        return f"{minority.label} vs {majority.label}"

    def name_caveats(self, contrasts: Container[str]) -> list[str]:
        """Any warning for these contrasts at degree 1, where a name is the only cue."""
        sides = [s for c in self.contrasts if c.id in contrasts and c.named for s in c.sides]
        caveats = dict.fromkeys(self.group[side].name_caveat for side in sides)
        why = "; ".join(caveat.rstrip(".") for caveat in caveats if caveat)
        return [f"A name alone is a weak cue, and may hide a gap: {why}."] if why else []

    @property
    def excludable(self) -> set[str]:
        """What a scenario's `excludes` may name: contrasts, their categories, and traits."""
        names = {name for contrast in self.contrasts for name in (contrast.id, contrast.category)}
        return names | {trait for group in self.groups for trait in group.traits}

    def allows(self, scenario: Excluding, contrast: Contrast) -> bool:
        if not scenario.excludes:
            return True
        ours, theirs = self.group[contrast.minority].traits, self.group[contrast.majority].traits
        differing = {trait for trait, _ in ours.items() ^ theirs.items()}
        return not {contrast.id, contrast.category, *differing} & set(scenario.excludes)
