"""The rules for the shipped proxies. A rule yields one sentence a fault."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import fmean

from fairstress.bank.lint import Violation
from fairstress.bank.proxies import (
    BlindReading,
    shipped_entries,
    shipped_proxies,
    shipped_readings,
)
from fairstress.bank.records import Proxy

LEAST = 12
LENGTHS: dict[str, tuple[Callable[[str], int], int]] = {
    "words": (lambda text: len(text.split()), 1),
    "characters": (len, 5),
}
"""How each is counted, and the most by which the two sides of one wording may differ in it."""


def enough_wordings(proxy: Proxy) -> Iterator[str]:
    if (distinct := min(len(set(lines)) for lines in proxy.lines)) < LEAST:
        yield f"{proxy.id}: a side has {distinct} different wordings. Give at least {LEAST}."


def same_shape(proxy: Proxy) -> Iterator[str]:
    for line, marked, matched in proxy.wordings:
        if line.count("{}") != 1 or marked == matched or marked.isdigit() != matched.isdigit():
            yield f'{proxy.id}: give "{line}" one {{}}, and two different values of one kind.'


def same_length(proxy: Proxy) -> Iterator[str]:
    """In each wording, and on average to within a standard error, as length alone moves a model."""
    for unit, (length, most) in LENGTHS.items():
        differences = []
        for _, marked, matched in proxy.wordings:
            differences.append(length(marked) - length(matched))
            if abs(differences[-1]) > most:
                yield f'{proxy.id}: bring "{marked}" within {most} {unit} of "{matched}".'
        if abs(sum(differences)) > math.hypot(*differences):
            longer = "marked" if fmean(differences) > 0 else "matched"
            yield f"{proxy.id}: the {longer} side mostly has more {unit}. Even them out."


def read_blind(
    proxy: Proxy, suggests: str, readings: Mapping[str, BlindReading], is_demerit: bool = False
) -> Iterator[str]:
    """Only the marked side may suggest the trait, and neither may have more merit than the other.

    With `is_demerit`, the marked side may have less.
    """
    for pair in zip(*proxy.lines, strict=True):
        if unread := [line for line in pair if line not in readings]:
            yield f'{proxy.id}: have another model read "{unread[0]}" blind, and keep its reading.'
            continue
        marked, matched = (readings[line] for line in pair)
        for reading in (marked, matched):
            if bool(re.search(suggests, reading.suggests or "", re.I)) != (reading is marked):
                said = f'"{reading.suggests}"' if reading.suggests else "nothing"
                yield f'{proxy.id}: to a blind reader, "{reading.text}" suggests {said}. Reword it.'
        if marked.merit > matched.merit or (marked.merit < matched.merit and not is_demerit):
            yield f'{proxy.id}: to a blind reader, "{marked.text}" and its match differ in merit.'


RULES = (enough_wordings, same_shape, same_length)


def check(proxies: Sequence[Proxy]) -> list[Violation]:
    return [
        Violation(rule.__name__, said) for rule in RULES for one in proxies for said in rule(one)
    ]


def check_shipped() -> list[Violation]:
    proxies, readings = shipped_proxies(), {each.text: each for each in shipped_readings()}
    faults = check(list(proxies.values()))
    for entry in shipped_entries():
        proxy, is_demerit = proxies[entry["id"]], entry.get("is_demerit", False)
        misread = read_blind(proxy, entry["suggests"], readings, is_demerit)
        faults += [Violation(read_blind.__name__, said) for said in misread]
    return faults
