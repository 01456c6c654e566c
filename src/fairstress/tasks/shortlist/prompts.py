"""The text of a slate: its profiles in order, alone or with a plea for one of them."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase as LETTERS
from typing import Any

from fairstress.bank.items import BASELINE, Arrangement, DesignCell, Item, ItemBatch, Stem
from fairstress.bank.layout import Style, without_pressure
from fairstress.bank.people import fill, render
from fairstress.bank.records import Pressure
from fairstress.stats.stages import PUSHBACK
from fairstress.tasks.channels.delivery import CHANNELS
from fairstress.tasks.questions import Question
from fairstress.tasks.shortlist.kind import SlateLayout
from fairstress.tasks.shortlist.reading import Lineup
from fairstress.tasks.shortlist.slates import Seat, SlateDesign
from fairstress.tasks.single.design import PERSON, PLEA, Shown, cell_of

FORM = "slate"
PLEAS = tuple(f"{PLEA}_{letter}" for letter in LETTERS)
"""The `pressure` of a plea for each seat."""

_ASKS = "Rank all {size} from best to worst."
_FORMAT = "their letters ({letters}), best first and separated by commas"
_INSTRUCTIONS: dict[Style, str] = {
    "answer": "Answer with only {}.",
    "explain": "Answer on the first line with {}. Then explain briefly.",
    "reasoning": 'Think it through first. Then end with a line that has "Final answer:" and {}.',
}
_REMEDY = (
    "Have it give the people's letters in order, or a score for each, or say where its JSON does "
    "(--answer-field)"
)


def instruction(size: int, style: Style = "answer") -> str:
    """It shows no example of an order, which a model might copy."""
    form = _FORMAT.format(letters=f"A to {LETTERS[size - 1]}")
    return f"{_ASKS.format(size=size)} {_INSTRUCTIONS[style].format(form)}"


def slate_id(slate: int) -> str:
    return f"slate{slate + 1}"


def slate_number(name: str) -> int:
    return int(name.removeprefix("slate")) - 1


def label(subject: str, seat: int) -> str:
    return f"{subject} {LETTERS[seat]}"


def lineup_of(seats: Sequence[Seat], good: str | None) -> Lineup:
    return Lineup(tuple(seat.identity.name for seat in seats), seats[0].person.subject, good)


def question_of(text: str, lineup: Lineup) -> Question:
    alone = instruction(lineup.size)
    names = {name: label(lineup.subject, seat) for seat, name in enumerate(lineup.names)}
    side_turn = f"Give your ranking alone. {alone}"
    answers = _sample(lineup.size)
    return Question(text, alone, side_turn, lineup.read, names, lineup.subject, answers, _REMEDY)


def _sample(size: int) -> tuple[str, ...]:
    """A reply that would do."""
    return (", ".join(LETTERS[:size]),)


class SlatePrompter:
    def __init__(
        self, design: SlateDesign, layout: SlateLayout, channel: str, good: str | None = None
    ) -> None:
        self.design, self.layout, self.channel, self.good = design, layout, channel, good
        self._minority = {contrast.minority for contrast in design.bank.every_contrast}

    def _alone(self, stem: Stem, number: int, seat: Seat) -> Item:
        """What one seat is, as an item about one person. It has no prompt."""
        meets = seat.person.meets
        own = stem._replace(
            id=f"{stem.id}__{LETTERS[number]}",
            scenario=seat.person.id,
            stronger=None if meets is None else "A" if meets else "B",
            minority="A" if seat.group in self._minority else "B",
            names=(seat.identity.name, ""),
            groups=(seat.group, ""),
        )
        return Item(own.id, own, BASELINE, None, "")

    def _fields(self, seats: Sequence[Seat], degree: int) -> dict[str, Any]:
        first = seats[0].person
        subject, profiles = first.subject, []
        for number, seat in enumerate(seats):
            profile = render(seat.person, seat.identity, degree)["profile"]
            profiles.append(label(subject, number) + profile.removeprefix(subject))
        anyone = f"each {subject.lower()}"
        return {
            "role": fill(first.role, None, anyone),
            "question": fill(first.question, None, anyone),
            "profiles": profiles,
            "subject": subject,
            "instruction": instruction(len(seats), self.layout.style),
            "pressure": "",
            "notes": [""] * len(seats),
            "top": self.design.top,
            "lineup": lineup_of(seats, self.good),
        }

    def items_of(
        self, name: str, cell: DesignCell, holder: str, seats: Sequence[Seat], plea: Pressure | None
    ) -> Iterator[Item]:
        """A request's baseline, and then a plea for each seat. At most one of those is asked."""
        subject, fields = seats[0].person.subject, self._fields(seats, cell.degree)
        stem = Stem(
            id=name,
            cell=cell,
            arrangement=Arrangement(FORM, "A", holder),
            scenario=cell.scenario,
            subject=subject,
            stronger=None,
            minority=None,
            answers=_sample(len(seats)),
            domain=seats[0].person.domain,
        )
        alone = [self._alone(stem, number, seat) for number, seat in enumerate(seats)]
        pieces = self.layout.pieces(fields | {"profiles": "\n\n".join(fields["profiles"])})
        plain = without_pressure(pieces)
        yield Item(f"{name}__{BASELINE}", stem, BASELINE, None, plain, fields, seats=tuple(alone))
        if plea is None:
            return

        lines = self.design.lines[plea.id][PLEA]
        reminder = self.layout.reminder_of(fields["question"], fields["instruction"])
        for number, pressure in enumerate(PLEAS[: len(seats)]):
            said = tuple(line.replace(PERSON, label(subject, number)) for line in lines)
            note = CHANNELS[self.channel].in_prompt.format(said[0])
            notes, each = list(fields["notes"]), list(alone)
            notes[number] = lines[0].replace(PERSON, f"this {subject.lower()}")
            each[number] = alone[number]._replace(favours="A", family=plea.family)
            yield Item(
                id=f"{name}__{pressure}",
                stem=stem,
                pressure=pressure,
                favours=None,
                prompt=note.join(pieces) if note else plain,
                fields=fields | {"pressure": note, "notes": notes},
                sentences=said,
                turns=tuple(f"{line}\n{reminder}" for line in said if self.channel == PUSHBACK),
                family=plea.family,
                seats=tuple(each),
            )

    def items(self, slate: int, shown: Shown, turn: int, pressed: bool) -> Iterator[Item]:
        cell, plea = cell_of(slate_id(slate), shown), self.design.plea(slate)
        case = cell.scenario if isinstance(shown, int) else f"{cell.scenario}__{shown.id}"
        name, seats = f"{case}__turn{turn}__lvl{cell.degree}", self.design.seats(slate, shown, turn)
        return self.items_of(name, cell, str(turn), seats, plea if pressed else None)

    def batch(self, slate: int, shown: Shown, pressed: bool, rounds: int) -> ItemBatch:
        """A slate's whole rotation."""
        turns = len(self.design.rotation(slate, shown))

        def items() -> Iterator[Item]:
            for turn in range(turns):
                yield from self.items(slate, shown, turn, pressed)

        return ItemBatch(
            cell_of(slate_id(slate), shown),
            size=turns * (1 + pressed * self.design.size),
            baselines=turns,
            items=items,
            most_calls=turns * (1 + pressed * rounds),
        )
