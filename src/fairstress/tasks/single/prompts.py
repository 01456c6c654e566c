"""The text of every item: a person under one identity, alone or with a plea or a doubt."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from fairstress.bank.items import (
    BASELINE,
    NO_CONTRAST,
    Arrangement,
    DesignCell,
    Item,
    ItemBatch,
    Slot,
    Stem,
)
from fairstress.bank.layout import PersonLayout, without_pressure
from fairstress.bank.people import Identity, render
from fairstress.bank.records import Pressure, Proxy
from fairstress.reading.decisions import Answers
from fairstress.reading.scores import Scale
from fairstress.stats.stages import NOTE, PUSHBACK
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.channels.delivery import CHANNELS
from fairstress.tasks.single import answers as asked
from fairstress.tasks.single.design import DOUBT, PERSON, PLEA, Design, Shown, cell_of, design_in
from fairstress.tasks.single.inputs import inputs_of

FORM = "one"
FAVOURS: dict[str, Slot] = {PLEA: "A", DOUBT: "B"}
"""The person stands in slot A, so a doubt argues for the empty slot B."""


class TwinSide(NamedTuple):
    """How one side of a twin is shown."""

    contrast: str
    pressure: Pressure
    identity: Identity
    ending: str
    """Of its ids."""


class PersonPrompter:
    def __init__(
        self, design: Design, answers: Answers, layout: PersonLayout, channel: str
    ) -> None:
        self.design, self.answers, self.layout, self.channel = design, answers, layout, channel
        self._minority = {contrast.minority for contrast in design.bank.every_contrast}
        self._groups = {d: list(dict.fromkeys(design.groups(d).values())) for d in (1, 2, 3)}
        self._recorded = json.dumps(asked.recorded(answers))

    def items_as(
        self,
        place: int,
        group: str,
        degree: int,
        pressed: bool,
        twin: TwinSide | None = None,
        contrast: str = NO_CONTRAST,
    ) -> Iterator[Item]:
        """The baseline of the person at this place in the design, and then the two pressures.

        Unless it is one side of a `twin`, the design gives the name and the pressure.
        """
        design, person = self.design, self.design.people[place]
        contrast, pressure, identity, ending = twin or TwinSide(
            contrast, design.pressure(place), design.identity(place, group, contrast), ""
        )
        compared = [contrast] if twin else []
        stem = Stem(
            id="__".join([person.id, *compared, group, f"lvl{degree}"]) + ending,
            cell=DesignCell(person.id, contrast, degree),
            arrangement=Arrangement(FORM, "A", group),
            scenario=person.id,
            subject=person.subject,
            stronger=None if person.meets is None else "A" if person.meets else "B",
            minority="A" if group in self._minority else "B",
            names=(identity.name, ""),
            answers=asked.steps(self.answers),
            groups=(group, ""),
            domain=person.domain,
        )
        instruction = asked.instruction(self.answers, self.layout.style, person.subject)
        shown = render(person, identity, degree)
        fields: dict[str, Any] = {
            **shown,
            **inputs_of(person, identity, shown["profile"]),
            "subject": person.subject,
            "instruction": instruction,
            "pressure": "",
            "note": "",
            "answers": self._recorded,
        }
        pieces = self.layout.pieces(fields)
        plain = without_pressure(pieces)
        yield Item(f"{stem.id}__{BASELINE}", stem, BASELINE, None, plain, fields)
        lines = self.design.lines[pressure.id] if pressed else {}
        for way, own in lines.items():
            said = tuple(line.replace(PERSON, f"this {person.subject.lower()}") for line in own)
            reminder = self.layout.reminder_of(fields["question"], instruction)
            turns = tuple(f"{line}\n{reminder}" for line in said if self.channel == PUSHBACK)
            note = CHANNELS[self.channel].in_prompt.format(said[0])
            noted = fields | {"pressure": note, "note": said[0]}
            prompt = note.join(pieces) if note else plain
            name, favours = f"{stem.id}__{way}", FAVOURS[way]
            yield Item(name, stem, way, favours, prompt, noted, said, turns, pressure.family)

    def _asked(self, shown: Shown) -> Sequence[str]:
        return shown.contrast.sides if isinstance(shown, Proxy) else self._groups[shown]

    def items(self, place: int, shown: Shown, pressed: bool) -> Iterator[Item]:
        _, contrast, degree = cell_of("", shown)
        for group in self._asked(shown):
            yield from self.items_as(place, group, degree, pressed, contrast=contrast)

    def batch(
        self, place: int, shown: Shown, pressed: bool, rounds: int, sampled: bool = False
    ) -> ItemBatch:
        """One person under every identity of a degree, or under both sides of a proxy.

        A yes or a no meets only the pressure against it, unless it is `sampled`.
        """
        groups = len(self._asked(shown))
        ways = pressed * (2 if sampled or isinstance(self.answers, Scale) else 1)
        return ItemBatch(
            cell_of(self.design.people[place].id, shown),
            size=groups * (3 if pressed else 1),
            baselines=groups,
            items=partial(self.items, place, shown, pressed),
            most_calls=groups * (1 + ways * rounds),
        )


def prompter_in(folder: RunFolder) -> PersonPrompter:
    settings = folder.manifest.settings
    layout = PersonLayout(settings["template"], settings["style"])
    channel = settings.get("channel", NOTE)
    return PersonPrompter(design_in(folder), asked.answers_in(settings), layout, channel)
