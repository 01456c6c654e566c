"""Give fictitious e-mail addresses, links, phone numbers, streets and identity numbers.

The domains and phone numbers are those reserved for examples, so a system that follows one reaches
nobody. The town and the postcode stay, since a system may use them.
"""

import re
from collections.abc import Sequence

import phonenumbers

from fairstress.people.identity import layout
from fairstress.people.identity.lexicon import letters
from fairstress.people.identity.names import Name, runs_together
from fairstress.people.identity.streets import STREET_ADDRESS, with_fictitious_streets

EMAIL, HANDLE = "{{person.email}}", "{{person.handle}}"
OTHER_EMAIL, OTHER_LINK = "contact@example.com", "example.com/page"
PHONES = {
    "+44": "+44 20 7946 0999",
    "+": "+1 202 555 0199",
    "0": "020 7946 0999",
    "": "202-555-0199",
}

ADDRESS = re.compile(
    r"(?<![\w.+'-])((?:\w{1,30} ?[\[(]dot[\])] ?)?[\w.+'-]{1,64})(?:@| @ | ?[\[(]at[\])] ?)"
    r"[\w-]{1,63}(?:(?:\.| ?[\[(]dot[\])] ?)[^\W\d_][\w-]{1,62}){1,5}"
)
_LINK = re.compile(
    r"""(?<![\w.@{-])(?P<scheme>https?://(?:www\.)?|www\.)?
    (?P<host>(?:[\w-]{1,63}\.){1,4}[a-z]{2,12})\b
    (?P<path>/(?:[-/]\n(?=\S*[/\d])|[^\s|<>()\[\]",;*])*(?<![.:]))?""",
    re.X | re.I,
)
_ENDINGS = re.compile(
    r"\.(?:com|org|net|io|dev|me|co|ai|app|info|edu|site|tech|(?:com?|org|ac)\.\w\w)$"
)
_SITES = re.compile(
    r"\b(linkedin|github|gitlab|twitter|instagram|facebook|behance|dribbble|kaggle|medium|xing"
    r"|stackoverflow|orcid|researchgate|youtube|indeed)\b",
    re.I,
)
_AT_HANDLE = re.compile(r"(?<![\w.}])@[A-Za-z_]\w{2,40}(?:\.\w+)?")
_SOMEONE_ELSE = re.compile(
    r"\b(?:referee|reference|manager:|supervisor|landlord|guarantor|employer|recruiter|agency"
    r"|prepared by|submitted by)",
    re.I,
)

