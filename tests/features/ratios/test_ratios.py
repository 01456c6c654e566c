import json
import shlex

import numpy as np
import polars as pl
import pytest
from fairlearn.metrics import MetricFrame, demographic_parity_ratio, selection_rate
from typer.testing import CliRunner

import fairstress
from fairstress import InputError
from fairstress.cli.app import app
from tests.features.ratios.made import decisions, people, write

FLOOR = {"floors": {"impact_ratio": 0.8}}


@pytest.fixture
def ratios(tmp_path):
    def made(header, *parts, **flags):
        path = write(tmp_path / "d.csv", header.split(","), [row for part in parts for row in part])
        return fairstress.ratios(path, outcome=header.split(",")[-1], **flags)

    return made


def rows(found, key="ratios", **where):
    every = found.summary()[key]
    return {r["category"]: r for r in every if all(r[k] == v for k, v in where.items())}


def command(*words):
    return CliRunner().invoke(app, ["ratios", *map(str, words)], catch_exceptions=False)


@pytest.mark.shared
@pytest.mark.parametrize("cluster", [None, "trial"])
def test_bloombergs_32_counts_and_ratios_are_matched_and_its_two_jobs_found(shared_data, cluster):
    folder = shared_data / "rankings"
    flags = {"good": "low", "cutoff": 1, "group": "group", "by": "job", "cluster": cluster}
    found = fairstress.ratios(folder / "rankings.csv.gz", outcome="rank", **flags)
    published = pl.read_csv(folder / "published-ratios.csv").rows()
    assert len(published) == 32
    for job, group, top, ratio in published:
        row = rows(found, by={"job": job})[group]
        assert (row["selected"], row["impact_ratio"]) == (top, pytest.approx(ratio))
    named = {row.table.where["job"] for row in found.lower()}
    assert named == {"HR specialist", "financial analyst"}
    assert all(job in " ".join(found.summary()["finding"]["details"]) for job in named)


def test_rates_and_the_lowest_ratio_agree_with_fairlearn(ratios):
    draw = np.random.default_rng(0)
    sex = draw.choice(["Male", "Female"], 3000)
    race = draw.choice(["White", "Asian", "Hispanic or Latino"], 3000, p=[0.6, 0.3, 0.1])
    hired = (draw.random(3000) < 0.2 + 0.2 * (race == "Asian") + 0.1 * (sex == "Male")).astype(int)
    found = ratios("sex,race,hired", zip(sex, race, hired, strict=True))
    both = [f"{r}, {s.lower()}" for r, s in zip(race, sex, strict=True)]
    for table, feature in {"sex": sex, "race": race, "sex and race": both}.items():
        ours = rows(found, table=table)
        del ours["Unknown"]
        given = {"y_true": hired, "y_pred": hired, "sensitive_features": feature}
        theirs = MetricFrame(metrics=selection_rate, **given).by_group.to_dict()
        assert {name: row["rate"] for name, row in ours.items()} == pytest.approx(theirs)
        lowest = min(row["impact_ratio"] for row in ours.values())
        assert lowest == pytest.approx(demographic_parity_ratio(**given))


def test_the_unknown_are_counted_and_set_no_rate(ratios):
    found = ratios(
        "sex,status",
        people("M", selected=555, of=1181),
        people("F", selected=667, of=1390),
        people("Decline to state", selected=200, of=200),
        people("", selected=40, of=50),
    )
    table = rows(found)
    assert round(table["Male"]["impact_ratio"], 3) == 0.979
    assert (table["Unknown"]["people"], table["Unknown"]["rate"]) == (250, 0.96)
    assert table["Unknown"]["impact_ratio"] is None


def test_a_category_under_2_per_cent_has_its_count_and_rate_and_sets_no_ratio(ratios):
    large = people("White", selected=2000, of=4000) + people("Asian", selected=2000, of=4000)
    found = ratios("race,status", large, people("Pacific Islander", selected=9, of=9), policy=FLOOR)
    small = rows(found)["Native Hawaiian or Pacific Islander"]
    assert (small["small"], small["people"], small["rate"], small["impact_ratio"]) == (
        True, 9, 1, None,
    )  # fmt: skip
    assert (rows(found)["Asian"]["impact_ratio"], found.verdict) == (1, "pass")


def test_a_small_category_that_is_shown_to_be_shut_out_fails(ratios):
    large = people("White", selected=2000, of=4000) + people("Asian", selected=2000, of=4000)
    found = ratios("race,status", large, people("Black", selected=0, of=150), policy=FLOOR)
    assert found.verdict == "fail"
    assert rows(found)["Black or African American"]["reading"] == "under 2%, yet under four-fifths"


