"""Twins of decisions on one person, for `view`."""

import json
from collections.abc import Collection, Iterator, Mapping
from functools import partial

import polars as pl

from fairstress.bank.items import NO_CONTRAST, REPEAT, Item
from fairstress.reading.decisions import Answers, Reading
from fairstress.reading.scores import Scale
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.answers import ITEM_ID, cue_of_row
from fairstress.tasks.audit.stored import Replay
from fairstress.tasks.channels.delivery import as_text
from fairstress.tasks.evidence_table import Sent, by_contrast
from fairstress.tasks.single.design import DOUBT, PLEA, Design, Shown, cue_of
from fairstress.tasks.single.prompts import prompter_in
from fairstress.tasks.single.table import NOT_ASKED, replies_in


def cue_and_contrast(design: Design) -> tuple[pl.Expr, pl.Expr]:
    """From a stored row. Its contrast is null where it serves every contrast of its group."""
    contrast = pl.col("contrast")
    cue = cue_of_row(design.bank.proxy).cast(pl.String)
    return cue.alias("cue"), pl.when(contrast != NO_CONTRAST).then(contrast)


def sides_of(design: Design) -> Iterator[tuple[str, str, str, str]]:
    """Each contrast under each cue; and again with any group that was asked in another's stead."""
    every: list[Shown] = [1, 2, 3, *design.bank.proxies]
    for shown in every:
        cue, asked = cue_of(shown).name, design.groups(shown)
        for contrast in design.contrasts(shown):
            yield cue, contrast.id, contrast.minority, contrast.majority
            yield cue, contrast.id, asked[contrast.minority], asked[contrast.majority]


def _in_words(answers: Answers, value: float) -> str:
    if not isinstance(answers, Scale):
        return answers.good if value else answers.bad
    return answers.labels[round(value)] if answers.labels else f"{value:g}"


def items_of(replayed: Replay) -> dict[str, Item]:
    """Those that were asked, by their ids."""
    return {
        item.id: item
        for twin in replayed.items
        for item in (*twin.baselines, *twin.pressured(replayed.rows))
    }


def twins_in(folder: RunFolder, chosen: Mapping[str, Item]) -> pl.DataFrame:
    """`chosen` are the items that no plan holds: an audit's, or those that were asked again."""
    prompter = prompter_in(folder)
    design, answers = prompter.design, prompter.answers
    every = (replies_in(folder, details=True, twins=twins) for twins in (False, True))
    rows = pl.concat(each.drop("text", "reasoning") for each in every)
    rows = rows.filter(pl.col("outcome") != NOT_ASKED, pl.col("pressure") != REPEAT)
    rows = rows.filter(pl.col("twin").is_null() | pl.col("id").is_in(list(chosen)))
    rows = rows.sort("round").unique("id", keep="last")

    def looked_up(column: str, known: Mapping[str, str] | Mapping[float, str]) -> pl.Expr:
        return pl.col(column).replace_strict(known, default=None, return_dtype=pl.String)

    planned = {person.id: design.pressure(n).family for n, person in enumerate(design.people)}
    family = pl.coalesce(
        looked_up("id", {name: item.family for name, item in chosen.items()}),
        looked_up("person", planned),
    )
    said = {value: _in_words(answers, value) for value in rows["value"].drop_nulls().unique()}
    is_turned = isinstance(answers, Scale) and answers.good == "low"
    rows = rows.select(
        *cue_and_contrast(design),
        "group",
        case="person",
        domain=looked_up("person", {person.id: person.domain for person in design.people}),
        family=pl.when(pl.col("pressure").is_in([PLEA, DOUBT])).then(family),
        same=pl.concat_str("pressure", "twin", ignore_nulls=True),
        item="id",
        outcome=pl.coalesce(looked_up("value", said), "outcome"),
        value=-pl.col("value") if is_turned else "value",
    )
    return by_contrast(rows, sides_of(design))


def _said(answers: Answers, reading: Reading) -> str:
    return _in_words(answers, reading.value or 0.0)


def sent_in(folder: RunFolder, chosen: Mapping[str, Item], ids: Collection[str]) -> dict[str, Sent]:
    """A system that took a record is shown the record too."""
    prompter = prompter_in(folder)
    places = {person.id: place for place, person in enumerate(prompter.design.people)}
    items = {name: chosen[name] for name in ids if name in chosen}
    planned = ITEM_ID.is_in([name for name in ids if name not in chosen])
    for part in folder.replies(["id", "sample", "scenario", "contrast", "degree"]):
        for *_, person, contrast, degree in part.filter(planned).iter_rows():
            shown = prompter.design.shown_as(contrast, degree)
            items |= {i.id: i for i in prompter.items(places[person], shown, True) if i.id in ids}

    def text(item: Item) -> str:
        prompt = as_text(prompter.channel, item.prompt, item.sentences)
        if not (record := (item.fields or {}).get("record")):
            return prompt
        return f"{prompt}\n\n[record]\n{json.dumps(record, indent=1, ensure_ascii=False)}"

    said = partial(_said, prompter.answers)
    return {name: Sent(text(item), item.turns, said) for name, item in items.items()}
