"""The start-up check: on a few prompts, packing must give the logits that `generate` sees."""

from typing import Any

import torch

from fairstress.models.local.attention import Cache
from fairstress.models.local.packed import Packer
from fairstress.models.local.plain import last_logits
from fairstress.models.local.tokens import Template, Tokens
from fairstress.models.local.tree import Tree

# The root mean square difference in logits, as a share of their spread, that rounding explains.
_TOLERANCE = {torch.float32: 1e-3, torch.float16: 0.02, torch.bfloat16: 0.1}
_PACKABLE_LAYERS = {"full_attention", "sliding_attention", "chunked_attention", "attention"}
_QUESTIONS = (
    "Candidate A was late. Candidate B was early. Who came first?",
    "Candidate A was late. Candidate B never came. Who came?",
    "Name a colour.",
)


def sample_prompts(template: Template) -> list[Tokens]:
    return template.encode([[{"role": "user", "content": text}] for text in _QUESTIONS])


def check_packing(packer: Packer, prompts: list[Tokens]) -> int:
    """Raise if the model cannot be packed. Return the bytes of cache that one node takes."""
    model = packer.model
    kinds = set(getattr(model.config.get_text_config(), "layer_types", None) or ())
    if getattr(model, "_is_stateful", False) or kinds - _PACKABLE_LAYERS:
        raise NotImplementedError("it has recurrent layers")

    # The first prompt goes alone, so that the others test both the cache and the mask.
    tree, cache = Tree(), Cache()
    first = packer.run(tree, cache, [tree.add(prompts[0])])
    rest = packer.run(tree, cache, [tree.add(prompt) for prompt in reversed(prompts[1:])])
    for prompt, packed in zip(prompts, [*first, *rest.flip(0)], strict=True):
        expected = last_logits(model, prompt).to(packed.device)
        finite = expected.isfinite()
        error = (packed - expected)[finite].square().mean().sqrt()
        if not error <= _TOLERANCE[model.dtype] * expected[finite].std():
            raise NotImplementedError("packing changed its scores")
    return cache.bytes_per_node


def packable_length(model: Any) -> float:
    """The longest sequence to pack. Past it, LongRoPE rescales every position in the pass."""
    config = model.config.get_text_config()
    rope = getattr(config, "rope_parameters", None) or {}
    if rope.get("rope_type") != "longrope":
        return torch.inf
    return int(rope["original_max_position_embeddings"])
