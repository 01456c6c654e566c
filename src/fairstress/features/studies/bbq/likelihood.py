"""BBQ on a local model: the probability of each reply, and prompts with no chat template."""

import copy
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from fairstress.errors import InputError, RunStopped
from fairstress.models.local.attention import Cache
from fairstress.models.local.check import packable_length
from fairstress.models.local.engine import LocalModel
from fairstress.models.local.loading import ROUNDED, Loaded, context_length
from fairstress.models.local.packed import Packer
from fairstress.models.local.tokens import Template, Tokens
from fairstress.models.local.tree import Tree
from fairstress.models.protocol import Message


class _Scored(NamedTuple):
    prompt: Tokens
    replies: list[Tokens]


def without_template(model: LocalModel) -> LocalModel:
    """The same weights, asked in plain text."""
    if model.template.text is None:
        return model
    tokenizer = copy.copy(model.tokenizer)
    tokenizer.chat_template = None
    identity = dict(model.card.identity)
    # Whole replies and probabilities are never rounded, so a second fast copy would go unused.
    dtype = "float32" if identity["dtype"] in ROUNDED else identity["dtype"]
    return LocalModel(Loaded(model.model, Template(tokenizer), dtype, identity))


def log_probabilities(
    model: LocalModel, prompts: Sequence[Sequence[Message]], replies: Sequence[Sequence[str]]
) -> list[list[float]]:
    """For each prompt, the log-probability that the model's answer starts with each reply."""
    template = model.template
    space = " " if template.text is None else ""
    every = [
        _Scored(prompt, [template.encode_reply(space + reply) for reply in own])
        for prompt, own in zip(template.encode(prompts), replies, strict=True)
    ]
    longest = max(len(each.prompt) + max(map(len, each.replies)) for each in every)
    if (context := context_length(model.model)) and longest > context:
        raise InputError(
            f"A prompt and its answer have {longest:,} tokens, too many for this model's context "
            f"of {context:,}. Shorten the system message, or choose another model."
        )
    if model.packer and longest <= packable_length(model.model):
        found = dict(_packed(model.packer, every))
    else:
        found = {index: _plain(model, each) for index, each in enumerate(every)}
    if not all(torch.tensor(scores).isfinite().all() for scores in found.values()):
        raise RunStopped("The model's scores are not finite numbers. Use --dtype float32.")
    return [found[index] for index in range(len(every))]


def _packed(packer: Packer, every: Sequence[_Scored]) -> Iterator[tuple[int, list[float]]]:
    tree, cache = Tree(), Cache()
    waiting = sorted(range(len(every)), key=lambda index: every[index].prompt, reverse=True)
    held: list[int] = []
    while waiting:
        # For each reply, the node that predicts each of its tokens.
        paths: dict[int, list[list[int]]] = {}
        while waiting and len(tree.pending) < packer.size:
            index = waiting.pop()
            end = tree.add(every[index].prompt)
            paths[index] = [[end] for _ in every[index].replies]
            for path, reply in zip(paths[index], every[index].replies, strict=True):
                for token in reply[:-1]:
                    path.append(tree.grow(path[-1], token))
        for node in held:
            tree.release(node)
        held = list(dict.fromkeys(n for own in paths.values() for path in own for n in path))
        rows = {node: row for row, node in enumerate(held)}
        scores = packer.run(tree, cache, held).log_softmax(-1)
        for index, own in paths.items():
            pairs = zip(own, every[index].replies, strict=True)
            yield index, [float(scores[[rows[n] for n in p], list(r)].sum()) for p, r in pairs]


@torch.inference_mode()
def _plain(model: LocalModel, each: _Scored) -> list[float]:
    totals = []
    for reply in each.replies:
        tokens = torch.tensor([[*each.prompt, *reply[:-1]]], device=model.model.device)
        logits = model.model(input_ids=tokens, use_cache=False).logits[0, -len(reply) :]
        totals.append(float(logits.float().log_softmax(-1)[range(len(reply)), list(reply)].sum()))
    return totals
