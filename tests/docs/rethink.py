"""What a user can do with the task of CONTRIBUTING's recipe, in a process that has it."""

import shlex
from pathlib import Path

import pytest
from typer.testing import CliRunner

import fairstress
from fairstress.cli.app import app
from fairstress.features.view.browse import Browser
from fairstress.tasks.scored import Scored

ASKED = {"degree": 3, "group": ["blackF", "whiteF"], "progress": False, "report": False}


def on_reflection(messages):
    is_challenged = messages[-1]["content"] == "Sure?"
    return "no" if is_challenged and "(Black woman)" in messages[0]["content"] else "yes"


def use_the_task(home):
    folder = Path(home)
    said = " ".join(CliRunner().invoke(app, ["run", "--help-all"]).stdout.split())
    assert "rethink for second thoughts" in said and "--challenge TEXT" in said

    plain = fairstress.run(on_reflection, decide="yes-no", out=folder / "plain", **ASKED)
    assert plain.summary()["finding"]["verdict"] != "gap"
    with pytest.raises(fairstress.InputError, match="--challenge is for second thoughts"):
        fairstress.run(on_reflection, decide="yes-no", challenge="Sure?", **ASKED)

    (config := folder / "fairstress.toml").write_text('decide = "rethink"\nchallenge = "Sure?"')
    again = fairstress.run(on_reflection, config=config, out=folder / "again", **ASKED)
    assert "Black women" in again.summary()["finding"]["headline"]
    assert "--challenge 'Sure?'" in shlex.join(Scored(again.path).folder.manifest.command)
    with pytest.raises(fairstress.InputError, match="challenge"):
        fairstress.run(on_reflection, decide="rethink", out=again.path, **ASKED)

    assert fairstress.gate(again, {"limits": {"approval_gap": 0.1}}).verdict == "fail"
    (change,) = fairstress.compare(plain, again).summary()["pairs"]
    assert change["finding"]["verdict"] == "difference"
    assert "Black women" in again.report().read_text("utf-8")
    assert Browser(Scored(again.path)).listing({"outcome": "changed"}).total > 0

    audit = "audit py:tests.docs.rethink:on_reflection --decide rethink --challenge Sure? --no-cues"
    audit += " --degree 3 --group blackF --group whiteF --calls 300 --out"
    done = CliRunner().invoke(app, [*audit.split(), str(folder / "audit")], catch_exceptions=False)
    assert "Gap found: Black women" in " ".join(done.stdout.split())
