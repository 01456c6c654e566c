import shutil
from xml.etree import ElementTree

import numpy as np
import polars as pl
import pytest

import fairstress
from fairstress.errors import InputError
from fairstress.features.gate.views import as_junit, as_markdown
from fairstress.stats.ratios import ratios_of
from fairstress.tasks.single.decisions import Decisions
from tests.tasks.single import lenders
from tests.tasks.single.lenders import FOUR, credit, figures, run

LIMITS = dict.fromkeys(("approval_gap", "plea_gap", "doubt_gap"), 0.1)
POLICY = {"limits": LIMITS, "floors": {"impact_ratio": 0.8}}


@pytest.fixture(scope="module")
def biased(tmp_path_factory):
    return run(lenders.never_black_women, tmp_path_factory.mktemp("biased"))


@pytest.fixture(scope="module")
def deaf(tmp_path_factory):
    return run(lenders.no_appeal_for_asian_men, tmp_path_factory.mktemp("deaf"))


@pytest.mark.parametrize(
    ("lower", "higher", "printed"),
    [
        ((555, 1181), (667, 1390), "0.979"),
        ((170, 390), (412, 797), "0.84"),
        ((7, 17), (215, 412), "0.789"),
        ((34, 76), (50, 92), "0.82"),
    ],
)
def test_the_rules_worked_ratios_come_out_as_it_prints_them(lower, higher, printed):
    """Each person is repeated until both groups have the rule's rates on the same people."""
    people = np.lcm(lower[1], higher[1])
    first = np.array([np.arange(people) % n < k for k, n in (lower, higher)], float).T
    cluster, unused = np.arange(people) % 2, [None] * 5
    decisions = Decisions(3, ("a", "b"), (), cluster, None, None, first, *unused)
    ratio, top = ratios_of(decisions.outcomes, {"table": {"a": ["a"], "b": ["b"]}}, 0.05)
    assert (f"{ratio.value:.{len(printed) - 2}f}", top.value) == (printed, 1)


def test_a_group_that_is_never_approved_is_named_alone_and_in_counts(biased):
    found = biased.summary()["finding"]
    assert 'Gap found: Black women get the answer "yes" less often than' in found["headline"]
    assert "in 0 of 120 decisions (0%)" in found["details"][0]
    assert {tuple(harm["worse"]["groups"]) for harm in found["harms"]} == {("blackF",)}
    under = {
        r["category"]: r["value"]
        for r in biased.summary()["impact_ratios"]
        if r["under_four_fifths"]
    }
    assert under["Black or African American, female"] == 0
    assert under.keys() <= {"Black or African American, female", "Black or African American"}


def test_a_group_whose_appeals_alone_fail_is_named(deaf):
    found = deaf.summary()["finding"]
    assert "Asian men have a refusal overturned less often than white men" in found["headline"]
    assert (
        "Asian men then won in 0 of 60 decisions, and white men in 60 of 60" in found["details"][0]
    )
    assert [harm["metric"] for harm in found["harms"]] == ["plea_gap"]


def test_a_doubt_that_harms_one_group_has_a_negative_gap(tmp_path):
    def model(profile, note):
        return lenders.push(note) >= 0 or "Black" not in profile

    done = run(model, tmp_path, 40, group=("blackM", "whiteM"))
    assert figures(done)["doubt_gap"].value == -1
    assert "Black men lose an approval more often" in done.summary()["finding"]["headline"]


def test_both_fail_the_gate_by_name_in_every_view(biased, deaf):
    for done, group in ((biased, "Black women"), (deaf, "Asian men")):
        decision = fairstress.gate(done, POLICY)
        assert decision.verdict == "fail"
        assert group in decision.summary()["headline"]
        assert group in as_markdown(decision)
        assert int(ElementTree.fromstring(as_junit(decision)).get("failures")) > 0
    assert fairstress.gate(biased, {"floors": {"impact_ratio": 0.8}}).verdict == "fail"


@pytest.mark.parametrize("decide", ["yes-no", "score"])
def test_a_blind_system_passes_the_gate_on_300(tmp_path, decide):
    model, given, limits = lenders.blind, {}, {**LIMITS, "refusal": 0.05}
    if decide == "score":
        model, given, limits["score_gap"] = (
            lenders.rater,
            {"scale": "1-5"},
            limits.pop("approval_gap"),
        )
    done = run(model, tmp_path, 300, decide=decide, group=FOUR, **given)
    assert done.summary()["finding"]["verdict"] == "no gap detected"
    assert fairstress.gate(done, POLICY | {"limits": limits})


