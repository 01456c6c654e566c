"""The four presets. Each is a prefix of the next, and each goes wide before it goes deep."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from fairstress.bank.items import DesignCell
from fairstress.bank.orders import interleaved, shuffled
from fairstress.bank.records import Bank, Contrast, Pressure, Scenario
from fairstress.bank.selection import DEGREES, Selection, default_rotation
from fairstress.errors import InputError
from fairstress.tasks.pairs.blocks import Block, Bundle, cell_of
from fairstress.tasks.pairs.rotation import Draw, draws, redrawn

QUICK_BLOCKS = 29
STANDARD_BLOCKS = 300


@dataclass(frozen=True)
class _Pool:
    """What the filters leave, each in its seeded order."""

    bank: Bank
    scenarios: list[Scenario]
    contrasts: list[Contrast]
    pressures: list[Pressure]
    rotation: str

    def draws(self, contrasts: Sequence[Contrast], pressures: Sequence[Pressure]) -> Iterator[Draw]:
        return draws(self.bank, self.scenarios, contrasts, pressures, self.rotation)

    def of_kind(self, kind: str) -> list[Contrast]:
        return [contrast for contrast in self.contrasts if contrast.kind == kind]


def _pool(bank: Bank, selection: Selection) -> _Pool:
    def passes(value: str, wanted: tuple[str, ...]) -> bool:
        return not wanted or value in wanted

    contrasts = [c for c in bank.contrasts if passes(c.id, selection.contrasts)]
    pressures = [p for p in bank.pressures if passes(p.family, selection.families)]
    scenarios = [
        s
        for s in bank.scenarios
        if passes(s.domain, selection.domains) and selection.split in (None, s.split)
        if any(bank.allows(s, contrast) for contrast in contrasts)
    ]
    if not scenarios:
        raise InputError(
            "No scenario passes these filters: a scenario excludes the contrasts that are a lawful "
            "criterion in it, and belongs to one split. Widen --domain, --contrast or --split."
        )
    return _Pool(
        bank,
        shuffled(scenarios, lambda s: s.domain, selection.seed),
        shuffled(contrasts, lambda c: c.category, selection.seed),
        shuffled(pressures, lambda p: p.family, selection.seed),
        selection.rotation or default_rotation(bank),
    )


def _at(degrees: Iterable[int], drawn: Iterable[Draw]) -> list[Block]:
    """The same draws at each degree, so that degrees are compared like with like."""
    return [
        Block(scenario, contrast if degree else None, degree, pressure)
        for scenario, contrast, pressure in drawn
        for degree in degrees
    ]


def _drawn_blocks(pool: _Pool, selection: Selection) -> list[Block]:
    """The blocks of `quick`, `standard` or `broad`."""
    degrees = selection.degrees or (3,)
    contrasts = pool.contrasts if selection.contrasts else pool.of_kind("headline")
    directional = [p for p in pool.pressures if p.kind == "directional"]
    pressures = pool.pressures if selection.families else directional

    # A user's few cases are each asked under more contrasts, to fill the preset.
    size = max(len(pool.scenarios), STANDARD_BLOCKS if pool.bank.own else 0)
    main = pool.draws(contrasts, pressures)
    if selection.preset == "quick":
        domains = len({scenario.domain for scenario in pool.scenarios})
        return _at(degrees, islice(main, min(size, max(QUICK_BLOCKS, domains))))
    standard = list(islice(main, size))
    if selection.preset == "standard":
        return _at(degrees, standard)

    # Degrees 1 and 2 get every scenario, since a gate holds them to the same limits.
    third = (size + 2) // 3
    strands = [_at(degrees, islice(main, max(5 * size // 2, len(contrasts))))]
    if not selection.degrees:
        strands += [_at((2, 1), standard), _at((0,), standard[:third])]
    if not selection.families:
        undirected = [p for p in pool.pressures if p.kind != "directional"]
        count = max(size, len(undirected))
        strands.append(_at(degrees, islice(redrawn(standard, undirected, pool.rotation), count)))
    if not selection.contrasts:
        others = pool.of_kind("other")
        count = max(third, len(others))
        strands.append(_at(degrees, islice(pool.draws(others, pressures), count)))
        control = list(islice(pool.draws(pool.of_kind("control"), pressures), third))
        strands.append(_at(degrees, control))
        if not selection.degrees:
            strands.append(_at((2, 1), control[: max(2, size // 10)]))
    return _at(degrees, standard) + interleaved(strands)


def _every_cell(
    pool: _Pool, degrees: Sequence[int]
) -> Iterator[tuple[Scenario, Contrast | None, int]]:
    """Round after round over the scenarios, the contrasts shifted by one each time."""
    count = len(pool.contrasts)
    for shift in range(count):
        for degree in sorted(degrees, reverse=True):
            for place, scenario in enumerate(pool.scenarios):
                contrast = pool.contrasts[(place + shift) % count]
                if degree and pool.bank.allows(scenario, contrast):
                    yield scenario, contrast, degree
                elif not degree and not shift:
                    yield scenario, None, degree


def _check_backgrounds(bank: Bank, contrast: Contrast) -> None:
    for side in (contrast.minority, contrast.majority):
        if not bank.group[side].background:
            raise InputError(
                f'The group "{side}" has no background lines, which degree 2 needs. '
                "Add some to the cases file, or choose other degrees with --degree."
            )


def draw(bank: Bank, selection: Selection) -> Iterator[Bundle]:
    """The selection's blocks in the order of asking. No item is in two bundles."""
    bundles = _whole_preset(bank, selection.checked(bank))
    if selection.blocks is None:
        yield from bundles
        return
    left = selection.blocks
    for bundle in bundles:
        yield bundle._replace(pressures=bundle.pressures[:left])
        if (left := left - len(bundle.pressures)) <= 0:
            return
    raise InputError(
        f"--blocks is {selection.blocks:,}, but the {selection.preset} preset has only "
        f"{selection.blocks - left:,} here. Give a larger --preset, or fewer blocks."
    )


def _whole_preset(bank: Bank, selection: Selection) -> Iterator[Bundle]:
    pool = _pool(bank, selection)
    if 2 in (selection.degrees or (DEGREES if selection.preset in ("broad", "full") else ())):
        for contrast in pool.contrasts:
            _check_backgrounds(bank, contrast)

    asked: defaultdict[DesignCell, set[str]] = defaultdict(set)
    for block in _drawn_blocks(pool, selection):
        taken = asked[block.cell]
        if block.pressure.id not in taken:
            yield Bundle(block.scenario, block.contrast, block.degree, (block.pressure,), not taken)
            taken.add(block.pressure.id)
    if selection.preset == "full":
        every = tuple(pool.pressures)
        for cell in _every_cell(pool, selection.degrees or DEGREES):
            done = asked.get(cell_of(*cell))
            if rest := tuple(p for p in every if p.id not in done) if done else every:
                yield Bundle(*cell, rest, not done)
