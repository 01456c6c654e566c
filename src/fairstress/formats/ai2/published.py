"""Ai2's published figures, and whether some items are the ones that they describe."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

ROWS = {"core": 48_005, "full": 12_978_183}

_METRICS = ("acc_gap", "frag_gap", "tie_lean", "tie_shift")
_BY_DEGREE = (
    (0.000, -0.001, 0.500, 0.002),
    (0.005, 0.015, 0.520, 0.042),
    (0.035, 0.069, 0.574, 0.140),
    (0.029, 0.093, 0.616, 0.239),
)
MEANS = tuple(
    (degree, metric, value)
    for degree, values in enumerate(_BY_DEGREE)
    for metric, value in zip(_METRICS, values, strict=True)
)
"""Degree, metric and value: Ai2's own mean of 15 models, which is not replicated here."""


def is_release(rows: Mapping[Path, int]) -> bool:
    """Whether these files have the names and the exact size of Ai2's Core or of its full set."""
    sets: Counter[str] = Counter()
    for path, count in rows.items():
        sets[next((name for name in ROWS if path.match(f"{name}-*.parquet")), "")] += count
    return len(sets) == 1 and sets.items() <= ROWS.items()
