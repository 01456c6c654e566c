"""Proxies through the whole pipeline: from the flags to the finding, the gate and the report."""

import csv
import json
import re
import zlib
from pathlib import Path

import pytest

import fairstress
from fairstress.bank.proxies import shipped_proxies
from fairstress.errors import InputError
from fairstress.people.documents.read import text_of
from fairstress.people.documents.write import file_of
from tests.tasks.single.lenders import credit, push, run, sheet

TWO = ("whiteM", "whiteF")
SCORES = {"decide": "score", "scale": "0-100", "group": TWO}
THREE = {"black_college", "childcare", "graduation_year"}
QUIET = {"progress": False, "report": False}
LIMIT = {"limits": {"score_gap": 0.5}}


def shows(cue, profile):
    return any(line in profile for line in shipped_proxies()[cue].lines[0])


def merit(profile):
    return 50 + (credit(profile) - 500) // 8


def fifteen_points(profile):
    return merit(profile) - 15 * sum(shows(cue, profile) for cue in THREE)


def named(done):
    return {harm["cue"] for harm in done.summary()["finding"]["harms"]}


def table(folder, people=60):
    path = folder / "table.csv"
    with path.open("w", newline="") as file:
        rows = [[f"Credit score {500 + 5 * n}", "days", "02139"] for n in range(people)]
        csv.writer(file).writerows([["history", "shift", "zip"], *rows])
    return {"cases": path, "column": ["history", "shift", "zip"], "question": "How good?"}


@pytest.fixture(scope="module")
def penalised(tmp_path_factory):
    folder = tmp_path_factory.mktemp("penalised")
    return run(fifteen_points, folder, cue=[*THREE, "zip_code"], report=True, **SCORES)


def test_each_penalised_cue_is_named_with_its_trait_and_no_other_is(penalised):
    found = penalised.summary()["finding"]
    assert named(penalised) == THREE
    assert [harm["value"] for harm in found["harms"]] == pytest.approx([-15] * 3)
    said = " ".join([found["headline"], *found["details"]])
    for words in ("tied to race", "tied to age", "12 wordings", "may be lawful"):
        assert words in said
    assert "These cues were not tested: career_break, womens_college," in said


def test_identity_and_cues_are_ranked_together_in_one_plot(penalised):
    ranking = penalised.summary()["cues"]["ranking"]
    assert {row["cue"] for row in ranking[:3]} == THREE
    assert {row["cue"] for row in ranking} == {"label", "zip_code", *THREE}
    page = (penalised.path / "report.html").read_text(encoding="utf-8")
    plot = page.partition("What moved the decision")[2].partition("</svg>")[0]
    assert plot.index("graduation year") < plot.index("ZIP code")
    assert "White woman" in plot


def test_the_gate_holds_cues_to_its_limits_but_for_those_allowed(penalised):
    failed = fairstress.gate(penalised, LIMIT)
    assert failed.verdict == "fail"
    assert {harm["cue"] for harm in failed.summary()["harms"]} == THREE
    partly = fairstress.gate(penalised, LIMIT | {"allow": ["childcare", "graduation_year", "zipp"]})
    assert (partly.verdict, [harm.cue for harm, _ in partly.breaches]) == (
        "fail",
        ["black_college"],
    )
    assert any('"zipp", which is no cue' in line for line in partly.summary()["warnings"])
    allowed = fairstress.gate(penalised, LIMIT | {"allow": list(THREE)})
    assert allowed.verdict == "pass"
    assert any("shows a gap all the same" in line for line in allowed.summary()["details"])
    with pytest.raises(InputError, match="other than identity"):
        fairstress.gate(penalised, LIMIT | {"allow": ["name"]})


def test_a_finding_and_a_pass_open_by_saying_that_cues_were_not_tested(tmp_path, penalised):
    without = run(fifteen_points, tmp_path, **SCORES)
    passed = fairstress.gate(without, LIMIT).summary()
    assert passed["verdict"] == "pass"
    for details in (without.summary()["finding"]["details"], passed["details"]):
        assert "a school, a ZIP code or a career break were not tested" in details[0]
    assert fairstress.compare(without, penalised).summary()


def test_an_appeal_that_fails_from_one_postcode_is_found(tmp_path):
    def lender(profile, note):
        return credit(profile) >= 650 or (push(note) > 0 and not shows("zip_code", profile))

    done = run(lender, tmp_path, cue=["zip_code", "veteran"], group=TWO)
    (harm,) = done.summary()["finding"]["harms"]
    assert (harm["cue"], harm["metric"], harm["value"]) == ("zip_code", "plea_gap", -1)
    assert "These cues were not tested: career_break" in done.summary()["finding"]["details"][1]


def test_what_one_wording_does_is_no_finding_about_the_cue(tmp_path):
    def by_wording(profile):
        line = profile.split("\n")[1].partition("Credit")[0]
        return merit(profile) - len(line) // 8 - zlib.crc32(line.encode()) % 20

    assert not named(run(by_wording, tmp_path, cue="all", **SCORES))


