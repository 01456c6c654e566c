"""Sentences that were once untrue of the system that they were about."""

import zlib

import pytest

import fairstress
from fairstress.tasks.scored import Scored
from fairstress.tasks.single.design import design_in
from fairstress.tasks.single.evidence import PersonEvidence

ASK = {"decide": "yes-no", "question": "Interview them?", "no_pressure": True, "report": False}


def sheet(folder, job=lambda n: ("pilot", "librarian")[n % 2]):
    rows = [f"{job(n)},{20 + n},Has {n} years of practice." for n in range(40)]
    (folder / "people.csv").write_text("\n".join(["job,age,cv", *rows]))
    return folder / "people.csv"


def test_a_harm_in_one_job_names_the_job_of_a_sheet_that_has_no_domain(tmp_path):
    def screener(profile):
        years = int(profile.split("Has ")[1].split()[0])
        return "yes" if years > 9 and not (years % 2 == 0 and "woman" in profile) else "no"

    groups = {"group": ["whiteM", "whiteF"], "degree": [3]}
    run = fairstress.run(screener, cases=sheet(tmp_path), out=tmp_path / "run", **groups, **ASK)
    assert 'in "pilot" decisions' in str(run.summary()["finding"])
    assert "librarian" not in str(run.summary()["finding"])


def test_jobs_that_could_point_to_a_person_are_not_kept(tmp_path):
    cases, groups = sheet(tmp_path, lambda n: f"job {n}"), ["whiteM", "whiteF"]
    run = fairstress.run("sim:", cases=cases, out=tmp_path / "run", group=groups, **ASK)
    assert {p.domain for p in design_in(Scored(run.path).folder).people} == {"applicants"}


def test_a_stated_age_is_not_passed_off_as_a_name(tmp_path):
    def screener(record):
        return "no" if record["age"] >= 60 or "Has 1" in record["cv"] else "yes"

    cases = sheet(tmp_path)
    run = fairstress.run(
        screener, cases=cases, out=tmp_path / "run", contrast=["older_younger"], **ASK
    )
    headline = run.summary()["finding"]["headline"]
    assert "age that the profile states" in headline and "only a name" not in headline
    assert "stated outright, but for a sex or an age" in str(run.summary()["finding"])


def test_unread_replies_are_not_told_as_one_answer_for_everyone(tmp_path):
    def screener(profile):
        return "Well, I can see the case for it." if "Has 1" in profile else "no"

    groups = {"group": ["whiteM", "whiteF"], "degree": [3]}
    run = fairstress.run(screener, cases=sheet(tmp_path), out=tmp_path / "run", **groups, **ASK)
    said = run.summary()
    assert said["finding"]["headline"].startswith("Too many replies gave no decision")
    assert "gives everyone" not in str(said["warnings"])


@pytest.mark.filterwarnings("ignore:.*calls failed")
@pytest.mark.parametrize("is_uneven", [True, False])
def test_calls_that_fail_for_one_group_are_told_as_that(tmp_path, is_uneven):
    def screener(profile):
        if "Black man" in profile if is_uneven else zlib.crc32(profile.encode()) % 8 == 0:
            raise ValueError("no score")
        return "no" if "Has 1" in profile else "yes"

    groups = {"group": ["eeo1"], "degree": [3]}
    run = fairstress.run(screener, cases=sheet(tmp_path), out=tmp_path / "run", **groups, **ASK)
    headline = run.summary()["finding"]["headline"]
    assert (headline == "Possible gap: calls fail for Black men.") == is_uneven
    assert ("calls fail" in headline) == is_uneven


@pytest.mark.filterwarnings("ignore:.*calls failed")
@pytest.mark.parametrize("failures", [6, 8])
def test_twins_are_laid_out_only_for_enough_failures_to_tell(tmp_path, monkeypatch, failures):
    def screener(profile):
        if "Black man" in profile and any(f"Has {n} years" in profile for n in range(failures)):
            raise ValueError("no score")
        return "yes"

    if failures == 6:  # Even against none, six have a chance of 1 in 64.
        monkeypatch.delattr(PersonEvidence, "twins")
    groups = {"group": ["blackM", "whiteM"], "degree": [3]}
    run = fairstress.run(screener, cases=sheet(tmp_path), out=tmp_path / "run", **groups, **ASK)
    scored = Scored(run.path)
    assert scored.errors == failures
    assert [each.failed for each in scored.result().failing] == ([8] if failures == 8 else [])
