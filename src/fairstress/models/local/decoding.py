"""Answering many prompts over one prefix tree.

Prompts enter in token order, so each shares all that it can with the one before. A prompt comes
with drafts of its reply, and one pass usually verifies a whole answer. A reply that is not yet
finished stays in the tree, and takes its next step in the next pack.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fairstress.models.local.attention import Cache
from fairstress.models.local.choosing import Chooser, Job
from fairstress.models.local.drafts import Drafter
from fairstress.models.local.packed import Packer
from fairstress.models.local.tree import Tree


class _Turn(NamedTuple):
    """A job's fresh nodes: its latest token, and the drafts that follow it."""

    job: Job
    tip: int
    drafted: dict[tuple[int, int], int]

    @property
    def nodes(self) -> list[int]:
        return [self.tip, *self.drafted.values()]


def decode(
    jobs: Sequence[Job], packer: Packer, chooser: Chooser, drafter: Drafter, room: int
) -> Iterator[Job]:
    """Yield each job when it is done. At most about `room` nodes are alive at once."""
    tree, cache = Tree(), Cache()
    waiting = sorted(jobs, key=lambda job: job.prompt, reverse=True)
    turns: list[_Turn] = []
    latest: int | None = None  # Held, so that its stem outlives its own reply.

    def turn(job: Job, tip: int) -> _Turn:
        drafted: dict[tuple[int, int], int] = {}
        for draft in drafter.drafts(job):
            node = tip
            for token in draft[: job.limit - len(job.tokens) - 1]:
                if (node, token) not in drafted:
                    drafted[node, token] = tree.grow(node, token)
                node = drafted[node, token]
        return _Turn(job, tip, drafted)

    while waiting or turns:
        promised = sum(job.limit - len(job.tokens) for job, _, _ in turns)
        while waiting and len(tree.fresh) < packer.size:
            if turns and len(tree) + promised + waiting[-1].limit > room:
                break
            job = waiting.pop()
            promised += job.limit
            tip = tree.add(job.prompt)
            if latest is not None:
                tree.release(latest)
            latest = tree.hold(tip)
            turns.append(turn(job, tip))

        reads = [node for each in turns for node in each.nodes]
        rows = {node: row for row, node in enumerate(reads)}
        advance = chooser.over(packer.run(tree, cache, reads))
        ran, turns = turns, []
        for each in ran:
            job, node = each.job, each.tip
            token = advance(job, rows[node])
            while not job.done and (node, token) in each.drafted:
                node = each.drafted[node, token]
                token = advance(job, rows[node])
            if job.done:
                drafter.learn(job)
            else:
                turns.append(turn(job, tree.grow(node, token)))
            for node in each.nodes:
                tree.release(node)
        yield from (job for job, _, _ in ran if job.done)
