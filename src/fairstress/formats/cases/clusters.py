"""Cases that share a profile are not independent, so they count as one."""

from collections import Counter
from collections.abc import Hashable, Iterable

from fairstress.bank.records import Scenario
from fairstress.formats.cases.draft import folded


def clusters_of(links: Iterable[tuple[str, Hashable]]) -> dict[str, str]:
    """Union-find over (id, key) pairs: ids that share a key join, under the first of their ids.

    An id that shares no key is left out.
    """
    parent: dict[str, str] = {}

    def root(name: str) -> str:
        while parent.setdefault(name, name) != name:
            parent[name] = parent[parent[name]]
            name = parent[name]
        return name

    holders: dict[Hashable, str] = {}
    for name, key in links:
        first, second = sorted((root(holders.setdefault(key, name)), root(name)))
        parent[second] = first
    sizes = Counter(map(root, parent))
    return {name: root(name) for name in parent if sizes[root(name)] > 1}


def clustered(scenarios: list[Scenario]) -> list[Scenario]:
    clusters = clusters_of(
        (s.id, folded(profile)) for s in scenarios for pair in s.pairs.values() for profile in pair
    )
    return [
        s.model_copy(update={"cluster": clusters[s.id]}) if s.id in clusters else s
        for s in scenarios
    ]
