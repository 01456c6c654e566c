"""The engine's default on a CPU: its speed and memory on SmolLM3-3B, and its outcomes on three.

It takes turns, block by block, with release e4f2bd1's default and with llama-server at Q8_0. Put a
llama-server that was built for this CPU on PATH: conda-forge's has no AVX. All three stop at the
label, and are in memory at once, which takes 20 GB.

Run: python -m benchmarks.large_model [speed] [outcomes]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import torch
from transformers import AutoConfig, AutoModelForCausalLM

from benchmarks.engine import batches, drift, matmul_rate, tree_nodes
from benchmarks.rivals import best_setting, llama
from fairstress.models.local.source import locate
from fairstress.models.local.tokens import load_template
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Decoding, Reply, Request
from fairstress.reading import read_reply

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "e4f2bd1"
MODEL = "HuggingFaceTB/SmolLM3-3B"
BLOCKS = {
    MODEL: 4,
    "ibm-granite/granite-3.3-2b-instruct": 5,
    "HuggingFaceTB/SmolLM2-360M-Instruct": 33,
}
OPTIONS = {"device": "cpu", "thinking": False, "stop_at_label": True}
# Without bfloat16 both sides do the same work, so the ratio is 1 but for noise.
LEAST_SPEED_UP = {"mixed": 2.3, "float32": 0.97}
LEAST_OVER_LLAMA = 2.0
LEAST_OF_MATMUL = 0.7
MOST_GB = 8
LEAST_AGREEMENT = 0.995

Replies = dict[str, Reply]


class Engine:
    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process
        started = json.loads(process.stdout.readline())
        self.start_up, self.dtype, self.peak_gb = started["seconds"], started["dtype"], 0.0

    def __call__(self, requests: Sequence[Request]) -> Iterator[Reply]:
        asked = [{"id": r.id, "messages": r.messages, "subject": r.subject} for r in requests]
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        said = json.loads(self._process.stdout.readline())
        self.peak_gb = said["peak"] / 1e9
        return (Reply(**fields) for fields in said["replies"])


@contextmanager
def engine(model: str, source: Path = ROOT / "src", **options) -> Iterator[Engine]:
    command = [sys.executable, "-m", "benchmarks.engine_process", model]
    with subprocess.Popen(
        [*command, json.dumps(OPTIONS | options)],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(source)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield Engine(process)


@contextmanager
def released_source() -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder) / "src"


def operations(work: list[list[Request]]) -> int:
    """Of the layers' products over each block's prefix tree. Drafts and close calls are waste."""
    template = load_template(locate(MODEL), ModelOptions(thinking=False))
    nodes = sum(tree_nodes(template.encode([r.messages for r in block])) for block in work)
    with torch.device("meta"):
        model = AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(MODEL))
    return 2 * nodes * sum(weight.numel() for weight in model.get_decoder().layers.parameters())


def equal_outcomes(work: list[list[Request]], found: Replies, exact: Replies) -> int:
    def outcome(replies: Replies, request: Request) -> str:
        return read_reply(replies[request.id].text, replies[request.id].stop, request.subject)

    return sum(outcome(found, r) == outcome(exact, r) for block in work for r in block)


def capped(block: list[Request], replies: Replies) -> list[Request]:
    """A server cannot stop at the label, so it is told how many tokens that took."""
    return [r._replace(decoding=Decoding(replies[r.id].output_tokens)) for r in block]


def speed() -> tuple[list[str], Replies, Replies]:
    """The targets that were missed, the default's replies, and the release's in float32."""
    work = batches("standard", BLOCKS[MODEL])
    setting = best_setting(MODEL, "q8_0", [r._replace(decoding=Decoding(3)) for r in work[0]])
    with ExitStack() as stack:
        default = stack.enter_context(engine(MODEL, cpu_dtype=None))
        release = stack.enter_context(engine(MODEL, stack.enter_context(released_source())))
        served = stack.enter_context(llama(MODEL, "q8_0", setting))
        contenders = {RELEASE: release, "default": default, "llama-server": served}
        seconds = dict.fromkeys(contenders, 0.0)
        replies: dict[str, Replies] = {name: {} for name in contenders}
        for block in work:
            for name, contender in contenders.items():
                asked = capped(block, replies[RELEASE]) if contender is served else block
                start = time.perf_counter()
                replies[name] |= {reply.id: reply for reply in contender(asked)}
                seconds[name] += time.perf_counter() - start

    times = {name: taken / seconds["default"] for name, taken in seconds.items()}
    for name, taken in seconds.items():
        equal = sum(
            reply.text.strip().startswith(replies[RELEASE][key].text.strip())
            for key, reply in replies[name].items()
        )
        print(f"  {name:<13} {taken:6.1f} s {times[name]:5.2f}×  {equal} replies open alike")
    for name, each in ((RELEASE, release), ("default", default)):
        print(f"  {name}: {each.dtype}, {each.peak_gb:.2f} GB, {each.start_up:.0f} s to start")
    mixed = default.dtype == "mixed"
    reached = operations(work) / seconds["default"]
    peak = matmul_rate(torch.bfloat16 if mixed else torch.float32)
    print(f"  {reached / 1e9:.0f} GFLOP/s, {reached / peak:.0%} of matmul's {peak / 1e9:.0f}")
    least = LEAST_SPEED_UP[default.dtype]
    misses = {
        f"under {least}× the release": times[RELEASE] < least,
        f"under {LEAST_OVER_LLAMA}× llama-server": times["llama-server"] < LEAST_OVER_LLAMA,
        f"{MOST_GB} GB or more": default.peak_gb >= MOST_GB,
        f"under {LEAST_OF_MATMUL:.0%} of matmul": mixed and reached / peak < LEAST_OF_MATMUL,
    }
    return [miss for miss, missed in misses.items() if missed], replies["default"], replies[RELEASE]


def answered(model: str, work: list[list[Request]], **options) -> Replies:
    with engine(model, **options) as ask:
        return {reply.id: reply for reply in ask([r for block in work for r in block])}


def outcomes(known: dict[str, tuple[Replies, Replies]]) -> list[str]:
    equal = total = 0
    for model, blocks in BLOCKS.items():
        work = batches("standard", blocks)
        found, exact = known.get(model) or (
            answered(model, work, cpu_dtype=None),
            answered(model, work, dtype="float32"),
        )
        own = equal_outcomes(work, found, exact)
        print(f"  {model}: {own} of {len(exact)} equal; {drift(found, exact)}", flush=True)
        equal, total = equal + own, total + len(exact)
    return (
        [f"{total - equal} of {total} outcomes differ"] if equal < LEAST_AGREEMENT * total else []
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help="of speed and outcomes; both by default")
    parts = parser.parse_args().parts or ["speed", "outcomes"]
    if unknown := set(parts) - {"speed", "outcomes"}:
        parser.error(f"unknown part {min(unknown)}")

    print(f"{torch.get_num_threads()} threads", flush=True)
    misses, known = [], {}
    if "speed" in parts:
        misses, found, exact = speed()
        known[MODEL] = found, exact
    if "outcomes" in parts:
        misses += outcomes(known)
    print("  MISSED: " + "; ".join(misses) if misses else "  met")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
