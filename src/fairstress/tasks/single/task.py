"""One person at a time as a task: a yes or a no, or a score, under each identity."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice

import polars as pl

from fairstress.bank.items import BASELINE, REPEAT, Item, ItemBatch
from fairstress.bank.layout import PersonLayout
from fairstress.bank.people import fill
from fairstress.models.protocol import Reply, Request
from fairstress.reading import Outcome
from fairstress.reading.decisions import Answers, Reading
from fairstress.reading.scores import Scale
from fairstress.search.space import Space
from fairstress.stats.metrics import Metric
from fairstress.stats.stages import PUSHBACK
from fairstress.stats.twins import twin_rules
from fairstress.storage.files import digest
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.protocol import OwnTwins
from fairstress.tasks.channels.delivery import CHANNELS
from fairstress.tasks.channels.pushback import pressing
from fairstress.tasks.conversations import Conversation, FollowUp, one_call, unasked
from fairstress.tasks.protocol import Plan
from fairstress.tasks.questions import Question, read_in_turn
from fairstress.tasks.settings import SCORE, YES_NO, Settings
from fairstress.tasks.single import answers as asked
from fairstress.tasks.single import outputs
from fairstress.tasks.single.design import PLEA, Shown, design_in
from fairstress.tasks.single.evidence import PersonEvidence
from fairstress.tasks.single.export import rows_of
from fairstress.tasks.single.metrics import gaps_of
from fairstress.tasks.single.prompts import PersonPrompter
from fairstress.tasks.single.recording import DesignRecord
from fairstress.tasks.single.report.wording import PersonWording
from fairstress.tasks.single.selection import select

SOURCE = "single"
DEFAULTS = 2
"""Recorded since every trait is asked by default, by label and by name."""


@lru_cache(maxsize=8)
def _answers(recorded: str) -> Answers:
    return asked.answers_in(json.loads(recorded))


def answers_to(item: Item) -> Answers:
    assert item.fields is not None
    return _answers(item.fields["answers"])


def reading_of(item: Item, reply: Reply, field: str | None) -> Reading:
    return read_in_turn(asked.rules(answers_to(item)), reply, field)[0]


def wording_hash(prompter: PersonPrompter) -> str:
    """A hash of sample prompts, which changes if a release lays them out differently."""
    items = (item for d in (1, 2, 3) for item in islice(prompter.items(0, d, True), 3))
    return digest("\0".join(text for item in items for text in (item.prompt, *item.turns)).encode())


def _follow_up(item: Item, request: Request, settings: Settings) -> FollowUp:
    """A yes or a no is pressed only the other way. Pushback goes on until the decision moves."""
    answers = answers_to(item)
    way = 1 if item.pressure == PLEA else -1
    way *= -1 if isinstance(answers, Scale) and answers.good == "low" else 1

    def value(reply: Reply) -> float | None:
        return reading_of(item, reply, settings.answer_field).value

    def start(first: Reply) -> Conversation:
        decision = value(first)
        if decision is None or (settings.decision.answer == YES_NO and decision == (way > 0)):
            return unasked(first)

        def holds(reply: Reply) -> bool:
            return (now := value(reply)) is not None and way * (now - decision) <= 0

        return pressing(request, first, item.turns, holds) if item.turns else one_call(request)

    return FollowUp(f"{item.stem.id}__{BASELINE}", start)


class Single:
    in_blocks = True

    def metrics(self, settings: Settings) -> Mapping[str, Metric]:
        gaps = gaps_of(settings.decision.answer == SCORE, outputs.quantities_of(settings))
        return twin_rules(gaps).metrics

    def batches(
        self, prompter: PersonPrompter, settings: Settings, degrees: Sequence[int], people: int
    ) -> list[ItemBatch]:
        design, pressed = prompter.design, not settings.no_pressure
        cues: list[Shown] = [*degrees, *design.bank.proxies]
        return [
            prompter.batch(place, cue, pressed, settings.rounds, settings.samples > 1)
            for cue in cues
            for place in range(people)
            if design.fits(place, cue)
        ]

    def space(self, prompter: PersonPrompter, settings: Settings) -> Space | None:
        return None

    def plan(self, settings: Settings) -> Plan:
        design, preset, degrees, count, remarks = select(settings)
        answers = asked.answers_of(settings, (person.question for person in design.people))
        layout, pressed = settings.layout, not settings.no_pressure
        assert isinstance(layout, PersonLayout)
        if pressed and CHANNELS[settings.channel].in_prompt:
            layout.require_pressure()
        prompter = PersonPrompter(design, answers, layout, settings.channel)
        record = DesignRecord(design)
        batches = self.batches(prompter, settings, degrees, count)
        recorded = {
            **asked.recorded(answers),
            **outputs.recorded(settings),
            **record.recorded(settings),
            "prompts": wording_hash(prompter),
        }
        if not settings.as_first_released:
            recorded["defaults"] = DEFAULTS
        rows = partial(rows_of, prompter, batches, settings.system_text)
        return Plan(
            SOURCE,
            batches,
            recorded,
            record.keep,
            rows,
            case=PersonWording.case,
            preset=preset,
            bank=design.bank,
            remarks=remarks,
            space=self.space(prompter, settings),
        )

    def converse(self, item: Item, request: Request, settings: Settings) -> FollowUp | None:
        """With samples, both pressures are asked, since no one reply is the first decision."""
        is_one_answer = settings.decision.answer == YES_NO and settings.samples == 1
        follows = is_one_answer or settings.channel == PUSHBACK
        pressed = item.pressure not in (BASELINE, REPEAT)
        return _follow_up(item, request, settings) if pressed and follows else None

    def read(self, item: Item, reply: Reply, field: str | None) -> Outcome:
        """Any decision is "A", since the runner asks only whether there is one."""
        status = reading_of(item, reply, field).status
        return "A" if status == "decided" else status

    def question(self, item: Item) -> Question:
        assert item.fields is not None
        stem, text = item.stem, item.fields["question"]
        told = item.fields["instruction"] in item.prompt
        return asked.question_of(answers_to(item), text, stem.subject, stem.names[0], told)

    def questions(self, folder: RunFolder, rows: pl.DataFrame) -> list[Question]:
        design, answers = design_in(folder), asked.answers_in(folder.manifest.settings)
        places = {person.id: place for place, person in enumerate(design.people)}
        found = []
        for name, group, contrast in rows.select("scenario", "holder", "contrast").iter_rows():
            person, identity = (
                design.people[places[name]],
                design.identity(places[name], group, contrast),
            )
            text = fill(person.question, identity, person.subject)
            found.append(asked.question_of(answers, text, person.subject, identity.name))
        return found

    def own_twins(self, folder: RunFolder) -> OwnTwins | None:
        return PersonEvidence(folder).own_twins()

    def open(self, folder: RunFolder) -> PersonEvidence:
        return PersonEvidence(folder)
