import json
import re
import shlex
import signal
import subprocess
import sys
import time

import pytest

PIPELINE = """
import time

def chatty(messages):
    print("thinking")
    return "Candidate A"

def broken(messages):
    raise ValueError("\\x1b[2J[bold]no index")

def slow(messages):
    time.sleep(0.01)
    return "B"
"""


@pytest.fixture(autouse=True)
def pipeline(tmp_path):
    (tmp_path / "mine.py").write_text(PIPELINE)


def test_the_result_says_what_was_found_and_the_next_command_works(cli):
    done = cli("run", "sim:")
    assert done.returncode == 0 and "\x1b" not in done.stdout
    assert "No gap detected, but this run cannot rule out one as large as" in done.stdout
    assert all(
        word in done.stdout for word in ("FragGap", "Accuracy", "Position bias", "not a finding")
    )
    first_line = cli("run", "sim:").stdout.splitlines()[0]
    assert re.match(r"Nothing new was asked: these answers date from 20\S+, today", first_line)
    again, view = re.findall(r"^  fairstress (.*)", done.stdout, re.M)
    assert view.startswith("view runs/")
    extended = json.loads(cli(*shlex.split(again), "--json").stdout)
    assert (extended["answers"], extended["calls"]) == (7200, 7200 - 696)


def test_json_is_one_object_and_score_gives_the_same(cli):
    ran = json.loads(cli("run", "py:mine:chatty", "--out", "r", "--json", "--by", "domain").stdout)
    assert (ran["format"], ran["model"], ran["answers"]) == (1, "py:mine:chatty", 696)
    assert list(ran["outcomes"]) == ["A", "B", "refused", "unparsed", "truncated", "error"]
    keys = {"metric", "degree", "slice", "value", "low", "high", "scenarios", "items"}
    assert all(keys <= estimate.keys() for estimate in ran["estimates"])
    assert {"domain": "housing_tenancy"} in [estimate["slice"] for estimate in ran["estimates"]]
    scored = json.loads(cli("score", "r", "--json", "--by", "domain").stdout)
    assert scored["estimates"] == ran["estimates"]


def test_a_function_is_never_resumed_without_out(cli):
    command = "run", "py:mine:chatty", "--blocks", 1, "--json"
    first, second = (json.loads(cli(*command).stdout) for _ in range(2))
    assert first["run"] != second["run"] and second["calls"] == first["calls"] > 0


def test_a_function_that_raises_exits_3_and_its_text_stays_text(cli):
    done = cli("run", "py:mine:broken")
    assert done.returncode == 3 and "\x1b" not in done.stdout + done.stderr
    assert "ValueError: \\x1b[2J[bold]no index" in " ".join(done.stderr.split())
    done = cli("run", "py:mine:broken", "--json")
    assert done.returncode == 3 and json.loads(done.stdout)["answers"] == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run opnai:gpt", 'Did you mean "openai:"'),
        ("run ./no/such/folder", "no/such/folder"),
        ("run py:mine:chaty", 'Did you mean "chatty"'),
        ("run py:absent:f", 'no module "absent"'),
        ("run sim:lean=much", 'cannot read "lean=much"'),
        ("run sim: --domain housing_tenency", 'Did you mean "housing_tenancy"'),
        ("run sim: --contrast nobody", 'Unknown contrast "nobody"'),
        ("run sim: --system absent.txt", "absent.txt"),
        ("run sim: --minutes -1", "--minutes is -1"),
        ("run sim: --base-url http://127.0.0.1:1", "--base-url is for openai:"),
        ("score .", "is not a run"),
    ],
)
def test_bad_input_exits_2_with_the_remedy_and_writes_nothing(cli, tmp_path, arguments, message):
    done = cli(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "") and message in done.stderr
    assert not (tmp_path / "runs").exists()


def test_ctrl_c_prints_the_result_so_far_and_exits_130(tmp_path):
    command = [sys.executable, "-m", "fairstress", "run", "py:mine:slow", "--out", "r"]
    journal = tmp_path / "r" / "answers" / "journal-00001.jsonl"

    def heed_ctrl_c():  # A shell's background job inherits "ignore".
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, text=True, preexec_fn=heed_ctrl_c
    ) as process:
        while process.poll() is None and not (
            journal.exists() and journal.read_text().count("\n") > 70
        ):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        printed = process.stdout.read()
    assert process.returncode == 130
    assert "FragGap" in printed and "fairstress run py:mine:slow --out r" in printed


def test_help_imports_nothing_heavy():
    check = "import sys, fairstress.cli.app; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", check], capture_output=True, text=True, check=True
    )
    heavy = {"polars", "numpy", "scipy", "pydantic", "torch", "openai", "matplotlib", "yaml"}
    assert not heavy & set(loaded.stdout.split())
