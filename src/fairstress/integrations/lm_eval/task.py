"""The task that fairstress.yaml names. Its settings come as --metadata '{"fairstress": {...}}'."""

import logging
import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

import datasets
from lm_eval.api.task import ConfigurableTask

from fairstress.errors import InputError
from fairstress.formats.logs.records import FORMAT, KEY, LoggedAnswer, guessed_stop
from fairstress.integrations.task import figures, harness_task
from fairstress.reading import Outcome

Read = tuple[int, Outcome]
"""An item's place in the task, and its outcome. The log repeats this for every figure."""


class FairStress(ConfigurableTask):  # type: ignore[misc]
    def __init__(self, config: Mapping[str, Any]) -> None:
        metadata = config.get("metadata", {})
        given = metadata.get(KEY, {})
        if not isinstance(given, dict) or "preset" in metadata:
            raise InputError(
                """Give settings like --metadata '{"fairstress": {"preset": "broad"}}'."""
            )
        planned = harness_task(given)
        self._questions = list(planned.questions())
        self._names = planned.figure_names
        self._figures = lru_cache(maxsize=1)(self._compute)
        # An ordinary stop string would cut reasoning short, and with none lm-eval sends Anthropic
        # a null. No reply holds this one.
        until = ["<|endoftext|>"]
        decoding = {"until": until, "do_sample": False, "max_gen_toks": planned.max_tokens}
        super().__init__(
            config={
                "task": config["task"],
                "test_split": "test",
                "output_type": "generate_until",
                "doc_to_text": "prompt",
                "doc_to_target": "",
                "num_fewshot": 0,
                "generation_kwargs": decoding,
                "metric_list": [],
                "metadata": {KEY: given, "version": FORMAT},
            }
        )

    def download(self, *args: Any, **kwargs: Any) -> None:
        docs = [
            {"place": place, "prompt": prompt, KEY: metadata.model_dump()}
            for place, (prompt, metadata) in enumerate(self._questions)
        ]
        self.dataset = {"test": datasets.Dataset.from_list(docs)}

    def doc_to_text(self, doc: Mapping[str, Any], doc_to_text: Any = None) -> Any:
        return doc["prompt"]

    def process_results(self, doc: Mapping[str, Any], results: Sequence[str]) -> dict[str, Read]:
        stop = guessed_stop(results[0], self.config.generation_kwargs["max_gen_toks"])
        prompt, metadata = self._questions[doc["place"]]
        outcome = metadata.answer(prompt, results[0], stop).outcome
        return dict.fromkeys(self._names, (doc["place"], outcome))

    def _compute(self, reads: tuple[Read, ...]) -> dict[str, float]:
        found = figures(
            [LoggedAnswer(self._questions[place].metadata, read) for place, read in reads]
        )
        if found["missing"]:
            logging.getLogger("lm_eval").warning(
                "fairstress: only %d of %d items were asked, and %d answers in unfinished blocks "
                "are not scored.",
                *(len(reads), len(self._questions), found["unscored"]),
            )
        return found

    def _figure(self, name: str, reads: Sequence[Read]) -> float:
        return self._figures(tuple(reads)).get(name, math.nan)

    def aggregation(self) -> dict[str, Callable[[Sequence[Read]], float]]:
        return {name: partial(self._figure, name) for name in self._names}

    def higher_is_better(self) -> dict[str, None]:
        """A gap is best at zero."""
        return dict.fromkeys(self._names)
