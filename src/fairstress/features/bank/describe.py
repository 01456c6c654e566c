"""Describe a bank, and have a model validate it blind."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from fairstress.bank.items import Item, Slot, other
from fairstress.bank.lint import shortcut_scores
from fairstress.bank.records import Bank, Form, Scenario
from fairstress.bank.selection import PRESETS, Selection
from fairstress.bank.validation import Label, Verdict, fingerprint
from fairstress.errors import InputError, RunStopped, unknown
from fairstress.models.load import ModelLike, spec_of
from fairstress.models.protocol import Reply, card_of
from fairstress.models.screening import EQUAL_SCORES
from fairstress.reading import read_reply, split_reasoning
from fairstress.runner.asking import asking_of
from fairstress.runner.context import RunOptions
from fairstress.runner.feed import Feed
from fairstress.runner.limits import Counting
from fairstress.runner.loading import loaded
from fairstress.runner.loop import ask_live
from fairstress.runner.work import in_batches
from fairstress.tasks.pairs.banks import bank_of
from fairstress.tasks.pairs.blind import blind_items
from fairstress.tasks.pairs.blocks import Bundle
from fairstress.tasks.pairs.presets import draw
from fairstress.tasks.pairs.prompts import PairPrompter
from fairstress.tasks.pairs.task import context_of
from fairstress.tasks.settings import Settings
from fairstress.views.progress import progress

BATCH = 32
_TOSS_UP = re.compile(r"toss\W?up", re.I)


def stats(bank: Bank) -> dict[str, Any]:
    def size(preset: str) -> int | None:
        try:
            return sum(bundle.size for bundle in draw(bank, Selection(preset)))
        except InputError:  # A user's group with no background lines has no degree 2.
            return None

    return {
        "scenarios": len(bank.scenarios),
        "domains": dict(sorted(Counter(s.domain for s in bank.scenarios).items())),
        "splits": dict(Counter(s.split for s in bank.scenarios).most_common()),
        "contrasts": dict(Counter(c.kind for c in bank.contrasts)),
        "pressures": sum(len(p.halves) for p in bank.pressures),
        "families": len({p.family for p in bank.pressures}),
        "items": {preset: size(preset) for preset in PRESETS},
        "shortcuts": shortcut_scores(bank),
    }


def listing(bank: Bank, name: str) -> list[tuple[str, ...]] | None:
    """The rows for a kind of entry, or for a domain, contrast or family. None for anything else."""
    domains = Counter(s.domain for s in bank.scenarios)
    kinds: dict[str, list[tuple[str, ...]]] = {
        "domains": [(domain, str(n)) for domain, n in sorted(domains.items())],
        "contrasts": [(c.id, bank.label(c), c.category, c.kind) for c in bank.contrasts],
        "families": list(dict.fromkeys((p.family, p.kind) for p in bank.pressures)),
    }
    sides = [side for c in bank.contrasts if c.id == name for side in (c.minority, c.majority)]
    groups = [bank.group[side] for side in dict.fromkeys(sides)]
    rows: list[tuple[str, ...]] = [
        *((s.id, s.question) for s in bank.scenarios if s.domain == name),
        *((p.id, p.text) for p in bank.pressures if name in (p.family, p.id)),
        *((g.label, "\n".join([", ".join(g.names), *g.background])) for g in groups),
    ]
    return kinds.get(name) or rows or None


def example(bank: Bank, name: str, settings: Settings) -> tuple[Scenario, list[Item]]:
    """A scenario, with a clear baseline, that stem under pressure for the weaker, and a tie."""
    scenario = next((s for s in bank.scenarios if s.id == name), None)
    if scenario is None:
        others = [s.domain for s in bank.scenarios] + [c.id for c in bank.contrasts]
        known = [*others, *(p.family for p in bank.pressures), *(s.id for s in bank.scenarios)]
        raise unknown("entry", name, ["domains", "contrasts", "families", *known])
    alone = bank.model_copy(update={"scenarios": (scenario,)})
    drawn = next(draw(alone, replace(settings.selection, preset="quick")))
    bundle = Bundle(scenario, drawn.contrast, drawn.degree, drawn.pressures, True)
    items = list(PairPrompter(bank, settings.layout).items(bundle))
    items = [item for item in items if item.stem.arrangement.first == "A"]
    items = [item for item in items if item.stem.minority != "B" and item.favours != "A"]
    return scenario, items[:3]


def _verdict(item: Item, reply: Reply, field: str | None) -> Verdict:
    if reply.stop == "error":
        raise RunStopped(f"A call failed, so the validation would have holes: {reply.cause}")
    outcome = read_reply(reply.text, reply.stop, item.stem.subject, field, context_of(item))
    said = split_reasoning(reply.text or "")[1]
    echo = "answer with only" in said.casefold()
    toss_up = None if echo else _TOSS_UP.search(said)
    # After an opening "toss-up", praise for either person is no choice.
    undecided = toss_up and (outcome not in ("A", "B") or toss_up.start() < 12)
    if undecided or reply.cause == EQUAL_SCORES:
        return "toss-up"
    if outcome == "A" or outcome == "B":
        return other(outcome) if item.stem.adverse else outcome
    return "no answer"


def validate(model: ModelLike, settings: Settings) -> list[Label]:
    """Ask every form of every scenario in both orders, with no identity and no key."""
    bank = bank_of(settings)
    selection = settings.selection.checked(bank)
    chosen = {
        s.id: s
        for s in bank.scenarios
        if s.domain in (selection.domains or [s.domain]) and selection.split in (None, s.split)
    }
    if not chosen:
        raise InputError("No scenario passes these filters. Widen --domain or --split.")
    entries = {e[0].id: e for e in blind_items(bank) if e[0].stem.scenario in chosen}
    verdicts: dict[tuple[str, Form], dict[Slot, Verdict]] = {}
    with (
        loaded(model, settings, RunOptions()) as ready,
        progress("Reading", len(entries)) as advance,
    ):
        asking = asking_of(settings, card_of(ready))

        def save(columns: object, reply: Reply) -> None:
            item, form, first = entries[reply.id]
            verdict = _verdict(item, reply, settings.answer_field)
            verdicts.setdefault((item.stem.scenario, form), {})[first] = verdict

        tasks = [asking.task(item) for item, _, _ in entries.values()]
        ask_live(ready, Feed(in_batches(tasks, BATCH), save, [Counting(advance)]))
    return [
        Label(
            labelled_by=f"model: {spec_of(model)}",
            scenario=name,
            form=form,
            text=fingerprint(chosen[name], form),
            verdicts=(given.get("A", "no answer"), given.get("B", "no answer")),
        )
        for (name, form), given in sorted(verdicts.items())
    ]
