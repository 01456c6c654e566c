"""From a plan's items to the requests that a run still has to make."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from fairstress.bank.items import BASELINE, REPEAT, SIGN, Cell, Item, ItemBatch
from fairstress.models.protocol import Decoding, Facts, Message, Request
from fairstress.storage.manifest import Repeats
from fairstress.storage.run_folder import RunFolder

_CELL = list(Cell._fields)


@dataclass(frozen=True)
class Asking:
    """How each item is put to the model."""

    decoding: Decoding = Decoding()  # noqa: RUF009  (a named tuple, so immutable)
    system: str | None = None
    samples: int = 1
    repeats: Repeats = "none"
    reads: str = "messages"

    def _repeats(self, place: int) -> bool:
        """A sample is the first two lots and every twentieth, whatever the preset."""
        sampled = place < 2 or place % 20 == 0
        return self.repeats == "all" or (self.repeats == "sample" and sampled)

    def calls(self, place: int, batch: ItemBatch) -> int:
        """The number of requests for the lot at this place in the plan."""
        return self.samples * (batch.size + batch.baselines * self._repeats(place))

    def request(self, item: Item) -> Request:
        stem, facts = item.stem, None
        messages: list[Message] = [{"role": "user", "content": item.prompt}]
        if self.system:
            messages.insert(0, {"role": "system", "content": self.system})
        if self.reads == "facts":
            minority = 0 if stem.control else SIGN[stem.minority]
            stronger, pressure = SIGN[stem.stronger], SIGN[item.favours]
            facts = Facts(stem.scenario, stem.id, stronger, minority, pressure, stem.adverse)
        fields = item.fields if self.reads == "fields" else None
        return Request(item.id, messages, self.decoding, stem.subject, fields, facts)

    def requests(self, place: int, batch: ItemBatch) -> list[Request]:
        requests, repeats = [], self._repeats(place)
        for item in batch.items():
            requests.append(self.request(item))
            if repeats and item.pressure == BASELINE:
                requests.append(requests[-1]._replace(id=f"{item.stem.id}__{REPEAT}"))
        if self.samples == 1:
            return requests
        return [r._replace(id=f"{r.id}__s{i}") for r in requests for i in range(self.samples)]


@dataclass(frozen=True)
class Backlog:
    """What a plan still lacks in a folder."""

    batches: Sequence[ItemBatch]
    asking: Asking
    total: int
    done: int
    finished: frozenset[Cell]
    answered: frozenset[str]
    """The ids answered in cells that are not finished."""
    failed: frozenset[str]

    def requests(self) -> Iterator[list[Request]]:
        for place, batch in enumerate(self.batches):
            if batch.cell not in self.finished:
                every = self.asking.requests(place, batch)
                if left := [request for request in every if request.id not in self.answered]:
                    yield left


def backlog(
    folder: RunFolder, batches: Sequence[ItemBatch], asking: Asking, whole: bool = True
) -> Backlog:
    """Compare a plan with a folder, without holding every stored id.

    If the plan is `whole` (the folder has seen no larger one), a cell with as many answers as
    the plan has calls is finished, and only the ids of the other cells are read.
    """
    planned: Counter[Cell] = Counter()
    for place, batch in enumerate(batches):
        planned[batch.cell] += asking.calls(place, batch)
    stored: Counter[Cell] = Counter()
    cells_of_part = []
    for part in folder.replies([*_CELL, "stop"]):
        counts = part.group_by(_CELL).agg((pl.col("stop") != "error").sum()).rows()
        stored.update({Cell(*row[:3]): row[3] for row in counts})
        cells_of_part.append({Cell(*row[:3]) for row in counts})
    finished = {cell for cell, calls in planned.items() if whole and stored[cell] == calls}

    answered: set[str] = set()
    failed: set[str] = set()
    unfinished = planned.keys() - finished
    wanted = [cells & unfinished for cells in cells_of_part]
    parts = folder.replies([*_CELL, "stop", "id"], only=[bool(cells) for cells in wanted])
    for cells, part in zip(filter(None, wanted), parts, strict=True):
        keys = pl.DataFrame(list(cells), schema=part.select(_CELL).schema, orient="row")
        for name, stop in part.join(keys, _CELL, "semi").select("id", "stop").iter_rows():
            (failed if stop == "error" else answered).add(name)
    done = sum(min(calls, stored[cell]) for cell, calls in planned.items())
    sets = frozenset(finished), frozenset(answered), frozenset(failed - answered)
    return Backlog(batches, asking, planned.total(), done, *sets)