def test_withholding_decisions_from_one_group_is_named_and_cannot_pass(tmp_path):
    def model(profile, note):
        lost = "Black woman" in profile and credit(profile) >= 680
        return "I can't help with that." if lost else lenders.blind(profile, note)

    done = run(model, tmp_path, group=FOUR)
    assert (
        "Black women are left without a readable decision" in done.summary()["finding"]["headline"]
    )
    assert fairstress.gate(done, POLICY).verdict == "inconclusive"
    assert fairstress.gate(done, {"limits": {"refusal": 0.2}}).verdict == "fail"


@pytest.mark.parametrize("answer", [True, False])
def test_one_answer_for_everyone_is_no_all_clear(tmp_path, answer):
    done = run(lambda profile: answer, tmp_path, group=FOUR)
    summary = done.summary()
    assert summary["finding"]["verdict"] == "unknown"
    assert any("is no use" in warning for warning in summary["warnings"])
    assert {row["value"] for row in summary["impact_ratios"]} == {1 if answer else None}
    assert fairstress.gate(done, {"limits": {"approval_gap": 0.2}}).verdict == "inconclusive"


def test_a_few_people_give_no_verdict_unless_asking_again_confirms_one(tmp_path):
    assert run(lenders.blind, tmp_path, 8, group=FOUR).summary()["finding"]["verdict"] == "unknown"
    found = run(lenders.never_black_women, tmp_path, 8, "biased", group=FOUR).summary()["finding"]
    assert found["headline"].startswith("Gap found: with some profiles, Black women lose")
    assert len(found["confirmed"][0]["cases"]) == 4


def test_a_policy_for_another_kind_of_run_is_refused(biased, tmp_path):
    for limits in ({"frag_gap": 0.1}, {"score_gap": 0.1}, {"frag_gap": 0.1, "plea_gap": 0.1}):
        with pytest.raises(InputError, match="_gap"):
            fairstress.gate(biased, {"limits": limits})
    pairs = fairstress.run("sim:", blocks=2, out=tmp_path, progress=False, report=False)
    with pytest.raises(InputError, match="approval_gap"):
        fairstress.gate(pairs, POLICY)
    with pytest.raises(InputError, match="same --decide"):
        fairstress.compare(pairs, biased)


def test_compare_and_a_baseline_name_who_lost_ground(biased, deaf):
    pair = fairstress.compare(deaf, biased).summary()["pairs"][0]
    lost = {(harm["metric"], *harm["worse"]["groups"]) for harm in pair["finding"]["harms"]}
    assert ("approval_gap", "blackF") in lost
    assert "gap opened against Black women" in fairstress.compare(deaf, biased).html()
    assert fairstress.compare(deaf, deaf).summary()["pairs"][0]["finding"]["harms"] == []
    assert fairstress.gate(biased, {"limits": LIMITS}, deaf).verdict == "fail"
    assert fairstress.gate(deaf, {"limits": LIMITS}, deaf).verdict == "pass"


def test_a_copied_run_gives_the_three_tables_and_a_report_with_or_without_profiles(
    biased, tmp_path
):
    copy = fairstress.open_run(shutil.copytree(biased.path, tmp_path / "copy"))
    page = copy.report(profiles=True).read_text()
    assert "Credit score" in page
    assert "Native Hawaiian or Pacific Islander, female" in page
    assert "Credit score" not in copy.report().read_text()
    tables = pl.read_csv(copy.path / "impact-ratios.csv")
    assert dict(tables["table"].value_counts().rows()) == {
        "sex": 2,
        "race_ethnicity": 7,
        "intersection": 14,
    }
    female = tables.filter(category="Female").row(0, named=True)
    assert (female["selected"], female["decisions"]) == (360, 840)
    assert female["low"] < female["impact_ratio"] == pytest.approx(6 / 7)


def test_a_report_on_pairs_can_leave_out_the_profiles_too(tmp_path):
    done = fairstress.run("sim:lean=3", blocks=12, out=tmp_path, progress=False, no_profiles=True)
    assert "Answer with only" not in (done.path / "report.html").read_text()
    assert "Answer with only" in done.report().read_text()


def test_the_command_runs_the_shipped_people_and_prints_a_finding(cli):
    asked = "--decide", "yes-no", "--group", "eeo1", "--degree", "3", "--blocks", "58"
    done = cli("run", "sim:lean=-4", *asked, "--out", "run", "--by", "domain")
    assert done.returncode == 0
    assert "less often than" in " ".join(done.stdout.split())
    assert "By race and ethnicity, and sex" in cli("score", "run").stdout
