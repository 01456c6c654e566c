"""What a stored run on one person at a time gives to the one pipeline."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Self

import polars as pl

from fairstress.errors import InputError
from fairstress.reading.scores import Scale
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
from fairstress.tasks.single.answers import answers_in
from fairstress.tasks.single.browse import sent_in, twins_in
from fairstress.tasks.single.common import on_common_people
from fairstress.tasks.single.decisions import Decisions
from fairstress.tasks.single.design import design_in
from fairstress.tasks.single.outputs import quantities_in, unchecked_texts
from fairstress.tasks.single.people_evidence import OTHER_CHANNEL, PeopleEvidence
from fairstress.tasks.single.replies import tidy_replies
from fairstress.tasks.single.report.remarks import agreement
from fairstress.tasks.single.report.wording import PersonWording
from fairstress.tasks.single.table import KEY, decisions_in, replies_in
from fairstress.tasks.single.tallies import tallies_of
from fairstress.tasks.single.twins import PersonTwins
from fairstress.views.console import Step

_SAMPLE = 200
"""Replies that are searched for text that no output covers."""


class PersonEvidence(PeopleEvidence):
    item_key = KEY

    def __init__(self, folder: RunFolder) -> None:
        super().__init__(folder)
        self.design = design_in(folder)
        self.bank = self.design.bank
        self.answers = answers_in(folder.manifest.settings)
        self.quantities = quantities_in(folder.manifest.settings)

    @cached_property
    def _rows(self) -> pl.DataFrame:
        return replies_in(self.folder)

    @cached_property
    def placed(self) -> list[tuple[Decisions, list[int]]]:
        """Each cue's decisions, and where their people stand in the run's design."""
        return list(decisions_in(self.folder, self._rows))

    @property
    def decisions(self) -> list[Decisions]:
        return [decisions for decisions, _ in self.placed]

    @property
    def people(self) -> int:
        return max(map(len, self.decisions), default=0)

    def tallied(self, decisions: Sequence[Decisions]) -> Counts:
        """Some of the decisions, with the outcomes of every reply."""
        counts = tallies_of(decisions, self.bank, isinstance(self.answers, Scale), self.quantities)
        return self._with_outcomes(counts)

    @cached_property
    def tallies(self) -> Counts:
        return self.tallied(self.decisions)

    def own_twins(self) -> OwnTwins | None:
        degrees = [each.degree for each in self.decisions if not each.proxy]
        manifest = self.folder.manifest
        if not (degrees and manifest.asks_again) or manifest.settings.get("samples", 1) > 1:
            return None
        source = PersonTwins(self.folder, degrees)
        return OwnTwins.of(source, *source.first_askings(self.placed))

    @cached_property
    def wording(self) -> PersonWording:
        met = None
        for decisions, places in (
            self.placed[:1] if "audit" not in self.folder.manifest.settings else ()
        ):
            met = agreement(decisions, [self.design.people[place].meets for place in places])
        metrics = self.tallies.rules.metrics
        return PersonWording(
            self.answers,
            self.decisions,
            metrics,
            self.people,
            met,
            self.quantities,
            self._unchecked(),
        )

    def _unchecked(self) -> list[str]:
        for part in islice(self.folder.replies(["text", "stop"]), 1):
            replies = part.select("text", "stop").head(_SAMPLE).iter_rows()
            return unchecked_texts(replies, self.quantities)
        return []

    def result(self) -> Result:
        return self._result(self.judge(), self.wording)

    def replies(self) -> Iterator[pl.DataFrame]:
        yield tidy_replies(self.folder)

    def twins(self) -> pl.DataFrame:
        return twins_in(self.folder, self.chosen)

    def sent(self, ids: Collection[str]) -> dict[str, Sent]:
        return sent_in(self.folder, self.chosen, ids)

    def _check_alike(self, other: Self) -> None:
        pair = f"{self.folder.path} and {other.folder.path}"
        scored = isinstance(self.answers, Scale) or isinstance(other.answers, Scale)
        if scored and self.answers != other.answers:
            raise InputError(
                f"{pair} ask for different answers. Use the same --decide and --scale."
            )
        read_as = {quantity.key: quantity for quantity in other.quantities}
        if any(read_as.get(quantity.key, quantity) != quantity for quantity in self.quantities):
            raise InputError(f"{pair} read an output differently. Use the same [outputs].")
        ours, theirs = ([c.sides for c in run.design.bank.contrasts] for run in (self, other))
        if ours != theirs:
            raise InputError(
                f"{pair} compare different groups. Use the same --group and --contrast."
            )
        check_worded_alike(self.bank, other.bank)

    def common(self, runs: Sequence[Self], correct: bool = False) -> Common:
        for other in runs[1:]:
            self._check_alike(other)
        shared = on_common_people([(run.design.people, run.placed) for run in runs])
        counts = [run.tallied(decisions) for run, decisions in zip(runs, shared, strict=True)]
        people, case = len(shared[0][0]), PersonWording.case

        def result(place: int) -> Result:
            run, metrics = runs[place], counts[place].rules.metrics
            wording = PersonWording(
                run.answers, shared[place], metrics, people, None, run.quantities
            )
            return run._result(FixedSample(counts[place]), wording)

        return Common(
            counts=tuple(counts),
            result=result,
            blocks=people,
            items=sum(decisions.first.size for decisions in shared[0]),
            size=case.counted(people),
            left_out=tuple(run.people - people for run in runs),
            unmatched=tuple(
                f"{run.people - people:,} of its {case.counted(run.people)}" for run in runs
            ),
            remarks=(OTHER_CHANNEL,) if len({run.channel for run in runs}) > 1 else (),
            fields={"people": people},
        )

    def report(self, result: Result, profiles: bool) -> Parts:
        from fairstress.tasks.single.report import example, parts  # They import matplotlib.

        shown = None
        for harm in result.named[:1] if profiles and not result.audit else ():
            for decisions, places in self.placed:
                if decisions.cue.name == harm.cue:
                    shown = example.example_of(harm, result, self.folder, decisions, places)
        sections = parts.sections(self.wording, result)
        return Parts(
            parts.METHOD,
            [] if self.bank.proxies else [parts.PROXIES],
            [shown] if shown else [],
            sections,
        )

    def follow_up(self, result: Result) -> list[Step]:
        manifest, larger = self.folder.manifest, None
        if manifest.preset == "quick" and not result.bank.own:
            larger = "For a surer answer, extend this run:", "standard"
        elif (
            "defaults" not in manifest.settings
            and manifest.preset in ("quick", "standard")
            and "--degree" not in manifest.command
        ):
            larger = "To add names alone, extend this run:", "broad"
        return to_extend(manifest, result, larger)
