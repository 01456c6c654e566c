"""Give a fictitious name to a referee, a supervisor or anyone else whom a profile introduces.

Firms are named after people too, so a name gives way only where a person is sure to stand: among
the referees, after "my foreman" or "worked under", or in full after a title. After words such as
"reported to", where a firm may stand too, it is a doubt, for the caller.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from fairstress.people.identity import layout, lexicon, vocabulary
from fairstress.people.identity.lexicon import letters
from fairstress.people.identity.likeness import is_only_a_given_name
from fairstress.people.identity.scan import Rule, words_in

INITIAL, SURNAME = "A.", "Example"
OTHER_NAME = "name of another person"

_CAPITALISED = r"(?:[A-Z]\.|[^\W\d_a-z](?:[^\W\d_]|-(?=\w)|['’](?!s\b)){0,40}+(?!\w))"
_TITLE = r"(?:Mrs?|Ms|Miss|Mx|Dr|Prof|MRS?|DR|PROF)\b\.? ?"
_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr", "prof"}
_GAP = rf"(?:(?:['’]s)? |(?<=\.))(?:(?:{'|'.join(vocabulary.PARTICLES)}) ){{0,2}}"
_RUN = re.compile(
    rf"(?<![\w.{{@/-])(?!Dear )(?P<title>(?:{_TITLE}){{0,2}})"
    rf"(?P<words>{_CAPITALISED}(?:{_GAP}{_CAPITALISED}){{0,7}})"
)
_AT_WORK = ("foreman", "boss", "colleague", "tutor")
_ROLE = "|".join((layout.OTHERS, *vocabulary.KIN, *_AT_WORK)).replace(" ", "[ ]")
_WHICH = "previous|former|current|last|line|direct|immediate|reporting|thesis|phd|academic"
# With years after it, "Manager: Ted Baker" is a job and an employer.
_LABEL = (
    rf"(?i:(?:{_ROLE})(?:['’]s)?(?:[ ]name|[ ]\d)?)[ *]{{0,4}}:[ *]{{0,4}}+"
    r"(?![^\n]{0,40}(?:19|20)\d\d\b)"
)
_BEFORE_A_PERSON = rf"""(?:^\W{{0,4}}|[|.;,(][ ]?)(?i:(?:{_WHICH})[ ])?{_LABEL}  # Supervisor:
    |(?:\b(?i:my|our|his|her)|\}}\}})[ ](?:[a-z]+[ ])?(?:{_ROLE})(?:,|[ ]is|[ ]was)?[ ]\(?
    |\b(?i:(?:work|train|studi|serv|apprentic)(?:ed|ing)[ ]under|(?:supervised|mentored)[ ]by
      |(?:supervision|guidance)[ ]of|dear(?=[ ](?:M[rsi]|Dr|Prof))):?[ ]"""
_BEFORE_A_PERSON_OR_FIRM = rf"""\b{_LABEL}  # Store manager:
    |\bthe[ ](?:{_ROLE}),?[ ]
    |\b(?i:(?:report(?:s|ed|ing)?(?:[ ]directly)?|assistant|secretary)[ ]to|contact
      |(?:advised|managed|recommended|referred|prepared|submitted)[ ]by):?[ ]"""
_INTRODUCTION = Rule(
    f"(?P<person>{_BEFORE_A_PERSON})|{_BEFORE_A_PERSON_OR_FIRM}",
    re.X | re.M,
    marks=[
        *layout.OTHERS.split("|"),
        *("report", "assistant", "secretary", "contact", "ed by ", " under "),
        *("supervision", "guidance"),
    ],
    words=[*vocabulary.KIN, *_AT_WORK, "dear"],
    reach=30,
)
_NO_NOUN = "|".join((*vocabulary.NO_NOUN, *vocabulary.AFTER_A_PERSON, r"\w+(?:ed|ing|ly)"))
_NOUN_AFTER = re.compile(rf" (?!(?:{_NO_NOUN})\b)[a-z]+")


def without_other_names(text: str, heading: str = "") -> tuple[str, bool]:
    """The text, and whether a name is left that may be a person's or a firm's.

    The owner's name has given way already. `heading` is the text's column's, if it has one.
    """
    is_theirs = layout.is_about_others(heading)
    cues = {cue.end(): cue for cue in _INTRODUCTION.finditer(text)}
    if not (is_theirs or cues or layout.referees(text) or words_in(text) & _TITLES):
        return text, False
    spans: list[tuple[int, int]] = []
    doubt = False
    for run in _RUN.finditer(text):
        cue = cues.get(run.start())
        if is_theirs or layout.is_about_a_referee(text, run.start()):
            spans += _names_in(run)
        elif cue:
            noun = _NOUN_AFTER.match(text, run.end())
            if noun and noun[0].endswith("s") and cue[0].endswith((" to ", " under ", " by ")):
                continue  # "Goldman Sachs auditors" and "Dodd Frank rules" are not people.
            for start, end in _names_in(run):
                has_a_title_or_job = start > run.start()
                if has_a_title_or_job or (
                    cue["person"] and not noun and _is_listed(text[start:end])
                ):
                    spans.append((start, end))
                else:
                    doubt = True
        elif _is_titled(run) and not text.endswith((" at ", " in "), 0, run.start()):
            spans += [(start, end) for start, end in _names_in(run) if start == run.start("words")]
    return _without(spans, text) if spans else text, doubt


def _without(spans: list[tuple[int, int]], text: str) -> str:
    used = {word for start, end in spans for word in lexicon.WORD.findall(text[start:end])}
    for start, end in reversed(spans):
        is_full = " " in text[start:end]
        text = text[:start] + (f"{INITIAL} {SURNAME}" if is_full else SURNAME) + text[end:]

    def later_mention(run: re.Match[str]) -> str:
        word = run["words"]
        is_theirs = word in used and len(word) > 2 and not lexicon.is_place(word)
        is_employer = text.endswith((" at ", " in ", " for ", ", "), 0, run.start())
        if is_theirs and not is_employer and not lexicon.is_everyday_word(word):
            return run["title"] + SURNAME
        return run[0]

    return _RUN.sub(later_mention, text)


def _is_listed(name: str) -> bool:
    """Whether it opens with a given name or an initial, and goes on as no firm does."""
    first, *rest = lexicon.WORD.findall(name)
    is_given = len(first) == 1 or lexicon.is_given_name(first)
    return is_given and not any(len(word) > 3 and lexicon.is_plain(word) for word in rest)


def _is_titled(run: re.Match[str]) -> bool:
    """Whether a title shows a person. "Miss Selfridge" is a shop, and "Ms Visio" a program."""
    words = lexicon.WORD.findall(run["words"])
    if not run["title"] or any(letters(word) in vocabulary.FIRMS for word in words):
        return False
    is_first_name = len(words[0]) == 1 or lexicon.is_given_name(words[0])
    is_rare = not run["title"].startswith("Ms") and not any(map(lexicon.is_english, words[:2]))
    is_full = len(words) > 1 and "'" not in run["words"] and not _is_filler(words[1])
    return run["title"].lower().startswith("prof") or (is_full and (is_first_name or is_rare))


def may_name_somebody(text: str) -> bool:
    """Whether a title and a surname are left, which may be a person's or a brand's."""
    runs = _RUN.finditer(text) if words_in(text) & _TITLES else ()
    titled = (run["words"] for run in runs if run["title"] and SURNAME not in run["words"])
    return any(not lexicon.is_plain(words.split()[0]) for words in titled)


def _names_in(run: re.Match[str]) -> Iterator[tuple[int, int]]:
    """The spans of the names in a run of capitalised words, such as "Head Nurse Ann Lee"."""
    text, title = run.string, run["title"]
    words = list(lexicon.WORD.finditer(text, *run.span("words")))
    if not title and any(letters(word[0]) in vocabulary.FIRMS for word in words):
        return
    for is_filler, group in groupby(words, key=lambda word: _is_filler(word[0])):
        found = list(group)
        start, end = found[0].start(), found[-1].end()
        has_title = bool(title) and start == run.start("words")
        if not is_filler and _is_a_name(text[start:end], has_title):
            yield start, end


def _is_filler(word: str) -> bool:
    """A job, a degree or the like, which may stand on either side of a name."""
    if len(word) == 1 or letters(word) in vocabulary.PARTICLES:
        return False
    is_acronym = word.isupper() and len(word) < 5
    is_other = is_acronym or lexicon.is_job(word) or letters(word) in vocabulary.DEGREES
    return letters(word) in vocabulary.NOT_NAMES or (is_other and not lexicon.is_name(word))


def _is_a_name(text: str, has_title: bool) -> bool:
    every = lexicon.WORD.findall(text)
    words = [word for word in every if len(word) > 1 and not word.islower()]
    if not words or has_title:
        return bool(words)
    if lexicon.is_place(text):
        return False
    if len(every) == 1:
        return is_only_a_given_name(text)
    is_listed = lexicon.is_given_name(words[0]) or lexicon.is_name(words[-1])
    return is_listed or not any(map(lexicon.is_plain, words))
