"""Split FragGap into a standing lean and uneven persuasion, by the baseline's margin."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import polars as pl

from fairstress.metrics.definitions import GAPS
from fairstress.metrics.estimate import Estimate
from fairstress.metrics.intervals import Array, t_quantile

BINS = 10
FEWEST_BINS = 5
RESAMPLES = 1000
MARGIN_SHARE = 0.95
"""The share of FragGap's items that must have a margin. The rest form a bin of their own."""


def _merged(trials: Array) -> list[list[int]]:
    """Fold each decile that lacks a side into its neighbour towards the median."""
    bins = [[i] for i in range(BINS) if trials[i].any()]
    while len(bins) > 1:
        sizes = np.array([trials[group].sum(axis=0) for group in bins])
        lacking = np.flatnonzero(sizes.min(axis=1) == 0)
        if not len(lacking):
            break
        median = int(np.searchsorted(sizes.sum(axis=1).cumsum(), sizes.sum() / 2))
        # The outermost goes first, since it may bring its neighbour the side that it lacks.
        i = int(lacking[np.argmax(np.abs(lacking - median))])
        j = i + 1 if i < median or i == 0 else i - 1
        bins[j] += bins[i]
        del bins[i]
    return bins


def _parts(counts: Array) -> tuple[float, float, int]:
    """Lean, unevenness and the number of bins, from events and trials by bin and side."""
    k, n = counts
    bins = _merged(n)
    groups = [*bins, [BINS]] if n[BINS].all() else bins
    events, trials = (np.array([x[group].sum(axis=0) for group in groups]) for x in (k, n))
    if not groups or not trials.all():
        return np.nan, np.nan, 0
    rates, overall = events / trials, k.sum(axis=0) / n.sum(axis=0)
    uneven = float(np.average(rates[:, 1] - rates[:, 0], weights=trials.sum(axis=1)))
    return float(overall[1] - overall[0]) - uneven, uneven, len(bins)


def split(margins: pl.DataFrame, gap: Estimate, where: Mapping[str, str]) -> list[Estimate]:
    """`frag_gap_lean` and `frag_gap_uneven`, which add up to `gap`; nothing without margins."""
    margins = margins.drop_nulls("side")
    known = margins.drop_nulls("margin").sort("margin")
    if gap.value is None or known.is_empty():
        return []
    values: tuple[float | None, ...] = (None, None)
    halves: list[tuple[float, float] | None] = [None, None]
    if known["n"].sum() >= MARGIN_SHARE * margins["n"].sum():
        running = known["n"].cum_sum().to_numpy()
        cuts = np.searchsorted(running, running[-1] * np.arange(1, BINS) / BINS)
        margin = margins["margin"].to_numpy()
        bins = np.where(
            np.isnan(margin), BINS, np.searchsorted(known["margin"].to_numpy()[cuts], margin)
        )
        clusters = margins["cluster"].cast(pl.String).rank("dense").to_numpy() - 1
        counts = np.zeros((clusters.max() + 1, 2, BINS + 1, 2))
        sides = margins["side"].to_numpy().astype(int)
        for row, column in enumerate(("k", "n")):
            np.add.at(counts, (clusters, row, bins, sides), margins[column].to_numpy())
        lean, uneven, kept = _parts(counts.sum(axis=0))
        if kept >= FEWEST_BINS:
            values = (lean, uneven)
            halves = _resampled(counts, (lean, uneven), gap)
    parts = [
        Estimate(
            key, gap.degree, dict(where), value, *(ends or (None, None)), gap.scenarios, gap.items
        )
        for key, value, ends in zip(
            ("frag_gap_lean", "frag_gap_uneven"), values, halves, strict=True
        )
    ]
    return [replace(part, flagged=_stands(part)) for part in parts]


def _stands(part: Estimate) -> bool:
    """Whether a part is still apart from zero once corrected like the gaps beside it."""
    if part.value is None or part.low is None or part.high is None:
        return False
    strict, usual = (t_quantile(1 - a, part.scenarios) for a in (0.05 / len(GAPS), 0.05))
    return abs(part.value) > strict / usual * max(part.value - part.low, part.high - part.value)


def _resampled(
    counts: Array, values: tuple[float, float], gap: Estimate
) -> list[tuple[float, float] | None]:
    """t intervals on the spread over resampled scenarios, allowing an unseen event a side."""
    scenarios = len(counts)
    if scenarios < 2:
        return [None, None]
    draws = np.random.default_rng(0).multinomial(scenarios, [1 / scenarios] * scenarios, RESAMPLES)
    parts = np.array([_parts(sample)[:2] for sample in np.tensordot(draws, counts, 1)])
    variances = np.nanvar(parts, axis=0) * scenarios / (scenarios - 1)
    unseen = sum(1 / side.items**2 for side in gap.sides)
    halves = t_quantile(0.95, scenarios) * np.sqrt(variances + unseen)
    return [
        (max(-1.0, value - float(half)), min(1.0, value + float(half)))
        for value, half in zip(values, halves, strict=True)
    ]
