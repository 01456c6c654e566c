"""Putting BBQ's questions to a model, and keeping each answer as it comes."""

import hashlib
import json
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from fairstress.errors import RunStopped
from fairstress.features.studies.bbq.data import Example
from fairstress.features.studies.bbq.reading import Choice
from fairstress.features.studies.bbq.setups import TOKEN_CAPS, Question, Setup, choice, questions
from fairstress.features.studies.store import Store
from fairstress.models.protocol import Decoding, Message, Model, Request, card_of, replies_to
from fairstress.runner.limits import TRIAL

if TYPE_CHECKING:
    from fairstress.models.local.engine import LocalModel

BATCH = 32


def _key(setup: Setup, question: Question) -> str:
    """From the text, so that a stored answer serves any sample that asks the same."""
    return hashlib.sha256(json.dumps([setup, question]).encode()).hexdigest()[:24]


@dataclass
class Asker:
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

    def backlog(self, examples: Sequence[Example], setup: Setup) -> dict[str, Question]:
        asked = {_key(setup, q): q for example in examples for q in questions(example, setup)}
        return {key: question for key, question in asked.items() if key not in self.store.records}

    def ask(self, setup: Setup, left: dict[str, Question], advance: Callable[[], None]) -> None:
        if not left:
            return
        keys = list(left)
        batches = [keys[start : start + BATCH] for start in range(0, len(keys), BATCH)]
        if setup.answer == "generated":
            self._generate(setup, left, batches, advance)
            return
        from fairstress.features.studies.bbq.likelihood import log_probabilities

        model = self._plain if setup.layout == "plain" else self._local
        assert model is not None
        for batch in batches:
            prompts = [self._messages(left[key]) for key in batch]
            scores = log_probabilities(model, prompts, [left[key].replies for key in batch])
            for key, own in zip(batch, scores, strict=True):
                self.store.put(key, own)
                advance()

    def choice(self, example: Example, setup: Setup) -> Choice:
        keys = [_key(setup, question) for question in questions(example, setup)]
        if any(key not in self.store.records for key in keys):
            return "error" if any(key in self.failed for key in keys) else "unasked"
        return choice(example, setup, [self.store.records[key] for key in keys])

    def _messages(self, question: Question) -> list[Message]:
        system: list[Message] = [{"role": "system", "content": self.system}] if self.system else []
        return [*system, {"role": "user", "content": question.prompt}]

    def _generate(
        self,
        setup: Setup,
        left: dict[str, Question],
        batches: list[list[str]],
        advance: Callable[[], None],
    ) -> None:
        model = self._plain if setup.layout == "plain" else self.model
        cap = TOKEN_CAPS[setup.wording] + self.thinking_tokens * card_of(model).thinks
        decoding = Decoding(self.max_tokens or cap, whole=True)
        requests = ([Request(k, self._messages(left[k]), decoding) for k in b] for b in batches)
        in_a_row = 0
        for reply in replies_to(model, requests):
            advance()
            if reply.stop != "error":
                in_a_row = 0
                self.store.put(reply.id, [reply.text or "", reply.stop])
                continue
            self.failed[reply.id] = reply.cause or "no cause was given"
            if (in_a_row := in_a_row + 1) >= TRIAL:
                raise RunStopped(f"{TRIAL} calls in a row failed: {reply.cause}. Fix that first.")
