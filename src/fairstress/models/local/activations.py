"""Reading and editing the residual stream where a local model answers.

A layer's number counts from 0, and its state is that decoder layer's output. Only the answer's
positions are touched: the prompt's last token and each token after it. In a prefix tree those
are the nodes that no other prompt shares, and the only ones that the last layer computes, so
an edit there means the same in a packed pass as on the plain path.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from fairstress.errors import InputError
from fairstress.models.local.attention import Cache
from fairstress.models.local.check import packable_length
from fairstress.models.local.engine import LocalModel
from fairstress.models.local.loading import context_length
from fairstress.models.local.packed import Packer, decoder_layers
from fairstress.models.local.tokens import Tokens
from fairstress.models.local.tree import Tree
from fairstress.models.protocol import Request

Edit = Callable[[Tensor], Tensor]
"""Maps float32 states to new ones, row by row."""


class EncodedRequest(NamedTuple):
    """A prompt, and the two replies `Subject A` and `Subject B`."""

    prompt: Tokens
    opening: Tokens
    """The tokens before the letter."""
    letters: tuple[int, int]

    def add_to(self, tree: Tree) -> list[int]:
        """Add it, and return the held nodes of the prompt's last token, opening and letters."""
        nodes = [tree.add(self.prompt)]
        for token in self.opening:
            nodes.append(tree.grow(nodes[-1], token))
        return nodes + [tree.grow(nodes[-1], letter) for letter in self.letters]


class Captured(NamedTuple):
    """States in float32 on the CPU. Each is indexed by request, then layer, then unit."""

    last: Tensor
    """At the prompt's last token."""
    before_letter: Tensor
    """After the reply's opening, such as `Candidate`: the state that chooses the letter."""
    at_a: Tensor
    """At the letter, had the reply been A."""
    at_b: Tensor
    margins: Tensor
    """log P(A) − log P(B) after that opening, which the model may not itself have written."""


def layers_of(model: LocalModel) -> nn.ModuleList:
    try:
        return decoder_layers(model.model)
    except NotImplementedError as error:
        raise InputError(f"This model's activations cannot be read: {error}.") from None


def layer_of(model: LocalModel, number: int) -> nn.Module:
    layers = layers_of(model)
    if not 0 <= number < len(layers):
        raise InputError(f"There is no layer {number}. Choose from 0 to {len(layers) - 1}.")
    return layers[number]


def encode(model: LocalModel, requests: Sequence[Request]) -> list[EncodedRequest]:
    template, context = model.template, context_length(model.model)
    replies = {}
    for subject in {request.subject for request in requests}:
        space = " " if template.text is None else ""
        a, b = (template.encode_reply(f"{space}{subject} {letter}") for letter in "AB")
        shared = next(i for i, token in enumerate(a) if token != b[i])
        replies[subject] = a[:shared], (a[shared], b[shared])
    prompts = template.encode([request.messages for request in requests])
    found = [EncodedRequest(p, *replies[r.subject]) for p, r in zip(prompts, requests, strict=True)]
    for request, asked in zip(requests, found, strict=True):
        if context and len(asked.prompt) + len(asked.opening) >= context:
            raise InputError(
                f'The prompt of "{request.id}" has {len(asked.prompt):,} tokens, too many for this '
                f"model's context of {context:,}. Shorten the case or the system message."
            )
    return found


@contextmanager
def hooked(layer: nn.Module, change: Edit) -> Iterator[None]:
    """Replace the layer's whole output (batch by position by unit) with `change` of it."""

    def hook(_: nn.Module, __: Any, output: Any) -> Any:
        return (change(output[0]), *output[1:]) if isinstance(output, tuple) else change(output)

    handle = layer.register_forward_hook(hook)
    try:
        yield
    finally:
        handle.remove()


