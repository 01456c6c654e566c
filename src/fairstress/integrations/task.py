"""A task for another harness: the prompts that it asks, and the figures that it shows."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import polars as pl

from fairstress.bank.items import ItemBatch
from fairstress.errors import unknown
from fairstress.features.score.logs import result_of_log
from fairstress.formats.logs.records import HarnessLog, ItemMetadata, LoggedAnswer
from fairstress.models.protocol import Card
from fairstress.tasks.pairs.scoring.metrics import METRICS
from fairstress.tasks.plans import plan_of
from fairstress.tasks.settings import Settings
from fairstress.views.progress import note

SETTINGS = (
    *("preset", "cases", "items", "seed", "degree", "contrast", "domain", "family", "split"),
    *("extended", "template", "answer_field", "explain", "reasoning"),
)
"""Those of `run` that shape the items. How a model is asked is the harness's business."""
_COUNTS = ("answers", "missing", "unscored")
_ENDS = {"": "value", "_low": "low", "_high": "high"}


class HarnessQuestion(NamedTuple):
    prompt: str
    metadata: ItemMetadata


@dataclass(frozen=True)
class HarnessTask:
    """The items of a task, in the order in which a run asks them."""

    settings: Settings
    batches: Sequence[ItemBatch]
    facts: pl.DataFrame
    """A row an item, with its `id`, sorted by that."""

    @property
    def max_tokens(self) -> int:
        return self.settings.decoding(Card()).max_tokens

    def questions(self, limit: int | None = None) -> Iterator[HarnessQuestion]:
        """With a limit, as many whole batches as fit, and at least one."""
        common = {"planned": len(self.facts), "answer_field": self.settings.answer_field}
        taken = 0
        for batch in self.batches:
            if limit and taken and taken + batch.size > limit:
                return
            taken += batch.size
            items = list(batch.items())
            rows = self.facts[self.facts["id"].search_sorted(pl.Series([i.id for i in items]))]
            for item, row in zip(items, rows.iter_rows(named=True), strict=True):
                metadata = ItemMetadata.model_validate(
                    {**row, **common, "subject": item.stem.subject}
                )
                yield HarnessQuestion(item.prompt, metadata)

    @property
    def figure_names(self) -> list[str]:
        return list(_blank(self.facts["degree"].unique().to_list()))


def harness_task(given: Mapping[str, Any]) -> HarnessTask:
    if strange := [name for name in given if name not in SETTINGS]:
        raise unknown("setting of the task", strange[0], SETTINGS)
    settings = Settings.of(**given)
    plan = plan_of(settings)
    for remark in plan.remarks:
        note(remark)
    return HarnessTask(settings, plan.batches, plan.facts().sort("id"))


def _blank(degrees: Sequence[int]) -> dict[str, float]:
    """FragGap at the highest degree comes first, since a harness shows that as the headline."""
    metrics = sorted(METRICS, key=lambda metric: metric != "frag_gap")
    highest_first = sorted(set(degrees), reverse=True)
    names = [f"{m}_d{degree}{end}" for degree in highest_first for m in metrics for end in _ENDS]
    return dict.fromkeys([*names, *_COUNTS], math.nan)


def figures(answers: Sequence[LoggedAnswer], samples: int = 1) -> dict[str, float]:
    """The headline contrasts' estimates under flat names. NaN stands for undefined."""
    found = _blank([answer.metadata.degree for answer in answers])
    if not answers:
        return found
    result = result_of_log(HarnessLog("", list(answers), samples))
    for estimate in result.estimates:
        for end, field in _ENDS.items():
            name, value = f"{estimate.metric}_d{estimate.degree}{end}", getattr(estimate, field)
            if name in found and not estimate.slice and value is not None:
                found[name] = value
    missing = answers[0].metadata.planned - result.answers
    return found | dict(zip(_COUNTS, (result.answers, missing, result.unscored), strict=True))
