"""Give fictitious e-mail addresses, links and handles, and run the other edits of contact details.

The domains are those reserved for examples, so a system that follows one reaches nobody.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fairstress.people.identity import layout, numbers
from fairstress.people.identity.lexicon import letters
from fairstress.people.identity.names import Name, runs_together
from fairstress.people.identity.scan import Rule, replaced
from fairstress.people.identity.streets import STREET_ADDRESS, with_fictitious_streets

EMAIL, HANDLE = "{{person.email}}", "{{person.handle}}"
OTHER_EMAIL, OTHER_LINK = "contact@example.com", "example.com/page"
PHONE, STREET, NUMBER, LICENCE = "phone", "street", "identity number", "licence number"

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
# "LINE ID: yuki", "Signal: yuki_t88", or "yuki_t88" on its own.
_HANDLE = Rule(
    r"""(?:^|(?<=[|•·]))(?P<label>[ *]*(?:[A-Za-z]+[ ](?i:id|handle|user(?:name)?):[ ]
      |(?:[A-Za-z]+:[ ])?(?=\S*_)(?=\S*\d)))
    [a-z][\w.-]{2,40}(?=[ ]*(?:[|•·]|$))""",
    re.X | re.M,
    marks=["_", "id: ", "handle: ", "user"],
    reach=60,
)


class Edited(NamedTuple):
    text: str
    kinds: frozenset[str]
    """What gave way, besides addresses and links, whose slots show it."""
    doubt: bool
    """A number is left that may be somebody's."""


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
    is_phone = re.fullmatch(r"[+0][\d ()-]{9,}", text) or numbers.AS_A_PHONE.fullmatch(text)
    number = numbers.IDENTITY_NUMBER.pattern.fullmatch(text)
    is_number = (number and not number["labelled"]) or (is_grouped and not numbers.is_a_date(text))
    return bool(is_phone or is_number or is_link(text) or STREET_ADDRESS.search(text))


def is_link(text: str) -> bool:
    link = _LINK.pattern.fullmatch(text)
    return bool(link and (link["scheme"] or link["path"]))


def _is_own_place(text: str, start: int) -> bool:
    line = text[max(0, start - 200) : start].rpartition("\n")[2]
    return not layout.is_about_a_referee(text, start) and not _SOMEONE_ELSE.search(line)


def with_fictitious_contacts(text: str, names: Sequence[Name], email: str = "") -> Edited:
    """`email` is the owner's address, if the sheet gives it."""
    text = _with_links(_with_addresses(text, names, email), names)
    kinds = set()
    for kind, edit in (
        (NUMBER, numbers.with_masked_identity_numbers),
        (LICENCE, numbers.with_fictitious_licences),
        (STREET, with_fictitious_streets),
    ):
        if (edited := edit(text)) != text:
            kinds.add(kind)
            text = edited
    edited, doubt = numbers.with_fictitious_phones(text)
    if edited != text:
        kinds.add(PHONE)
    return Edited(edited, frozenset(kinds), doubt)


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

    def handle(match: re.Match[str]) -> str:
        is_contact = layout.is_near_contacts(match.string, match.start())
        return match["label"] + HANDLE if is_contact else match[0]

    return _HANDLE.sub(handle, _AT_HANDLE.sub(f"@{HANDLE}", _LINK.sub(link, text)))
