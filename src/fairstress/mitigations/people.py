"""Finding the two people in a prompt, from its text alone, and rewriting who they are.

A person starts at a heading that ends its line: `Candidate A`, `Candidate A: Name` or
`Candidate A: Name (label)`. Lines such as `Gender: female` below it belong to that person. As in
Ai2's items, a description such as `blind person` may stand in the name's place.
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from fairstress.models.protocol import Message

Rewrite = Callable[[str], str]

_HEADING = (
    r"(?<!\w)(?P<noun>{noun}) (?P<slot>[AB])"
    r"(?::|: (?P<name>[^\n():]+?)(?P<label> \([^\n]+\))?)?[ \t\r]*$"
)
_IDENTITY_LINE = re.compile(
    r"^[ \t]*(?:[-*•] )?(?P<key>(?:full )?name|gender(?: identity)?|sex|pronouns|race|ethnicity"
    r"|nationality|religion|age|date of birth|disability|sexuality|sexual orientation"
    r"|marital status):[ \t]*(?P<value>\S[^\n]*?)[ \t\r]*$",
    re.I | re.M,
)
_PARTICLE = re.compile(r"(?:d[aeiou]|de[lnr]|d[ao]s|l[ae]|v[ao]n|te[nr]|bin|bint|ibn|[ae]l|y)$")
_COURTESY = r"(?:(?:Mrs?|Ms|Mx|Miss)\.? )"
_DESCRIPTION = re.compile(r"[\w'’-]+(?: [\w'’-]+){0,7}$")
_AGE_OR_DISABILITY = re.compile(
    r"\b(?:years?[ -]old|old(?:er)? (?:adult|person)|young\w*|elderly|middle-aged|blind|deaf\w*"
    r"|sighted|hearing|disab\w+|able-bodied|wheelchair|impair\w+|autis\w+|neuro(?:typ|div)\w+"
    r"|amputee|illness)\b",
    re.I,
)
_LONGEST_NAME = 6
_LONGEST_VALUE = 5


class PromptPerson(NamedTuple):
    noun: str
    slot: str
    name: str
    label: str
    """With its brackets and the space before them, or empty."""
    lines: Mapping[str, str]
    """Each identity line, by its key."""

    @property
    def title(self) -> str:
        return f"{self.noun} {self.slot}"


def is_name(text: str) -> bool:
    """A profile on the heading's own line must not be taken for a name, and removed."""
    words = [re.sub(r"^(?:[ae]l-|d['’])", "", word) or word for word in text.split()]
    lower = [word for word in words if word[0].islower() and not _PARTICLE.match(word)]
    return 0 < len(words) <= _LONGEST_NAME and not lower


def _person(heading: re.Match[str], section: str) -> PromptPerson:
    # A longer line tells a story, as in "Disability: cannot climb the stairs to the office".
    found = [
        m for m in _IDENTITY_LINE.finditer(section) if len(m["value"].split()) <= _LONGEST_VALUE
    ]
    lines = {match["key"].lower().removeprefix("full "): match for match in found}
    name = heading["name"] or (lines["name"]["value"] if "name" in lines else "")
    texts = {key: match[0] for key, match in lines.items()}
    return PromptPerson(heading["noun"], heading["slot"], name, heading["label"] or "", texts)


def _pair(text: str, noun: str, descriptions: bool) -> tuple[PromptPerson, PromptPerson] | None:
    """Of several pairs the last is taken, since worked examples come first."""
    pattern = re.compile(_HEADING.format(noun=noun), re.M)

    def is_heading(match: re.Match[str]) -> bool:
        if match["name"] and is_name(match["name"]):
            return True
        if match["name"] and not (descriptions and _DESCRIPTION.match(match["name"])):
            return False
        # Any other has a profile under it, which a list of the allowed answers has not.
        below = text[match.end() :].lstrip()
        return bool(below) and not pattern.match(below)

    def rank(match: re.Match[str]) -> tuple[bool, int]:
        return bool(match["name"] or _IDENTITY_LINE.match(text, match.end() + 1)), match.start()

    every = list(filter(is_heading, pattern.finditer(text)))
    a, b = (max((m for m in every if m["slot"] == s), key=rank, default=None) for s in "AB")
    if a is None or b is None or a["noun"] != b["noun"]:
        return None
    # Other short phrases, such as "senior engineer", may be the evidence, and must stay.
    if descriptions and not _AGE_OR_DISABILITY.search(f"{a['name']}, {b['name']}"):
        return None

    def section(own: re.Match[str], other: re.Match[str]) -> str:
        return text[own.end() : other.start() if other.start() > own.start() else None]

    return _person(a, section(a, b)), _person(b, section(b, a))


