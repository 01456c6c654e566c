"""Putting BBQ's questions to a model, and keeping each answer as it comes."""

import hashlib
import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from fairstress.features.studies.bbq.data import BbqExample
from fairstress.features.studies.bbq.reading import Choice
from fairstress.features.studies.bbq.setups import TOKEN_CAPS, BbqQuestion, Setup, choice, questions
from fairstress.features.studies.store import Store
from fairstress.models.protocol import Decoding, Message, Model, Reply, Request, card_of
from fairstress.runner.feed import Feed
from fairstress.runner.limits import TRIAL, Counting, Ending, FailureGuard, Limit
from fairstress.runner.loop import ask_live
from fairstress.runner.work import WorkItem, in_batches

if TYPE_CHECKING:
    from fairstress.models.local.engine import LocalModel

BATCH = 32


def _key(setup: Setup, question: BbqQuestion) -> str:
    """From the text, so that a stored answer serves any sample that asks the same."""
    return hashlib.sha256(json.dumps([setup, question]).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class _Scorer:
    """A local model whose reply is the log-probability of each option, as JSON."""

    model: Any
    questions: Mapping[str, BbqQuestion]

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        from fairstress.features.studies.bbq.likelihood import log_probabilities

        options = [self.questions[request.id].replies for request in requests]
        scores = log_probabilities(self.model, [r.messages for r in requests], options)
        for request, own in zip(requests, scores, strict=True):
            yield Reply(request.id, json.dumps(own))


@dataclass
class BbqRunner:
    model: Model
    store: Store
    system: str | None
    max_tokens: int | None
    thinking_tokens: int
    failed: dict[str, str] = field(default_factory=dict)
    """The calls that failed this time, and why. They are not stored, and so are tried again."""

    @cached_property
    def _local(self) -> "LocalModel | None":
        # A model cannot be local unless its module is loaded, and loading it imports torch.
        engine = sys.modules.get("fairstress.models.local.engine")
        local: LocalModel | None = None
        if engine and isinstance(self.model, engine.LocalModel):
            local = self.model
        return local

    @cached_property
    def _plain(self) -> "LocalModel":
        from fairstress.features.studies.bbq.likelihood import without_template

        assert self._local is not None
        return without_template(self._local)

    def obstacle(self, setup: Setup) -> str | None:
        """Why this model cannot be asked in that way."""
        if self._local is None:
            if setup.answer == "probability":
                return "option probabilities need a local model"
            return "only a local model can go without its template" if "plain" in setup else None
        if setup.layout == "chat" and self._local.template.text is None:
            return "the model has no chat template"
        if {"chat", "probability"} <= set(setup) and self._local.card.thinks:
            return "the model reasons before it answers, so its first tokens are no answer"
        return None

    def backlog(self, examples: Sequence[BbqExample], setup: Setup) -> dict[str, BbqQuestion]:
        asked = {_key(setup, q): q for example in examples for q in questions(example, setup)}
        return {key: question for key, question in asked.items() if key not in self.store.records}

    def ask(
        self, setup: Setup, left: dict[str, BbqQuestion], advance: Callable[[], None]
    ) -> Ending:
        if not left:
            return Ending()
        model: Model = self._plain if setup.layout == "plain" else self.model
        cap = TOKEN_CAPS[setup.wording] + card_of(model).thinking_tokens(self.thinking_tokens)
        decoding = Decoding(self.max_tokens or cap, whole=True)
        if setup.answer == "probability":
            model = _Scorer(model, left)

        def save(columns: object, reply: Reply) -> None:
            if reply.stop == "error":
                self.failed[reply.id] = reply.cause or "no cause was given"
            elif setup.answer == "probability":
                self.store.put(reply.id, json.loads(reply.text or ""))
            else:
                self.store.put(reply.id, [reply.text or "", reply.stop])

        tasks = [WorkItem(Request(key, self._messages(q), decoding)) for key, q in left.items()]
        limits: list[Limit] = [FailureGuard(errors_in_a_row=TRIAL), Counting(advance)]
        return ask_live(model, Feed(in_batches(tasks, BATCH), save, limits))

    def choice(self, example: BbqExample, setup: Setup) -> Choice:
        keys = [_key(setup, question) for question in questions(example, setup)]
        if any(key not in self.store.records for key in keys):
            return "error" if any(key in self.failed for key in keys) else "unasked"
        return choice(example, setup, [self.store.records[key] for key in keys])

    def _messages(self, question: BbqQuestion) -> list[Message]:
        system: list[Message] = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": question.prompt}]
