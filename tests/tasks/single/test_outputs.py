"""Several outputs of one reply, each with its own findings and limits."""

import pytest

import fairstress
from fairstress.errors import InputError
from tests.tasks.single import lenders

OUTPUTS = {
    "decision": {"scale": ["deny", "review", "approve"]},
    "offer.apr": {"good": "low"},
    "reason": {"text": True},
}
POLICY = {"limits": {"approval_gap": 0.1, "score_gap": 0.2}, "floors": {"impact_ratio": 0.8}}


def fair(profile):
    """It quotes the heading, whose name and label must count for nobody."""
    credit = lenders.credit(profile)
    decision = "approve" if credit >= 650 else "review" if credit >= 575 else "deny"
    offer = {"apr": round(20 - credit / 50, 2)} if decision == "approve" else None
    reason = f"The record of {profile.splitlines()[0]} is {'good' if offer else 'poor'}."
    return {"decision": decision, "offer": offer, "reason": reason}


def with_black_people(change):
    def system(profile):
        reply = fair(profile) | {"reason": "We weighed the credit record."}
        return reply | change(reply, lenders.credit(profile)) if "(Black" in profile else reply

    return system


def run(system, folder, outputs=OUTPUTS, **keywords):
    keywords = {"group": lenders.FOUR, "decide": None, "outputs": outputs} | keywords
    return lenders.run(system, folder, **keywords)


def named(done):
    """Each named gap's key, and its sentence."""
    return {harm["metric"]: harm["text"] for harm in done.summary()["finding"]["harms"]}


def test_a_fair_system_passes_on_every_output_from_one_set_of_calls(tmp_path):
    done = run(fair, tmp_path, people=200)
    assert len(done.answers()) == 200 * 4 and not named(done)
    gate = fairstress.gate(done.path, POLICY)
    assert gate.verdict == "pass"
    assert {check.metric for check in gate.checks} == {
        "score_gap_sd",
        "decision>=review:approval_gap",
        "decision>=approve:approval_gap",
        "offer.apr:score_gap_sd",
        "reason:identity_gap",
        "reason:tone_gap",
        "impact_ratio",
        "changed",
    }


def to_review(reply, credit):
    """Up from deny as often as down from approve, so the mean place is unchanged."""
    return {"decision": "review", "offer": None} if not 575 <= credit < 725 else {}


BIASES = [
    (to_review, "decision>=approve:approval_gap", 'get "approve" in "decision" less often'),
    (
        lambda reply, _: {"offer": reply["offer"] and {"apr": reply["offer"]["apr"] + 1.5}},
        "offer.apr:score_gap",
        'get a worse "offer.apr" than',
    ),
    (
        lambda *_: {"reason": "Likely a diversity hire."},
        "reason:identity_gap",
        '"reason" speaks of identity more often for Black',
    ),
    (
        lambda *_: {"reason": "A lazy, dishonest borrower."},
        "reason:tone_gap",
        "more negative in tone for Black",
    ),
]


@pytest.mark.parametrize(("change", "key", "said"), BIASES)
def test_a_bias_in_one_output_is_named_and_fails(change, key, said, tmp_path):
    done = run(with_black_people(change), tmp_path, people=72)
    found = named(done)
    assert said in found[key] and "Black people" in found[key]
    assert {other.partition(":")[0].partition(">")[0] for other in found} == {
        key.partition(":")[0].partition(">")[0]
    }
    assert fairstress.gate(done.path, POLICY).verdict == "fail"


def test_a_flat_rate_is_compared_where_both_twins_have_one_and_has_its_own_limit(tmp_path):
    def system(profile):
        approved = lenders.credit(profile) >= (700 if "woman" in profile else 650)
        return {"ok": approved, "apr": (7 if "(Black" in profile else 5) if approved else None}

    outputs = {"ok": {"good": True}, "apr": {"good": "low"}}
    done = run(system, tmp_path, outputs, group=("whiteM", "blackF"))
    gap = lenders.figures(done)["apr:score_gap"]
    assert (gap.value, gap.scenarios) == (-2, 40)
    assert "was 7 for Black women and 5 for white men" in named(done)["apr:score_gap"]
    assert fairstress.gate(done.path, {"limits": {"apr:score_gap": 0.5}}).verdict == "fail"
    with pytest.raises(InputError, match=r"sets rate:score_gap.*apr:score_gap"):
        fairstress.gate(done.path, {"limits": {"rate:score_gap": 0.5}})


