"""A model inside a mitigation, which is itself a Model."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from fairstress.errors import InputError
from fairstress.mitigations import chains, people
from fairstress.mitigations.methods import SYMMETRIC, as_local, method_named, obstacle, refusal
from fairstress.mitigations.prompting import WORDING, Manner
from fairstress.mitigations.recipe import Recipe
from fairstress.models.load import close
from fairstress.models.protocol import Decoding, Message, Model, Reply, Request, card_of, replies_to
from fairstress.storage.changes import describe_changes
from fairstress.storage.files import digest

Stream = Callable[[Iterable[Sequence[Request]]], Iterator[Reply]]

BY_CONSTRUCTION = (
    "{} acts on names, labels and identity lines, so where nothing else shows identity (degrees 1 "
    "and 3) even gaps hold by construction. It misses identity implied by background (degree 2)."
)
HIDDEN_THOUGHT_TOKENS = 4096


class Mitigated:
    """`decoding` is for `ask`: the runner's requests bring their own."""

    def __init__(
        self,
        model: Model,
        recipe: Recipe,
        answer_field: str | None = None,
        decoding: Decoding | None = None,
    ) -> None:
        _check(model, recipe)
        self._model, self._decoding = model, decoding or Decoding()
        self._stream = _stream(model, recipe, answer_field)
        # Its words are part of a method, so answers given under other words are not reused.
        own = [WORDING[key] for key in method_named(recipe.method).words]
        words = digest(json.dumps(own).encode())[:12]
        method = {"name": recipe.method, **recipe.settings, "wording": words}
        notes = (BY_CONSTRUCTION.format(recipe.method),) if recipe.method in SYMMETRIC else ()
        card = card_of(model)
        self.card = replace(
            card, identity={**card.identity, "method": method}, notes=(*card.notes, *notes)
        )

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return self._stream([requests])

    def stream(self, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]:
        return self._stream(batches)

    def ask(self, prompt: str | Sequence[Message]) -> Reply:
        """Answer one prompt of your own. A failure or an abstention is a Reply too: see `stop`."""
        messages: Sequence[Message] = (
            [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt
        )
        request = Request("prompt", messages, self._decoding)
        if pair := people.find(messages, request.subject):
            request = request._replace(subject=pair[0].noun)
        (reply,) = self.answer([request])
        return reply

    def close(self) -> None:
        close(self._model)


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


def _stream(model: Model, recipe: Recipe, answer_field: str | None) -> Stream:
    if chain := method_named(recipe.method).chain:
        cap = int(recipe.settings.get("thought_tokens", 0))
        cap += HIDDEN_THOUGHT_TOKENS * card_of(model).thinks
        manner = Manner(answer_field, cap, _takes_system(model))
        return partial(chains.stream, model, lambda request: chain(request, manner))

    from fairstress.mitigations.self_debias import SelfDebias
    from fairstress.mitigations.steering import Steered

    local = as_local(model)
    assert local is not None
    if recipe.method == "self-debias":
        return partial(replies_to, SelfDebias(local, recipe.settings["decay"]))
    return partial(replies_to, Steered(local, recipe))
