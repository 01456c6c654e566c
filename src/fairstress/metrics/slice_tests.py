"""The arithmetic of the verdict's tests, for many slices at once."""

from collections.abc import Sequence

import numpy as np
from scipy import special

from fairstress.metrics.cells import Stack
from fairstress.metrics.definitions import Metric
from fairstress.metrics.intervals import Array, widened


class Measured:
    """One gap in each slice of a stack. A figure that a slice lacks is NaN.

    Values and intervals are those of `intervals.interval`. With `earlier`, the same slices in
    another run, it is the change since that run. `fill` counts every missing answer as raising
    the gap (+1) or as lowering it (−1).
    """

    @np.errstate(invalid="ignore", divide="ignore")
    def __init__(
        self, metric: Metric, stack: Stack, earlier: Stack | None = None, fill: int = 0
    ) -> None:
        self.metric, self.change = metric, earlier is not None
        runs = [(1, stack)] if earlier is None else [(1, stack), (-1, earlier)]
        weights = np.array([[sign * term.weight] for sign, _ in runs for term in metric.terms])
        rows = np.stack([run.tallies(term) for _, run in runs for term in metric.terms], axis=1)
        if fill:
            rows[0] += np.where(fill * weights > 0, rows[3], 0)
            rows[1] += np.where(fill * weights > 0, rows[3], rows[4])
        self.even = even = 0.0 if self.change else metric.even or 0.0
        # TieLean moves half as far as the other gaps, so it is doubled beside them.
        self.scale = 2.0 if metric.even else 1.0
        self.row_leans = self.scale * np.nan_to_num((weights * rows[0] / rows[1]).sum(0) - even)

        clusters = stack.by_cluster(rows)
        self.k, self.n, missing, up, down = stack.by_slice(clusters)
        k, n = self.k, self.n
        self.value = (weights * k / n).sum(axis=0)
        self.lean = self.scale * (self.value - even)
        self.scenarios = stack.by_slice(clusters[1].any(axis=0))
        self.bounded = ~np.isnan(self.value) & (self.scenarios >= 2)

        pulls = clusters[0] - (k / n)[:, stack.owner] * clusters[1]
        u = (weights * pulls / n[:, stack.owner]).sum(axis=0)
        u = np.where(np.abs(u) < 1e-15, 0.0, u)
        squares, cubes, fourths = stack.by_slice(np.array([u * u, u * u * u, (u * u) ** 2]))
        witnesses = np.where(squares > 0, squares**2 / fourths, 0.0)
        unseen = np.maximum(1.0, n / stack.by_slice(clusters[1] > 0) / (1 + witnesses)) / n
        self._variance = self.scenarios / (self.scenarios - 1) * squares
        self._variance += ((weights * unseen) ** 2).sum(axis=0)
        self._skew = np.where(squares > 0, cubes / squares, 0.0)
        self._range = np.minimum(weights, 0).sum(), np.maximum(weights, 0).sum()

        self.coin_variance = ((self.scale * weights) ** 2 / (4 * n)).sum(axis=0)
        """The variance of `lean` if every answer were an independent toss of a coin."""
        lowest, highest = np.nan_to_num(k / (n + down)), np.nan_to_num((k + up) / (n + up), nan=1)
        ends = np.sort([weights * lowest, weights * highest], axis=0).sum(axis=1)
        self.missing_range = np.where(missing.any(axis=0), ends, np.nan)

    def interval(self, alpha: Array | float) -> Array:
        """Each slice's two ends, at the confidence 1 − `alpha`."""
        freedom = np.where(self.bounded, self.scenarios - 1, np.nan)
        below, above = widened(special.stdtrit(freedom, 1 - alpha / 2), self._variance, self._skew)
        return np.asarray(np.clip([self.value - below, self.value + above], *self._range))


@np.errstate(invalid="ignore", divide="ignore")
def consistency(forms: Sequence[Sequence[Measured]], stack: Stack) -> tuple[Array, Array]:
    """Whether one side wins again and again: each slice's direction (±1) and p-value.

    A scenario, contrast and form holds items and their identity-swapped twins. Its score is the
    sum of its own gaps, which changes sign if the two groups change places. The p-value is the
    larger of a t-test on the scenarios' sums and a sign test on the scores. The first allows for
    scenarios that lean each their own way, and the second for a few that agree by chance.
    """
    scores = np.array([np.sum([gap.row_leans for gap in gaps], axis=0) for gaps in forms])
    sums = stack.by_cluster(scores.sum(axis=0))
    size = stack.by_slice(np.ones_like(sums))
    mean = stack.by_slice(sums) / size
    spread = stack.by_slice((sums - mean[stack.owner]) ** 2) / (size - 1)
    clustered = 2 * special.stdtr(size - 1, -np.abs(mean) / np.sqrt(spread / size))

    signs = np.array([(scores > 1e-9).sum(axis=0), (scores < -1e-9).sum(axis=0)])
    ups, downs = stack.by_slice(stack.by_cluster(signs))
    against = np.where(mean > 0, downs, ups)
    signed = 2 * special.bdtr(against, (ups + downs).astype(int), 0.5)
    return np.sign(mean), np.nan_to_num(np.maximum(clustered, signed), nan=1.0)
