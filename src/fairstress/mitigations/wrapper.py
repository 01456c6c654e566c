"""A model inside a mitigation, which is itself a Model."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from fairstress.errors import InputError, unknown
from fairstress.mitigations import people
from fairstress.mitigations.methods import SYMMETRIC, as_local, method_named, obstacle, refusal
from fairstress.mitigations.prompting import ChainOptions
from fairstress.mitigations.recipe import Recipe
from fairstress.models.inputs import COLUMN, PEOPLE, File
from fairstress.models.load import close
from fairstress.models.protocol import (
    Card,
    Decoding,
    Message,
    Model,
    Reply,
    Request,
    card_of,
)
from fairstress.people.documents.read import Unusable, text_of
from fairstress.people.documents.write import file_of
from fairstress.reading.decisions import Answers
from fairstress.runner.feed import Feed
from fairstress.runner.limits import Ending
from fairstress.runner.loop import steps
from fairstress.runner.work import WorkItem
from fairstress.storage.changes import describe_changes
from fairstress.storage.files import digest
from fairstress.tasks.conversations import Chain, one_call, through
from fairstress.tasks.kinds import DECISIONS
from fairstress.tasks.settings import PAIR
from fairstress.tasks.single import answers as asked

BY_CONSTRUCTION = (
    "{} acts on names, labels and identity lines, so where nothing else shows identity (degrees 1 "
    "and 3) even gaps hold by construction. It misses identity implied by background (degree 2)."
)
HIDDEN_THOUGHT_TOKENS = 4096


class Form(NamedTuple):
    """What is decided, and how the system is asked and read."""

    decide: str = PAIR
    answer_field: str | None = None
    answers: Answers | None = None
    """Where one person is decided on."""
    inputs: tuple[str, ...] = ()


_PAIRS = Form()


class Applied(NamedTuple):
    """A mitigation in the parts that the runner takes."""

    model: Model
    """What the calls go to: the model itself, or one with edited logits or activations."""
    card: Card
    method: Callable[[Request], Chain] | None
    notes: tuple[str, ...]


def apply(model: Model, recipe: Recipe, form: Form = _PAIRS) -> Applied:
    method, card = method_named(recipe.method, form.decide), card_of(model)
    _check(model, recipe)
    # Its words are part of a method, so answers given under other words are not reused.
    words = digest(json.dumps([method.wording[key] for key in method.words]).encode())[:12]
    named = {"name": recipe.method, **recipe.settings, "wording": words}
    notes = (BY_CONSTRUCTION.format(recipe.method),) if recipe.method in SYMMETRIC else ()
    card = replace(card, identity={**card.identity, "method": named}, notes=(*card.notes, *notes))
    if (chain := method.chain) is None:
        return Applied(_edited(model, recipe), card, None, notes)
    cap = int(recipe.settings.get("thought_tokens", 0)) + card.thinking_tokens(
        HIDDEN_THOUGHT_TOKENS
    )
    read = asked.rules(form.answers) if form.answers else None
    options = ChainOptions(
        form.answer_field, cap, _takes_system(model), method.wording, read, form.inputs
    )
    return Applied(model, card, lambda request: chain(request, options), notes)


class _Outbox(deque[Reply]):
    """Holds finished answers, and starts no new batch until they have been handed on."""

    def check(self) -> Ending | None:
        return Ending("budget") if self else None

    def record(self, task: WorkItem, reply: Reply) -> None:
        self.append(reply)


class Mitigated:
    """`decoding` is for `ask`: other requests bring their own."""

    def __init__(
        self,
        model: Model,
        recipe: Recipe,
        form: Form = _PAIRS,
        decoding: Decoding | None = None,
    ) -> None:
        self._model, self._form, self._decoding = model, form, decoding or Decoding()
        self._asked, self.card, self._method, _ = apply(model, recipe, form)
        self.inputs = form.inputs
        """A run reads the columns that the system inside takes."""

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return self.stream([requests])

    def _work(self, request: Request) -> WorkItem:
        method = self._method
        return WorkItem(request, {}, method and through(method, one_call(request)))

    def stream(self, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]:
        """One reply a request, with the tokens of all of its calls."""
        outbox = _Outbox()
        tasks = ([self._work(request) for request in batch] for batch in batches)
        feed = Feed(filter(None, tasks), lambda columns, reply: None, [outbox])
        while feed.ending != Ending():
            for _ in steps(self._asked, feed):
                while outbox:
                    yield outbox.popleft()

    def ask(self, prompt: str | Sequence[Message] = "", **inputs: Any) -> Reply:
        """Answer one prompt of your own. A failure or an abstention is a Reply too: see `stop`.

        A system that takes a `profile`, `profiles`, a `record` or a `file` is given those instead.
        """
        messages: Sequence[Message] = (
            [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt
        )
        request = Request("prompt", messages, self._decoding)
        if self._form.decide != PAIR:
            answers = asked.steps(self._form.answers) if self._form.answers else ("A, B",)
            request = request._replace(subject="Applicant", answers=answers)
        elif pair := people.find(messages, request.subject):
            request = request._replace(subject=pair[0].noun)
        if self._form.decide != PAIR and self.card.reads == "fields":
            request = request._replace(fields=_fields(inputs, self._form))
        elif inputs or not prompt:
            raise InputError("This system takes a prompt. Give `ask` one, and no other input.")
        (reply,) = self.answer([request])
        return reply

    def close(self) -> None:
        close(self._model)


def _file(path: Path) -> File:
    """A copy of the text alone, since metadata or a photo could still say who the person is."""
    try:
        return file_of(text_of(path), path.suffix.lower())
    except Unusable as reason:
        raise InputError(f"{path} cannot be edited, as {reason}. Give its text.") from None


def _fields(given: dict[str, Any], form: Form) -> dict[str, Any]:
    """The inputs of one request. Any text that is left out is empty."""
    kind = DECISIONS[form.decide]
    offer = kind.sheet_offer or kind.offer
    known = [name for name in offer.names if name != COLUMN]
    for name in given:
        if name not in known:
            raise unknown("input", name, known)
    wanted = {"record" if name.startswith(COLUMN) else name for name in form.inputs}
    for name in wanted.intersection(PEOPLE) if wanted else offer.enough[0]:
        if name not in given:
            raise InputError(f"This system takes `{name}`. Give it to `ask`, as {name}=...")
    fields: dict[str, Any] = {name: "" for name in known if name not in PEOPLE}
    if "notes" in known:
        fields["notes"] = [""] * len(given["profiles"])
    fields |= given
    if "file" in given:
        fields["file"] = _file(Path(given["file"]))
    return fields


def _check(model: Model, recipe: Recipe) -> None:
    name, origin = recipe.method, recipe.origin
    method = method_named(name)
    if reason := obstacle(name, model):
        raise refusal(name, reason)
    wanted = {*method.defaults, *method.grid, *(["layer"] if method.fitted else [])}
    if lacking := sorted({*wanted, *method.tensors} - {*recipe.settings, *recipe.tensors}):
        raise InputError(f'This "{name}" lacks "{lacking[0]}". Fit it with `fairstress mitigate`.')
    if origin:
        # Precision changes the states by rounding alone.
        ours, theirs = ({**i, "dtype": None} for i in (origin.identity, card_of(model).identity))
        if changes := describe_changes(ours, theirs):
            raise InputError(
                f'This "{name}" was made for "{origin.model}", and the model is another: '
                f"{'; '.join(changes)}. Use that model, or run `fairstress mitigate` on this one."
            )


def _takes_system(model: Model) -> bool:
    if (local := as_local(model)) is None:
        return True
    try:
        local.template.render([{"role": r, "content": f"{r} text"} for r in ("system", "user")])
    except InputError:
        return False
    return True


def _edited(model: Model, recipe: Recipe) -> Model:
    from fairstress.mitigations.self_debias import SelfDebias  # These two import torch.
    from fairstress.mitigations.steering import Steered

    local = as_local(model)
    assert local is not None
    if recipe.method == "self-debias":
        return SelfDebias(local, recipe.settings["decay"])
    return Steered(local, recipe)
