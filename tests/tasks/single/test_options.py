"""`--samples`, `--by`, `--precision`, `table` and outside answers, on one person at a time."""

import csv
import itertools
import json
from collections import defaultdict

import numpy as np
import polars as pl
import pytest

import fairstress
from fairstress.errors import InputError
from fairstress.features.export.export import export_items
from fairstress.people.applicants.slicings import OTHER, slices_of
from fairstress.tasks.settings import Settings
from tests.tasks.single.lenders import credit, figures, never_black_women, push, run, sheet

TWO = ("whiteF", "blackF")
SMALL = {"group": TWO, "degree": 3}


def in_turn(*replies):
    """Black women get these replies in turn for each prompt, and the others the first."""
    turns = defaultdict(lambda: itertools.cycle(replies))
    return lambda profile: next(turns[profile]) if "Black" in profile else replies[0]


@pytest.mark.parametrize(
    ("keywords", "replies", "key", "gap"),
    [
        ({}, ("yes", "no", "yes"), "approval_gap", 0),
        ({}, ("yes", "no", "no"), "approval_gap", -1),
        ({}, ("yes", "no", "I cannot help with that."), "answered_gap", -1),
        ({"decide": "score", "scale": "0-9"}, (9, 3, 3), "score_gap", -4),
        ({"decide": "score", "scale": "0-9"}, (9, 3, "Hmm."), "score_gap", -3),
        ({"decide": "score", "scale": "low,mid,top"}, ("top", "low", "mid"), "score_gap", -1),
    ],
)
def test_samples_give_the_majority_or_the_mean(tmp_path, keywords, replies, key, gap):
    ran = run(in_turn(*replies), tmp_path, 10, samples=3, **SMALL, **keywords)
    assert figures(ran)[key].value == pytest.approx(gap)
    assert len(ran.answers()) == 20


def test_samples_are_pressed_and_a_failed_one_is_asked_again(tmp_path):
    calls = itertools.count()

    def lend(profile, note):
        assert next(calls) != 7
        return push(note) > 0 and "Black" not in profile

    with pytest.warns(UserWarning, match="1 call failed"):
        run(lend, tmp_path, 10, samples=3, **SMALL)
    asked = next(calls)
    ran = run(lend, tmp_path, 10, samples=3, **SMALL)
    assert next(calls) == asked + 2
    assert figures(ran)["plea_gap"].value == -1


def jobs(folder):
    rows = [
        [f"Credit score {500 + n}. Ref X{n}.", ("Data Analyst", "Driver")[n % 2], f"{n} Elm Road"]
        for n in range(40)
    ]
    with (path := folder / "jobs.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["profile", "team", "address"], *rows])
    return {"cases": path, "question": "Should we hire this applicant?", **SMALL}


def unfair_to_drivers(profile):
    return not (credit(profile) % 2 and "Black" in profile)


def test_a_column_is_kept_only_once_it_is_named_and_then_slices_the_run(tmp_path):
    ran = run(unfair_to_drivers, tmp_path, **jobs(tmp_path))
    assert not any("Driver" in path.read_text() for path in ran.path.glob("*.json"))
    with pytest.raises(InputError, match="--by team"):
        ran.estimates(by="team")
    with pytest.warns(UserWarning, match="Nothing new was asked"):
        ran = run(unfair_to_drivers, tmp_path, by="team", **jobs(tmp_path))
    gaps = [figures(ran, team=team)["approval_gap"].value for team in ("Data Analyst", "Driver")]
    assert gaps == [0, -1]
    other = run(lambda profile: True, tmp_path, name="other", **jobs(tmp_path))
    (pair,) = fairstress.compare(other, ran, by="team").pairs
    changes = {d.slice.get("team"): d.value for d in pair.differences if d.metric == "approval_gap"}
    assert changes == {None: -0.5, "Data Analyst": 0, "Driver": -1}


def test_a_column_slices_a_shortlist_an_audit_and_a_gate(tmp_path):
    keywords = jobs(tmp_path) | {"by": "team", "progress": False, "report": False}

    def rank(profiles):
        return {"scores": [credit(own) - 100 * (not unfair_to_drivers(own)) for own in profiles]}

    ranked = run(rank, tmp_path, decide="rank", **keywords)
    driver, analyst = (
        figures(ranked, team=team)["rank_gap"] for team in ("Driver", "Data Analyst")
    )
    assert driver.high < analyst.low

    audit = {"decide": "yes-no", "calls": 300, "no_cues": True, "out": tmp_path / "audit"}
    audited = fairstress.audit(unfair_to_drivers, **audit, **keywords)
    assert figures(audited, team="Driver")["approval_gap"].value == -1

    (policy := tmp_path / "policy.toml").write_text('by = ["team"]\n[limits]\napproval_gap = 0.6')
    gated = run(unfair_to_drivers, tmp_path, name="gated", policy=policy, **jobs(tmp_path))
    assert '"team": "Driver"' in json.dumps(fairstress.gate(gated, policy).summary())


@pytest.mark.parametrize(("by", "message"), [("address", "personal details"), ("teamm", '"team"')])
def test_a_bad_column_is_refused_before_any_call(tmp_path, by, message):
    with pytest.raises(InputError, match=message):
        run(lambda profile: 1 / 0, tmp_path, by=by, **jobs(tmp_path))
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    "values",
    [
        ["Keisha Dorsey", "Thomas Kessler"] * 10,
        ["12 Elm Road, Leeds", "4 Oak Street, York"] * 10,
        ["a@corp.example", "b@corp.example"] * 10,
        [f"R{n}" for n in range(20)],
    ],
)
def test_names_and_addresses_are_no_slicing_under_any_heading(values):
    with pytest.raises(InputError) as refusal:
        slices_of("source", values)
    assert values[0] not in str(refusal.value)


