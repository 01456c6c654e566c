"""Open a run folder of any kind and score it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from fairstress.errors import InputError, unknown
from fairstress.people.identity.ids import without_people
from fairstress.results.result import Result
from fairstress.results.steps import to_finish
from fairstress.stats.counts import Counts
from fairstress.stats.failures import FEWEST_FAILURES, failing_groups
from fairstress.stats.slices import By
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.plans import task_in
from fairstress.tasks.protocol import Common
from fairstress.views.console import Step


class Scored:
    """A run folder with its evidence and its result, each made once."""

    def __init__(self, path: Path, profiles: bool = False) -> None:
        """With `profiles`, its results may quote a user's own cases."""
        self.folder, self._profiles = RunFolder(path), profiles
        self.folder.manifest.refuse_if_void(path)
        self.evidence = task_in(self.folder).open(self.folder)

    @property
    def counts(self) -> Counts:
        return self.evidence.tallies

    @property
    def errors(self) -> int:
        return self.counts.outcomes["error"]

    def result(self, by: By = None) -> Result:
        known = self.counts.slicings
        for name in [by] if isinstance(by, str) else by or ():
            if name not in known and (remedy := self.evidence.how_to_slice(name)):
                raise InputError(f"{unknown('slicing', name, known)} {remedy}")
        return self._result.sliced_by(by)

    @cached_property
    def _result(self) -> Result:
        result = replace(self.named(self.evidence.result()), preset=self.folder.manifest.preset)
        if self.errors and result.estimates and self._most_failed() >= FEWEST_FAILURES:
            result = replace(result, failing=tuple(failing_groups(self.evidence.twins())))
        return result

    def _most_failed(self) -> int:
        """At least as many as the items that failed. `errors` may omit twins chosen later."""
        later = self.folder.replies(["stop"], twins=True)
        return self.errors + sum(part.filter(stop="error").height for part in later)

    def named(self, result: Result) -> Result:
        """Any result of this run's answers, with what its manifest says of it."""
        manifest = self.folder.manifest
        remarks = (*manifest.remarks, *result.remarks)
        if result.private and not self._profiles:
            remarks = tuple(map(without_people, remarks))
        return replace(
            result,
            tag=manifest.settings.get("tag"),
            folder=str(self.folder.path),
            answered=manifest.answered[1] if manifest.answered else None,
            remarks=remarks,
            profiles=self._profiles,
        )

    def advice(self, result: Result) -> list[Step]:
        """What to do next: finish the run, follow up the harm that it names, or else extend it."""
        manifest = self.folder.manifest
        if manifest.finished and not result.outcomes["error"]:
            return self.evidence.follow_up(result)
        return to_finish(manifest, result)


def common(runs: Sequence[Scored], correct: bool = False) -> Common:
    """Each run's tallies on what all of them were asked."""
    first = runs[0]
    for run in runs:
        if "audit" in run.folder.manifest.settings:
            raise InputError(
                f"{run.folder.path} is an audit, which chose its questions from its own answers, "
                "so no other run can be matched to it. Use `fairstress run` for both."
            )
        if type(run.evidence) is not type(first.evidence):
            raise InputError(
                f"{first.folder.path} and {run.folder.path} are different kinds of decision. "
                "Give runs with the same --decide."
            )
    return first.evidence.common([run.evidence for run in runs], correct)
