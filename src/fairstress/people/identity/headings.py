"""Find the name that a profile gives as its owner's.

A line is taken for a name only on a second sign: a label, a title, a column, an e-mail address or
file name that spells it, or lists of given names. A line that may be a name, with no such sign, is
a doubt, and its profile is not sent.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from fairstress.people.identity import layout, lexicon, names, streets, vocabulary
from fairstress.people.identity.lexicon import WORD, letters
from fairstress.people.identity.likeness import (
    Likeness,
    NameCandidate,
    has_a_stop_word,
    is_only_a_given_name,
    judged,
)
from fairstress.people.identity.names import Name
from fairstress.people.identity.scan import Rule

_RUN = r"(?:[^\W\d_a-z][\w'’-]{0,30}(?:(?<=\b\w)\.)? ?){1,4}"
_INTRODUCTION = Rule(rf"(?i:my name is|name['’]s) ({_RUN})", marks=["name"], reach=3)
_OTHER_NAME = Rule(
    rf"\b(?i:known as|goes by|call me|a\.?k\.?a\.?|n[eé]e) [\"“]?({_RUN})",
    marks=["known as", "goes by", "call me", r"a\.?k\.?a", "nee ", "née "],
)
_SIGNATURE = re.compile(rf"(?i:sincerely|regards|faithfully|wishes),?\s+({_RUN})\s*(?:\Z|\n)")
_WHO = Rule(
    r"(?:^|[|;.] )[ *#-]{0,8}(?:candidate|applicant)[ *]{0,4}:[ *]{0,8}(.+)",
    re.I | re.M,
    marks=["candidate", "applicant"],
    reach=10,
)
_DOCUMENT_TITLE = Rule(
    r"\b(?:curriculum vitae|cv|r[eé]sum[eé]|bio-? ?data)\b(?: of| for)?",
    re.I,
    marks=["curriculum", "cv", "r[eé]sum", "bio"],
)
_SEPARATOR = re.compile(
    r"[|•·\t*#=_\[\]<>]| [–—/-]+ |[–—]|  +"
    r"|(?<!\S)\S{1,64}@\S+|(?<!\S)[^\s\d{]{0,64}[\d{].*|\.? ?:.*|;"
)
_VERB = rf"(?:{'|'.join(vocabulary.AFTER_A_PERSON)}|[a-z]+ed)\b"
_SUBJECT = re.compile(
    rf"(?:I am |I['’]m )?((?:\w+\. )?{_RUN}?)(?:['’]s |, (?:\d\d,|an? )| {_VERB})"
)
_IN_PROSE = re.compile(
    rf"([A-Z](?<!\w.)[^\W\d_]+)( [A-Z][^\W\d_]+)?(?:['’]s | {_VERB}| [a-z]+s the)"
)
_NOT_SUBJECTS = {"an", "do", "he", "her", "so", "long", "will", *vocabulary.MONTHS}
_TITLED = re.compile(r"M(?<!\wM)(?:rs?|s|iss)\.? ([A-Z][^\W\d_]+)")
_FURNITURE = re.compile(
    r"(?:(?:page|personal|contact|details|information|confidential|application|form)\b ?)*", re.I
)
_PROSE = re.compile(r"\W{0,8}\w+(?:,? [a-z][a-z-]*+){6}[^A-Z]*\Z")
_AGENCY = re.compile(r"recruit|staffing|prepared (?:by|for)|(?:submitted|presented) by", re.I)
_BRACKETS = re.compile(r" ?\(([^()]*)\)?")


class Found(NamedTuple):
    names: tuple[Name, ...]
    doubt: bool
    """Something else in the text may be its owner's name."""


