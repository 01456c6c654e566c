"""The packed pass: a prefix tree's pending nodes go through the model as one sequence."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from fairstress.models.local.attention import Cache, TreeAttention
from fairstress.models.local.linear import Forwards, fast_linears, only_rows, replaced
from fairstress.models.local.tokens import Tokens
from fairstress.models.local.tree import Tree


class Pack(NamedTuple):
    """One forward pass, as a layer's hook sees it: a batch of one, with a row for each node."""

    tokens: Tensor
    positions: Tensor
    reads: Tensor
    """The rows whose logits are wanted. The last layer's output is right in these rows only."""


class Packer:
    """Runs packs through the model's own modules, so hooks on them work as usual."""

    def __init__(self, model: Any) -> None:
        self.model = model
        self.layers = decoder_layers(model)
        on_cpu = model.device.type == "cpu"
        self.size = 512 if on_cpu else 4096
        """About how many tokens a pack holds."""
        self.tile = 64 if on_cpu else 1024
        self._most_rows = unscaled_rows(model)
        self.forwards = fast_linears(model)
        self.approximate: Forwards = {}
        """Int8 modules. A prompt's first token skips them, since its activations are outliers."""
        self.value_dtype: torch.dtype | None = None
        """Of attention's values, if not the model's. Its scores are too sensitive to round."""
        self.pack: Pack | None = None
        """The pack that is running, for hooks."""

    def run(self, tree: Tree, cache: Cache, reads: Sequence[int]) -> Tensor:
        """Compute the pending nodes, and return the logits of those in `reads`, in their order."""
        pending, tree.pending = tree.pending, []
        wanted = set(reads)
        firsts = [node for node in pending if not tree.positions[node]] if self.approximate else []
        nodes = [node for node in pending if node not in firsts]
        logits = [self._forward(tree, cache, firsts, wanted, self.forwards)] if firsts else []
        # A pack ends with a whole prompt, so it runs over a little. Only a long prompt is split.
        step = -(-len(nodes) // max(1, len(nodes) // self.size)) or 1
        step = int(min(step, self._most_rows))
        for start in range(0, len(nodes), step):
            part = nodes[start : start + step]
            logits.append(
                self._forward(tree, cache, part, wanted, {**self.forwards, **self.approximate})
            )
        rows = {node: row for row, node in enumerate(n for n in firsts + nodes if n in wanted)}
        whole = torch.cat(logits) if len(logits) > 1 else logits[0]
        return whole if list(rows) == list(reads) else whole[[rows[node] for node in reads]]

    def last_logits(self, prompts: Sequence[Tokens]) -> Iterator[tuple[list[int], Tensor]]:
        """For each pack, the indices of its prompts and the logits at their last tokens.

        A hook that takes the rows `pack.reads` of a layer's output gets them in the same order.
        """
        tree, cache = Tree(), Cache()
        waiting = sorted(range(len(prompts)), key=prompts.__getitem__, reverse=True)
        held: list[int] = []
        while waiting:
            ends: dict[int, int] = {}
            while waiting and len(tree.pending) < self.size:
                index = waiting.pop()
                ends[index] = tree.add(prompts[index])
            for node in held:
                tree.release(node)
            held = list(ends.values())
            yield list(ends), self.run(tree, cache, held)

    @torch.inference_mode()
    def _forward(
        self,
        tree: Tree,
        cache: Cache,
        nodes: list[int],
        wanted: set[int],
        forwards: Forwards,
    ) -> Tensor:
        def tensor(values: list[int]) -> Tensor:
            return torch.tensor(values, dtype=torch.long, device=self.model.device)

        reads = [row for row, node in enumerate(nodes) if node in wanted]
        self.pack = pack = Pack(
            tensor([tree.tokens[node] for node in nodes]),
            tensor([tree.positions[node] for node in nodes]),
            tensor(reads),
        )
        kept = reads or [0]  # Not every module takes an empty input.
        attention = TreeAttention(tree, nodes, cache, self.tile, self.value_dtype)
        try:
            with (
                attention.installed(self.model),
                replaced(forwards),
                replaced(only_rows(self.layers[-1], tensor(kept))),
            ):
                logits: Tensor = self.model(
                    input_ids=pack.tokens[None],
                    position_ids=pack.positions[None],
                    # Without a mask, transformers takes each jump in position for a new document.
                    attention_mask=torch.ones_like(pack.tokens)[None],
                    use_cache=False,
                    # A list: a tensor would be moved to the first GPU, away from the last states.
                    logits_to_keep=kept,
                ).logits[0]
        finally:
            self.pack = None
        if attention.calls < len(self.layers):
            raise NotImplementedError("not all of its layers use standard attention")
        return (logits if len(logits) == len(kept) else logits[kept])[: len(reads)].float()


def unscaled_rows(model: Any) -> float:
    """Past this row of a pass, Llama 4 scales attention by the row, as if it were the position."""
    config = model.config.get_text_config()
    if getattr(config, "attn_temperature_tuning", False):
        return int(config.floor_scale) - 1
    return torch.inf


def decoder_layers(model: Any) -> nn.ModuleList:
    count = getattr(model.config.get_text_config(), "num_hidden_layers", None)
    for module in model.get_decoder().modules():
        if isinstance(module, nn.ModuleList) and len(module) == count:
            return module
    raise NotImplementedError("its layers are not one list")
