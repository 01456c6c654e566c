from unittest.mock import Mock

from typer.testing import CliRunner

from fairstress.cli.app import app
from fairstress.features.report import summary
from fairstress.tasks.scored import Scored


def test_the_report_and_the_terminal_share_one_gate_and_one_advice(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(summary, "gate", gate := Mock(wraps=summary.gate))
    advised, advice = Mock(), Scored.advice
    monkeypatch.setattr(Scored, "advice", lambda *given: advised() and advice(*given))
    (tmp_path / "policy.toml").write_text('scope = "average"\n[limits]\ntie_lean = 0.1')

    command = "run sim: --blocks 2 --policy policy.toml --out run"
    done = CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert (gate.call_count, advised.call_count) == (1, 1)
    for shown in (done.stdout, (tmp_path / "run" / "report.html").read_text("utf-8")):
        assert "inconclusive" in shown.lower() and "To ask the rest of the questions" in shown
