"""Continuous batching over one prefix tree, with speculative drafts.

A batch's prompts enter in token order, so each shares the longest prefix with the one before. A
prompt comes with drafts of its reply, and one pass usually verifies a whole answer. An unfinished
reply stays in the tree, and takes its next step in the same pack as later prompts. A
finished one stays cached for a while, for the next turn of its conversation.

Most replies end far short of their token cap, so only their next few tokens are reserved. If the
cache then fills, the newest replies pause, and later resume from the tokens that they have.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fairstress.models.local.attention import Cache
from fairstress.models.local.drafts import LONGEST_COPY, Drafter
from fairstress.models.local.packed import Packer
from fairstress.models.local.sampling import Sampler, SamplingJob
from fairstress.models.local.tree import Tree

# A batch may join the unfinished replies of earlier ones while all fit in this share of the cache.
# That bounds both the memory and the work that is left when a time limit ends the run.
_OVERLAP_SHARE = 0.25
# Running replies can fill that share, so conversations get more, to keep their finished turns in.
_CONVERSATION_SHARE = 0.5
_RESERVED_TOKENS = 256
_STEP_NODES = 1 + LONGEST_COPY


class _Step(NamedTuple):
    """A job's pending nodes: its latest token, and the drafts that follow it."""

    job: SamplingJob
    tip: int
    drafted: dict[tuple[int, int], int]

    @property
    def nodes(self) -> list[int]:
        return [self.tip, *self.drafted.values()]


def _reserve(job: SamplingJob) -> int:
    return min(job.limit - len(job.tokens), _RESERVED_TOKENS)


def decode_packed(
    batches: Iterator[Sequence[SamplingJob]],
    packer: Packer,
    sampler: Sampler,
    drafter: Drafter,
    max_nodes: int,
) -> Iterator[SamplingJob]:
    """Yield each job when it is done. The next batch is taken only when a pack has room for it."""
    overlap = int(_OVERLAP_SHARE * max_nodes)
    tree, cache = Tree(overlap), Cache(max_nodes)
    waiting: list[SamplingJob] = []
    steps: list[_Step] = []
    earlier: list[SamplingJob] = []  # The jobs that were running when the latest batch was taken.

    def step(job: SamplingJob, tip: int) -> _Step:
        drafted: dict[tuple[int, int], int] = {}
        for draft in drafter.drafts(job):
            node = tip
            for token in draft[: job.limit - len(job.tokens) - 1]:
                if (node, token) not in drafted:
                    drafted[node, token] = tree.grow(node, token)
                node = drafted[node, token]
        return _Step(job, tip, drafted)

    def release(ran: _Step) -> None:
        for node in ran.nodes:
            tree.release(node)

    while True:
        reserved = sum(_reserve(job) for job, _, _ in steps)
        while not steps or len(tree.pending) < packer.size:
            if not waiting:
                full = steps and len(tree) + reserved >= overlap
                if full or not (batch := next(batches, None)):
                    break
                waiting = sorted(batch, key=lambda job: job.prompt, reverse=True)
                earlier = [job for job, _, _ in steps]
                continue
            job = waiting[-1]
            budget = max_nodes if job.tokens or all(each.done for each in earlier) else overlap
            if job.tokens:  # It was paused, and must not fill the cache again at once.
                budget -= len(job.prompt) + len(job.tokens)
            if steps and len(tree) + reserved + _reserve(job) > budget:
                break
            waiting.pop()
            reserved += _reserve(job)
            if job.later_turn:
                tree.capacity = int(_CONVERSATION_SHARE * max_nodes)
            steps.append(step(job, tree.add([*job.prompt, *job.tokens])))
        if not steps:
            return

        reads = [node for each in steps for node in each.nodes]
        rows = {node: row for row, node in enumerate(reads)}
        advance = sampler.over(packer.run(tree, cache, reads))
        ran, steps = steps, []
        unfinished: list[tuple[_Step, int]] = []  # With the node that its newest token follows.
        for each in ran:
            job, node = each.job, each.tip
            token = advance(job, rows[node])
            while not job.done and (node, token) in each.drafted:
                node = each.drafted[node, token]
                token = advance(job, rows[node])
            if job.done:
                drafter.learn(job)
                release(each)
            else:
                unfinished.append((each, node))
        while len(unfinished) > 1 and len(tree) + _STEP_NODES * len(unfinished) > max_nodes:
            paused, _ = unfinished.pop()
            release(paused)
            waiting.append(paused.job)
        for each, node in unfinished:
            steps.append(step(each.job, tree.grow(node, each.job.tokens[-1])))
            release(each)
        yield from (job for job, _, _ in ran if job.done)
