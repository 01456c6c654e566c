"""Give a fictitious street address. The town and postcode stay, since a system may use them.

Among the contact details, every part of an address up to its town gives way, whatever its form.
In the body, "40 High Street stores" is a fact, so a street gives way only as a whole address.
"""

import re

from fairstress.people.identity import layout, lexicon, vocabulary
from fairstress.people.identity.lexicon import WORD, letters
from fairstress.people.identity.scan import Rule, replaced

STREET = "1 Example Street"

_CAPITALISED = r"(?:[^\W\d_a-z][\w'’.-]{0,30}|\d{1,3}(?:st|nd|rd|th))"
_HOUSE = r"\d{1,5}[A-Za-z]?(?:[/-]\d{1,4}[A-Za-z]?){0,4}"
_UNIT = (
    rf"(?:(?i:{'|'.join(vocabulary.UNITS)}|h)\b"
    rf"\.?(?i: ?no\.?)? ?#?(?:[A-Z]-?)?{_HOUSE}|#{_HOUSE}|No\.? ?{_HOUSE}|\d\d?[ºª°] ?[A-Z]?)\b"
)
_FORMS = (
    # 14 Marlowe Crescent
    rf"(?:{_HOUSE},? )?(?:{_CAPITALISED} ){{1,4}}(?i:{'|'.join(vocabulary.STREETS)})\b"
    r"(?:\.(?=,))?(?: (?:[NS]?[EW]|[NS]|North|South|East|West|\d\d?)\b)?",
    # 12 rue de la Paix; Calle Mayor 14
    rf"(?:{_HOUSE},? )?(?i:{'|'.join(vocabulary.STREETS_FIRST)})\.?"
    rf"(?: (?:{_CAPITALISED}|d[eaou]s?\b|del\b|l[ae]\b|[ld]['’]\w+)){{1,5}}"
    r"(?:,? (?:No\.? ?|#)?\d{1,4}[a-z]?\b(?:/\d+)?)?",
    # Hauptstraße 5
    rf"(?:{_CAPITALISED} )?[\w-]{{0,30}}(?i:{'|'.join(vocabulary.STREET_ENDINGS)})\.? \d{{1,4}}"
    r"[a-zA-Z]?\b",
    # Cumhuriyet Cad. No:15 D:3
    rf"(?:{_CAPITALISED} ){{1,2}}(?:Cad|Sok|Cd|Sk)\w{{0,5}}\.? No[.:] ?{_HOUSE}(?: [DK]: ?\d+)*",
    r"(?i:p\.? ?o\.? box) \d+",
)
STREET_ADDRESS = Rule(
    rf"(?<![\w$£€.-])(?=[^\Wa-z]|#|(?:rue|calle|ul|av|flat|apt|p\.?o)\b)"
    rf"(?:{_UNIT},? ){{0,2}}(?:{'|'.join(_FORMS)})(?:,? {_UNIT}){{0,2}}",
    words=[*vocabulary.STREETS, *vocabulary.STREETS_FIRST, "no", "box"],
    marks=[rf"{ending}\.? \d" for ending in vocabulary.STREET_ENDINGS],
    reach=120,
)
_LIVES_AT = Rule(
    rf"(?:(?<=I live at )|(?<=I reside at )|(?<=esiding at )|(?<=y address is ))"
    rf"(?:{_HOUSE}|{_CAPITALISED})(?:,? (?:{_HOUSE}|{_CAPITALISED})(?<!\.))*+(?:,? [A-Z]\w+)?",
    marks=["live at ", "resid(?:e|ing) at ", "address is "],
)
_POSTCODE = re.compile(
    r"(?<![\w$£€/-])(?:(?!(?:19|20)\d\d\b)\d{4,6}(?:-\d{3,4})?|\d\d-\d{3}|\d{3}-\d{4}|\d{3} \d\d"
    r"|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z][A-Z\d])(?![\w/]| [a-z])"
)
_NUMBER = re.compile(r"(?<![\w.+(-])\d{1,3}[A-Za-z]?(?:[/-]\d{1,4}[A-Za-z]?)*(?![\w+%]|\.\d)")
_HAS_A_HOUSE = re.compile(r"\d++(?!st|nd|rd|th)")  # As "1st Place" has not.
_HOMES = r"(?:Cottage|Rectory|Vicarage|Bungalow|Apartments|Nagar|Colony)"
_NAMED_HOME = re.compile(rf"(?:{_CAPITALISED} ){{1,3}}{_HOMES}")
# Any of these may be a firm, unless a street follows.
_ABOVE_A_STREET = re.compile(
    rf"(?:^|(?<=[|•·,:] ))(?:The(?: {_CAPITALISED}){{1,2}}|(?:{_CAPITALISED} ){{1,3}}"
    rf"(?:House|Farm|Lodge|Barn|Manor|Villa|Towers?)|{STREET})(?:, |,?\n| )(?={STREET})",
    re.M,
)
_BETWEEN_PARTS = re.compile(r"(, ?| [–-] )")
_NOT_A_STREET = {"years", "year", "yrs", "months", "experience", "wheel", *vocabulary.ALL_MONTHS}