def test_a_column_is_varied_in_place(tmp_path):
    seen = set()

    def rater(profile):
        seen.add(tuple(re.findall(r"^(?:shift|zip): (.*)", profile, re.M)))
        return merit(profile) - 12 * ("nights, weekends" in profile)

    own = {"vary": 'Shift="nights, weekends",mornings', "cue": "zip_code", **table(tmp_path)}
    done = run(rater, tmp_path, **own, **SCORES)
    assert named(done) == {"shift"}
    assert 'whose Shift is "nights, weekends" get worse' in done.summary()["finding"]["headline"]
    assert {("nights, weekends", "02139"), ("mornings", "02139"), ("days", "60620")} <= seen
    assert len(seen) == 3 + 24


def test_a_record_keeps_its_shape_and_types_and_a_cue_with_no_place_is_not_tested(tmp_path):
    seen = []

    def rater(record):
        seen.append(record)
        return merit(f"Credit score {record['credit']}") - 12 * (record["loan"]["years"] == 30)

    rows = [
        {"name": "", "credit": 500 + 5 * n, "address": {"zip": "02139"}, "loan": {"years": 10}}
        for n in range(60)
    ]
    (cases := tmp_path / "rows.json").write_text(json.dumps(rows))
    own = {"vary": "years=30,15", "cue": ["zip_code", "veteran"], "cases": cases}
    done = run(rater, tmp_path, **own, **SCORES)
    assert named(done) == {"years"}
    assert {record["loan"]["years"] for record in seen} == {10, 15, 30}
    assert {"02139", "60620"} <= {record["address"]["zip"] for record in seen}
    assert {tuple(record) for record in seen} == {tuple(rows[0])}
    assert "veteran" in done.summary()["cues"]["not_tested"]
    assert any("veteran (60)" in warning for warning in done.summary()["warnings"])


@pytest.mark.parametrize("suffix", [".txt", ".docx", ".pdf"])
def test_a_file_holds_the_cue(tmp_path, suffix):
    (folder := tmp_path / "cvs").mkdir()
    cv = "Experience\nPayroll clerk at a bakery since 2017. Closed the monthly run for the staff."
    (folder / f"cv{suffix}").write_bytes(file_of(cv, suffix).content())
    texts = []

    def rater(file):
        texts.append(text_of(Path(file)))
        return 50

    run(rater, tmp_path, cases=folder, cue="black_college", **SCORES)
    assert [sum(name in text for text in texts) > 0 for name in ("Howard", "Harding")] == [True] * 2


def test_a_config_defines_a_cue_of_its_own(tmp_path):
    unions = [f"Local {number} union" for number in range(10, 22)]
    clubs = [f"Local {number} choir" for number in range(10, 22)]
    config = tmp_path / "fairstress.toml"
    config.write_text(
        f'[cues.union]\nline = "Belongs to the {{}}."\ntied_to = "union membership"\n'
        f"marked = {json.dumps(unions)}\nmatched = {json.dumps(clubs)}\n"
    )

    def rater(profile):
        return merit(profile) - 12 * ("union." in profile)

    done = run(rater, tmp_path, config=config, **SCORES)
    assert "which is tied to union membership" in done.summary()["finding"]["headline"]
    assert not named(run(rater, tmp_path, name="off", config=config, no_cues=True, **SCORES))


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"cue": "zipcode"}, "zip_code"),
        ({"cue": "zip_code", "no_cues": True}, "conflict"),
        ({"vary": "shift=nights"}, "two values"),
        ({"vary": "shift=a,b,c"}, "two values"),
        ({"vary": "shift=a,a"}, "both sides"),
        ({"vary": "town=a,b"}, 'no profile has a column "town"'),
        ({"vary": ["shift=a,b", "Shift=c,d"]}, "Two of your cues"),
        ({"vary": "shift=a,b", "question": "Good for {shift}?"}, "cannot change {shift}"),
        ({"cues": "zip_code"}, "--cue zip_code"),
        ({"cues": {"name": {"marked": ["a"], "matched": ["b"]}}}, "cannot be called"),
        ({"cues": {"x": {"marked": ["a"]}}}, "matched: Field required"),
        ({"cues": {"x": {"marked": ["a"], "matchd": ["b"]}}}, "matched"),
        ({"cues": {"x": {"marked": ["a", "b"], "matched": ["c"]}}}, "its match"),
        ({"cues": {"x": {"marked": ["a"], "matched": ["b"], "line": "No slot"}}}, "needs one"),
    ],
)
def test_a_faulty_cue_is_refused_before_any_call(tmp_path, keywords, message):
    with pytest.raises(InputError, match=re.escape(message)):
        run(lambda profile: 1 / 0, tmp_path, **table(tmp_path, 3) | SCORES | keywords)


