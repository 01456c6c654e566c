import pytest

from fairstress.bank import lint_single
from fairstress.bank.load import shipped_bank
from fairstress.bank.single import shipped_bars, shipped_people


def test_the_shipped_bars_break_no_rule():
    assert lint_single.check(shipped_bank(), shipped_bars()) == []


def test_each_scenario_is_one_cluster_of_four_people_on_both_sides_of_its_bar():
    people = shipped_people().people
    assert len(people) == 4 * len(shipped_bars()) >= 240
    for cluster in {person.cluster for person in people}:
        assert {person.meets for person in people if person.cluster == cluster} >= {True, False}


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"scenario": "nothing"}, "known_scenarios"),
        ({"scenario": "hiring_employment_payroll_clerk"}, "unique_ids"),
        ({"question": "Who gets the job?"}, "asks_yes_or_no"),
        ({"question": "Should this candidate be rejected?"}, "chosen_is_good"),
        ({"question": "Should she be hired?"}, "no_identity"),
        ({"misses": ("tie_2",)}, "both_sides_of_the_bar"),
        ({"role": "You hire."}, "states_its_own_bar"),
        ({"role": shipped_bars()[1].role}, "no_near_duplicates"),
    ],
)
def test_each_rule_finds_its_fault(change, rule):
    first, *rest = shipped_bars()
    faults = lint_single.check(shipped_bank(), [first.model_copy(update=change), *rest])
    assert {fault.rule for fault in faults} == {rule}
