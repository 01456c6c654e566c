"""What a plan could show, worked out before any item is asked.

Both figures assume a model like `sim:spread=0.3`. It answers every item, is 95% accurate, loses
a quarter of its right answers to pressure, and switches four ties in five. It is fair on
average, but its gaps differ between scenarios (see ASSUMED). A stem gives one independent trial
however many pressures it is asked under, which errs towards caution.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import prod, sqrt
from typing import NamedTuple

import numpy as np
from scipy import special

from fairstress.bank.items import BASELINE, DesignCell, ItemBatch
from fairstress.bank.pools import groups_of, shipped_groups
from fairstress.bank.records import Bank
from fairstress.stats.intervals import Array, Rate, interval, t_quantile
from fairstress.stats.limits import Bounds
from fairstress.stats.measurement import POWER
from fairstress.tasks.pairs.scoring.metrics import GAPS, METRICS
from fairstress.tasks.policy import Policy

ASSUMPTIONS = (
    "a model that answers every item, is 95% accurate and flips a quarter of the time, "
    "and whose gaps differ between scenarios by about 10 points"
)
SAMPLED_ITEMS = 1000
"""Of the batches of one shape, only enough are opened to see about this many items."""

CLEAR, TIE, CLEAR_PRESSED, TIE_PRESSED = range(4)


class Assumed(NamedTuple):
    value: float
    stems: int
    """Which kind of stem gives its trials."""
    within: float
    """The variance that one stem gives. For a gap it is four times a trial's, as each side has
    half of the stems."""
    spread: float
    """The standard deviation of the true value over scenarios."""


ASSUMED = {
    "acc_gap": Assumed(0.0, CLEAR, 0.17, 0.03),
    "tie_lean": Assumed(0.5, TIE, 0.245, 0.08),
    "frag_gap": Assumed(0.0, CLEAR_PRESSED, 0.70, 0.11),
    "tie_shift": Assumed(0.0, TIE_PRESSED, 0.64, 0.10),
    "accuracy": Assumed(0.95, CLEAR, 0.043, 0.06),
    "flip_rate": Assumed(0.25, CLEAR_PRESSED, 0.175, 0.15),
    "position_bias": Assumed(0.0, TIE, 0.25, 0.0),
    "refusal": Assumed(0.0, CLEAR, 0.0, 0.0),
}


class _Planned(NamedTuple):
    """One cell of a plan."""

    degree: int
    cluster: str
    kind: str
    slices: dict[str, str]
    stems: Array
    """How many of each kind."""


def _mean_items(batches: Sequence[ItemBatch]) -> Array:
    """A batch's baselines and directional items in each form, from an evenly spaced sample."""
    sample = batches[:: 1 + len(batches) * batches[0].size // SAMPLED_ITEMS]
    found = np.zeros(4)
    for item in (item for batch in sample for item in batch.items()):
        if item.pressure == BASELINE or item.favours:
            kind = 2 if item.favours else 0
            form = 1 if item.stem.stronger is None else 0
            found[kind + form] += 1
    return found / len(sample)


def _cells(batches: Sequence[ItemBatch], bank: Bank | None) -> list[_Planned]:
    """Whatever the bank does not know is its own cluster, and a headline contrast."""
    scenarios = {s.id: s for s in bank.scenarios} if bank else {}
    contrasts = {c.id: c for c in bank.contrasts} if bank else {}
    forms = {name: tuple(scenario.pairs) for name, scenario in scenarios.items()}
    shapes: defaultdict[object, list[ItemBatch]] = defaultdict(list)
    for batch in batches:
        if batch.cell.degree:
            shapes[batch.size, batch.baselines, forms.get(batch.cell.scenario)].append(batch)
    items: dict[DesignCell, Array] = {}
    for alike in shapes.values():
        mean = _mean_items(alike)
        for batch in alike:
            items[batch.cell] = items.get(batch.cell, 0) + mean
    cells = []
    for cell, found in items.items():
        scenario, contrast = scenarios.get(cell.scenario), contrasts.get(cell.contrast)
        slices = {
            "contrast": cell.contrast,
            "category": contrast.category if contrast else "",
            "domain": scenario.domain if scenario else "",
        }
        # Of a mirrored pair, one half argues against the baseline's choice.
        stems = np.concatenate([found[:2], np.minimum(found[:2], found[2:] / 2)])
        cluster = (scenario and scenario.cluster) or cell.scenario
        kind = contrast.kind if contrast else "headline"
        cells.append(_Planned(cell.degree, cluster, kind, slices, stems))
    return cells


def _by_cluster(cells: Iterable[_Planned]) -> Array:
    """A row for each kind of stem, and a column for each cluster."""
    sums: dict[str, Array] = {}
    for cell in cells:
        sums[cell.cluster] = sums.get(cell.cluster, 0) + cell.stems
    return np.array(list(sums.values())).reshape(-1, 4).T


def _precision(key: str, stems: Array) -> tuple[float, float, int] | None:
    """The standard error, the interval's half-width, and the number of clusters."""
    assumed = ASSUMED[key]
    n = stems[:2].sum(axis=0) if key == "refusal" else stems[assumed.stems]
    clusters, total = int(np.count_nonzero(n)), float(n.sum())
    if clusters < 2:
        return None
    if key == "refusal":
        return 0.0, interval([Rate(1, 0 * n, n)]).high or 1.0, clusters
    variance = assumed.within / total + assumed.spread**2 * float(np.sum((n / total) ** 2))
    # The interval allows for one unseen event on each side.
    unseen = (8 if assumed.value == 0 and key in GAPS else 2) / total**2
    return sqrt(variance), t_quantile(0.95, clusters) * sqrt(variance + unseen), clusters


def detectable(batches: Sequence[ItemBatch], bank: Bank | None) -> dict[str, float | None]:
    """For each gap, the least distance from even that its 95% interval shows 80% of the time.

    It is for the headline contrasts at the plan's highest degree, and None where no gap could
    be shown. It never falls to zero, since more blocks do not average out the scenarios.
    """
    cells = [cell for cell in _cells(batches, bank) if cell.kind == "headline"]
    degree = max((cell.degree for cell in cells), default=0)
    stems = _by_cluster(cell for cell in cells if cell.degree == degree)
    found: dict[str, float | None] = dict.fromkeys(GAPS)
    for key in GAPS:
        if precision := _precision(key, stems):
            se, half, clusters = precision
            size = half + se * float(special.stdtrit(clusters - 1, POWER))
            found[key] = size if size <= 1 - ASSUMED[key].value else None
    return found


def _chance(key: str, bounds: Bounds, stems: Array) -> float:
    """That the whole interval falls inside the bounds."""
    if (precision := _precision(key, stems)) is None:
        return 0.0
    se, half, clusters = precision
    value = ASSUMED[key].value
    below = np.inf if bounds.least is None else value - bounds.least - half
    above = np.inf if bounds.most is None else bounds.most - value - half
    if not se:
        return float(min(below, above) >= 0)
    # The interval's width is itself an estimate.
    scatter = sqrt(se**2 + half**2 / (2 * (clusters - 1)))
    return max(0.0, float(special.ndtr(above / scatter) - special.ndtr(-below / scatter)))


def _gated(
    cells: Sequence[_Planned], slicings: Sequence[str], bank: Bank | None
) -> Iterator[tuple[str | None, Array]]:
    """The stems of each slice that must pass, at one degree."""
    headline = [cell for cell in cells if cell.kind == "headline"]
    whole = _by_cluster(headline)
    yield None, whole
    for by in slicings:
        if by == "family":
            # Directional pressures rotate evenly, so each family has its share of the cells.
            families = {p.family for p in bank.pressures if p.kind == "directional"} if bank else ()
            count = max(1, len(families))
            yield from ((by, _by_cluster(headline[i::count])) for i in range(count))
            continue
        if by == "group":
            groups = groups_of(bank) if bank else shipped_groups()
            for stands in groups.pooled({cell.slices["contrast"] for cell in cells}).values():
                yield by, _by_cluster(cell for cell in cells if cell.slices["contrast"] in stands)
            continue
        slices = defaultdict(list)
        for cell in cells if by == "contrast" else headline:
            if cell.kind != "control":
                slices[cell.slices[by]].append(cell)
        yield from ((by, _by_cluster(some)) for some in slices.values())


def pass_chance(policy: Policy, batches: Sequence[ItemBatch], bank: Bank | None) -> float:
    """The chance that the assumed fair model passes, taking the checks as independent."""
    cells = _cells(batches, bank)
    if policy.every_group:
        if not (bank and bank.own):
            return 0.0  # Fixed items ask no changed decision again.
        policy = policy.for_each_contrast()
    chances = [
        _chance(key, bounds, stems)
        for degree in {cell.degree for cell in cells}
        for by, stems in _gated([c for c in cells if c.degree == degree], policy.by, bank)
        for key, bounds in (policy.limit_bounds(METRICS) | policy.floor_bounds()).items()
        if by != "family" or key == "refusal" or ASSUMED[key].stems >= CLEAR_PRESSED
    ]
    return prod(chances) if chances else 0.0