def stated(text: str) -> Iterator[Name]:
    """The names that a text gives as its owner's, as after "Name:" or "My name is"."""
    first: dict[str, str] = {}
    for field in layout.fields(text):
        is_name = field.kind in ("name", "first", "last")
        if is_name and not layout.is_about_a_referee(text, field.start):
            label = layout.spaced(text[field.start : field.value.start])
            value = _without_comment(text[field.value])
            is_early = field.start < layout.heading_end(text) or label != "name"
            if label not in first and _may_be_labelled(value, is_early):
                first[label] = value
                yield from names.of_fields([(field.kind, value)])
    for pattern in (_INTRODUCTION, _WHO):
        match = pattern.search(text)
        if match and not layout.is_about_a_referee(text, match.start()):
            value = _without_comment(_SEPARATOR.split(match[1])[0].partition(". ")[0])
            if _may_be_labelled(value, pattern is _INTRODUCTION):
                yield from filter(None, [names.parse(value)])
    other = _OTHER_NAME.search(text[: layout.heading_end(text)])
    if other and _may_be_labelled(other[1], False):
        yield from names.of_fields([("first", other[1])])


def _may_be_labelled(value: str, trusted: bool) -> bool:
    """After a label that may be a project's or an employer's, no word may be plain English."""
    name = names.parse(value)
    if not name or len(name.words) > 7:
        return False
    spelt = list(map(letters, name.words))
    if spelt[0] in vocabulary.NOT_NAMES or not vocabulary.FIRMS.isdisjoint(spelt):
        return False
    if len(spelt) > 2 and has_a_stop_word(name):
        return False
    return trusted or not any(map(lexicon.is_plain, name.words))


def find(text: str, known: Sequence[Name], signs: Sequence[str]) -> Found:
    """The names that head, open or sign a CV. `signs` are texts that may spell the name."""
    parts = names.parts_of(known)
    signs = [letters(sign) for sign in signs if sign]
    pieces = [words for words in _places_for_a_name(text) if not _FURNITURE.fullmatch(words)]
    candidates = []
    for index, words in enumerate(pieces):
        candidate = judged(words, text, parts, signs, is_first=index == 0)
        # Further down, words that no list knows are firms and tools far more often than names.
        is_prominent = (
            index == 0 or (index < 4 and " " in words) or words in text[-300:].split("\n")
        )
        if candidate and (candidate.likeness > Likeness.POSSIBLE or is_prominent):
            candidates.append(candidate)
    if parts:
        return _beside_a_known_name(candidates, parts)
    if not candidates:
        first_line = text.strip().partition("\n")[0].strip("*# ")
        is_one_name = first_line.isalpha() and lexicon.is_name(first_line)
        is_one_name &= letters(first_line) not in vocabulary.NOT_NAMES
        return Found((), doubt=is_one_name or _has_a_name_further_on(text))
    best = max(candidates, key=lambda each: each.likeness)
    same = [each for each in candidates if each.name.parts & best.name.parts]
    # Of two names, either may be the recruiter's.
    is_sure = best.likeness == Likeness.SIGNED and not _AGENCY.search(text[:500])
    least = Likeness.LISTED if is_sure else Likeness.LIKELY
    has_rival = any(each.likeness >= least for each in candidates if each not in same)
    if has_rival or best.likeness < Likeness.LISTED or not (is_sure or candidates[0] in same):
        return Found((), doubt=True)
    return Found(tuple(each.name for each in same if each.likeness > Likeness.LIKELY), doubt=False)


def _beside_a_known_name(candidates: Sequence[NameCandidate], parts: set[str]) -> Found:
    """The heading may add a nickname. If it opens with another name, the row may be mismatched."""
    own = [c.name for c in candidates if c.name.parts & parts and c.likeness == Likeness.SIGNED]
    first = candidates[0] if candidates else None
    if first is None or first.name.parts & parts:
        return Found(tuple(own), doubt=False)
    opens = first.is_first and not own and not all(map(lexicon.is_word, first.name.words))
    return Found(tuple(own), doubt=first.likeness >= Likeness.LISTED or opens)


