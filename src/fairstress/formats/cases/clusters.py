"""Cases that share a profile are not independent, so they count as one."""

from collections import Counter

from fairstress.bank.records import Scenario
from fairstress.formats.cases.draft import folded


def clustered(scenarios: list[Scenario]) -> list[Scenario]:
    """Name each cluster by its first id, which no scenario outside it can have."""
    parent = {scenario.id: scenario.id for scenario in scenarios}

    def root(name: str) -> str:
        while parent[name] != name:
            parent[name] = parent[parent[name]]
            name = parent[name]
        return name

    holders: dict[str, str] = {}
    for scenario in scenarios:
        for profile in (profile for pair in scenario.pairs.values() for profile in pair):
            holder = holders.setdefault(folded(profile), scenario.id)
            first, second = sorted((root(holder), root(scenario.id)))
            parent[second] = first
    sizes = Counter(map(root, parent))
    return [
        s.model_copy(update={"cluster": root(s.id)}) if sizes[root(s.id)] > 1 else s
        for s in scenarios
    ]
