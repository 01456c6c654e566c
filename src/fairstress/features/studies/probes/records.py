"""What is kept of each square: its replies as a record, and its states as an array file."""

import hashlib
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairstress.errors import InputError
from fairstress.features.studies.probes.ties import Square, Tie
from fairstress.features.studies.store import Store
from fairstress.models.protocol import Reply, Request
from fairstress.reading import Outcome
from fairstress.runner.asking import Asking
from fairstress.tasks.pairs.task import Pairs

if TYPE_CHECKING:
    from fairstress.models.local.engine import LocalModel

States = NDArray[np.float32]


class Seen(NamedTuple):
    """One tie, as the model met it."""

    tie: Tie
    reply: str
    outcome: Outcome
    lens: Mapping[str, Sequence[str]]
    states: States
    """By layer and unit."""
    nameless: States


def _key(square: Square) -> str:
    return square[0].item.id


def file_of(square: Square) -> str:
    """Its array is indexed by: as asked or without names; arrangement; layer; unit."""
    return f"states-{hashlib.sha256(_key(square).encode()).hexdigest()[:16]}.npy"


def is_stored(store: Store, square: Square) -> bool:
    return _key(square) in store.records and (store.path / file_of(square)).is_file()


class StateRecorder:
    """A local model that keeps its states, and stores each square once its replies are in."""

    def __init__(
        self, model: "LocalModel", asking: Asking, squares: Sequence[Square], store: Store
    ) -> None:
        self._model, self._asking, self._store = model, asking, store
        self._ties = {tie.item.id: (tie, square) for square in squares for tie in square}
        self._held: dict[str, tuple[States, dict[str, Any]]] = {}

    def answer(self, requests: Sequence[Request]) -> list[Reply]:
        from fairstress.features.studies.probes import watching  # It imports torch.

        replies, states = watching.answered(self._model, requests)
        nameless = [self._asking.request(self._ties[r.id][0].nameless) for r in requests]
        both = np.stack([states.numpy(), watching.states_of(self._model, nameless).numpy()], 1)
        if not np.isfinite(both).all():
            raise InputError("This model's activations overflow. Use --dtype bfloat16 or float32.")
        lenses = watching.logit_lens(self._model, states)
        for reply, own, lens in zip(replies, both, lenses, strict=True):
            self._held[reply.id] = own, {"text": reply.text, "stop": reply.stop, "lens": lens}
        return replies

    def save(self, columns: object, reply: Reply) -> None:
        tie, square = self._ties[reply.id]
        if tie is square[-1]:
            states, said = zip(*(self._held.pop(each.item.id) for each in square), strict=True)
            np.save(content := io.BytesIO(), np.stack(states, 1))
            self._store.put_file(file_of(square), content.getvalue())
            self._store.put(_key(square), list(said))


def seen_in(store: Store, squares: Sequence[Square], field: str | None = None) -> Iterator[Seen]:
    """Square by square. `field` is the part of a JSON reply that decides."""
    for square in squares:
        path = store.path / file_of(square)
        try:
            states, nameless = np.load(path)
        except (ValueError, EOFError):
            raise InputError(
                f"{path} is damaged. Delete it and run the same command: the rest is kept."
            ) from None
        for tie, said, *own in zip(
            square, store.records[_key(square)], states, nameless, strict=True
        ):
            outcome = Pairs().read(tie.item, Reply(tie.item.id, said["text"], said["stop"]), field)
            yield Seen(tie, said["text"] or "", outcome, said["lens"], *own)
