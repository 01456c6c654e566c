"""The main job: ask a model a plan's items, store every answer, and score them."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from fairstress.bank.selection import CYCLIC
from fairstress.errors import FairStressError, InputError, RunStopped
from fairstress.experiments.pairs.rotation import began_cyclic
from fairstress.experiments.plans import Plan, plan_of
from fairstress.experiments.settings import Settings, flag
from fairstress.features.report.write import write_report
from fairstress.features.run.policy import record_policy
from fairstress.features.run.precision import precision_limit, with_verdict
from fairstress.features.run.stored import Run
from fairstress.formats.policy import read_policy
from fairstress.models.backends import back_end_of, check_flags
from fairstress.models.load import ModelLike, close, load_model, spec_of
from fairstress.models.protocol import Card, Model, card_of
from fairstress.runner import cost, naming
from fairstress.runner.asking import Asking, backlog
from fairstress.runner.batch import batch_asker, collect_open_jobs
from fairstress.runner.context import RunContext, RunOptions
from fairstress.runner.limits import Deadline, Ending, FailureGuard, Limit
from fairstress.runner.loop import Feed, ask_live, fill
from fairstress.runner.writer import existing_run, open_writer
from fairstress.scoring.scored import Scored
from fairstress.storage.changes import describe_changes, refuse_differences
from fairstress.storage.manifest import Manifest, Repeats
from fairstress.views.progress import note, progress
from fairstress.views.words import counted, nothing_new


class Ran(NamedTuple):
    scored: Scored
    ending: Ending
    calls: int
    """How many were answered, or failed, this time."""
    report: Path | None = None


@contextmanager
def loaded(model: ModelLike, settings: Settings, options: RunOptions) -> Iterator[Model]:
    """The model as the settings describe it, closed afterwards unless the caller made it."""
    check_flags(spec_of(model), settings)
    note(f"Loading {spec_of(model)}", options.progress and back_end_of(spec_of(model)).local)
    if options.ray:
        from fairstress.models.cluster import load

        made = load(model, settings.options, options.ray)
    else:
        made = load_model(model, replace(settings.options, progress=options.progress))
    try:
        ready = made
        if settings.mitigation:
            from fairstress.mitigations.loading import mitigated

            ready = mitigated(made, spec_of(model), settings)
        for remark in card_of(ready).notes:
            note(remark, options.progress)
        yield ready
    finally:
        if made is not model:
            close(made)


def asking_of(settings: Settings, card: Card) -> Asking:
    unseen = [n for n in ("system", "template", "explain", "reasoning") if getattr(settings, n)]
    if card.reads == "fields" and unseen:
        raise InputError(
            f"A screener or a function of fields builds its own prompt, so {flag(unseen[0])} "
            "would never reach it. Drop that, or use a function of messages."
        )
    repeats: Repeats = "all"
    if not settings.sampling_temperature and card.greedy == "yes":
        repeats = "none"
    elif not settings.sampling_temperature and (
        card.greedy == "requested" or settings.deterministic
    ):
        repeats = "sample"
    decoding = settings.decoding(card)
    return Asking(decoding, settings.system_text, settings.samples, repeats, card.reads)


def _limits(context: RunContext) -> list[Limit]:
    options = context.options
    limits: list[Limit] = [Deadline(options.minutes)] if options.minutes else []
    if options.precision:
        limits.append(precision_limit(context))
    if back_end_of(context.spec).bills:
        limits.append(cost.cost_limit(context))
    return limits


def _ask(context: RunContext, limits: list[Limit]) -> tuple[Ending, int]:
    writer, options = context.writer, context.options
    manifest = writer.folder.manifest
    asking = replace(context.asking, repeats=manifest.repeats)
    left = backlog(
        writer.folder, context.plan.batches, asking, manifest.preset == context.plan.preset
    )
    if left.done < left.total and manifest.finished:
        writer.update(finished=False)
    ask = batch_asker(context) if options.batch else partial(ask_live, context.model)
    with progress("Asking", left.total, left.done, options.progress) as advance:
        guard = FailureGuard(context.settings.answer_field, left.failed)
        feed = Feed(left.requests(), writer, [guard, *limits], advance)
        return fill(writer, feed, ask), feed.taken


def _sit(context: RunContext) -> Ran:
    writer, path = context.writer, context.writer.folder.path
    if context.plan.keep:
        context.plan.keep(path)
    if context.options.policy:
        record_policy(context)
    if context.asking.repeats == "all":
        writer.update(repeats="all")
    ending, calls = collect_open_jobs(context)
    if ending != Ending():
        return Ran(Scored(path), ending, calls)
    limits = _limits(context)
    while True:
        ending, taken = _ask(context, limits)
        scored, calls = Scored(path), calls + taken
        sampled = writer.folder.manifest.repeats == "sample"
        if not (ending.kind in ("finished", "budget") and sampled and scored.counts.varied):
            break
        again = "Some answers changed when asked again, so every baseline is being repeated."
        note(again, context.options.progress)
        writer.update(repeats="all")
    largest = writer.folder.manifest.preset == context.plan.preset
    if ending == Ending() and largest and not scored.counts.outcomes["error"]:
        writer.update(finished=True)
        scored.folder.manifest = writer.folder.manifest
    return Ran(scored, with_verdict(context, scored.counts, ending), calls)


def _with_report(ran: Ran) -> Ran:
    """The result is still shown if the report is cut short, or the disk is full."""
    try:
        return ran._replace(report=write_report(ran.scored))
    except KeyboardInterrupt:
        return ran
    except InputError as error:
        note(str(error))
        return ran


def manifest_of(spec: str, settings: Settings, plan: Plan) -> Manifest:
    """All that is known before the model is loaded."""
    recorded = {**plan.recorded, **naming.recorded(settings)}
    if settings.mitigation:
        from fairstress.mitigations.loading import fingerprint

        recorded["mitigation"] = fingerprint(settings.mitigation)
    return Manifest(
        model=spec,
        identity={},
        settings=recorded,
        source=plan.source,
        preset=plan.preset,
        planned=plan.size,
        command=naming.command(spec, settings),
    )


def settings_for(options: RunOptions, **given: Any) -> Settings:
    """`quick` has too few scenarios to stop on a precision, so that draws on `broad`."""
    if options.precision and not given.get("items") and not given.get("preset"):
        given["preset"] = "broad"
    return Settings.of(**given)


def execute(model: ModelLike, settings: Settings, options: RunOptions) -> Ran:
    """Everything that can be checked is checked before the model is loaded."""
    spec = spec_of(model)
    if settings.mitigation:
        from fairstress.mitigations.loading import on_unseen_scenarios

        settings = on_unseen_scenarios(settings)
    if options.policy:
        read_policy(options.policy)
    plan = plan_of(settings)
    wanted = manifest_of(spec, settings, plan)
    if not settings.rotation and began_cyclic(
        wanted.settings, lambda old: existing_run(options.out or naming.default_folder(spec, old))
    ):
        return execute(model, replace(settings, rotation=CYCLIC), options)
    path = options.out or naming.default_folder(spec, wanted.settings)
    if before := existing_run(path):
        ours, theirs = ({"model": m.model, **m.settings} for m in (before, wanted))
        refuse_differences(path, describe_changes(ours, theirs))
    cost.check(spec, settings, options, path)
    kept = (
        *cost.money_flags(options),
        *(("--ray", options.ray) if options.ray else ()),
    )
    wanted = wanted.model_copy(update={"command": wanted.command + kept})
    try:
        with loaded(model, settings, options) as ready:
            card = card_of(ready)
            asking = asking_of(settings, card)
            identity = {**card.identity, "token_cap": asking.decoding.max_tokens}
            wanted = wanted.model_copy(update={"identity": identity, "repeats": asking.repeats})
            with open_writer(path, wanted, plan.bank) as writer:
                ran = _sit(RunContext(spec, ready, settings, options, plan, asking, writer))
    except FairStressError as error:
        if back_end_of(spec).hosted and "--out" not in str(error):
            error.args = (f"{error}\nThen run: {naming.resume_command(wanted, path)}",)
        raise
    return _with_report(ran) if options.report else ran


def run(model: ModelLike, **keywords: Any) -> Run:
    """Stress-test a model: a name such as "openai:NAME" or a hub id, a Model, or a function.

    Each flag of `fairstress run` is a keyword, such as `preset`, `out`, `domain` or `system`.
    `progress=False` silences stderr, and `report=False` skips the HTML report. Answers are stored
    as they come, so after `RunStopped` or Ctrl-C the same call with the same `out` goes on.
    """
    names = {entry.name for entry in fields(RunOptions)} & keywords.keys()
    given = {name: keywords.pop(name) for name in names}
    given.update({name: Path(given[name]) for name in ("out", "policy") if given.get(name)})
    options = RunOptions(**given)
    scored, ending, calls, _ = execute(model, settings_for(options, **keywords), options)
    path, manifest = scored.folder.path, scored.folder.manifest
    if ending.kind == "interrupted":
        raise KeyboardInterrupt(f"The answers so far are in {path}.")
    if ending.kind == "stopped":
        raise RunStopped(f"{ending.reason} The answers so far are in {path}.")
    if errors := scored.counts.outcomes["error"]:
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
