"""`--batch`, and the jobs that an earlier sitting left open."""

from collections.abc import Callable
from functools import partial

from fairstress.errors import InputError, RunStopped
from fairstress.jobs.sitting import Sitting
from fairstress.models.protocol import BatchJobs
from fairstress.report.progress import note
from fairstress.report.words import counted
from fairstress.runs.batching import Desk, open_jobs
from fairstress.runs.limits import Ending
from fairstress.runs.runner import Feed


def _desk(sitting: Sitting) -> Desk:
    if not isinstance(sitting.model, BatchJobs):
        raise InputError(
            f'"{sitting.spec}" has no batch API when it is run this way. Batch jobs need an '
            "openai: or anthropic: model, with no --mitigation or --ray."
        )
    tell = partial(note, shown=sitting.controls.progress)
    return Desk(sitting.model, sitting.writer, sitting.controls.minutes, tell)


def batch_asker(sitting: Sitting) -> Callable[[Feed], None]:
    return partial(_desk(sitting).ask, most_calls=sitting.settings.concurrency)


def collect_open_jobs(sitting: Sitting) -> tuple[Ending, int]:
    """Store what has been paid for already, with or without `--batch`, and count the replies.

    Nothing else may be asked unless this ends as finished.
    """
    if not (jobs := open_jobs(sitting.writer.folder.path)):
        return Ending(), 0
    note(f"Collecting {counted(len(jobs), 'open batch job')} first.", sitting.controls.progress)
    desk = _desk(sitting)
    try:
        ending = desk.collect()
    except KeyboardInterrupt:
        ending = Ending("interrupted", "Interrupted.")
    except RunStopped as error:
        ending = Ending("stopped", str(error))
    return ending, desk.taken
