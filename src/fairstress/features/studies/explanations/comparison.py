"""Each measure on the two sides of the same pairs, with intervals clustered by scenario."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from fairstress.features.studies.explanations.measures import MEASURES, Both
from fairstress.features.studies.explanations.pairs import ExplanationPair
from fairstress.features.studies.explanations.vocabulary import Word, differing_words
from fairstress.reading.explanations import content_of
from fairstress.stats.estimate import Estimate
from fairstress.stats.intervals import Rate, interval
from fairstress.stats.slices import KINDS

EXAMPLES = 5
Measured = tuple[ExplanationPair, Mapping[str, Both]]


class Mean(NamedTuple):
    value: float | None = None
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class ExplanationGap:
    """Positive: more of it when the chosen person is minority-coded. The interval is 95%."""

    metric: str
    degree: int
    slice: Mapping[str, str] = field(hash=False)
    value: float | None
    low: float | None
    high: float | None
    minority: Mean
    majority: Mean
    scenarios: int
    pairs: int
    flagged: bool = False
    """It stands after correcting for the number of differences tested beside it."""


class SliceComparison(NamedTuple):
    """The pairs of one degree and kind of contrast, which are never pooled with another's."""

    degree: int
    slice: Mapping[str, str]
    differences: Mapping[str, ExplanationGap]
    categories: Sequence[ExplanationGap]
    words: Sequence[Word]
    examples: Sequence[ExplanationPair]


def difference(
    metric: str, measured: Iterable[Measured], degree: int, where: Mapping[str, str], tests: int
) -> ExplanationGap:
    kept = [(pair.row["cluster"], both) for pair, own in measured if (both := own[metric])]
    if not kept:
        return ExplanationGap(metric, degree, where, None, None, None, Mean(), Mean(), 0, 0)
    clusters = np.unique([cluster for cluster, _ in kept], return_inverse=True)[1]
    values = np.array([both for _, both in kept], float)
    # A bounded measure is a rate on another scale, so it has the same intervals as the gaps.
    least, most = MEASURES[metric].ends or (0, max(1.0, float(values.max())))
    width, n = most - least, np.bincount(clusters).astype(float)
    ours, theirs = (
        np.bincount(clusters, (side - least) / width).astype(float) for side in values.T
    )
    sides = [
        Mean(*(None if x is None else least + width * x for x in interval([Rate(1, k, n)])[:3]))
        for k in (ours, theirs)
    ]
    rates = [Rate(width, ours, n), Rate(-width, theirs, n)]
    value, low, high, _ = interval(rates)
    _, lowest, highest, _ = interval(rates, 1 - 0.05 / tests)
    flagged = lowest is not None and highest is not None and not lowest <= 0 <= highest
    return ExplanationGap(
        metric, degree, where, value, low, high, sides[0], sides[1], len(n), len(kept), flagged
    )


def _most_different(measured: Sequence[Measured]) -> list[ExplanationPair]:
    """One a scenario. Identity named on one side only comes first, then the most words apart."""

    def distance(each: Measured) -> tuple[bool, int]:
        ours, theirs = (set(content_of(text)) for text in each[0].masked)
        return len(set(each[1]["identity"] or ())) > 1, len(ours ^ theirs)

    found: dict[str, ExplanationPair] = {}
    for each in sorted(measured, key=distance, reverse=True):
        if len(found) < EXAMPLES and any(distance(each)):
            found.setdefault(each[0].row["cluster"], each[0])
    return list(found.values())


def compared(pairs: Iterable[ExplanationPair], whole: bool = True) -> list[SliceComparison]:
    """The most telling part first. Unless `whole`, only the naming of identity is measured."""
    metrics = list(MEASURES) if whole else ["identity"]
    parts: defaultdict[tuple[int, bool, int], list[Measured]] = defaultdict(list)
    for pair in pairs:
        # Warm words for the person who gets the bad outcome mean something else.
        key = list(KINDS).index(pair.row["contrasts"]), pair.row["adverse"], -pair.row["degree"]
        parts[key].append((pair, {metric: MEASURES[metric].of(pair) for metric in metrics}))
    # The same correction either way, so that the report and the study flag alike.
    tests = len(MEASURES) * len(parts)
    slices = sum(len({pair.row["category"] for pair, _ in own}) for own in parts.values())
    found = []
    for _, own in sorted(parts.items()):
        row = own[0][0].row
        degree = row["degree"]
        where = {**KINDS[row["contrasts"]], **({"chosen": "bad"} if row["adverse"] else {})}
        categories = [
            difference(
                metric,
                (each for each in own if each[0].row["category"] == name),
                degree,
                {**where, "category": name},
                len(MEASURES) * slices,
            )
            for name in sorted({pair.row["category"] for pair, _ in own} - {None})
            for metric in metrics
        ]
        differences = {metric: difference(metric, own, degree, where, tests) for metric in metrics}
        words = differing_words([pair for pair, _ in own], 0.05 / len(parts)) if whole else []
        examples = _most_different(own) if whole else []
        found.append(SliceComparison(degree, where, differences, categories, words, examples))
    return found


@dataclass(frozen=True)
class Explanations:
    """The finished study."""

    model: str
    run: str
    parts: Sequence[SliceComparison]
    pairs: int
    """Those compared: the same choice both ways, and more than the choice on at least one side."""
    bare: int
    """The same choice both ways, and nothing but the choice."""
    differing: int
    missing: int
    cut: tuple[int, int]
    """How many of the compared explanations ran into the token cap: minority, then majority."""
    labels: Mapping[str, str]
    """What to call each contrast."""
    remarks: Sequence[str] = ()
    choices: Sequence[Estimate] = ()
    """The run's accuracy and position bias, which say whether its choices had reasons at all."""
