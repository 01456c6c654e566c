import json

from typer.testing import CliRunner

from fairstress.cli.app import app
from tests.tasks.shortlist.rankers import sheet

TASK = "--decide rank --slate 3 --top 1 --group blackF --group whiteM --blocks 6 --degree 3"
COMMANDS = (
    f"plan sim: {TASK} --try --policy policy.toml",
    f"run sim: {TASK} --out before --policy policy.toml",
    f"run sim:lean=-1 {TASK} --out after --precision 30",
    "score after --by domain",
    "report after",
    "compare before after",
    "table before after",
    "gate after --policy policy.toml --baseline before --markdown gate.md --junit gate.xml",
    f"export {TASK} --out items.csv",
    "export --answers after --out answers.csv",
    "export --ratios after --out ratios.csv",
    "bank check --decide rank --cases people.csv --question Who?",
)


def typed(command):
    done = CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert done.exit_code in ((0, 1, 3) if command.startswith("gate") else (0,)), done.output
    return done.stdout


def test_every_command_takes_a_shortlist(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sheet(tmp_path)
    (tmp_path / "policy.toml").write_text("[limits]\nshortlist_gap = 0.1\nrank_gap = 0.1\n")
    printed = {command.split()[0]: typed(command) for command in COMMANDS}
    assert "Read as: the places" in printed["plan"]
    assert all("Rank gap" in printed[name] for name in ("run", "score", "compare", "table"))


def test_init_writes_a_config_and_a_policy_that_fit_a_ranker(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sheet(tmp_path)
    typed("init sim: --cases people.csv --decide rank --question Who?")
    config = (tmp_path / "fairstress.toml").read_text()
    assert "rank_gap" in config and "plea_gap" in config and "doubt_gap" not in config
    assert json.loads(typed("run --blocks 1 --json"))["slates"] == 1
