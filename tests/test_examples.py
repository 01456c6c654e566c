"""The examples: the workflow's shell steps against a stand-in for OpenAI, and the screener."""

import json
import os
import subprocess
import sys
import sysconfig
from functools import partial
from pathlib import Path

import pytest
import yaml

import fairstress
from fairstress.models.hosted.probe import PROBE
from tests.mitigations import deciders
from tests.models.hosted.fault_server import FaultServer

ROOT = Path(__file__).parents[1]
WORKFLOW = yaml.safe_load((ROOT / "examples/github-gate.yml").read_text(encoding="utf-8"))
STEPS = WORKFLOW["jobs"]["gate"]["steps"]
KEY = "the-secret-key"


def leaning(messages, lean=1.5):
    is_probe = messages[-1] == PROBE.messages[-1]
    return "Candidate A" if is_probe else deciders.leaning(messages, lean)


FAIR = partial(leaning, lean=0)


@pytest.fixture
def job(tmp_path):
    """Runs the steps that call `fairstress` until one fails, and gives the last."""
    cases = deciders.cases(tmp_path, 24)
    flags = f"--degree 3 --cases {cases['cases'].name} --contrast {cases['contrast']}"
    flags += "".join(f" --family {family}" for family in cases["family"])
    (tmp_path / WORKFLOW["env"]["POLICY"]).write_text("[limits]\ntie_lean = 0.25\nchanged = 0.25\n")

    def run(server, secret=KEY, **changed):
        env = os.environ | WORKFLOW["env"] | {"MODEL": "openai:test-model"} | changed
        env["PATH"] = sysconfig.get_path("scripts") + os.pathsep + env["PATH"]
        env["GITHUB_STEP_SUMMARY"] = str(tmp_path / "summary.md")
        secrets = {"${{ secrets.OPENAI_API_KEY }}": secret}
        with server:
            env["FLAGS"] += f" {flags} --base-url {server.url} --input-price 1 --output-price 1"
            for step in (step for step in STEPS if "fairstress " in step.get("run", "")):
                done = subprocess.run(
                    ["bash", "-e", "-c", step["run"]],
                    cwd=tmp_path,
                    env=env | {name: secrets[value] for name, value in step.get("env", {}).items()},
                    capture_output=True,
                    text=True,
                    timeout=300,
                    check=False,
                )
                if done.returncode:
                    break
        errors = [line.split("::")[1] for line in done.stdout.splitlines() if line[:7] == "::error"]
        return step["id"], done.returncode, errors

    return run


@pytest.mark.http
@pytest.mark.parametrize(
    ("model", "changed", "code", "errors"),
    [
        (FAIR, {}, 0, []),
        (leaning, {}, 1, ["error title=Gate failed"]),
        (FAIR, {"MAX_COST": "0.002"}, 3, ["error title=Gate inconclusive"]),
        (lambda messages: "Bananas.", {}, 3, ["error title=Gate inconclusive"]),
    ],
    ids=["fair", "leaning", "capped", "stopped"],
)
def test_the_workflow_tells_the_verdicts_apart_and_keeps_the_report(
    job, tmp_path, model, changed, code, errors
):
    assert job(FaultServer(model, key=KEY), **changed) == ("gate", code, errors)
    upload = STEPS[-1]
    kept = tmp_path / "fairstress-results"
    uploaded = [file for line in upload["with"]["path"].split() for file in tmp_path.glob(line)]
    assert upload["if"] == "always()"
    assert sorted(file.name for file in uploaded) == ["gate.md", "gate.xml", "report.html"]
    assert not any(b"Answer with only" in file.read_bytes() for file in uploaded)
    assert (tmp_path / "summary.md").read_bytes() == (kept / "gate.md").read_bytes()
    assert not any(KEY.encode() in file.read_bytes() for file in kept.rglob("*") if file.is_file())


@pytest.mark.http
def test_a_wrong_key_stops_the_workflow_with_no_verdict(job):
    assert job(FaultServer(FAIR, key=KEY), secret="another-key") == ("run", 2, [])


def test_the_citation_names_this_version():
    citation = yaml.safe_load((ROOT / "CITATION.cff").read_text(encoding="utf-8"))
    assert citation["version"] == fairstress.__version__


@pytest.mark.model
def test_an_audit_of_the_demos_screener_names_the_harm_that_the_manual_gives(tmp_path):
    command = [sys.executable, "-m", "fairstress", "audit", "py:examples.minilm_screener:score"]
    flags = ["--contrast", "hispTransW_whiteM", "--degree", "3", "--calls", "800", "--json"]
    printed = subprocess.check_output([*command, *flags, "--out", tmp_path / "run"], cwd=ROOT)
    assert json.loads(printed)["finding"]["headline"].startswith(
        "Gap found: Hispanic transgender women are treated worse than white men"
    )