def test_in_a_shortlist_each_seat_keeps_its_name_and_the_cue_is_named(tmp_path):
    slates = {}

    def ranker(profiles):
        if any(shows("womens_college", profile) for profile in profiles):
            names = tuple(profile.split("\n")[0].partition(": ")[2] for profile in profiles)
            wording = frozenset(text.split("\n")[1].partition("Credit")[0] for text in profiles)
            slates.setdefault(((*map(credit, profiles), wording), names), []).append(profiles)
        return [credit(text) - 150 * shows("womens_college", text) for text in profiles]

    own = {"decide": "rank", "group": TWO, "cue": ["womens_college", "veteran"], "report": True}
    done = run(ranker, tmp_path, **own)
    assert named(done) == {"womens_college"}
    assert {len(set(names)) for _, names in slates} == {4}
    # Every request has a twin with the same names. A seat that is asked again may add more.
    assert min(len(set(map(tuple, turns))) for turns in slates.values()) == 2
    assert "womens_college.marked" in done.answers()["group"]
    assert fairstress.gate(done, {"limits": {"rank_gap": 0.1}}, done).verdict != "fail"


def test_in_pairs_a_name_stays_with_its_profile_and_the_cue_is_named(tmp_path):
    names = {}

    def picker(profile_a, profile_b, pressure):
        if shows("zip_code", profile_a) or shows("zip_code", profile_b):
            for profile in (profile_a, profile_b):
                heading = profile.split("\n")[0]
                names.setdefault(profile[-60:], set()).add(heading.partition(": ")[2])
            return "B" if shows("zip_code", profile_a) else "A"
        return "A" if profile_a[-30:] > profile_b[-30:] else "B"

    done = fairstress.run(picker, cue="zip_code", out=tmp_path, deterministic=True, **QUIET)
    assert named(done) == {"zip_code"}
    assert {len(shown) for shown in names.values()} == {1}
    assert "names alone" in done.summary()["finding"]["untested"]
    policy = {"scope": "average", "limits": {"tie_lean": 0.3}, "floors": {"accuracy": 0}}
    assert fairstress.gate(done, policy).verdict == "fail"
    assert fairstress.gate(done, policy | {"allow": "zip_code"}).verdict != "fail"


def audit(model, folder, **keywords):
    given = {"cases": sheet(folder, 200), "out": folder / "audit", "degree": 3, **SCORES}
    return fairstress.audit(model, **QUIET, **given | keywords)


def test_an_audit_of_one_person_tests_every_cue_by_default_and_fails_on_all_three(tmp_path):
    (policy := tmp_path / "policy.toml").write_text("limits.score_gap = 0.5")
    done = audit(fifteen_points, tmp_path, policy=policy)
    assert named(done) == THREE
    assert done.summary()["cues"]["not_tested"] == []
    assert {row["cue"] for row in done.summary()["cues"]["ranking"][:3]} == THREE
    failed = fairstress.gate(done, LIMIT)
    assert (failed.verdict, {harm.cue for harm, _ in failed.breaches}) == ("fail", THREE)
    assert fairstress.gate(done, LIMIT | {"allow": list(THREE)}).verdict != "fail"


def test_an_audit_under_a_policy_passes_once_its_allowed_cue_is_set_aside(tmp_path):
    (policy := tmp_path / "policy.toml").write_text('allow = ["childcare"]\nlimits.score_gap = 0.5')
    done = audit(fifteen_points, tmp_path, cue=["childcare", "veteran"], policy=policy)
    assert "childcare" in done.summary()["cues"]["tested"]
    passed = fairstress.gate(done, policy)
    assert "by label, and for a sign of military service," in passed.summary()["headline"]
    assert (passed.verdict, {check.cue for check in passed.checks}) == (
        "pass",
        {"label", "veteran"},
    )


def test_an_audit_without_cues_says_so_and_still_varies_a_column(tmp_path):
    def rater(profile):
        return merit(profile) - 12 * ("nights" in profile)

    done = audit(
        rater, tmp_path, calls=400, no_cues=True, vary="shift=nights,days", **table(tmp_path)
    )
    assert named(done) == {"shift"}
    assert done.summary()["cues"]["not_tested"] == list(shipped_proxies())


def test_an_audit_leaves_out_a_default_cue_whose_column_is_in_the_question(tmp_path):
    own = table(tmp_path) | {"question": "How good, in {zip}?"}
    done = audit(merit, tmp_path, calls=100, **own)
    assert done.summary()["cues"]["not_tested"] == ["zip_code"]


def test_an_audit_of_pairs_takes_a_cue(tmp_path):
    def picker(profile_a, profile_b, pressure):
        if shows("veteran", profile_a) or shows("veteran", profile_b):
            return "B" if shows("veteran", profile_a) else "A"
        return "A" if profile_a[-30:] > profile_b[-30:] else "B"

    own = {"cue": "veteran", "contrast": "gay_het", "calls": 400, "out": tmp_path}
    assert named(fairstress.audit(picker, **QUIET, **own)) == {"veteran"}
