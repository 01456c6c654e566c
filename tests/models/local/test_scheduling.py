"""What decides speed and memory on a GPU, tested on the CPU by counts."""

import pytest
import torch
from torch.overrides import TorchFunctionMode

from fairstress.models.local import attention, decoding, engine
from fairstress.models.local.sampling import SamplingJob
from tests.models.local import tiny
from tests.models.local.test_engine import llama, load, passes  # noqa: F401


def test_replies_with_a_large_cap_run_together_though_their_caps_would_not_fit(tmp_path):
    model = tiny.build(max_position_embeddings=8192)
    model.generation_config.eos_token_id = [1, *range(200, 230)]
    local, asked = load(tiny.save(tmp_path, model)), tiny.requests(max_tokens=4120, whole=True)
    local._max_nodes = 5000  # One cap.
    with passes(local) as sizes:
        said = tiny.said(local, asked)
    lengths = [length for _, length, _ in said.values()]
    assert said == tiny.expected(model, local.tokenizer, asked)
    assert len(sizes) <= max(lengths) + 1 < sum(lengths) / 2


@pytest.mark.parametrize("temperature", [0.0, 1.0])
def test_replies_that_outgrow_the_cache_pause_and_end_the_same(llama, temperature, monkeypatch):  # noqa: F811
    asked = tiny.requests(max_tokens=60, whole=True, temperature=temperature)
    local, slots, write = load(llama), [], attention.Cache.write

    def counted(*args):
        slots.append(len(store := write(*args)))
        return store

    monkeypatch.setattr(attention.Cache, "write", counted)
    local._max_nodes = 2000
    with passes(local) as roomy:
        expected = tiny.said(local, asked)
    assert max(slots) > 900
    slots.clear()
    local._max_nodes = 600
    monkeypatch.setattr(decoding, "_RESERVED_TOKENS", 4)
    with passes(local) as cramped:
        assert tiny.said(local, asked) == expected
    assert max(slots) <= 600
    assert sum(roomy) < sum(cramped) < 2 * sum(roomy)


def batch_sizes(local, asked):
    sizes = []

    def record(_, inputs):
        if inputs[0].shape[1] > 1:
            sizes.append(len(inputs[0]))

    with local.model.get_input_embeddings().register_forward_pre_hook(record):
        return tiny.said(local, asked), sizes


UNEVEN = tiny.requests([f"{'Who? ' * n}{text}" for n, text in enumerate(tiny.prompts())])


def test_the_plain_path_batches_prompts_of_any_length(tmp_path):
    model = tiny.build("qwen3_5_text")
    local = load(tiny.save(tmp_path, model))
    said, sizes = batch_sizes(local, UNEVEN)
    assert (local.packer, sizes) == (None, [12])
    assert said == tiny.expected(model, local.tokenizer, UNEVEN)


def test_a_model_that_padding_leaks_into_is_not_padded(tmp_path, monkeypatch):
    from transformers.models.qwen3_5 import modeling_qwen3_5

    monkeypatch.setattr(modeling_qwen3_5, "apply_mask_to_padding_states", lambda states, _: states)
    model = tiny.build("qwen3_5_text")
    folder = tiny.save(tmp_path, model)
    expected = tiny.expected(model, tiny.tokenizer(), UNEVEN)
    assert tiny.said(load(folder), UNEVEN) == expected
    monkeypatch.setattr(engine, "takes_padding", lambda *_: True)
    assert tiny.said(load(folder), UNEVEN) != expected


def test_llama_4_is_exact_on_both_sides_of_the_length_where_it_scales_attention(tmp_path):
    model = tiny.build("llama4_text")
    local = load(tiny.save(tmp_path, model))
    asked = tiny.requests([*tiny.prompts(), tiny.prompts()[0] * 3])
    assert local.packer
    assert tiny.said(local, asked) == tiny.expected(model, local.tokenizer, asked)


class HostCopies(TorchFunctionMode):
    """Counts the values that would leave a device."""

    values = 0

    def __torch_function__(self, func, types, args=(), kwargs=None):
        kwargs, name = kwargs or {}, getattr(func, "__name__", "")
        targets = [str(a) for a in (*args[1:], *kwargs.values()) if not torch.is_tensor(a)]
        if name in ("cpu", "tolist", "numpy") or (name == "to" and "cpu" in targets):
            self.values += args[0].numel()
        return func(*args, **kwargs)


def test_sampling_brings_only_a_few_values_to_the_host(llama):  # noqa: F811
    sampler, logits = load(llama)._sampler, torch.randn(10, 358)
    with HostCopies() as copies:
        advance = sampler.over(logits)
        for row in range(10):
            advance(SamplingJob((0,), 5, temperature=1.0, seed=str(row)), row)
    assert 0 < copies.values <= 10 * 8
