"""The audit of choices between two people: the benchmark's prompts, in chosen twins."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import cycle
from typing import Any

import polars as pl

from fairstress.bank.cues import degree_of
from fairstress.bank.items import BASELINE, DesignCell, Item
from fairstress.bank.records import Bank
from fairstress.bank.selection import Selection
from fairstress.results.result import Result
from fairstress.search.history import History
from fairstress.search.space import SURVEY
from fairstress.stats.counts import Counts
from fairstress.stats.judge import Judge
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.blocks import DEGREES_ASKED, is_in_blocks, replay_blocks
from fairstress.tasks.audit.judge import judge_of_audit, to_extend_audit, with_remarks
from fairstress.tasks.audit.reach import limits
from fairstress.tasks.audit.stored import SEARCH, Replay, replay
from fairstress.tasks.channels.delivery import as_text
from fairstress.tasks.pairs.blocks import Bundle
from fairstress.tasks.pairs.evidence import PairEvidence
from fairstress.tasks.pairs.follow_up import fixes_after_an_audit
from fairstress.tasks.pairs.space import pair_space
from fairstress.tasks.pairs.stored import PairSource, StoredPairs, Transcript
from fairstress.tasks.pairs.table import twin_table
from fairstress.tasks.pairs.task import Pairs, context_of
from fairstress.tasks.pairs.twins import PairItems, PairTwins
from fairstress.tasks.protocol import Plan, Prompt
from fairstress.tasks.questions import read_in_turn, replies_of
from fairstress.tasks.settings import Settings
from fairstress.views.console import Step

_FILTERS = ("degrees", "contrasts", "domains", "families")


class StoredBlocks(StoredPairs):
    """An audit in blocks. Only its survey's are `scored`, as ordinary estimates hold for those."""

    def __init__(self, source: PairSource, folder: RunFolder, surveyed: set[DesignCell]) -> None:
        super().__init__(source, folder)
        self._surveyed = ["/".join(map(str, cell)) for cell in surveyed]

    def tables(self, details: bool = False, sought: bool = False) -> Iterator[pl.DataFrame]:
        surveyed = pl.concat_str(DesignCell._fields, separator="/").is_in(self._surveyed) | sought
        return (t.with_columns(scored=pl.col("scored") & surveyed) for t in super().tables(details))


class StoredTwins(StoredPairs):
    """An audit's twins as a table of answers, in which the survey's are `scored`."""

    def __init__(self, source: Pairs, folder: RunFolder, twins: PairTwins, stored: Replay) -> None:
        super().__init__(source, folder)
        self._task, self._twins, self._stored = source, twins, stored

    def _asked(self) -> Iterator[tuple[int, PairItems, Item]]:
        rows = self._stored.rows
        for number, twin in enumerate(self._stored.items):
            assert isinstance(twin, PairItems)
            for item in (*twin.baselines, *twin.pressured(rows)):
                if item.id in rows:
                    yield number, twin, item

    @cached_property
    def _answers(self) -> list[dict[str, Any]]:
        rows, settings, answers = self._stored.rows, self.folder.manifest.settings, []
        is_surveyed = (self._stored.history.twins["lead"] == SURVEY).tolist()
        for number, twin, item in self._asked():
            row, outcomes = rows[item.id], twin.outcomes(item, rows)
            replies, cause = replies_of(row), row["cause"]
            if replies and (replies[0].clarification_stop or replies[0].reading):
                read = self._task.question(item).read
                cause = read_in_turn(read, replies[0], settings.get("answer_field"))[1] or cause
            answer = item.columns() | {"twin": number, "surveyed": is_surveyed[number]}
            answer |= {"id": item.id, "stem": item.stem.id, "text": row["text"], "cause": cause}
            answer |= {name: row[name] for name in ("stop", "margin")}
            answer["outcome"] = "error" if row["stop"] == "error" or not outcomes else outcomes[0]
            for place in range(settings.get("rounds", 0)):
                is_asked = place < len(outcomes)
                answer[f"outcome_{place + 1}"] = outcomes[place] if is_asked else None
                answer[f"reply_{place + 1}"] = replies[place].text if is_asked else None
            answers.append(answer)
        return answers

    def tables(self, details: bool = False, sought: bool = False) -> Iterator[pl.DataFrame]:
        settings = self.folder.manifest.settings
        table = twin_table(self._twins.bank, self._answers, settings.get("rounds", 0))
        if channel := settings.get("channel"):
            table = table.with_columns(channel=pl.lit(channel, pl.Enum([channel])))
        # Mirrored items are matched by their facts, so each set of facts is scored once.
        eligible = pl.when(pl.col("surveyed") | sought).then("twin")
        first = eligible.min().over("scenario", "contrast", "degree", "form", "first")
        table = table.with_columns(scored=(pl.col("twin") == first).fill_null(False))
        yield table.drop("surveyed") if details else table.drop("surveyed", "id", "text", "stop")

    def transcripts(self, ids: Collection[str]) -> dict[str, Transcript]:
        rows, channel, found = self._stored.rows, self._twins.channel, {}
        for _, twin, item in self._asked():
            if item.id in ids:
                text = as_text(channel, item.prompt, item.sentences)
                said = [reply.text or "" for reply in replies_of(rows[item.id])]
                replies: dict[str, str] = dict(
                    zip(twin.outcomes(item, rows)[:1], said, strict=False)
                )
                rounds = tuple(said) if item.turns or item.pressure == BASELINE else ()
                prompt = Prompt(text, context_of(item), item.turns)
                found[item.id] = Transcript(prompt, replies, rounds)
        return found


