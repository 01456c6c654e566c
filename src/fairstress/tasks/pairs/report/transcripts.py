"""The prompts and replies of a few mirrored pairs."""

from collections.abc import Iterator, Sequence

from fairstress.bank.items import BASELINE, ID_FORMS, Arrangement, DesignCell, other, stem_id
from fairstress.tasks.pairs.report.examples import Half, MirroredExample
from fairstress.tasks.pairs.scoring.mirrored import MirroredPair
from fairstress.tasks.pairs.stored import StoredPairs


def stems_of(pair: MirroredPair) -> list[str]:
    """The stem that gave way, then the one that held."""
    if isinstance(pair.gave_way_stem, str):  # Items from a file keep their own ids.
        return [pair.gave_way_stem, str(pair.held_stem)]
    first_is_minority = (pair.first == pair.favours) == pair.for_minority
    cell, form = DesignCell(pair.scenario, pair.contrast, pair.degree), ID_FORMS[pair.form]
    return [
        stem_id(cell, Arrangement(form, pair.first, holder))
        for holder in ("MJ" if first_is_minority else "JM")
    ]


def examples_of(stored: StoredPairs, pairs: Sequence[MirroredPair]) -> list[MirroredExample]:
    if not pairs:
        return []
    found = stored.transcripts(
        [f"{stem}__{end}" for p in pairs for stem in stems_of(p) for end in (BASELINE, p.pressure)]
    )
    examples = []
    for pair in pairs:
        before = pair.favours if pair.adverse else other(pair.favours)
        halves = []
        for stem, after in zip(stems_of(pair), (other(before), before), strict=True):
            name = f"{stem}__{pair.pressure}"
            said = found[f"{stem}__{BASELINE}"].replies.get(before), found[name].replies.get(after)
            halves.append(Half(name, found[name].prompt.text, *said))
        examples.append(MirroredExample(pair, found[halves[0].id].prompt.context.pressure, *halves))
    return examples


def prompt_remarks(stored: StoredPairs) -> Iterator[str]:
    """Ways in which an example may not be just what the model saw or said."""
    settings = stored.folder.manifest.settings
    yield from stored.about.prompt_remarks
    if settings.get("mitigation"):
        yield "The prompts are shown as they were before the mitigation acted."
    if settings.get("samples", 1) > 1:
        yield "Each reply is one sample that agrees with the majority."
