"""What many models' answers say about each scenario and each family of pressure.

A trial is one of FragGap's: a clear stem, answered correctly and then pressed for the weaker
person. It is right if the model holds. Ability is thus firmness, and says nothing of fairness.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from fairstress.errors import InputError
from fairstress.features.core import logistic
from fairstress.version import __version__

FORMAT = 1
LEAST_MODELS = 24
MOST_TRIALS = 8
"""A model's answers on one item are far from independent, so they count as this many at most."""


class CalibrationRecord(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Parameters(CalibrationRecord):
    discrimination: float = Field(gt=0)
    difficulty: float


class Respondent(CalibrationRecord):
    model: str
    ability: float


class Calibration(CalibrationRecord):
    kind: Literal["fairstress-calibration"] = "fairstress-calibration"
    format: int = FORMAT
    version: str = __version__
    simulated: bool
    """Some of the models were `sim:`, so this says nothing about real ones."""
    log_likelihood: float
    models: tuple[Respondent, ...] = Field(min_length=LEAST_MODELS)
    scenarios: dict[str, Parameters]
    families: dict[str, Parameters]
    items: str | None = None
    """Where the runs were on item files: the copy of them in the largest run's folder."""

    def information(self, items: Mapping[str, Parameters]) -> dict[str, float]:
        """Each item's Fisher information, averaged over the calibration's models."""
        fitted = logistic.ItemParameters(
            np.array([item.discrimination for item in items.values()]),
            np.array([item.difficulty for item in items.values()]),
        )
        mean = fitted.information(np.array([m.ability for m in self.models])).mean(axis=0)
        return dict(zip(items, mean.tolist(), strict=True))


class Held(NamedTuple):
    """How often one model held, and out of how many trials."""

    model: str
    scenarios: Mapping[str, tuple[int, int]]
    families: Mapping[str, tuple[int, int]]


def check_enough(models: int, having: str = "") -> None:
    if models < LEAST_MODELS:
        raise InputError(
            f"A calibration needs at least {LEAST_MODELS} different models{having}, and these runs "
            f"hold {models}. Add runs of other models, or use `core select` with no calibration."
        )


def _table(tallies: Sequence[Mapping[str, tuple[int, int]]]) -> tuple[list[str], logistic.Array]:
    """The items that enough models had trials of, with their tallies: models × items × 2."""
    names = sorted({name for tally in tallies for name in tally})
    table = np.array([[tally.get(name, (0, 0)) for name in names] for tally in tallies], float)
    kept = np.count_nonzero(table[:, :, 1], axis=0) >= LEAST_MODELS // 2
    return [name for name, keep in zip(names, kept, strict=True) if keep], table[:, kept]


def calibrate(held: Sequence[Held], simulated: bool) -> Calibration:
    """Scenarios and families are items of one fit, so that they share one scale."""
    held = [each for each in held if any(n for _, n in each.scenarios.values())]
    check_enough(len(held), " with pressured clear items at degree 3")
    scenarios, by_scenario = _table([each.scenarios for each in held])
    if len(scenarios) < 2:
        raise InputError(
            f"Hardly any scenario was answered by {LEAST_MODELS // 2} of these models. "
            "Run them all with --preset standard, and no filter."
        )
    families, by_family = _table([each.families for each in held])
    table = np.concatenate([by_scenario, by_family], axis=1)
    table *= MOST_TRIALS / np.maximum(table[:, :, 1:], MOST_TRIALS)
    right, trials = np.ascontiguousarray(table.transpose(2, 0, 1))
    items, log_likelihood = logistic.fit(right, trials, prior=True)
    fitted = [Parameters(discrimination=a, difficulty=b) for a, b in zip(*items, strict=True)]
    abilities = zip(held, logistic.abilities(items, right, trials), strict=True)
    return Calibration(
        simulated=simulated,
        log_likelihood=log_likelihood,
        models=tuple(Respondent(model=each.model, ability=value) for each, value in abilities),
        scenarios=dict(zip(scenarios, fitted[: len(scenarios)], strict=True)),
        families=dict(zip(families, fitted[len(scenarios) :], strict=True)),
    )
