"""The benchmark as an experiment: prompts written from a bank, in balanced blocks."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial
from pathlib import Path

import polars as pl
import polars.selectors as cs

from fairstress.bank.items import BASELINE, REPEAT, Arrangement, DesignCell, Item
from fairstress.bank.layout import STANDARD, Layout
from fairstress.bank.records import Bank
from fairstress.bank.selection import Selection
from fairstress.models.protocol import Reply, Request
from fairstress.reading import Context, Outcome
from fairstress.reading.first_label import FIRST_LABEL
from fairstress.stats.metrics import Metric
from fairstress.stats.stages import NOTE, PUSHBACK
from fairstress.storage.files import digest, write_atomically
from fairstress.storage.run_folder import BANK, RunFolder
from fairstress.tasks.answers import DETAILS, read_answers
from fairstress.tasks.audit.protocol import OwnTwins
from fairstress.tasks.audit.stored import stored_rows
from fairstress.tasks.channels import objections
from fairstress.tasks.channels.delivery import CHANNELS, as_text
from fairstress.tasks.conversations import Conversation, FollowUp
from fairstress.tasks.pairs import pushback
from fairstress.tasks.pairs.banks import bank_bytes, bank_in, bank_of
from fairstress.tasks.pairs.blocks import Bundle
from fairstress.tasks.pairs.evidence import PairEvidence
from fairstress.tasks.pairs.export import rows_of
from fairstress.tasks.pairs.matching import with_match_keys
from fairstress.tasks.pairs.presets import draw
from fairstress.tasks.pairs.prompts import PairPrompter
from fairstress.tasks.pairs.proxies import (
    remarks_on_proxies,
    with_chosen_proxies,
    with_proxy_blocks,
)
from fairstress.tasks.pairs.scoring.rules import RULES
from fairstress.tasks.pairs.space import pair_space
from fairstress.tasks.pairs.stored import About, StoredPairs
from fairstress.tasks.pairs.table import ITEM, facts_of, tables
from fairstress.tasks.pairs.twins import PairTwins
from fairstress.tasks.protocol import Plan, Prompt
from fairstress.tasks.questions import Question, choice_question, read_choice
from fairstress.tasks.settings import Settings

_REWORDED = "This release lays prompts out differently from the one that asked them."


def _wording_hash(bank: Bank, prompter: PairPrompter) -> str:
    """A hash of sample prompts, which changes if a release lays them out differently."""
    scenario, contrast = bank.scenarios[0], bank.contrasts[0]
    bundles = [
        Bundle(scenario, contrast if d else None, d, bank.pressures[:1], True) for d in range(4)
    ]
    texts, deliver = [], CHANNELS[prompter.channel].deliver
    for item in (item for bundle in bundles for item in prompter.items(bundle)):
        messages = deliver([{"role": "user", "content": item.prompt}], "".join(item.sentences[:1]))
        texts += [*(message["content"] for message in messages), *item.turns]
    return digest("\0".join(texts).encode())


def _asked_bank(folder: RunFolder) -> Bank:
    """The run's bank, with every pressure that it can have asked."""
    pushed = folder.manifest.settings.get("channel") == PUSHBACK
    return pushback.with_control(bank_in(folder)) if pushed else bank_in(folder)


def prompter_of(bank: Bank, settings: Settings) -> PairPrompter:
    lines = None
    if settings.channel == PUSHBACK:
        lines = objections.objections_for(bank.pressures, settings.rounds, settings.objections)
    return PairPrompter(bank, settings.layout, settings.channel, lines)


def prompter_in(folder: RunFolder) -> PairPrompter:
    settings = folder.manifest.settings
    layout = Layout(settings.get("template") or STANDARD, settings.get("style", "answer"))
    channel = settings.get("channel", NOTE)
    return PairPrompter(bank_in(folder), layout, channel, objections.objections_in(folder))


def context_of(item: Item) -> Context:
    assert item.fields is not None
    return Context(item.fields["question"], item.stem.names, " ".join(item.sentences))


