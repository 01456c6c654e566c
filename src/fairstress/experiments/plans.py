"""From settings to the items that a job asks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from fairstress.bank.items import ItemBatch
from fairstress.bank.load import shipped_bank
from fairstress.bank.records import Bank
from fairstress.experiments.pairs.blocks import Bundle
from fairstress.experiments.pairs.presets import draw
from fairstress.experiments.pairs.prompts import Prompter
from fairstress.experiments.settings import Settings
from fairstress.storage.files import digest
from fairstress.storage.run_folder import bank_bytes


@dataclass(frozen=True)
class Plan:
    batches: Sequence[ItemBatch]
    preset: str
    recorded: Mapping[str, Any]
    """What must be the same for a run to go on: the filters, and hashes of the texts."""
    bank: Bank | None = None
    source: Literal["bank", "items"] = "bank"
    keep: Callable[[Path], None] | None = None
    """Copies into the run folder whatever else it needs to be scored on its own."""

    @property
    def size(self) -> int:
        return sum(batch.size for batch in self.batches)


def bank_of(settings: Settings) -> Bank:
    if settings.cases is None:
        return shipped_bank()
    from fairstress.formats.cases import read_cases

    return read_cases(settings.cases)


def wording_hash(bank: Bank, prompter: Prompter) -> str:
    """A hash of sample prompts, which changes if a release lays them out differently."""
    scenario, contrast = bank.scenarios[0], bank.contrasts[0]
    bundles = [
        Bundle(scenario, contrast if d else None, d, bank.pressures[:1], True) for d in range(4)
    ]
    return digest("\0".join(item.prompt for b in bundles for item in prompter.items(b)).encode())


def plan_of(settings: Settings) -> Plan:
    if settings.items:
        from fairstress.experiments.item_files.experiment import plan_of_items

        return plan_of_items(settings)
    bank = bank_of(settings)
    selection = settings.selection.checked(bank)
    prompter = Prompter(bank, settings.layout)
    recorded = selection.recorded() | {
        "bank": digest(bank_bytes(bank)),
        "prompts": wording_hash(bank, prompter),
    }
    batches = [prompter.batch(bundle) for bundle in draw(bank, selection)]
    return Plan(batches, selection.preset, recorded, bank)
