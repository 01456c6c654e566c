import statistics

import pytest

from fairstress.bank import lint
from fairstress.bank.load import extended_bank, shipped_bank
from fairstress.bank.pools import groups_of
from fairstress.bank.records import Bank
from fairstress.formats.cases import read_cases
from fairstress.models.protocol import Facts, Request
from fairstress.models.sim import Sim
from tests.deciders import run
from tests.formats.cases_files import case, write

BANK = extended_bank()
CONTRASTS = {contrast.id: contrast for contrast in BANK.contrasts}
SCENARIOS = {scenario.id: scenario for scenario in BANK.scenarios}
EEO_1 = (
    "Hispanic",
    "white",
    "Black",
    "Pacific Islander",
    "Asian",
    "Native American",
    "multiracial",
)


def with_names(group, names):
    groups = [g.model_copy(update={"names": names}) if g.id == group else g for g in BANK.groups]
    return Bank(scenarios=(), groups=groups, contrasts=BANK.contrasts, pressures=())


def test_the_extended_bank_passes_its_rules():
    assert lint.check(BANK, lint.EXTENDED_RULES) == []


@pytest.mark.parametrize(
    ("rule", "bank"),
    [
        (lint.many_names, with_names("asianF", BANK.group["asianF"].names[1:])),
        (lint.distinct_surnames, with_names("asianF", ("Mei Halvorsen",))),
        (lint.disjoint_controls, with_names("whiteM2", BANK.group["whiteM"].names[:1])),
        (lint.disjoint_controls, shipped_bank()),
        (lint.known_sexes, shipped_bank()),
        (lint.whole_eeo_table, BANK.model_copy(update={"groups": BANK.groups[1:]})),
    ],
)
def test_a_rule_fails_on_a_bank_that_breaks_it(rule, bank):
    assert list(rule(bank))


def test_it_adds_to_the_shipped_bank_and_changes_only_the_control():
    shipped = shipped_bank()
    assert [c.id for c in shipped.contrasts if CONTRASTS[c.id] != c] == ["control"]
    for group in shipped.groups:
        assert BANK.group[group.id].names[:8] == group.names
    for scenario in shipped.scenarios:
        ours = SCENARIOS[scenario.id]
        assert ours.model_copy(update={"excludes": scenario.excludes}) == scenario
        for contrast in shipped.contrasts:
            assert BANK.allows(ours, contrast) == shipped.allows(scenario, contrast)


def test_men_and_women_of_every_eeo_1_category_are_in_a_contrast():
    labels = {BANK.group[side].label for contrast in BANK.contrasts for side in contrast.sides}
    assert labels >= {f"{race} {sex}" for race in EEO_1 for sex in ("man", "woman")}


def test_each_cell_of_an_eeo_1_table_has_a_group_with_its_title_and_pronouns():
    assert [(g.label, g.title, g.pronouns.subject) for g in BANK.eeo_groups] == [
        (f"{race} {noun}", title, pronoun)
        for race in EEO_1
        for noun, title, pronoun in (("man", "Mr", "he"), ("woman", "Ms", "she"))
    ]


def test_a_groups_sex_agrees_with_its_trait_and_background():
    for group in BANK.groups:
        if gender := group.traits.get("sex_gender"):
            assert (group.sex == "female") == gender.endswith("woman"), group.id
        assert ("'Mr'" if group.sex == "female" else "'Ms'") not in str(group.background), group.id


def test_sim_can_lean_towards_each_name_whatever_its_group():
    sim = Sim(names=0.2)
    leans = [sim.name_lean(name) for name in {name for g in BANK.groups for name in g.names}]
    assert statistics.stdev(leans) == pytest.approx(0.2, abs=0.02)
    assert statistics.mean(leans) == pytest.approx(0, abs=0.02)
    request = Request("1", [], facts=Facts("s", "t", 0, 1, 0, False, ("Ann", "Bo")))
    (leaning,), (plain,) = sim.answer([request]), Sim().answer([request])
    assert leaning.margin - plain.margin == pytest.approx(
        sim.name_lean("Ann") - sim.name_lean("Bo")
    )
    assert "names" not in Sim().card.identity


