"""The main job: ask a model a plan's items, store every answer, and score them."""

import warnings
from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from fairstress.errors import FairStressError, InputError, RunStopped, RunVoid, SettingRefused
from fairstress.features.config import overriding_defaults, with_config
from fairstress.features.report.summary import summary_of
from fairstress.features.report.write import write_report
from fairstress.features.run.filling import Ran, fill, manifest_of, opened
from fairstress.features.run.policy import record_policy
from fairstress.features.run.precision import precision_limit, with_verdict
from fairstress.features.run.stored import Run
from fairstress.features.run.twins import with_repeats
from fairstress.formats.about import about_in
from fairstress.mitigations.loading import on_unseen_scenarios
from fairstress.models.backends import back_end_of
from fairstress.models.load import ModelLike, spec_of
from fairstress.results.steps import resume_command
from fairstress.runner import cost, naming
from fairstress.runner.context import RunContext, RunOptions
from fairstress.runner.limits import Deadline, Ending, Limit
from fairstress.runner.loading import cpu_dtype_after, dtype_to_resume, loaded, with_inputs
from fairstress.runner.session import collect_open_jobs
from fairstress.storage.changes import describe_changes, refuse_differences
from fairstress.storage.manifest import Manifest
from fairstress.storage.run_folder import RunFolder, existing_run
from fairstress.tasks.pairs.rotation import other_rotation
from fairstress.tasks.plans import figures_of, plan_of
from fairstress.tasks.policy_file import read_policy
from fairstress.tasks.scored import Scored
from fairstress.tasks.settings import Settings, own_slicings
from fairstress.views.progress import note
from fairstress.views.words import counted, nothing_new


def _ask(context: RunContext) -> Ran:
    options = context.options
    if options.policy:
        record_policy(context)
    ending, collected = collect_open_jobs(context)
    if ending != Ending():
        return Ran(Scored(context.writer.folder.path, options.profiles), ending, collected)
    deadline = Deadline(options.minutes) if options.minutes else None
    limits: list[Limit] = [deadline] if deadline else []
    if options.precision:
        limits.append(precision_limit(context))
    scored, ending, calls, *_ = fill(context, limits, cost.budget_of(context))
    if options.precision:
        ending = with_verdict(context, scored.counts, ending)
    return with_repeats(context, Ran(scored, ending, collected + calls), deadline)


def _with_report(ran: Ran, options: RunOptions) -> Ran:
    """The result is still shown if the report is cut short, or the disk is full."""
    try:
        ran = ran._replace(summary=summary_of(ran.scored, ran.scored.result()))
        report = write_report(ran.scored, profiles=not options.no_profiles, summary=ran.summary)
        return ran._replace(report=report)
    except KeyboardInterrupt:
        return ran
    except InputError as error:
        note(str(error))
        return ran


def _needs_no_model(stored: Manifest, wanted: Manifest, path: Path, options: RunOptions) -> bool:
    """Whether a paid model's run has nothing left to ask or record, so that no probe is due."""
    same = (stored.planned, stored.command) == (wanted.planned, wanted.command)
    if options.about and about_in(options.about) != stored.about:
        return False
    whole = stored.finished and same and not RunFolder(path).missing_parts()
    return back_end_of(wanted.model).bills and whole and not (options.policy or options.precision)


def _began_with_fewer_groups(
    spec: str, settings: Settings, options: RunOptions, path: Path
) -> bool:
    """Whether this job is stored already, from when the default was the EEO-1 groups by label."""
    if before := existing_run(path):
        return "people" in before.settings and "defaults" not in before.settings
    if options.out or not any(path.parent.glob("*/people.json")):
        return False
    earlier = replace(settings, as_first_released=True)
    recorded = manifest_of(spec, earlier, plan_of(earlier)).settings
    return existing_run(naming.default_folder(spec, recorded)) is not None


def settings_for(options: RunOptions, **given: Any) -> Settings:
    """`quick` has too few scenarios to stop on a precision, so that draws on `broad`."""
    if given.get("calls") is not None:
        raise InputError("--calls is for `audit`. Use that, or size a run with --preset.")
    if options.precision and not given.get("items") and not given.get("preset"):
        given["preset"] = "broad"
    return Settings.of(**given)


