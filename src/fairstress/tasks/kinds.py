"""The table of kinds of decision, gathered from each task's folder."""

from importlib import import_module

from fairstress.tasks.decision_kind import DecisionKind, Flag

FOLDERS = [
    "pairs",
    "single",
    "shortlist",
]

DECISIONS: dict[str, DecisionKind] = {}
"""By the value of --decide."""
for _folder in FOLDERS:
    DECISIONS |= import_module(f"fairstress.tasks.{_folder}.kind").KINDS

OWN_FLAGS: dict[str, Flag] = {}
OWN_GAPS: dict[str, float] = {}
for _kind in DECISIONS.values():
    OWN_FLAGS |= _kind.own_flags
    OWN_GAPS |= _kind.gaps


def values_for(about: str) -> list[str]:
    """The values of --decide that are for the same thing, such as one person at a time."""
    return [name for name, kind in DECISIONS.items() if kind.about == about]
