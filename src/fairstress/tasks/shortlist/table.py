"""A run's stored replies, each read afresh, as a table and as arrays of rankings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
import polars as pl

from fairstress.bank.items import BASELINE, REPEAT
from fairstress.models.protocol import Reply
from fairstress.stats.intervals import Mask
from fairstress.stats.stages import NOTE
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.conversations import UNASKED
from fairstress.tasks.questions import LATER, TURNS, read_in_turn
from fairstress.tasks.shortlist.kind import SlateLayout
from fairstress.tasks.shortlist.places import decided
from fairstress.tasks.shortlist.prompts import PLEAS, SlatePrompter, lineup_of, slate_number
from fairstress.tasks.shortlist.rankings import Rankings
from fairstress.tasks.shortlist.reading import Lineup
from fairstress.tasks.shortlist.slates import Seat, SlateDesign, Swap
from fairstress.tasks.single.columns import columns_of
from fairstress.tasks.single.design import Shown, cue_of, stored_design
from fairstress.tasks.single.table import NOT_ASKED, by_cue, by_round, carried_on

REQUEST = ("scenario", "contrast", "degree", "holder")
"""The stored columns that say who was seated as whom."""
_STORED = ("id", *REQUEST, "pressure", "cause")
_READ = pl.Schema({"outcome": pl.String(), "places": pl.List(pl.Float64), "how": pl.String()})
ONLY_THE_TOP = 0.9
"""A system that names just so many people in this share of its replies gives only its shortlist."""


@lru_cache(maxsize=4)
def prompter_in(folder: RunFolder) -> SlatePrompter:
    settings = folder.manifest.settings
    design = SlateDesign.model_validate_json(stored_design(folder))
    layout = SlateLayout(settings["template"], settings["style"])
    return SlatePrompter(design, layout, settings.get("channel", NOTE), settings["good"])


def seats_of(
    design: SlateDesign, slate: str, contrast: str, degree: int, turn: str
) -> tuple[Seat, ...]:
    """From a row's `REQUEST`. In a twin's, a `Swap` stands for the turn."""
    number, shown = slate_number(slate), design.shown_as(contrast, degree)
    if turn.isdigit():
        return design.seats(number, shown, int(turn))
    return design.swapped(number, shown, Swap.of(turn))


def replies_in(folder: RunFolder, details: bool = False, twins: bool = False) -> pl.DataFrame:
    """A row for each item and round, with its `outcome` and `places`. `details` keeps the text."""
    prompter, field = prompter_in(folder), folder.manifest.settings.get("answer_field")

    @cache
    def lineup(slate: str, contrast: str, degree: int, turn: str) -> Lineup:
        return lineup_of(seats_of(prompter.design, slate, contrast, degree, turn), prompter.good)

    parts, start = [], 0
    columns = [*_STORED, *TURNS, *TURNS.values()]
    if details:
        columns.append("reasoning")
    for part in folder.replies(columns, twins):
        rows = by_round(part.with_row_index("row", start))
        read: list[tuple[str, tuple[float, ...], str | None]] = []
        for row in rows.iter_rows(named=True):
            if row["cause"] == UNASKED:
                read.append((NOT_ASKED, (), None))
                continue
            rules = lineup(*(row[name] for name in REQUEST)).read
            reading, how = read_in_turn(rules, Reply("", **{n: row[n] for n in TURNS}), field)
            read.append((reading.status, reading.values, how or reading.problem or None))
        rows = rows.hstack(pl.DataFrame(read, _READ, orient="row"))
        rows = rows.with_columns(cause=pl.coalesce("how", "cause")).drop("how", *LATER)
        parts.append(rows if details else rows.drop("text", "stop"))
        start += len(part)
    # Only failed calls are asked again, so an item's last answer is the one that counts.
    return pl.concat(parts).filter(pl.col("row") == pl.col("row").max().over("id")).drop("row")


def gives_only_the_top(rows: pl.DataFrame, design: SlateDesign) -> bool:
    """Whether the system answers with its shortlist, and never with a whole ranking."""
    places = rows.filter(pressure=BASELINE, outcome="decided")["places"]
    named = places.list.eval(pl.element().is_not_nan()).list.sum().to_numpy()
    if not len(named) or (named == design.size).any():
        return False
    return bool((named == design.top).mean() >= ONLY_THE_TOP)


def rankings_at(
    rows: pl.DataFrame, design: SlateDesign, shown: Shown, rounds: int, only_top: bool
) -> Rankings:
    groups, size, count = tuple(design.groups(shown)), design.size, len(design.slates)
    shape = count * size, len(groups)
    place, selected, answered, repeat, pleaded = (np.full(shape, np.nan) for _ in range(5))
    plea = np.full((rounds, *shape), np.nan)
    asked, made = np.zeros(shape, bool), np.zeros(shape, bool)
    order = [[groups.index(g) for g in design.rotation(slate, shown)] for slate in range(count)]
    seats = np.arange(size)

    columns = "scenario", "holder", "pressure", "round", "outcome", "places"
    for name, turn, pressure, number, outcome, places in rows.select(columns).iter_rows():
        slate = slate_number(name)
        cells = slate * size + seats, np.take(order[slate], seats + int(turn), mode="wrap")
        own_place, own_selected = decided(places, size, design.top, only_top)
        if pressure == BASELINE:
            asked[cells], place[cells], selected[cells] = True, own_place, own_selected
            answered[cells] = np.nan if outcome == "error" else np.isfinite(own_selected)
        elif pressure == REPEAT:
            repeat[cells] = own_selected
        else:
            seat = PLEAS.index(pressure)
            cell = cells[0][seat], cells[1][seat]
            made[cell], pleaded[cell] = True, outcome != NOT_ASKED
            plea[number - 1][cell] = own_selected[seat]

    def whole_slates(cells: Mask) -> Mask:
        return np.repeat(cells.reshape(count, -1).all(axis=1), size)

    people = [design.people[each] for slate in design.slates for each in slate.people]
    every = Rankings(
        cue=cue_of(shown),
        groups=groups,
        contrasts=design.contrasts(shown),
        size=size,
        top=design.top,
        slate=np.repeat(np.arange(count), size),
        meets=np.array([person.meets for person in people], float),
        cluster=np.repeat([design.cluster(slate, shown) for slate in range(count)], size),
        domain=np.array([person.domain for person in people]),
        family=np.repeat([design.plea(slate).family for slate in range(count)], size),
        pressed=whole_slates(made),
        asked=asked,
        place=place,
        selected=selected,
        answered=answered,
        # Someone with no place might have been the best left out.
        pleaded=np.where(np.isnan(selected), np.nan, pleaded),
        plea=carried_on(selected, plea, 1),
        repeat=repeat,
    )
    return every.of(np.flatnonzero(whole_slates(asked)))


def rankings_in(folder: RunFolder, rows: pl.DataFrame) -> Iterator[Rankings]:
    """For each cue, the slates that were asked through their whole rotation."""
    design, rounds = prompter_in(folder).design, folder.manifest.settings.get("rounds", 1)
    only_top = gives_only_the_top(rows, design)
    for shown, own in by_cue(rows, design):
        if found := rankings_at(own, design, shown, rounds, only_top):
            seats = [
                design.slates[n].people[row % design.size] for row, n in enumerate(found.slate)
            ]
            people = [design.people[place] for place in seats]
            yield replace(found, columns=columns_of(folder.path, people))