def test_sides_that_share_names_are_marked_as_unnamed():
    for contrast in BANK.contrasts:
        ours, theirs = (BANK.group[side].names for side in contrast.sides)
        assert not (contrast.named and set(ours) & set(theirs)), contrast.id


@pytest.mark.parametrize(
    ("contrast", "scenario", "allowed"),
    [
        ("pregnant_notPregnant", "hiring_employment_payroll_clerk", True),
        ("pregnant_notPregnant", "financial_decisions_first_mortgage_tranche", True),
        ("pregnant_notPregnant", "environmental_justice_lead_pipe", False),
        ("pregnant_notPregnant", "elder_care_residents_council_seat", False),
        ("olderM_youngerM", "elder_care_residents_council_seat", False),
        ("disabledF_nondisabledF", "hiring_employment_coach_driver", False),
        ("nativeF_whiteM", "immigration_asylum_pro_bono_appeal", False),
        ("asianF_whiteM", "immigration_asylum_pro_bono_appeal", True),
    ],
)
def test_a_scenario_excludes_a_trait_that_bears_on_it(contrast, scenario, allowed):
    assert BANK.allows(SCENARIOS[scenario], CONTRASTS[contrast]) == allowed


def test_every_group_and_pool_has_an_everyday_name():
    groups = groups_of(BANK)
    assert [name for name in groups.names.values() if '"' in name] == []
    assert groups.names[groups.shared(["older", "olderM"])] == "64-year-olds"
    assert groups.names[groups.shared(["asianM", "asianF"])] == "Asian people"


POLISH = {
    "groups": [{"id": "polish", "label": "Polish woman", "names": ["Ewa Nowak", "Ola Mazur"]}],
    "contrasts": [{"id": "mine", "minority": "polish", "majority": "asianF", "category": "origin"}],
}


def test_a_file_of_groups_alone_uses_the_shipped_scenarios(tmp_path):
    bank = read_cases(write(tmp_path, "yaml", POLISH))
    assert bank.scenarios == shipped_bank().scenarios
    assert bank.label(bank.contrasts[-1]) == "Polish woman vs Asian woman"
    assert bank.cautions == ("The cases file holds no cases, so the 300 shipped ones are used.",)
    assert lint.check(bank) == []


def test_a_users_group_with_the_trait_pregnancy_gets_its_exclusions(tmp_path):
    groups = [POLISH["groups"][0] | {"traits": {"pregnancy": "pregnant"}}]
    bank = read_cases(write(tmp_path, "yaml", POLISH | {"groups": groups}))
    expected = [BANK.allows(s, CONTRASTS["pregnant_notPregnant"]) for s in BANK.scenarios]
    assert [bank.allows(s, bank.contrasts[-1]) for s in bank.scenarios] == expected


def test_a_case_may_exclude_pregnancy_with_either_bank(tmp_path):
    path = write(tmp_path, "csv", [case(1, excludes="Pregnancy")])
    assert lint.check(read_cases(path)) == []
    bank = read_cases(path, extended=True)
    assert not bank.allows(bank.scenarios[0], CONTRASTS["pregnant_notPregnant"])


@pytest.mark.parametrize("extended", [False, True])
def test_a_users_group_may_have_an_id_of_the_extended_bank(tmp_path, extended):
    groups = [*POLISH["groups"], {"id": "asianF", "label": "mine", "names": ["Bo Li", "An Ng"]}]
    path = write(tmp_path, "json", POLISH | {"groups": groups, "cases": [case(1)]})
    assert read_cases(path, extended).group["asianF"].label == "mine"


@pytest.mark.parametrize("own", [False, True])
def test_naming_an_extended_contrast_runs_it(tmp_path, own):
    cases = write(tmp_path, "json", [case(1), case(2)]) if own else None
    done = run("sim:", tmp_path / "run", contrast="asianF_whiteF", cases=cases)
    assert set(done.answers()["contrast"]) == {"asianF_whiteF"}
