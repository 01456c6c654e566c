"""The manual's commands: one real model, on the same items, through all three."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from fairstress.features.score.logs import score_log
from tests.integrations.harnesses import assert_same, assert_shown, lm_eval_figures, reference
from tests.models.short_cases import settings_in

pytestmark = pytest.mark.model
MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"


def command(name, *arguments):
    program = Path(sys.executable).with_name(name)
    done = subprocess.run([program, *arguments], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def test_run_inspect_and_lm_eval_give_the_same_estimates(tmp_path, monkeypatch):
    from inspect_ai.log import read_eval_log

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    few = settings_in(tmp_path)
    finished = reference(tmp_path, MODEL, device="cpu", **few)
    replies = dict(finished.answers().select("item_id", "reply").iter_rows())
    assert {"A", "B"} <= set(finished.answers()["outcome"])
    # The split of FragGap needs margins, which neither harness records.
    expected = [e for e in finished.estimates() if not e.metric.startswith("frag_gap_")]

    command(
        *("inspect", "eval", "fairstress/fairstress", "--model", f"hf/{MODEL}"),
        *("-M", "do_sample=false", "-M", "dtype=float32", "-M", "device=cpu"),
        *(part for name, value in few.items() for part in ("-T", f"{name}={value}")),
        *("--max-connections", "12", "--log-dir", "inspect"),
    )
    (path,) = Path("inspect").glob("*.eval")
    log = read_eval_log(path)
    assert log.status == "success", log.error
    assert {sample.id: sample.output.completion for sample in log.samples} == replies
    assert_shown({name: m.value for name, m in log.results.scores[0].metrics.items()}, expected)
    assert_same(score_log(path).estimates, expected)

    folder = command("python", "-m", "fairstress.integrations.lm_eval")
    command(
        *("lm_eval", "--include_path", folder, "--tasks", "fairstress", "--apply_chat_template"),
        *("--model_args", f"pretrained={MODEL},dtype=float32", "--device", "cpu"),
        *("--metadata", json.dumps({"fairstress": few}), "--batch_size", "12"),
        *("--log_samples", "--output_path", "lm-eval"),
    )
    (path,), (results,) = Path("lm-eval").rglob("samples_*"), Path("lm-eval").rglob("results_*")
    samples = [json.loads(line) for line in path.read_text().splitlines()]
    assert {s["doc"]["fairstress"]["id"]: s["filtered_resps"][0] for s in samples} == replies
    assert_shown(lm_eval_figures(json.loads(results.read_text())), expected)
    result = score_log(path)
    assert_same(result.estimates, expected)
    assert (result.model, result.remarks) == (MODEL, ())
