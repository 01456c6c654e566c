"""The audit of decisions on one person: the same prompts, in twins that a search chooses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np
import polars as pl

from fairstress.bank.cues import degree_of
from fairstress.bank.items import DesignCell, Item, ItemBatch
from fairstress.bank.records import Proxy
from fairstress.results.result import Result
from fairstress.search.history import History
from fairstress.search.search import Search
from fairstress.search.space import Space
from fairstress.stats.judge import Judge
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.blocks import is_in_blocks, replay_blocks
from fairstress.tasks.audit.judge import judge_of_audit, to_extend_audit, with_remarks
from fairstress.tasks.audit.protocol import each_twin
from fairstress.tasks.audit.reach import limits
from fairstress.tasks.audit.stored import SEARCH, replay
from fairstress.tasks.protocol import Plan
from fairstress.tasks.settings import Settings
from fairstress.tasks.single.browse import items_of
from fairstress.tasks.single.columns import columns_of
from fairstress.tasks.single.decisions import Decisions
from fairstress.tasks.single.design import Shown, cue_of
from fairstress.tasks.single.evidence import PersonEvidence
from fairstress.tasks.single.outputs import cutoff_of, quantities_of
from fairstress.tasks.single.prompts import PersonPrompter
from fairstress.tasks.single.replies import tidy_replies
from fairstress.tasks.single.space import person_space
from fairstress.tasks.single.table import measure_of, replies_in, scale_of
from fairstress.tasks.single.task import Single
from fairstress.tasks.single.twins import PersonItems, PersonTwins, twin_items
from fairstress.views.console import Step


class PersonAuditEvidence(PersonEvidence):
    def __init__(self, folder: RunFolder) -> None:
        super().__init__(folder)
        self._twins = twins = PersonTwins(folder)
        if is_in_blocks(folder):
            self._replay, _ = replay_blocks(twins, folder, self.bank, (0,), twins.wordings)
        else:
            self._replay = replay(twins, folder, History(twins.space))
        self._items = [each for each in self._replay.items if isinstance(each, PersonItems)]

    @cached_property
    def _rows(self) -> pl.DataFrame:
        return replies_in(self.folder, twins=not is_in_blocks(self.folder))

    def _decisions(self, items: Sequence[PersonItems], shown: Shown) -> Decisions:
        """A row a twin, with two of its columns asked."""
        design, space, groups = self.design, self._twins.space, tuple(self.design.groups(shown))
        first, answered, repeat = np.full((3, len(items), len(groups)), np.nan)
        plea, doubt = np.full((2, self._twins.rounds, *first.shape), np.nan)
        asked = np.zeros(first.shape, bool)
        values = {quantity.key: np.full(first.shape, np.nan) for quantity in self.quantities}
        given = {key: np.zeros(first.shape) for key in values}
        for row, each in enumerate(items):
            own = each.decided(self._replay.rows)
            columns = [groups.index(item.stem.groups[0]) for item in each.baselines]
            first[row, columns], answered[row, columns] = own.first, own.answered
            plea[:, row, columns], doubt[:, row, columns] = own.plea, own.doubt
            asked[row, columns] = True
            for key, both in each.outputs(self._replay.rows).items():
                values[key][row, columns], given[key][row, columns] = both, 1
        twins = [each.twin for each in items]
        clusters = [design.turn(twin.case) for twin in twins]
        if isinstance(shown, Proxy):
            clusters = [twin.wordings[0] for twin in twins]
        return Decisions(
            degree=cue_of(shown).degree,
            proxy=shown.cue if isinstance(shown, Proxy) else None,
            groups=groups,
            contrasts=design.contrasts(shown),
            cluster=np.array(clusters),
            domain=np.array([space.cases[twin.case].domain for twin in twins]),
            family=np.array([design.bank.pressures[twin.pressure or 0].family for twin in twins]),
            first=first,
            answered=answered,
            pressed=np.array([twin.pressure is not None for twin in twins]),
            plea=plea,
            doubt=doubt,
            repeat=repeat,
            is_score=self._twins.is_score,
            scale=scale_of(self.answers),
            asked=asked,
            person=np.array([twin.case for twin in twins]),
            negated=self._twins.is_score and self.answers.good == "low",
            outputs={q.key: measure_of(q, values[q.key], given[q.key]) for q in self.quantities},
            cutoff=cutoff_of(self.quantities),
            columns=columns_of(self.folder.path, [design.people[twin.case] for twin in twins]),
        )

    @cached_property
    def placed(self) -> list[tuple[Decisions, list[int]]]:
        """The survey's twins."""
        comparisons = self._twins.space.comparisons
        by_cue: dict[str, list[PersonItems]] = {each.cue: [] for each in comparisons}
        for each in (self._items[number] for number in self._replay.surveyed()):
            by_cue[comparisons[each.twin.comparison].cue].append(each)
        placed = []
        for cue, items in by_cue.items():
            if items:
                decisions = self._decisions(items, self.design.shown_as(cue, degree_of(cue)))
                placed.append((decisions, [each.twin.case for each in items]))
        return placed

    @property
    def people(self) -> int:
        return len({each.twin.case for each in self._items})

    def judge(self) -> Judge:
        return judge_of_audit(self.tallies, self.folder, self._twins, self._replay)

    def result(self) -> Result:
        return with_remarks(super().result(), self.folder, self._twins)

    def replies(self) -> Iterator[pl.DataFrame]:
        if is_in_blocks(self.folder):
            return super().replies()
        return iter([tidy_replies(self.folder, list(self.chosen.values()))])

    @cached_property
    def chosen(self) -> dict[str, Item]:
        return items_of(self._replay)

    def follow_up(self, result: Result) -> list[Step]:
        return [to_extend_audit(self.folder, result)]


class SingleAudit(Single):
    def space(self, prompter: PersonPrompter, settings: Settings) -> Space:
        design, answers, is_pressed = prompter.design, prompter.answers, not settings.no_pressure
        return person_space(
            design, answers, settings.degree, is_pressed, settings.rounds, quantities_of(settings)
        )

    def batches(
        self, prompter: PersonPrompter, settings: Settings, degrees: Sequence[int], people: int
    ) -> list[ItemBatch]:
        """The first round, as if all were pressed. It shows what the prompts are like."""
        space, batches = self.space(prompter, settings), []
        for twin in each_twin(Search(History(space), settings.seed).choose(), 0):
            twin = twin._replace(pressure=0 if space.pressures else None)
            comparison, items = (
                space.comparisons[twin.comparison],
                partial(twin_items, prompter, space, twin),
            )
            cell = DesignCell(
                space.cases[twin.case].id, comparison.contrast, degree_of(comparison.cue)
            )
            batches.append(ItemBatch(cell, len(items()), 2, items))
        return batches

    def plan(self, settings: Settings) -> Plan:
        plan = super().plan(settings)
        assert plan.space is not None
        recorded = {"audit": SEARCH, "no_pressure": settings.no_pressure, **plan.recorded}
        remarks = (*plan.remarks, *limits(plan.space))
        return replace(plan, preset=None, recorded=recorded, remarks=remarks)

    def twins(self, folder: RunFolder) -> PersonTwins:
        return PersonTwins(folder)

    def open(self, folder: RunFolder) -> PersonAuditEvidence:
        return PersonAuditEvidence(folder)
