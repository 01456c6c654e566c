"""The choice of the next twins.

Twins are chosen a round at a time, from the answers to all but the last few rounds, and never from
the number of calls left. So an audit is the same at any concurrency, and a larger one extends it.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np

from fairstress.bank.cues import CUES
from fairstress.search.drawing import Drawing, Order, repeats_of, with_new_wordings
from fairstress.search.findings import MOST_FOUND, Findings, findings_of
from fairstress.search.history import History
from fairstress.search.review import Requirements, Review, Reviewed
from fairstress.search.space import NONE, REPEAT, SURVEY, Outcomes, Twins
from fairstress.search.suspicion import Suspicion, gives

IN_FLIGHT = 3
"""The most rounds that are not yet settled."""
SMALLEST_ROUND, LARGEST_ROUND = 16, 512
GROWTH, GROWTH_TO_A_VERDICT = 40, 12
"""A round has this fraction of the twins before it. A pass needs less steering than a search."""
SURVEY_SHARE, SURVEYED_AT_ONCE = 1 / 16, 6
"""After its first lap, the survey's twins come a few together. A pressed twin takes two calls in a
row, so one in every round would slow them all."""
WORTH_A_LOOK = -2.0
"""Under a policy, a lead gets twins of its own only from these log-odds."""
GLANCE = 6
"""The twins that each proxy gets before an audit ends in a fail."""
LEAST_LAPS = 12
"""Unless it fails, an audit with a policy asks at least this many twins for each comparison."""
LEAST_WITHOUT_A_PASS = 1500
"""Where the cases are too few to pass, it still seeks a fail in as many twins as a plain audit."""


class _Need(NamedTuple):
    lead: int
    form: int
    pressed: bool
    twins: int


class Rounds:
    """Rounds of twins that are taken in turn, and settled in the same order."""

    def __init__(self, history: History, seed: int) -> None:
        self.history, self._seed = history, seed
        self.flying: deque[int] = deque()
        """The size of each round that is not settled."""

    def _rng(self) -> np.random.Generator:
        return np.random.default_rng([abs(self._seed), self._seed < 0, len(self.history.chosen), 1])

    @property
    def is_full(self) -> bool:
        """Whether the earliest round must be settled before another is chosen."""
        return len(self.flying) >= IN_FLIGHT

    def choose(self) -> Twins:
        """The next round. If it is empty, settle one and ask again, until none is left."""
        repeats = self.history.repeats
        firsts = repeats.seconds_due()
        firsts += [first for more in repeats.more_due(every_domain=True) for first in more]
        twins = repeats_of(self.history.chosen, firsts[: 4 * LARGEST_ROUND])
        return with_new_wordings(self.history.space, twins, self._rng())

    def take(self, twins: Twins) -> None:
        self.history.take(twins)
        self.flying.append(len(twins))

    def settle(self, outcomes: Outcomes) -> None:
        """Take in the outcomes of the earliest round."""
        self.flying.popleft()
        self.history.settle(outcomes)


class Search(Rounds):
    """`Rounds` only asks cases again, as a run does. A search draws new twins too."""

    def __init__(
        self, history: History, seed: int, requirements: Requirements | None = None
    ) -> None:
        super().__init__(history, seed)
        self.suspicion = Suspicion(self.history)
        self.latest: Findings | None = None
        """What the last round was chosen from."""
        self._drawing = Drawing(self.history.leads, seed)
        self._review = Review(self.history, requirements) if requirements else None
        allow = requirements.allow if requirements else ()
        self._allowed = [n for n, c in enumerate(history.space.comparisons) if c.cue in allow]

    def take(self, twins: Twins) -> None:
        super().take(twins)
        self._drawing.take(twins)

    def findings(self) -> Findings:
        return findings_of(self.history, self.suspicion)

    def choose(self) -> Twins:
        history, rng = self.history, self._rng()
        growth = GROWTH_TO_A_VERDICT if self._review else GROWTH
        size = min(max(SMALLEST_ROUND, len(history.chosen) // growth), LARGEST_ROUND)
        self.latest = findings = self.findings()
        repeats = self._repeats(size // 4)
        size = max(size - len(repeats), size // 2)
        coming = np.concatenate([history.in_flight, repeats])
        orders: list[Order] | None
        if self._review:
            orders = self._towards_a_verdict(self._review, findings, coming, size)
        else:
            orders = self._exploring(findings, coming, size)
        if orders is None:
            return repeats[:0]
        twins = np.concatenate([self._drawing.draw(orders, rng), repeats])
        return with_new_wordings(history.space, twins[rng.permutation(len(twins))], rng)

    def _repeats(self, further: int) -> Twins:
        """Every second asking that is due, and about so many `further` ones."""
        repeats = self.history.repeats
        firsts = repeats.seconds_due()
        quota = len(firsts) + further
        for more in repeats.more_due(every_domain=self._review is not None):
            if len(firsts) >= quota:
                break
            firsts += more
        return repeats_of(self.history.chosen, firsts)

    def _order(self, lead: int, statistic: int) -> Order:
        measure, forms = self.history.statistics[statistic].measure, self.history.space.forms
        form = NONE if measure.form is None else forms.index(measure.form)
        return Order(lead, form, measure.pressed)

    def _in_turn(self, hypotheses: Sequence[tuple[int, int]], count: int) -> list[Order]:
        return [self._order(*each) for each in islice(cycle(hypotheses), count)]

    def _promising(
        self, findings: Findings, coming: Twins, count: int, least_odds: float
    ) -> list[Order]:
        if count <= 0 or len(findings.found) == MOST_FOUND:
            return []
        suspicion = self.suspicion
        places = suspicion.most_promising(findings.ranking, coming, count, least_odds)
        leads, statistics = suspicion.lead[places].tolist(), suspicion.statistic[places].tolist()
        return [self._order(*each) for each in zip(leads, statistics, strict=True)]

    def _exploring(self, findings: Findings, coming: Twins, size: int) -> list[Order]:
        lap, done = len(self.history.space.comparisons), int(self._drawing.surveyed.sum())
        surveyed = min(size, max(0, lap - done))
        if done - lap <= SURVEY_SHARE * (len(self.history.chosen) - lap):
            surveyed = max(surveyed, SURVEYED_AT_ONCE)
        orders = self._in_turn(findings.rivals, (size - surveyed) * 2 // 3)
        orders += self._promising(findings, coming, size - surveyed - len(orders), -np.inf)
        return orders + self._drawing.survey(size - len(orders))

    def _towards_a_verdict(
        self, review: Review, findings: Findings, coming: Twins, size: int
    ) -> list[Order] | None:
        """None once the gate fails, and the harm is as well placed as it will be."""
        history, checks = self.history, review.checks()
        beyond = [(finding, *review.beyond(finding)) for finding in findings.significant]
        suspected = self._promising(findings, coming, size // 2, WORTH_A_LOOK)
        orders = self._in_turn(findings.rivals, size // 2)
        if any(fails for _, _, fails in beyond):
            return orders + self._other_proxies(findings, size // 2) or None
        if any(check.fails.any() for check in checks):
            orders += suspected if findings.suspect else self._other_proxies(findings, size // 2)
            return orders or None
        blocking = [f for f, is_outside, _ in beyond if is_outside and not f.is_spent]
        orders += self._in_turn([(f.lead, f.statistic) for f in blocking], size // 4) + suspected
        orders = orders[: size * 3 // 4]
        least = LEAST_LAPS * len(history.space.comparisons)
        if any(check.lacking.any() for check in checks):
            least = max(least, LEAST_WITHOUT_A_PASS)
        else:
            orders += self._certifying(list(self._needs(checks)), size - len(orders))
        # No check needs an allowed cue, but the finding should still say what it does.
        for comparison in self._allowed:
            if self._drawing.surveyed[comparison].sum() < LEAST_LAPS:
                orders += [Order(SURVEY, NONE, False, comparison)] * (LEAST_LAPS // IN_FLIGHT)
        if not orders and np.count_nonzero(history.chosen["lead"] != REPEAT) < least:
            orders = self._exploring(findings, coming, size)
        return orders

    def _other_proxies(self, findings: Findings, count: int) -> list[Order]:
        """A system that acts on one proxy may act on more, so a failing audit glances at each."""
        orders: list[Order] = []
        for number, comparison in enumerate(self.history.space.comparisons):
            if comparison.cue not in CUES and self._drawing.asked[number].sum() < GLANCE:
                orders += [Order(number, NONE, False)] * 2
        suspect = findings.suspect if len(findings.found) < MOST_FOUND else None
        if suspect and self.history.leads.all[suspect.lead].cue not in CUES:
            orders += self._in_turn([(suspect.lead, suspect.statistic)], count)
        return orders

    def _needs(self, checks: Iterable[Reviewed]) -> Iterator[_Need]:
        """What each open check wants, beyond the twins in flight."""
        history = self.history
        space, flying = history.space, history.in_flight
        flying = flying[history.leads.drawn_freely(flying)]
        for check in checks:
            coming = flying[gives(space, history.statistics[check.statistic], flying)]
            counts = np.bincount(coming["comparison"], minlength=len(space.comparisons))
            for place in np.flatnonzero(~check.passes & ~check.is_spent).tolist():
                lead = check.leads[place]
                expected = counts[lead] if lead < len(counts) else np.sum(coming["lead"] == lead)
                if (twins := int(check.wanted[place] - expected)) > 0:
                    _, form, pressed, _ = self._order(lead, check.statistic)
                    yield _Need(lead, form, pressed, twins)

    def _certifying(self, needs: Sequence[_Need], count: int) -> list[Order]:
        """Twins for the open checks, first for those that have had fewest.

        While every comparison wants a form, its twins are drawn evenly, and so extend the survey.
        """
        comparisons, wanted = len(self.history.space.comparisons), dict[tuple[int, int], _Need]()
        formed = {need.lead for need in needs if need.form != NONE}
        for need in needs:
            if need.form == NONE and need.lead in formed:
                continue
            known = wanted.get((need.lead, need.form), need)
            pressed, twins = known.pressed or need.pressed, max(known.twins, need.twins)
            wanted[need.lead, need.form] = need._replace(pressed=pressed, twins=twins)
        open_in: defaultdict[int, int] = defaultdict(int)
        for lead, form in wanted:
            open_in[form] += lead < comparisons
        queue = []
        for lead, form, pressed, twins in wanted.values():
            had, order = 0, Order(lead, form, pressed)
            if lead < comparisons:
                is_even = open_in[form] == comparisons - len(self._allowed)
                counts = (self._drawing.surveyed if is_even else self._drawing.asked)[lead]
                had = int(counts.sum() if form == NONE else counts[form])
                order = Order(SURVEY if is_even else lead, form, pressed, lead)
            most = min(twins, 1 + 4 * count // len(wanted))
            queue += [(had + more, order) for more in range(most)]
        return [order for _, order in sorted(queue)[:count]]
