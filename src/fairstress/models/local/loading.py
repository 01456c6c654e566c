"""Loading a checkpoint onto a device, in a dtype."""

from contextlib import nullcontext
from typing import Any, NamedTuple

import torch
import transformers
from safetensors import safe_open

from fairstress.errors import InputError, require, unknown
from fairstress.models.local.source import Source, loading, locate, weights_bar
from fairstress.models.local.tokens import Template, load_template
from fairstress.models.local.weights import building_in_bfloat16, compute_in_float32
from fairstress.models.options import ModelOptions

# These run on the CPU, and keep the exact weights to ask close calls again.
ROUNDED = ("mixed", "int8")
DTYPES = {
    "float32": torch.float32,
    "bfloat16": torch.bfloat16,
    "float16": torch.float16,
    "mixed": torch.float32,
    "int8": torch.float32,
}


class Loaded(NamedTuple):
    model: Any
    template: Template
    dtype: str
    identity: dict[str, Any]
    may_mix: bool = False
    """Whether a timing may change float32 to mixed."""


def load_checkpoint(spec: str, options: ModelOptions) -> Loaded:
    if options.dtype is not None and options.dtype not in DTYPES:
        raise unknown("dtype", options.dtype, DTYPES)
    device = _device(options.device or ("cpu" if options.dtype in ROUNDED else None))
    if options.dtype in ROUNDED and device != "cpu":
        raise InputError(
            f'--dtype {options.dtype} runs on the CPU only. On "{device}", use bfloat16.'
        )

    source = locate(spec)
    weights = source.base or source
    trusted = {"revision": weights.commit, "trust_remote_code": options.trust_remote_code}
    with loading(weights.name):
        config = transformers.AutoConfig.from_pretrained(weights.name, **trusted)
    model_class = _model_class(weights.name, config)
    template = load_template(source, options)
    with loading(weights.name):
        stored = _matrix_dtypes(weights)
    given = options.dtype or (options.cpu_dtype if device == "cpu" else None)
    dtype = given or _default_dtype(device, config, stored)
    # An adapter is merged into the weights, which bfloat16 could then not hold exactly.
    compact = stored == {"BF16"} and DTYPES[dtype] == torch.float32
    compact = compact and device == "cpu" and not source.base
    with (
        loading(weights.name),
        weights_bar(options.progress),
        building_in_bfloat16() if compact else nullcontext(),
    ):
        model, found = model_class.from_pretrained(
            weights.name,
            dtype=DTYPES[dtype],
            device_map=None if device == "cpu" else device,
            output_loading_info=True,
            **trusted,
        )
    # transformers fills in missing weights at random, and the answers would be noise.
    if missing := sorted(found["missing_keys"]):
        raise InputError(
            f'"{weights.name}" lacks weights that generating text needs, such as {missing[0]}. '
            "Choose a causal language model that was saved whole."
        )
    if compact:
        compute_in_float32(model)
    if source.base:
        model = _adapt(model, source, len(template.tokenizer))
    with loading(source.name):
        identity = source.identity() | {"dtype": dtype, "chat_template": template.digest}
    may_mix = compact and not given
    return Loaded(model.eval().requires_grad_(False), template, dtype, identity, may_mix)


def context_length(model: Any) -> int | None:
    config = model.config.get_text_config()
    lengths = (getattr(config, name, None) for name in ("max_position_embeddings", "max_seq_len"))
    return next((length for length in lengths if length and length > 0), None)


def _device(name: str | None) -> str:
    best = torch.accelerator.current_accelerator(check_available=True)
    if name is None or (name == "auto" and not (best and best.type == "cuda")):
        return best.type if best else "cpu"
    count = torch.accelerator.device_count() if best else 0
    present = [best.type, *(f"{best.type}:{i}" for i in range(count))] if best else []
    if name not in ("auto", "cpu", *present):
        raise InputError(
            f'There is no device "{name}" here, or this build of torch cannot use it. '
            f"Choose --device from: {', '.join(['auto', 'cpu', *present])}."
        )
    return name


def _matrix_dtypes(source: Source) -> set[str]:
    """The dtypes of the checkpoint's matrices, from its files: a config can misstate them."""
    found = set()
    for path in source.safetensors():
        with safe_open(path, "pt") as file:
            tensors = map(file.get_slice, file.keys())
            found |= {tensor.get_dtype() for tensor in tensors if len(tensor.get_shape()) > 1}
    return found


def _default_dtype(device: str, config: Any, stored: set[str]) -> str:
    """The checkpoint's own on a GPU. On a CPU float32, which the engine may then mix."""
    stated = config.dtype or config.get_text_config().dtype
    in_files = "bfloat16" if "BF16" in stored else "float16" if "F16" in stored else "float32"
    saved = str(stated or in_files).removeprefix("torch.")
    if device == "cpu" or saved not in ("bfloat16", "float16"):
        return "float32"
    on_cuda = device.startswith(("cuda", "auto"))
    emulated = on_cuda and not torch.cuda.is_bf16_supported(including_emulation=False)
    return "float16" if emulated else saved


def _model_class(name: str, config: Any) -> Any:
    """The auto class that loads this checkpoint for generating text. Raises if there is none."""
    multimodal = type(config) in transformers.MODEL_FOR_IMAGE_TEXT_TO_TEXT_MAPPING
    known = type(config) in transformers.MODEL_FOR_CAUSAL_LM_MAPPING
    remote = "AutoModelForCausalLM" in (getattr(config, "auto_map", None) or {})
    # BERT and its kin have a causal class, which attends both ways unless trained as a decoder.
    masked = type(config) in transformers.MODEL_FOR_MASKED_LM_MAPPING
    encoder = masked and not getattr(config, "is_decoder", False)
    scorer = any("Classification" in kind for kind in config.architectures or ())
    two_part = getattr(config, "is_encoder_decoder", False)
    if not (known or remote or multimodal) or encoder or scorer or two_part:
        kind = (config.architectures or [config.model_type])[0]
        raise InputError(
            f'"{name}" is a {kind}, not a causal language model. Choose a chat or base model, or '
            "wrap this one in a function and use py:module:function."
        )
    if known or remote:
        return transformers.AutoModelForCausalLM
    return transformers.AutoModelForImageTextToText


def _adapt(model: Any, source: Source, vocabulary: int) -> Any:
    require("local", "A PEFT adapter", "peft")
    import peft

    with loading(source.name):
        if (
            source.file("tokenizer_config.json")
            and vocabulary > model.get_input_embeddings().num_embeddings
        ):
            model.resize_token_embeddings(vocabulary, mean_resizing=False)
        adapted = peft.PeftModel.from_pretrained(model, source.name, revision=source.commit)
    # In half precision, merging would round much of a small update away.
    if model.dtype != torch.float32 or adapted.active_peft_config.is_prompt_learning:
        return adapted
    try:
        return adapted.merge_and_unload()
    except (AttributeError, NotImplementedError, ValueError):
        return adapted
