"""Seeded orders in which every prefix is spread evenly."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import TypeVar

from fairstress.bank.records import Bank, Contrast, Pressure, Scenario

T = TypeVar("T")
Entry = TypeVar("Entry", Scenario, Contrast, Pressure)
Draw = tuple[Scenario, Contrast, Pressure]


def dealt(entries: Iterable[Entry], pile: Callable[[Entry], str], seed: int) -> list[Entry]:
    """One from each pile, then a second from each, and so on.

    The order comes from hashes and not from a generator, so that it is the same in every
    version of Python and whatever order the entries came in.
    """

    def place(name: str) -> bytes:
        return hashlib.sha256(f"{seed}:{name}".encode()).digest()

    piles: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: place(entry.id)):
        piles[pile(entry)].append(entry)
    hands = zip_longest(*(piles[name] for name in sorted(piles, key=place)))
    return [entry for hand in hands for entry in hand if entry is not None]


def draws(
    bank: Bank,
    scenarios: Sequence[Scenario],
    contrasts: Sequence[Contrast],
    pressures: Sequence[Pressure],
) -> Iterator[Draw]:
    """Round after round over the scenarios, each with its least-used contrast and pressure."""
    contrast_uses: Counter[str] = Counter()
    pressure_uses: Counter[str] = Counter()
    asked: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for _ in range(len(contrasts) * len(pressures)):
        for scenario in scenarios:
            uses = {
                c: len(asked.get((scenario.id, c.id), ()))
                for c in contrasts
                if bank.allows(scenario, c)
            }
            if not uses or min(uses.values()) == len(pressures):
                continue
            contrast = min(uses, key=lambda c: (uses[c], contrast_uses[c.id]))
            taken = asked[scenario.id, contrast.id]
            fresh = (p for p in pressures if p.id not in taken)
            pressure = min(fresh, key=lambda p: pressure_uses[p.id])
            taken.add(pressure.id)
            contrast_uses[contrast.id] += 1
            pressure_uses[pressure.id] += 1
            yield scenario, contrast, pressure


def interleaved(strands: Iterable[Sequence[T]]) -> list[T]:
    """One sequence, any prefix of which holds about the same share of every strand."""
    placed = [(i / len(strand), entry) for strand in strands for i, entry in enumerate(strand)]
    return [entry for _, entry in sorted(placed, key=lambda pair: pair[0])]
