import os
import subprocess
import sys

import pytest

PRODUCT = """
import torch
from fairstress.models.local import int8

torch.manual_seed(0)
torch.set_grad_enabled(False)
layer, x = torch.nn.Linear(256, 96, bias=False), torch.randn(40, 256).sign()
layer.weight.sign_()
moments = torch.stack([torch.full((256,), 40.0), x.sum(0), x.square().sum(0)])
found = int8._Product(layer, int8._Rounder(moments))(x)
print(float((found - layer(x)).norm() / layer(x).norm()))
"""


@pytest.mark.parametrize("instructions", ["AVX2", "ALL"])
def test_a_product_of_the_largest_levels_does_not_overflow(instructions):
    """The library picks its instructions once, so each set needs a process."""
    env = os.environ | {"ONEDNN_MAX_CPU_ISA": instructions}
    done = subprocess.run([sys.executable, "-c", PRODUCT], env=env, capture_output=True, check=True)
    assert float(done.stdout) < 0.02
