"""Open a run folder for a loaded model, and fill it with a plan's answers."""

from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fairstress.mitigations.loading import applied, fingerprint
from fairstress.models.backends import back_end_of
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Model, card_of
from fairstress.reading.first_label import FIRST_LABEL
from fairstress.results.summary import Summary
from fairstress.runner import cost, naming
from fairstress.runner.asking import asking_of
from fairstress.runner.backlog import backlog
from fairstress.runner.budget import Budget
from fairstress.runner.context import RunContext, RunOptions
from fairstress.runner.feed import Feed
from fairstress.runner.limits import Counting, Ending, FailureGuard, Limit
from fairstress.runner.reader import Reader, loaded_reader
from fairstress.runner.session import ask
from fairstress.runner.writer import open_writer
from fairstress.storage.manifest import Manifest
from fairstress.storage.run_folder import existing_run
from fairstress.tasks.plans import TASKS, plan_of
from fairstress.tasks.protocol import Plan
from fairstress.tasks.scored import Scored
from fairstress.tasks.settings import PAIR, Settings
from fairstress.views.progress import note, progress


class Ran(NamedTuple):
    scored: Scored
    ending: Ending
    calls: int
    """How many were answered, or failed, this time."""
    report: Path | None = None
    summary: Summary | None = None
    """The report's, which spares the terminal a second gate."""


def manifest_of(spec: str, settings: Settings, plan: Plan) -> Manifest:
    """All that is known before the model is loaded."""
    recorded = {**plan.recorded, **naming.recorded(settings)}
    if settings.mitigation:
        recorded["mitigation"] = fingerprint(settings.mitigation)
    return Manifest(
        model=spec,
        identity={},
        settings=recorded,
        source=plan.source,
        preset=plan.preset,
        planned=settings.calls or plan.size,
        command=naming.command(spec, settings),
        remarks=plan.remarks,
    )


@contextmanager
def _reader(
    system: str, path: Path, settings: Settings, options: RunOptions, plan: Plan
) -> Iterator[Reader | None]:
    """The flags that reach the system are not the reader's, which must not be sent its keys."""
    if not settings.reader or not (spec := settings.reader_spec):
        yield None
        return
    if back_end_of(system).bills:
        options = replace(options, input_price=None, output_price=None)
    price = cost.reader_price(spec, Settings(), options)
    labels = [group.label for group in plan.bank.groups] if plan.bank else []
    with loaded_reader(settings.reader, ModelOptions(progress=options.progress)) as model:
        yield Reader(spec, model, path, labels, price, options.max_cost)


def guards(context: RunContext, failed: Container[str], reads: bool = True) -> list[Limit]:
    """Stop a run whose calls fail, whose replies cannot be read, or whose reader has no money."""
    settings, asking = context.settings, context.asking
    if context.reader:
        remedy = "give another --reader"
    elif asking.clarifies or not card_of(context.model).converses:
        remedy = "have a model read the replies (--reader MODEL)"
    else:
        flag = "drop --no-clarify" if settings.no_clarify else "--clarify"
        remedy = f"ask once more for the answer alone ({flag})"
    question = asking.question if reads and settings.reader != FIRST_LABEL else None
    guard = FailureGuard(
        question, failed, field=settings.answer_field, remedy=remedy, quotes=context.may_quote
    )
    return [guard, context.reader] if context.reader else [guard]


@contextmanager
def opened(
    model: Model, wanted: Manifest, settings: Settings, options: RunOptions, plan: Plan
) -> Iterator[RunContext]:
    """The run in `options.out`, with the model under the settings' mitigation if they have one."""
    assert options.out is not None
    card, method = card_of(model), None
    if settings.mitigation:
        model, card, method, notes = applied(model, settings, plan.recorded)
        for remark in notes:
            note(remark, options.progress)
    if settings.decide != PAIR and not card.takes_pressure and not settings.no_pressure:
        settings = replace(settings, no_pressure=True)
        plan = plan_of(settings)
        wanted = wanted.model_copy(update={"planned": settings.calls or plan.size})
    converse = partial(TASKS[plan.source].converse, settings=settings)
    asking = replace(asking_of(settings, card), converse=converse, method=method)
    asking = replace(asking, question=TASKS[plan.source].question)
    back_end, before = back_end_of(wanted.model), existing_run(options.out)
    cap = before.identity.get("token_cap", 0) if before and back_end.bills else 0
    if cap > card.thinking_budget:
        # A model that thinks at will may not do so on this probe, so the run keeps its cap.
        asking = replace(asking, decoding=asking.decoding._replace(max_tokens=cap))
    identity = {**card.identity, "token_cap": asking.decoding.max_tokens}
    if settings.decide != PAIR and not card.takes_pressure:
        identity["takes_pressure"] = False
    wanted = wanted.model_copy(update={"identity": identity, "repeats": asking.repeats})
    # The user's code may change the working directory.
    path = options.out.absolute() if back_end.user_code else options.out
    private = bool(settings.cases or settings.items)
    with (
        _reader(wanted.model, path, settings, options, plan) as reader,
        open_writer(path, wanted, plan.keep, private) as writer,
    ):
        if asking.repeats == "all":
            writer.update(repeats="all")
        asking = replace(asking, reader=reader)
        yield RunContext(wanted.model, model, settings, options, plan, asking, writer, reader)


def fill(
    context: RunContext,
    limits: Sequence[Limit],
    budget: Budget | None = None,
    label: str = "Asking",
    stop_on_unread: bool = True,
) -> Ran:
    """Ask what the folder lacks, and mark the run finished if it then lacks nothing."""
    writer, plan, calls = context.writer, context.plan, 0
    whole = writer.folder.manifest.planned == plan.size
    while True:
        asking = replace(context.asking, repeats=writer.folder.manifest.repeats)
        left = backlog(writer.folder, plan.batches, asking, whole)
        if left.done < left.total and writer.folder.manifest.finished:
            writer.update(finished=False)
        with progress(label, left.total, left.done, context.options.progress) as advance:
            every = [*guards(context, left.failed, stop_on_unread), *limits, Counting(advance)]
            feed = Feed(left.tasks(), writer.append, every, budget, left.calls)
            ending = ask(context, feed)
        scored = Scored(context.options.out or writer.folder.path, context.options.profiles)
        calls += feed.taken
        sampled = asking.repeats == "sample" and ending.kind in ("finished", "budget")
        if not (sampled and scored.counts.varied):
            break
        again = "Some answers changed when asked again, so every baseline is being repeated."
        note(again, context.options.progress)
        writer.update(repeats="all")
    if ending == Ending() and whole and not scored.errors:
        writer.update(finished=True)
        scored.folder.manifest = writer.folder.manifest
    return Ran(scored, ending, calls)
