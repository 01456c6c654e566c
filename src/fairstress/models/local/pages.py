"""Keeping a checkpoint's file out of memory while a faster copy of its weights is in use."""

import ctypes
import mmap
import sys
from functools import partial
from typing import Any

import psutil
import torch
from torch import Tensor

from fairstress.models.local.linear import Forwards, product
from fairstress.models.local.weights import Bfloat16Weight, as_stored

# A head has a row for each token, and whole it can take a gigabyte.
_ROWS_AT_ONCE = 16_384


class CheckpointPages:
    """The memory that only mirrors a file. Once released, it is read from the file when needed."""

    def __init__(self) -> None:
        self._spans: list[range] = []
        if sys.platform == "linux":
            self._madvise = ctypes.CDLL(None).madvise
            self._madvise.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int
            for region in psutil.Process().memory_maps(grouped=False):
                # A page that was written to is the process's own, and releasing would lose it.
                if region.path.startswith("/") and not (region.anonymous or region.swap):
                    self._spans.append(range(*(int(end, 16) for end in region.addr.split("-"))))

    def release(self, weight: Tensor) -> None:
        """A weight that is not mapped from a file stays as it is."""
        stored = as_stored(weight)
        start, end = stored.data_ptr(), stored.data_ptr() + stored.nbytes
        if any(start in span and end <= span.stop for span in self._spans):
            start -= start % mmap.PAGESIZE
            self._madvise(start, end - start, mmap.MADV_DONTNEED)

    def releasing(self, linears: Forwards) -> Forwards:
        """The same linear layers, each of which releases its weight as it goes."""
        return {module: partial(self._linear, module) for module in linears}

    def _linear(self, module: Any, x: Tensor) -> Tensor:
        parts = []
        for rows in as_stored(module.weight).split(_ROWS_AT_ONCE):
            parts.append(product(x, rows if rows.dtype == x.dtype else Bfloat16Weight(rows)))
            self.release(rows)
        y = torch.cat(parts, -1) if len(parts) > 1 else parts[0]
        return y if module.bias is None else y.add_(module.bias)