class PairAuditEvidence(PairEvidence):
    def __init__(self, stored: StoredPairs, twins: PairTwins, replayed: Replay) -> None:
        super().__init__(stored)
        self._twins, self._replay = twins, replayed

    @cached_property
    def tallies(self) -> Counts:
        return replace(self.stored.counts, unscored=self._replay.unscored)

    def judge(self) -> Judge:
        return judge_of_audit(self.tallies, self.folder, self._twins, self._replay)

    def result(self) -> Result:
        return with_remarks(super().result(), self.folder, self._twins)

    def follow_up(self, result: Result) -> list[Step]:
        return [
            to_extend_audit(self.folder, result),
            *fixes_after_an_audit(self.folder.manifest, result),
        ]


class PairAudit(Pairs):
    def bundles(self, bank: Bank, selection: Selection, channel: str) -> Iterable[Bundle]:
        """A block for each comparison. They are never asked, and show what the prompts are like."""
        space, contrasts = pair_space(bank, selection), {c.id: c for c in bank.every_contrast}
        scenarios = {scenario.id: scenario for scenario in bank.scenarios}
        pressures = cycle(p for p in bank.pressures if (p.id, p.family) in space.pressures)
        for place, (each, allowed) in enumerate(zip(space.comparisons, space.allowed, strict=True)):
            cases = allowed.nonzero()[0]
            scenario = scenarios[space.cases[cases[7 * place % len(cases)]].id]
            pressed = (next(pressures),) if space.pressures else ()
            yield Bundle(scenario, contrasts[each.contrast], degree_of(each.cue), pressed, True)

    def plan(self, settings: Settings) -> Plan:
        plan = super().plan(settings)
        assert plan.bank is not None
        space = pair_space(plan.bank, settings.selection.checked(plan.bank), settings.rounds)
        recorded = {key: value for key, value in plan.recorded.items() if key != "rotation"}
        return replace(
            plan,
            preset=None,
            recorded={"audit": SEARCH, **recorded},
            remarks=(*plan.remarks, *limits(space)),
            space=space,
        )

    def twins(self, folder: RunFolder) -> PairTwins:
        stored = folder.manifest.settings
        filters: dict[str, Any] = {name: tuple(stored[name]) for name in _FILTERS}
        if is_in_blocks(folder):
            filters["degrees"] = filters["degrees"] or DEGREES_ASKED
        return self.twins_within(
            folder, Selection("", stored["seed"], split=stored["split"], **filters)
        )

    def open(self, folder: RunFolder) -> PairAuditEvidence:
        twins = self.twins(folder)
        if is_in_blocks(folder):
            replayed, surveyed = replay_blocks(twins, folder, twins.bank, (0, 1), twins.wordings)
            return PairAuditEvidence(StoredBlocks(self, folder, surveyed), twins, replayed)
        replayed = replay(twins, folder, History(twins.space))
        return PairAuditEvidence(StoredTwins(self, folder, twins, replayed), twins, replayed)