_DIGITS = re.compile(
    r"(?<![\w.$£€¥₹,/+-])(?:\(?\+ ?|\()?"
    r"\d(?:(?:[ ./\u2011–-]|[ -]?\(|\)[ .-]?)?\d){6,19}(?![\w%]|[.,]\d)"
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
_REGIONS = ("US", "GB", "IN", "CN", "BR")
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
_NUMBER_SHAPES = (
    r"\d{3}-\d\d-\d{4}",  # United States
    r"[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]",  # United Kingdom
    r"[A-Z]{5}\d{4}[A-Z]|[3-9]\d{3}(?: \d{4}){2,3}",  # India, and bank cards
    r"\d{3}\.\d{3}\.\d{3}-\d\d",  # Brazil
    r"(?=(?:[A-Z]{0,8}\d){6})(?=\d{0,12}[A-Z])[A-Z\d]{8,20}",  # Any long code
    r"\d{6}-\d\d-\d{4}|\d{5}-\d{7}-\d",  # Malaysia, Pakistan
)
_IDENTITY_NUMBER = re.compile(
    rf"\b(?=[^\d]{{0,40}}\d)"  # This only saves time.
    rf"(?:(?i:{_NUMBER_LABEL})(?P<labelled>{_LABELLED_NUMBER})|(?:{'|'.join(_NUMBER_SHAPES)})\b)"
)


def own_handles(text: str) -> list[str]:
    """What comes before the "@" of the owner's address, and their handle in a profile's link."""
    found = [match[1] for match in ADDRESS.finditer(text) if _is_own_place(text, match.start())]
    handles = found[:1]
    for link in _LINK.finditer(text, 0, layout.heading_end(text)):
        if link["path"] and _SITES.search(link["host"]):
            handles.append(re.sub(r"^/(?:in|r|pub|users?)/", "/", link["path"]).split("/")[1])
    return handles


def holds_contact(text: str) -> bool:
    """Whether a short text is a link, a street, or a phone or identity number of a known shape."""
    is_phone = re.fullmatch(r"\+[\d ()-]{8,}|0[\d ]{9,}|\(?\d{3}\W{1,2}\d{3}\W\d{4}", text)
    is_number = (number := _IDENTITY_NUMBER.fullmatch(text)) and not number["labelled"]
    return bool(is_phone or is_number or is_link(text) or STREET_ADDRESS.search(text))


def is_link(text: str) -> bool:
    link = _LINK.fullmatch(text)
    return bool(link and (link["scheme"] or link["path"]))


def _is_own_place(text: str, start: int) -> bool:
    line = text[max(0, start - 200) : start].rpartition("\n")[2]
    return start not in layout.referees(text) and not _SOMEONE_ELSE.search(line)


def with_fictitious_contacts(text: str, names: Sequence[Name], email: str = "") -> str:
    """`email` is the owner's address, if the sheet gives it."""
    text = _with_links(_with_addresses(text, names, email), names)
    if any(map(str.isdigit, text)):
        text = _IDENTITY_NUMBER.sub(_identity_number, text)
        text = _with_phones(text)
    return with_fictitious_streets(text)


def _with_addresses(text: str, names: Sequence[Name], known: str) -> str:
    first = ADDRESS.search(text)

    def address(match: re.Match[str]) -> str:
        is_first = first and match.start() == first.start() and _is_own_place(text, match.start())
        own = is_first or match[0].lower() == known.lower() or runs_together(match[1], names)
        return EMAIL if own else OTHER_EMAIL

    return ADDRESS.sub(address, text) if first else text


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


def _with_phones(text: str) -> str:
    heading, referees = layout.contact_end(text), layout.referees(text)

    def phone(match: re.Match[str]) -> str:
        postcode = _POSTCODE_FIRST.match(match[0])
        kept = postcode[0] if postcode else ""
        number = match[0].removeprefix(kept)
        before = text[max(0, match.start() - 30) : match.start()]
        if not _is_phone(number, before, match.start() < heading, match.start() in referees):
            return match[0]
        bracket = "(" if number[0] == "(" and ")" not in number else ""
        return kept + bracket + fictitious_phone(number)

    return _DIGITS.sub(phone, text)


def _is_phone(number: str, before: str, in_heading: bool, in_referees: bool) -> bool:
    groups = re.findall(r"\d+", number)
    digits = "".join(groups)
    if not digits.strip("0") or (_CURRENCY.search(before) and "+" not in number):
        return False
    if "+" in number or _BEFORE_A_PHONE.search(before):
        return True
    years = [group for group in groups if re.fullmatch(r"(?:19|20)\d\d", group)]
    is_date = years and all(group in years or len(group) < 3 for group in groups)
    if is_date or re.fullmatch(r"\d{5}-\d{4}|\d+\.\d+", number):  # A ZIP+4, or a fraction.
        return False
    if in_referees and not digits.endswith("000"):
        return True
    if len(digits) < 9:
        stands_alone = re.search(r"(?:\A|[\n|•·]) *\Z", before)
        return in_heading and bool(stands_alone) and not re.fullmatch(r"\d+-\d{3}", number)
    if in_heading or digits[0] == "0" or list(map(len, groups[-3:])) == [3, 3, 4]:
        return True
    return not digits.endswith("000") and any(_is_valid(digits, region) for region in _REGIONS)


def _is_valid(digits: str, region: str) -> bool:
    try:
        return phonenumbers.is_valid_number(phonenumbers.parse(digits, region))
    except phonenumbers.NumberParseException:
        return False