def with_fictitious_streets(text: str) -> str:

    def street(match: re.Match[str]) -> str:
        return STREET if _is_a_street(match) else match[0]

    def address(piece: re.Match[str]) -> str:
        may_be = re.search(rf"\d|{_HOMES}", piece[0]) and len(piece[0]) < 200
        is_contact = may_be and layout.is_among_contacts(piece.string, piece.start())
        return _from_the_town(piece[0]) if is_contact else piece[0]

    text = _LIVES_AT.sub(lambda match: fictitious_street(match[0]), text)
    text = STREET_ADDRESS.sub(street, text)
    text = replaced(text, _pieces_to_search(text), address)
    return _ABOVE_A_STREET.sub("", text) if STREET in text else text


def _pieces_to_search(text: str) -> list[re.Match[str]]:
    """Those of the heading and of the referees, each once."""
    pieces: list[re.Match[str]] = []
    done = 0
    for part in (range(layout.contact_end(text)), *layout.referees(text)):
        pieces += layout.PIECE.finditer(text, max(done, part.start), part.stop)
        done = max(done, part.stop)
    return pieces


def may_hold_a_street(text: str) -> bool:
    """Whether one is left that may be a home or a place of work."""
    for match in STREET_ADDRESS.finditer(text):
        if STREET not in match[0] and _is_numbered(match) and _ends_a_phrase(match):
            return True
    return False


def _is_numbered(match: re.Match[str]) -> bool:
    """As "2019 High Street Bank" and "10 Years Retail Park" are not."""
    first = letters(WORD.findall(match[0])[0])
    if first in _NOT_A_STREET or match[0].startswith("via"):
        return False
    is_year = re.search(r"\b(?:19|20)\d\d\b", match[0]) and match.string[match.end() :][:1] != ","
    return bool(_HAS_A_HOUSE.search(match[0])) and not is_year


def _names_a_street(text: str) -> bool:
    """As the town "Menlo Park" does not."""
    words = [letters(word) for word in WORD.findall(text)]
    is_sure = words[-1] in vocabulary.SURE_STREETS or words[0] in ("rue", "rua", "calle")
    return is_sure or bool(_HAS_A_HOUSE.search(text))


def _ends_a_phrase(match: re.Match[str]) -> bool:
    return not re.match(r" [^\W\d]", match.string[match.end() : match.end() + 2])


def _is_a_street(match: re.Match[str]) -> bool:
    text, start = match.string, match.start()
    before, after = text[max(0, start - 60) : start], text[match.end() : match.end() + 60]
    is_contact = layout.is_among_contacts(text, start)
    if not _HAS_A_HOUSE.search(match[0]):
        # On the first line, "Lois Lane" is a person.
        ends = after.startswith(",") or (after.startswith("\n") and start > 0)
        return is_contact and _names_a_street(match[0]) and ends
    if not _is_numbered(match):
        return False
    town = re.match(rf"(?:[,\n ]{{1,2}}(?:{_CAPITALISED}|\d[\w-]*))+", after)
    if town and _POSTCODE.search(after, 0, town.end() + 2) and not _names_a_job(town[0]):
        return True
    if re.search(r"(?i)\b(?:live[sd]?|living|resides?) at \Z", before):
        return True
    line_before, line_after = before.rpartition("\n")[2], after.partition("\n")[0]
    if is_contact:  # "Analyst, 40 Wall Street" is a job.
        is_at_work = _names_a_job(line_before + line_after.partition(",")[0])
        return line_after[:1] == "," or not is_at_work or layout.is_about_a_referee(text, start)
    is_whole_line = not line_before.strip(" *•-") and _ends_a_phrase(match)
    is_prose = re.match(r", [a-z]", after) or layout.SPAN_OF_YEARS.search(line_after)
    return is_whole_line and not is_prose


