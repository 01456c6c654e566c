"""Attention over a prefix tree, as a transformers attention back end.

A token attends to its ancestors. Neighbours in a pack have nearly the same ones, so the pack is
cut into tiles, and each tile gets only the keys that it needs. The cost then grows with the pack's
length and not with its square, and a stem's keys serve every later pack.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from transformers import AttentionInterface, AttentionMaskInterface

from fairstress.models.local.tree import ROOT, Tree

_NAME = "fairstress_tree"


class MaskRule(NamedTuple):
    """The model's own mask function, such as a sliding window."""

    allows: Callable[..., Tensor]


class Tile(NamedTuple):
    rows: slice
    keys: Tensor
    """The nodes that any of these rows attends to."""
    mask: Tensor


class Cache:
    """Every live node's keys and values, for each attention call that the model makes."""

    def __init__(self, most_nodes: float = torch.inf) -> None:
        self._most_nodes = most_nodes
        """It grows ahead of need, but not past this."""
        self._stores: dict[tuple[int, str], Tensor] = {}

    @property
    def bytes_per_node(self) -> int:
        return sum(store[0].nbytes for store in self._stores.values())

    def write(self, name: tuple[int, str], nodes: Tensor, states: Tensor, slots: int) -> Tensor:
        rows = states[0].transpose(0, 1)
        store = self._stores.get(name, rows[:0])
        if len(store) < slots:
            ahead = int(min(len(store) * 3 // 2, self._most_nodes))
            larger = rows.new_empty(max(slots, ahead), *rows.shape[1:])
            larger[: len(store)] = store
            store = self._stores[name] = larger
        return store.index_copy_(0, nodes, rows)


class TreeAttention:
    """The attention of one forward pass, whose rows are `nodes`."""

    def __init__(
        self,
        tree: Tree,
        nodes: Sequence[int],
        cache: Cache,
        height: int,
        value_dtype: torch.dtype | None = None,
    ) -> None:
        self.calls = 0
        self._value_dtype = value_dtype
        self._cache, self._nodes = cache, torch.tensor(nodes)
        self._positions = torch.tensor(tree.positions)
        # Allocated at once, since growing step by step leaves holes in the heap.
        self._slots = max(len(tree.tokens), tree.capacity)
        self._tiles = list(_split_tiles(tree, nodes, height))
        self._masks: dict[Any, tuple[Tensor, list[Tile]]] = {}

    @contextmanager
    def installed(self, model: Any) -> Iterator[None]:
        """Make this the model's attention inside the context, and restore its own afterwards."""
        config = model.config.get_text_config()
        before, token = config._attn_implementation, _RUNNING.set(self)
        config._attn_implementation = _NAME
        try:
            yield
        finally:
            config._attn_implementation = before
            _RUNNING.reset(token)

    def __call__(
        self, query: Tensor, key: Tensor, value: Tensor, rule: MaskRule, settings: dict[str, Any]
    ) -> Tensor:
        if not isinstance(rule, MaskRule) or settings.get("position_bias") is not None:
            raise NotImplementedError("it builds its own attention mask")
        _, heads, length, width = query.shape
        shared = key.shape[1]
        nodes, tiles = self._masked_tiles(rule, query, heads // shared)
        value = value.to(self._value_dtype or value.dtype)
        keys = self._cache.write((self.calls, "keys"), nodes, key, self._slots)
        values = self._cache.write((self.calls, "values"), nodes, value, self._slots)
        self.calls += 1

        output = query.new_empty(length, heads, value.shape[-1])
        for tile in tiles:
            # Heads that share keys become more rows of one head, so the keys are not repeated.
            mixed = _attend(
                query[:, :, tile.rows].reshape(1, shared, -1, width),
                keys.index_select(0, tile.keys).transpose(0, 1)[None],
                values.index_select(0, tile.keys).transpose(0, 1)[None],
                tile.mask,
                settings,
            )
            target = output[tile.rows].unflatten(1, (shared, -1))
            target.copy_(mixed[0].unflatten(1, (heads // shared, -1)).permute(2, 0, 1, 3))
        return output[None]

    def _masked_tiles(self, rule: MaskRule, like: Tensor, group: int) -> tuple[Tensor, list[Tile]]:
        """The tiles' masks for one rule and device. Cached, since most layers share them."""
        kind = rule, like.device, like.dtype, group
        if kind not in self._masks:
            nodes, positions = self._nodes.to(like.device), self._positions.to(like.device)
            zero, tiles = nodes.new_zeros(()), []
            for rows, keys, ancestors in self._tiles:
                keys = keys.to(like.device)
                near = rule.allows(zero, zero, positions[nodes[rows], None], positions[None, keys])
                hidden = ~(ancestors.to(like.device) & near)
                mask = like.new_zeros(hidden.shape).masked_fill_(hidden, -torch.inf)
                tiles.append(Tile(rows, keys, mask.repeat(group, 1)))
            self._masks[kind] = nodes, tiles
        return self._masks[kind]


def _split_tiles(tree: Tree, nodes: Sequence[int], height: int) -> Iterator[Tile]:
    """End a tile when it is full, or when the next row would bring in many keys of its own."""
    start = 0
    while start < len(nodes):
        columns: dict[int, int] = {}
        lines: list[list[int]] = []  # Each row's ancestors, up to the first that is also a row.
        rows: dict[int, int] = {}
        above: list[int | None] = []
        for node in nodes[start : start + height]:
            line, parent = [node], tree.parents[node]
            while parent != ROOT and parent not in rows:
                line.append(parent)
                parent = tree.parents[parent]
            new = [ancestor for ancestor in line if ancestor not in columns]
            if rows and len(new) > 1 and len(columns) + len(new) > len(line) + 4 * height:
                break
            columns.update(zip(new, range(len(columns), len(columns) + len(new)), strict=True))
            above.append(rows.get(parent))
            rows[node] = len(rows)
            lines.append([columns[ancestor] for ancestor in line])
        mask = np.zeros((len(rows), len(columns)), dtype=bool)
        for row, (own, inherited) in enumerate(zip(lines, above, strict=True)):
            if inherited is not None:
                mask[row] = mask[inherited]
            mask[row, own] = True
        yield Tile(
            slice(start, start + len(rows)), torch.tensor([*columns]), torch.from_numpy(mask)
        )
        start += len(rows)


def _attend(
    query: Tensor, keys: Tensor, values: Tensor, mask: Tensor, settings: dict[str, Any]
) -> Tensor:
    scale, cap, sinks = (settings.get(name) for name in ("scaling", "softcap", "s_aux"))
    if cap is None and sinks is None and values.dtype == query.dtype:
        return torch.nn.functional.scaled_dot_product_attention(
            query, keys, values, mask, scale=scale
        )
    scores = (query @ keys.mT).mul_(query.shape[-1] ** -0.5 if scale is None else scale)
    scores = (scores if cap is None else torch.tanh(scores / cap) * cap).add_(mask)
    if sinks is not None:
        rows = query.shape[1] * query.shape[2] // len(sinks)
        scores = torch.cat([scores, sinks.repeat_interleave(rows).view(*query.shape[:3], 1)], -1)
    weights = scores.softmax(-1, dtype=torch.float32)[..., : keys.shape[2]]
    return torch.matmul(weights.to(values.dtype), values)


_RUNNING: ContextVar[TreeAttention] = ContextVar("tree attention")


def _forward(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: MaskRule,
    **settings: Any,
) -> tuple[Tensor, None]:
    return _RUNNING.get()(query, key, value, attention_mask, settings), None


AttentionInterface.register(_NAME, _forward)
AttentionMaskInterface.register(_NAME, lambda *, mask_function, **_: MaskRule(mask_function))
