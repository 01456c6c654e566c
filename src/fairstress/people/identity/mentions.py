"""Put a slot wherever a text uses its owner's name, and note each use that may mean another."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fairstress.bank.people import SLOT
from fairstress.people.identity import lexicon, vocabulary
from fairstress.people.identity.layout import SPACED_LETTERS
from fairstress.people.identity.lexicon import WORD, key, letters
from fairstress.people.identity.names import Name, parts_of, runs_together
from fairstress.people.identity.scan import Rule, near_words, replaced, skeleton, skeletons

_SLOTS = {"name": "{{name}}", "initial": "{{person.initial}}. {{person.last}}"}
_TOKEN = re.compile(rf"{SLOT.pattern}|{WORD.pattern}", re.I)
_PARTICLES = "|".join(vocabulary.PARTICLES)
# What may stand between two parts of one name: marks, an initial, a nickname or a particle.
_JOIN = re.compile(
    rf"""[ .\-/"“”'()]{{0,3}}(?:(?:\w\.?|["“(]\w+["”)]|{_PARTICLES})[ -]){{0,2}}""", re.I
)
_UNKNOWN_MIDDLE = re.compile(r" [A-Z][a-z]+ ")
_BROKEN_WORD = Rule(
    r"\b([^\W\d_]{2,40})(?:-\s{1,3}|\n)([^\W\d_]{2,40})", marks=[r"-\s", "\n"], reach=40
)
_HANDLE = re.compile(r"(?<![\w{.])[^\W_]+(?:[._][^\W_]+){0,3}")
_TITLE_BEFORE = re.compile(
    rf"\b({'|'.join([*vocabulary.TITLES, *vocabulary.EARNED_TITLES])})\.? (?:\w\. ?){{0,2}}\Z", re.I
)
_INITIAL_BEFORE = re.compile(r"(?<![\w.])[A-Z]\.(?: ?[A-Z]\.)? ?\Z")
_WORD_BEFORE = re.compile(r"([\w'’]+)( & | |-)\Z")
_WORD_AFTER = re.compile(r"(['’]s\b)?( & | |-)?(\w*)")
_OPENS = re.compile(r"(?:\A|[\n.!?:•*-])\s*\Z")
_BEFORE_A_MONTH = re.compile(
    r"(?:\d(?:st|nd|rd|th)?[ -]|\b(?:in|since|from|until|last|next|early|late|mid)[ -])\Z", re.I
)
_DAY_OR_YEAR = re.compile(r"[ ,.'’-]{1,2}\d")


class _Word(NamedTuple):
    start: int
    end: int
    role: str
    """Its field of `Name`."""


class _Span(NamedTuple):
    start: int
    end: int
    slot: str | None
    """None where the words may mean something or someone else."""


def with_name_slots(text: str, names: Sequence[Name]) -> tuple[str, bool]:
    """The text, and whether a word of the name was left because it may mean something else."""
    if not names:
        return text, False
    text = _with_run_together_slots(text, names)
    initials = {letters(word)[0] for name in names for word in name.given}
    pieces, done, doubtful = [], 0, False
    for run in _runs(text, names):
        span = _judged(text, run, initials)
        if span and not span.slot:
            doubtful = True
        elif span and span.slot and span.start >= done:
            slot = _SLOTS.get(span.slot, f"{{{{person.{span.slot}}}}}")
            pieces += [text[done : span.start], slot]
            done = span.end
    return "".join(pieces) + text[done:], doubtful


def is_excused(text: str, start: int, end: int) -> bool:
    """Whether a word that is spelt like the name is surely not: "may travel", "May 2019", "He"."""
    word, before = text[start:end], text[max(0, start - 40) : start]
    if letters(word) in vocabulary.MONTHS and (
        _DAY_OR_YEAR.match(text, end) or _BEFORE_A_MONTH.search(before)
    ):
        return True
    if letters(word) in vocabulary.PRONOUN_SEX:
        return not _TITLE_BEFORE.search(before)
    # "Long-haul", but not "Baker-led".
    compound = re.match(r"-([a-z]{2,})(?<!ed)\b", text[end : end + 20])
    if compound and lexicon.is_word(compound[1]) and not _TITLE_BEFORE.search(before):
        return lexicon.is_everyday_word(word) and compound[1] not in ("run", "built", "made")
    in_prose = re.search(r"\w,? \Z", before) or re.match(r" \w", text[end : end + 2])
    return word.islower() and bool(in_prose) and lexicon.is_everyday_word(word)


def _with_run_together_slots(text: str, names: Sequence[Name]) -> str:
    """Replace "J A N E  S M I T H", "janesmith" and "王伟", and mend a part that a line breaks."""
    parts = parts_of(names)
    words = {letters(word) for name in names for word in name.words}

    def handle(match: re.Match[str]) -> str:
        if match[0].isalpha() and (lexicon.is_english(match[0]) or key(match[0]) in parts):
            return match[0]
        if not any(word in letters(match[0]) for word in words):
            return match[0]
        is_own = runs_together(match[0], names) and not match[0].isdigit()
        # "Smith.Jane led" and "J.Smith" are left to the rules for prose, and "May2019" is a date.
        in_prose = "." in match[0] and not match[0].islower()
        is_date = letters(match[0]) in vocabulary.MONTHS
        if not is_own or in_prose or is_date:
            return match[0]
        return "{{person.handle}}" if match[0].isascii() else "{{name}}"

    for word in (word for name in names for word in name.words):
        if len(word) > 1 and word.lower() == word.upper() and word[0] >= "\u2e80":
            text = text.replace(word, "{{name}}")
    spaced, closed = " ".join(skeletons(text)), "".join(skeletons(text))
    if any(closed.count(word) != spaced.count(word) for word in map(skeleton, words)):
        text = _BROKEN_WORD.sub(lambda m: m[1] + m[2] if key(m[1] + m[2]) in parts else m[0], text)
    text = SPACED_LETTERS.sub(
        lambda match: "{{person.NAME}}" if runs_together(match[0], names) else match[0], text
    )
    return replaced(text, near_words(_HANDLE, text, words), handle)


def _runs(text: str, names: Sequence[Name]) -> Iterator[list[_Word]]:
    """Each stretch of the name's words that stand together."""
    roles: dict[str, str] = {}
    for name in names:  # The last are from columns and labels, and know best.
        for role in ("middle", "family", "given"):
            roles |= dict.fromkeys(map(key, getattr(name, role)), role)
    roles = {key(word): "minor" for name in names for word in name.minor} | roles
    run: list[_Word] = []
    for match in near_words(_TOKEN, text, roles):
        word = match[0]
        found = None if word[0] == "{" else roles.get(key(word))
        if not found or (len(word) == 1 and word.islower() and not run):
            continue
        if letters(word) in vocabulary.MONTHS and _DAY_OR_YEAR.match(text, match.end()):
            continue
        if run and not _continues(text, run[-1], _Word(*match.span(), found)):
            yield from _trimmed(text, run)
            run = []
        run.append(_Word(*match.span(), found))
    yield from _trimmed(text, run)


def _trimmed(text: str, run: list[_Word]) -> Iterator[list[_Word]]:
    """The run without a last "a" or "de", and nothing if it has only such words."""
    while run and run[-1].role == "minor" and text[run[-1].start].islower():
        run = run[:-1]
    if any(word.role != "minor" for word in run):
        yield run


def _continues(text: str, last: _Word, word: _Word) -> bool:
    between, before, role = text[last.end : word.start], last.role, word.role
    if between.strip(" ") == "\n":
        ends_line = text[word.end : word.end + 1] in ("", "\n")
        return before != "family" and role != "given" and ends_line
    if between.strip(" ") == ",":
        return before != role
    if between.startswith(". ") and before != "minor":
        return False
    if (before, role) == ("given", "family") and _UNKNOWN_MIDDLE.fullmatch(between):
        return not lexicon.is_plain(between)
    return bool(_JOIN.fullmatch(between) or between.lower() in (" née ", " (née ", " (nee "))


def _judged(text: str, run: list[_Word], initials: set[str]) -> _Span | None:
    """Decide whether a run of the name's words means the person. None if it surely does not."""
    start, end = run[0].start, run[-1].end
    used = text[start:end]
    end += _closes(used, text[end : end + 2], run[-1].role)
    before, after = text[max(0, start - 40) : start], text[end : end + 40]
    major = [word for word in run if word.role != "minor"]
    ordinary = lexicon.is_everyday_word(text[major[0].start : major[0].end])
    has_initial = any(word.end - word.start == 1 for word in run)
    if len({word.role for word in major}) > 1 or has_initial:
        # "will price" and "Will price the work" are not Will Price.
        is_prose = ordinary and text[run[-1].start].islower() and not _alone(before, after)
        if is_prose and all(lexicon.is_word(text[w.start : w.end]) for w in run):
            return None if used.islower() else _Span(start, end, None)
        return _Span(start, end, "NAME" if used.isupper() else "name")
    if is_excused(text, start, end) and len(run) == 1:
        return None
    slot = "first" if major[0].role == "given" else "last"
    return _one_part(_Span(start, end, slot), text, ordinary, initials)


def _closes(used: str, after: str, role: str) -> bool:
    """Whether the next mark is the name's own, as in "Mei (Cheryl)" and "Meenakshi R."."""
    if after[:1] == ".":
        return role == "minor" and after[1:] in ("\n", ",")
    if after[:1] == '"':
        return used.count('"') % 2 == 1
    opening = {")": "(", "”": "“"}.get(after[:1])
    return opening is not None and used.count(opening) > used.count(after[0])


def _one_part(span: _Span, text: str, ordinary: bool, initials: set[str]) -> _Span:
    """Judge a first or a last name that stands alone."""
    start, end, slot = span
    used, before, after = text[start:end], text[max(0, start - 40) : start], text[end : end + 40]
    sure = span._replace(slot=slot.upper() if slot and used.isupper() else slot)
    unsure = span._replace(slot=None)
    possessive, joint, following = _WORD_AFTER.match(after).groups("")  # type: ignore[union-attr]
    if joint and following[:1].isupper() and following != "I" and not possessive:
        # Another name goes on: "Morgan Stanley", "Young Enterprise", or "Mrs Anne Smith".
        if slot == "first" and re.match(r" [A-Z]\.", after):
            return _Span(start, end + 3, "name")
        if slot == "last" and re.match(r" [A-Z]\.[,;]? ", after) and after[1].lower() in initials:
            return _Span(start, end + 3, "initial")  # As a paper cites it: "Nowak A., 2019".
        acts = following.lower() in vocabulary.AFTER_A_PERSON
        return sure if acts and used.isupper() and not ordinary else unsure
    if slot == "last" and (initial := _INITIAL_BEFORE.search(before)):
        own = not initials or initial[0][0].lower() in initials
        return _Span(start - len(initial[0]), end, "initial" if own else None)
    if (title := _TITLE_BEFORE.search(before)) and title[1][0].isupper():
        return sure
    doubtful = ordinary or lexicon.is_place(used) or (slot == "last" and lexicon.is_english(used))
    means_a_person = _means_a_person(before, possessive, joint, following, doubtful)
    return sure if means_a_person or _alone(before, after, doubtful) else unsure


def _alone(before: str, after: str, doubtful: bool = False) -> bool:
    """Whether the words fill a line or follow a label. A doubtful one must open or end the text."""
    if re.search(r"(?:name|known as|goes by|call me|a\.?k\.?a)\W{1,8}\Z", before, re.I):
        return True
    line = not before.rpartition("\n")[2].strip(" *#") and not after.partition("\n")[0].strip(" *")
    signed = bool(re.search(r",\s*\n\Z", before))
    return line and (not doubtful or signed or not before.strip(" *#"))


def _means_a_person(before: str, possessive: str, joint: str, after: str, doubtful: bool) -> bool:
    previous = _WORD_BEFORE.search(before)
    word = previous[1] if previous else ""
    if word.lower() in vocabulary.BEFORE_A_PERSON or before.endswith("name is "):
        return True
    if previous:
        opener = word.lower() in vocabulary.NO_NOUN and _OPENS.search(before[: previous.start()])
        if previous[2] != " " or (word[0].isupper() and not opener):
            return False
    if word.lower() in ("in", "at", "near", "the", "a", "st") or joint in (" & ", "-"):
        return False
    acts = after.lower() in vocabulary.AFTER_A_PERSON or (len(after) > 4 and after.endswith("ed"))
    return bool(possessive) or acts or not doubtful