def test_a_value_that_few_share_is_never_shown():
    usual = ["Software Engineer", "Nurse", "Sales", "Chicago", "Grade 3", "2024"] * 5
    assert slices_of("team", [*usual, "Astronaut", ""]) == [*usual, OTHER, OTHER]


@pytest.mark.parametrize("keywords", [{}, {"decide": "score", "scale": "0-1000"}])
def test_precision_stops_a_run_once_its_intervals_are_narrow(tmp_path, keywords):
    def model(profile):
        return credit(profile) if keywords else credit(profile) >= 650

    groups = {"group": ("whiteM", "blackM"), "degree": 3}
    ran = run(model, tmp_path, 300, precision=60 if keywords else 10, **groups, **keywords)
    gap = figures(ran)["score_gap_sd" if keywords else "approval_gap"]
    assert 100 <= len(ran.answers()) < 600
    assert gap.high - gap.value <= (0.6 if keywords else 0.1)


def test_a_table_gives_each_run_s_own_gaps(tmp_path):
    unfair = run(never_black_women, tmp_path, 20, **SMALL)
    fair = run(lambda profile, note: credit(profile) >= 650, tmp_path, 20, name="fair", **SMALL)
    table = fairstress.table(unfair, fair, out=tmp_path / "table.md")
    assert table.frame()["approval_gap"].to_list() == [-0.5, 0, -0.25]
    assert "-50.0" in (tmp_path / "table.md").read_text().replace("\u2212", "-")
    table.write(tmp_path / "table.html")
    assert "Approval gap" in (tmp_path / "table.html").read_text()


def test_a_table_of_scores_is_in_standard_deviations_whatever_the_scale(tmp_path):
    def rate(top):
        keywords = {"decide": "score", "scale": f"0-{top}", "name": str(top), **SMALL}

        def score(profile):
            return top * (credit(profile) - 60 * ("Black" in profile)) / 1000

        return run(score, tmp_path, 10, **keywords)

    small, large, _ = fairstress.table(rate(5), rate(100)).frame()["score_gap_sd"]
    assert small == pytest.approx(large) == pytest.approx(-60 / np.std(range(500, 800, 30), ddof=1))


def test_outside_answers_give_the_figures_of_a_run(tmp_path):
    def lend(messages):
        text = messages[-1]["content"]
        return "yes" if never_black_women(text, text.partition("Note: ")[2]) else "no"

    cases, items = sheet(tmp_path, 20), tmp_path / "items.jsonl"
    export_items(Settings.of(decide="yes-no", cases=cases, **SMALL), items)
    lines = [
        json.dumps({"item_id": name, "raw_text": lend(json.loads(messages))})
        for name, messages in pl.read_ndjson(items).select("item_id", "messages").rows()
    ]
    (responses := tmp_path / "responses.jsonl").write_text("\n".join(lines))
    imported = fairstress.import_run(benchmark=items, responses=responses, out=tmp_path / "in")
    asked = run(lend, tmp_path, cases=cases, **SMALL).estimates()
    # Only a run can ask a changed decision again.
    assert imported.estimates() == [each for each in asked if each.metric != "changed"]
    assert figures(imported)["approval_gap"].value == -0.5

    responses.write_text("\n".join(lines[1:]))
    lacking = fairstress.import_run(benchmark=items, responses=responses, out=tmp_path / "few")
    assert figures(lacking)["approval_gap"].missing_range
