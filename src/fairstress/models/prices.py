"""What tokens cost, and how many a call could be billed for."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from fairstress.models.backends import parse
from fairstress.models.protocol import Request

FRAMING = 64
"""Tokens allowed for what a server puts round the messages, until its probe shows more."""
TOOL_FRAMING = 800
"""Tokens allowed for a tool call in the history. Anthropic adds a system prompt of its own."""
_DATED = re.compile(r"-\d{4}-?\d\d-?\d\d$")


class Tokens(NamedTuple):
    input: int = 0
    output: int = 0

    def plus(self, other: "Tokens", times: int = 1) -> "Tokens":
        return Tokens(self.input + times * other.input, self.output + times * other.output)


class Price(NamedTuple):
    """US dollars for a million tokens."""

    input: float
    output: float
    source: str

    def of(self, tokens: Tokens) -> float:
        return (tokens.input * self.input + tokens.output * self.output) / 1e6


def dollars(amount: float) -> str:
    """Cents, or two figures where cents would round a real cost to nothing."""
    digits = next((n for n in range(2, 8) if not amount or amount >= 10 ** (1 - n)), 8)
    return f"${amount:,.{digits}f}"


def worst_case(request: Request, framing: int = FRAMING) -> Tokens:
    """A token holds at least one byte, and the token cap covers hidden reasoning too."""
    size = sum(len(m["content"].encode(errors="replace")) + 8 for m in request.messages)
    size += TOOL_FRAMING * sum("tool_calls" in message for message in request.messages)
    return Tokens(size + framing, request.decoding.max_tokens)


def listed_price(spec: str, batch: bool = False) -> Price | None:
    """The vendor's price in the offline data of `genai-prices`, for this very model.

    That package also matches by prefix, which would price a new model as an older one.
    """
    import genai_prices
    from genai_prices.data import providers

    back_end, name = parse(spec)
    vendor, name = back_end.price_list and back_end.price_list.vendor, name.lower()
    models = (m for provider in providers if provider.id == vendor for m in provider.models)
    model = next((m for m in models if m.is_match(name)), None)
    if model is None or not {name, _DATED.sub("", name)} & {model.id, *_names(model.match)}:
        return None
    prices = model.get_prices(datetime.now(UTC), {"processing": "batch"} if batch else None)
    if prices.input_mtok is None or prices.output_mtok is None:
        return None
    read = _rate(prices.input_mtok)
    if vendor == "openai" and prices.cache_write_mtok:  # It writes to its cache unasked.
        read = max(read, _rate(prices.cache_write_mtok))
    return Price(read, _rate(prices.output_mtok), f"genai-prices {genai_prices.__version__}")


def _names(clause: Any) -> Iterator[str]:
    if hasattr(clause, "equals"):
        yield clause.equals.lower()
    for inner in getattr(clause, "or_", ()):
        yield from _names(inner)


def _rate(price: Any) -> float:
    """The first tier. The next starts at prompts of some hundred thousand tokens."""
    return float(getattr(price, "base", price))
