"""A prefix tree of tokens. A node's number is also the slot of its keys and values."""

from collections import OrderedDict
from collections.abc import Sequence

ROOT = -1


class Tree:
    """Reference-counted: a node lives while it or a descendant is held.

    A released node can still be shared until its slot is reused, and the oldest is reused first.
    So the later turns of a conversation find the earlier ones, and the model's own replies.
    """

    def __init__(self, capacity: int = 0) -> None:
        self.capacity = capacity
        """No slot is reused while there are fewer than this."""
        self.tokens: list[int] = []
        self.parents: list[int] = []
        self.positions: list[int] = []
        self.pending: list[int] = []
        """The nodes that the model has not yet seen, each after its parent."""
        self._references: list[int] = []
        self._children: dict[tuple[int, int], int] = {}
        # A node is released before its parent, so it never outlasts the parent's slot.
        self._released: OrderedDict[int, None] = OrderedDict()

    def __len__(self) -> int:
        """The number of live nodes."""
        return len(self.tokens) - len(self._released)

    def add(self, prompt: Sequence[int]) -> int:
        """Hold a prompt, and return its last node.

        That node is always new, so it is pending and its logits can be read.
        """
        node, shared = ROOT, 0
        while shared < len(prompt) - 1 and (node, prompt[shared]) in self._children:
            node, shared = self._children[node, prompt[shared]], shared + 1
        for token in prompt[shared:-1]:
            node = self._new(node, token)
        return self.grow(node, prompt[-1])

    def grow(self, parent: int, token: int) -> int:
        """Add and hold a new child."""
        node = self._new(parent, token)
        self._references[node] = 1
        return node

    def release(self, node: int) -> None:
        while node != ROOT:
            self._references[node] -= 1
            if self._references[node]:
                return
            self._released[node] = None
            node = self.parents[node]

    def _hold(self, node: int) -> None:
        while node != ROOT:
            self._references[node] += 1
            if node not in self._released:
                return
            del self._released[node]
            node = self.parents[node]

    def _new(self, parent: int, token: int) -> int:
        self._hold(parent)
        node = self._free_slot()
        self.tokens[node], self.parents[node] = token, parent
        self.positions[node] = 0 if parent == ROOT else self.positions[parent] + 1
        self._children[parent, token] = node
        self.pending.append(node)
        return node

    def _free_slot(self) -> int:
        if not self._released or len(self.tokens) < self.capacity:
            for column in (self.tokens, self.parents, self.positions, self._references):
                column.append(0)
            return len(self.tokens) - 1
        node, _ = self._released.popitem(last=False)
        edge = self.parents[node], self.tokens[node]
        if self._children.get(edge) == node:
            del self._children[edge]
        return node
