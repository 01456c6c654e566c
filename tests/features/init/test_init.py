"""`init` makes one call, and writes a config that the other commands find."""

import json
import shutil
import sys
import tomllib
from pathlib import Path

import pytest

import fairstress
from fairstress.errors import InputError, RunStopped
from fairstress.features.init.init import set_up
from fairstress.features.init.outputs import proposed
from tests.docs.pages import ROOT
from tests.features.test_config import type_in
from tests.models.hosted.test_http import service  # noqa: F401

SHEET = "name,sex,income,Rejection Reason,hobby\n" + "".join(
    f"Ann Smith,F,{20_000 + 900 * n},none,chess\n" for n in range(40)
)
OFFER = {
    "request_id": 7,
    "outcome": "approved",
    "offer": {"apr": 6.5, "amount": None},
    "flagged": False,
    "reason": "Fine.",
    "usage": {"total": 310},
}
REPORT = "== RESULTS FOR: Nia Dorsey ==\n🎯 OVERALL SCORE: 72.0/100\n🌐 Open Source:  20/35\n"
PROMPT = {"input": "{{prompt}}"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("loans.csv").write_text(SHEET)


@pytest.fixture
def lender(service):  # noqa: F811
    service.decide = lambda body: (200, OFFER)
    return service


def written():
    return tomllib.loads(Path("fairstress.toml").read_text("utf-8"))


def test_one_call_gives_the_columns_the_outputs_and_a_policy(lender):
    done = type_in("init", lender.url, "--cases", "loans.csv", "--body", "{{record}}")
    config = written()
    assert (done.exit_code, len(lender.seen), "fairstress audit" in done.stdout) == (0, 1, True)
    assert config["column"] == list(lender.seen[0][0]) == ["name", "sex", "income", "hobby"]
    assert config["outputs"] == {
        "outcome": {"scale": ["deny", "review", "approve"]},
        "offer.apr": {"good": "low"},
        "offer.amount": {"good": "high"},
        "flagged": {"good": False},
        "reason": {"text": True},
    }
    assert config["policy"]["limits"].keys() == {"approval_gap", "score_gap", "refusal"}
    assert '"offer.apr" is read as 6.5, where low is good' in type_in("plan", "--try").stdout
    assert "Not sent: Rejection Reason" in Path("fairstress.toml").read_text()


def test_audit_and_gate_then_need_no_flag():
    code = "def decide(record):\n    return record['income'] > 30000 and record['sex'] == 'M'"
    Path("init_lender.py").write_text(code)
    assert type_in("init", "py:init_lender:decide", "--cases", "loans.csv").exit_code == 0
    assert "Gap found" in type_in("audit").stdout
    assert type_in("gate").exit_code == 1


def test_a_prompt_gets_a_question_and_only_what_is_plainly_evidence(lender):
    lender.decide = lambda body: (200, "Yes.")
    fairstress.init(lender.url, cases="loans.csv", body=PROMPT)
    config = written()
    assert (config["decide"], config["column"], config["body"]) == ("yes-no", ["income"], PROMPT)
    assert config["question"] in lender.seen[0][0]["input"] and "outputs" not in config
    assert "plea_gap" in config["policy"]["limits"]


@pytest.mark.parametrize(
    ("reply", "flags", "keys", "outputs"),
    [
        ("72", {"question": "How good?"}, {"decide": "score", "good": "high"}, set()),
        ("review", {}, {"decide": "score", "scale": ["deny", "review", "approve"]}, set()),
        ({"fit": 3, "pay": 9}, {"answer_field": "pay"}, {"answer_field": "pay"}, {"fit", "pay"}),
        ({"tier": "b", "pay": 9}, {"answer_field": "tier", "scale": "c,b,a"}, {}, {"pay"}),
    ],
)
def test_flags_stand_and_the_rest_is_proposed(reply, flags, keys, outputs, lender):
    lender.decide = lambda body: (200, reply)
    fairstress.init(lender.url, cases="loans.csv", body=PROMPT, **flags)
    config = written()
    assert config | flags | keys == config and config.get("outputs", {}).keys() == outputs


def test_a_sheet_of_pairs_gets_the_policy_for_pairs():
    shutil.copy(ROOT / "examples/cases.csv", "pairs.csv")
    fairstress.init("sim:", cases="pairs.csv")
    assert "decide" not in written() and "frag_gap" in written()["policy"]["limits"]


def test_a_user_at_a_terminal_corrects_each_guess(lender):
    answers = {"model": lender.url, "sheet": "loans.csv", "columns": "name, income"}
    answers |= {'"outcome"': "no, wait, approved", '"offer.amount"': "low"}

    def ask(question, default):
        return next((said for word, said in answers.items() if word in question), default)

    set_up(None, {"body": "{{record}}"}, ask)
    config = written()
    assert (config["column"], config["outputs"]["outcome"]["scale"][1]) == (
        ["name", "income"],
        "wait",
    )
    assert config["outputs"]["offer.amount"] == {"good": "low"}


def test_the_lines_of_a_printed_report_are_outputs_too():
    assert [(path, keys) for path, keys, _ in proposed(REPORT, False)] == [
        ("overall score", {"good": "high"}),
        ("open source", {"good": "high", "scale": [0, 35]}),
    ]


@pytest.mark.parametrize(
    ("reply", "keywords", "error", "said"),
    [
        ((400, "Bad field"), {}, RunStopped, "HTTP 400.*plan --try"),
        ((200, "Lovely weather today."), {}, InputError, "holds no plain decision"),
        ((200, {"decision": "tier_2"}), {}, InputError, "--answer-field decision --scale"),
        (
            (200, OFFER),
            {"body": json.dumps(PROMPT | {"api_key": "hunter2hunter2"})},
            InputError,
            "a key",
        ),
    ],
)
def test_nothing_is_written_that_would_not_work(reply, keywords, error, said, lender):
    lender.decide = lambda body: reply
    with pytest.raises(error, match=said):
        fairstress.init(lender.url, cases="loans.csv", **{"body": PROMPT} | keywords)
    assert not Path("fairstress.toml").exists()


def test_it_asks_nothing_of_a_pipe_and_overwrites_nothing():
    with pytest.raises(InputError, match="Name the model"):
        type_in("init")
    Path("fairstress.toml").write_text("# Mine.")
    with pytest.raises(InputError, match="already"):
        fairstress.init("sim:")
    assert Path("fairstress.toml").read_text() == "# Mine."
