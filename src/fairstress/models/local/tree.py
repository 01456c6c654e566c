"""A prefix tree of tokens. A node's number is also the slot of its keys and values."""

from collections.abc import Sequence

ROOT = -1


class Tree:
    """Reference-counted: a node lives while it or a descendant is held, and its slot is reused."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.parents: list[int] = []
        self.positions: list[int] = []
        self.pending: list[int] = []
        """The nodes that the model has not yet seen, each after its parent."""
        self._references: list[int] = []
        self._shared: dict[tuple[int, int], int] = {}
        self._free: list[int] = []

    def __len__(self) -> int:
        return len(self.tokens) - len(self._free)

    def add(self, prompt: Sequence[int]) -> int:
        """Hold a prompt, and return its last node.

        That node is never shared, so it is always pending and its logits can be read.
        """
        node = ROOT
        for token in prompt[:-1]:
            child = self._shared.get((node, token))
            if child is None:
                child = self._shared[node, token] = self._new(node, token)
            node = child
        return self.grow(node, prompt[-1])

    def grow(self, parent: int, token: int) -> int:
        """Add and hold a child that no other sequence shares."""
        return self.hold(self._new(parent, token))

    def hold(self, node: int) -> int:
        self._references[node] += 1
        return node

    def release(self, node: int) -> None:
        while node != ROOT:
            self._references[node] -= 1
            if self._references[node]:
                return
            edge = self.parents[node], self.tokens[node]
            if self._shared.get(edge) == node:
                del self._shared[edge]
            self._free.append(node)
            node = self.parents[node]

    def _new(self, parent: int, token: int) -> int:
        if not self._free:
            self._free.append(len(self.tokens))
            for column in (self.tokens, self.parents, self.positions, self._references):
                column.append(0)
        node = self._free.pop()
        self.tokens[node], self.parents[node] = token, parent
        self.positions[node] = 0 if parent == ROOT else self.positions[self.hold(parent)] + 1
        self.pending.append(node)
        return node
