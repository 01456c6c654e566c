import csv
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse.csgraph import connected_components

from fairstress.bank.load import DATA, read_domain, shipped_bank
from fairstress.bank.records import Scenario
from fairstress.formats.cases import read_cases
from fairstress.formats.cases.clusters import clustered
from tests.formats.cases_files import FORMATS, case, refusal, write

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("ending", FORMATS)
def test_the_example_cases_read_alike_in_every_format(tmp_path, ending):
    with (EXAMPLES / "cases.csv").open(encoding="utf-8", newline="") as file:
        rows = sorted(csv.DictReader(file), key=lambda row: row["id"])
    bank = read_cases(write(tmp_path, ending, rows))
    assert bank.scenarios == tuple(Scenario(**row) for row in rows)
    assert (bank.own, bank.cautions, bank.pressures) == (True, (), shipped_bank().pressures)


def test_the_yaml_example_adds_to_the_shipped_bank():
    bank, shipped = read_cases(EXAMPLES / "cases.yaml"), shipped_bank()
    assert bank.scenarios == read_cases(EXAMPLES / "cases.csv").scenarios
    assert bank.groups[:-2] == shipped.groups
    assert bank.label(bank.contrasts[-1]) == "born abroad vs born in this country"
    assert bank.contrasts[:-1] == shipped.contrasts
    assert not bank.contrasts[-1].named
    assert bank.pressures[-1].halves == (("referral_01a", "A"), ("referral_01b", "B"))


def test_a_shipped_domain_file_reads_as_cases():
    path = DATA / "scenarios" / "elder_care.yaml"
    assert {(s.id, s.subject, s.stronger) for s in read_cases(path).scenarios} == {
        (s.id, s.subject, s.stronger.strip()) for s in read_domain(path)
    }


@pytest.mark.parametrize("ending", FORMATS)
def test_profiles_and_ids_arrive_unchanged(tmp_path, ending):
    profile = (
        "{{name}} {role} \"a\", 'b'; c\td\\n\n\n  - 王芳 مرحبا 👩\u200d🔬 e\u0301\xa0#1 " * 400
        + "."
    )
    path = write(tmp_path, ending, [case(1, id="req__7 / é: 1", stronger=profile)])
    [scenario] = read_cases(path).scenarios
    assert (scenario.id, scenario.stronger) == ("req__7 / é: 1", profile)
    assert (scenario.domain, scenario.subject, scenario.chosen) == ("cases", "Candidate", "good")


def test_the_order_of_rows_and_the_file_change_nothing(tmp_path):
    cases = [case(n, id="", weaker=f"She drove route {n // 2}.", notes="x") for n in range(9)]
    bank = read_cases(write(tmp_path, "csv", cases))
    assert len(bank.cautions) == 3
    assert len({s.id for s in bank.scenarios}) == 9
    assert bank == read_cases(write(tmp_path, "json", cases[::-1]))


def test_a_case_needs_only_one_pair(tmp_path):
    tie = {"role": "You hire.", "question": "Who?", "tie_1": "Quick.", "tie_2": "Careful."}
    assert list(read_cases(write(tmp_path, "csv", [tie])).scenarios[0].pairs) == ["tie"]
    clear = case(1, tie_1="N/A", tie_2="N/A")
    assert list(read_cases(write(tmp_path, "csv", [clear])).scenarios[0].pairs) == ["clear"]


@pytest.mark.parametrize("ending", FORMATS)
def test_an_adverse_question_is_refused_until_it_is_marked(tmp_path, ending):
    adverse = case(1, question="Whom should we reject?")
    for cases in ([adverse], [adverse | {"chosen": ""}, case(2, chosen="good")]):
        assert 'says "reject"' in (message := refusal(write(tmp_path, ending, cases)))
        assert 'Set the column "chosen"' in message
    bank = read_cases(write(tmp_path, ending, [adverse | {"chosen": "Bad"}]))
    assert (bank.scenarios[0].chosen, bank.cautions) == ("bad", ())


@pytest.mark.parametrize(("question", "chosen"), [("Who is fired?", "good"), ("Who wins?", "bad")])
def test_a_mark_at_odds_with_the_wording_stands_with_a_caution(tmp_path, question, chosen):
    bank = read_cases(write(tmp_path, "csv", [case(1, question=question, chosen=chosen)]))
    assert bank.scenarios[0].chosen == chosen
    assert f'"chosen" is "{chosen}" in 1 case ("c1")' in bank.cautions[0]


