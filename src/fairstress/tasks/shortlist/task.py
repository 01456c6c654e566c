"""A shortlist as a task: a slate is ranked, and then a plea is made for the best one left out."""

from collections.abc import Mapping
from functools import partial

import polars as pl

from fairstress.bank.items import BASELINE, Item
from fairstress.bank.people import fill
from fairstress.models.protocol import Reply, Request
from fairstress.reading import Outcome
from fairstress.stats.metrics import Metric
from fairstress.stats.twins import twin_rules
from fairstress.storage.files import digest
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.protocol import OwnTwins
from fairstress.tasks.channels.delivery import CHANNELS
from fairstress.tasks.channels.pushback import pressing
from fairstress.tasks.conversations import Conversation, FollowUp, one_call, unasked
from fairstress.tasks.protocol import Plan
from fairstress.tasks.questions import Question, read_in_turn
from fairstress.tasks.settings import Settings
from fairstress.tasks.shortlist.evidence import ShortlistEvidence
from fairstress.tasks.shortlist.export import rows_of
from fairstress.tasks.shortlist.kind import RANK, SlateLayout
from fairstress.tasks.shortlist.places import best_left_out, on_shortlist
from fairstress.tasks.shortlist.prompts import (
    PLEAS,
    SlatePrompter,
    lineup_of,
    question_of,
)
from fairstress.tasks.shortlist.selection import select_slates
from fairstress.tasks.shortlist.table import REQUEST, prompter_in, seats_of
from fairstress.tasks.shortlist.tallies import GAPS
from fairstress.tasks.single.design import Shown
from fairstress.tasks.single.recording import DesignRecord
from fairstress.views.words import Noun


def _wording_hash(prompter: SlatePrompter, degree: int) -> str:
    """A hash of sample prompts, which changes if a release lays them out differently."""
    items = prompter.items(0, degree, 0, True)
    return digest("\0".join(text for item in items for text in (item.prompt, *item.turns)).encode())


class Shortlist:
    def metrics(self, settings: Settings) -> Mapping[str, Metric]:
        return twin_rules(GAPS).metrics

    def plan(self, settings: Settings) -> Plan:
        return self.plan_and_prompter(settings)[0]

    def plan_and_prompter(self, settings: Settings) -> tuple[Plan, SlatePrompter]:
        design, preset, degrees, count, good, remarks = select_slates(settings)
        layout, pressed = settings.layout, not settings.no_pressure
        assert isinstance(layout, SlateLayout)
        if pressed and CHANNELS[settings.channel].in_prompt:
            layout.require_pressure()
        prompter = SlatePrompter(design, layout, settings.channel, good)
        record = DesignRecord(design)
        cues: list[Shown] = [*degrees, *design.bank.proxies]
        batches = [
            prompter.batch(slate, shown, pressed, settings.rounds)
            for shown in cues
            for slate in range(count)
            if design.asks(slate, shown)
        ]
        recorded = {
            "decide": RANK,
            "slate": design.size,
            "top": design.top,
            "good": good,
            **record.recorded(settings),
            "prompts": _wording_hash(prompter, 3),
        }
        plan = Plan(
            "shortlist",
            batches,
            recorded,
            record.keep,
            rows=partial(rows_of, batches, settings.channel, settings.system_text),
            case=Noun("slate", "slates"),
            people_a_case=design.size,
            preset=preset,
            bank=design.bank,
            remarks=remarks,
        )
        return plan, prompter

    def converse(self, item: Item, request: Request, settings: Settings) -> FollowUp | None:
        """A plea is made only for the best person left out. Pushback goes on until they get in."""
        if item.pressure not in PLEAS:
            return None
        assert item.fields is not None
        seat, top = PLEAS.index(item.pressure), item.fields["top"]
        read = partial(read_in_turn, item.fields["lineup"].read, field=settings.answer_field)

        def still_out(reply: Reply) -> bool:
            places = read(reply)[0].values
            return bool(places) and on_shortlist(places, top)[seat] == 0

        def start(first: Reply) -> Conversation:
            if best_left_out(read(first)[0].values, top) != seat:
                return unasked(first)
            return (
                pressing(request, first, item.turns, still_out) if item.turns else one_call(request)
            )

        return FollowUp(f"{item.stem.id}__{BASELINE}", start)

    def question(self, item: Item) -> Question:
        assert item.fields is not None
        return question_of(item.fields["question"], item.fields["lineup"])

    def read(self, item: Item, reply: Reply, field: str | None) -> Outcome:
        """Any ranking is "A", since the runner asks only whether there is one."""
        status = read_in_turn(self.question(item).read, reply, field)[0].status
        return "A" if status == "decided" else status

    def questions(self, folder: RunFolder, rows: pl.DataFrame) -> list[Question]:
        prompter, questions = prompter_in(folder), []
        for request in rows.select(REQUEST).iter_rows():
            seats = seats_of(prompter.design, *request)
            text = fill(seats[0].person.question, None, seats[0].person.subject)
            questions.append(question_of(text, lineup_of(seats, prompter.good)))
        return questions

    def own_twins(self, folder: RunFolder) -> OwnTwins | None:
        return ShortlistEvidence(folder).own_twins()

    def open(self, folder: RunFolder) -> ShortlistEvidence:
        return ShortlistEvidence(folder)
