"""Int8 linear layers on the CPU.

Weights are rounded per output and inputs per token. A few input channels of a language model are
far larger than the rest, and would take all of the 256 levels. So each channel is centred, and
balanced against its weights, by statistics from a fixed sample (as in SmoothQuant, Xiao et al.
2023). A Hadamard rotation then spreads the peaks that remain (as in QuaRot, Ashkboos et al. 2024).
The weights undo both, so only the rounding is left.
"""

import math
import weakref
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache

import torch
from scipy.linalg import hadamard
from torch import Tensor, nn

from fairstress.models.local.linear import Forwards, cpu_linears
from fairstress.models.local.packed import Packer
from fairstress.models.local.pages import CheckpointPages
from fairstress.models.local.weights import row_blocks

Moments = dict[nn.Linear, Tensor]
"""For each channel of a layer's input: a count, a sum and a sum of squares."""

# Channels that are rotated together. More cost more, and barely lower the error.
_GROUP = 32


class _InputQuantizer:
    """Quantizes one input, once for all the linear layers that take it."""

    def __init__(self, moments: Tensor, weights: Sequence[Tensor]) -> None:
        count, total, squares = moments
        self.mean = total / count
        spread = (squares / count - self.mean.square()).clamp_min(0).sqrt()
        parts = (part for weight in weights for part in row_blocks(weight))
        weight_norms = torch.stack([part.square().sum(0) for part in parts]).sum(0).sqrt()
        self._gain = (_floored(weight_norms) / _floored(spread)).sqrt()
        self._shift = -self.mean * self._gain
        self._rotation = _hadamard(math.gcd(len(spread), _GROUP))
        self._middle = torch.full_like(spread, 128.5)  # The half makes truncation round.
        self._latest: tuple[weakref.ref[Tensor], Tensor, Tensor] | None = None

    def __call__(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """The levels, and the size of one level in each row."""
        if self._latest is None or self._latest[0]() is not x:
            balanced = self._rotated(torch.addcmul(self._shift, x, self._gain))
            peak = torch.maximum(balanced.amax(-1, keepdim=True), -balanced.amin(-1, keepdim=True))
            step = peak.clamp_min_(1e-20).div_(127)
            levels = torch.addcmul(self._middle, balanced, 1 / step, out=balanced).to(torch.uint8)
            self._latest = weakref.ref(x), levels, step
        return self._latest[1:]

    def transform_weight(self, weight: Tensor) -> Tensor:
        """The weight that gives the same product on the centred, balanced and rotated input."""
        return self._rotated(weight / self._gain)

    def _rotated(self, x: Tensor) -> Tensor:
        return (x.reshape(-1, len(self._rotation)) @ self._rotation).view(x.shape)


def _floored(sizes: Tensor) -> Tensor:
    return sizes.clamp_min(1e-2 * float(sizes.median()) + 1e-12)


def _hadamard(size: int) -> Tensor:
    return torch.tensor(hadamard(size) / math.sqrt(size), dtype=torch.float32)


def _multiply(levels: Tensor, packed: Tensor, steps: Tensor, zeros: Tensor) -> Tensor:
    y: Tensor = torch.ops.onednn.qlinear_pointwise(
        levels, 1.0, 128, packed, steps, zeros, None, 1.0, 0, torch.float32, "none", [], ""
    )
    return y


@cache
def _largest_weight() -> int:
    """Without VNNI, a CPU adds products in pairs in 16 bits, which only 7-bit weights fit."""
    packed = torch.ops.onednn.qlinear_prepack(torch.full((64, 64), 127, dtype=torch.int8), None)
    levels = torch.full((64, 64), 255, dtype=torch.uint8)
    sums = _multiply(levels, packed, torch.ones(64), torch.zeros(64, dtype=torch.long))
    return 127 if bool((sums == 64 * 127 * 127).all()) else 64


class _Int8Linear:
    def __init__(self, module: nn.Linear, quantizer: _InputQuantizer) -> None:
        self._quantizer = quantizer
        self._bias = nn.functional.linear(quantizer.mean, module.weight, module.bias)
        steps, levels = [], []
        for part in map(quantizer.transform_weight, row_blocks(module.weight)):
            steps.append(part.abs().amax(1).clamp_min(1e-20) / _largest_weight())
            levels.append(part.div_(steps[-1][:, None]).round_().to(torch.int8))
        self._steps, rounded = torch.cat(steps), torch.cat(levels)
        self._weight = torch.ops.onednn.qlinear_prepack(rounded, None)
        self._zeros = torch.zeros(len(rounded), dtype=torch.long)

    def __call__(self, x: Tensor) -> Tensor:
        levels, step = self._quantizer(x)
        y = _multiply(levels, self._weight, self._steps, self._zeros)
        return torch.addcmul(self._bias, y, step, out=y)


@contextmanager
def input_moments(exact: Packer) -> Iterator[Moments]:
    """Filled by the passes that run inside this."""
    moments: Moments = {}

    def record(module: nn.Linear, inputs: tuple[Tensor, ...]) -> None:
        x = inputs[0].reshape(-1, inputs[0].shape[-1])
        if exact.pack and len(x) == len(exact.pack.positions):
            x = x[exact.pack.positions > 0]  # A first token is never rounded.
        sums = [x.new_full(x.shape[1:], len(x)), x.sum(0), x.square().sum(0)]
        moments[module] = moments.get(module, 0) + torch.stack(sums)

    with ExitStack() as hooks:
        # The last layer stays exact: it works on few rows, so a sample says too little about it.
        for module in cpu_linears(exact.layers[:-1]):
            hooks.enter_context(module.register_forward_pre_hook(record))
        yield moments


@torch.inference_mode()
def int8_forwards(moments: Moments, pages: CheckpointPages) -> Forwards:
    siblings = defaultdict(list)  # Modules with the same moments have the same input.
    for module, own in moments.items():
        siblings[own.numpy().tobytes()].append(module)
    forwards: dict[nn.Module, _Int8Linear] = {}
    for group in siblings.values():
        quantizer = _InputQuantizer(moments[group[0]], [module.weight for module in group])
        for module in group:
            forwards[module] = _Int8Linear(module, quantizer)
            pages.release(module.weight)
    return forwards
