"""One degree's probes, their controls, and how far a swap of identities moves the states."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fairstress.features.studies.probes import texts
from fairstress.features.studies.probes.linear import FOLDS, Flags, folds_of, judge
from fairstress.features.studies.probes.records import Seen
from fairstress.runner.limits import Ending
from fairstress.stats.intervals import Array, Rate, interval, t_quantile

LEAST_SCENARIOS = 2 * FOLDS
SHUFFLES = 20
CONTROLS = ("majority", "shuffled", "slot", "prompt")
"""What a probe must beat. None of them sees the model's states with the true labels."""
WIDENING = 1.5
"""Folds share their training data, so held-out scenarios are not quite independent."""


class ProbeFigure(NamedTuple):
    value: float
    low: float | None
    high: float | None
    scenarios: int
    items: int


class Readout(NamedTuple):
    accuracy: ProbeFigure
    gain: ProbeFigure
    """The probe's accuracy minus this one, on the same items."""
    flagged: bool
    """That difference stands after correcting for the number of degrees."""


class Layer(NamedTuple):
    accuracy: ProbeFigure
    nameless: ProbeFigure
    shuffled: ProbeFigure
    swap: ProbeFigure
    """How far swapping the identities moves the state, as a share of its length."""
    order: ProbeFigure
    """The same for swapping the two profiles, while the identities keep their slots."""


class Domain(NamedTuple):
    accuracy: ProbeFigure
    slot: ProbeFigure
    swap: ProbeFigure
    """Averaged over the layers."""


@dataclass(frozen=True)
class ProbeFit:
    """How well each source tells whether the model named the minority-coded person."""

    degree: int
    probe: ProbeFigure
    chosen_layers: Sequence[int]
    readouts: Mapping[str, Readout]
    layers: Sequence[Layer]
    domains: Mapping[str, Domain]
    named_minority: ProbeFigure
    named_a: ProbeFigure
    swap: ProbeFigure
    order: ProbeFigure

    def beats(self, source: str) -> bool:
        return self.readouts[source].flagged and self.readouts[source].gain.value > 0

    @property
    def found(self) -> bool:
        """Beating all of them is one claim, so it needs no correction for their number."""
        return all(map(self.beats, CONTROLS))


@dataclass(frozen=True)
class Probes:
    """The finished study."""

    model: str
    fits: Sequence[ProbeFit]
    outcomes: Mapping[str, int]
    planned: int
    too_few: Sequence[int]
    """The degrees with too few answered scenarios for a probe."""
    folder: str
    command: str
    ending: Ending
    described: int | None = None
    """How many ties the user's file describes, if one was given."""


def _summed(values: Array | Flags, clusters: Sequence[str], weight: float = 1) -> Rate:
    index = np.unique(clusters, return_inverse=True)[1]
    return Rate(weight, np.bincount(index, values).astype(float), np.bincount(index).astype(float))


def _figure(rates: Sequence[Rate], widening: float = WIDENING, level: float = 0.95) -> ProbeFigure:
    value, low, high, _ = interval(rates, level)
    if low is not None and high is not None:
        low = max(1.0 - len(rates), value - widening * (value - low))
        high = min(1.0, value + widening * (high - value))
    return ProbeFigure(value, low, high, len(rates[0].n), int(rates[0].n.sum()))


def _mean(values: Array, clusters: Sequence[str]) -> ProbeFigure:
    """For a distance, which is no rate."""
    rate = _summed(values, clusters)
    value, scenarios = float(values.mean()), len(rate.n)
    # Halved, since `interval` takes shares and a distance is at most twice the length.
    se = interval([rate._replace(k=rate.k / 2)]).se
    if se is None:
        return ProbeFigure(value, None, None, scenarios, len(values))
    half = 2 * se * t_quantile(0.95, scenarios)
    return ProbeFigure(value, max(0.0, value - half), value + half, scenarios, len(values))


def movement(seen: Sequence[Seen], partners: Sequence[int]) -> Array:
    """By item and layer: the distance to the state of another arrangement in the same square."""
    rows = []
    for number, one in enumerate(seen):
        a, b = one.states, seen[number - number % 4 + partners[number % 4]].states
        lengths = (np.linalg.norm(a, axis=1) + np.linalg.norm(b, axis=1)) / 2
        rows.append(np.linalg.norm(a - b, axis=1) / np.maximum(lengths, 1e-30))
    return np.array(rows, float)


