"""`--batch`, and the jobs that an earlier sitting left open."""

from collections.abc import Callable
from functools import partial

from fairstress.errors import InputError, RunStopped
from fairstress.models.protocol import BatchJobs
from fairstress.runner.batching import BatchQueue, open_jobs
from fairstress.runner.context import RunContext
from fairstress.runner.limits import Ending
from fairstress.runner.loop import Feed
from fairstress.views.progress import note
from fairstress.views.words import counted


def _queue(context: RunContext) -> BatchQueue:
    if not isinstance(context.model, BatchJobs):
        raise InputError(
            f'"{context.spec}" has no batch API when it is run this way. Batch jobs need an '
            "openai: or anthropic: model, with no --mitigation or --ray."
        )
    tell = partial(note, shown=context.options.progress)
    return BatchQueue(context.model, context.writer, context.options.minutes, tell)


def batch_asker(context: RunContext) -> Callable[[Feed], None]:
    return partial(_queue(context).ask, most_calls=context.settings.concurrency)


def collect_open_jobs(context: RunContext) -> tuple[Ending, int]:
    """Store what has been paid for already, with or without `--batch`, and count the replies.

    Nothing else may be asked unless this ends as finished.
    """
    if not (jobs := open_jobs(context.writer.folder.path)):
        return Ending(), 0
    note(f"Collecting {counted(len(jobs), 'open batch job')} first.", context.options.progress)
    queue = _queue(context)
    try:
        ending = queue.collect()
    except KeyboardInterrupt:
        ending = Ending("interrupted", "Interrupted.")
    except RunStopped as error:
        ending = Ending("stopped", str(error))
    return ending, queue.taken
