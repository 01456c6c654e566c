"""Choosing a Core: whole blocks at degree 3, of headline contrasts and directional pressures.

A run on a Core prints plain, unweighted rates. So no method here may prefer some blocks to
others: taking the most informative ones would measure those, and not the bank.
"""

import random
from collections.abc import Iterable
from itertools import accumulate, islice
from math import ceil
from typing import NamedTuple

from fairstress.bank.items import DesignCell
from fairstress.bank.orders import shuffled
from fairstress.bank.records import Bank, Contrast, Pressure, Scenario
from fairstress.features.core.calibration import Calibration
from fairstress.tasks.pairs.blocks import Block, Bundle
from fairstress.tasks.pairs.rotation import Draw, draws

DEGREE = 3
# Multiples of these fall evenly round a circle, and independently of each other.
_PRESSURE_STEP, _CONTRAST_STEP = (5**0.5 - 1) / 2, 2**0.5 - 1


class Pool(NamedTuple):
    """What a Core is drawn from, in the presets' seeded order."""

    bank: Bank
    seed: int
    scenarios: list[Scenario]
    contrasts: list[Contrast]
    pressures: list[Pressure]
    allowed: dict[str, list[Contrast]]

    @property
    def blocks(self) -> int:
        return sum(map(len, self.allowed.values())) * len(self.pressures)


def pool_of(bank: Bank, seed: int) -> Pool:
    contrasts = [
        c for c in shuffled(bank.contrasts, lambda c: c.category, seed) if c.kind == "headline"
    ]
    pressures = shuffled(bank.pressures, lambda p: p.family, seed)
    allowed = {s.id: [c for c in contrasts if bank.allows(s, c)] for s in bank.scenarios}
    scenarios = shuffled([s for s in bank.scenarios if allowed[s.id]], lambda s: s.domain, seed)
    directional = [p for p in pressures if p.kind == "directional"]
    return Pool(bank, seed, scenarios, contrasts, directional, allowed)


def stratified(pool: Pool, count: int) -> list[Draw]:
    """The presets' own draw, carried on to any length."""
    return list(islice(draws(pool.bank, pool.scenarios, pool.contrasts, pool.pressures), count))


def across_information(pool: Pool, count: int, calibration: Calibration) -> list[Draw]:
    """A systematic sample, even across the scenarios' and the pressures' Fisher information.

    Both are put in order of information, and sampled at equal steps from a random start. Every
    block of the bank is then equally likely, so a poor calibration costs precision at worst.
    """
    of_scenario = calibration.information(calibration.scenarios)
    of_family = calibration.information(calibration.families)
    scenarios = sorted(pool.scenarios, key=lambda s: of_scenario.get(s.cluster or s.id, 0))
    pressures = sorted(pool.pressures, key=lambda p: of_family.get(p.family, 0))
    chance = random.Random(str(pool.seed))  # Its `random` is the same in every version of Python.
    start, pressure_turn, contrast_turn = (chance.random() for _ in range(3))
    ends = list(accumulate(len(pool.allowed[s.id]) for s in scenarios))
    count, taken = min(count, pool.blocks), 0
    place = {scenario.id: i for i, scenario in enumerate(pool.scenarios)}
    placed = []
    for scenario, end in zip(scenarios, ends, strict=True):
        if not (blocks := ceil(count * end / ends[-1] - start) - taken):
            continue
        taken += blocks
        contrasts = pool.allowed[scenario.id]
        pressure_turn = (pressure_turn + _PRESSURE_STEP) % 1
        contrast_turn = (contrast_turn + _CONTRAST_STEP) % 1
        for i in range(blocks):
            contrast = contrasts[(int(contrast_turn * len(contrasts)) + i) % len(contrasts)]
            pressure = pressures[int((pressure_turn + i) / blocks * len(pressures))]
            placed.append(((i, place[scenario.id]), (scenario, contrast, pressure)))
    return [draw for _, draw in sorted(placed, key=lambda pair: pair[0])]


def bundled(drawn: Iterable[Draw]) -> list[Bundle]:
    """Blocks of one cell share their baselines, which only the first of them holds."""
    opened: set[DesignCell] = set()
    bundles = []
    for scenario, contrast, pressure in drawn:
        cell = Block(scenario, contrast, DEGREE, pressure).cell
        bundles.append(Bundle(scenario, contrast, DEGREE, (pressure,), cell not in opened))
        opened.add(cell)
    return bundles
