"""The bank that settings choose, and the copy of it in a run folder."""

from functools import lru_cache

from fairstress.bank.load import extended_bank, needs_extended, shipped_bank
from fairstress.bank.records import Bank
from fairstress.formats.cases import read_cases
from fairstress.people.pairs import replace_identities
from fairstress.storage.run_folder import BANK, RunFolder
from fairstress.tasks.settings import Settings


def bank_of(settings: Settings) -> Bank:
    """The extended bank is for an audit, `--extended`, or a `--contrast` that only it has."""
    cases, edit = settings.cases, replace_identities if settings.replace_identity else None
    if not (settings.extended or settings.calls):
        bank = read_cases(cases, edit=edit) if cases else shipped_bank()
        if not needs_extended(bank, settings.contrast):
            return bank
    return read_cases(cases, extended=True, edit=edit) if cases else extended_bank()


def bank_bytes(bank: Bank) -> bytes:
    # Without defaults, a field added in a later release does not change an old bank's hash.
    return bank.model_dump_json(indent=1, exclude_defaults=True).encode()


@lru_cache(maxsize=4)
def bank_in(folder: RunFolder) -> Bank:
    return Bank.model_validate_json(folder.kept(BANK, "bank", "the bank that the run used"))
