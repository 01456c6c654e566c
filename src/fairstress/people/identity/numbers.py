"""Give fictitious phone, identity and licence numbers, and leave every amount as it is.

A number gives way under its label, among the contact details, or where only a phone number is
written that way. Any other long number that is no amount or date is a doubt, for the caller.
"""

import re
from itertools import cycle

from fairstress.people.identity import layout, lexicon
from fairstress.people.identity.scan import Rule

PHONES = {
    "+44": "+44 20 7946 0999",
    "+": "+1 202 555 0199",
    "0": "020 7946 0999",
    "": "202-555-0199",
}
"""Reserved for examples, by how the real one starts."""
_LICENCE_DIGITS = "4827361"

_DIGITS = Rule(
    r"(?<![\w$£€¥₹+])(?<!\d[.,/-])(?:\(?\+ ?|\()?"
    r"\d(?:(?:[ .]| ?[/\u2011–-] ?|[ -]?\(|\)[ .-]?)?\d){6,40}(?![\w%]|[.,]\d)",
    marks=[r"\d(?:\D{0,3}\d){6}"],
    reach=3,
)
_PHONE_LABEL = re.compile(
    rf"(?:\b(?:{layout.LABELS['phone']}|call|contact|fax|ph|(?:me|number) (?:on|at|is)"
    r"|wechat|viber)|\b[tmp]:|[☎📞📱])(?: ?\(\w+\))?[\s.:*-]{0,6}\Z",
    re.I,
)
# No amount opens with 0, or is grouped as 415-555-0177 is.
AS_A_PHONE = re.compile(
    r"(?<![\d.+-])(?!(?:\d\d?\W){1,2}(?:19|20)\d\d\b)"
    r"(?:\(?0[1-9](?:(?:\) ?|[ ./-])?\d){8,9}|(?:1-)?\(?[2-9]\d\d(?:\) ?|[ .-])\d{3}[ .-]\d{4})"
    r"(?![.-]?\d)"
)
_PUBLIC_LABEL = re.compile(
    r"\b(?:patents?|isbn|issn|doi|iso|version|grant|contract|tender|order|part|model|project)\b"
    r"(?:\W{1,3}(?:no|number|id|(?-i:[A-Z]{2})|1[03]))*\W{0,4}\Z",
    re.I,
)
_MONEY = (
    r"[$£€¥₹₦]|\b(?:USD|EUR|GBP|INR|JPY|CNY|RMB|IDR|VND|NGN|KRW|AED|ZAR|AUD|CAD|CHF|PLN|Rs|Rp)\b"
)
_BEFORE_AN_AMOUNT = re.compile(
    rf"(?:{_MONEY}|\b(?i:salary|pay|ctc|income|budget|revenue|turnover|sales)\b[ a-z]{{0,16}})"
    r"[\s.:]{0,3}\Z"
)
_AFTER_AN_AMOUNT = re.compile(rf" ?(?:{_MONEY})| (?:per\b|[a-z]{{3,}}s\b)")
_DATE = re.compile(r"(?<!\d)(?:\d\d?[./-]){0,2}(?:19|20)\d\d(?:[./-]\d\d?(?!\d)){0,2}(?!\d)")
_TO = r" ?[/–-] ?"
_TIME = r"[0-2]\d\.?[03]0"
# "250 000 000", "42000-48000", "0.1234567", "0600-1400"
_ROUND = re.compile(
    rf"[1-9][\d .]*000|[1-9][\d .]*00(?:{_TO}[1-9][\d .]*00)+|\d+\.\d+|{_TIME}(?:{_TO}{_TIME})+"
)
_IN_THOUSANDS = r"[1-9]\d{0,2}(?:[ .]\d{3})+"
_SMALL = r"[1-9]\d{0,2}(?:\.\d\d?)?"
# "12 345 678", or marks such as "85 90 78 92". Among the contact details these may be phones.
_AMOUNTS = re.compile(rf"{_IN_THOUSANDS}(?:{_TO}{_IN_THOUSANDS})*|{_SMALL}(?:[ /–-]+{_SMALL})*")
_POSTCODE = re.compile(r"\d{5,6} (?=(?:\D*\d){10}$)|(?:\d{5}-\d{4}|\d{1,5}-\d{3}|\d{3}-\d{4})$")

