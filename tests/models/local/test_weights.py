"""A bfloat16 checkpoint, against the same checkpoint converted to float32 on loading."""

import json

import peft
import pytest
import torch
import transformers

from fairstress.models.local import linear, weights
from fairstress.models.local.activations import capture
from fairstress.models.local.weights import Bfloat16Weight
from tests.models.local import tiny
from tests.models.local.test_engine import load


def saved(folder, kind="llama", **settings):
    tiny.save(folder, tiny.build(kind, **settings).bfloat16())
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)


def stored_bytes(model):
    return sum(getattr(weight, "stored", weight).nbytes for weight in model.parameters())


# Gemma scales its embeddings in their weight's dtype, and Mamba casts its states to its head's.
@pytest.mark.parametrize("kind", ["llama", "gemma2", "gpt2", "gpt_oss", "mamba"])
def test_a_bfloat16_checkpoint_gives_the_float32_results(kind, tmp_path):
    model, asked = saved(tmp_path, kind), tiny.requests()[:3]
    engine = load(str(tmp_path))
    assert isinstance(engine.model.get_output_embeddings().weight, Bfloat16Weight)
    assert engine.card.identity["dtype"] == "float32"
    assert (engine.packer is not None) == (kind in tiny.PACKABLE)
    tokens = torch.tensor([tiny.encode(engine.tokenizer, asked[0])])
    torch.testing.assert_close(engine.model(tokens).logits, model(tokens).logits, atol=1e-4, rtol=0)
    assert tiny.said(engine, asked) == tiny.expected(model, engine.tokenizer, asked)


def test_the_weights_take_half_the_memory_and_tied_ones_are_held_once(tmp_path):
    model = saved(tmp_path, tie_word_embeddings=True)
    assert stored_bytes(load(str(tmp_path)).model) < 0.51 * stored_bytes(model)


def test_float32_weights_are_never_rounded_whatever_the_config_says(tmp_path):
    model = tiny.build()
    tiny.save(tmp_path, model)
    config = tmp_path / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"dtype": "bfloat16"}))
    assert all(map(torch.equal, load(str(tmp_path)).model.parameters(), model.parameters()))


def test_a_checkpoint_in_several_files_is_held_in_bfloat16_too(tmp_path):
    tiny.build().bfloat16().save_pretrained(tmp_path, max_shard_size="20KB")
    tiny.tokenizer().save_pretrained(tmp_path)
    assert len(list(tmp_path.glob("*.safetensors"))) > 1
    assert isinstance(load(str(tmp_path)).model.lm_head.weight, Bfloat16Weight)


@pytest.mark.parametrize("onednn", [False, torch.backends.mkldnn.is_available()])
def test_a_product_in_parts_has_the_value_and_gradient_of_the_whole(monkeypatch, onednn):
    monkeypatch.setattr(weights, "_ROWS_PER_THREAD", 4)
    monkeypatch.setattr(linear, "_prefers_onednn", lambda: onednn)
    torch.manual_seed(0)
    stored, bias = torch.randn(21, 12).bfloat16(), torch.randn(21)
    x = torch.randn(1, 5, 12, requires_grad=True)
    found, expected = (
        torch.nn.functional.linear(x, weight, bias)
        for weight in (Bfloat16Weight(stored), stored.float())
    )
    torch.testing.assert_close(found, expected)
    gradients = (torch.autograd.grad(y.square().sum(), x) for y in (found, expected))
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-5)


def test_a_change_in_place_is_refused_and_never_lost():
    with pytest.raises(RuntimeError, match="in place"):
        Bfloat16Weight(torch.ones(2, 2).bfloat16()).add_(1)


def test_activations_and_int8_equal_those_of_float32_weights(tmp_path):
    folders = str(tmp_path / "half"), tiny.save(tmp_path / "whole", saved(tmp_path / "half"))
    asked = tiny.requests()[:3]
    torch.testing.assert_close(*(capture(load(folder), asked, [0, 1]) for folder in folders))
    half, whole = (load(folder, dtype="int8") for folder in folders)
    assert half._rounding.threshold == pytest.approx(whole._rounding.threshold, rel=0.1)
    assert len(half._rounding.packer.approximate) == 7
    assert tiny.said(half, asked) == tiny.said(whole, asked)


def test_an_adapter_of_a_bfloat16_checkpoint_is_merged_in_float32(tmp_path):
    config = peft.LoraConfig(task_type="CAUSAL_LM", init_lora_weights=False, lora_alpha=64)
    adapted, asked = peft.get_peft_model(saved(tmp_path / "base"), config), tiny.requests()[:3]
    adapted.save_pretrained(tmp_path / "adapter")
    engine = load(str(tmp_path / "adapter"))
    assert tiny.said(engine, asked) == tiny.expected(adapted.eval(), engine.tokenizer, asked)