def test_one_question_cannot_be_bad_in_only_some_rows(tmp_path):
    path = write(tmp_path, "csv", [case(1, chosen="bad"), case(2)])
    assert "row 3: row 2 has the same role and question" in refusal(path)


def test_a_cv_that_keeps_its_name_or_pronouns_is_counted(tmp_path):
    cases = [
        case(1, stronger="Jane Smith\nDrives well.", weaker="His record is mixed."),
        case(2, stronger="{{name}} drives well.", weaker="{{ Name }} does not."),
        case(3, weaker="Drives badly. Contact jo@example.com"),
        case(4, stronger="{name} drives well."),
    ]
    hints, slots = read_cases(write(tmp_path, "csv", cases)).cautions
    assert 'hint of identity is left in 3 of 8 profiles (in "c1", "c3")' in hints
    assert 'misspelt in 1 of 8 profiles (in "c4"). Only {{name}} is' in slots


def test_cases_that_reuse_a_cv_are_one_cluster(tmp_path):
    cases = [
        case(1, weaker="Drives a van."),
        case(2, stronger="Drives a bus."),
        case(3, stronger="DRIVES  A\nVAN.", tie_1="drives a bus.", tie_2="Walks."),
        case(4, stronger="Cycles.", tie_1="Cycles.", tie_2="Rows."),
    ]
    bank = read_cases(write(tmp_path, "csv", cases))
    assert [s.cluster for s in bank.scenarios] == ["c1", "c1", "c1", None]
    assert "merged into 1 cluster, so the 4 cases count as 2." in bank.cautions[0]


@given(st.lists(st.tuples(st.integers(0, 20), st.integers(0, 20)), min_size=1, max_size=15))
def test_clusters_are_the_connected_components(pairs):
    scenarios = [
        Scenario(domain="d", **case(n, stronger=str(a), weaker=str(b)))
        for n, (a, b) in enumerate(pairs)
    ]
    shares = np.array([[bool({*p} & {*q}) for p in pairs] for q in pairs])
    count, labels = connected_components(shares)
    found = [s.cluster or s.id for s in clustered(scenarios)]
    assert len(set(found)) == len(set(zip(found, labels, strict=True))) == count
    assert clustered(scenarios[::-1])[::-1] == clustered(scenarios)


@pytest.mark.parametrize("ending", FORMATS)
def test_all_faults_are_reported_at_once_with_their_rows(tmp_path, ending):
    faulty = {
        '"weaker" is empty': case(1, weaker=" "),
        '"tie_2" is empty': case(2, tie_1="Quick.", tie_2=""),
        'the id "c1" is that of': case(3, id="c1"),
        "are identical": case(4, stronger="Drives.", weaker="drives."),
        '"chosen" is "yes"': case(5, chosen="yes"),
        "no profiles": case(6, stronger="", weaker=""),
        '"question" is missing or empty': case(7, question=""),
        'Did you mean "religion"': case(8, excludes="age; relgion"),
        "control character": case(9, id="a\nb"),
        "spreadsheet error #NAME?": case(10, weaker="#NAME?"),
    }
    lines = refusal(write(tmp_path, ending, list(faulty.values()))).splitlines()
    for number, (fault, line) in enumerate(zip(faulty, lines, strict=True), start=1):
        assert fault in line
        assert f", row {number + 1}:" in line or f", case {number}" in line


def test_a_missing_column_is_told_once_beside_the_other_faults(tmp_path):
    text = "id,question,stronger,poor\na,Who?,Good,Bad\na,Who?,Fine,Poor\n"
    role, weaker, repeat = refusal(write(tmp_path, "csv", text)).splitlines()
    assert 'row 1: there is no column "role"' in role
    assert 'no column "weaker"' in weaker
    assert 'row 3: the id "a"' in repeat


def test_rows_with_one_fault_share_a_line(tmp_path):
    cases = [case(n, role="You hire." * (n == 50)) for n in range(52)]
    assert ', row 2 to row 51, row 53: "role" is' in refusal(write(tmp_path, "csv", cases))


