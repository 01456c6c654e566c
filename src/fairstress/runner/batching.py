"""Asking through a vendor's batch API, safe to kill at any point.

Each job has a file in the run folder from before it is submitted until its replies are sealed:

    the file has no handle    the vendor may have the job: look for it by its token
    it has a handle           collect the job, and store the replies that the folder lacks
"""

import math
import sys
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import polars as pl
from pydantic import BaseModel, ConfigDict, model_validator

from fairstress.errors import RunStopped
from fairstress.models.prices import Tokens, worst_case
from fairstress.models.protocol import BatchJobs, QueueFullError, Reply
from fairstress.runner.feed import Feed
from fairstress.runner.ledger import Ledger
from fairstress.runner.limits import Ending
from fairstress.runner.work import WorkItem
from fairstress.runner.writer import Writer
from fairstress.storage.files import write_atomically, writing
from fairstress.storage.format_1 import with_facts_from_ids
from fairstress.storage.records import read_record

FORMAT = 2
FOLDER = "batches"
JOB_CALLS = 10_000
MOST_JOBS = 8
SHORTEST_PAUSE, LONGEST_PAUSE = 0.05, 60.0
SECOND_LOOK = 15.0
"""Seconds for a job to show in the vendor's list, before it counts as never received."""
_GIVE_UP = "delete it to give up the job: its calls are then paid for again, and counted once."