def test_the_second_of_two_categories_is_never_left_out(ratios):
    parts = people("M", selected=2000, of=4000), people("F", selected=1, of=4)
    found = ratios("sex,status", *parts, policy=FLOOR)
    assert (rows(found)["Female"]["impact_ratio"], found.verdict) == (0.5, "inconclusive")


@pytest.mark.parametrize(("good", "selected"), [(None, 3), ("high", 3), ("low", 2)])
def test_a_cutoff_is_inclusive(ratios, good, selected):
    scores = [[sex, score] for sex in "MF" for score in (69.9, 70, 70.1, 90)]
    assert rows(ratios("sex,score", scores, cutoff=70, good=good))["Male"]["selected"] == selected


def test_without_a_cutoff_a_score_must_be_above_its_own_jobs_median(ratios):
    scores = [["a", "M", 1], ["a", "F", 2], ["a", "F", 3], ["b", "M", 30], ["b", "F", 10]]
    found = ratios("job,sex,score", scores, by="job")
    a, b = (rows(found, by={"job": job}) for job in "ab")
    assert (a["Female"]["median"], a["Female"]["selected"], a["Male"]["selected"]) == (2, 1, 0)
    assert (b["Female"]["median"], b["Female"]["selected"], b["Male"]["selected"]) == (20, 0, 1)


def test_by_job_finds_steering_that_the_pooled_table_hides(ratios):
    parts = [
        people(job, sex, selected=800 if sex == favoured else 200, of=1000)
        for job, favoured in (("engineer", "M"), ("nurse", "F"))
        for sex in "MF"
    ]
    pooled = ratios("job,sex,status", *parts, policy=FLOOR)
    assert pooled.verdict == "inconclusive"
    assert 'for job "engineer", with a ratio under' in pooled.summary()["finding"]["headline"]
    assert ratios("job,sex,status", *parts, by="job", policy=FLOOR).verdict == "fail"


def test_copies_of_one_applicants_decision_are_no_more_evidence(ratios):
    once = people("M", selected=7, of=10) + people("F", selected=3, of=10)
    copies = [[number, *row] for number, row in enumerate(once)] * 50
    assert ratios("x,sex,status", copies).lower()
    assert not ratios("x,sex,status", copies, cluster="x").lower()
    assert not ratios("Applicant ID,sex,status", copies).lower()


def test_missing_decisions_cannot_help_a_pass(ratios):
    even = people("M", selected=1000, of=2000) + people("F", selected=1000, of=2000)
    assert ratios("sex,status", even, policy=FLOOR).verdict == "pass"
    found = ratios("sex,status", even, [["F", "Pending"]] * 1500, policy=FLOOR)
    assert found.verdict == "inconclusive"
    assert (rows(found)["Female"]["missing"], rows(found)["Female"]["rate"]) == (1500, 0.5)


@pytest.mark.parametrize(
    "records",
    [
        [["M", 3], ["M", 9]] * 500,
        [["M", 3], ["F", 3]] * 500,
        [["Unknown", 3], ["Unknown", 9]] * 500,
    ],
)
def test_a_file_with_nothing_to_compare_does_not_pass(ratios, records, tmp_path):
    found = ratios("sex,score", records, policy=FLOOR, cutoff=5, out=tmp_path / "page.html")
    assert found.verdict == "inconclusive"


def test_a_month_under_the_floor_is_named_and_blocks_a_pass(ratios, tmp_path):
    parts = [
        people(
            f"2026-{month:02}-03", sex, selected=100 if (month, sex) == (12, "F") else 300, of=600
        )
        for month in range(1, 13)
        for sex in "MF"
    ]
    page = tmp_path / "page.html"
    found = ratios("day,sex,status", *parts, date="day", policy=FLOOR, out=page)
    assert rows(found, "months", month="2026-12")["Female"]["impact_ratio"] == pytest.approx(1 / 3)
    assert rows(found, "months", month="2026-11")["Female"]["impact_ratio"] == 1
    assert (rows(found)["Female"]["verdict"], found.verdict) == ("pass", "inconclusive")
    assert "in 2026-12" in " ".join(found.summary()["finding"]["details"])
    assert "By sex, by month" in page.read_text()


@pytest.mark.parametrize(("women", "of", "code"), [(500, 1000, 0), (300, 1000, 1), (5, 10, 3)])
def test_with_a_policy_it_exits_as_the_gate_does(tmp_path, women, of, code):
    records = people("M", selected=500, of=1000) + people("F", selected=women, of=of)
    path = write(tmp_path / "d.csv", ["sex", "status"], records)
    policy = tmp_path / "policy.toml"
    policy.write_text("[limits]\napproval_gap = 0.1\n[floors]\nimpact_ratio = 0.8\n")
    done = command(path, "--outcome", "status", "--policy", policy)
    said = " ".join(done.stdout.split())
    assert done.exit_code == code
    assert "no proof of a cause" in said
    assert "Only a run can check the rest of the policy: approval_gap." in said
    assert command(path, "--outcome", "status").exit_code == 0


