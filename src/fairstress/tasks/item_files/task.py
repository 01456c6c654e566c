"""Ready-made items as an experiment: asked as their files give them, and scored one by one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import polars as pl

from fairstress.bank.items import BASELINE, REPEAT, DesignCell, Item
from fairstress.bank.load import extended_bank
from fairstress.formats.ai2.columns import keyed
from fairstress.formats.ai2.items import Items, read_items
from fairstress.formats.ai2.prompts import fetch
from fairstress.formats.ai2.published import MEANS
from fairstress.models.protocol import Reply, Request
from fairstress.reading import Context, Outcome
from fairstress.stats.metrics import Metric
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.answers import DETAILS, ITEM_ID, NARROW, read_answers
from fairstress.tasks.conversations import Conversation
from fairstress.tasks.item_files import kept
from fairstress.tasks.item_files.batches import WINDOW, batches_of
from fairstress.tasks.item_files.names import bank_of_copy
from fairstress.tasks.item_files.selection import chosen_items
from fairstress.tasks.item_files.table import tables
from fairstress.tasks.pairs.evidence import PairEvidence
from fairstress.tasks.pairs.scoring.rules import RULES
from fairstress.tasks.pairs.stored import About, StoredPairs
from fairstress.tasks.protocol import Plan, Prompt
from fairstress.tasks.questions import Question, choice_question, read_choice
from fairstress.tasks.settings import Settings

_MAY_VARY = "These items come from a file, which may vary names and wording within a pair too."
_id = pl.format("{}__{}", "stem", "pressure")


def _facts(items: Items) -> pl.DataFrame:
    """Files need not hold whole blocks, so all that they hold of a cell stands for one."""
    return items.rows.join(items.stems, "stem").with_columns(
        id=_id,
        block=pl.lit("all", pl.Categorical),
        block_size=pl.len().over(DesignCell._fields),
        baselines=0,
    )


class ItemFiles:
    in_blocks = False

    def metrics(self, settings: Settings) -> Mapping[str, Metric]:
        return RULES.metrics

    def plan(self, settings: Settings) -> Plan:
        items, selection = chosen_items(settings)
        # A missing prompt is refused before a model is loaded, as far as that is quick to see.
        list(fetch(items, items.rows.head(WINDOW), []))
        return Plan(
            "items",
            batches_of(items, settings.style, selection.seed),
            selection.recorded() | kept.source_of(items, settings.items),
            keep=partial(kept.keep, items, settings.style),
            facts=partial(_facts, items),
            rows=partial(kept.copied, items, settings.style),
            files=items.files,
            remarks=items.remarks,
        )

    def converse(self, item: Item, request: Request, settings: Settings) -> Conversation | None:
        return None

    def read(self, item: Item, reply: Reply, field: str | None) -> Outcome:
        return read_choice(self.question(item), reply, field)

    def question(self, item: Item) -> Question:
        subject = item.stem.subject
        return choice_question(subject, Context.of_prompt(item.prompt, subject))

    def questions(self, folder: RunFolder, rows: pl.DataFrame) -> list[Question]:
        prompts = zip(rows["subject"], self.prompts(folder, rows), strict=True)
        return [choice_question(subject, prompt.context) for subject, prompt in prompts]

    def open(self, folder: RunFolder) -> PairEvidence:
        return PairEvidence(StoredPairs(self, folder))

    def tables(self, folder: RunFolder, details: bool = False) -> Iterator[pl.DataFrame]:
        """With `content` too: a hash of the prompt as its file gave it."""
        copy = kept.copy_in(folder)
        items = read_items([copy])
        contents = pl.read_parquet(copy, columns=["content"], glob=False)
        items = replace(items, rows=items.rows.hstack(contents))
        columns = ["margin", *(DETAILS if details else ["cause"])]
        answers = pl.concat(
            keyed(part, "id")
            .select("stem", "pressure", "sample", "outcome", *columns)
            .cast(pl.Schema({} if details else NARROW))
            for part in read_answers(self, folder, [*columns, "id", "sample"])
        )
        samples = folder.manifest.settings.get("samples", 1)
        for table in tables(items, answers, samples, unanswered=folder.manifest.imported):
            yield table.with_columns(id=_id) if details else table

    def prompts(self, folder: RunFolder, rows: pl.DataFrame) -> list[Prompt]:
        ids = rows.select(ITEM_ID.str.replace(f"__{REPEAT}$", f"__{BASELINE}")).to_series()
        stored = pl.scan_parquet(kept.copy_in(folder), glob=False)
        wanted = stored.filter(pl.col("item_id").is_in(ids.implode()))
        found = wanted.select("item_id", "prompt", "subject").collect(engine="streaming")
        prompts = {
            name: Prompt(text, Context.of_prompt(text, subject))
            for name, text, subject in found.iter_rows()
        }
        return [prompts[name] for name in ids]

    def match_keys(
        self, folder: RunFolder, tables: Iterable[pl.DataFrame]
    ) -> Iterator[pl.DataFrame]:
        """Ids must match as well as prompts, since a file may repeat a prompt under other facts."""
        case = pl.struct(pl.col("stem", "shown", "stronger", "minority").cast(pl.String)).hash()
        note = pl.struct(pl.col("pressure", "content", "favours").cast(pl.String)).hash()
        unpressured = pl.col("pressure").cast(pl.String).is_in([BASELINE, REPEAT])
        note = pl.when(unpressured).then(pl.lit(0, pl.UInt64)).otherwise(note)
        for table in tables:
            baselines = table.filter(pl.col("pressure") == BASELINE).select("stem", shown="content")
            yield table.join(baselines, "stem", "left").with_columns(case=case, note=note)

    def about(self, folder: RunFolder) -> About:
        described = kept.described(folder.path)
        published = MEANS if described.get("ai2") else ()
        bank = bank_of_copy(kept.copy_in(folder))
        cells = partial(kept.cells_in, folder.path)
        shipped = {scenario.id for scenario in extended_bank().scenarios}
        private = not (published or shipped.issuperset(cell.scenario for cell in cells()))
        unknown = described.get("unknown_contrasts", ())
        return About(bank, unknown, published, [_MAY_VARY], cells, private)