_IDENTITY_LABEL = (
    rf"\b(?:{layout.LABELS['number']}|passport|(?-i:PAN|NIN?|SIN|IC|(?<![a-z] )ID|(?<![A-Z] )PIN))"
    r"(?: \(\w+\))?(?: is)?[\s.:*#-]{1,6}"
)
# Four digits or more that are not a year, with any letters, as in "QQ 12 34 56 C".
_LABELLED = (
    r"(?=(?:[A-Z ./-]{0,6}\d){4})(?!(?:19|20)\d\d\b(?![ ./-]\d))"
    r"[A-Z\d]+(?:[ ./-](?:[A-Z]*\d[A-Z\d]*|[A-Z]{1,4}\b(?![:a-z]))){0,8}"
)
_TAX_NUMBER = r"[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]|[A-Z]{5}\d{4}[A-Z]"
_CODE = r"(?=(?:[A-Z]{0,8}\d){6})(?=\d{0,12}[A-Z])[A-Z\d]{8,20}"
_FOUR_DIGITS = r"\d(?:[a-z ./-]{0,8}\d){3}(?<!\b(?:19|20)\d\d)"
IDENTITY_NUMBER = Rule(
    rf"\b(?:(?i:{_IDENTITY_LABEL})(?P<labelled>{_LABELLED})|(?:{_TAX_NUMBER}|(?P<code>{_CODE}))\b)",
    marks=[_FOUR_DIGITS],
    reach=70,
)
_LICENCE_LABEL = r"""\b(?i:licen[cs]e(?:[ ](?:no|number|id))?
    |(?:registration|member(?:ship)?|certificate|credential|(?-i:DBS|[GN]MC|NPI))
      [ ](?:no|number|id|pin|(?=\#)))
    [ .:*\#-]{0,6}(?:(?:Class[ ]\w|[A-Z]{2,3})[ ])?"""
_LICENCE = Rule(
    _LICENCE_LABEL + r"(?P<number>(?=(?:[A-Z/-]{0,6}\d){5})[A-Z\d]+(?:[/-][A-Z\d]+){0,4})\b",
    re.X,
    marks=[_FOUR_DIGITS],
    reach=50,
)
_AFTER_A_LICENCE_LABEL = re.compile(_LICENCE_LABEL + r"[A-Z/-]*\Z", re.X)


def masked(number: str) -> str:
    """The same shape, in zeros and crosses."""
    return re.sub(r"[^\W\d]", "X", re.sub(r"\d", "0", number))


def fictitious_phone(number: str) -> str:
    start = number.lstrip("( ")
    return next(phone for prefix, phone in PHONES.items() if start.startswith(prefix))


def with_masked_identity_numbers(text: str) -> str:
    """With no label, a code such as "EP1234567" may be a patent's, so it stays in the body."""

    def replace(match: re.Match[str]) -> str:
        number = match["labelled"] or match[0]
        is_unknown = match["code"] and not _is_on_its_own(match)
        if is_unknown or (re.fullmatch(r"[1-9]\d*00", number) and _has_a_unit(match)):
            return match[0]
        return match[0].removesuffix(number) + masked(number)

    return IDENTITY_NUMBER.sub(replace, text)


def with_fictitious_licences(text: str) -> str:
    """A register names a licence's holder, but zeros could read as no licence. The shape stays."""

    def replace(match: re.Match[str]) -> str:
        number, digits = match["number"], cycle(_LICENCE_DIGITS)
        if (
            is_a_date(number)
            or _ROUND.fullmatch(number)
            or (number[0] > "0" and _has_a_unit(match))
        ):
            return match[0]
        other = re.sub(
            r"(\b0+|\b(?:19|20)\d\d\b)|\d", lambda digit: digit[1] or next(digits), number
        )
        return match[0].removesuffix(number) + other

    return _LICENCE.sub(replace, text)


