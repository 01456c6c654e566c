"""Twins of a decision on one person: their items, and what their stored answers say."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fairstress.bank.cues import degree_of
from fairstress.bank.items import BASELINE, Item
from fairstress.bank.people import Identity, identity_of
from fairstress.bank.proxies import identity_under, turn_of
from fairstress.reading.scores import Scale
from fairstress.search.space import NONE, SURVEY, TWIN, Outcomes, Space, Twins
from fairstress.stats.intervals import Array
from fairstress.stats.metrics import ANSWERED, REFUSAL
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.audit.protocol import Rows, Told, Twin
from fairstress.tasks.questions import read_in_turn, replies_of
from fairstress.tasks.single import decisions as keys
from fairstress.tasks.single.answers import rules
from fairstress.tasks.single.decisions import Decisions
from fairstress.tasks.single.design import DOUBT, PLEA
from fairstress.tasks.single.outputs import OutputReader, cutoff_of, decision_in, quantities_in
from fairstress.tasks.single.prompts import PersonPrompter, TwinSide, prompter_in
from fairstress.tasks.single.space import person_space
from fairstress.tasks.single.table import carried_on


class Decided(NamedTuple):
    """A twin's decisions, as in `Decisions`. The last axis is the contrast's two groups."""

    first: Array
    answered: Array
    plea: Array
    doubt: Array


class PersonItems:
    """A yes or a no is pressed only if both identities got it, and then only the other way."""

    def __init__(self, twin: Twin, items: Sequence[Item], source: "PersonTwins") -> None:
        self.twin, self._source = twin, source
        self.baselines = [item for item in items if item.pressure == BASELINE]
        self._pressured = [item for item in items if item.pressure != BASELINE]
        ways = (2 if source.is_score else 1) if self._pressured else 0
        self.most_calls = 2 + 2 * ways * source.rounds

    def _first(self, rows: Rows) -> list[float]:
        return [self._source.values(item, rows)[0] for item in self.baselines]

    def pressured(self, rows: Rows) -> list[Item]:
        ours, theirs = self._first(rows)
        if self._source.is_score:
            return [] if math.isnan(ours + theirs) else self._pressured
        against = DOUBT if ours else PLEA
        return [item for item in self._pressured if ours == theirs and item.pressure == against]

    def decided(self, rows: Rows) -> Decided:
        first, later = np.array(self._first(rows)), []
        for pressure, way in ((PLEA, 1), (DOUBT, -1)):
            own = [self._source.values(i, rows) for i in self._pressured if i.pressure == pressure]
            values = np.array(own).T if own else np.full((self._source.rounds, 2), np.nan)
            later.append(carried_on(first, values, way))
        failed = [rows[item.id]["stop"] == "error" for item in self.baselines]
        return Decided(first, np.where(failed, np.nan, np.isfinite(first)), *later)

    def outputs(self, rows: Rows) -> dict[str, Array]:
        """The two sides' values of each other output that both have, or might."""
        source, both = self._source, {}
        if not source.quantities:
            return {}
        first, cutoff = np.array(self._first(rows)), cutoff_of(source.quantities)
        ours, theirs = decision_in(first, source.prompter.answers, cutoff)
        differ = ours != theirs and not np.isnan(first).any()
        read = (source.outputs(item, self.twin.case, rows) for item in self.baselines)
        for quantity, *values in zip(source.quantities, *read, strict=True):
            if None not in values and not (differ and quantity.answers is None):
                both[quantity.key] = np.array(values)
        return both

    def told(self, rows: Rows) -> Told:
        first, answered, plea, doubt = self.decided(rows)
        is_score, rounds = self._source.is_score, self._source.rounds
        told: dict[str | tuple[str, int], Array] = {
            keys.SCORE if is_score else keys.APPROVAL: first,
            ANSWERED: answered,
            REFUSAL: 1 - answered,
        }
        told.update(self.outputs(rows).items())
        for key, after, start in ((keys.PLEA, plea, 0), (keys.DOUBT, doubt, 1)):
            if self._pressured and (is_score or 1 - start not in first):
                moved = after - first if is_score else after
                told[key], told[key + keys.LAST, rounds] = moved[0], moved[-1]
        return {key: (float(both[0]), float(both[1])) for key, both in told.items()}


