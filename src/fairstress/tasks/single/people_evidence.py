"""What the evidence of any task on a design of people shares, such as one person or a shortlist."""

import shlex
from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import replace
from functools import cached_property

import polars as pl

from fairstress.bank.items import REPEAT, Item
from fairstress.bank.people import states_traits
from fairstress.results.result import Result, Wording, result_of
from fairstress.results.steps import resume_command
from fairstress.stats.counts import Counts
from fairstress.stats.judge import Judge
from fairstress.stats.stages import NOTE, Stage
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.judge import judge_of_run
from fairstress.tasks.audit.protocol import OwnTwins
from fairstress.tasks.audit.stored import replay
from fairstress.tasks.single.browse import items_of
from fairstress.tasks.single.design import Design
from fairstress.tasks.single.table import STATUSES

OTHER_CHANNEL = "The channels differ in wording and in place, so a change may be due to either."


class PeopleEvidence(ABC):
    design: Design
    item_key: tuple[str, ...]
    """The columns of `_rows` that say which item a reply answers."""

    def __init__(self, folder: RunFolder) -> None:
        self.folder = folder
        self.channel: str = folder.manifest.settings.get("channel", NOTE)

    @cached_property
    @abstractmethod
    def _rows(self) -> pl.DataFrame:
        """A row for each reply, with its `pressure`, `outcome` and `cause`."""

    @cached_property
    @abstractmethod
    def tallies(self) -> Counts: ...

    @abstractmethod
    def own_twins(self) -> OwnTwins | None:
        """The run's twins, if it asks again those whose decisions differ."""

    def judge(self) -> Judge:
        return judge_of_run(self.tallies, self.folder, self.own_twins())

    @cached_property
    def chosen(self) -> dict[str, Item]:
        """The items that were asked beyond the plan's."""
        own = self.own_twins()
        return items_of(replay(own.source, self.folder, own.history)) if own else {}

    def _with_outcomes(self, counts: Counts) -> Counts:
        """The tallies, with how many of the run's replies had each `outcome` and `cause`."""
        outcomes = Counter(dict(self._rows["outcome"].value_counts().iter_rows()))
        asked = self._rows.filter(pl.col("outcome").is_in(STATUSES))
        causes = asked.drop_nulls("cause").group_by("outcome", "cause").len()
        return replace(
            counts,
            outcomes=Counter({status: outcomes[status] for status in STATUSES}),
            causes=Counter({(outcome, cause): n for outcome, cause, n in causes.iter_rows()}),
            stage=Stage(self.channel),
        )

    def _result(self, judge: Judge, wording: Wording) -> Result:
        manifest = self.folder.manifest
        result = result_of(manifest.model, judge, wording, self.design.bank)
        return replace(
            result,
            states_traits=states_traits(self.design.people),
            preset=manifest.preset,
            planned=None if result.audit else manifest.planned,
            settled=self._rows.filter(pl.col("pressure") != REPEAT).n_unique(self.item_key),
        )

    def how_to_slice(self, name: str) -> str | None:
        manifest = self.folder.manifest
        if manifest.imported or not self.design.bank.own:
            return None
        return (
            "A column of your sheet is kept only if it is named. To add it, at no further calls:\n"
            f"{resume_command(manifest, self.folder.path)} --by {shlex.quote(name)}"
        )
