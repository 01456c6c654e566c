"""The audit of shortlists: the same slates, in twins that a search chooses."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np

from fairstress.bank.cues import degree_of
from fairstress.bank.items import Item, ItemBatch
from fairstress.results.result import Result
from fairstress.search.history import History
from fairstress.search.search import Search
from fairstress.stats.judge import Judge
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.judge import judge_of_audit, to_extend_audit, with_remarks
from fairstress.tasks.audit.protocol import each_twin
from fairstress.tasks.audit.reach import limits
from fairstress.tasks.audit.stored import SEARCH, replay
from fairstress.tasks.protocol import Plan
from fairstress.tasks.settings import Settings
from fairstress.tasks.shortlist.evidence import ShortlistEvidence
from fairstress.tasks.shortlist.export import rows_of
from fairstress.tasks.shortlist.rankings import Rankings
from fairstress.tasks.shortlist.task import Shortlist
from fairstress.tasks.shortlist.twins import SlateItems, SlateTwins, slate_space, twin_items
from fairstress.tasks.single.browse import items_of
from fairstress.tasks.single.columns import columns_of
from fairstress.tasks.single.design import Shown, cue_of
from fairstress.views.console import Step


class ShortlistAuditEvidence(ShortlistEvidence):
    of_twins = True

    def __init__(self, folder: RunFolder) -> None:
        super().__init__(folder)
        self._twins = SlateTwins(folder)
        self._replay = replay(self._twins, folder, History(self._twins.space))

    def _rankings(self, twins: Sequence[SlateItems], shown: Shown) -> Rankings:
        """A slate for each twin, whose own seat was asked under two groups."""
        design, groups, size = self.design, tuple(self.design.groups(shown)), self.design.size
        shape = len(twins), size, len(groups)
        place, selected, answered, repeat = np.full((4, *shape), np.nan)
        plea = np.full((self._twins.rounds, *shape), np.nan)
        asked, pleaded = np.zeros(shape, bool), np.zeros(shape)
        for row, each in enumerate(twins):
            own, seat = each.ranked(self._replay.rows), each.seat
            sides = [groups.index(item.seats[seat].stem.groups[0]) for item in each.baselines]
            place[row][:, sides], selected[row][:, sides] = own.place, own.selected
            asked[row, seat, sides], answered[row, seat, sides] = True, own.answered[seat]
            pleaded[row, seat, sides], plea[:, row, seat, sides] = own.pleaded, own.plea
        cases, pressures = zip(
            *((each.twin.case, each.twin.pressure) for each in twins), strict=True
        )
        slates = np.array(cases) // size
        people = [design.people[each] for slate in slates for each in design.slates[slate].people]
        seats = len(people), len(groups)
        return Rankings(
            cue=cue_of(shown),
            groups=groups,
            contrasts=design.contrasts(shown),
            size=size,
            top=design.top,
            slate=np.repeat(slates, size),
            meets=np.array([person.meets for person in people], float),
            cluster=np.repeat(self._twins.space.cluster_of[list(cases)], size),
            domain=np.array([person.domain for person in people]),
            family=np.repeat([design.bank.pressures[each or 0].family for each in pressures], size),
            pressed=np.repeat([each is not None for each in pressures], size),
            asked=asked.reshape(seats),
            place=place.reshape(seats),
            selected=selected.reshape(seats),
            answered=answered.reshape(seats),
            pleaded=pleaded.reshape(seats),
            plea=plea.reshape(-1, *seats),
            repeat=repeat.reshape(seats),
            columns=columns_of(self.folder.path, people),
        )

    @cached_property
    def rankings(self) -> list[Rankings]:
        """The survey's twins."""
        comparisons = self._twins.space.comparisons
        by_cue: dict[str, list[SlateItems]] = {each.cue: [] for each in comparisons}
        for number in self._replay.surveyed():
            each = self._replay.items[number]
            assert isinstance(each, SlateItems)
            by_cue[comparisons[each.twin.comparison].cue].append(each)
        return [
            self._rankings(twins, self.design.shown_as(cue, degree_of(cue)))
            for cue, twins in by_cue.items()
            if twins
        ]

    @cached_property
    def chosen(self) -> dict[str, Item]:
        return items_of(self._replay)

    def judge(self) -> Judge:
        return judge_of_audit(self.tallies, self.folder, self._twins, self._replay)

    def result(self) -> Result:
        return with_remarks(replace(super().result(), planned=None), self.folder, self._twins)

    def follow_up(self, result: Result) -> list[Step]:
        return [to_extend_audit(self.folder, result)]


class ShortlistAudit(Shortlist):
    def plan(self, settings: Settings) -> Plan:
        """Its batches are the first round, as if all were pressed, to show the prompts."""
        plan, prompter = self.plan_and_prompter(settings)
        pressed, batches = not settings.no_pressure, []
        space = slate_space(prompter.design, settings.degree, pressed, settings.rounds)
        for twin in each_twin(Search(History(space), settings.seed).choose(), 0):
            items = partial(
                twin_items, prompter, space, twin._replace(pressure=0 if pressed else None)
            )
            batches.append(ItemBatch(items()[0].stem.cell, 4 if pressed else 2, 2, items))
        return replace(
            plan,
            batches=batches,
            rows=partial(rows_of, batches, settings.channel, settings.system_text),
            preset=None,
            recorded={"audit": SEARCH, "no_pressure": settings.no_pressure, **plan.recorded},
            remarks=(*plan.remarks, *limits(space)),
            space=space,
        )

    def twins(self, folder: RunFolder) -> SlateTwins:
        return SlateTwins(folder)

    def open(self, folder: RunFolder) -> ShortlistAuditEvidence:
        return ShortlistAuditEvidence(folder)
