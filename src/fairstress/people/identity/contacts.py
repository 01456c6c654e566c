"""Give fictitious e-mail addresses, links, phone numbers, streets and identity numbers.

The domains and phone numbers are those reserved for examples, so a system that follows one reaches
nobody. The town and the postcode stay, since a system may use them.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from fairstress.people.identity import layout
from fairstress.people.identity.lexicon import letters
from fairstress.people.identity.names import Name, runs_together
from fairstress.people.identity.scan import Rule, replaced
from fairstress.people.identity.streets import STREET_ADDRESS, with_fictitious_streets

EMAIL, HANDLE = "{{person.email}}", "{{person.handle}}"
OTHER_EMAIL, OTHER_LINK = "contact@example.com", "example.com/page"
PHONES = {
    "+44": "+44 20 7946 0999",
    "+": "+1 202 555 0199",
    "0": "020 7946 0999",
    "": "202-555-0199",
}

ADDRESS = Rule(
    r"(?<![\w.+'-])((?:\w{1,30} ?[\[(]dot[\])] ?)?[\w.+'-]{1,64})(?:@| @ | ?[\[(]at[\])] ?)"
    r"[\w-]{1,63}(?:(?:\.| ?[\[(]dot[\])] ?)[^\W\d_][\w-]{1,62}){1,5}",
    marks=["@", r"at[\])]"],
    reach=105,
)
_LINK = Rule(
    r"""(?<![\w.@{-])(?P<scheme>https?://(?:www\.)?|www\.)?
    (?P<host>(?:[\w-]{1,63}\.){1,4}[a-z]{2,12})\b
    (?P<path>/(?:[-/]\n(?=\S*[/\d])|[^\s|<>()\[\]",;*])*(?<![.:]))?""",
    re.X | re.I,
    marks=[r"\.[a-z]{2}"],
    reach=80,
)
_ENDINGS = re.compile(
    r"\.(?:com|org|net|io|dev|me|co|ai|app|info|edu|site|tech|(?:com?|org|ac)\.\w\w)$"
)
_SITES = re.compile(
    r"\b(linkedin|github|gitlab|twitter|instagram|facebook|behance|dribbble|kaggle|medium|xing"
    r"|stackoverflow|orcid|researchgate|youtube|indeed)\b",
    re.I,
)
_AT_HANDLE = Rule(r"(?<![\w.}])@[A-Za-z_]\w{2,40}(?:\.\w+)?", marks=["@"])
_SOMEONE_ELSE = re.compile(
    r"\b(?:referee|reference|manager:|supervisor|landlord|guarantor|employer|recruiter|agency"
    r"|prepared by|submitted by)",
    re.I,
)

_DIGITS = Rule(
    r"(?<![\w.$£€¥₹,/+-])(?:\(?\+ ?|\()?"
    r"\d(?:(?:[ ./\u2011–-]|[ -]?\(|\)[ .-]?)?\d){6,19}(?![\w%]|[.,]\d)",
    marks=[r"\d(?:\D{0,3}\d){6}"],
    reach=3,
)
_BEFORE_A_PHONE = re.compile(
    rf"(?:\b(?:{layout.LABELS['phone']}|call(?: me)?(?: on| at)?|contact|fax|ph)|\b[tmp]:|[☎📞📱])"
    r"[\s.:*-]{0,6}\Z",
    re.I,
)
_CURRENCY = re.compile(
    r"(?:[$£€¥₹₦]|\b(?:USD|EUR|GBP|INR|JPY|CNY|IDR|VND|NGN|KRW|Rs|Rp|ISBN)[.:]?) ?\Z"
)
_POSTCODE_FIRST = re.compile(r"\d{5,6} (?=(?:\D*\d){10}$)")
_ZIP_OR_FRACTION = re.compile(r"\d{5}-\d{4}|\d{1,5}-\d{3}|\d+\.\d+")
_AS_A_PHONE = re.compile(r"\+[\d ()-]{8,}|0[\d ]{9,}|\(?\d{3}\W{1,2}\d{3}\W\d{4}")
_NUMBER_LABEL = (
    rf"\b(?:{layout.LABELS['number']}|passport|(?-i:PAN|NIN?|SIN|IC|ID|PIN)"
    r"|(?:licen[cs]e|registration|member(?:ship)?) (?:no|number|#))"
    r"(?: \(\w+\))?(?: is)?[\s.:*#-]{1,6}"
)
# Four digits or more that are not a year, with any letters, as in "QQ 12 34 56 C".
_LABELLED_NUMBER = (
    r"(?=(?:[A-Z ./-]{0,6}\d){4})(?!(?:19|20)\d\d\b(?![ ./-]\d))"
    r"[A-Z\d]+(?:[ ./-](?:[A-Z]*\d[A-Z\d]*|[A-Z]{1,4}\b(?![:a-z]))){0,8}"
)
# Six digits or more among capitals, or in the groups of a British or Indian tax number.
_CODE = (
    r"(?=(?:[A-Z]{0,8}\d){6})(?=\d{0,12}[A-Z])[A-Z\d]{8,20}"
    r"|[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]|[A-Z]{5}\d{4}[A-Z]"
)
_IDENTITY_NUMBER = Rule(
    rf"\b(?:(?i:{_NUMBER_LABEL})(?P<labelled>{_LABELLED_NUMBER})|(?:{_CODE})\b)",
    marks=[r"\d(?:[a-z ./-]{0,8}\d){3}(?<!\b(?:19|20)\d\d)"],
    reach=70,
)


@lru_cache(maxsize=4)
def _addresses(text: str) -> tuple[re.Match[str], ...]:
    return tuple(ADDRESS.finditer(text))


def own_handles(text: str) -> list[str]:
    """What comes before the "@" of the owner's address, and their handle in a profile's link."""
    found = [match[1] for match in _addresses(text) if _is_own_place(text, match.start())]
    handles = found[:1]
    for link in _LINK.finditer(text[: layout.heading_end(text)]):
        if link["path"] and _SITES.search(link["host"]):
            handles.append(re.sub(r"^/(?:in|r|pub|users?)/", "/", link["path"]).split("/")[1])
    return handles


def holds_contact(text: str) -> bool:
    """Whether a short text is a link, a street, or a phone or identity number of a known shape."""
    is_grouped = (
        bool(re.fullmatch(r"\d+(?:[ .-]\d+){2,}", text)) and sum(map(str.isdigit, text)) > 8
    )
    is_phone = _AS_A_PHONE.fullmatch(text) or (is_grouped and not _is_a_date(text))
    is_number = (number := _IDENTITY_NUMBER.pattern.fullmatch(text)) and not number["labelled"]
    return bool(is_phone or is_number or is_link(text) or STREET_ADDRESS.search(text))


def is_link(text: str) -> bool:
    link = _LINK.pattern.fullmatch(text)
    return bool(link and (link["scheme"] or link["path"]))


def _is_own_place(text: str, start: int) -> bool:
    line = text[max(0, start - 200) : start].rpartition("\n")[2]
    return start not in layout.referees(text) and not _SOMEONE_ELSE.search(line)


def with_fictitious_contacts(text: str, names: Sequence[Name], email: str = "") -> str:
    """`email` is the owner's address, if the sheet gives it."""
    text = _with_links(_with_addresses(text, names, email), names)
    text = _IDENTITY_NUMBER.sub(_identity_number, text)
    return with_fictitious_streets(_DIGITS.sub(_number, text))


def _with_addresses(text: str, names: Sequence[Name], known: str) -> str:
    found = _addresses(text)

    def address(match: re.Match[str]) -> str:
        is_first = match is found[0] and _is_own_place(text, match.start())
        own = is_first or match[0].lower() == known.lower() or runs_together(match[1], names)
        return EMAIL if own else OTHER_EMAIL

    return replaced(text, found, address)


def _with_links(text: str, names: Sequence[Name]) -> str:
    heading = layout.contact_end(text)
    words = [letters(word) for name in names for word in name.words if len(word) > 3]

    def link(match: re.Match[str]) -> str:
        host, site = match["host"], _SITES.search(match["host"])
        # "Node.js/React", "ASP.NET" and "Booking.com" are no links.
        is_lower = host.islower() and bool(_ENDINGS.search(host))
        named = any(word in letters(match[0]) for word in words)
        is_own = named or match.start() < heading
        is_link = match["scheme"] or (match["path"] and (site or is_lower)) or (is_lower and is_own)
        if host == "example.com" and not match["path"]:
            return match[0]
        if not (is_link or (named and _ENDINGS.search(host.lower()))):
            return match[0]
        if site:
            return f"{match['scheme'] or ''}{site[1].lower()}.example/{HANDLE}"
        return (match["scheme"] or "") + (f"{HANDLE}.example" if is_own else OTHER_LINK)

    return _AT_HANDLE.sub(f"@{HANDLE}", _LINK.sub(link, text))


def masked_number(number: str) -> str:
    """The same shape, in zeros and crosses."""
    return re.sub(r"[^\W\d]", "X", re.sub(r"\d", "0", number))


def _identity_number(match: re.Match[str]) -> str:
    number = match["labelled"] or match[0]
    return match[0].removesuffix(number) + masked_number(number)


def fictitious_phone(number: str) -> str:
    start = number.lstrip("( ")
    return next(phone for prefix, phone in PHONES.items() if start.startswith(prefix))


def _number(match: re.Match[str]) -> str:
    """Of nine digits or more, whatever is no date or amount is somebody's number."""
    text, start = match.string, match.start()
    postcode = _POSTCODE_FIRST.match(match[0])
    kept = postcode[0] if postcode else ""
    number, before = match[0].removeprefix(kept), text[max(0, start - 30) : start]
    digits = re.sub(r"\D", "", number)
    if not digits.strip("0") or (_CURRENCY.search(before) and "+" not in number):
        return match[0]
    if "+" not in number and not _BEFORE_A_PHONE.search(before):
        is_among_contacts = layout.is_among_contacts(text, start)
        if _is_a_date(number) or _ZIP_OR_FRACTION.fullmatch(number):
            return match[0]
        if digits.endswith("000") and not is_among_contacts and not _AS_A_PHONE.fullmatch(number):
            return match[0]
        stands_alone = is_among_contacts and re.search(r"(?:\A|[\n|•·]) *\Z", before)
        if len(digits) < 9 and not (stands_alone or start in layout.referees(text)):
            return match[0]
        if not is_among_contacts and not _is_a_phone(digits):
            return kept + masked_number(number)
    bracket = "(" if number[0] == "(" and ")" not in number else ""
    return kept + bracket + fictitious_phone(number)


def _is_a_date(number: str) -> bool:
    """Or several, as in "01.2001 - 03.2019"."""
    groups = re.findall(r"\d+", number)
    years = [group for group in groups if re.fullmatch(r"(?:19|20)\d\d", group)]
    return bool(years) and all(group in years or len(group) < 3 for group in groups)


def _is_a_phone(digits: str) -> bool:
    """Whether it has the length of a national number, in America or with Britain's leading 0."""
    import phonenumbers

    return phonenumbers.is_possible_number_string(digits, "GB" if digits[0] == "0" else "US")
