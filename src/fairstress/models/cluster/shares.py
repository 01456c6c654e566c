"""How many workers a cluster gets, and what each is given."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from fairstress.errors import InputError
from fairstress.models.backends import back_end_of
from fairstress.models.options import ModelOptions

CORES_A_MODEL = 16
"""One process gains little from more threads, and each further process holds another copy."""


class Share(NamedTuple):
    node: str
    cores: int
    gpus: int

    @property
    def described(self) -> str:
        return "one GPU" if self.gpus else "one core" if self.cores == 1 else f"{self.cores} cores"


def shares(
    nodes: Mapping[str, Mapping[str, float]], spec: str, options: ModelOptions
) -> list[Share]:
    """One for each worker, the largest first. `nodes` gives each machine's Ray resources."""
    back_end = back_end_of(spec)
    cores, gpus = (
        {node: int(has.get(kind, 0)) for node, has in nodes.items()} for kind in ("CPU", "GPU")
    )
    cpu_only = back_end.simulated or options.device == "cpu" or options.dtype in ("mixed", "int8")
    on_gpus = any(gpus.values()) and not cpu_only
    room = gpus if on_gpus else cores
    if not any(room.values()):
        raise InputError("The Ray cluster offers no cores. Add a machine with `ray start`.")
    threaded = back_end.local and not on_gpus
    if threaded and options.concurrency is None:
        workers = Counter({node: max(1, n // CORES_A_MODEL) for node, n in cores.items() if n})
    else:
        workers = Counter()
        for _ in range(min(sum(room.values()), options.concurrency or sum(room.values()))):
            workers[max(room, key=lambda node: room[node] / (workers[node] + 1))] += 1

    def share(node: str) -> Share:
        if on_gpus:
            return Share(node, cores[node] // gpus[node], 1)
        return Share(node, cores[node] // workers[node] if threaded else 1, 0)

    return sorted(map(share, workers.elements()), key=lambda share: -share.cores)
