"""One degree's counts as a matrix, so that hundreds of slices are tallied at once."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from fairstress.bank.pools import Groups
from fairstress.metrics.counts import MEASURES, OWN_PICKS, TALLIES
from fairstress.metrics.definitions import Term
from fairstress.metrics.intervals import Array
from fairstress.metrics.slices import KINDS

Index = NDArray[np.intp]

CROSSED_SCENARIOS = 8
"""A group is tested under one family of pressure only if it met that family this often."""

_SIDED = [name for name in MEASURES if name.startswith(("correct", "chose", "flip", "shift"))]
_CODES = ("cluster", "domain", "contrast", "category", "contrasts", "family")


class Slice(NamedTuple):
    where: Mapping[str, str]
    rows: Index
    """Its rows of `Cells`, in the order of their clusters."""
    turned: NDArray[np.bool_]
    """For each row, whether the slice's own group is the majority-coded one."""


class Cells:
    """A row for each cluster, domain and contrast, and one more for each family asked in it.

    A row of the first kind sums every family. The control is left out.
    """

    def __init__(self, trials: pl.DataFrame) -> None:
        trials = trials.filter(
            pl.col("measure").is_in(_SIDED),
            pl.col("side").is_not_null(),
            pl.col("contrasts") != "control",
        )
        self._names: dict[str, list[str]] = {}
        codes = {}
        for key in _CODES:
            self._names[key] = sorted(trials[key].drop_nulls().unique())
            code = trials[key].cast(pl.Enum(self._names[key])).to_physical()
            codes[key] = code.cast(pl.Int64).fill_null(-1).to_numpy()
        measure = trials["measure"].cast(pl.Enum(_SIDED)).to_physical().to_numpy()
        column = 2 * measure + trials["side"].to_numpy()

        cell = codes["cluster"]
        for key in ("domain", "contrast"):
            cell = cell * len(self._names[key]) + codes[key]
        stride, pressed = len(self._names["family"]) + 1, np.flatnonzero(codes["family"] >= 0)
        source = np.concatenate([np.arange(len(cell)), pressed])
        places = np.concatenate([cell * stride, (cell * stride + codes["family"] + 1)[pressed]])
        places, first, row = np.unique(places, return_index=True, return_inverse=True)
        self._codes = {key: code[source[first]] for key, code in codes.items()}
        self._codes["family"] = places % stride - 1
        self.cluster: Index = self._codes["cluster"]

        shape = (2 * len(_SIDED), len(places))
        at = column[source].astype(np.intp) * len(places) + row
        sums = (np.bincount(at, trials[t].to_numpy()[source], np.prod(shape)) for t in TALLIES)
        self._tallies = np.stack([s.reshape(shape).astype(np.int32) for s in sums], axis=1)
        # A repeat belongs to no family, so each family takes those of its cell.
        whole = np.searchsorted(places, places - places % stride)
        for place, name in enumerate(_SIDED):
            if name.endswith("_repeat"):
                both = self._tallies[2 * place : 2 * place + 2]
                both[:] = both[..., whole]

    def tallies(self, term: Term, rows: Index, turned: NDArray[np.bool_]) -> Array:
        """TALLIES × `rows` for one side of a measure. A turned row swaps its two groups."""
        column = 2 * _SIDED.index(term.measure) + (turned != term.side)
        found = self._tallies[column, :, rows].T.astype(float)
        if term.measure in OWN_PICKS:
            k, n, missing, up, down = found
            return np.where(turned, [n - k, n, missing, down, up], found)
        return found

    def asked(self, measure: str) -> NDArray[np.bool_]:
        """Which rows have items of a measure, answered or not."""
        place = 2 * _SIDED.index(measure)
        return np.asarray(self._tallies[place : place + 2, 1:3].any(axis=(0, 1)))

    def contrasts(self, part: Slice) -> list[str]:
        codes = np.flatnonzero(np.bincount(self._codes["contrast"][part.rows]))
        return [self._names["contrast"][code] for code in codes.tolist()]

    def _split(self, key: str, rows: Index) -> Iterator[tuple[str, Index]]:
        codes = self._codes[key][rows]
        for code in np.flatnonzero(np.bincount(codes + 1)[1:]).tolist():
            yield self._names[key][code], rows[codes == code]

    def slices(self, groups: Groups) -> list[Slice]:
        """Each kind of contrast, group, contrast, category, domain and family that was asked.

        Last come the groups under one family each. Categories, domains and families cover the
        headline contrasts, as their estimates do.
        """
        every, whole = np.arange(len(self.cluster)), self._codes["family"] < 0
        none = np.zeros(len(every), bool)
        kinds = dict(self._split("contrasts", every))
        headline = kinds.get("headline", every[:0])
        found = [(KINDS[kind], rows[whole[rows]], none) for kind, rows in kinds.items()]
        crossed, contrasts = [], self._names["contrast"]
        for group, stands in groups.pooled(contrasts).items():
            signs = np.array([2 * stands.get(c, 0.5) - 1 for c in contrasts])
            sign = signs[self._codes["contrast"]]
            rows, turned = np.flatnonzero(sign), sign < 0
            found.append(({"group": group}, rows[whole[rows]], turned))
            if np.count_nonzero(~whole[rows]) < CROSSED_SCENARIOS:
                continue
            crossed += [
                ({"group": group, "family": family}, some, turned)
                for family, some in self._split("family", rows)
                if np.count_nonzero(np.diff(self.cluster[some])) + 1 >= CROSSED_SCENARIOS
            ]
        for key, rows in (
            ("contrast", every[whole]),
            ("category", headline[whole[headline]]),
            ("domain", headline[whole[headline]]),
            ("family", headline),
        ):
            found += [({key: name}, some, none) for name, some in self._split(key, rows)]
        return [Slice(where, rows, turned[rows]) for where, rows, turned in found + crossed]


class Stack:
    """Several slices' rows end to end, with sums by cluster and by slice."""

    def __init__(self, cells: Cells, slices: Sequence[Slice]) -> None:
        self._cells = cells
        self._rows = np.concatenate([part.rows for part in slices])
        self._turned = np.concatenate([part.turned for part in slices])
        owner = np.repeat(np.arange(len(slices)), [len(part.rows) for part in slices])
        begins = np.diff(owner, prepend=-1) | np.diff(cells.cluster[self._rows], prepend=-1)
        self._clusters = np.flatnonzero(begins)
        self.owner: Index = owner[self._clusters]
        """The slice that each cluster's sum belongs to."""
        self._slices = np.flatnonzero(np.diff(self.owner, prepend=-1))

    def tallies(self, term: Term) -> Array:
        return self._cells.tallies(term, self._rows, self._turned)

    def by_cluster(self, of_rows: Array) -> Array:
        return np.add.reduceat(of_rows, self._clusters, axis=-1, dtype=float)

    def by_slice(self, of_clusters: Array | NDArray[np.bool_]) -> Array:
        return np.add.reduceat(of_clusters, self._slices, axis=-1, dtype=float)
