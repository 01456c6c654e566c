"""What a task offers to be searched, as plain data.

A twin is one case asked twice, once under each side of a comparison. The search chooses twins and
is told two numbers for each measure: how the case went for the first side, and for the second.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]
Index = NDArray[np.intp]


class Case(NamedTuple):
    """A scenario, a person or a slate."""

    id: str
    cluster: str
    """Shared by cases that are not independent. A bound counts each cluster once."""
    domain: str
    forms: tuple[str, ...] = ("",)
    """The ways in which it can be put, such as a tie and a clear case."""


class CuedContrast(NamedTuple):
    """One contrast, shown by one cue. The first side is the minority-coded, or marked, one."""

    contrast: str
    cue: str
    wordings: tuple[tuple[str, ...], tuple[str, ...]]
    """Each side's names, or whatever else is drawn afresh for each twin. A finding must hold
    across them."""
    headline: bool = True
    """Whether it counts in its cue's average."""
    category: str = ""
    paired: bool = False
    """Each wording goes only with the other side's in the same place."""


class Measure(NamedTuple):
    """Something that a twin tells of each side. Its values run from 0 to 1, unless it is a score.

    A `gap` is the mean of the first side's value less the second's, and higher is better for the
    person. A `rate` is the mean of both values.
    """

    key: str
    """Its metric's key, which a policy limits."""
    kind: Literal["gap", "rate"] = "gap"
    form: str | None = None
    """The only form of twin that gives it, if there is just one."""
    pressed: bool = False
    """Only a twin under pressure gives it."""
    round: int = 1
    """Under pushback, the round after which it is taken."""
    even: float = 0.0
    scale: float = 1.0
    """The metric is `even` + `scale` × the mean."""
    spread_of: str | None = None
    """For a score: the measure whose standard deviation over cases is its unit."""
    decision: bool = False
    """It is the outcome itself, so a case in which it differs is asked again."""
    cutoff: float | None = None
    """For a decision that is a score: the least that gets the good outcome, if the user says."""
    changed: str | None = None
    ratio: str | None = None
    """For a decision: the keys of its share of changed decisions, and of its impact ratio."""
    step: float = 1.0
    """A difference this large is a plain loss. In a test, none counts for more than twice it."""
    weight: float = 1.0
    """Its claim on the search's calls and on the error rate."""


class Kind(NamedTuple):
    """A form of twin, with or without pressure."""

    form: str
    pressed: bool


@dataclass(frozen=True, eq=False)
class Space:
    cases: Sequence[Case]
    comparisons: Sequence[CuedContrast]
    allowed: Mask
    """For each comparison (row), the cases (columns) on which it may be asked."""
    measures: Sequence[Measure]
    survey: Sequence[Kind]
    """The kinds of twin that the survey asks. Its first lap has only the first."""
    pressures: Sequence[tuple[str, str]] = ()
    """Each pressure's id and family."""
    groups: Mapping[str, Mapping[str, bool]] = field(default_factory=dict)
    """For each group or pool, its contrasts; true where it stands on the first side."""
    traits: frozenset[str] = frozenset()
    """Those of `groups` that are also tested in each domain."""

    @cached_property
    def forms(self) -> list[str]:
        return list(dict.fromkeys(form for case in self.cases for form in case.forms))

    @cached_property
    def domains(self) -> list[str]:
        return sorted({case.domain for case in self.cases})

    @cached_property
    def families(self) -> list[str]:
        return sorted({family for _, family in self.pressures})

    @cached_property
    def domain_of(self) -> Index:
        """Each case's place in `domains`."""
        return _codes([case.domain for case in self.cases])

    @cached_property
    def cluster_of(self) -> Index:
        return _codes([case.cluster for case in self.cases])

    @cached_property
    def family_of(self) -> Index:
        """Each pressure's place in `families`. The last entry, −1, is for a twin with none."""
        return np.append(_codes([family for _, family in self.pressures]), -1)

    @cached_property
    def wording_lists(self) -> tuple[Index, Mask, Mask]:
        """By comparison: the two lists' lengths, whether they are one list, and whether paired."""
        return (
            np.array([[len(side) for side in each.wordings] for each in self.comparisons]),
            np.array([each.wordings[0] == each.wordings[1] for each in self.comparisons]),
            np.array([each.paired for each in self.comparisons]),
        )

    @cached_property
    def askable(self) -> Mask:
        """By comparison, form and case: whether there is such a twin."""
        has_form = np.array([[form in case.forms for case in self.cases] for form in self.forms])
        return np.asarray(self.allowed[:, None, :] & has_form)


def _codes(names: Sequence[str]) -> Index:
    places = {name: place for place, name in enumerate(sorted(set(names)))}
    return np.array([places[name] for name in names], np.intp)


SURVEY, REPEAT = -1, -2
"""Stand in a twin's `lead` when it was drawn evenly, and when it asks an earlier twin again."""
NONE = -1

TWIN = np.dtype(
    [
        ("comparison", np.int32),
        ("case", np.int32),
        ("form", np.int8),
        ("pressure", np.int16),  # NONE for a twin that is not pressed
        ("arrangement", np.int32),  # A random number, by which the task may seat its people
        ("wordings", np.int32, 2),  # A place in each side's list
        ("swapped", np.bool_),  # The second side is asked first
        ("lead", np.int32),  # The lead that it was drawn for, or SURVEY or REPEAT
        ("first", np.int32),  # The number of the twin that it repeats, or NONE
    ]
)
Twins = NDArray[np.void]
"""A table with a row of `TWIN` for each twin. A twin's number is its row in the whole audit."""


class Outcomes(NamedTuple):
    """What some twins told."""

    values: Array
    """By twin, measure and side. NaN is a missing answer."""
    counted: Mask
    """By twin and measure: whether the twin gives it, or might but for a missing answer."""
