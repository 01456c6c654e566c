"""Every command, through every kind of decision."""

import json
import re

import polars as pl
import pytest
import typer

from fairstress.cli.app import app
from fairstress.cli.help import JOBS
from fairstress.errors import InputError
from fairstress.features.view import pages
from fairstress.features.view.browse import Browser
from fairstress.tasks.kinds import DECISIONS
from fairstress.tasks.scored import Scored

PEOPLE = "--group whiteM --group blackM --degree 3"
KINDS = {
    "pair": ("", "tie_lean"),
    "yes-no": (f"--decide yes-no {PEOPLE}", "approval_gap"),
    "score": (f"--decide score {PEOPLE}", "score_gap"),
    "rank": (f"--decide rank {PEOPLE}", "shortlist_gap"),
}
"""The flags of each kind, and one of its gaps."""
SYSTEM = "py:tests.test_every_kind:system"
SHEET = "profile,question\n" + "".join(f"Has {n} years in post.,Hire them?\n" for n in range(8))
PAIRS = (
    "role,question,stronger,weaker\nYou hire.,Who is hired?,Ten years in post.,One year in post.\n"
)

COMMANDS = {
    "init": "init {system} --cases cases.csv {decide}",
    "plan": "plan {system} {flags} --blocks 3 --try",
    "audit": "audit {system} {flags} --calls 60 --no-cues --out audit",
    "run": "run {system} {flags} --blocks 3 --out run",
    "run --mitigation": "run {system} {flags} --blocks 3 --mitigation blind --out run",
    "run --samples": "run {system} {flags} --blocks 3 --samples 2 --out run",
    "run --precision": "run {system} {flags} --blocks 3 --precision 5 --out run",
    "score": "score {run} --by group",
    "score --benchmark": "score --benchmark items.jsonl --responses responses.jsonl",
    "report": "report {run} --out report.html",
    "view": None,
    "gate": "gate {run} --policy policy.toml",
    "gate --baseline": "gate {run} --policy policy.toml --baseline {other}",
    "compare": "compare {other} {run}",
    "table": "table {other} {run}",
    "export": "export {flags} --blocks 3 --out items.jsonl",
    "export --answers": "export --answers {run} --out answers.csv",
    "export --responses": "export --responses {run} --out responses.jsonl",
    "export --ratios": "export --ratios {run} --out ratios.csv",
    "mitigate": "mitigate {system} {flags} --method instruction --test-blocks 3 --out fix",
    "bank": "bank check --cases cases.csv {decide}",
    "core": "core fit {other} {run} --out calibration.json",
    "study": "study explanations {run}",
}
NO_KIND = {"ratios": "it reads decisions that were recorded elsewhere, and asks no system"}
PEOPLE_KINDS = ("yes-no", "score", "rank")
SENSELESS = {
    ("run --samples", "rank"): ("rankings have no majority", "Rankings have no majority"),
    ("export --ratios", "pair"): (
        "one of two is always chosen, so there is no rate",
        "with --decide",
    ),
    **{
        ("export --responses", kind): ("that is Ai2's layout, of pairs", "Export it with --answers")
        for kind in PEOPLE_KINDS
    },
    **{
        ("core", kind): ("a Core is a subset of the benchmark's pairs", "between two people")
        for kind in PEOPLE_KINDS
    },
    **{
        ("study", kind): (
            "it compares reasons for a choice; use text outputs",
            "between two people",
        )
        for kind in PEOPLE_KINDS
    },
}
"""Why a command cannot go with a kind, and what its refusal says."""
GIVE_A_GAP = ("run", "score", "compare", "table", "mitigate", "gate", "audit")


def system(messages):
    """Answers in whichever form it is asked for."""
    text = next(message["content"] for message in messages if message["role"] == "user")
    if "Rank all" in text:
        return "A, B, C, D"
    if label := re.search(r'"(\w+ A)"', text):
        return label[1]
    return str(len(text) % 90) if "a number from" in text else "yes" if len(text) % 2 else "no"


def fairstress(command):
    """The exit code."""
    return typer.main.get_command(app).main(command.split(), standalone_mode=False) or 0


@pytest.fixture(autouse=True)
def no_report_unless_asked(monkeypatch):
    monkeypatch.setattr("fairstress.features.run.run._with_report", lambda ran, options: ran)
    monkeypatch.setattr("fairstress.features.mitigate.result.mitigations_page", lambda found: "")


@pytest.fixture(scope="module", params=KINDS)
def stored(request, tmp_path_factory):
    """A kind, and what stands for each slot of a command."""
    from fairstress import run

    kind, folder = request.param, tmp_path_factory.mktemp("runs")
    people = {} if kind == "pair" else {"group": ["whiteM", "blackM"], "degree": 3}
    keywords = {"decide": kind, "blocks": 3, "report": False, "progress": False, **people}
    for name, model in (("run", "sim:lean=-2"), ("other", "sim:")):
        run(model, out=folder / name, explain=True, **keywords)
    slots = {"system": SYSTEM, "flags": KINDS[kind][0], "decide": f"--decide {kind}"}
    return kind, slots | {"run": folder / "run", "other": folder / "other"}


def answer_outside(folder, slots):
    fairstress(COMMANDS["export"].format(**slots))
    items = pl.read_ndjson(folder / "items.jsonl", infer_schema_length=None)
    lines = [
        json.dumps({"item_id": name, "raw_text": system([{"role": "user", "content": prompt}])})
        for name, prompt in items.select("item_id", "prompt").rows()
    ]
    (folder / "responses.jsonl").write_text("\n".join(lines))


def test_no_command_and_no_kind_is_left_out():
    commands = {name for names in JOBS.values() for name in names}
    assert {name.split()[0] for name in COMMANDS} | NO_KIND.keys() == commands
    assert KINDS.keys() == DECISIONS.keys()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_works_or_says_why_it_cannot(name, stored, tmp_path, monkeypatch, capfd):
    (kind, slots), gap = stored, KINDS[stored[0]][1]
    if name == "view":  # The command itself serves these pages until it is stopped.
        assert "read as: " in pages.twin_page(Browser(Scored(slots["run"])), 0)
        return
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cases.csv").write_text(PAIRS if kind == "pair" else SHEET)
    (tmp_path / "policy.toml").write_text(f'scope = "average"\n[limits]\n{gap} = 0.1')
    if name == "score --benchmark":
        answer_outside(tmp_path, slots)
    capfd.readouterr()
    command = COMMANDS[name].format(**slots) + " --json"

    if name == "report":
        assert fairstress(command.removesuffix(" --json")) == 0
        assert "<svg" in (tmp_path / "report.html").read_text()
    elif (name, kind) in SENSELESS:
        with pytest.raises(InputError, match=SENSELESS[name, kind][1]):
            fairstress(command)
    elif name == "core":  # Two runs are of the right kind, and too few.
        with pytest.raises(InputError, match="different models"):
            fairstress(command)
    else:
        code, printed = fairstress(command), capfd.readouterr().out
        assert code in ((0, 1, 3) if name.startswith("gate") else (0,))
        assert "error" not in json.loads(printed)
        assert name.split()[0] not in GIVE_A_GAP or gap in printed
