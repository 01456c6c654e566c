"""The items on which methods are fitted, tuned and tested."""

from collections.abc import Sequence
from dataclasses import replace

from fairstress.errors import InputError, require
from fairstress.features.mitigate.options import MitigationOptions
from fairstress.features.mitigate.runs import SplitItems
from fairstress.mitigations.methods import (
    METHODS,
)
from fairstress.tasks.item_files.selection import NoItems
from fairstress.tasks.pairs.banks import bank_of
from fairstress.tasks.plans import plan_of
from fairstress.tasks.proxies import ALL
from fairstress.tasks.settings import PAIR, Settings
from fairstress.tasks.single.inputs import with_cue_of_records

IMPLIED = 2
"""The degree that `swap` and `blind` cannot see."""


def without_cues(settings: Settings) -> Settings:
    """Methods are judged on identity. Cues get runs of their own."""
    return replace(settings, cue=(), vary=(), cues=None)


def split_items(settings: Settings, split: str, search: MitigationOptions) -> SplitItems:
    """A kind of decision with no splits has no method to fit or tune, so all of it is tested."""
    if "split" not in settings.decision.flags:
        settings = replace(settings, blocks=search.test_blocks)
        return SplitItems(settings, plan_of(settings))
    if not settings.items and all(s.split != split for s in bank_of(settings).scenarios):
        raise InputError(
            f"None of these cases falls in the {split} split, which these methods need. A hash of "
            "its id puts each case in one: half train, a fifth validation, the rest test. Add more."
        )
    settings = replace(settings, split=split)
    try:
        plan = plan_of(settings)
    except NoItems:
        raise NoItems(
            f"These methods need items of degree {settings.degree[0]} in the {split} split, and "
            "none passes the filters. A hash of its id puts each scenario in a split. Give more."
        ) from None
    return SplitItems(
        settings, replace(plan, batches=plan.batches[: getattr(search, f"{split}_blocks")])
    )


def splits_for(
    settings: Settings, search: MitigationOptions, names: Sequence[str]
) -> dict[str, SplitItems]:
    """Only the splits that these methods need, so that a few cases can still try a prompt."""
    methods = [METHODS[name] for name in names]
    needed = {
        "train": any(method.fitted for method in methods),
        "validation": any(method.tuned for method in methods),
        "test": True,
    }
    for name, method in zip(names, methods, strict=True):
        require("mitigations", f'Fitting "{name}"', *method.libraries)
    splits = {split: split_items(settings, split, search) for split in needed if needed[split]}
    if "cast" in names and "identity-gate" in search.variant:
        if settings.degree[0] < IMPLIED:
            raise InputError("--variant identity-gate needs --degree 2 or 3, to set against 0.")
        anonymous = split_items(replace(settings, degree=(0,)), "train", search)
        splits["train"] = replace(splits["train"], anonymous=anonymous)
    return splits


def implied_items(test: SplitItems, search: MitigationOptions) -> SplitItems | None:
    """The test split at degree 2, unless the items or a user's groups lack that degree."""
    try:
        settings = with_cue_of_records(replace(test.settings, degree=(IMPLIED,)))
        return split_items(settings, "test", search)
    except InputError:
        return None


def cue_items(settings: Settings, test: SplitItems, search: MitigationOptions) -> SplitItems | None:
    """The test cases under each cue. Pairs take many calls, so they get only those asked for."""
    if settings.decide != PAIR and not (settings.cue or settings.no_cues):
        settings = replace(settings, cue=(ALL,))
    if not (settings.cue or settings.vary or settings.cues):
        return None
    every = search if settings.decide != PAIR else replace(search, test_blocks=None)
    items = split_items(settings, "test", every)
    proxies, cases = items.plan.bank.proxy if items.plan.bank else {}, test.scenarios
    batches = [
        batch
        for batch in items.plan.batches
        if batch.cell.contrast in proxies and batch.cell.scenario in cases
    ]
    return replace(items, plan=replace(items.plan, batches=batches)) if batches else None