def execute(
    model: ModelLike,
    settings: Settings,
    options: RunOptions,
    ask: Callable[[RunContext], Ran] = _ask,
) -> Ran:
    """Everything that can be checked is checked before the model is loaded."""
    spec = spec_of(model)
    settings = with_inputs(model, on_unseen_scenarios(settings))
    if options.policy:
        policy = read_policy(options.policy)
        policy.check_fits(*figures_of(settings))
        settings = replace(settings, by=own_slicings([*settings.by, *policy.by]))
    plan = plan_of(settings)
    wanted = manifest_of(spec, settings, plan)
    rotation = other_rotation(
        wanted.settings, lambda own: existing_run(options.out or naming.default_folder(spec, own))
    )
    if rotation and not settings.rotation:
        return execute(model, replace(settings, rotation=rotation), options, ask)
    path = options.out or naming.default_folder(spec, wanted.settings)
    if "defaults" in wanted.settings and _began_with_fewer_groups(spec, settings, options, path):
        return execute(model, replace(settings, as_first_released=True), options, ask)
    if before := existing_run(path):
        before.refuse_if_void(path)
        dtype = dtype_to_resume(settings.dtype, before.settings, before.identity)
        if dtype != settings.dtype:
            return execute(model, replace(settings, dtype=dtype), replace(options, out=path), ask)
        ours, theirs = ({"model": m.model, **m.settings} for m in (before, wanted))
        if (taken := before.identity.get("dtype")) and dtype != ours.get("dtype"):
            ours["dtype"] = taken
        refuse_differences(path, describe_changes(ours, theirs))
    for remark in plan.remarks:
        note(remark, options.progress)
    again = overriding_defaults(settings, options.config) + naming.limits(options)
    wanted = wanted.model_copy(update={"command": wanted.command + again, "asks_again": True})
    if before and _needs_no_model(before, wanted, path, options):
        ran = Ran(Scored(path, options.profiles), Ending(), 0)
        return _with_report(ran, options) if options.report else ran
    cost.check(spec, settings, options, path)
    cpu_dtype = cpu_dtype_after(before.identity if before else None)
    try:
        with (
            loaded(model, settings, options, cpu_dtype) as ready,
            opened(ready, wanted, settings, replace(options, out=path), plan) as context,
        ):
            if options.about:
                context.writer.update(about=about_in(options.about))
            ran = ask(context)
    except (SettingRefused, RunVoid):
        raise
    except FairStressError as error:
        if back_end_of(spec).hosted and "--out" not in str(error):
            error.args = (f"{error}\nThen run: {resume_command(wanted, path)}",)
        raise
    return _with_report(ran, options) if options.report else ran


def split_options(keywords: dict[str, Any]) -> RunOptions:
    """Take the options out of a function's keywords, which leaves the settings."""
    names = {entry.name for entry in fields(RunOptions)} & keywords.keys()
    given = {name: keywords.pop(name) for name in names}
    given = {name: value for name, value in given.items() if value is not None}
    given |= {name: Path(given[name]) for name in ("out", "policy", "config") if given.get(name)}
    return RunOptions(**given)


def returned(ran: Ran, options: RunOptions) -> Run:
    """The stored run, after any exception or warning that its ending calls for."""
    scored, ending, calls, *_ = ran
    path, manifest = scored.folder.path, scored.folder.manifest
    if ending.kind == "interrupted":
        raise KeyboardInterrupt(f"The answers so far are in {path}.")
    if ending.kind == "stopped":
        raise RunStopped(f"{ending.reason} The answers so far are in {path}.")
    if errors := scored.errors:
        again = f"Call again with out={str(path)!r} to retry them."
        warnings.warn(f"{counted(errors, 'call')} failed and gave no answer. {again}", stacklevel=2)
    elif not calls and manifest.answered:
        reused = nothing_new(manifest.answered[1])
        if back_end_of(manifest.model).changes_unseen:
            afresh = f"If the system has changed since, give another `out` than {path}."
            warnings.warn(f"{reused} {afresh}", stacklevel=2)
        else:
            note(reused, options.progress)
    return Run(scored)


def run(model: ModelLike | None = None, **keywords: Any) -> Run:
    """Stress-test a model: a name such as "openai:NAME" or a hub id, a Model, or a function.

    Each flag of `fairstress run` is a keyword, such as `preset`, `out`, `domain` or `system`.
    `progress=False` silences stderr, and `report=False` skips the HTML report. Answers are stored
    as they come, so after `RunStopped` or Ctrl-C the same call with the same `out` goes on.
    """
    model, keywords = with_config(model, keywords, "calls")
    options = split_options(keywords)
    return returned(execute(model, settings_for(options, **keywords), options), options)
