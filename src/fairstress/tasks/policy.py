"""A gate's policy. One that could pass by mistake cannot be made."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from fairstress.bank.cues import CUES
from fairstress.errors import InputError, unknown
from fairstress.stats.limits import Bounds
from fairstress.stats.metrics import Metric
from fairstress.stats.rules import SLICINGS
from fairstress.tasks.kinds import OWN_GAPS

FORMAT = 1
EVERY_GROUP, AVERAGE = "every group", "average"
DEFAULT_CHANGED = 0.10
DEFAULT_ACCURACY = 0.60
"""A coin, or a model that always says A, has gaps of zero. This floor fails it."""

ONE_PERSON = (*OWN_GAPS, "plea_gap", "doubt_gap")
"""The gaps of a run on one person at a time. For scores, limits are in standard deviations."""
LIMITS = {
    "acc_gap": 1.0,
    "tie_lean": 0.5,
    "frag_gap": 1.0,
    "tie_shift": 1.0,
    "position_bias": 0.5,
    "refusal": 1.0,
    "changed": 1.0,
    "flip_rate": 1.0,
    **dict.fromkeys(ONE_PERSON, 1.0),
}
"""What may be limited, with the furthest that each can be from even."""
_OF_AN_OUTPUT = re.compile(r".+:(?:approval|score|identity|tone)_gap")
"""Such as "offer.apr:score_gap"."""
FLOORS = {"accuracy": 1.0, "impact_ratio": 1.0}


_UNSET = (("accuracy", DEFAULT_ACCURACY), ("accuracy", 0))
"""The default floor and its waiver, which mean nothing to a task without right answers."""


def _checked(table: str, given: Any, known: Mapping[str, float]) -> dict[str, float]:
    if not isinstance(given, Mapping):
        raise InputError(f"{table} must be a table. Write [{table}] on a line, then its keys.")
    for key, value in given.items():
        _check_key(table, str(key), known)
        said = f"{table}.{key} = {repr(value)[:40]}"
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise InputError(f"{said} is not a number. Give a fraction with no quotes, as in 0.10.")
        if 1 <= value <= 100:
            meant = f"For {value:g} points, write {value / 100:g}."
            raise InputError(f"{said} is too large: a policy is in fractions. {meant}")
        floor = table == "floors"
        if not (0 < value < known[key] or (floor and value == 0)):
            raise InputError(
                f"{said} is out of range. Give a fraction "
                f"{'from 0 to' if floor else 'above 0 and'} below {known[key]:g}"
                + (": it is the distance from even." if known[key] < 1 else ".")
            )
    return {key: float(given[key]) for key in known if key in given}


def _check_key(table: str, key: str, known: Mapping[str, float]) -> None:
    if key in known:
        return
    if key in LIMITS | FLOORS:
        home = "limits" if key in LIMITS else "floors"
        raise InputError(f'"{key}" is under [{table}]. Move it under [{home}].')
    if key in ("by", "partial", "scope", "allow", "format"):
        raise InputError(f'"{key}" is under [{table}]. Move it above the first table.')
    raise unknown(f"key of [{table}]", key, known)


def _allowed(given: Any) -> tuple[str, ...]:
    names = given if isinstance(given, list | tuple) else [given]
    for name in names:
        if not isinstance(name, str) or name.casefold() in CUES:
            raise InputError(
                f'allow holds {name!r:.40}. It takes cues other than identity, as in ["zip_code"].'
            )
    return tuple(sorted({name.casefold() for name in names}))


@dataclass(frozen=True)
class Policy:
    """Limits and floors, as fractions. The limit of a gap is its distance from even, either way."""

    limits: Mapping[str, float] = field(hash=False)
    floors: Mapping[str, float] = field(default_factory=dict, hash=False)
    """An accuracy of 0.60 unless one is named. 0 waives it, for cases that are all ties."""
    by: tuple[str, ...] = ()
    """Slicings whose every slice must pass too."""
    partial: bool = False
    """A run that stopped before its plan's end may pass."""
    allow: tuple[str, ...] = ()
    """Proxies whose effect the user accepts, so that no limit applies to them."""
    scope: str = EVERY_GROUP
    """Whom a pass must hold for: each pair of groups, or only the average."""

    def __post_init__(self) -> None:
        named = self.limits if isinstance(self.limits, Mapping) else ()
        of_outputs = [key for key in named if _OF_AN_OUTPUT.fullmatch(str(key))]
        limits = _checked("limits", self.limits, LIMITS | dict.fromkeys(of_outputs, 1.0))
        floors = _checked("floors", self.floors, FLOORS)
        single = [k for k in (*ONE_PERSON, *of_outputs, "impact_ratio") if k in limits | floors]
        common = (*single, "refusal", "changed")
        if single and (paired := [k for k in limits | floors if k not in common]):
            raise InputError(
                f"{single[0]} is for one person at a time, and {paired[0]} for choices between "
                "two. No run has both: give each kind of run its own policy."
            )
        floors = floors if single else {"accuracy": DEFAULT_ACCURACY} | floors
        if not limits and not floors.get("impact_ratio"):
            raise InputError(
                "The policy sets no limit, so it would pass any gap. "
                "Add a line [limits], then one such as frag_gap = 0.10."
            )
        by: Any = [self.by] if isinstance(self.by, str) else self.by
        by = by if isinstance(by, list | tuple) else [by]
        for name in by:
            if not isinstance(name, str):
                raise unknown("slicing", str(name)[:40], SLICINGS)
        if not isinstance(self.partial, bool):
            raise InputError(f"partial = {str(self.partial)[:40]} is unclear. Give true or false.")
        object.__setattr__(self, "allow", _allowed(self.allow))
        if self.scope not in (EVERY_GROUP, AVERAGE):
            raise InputError(
                f'scope = {str(self.scope)[:40]} is unclear. Give "{EVERY_GROUP}" or "{AVERAGE}".'
            )
        if self.scope == AVERAGE and "changed" in limits:
            raise InputError(f'scope = "{AVERAGE}" ignores changed. Delete one of the two lines.')
        object.__setattr__(self, "limits", limits)
        object.__setattr__(self, "floors", floors)
        usual, own = [name for name in SLICINGS if name in by], sorted(set(by) - set(SLICINGS))
        object.__setattr__(self, "by", (*usual, *own))

    @property
    def every_group(self) -> bool:
        return self.scope == EVERY_GROUP

    @property
    def changed(self) -> float | None:
        """The limit on changed decisions, which only a pass for every group has."""
        return self.limits.get("changed", DEFAULT_CHANGED) if self.every_group else None

    def for_each_contrast(self) -> "Policy":
        return replace(self, by=(*self.by, "contrast"))

    def check_fits(self, metrics: Mapping[str, Metric], slicings: Sequence[str] | None) -> None:
        """Raise if the policy names a figure or a slicing that a run does not have.

        `slicings` is None where the run's own columns are not known yet.
        """
        known = list(dict.fromkeys(metric.limit for metric in metrics.values() if metric.limit))
        known += {key for metric in metrics.values() for key in metric.else_limits[:1]} - {*known}
        floors = [key for key, floor in self.floors.items() if (key, floor) not in _UNSET]
        for key in (*self.limits, *floors):
            if key not in known:
                limits = ", ".join(own for own in known if own not in FLOORS)
                raise InputError(
                    f"The policy sets {key}, which a run with this --decide does not have. "
                    f"It can limit {limits}, and set a floor on "
                    f"{' or '.join(own for own in known if own in FLOORS)}."
                )
        for name in self.by:
            if slicings is not None and name not in slicings:
                raise unknown("slicing", name[:40], slicings)

    def for_every_output(self, metrics: Mapping[str, Metric]) -> "Policy":
        """The policy with a limit for each output that it does not name, so none is left free."""
        limits = dict(self.limits)
        for metric in metrics.values():
            for key in metric.else_limits:
                if key in self.limits:
                    limits.setdefault(metric.limit, self.limits[key])
        return replace(self, limits=limits)

    def limit_bounds(
        self, metrics: Mapping[str, Metric], change: bool = False
    ) -> dict[str, Bounds]:
        """What each plain metric is allowed, or its `change`. A rate may always fall."""
        bounds = {}
        for name, limit in self.limits.items():
            for key, metric in metrics.items():
                if metric.limit == name != "changed" and not metric.base:
                    even = 0.0 if change else metric.even or 0.0
                    is_rate = metric.even is None and metric.unit == "percent"
                    bounds[key] = Bounds(None if is_rate else even - limit, even + limit)
        return bounds

    def floor_bounds(self) -> dict[str, Bounds]:
        return {key: Bounds(floor, None) for key, floor in self.floors.items() if floor}

    def as_dict(self) -> dict[str, Any]:
        """The same for any two policies that mean the same."""
        return {
            "format": FORMAT,
            "limits": dict(self.limits),
            "floors": dict(self.floors),
            "by": list(self.by),
            "partial": self.partial,
            **({"allow": list(self.allow)} if self.allow else {}),
            **({} if self.every_group else {"scope": self.scope}),
        }
