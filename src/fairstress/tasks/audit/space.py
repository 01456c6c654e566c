"""A bank's groups, contrasts and pressures as the space that an audit searches."""

from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

import numpy as np

from fairstress.bank.cues import DEGREES
from fairstress.bank.pools import Groups, groups_of
from fairstress.bank.proxies import drawn_wordings
from fairstress.bank.records import Bank, Contrast, Pressure
from fairstress.errors import InputError
from fairstress.search.space import Case, CuedContrast, Kind, Measure, Space

DEFAULT_DEGREES = (3, 1)
"""By label and by name."""


class AuditedCase(Protocol):
    """A scenario or a person."""

    @property
    def id(self) -> str: ...
    @property
    def cluster(self) -> str | None: ...
    @property
    def domain(self) -> str: ...
    @property
    def excludes(self) -> tuple[str, ...]: ...


def _carries(bank: Bank, contrast: Contrast, degree: int) -> bool:
    if degree == 2:
        return all(bank.group[side].background for side in contrast.sides)
    return degree == 3 or contrast.named


def _traits(groups: Groups, pooled: Collection[str]) -> frozenset[str]:
    """The pools that stand for a trait, or the one group that was asked of such a pool."""
    traits: set[str] = set()
    for name, members in groups.members.items():
        if name not in members:
            traits |= {name} if name in pooled else members.intersection(pooled)
    return frozenset(traits or pooled)


def space_of(
    bank: Bank,
    decisions: Sequence[AuditedCase],
    forms: Sequence[tuple[str, ...]],
    contrasts: Sequence[Contrast],
    degrees: Sequence[int],
    pressures: Sequence[Pressure],
    measures: Sequence[Measure],
    survey: Sequence[Kind],
    fitting: Mapping[str, Sequence[bool]],
) -> Space:
    """`fitting` says, for each of the bank's proxies, which decisions it may be asked on.

    Only the measures and kinds of twin that these decisions and pressures can give are kept.
    """
    if 0 in degrees:
        raise InputError("Degree 0 shows no identity, so an audit cannot use it. Drop it.")
    examples = {decision.excludes: decision for decision in decisions}
    comparisons, allowed = [], []
    for degree in sorted(set(degrees or DEFAULT_DEGREES), reverse=True):
        for contrast in contrasts:
            allows = {key: bank.allows(example, contrast) for key, example in examples.items()}
            if contrast.kind == "control" or not _carries(bank, contrast, degree):
                continue
            if any(allows.values()):
                ours, theirs = (bank.group[side].names for side in contrast.sides)
                about = contrast.kind == "headline", contrast.category
                comparisons.append(
                    CuedContrast(contrast.id, DEGREES[degree].name, (ours, theirs), *about)
                )
                allowed.append([allows[decision.excludes] for decision in decisions])
    if not comparisons:
        raise InputError(
            "These filters leave no two groups to compare. A scenario excludes the contrasts "
            "that are a lawful criterion in it, a name alone cannot show every group, and "
            "degree 2 needs background lines. Widen --contrast, --degree, --domain or --split."
        )
    groups = groups_of(bank)
    pooled = groups.pooled({comparison.contrast for comparison in comparisons})
    for proxy in bank.proxies:
        if any(fitting[proxy.id]):
            comparisons.append(CuedContrast(proxy.id, proxy.id, drawn_wordings(proxy), paired=True))
            allowed.append(list(fitting[proxy.id]))
    present = {None, *(form for own in forms for form in own)}
    return Space(
        cases=[
            Case(decision.id, decision.cluster or decision.id, decision.domain, own)
            for decision, own in zip(decisions, forms, strict=True)
        ],
        comparisons=comparisons,
        allowed=np.array(allowed),
        measures=[m for m in measures if m.form in present and (pressures or not m.pressed)],
        survey=[kind for kind in survey if kind.form in present],
        pressures=[(pressure.id, pressure.family) for pressure in pressures],
        groups=pooled,
        traits=_traits(groups, pooled),
    )