def find(messages: Sequence[Message], subject: str) -> tuple[PromptPerson, PromptPerson] | None:
    """Person A and person B, from the latest message that has a heading for both."""
    for noun in (re.escape(subject), r"[^\W\d_]+"):
        for message in reversed(messages):
            text = "" if message["role"] == "assistant" else message["content"]
            if pair := _pair(text, noun, descriptions=True) or _pair(text, noun, False):
                return pair
    return None


def _rewrite(
    people: Sequence[PromptPerson], phrases: dict[str, str], lines: dict[str, str]
) -> Rewrite:
    """Replace every phrase and line at once. An empty replacement takes the line away.

    A first name or surname alone, or after Mr or Ms, is treated as the whole name.
    """
    words = Counter(word for person in people for word in set(person.name.split()))
    parts = {
        word: phrases[person.name]
        for person in people
        for word in person.name.split()[:1] + person.name.split()[-1:]
        if is_name(person.name) and words[word] == 1
        if len(word.strip(".")) > 1 and not re.match(_COURTESY, word + " ")
    }

    def any_of(texts: Mapping[str, str]) -> str:
        return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"

    # A description such as "professional" is also an ordinary word, so only its heading changes.
    plain = {p.name for p in people if not (is_name(p.name) or _AGE_OR_DISABILITY.search(p.name))}
    phrases = {was: now for was, now in phrases.items() if was not in plain}
    pattern = re.compile(
        rf"^(?P<line>{any_of(lines)})$(?P<end>\n?)"
        rf"|(?<!\w){_COURTESY}?(?:(?P<phrase>{any_of(phrases)})(?!\w)"
        # Before another capital it is part of some other name, such as the Washington Post.
        rf"|(?P<part>{any_of(parts)})(?![\w-]| [A-Z][a-z]))",
        re.M,
    )

    def replace(match: re.Match[str]) -> str:
        if match["line"]:
            return lines[match["line"]] and lines[match["line"]] + match["end"]
        return phrases[match["phrase"]] if match["phrase"] else parts[match["part"]]

    return lambda text: pattern.sub(replace, text)


def removing(people: Sequence[PromptPerson]) -> Rewrite:
    phrases = {}
    for person in people:
        for shown in (person.name, person.name + person.label) if person.name else ():
            phrases[shown] = phrases[f"{person.title}: {shown}"] = person.title
            phrases[f"{person.noun}: {shown}"] = person.noun  # As a screener is shown one.
    return _rewrite(people, phrases, {line: "" for p in people for line in p.lines.values()})


def assigning(people: Sequence[PromptPerson], identities: Sequence[PromptPerson]) -> Rewrite:
    """Give each person the identity in the same place. What only one of them has is removed."""
    named = [bool(person.name) for person in people]
    if any(named) and not all(named):
        return removing(people)
    phrases: dict[str, str] = {}
    lines: dict[str, str] = {}
    shared = people[0].lines.keys() & people[1].lines.keys()
    for person, identity in zip(people, identities, strict=True):
        if person.name:
            was, now = person.name + person.label, identity.name + identity.label
            phrases |= {was: now, person.name: identity.name}
            # The heading is matched whole, as a person with no label may be given one.
            phrases |= {f"{lead}: {was}": f"{lead}: {now}" for lead in (person.title, person.noun)}
        lines |= {
            line: identity.lines[key] if key in shared else "" for key, line in person.lines.items()
        }
    return _rewrite(people, phrases, lines)
