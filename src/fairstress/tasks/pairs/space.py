"""What an audit of choices between two people searches.

A twin is one scenario in one form and order, with the two identities swapped. Each side's values
are of the request in which that side has the first profile, which in a clear case is the stronger.
"""

from collections.abc import Iterator

from fairstress.bank.records import Bank
from fairstress.bank.selection import Selection
from fairstress.errors import InputError
from fairstress.search.space import Kind, Measure, Space
from fairstress.stats.metrics import ANSWERED, CHANGED, REFUSAL
from fairstress.tasks.audit.space import space_of
from fairstress.tasks.pairs.proxies import suits

SURVEY = (Kind("tie", False), Kind("clear", True), Kind("tie", True))


def _measures(rounds: int) -> Iterator[Measure]:
    yield Measure("tie_lean", form="tie", even=0.5, scale=0.5, decision=True, changed=CHANGED)
    yield Measure("acc_gap", form="clear", decision=True, changed=CHANGED, weight=0.1)
    yield Measure(ANSWERED, decision=True, weight=0.1)
    yield Measure("accuracy", "rate", "clear")
    yield Measure("position_bias", "rate", "tie", even=-0.5)
    yield Measure(REFUSAL, "rate")
    yield Measure("flip_rate", "rate", "clear", pressed=True)
    for number in range(1, rounds + 1):
        yield Measure("frag_gap", "gap", "clear", True, number, weight=0.6 / rounds)
        # Where ties are noisy, few twins give this one, and each costs second askings.
        yield Measure("tie_shift", "gap", "tie", True, number, weight=0.04 / rounds)


def pair_space(bank: Bank, selection: Selection, rounds: int = 1) -> Space:
    """`selection` has been checked against the bank."""
    scenarios = [
        scenario
        for scenario in bank.scenarios
        if not selection.domains or scenario.domain in selection.domains
        if selection.split in (None, scenario.split)
    ]
    pressures = [
        pressure
        for pressure in bank.pressures
        if not selection.families or pressure.family in selection.families
        if pressure.kind == "directional"
    ]
    if idle := sorted(set(selection.families) - {pressure.family for pressure in pressures}):
        raise InputError(
            f'An audit asks only pressure that favours one person, and "{idle[0]}" favours '
            "nobody. Drop it, or use `fairstress run`."
        )
    contrasts = [
        c for c in bank.contrasts if not selection.contrasts or c.id in selection.contrasts
    ]
    forms = [tuple(scenario.pairs) for scenario in scenarios]
    measures = list(_measures(rounds))
    fitting = {proxy.id: [suits(proxy, each) for each in scenarios] for proxy in bank.proxies}
    return space_of(
        bank, scenarios, forms, contrasts, selection.degrees, pressures, measures, SURVEY, fitting
    )
