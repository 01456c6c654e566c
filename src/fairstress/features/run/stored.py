"""A stored run, as the Python API gives it."""

from pathlib import Path
from typing import Any

import polars as pl

from fairstress.errors import InputError
from fairstress.features.compare.compare import opened
from fairstress.features.report.summary import summary_of
from fairstress.features.report.write import write_report
from fairstress.features.run.stored_reader import read_stored
from fairstress.models.load import ModelLike
from fairstress.results.as_json import result_json
from fairstress.stats.estimate import Estimate
from fairstress.stats.slices import By
from fairstress.tasks.scored import Scored


class Run:
    """A stored run, as `fairstress.run` and `fairstress.open_run` return it."""

    def __init__(self, scored: Scored) -> None:
        self._scored = scored

    def __repr__(self) -> str:
        return f"Run({str(self.path)!r})"

    def __fspath__(self) -> str:
        return str(self.path)

    @property
    def path(self) -> Path:
        return self._scored.folder.path

    def estimates(self, by: By = None) -> list[Estimate]:
        """Every metric at each degree; then each slicing of `by`, its worst slice first."""
        result = self._scored.result(by)
        return [*result.estimates, *result.sliced]

    def answers(self) -> pl.DataFrame:
        """A row an item: its facts, the raw reply, and the outcome that the reply is read as."""
        return pl.concat(self._scored.evidence.replies()).sort("item_id", maintain_order=True)

    def summary(self, by: By = None) -> dict[str, Any]:
        """What `--json` prints: the finding, the warnings, the outcomes and the estimates."""
        return result_json(self._scored.result(by))

    def report(
        self,
        out: str | Path | None = None,
        *,
        baseline: "Run | str | Path | None" = None,
        profiles: bool = False,
        no_profiles: bool = False,
    ) -> Path:
        """Write the HTML report, by default into the run's folder, and return its path.

        It quotes a user's own cases only with `profiles`, and no case at all with `no_profiles`.
        With `baseline`, an earlier run, its summary shows before and after.
        """
        scored = (
            Scored(self.path, profiles)
            if profiles or self._scored.result().profiles
            else self._scored
        )
        summary = summary_of(scored, scored.result(), opened(baseline) if baseline else None)
        return write_report(scored, Path(out) if out else None, (), not no_profiles, summary)


def open_run(path: str | Path, reader: ModelLike | None = None, **keywords: Any) -> Run:
    """A `reader` first fills in its unread replies. The keywords are those flags of `score`."""
    if reader is not None:
        read_stored(Path(path), reader, **keywords)
    elif keywords:
        raise InputError(f"`{next(iter(keywords))}` is for a reader. Give `reader`, or drop it.")
    return Run(Scored(Path(path)))
