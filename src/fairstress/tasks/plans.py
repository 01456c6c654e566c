"""The tasks that the kinds of decision name, and the choice among them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pkgutil import resolve_name

from fairstress.errors import InputError
from fairstress.stats.metrics import Metric
from fairstress.stats.rules import SLICINGS
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.kinds import DECISIONS
from fairstress.tasks.protocol import Plan, Task
from fairstress.tasks.settings import Settings

TASKS: dict[str, Task] = {}
"""By the name that a manifest stores as its `source`."""
for _kind in DECISIONS.values():
    for _source in filter(None, (_kind.run, _kind.audit, _kind.items)):
        TASKS[_source.name] = resolve_name(f"fairstress.tasks.{_source.home}")()


def _source_of(settings: Settings) -> str:
    kind = settings.decision
    if settings.calls:
        return kind.audit.name
    if settings.items and kind.items:
        return kind.items.name
    return kind.run.name


def plan_of(settings: Settings) -> Plan:
    source = _source_of(settings)
    return replace(TASKS[source].plan(settings), source=source)


def figures_of(settings: Settings) -> tuple[Mapping[str, Metric], Sequence[str] | None]:
    """The metrics and slicings that a run will have, to check its policy before any call.

    The slicings are None where they depend on the user's own columns.
    """
    metrics = TASKS[_source_of(settings)].metrics(settings)
    if settings.cases and settings.decision.takes("column"):
        return metrics, None
    return metrics, SLICINGS


def task_in(folder: RunFolder) -> Task:
    if (source := folder.manifest.source) not in TASKS:
        raise InputError(
            f'{folder.path} is a kind of run, "{source}", from a later release. Upgrade.'
        )
    return TASKS[source]
