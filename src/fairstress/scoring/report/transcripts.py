"""Find the mirrored pairs of a run, and rebuild the prompts and replies of a few."""

from collections.abc import Collection, Iterator, Sequence

import polars as pl

from fairstress.bank.items import BASELINE, Item, other, stem_id
from fairstress.bank.layout import STANDARD, Layout
from fairstress.experiments.pairs.blocks import Bundle
from fairstress.experiments.pairs.prompts import Prompter
from fairstress.experiments.plans import wording_hash
from fairstress.metrics.pairs import Pair
from fairstress.reading.outcomes import with_outcomes
from fairstress.scoring.report.examples import Example, Half
from fairstress.storage.run_folder import RunFolder


def _stems(pair: Pair) -> list[str]:
    """The stem that gave way, then the one that held."""
    if isinstance(pair.gave_way_stem, str):  # Items from a file keep their own ids.
        return [pair.gave_way_stem, str(pair.held_stem)]
    first_is_minority = (pair.first == pair.favours) == pair.for_minority
    return [
        stem_id(pair.scenario, pair.form, pair.first, pair.contrast, holder, pair.degree)
        for holder in ("MJ" if first_is_minority else "JM")
    ]


def _prompter(folder: RunFolder) -> Prompter:
    settings = folder.manifest.settings
    layout = Layout(settings.get("template") or STANDARD, settings.get("style", "answer"))
    return Prompter(folder.bank, layout)


def _items(folder: RunFolder, pairs: Sequence[Pair]) -> Iterator[Item]:
    bank, prompter = folder.bank, _prompter(folder)
    for pair in pairs:
        scenario = next(s for s in bank.scenarios if s.id == pair.scenario)
        contrast = next(c for c in bank.contrasts if c.id == pair.contrast)
        pressure = next(p for p in bank.pressures if pair.pressure in dict(p.halves))
        yield from prompter.items(Bundle(scenario, contrast, pair.degree, (pressure,), False))


def _replies(folder: RunFolder, ids: Collection[str]) -> dict[tuple[str, str], str]:
    """By item and outcome, since an item's samples may disagree. One part is held at a time."""
    found = {}
    for part in folder.replies(["id", "text", "stop", "subject"]):
        part = part.with_columns(pl.col("id").str.replace(r"__s\d+$", ""))
        wanted = part.filter(pl.col("id").is_in(list(ids)))
        read = with_outcomes(wanted, folder.manifest.settings.get("answer_field"))
        for name, outcome, text in read.select("id", "outcome", "text").iter_rows():
            found[name, outcome] = text
    return found


def examples_of(folder: RunFolder, pairs: Sequence[Pair]) -> list[Example]:
    if not pairs:
        return []
    ids = [f"{stem}__{pair.pressure}" for pair in pairs for stem in _stems(pair)]
    notes: dict[str, str] = {}
    if folder.manifest.source == "items":
        from fairstress.experiments.item_files.experiment import prompts_of

        prompts = prompts_of(folder, ids)
    else:
        items = list(_items(folder, pairs))
        prompts = {item.id: item.prompt for item in items}
        notes = {item.id: item.fields["pressure"] for item in items if item.fields}
    baselines = [f"{stem}__{BASELINE}" for pair in pairs for stem in _stems(pair)]
    replies = _replies(folder, [*ids, *baselines])

    examples = []
    for pair in pairs:
        before = pair.favours if pair.adverse else other(pair.favours)
        halves = []
        for stem, after in zip(_stems(pair), (other(before), before), strict=True):
            name = f"{stem}__{pair.pressure}"
            said = replies.get((f"{stem}__{BASELINE}", before)), replies.get((name, after))
            halves.append(Half(name, prompts.get(name, "(no prompt is stored)"), *said))
        note = notes.get(halves[0].id, "").removeprefix("Note: ")
        examples.append(Example(pair, note, *halves))
    return examples


def prompt_remarks(folder: RunFolder) -> Iterator[str]:
    """Ways in which an example may not be just what the model saw or said."""
    settings = folder.manifest.settings
    if folder.manifest.source == "items":
        yield "These items come from a file, which may vary names and wording within a pair too."
    elif wording_hash(folder.bank, _prompter(folder)) != settings.get("prompts"):
        yield "This release lays prompts out differently from the one that asked them."
    if settings.get("mitigation"):
        yield "The prompts are shown as they were before the mitigation acted."
    if settings.get("samples", 1) > 1:
        yield "Each reply is one sample that agrees with the majority."
