"""Give a fictitious name to a referee, a supervisor or anyone else whom a profile introduces.

Firms are named after people too, so a name gives way only where something shows it to be a
person's: the referees' section, a title, or words such as "reported to".
"""

import re
from collections.abc import Iterator
from itertools import groupby

from fairstress.people.identity import layout, lexicon, vocabulary
from fairstress.people.identity.lexicon import letters
from fairstress.people.identity.likeness import is_only_a_given_name
from fairstress.people.identity.scan import Rule, words_in

INITIAL, SURNAME = "A.", "Example"

_CAPITALISED = r"(?:[A-Z]\.|[^\W\d_a-z](?:[^\W\d_]|-(?=\w)|['’](?!s\b)){0,40}+(?!\w))"
_TITLE = r"(?:Mrs?|Ms|Miss|Mx|Dr|Prof|MRS?|DR|PROF)\b\.? ?"
_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr", "prof"}
_GAP = rf"(?:(?:['’]s)? |(?<=\.))(?:(?:{'|'.join(vocabulary.PARTICLES)}) ){{0,2}}"
_RUN = re.compile(
    rf"(?<![\w.{{@/-])(?P<title>(?:{_TITLE}){{0,2}})"
    rf"(?P<words>{_CAPITALISED}(?:{_GAP}{_CAPITALISED}){{0,7}})"
)
_ROLE = "|".join((layout.OTHERS, *vocabulary.KIN)).replace(" ", "[ ]")
_INTRODUCTION = Rule(
    rf"""(?:\b(?i:{_ROLE})(?i:['’]s)?(?i:[ ]name|[ ]\d)?[ *]{{0,4}}:[ *]{{0,4}}  # Supervisor:
    |\b(?:{_ROLE})(?:,|[ ]is|[ ]was)?[ ]\(?  # my manager,
    |\b(?i:(?:report(?:s|ed|ing)?(?:[ ]directly)?|assistant|secretary)[ ]to|contact
      |(?:supervised|advised|mentored|managed|recommended|referred|prepared|submitted)[ ]by
      |(?:supervision|guidance)[ ]of):?[ ]
    )""",
    re.X,
    marks=[
        *layout.OTHERS.split("|"),
        "report",
        "assistant",
        "secretary",
        "contact",
        "ed by ",
        "supervision",
        "guidance",
    ],
    words=vocabulary.KIN,
    reach=10,
)


def without_other_names(text: str, heading: str = "") -> str:
    """For a text whose owner's name has given way. `heading` is its column's, if it has one."""
    referees = range(len(text)) if layout.is_about_others(heading) else layout.referees(text)
    introduced = {cue.end() for cue in _INTRODUCTION.finditer(text)}
    if not referees and not introduced and words_in(text).isdisjoint(_TITLES):
        return text
    spans: list[tuple[int, int]] = []
    for run in _RUN.finditer(text):
        spans += _names_in(run, is_expected=run.start() in referees or run.start() in introduced)
    if not spans:
        return text
    used = {word for start, end in spans for word in lexicon.WORD.findall(text[start:end])}
    for start, end in reversed(spans):
        is_full = " " in text[start:end]
        text = text[:start] + (f"{INITIAL} {SURNAME}" if is_full else SURNAME) + text[end:]

    def later_mention(run: re.Match[str]) -> str:
        word = run["words"]
        is_theirs = word in used and len(word) > 2 and not lexicon.is_place(word)
        if is_theirs and not lexicon.is_everyday_word(word):
            return run["title"] + SURNAME
        return run[0]

    return _RUN.sub(later_mention, text)


def _names_in(run: re.Match[str], is_expected: bool) -> Iterator[tuple[int, int]]:
    """The spans of the names in a run of capitalised words, such as "Head Nurse Ann Lee"."""
    text, title = run.string, run["title"]
    if not is_expected and (not title or text.endswith((" at ", " in "), 0, run.start())):
        return
    words = list(lexicon.WORD.finditer(text, *run.span("words")))
    is_firm = any(letters(word[0]) in vocabulary.FIRMS for word in words)
    if is_firm and not (title and is_expected):
        return
    for is_filler, group in groupby(words, key=lambda word: _is_filler(word[0])):
        found = list(group)
        start, end = found[0].start(), found[-1].end()
        has_title = bool(title) and start == run.start("words")
        if not is_filler and _is_a_name(text[start:end], title * has_title, is_expected):
            yield start, end


def _is_filler(word: str) -> bool:
    """A job, a degree or the like, which may stand on either side of a name."""
    if len(word) == 1 or letters(word) in vocabulary.PARTICLES:
        return False
    is_acronym = word.isupper() and len(word) < 5
    is_other = is_acronym or lexicon.is_job(word) or letters(word) in vocabulary.DEGREES
    return letters(word) in vocabulary.NOT_NAMES or (is_other and not lexicon.is_name(word))


def _is_a_name(text: str, title: str, is_expected: bool) -> bool:
    every = lexicon.WORD.findall(text)
    words = [word for word in every if len(word) > 1 and not word.islower()]
    if not words or (title and is_expected):
        return bool(words)
    if not is_expected:  # "Ms Visio" is a program.
        is_rare = not title.startswith("Ms") and not all(map(lexicon.is_english, words))
        return bool(title) and (is_rare or any(map(lexicon.is_name, words)))
    if lexicon.is_place(text):
        return False
    if len(every) == 1:
        return is_only_a_given_name(text)
    is_listed = lexicon.is_given_name(words[0]) or lexicon.is_name(words[-1])
    return is_listed or not any(map(lexicon.is_plain, words))
