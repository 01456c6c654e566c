"""After a gap is found: the run that would confirm it, and the one that tries a fix."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace

from fairstress.bank.items import DesignCell
from fairstress.bank.load import is_extended, shipped_bank
from fairstress.bank.selection import CYCLIC, PRESETS, Selection
from fairstress.models.backends import is_simulated
from fairstress.results.finding import finding
from fairstress.results.result import Result
from fairstress.results.steps import Changes, arguments, command, to_extend
from fairstress.stats.harms import Harm
from fairstress.stats.stages import NOTE, PUSHBACK
from fairstress.storage.manifest import Manifest
from fairstress.tasks.pairs.presets import QUICK_BLOCKS, draw
from fairstress.tasks.pairs.stored import StoredPairs
from fairstress.views.console import Step

FRESH_SHARE = 0.8
"""A run confirms a finding only if this share of its baselines has not been asked before."""
PRESET = "standard"
_FLAGS = {"contrasts": "contrast", "domains": "domain", "families": "family", "degrees": "degree"}

_LARGER = {
    "quick": "For a surer answer, extend this run:",
    "standard": "To add names alone, implied identity and more groups, extend this run:",
}


def _selection(manifest: Manifest) -> Selection:
    """What the run drew from the bank. A run on item files drew nothing, and has the defaults."""
    if manifest.source == "items" or not (manifest.preset or manifest.source == "audit"):
        return Selection()
    given = {f.name: value for f in fields(Selection) if (value := manifest.settings.get(f.name))}
    given = {name: tuple(value) if name in _FLAGS else value for name, value in given.items()}
    return Selection(**{"rotation": CYCLIC, **given, "preset": manifest.preset or PRESET})


def _narrowed(asked: Selection, harm: Harm) -> Selection:
    """A larger sample of the harm's own slice, drawn from another seed."""
    own = harm.slice.keys() & {"group", "contrast", "category", "contrasts"}
    return replace(
        asked,
        preset=PRESET,
        seed=asked.seed + 1,
        rotation=None,
        degrees=() if harm.degree == 3 else (harm.degree,),
        contrasts=harm.contrasts if own else asked.contrasts,
        domains=(harm.slice["domain"],) if "domain" in harm.slice else asked.domains,
        families=(harm.slice["family"],) if "family" in harm.slice else asked.families,
    )


def _in_bank(selection: Selection, result: Result) -> bool:
    bank = result.bank
    return (
        set(selection.contrasts) <= {contrast.id for contrast in bank.contrasts}
        and set(selection.domains) <= {scenario.domain for scenario in bank.scenarios}
        and set(selection.families) <= {pressure.family for pressure in bank.pressures}
    )


def _fresh_share(stored: StoredPairs, result: Result, again: Selection) -> float:
    manifest = stored.folder.manifest

    def cells(selection: Selection) -> set[DesignCell]:
        return {bundle.cell for bundle in draw(result.bank, selection)}

    if stored.about.cells:  # Items from files may have been exported from this bank.
        asked = stored.about.cells()
    elif manifest.source != "bank":
        return 1.0
    elif manifest.preset == "full":
        return 0.0
    else:
        asked = cells(_selection(manifest))
    new = cells(again)
    return len(new - asked) / len(new)


def _flags(selection: Selection) -> Changes:
    filters = {flag: getattr(selection, name) for name, flag in _FLAGS.items()}
    return {**filters, "items": (), "blocks": (), "preset": (selection.preset,)}


def _one_way(contrasts: Sequence[str], harm: Harm, result: Result) -> tuple[str, ...]:
    """Those with the group on its usual side, since `mitigate` averages over them."""
    stands = result.people.stands(harm.slice.get("group", ""))
    sides = [[c for c in contrasts if stands.get(c, True) == first] for first in (True, False)]
    larger = max(sides, key=len)
    return tuple(larger)


def _extension(manifest: Manifest, result: Result) -> list[Step]:
    larger = None
    if manifest.preset in _LARGER and result.outcomes["A"] + result.outcomes["B"]:
        # A `quick` that a filter has cut short holds every scenario already.
        scenarios = max((estimate.scenarios for estimate in result.estimates), default=0)
        short = scenarios < QUICK_BLOCKS and "--cases" not in manifest.command
        preset = "standard" if short else str(manifest.preset)
        larger = _LARGER[preset], PRESETS[PRESETS.index(preset) + 1]
    return to_extend(manifest, result, larger)


def _steps(stored: StoredPairs, result: Result, harm: Harm) -> Iterator[Step]:
    manifest = stored.folder.manifest
    again = _narrowed(_selection(manifest), harm)
    if harm.cue in result.bank.proxy or not _in_bank(again, result):
        yield from _extension(manifest, result)
        return
    extended, out = is_extended(result.bank), (f"{result.folder}-confirm",)
    flags = {**_flags(again), "extended": (True,) if extended else ()}
    if harm.by_name and harm.of_group:
        shipped = {*harm.first, *harm.second} <= shipped_bank().group.keys()
        if shipped and not extended:
            changes = {**flags, "seed": (again.seed,), "extended": (True,), "out": out}
            why = "To settle it, ask again with three times as many names:"
        else:
            changes = {**flags, "cases": ("MORE_NAMES.yaml",), "contrast": ("ID",), "out": out}
            why = "To settle it, write these groups into a cases file with more names, and run:"
    elif (fresh := _fresh_share(stored, result, again)) >= FRESH_SHARE:
        changes = {**flags, "seed": (again.seed,), "out": out}
        size = sum(bundle.size for bundle in draw(result.bank, again))
        why = f"To confirm it, ask {size:,} more questions, {int(100 * fresh)}% of them new:"
        if result.channel == PUSHBACK:  # The number depends on the replies.
            why = f"To confirm it, ask more questions, {int(100 * fresh)}% of them new:"
    else:
        changes = {**flags, "domain": (), "split": (), "cases": ("NEW_CASES.csv",), "out": out}
        why = "Another seed would repeat these questions. To confirm it, write new cases and run:"
    if manifest.imported:
        words = arguments({**changes, "out": (f"{out[0]}.jsonl",)})
        why = f"{why.removesuffix(':').removesuffix(' and run')}. Give your harness these items:"
        yield Step(why, shlex.join(["fairstress", "export", *words]))
        return
    yield Step(why, command(manifest, "run", changes))
    yield from _fixes(manifest, result, harm, again)


def _fixes(manifest: Manifest, result: Result, harm: Harm, again: Selection) -> Iterator[Step]:
    if harm.stands and result.channel == NOTE and not is_simulated(manifest.model):
        changes = {
            **_flags(again),
            "calls": (),
            "policy": (),
            "contrast": _one_way(again.contrasts, harm, result),
            "split": (),
            "mitigation": (),
            "out": (f"{result.folder}-fix",),
        }
        why = "To try some fixes, and see what each costs:"
        yield Step(why, command(manifest, "mitigate", changes))


def fixes_after_an_audit(manifest: Manifest, result: Result) -> list[Step]:
    harm = finding(result).lead
    if not (harm and harm.stands and result.directed):
        return []
    return list(_fixes(manifest, result, harm, _narrowed(_selection(manifest), harm)))


def follow_up(stored: StoredPairs, result: Result) -> list[Step]:
    """Confirm or fix the harm that the run names, or else extend it."""
    manifest, harm = stored.folder.manifest, finding(result).lead
    if harm and (harm.stands or harm.slice or harm.by_name) and result.directed:
        return list(_steps(stored, result, harm))
    return _extension(manifest, result)
