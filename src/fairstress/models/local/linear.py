"""Faster forward methods for a model's modules, swapped in for one pass at a time."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

import torch
from torch import Tensor, nn

Forwards = Mapping[nn.Module, Callable[..., Any]]


@contextmanager
def replaced(forwards: Forwards) -> Iterator[None]:
    """Swap what these modules compute. Their hooks still run."""
    before = {module: vars(module).get("forward") for module in forwards}
    try:
        for module, forward in forwards.items():
            vars(module)["forward"] = forward
        yield
    finally:
        for module, own in before.items():
            vars(module).pop("forward", None)
            if own is not None:
                vars(module)["forward"] = own


def cpu_linears(root: nn.Module, dtype: torch.dtype = torch.float32) -> list[nn.Linear]:
    """The ordinary linear layers of this dtype on the CPU."""
    return [
        module
        for module in root.modules()
        if type(module) is nn.Linear and "forward" not in vars(module)
        if module.weight.dtype == dtype and module.weight.device.type == "cpu"
    ]


@cache
def _prefers_onednn() -> bool:
    """oneDNN beats MKL with AVX-512, and loses with AVX2."""
    both = torch.backends.mkldnn.is_available() and torch.backends.mkl.is_available()
    return both and torch.backends.cpu.get_cpu_capability() == "AVX512"


def product(x: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """A float32 linear layer on the CPU, through the faster library. It has no gradient."""
    # A subclass of Tensor brings its own product.
    if not (_prefers_onednn() and x.numel() and type(weight) in (Tensor, nn.Parameter)):
        return nn.functional.linear(x, weight, bias)
    y: Tensor = torch.ops.mkldnn._linear_pointwise(x, weight, bias, "none", [], "")
    return y


def fast_linears(model: nn.Module) -> Forwards:
    def forward(module: nn.Linear, x: Tensor) -> Tensor:
        return product(x, module.weight, module.bias)

    return {module: partial(forward, module) for module in cpu_linears(model)}


def only_rows(layer: nn.Module, rows: Tensor) -> Forwards:
    """Run the last layer on these rows alone. Other rows get keys and values, and else zeros."""
    parts = ("mlp", "self_attn.q_proj", "self_attn.o_proj")
    return {
        module: partial(_some_rows, module.forward, rows)
        for name, module in layer.named_modules()
        if name in parts
    }


def _some_rows(forward: Callable[..., Any], rows: Tensor, *args: Any, **kwargs: Any) -> Any:
    if kwargs or len(args) != 1 or args[0].dim() != 3:
        return forward(*args, **kwargs)
    result = forward(args[0][:, rows.to(args[0].device)])
    some = result[0] if isinstance(result, tuple) else result
    whole = some.new_zeros(*args[0].shape[:2], some.shape[-1])
    whole[:, rows.to(some.device)] = some
    return (whole, *result[1:]) if isinstance(result, tuple) else whole
