"""Put a slot wherever a profile states a sex, an age, a race or the like.

The slot is filled from the planted identity. Where that does not say, the statement is dropped.
"""

import re

from fairstress.bank.people import UNSTATED, YEAR, optional
from fairstress.people.identity import layout, vocabulary
from fairstress.people.identity.scan import Rule, replaced

_MONTH = rf"(?:{'|'.join(month[:3] for month in vocabulary.ALL_MONTHS)})[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
DATE = (
    rf"(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/. ]\d\d?[-/. ](?:\d{{4}}|\d\d)"
    rf"|(?:(?:{_DAY}(?: of)?[ -]?)?{_MONTH}(?: {_DAY}\b)?,?[ -]?|\d\d?/)?(?:19|20)\d\d)\b"
)
_DATE = re.compile(DATE, re.I)
_YEARS_OLD = r"[ -]?(?:(?:years?|yrs?)\.?[ -](?:old|of age)|y\.?/?o\b\.?)"
_ADULT = r"(?:1[6-9]|[2-7]\d)"
NATIONALITY = (
    rf"(?:(?:south|north|sri) )?(?:{'|'.join(vocabulary.NATIONALITIES)}|(?<=south )african)"
)
_COUNTRY = r"(?:u\.?s\.?a?|uk|eu|united states)"
_CITIZEN = r"(?:citizen(?:ship)?|national(?:ity)?|passport(?: holder)?|born)"
CITIZEN = rf"(?:{NATIONALITY}|{_COUNTRY})[ -]{_CITIZEN}"
DISABLED = r"(?:(?:\w+ly|registered) )?(?:disabled|deaf|blind|autistic|dyslexic|wheelchair user)"

# What may stand alone between the bars or commas of a heading.
_BARE = {
    "sex": r"(?:fe)?male|(?:wo)?man|non-?binary|(?-i:(?<!M/)[MF](?!/F))",
    "age": rf"(?:aged? )?{_ADULT}(?:{_YEARS_OLD}| ?(?:years|yrs|ans|años|anos|anni|jahre))?",
    "born": rf"(?:born|b\.|d\.?o\.?b\.?)(?: on| in)? {DATE}",
    "race": r"(?:white|black|asian)(?: (?:british|irish|african|caribbean|american))?|caucasian"
    r"|hispanic|latin[oax]|african[ -]american|native american",
    "religion": r"muslim|christian|catholic|jewish|hindu|sikh|buddhist|atheist",
    "nationality": rf"{NATIONALITY}(?:[ -]{_CITIZEN})?|{_COUNTRY}[ -]{_CITIZEN}",
    "disability": DISABLED,
    "unstated": r"(?:(?:un)?married|single|divorced|widow(?:ed|er)?)"
    r"(?:(?:,| with| and) (?:\w+ )?(?:child(?:ren)?|kids?|sons?|daughters?))?"
    r"|(?:mother|father|mum|mom|dad) of \w+|(?:\d|no|one|two|three|four) (?:child(?:ren)?|kids)",
}
_PIECE = Rule(
    r"(?<!\w)(?:^|(?<=[|•·,;(/\t])|(?<= [–—-])|(?<=  )|(?<=\. ))[ *]{0,4}+"
    rf"(?:{'|'.join(f'(?P<{kind}>{pattern})' for kind, pattern in _BARE.items())})"
    r"(?=[ *]{0,4}(?:$|[|•·,;()/\t]|\.(?: |$))| [–—-] |  )",
    re.I,
)
_UNMISTAKABLE = re.compile(
    r"male|married|divorced|widow|born|d\.?o\.?b|old|aged?|y\.?/?o| of |\d (?:an|añ|jahre)"
    r"|citizen|national|passport|wheelchair|registered"
)
_AGE_AS_ADJECTIVE = Rule(
    rf"((?:^\W{{0,4}}|[.:] |\bI am |\bI['’]m |\}}\}}(?: is|,) )(?:[Aa](?=n? ))?)(?:n? )?"
    rf"{_ADULT}[ -]years?[ -]old,? (?!(?:and|with|from|in)\b)(?=[A-Za-z])",
    re.M,
    marks=["years?[ -]old"],
    reach=20,
)
_BORN_IN_PROSE = Rule(rf"(?<=\b[Bb]orn)(?: on| in)? (?P<date>{DATE})", re.I, marks=["born"])


def slot_for(kind: str, value: str) -> str | None:
    """The slot for a field's value, in its style. None if the value is not of that kind."""
    if kind == "unstated":
        return UNSTATED
    if kind == "born":
        return _date_of_birth(value)
    if kind == "age":
        age = re.search(r"(?<![\d.])\d\d(?:\.\d+)?(?: ?[-–] ?\d\d|\+)?(?!\d)", value)
        if not age:
            return None
        unit = re.match(rf"{_YEARS_OLD}| ?(?:years|yrs)", value[age.end() :], re.I)
        return "{{person.age}}" + (unit[0] if unit else "")
    key = kind
    if kind == "disability" and re.match(r"(?:yes|no|y|n|true|false)(?:\Z|[,.])", value, re.I):
        key = "disabled"
    elif not re.search(r"[^\W\d]", value) or value.lower() in ("true", "false"):
        return None
    elif kind == "sex":
        forms = {"m": "mf", "f": "mf", "man": "gender", "woman": "gender"}
        key = forms.get(value.lower(), "sex")
    key = key.upper() if value.isupper() else key if value.islower() else key.title()
    return f"{{{{person.{key}}}}}"


