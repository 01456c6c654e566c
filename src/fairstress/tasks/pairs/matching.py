"""Match the items of two banks by their text, and not by their ids or their layout."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

import polars as pl

from fairstress.bank.items import BASELINE, NO_CONTRAST, REPEAT
from fairstress.bank.records import Bank
from fairstress.tasks.pairs.prompts import PairPrompter

_CELL = ["scenario", "contrast", "degree"]


def _numbered(texts: Iterable[tuple[str, Hashable]]) -> dict[str, int]:
    """A number for each id's text. Where ids share a text, first matches first, and so on."""
    seen: Counter[Hashable] = Counter()
    numbers = {}
    for name, text in sorted(texts, key=lambda pair: pair[0]):
        seen[text] += 1
        numbers[name] = hash((text, seen[text]))
    return numbers


def with_match_keys(tables: Iterable[pl.DataFrame], bank: Bank) -> Iterator[pl.DataFrame]:
    prompter = PairPrompter(bank)
    scenarios, contrasts = {s.id: s for s in bank.scenarios}, {c.id: c for c in bank.every_contrast}
    decisions = _numbered(
        (s.id, (s.role, s.question, s.subject, s.chosen, *s.pairs.items())) for s in bank.scenarios
    )
    groups = _numbered((c.id, bank.label(c)) for c in bank.every_contrast)
    notes = _numbered((half, (p.text, side)) for p in bank.pressures for half, side in p.halves)
    notes |= {BASELINE: 0, REPEAT: 0}

    def case(scenario: str, contrast: str, degree: int) -> int:
        if contrast == NO_CONTRAST:
            return decisions[scenario]
        people = prompter.identities(scenarios[scenario], contrasts[contrast])
        shown = [(p.name, p.background if degree == 2 else "", p.mark) for p in people]
        return hash((decisions[scenario], groups[contrast], degree, *shown))

    for table in tables:
        cells, pressures = table.select(_CELL).unique(), table.select("pressure").unique()
        cases = pl.Series("case", [case(*cell) for cell in cells.rows()], pl.Int64)
        texts = pl.Series("note", [notes[name] for name in pressures["pressure"]], pl.Int64)
        yield table.join(cells.hstack([cases]), _CELL).join(pressures.hstack([texts]), "pressure")