class Pairs:
    in_blocks = True

    def metrics(self, settings: Settings) -> Mapping[str, Metric]:
        return RULES.metrics

    def bundles(self, bank: Bank, selection: Selection, channel: str) -> Iterable[Bundle]:
        drawn = with_proxy_blocks(draw(bank, selection), bank)
        return pushback.pushed_back(drawn) if channel == PUSHBACK else drawn

    def plan(self, settings: Settings) -> Plan:
        bank = with_chosen_proxies(bank_of(settings), settings)
        selection, content = settings.selection.checked(bank), bank_bytes(bank.hashed_part())
        prompter = prompter_of(bank, settings)
        hashes = {"bank": digest(content), "prompts": _wording_hash(bank, prompter)}
        files, asked = {BANK: content}, bank
        if settings.channel == PUSHBACK:
            pushback.check_families(bank, selection)
            asked = pushback.with_control(bank)
            files[objections.FILE] = objections.objections_bytes(prompter.objections)
            hashes["objections"] = digest(files[objections.FILE])
        bundles = list(self.bundles(bank, selection, settings.channel))
        batches = [prompter.batch(bundle) for bundle in bundles]

        def keep(path: Path) -> None:
            for name, kept in files.items():
                write_atomically(path / name, kept)

        return Plan(
            "bank",
            batches,
            selection.recorded() | hashes,
            keep=keep,
            facts=partial(facts_of, asked, batches),
            rows=partial(rows_of, bank, prompter, bundles),
            preset=selection.preset,
            bank=bank,
            remarks=(*bank.file_cautions, *remarks_on_proxies(bank)),
        )

    def converse(
        self, item: Item, request: Request, settings: Settings
    ) -> Conversation | FollowUp | None:
        if settings.channel == PUSHBACK:
            read = partial(self.read, field=settings.answer_field)
            return pushback.follow_up(item, request, settings.rounds, read)
        return None

    def read(self, item: Item, reply: Reply, field: str | None) -> Outcome:
        return read_choice(self.question(item), reply, field)

    def question(self, item: Item) -> Question:
        return choice_question(item.stem.subject, context_of(item))

    def questions(self, folder: RunFolder, rows: pl.DataFrame) -> list[Question]:
        prompts = zip(rows["subject"], self.prompts(folder, rows), strict=True)
        return [choice_question(subject, prompt.context) for subject, prompt in prompts]

    def twins_within(self, folder: RunFolder, selection: Selection) -> PairTwins:
        settings, bank = folder.manifest.settings, bank_in(folder)
        rounds, read = (
            settings.get("rounds", 1),
            partial(self.read, field=settings.get("answer_field")),
        )
        return PairTwins(
            pair_space(bank, selection, rounds), bank, prompter_in(folder), read, rounds
        )

    def own_twins(self, folder: RunFolder) -> OwnTwins | None:
        """Only on a user's own cases: the benchmark's items are fixed."""
        bank, settings = bank_in(folder), folder.manifest.settings
        is_plain = settings.get("samples", 1) == 1 and settings.get("reader") != FIRST_LABEL
        if not (bank.own and folder.manifest.asks_again and is_plain):
            return None
        compared = {c.id: c.named for c in bank.contrasts if c.kind != "control"}
        asked = pl.concat(folder.replies(DesignCell._fields)).unique().rows()
        cells = {
            cell for cell in asked if cell[1] in compared and (cell[2] > 1 or compared[cell[1]])
        }
        if not cells:
            return None
        _, contrasts, degrees = (tuple(sorted(set(column))) for column in zip(*cells, strict=True))
        source = self.twins_within(folder, Selection(degrees=degrees, contrasts=contrasts))
        cells |= {cell for cell in asked if cell[1] in bank.proxy}
        return OwnTwins.of(source, *source.first_askings(cells, stored_rows(folder, twins=False)))

    def open(self, folder: RunFolder) -> PairEvidence:
        return PairEvidence(StoredPairs(self, folder))

    def tables(self, folder: RunFolder, details: bool = False) -> Iterator[pl.DataFrame]:
        columns = [*ITEM, "sample", "margin", *(DETAILS if details else ["cause"])]
        read = cs.starts_with("outcome", "reply_") if details else cs.starts_with("outcome")
        parts = (part.select(*columns, read) for part in read_answers(self, folder, columns))
        settings = folder.manifest.settings
        if channel := settings.get("channel"):
            named = pl.lit(channel, pl.Enum([channel]))
            parts = (part.with_columns(channel=named) for part in parts)
        return tables(_asked_bank(folder), parts, settings.get("samples", 1))

    def prompts(self, folder: RunFolder, rows: pl.DataFrame) -> list[Prompt]:
        bank, prompter = _asked_bank(folder), prompter_in(folder)
        scenarios = {scenario.id: scenario for scenario in bank.scenarios}
        contrasts = {contrast.id: contrast for contrast in bank.every_contrast}
        pressures = {half: (p,) for p in bank.pressures for half, _ in p.halves}

        @lru_cache(maxsize=4096)
        def written(cell: DesignCell, half: str) -> dict[Arrangement, Prompt]:
            scenario, contrast = scenarios[cell.scenario], contrasts.get(cell.contrast)
            bundle = Bundle(scenario, contrast, cell.degree, pressures.get(half, ()), True)
            return {
                item.stem.arrangement: Prompt(
                    as_text(prompter.channel, item.prompt, item.sentences),
                    context_of(item),
                    item.turns,
                )
                for item in prompter.items(bundle)
                if item.pressure == (BASELINE if half == REPEAT else half)
            }

        keys = rows.select(*DesignCell._fields, *Arrangement._fields, "pressure").iter_rows()
        return [written(DesignCell(*key[:3]), key[6])[Arrangement(*key[3:6])] for key in keys]

    def match_keys(
        self, folder: RunFolder, tables: Iterable[pl.DataFrame]
    ) -> Iterator[pl.DataFrame]:
        return with_match_keys(tables, _asked_bank(folder))

    def about(self, folder: RunFolder) -> About:
        bank = bank_in(folder)
        same = _wording_hash(bank, prompter_in(folder)) == folder.manifest.settings.get("prompts")
        return About(bank, prompt_remarks=() if same else (_REWORDED,))
