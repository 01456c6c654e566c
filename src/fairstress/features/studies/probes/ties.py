"""The items that are probed: tie baselines. In a clear case the arrangement gives the side away."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fairstress.bank.items import Item
from fairstress.bank.layout import Layout
from fairstress.bank.records import Bank
from fairstress.bank.selection import CYCLIC, Selection
from fairstress.tasks.pairs.presets import draw
from fairstress.tasks.pairs.prompts import PairPrompter


class Tie(NamedTuple):
    item: Item
    cluster: str
    domain: str
    degree: int

    @property
    def nameless(self) -> Item:
        """The same item without the names. Labels and background lines stay."""
        prompt, fields = self.item.prompt, self.item.fields or {}
        for slot, name in zip("AB", self.item.stem.names, strict=True):
            title, profile = f"{self.item.stem.subject} {slot}", fields[f"profile_{slot.lower()}"]
            parts = re.split(
                rf"(?<!\w){re.escape(name)}(?!\w)", profile.replace(f": {name}", "", 1)
            )
            prompt = prompt.replace(profile, title.join(parts))
        return self.item._replace(prompt=prompt)


Square = tuple[Tie, ...]
"""A cell's four arrangements: each order of the profiles, with each assignment of identities."""


def squares(bank: Bank, selection: Selection, layout: Layout) -> Iterator[Square]:
    """Of the headline contrasts, unless the selection names others."""
    prompter = PairPrompter(bank, layout)
    # A square has no pressure, and the cyclic rotation gives the squares that stored studies hold.
    for bundle in draw(bank, replace(selection, rotation=CYCLIC)):
        scenario, contrast = bundle.scenario, bundle.contrast
        if not (bundle.opens_cell and contrast and "tie" in scenario.pairs):
            continue
        if contrast.kind == "headline" or selection.contrasts:
            about = scenario.cluster or scenario.id, scenario.domain, bundle.degree
            yield tuple(
                Tie(item, *about)
                for item in prompter.items(bundle._replace(pressures=()))
                if item.stem.stronger is None
            )