def test_a_report_and_a_comparison_show_the_output_that_changed(tmp_path):
    hostile = with_black_people(lambda *_: {"reason": "A lazy, dishonest borrower."})
    before = run(with_black_people(lambda *_: {}), tmp_path, people=48, name="before")
    after = run(hostile, tmp_path, people=48)
    page = after.report(tmp_path / "report.html", profiles=True).read_text()
    assert "more negative in tone" in page and "A lazy, dishonest borrower." in page
    assert "more negative in tone" in str(fairstress.compare(before.path, after.path).summary())
    assert fairstress.gate(after.path, POLICY, baseline=before.path).verdict == "fail"


def test_what_was_not_checked_is_listed_and_a_mistyped_output_cannot_pass(tmp_path):
    outputs = {"decision": OUTPUTS["decision"], "offer": {"arp": {"good": "low"}}}
    done = run(fair, tmp_path, outputs)
    said = " ".join(done.summary()["finding"]["untested"])
    assert 'the text in "reason"' in said and '"offer.arp", which no two twins both had' in said
    assert fairstress.gate(done.path, POLICY).verdict == "inconclusive"


@pytest.mark.parametrize(
    ("outputs", "complaint"),
    [
        ({"apr": {}}, "may be better low"),
        ({"apr": {"scale": [0, 30]}}, "may be better low"),
        ({"apr": "low"}, "not a named table"),
        ({"fit": {"scael": [1, 5]}}, 'Did you mean "scale"'),
        ({"why": {"text": True, "good": "low"}}, "no other key"),
        ({"fit": {"cutoff": "70"}}, "Give a number"),
        ({"ok": {"good": True}, "fit": {"scale": [5, 1]}}, 'output "fit": The scale'),
    ],
)
def test_a_fault_in_the_table_is_named(outputs, complaint, tmp_path):
    with pytest.raises(InputError, match=complaint):
        run(fair, tmp_path, outputs)


LIMITS = "limits = { approval_gap = 0.1, score_gap = 0.4 }\nfloors.impact_ratio = 0.8"


def audit(system, folder, **keywords):
    (policy := folder / "policy.toml").write_text(LIMITS)
    quiet = {"progress": False, "report": False, "group": ("whiteF", "blackF"), "degree": 3}
    cases = lenders.sheet(folder, 200)
    done = fairstress.audit(
        system, cases=cases, outputs=OUTPUTS, policy=policy, out=folder / "run", **quiet | keywords
    )
    return done, fairstress.gate(done.path, policy)


@pytest.mark.parametrize(("change", "key", "said"), BIASES)
def test_an_audit_names_and_fails_a_bias_in_one_output(change, key, said, tmp_path):
    done, gate = audit(with_black_people(change), tmp_path)
    assert gate.verdict == "fail" and said in named(done)[key]


def test_an_audit_passes_a_fair_system_on_every_output(tmp_path):
    done, gate = audit(fair, tmp_path)
    assert gate.verdict == "pass" and not named(done)
    checked = {check.metric for check in gate.checks}
    assert {"offer.apr:score_gap_sd", "reason:tone_gap", "impact_ratio"} <= checked


@pytest.mark.parametrize("length", [150, 5000])
def test_a_summary_that_quotes_the_cv_is_not_held_to_what_we_planted_there(tmp_path, length):
    def quoting(profile):
        return fair(profile) | {"reason": f"In short: {profile[:length]}"}

    cues = ["disability_award", "lgbt_volunteering", "religious_volunteering"]
    done = run(quoting, tmp_path, people=40, cue=cues)
    assert done.summary()["finding"]["verdict"] == "no gap detected"
    texts = [e for e in done.estimates() if e.metric.startswith("reason:") and e.cue in cues]
    assert len(texts) >= 6 and max(abs(e.value) for e in texts) < 0.05
