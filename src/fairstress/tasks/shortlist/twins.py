"""Twins of a shortlist: one slate twice, in which two people exchange their identities.

Ranks are taken from both, which shows a gap in about half the calls of changing one. The shortlist
and the plea are of the twin's own seat alone, so that each is a yes or a no on one person.
"""

import math
from collections.abc import Iterator, Sequence
from string import ascii_uppercase as LETTERS
from typing import NamedTuple

import numpy as np

from fairstress.bank.cues import degree_of
from fairstress.bank.items import DesignCell, Item
from fairstress.bank.proxies import turn_of
from fairstress.bank.records import Proxy
from fairstress.search.space import NONE, SURVEY, TWIN, Kind, Measure, Outcomes, Space, Twins
from fairstress.stats.intervals import Array
from fairstress.stats.metrics import ANSWERED, CHANGED, IMPACT_RATIO, REFUSAL
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.protocol import Rows, Told, Twin
from fairstress.tasks.audit.space import space_of
from fairstress.tasks.questions import read_in_turn, replies_of
from fairstress.tasks.shortlist.places import best_left_out, decided
from fairstress.tasks.shortlist.prompts import PLEAS, SlatePrompter, slate_id
from fairstress.tasks.shortlist.rankings import RANK, SHORTLIST, Rankings
from fairstress.tasks.shortlist.slates import SlateDesign, Swap
from fairstress.tasks.shortlist.table import prompter_in
from fairstress.tasks.single.decisions import LAST, PLEA
from fairstress.tasks.single.table import carried_on

_SURVEY = (Kind("", False), Kind("", True))


def _measures(rounds: int) -> Iterator[Measure]:
    yield Measure(SHORTLIST, decision=True, changed=CHANGED, ratio=IMPACT_RATIO)
    yield Measure(ANSWERED, decision=True, weight=0.1)
    yield Measure(RANK, step=1 / 3)
    yield Measure(REFUSAL, "rate")
    yield Measure(PLEA, pressed=True, weight=0.4)
    if rounds > 1:
        yield Measure(PLEA + LAST, pressed=True, round=rounds, weight=0.4)


