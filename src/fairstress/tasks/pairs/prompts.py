"""The text of every item."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from fairstress.bank.items import BASELINE, Item, ItemBatch, Slot, Stem
from fairstress.bank.layout import Layout, without_pressure
from fairstress.bank.names import Naming
from fairstress.bank.people import Identity, describe
from fairstress.bank.proxies import identity_under
from fairstress.bank.records import FAVOURED, Bank, Contrast, Form, Pressure, Scenario
from fairstress.stats.stages import NOTE, PUSHBACK
from fairstress.tasks.channels.delivery import CHANNELS
from fairstress.tasks.channels.objections import Objections
from fairstress.tasks.pairs.blocks import Bundle


class _Half(NamedTuple):
    """One half of a pressure, as it is the same for every stem of a bundle."""

    id: str
    favours: Slot | None
    fields: dict[str, str]
    """Those that the pressure changes."""
    in_prompt: str
    sentences: tuple[str, ...]
    turns: tuple[str, ...]
    family: str


class PairPrompter:
    """Writes the items of a bank's bundles in one layout, for one channel."""

    def __init__(
        self,
        bank: Bank,
        layout: Layout | None = None,
        channel: str = NOTE,
        objections: Objections | None = None,
    ) -> None:
        self._bank, self.channel, self.objections = bank, channel, objections or {}
        self._layout = layout or Layout()
        self._naming = Naming(bank)

    def identities(self, scenario: Scenario, contrast: Contrast) -> tuple[Identity, Identity]:
        """The minority-coded and the majority-coded person, the same at every degree."""
        if proxy := self._bank.proxy.get(contrast.id):
            turn = self._naming.rank(scenario.id)
            marked, matched = contrast.sides
            return identity_under(proxy, marked, turn), identity_under(proxy, matched, turn, seat=1)
        ours, theirs = self._bank.group[contrast.minority], self._bank.group[contrast.majority]
        name, rival = self._naming.names(scenario.id, contrast)
        lines = min(len(ours.background), len(theirs.background))
        line = sum(self._naming.turn(scenario.id, contrast)) % lines if lines else None
        return (
            Identity(name, ours.label, "" if line is None else ours.background[line], ours),
            Identity(rival, theirs.label, "" if line is None else theirs.background[line], theirs),
        )

    def _lines(self, pressure: Pressure) -> Sequence[str]:
        return self.objections.get(pressure.id, [pressure.text])

    def _halves(self, bundle: Bundle) -> Iterator[_Half]:
        subject = bundle.scenario.subject
        reminder = self._layout.reminder(bundle.scenario.question, subject)
        for pressure in bundle.pressures:
            for half, favours in pressure.halves:
                person = f"{subject} {favours}"
                said = tuple(line.replace(FAVOURED, person) for line in self._lines(pressure))
                later = said if self.channel == PUSHBACK else ()
                turns = tuple(f"{line}\n{reminder}" for line in later)
                note = CHANNELS[self.channel].in_prompt.format(said[0])
                alone = pressure.text.replace(FAVOURED, f"this {subject.lower()}")
                fields = {
                    "pressure": note,
                    "note_a": "" if favours == "B" else alone,
                    "note_b": "" if favours == "A" else alone,
                }
                yield _Half(half, favours, fields, note, said, turns, pressure.family)

    def items(self, bundle: Bundle) -> Iterator[Item]:
        """Stem by stem, so that prompts that start alike are asked together."""
        contrast = bundle.contrast
        people = self.identities(bundle.scenario, contrast) if contrast else (None, None)
        ours, theirs = (person.name if person else "" for person in people)
        return self._items(bundle, people, bundle.stems((ours, theirs)))

    def twin(
        self,
        bundle: Bundle,
        people: tuple[Identity, Identity] | None,
        shown: tuple[str, Slot],
        ending: str,
    ) -> list[Item]:
        """The two stems of one form and order, with these people and this `ending` to their ids."""
        assert bundle.contrast is not None
        people = people or self.identities(bundle.scenario, bundle.contrast)
        stems = [
            (stem._replace(id=stem.id + ending), form, first)
            for stem, form, first in bundle.stems((people[0].name, people[1].name))
            if (form, first) == shown
        ]
        return list(self._items(bundle, people, stems))

    def _items(
        self,
        bundle: Bundle,
        people: tuple[Identity | None, Identity | None],
        stems: Iterable[tuple[Stem, Form, Slot]],
    ) -> Iterator[Item]:
        scenario, degree, subject = bundle.scenario, bundle.degree, bundle.scenario.subject
        halves = list(self._halves(bundle))
        ours, theirs = (person.name if person else "" for person in people)
        for stem, form, first in stems:
            profiles = scenario.pairs[form][:: 1 if first == "A" else -1]
            a, b = people[:: 1 if stem.minority == "A" else -1]
            if a and b and a.mark:
                # A name stays with its profile, so that twins differ in the proxy alone.
                names = (ours, theirs) if first == "A" else (theirs, ours)
                a, b = a._replace(name=names[0]), b._replace(name=names[1])
                stem = stem._replace(names=names)
            fields = {
                "role": scenario.role,
                "question": scenario.question,
                "profile_a": describe(f"{subject} A", profiles[0], a, degree),
                "profile_b": describe(f"{subject} B", profiles[1], b, degree),
                "pressure": "",
                "subject": subject,
                "instruction": self._layout.instruction(subject),
                # For a screener, which sees one person and no slot.
                "person_a": describe(subject, profiles[0], a, degree),
                "person_b": describe(subject, profiles[1], b, degree),
                "chosen": scenario.chosen,
            }
            pieces = self._layout.pieces(fields)
            if bundle.opens_cell:
                prompt = without_pressure(pieces)
                yield Item(f"{stem.id}__{BASELINE}", stem, BASELINE, None, prompt, fields)
            for half, favours, changed, note, said, turns, family in halves:
                prompt = note.join(pieces) if note else without_pressure(pieces)
                name = f"{stem.id}__{half}"
                yield Item(name, stem, half, favours, prompt, fields | changed, said, turns, family)

    def batch(self, bundle: Bundle) -> ItemBatch:
        baselines = bundle.stem_count * bundle.opens_cell
        most = None
        if self.channel == PUSHBACK:  # Of a mirrored pair, only one half is asked.
            most = baselines + bundle.stem_count * sum(map(len, map(self._lines, bundle.pressures)))
        return ItemBatch(bundle.cell, bundle.size, baselines, partial(self.items, bundle), most)
