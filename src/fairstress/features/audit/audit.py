"""Ask a model where a gap seems to be, store every answer, and name who is treated worse."""

from dataclasses import replace
from functools import partial
from typing import Any

from fairstress.bank.pools import Groups, groups_of
from fairstress.errors import InputError
from fairstress.features.config import with_config
from fairstress.features.run.filling import Ran
from fairstress.features.run.policy import record_policy
from fairstress.features.run.run import execute, returned, split_options
from fairstress.features.run.stored import Run
from fairstress.features.run.twins import ask_twins
from fairstress.models.load import ModelLike
from fairstress.runner.context import RunContext, RunOptions
from fairstress.runner.limits import Deadline, Ending
from fairstress.runner.loading import with_inputs
from fairstress.search.history import History
from fairstress.search.search import Search
from fairstress.storage.run_folder import existing_run
from fairstress.tasks.audit.protocol import Searchable
from fairstress.tasks.budget import budget_for, requirements_for
from fairstress.tasks.plans import TASKS, plan_of
from fairstress.tasks.policy_file import read_policy
from fairstress.tasks.scored import Scored
from fairstress.tasks.settings import DEFAULT_CALLS, Settings, flag
from fairstress.views.leads import present_leads
from fairstress.views.progress import note

_ONLY_FOR_RUN = {
    "batch": "an audit chooses each twin from the answers so far",
    "precision": "an audit stops at --calls, or when its --policy is decided",
}
_IMPLIED = ("extended", "clarify", "deterministic")
"""An audit uses the extended bank, clarifies where it can, and repeats no baseline unchanged."""


def _leads(search: Search, groups: Groups) -> str:
    if (latest := search.latest) is None:
        return present_leads([], [], groups)
    leads = search.history.leads.all
    found, suspected = (
        [(leads[each.lead].cue, leads[each.lead].slice) for each in findings if each]
        for findings in (latest.significant, [latest.suspect])
    )
    return present_leads(found, suspected, groups)


def _search(context: RunContext) -> Ran:
    settings, options, writer = context.settings, context.options, context.writer
    task, calls, requirements = TASKS[context.plan.source], settings.calls, None
    assert isinstance(task, Searchable) and calls is not None and context.plan.bank is not None
    if options.policy:
        record_policy(context)
        requirements = requirements_for(read_policy(options.policy), settings)
    source = task.twins(writer.folder)
    search = Search(History(source.space), settings.seed, requirements)
    deadline = Deadline(options.minutes) if options.minutes else None
    status = partial(_leads, search, groups_of(context.plan.bank))
    schedule, ending, made = ask_twins(context, source, search, deadline, status)
    if ending == Ending() and not schedule.rows:
        raise InputError(f"--calls {calls:,} is too few for one twin. Give 1,000 or more.")
    if calls >= writer.folder.manifest.planned:
        writer.update(finished=ending == Ending() and not schedule.failed)
    return Ran(Scored(options.out or writer.folder.path, options.profiles), ending, made)


def execute_audit(model: ModelLike, options: RunOptions, **given: Any) -> Ran:
    for name, why in _ONLY_FOR_RUN.items():
        if getattr(options, name):
            raise InputError(f"{flag(name)} is for `run`: {why}. Drop it.")
    if options.out and (before := existing_run(options.out)) and before.settings.get("audit") == 1:
        raise InputError(
            f"{options.out} is an audit by an earlier release, whose search is gone, so it cannot "
            "be extended. `score`, `report` and `gate` still read it. Give another --out."
        )
    calls = given.pop("calls", None)
    given = {name: value for name, value in given.items() if name not in _IMPLIED or not value}
    settings = Settings.of(**given, calls=DEFAULT_CALLS if calls is None else calls)
    if options.policy:
        plan = plan_of(with_inputs(model, settings))
        budget, forecast = budget_for(plan, read_policy(options.policy), settings)
        if calls is None:
            settings = replace(settings, calls=budget)
        note(f"{forecast} This audit may make {settings.calls:,}.", options.progress)
    return execute(model, settings, options, _search)


def audit(model: ModelLike | None = None, **keywords: Any) -> Run:
    """Search for the groups that a model treats worse, in at most `calls` calls (3,000).

    With `policy`, it goes on until `gate` can decide, within the budget that `plan` forecasts
    unless `calls` is given. The model, the keywords and the result are as for `run`. The same `out`
    with more `calls` extends the audit, and its error rate holds however often that is done.
    """
    model, keywords = with_config(model, keywords, "preset", "blocks", *_ONLY_FOR_RUN)
    options = split_options(keywords)
    return returned(execute_audit(model, options, **keywords), options)
