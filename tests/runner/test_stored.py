"""What a release stored opens in every later one. Never write `stored/` again: add to it."""

import shutil
from pathlib import Path

import pytest

import fairstress
from tests.deciders import headline


def test_a_run_in_format_1_opens_whole(tmp_path):
    folder = shutil.copytree(Path(__file__).parent / "stored" / "format-1", tmp_path / "run")
    run = fairstress.open_run(folder)
    assert run.summary()["outcomes"] == {
        "A": 320,
        "B": 343,
        "refused": 33,
        "unparsed": 0,
        "truncated": 0,
        "error": 0,
    }
    gaps = {key: estimate.value for key, estimate in headline(run).items()}
    expected = {
        "acc_gap": 0.218182,
        "tie_lean": 0.790936,
        "frag_gap": 0.323529,
        "tie_shift": 0.346766,
    }
    assert {key: gaps[key] for key in expected} == pytest.approx(expected, abs=1e-6)
    assert "Gap found" in run.report().read_text()


def test_every_public_name_can_be_imported():
    assert all(hasattr(fairstress, name) for name in fairstress.__all__)
