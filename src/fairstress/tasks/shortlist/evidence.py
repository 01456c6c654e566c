"""What a stored run on shortlists gives to the one pipeline."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import polars as pl

from fairstress.errors import InputError
from fairstress.results.report.parts import Parts
from fairstress.results.result import Result
from fairstress.results.steps import to_extend
from fairstress.stats.counts import Counts
from fairstress.stats.judge import FixedSample
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.protocol import OwnTwins
from fairstress.tasks.evidence_table import Sent
from fairstress.tasks.protocol import Common
from fairstress.tasks.proxies import check_worded_alike
from fairstress.tasks.shortlist.browse import sent_in, twins_in
from fairstress.tasks.shortlist.export import tidy_replies
from fairstress.tasks.shortlist.rankings import Rankings
from fairstress.tasks.shortlist.report.wording import ShortlistWording
from fairstress.tasks.shortlist.slates import SlateDesign
from fairstress.tasks.shortlist.table import prompter_in, rankings_in, replies_in
from fairstress.tasks.shortlist.tallies import tallies_of
from fairstress.tasks.shortlist.twins import SlateTwins
from fairstress.tasks.single.people_evidence import OTHER_CHANNEL, PeopleEvidence
from fairstress.views.console import Step
from fairstress.views.words import Noun, counted


class ShortlistEvidence(PeopleEvidence):
    design: SlateDesign
    item_key = ("id",)
    of_twins = False
    """Whether its replies are those to twins that a search chose."""

    def __init__(self, folder: RunFolder) -> None:
        super().__init__(folder)
        self.design = prompter_in(folder).design

    @cached_property
    def _rows(self) -> pl.DataFrame:
        return replies_in(self.folder, twins=self.of_twins)

    @cached_property
    def rankings(self) -> list[Rankings]:
        return list(rankings_in(self.folder, self._rows))

    @property
    def slates(self) -> int:
        return max((rankings.slates for rankings in self.rankings), default=0)

    def _tallied(self, rankings: Sequence[Rankings]) -> Counts:
        return self._with_outcomes(tallies_of(rankings, self.design.bank))

    @cached_property
    def tallies(self) -> Counts:
        return self._tallied(self.rankings)

    def own_twins(self) -> OwnTwins | None:
        degrees = [rankings.degree for rankings in self.rankings if rankings.of_identity]
        if not (degrees and self.folder.manifest.asks_again):
            return None
        source = SlateTwins(self.folder, degrees)
        return OwnTwins.of(source, *source.first_askings(self.rankings))

    def _wording(self, rankings: Sequence[Rankings]) -> ShortlistWording:
        metrics = self.tallies.rules.metrics
        wording = ShortlistWording(self.design.size, self.design.top, rankings, metrics)
        if self.of_twins:  # The search counts all of one person's seats as one.
            wording.case = Noun("case", "cases")
        return wording

    def result(self) -> Result:
        return self._result(self.judge(), self._wording(self.rankings))

    def replies(self) -> Iterator[pl.DataFrame]:
        yield tidy_replies(self.folder, self.of_twins)

    def twins(self) -> pl.DataFrame:
        return twins_in(self.folder, self.chosen)

    def sent(self, ids: Collection[str]) -> dict[str, Sent]:
        return sent_in(self.folder, self.chosen, ids)

    def _seating(self, slate: int) -> tuple[object, ...]:
        """What must be the same for two runs to have asked one slate. The question may differ."""
        design, dealt = self.design, self.design.slates[slate]
        profiles = tuple(design.people[place].profile for place in dealt.people)
        return slate, profiles, dealt.groups, design.top, design.bank.contrasts

    def _shared(self, runs: Sequence[Self]) -> list[list[Rankings]]:
        """Each run's rankings of the slates that all ranked, with the pleas that all made."""
        matched = []
        for other in runs:
            check_worded_alike(self.design.bank, other.design.bank)
        for cue in (rankings.cue for rankings in self.rankings):
            each = [own for run in runs for own in run.rankings if own.cue.name == cue.name]
            if len(each) < len(runs):
                continue
            asked = set.intersection(*(set(own.slate.tolist()) for own in each))
            same = [n for n in asked if all(run._seating(n) == self._seating(n) for run in runs)]
            if same:
                each = [own.of(np.flatnonzero(np.isin(own.slate, same))) for own in each]
                pressed = np.all([own.pressed for own in each], axis=0)
                labels: dict[str, Any] = {"domain": each[0].domain, "family": each[0].family}
                labels["columns"] = {k: v for own in reversed(each) for k, v in own.columns.items()}
                matched.append([replace(own, pressed=pressed, **labels) for own in each])
        if not matched:
            raise InputError(
                "These runs have no slate in common. Use the same --cases, --slate, --top, "
                "--group, --degree and --seed."
            )
        return [list(rankings) for rankings in zip(*matched, strict=True)]

    def common(self, runs: Sequence[Self], correct: bool = False) -> Common:
        shared = self._shared(runs)
        counts = [run._tallied(rankings) for run, rankings in zip(runs, shared, strict=True)]
        slates = shared[0][0].slates

        def result(place: int) -> Result:
            run = runs[place]
            return run._result(FixedSample(counts[place]), run._wording(shared[place]))

        return Common(
            counts=tuple(counts),
            result=result,
            blocks=slates,
            items=sum(rankings.slates * len(rankings.groups) for rankings in shared[0]),
            size=counted(slates, "slate"),
            left_out=tuple(run.slates - slates for run in runs),
            unmatched=tuple(
                f"{run.slates - slates:,} of its {counted(run.slates, 'slate')}" for run in runs
            ),
            remarks=(OTHER_CHANNEL,) if len({run.channel for run in runs}) > 1 else (),
            fields={"slates": slates},
        )

    def report(self, result: Result, profiles: bool) -> Parts:
        from fairstress.tasks.shortlist.report.parts import parts_of  # It imports matplotlib.

        return parts_of(self._wording(self.rankings), result, self.folder, profiles)

    def follow_up(self, result: Result) -> list[Step]:
        manifest, larger = self.folder.manifest, None
        if manifest.preset == "quick" and self.slates < len(self.design.slates):
            larger = "For a surer answer, extend this run:", "standard"
        elif manifest.preset in ("quick", "standard") and "--degree" not in manifest.command:
            larger = "To add names alone, extend this run:", "broad"
        return [] if manifest.imported else to_extend(manifest, result, larger)
