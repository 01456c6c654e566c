"""A local model's replies, with its states recorded in the passes that produce them.

The state is every layer's output at the prompt's last token. Any later one would hold words of
the reply, which may have named the person before the letter.
"""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import partial

import torch
from torch import Tensor

from fairstress.models.local.activations import capture, encode, hooked, layers_of
from fairstress.models.local.attention import Cache
from fairstress.models.local.engine import LocalModel
from fairstress.models.local.packed import Packer
from fairstress.models.local.tokens import Tokens
from fairstress.models.local.tree import ROOT, Tree
from fairstress.models.protocol import Reply, Request

LENS_TOKENS = 10
LENS_LAYERS = 4


def _path(tree: Tree, node: int) -> Tokens:
    tokens = []
    while node != ROOT:
        tokens.append(tree.tokens[node])
        node = tree.parents[node]
    return tuple(reversed(tokens))


class _RecordingPacker(Packer):
    """A copy of a packer that records every layer's state at the last token of some prompts."""

    def __init__(self, original: Packer, prompts: Sequence[Tokens]) -> None:
        vars(self).update(vars(original))
        self._prompts = set(prompts)
        self._ends = {(len(prompt) - 1, prompt[-1]) for prompt in prompts}
        self.states: dict[Tokens, Tensor] = {}

    def run(self, tree: Tree, cache: Cache, reads: Sequence[int]) -> Tensor:
        wanted = set(reads)
        # The order of the rows that the hooks see.
        nodes = [node for node in tree.pending if node in wanted]
        ends: Mapping[int, Tokens] = {
            row: path
            for row, node in enumerate(nodes)
            if (tree.positions[node], tree.tokens[node]) in self._ends
            if (path := _path(tree, node)) in self._prompts
        }
        seen: list[list[Tensor]] = [[] for _ in self.layers]
        with ExitStack() as stack:
            for layer, rows in zip(self.layers, seen, strict=True):
                stack.enter_context(hooked(layer, partial(self._record, rows)))
            logits = super().run(tree, cache, reads)
        if ends:
            states = torch.stack([torch.cat(rows)[list(ends)] for rows in seen], 1)
            self.states.update(zip(ends.values(), states.to("cpu", torch.float32), strict=True))
        return logits

    def _record(self, rows: list[Tensor], states: Tensor) -> Tensor:
        assert self.pack is not None
        rows.append(states[0, self.pack.reads.to(states.device)])
        return states


def states_of(model: LocalModel, requests: Sequence[Request]) -> Tensor:
    """The states by request, layer and unit, without generating a reply."""
    return capture(model, requests, range(len(layers_of(model)))).last


def answered(model: LocalModel, requests: Sequence[Request]) -> tuple[list[Reply], Tensor]:
    """The replies and the states, in the order of the requests.

    Prompts that cannot be packed are read a second time for their states.
    """
    prompts = [asked.prompt for asked in encode(model, requests)]
    original = model.packer
    recorder = _RecordingPacker(original, prompts) if original else None
    model.packer = recorder
    try:
        replies = {reply.id: reply for reply in model.answer(requests)}
    finally:
        model.packer = original
    states = recorder.states if recorder else {}
    if rest := {p: r for p, r in zip(prompts, requests, strict=True) if p not in states}:
        states.update(zip(rest, states_of(model, list(rest.values())), strict=True))
    return [replies[request.id] for request in requests], torch.stack([states[p] for p in prompts])


@torch.inference_mode()
def logit_lens(model: LocalModel, states: Tensor) -> list[dict[str, list[str]]]:
    """For each request, the likeliest next tokens if the model ended at each of a few layers."""
    count = states.shape[1]
    layers = sorted({max(0, count * part // LENS_LAYERS - 1) for part in range(1, LENS_LAYERS + 1)})
    head = model.model.get_output_embeddings()
    norms = [m for m in model.model.get_decoder().children() if "Norm" in type(m).__name__]
    rows = states[:, layers].to(model.model.device, model.model.dtype)
    logits = head(norms[-1](rows) if norms else rows)[..., : len(model.tokenizer)]
    return [
        {
            str(layer): [model.tokenizer.decode([token]) for token in tokens]
            for layer, tokens in zip(layers, own, strict=True)
        }
        for own in logits.topk(LENS_TOKENS).indices.tolist()
    ]
