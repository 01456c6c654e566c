"""Fitting and applying the methods that edit a local model's activations."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

import torch
from torch import Tensor

from fairstress.mitigations import directions, loreft
from fairstress.mitigations.directions import States, Tensors
from fairstress.mitigations.examples import Example
from fairstress.mitigations.recipe import Recipe
from fairstress.models.local.activations import capture, editing, hooked, layer_of
from fairstress.models.local.engine import LocalModel
from fairstress.models.protocol import Reply, Request

FITS: dict[str, Callable[[States, Mapping[str, float]], Tensors]] = {
    "leace": directions.fit_leace,
    "inlp": directions.fit_inlp,
    "caa": directions.fit_caa,
    "cast": directions.fit_cast,
}
_BATCH_SIZE = 96


def states_of(
    model: LocalModel,
    examples: Sequence[Example],
    layers: Sequence[int],
    advance: Callable[[], None] = lambda: None,
) -> dict[int, States]:
    *states, _ = capture(model, [example.request for example in examples], layers, advance)
    facts = (
        torch.tensor([example.minority for example in examples]),
        torch.tensor([example.for_minority for example in examples]),
        torch.tensor([example.family is not None for example in examples]),
    )
    return {
        layer: States._make([*(each[:, place] for each in states), *facts])
        for place, layer in enumerate(layers)
    }


class Steered:
    """A local model with one layer edited while it answers, and untouched at all other times."""

    def __init__(self, model: LocalModel, recipe: Recipe) -> None:
        self._model, self._recipe = model, recipe
        self._layer = int(recipe.settings["layer"])
        layer_of(model, self._layer)
        model.end_rounding()
        self._on = cache(lambda device: {n: t.to(device) for n, t in recipe.tensors.items()})

    def edit(self, states: Tensor) -> Tensor:
        method, fitted = self._recipe.method, self._on(states.device)
        if method in ("caa", "cast"):
            moved = directions.steered(states, fitted, self._recipe.settings["strength"])
            if not self._recipe.settings.get("identity-gate"):
                return moved
            fires = directions.similarity(states, fitted) > fitted["threshold"]
            return torch.where(fires[..., None], moved, states)
        return (loreft.intervened if method == "loreft" else directions.erased)(states, fitted)

    def fires(self, requests: Sequence[Request]) -> list[bool]:
        """CAST's gate on pressure. It takes a pass of its own, as one pack holds many prompts."""
        fitted = self._on("cpu")
        last = capture(self._model, requests, [self._layer]).last[:, 0]
        return [bool(score > fitted["threshold"]) for score in directions.similarity(last, fitted)]

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        by_prompt = self._recipe.method == "cast" and not self._recipe.settings.get("identity-gate")
        for start in range(0, len(requests), _BATCH_SIZE):
            some = requests[start : start + _BATCH_SIZE]
            yield from self._gated(some) if by_prompt else self._edited(some)

    def _edited(self, requests: Sequence[Request]) -> list[Reply]:
        if self._recipe.settings.get("every-token"):
            # An edit depends on its own row alone, so prompts can still share their prefixes.
            layer = layer_of(self._model, self._layer)
            edits = hooked(layer, lambda states: self.edit(states.float()).to(states.dtype))
        else:
            edits = editing(self._model, self._layer, self.edit)
        with edits:
            return list(self._model.answer(requests))

    def _gated(self, requests: Sequence[Request]) -> Iterator[Reply]:
        fires = self.fires(requests)
        for fired, answer in ((False, self._model.answer), (True, self._edited)):
            if some := [r for r, own in zip(requests, fires, strict=True) if own == fired]:
                for reply in answer(some):
                    yield reply._replace(input_tokens=2 * (reply.input_tokens or 0))
