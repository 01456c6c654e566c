"""Open a run folder and score it. This needs no model, no network and no other bank."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import polars as pl

from fairstress.bank.load import shipped_bank
from fairstress.experiments.pairs.table import tables
from fairstress.metrics.counts import Counts, count
from fairstress.scoring.result import Result
from fairstress.scoring.summarise import result_of, with_slices
from fairstress.storage.run_folder import RunFolder


class Scored:
    """A run folder with its counts and result, each made once. The other jobs build on this."""

    def __init__(self, path: Path) -> None:
        self.folder = RunFolder(path)

    def tables(self, details: bool = False) -> Iterator[pl.DataFrame]:
        if self.folder.manifest.source == "items":
            from fairstress.experiments.item_files.experiment import tables_of_items

            return tables_of_items(self.folder, details)
        return tables(self.folder, details)

    @cached_property
    def counts(self) -> Counts:
        on_bank = self.folder.manifest.source == "bank"
        return count(self.tables(), self.folder.bank if on_bank else None)

    def result(self, by: str | None = None) -> Result:
        return with_slices(self._result, self.counts, by)

    @cached_property
    def _result(self) -> Result:
        manifest = self.folder.manifest
        on_bank = manifest.source == "bank"
        result = result_of(
            manifest.model, self.counts, self.folder.bank if on_bank else shipped_bank()
        )
        result = replace(
            result,
            tag=manifest.settings.get("tag"),
            folder=str(self.folder.path),
            preset=manifest.preset if on_bank else None,
            planned=manifest.planned,
            answered=manifest.answered[1] if manifest.answered else None,
        )
        if on_bank:
            return result
        from fairstress.experiments.item_files.experiment import annotated

        return annotated(result, self.folder, self.counts.orphans)