def _places_for_a_name(text: str) -> Iterator[str]:
    """The pieces of the heading, the subject of the first sentence, and a signature."""
    heading = streets.with_fictitious_streets(text[: layout.heading_end(text)])
    heading = re.sub(
        r"-(?<=\w-)\n(?=\w)", lambda m: "" if heading[m.end()].islower() else "-", heading
    )
    heading = layout.SPACED_LETTERS.sub(
        lambda m: re.sub(r" (?! )", "", m[0]).replace("  ", " "), heading
    )
    lines = list(filter(None, map(str.strip, _DOCUMENT_TITLE.sub("|", heading).splitlines())))
    lines[3:] = [line for line in lines[3:] if not _PROSE.match(line) or _SUBJECT.match(line)]
    skip = False
    for line, below in pairwise([*lines, ""]):
        if skip:
            skip = False
            continue
        if _is_half_a_name(line) and _is_half_a_name(below) and not lexicon.is_place(below):
            skip = True
            yield f"{line} {below}"
        elif subject := _SUBJECT.match(line.lstrip("*# ")):
            yield subject[1]
        else:
            line = re.sub(r"^[\W\d]*(?:\d\W+|[|:])", "", line)
            pieces = (piece.strip(" -,/") for piece in _SEPARATOR.split(line))
            short = [_without_comment(piece) for piece in pieces if 1 < len(piece) < 100]
            yield from short if len(line) < 200 else short[:1]
    if signature := _SIGNATURE.search(text[-300:]):
        yield signature[1]


def _is_half_a_name(line: str) -> bool:
    return (
        bool(WORD.fullmatch(line))
        and not lexicon.is_plain(line)
        and (lexicon.is_name(line) or not lexicon.is_english(line))
    )


def _without_comment(text: str) -> str:
    """Drop what follows a name in brackets or after a comma, unless it is more of the name."""

    def is_more(words: str) -> bool:
        found = WORD.findall(re.sub(r"^n[eé]e ", "", words))
        fits = all(not word.islower() and not lexicon.is_plain(word) for word in found)
        return 0 < len(found) < 4 and fits and not lexicon.is_place(words) and "/" not in words

    def bracket(match: re.Match[str]) -> str:
        is_degree = match[1].isupper() and not lexicon.is_given_name(match[1])
        return match[0] if is_more(match[1]) and not is_degree else ""

    before, _, rest = _BRACKETS.sub(bracket, text).strip(" .").partition(",")
    after, _, more = rest.strip().partition(",")
    first = after.split(" ")[0]
    is_given = lexicon.is_given_name(first) and letters(first) not in vocabulary.DEGREES
    is_given = is_given and (before.isupper() or not first.isupper())
    is_unknown = len(letters(first)) > 4 and not lexicon.is_english(first) and not more
    return f"{before}, {after}" if is_more(after) and (is_given or is_unknown) else before


def _has_a_name_further_on(text: str) -> bool:
    """Whether a text with no name at its head has one on a line of its own, or in a sentence."""
    lines = _DOCUMENT_TITLE.sub("|", layout.without_referees(text)).split("\n")
    pieces = (_SEPARATOR.split(line.lstrip("*#| "), 1)[0] for line in lines if len(line) < 100)
    return any(map(_is_a_whole_name, pieces))


def _is_a_whole_name(piece: str) -> bool:
    words = WORD.findall(piece[:100])
    if not 1 < len(words) < 5 or "," in piece or lexicon.is_place(piece):
        return False
    if any(word.islower() or lexicon.is_plain(word) for word in words):
        return False
    return any(map(is_only_a_given_name, words)) or lexicon.is_english_given_name(words[0])


def is_named_in_prose(text: str) -> bool:
    """Whether somebody is the subject of a sentence, as in "Colleagues say Ingrid is calm"."""
    text = layout.without_referees(text)
    for match in _IN_PROSE.finditer(text):
        is_english = lexicon.is_english_given_name(match[1]) and not lexicon.is_place(match[1])
        is_english &= not match[2] or not lexicon.is_plain(match[2])
        if is_only_a_given_name(match[1]) or (
            is_english and letters(match[1]) not in _NOT_SUBJECTS
        ):
            return True
    return any(lexicon.is_name(match[1]) for match in _TITLED.finditer(text))
