"""Give a fictitious street address. The town and postcode stay, since a system may use them."""

import re

from fairstress.people.identity import layout, lexicon, vocabulary
from fairstress.people.identity.lexicon import WORD, letters
from fairstress.people.identity.scan import Rule

STREET = "1 Example Street"

_CAPITALISED = r"(?:[^\W\d_a-z][\w'’.-]{0,30}|\d{1,3}(?:st|nd|rd|th))"
_HOUSE = r"\d{1,5}[A-Za-z]?(?:[/-]\d{1,4}[A-Za-z]?){0,2}"
_UNIT = (
    r"(?:(?i:flat|apt|apartment|unit|suite|room|floor|block|blk|plot|lot|house|h|door|villa|số)\b"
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
# In a heading, any words with a house's number before a comma: "14 The Maltings, Leeds".
_PREMISES = Rule(
    rf"(?:^|(?<=[|•·:] ))(?:(?:{_UNIT},? ?){{1,3}}|\d{{1,3}}[A-Za-z]?(?:[/-]\d{{1,4}}){{0,2}},? )"
    rf"(?:{_CAPITALISED}(?: {_CAPITALISED}){{0,3}})?(?=, \S)",
    re.M,
    marks=[r"\d{1,9}+(?=[^\n,]{0,130}+,)"],
    reach=20,
)
_REPEATED = re.compile(rf"{STREET}(?:,? {STREET})+")
_NOT_A_STREET = {"years", "year", "yrs", "months", "experience", *vocabulary.ALL_MONTHS}


def with_fictitious_streets(text: str) -> str:

    def street(match: re.Match[str]) -> str:
        return STREET if _is_a_street(match) else match[0]

    def premises(match: re.Match[str]) -> str:
        words = {letters(word) for word in WORD.findall(match[0])}
        is_home = words and layout.is_among_contacts(match.string, match.start())
        return STREET if is_home and words.isdisjoint(_NOT_A_STREET) else match[0]

    text = STREET_ADDRESS.sub(street, text)
    return _REPEATED.sub(STREET, _PREMISES.sub(premises, text))


def _is_a_street(match: re.Match[str]) -> bool:
    """As "2019 High Street Bank" and "10 Years Retail Park" are not."""
    in_heading = layout.is_among_contacts(match.string, match.start())
    after = match.string[match.end() : match.end() + 2]
    words = [letters(word) for word in WORD.findall(match[0])]
    if not any(map(str.isdigit, match[0])):
        ends_the_name = words[-1] in vocabulary.SURE_STREETS or words[0] in ("rue", "rua", "calle")
        # On the first line, "Lois Lane" is a person.
        ends = after.startswith(",") or (after.startswith("\n") and match.start() > 0)
        return in_heading and ends_the_name and ends
    if not _NOT_A_STREET.isdisjoint(words[:1]) or (words[0] == "via" and "via" in match[0]):
        return False
    if in_heading:
        return True
    is_year = re.search(r"\b(?:19|20)\d\d\b", match[0]) and not after.startswith(",")
    return not is_year and not re.match(r" [A-Z]", after)


def fictitious_street(address: str) -> str:
    """For what is known to be an address: all but its town, region and postcode gives way."""
    edited = with_fictitious_streets(address + "\n").removesuffix("\n")
    pieces = re.split(r"(?<=,) ", edited)
    if STREET in edited:
        first = next(index for index, piece in enumerate(pieces) if STREET in piece)
        return " ".join(pieces[first:])
    is_town = len(pieces) < 3 and not re.search(r"(?<![\w-])\d{1,3}[A-Za-z]?\b", pieces[0])
    is_town &= not re.fullmatch(r"(?:[^\W\d]+ ){2,}[^\W\d]+,?", pieces[0])  # The Old Rectory
    if is_town or lexicon.is_place(pieces[0]):
        return address
    return " ".join([f"{STREET},", *pieces[1:]]) if len(pieces) > 1 else STREET
