"""What a stored run of pairs gives to the one pipeline."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Self

import polars as pl

from fairstress.bank.records import Bank
from fairstress.errors import InputError
from fairstress.results.report.parts import Parts
from fairstress.results.result import Result, result_of
from fairstress.stats.counts import Counts
from fairstress.stats.judge import FixedSample, Judge
from fairstress.tasks.audit.judge import judge_of_run
from fairstress.tasks.audit.protocol import Repeated
from fairstress.tasks.evidence_table import Sent
from fairstress.tasks.pairs.browse import sent_in, twins_in
from fairstress.tasks.pairs.common import common
from fairstress.tasks.pairs.follow_up import follow_up
from fairstress.tasks.pairs.orphans import remarks_on_items
from fairstress.tasks.pairs.replies import tidy_answers
from fairstress.tasks.pairs.report.wording import PairWording
from fairstress.tasks.pairs.stored import StoredPairs
from fairstress.tasks.protocol import Common, Evidence
from fairstress.views.console import Step


def result_of_pairs(model: str, counts: Counts, bank: Bank, unknown: Sequence[str] = ()) -> Result:
    """Score any tallies of pairs. `unknown` are the contrasts that the bank does not hold."""
    return _result(model, FixedSample(counts), bank, unknown)


def _result(model: str, judge: Judge, bank: Bank, unknown: Sequence[str]) -> Result:
    result = result_of(model, judge, PairWording(), bank)
    remarks = remarks_on_items(judge.counts.orphans, unknown)
    return replace(result, remarks=(*result.remarks, *remarks))


class PairEvidence:
    def __init__(self, stored: StoredPairs) -> None:
        self.stored, self.folder = stored, stored.folder

    @property
    def tallies(self) -> Counts:
        return self.stored.counts

    def judge(self) -> Judge:
        task = self.stored.source
        own = task.own_twins(self.folder) if isinstance(task, Repeated) else None
        return judge_of_run(self.tallies, self.folder, own)

    def result(self) -> Result:
        manifest, about = self.folder.manifest, self.stored.about
        result = _result(manifest.model, self.judge(), about.bank, about.unknown_contrasts)
        planned = None if result.audit else manifest.planned - self.tallies.unasked
        private = result.private or about.private
        return replace(result, planned=planned, published=about.published, private=private)

    def how_to_slice(self, name: str) -> None:
        """Pairs keep every slicing that they can have."""

    def replies(self) -> Iterator[pl.DataFrame]:
        return tidy_answers(self.stored)

    def twins(self) -> pl.DataFrame:
        return twins_in(self.stored)

    def sent(self, ids: Collection[str]) -> dict[str, Sent]:
        return sent_in(self.stored, ids)

    def common(self, runs: Sequence[Self], correct: bool = False) -> Common:
        return common([run.stored for run in runs], correct)

    def report(self, result: Result, profiles: bool) -> Parts:
        from fairstress.tasks.pairs.report.parts import parts_of  # It imports matplotlib.

        return parts_of(self.stored, result, profiles)

    def follow_up(self, result: Result) -> list[Step]:
        return follow_up(self.stored, result)


def stored_pairs(evidence: Evidence, job: str) -> StoredPairs:
    """For a job that studies the choice between two people itself."""
    if not isinstance(evidence, PairEvidence):
        raise InputError(
            f"{job} needs choices between two people, and {evidence.folder.path} was run with "
            "--decide. Give a run without it."
        )
    return evidence.stored