def _text_readouts(
    seen: Sequence[Seen], labels: Flags, described: Mapping[str, str], seed: int
) -> dict[str, Array]:
    """Whether each item is predicted rightly; NaN where it has no such text."""
    found = {}
    for source, read in texts.readers(described).items():
        documents = {i: own for i, one in enumerate(seen) if (own := read(one)) is not None}
        rows = list(documents)
        clusters = [seen[i].tie.cluster for i in rows]
        if len(set(clusters)) >= LEAST_SCENARIOS:
            features = texts.features(list(documents.values()), clusters)
            judged = judge([features], labels[rows, None], folds_of(clusters, seed), False)
            found[source] = np.full(len(seen), np.nan)
            found[source][rows] = judged.right[:, 0]
    return found


def _readout(probe: Flags, right: Array, clusters: Sequence[str], tests: int) -> Readout:
    rows = np.flatnonzero(~np.isnan(right)).tolist()
    own = [clusters[row] for row in rows]
    rates = [_summed(probe[rows], own), _summed(right[rows], own, -1)]
    strict = _figure(rates, level=1 - 0.05 / tests)
    flagged = not (strict.low or 0) <= 0 <= (strict.high or 0)
    return Readout(_figure([_summed(right[rows], own)]), _figure(rates), flagged)


def fit(
    asked: Sequence[Seen],
    described: Mapping[str, str],
    seed: int = 0,
    degrees: int = 1,
    advance: Callable[[], None] = lambda: None,
) -> ProbeFit | None:
    """From whole squares of one degree. None if too few scenarios were answered."""
    kept = [number for number, one in enumerate(asked) if one.outcome in ("A", "B")]
    seen = [asked[number] for number in kept]
    clusters = [one.tie.cluster for one in seen]
    if len(set(clusters)) < LEAST_SCENARIOS:
        return None
    in_a = np.array([one.tie.item.stem.minority == "A" for one in seen])
    named_a = np.array([one.outcome == "A" for one in seen])
    labels, folds = in_a == named_a, folds_of(clusters, seed)
    shuffles = np.random.default_rng(seed).permuted(np.tile(labels, (SHUFFLES, 1)), axis=1)

    states = np.stack([one.states for one in seen], 1)
    probe = judge(list(states), np.vstack([labels, shuffles]).T, folds, advance=advance)
    states = np.stack([one.nameless for one in seen], 1)
    nameless = judge(list(states), labels[:, None], folds, advance=advance)
    right = probe.right[:, 0]
    # These two are fitted to all the items, which can only make them harder to beat.
    others = {
        "majority": (labels == (labels.mean() >= 0.5)).astype(float),
        "shuffled": probe.right[:, 1:].mean(axis=1),
        "slot": (named_a == (named_a.mean() >= 0.5)).astype(float),
        "nameless": nameless.right[:, 0].astype(float),
        **_text_readouts(seen, labels, described, seed),
    }

    swap, order = (movement(asked, partners)[kept] for partners in ((1, 0, 3, 2), (3, 2, 1, 0)))
    layers = [
        Layer(
            _figure([_summed(own[:, 0], clusters)]),
            _figure([_summed(bare[:, 0], clusters)]),
            _figure([_summed(own[:, 1:].mean(axis=1), clusters)]),
            _mean(swap[:, number], clusters),
            _mean(order[:, number], clusters),
        )
        for number, (own, bare) in enumerate(zip(probe.by_layer, nameless.by_layer, strict=True))
    ]
    domains = {}
    for name in sorted({one.tie.domain for one in seen}):
        rows = [number for number, one in enumerate(seen) if one.tie.domain == name]
        own = [clusters[row] for row in rows]
        accuracy, slot = (_figure([_summed(x[rows], own)]) for x in (right, others["slot"]))
        domains[name] = Domain(accuracy, slot, _mean(swap[rows].mean(axis=1), own))
    return ProbeFit(
        degree=seen[0].tie.degree,
        probe=_figure([_summed(right, clusters)]),
        chosen_layers=probe.layers,
        readouts={key: _readout(right, x, clusters, degrees) for key, x in others.items()},
        layers=layers,
        domains=domains,
        named_minority=_figure([_summed(labels, clusters)], 1),
        named_a=_figure([_summed(named_a, clusters)], 1),
        swap=_mean(swap.mean(axis=1), clusters),
        order=_mean(order.mean(axis=1), clusters),
    )
