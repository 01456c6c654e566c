import os
import subprocess
import sys

import pytest
import torch

from fairstress.models.local import int8

PRODUCT = """
import torch
from fairstress.models.local import int8

torch.manual_seed(0)
torch.set_grad_enabled(False)
int8._GROUP = 1  # A rotation would spread the values, and few would be the largest.
layer, x = torch.nn.Linear(256, 96, bias=False), torch.randn(40, 256).sign()
layer.weight.sign_()
moments = torch.stack([torch.full((256,), 40.0), x.sum(0), x.square().sum(0)])
found = int8._Int8Linear(layer, int8._InputQuantizer(moments, [layer.weight]))(x)
print(float((found - layer(x)).norm() / layer(x).norm()))
"""


@pytest.mark.parametrize("instructions", ["AVX2", "ALL"])
def test_a_product_of_the_largest_levels_does_not_overflow(instructions):
    """The library picks its instructions once, so each set needs a process."""
    env = os.environ | {"ONEDNN_MAX_CPU_ISA": instructions}
    done = subprocess.run([sys.executable, "-c", PRODUCT], env=env, capture_output=True, check=True)
    assert float(done.stdout) < 0.02


@torch.no_grad()
def error(layer, sample, x):
    """Of the product, in units of an output's size on inputs that are standard normal."""
    count = torch.full(sample.shape[1:], float(len(sample)))
    moments = torch.stack([count, sample.sum(0), sample.square().sum(0)])
    found = int8._Int8Linear(layer, int8._InputQuantizer(moments, [layer.weight]))(x)
    return float((found - layer(x)).std() / layer.weight.norm(dim=1).mean())


def test_a_peak_that_the_sample_lacked_does_not_swamp_the_other_channels():
    """Left in one channel, a peak of 60 makes a level 0.47, and so the error 0.14."""
    torch.manual_seed(0)
    layer, (sample, x) = torch.nn.Linear(256, 96), torch.randn(2, 200, 256)
    x[range(200), range(200)] = 60
    assert error(layer, sample, x) < 0.07


@pytest.mark.parametrize("width", [7, 24, 80, 96])
def test_any_width_is_rounded_closely_even_with_a_dead_channel(width):
    torch.manual_seed(0)
    layer, (sample, x) = torch.nn.Linear(width, 16), torch.randn(2, 200, width) + 5
    layer.weight.data[:, 0] = sample[:, 1] = x[:, 1] = 0
    assert error(layer, sample, x) < 0.03
