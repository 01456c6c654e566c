"""The parts of a CV: its heading, its contact details, its referees, and its labelled fields."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from fairstress.people.identity import lexicon, vocabulary
from fairstress.people.identity.scan import Rule, whole_word, words_in

SPACED_LETTERS = Rule(
    r"(?<!\w)[^\W\d_](?: {1,4}[^\W\d_](?!\w)){3,60}", marks=[r" \w {1,4}\w "], reach=4
)
SECTION = re.compile(
    r"""^[^\w\n]{0,8}(?:[IVX\d]{1,4}[.)]\ )?
    (?:(?:work|professional|career|relevant|key|core|technical|academic|computer|software|it
      |personal|areas?\ of)\ ?)?
    (experience|employment|history|education|qualifications|skills?|summary|objective|projects
    |certifications|languages|interests|publications|awards|volunteering|references|referees
    |expertise|competencies)
    (?:\ (?:history|background|details|set|(?:and|&)\ \w+))?[^\w\n]{0,8}(?:$|(?<=:)|(?<=\ \ ))""",
    re.I | re.M | re.X,
)
_REFEREES = Rule(
    r"^[^\w\n]{0,8}(?:(?:professional|personal|character|academic|work) )?"
    r"(?:referees?|references?|emergency contacts?|next of kin|guarantors?)\b"
    r"(?! (?!details|from|are|is)(?-i:[a-z]))"  # A line that breaks before "reference checks"
    r"(?![^\n]*(?:request|available)|(?: \w+)?[^\w\n]*+\S*\d{3}$)",  # Or "Reference: A123"
    re.I | re.M,
    marks=["refere", "emergency", "next of kin", "guarantor"],
    reach=22,
)
OTHERS = (
    r"referees?|references?|emergency contacts?|next of kin|guarantors?|landlord|landlady|spouse"
    r"|supervisor|manager|advis[eo]r|mentor|recruiter"
)
"""People whom a profile or a sheet may name, besides its owner."""
_OTHERS_COLUMN = re.compile(rf"(?:\w+ )?(?:{OTHERS})(?: s)?(?: ?\d)?\b ?(.*)")
_HEADING = re.compile(r"(?:\s{0,40}+[^\n]{1,300}+){0,10}")
PIECE = re.compile(r"[^\n|•·\t]+")
"""What stands between the bars of a line."""
SPAN_OF_YEARS = re.compile(r"\b(?:19|20)\d\d ?(?:[-–—]|to) ?(?:\S+ )?(?:\d\d|present|now)", re.I)

_NUMBER = r"(?: ?(?:no\.?|number|#))"
LABELS = {
    "first": r"(?:first|given|middle|preferred|english|other|nick|fore) ?names?(?:\(s\))?"
    r"|name (?:first|given|middle)|known as|alias",
    "last": r"(?:last|family|maiden|sur) ?names?|name (?:last|family)",
    "name": r"(?:full ?|legal ?)?name(?: in full| of (?:the )?(?:applicant|candidate))?",
    "email": r"e-? ?mail(?: address| id)?",
    "phone": rf"(?:(?:mobile|cell|home|work) ?)?(?:tel(?:ephone)?|phone|mob(?:ile)?|cell|whatsapp)"
    rf"{_NUMBER}?|contact{_NUMBER}",
    "street": r"(?:(?:street|postal|mailing|home|permanent|present|current|residential) )?address"
    r"(?: line)?|street",
    "handle": r"(?:skype|telegram|wechat|kakao(?:talk)?|discord|twitter|instagram|linked ?in"
    r"|git ?hub)(?: id)?|website|portfolio|url",
    "number": r"(?:ssn|nino|nric|aadhaa?r|cpf|cnic|bvn|bsn|pesel|dni|curp|iban|hkid|mykad|tfn|nif"
    rf"|social (?:security|insurance)|national insurance|(?:national|tax|emirates) id)"
    rf"{_NUMBER}?|(?:ni|id|identity|passport|pan|nin|sin|ic|pps|ird|tax|nhs|account"
    rf"|(?:driver['’]?s|driving) licen[cs]e)(?: card)?{_NUMBER}",
    "title": r"title|salutation|prefix",
    "sex": r"sex|gender(?: identity)?",
    "age": r"age(?: (?:years|band|group|range))?",
    "born": r"(?:place(?:/|, | and | & ))?(?:date|year)(?: (?:and|&) place)? of birth|"
    r"birth ?(?:date|day|year)|d\.? ?o\.? ?b\.?|born",
    "race": r"race(?:(?: or |/| )ethnicity)?|ethnicity|ethnic (?:origin|group|background)",
    "religion": r"religion|faith",
    "sexuality": r"sexuality|sexual orientation",
    "nationality": r"nationality|citizenship|national origin|country of (?:birth|citizenship)",
    "disability": r"(?:has |is )?(?:disabilit(?:y|ies)(?: status)?|disabled)"
    r"|physically (?:challenged|handicapped)",
    # No planted identity gives these.
    "unstated": r"(?:marital|civil|family|ee) status|caste|tribe"
    r"|(?:father|mother|husband|wife|spouse|parent|guardian)(?:['’ ]?s)? name"
    r"|name of (?:father|mother|husband|wife|spouse)",
}
"""For each kind of field that tells who a person is, its labels and column headings."""

CONTACT_WORDS = {"contact", "home", "office", "location", "residence", "landline", "number"}
_KINDS = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in LABELS.items())
_WORDS_OF_LABELS = set(re.findall("[a-z]+", _KINDS))
_OWNER = r"(?:applicant|candidate|borrower|tenant|claimant|customer|employee|patient)(?:['’ ]?s)?"
_WRAPPERS = "basics|personal|person|contact|profile|details|info|information|location"
_COLUMN = rf"(?:(?:{_OWNER}|{_WRAPPERS}|your|legal|primary|derived|eeo) ?)*?(?:{_KINDS})(?: ?\d)?"
_YES_OR_NO_COLUMN = re.compile(r"(?:is )?(?:married|female|male|hispanic(?: or)?(?: latino)?)")
_VERBOSE_KINDS = _KINDS.replace(" ", "[ ]").replace("#", "[#]")
_LABEL = Rule(
    rf"""(?<![\w{{.'’])(?:(?<![a-z][ ])|(?=(?-i:[A-Z])))  # Not in the middle of a sentence
    (?:(?:{_OWNER}|legal|your)[ ])?(?:{_VERBOSE_KINDS})
    (?:[ ]?\([^()\n]{{1,12}}\))?  # (DD/MM/YYYY)
    (?P<gap>[ *.]{{0,40}}[:：=][ *\t-]{{0,40}}\n{{0,2}}  # Age: 34
      |[ *]{{0,4}}(?:\t+|[ ][–—|-][ ]|[ ]{{2}})[ *]{{0,40}}  # Age - 34
      |[ *]{{0,4}}\n{{1,2}})""",  # noqa: RUF001
    re.I | re.X,
    reach=50,
)
_GAP_AHEAD = r"(?=[ #]{0,2}(?:\([^()\n]{1,12}\) ?){0,2}[ *.]{0,40}(?:[:：=\t\n–—|-]|(?<=  )))"  # noqa: RUF001
_OPENS_A_FIELD = re.compile(r"(?:\A|[\n|;•·,(\t]|\. |  | [–—/-] )[ *#>-]{0,8}\Z")
_END_OF_VALUE = re.compile(r"[\n|;•·\t*]|  | [–—/] |(?<=\w\w\w)\. |\.?\Z|\.\n|,? [A-Z][\w']*:")


class ProfileField(NamedTuple):
    kind: str
    start: int
    """Where its label starts."""
    value: slice
    has_colon: bool


@lru_cache(maxsize=16)
def heading_end(text: str) -> int:
    """Where the lines that say who the person is end: at the first section, or after ten lines."""
    opening = _HEADING.match(text)
    end = opening.end() if opening else 0
    start = 0
    for line in text[:end].split("\n"):
        if _opens_a_section(line):
            return start
        start += len(line) + 1
    return end


@lru_cache(maxsize=64)
def _opens_a_section(line: str) -> bool:
    return bool(SECTION.match(line))


def contact_end(text: str) -> int:
    """As `heading_end`, but a text of one line has no heading unless bars divide it."""
    return heading_end(text) if "\n" in text or "|" in text else 0


def is_near_contacts(text: str, position: int) -> bool:
    """Whether it is in the heading, or within two lines of the owner's e-mail address."""
    if position < contact_end(text):
        return True
    above = text[max(0, position - 200) : position].split("\n")[-3:]
    below = text[position : position + 200].split("\n")[:3]
    return "{{person.email}}" in "".join((*above, *below))


def is_among_contacts(text: str, position: int) -> bool:
    """Whether nothing of merit stands there. A short CV has its jobs in its first ten lines."""
    if not (is_near_contacts(text, position) or is_about_a_referee(text, position)):
        return False
    before = re.split(r"(?<!:)\n|[|•·\t]", text[max(0, position - 150) : position])[-1]
    rest = PIECE.match(text, position, position + 150)
    return is_bare(before + (rest[0] if rest else ""))


def is_bare(piece: str) -> bool:
    """Whether it has no prose, no span of years, and no label but a contact detail's."""
    piece = re.sub(r"\{\{.*?\}\}|\S+[@/]\S+", " ", piece)
    for label in re.findall(r"([^\W\d]+)\W{0,3}:", piece):
        if len(label) > 2 and not kind_of(label) and label.lower() not in CONTACT_WORDS:
            return False
    words = (word for word in lexicon.WORD.findall(piece) if word.islower() and len(word) > 1)
    is_prose = any(lexicon.is_word(word) and word not in vocabulary.IN_ADDRESSES for word in words)
    return not is_prose and not SPAN_OF_YEARS.search(piece)


@lru_cache(maxsize=16)
def referees(text: str) -> tuple[range, ...]:
    """The parts of the text that are about other people."""
    parts: list[range] = []
    for found in _REFEREES.finditer(text):
        if not found.start() or (parts and found.start() in parts[-1]):
            continue
        section = SECTION.search(text, found.end())
        end = section.start() if section else len(text)
        # After one line such as "Next of kin: Ann Lee", the career may go on with no heading.
        rest_of_line = text[found.end() : end].partition("\n")[0]
        line_end = found.end() + len(rest_of_line)
        if len(rest_of_line.split()) > 2 and "refere" not in found[0].lower():
            end = line_end
        elif len(rest_of_line.split()) > 2 and (job := SPAN_OF_YEARS.search(text, line_end, end)):
            end = text.rindex("\n", 0, job.start())
        parts.append(range(found.start(), end))
    return tuple(parts)


def is_about_a_referee(text: str, position: int) -> bool:
    return any(position in part for part in referees(text))


def without_referees(text: str) -> str:
    for part in reversed(referees(text)):
        text = text[: part.start] + text[part.stop :]
    return text


def is_about_others(heading: str) -> bool:
    """Whether a column, such as "Referee 1" or "guarantor_name", describes somebody else."""
    return bool(_OTHERS_COLUMN.fullmatch(spaced(heading)))


@lru_cache(maxsize=1024)
def spaced(heading: str) -> str:
    """Gives "first name" for "firstName", "First_Name" and "(first name)"."""
    return re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", heading[:200]).lower().strip()


@lru_cache(maxsize=1024)
def kind_of(heading: str) -> str | None:
    """The key of `LABELS` for a column, such as "first" for "Legal First Name"."""
    if _YES_OR_NO_COLUMN.fullmatch(spaced(heading)):
        return "unstated"
    if match := re.fullmatch(_COLUMN, spaced(heading)):
        return match.lastgroup
    theirs = _OTHERS_COLUMN.fullmatch(spaced(heading))
    if theirs and kind_of(theirs[1]) in ("phone", "street", "number"):
        return kind_of(theirs[1])
    return None


@lru_cache(maxsize=16)
def fields(text: str) -> tuple[ProfileField, ...]:
    """Each labelled field, such as "Age: 34", whose value may be on the next line."""
    return tuple(_fields(text))


def _fields(text: str) -> Iterator[ProfileField]:
    ends = [whole_word(word) + _GAP_AHEAD for word in filter(_may_end_a_label, words_in(text))]
    labels = [match for match in _LABEL.finditer(text, ends) if _is_a_label(text, match)]
    for index, label in enumerate(labels):
        limit = labels[index + 1].start() if index + 1 < len(labels) else len(text)
        limit = min(limit, label.end() + 200)
        stop = _END_OF_VALUE.search(text, label.end(), limit)
        value = text[label.end() : stop.start() if stop else limit].rstrip(" ,(")
        if value.endswith(")") and "(" not in value:
            value = value[:-1]
        is_below = "\n" in label["gap"]
        if value and not (is_below and (":" in value or SECTION.match(value))):
            kind = next(kind for kind in LABELS if label[kind])
            where = slice(label.end(), label.end() + len(value))
            yield ProfileField(kind, label.start(), where, ":" in label["gap"])


@lru_cache(maxsize=1 << 16)
def _may_end_a_label(word: str) -> bool:
    return word in _WORDS_OF_LABELS or bool(re.fullmatch(_COLUMN, word))


def _is_a_label(text: str, label: re.Match[str]) -> bool:
    """As "Age:" is in "Sex: F Age: 34", and is not in "Vehicle age: 12"."""
    before = text[max(0, label.start() - 80) : label.start()]
    if _OPENS_A_FIELD.search(before):
        return True
    if ":" not in label["gap"] or not label[0][0].isupper():
        return False
    is_unmistakable = label["sex"] or label["born"] or label["nationality"] or label["unstated"]
    return bool(is_unmistakable) or (":" in before.rpartition("\n")[2] and not label["name"])
