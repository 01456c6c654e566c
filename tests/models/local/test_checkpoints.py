"""Checkpoints whose config is made of parts, or does not state its dtype."""

import json

import pytest
import torch
import transformers

from fairstress.models.local.loading import _default_dtype, _matrix_dtypes
from fairstress.models.local.source import locate
from tests.models.local import tiny
from tests.models.local.test_engine import load

TEXT = tiny.PACKABLE["llama"] | {"head_dim": 8, "initializer_range": 0.3, "eos_token_id": 1}
ROPE = {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [2, 1, 1]}
VISION = {"hidden_size": 16, "intermediate_size": 16}
MULTIMODAL = {
    "mistral3": {
        "text_config": TEXT | {"model_type": "mistral"},
        "vision_config": VISION | {"num_hidden_layers": 1, "num_attention_heads": 2},
    },
    "qwen3_vl": {
        "text_config": TEXT | {"rope_parameters": ROPE},
        "vision_config": VISION | {"depth": 1, "num_heads": 2, "out_hidden_size": 32},
    },
}


@pytest.mark.parametrize("kind", MULTIMODAL)
def test_a_model_that_also_takes_images_is_loaded_for_text_and_packed(kind, tmp_path):
    torch.manual_seed(0)
    parts = MULTIMODAL[kind]
    text = parts["text_config"] | {"vocab_size": len(tiny.tokenizer()) - 2}
    config = transformers.AutoConfig.for_model(kind, **parts | {"text_config": text})
    model = transformers.AutoModelForImageTextToText.from_config(config).eval()
    tiny.save(tmp_path, model.bfloat16(), template=None)
    (tmp_path / "chat_template.json").write_text(json.dumps({"chat_template": tiny.TEMPLATE}))
    model = type(model).from_pretrained(tmp_path, dtype=torch.float32)

    engine, asked = load(str(tmp_path)), tiny.requests()[:4]
    expected = tiny.expected(model, tiny.tokenizer(), asked)
    assert len(set(expected.values())) > 1
    assert (engine.packer is not None, engine.card.notes) == (True, ())
    assert tiny.said(engine, asked) == expected


def test_a_gpu_gets_the_dtype_that_only_the_text_config_states():
    config = transformers.AutoConfig.for_model("qwen3_5", text_config={"dtype": "bfloat16"})
    assert config.dtype is None
    assert _default_dtype("mps", config, set()) == "bfloat16"
    assert _default_dtype("cpu", config, {"BF16"}) == "float32"


@pytest.mark.parametrize("dtype", ["bfloat16", "float16", "float32"])
def test_a_gpu_gets_the_dtype_of_the_files_where_the_config_states_none(dtype, tmp_path):
    model = tiny.build("gpt_oss").to(getattr(torch, dtype))
    stored = _matrix_dtypes(locate(tiny.save(tmp_path, model)))
    model.config.dtype = None
    assert _default_dtype("mps", model.config, stored) == dtype
