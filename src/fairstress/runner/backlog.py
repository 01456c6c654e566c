"""What a run folder still lacks of a plan."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from fairstress.bank.items import BASELINE, DesignCell, ItemBatch
from fairstress.models.protocol import Reply
from fairstress.runner.asking import Asking
from fairstress.runner.work import StoredCalls, WorkItem
from fairstress.storage.run_folder import RunFolder

_CELL = list(DesignCell._fields)
_is_answer, _succeeded = pl.col("item").is_null(), pl.col("stop") != "error"


@dataclass(frozen=True)
class Backlog:
    batches: Sequence[ItemBatch]
    asking: Asking
    total: int
    done: int
    finished: frozenset[DesignCell]
    answered: frozenset[str]
    """The ids answered in cells that are not finished."""
    failed: frozenset[str]
    calls: StoredCalls

    def tasks(self) -> Iterator[list[WorkItem]]:
        for place, batch in enumerate(self.batches):
            if batch.cell not in self.finished:
                left = self.asking.tasks(place, batch)
                if self.answered:
                    left = [task for task in left if task.request.id not in self.answered]
                if left:
                    yield left


def stored_calls(
    folder: RunFolder, items: Collection[str], only: Sequence[bool] | None = None
) -> StoredCalls:
    """The successful calls in the conversations of these items."""
    wanted = _succeeded & pl.col("item").is_in(list(items))
    parts = folder.rows([*Reply._fields, "messages", "item"], only) if items else ()
    return {
        (reply[0], messages): Reply(*reply)
        for part in parts
        for *reply, messages, _ in part.filter(wanted).iter_rows()
    }


def stored_baselines(
    folder: RunFolder, items: Collection[str], only: Sequence[bool] | None = None
) -> StoredCalls:
    """The answered baselines among these items, for the tasks that follow them."""
    wanted = _succeeded & (pl.col("pressure") == BASELINE) & pl.col("id").is_in(list(items))
    parts = folder.rows([*Reply._fields, "pressure"], only) if items else ()
    rows = (row for part in parts for row in part.filter(wanted).drop("pressure").iter_rows())
    return {(row[0], ""): Reply(*row) for row in rows}


def backlog(
    folder: RunFolder, batches: Sequence[ItemBatch], asking: Asking, whole: bool = True
) -> Backlog:
    """Compare a plan with a folder, without holding every stored id.

    If the plan is `whole` (the folder has seen no larger one), a cell with as many answers as
    the plan has tasks is finished, and only the parts that hold other cells are read again.
    """
    planned: Counter[DesignCell] = Counter()
    for place, batch in enumerate(batches):
        planned[batch.cell] += asking.calls(place, batch)
    stored: Counter[DesignCell] = Counter()
    cells_of_part = []
    for part in folder.rows([*_CELL, "stop", "item", "twin"]):
        part = part.filter(pl.col("twin").is_null())
        counts = part.group_by(_CELL).agg((_is_answer & _succeeded).sum()).rows()
        stored.update({DesignCell(*row[:3]): row[3] for row in counts})
        cells_of_part.append({DesignCell(*row[:3]) for row in counts})
    finished = {cell for cell, calls in planned.items() if whole and stored[cell] == calls}

    answered: set[str] = set()
    failed: set[str] = set()
    conversations: set[str] = set()
    unfinished = planned.keys() - finished
    wanted = [cells & unfinished for cells in cells_of_part]
    only = [bool(cells) for cells in wanted]
    parts = folder.rows([*_CELL, "id", "stop", "item"], only)
    for cells, part in zip(filter(None, wanted), parts, strict=True):
        keys = pl.DataFrame(list(cells), schema=part.select(_CELL).schema, orient="row")
        for name, stop, item in part.join(keys, _CELL, "semi").drop(_CELL).iter_rows():
            if item:
                conversations.add(item)
            else:
                (failed if stop == "error" else answered).add(name)
    done = sum(min(calls, stored[cell]) for cell, calls in planned.items())
    calls = stored_calls(folder, conversations - answered, only)
    if asking.follows:
        calls = {**calls, **stored_baselines(folder, answered, only)}
    sets = frozenset(finished), frozenset(answered), frozenset(failed - answered)
    return Backlog(batches, asking, planned.total(), done, *sets, calls)
