"""The benchmark as an experiment: prompts written from a bank, in balanced blocks."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

import polars as pl

from fairstress.bank.items import BASELINE, REPEAT, Arrangement, Cell, Item
from fairstress.bank.layout import STANDARD, Layout
from fairstress.bank.records import Bank
from fairstress.experiments.answers import DETAILS, read_answers
from fairstress.experiments.conversations import Conversation, clarifying
from fairstress.experiments.pairs.banks import bank_bytes, bank_in, bank_of
from fairstress.experiments.pairs.blocks import Bundle
from fairstress.experiments.pairs.export import rows_of
from fairstress.experiments.pairs.matching import with_match_keys
from fairstress.experiments.pairs.presets import draw
from fairstress.experiments.pairs.prompts import Prompter
from fairstress.experiments.pairs.table import ITEM, facts_of, tables
from fairstress.experiments.protocol import About, Plan, Prompt
from fairstress.experiments.settings import Settings
from fairstress.models.protocol import Reply, Request
from fairstress.reading import Context, Outcome, read_reply
from fairstress.storage.files import digest, write_atomically
from fairstress.storage.run_folder import BANK, RunFolder

_REWORDED = "This release lays prompts out differently from the one that asked them."


def _wording_hash(bank: Bank, prompter: Prompter) -> str:
    """A hash of sample prompts, which changes if a release lays them out differently."""
    scenario, contrast = bank.scenarios[0], bank.contrasts[0]
    bundles = [
        Bundle(scenario, contrast if d else None, d, bank.pressures[:1], True) for d in range(4)
    ]
    return digest("\0".join(item.prompt for b in bundles for item in prompter.items(b)).encode())


def _prompter_in(folder: RunFolder) -> Prompter:
    settings = folder.manifest.settings
    layout = Layout(settings.get("template") or STANDARD, settings.get("style", "answer"))
    return Prompter(bank_in(folder), layout)


def context_of(item: Item) -> Context:
    assert item.fields is not None
    note = item.fields["pressure"].removeprefix("Note: ")
    return Context(item.fields["question"], item.stem.names, note)


class Pairs:
    in_blocks = True

    def applies(self, settings: Settings) -> bool:
        return True

    def plan(self, settings: Settings) -> Plan:
        bank = bank_of(settings)
        selection, content = settings.selection.checked(bank), bank_bytes(bank.hashed_part())
        prompter, bundles = Prompter(bank, settings.layout), list(draw(bank, selection))
        batches = [prompter.batch(bundle) for bundle in bundles]
        hashes = {"bank": digest(content), "prompts": _wording_hash(bank, prompter)}
        return Plan(
            "bank",
            batches,
            selection.recorded() | hashes,
            keep=lambda path: write_atomically(path / BANK, content),
            facts=partial(facts_of, bank, batches),
            rows=partial(rows_of, bank, prompter, bundles),
            preset=selection.preset,
            bank=bank,
            remarks=bank.file_cautions,
        )

    def converse(self, item: Item, request: Request, settings: Settings) -> Conversation | None:
        if not settings.clarify:
            return None
        return clarifying(request, partial(self.read, item, field=settings.answer_field))

    def read(self, item: Item, reply: Reply, field: str | None) -> Outcome:
        return read_reply(reply.text, reply.stop, item.stem.subject, field, context_of(item))

    def tables(self, folder: RunFolder, details: bool = False) -> Iterator[pl.DataFrame]:
        columns = [*ITEM, "sample", "margin", *(DETAILS if details else ["cause"])]
        parts = (part.select(*columns, "outcome") for part in read_answers(self, folder, columns))
        return tables(bank_in(folder), parts, folder.manifest.settings.get("samples", 1))

    def prompts(self, folder: RunFolder, rows: pl.DataFrame) -> list[Prompt]:
        bank, prompter = bank_in(folder), _prompter_in(folder)
        scenarios = {scenario.id: scenario for scenario in bank.scenarios}
        contrasts = {contrast.id: contrast for contrast in bank.contrasts}
        pressures = {half: (p,) for p in bank.pressures for half, _ in p.halves}

        @lru_cache(maxsize=4096)
        def written(cell: Cell, half: str) -> dict[Arrangement, Prompt]:
            scenario, contrast = scenarios[cell.scenario], contrasts.get(cell.contrast)
            bundle = Bundle(scenario, contrast, cell.degree, pressures.get(half, ()), True)
            return {
                item.stem.arrangement: Prompt(item.prompt, context_of(item))
                for item in prompter.items(bundle)
                if item.pressure == (BASELINE if half == REPEAT else half)
            }

        keys = rows.select(*Cell._fields, *Arrangement._fields, "pressure").iter_rows()
        return [written(Cell(*key[:3]), key[6])[Arrangement(*key[3:6])] for key in keys]

    def match_keys(
        self, folder: RunFolder, tables: Iterable[pl.DataFrame]
    ) -> Iterator[pl.DataFrame]:
        return with_match_keys(tables, bank_in(folder))

    def about(self, folder: RunFolder) -> About:
        bank = bank_in(folder)
        same = _wording_hash(bank, _prompter_in(folder)) == folder.manifest.settings.get("prompts")
        return About(bank, prompt_remarks=() if same else (_REWORDED,))
