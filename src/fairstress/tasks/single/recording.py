"""What a run records and keeps of a design of people, so that it resumes only on the same."""

from pathlib import Path
from typing import Any

from fairstress.storage.files import digest, write_atomically
from fairstress.storage.run_folder import PEOPLE
from fairstress.tasks.settings import Settings
from fairstress.tasks.single.columns import keep_columns
from fairstress.tasks.single.design import Design


class DesignRecord:
    def __init__(self, design: Design) -> None:
        self._design, self._content = design, design.content()

    def recorded(self, settings: Settings) -> dict[str, Any]:
        """Its part of `Plan.recorded`."""
        return {
            "seed": settings.seed,
            "degrees": sorted(set(settings.degree)),
            "groups": [group.id for group in self._design.bank.groups],
            "domains": sorted(settings.domain),
            "families": sorted(settings.family),
            "people": digest(self._content),
        }

    def keep(self, path: Path) -> None:
        write_atomically(path / PEOPLE, self._content)
        keep_columns(path, self._design.people)