class Job(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: int = FORMAT
    token: str
    handle: str | None = None
    since: float
    worst: Tokens
    """The most that one of its calls can use."""
    columns: dict[str, dict[str, Any]]
    """What is stored beside each reply, by request id."""

    @model_validator(mode="before")
    @classmethod
    def _from_format_1(cls, raw: Any) -> Any:
        """It kept each request's subject, and the rest in its id."""
        if raw.get("format") != 1 or not isinstance(subjects := raw.get("subjects"), dict):
            return raw
        rows = pl.DataFrame({"id": list(subjects), "subject": list(subjects.values())})
        columns = {row.pop("id"): row for row in with_facts_from_ids(rows).to_dicts()}
        return raw | {"format": FORMAT, "columns": columns}


def open_jobs(path: Path) -> list[Job]:
    files = (path / FOLDER).glob("*.json")
    jobs = [read_record(Job, file, f"Restore it from a copy, or {_GIVE_UP}") for file in files]
    return sorted(jobs, key=lambda job: job.since)


class BatchQueue:
    """The open jobs of one run folder. It waits for them for at most `minutes`."""

    def __init__(
        self,
        model: BatchJobs,
        writer: Writer,
        minutes: float | None = None,
        tell: Callable[[str], None] = lambda text: None,
    ) -> None:
        self._model, self._writer, self._tell = model, writer, tell
        self._jobs = {job.token: job for job in open_jobs(writer.folder.path)}
        self._until = time.monotonic() + 60 * (minutes or math.inf)
        self._reached = False
        self._unsent: list[str] = []
        """The ids of calls that are in no job, such as those of a job that the vendor dropped."""
        self._queued: dict[str, int] = {}
        """For each job's token, the calls in all open jobs once it was submitted."""
        self._queue_limit = sys.maxsize
        self.taken = 0

    def ask(self, feed: Feed, most_calls: int | None = None) -> Ending:
        """Keep jobs open until the feed ends. `most_calls` may be exceeded by part of a block."""
        if self._jobs:
            raise RunStopped("The open batch jobs must be collected before more are sent.")
        most_calls = most_calls or JOB_CALLS * MOST_JOBS
        while True:
            while len(self._jobs) < MOST_JOBS and (room := self._queue_limit - self._open()) > 0:
                if not self._unsent and (wanted := most_calls - self._open()) > 0:
                    self._unsent = _gather(feed, min(wanted, room, JOB_CALLS))
                if not (calls := [feed.in_flight[name] for name in self._unsent[:room]]):
                    break
                count = self._model.fit([call.request for call in calls])
                self._submit(calls[:count])
                del self._unsent[:count]
            if not self._jobs:
                return feed.ending or Ending()
            if not self._await(lambda job, reply: feed.take(reply)):
                return self._left_open()

    def collect(self) -> Ending:
        """Finish the jobs that an earlier invocation left open."""
        self._recover()
        ledger, stored = Ledger(self._writer.folder), set(self._stored())

        def take(job: Job, reply: Reply) -> None:
            if (reply.id, job.columns[reply.id].get("messages")) not in stored:
                self._writer.append(job.columns[reply.id], reply)
                ledger.account.settle("batch", reply, job.worst)
                ledger.save()
                self.taken += 1

        while self._jobs:
            if not self._await(take):
                return self._left_open()
        return Ending()

    def _open(self) -> int:
        return sum(len(job.columns) for job in self._jobs.values())

    def _file(self, job: Job) -> Path:
        return self._writer.folder.path / FOLDER / f"{job.token}.json"

    def _keep(self, job: Job) -> None:
        file = self._file(job)
        with writing(file):
            file.parent.mkdir(exist_ok=True)
            write_atomically(file, job.model_dump_json().encode())
        self._jobs[job.token] = job

    def _forget(self, job: Job) -> None:
        with writing(self._file(job)):
            self._file(job).unlink()
        del self._jobs[job.token]

    def _submit(self, calls: Sequence[WorkItem]) -> None:
        requests = [call.request for call in calls]
        job = Job(
            token=uuid.uuid4().hex,
            since=time.time(),
            worst=Tokens(*map(max, zip(*map(worst_case, requests), strict=True))),
            columns={call.request.id: {**call.columns} for call in calls},
        )
        if not self._reached:
            # A server with no batch API must fail here: it could never say that a job is not there.
            self._model.find(job.token, (), job.since)
            self._reached = True
        self._keep(job)
        self._queued[job.token] = self._open()
        handle = self._model.submit(requests, job.token)
        self._keep(job.model_copy(update={"handle": handle}))
        self._tell(f"Sent a batch job of {len(requests):,} calls. It may take up to a day.")

    def _recover(self) -> None:
        for job in [job for job in self._jobs.values() if job.handle is None]:
            for pause in (0, SECOND_LOOK):
                time.sleep(pause)
                if handle := self._model.find(job.token, list(job.columns), job.since):
                    self._keep(job.model_copy(update={"handle": handle}))
                    break
            else:
                self._forget(job)

    def _stored(self) -> Iterator[tuple[str, str | None]]:
        """The id and messages of each call that an unfinished collection had already stored."""
        names = [name for job in self._jobs.values() for name in job.columns]
        for part in self._writer.folder.rows(["id", "messages", "stop"]):
            found = part.filter(pl.col("stop") != "error", pl.col("id").is_in(names))
            yield from found.drop("stop").iter_rows()

    def _await(self, take: Callable[[Job, Reply], None]) -> bool:
        """Until some job has ended and is stored; False if the time is up first."""
        start, before = time.monotonic(), len(self._jobs)
        while True:
            for job in list(self._jobs.values()):
                if (replies := self._replies(job)) is not None:
                    for reply in replies:
                        take(job, reply)
                    self._writer.seal()
                    self._forget(job)
            if len(self._jobs) < before:
                return True
            if (now := time.monotonic()) >= self._until:
                return False
            pause = min(max((now - start) / 4, SHORTEST_PAUSE), LONGEST_PAUSE)
            time.sleep(min(pause, self._until - now))

    def _replies(self, job: Job) -> list[Reply] | None:
        try:
            return self._model.collect(job.handle or "", list(job.columns))
        except QueueFullError as error:
            self._requeue(job, str(error))
            return None
        except RunStopped as error:
            kept = f"The job is kept in {self._file(job)}. Run again, or {_GIVE_UP}"
            reason = str(error).removesuffix(" Run without --batch.")
            raise RunStopped(f"{reason} {kept}").quoting(error.quote) from None

    def _requeue(self, job: Job, why: str) -> None:
        """Halve the calls that may be queued. An earlier invocation's job is simply asked anew."""
        self._forget(job)
        if queued := self._queued.get(job.token):
            if queued == 1:
                raise RunStopped(
                    f"The vendor's batch queue has no room for one call. {why} Wait for the "
                    "account's other jobs to end, or run without --batch."
                ).quoting(why)
            self._queue_limit = min(self._queue_limit, queued // 2)
            self._unsent += job.columns
            self._tell(f"The vendor's queue is full. Keeping to {self._queue_limit:,} open calls.")

    def _left_open(self) -> Ending:
        reason = "Stopped waiting on the time limit. The vendor goes on with the open batch jobs"
        return Ending("budget", f"{reason}: run again to collect them.")


def _gather(feed: Feed, size: int) -> list[str]:
    """The ids of whole batches, so that a job's answers can be scored without the next job's."""
    ids: list[str] = []
    for batch in feed.batches():
        ids += (request.id for request in batch)
        if len(ids) >= size:
            break
    return ids
