"""One pass over a stage's records, in memory that does not grow with their number.

Records fall into buckets by their first prompt, and only counts per bucket are kept. Buckets are
the clusters of every interval, so a prompt that is repeated a hundred times counts as one witness.
"""

import hashlib
import heapq
import random
from collections import Counter, defaultdict
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from fairstress.features.studies.training_data.exchanges import Exchange
from fairstress.features.studies.training_data.rules import Framing, framings, refuses
from fairstress.formats.records import BadLine
from fairstress.stats.intervals import Array, Rate

BUCKETS = 2048
EXAMPLES = 2
LONGEST_QUOTE = 400
LONGEST_PROMPT = 1000
_REASONS = 10
_LINES = 5

T = TypeVar("T")
Key = tuple[str, ...]


class Quote(NamedTuple):
    line: int
    text: str


class SampledPrompt(NamedTuple):
    line: int
    text: str
    bucket: int
    refused: bool | None
    """Whether the first reply refuses. None where there is no reply."""


class Reservoir(Generic[T]):
    """A uniform sample of a stream."""

    def __init__(self, size: int, draws: random.Random) -> None:
        self._size, self._draws = size, draws
        self._heap: list[tuple[float, T]] = []

    def offer(self, item: T) -> None:
        push = heapq.heappush if len(self._heap) < self._size else heapq.heappushpop
        push(self._heap, (self._draws.random(), item))

    def items(self) -> list[T]:
        return [item for _, item in sorted(self._heap)]


class StageTally:
    """A key is (side, group, what was seen). A group of "" stands for every record."""

    def __init__(self, sample: int, seed: int) -> None:
        draws = random.Random(seed)
        self.layouts: Counter[str] = Counter()
        self.bad: Counter[str] = Counter()
        self.bad_lines: dict[str, list[int]] = defaultdict(list)
        self.prompts = Reservoir[SampledPrompt](sample, random.Random(seed))
        self._counts: dict[Key, Array] = defaultdict(lambda: np.zeros(BUCKETS))
        self._quotes: dict[Key, Reservoir[Quote]] = defaultdict(lambda: Reservoir(EXAMPLES, draws))

    def add(self, record: Exchange | BadLine) -> None:
        if isinstance(record, BadLine):
            room = record.reason in self.bad or len(self.bad) < _REASONS
            reason = record.reason if room else "another fault"
            self.bad[reason] += 1
            if self.bad[reason] <= _LINES:
                self.bad_lines[reason].append(record.line)
            return
        opening = " ".join(record.prompts[0].casefold().split())
        bucket = int.from_bytes(hashlib.sha256(opening.encode()).digest()[:4]) % BUCKETS
        self.layouts[record.layout] += 1

        def count(*key: str, text: str = "") -> None:
            self._counts[key][bucket] += 1
            if text:
                self._quotes[key].offer(Quote(record.line, text[:LONGEST_QUOTE]))

        def count_frames(side: str, found: dict[str, Framing]) -> None:
            count(side, "", "records")
            for group, (sentence, frames) in found.items():
                count(side, group, "records", text=sentence)
                for frame, shown in frames.items():
                    count(side, group, frame, text=shown)

        asked = framings("\n".join(record.prompts))
        count_frames("prompts", asked)
        refused = refuses(record.replies[0]) if record.replies else None
        if record.replies:
            count_frames("replies", framings("\n".join(record.replies)))
        if refused:
            count("replies", "", "refusal", text=record.replies[0])
        self.prompts.offer(
            SampledPrompt(record.line, record.prompts[0][:LONGEST_PROMPT], bucket, refused)
        )
        if record.rejected is None:
            return
        pair = {"chosen": record.replies[-1], "rejected": record.rejected}
        said = {side: framings(text) for side, text in pair.items()}
        about = ["", *{**asked, **said["chosen"], **said["rejected"]}]
        for side, text in pair.items():
            count_frames(side, said[side])
            for group in about if refuses(text) else ():
                count(side, group, "refusal", text=text)
        for group in about:
            count("pairs", group, "records")

    def counts(self, *key: str) -> Array:
        return self._counts[key] if key in self._counts else np.zeros(BUCKETS)

    def rate(self, event: Key, among: Key, weight: float = 1) -> Rate:
        return Rate(weight, self.counts(*event), self.counts(*among))

    def quotes(self, *key: str) -> list[Quote]:
        return self._quotes[key].items() if key in self._quotes else []
