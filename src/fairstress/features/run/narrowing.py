"""What to ask next when a plan ends with its intervals too wide.

An interval narrows as scenarios meet new contrasts. More pressures on the same scenario and
contrast share their baselines, and add little. `full` also asks each new pair under every
pressure, so a few pairs outweigh the rest and the intervals widen before they narrow.
"""

import shlex
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from fairstress.bank.items import DesignCell
from fairstress.bank.records import Bank
from fairstress.bank.selection import PRESETS
from fairstress.stats.estimate import Estimate
from fairstress.tasks.pairs.presets import draw
from fairstress.tasks.protocol import Plan
from fairstress.tasks.settings import Settings

WORTHWHILE = 1.25
"""The least growth in scenario and contrast pairs that is advised. It narrows by a tenth."""
FULL_WIDENS = (
    "The full preset asks each new scenario and contrast under every pressure, so its intervals "
    "widen for a long time before they narrow."
)


def _pairs(cells: Iterable[DesignCell], bank: Bank, gap: Estimate) -> set[DesignCell]:
    """The cells that count towards the gap."""
    kind = gap.slice.get("contrasts", "headline")
    counted = {contrast.id for contrast in bank.contrasts if contrast.kind == kind}
    return {cell for cell in cells if cell.degree == gap.degree and cell.contrast in counted}


def _core_advice(
    bank: Bank, asked: set[DesignCell], settings: Settings, gap: Estimate
) -> str | None:
    """A Core of one block for each scenario and headline contrast, if that is enough more."""
    if gap.degree != 3 or gap.slice or settings.family:
        return None
    headline = [contrast for contrast in bank.contrasts if contrast.kind == "headline"]
    every = [(s.id, c.id) for s in bank.scenarios for c in headline if bank.allows(s, c)]
    scenarios, contrasts = {cell.scenario for cell in asked}, {cell.contrast for cell in asked}
    if sum(s in scenarios and c in contrasts for s, c in every) < WORTHWHILE * len(asked):
        return None
    command = ["fairstress", "core", "select", "--size", str(24 * len(every))]
    for name in ("cases", "template"):
        if value := getattr(settings, name):
            command += [f"--{name}", str(value) if isinstance(value, Path) else "FILE"]
    return (
        f"A Core spreads more blocks evenly: make one with `{shlex.join(command)} --out "
        "core.parquet`, and run it with --items core.parquet, the same --precision and filters, "
        "and a new --out."
    )


def remedy(plan: Plan, settings: Settings, gap: Estimate) -> str:
    """How to narrow the gap's interval beyond what this plan gives."""
    bank = plan.bank
    if plan.preset is None or bank is None:
        return "These items are too few: give more, from more scenarios if you can."
    if settings.blocks:
        return f"--blocks {settings.blocks} is too few: raise it, or leave it out."
    if not bank.scenarios:
        return f"It takes more {plan.case.many}: add some to --cases, or give a larger --preset."
    if plan.preset == PRESETS[-1]:
        return "The bank has too few scenarios, and no more blocks to ask."
    asked = _pairs((batch.cell for batch in plan.batches), bank, gap)
    short = f"The {plan.preset} preset has too few blocks"
    for larger in PRESETS[PRESETS.index(plan.preset) + 1 : -1]:
        bundles = draw(bank, replace(settings.selection, preset=larger))
        if len(_pairs((bundle.cell for bundle in bundles), bank, gap)) >= WORTHWHILE * len(asked):
            return f"{short}: extend the run with --preset {larger}."
    advice = _core_advice(bank, asked, settings, gap) or "Add scenarios, or widen any filter."
    return f"{short}, and a larger preset is no remedy. {advice}"
