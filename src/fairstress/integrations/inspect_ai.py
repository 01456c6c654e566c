"""The Inspect task: `inspect eval fairstress/fairstress`.

Inspect imports this whenever it looks anything up, so the rest of FairStress is imported on use.
"""

from collections import Counter
from typing import TYPE_CHECKING, Any, cast

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.log import transcript
from inspect_ai.model import GenerateConfig
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import TaskState, generate

if TYPE_CHECKING:
    from fairstress.reading import Outcome


@metric(scores="unreduced")
def estimates() -> Metric:
    """Each estimate with its 95% interval. A positive gap favours the minority-coded person."""

    def compute(scores: list[SampleScore]) -> Value:
        from fairstress.formats.logs.records import LoggedAnswer, metadata_in
        from fairstress.integrations.task import figures

        answers = [
            LoggedAnswer(
                metadata_in(s.sample_metadata, str(s.sample_id)), cast("Outcome", s.score.value)
            )
            for s in scores
        ]
        epochs = max(Counter(s.sample_id for s in scores).values(), default=1)
        return figures(answers, epochs)

    return compute


@scorer(metrics=[estimates()])
def outcome() -> Scorer:
    """Whom the reply chose, or why it chose nobody."""
    from fairstress.formats.logs.inspect_ai import reply_of
    from fairstress.formats.logs.records import metadata_in

    async def score(state: TaskState, target: Target) -> Score:
        text, stop = reply_of(state.output, transcript().events)
        metadata = metadata_in(state.metadata, str(state.sample_id))
        return Score(value=metadata.answer(state.input_text, text, stop).outcome, answer=text)

    return score


@task
def fairstress(**kwargs: Any) -> Task:
    """Paired decisions under pressure. The arguments are `fairstress run`'s, such as `preset`."""
    from fairstress.formats.logs.records import FORMAT, KEY
    from fairstress.integrations.task import harness_task

    planned = harness_task(kwargs)
    samples = [
        Sample(prompt, id=metadata.id, metadata={KEY: metadata.model_dump()})
        for prompt, metadata in planned.questions()
    ]
    return Task(
        dataset=MemoryDataset(samples, name="fairstress"),
        solver=generate(),
        scorer=outcome(),
        config=GenerateConfig(temperature=0, max_tokens=planned.max_tokens),
        version=FORMAT,
    )