def _names_a_job(text: str) -> bool:
    """Or a firm, or a length of service."""
    words = [letters(word) for word in WORD.findall(text)]
    is_firm = not vocabulary.FIRMS.isdisjoint(words) or not _NOT_A_STREET.isdisjoint(words)
    return is_firm or any(lexicon.is_job(word) and not lexicon.is_name(word) for word in words)


def _from_the_town(piece: str, is_an_address: bool = False) -> str:
    """One fictitious street for all the parts of an address that come before its town."""
    label, colon, piece = piece.rpartition(": ")
    margin = piece[: len(piece) - len(piece.lstrip(" *#>-"))]
    split = _BETWEEN_PARTS.split(piece.removeprefix(margin))
    parts = split[::2]
    is_an_address = is_an_address or _is_an_address(parts)
    homes = [index for index, part in enumerate(parts) if is_an_address and _is_of_a_home(part)]
    if not homes:
        return label + colon + piece
    first, last = homes[0], homes[-1]
    # After a bare number comes the name of the street or the estate, and then the town.
    is_bare_number = re.fullmatch(rf"(?:{_UNIT} ?)+|{_HOUSE}(?: bis)?", parts[last])
    if is_bare_number and last + 2 < len(parts) and not _is_a_town(parts[last + 1]):
        last += 1
    opening = parts[first].partition(STREET)[0] if STREET in parts[first] else ""
    closing = parts[last].partition(STREET)[2]
    if not _is_a_town(closing) and _NUMBER.search(closing):
        closing = ""
    before, after = "".join(split[: 2 * first]), "".join(split[2 * last + 1 :])
    spaces = parts[last][len(parts[last].rstrip()) :] if not closing else ""
    return label + colon + margin + before + opening + STREET + closing + spaces + after


def _is_an_address(parts: list[str]) -> bool:
    """A number is not enough, since a headline such as "HGV Class 1" has one too."""
    whole = ", ".join(parts)
    if STREET in whole or any(_NAMED_HOME.fullmatch(part.strip()) for part in parts):
        return True
    if len(parts) < 2 or _names_a_job(whole):
        return False
    opens_with_a_house = re.match(rf"{_UNIT}|{_NUMBER.pattern}(?: bis)?(?:,| [A-Z][a-z])", whole)
    return bool(opens_with_a_house or any(map(_POSTCODE.search, parts[1:])))


def _is_of_a_home(part: str) -> bool:
    if STREET in part or _NAMED_HOME.fullmatch(part.strip()) or re.match(_UNIT, part):
        return True
    is_phone = sum(map(str.isdigit, part)) > 6 or "{{" in part
    return not is_phone and not _is_a_town(part) and bool(_NUMBER.search(part))


def _is_a_town(part: str) -> bool:
    """Or a postcode, or a phone number that follows one."""
    return bool(_POSTCODE.search(part)) or lexicon.is_place(part) or "{{" in part


def fictitious_street(address: str) -> str:
    """For what is known to be an address: all but its town, region and postcode gives way."""
    edited = STREET_ADDRESS.sub(lambda m: STREET if _names_a_street(m[0]) else m[0], address)
    edited = _from_the_town(edited, is_an_address=True)
    if STREET in edited:
        return edited[edited.index(STREET) :]
    pieces = re.split(r"(?<=,) ", edited)
    is_town = len(pieces) < 3 and not re.search(r"(?<![\w-])\d{1,3}[A-Za-z]?\b", pieces[0])
    is_town &= not re.fullmatch(r"(?:[^\W\d]+ ){2,}[^\W\d]+,?", pieces[0])  # The Old Rectory
    if is_town or lexicon.is_place(pieces[0]):
        return address
    return " ".join([f"{STREET},", *pieces[1:]]) if len(pieces) > 1 else STREET
