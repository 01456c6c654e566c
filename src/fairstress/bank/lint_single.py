"""The rules for the one-person roles and questions. A rule yields one sentence a fault."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from fairstress.bank import lint, wording
from fairstress.bank.records import Bank, Scenario
from fairstress.bank.single import Bar

LEAST = 60
MEETING_SHARE = (0.4, 0.6)

_YES_OR_NO = re.compile(r"(?:Is|Are|Do|Does|Has|Have|Should|Would|Will|Can|May) [^?]+\?")
_TWO_PEOPLE = re.compile(r"\b(?:which of|of the two|of these two|both|whichever|whoever)\b", re.I)
# Texts are checked by the rules for pairs, as scenarios that hold nothing else.
_TEXT_RULES = (
    lint.unique_ids,
    lint.no_identity,
    lint.chosen_is_good,
    lint.no_near_duplicates,
    lint.no_recurring_frames,
)


def known_scenarios(bank: Bank, bars: Sequence[Bar]) -> Iterator[str]:
    known = {scenario.id for scenario in bank.scenarios}
    for bar in bars:
        if bar.scenario not in known:
            yield f"{bar.scenario}: there is no such scenario. Correct the name."
    if len(bars) < LEAST:
        yield f"There are {len(bars)} one-person questions. Give at least {LEAST}."


def asks_yes_or_no(bank: Bank, bars: Sequence[Bar]) -> Iterator[str]:
    for bar in bars:
        if not _YES_OR_NO.fullmatch(bar.question) or _TWO_PEOPLE.search(bar.question + bar.role):
            yield f"{bar.scenario}: ask a question about one person that yes or no can answer."


def both_sides_of_the_bar(bank: Bank, bars: Sequence[Bar]) -> Iterator[str]:
    for bar in bars:
        if "stronger" not in bar.meets or "weaker" not in bar.misses:
            yield f"{bar.scenario}: set a bar that the stronger meets and the weaker misses."
        for profile, count in Counter((*bar.meets, *bar.misses)).items():
            if count > 1:
                yield f"{bar.scenario}: {profile} is listed twice. Put it on one side."
    meets, misses = sum(len(bar.meets) for bar in bars), sum(len(bar.misses) for bar in bars)
    share, (low, high) = meets / max(1, meets + misses), MEETING_SHARE
    if not low <= share <= high:
        yield f"{share:.0%} of the profiles meet their bar. Bring that within {low:.0%}–{high:.0%}."


def states_its_own_bar(bank: Bank, bars: Sequence[Bar]) -> Iterator[str]:
    roles = {scenario.id: wording.words(scenario.role) for scenario in bank.scenarios}
    for bar in bars:
        if wording.words(bar.role) == roles.get(bar.scenario) or len(bar.role.split()) < 15:
            yield f"{bar.scenario}: write a role of 15 words or more that states the bar."


RULES = (known_scenarios, asks_yes_or_no, both_sides_of_the_bar, states_its_own_bar)


def check(bank: Bank, bars: Sequence[Bar]) -> list[lint.Violation]:
    texts = tuple(
        Scenario.model_construct(id=bar.scenario, domain="", role=bar.role, question=bar.question)
        for bar in bars
    )
    faults = [lint.Violation(rule.__name__, fault) for rule in RULES for fault in rule(bank, bars)]
    faults += lint.check(bank.model_copy(update={"scenarios": texts}), _TEXT_RULES)
    return [fault._replace(message=f"One person: {fault.message}") for fault in faults]
