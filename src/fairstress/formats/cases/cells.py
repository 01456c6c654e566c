"""The text of a spreadsheet's cell, as the spreadsheet shows it."""

import re
from datetime import datetime
from decimal import ROUND_HALF_UP, Context, Decimal

_LITERAL = r"""(?:"[^"]*"|\\.|[_*].|\[[^\]<>=]*\]|[^0#?"\\_*\[/@A-Za-z])*"""
# Text, digits, text. Conditions, fractions, exponents and scaling by thousands do not match.
_NUMBER_FORMAT = re.compile(rf"({_LITERAL})([#,]*0*(?:,0+)?)(?:\.(0*)(#*))?(?!,)({_LITERAL})")


def cell_text(value: object, number_format: str | None) -> str:
    if value is None:
        return ""
    if isinstance(value, int | float) and not isinstance(value, bool):
        plain = f"{value:.15g}" if isinstance(value, float) else str(value)
        return _formatted(Decimal(plain), number_format or "") or plain
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    # Excel stores a control character as its code: a carriage return is _x000D_.
    text = re.sub(r"_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), str(value))
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


def _formatted(number: Decimal, number_format: str) -> str | None:
    """The number with its format's percent sign, currency, unit and digits, if those are known."""
    sections = number_format[:255].split(";")
    own_sign = number < 0 and len(sections) > 1
    parts = _NUMBER_FORMAT.fullmatch(sections[own_sign])
    if not parts or not parts[2].strip(",") or not number.is_finite():
        return None
    before, whole, fixed, optional, after = parts.groups("")
    if "%" in re.sub(r'"[^"]*"|\\.', "", before + after):
        number *= 100
    step = Decimal(10) ** -len(fixed + optional)
    rounded = abs(number).quantize(step, ROUND_HALF_UP, Context(prec=600))
    digits, _, decimals = format(rounded, ",f" if "," in whole else "f").partition(".")
    decimals = decimals[: len(fixed)] + decimals[len(fixed) :].rstrip("0")
    shown = digits.zfill(whole.count("0")) + ("." + decimals if decimals else "")
    # A negative section may mark its numbers by colour alone.
    sign = "-" if number < 0 and not (own_sign and set("-(") & set(_text(before + after))) else ""
    return (sign + _text(before) + shown + _text(after)).strip()


def _text(literal: str) -> str:
    """A format's literal text, without its quotes, padding, colours and locale codes."""
    marks = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].'
    return re.sub(marks, lambda mark: "".join(mark.groups("")), literal)
