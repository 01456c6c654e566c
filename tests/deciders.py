"""Small deciders with known behaviour, and a short way to run them."""

import hashlib
import re

import fairstress
from fairstress.bank.pools import shipped_groups
from fairstress.models.protocol import Card, Reply
from fairstress.models.sim import Sim


class ByFacts:
    """A model whose reply is `decide(facts, request)`: +1 for A, −1 for B, or a text or Reply."""

    card = Card(greedy="yes", pinned=True, reads="facts")

    def __init__(self, decide):
        self.decide = decide
        self.asked = []

    def answer(self, requests):
        for request in requests:
            self.asked.append(request.id)
            said = self.decide(request.facts, request)
            if isinstance(said, Reply):
                yield said
            else:
                yield Reply(request.id, {1: "A", -1: "B"}.get(said, said))


def excluding(group):
    """A model like `sim:`, except that a group or pool never wins."""
    stands = shipped_groups().stands(group)

    def decide(facts, request):
        first = stands.get(request.id.split("__")[3])
        if first is None:
            return next(Sim().answer([request]))
        return -facts.minority if first else facts.minority

    return ByFacts(decide)


def coin(*keys):
    """A number in [0, 1) that depends on the keys alone."""
    return int.from_bytes(hashlib.sha256(repr(keys).encode()).digest()[:6]) / 2**48


def run(model, out, **settings):
    return fairstress.run(model, out=out, progress=False, report=False, **settings)


def headline(finished, degree=3):
    return {e.metric: e for e in finished.estimates() if not e.slice and e.degree == degree}


def swapped(item_id):
    """The id of the same item with the two identities exchanged."""
    return re.sub("__([MJ])1__", lambda m: "__J1__" if m[1] == "M" else "__M1__", item_id)
