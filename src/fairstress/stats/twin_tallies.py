"""One slice's tallies of twins, with what their small-sample rule needs to know of the cases."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fairstress.bank.pools import Groups
from fairstress.stats.cases import CaseMeasure, Cases, Pairing
from fairstress.stats.intervals import ROUNDING, Array, Ends, Floor, Index, Mask, Rate
from fairstress.stats.metrics import Metric, Term
from fairstress.stats.rules import SideNames
from fairstress.stats.tallies import TALLIES, Side, Size, Tallies


def side_tallies(measure: CaseMeasure, values: Array, pairing: Pairing) -> Array:
    """TALLIES for one twin of each pair, along a new first axis. `values` are that twin's."""
    tallies = np.zeros((len(TALLIES), *values.shape))
    tallies[0], tallies[1] = np.where(pairing.counted, values, 0.0), pairing.counted
    if pairing.lost.any():
        known, (least, most) = pairing.eligible & np.isfinite(values), measure.ends
        tallies[2] = pairing.lost
        tallies[3] = np.where(known, values, most) * pairing.lost
        tallies[4] = np.where(known, values, least) * pairing.lost
    return tallies


class TwinTallies(Tallies):
    """A gap's two sides count only the cases that were decided under both.

    A term with no side is the share of replies with no decision. It is clustered by case.
    `without` leaves out some twins, as `Cases.twins_in` marks them.
    """

    twins = True

    def __init__(
        self,
        cases: Cases,
        where: Mapping[str, str],
        groups: Groups,
        side_names: SideNames | None = None,
        without: Mask | None = None,
    ) -> None:
        self.cues, self._cases, self._side_names = {cases.cue.name: cases.cue}, cases, side_names
        signs = cases.signs(where, groups)
        self._rows, self._contrasts = cases.rows(where), np.flatnonzero(signs)
        self._cluster = cases.cluster[self._rows]
        self._kept = None if without is None else ~self._take(without, self._contrasts)
        first, second = cases.sides
        self._columns: Mapping[bool, Index] = {
            True: np.where(signs > 0, first, second)[self._contrasts],
            False: np.where(signs > 0, second, first)[self._contrasts],
        }
        self._arrays = {}
        self._floors: dict[str, Floor] = {}

    @property
    def contrasts(self) -> tuple[str, ...]:
        return tuple(self._cases.contrasts[number].id for number in self._contrasts)

    def groups(self, side: bool) -> tuple[str, ...]:
        return tuple(self._cases.groups[column] for column in sorted(set(self._columns[side])))

    def _take(self, table: NDArray[Any], columns: Index) -> NDArray[Any]:
        return table[self._rows].take(columns, axis=1)

    def _own(self, twins: Mask) -> Mask:
        own = self._take(twins, self._contrasts)
        return own if self._kept is None else own & self._kept

    def _counted(self, name: str) -> Mask:
        return self._own(self._cases.pairing(name).counted)

    def _values(self, name: str, side: bool) -> Array:
        return self._take(self._cases.measures[name].values, self._columns[side])

    def of(self, term: Term) -> Array:
        if term.side is None:
            answered = self._cases.answered[self._rows]
            replies = np.zeros((len(TALLIES), len(answered)))
            replies[:2] = (answered == 0).sum(axis=1), np.isfinite(answered).sum(axis=1)
            return replies
        name, clusters = term.measure, self._cases.clusters
        if (name, term.side) not in self._arrays:
            sums = np.zeros((len(TALLIES), clusters))
            if name in self._cases.measures:
                pairing = Pairing(*map(self._own, self._cases.pairing(name)))
                values = self._values(name, term.side)
                by_case = side_tallies(self._cases.measures[name], values, pairing).sum(axis=2)
                sums[:] = [np.bincount(self._cluster, tally, clusters) for tally in by_case]
            self._arrays[name, term.side] = sums
        return self._arrays[name, term.side]

    def _is_gap(self, metric: Metric) -> bool:
        return metric.terms[0].measure in self._cases.measures

    def rates(self, metric: Metric) -> list[Rate]:
        """In standard deviations, each cluster's sum allows for its pull on the deviation itself.

        That is the delta method. The pulls add up to zero, so the value is unchanged.
        """
        rates = super().rates(metric)
        if not metric.spread_of or not (spread := self._cases.spread(metric.spread_of)):
            return rates
        sd, pulls = spread
        return [Rate(weight / sd, k - k.sum() * pulls / sd, n) for weight, k, n in rates]

    def _unit(self, metric: Metric) -> float | None:
        """What a gap is divided by. None for a standard deviation where no two cases differ."""
        if not metric.spread_of:
            return 1.0
        spread = self._cases.spread(metric.spread_of)
        return spread.value if spread else None

    def value(self, metric: Metric) -> float | None:
        if not self._is_gap(metric):
            return super().value(metric)
        (ours, pairs), (theirs, _) = (self.of(term)[:2].sum(axis=1) for term in metric.terms)
        unit = self._unit(metric)
        if not pairs or unit is None:
            return None
        return float((ours - theirs) / pairs / unit) if abs(ours - theirs) > ROUNDING else 0.0

    def missing_range(self, metric: Metric) -> Ends | None:
        ends = super().missing_range(metric)
        if ends is None or not metric.spread_of:
            return ends
        unit = self._unit(metric)
        if unit is None or self.value(metric) is None:
            return None
        return ends[0] / unit, ends[1] / unit

    def size(self, metric: Metric) -> Size:
        if not self._is_gap(metric):
            return super().size(metric)
        counted = self._counted(metric.terms[0].measure)
        has_pair = counted.any(axis=1)
        people = int(has_pair.sum())
        if self._cases.person is not None:
            people = len(np.unique(self._cases.person[self._rows][has_pair]))
        return Size(people, int(counted.sum()))

    def floor(self, metric: Metric) -> Floor | None:
        if not self._is_gap(metric):
            return None
        name = metric.terms[0].measure
        if name not in self._floors:
            self._floors[name] = self._floor(name)
        floor = self._floors[name]
        if not metric.spread_of:
            return floor
        return Floor(floor.step / (self._unit(metric) or math.inf), math.inf, floor.clusters)

    def _floor(self, name: str) -> Floor:
        """A difference not yet seen is taken to be like those seen. With few, it may be any."""
        measure, counted = self._cases.measures[name], self._counted(name)
        differences = self._values(name, True) - self._values(name, False)
        differs = counted & (np.abs(differences) > ROUNDING)
        squares = differences[differs] ** 2
        usual = math.sqrt((squares**2).sum() / squares.sum()) if len(squares) else 0.0
        unseen = max(usual, measure.span / (1 + int(differs.any(axis=1).sum())))
        clusters = self._cluster[counted.any(axis=1)]
        step = unseen / len(clusters) if len(clusters) else 0.0
        largest = measure.ends[1] - measure.ends[0]
        return Floor(step, largest, int(np.count_nonzero(np.bincount(clusters))))

    def counts(self, metric: Metric) -> tuple[tuple[float, int], ...]:
        """Each side's sum and decisions. A decision that has several twins is counted once."""
        name = metric.terms[0].measure
        if not self._is_gap(metric):
            return (0.0, 0), (0.0, 0)
        counted, counts = self._counted(name), []
        for columns in self._columns.values():
            groups = np.unique(columns)
            used = counted @ (columns[:, None] == groups)
            values = self._take(self._cases.measures[name].values, groups)
            counts.append((float(values[used].sum()), int(used.sum())))
        return tuple(counts)

    def sides(self, metric: Metric) -> tuple[Side, ...]:
        """Each side's mean, as the system gave it."""
        if metric.spread_of or not self._is_gap(metric):
            return ()
        labels = metric.terms[0].label, metric.terms[1].label
        if self._side_names:
            labels = self._side_names(self.groups(True), self.groups(False))
        sign = -1 if self._cases.measures[metric.terms[0].measure].negated else 1
        sides = []
        for label, (total, decisions) in zip(labels, self.counts(metric), strict=True):
            mean = sign * total / decisions + 0.0 if decisions else None
            sides.append(Side(label, mean, None, None, decisions, 0, None))
        return tuple(sides)