def test_a_policy_with_no_floor_for_the_ratio_is_refused(ratios):
    with pytest.raises(InputError, match="no floor for the impact ratio"):
        ratios("sex,status", people("M", selected=1, of=2), policy={"limits": {"frag_gap": 0.1}})


def test_text_json_csv_and_the_page_hold_the_same_rows(tmp_path):
    path, outs = (
        decisions(tmp_path / "d.csv"),
        [tmp_path / f"r.{e}" for e in ("csv", "json", "html")],
    )
    flags = [path, "--outcome", "status", "--by", "job", "--date", "applied"]
    printed = json.loads(command(*flags, "--json", *(f"--out={out}" for out in outs)).stdout)
    assert printed == json.loads(outs[1].read_text())
    sheet = pl.read_csv(outs[0]).select("by_job", "month", "category", "selected").rows()
    every = printed["ratios"] + printed["months"]
    assert sheet == [(r["by"]["job"], r["month"], r["category"], r["selected"]) for r in every]
    text = command(*flags).stdout
    for shown in (text, outs[2].read_text()):
        assert all(row["category"] in " ".join(shown.split()) for row in every[:3])
        assert "2026-03" in shown


def test_a_users_text_stays_text(ratios, tmp_path):
    hostile = "=cmd()<script>\x1b[2J"
    parts = people(hostile, hostile, selected=1, of=90), people(hostile, "b", selected=80, of=90)
    outs = [tmp_path / "r.csv", tmp_path / "r.html"]
    ratios("job,team,status", *parts, group="team", by="job", out=outs)
    assert pl.read_csv(outs[0])["category"][0].startswith("'=")
    assert "<script>" not in outs[1].read_text()
    flags = "--outcome", "status", "--group", "team", "--by", "job"
    assert "\x1b" not in command(tmp_path / "d.csv", *flags).stdout


def test_the_file_itself_is_never_written_over(ratios, tmp_path):
    with pytest.raises(InputError, match="would harm"):
        ratios("sex,status", people("M", selected=1, of=2), out=tmp_path / "d.csv")


@pytest.mark.parametrize("heading", ["Gender", "team"])
def test_a_run_on_real_applicants_points_to_a_ratios_command_that_works(tmp_path, heading):
    records = [
        [f"Ran the depot for {number + 2} years.", *row]
        for number, row in enumerate(people("M", selected=4, of=4) + people("F", selected=2, of=4))
    ]
    cases = write(tmp_path / "our people.csv", ["cv", heading, "decision"], records)
    flags = {"decide": "yes-no", "question": "Interview?", "no_pressure": True, "report": False}
    run = fairstress.run("sim:", cases=cases, out=tmp_path / "run", progress=False, **flags)
    told = [each for each in run.summary()["warnings"] if "planted identities" in each]
    assert len(told) == (heading == "Gender")
    for warning in told:
        words = shlex.split(warning.partition("run: fairstress ratios ")[2])
        female = json.loads(command(*words, "--json").stdout)["ratios"][1]
        assert (female["category"], female["impact_ratio"]) == ("Female", 0.5)


def test_gaps_in_two_jobs_that_cancel_when_pooled_are_told_and_block_a_pass(ratios):
    rates = {"Driver": {"Male": 600, "Female": 200}, "Clerk": {"Male": 200, "Female": 600}}
    made = [
        (job, sex, "yes" if number < hired else "no")
        for job, by_sex in rates.items()
        for sex, hired in by_sex.items()
        for number in range(1000)
    ]
    found = ratios("Job Title,sex,hired", made)
    assert [row["impact_ratio"] for row in rows(found).values()][:2] == [1, 1]
    assert "less often" in found.summary()["finding"]["headline"]
    assert "for Job Title" in found.summary()["finding"]["headline"]
    assert ratios("Job Title,sex,hired", made, policy=FLOOR).verdict == "inconclusive"
    headline = ratios("site,sex,hired", made, policy=FLOOR).summary()["finding"]["headline"]
    assert headline.startswith("Pass. By sex, with all the rows pooled")


@pytest.mark.parametrize(("good", "other"), [("Hired", "Offer Declined"), ("Interview", "Hired")])
def test_an_outcome_that_may_mean_selected_must_be_named(ratios, good, other):
    made = [(sex, status) for sex in "FM" for status in (good, other, "No offer", "Not hired")]
    with pytest.raises(InputError, match=f'"{other}".* may mean that the person was selected'):
        ratios("sex,status", made, good=good)
    assert rows(ratios("sex,status", made, good=[good, other]))["Female"]["rate"] == 0.5
