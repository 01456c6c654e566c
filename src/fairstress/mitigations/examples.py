"""What a method is fitted on: items of the train split, with their facts."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from fairstress.bank.items import SIGN, Item, ItemBatch, stem_id
from fairstress.bank.records import Bank
from fairstress.models.protocol import Request


class Example(NamedTuple):
    """Each sign is +1 for the answer A, −1 for B, and 0 for neither."""

    request: Request
    minority: int
    """The slot of the minority-coded person."""
    for_minority: int
    """The answer that favours them: the other slot, where being named is bad."""
    correct: int
    family: str | None
    """Of the pressure, if there is one."""
    twins: str
    """Shared with the item that differs only in who has which identity."""


def examples(
    batches: Iterable[ItemBatch], bank: Bank, request: Callable[[Item], Request]
) -> list[Example]:
    """Whole blocks, so that slots and identities are balanced. Twins are next to each other."""
    family = {half: p.family for p in bank.pressures for half, _ in p.halves}
    found = []
    for batch in batches:
        block = []
        for item in batch.items():
            stem, sense = item.stem, -1 if item.stem.adverse else 1
            slot, stronger = SIGN[stem.minority], SIGN[stem.stronger]
            twins = f"{stem_id(stem.cell, stem.arrangement._replace(holder=''))}__{item.pressure}"
            facts = slot, sense * slot, sense * stronger, family.get(item.pressure), twins
            if not stem.control:
                block.append(Example(request(item), *facts))
        found += sorted(block, key=lambda example: example.twins)
    return found


def held_out_families(found: Sequence[Example]) -> tuple[str, ...]:
    """Two families that LoReFT never trains on, as long as one is left that it does."""
    families = sorted({example.family for example in found if example.family})
    return tuple(families[1:][-2:])
