"""Convert a Llama-layout or OLMo-2 model with a byte-level BPE tokenizer to a GGUF file."""

import json
import re
from pathlib import Path

import gguf
import numpy as np
from huggingface_hub import snapshot_download
from safetensors import safe_open
from transformers import AutoTokenizer

TYPES = {"f32": gguf.LlamaFileType.ALL_F32, "q8_0": gguf.LlamaFileType.MOSTLY_Q8_0}
_LAYOUTS = {
    "llama": gguf.MODEL_ARCH.LLAMA,
    "smollm3": gguf.MODEL_ARCH.SMOLLM3,
    "olmo2": gguf.MODEL_ARCH.OLMO2,
}
_CL100K = (
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}"
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
)


def convert(model: str, target: Path, kind: str = "f32") -> None:
    """`model` is a hub id or a folder. `target` appears only once it is whole."""
    folder = Path(model)
    if not folder.is_dir():
        wanted = ["*.json", "*.jinja", "merges.txt", "model*.safetensors"]
        folder = Path(snapshot_download(model, allow_patterns=wanted, ignore_patterns=["*/*"]))
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    if config["model_type"] not in _LAYOUTS:
        raise SystemExit(
            f'{model} is a "{config["model_type"]}" model. Give a Llama, SmolLM3 or OLMo-2 one.'
        )
    layout = _LAYOUTS[config["model_type"]]
    partial = target.with_suffix(".partial")
    writer = gguf.GGUFWriter(partial, gguf.MODEL_ARCH_NAMES[layout], use_temp_file=True)
    writer.add_name(model)
    writer.add_file_type(TYPES[kind])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    _add_shape(writer, config)
    _add_tokenizer(writer, folder, config)
    _add_weights(writer, folder, config, layout, kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.replace(target)


def _add_shape(writer: gguf.GGUFWriter, config: dict) -> None:
    rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
    if rope.get("rope_type", rope.get("type", "default")) != "default":
        raise SystemExit("This model scales its positions. Use llama.cpp's own converter.")
    heads = config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config.get("num_key_value_heads", heads))
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base(float(rope.get("rope_theta") or config.get("rope_theta", 10_000)))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict) -> None:
    stored = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_splitter(stored))
    tokens = [(f"[PAD{n}]", gguf.TokenType.UNUSED) for n in range(config["vocab_size"])]
    for text, number in stored["model"]["vocab"].items():
        tokens[number] = text, gguf.TokenType.NORMAL
    for added in stored["added_tokens"]:
        role = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        tokens[added["id"]] = added["content"], role
    writer.add_token_list([text for text, _ in tokens])
    writer.add_token_types([role for _, role in tokens])
    merges = stored["model"]["merges"]
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])

    tokenizer = AutoTokenizer.from_pretrained(folder)
    if not isinstance(tokenizer.chat_template, str):
        raise SystemExit("This model has no single chat template. Give an instruction-tuned one.")
    writer.add_chat_template(tokenizer.chat_template)
    writer.add_eos_token_id(tokenizer.eos_token_id)
    if tokenizer.bos_token_id is not None:
        writer.add_bos_token_id(tokenizer.bos_token_id)
    writer.add_add_bos_token(False)  # The chat template writes one where one is wanted.


def _splitter(stored: dict) -> str:
    """llama.cpp's name for the way in which this tokenizer splits text before it merges."""
    splitter = stored.get("pre_tokenizer") or {}
    steps = splitter.get("pretokenizers", [splitter])
    kinds = [step.get("type") for step in steps]
    if kinds == ["ByteLevel"]:
        return "gpt-2"
    if kinds == ["Digits", "ByteLevel"] and steps[0]["individual_digits"]:
        return "smollm"
    if kinds == ["Split", "ByteLevel"] and steps[0]["pattern"].get("Regex") == _CL100K:
        return "llama-bpe" if stored["model"].get("ignore_merges") else "dbrx"
    raise SystemExit("This model's tokenizer is of another kind. Use llama.cpp's own converter.")


def _add_weights(
    writer: gguf.GGUFWriter, folder: Path, config: dict, layout: gguf.MODEL_ARCH, kind: str
) -> None:
    names = gguf.get_tensor_name_map(layout, config["num_hidden_layers"])
    heads = {"q": config["num_attention_heads"]}
    heads["k"] = config.get("num_key_value_heads", heads["q"])
    for file in sorted(folder.glob("model*.safetensors")):
        with safe_open(file, "pt") as weights:
            for name in weights.keys():  # noqa: SIM118 (it is no dict)
                own = names.get_name(name, try_suffixes=(".weight", ".bias"))
                if own is None:
                    raise SystemExit(f"GGUF has no name for the weight {name}.")
                values = weights.get_tensor(name).float().numpy()
                if layout != gguf.MODEL_ARCH.OLMO2 and (part := re.search(r"([qk])_proj", name)):
                    values = _interleaved(values, heads[part[1]])
                if kind == "q8_0" and values.ndim == 2 and values.shape[1] % 32 == 0:
                    packed = gguf.GGMLQuantizationType.Q8_0
                    writer.add_tensor(own, gguf.quantize(values, packed), raw_dtype=packed)
                else:
                    writer.add_tensor(own, values)


def _interleaved(values: np.ndarray, heads: int) -> np.ndarray:
    """transformers rotates the two halves of a head, and llama.cpp's Llama adjacent pairs."""
    return values.reshape(heads, 2, -1, *values.shape[1:]).swapaxes(1, 2).reshape(values.shape)
