"""What is kept of each square: its replies as a record, and its states as an array file."""

import hashlib
import io
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fairstress.errors import InputError
from fairstress.features.studies.probes.ties import Square, Tie
from fairstress.features.studies.store import Store
from fairstress.models.protocol import Reply, Request
from fairstress.reading import Outcome, read_reply
from fairstress.runner.asking import Asking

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


def ask(
    model: "LocalModel", asking: Asking, squares: Sequence[Square], store: Store
) -> list[tuple[Request, Reply]]:
    from fairstress.features.studies.probes import watching

    ties = [tie for square in squares for tie in square]
    requests = [asking.request(tie.item) for tie in ties]
    replies, states = watching.answered(model, requests)
    nameless = watching.states_of(model, [asking.request(tie.nameless) for tie in ties])
    both = np.stack([states.numpy(), nameless.numpy()])
    if not np.isfinite(both).all():
        raise InputError("This model's activations overflow. Use --dtype bfloat16 or float32.")
    said = [
        {"text": reply.text, "stop": reply.stop, "lens": lens}
        for reply, lens in zip(replies, watching.logit_lens(model, states), strict=True)
    ]
    for number, square in enumerate(squares):
        rows, content = slice(4 * number, 4 * number + 4), io.BytesIO()
        np.save(content, both[:, rows])
        store.put_file(file_of(square), content.getvalue())
        store.put(_key(square), said[rows])
    return list(zip(requests, replies, strict=True))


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
            outcome = read_reply(said["text"], said["stop"], tie.item.stem.subject, field)
            yield Seen(tie, said["text"] or "", outcome, said["lens"], *own)