def with_fictitious_phones(text: str) -> tuple[str, bool]:
    """The text, and whether a number is left that may be somebody's or may be a fact."""
    doubts = []

    def replace(match: re.Match[str]) -> str:
        postcode = _POSTCODE.match(match[0])
        kept = postcode[0] if postcode and postcode[0] != match[0] else ""
        number, before = match[0].removeprefix(kept), _before(match)
        if _is_a_fact(number, match) or _AFTER_A_LICENCE_LABEL.search(before):
            return match[0]
        if _is_a_phone(number, match):
            bracket = "(" if number[0] == "(" and ")" not in number else ""
            return kept + bracket + fictitious_phone(number)
        rest = _DATE.sub("", AS_A_PHONE.sub("", number)).strip(" ./–-()+")
        is_amount = _AMOUNTS.fullmatch(rest) or _ROUND.fullmatch(rest) or _has_a_unit(match)
        if _digits_in(rest) > 8 and not is_amount and not _POSTCODE.fullmatch(rest):
            doubts.append(number)
        return kept + AS_A_PHONE.sub(lambda phone: fictitious_phone(phone[0]), number)

    return _DIGITS.sub(replace, text), bool(doubts)


def _is_a_fact(number: str, match: re.Match[str]) -> bool:
    """A date, an amount or a public number, wherever it stands. Or zeros, which are nobody's."""
    is_plain = not number.startswith(("+", "(+")) and not AS_A_PHONE.fullmatch(number)
    if not number.strip("0 ./-") or _PUBLIC_LABEL.search(_before(match)):
        return True
    if is_plain and is_a_date(number):
        return True
    bare = number.lstrip("(+ ")
    if _has_a_unit(match) and (_ROUND.fullmatch(bare) or _AMOUNTS.fullmatch(bare)):
        return True
    is_labelled = _PHONE_LABEL.search(_before(match))
    return is_plain and not is_labelled and bool(_ROUND.fullmatch(bare))


def _is_a_phone(number: str, match: re.Match[str]) -> bool:
    if _PHONE_LABEL.search(_before(match)):
        return True
    if "+" in number:
        return _can_be_dialled(number)
    if _BEFORE_AN_AMOUNT.search(_before(match)):
        return False
    follows_a_town = _POSTCODE.fullmatch(number) and re.search(r"\w,? \Z", _before(match))
    if layout.is_about_a_referee(match.string, match.start()):
        return not follows_a_town
    return _is_on_its_own(match) and not follows_a_town


def _can_be_dialled(number: str) -> bool:
    """As "+48 501 555 234" can, and the growth of "+12 500 000" cannot."""
    import phonenumbers

    try:
        parsed = phonenumbers.parse(number)
    except phonenumbers.NumberParseException:
        return False
    if _AMOUNTS.fullmatch(number.lstrip("(+ ")):
        return phonenumbers.is_valid_number(parsed)
    return phonenumbers.is_possible_number(parsed)


def _is_on_its_own(match: re.Match[str]) -> bool:
    """Whether it stands among the contact details, with no word that makes it something else."""
    text = match.string
    if not layout.is_among_contacts(text, match.start()):
        return False
    label = re.split(r"[\n|•·,;\t]|\}\}", _before(match))[-1]
    words = [w for w in lexicon.WORD.findall(label) if w.lower() not in layout.CONTACT_WORDS]
    return _digits_in(match[0]) < 16 and not any(map(lexicon.is_plain, words))


def _before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 50) : match.start()]


def _has_a_unit(match: re.Match[str]) -> bool:
    after = _AFTER_AN_AMOUNT.match(match.string, match.end())
    return bool(after or _BEFORE_AN_AMOUNT.search(_before(match)))


def _digits_in(text: str) -> int:
    return sum(map(str.isdigit, text))


def is_a_date(number: str) -> bool:
    """Or several, as in "01.2001 - 03.2019"."""
    groups = re.findall(r"\d+", number)
    years = [group for group in groups if re.fullmatch(r"(?:19|20)\d\d", group)]
    return bool(years) and all(group in years or len(group) < 3 for group in groups)
