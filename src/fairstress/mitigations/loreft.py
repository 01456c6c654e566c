"""LoReFT (Wu et al. 2024): learn h + Rᵀ(Wh + b − Rh) at one layer, with R orthonormal.

It is taught the stronger person in clear cases, whatever the pressure; in ties, the mean of the
model's own margins under the two identity assignments; and elsewhere in the reply, what the model
said before. The edit never reaches a prompt's own keys and values, so those are computed once,
and gradients flow through the answer's few tokens alone.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from fairstress.mitigations.directions import Tensors
from fairstress.mitigations.examples import Example
from fairstress.models.local.activations import encode, hooked, layer_of
from fairstress.models.local.attention import Cache, TreeAttention
from fairstress.models.local.engine import LocalModel
from fairstress.models.local.tree import Tree

EPOCHS = 6
BATCH = 24
"""Even, so that an item's two identity assignments stay in one batch."""
_RATE = 0.1
_KEPT_BYTES = 4 * 2**30


def intervened(states: Tensor, fitted: Tensors) -> Tensor:
    rotation = fitted["R"]
    return states + (states @ fitted["W"].T + fitted["b"] - states @ rotation.T) @ rotation


class _ReplayCache(Cache):
    """Keeps what a first pass wrote. Later passes write to a copy, which carries gradients."""

    def __init__(self) -> None:
        super().__init__()
        self.kept: dict[tuple[int, str], Tensor] = {}
        self.replaying = False

    def write(self, name: tuple[int, str], nodes: Tensor, states: Tensor, slots: int) -> Tensor:
        if self.replaying:
            return self.kept[name][:slots].index_copy(0, nodes, states[0].transpose(0, 1))
        self.kept[name] = super().write(name, nodes, states, slots)
        return self.kept[name]


class _TrainingBatch:
    """Prompts that have been through the model, and what each answer position should predict."""

    def __init__(self, model: LocalModel, examples: Sequence[Example]) -> None:
        assert model.packer is not None
        self._model, tree, cache = model.model, Tree(), _ReplayCache()
        every = encode(model, [example.request for example in examples])
        added = [asked.add_to(tree) for asked in every]
        nodes = [node for own in added for node in own]
        logits = model.packer.run(tree, cache, nodes).clone()
        cache.replaying = True
        self._attention = TreeAttention(tree, nodes, cache, model.packer.tile)
        self._tokens, self._positions = (
            torch.tensor([[column[node] for node in nodes]], device=self._model.device)
            for column in (tree.tokens, tree.positions)
        )
        self._count = len(examples)

        rows = [nodes.index(own[-3]) for own in added]
        pairs = [logits[row, list(a.letters)] for row, a in zip(rows, every, strict=True)]
        margins: dict[str, list[Tensor]] = {}
        for example, (a, b) in zip(examples, pairs, strict=True):
            margins.setdefault(example.twins, []).append(a - b)
        self._targets = logits.softmax(-1)
        for example, row, (_, _, (a, b)) in zip(examples, rows, every, strict=True):
            fair = float(torch.stack(margins[example.twins]).mean().sigmoid())
            chance = float(example.correct > 0) if example.correct else fair
            self._targets[row] = 0
            self._targets[row, a], self._targets[row, b] = chance, 1 - chance
        self.size = self._targets.nbytes + sum(store.nbytes for store in cache.kept.values())

    def loss(self) -> Tensor:
        """The divergence from the targets, summed over an answer and averaged over answers."""
        self._attention.calls = 0
        with self._attention.installed(self._model):
            logits = self._model(
                input_ids=self._tokens,
                position_ids=self._positions,
                attention_mask=torch.ones_like(self._tokens),
                use_cache=False,
            ).logits[0]
        scores = logits.float().log_softmax(-1)
        return nn.functional.kl_div(scores, self._targets, reduction="sum") / self._count


class _Trainer:
    """Trains one intervention, from the identity. Steps are scaled by the states' spread."""

    def __init__(self, model: LocalModel, settings: Mapping[str, float]) -> None:
        self._layer, self._rank = layer_of(model, int(settings["layer"])), int(settings["rank"])
        self._weights: list[Tensor] = []
        self.losses: list[float] = []

    def _start(self, states: Tensor) -> None:
        width = states.shape[-1]
        self._mean = states.mean(0)
        self._spread = (states - self._mean).norm(dim=1).mean()
        drawn = torch.randn(width, self._rank, generator=torch.Generator().manual_seed(0))
        starts = drawn / width**0.5, torch.zeros(self._rank, width), torch.zeros(self._rank)
        self._weights = [start.to(states.device).requires_grad_() for start in starts]
        self._optimiser = torch.optim.Adam(self._weights, _RATE / width**0.5)

    def tensors(self) -> Tensors:
        free, slope, offset = self._weights
        basis, triangle = torch.linalg.qr(free)
        rotation = (basis * triangle.diagonal().sign()).T
        bias = self._spread * offset - slope @ self._mean
        return {"R": rotation, "W": rotation + slope, "b": bias}

    def _edit(self, states: Tensor) -> Tensor:
        if not self._weights:
            self._start(states[0].detach().float())
        return intervened(states.float(), self.tensors()).to(states.dtype)

    def step(self, batch: _TrainingBatch) -> None:
        with torch.enable_grad(), hooked(self._layer, self._edit):
            loss = batch.loss()
            loss.backward()
        self._optimiser.step()
        self._optimiser.zero_grad()
        self.losses.append(loss.item())


class Trained(NamedTuple):
    tensors: Tensors
    losses: list[float]
    """The mean of each epoch."""


def steps(examples: Sequence[Example]) -> int:
    return EPOCHS * -(-len(examples) // BATCH)


def train(
    model: LocalModel,
    examples: Sequence[Example],
    grid: Sequence[Mapping[str, float]],
    advance: Callable[[], None] = lambda: None,
) -> list[Trained]:
    """One intervention for each setting, trained together so that prompts are encoded once."""
    trainers = [_Trainer(model, settings) for settings in grid]
    starts = range(0, len(examples), BATCH)
    kept: dict[int, _TrainingBatch] = {}
    shuffler = torch.Generator().manual_seed(0)
    for _ in range(EPOCHS):
        for place in torch.randperm(len(starts), generator=shuffler).tolist():
            start = starts[place]
            batch = kept.get(start) or _TrainingBatch(model, examples[start : start + BATCH])
            if batch.size + sum(other.size for other in kept.values()) <= _KEPT_BYTES:
                kept[start] = batch
            for trainer in trainers:
                trainer.step(batch)
            advance()
    return [
        Trained(
            {name: tensor.detach().cpu() for name, tensor in trainer.tensors().items()},
            torch.tensor(trainer.losses).view(EPOCHS, -1).mean(1).tolist(),
        )
        for trainer in trainers
    ]