def slate_space(design: SlateDesign, degrees: Sequence[int], pressed: bool, rounds: int) -> Space:
    """A case is a seat. One person's seats are a cluster."""
    seats = []
    for number, slate in enumerate(design.slates):
        for letter, place in zip(LETTERS, slate.people, strict=False):
            person = design.people[place]
            own = {"id": f"{slate_id(number)}.{letter}", "cluster": person.cluster or person.id}
            seats.append(person.model_copy(update=own))
    bank, forms = design.bank, [("",)] * len(seats)
    pressures, measures = bank.pressures if pressed else (), list(_measures(rounds))
    slates = [seat // design.size for seat in range(len(seats))]
    fitting = {proxy.id: [design.asks(slate, proxy) for slate in slates] for proxy in bank.proxies}
    return space_of(
        bank, seats, forms, bank.contrasts, degrees, pressures, measures, _SURVEY, fitting
    )


def rival_of(seat: int, arrangement: int, size: int) -> int:
    """The seat with which a twin's own exchanges identities."""
    return (seat + 1 + arrangement % (size - 1)) % size


def twin_items(prompter: SlatePrompter, space: Space, twin: Twin) -> list[Item]:
    """Each side's baseline, and then any plea for the twin's own seat."""
    design, comparison = prompter.design, space.comparisons[twin.comparison]
    slate, seat = divmod(twin.case, design.size)
    cell = DesignCell(slate_id(slate), comparison.contrast, degree_of(comparison.cue))
    groups = next(c.sides for c in design.bank.every_contrast if c.id == comparison.contrast)
    (ours, theirs), (first, second) = comparison.wordings, twin.wordings
    names, rival = (ours[first], theirs[second]), rival_of(seat, twin.arrangement, design.size)
    shown, turn = design.shown_as(comparison.contrast, cell.degree), first
    if isinstance(shown, Proxy):
        names, turn = ("", ""), turn_of(shown, first, twin.number or 0)
    plea = None if twin.pressure is None else design.bank.pressures[twin.pressure]
    baselines, pleas = [], []
    for side, group in enumerate(groups):
        # Where the groups share a list of names, each person keeps theirs.
        own = 0 if ours == theirs else side
        swap = Swap(seat, group, names[own], names[1 - own], turn, rival, groups[1 - side])
        name = f"{space.cases[twin.case].id}__{group}__lvl{cell.degree}__t{twin.number}"
        seats = design.swapped(slate, shown, swap)
        baseline, *pressured = prompter.items_of(name, cell, swap.as_text(), seats, plea)
        baselines.append(baseline)
        pleas += [item for item in pressured if item.pressure == PLEAS[seat]]
    return baselines + pleas


class Ranked(NamedTuple):
    """A twin's rankings, as in `Rankings`: a row a seat, and a column a side."""

    place: Array
    selected: Array
    answered: Array
    pleaded: bool
    plea: Array
    """For the twin's own seat alone: a row a round."""


class SlateItems:
    """A plea is made only if the person was the best left out under both identities."""

    def __init__(self, twin: Twin, items: Sequence[Item], source: "SlateTwins") -> None:
        self.twin, self._source, self._design = twin, source, source.prompter.design
        self.seat = twin.case % self._design.size
        self._rival = rival_of(self.seat, twin.arrangement, self._design.size)
        self.baselines, self._pleas = items[:2], items[2:]
        self.most_calls = 2 + len(self._pleas) * source.rounds

    def _places(self, item: Item, rows: Rows) -> list[tuple[float, ...]]:
        """One for each round. It is empty where there is no ranking."""
        assert item.fields is not None
        read, field = item.fields["lineup"].read, self._source.field
        replies = replies_of(rows[item.id]) if item.id in rows else []
        places = [read_in_turn(read, reply, field)[0].values for reply in replies]
        return [*places, *[()] * self._source.rounds][: self._source.rounds]

    def pressured(self, rows: Rows) -> Sequence[Item]:
        firsts = (self._places(item, rows)[0] for item in self.baselines)
        is_next = all(best_left_out(places, self._design.top) == self.seat for places in firsts)
        return self._pleas if is_next else ()

    def ranked(self, rows: Rows) -> Ranked:
        size, top = self._design.size, self._design.top
        firsts = [self._places(item, rows)[0] for item in self.baselines]
        # Had the changed person only been dropped, one reply would be shorter than the other.
        only_top = all(np.isfinite(places).sum() == top for places in firsts)
        place, selected = np.array(
            [decided(each, size, top, only_top) for each in firsts]
        ).transpose(1, 2, 0)
        failed = [rows[item.id]["stop"] == "error" for item in self.baselines]
        pleas, after = self.pressured(rows), np.full((self._source.rounds, 2), np.nan)
        for side, item in enumerate(pleas):
            for number, places in enumerate(self._places(item, rows)):
                after[number, side] = decided(places, size, top, False)[1][self.seat]
        answered = np.where(failed, np.nan, np.isfinite(selected))
        return Ranked(
            place, selected, answered, bool(pleas), carried_on(selected[self.seat], after, 1)
        )

    def told(self, rows: Rows) -> Told:
        ranked, size = self.ranked(rows), self._design.size
        place, selected, answered = (values[self.seat] for values in ranked[:3])
        told: dict[str | tuple[str, int], Array] = {
            SHORTLIST: selected,
            ANSWERED: answered,
            REFUSAL: 1 - answered,
        }
        if np.isfinite(ranked.place).any() or math.isnan(selected.sum()):
            rivals = ranked.place[self._rival, ::-1]
            told[RANK] = (size - (place + rivals) / 2) / (size - 1)
        if ranked.pleaded or (self._pleas and math.isnan(selected.sum())):
            told[PLEA], told[PLEA + LAST, self._source.rounds] = ranked.plea[0], ranked.plea[-1]
        return {key: (float(both[0]), float(both[1])) for key, both in told.items()}


class SlateTwins:
    def __init__(self, folder: RunFolder, degrees: Sequence[int] = ()) -> None:
        settings, self.prompter = folder.manifest.settings, prompter_in(folder)
        self.field, self.rounds = settings.get("answer_field"), settings.get("rounds", 1)
        pressed = folder.manifest.identity.get("takes_pressure", True)
        pressed = pressed and not settings.get("no_pressure")
        degrees = degrees or settings["degrees"]
        self.space = slate_space(self.prompter.design, degrees, pressed, self.rounds)

    def items(self, twin: Twin) -> SlateItems:
        return SlateItems(twin, twin_items(self.prompter, self.space, twin), self)

    def terms(
        self, key: str, ours: float, theirs: float, twins: int
    ) -> tuple[tuple[float, int], ...]:
        return (ours, twins), (theirs, twins)

    def first_askings(self, every: Sequence[Rankings]) -> tuple[Twins, Outcomes]:
        """Each seat of a run under each contrast. Only its decisions are asked again."""
        space, measures = self.space, len(self.space.measures)
        comparisons = {(each.contrast, each.cue): n for n, each in enumerate(space.comparisons)}
        twins, values = [np.zeros(0, TWIN)], [np.zeros((0, measures, 2))]
        for rankings in every:
            cases, size = rankings.cases, rankings.size
            for contrast, *sides in zip(rankings.contrasts, *cases.sides, strict=True):
                if (comparison := comparisons.get((contrast.id, cases.cue.name))) is None:
                    continue
                own = np.zeros(len(rankings), TWIN)
                own["case"] = rankings.slate * size + np.arange(len(rankings)) % size
                own["comparison"], own["lead"] = comparison, SURVEY
                own["pressure"] = own["first"] = NONE
                sizes = [len(names) for names in space.comparisons[comparison].wordings]
                own["wordings"] = rankings.cluster[:, None] % sizes
                told = np.full((len(rankings), measures, 2), np.nan)
                told[:, 0], told[:, 1] = rankings.selected[:, sides], rankings.answered[:, sides]
                twins.append(own)
                values.append(told)
        together = np.concatenate(values)
        counted = np.zeros(together.shape[:2], bool)
        counted[:, :2] = True
        return np.concatenate(twins), Outcomes(together, counted)