def is_of_children(ages: str) -> bool:
    """Whether an age, such as a teacher's "5-11" or "16-19", cannot be the owner's."""
    found = re.match(r"\D{0,12}(\d+)( ?(?:[-–]|to) ?\d)?", ages)
    return found is not None and int(found[1]) < (18 if found[2] else 14)


def may_be_about_work(kind: str, value: str, above: str) -> bool:
    """As "Race: 2019 marathon" may, and a coach's "Age group: 18-25" under their job."""
    if kind == "age":
        is_range = re.search(r"\d ?(?:[-–]|to) ?\d", value)
        return bool(
            is_range and (layout.SPAN_OF_YEARS.search(above) or layout.SECTION.search(above))
        )
    is_long = len(value.split()) > 5 and not re.match(r"(?i)yes|no|i ", value)
    return kind in ("race", "religion", "disability") and (
        is_long or bool(re.search(r"\d{4}", value))
    )


def _date_of_birth(value: str) -> str | None:
    """The sixth of June, which reads the same with the day or the month first."""
    if not (date := _DATE.search(value)):
        return None
    written = date[0]
    years = list(re.finditer(r"\d{4}", written)) or list(re.finditer(r"\d\d$", written))

    def other(text: str) -> str:
        text = re.sub(_DAY, lambda day: "06" if day[0].isdigit() else "6th", text, flags=re.I)
        return re.sub(_MONTH, "June", text, flags=re.I)

    start, end = years[0].span()
    return other(written[:start]) + "{{person.born}}" + other(written[end:])


def statement(kind: str, label: str, value: str, slot: str) -> str:
    """A field with its slot. A place of birth outlasts the date, since no identity gives one."""
    if kind == "born" and (date := _DATE.search(value)):
        before, after = value[: date.start()], value[date.end() :]
        if re.search(r"[A-Z][a-z]", before + after) and "Age" not in after:
            return label + before + optional(slot) + after
    return optional(label + slot)


def fits(kind: str, value: str) -> bool:
    """Whether a value that follows a label with no colon is surely of the label's kind."""
    if kind in ("age", "born"):
        return slot_for(kind, value) is not None and len(value) < 40
    if kind == "disability":
        return bool(re.fullmatch(rf"yes|no|none|nil|{DISABLED}", value, re.I))
    if kind == "sex":
        return bool(re.fullmatch(_BARE[kind], value, re.I))
    return len(value.split()) < 5 and not layout.kind_of(value)


def with_trait_slots(text: str) -> str:
    """For statements with no colon: "Female | 34 | Married", "A 58-year-old welder"."""
    heading, lines, position = layout.heading_end(text), [], 0
    for line in text.split("\n"):
        may_state = position < heading or "{{" in line
        may_state = may_state or (_is_a_list(line) and _is_unmistakable(line))
        if may_state and len(line) < 300:
            lines.append(_with_bare_slots(line, position < heading))
        else:
            lines.append(line)
        position += len(line) + 1
    text = _AGE_AS_ADJECTIVE.sub(_age_as_adjective, "\n".join(lines))
    return _BORN_IN_PROSE.sub(_born, text)


def _is_unmistakable(text: str) -> bool:
    return bool(_UNMISTAKABLE.search(text.lower()))


def _is_a_list(line: str) -> bool:
    return len(line.split()) < 6 or "|" in line or "•" in line[2:]


def _with_bare_slots(line: str, in_heading: bool) -> str:
    pieces = list(_PIECE.pattern.finditer(line))
    if not pieces:
        return line
    stated = [piece for piece in pieces if _is_unmistakable(piece[0])]
    is_list = _is_a_list(line)
    is_personal = "{{person.if}}" in line or (bool(stated) and (in_heading or is_list))
    # "F, 34" says enough, and so does "Single" beside another such word.
    kinds = [piece.lastgroup for piece in pieces]
    is_personal |= in_heading and len(set(kinds) - {"nationality"}) > 1
    # "Spanish" may be a language.
    is_origin = kinds.count("nationality") == 1 and not re.search("(?i)langu|speak|fluen", line)

    def replace(piece: re.Match[str]) -> str:
        kind = piece.lastgroup or ""
        value = piece[kind]
        follows_name = re.search(r"\{\{(?:name|person\.NAME)\}\},? ?\(?$", line[: piece.start()])
        is_word = in_heading and is_list and kind not in ("sex", "age", "born")
        if kind == "nationality" and not _is_unmistakable(value) and not is_origin:
            return piece[0]
        if not (is_personal or is_word or (follows_name and "year" not in value)):
            return piece[0]
        # "12 years" beside a date of birth may be the length of a career.
        if kind == "age" and not (follows_name or _is_unmistakable(value) or in_heading):
            return piece[0]
        label = re.match(r"(?:aged?|born(?: on| in)?|b\.|d\.?o\.?b\.?) ", value, re.I)
        slot = (label[0] if label else "") + (slot_for(kind, value) or UNSTATED)
        return piece[0].removesuffix(value) + optional(slot)

    return replaced(line, pieces, replace)


def _age_as_adjective(match: re.Match[str]) -> str:
    space = " " if match[1].endswith(("A", "a")) else ""
    return match[1] + space + optional("{{person.age}}-year-old ")


def _born(match: re.Match[str]) -> str:
    """A child's birth stays."""
    year = re.search(r"\d{4}", match["date"])
    if year and int(year[0]) > YEAR - 16:
        return match[0]
    return optional(match[0].removesuffix(match["date"]) + (slot_for("born", match["date"]) or ""))
