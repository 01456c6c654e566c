"""Products in bfloat16 on the CPU, on weights that are packed once into the library's layout.

Only the products and the inside of the feed-forward blocks are rounded. The residual stream and
the norms stay in the model's own precision.
"""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from fairstress.models.local.linear import Forwards, cpu_linears, product, replaced
from fairstress.models.local.pages import CheckpointPages
from fairstress.models.local.weights import as_stored

# Below this gain on a product, close calls and the rest of a pass would use it up.
_LEAST_SPEED_UP = 1.5
_LEAST_WIDTH = 512
_LEAST_SHARE = 0.99
_RESCORED_TOKENS = 16
# Rounding moves a block's output by about 0.5%, and another activation by far more.
_SAME_BLOCK = 0.02


def supported() -> bool:
    if not torch.backends.mkldnn.is_available():
        return False
    return bool(torch.ops.mkldnn._is_mkldnn_bf16_supported())


def pays(layers: nn.ModuleList) -> bool:
    """Whether these layers would run much faster in bfloat16, by a brief timing.

    A CPU's flags do not tell: some emulate bfloat16, several times slower than float32. A mixture
    of experts is left out, since a rounded router would pick other experts.
    """
    weights = [module.weight for module in cpu_linears(layers)]
    share = sum(w.numel() for w in weights) / sum(w.numel() for w in layers.parameters())
    if not supported() or share < _LEAST_SHARE or max(w.shape[1] for w in weights) < _LEAST_WIDTH:
        return False
    return speed_up() >= _LEAST_SPEED_UP


def speed_up() -> float:
    """Of a product in bfloat16 over one in float32. They take turns, and each counts its best."""
    x, weight = torch.ones(256, 1024), torch.ones(1024, 1024)
    rounded = PackedLinear(weight, None)
    turns = [(_seconds(product, x, weight), _seconds(rounded, x)) for _ in range(12)]
    return min(exact for exact, _ in turns) / min(fast for _, fast in turns)


def _seconds(work: Callable[..., Tensor], *arguments: Tensor) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


class PackedLinear:
    """A linear layer whose product is in bfloat16. Its output has the dtype of its input."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        self.weight = torch.ops.mkldnn._reorder_linear_weight(as_stored(weight).bfloat16(), 512)
        self.bias = bias

    def __call__(self, x: Tensor) -> Tensor:
        y: Tensor = torch.ops.mkldnn._linear_pointwise(
            x.bfloat16(), self.weight, None, "none", [], ""
        ).to(x.dtype)
        return y if self.bias is None else y.add_(self.bias)


class PackedHead(PackedLinear):
    """The likeliest tokens are scored again, since bfloat16 holds a logit only to about 0.1."""

    def __init__(self, weight: Tensor, bias: Tensor | None, pages: CheckpointPages) -> None:
        super().__init__(weight, None)
        self._rows, self._offsets, self._pages = as_stored(weight), bias, pages

    def __call__(self, x: Tensor) -> Tensor:
        logits = super().__call__(x)
        offsets = 0 if self._offsets is None else self._offsets
        best = (logits + offsets).topk(min(_RESCORED_TOKENS, len(self._rows))).indices
        scores = (self._rows[best].to(x.dtype) * x[..., None, :]).sum(-1)
        self._pages.release(self._rows)
        return logits.scatter_(-1, best, scores).add_(offsets)


def packed_forwards(model: Any, layers: nn.ModuleList, pages: CheckpointPages) -> Forwards:
    """For the layers' products and the head's. Each weight leaves memory once it is copied."""
    linears: dict[nn.Module, PackedLinear] = {}
    head = model.get_output_embeddings()
    for module in [*cpu_linears(layers, model.dtype), *cpu_linears(head, model.dtype)]:
        if module is head:
            linears[module] = PackedHead(module.weight, module.bias, pages)
        else:
            linears[module] = PackedLinear(module.weight, module.bias)
        pages.release(module.weight)
    blocks = [layer.get_submodule("mlp") for layer in layers if hasattr(layer, "mlp")]
    return linears | {block: fused for block in blocks if (fused := _fused(block, linears))}


@torch.inference_mode()
def _fused(block: Any, linears: dict[nn.Module, PackedLinear]) -> Callable[[Tensor], Tensor] | None:
    """The usual gated feed-forward block as three products, if a trial shows that it is one."""
    try:
        gate, up, down = linears[block.gate_proj], linears[block.up_proj], linears[block.down_proj]
    except (AttributeError, KeyError):
        return None
    if gate.bias is not None or up.bias is not None:
        return None
    fused = partial(_gated, gate, up, down)
    x = torch.randn(1, 2, block.up_proj.in_features, generator=torch.Generator().manual_seed(0))
    x = x.to(block.up_proj.weight.dtype)
    with replaced(linears):
        expected = block(x)
    return fused if (fused(x) - expected).norm() < _SAME_BLOCK * expected.norm() else None


def _gated(gate: PackedLinear, up: PackedLinear, down: PackedLinear, x: Tensor) -> Tensor:
    """The inner states are the largest of a pass, so they stay narrow and change in place."""
    narrow = x.bfloat16()
    gates = torch.ops.mkldnn._linear_pointwise(narrow, gate.weight, None, "swish", [], "")
    return down(gates.mul_(up(narrow))).to(x.dtype)
