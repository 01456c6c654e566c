"""Float32 inference on weights that stay in bfloat16, in half the memory.

Every bfloat16 value is also a float32 value. So a weight that is converted just before each
product gives the results of a model that was converted on loading.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.modules.module import register_module_parameter_registration_hook
from torch.utils._pytree import tree_map_only

from fairstress.models.local.linear import product

# Rows of a weight that are converted at a time: few enough to stay in the CPU's cache.
_ROWS_PER_THREAD = 256
_BLOCK_VALUES = 2**17


class Bfloat16Weight(Tensor):
    """A read-only float32 tensor that is stored in bfloat16.

    It reports float32, because some models cast their activations to a weight's dtype.
    """

    stored: Tensor

    def __new__(cls, stored: Tensor) -> "Bfloat16Weight":
        weight = Tensor._make_wrapper_subclass(cls, stored.shape, dtype=torch.float32)
        weight.stored = stored
        return weight

    @classmethod
    def __torch_function__(cls, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        """Linear layers and embeddings avoid converting the whole weight at once."""
        if len(args) > 1 and isinstance(args[1], cls):
            if func is nn.functional.linear and len(args) == 3:
                y = _Linear.apply(args[0], args[1].stored)  # type: ignore[no-untyped-call]
                return y if args[2] is None else y + args[2]
            if func is nn.functional.embedding:
                return func(args[0], args[1].stored, *args[2:], **kwargs or {}).float()
        with torch._C.DisableTorchFunctionSubclass():
            return func(*args, **kwargs or {})

    @classmethod
    def __torch_dispatch__(  # type: ignore[override]
        cls, func: Any, types: Any, args: Any = (), kwargs: Any = None
    ) -> Any:
        """Any other operation gets a float32 copy."""
        if func is torch.ops.aten.detach.default:
            return cls(args[0].stored)
        if func._schema.is_mutable and isinstance(args[0], cls):
            raise RuntimeError("A weight that is stored in bfloat16 cannot be changed in place.")
        args, kwargs = tree_map_only(cls, lambda w: w.stored.float(), (args, kwargs or {}))
        return func(*args, **kwargs)


class _Linear(torch.autograd.Function):
    """x·Wᵀ in float32. For a gradient it keeps the bfloat16 weight, and no converted copy."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor) -> Tensor:
        ctx.weight = weight
        rows = _ROWS_PER_THREAD * max(2, torch.get_num_threads())
        buffer = x.new_empty(min(rows, len(weight)), weight.shape[1])
        y = x.new_empty(*x.shape[:-1], len(weight))
        for part, target in zip(weight.split(rows), y.split(rows, -1), strict=True):
            target.copy_(product(x, buffer[: len(part)].copy_(part)))
        return y

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return gradients[0] @ ctx.weight.float(), None


def as_stored(weight: Tensor) -> Tensor:
    return weight.stored if isinstance(weight, Bfloat16Weight) else weight


def row_blocks(weight: Tensor) -> Iterator[Tensor]:
    """A weight in float32, a few rows at a time, so that work on it needs no large temporaries."""
    stored = as_stored(weight)
    return (part.float() for part in stored.split(max(1, _BLOCK_VALUES // stored.shape[1])))


@contextmanager
def building_in_bfloat16() -> Iterator[None]:
    """Give new linear layers and embeddings bfloat16 weights, which `from_pretrained` then keeps.

    All else is built in float32. Built in bfloat16, a model would round its own constants too.
    """

    def narrow(module: nn.Module, name: str, weight: nn.Parameter) -> Any:
        matrix = isinstance(module, nn.Linear | nn.Embedding) and name == "weight"
        if matrix and weight.is_meta and weight.dtype == torch.float32:
            return nn.Parameter(weight.bfloat16())
        return None

    with register_module_parameter_registration_hook(narrow):
        yield


def compute_in_float32(model: nn.Module) -> None:
    """Wrap each bfloat16 weight of the model as a `Bfloat16Weight`. Tied weights stay tied."""
    wrapped = {
        weight: nn.Parameter(Bfloat16Weight(weight.data), requires_grad=False)
        for weight in model.parameters()
        if weight.dtype == torch.bfloat16
    }
    for module in model.modules():
        for name, weight in list(module.named_parameters(recurse=False)):
            setattr(module, name, wrapped.get(weight, weight))
