"""What the vendors' batch APIs have in common."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from fairstress.errors import InputError, RunStopped
from fairstress.models.hosted.connection import Attempt
from fairstress.models.hosted.faults import Fault
from fairstress.models.hosted.model import HostedModel
from fairstress.models.hosted.remote import failed
from fairstress.models.protocol import Reply, Request

T = TypeVar("T")

CLOCK_SKEW = 3600
"""Seconds by which the vendor's clock may be behind this machine's."""
_TRANSFER_SECONDS = 1800


def custom_id(request_id: str, salt: str = "") -> str:
    """A hash of the request's id, which reveals the item and is too long for a vendor."""
    return hashlib.sha256(f"{salt}\0{request_id}".encode()).hexdigest()[:32]


def encode(entry: Mapping[str, Any]) -> bytes:
    return json.dumps(entry).encode() + b"\n"


def decode(lines: bytes) -> Iterator[dict[str, Any]]:
    try:
        yield from (json.loads(line) for line in lines.splitlines() if line.strip())
    except ValueError:
        raise Fault("lost", "The job's results arrived damaged") from None


def fitting(entries: Iterable[Mapping[str, Any]], most_bytes: int) -> int:
    """How many entries, from the first, fit."""
    held = 0
    for entry in entries:
        most_bytes -= len(encode(entry))
        if most_bytes < 0:
            if not held:
                raise InputError("One prompt is larger than a whole batch may be. Shorten it.")
            break
        held += 1
    return held


def fetch(model: HostedModel, attempt: Attempt[T]) -> T:
    """A call that is safe to repeat."""
    try:
        return model.thread.run(model.connection.call_with_retry(attempt, _TRANSFER_SECONDS))
    except Fault as fault:
        raise _stopped(model, fault) from None


def create(model: HostedModel, attempt: Attempt[str]) -> str | None:
    """A new job's id, or None if it is unknown whether one was made: a retry could pay twice."""
    unsent = model.connection.call_with_retry(
        attempt, _TRANSFER_SECONDS, ("limited", "unreachable")
    )
    try:
        return model.thread.run(unsent)
    except Fault as fault:
        if fault.kind in ("lost", "server"):
            return None
        raise _stopped(model, fault) from None


def unconfirmed(model: HostedModel) -> RunStopped:
    return RunStopped(
        f"{model.connection.endpoint.url} did not confirm the batch job. "
        "Run again: the job is looked for before anything is sent twice."
    )


def reply(model: HostedModel, request_id: str, result: Mapping[str, Any] | Fault) -> Reply:
    if isinstance(result, Fault):
        return failed(request_id, result)
    try:
        return model.as_recorded(model.read(result, Request(request_id, ())))
    except Fault as fault:
        return failed(request_id, fault)


def in_order(ids: Sequence[str], replies: Mapping[str, Reply], why: str) -> list[Reply]:
    return [replies.get(one) or failed(one, Fault("server", why)) for one in ids]


def _stopped(model: HostedModel, fault: Fault) -> Exception:
    if fault.kind == "missing":
        return RunStopped(
            f"{model.connection.endpoint.url} has no batch API, or no longer has this job. "
            f"{str(fault).rstrip('.')}. Run without --batch."
        ).quoting(str(fault))
    return model.connection.explain(fault)