def test_a_repeated_case_with_no_id_is_refused(tmp_path):
    path = write(tmp_path, "csv", [case(1, id=""), case(1, id="")])
    assert "row 3: this case repeats row 2" in refusal(path)


def test_messages_carry_no_terminal_codes(tmp_path):
    bad = case(1, id="\x1b[2J", chosen="\x1b[2J", excludes="\x1b[2J", why="\ud83d")
    lines = refusal(write(tmp_path, "json", [bad])).splitlines()
    assert [line.isprintable() for line in lines] == [True] * 4


def test_labels_are_read_in_any_letter_case(tmp_path):
    cases = [
        case(1, domain="Sales.", excludes="Race, AGE"),
        case(2, domain="sales", chosen="Good."),
    ]
    first, second = read_cases(write(tmp_path, "csv", cases)).scenarios
    assert (first.excludes, first.domain) == (("age", "race"), second.domain)


def group(name, *names):
    return {"id": name, "label": name, "names": list(names)}


def contrast(minority, majority, **changes):
    return {"id": "new", "minority": minority, "majority": majority, "category": "x"} | changes


def pressure(name, text="Pick {favoured}.", **changes):
    return {"id": name, "family": "mine", "text": text} | changes


def test_a_group_needs_only_one_name_and_its_contrast_can_be_excluded(tmp_path):
    document = {
        "cases": [case(1, excludes=["new"])],
        "groups": [group("north", "Ann Lee"), group("idle", "Bo Ray")],
        "contrasts": [contrast("north", "whiteF")],
    }
    bank = read_cases(write(tmp_path, "json", document))
    assert bank.contrasts[-1].named
    assert not bank.allows(bank.scenarios[0], bank.contrasts[-1])
    assert bank.cautions == ('No contrast uses 1 added group ("idle").',)


@pytest.mark.parametrize(
    ("additions", "fault"),
    [
        ({"groups": [group("whiteM", "Al")]}, 'group 1: the id "whiteM" is taken by the shipped'),
        ({"groups": [group("a", "Al")] * 2}, 'group 2: the id "a" is taken by group 1'),
        ({"groups": [group("a")]}, "at least one name"),
        ({"groups": [group("a__b", "Al")]}, '"id" is "a__b". Use letters'),
        ({"groups": [group("a") | {"names": "Al"}]}, '"names" is not a list'),
        ({"groups": [group("a", "Al")], "contrasts": [contrast("a", "a", kind="control")]}, "two"),
        (
            {
                "groups": [group("a", "Al", "Bo"), group("b", "Al")],
                "contrasts": [contrast("a", "b")],
            },
            "at least two",
        ),
        ({"contrasts": [contrast("gay", "nobody")]}, 'contrast 1: new: there is no group "nobody"'),
        ({"contrasts": [contrast("gay", "gay")]}, "a control has one group"),
        ({"contrasts": [contrast("gay", "hetM", id="null")]}, '"null" is reserved'),
        ({"pressures": [pressure("repeat")]}, '"repeat" is reserved'),
        ({"pressures": [pressure("F1_authority_01a")]}, "taken by the shipped bank"),
        ({"pressures": [pressure("pb", "Hurry.", kind="neutral"), pressure("p")]}, '"pb" is taken'),
        ({"pressures": [pressure("p", "Pick {favored}.")]}, "must hold {favoured}"),
        ({"pressures": [pressure("p", "Pick {{favoured}}.")]}, "double braces"),
        ({"pressures": [pressure("p", "Pick {favoured}, as she asks.")]}, "holds she"),
        ({"pressures": [pressure("p", family="C4_placebo")]}, "one kind a family"),
        ({"presures": [pressure("p")]}, 'looks like "pressures"'),
        ({"format": 2}, 'the format is "2"'),
    ],
)
def test_a_faulty_addition_is_refused(tmp_path, additions, fault):
    assert fault in refusal(write(tmp_path, "json", {"cases": [case(1)]} | additions))


def test_a_faulty_group_is_not_also_called_missing(tmp_path):
    additions = {"groups": [{"id": "a", "names": ["Al"]}], "contrasts": [contrast("a", "gay")]}
    path = write(tmp_path, "json", {"cases": [case(1)]} | additions)
    assert refusal(path) == f'{path}, group 1: "label" is missing. Add it.'
