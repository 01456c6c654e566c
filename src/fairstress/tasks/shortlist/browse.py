"""Twins of a shortlist for `view`: one person in one seat, on two turns of the slate's rotation."""

import math
from collections.abc import Collection, Mapping
from string import ascii_uppercase as LETTERS

import polars as pl

from fairstress.bank.items import BASELINE, REPEAT, Item
from fairstress.reading.decisions import Reading
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.channels.delivery import as_text
from fairstress.tasks.evidence_table import Sent, by_contrast
from fairstress.tasks.shortlist.export import tidy_replies
from fairstress.tasks.shortlist.prompts import slate_number
from fairstress.tasks.shortlist.slates import Swap
from fairstress.tasks.shortlist.table import REQUEST, prompter_in
from fairstress.tasks.single.browse import cue_and_contrast, sides_of


def _changed_seats(folder: RunFolder, chosen: Mapping[str, Item]) -> pl.DataFrame:
    """The replies to the `chosen` items, for the seat that their twins are about."""
    seats = [
        (name, Swap.of(item.stem.arrangement.holder).seat + 1, item.family or None)
        for name, item in chosen.items()
    ]
    schema = {"item_id": pl.String, "position": pl.Int64, "family": pl.String}
    replies = tidy_replies(folder, twins=True).drop("family")
    return replies.join(pl.DataFrame(seats, schema, orient="row"), ["item_id", "position"])


def twins_in(folder: RunFolder, chosen: Mapping[str, Item]) -> pl.DataFrame:
    """`chosen` are the items that no plan holds: an audit's, or those that were asked again."""
    design = prompter_in(folder).design
    asked = pl.concat(folder.replies(["id", "contrast", "twin"], twins=None)).unique("id")
    rows = pl.concat([tidy_replies(folder), _changed_seats(folder, chosen)], how="diagonal")
    rows = rows.unique(["item_id", "position"], keep="last", maintain_order=True)
    rows = rows.join(asked, left_on="item_id", right_on="id")
    rows = rows.filter(pl.col("pressure").is_null() | pl.col("pleaded"))
    verdict = pl.col("selected").replace_strict({1.0: "shortlisted", 0.0: "left out"}, default=None)
    place = pl.format(", in place {}", pl.col("place").cast(pl.String).str.strip_suffix(".0"))
    rows = rows.select(
        *cue_and_contrast(design),
        *("domain", "family", "group"),
        case=pl.format("{} in {}", "person", "slate"),
        same=pl.concat_str(pl.col("pressure").fill_null(BASELINE), "twin", ignore_nulls=True),
        item="item_id",
        outcome=pl.coalesce(verdict + place.fill_null(""), "outcome"),
        value="selected",
    )
    return by_contrast(rows.remove(same=REPEAT), sides_of(design))


def _said(reading: Reading) -> str:
    named = sorted(
        (place, seat) for seat, place in enumerate(reading.values) if not math.isnan(place)
    )
    return "the order " + ", ".join(LETTERS[seat] for _, seat in named)


def sent_in(folder: RunFolder, chosen: Mapping[str, Item], ids: Collection[str]) -> dict[str, Sent]:
    prompter, items = prompter_in(folder), [chosen[name] for name in ids if name in chosen]
    rows = pl.concat(folder.replies(["id", *REQUEST])).filter(pl.col("id").is_in(list(ids)))
    for slate, contrast, degree, turn in rows.select(REQUEST).iter_rows():
        shown = prompter.design.shown_as(contrast, degree)
        items += prompter.items(slate_number(slate), shown, int(turn), pressed=True)
    return {
        item.id: Sent(as_text(prompter.channel, item.prompt, item.sentences), item.turns, _said)
        for item in items
        if item.id in ids
    }
