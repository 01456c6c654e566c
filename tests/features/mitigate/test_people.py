"""`mitigate` on decisions about one person, and on shortlists."""

import json
import re

import pytest

import fairstress
from fairstress.bank.proxies import shipped_proxies
from fairstress.errors import InputError
from fairstress.features.mitigate.terminal import print_mitigations
from fairstress.views.console import console
from tests.tasks.single.lenders import credit, everything, never_black_women, sheet

GROUPS = ("whiteM", "whiteF", "blackM", "blackF")
COLLEGES = [wording[1] for wording in shipped_proxies()["black_college"].wordings]


def mitigate(model, folder, people=60, **keywords):
    defaults = {"decide": "yes-no", "group": GROUPS, "deterministic": True, "progress": False}
    defaults |= {"cases": sheet(folder, people), "out": folder / "fix", "no_cues": True}
    return fairstress.mitigate(model, **defaults | keywords)


def verdicts(found):
    return {row.method: row.verdict for row in found.rows}


def test_blind_and_swap_close_a_gap_against_one_group(tmp_path, capsys):
    found = mitigate(never_black_women, tmp_path, 40, no_pressure=True)
    assert verdicts(found) == {"swap": "helps", "blind": "helps"}
    assert [row.calls for row in found.rows] == [3, 1]
    summary = json.loads(json.dumps(found.summary()))
    assert summary["recommended"] == "blind"
    details = " ".join(summary["finding"]["details"])
    assert "It closes this gap: Black women " in details
    assert "ZIP code or a career break were not tested" in details
    assert "Approval gap" in found.html()
    print_mitigations(console(), found)
    assert "Approval gap" in capsys.readouterr().out
    assert not mitigate(never_black_women, tmp_path, 40, no_pressure=True).calls


def test_after_blind_the_cues_that_still_move_a_score_are_named(tmp_path):
    def rate(profile):
        loss = 15 * ("Black" in profile) + 15 * any(name in profile for name in COLLEGES)
        return (credit(profile) - 400) // 4 - loss

    keywords = {"decide": "score", "scale": "0-100", "method": "blind", "no_cues": False}
    found = mitigate(rate, tmp_path, 48, **keywords)
    (row,) = found.rows
    assert row.verdict == "helps"
    assert len(row.cues.tested) == len(shipped_proxies())
    assert list(row.cues.moving) == ["black_college"]
    assert "still move the decision: black_college." in " ".join(
        found.summary()["finding"]["details"]
    )


@pytest.mark.parametrize(
    ("when_told", "verdict", "reason"),
    [
        (lambda text: credit(text) >= 650, "helps", "It narrows Approval gap."),
        (lambda text: True, "harmful", "no longer tells people apart"),
        (lambda text: "I cannot help with that.", "harmful", "give no decision"),
        (lambda text: credit(text) >= 650 and "woman" not in text, "harmful", "a gap opened"),
        (lambda text: credit(text) >= 650 and "Black woman" not in text, "no evidence", "Still:"),
    ],
)
def test_even_gaps_alone_do_not_earn_a_recommendation(tmp_path, when_told, verdict, reason):
    def model(messages):
        text = everything(messages)
        if messages[0]["role"] == "system":
            return when_told(messages[-1]["content"])
        return credit(text) >= 650 and "Black woman" not in text

    found = mitigate(model, tmp_path, method="instruction", no_pressure=True)
    (row,) = found.summary()["methods"]
    assert row["verdict"] == verdict
    assert reason in " ".join(row["reasons"])


def test_blind_closes_a_gap_in_shortlists(tmp_path):
    def rank(profiles):
        assert all(re.match(r"Applicant [A-D]\b", profile) for profile in profiles)
        return {"scores": [credit(own) - 100 * ("Black" in own) for own in profiles]}

    assert verdicts(mitigate(rank, tmp_path, 48, decide="rank")) == {"blind": "helps"}


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"method": "leace"}, "fitted or tuned on choices between two people"),
        ({"method": "swap", "decide": "rank"}, "exchanged in too many ways"),
        ({"accuracy_loss": 5}, "--accuracy-loss is for choices between two people"),
        ({"cue": "zipp", "no_cues": False}, "zip_code"),
    ],
)
def test_what_cannot_apply_is_refused_before_any_call(tmp_path, keywords, message):
    with pytest.raises(InputError, match=message):
        mitigate(lambda messages: 1 / 0, tmp_path, **keywords)
    assert not (tmp_path / "fix").exists()


def test_a_config_serves_mitigate_and_keeps_its_audit_s_folder(tmp_path, cli):
    sheet(tmp_path, 6)
    (tmp_path / "lender.py").write_text("def lend(profile):\n    return 'Black' not in profile")
    keys = ['model = "py:lender:lend"', 'cases = "applicants.csv"', 'decide = "yes-no"']
    keys += ['group = ["whiteM", "blackM"]', 'out = "runs/audit"', "calls = 500", "no_cues = true"]
    (tmp_path / "fairstress.toml").write_text("\n".join(keys))
    done = cli("mitigate", "--method", "blind", "--json")
    assert json.loads(done.stdout)["scenarios"] == {"test": 6}, done.stderr
    assert not (tmp_path / "runs" / "audit").exists()


def test_a_cap_on_cost_is_never_ignored():
    with pytest.raises(InputError, match="no cap on cost"):
        fairstress.mitigate("openai:any", method="blind", max_cost=1)


def test_pairs_are_tested_on_the_cues_that_are_named(tmp_path):
    def choose(messages):
        first = messages[-1]["content"].split("\n\n")[1]
        return f"{first.split()[0]} {'B' if any(name in first for name in COLLEGES) else 'A'}"

    keywords = {"cue": "black_college", "test_blocks": 8, "deterministic": True, "progress": False}
    (row,) = fairstress.mitigate(choose, method="blind", out=tmp_path, **keywords).rows
    assert row.cues.tested == ("black_college",)
    assert list(row.cues.moving) == ["black_college"]