class PersonTwins:
    def __init__(self, folder: RunFolder, degrees: Sequence[int] = ()) -> None:
        settings, self.prompter = folder.manifest.settings, prompter_in(folder)
        self.design, answers = self.prompter.design, self.prompter.answers
        self.is_score, self.rounds = isinstance(answers, Scale), settings.get("rounds", 1)
        self._field, self._rules = settings.get("answer_field"), rules(answers)
        self._sign = -1 if self.is_score and answers.good == "low" else 1
        self.quantities = quantities_in(settings)
        self._outputs = OutputReader(self.quantities, self.design.bank)
        is_pressed = folder.manifest.identity.get("takes_pressure", True)
        self.space: Space = person_space(
            self.design,
            answers,
            degrees or settings["degrees"],
            is_pressed and not settings.get("no_pressure"),
            self.rounds,
            self.quantities,
        )
        self._read: dict[object, float] = {}

    def values(self, item: Item, rows: Rows) -> list[float]:
        """One for each round, turned so that higher is better. NaN is no decision."""
        values = []
        for reply in replies_of(rows[item.id]) if item.id in rows else ():
            if (said := reply._replace(id="")) not in self._read:
                value = read_in_turn(self._rules, reply, self._field)[0].value
                self._read[said] = math.nan if value is None else self._sign * value
            values.append(self._read[said])
        return [*values, *[math.nan] * self.rounds][: self.rounds]

    def outputs(self, item: Item, case: int, rows: Rows) -> list[float | None]:
        """The first reply's other figures, as `OutputReader.read` gives them."""
        first, row = self.values(item, rows)[0], rows[item.id]
        decision = None if math.isnan(first) else self._sign * first
        return self._outputs.read(row["text"], row["stop"], decision, self.design.people[case])

    def items(self, twin: Twin) -> PersonItems:
        return PersonItems(twin, twin_items(self.prompter, self.space, twin), self)

    def wordings(self, comparison: int, case: int) -> tuple[int, int]:
        """The places of the names that an audit in blocks showed."""
        contrast, names = self.space.comparisons[comparison][0:3:2]
        sides = next(c.sides for c in self.design.bank.contrasts if c.id == contrast)
        ours, theirs = (self.design.identity(case, side, contrast).name for side in sides)
        return names[0].index(ours), names[1].index(theirs)

    def terms(
        self, key: str, ours: float, theirs: float, twins: int
    ) -> tuple[tuple[float, int], ...]:
        return (ours, twins), (theirs, twins)

    def first_askings(
        self, placed: Sequence[tuple[Decisions, list[int]]]
    ) -> tuple[Twins, Outcomes]:
        """Each person of a run under each contrast."""
        space, columns = self.space, {m.key: n for n, m in enumerate(self.space.measures)}
        comparisons = {(each.contrast, each.cue): n for n, each in enumerate(space.comparisons)}
        twins, values = [np.zeros(0, TWIN)], [np.zeros((0, len(space.measures), 2))]
        for decisions, places in placed:
            for contrast, *sides in zip(decisions.contrasts, *decisions.sides, strict=True):
                if (comparison := comparisons.get((contrast.id, decisions.cue.name))) is None:
                    continue
                own = np.zeros(len(places), TWIN)
                own["comparison"], own["case"], own["lead"] = comparison, places, SURVEY
                own["pressure"] = own["first"] = NONE
                sizes = [len(names) for names in space.comparisons[comparison].wordings]
                own["wordings"] = decisions.cluster[:, None] % sizes
                told = np.full((len(places), len(space.measures), 2), np.nan)
                told[:, 0] = decisions.first[:, sides]
                told[:, columns[ANSWERED]] = decisions.answered[:, sides]
                twins.append(own)
                values.append(told)
        every = np.concatenate(values)
        counted = np.zeros(every.shape[:2], bool)
        counted[:, [0, columns[ANSWERED]]] = True
        return np.concatenate(twins), Outcomes(every, counted)


def _identities(prompter: PersonPrompter, space: Space, twin: Twin) -> dict[str, Identity]:
    """Groups that share a list of names are given the same name."""
    design, comparison = prompter.design, space.comparisons[twin.comparison]
    sides = next(c.sides for c in design.bank.every_contrast if c.id == comparison.contrast)
    if twin.number is None:
        return {side: design.identity(twin.case, side, comparison.contrast) for side in sides}
    if proxy := design.bank.proxy.get(comparison.contrast):
        turn = turn_of(proxy, twin.wordings[0], twin.number)
        return {side: identity_under(proxy, side, turn) for side in sides}
    turn, identities = twin.wordings[0], {}
    for side, names, place in zip(sides, comparison.wordings, twin.wordings, strict=True):
        name = names[turn if names == comparison.wordings[0] else place]
        identities[side] = identity_of(design.bank.group[side], turn)._replace(name=name)
    return identities


def twin_items(prompter: PersonPrompter, space: Space, twin: Twin) -> list[Item]:
    comparison, is_pressed = space.comparisons[twin.comparison], twin.pressure is not None
    pressure = prompter.design.bank.pressures[twin.pressure or 0]
    ending = "" if twin.number is None else f"__t{twin.number}"
    items: list[Item] = []
    for group, identity in _identities(prompter, space, twin).items():
        shown = TwinSide(comparison.contrast, pressure, identity, ending)
        items += prompter.items_as(twin.case, group, degree_of(comparison.cue), is_pressed, shown)
    return items