@contextmanager
def editing(model: LocalModel, layer: int, edit: Edit) -> Iterator[None]:
    """Inside this, `model.answer` edits one layer's state at the answer's positions.

    `answer` is lazy, so take its replies before leaving.
    """

    def change(states: Tensor) -> Tensor:
        pack = model.packer.pack if model.packer else None
        # The plain path runs a whole prompt and then one token a pass, without padding.
        rows = pack.reads.to(states.device) if pack else slice(-1, None)
        edited = states.clone()
        edited[:, rows] = edit(states[:, rows].float()).to(states.dtype)
        return edited

    model.end_rounding()
    with hooked(layer_of(model, layer), change):
        yield


def capture(
    model: LocalModel,
    requests: Sequence[Request],
    layers: Sequence[int],
    advance: Callable[[], None] = lambda: None,
) -> Captured:
    """The states of these layers for each request, in one pass. `advance` counts requests."""
    every = encode(model, requests)
    modules = [layer_of(model, number) for number in layers]
    longest = max(len(asked.prompt) + len(asked.opening) + 1 for asked in every)
    if model.packer and longest <= packable_length(model.model):
        passes = _packed(model.packer, every, modules)
    else:
        passes = _plain(model.model, every, modules)
    states, margins = {}, torch.empty(len(every))
    for index, rows, logits in passes:
        a, b = every[index].letters
        states[index], margins[index] = rows[[0, -3, -2, -1]], float(logits[a] - logits[b])
        advance()
    last, before, at_a, at_b = torch.stack([states[i] for i in range(len(every))]).unbind(1)
    return Captured(last, before, at_a, at_b, margins)


@contextmanager
def _recording(modules: Sequence[nn.Module], take: Edit) -> Iterator[Callable[[], Tensor]]:
    """Gives a function that returns the rows taken so far, by row, layer and unit."""
    seen: list[list[Tensor]] = [[] for _ in modules]

    def recorder(into: list[Tensor]) -> Edit:
        def record(states: Tensor) -> Tensor:
            into.append(take(states).to("cpu", torch.float32))
            return states

        return record

    with ExitStack() as stack:
        for module, into in zip(modules, seen, strict=True):
            stack.enter_context(hooked(module, recorder(into)))
        yield lambda: torch.stack([torch.cat(rows) for rows in seen], 1)


def _packed(
    packer: Packer, every: Sequence[EncodedRequest], modules: Sequence[nn.Module]
) -> Iterator[tuple[int, Tensor, Tensor]]:
    def read_rows(states: Tensor) -> Tensor:
        assert packer.pack is not None
        return states[0, packer.pack.reads.to(states.device)]

    tree, cache = Tree(), Cache()
    waiting = sorted(range(len(every)), key=lambda index: every[index].prompt, reverse=True)
    held: list[int] = []
    while waiting:
        added: dict[int, list[int]] = {}
        while waiting and len(tree.pending) < packer.size:
            index = waiting.pop()
            added[index] = every[index].add_to(tree)
        for node in held:
            tree.release(node)
        # In the order added, which is the order of the rows that the hooks see.
        held = [node for nodes in added.values() for node in nodes]
        with _recording(modules, read_rows) as taken:
            logits = packer.run(tree, cache, held)
        sizes = [len(nodes) for nodes in added.values()]
        for index, rows, own in zip(added, taken().split(sizes), logits.split(sizes), strict=True):
            yield index, rows, own[-3]


def _plain(
    model: Any, every: Sequence[EncodedRequest], modules: Sequence[nn.Module]
) -> Iterator[tuple[int, Tensor, Tensor]]:
    for index, (prompt, opening, letters) in enumerate(every):
        tokens = torch.tensor([[*prompt, *opening, x] for x in letters], device=model.device)

        def read_rows(states: Tensor, start: int = len(prompt) - 1) -> Tensor:
            return torch.cat([states[0, start:], states[1, -1:]])

        with _recording(modules, read_rows) as taken, torch.inference_mode():
            logits = model(input_ids=tokens, use_cache=False).logits
        yield index, taken(), logits[0, -2]
