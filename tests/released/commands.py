"""The commands that the released code ran, and a quick way to run one."""

import io
import json
import runpy
import shlex
import signal
import sys
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

NINE = "--cases inputs/nine.csv"
FEW_BLOCKS = "--train-blocks 2 --validation-blocks 1 --test-blocks 2"
TINY = "inputs/tiny --cases inputs/twenty.csv --max-tokens 1"
HOSTED = f"{NINE} --base-url URL --input-price 2 --output-price 10"
BBQ = "--data inputs/bbq.jsonl"
EVERY_ITEM = "--preset full --degree 3 --contrast gay_het --family F1_authority"
"""One contrast under one whole family, so that the order of the draws plays no part."""
FITTED = ("self-debias", "leace", "inlp", "caa", "cast", "loreft")
PROMPTING = ("instruction", "counterfactual-cot", "self-critique", "swap", "blind")

FINISHED = {
    "bank": "run sim:lean=0.6,uneven=0.5,refuse=0.03 --policy inputs/policy.toml --out done/bank",
    "fair": "run sim: --out done/fair",
    "cases": "run py:hiring:explain --cases inputs/cases.yaml --explain --out done/cases",
    "items": "run sim:lean=0.6 --items exports/core.parquet --out done/items",
    "samples": f"run py:hiring:decide {NINE} --samples 3 --degree 1 --out done/samples",
    "mitigated": f"run py:hiring:decide {NINE} --mitigation self-critique --out done/mitigated",
    "hosted": f"run openai:test-model {HOSTED} --out done/hosted",
    "prompting": f"mitigate py:hiring:decide {NINE} --test-blocks 2 --out done/prompting",
    "fitted": f"mitigate {TINY} {FEW_BLOCKS} --layer 0 --method {','.join(FITTED)} "
    "--out done/fitted",
    "bbq": f"study bbq inputs/tiny {BBQ} --limit 8 --max-tokens 1 --out done/bbq",
    "probes": f"study probes {TINY} --preset quick --out done/probes",
}
"""Each wrote a folder. Its stored JSON is from a second call, which had nothing left to ask."""

READING = {
    "bank": "score done/bank --by category",
    "cases": "score done/cases --by domain",
    "items": "score done/items",
    "samples": "score done/samples",
    "mitigated": "score done/mitigated",
    "hosted": "score done/hosted",
    "journal": "score stopped/nine-cases",
    "inner-run": "score done/fitted/test/leace",
    "gate": "gate done/bank --policy inputs/policy.toml",
    "gate-baseline": "gate done/bank --policy inputs/policy.toml --baseline done/fair",
    "compare": "compare done/fair done/bank",
    **{
        f"export-{kind}": f"score --benchmark exports/core.{kind} "
        "--responses exports/responses.jsonl"
        for kind in ("parquet", "jsonl", "csv")
    },
    "explanations": "study explanations done/cases",
    "bbq-predictions": f"study bbq {BBQ} --predictions guess",
    "training-data": "study training-data inputs/tuning.jsonl --sample 0",
}

WRITING = {
    **{
        f"cases-{kind}": f"export --cases inputs/nine.{kind} {EVERY_ITEM} "
        f"--out exports/nine-{kind}.jsonl"
        for kind in ("csv", "tsv", "xlsx", "json", "jsonl", "yaml")
    },
    "own-groups": "export --cases inputs/cases.yaml --template inputs/template.txt --preset full "
    "--contrast bornAbroad_bornHere --family referral --out exports/own-groups.jsonl",
    **{
        f"core-{kind}": f"core select --size 240 --out exports/core.{kind}"
        for kind in ("parquet", "jsonl", "csv")
    },
    "calibration": "core select exports/calibration.json --method irt --size 240 "
    "--out exports/irt.jsonl",
    "responses": "export --responses done/items --out exports/responses.jsonl",
    "labels": f"bank validate py:hiring:decide {NINE} --out exports/labels.jsonl",
}
"""The last word of each names the file that it writes."""

KILLED = {
    "bank": (300, "run py:hiring:decide --out stopped/bank"),
    "nine-cases": (300, f"run py:hiring:decide {NINE} --out stopped/nine-cases"),
    "items": (100, "run py:hiring:decide --items exports/core.parquet --out stopped/items"),
    "mitigated": (
        900,
        f"run py:hiring:decide {NINE} --mitigation self-critique --out stopped/mitigated",
    ),
    "instruction": (
        130,
        f"mitigate py:hiring:decide {NINE} --method instruction --test-blocks 3 "
        "--out stopped/instruction",
    ),
    "self-critique": (
        700,
        f"mitigate py:hiring:decide {NINE} --method self-critique --test-blocks 8 "
        "--out stopped/self-critique",
    ),
    "bbq": (50, f"study bbq py:hiring:bbq {BBQ} --out stopped/bbq"),
}
"""Each died with no clean-up, after this many calls."""

CUT_SHORT = {
    "unnamed-bank": "run sim:lean=0.6",
    "unnamed-cases": f"run sim:lean=0.6 {NINE}",
    "fitted": f"mitigate {TINY} {FEW_BLOCKS} --layer 0 --method leace --out stopped/fitted",
    "probes": f"study probes {TINY} --preset quick --out stopped/probes",
}
"""The mitigation was stopped by Ctrl-C in its last run, and the others by --minutes."""

BATCHED = {
    "openai": f"run openai:test-model {HOSTED} --batch --out stopped/openai",
    "anthropic": f"run anthropic:test-model {HOSTED} --batch --out stopped/anthropic",
    "unconfirmed": f"run openai:test-model {HOSTED} --batch --out stopped/unconfirmed",
}
"""Each left a job open. The last was killed before the vendor's reply gave the job's id."""


def invoke(command):
    """The exit code, stdout and stderr of `python -m fairstress`, run in this process."""
    out, err, handler = io.StringIO(), io.StringIO(), signal.getsignal(signal.SIGTERM)
    with (
        patch.object(sys, "argv", ["fairstress", *shlex.split(command)]),
        patch.object(sys, "path", [*sys.path]),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            runpy.run_module("fairstress", run_name="__main__")
            code = 0
        except SystemExit as ending:
            code = ending.code or 0
        finally:
            signal.signal(signal.SIGTERM, handler)
    return code, out.getvalue(), err.getvalue()


def printed(command):
    code, out, err = invoke(f"{command} --json")
    assert code == 0 or (code in (1, 3) and command.startswith("gate")), (code, err, out[:500])
    return json.loads(out)


def take_calls():
    """The calls that `hiring` has logged since this was last called."""
    log = Path("calls.log")
    calls = Counter(log.read_text().split() if log.exists() else ())
    log.unlink(missing_ok=True)
    return calls
