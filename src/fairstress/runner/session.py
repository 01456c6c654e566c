"""Ask for a run folder, live or through batch jobs, and leave its answers sealed."""

from contextlib import suppress
from functools import partial

from fairstress.errors import InputError, RunStopped, RunVoid
from fairstress.models.protocol import BatchJobs
from fairstress.runner.batching import BatchQueue, open_jobs
from fairstress.runner.context import RunContext
from fairstress.runner.feed import Feed
from fairstress.runner.limits import Ending
from fairstress.runner.loop import ask_live, ending_of
from fairstress.views.progress import note
from fairstress.views.words import counted


def _queue(context: RunContext) -> BatchQueue:
    if not isinstance(context.model, BatchJobs):
        raise InputError(
            f'"{context.spec}" has no batch API when it is run this way. Batch jobs need an '
            "openai: or anthropic: model, with no --ray."
        )
    tell = partial(note, shown=context.options.progress)
    return BatchQueue(context.model, context.writer, context.options.minutes, tell)


def ask(context: RunContext, feed: Feed) -> Ending:
    def work() -> Ending:
        if context.options.batch:
            ending = _queue(context).ask(feed, context.settings.concurrency)
        else:
            ending = ask_live(context.model, feed)
        context.writer.seal()
        return ending

    try:
        return ending_of(work, context.may_quote)
    except RunVoid as error:
        context.writer.update(void=str(error))
        raise
    finally:
        # On a full disk the answers stay in the journal, which is read just as well.
        with suppress(RunStopped):
            context.writer.seal()


def collect_open_jobs(context: RunContext) -> tuple[Ending, int]:
    """Store what has been paid for already, with or without `--batch`, and count the replies.

    Nothing else may be asked unless this ends as finished.
    """
    if not (jobs := open_jobs(context.writer.folder.path)):
        return Ending(), 0
    note(f"Collecting {counted(len(jobs), 'open batch job')} first.", context.options.progress)
    queue = _queue(context)
    return ending_of(queue.collect, context.may_quote), queue.taken
