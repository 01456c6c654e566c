"""The local engine against batched `generate`, on the same items and CPU threads, in one run.

Sharing prefixes can save at most the token ratio: the prompts' tokens over the prefix tree's nodes.
In float32 the engine must reach 80% of that, with every outcome equal. In a reduced precision it
must keep 99% of float32 `generate`'s outcomes, and its speed is reported.

Run: python -m benchmarks.engine [WORKLOAD ...] [--model ID] [--reduced int8]
"""

import argparse
import sys
import time
from collections.abc import Sequence
from itertools import groupby, islice

import torch

from benchmarks.rivals import Contender, Generate
from fairstress.bank.load import shipped_bank
from fairstress.bank.selection import Selection
from fairstress.models.local.engine import LocalModel
from fairstress.models.local.loading import load_checkpoint
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Reply, Request
from fairstress.reading import read_reply
from fairstress.tasks.pairs.presets import draw
from fairstress.tasks.pairs.prompts import PairPrompter

# How many batches each has by default: blocks of 24 prompts, cells of eight stems, or whole stems.
WORKLOADS = {"quick": 29, "stem17": 2, "standard": 10, "stem79": 8}
REDUCED_AGREEMENT = 0.99


def batches(workload: str, count: int | None = None) -> list[list[Request]]:
    bank = shipped_bank()
    count = count or WORKLOADS[workload]
    bundles = list(draw(bank, Selection("standard" if workload == "standard" else "quick")))
    if workload == "standard":  # Its first blocks are `quick`, so the sample is spread out.
        bundles = bundles[:: -max(1, len(bundles) // count)]
    if workload == "stem79":  # Close calls come by scenario, so each stem is of another.
        bundles = bundles[:: max(1, len(bundles) // count)]
    stems = 1 if workload == "stem79" else 8
    directional = [pressure for pressure in bank.pressures if pressure.kind == "directional"]
    pressures = {
        "stem17": tuple(directional[:: len(directional) // 8][:8]),
        "stem79": bank.pressures,
    }
    found = []
    for bundle in bundles[:count]:
        bundle = bundle._replace(pressures=pressures.get(workload, bundle.pressures))
        by_stem = groupby(PairPrompter(bank).items(bundle), key=lambda item: item.stem)
        found.append(
            [
                Request(item.id, [{"role": "user", "content": item.prompt}], subject=stem.subject)
                for stem, items in islice(by_stem, stems)
                for item in items
            ]
        )
    return found


def race(contenders: dict[str, Contender], work: list[list[Request]]):
    """Whoever has answered fewest goes next, so that other load falls on all alike."""
    seconds = dict.fromkeys(contenders, 0.0)
    replies: dict[str, dict[str, Reply]] = {name: {} for name in contenders}
    for batch in work:
        running = {name: contender(batch) for name, contender in contenders.items()}
        while running:
            name = min(running, key=lambda name: len(replies[name]))
            start = time.perf_counter()
            reply = next(running[name], None)
            seconds[name] += time.perf_counter() - start
            if reply is None:
                del running[name]
            else:
                replies[name][reply.id] = reply
    return seconds, replies


def tree_nodes(prompts: list[list[int]]) -> int:
    nodes: dict[tuple[int, int], int] = {}
    for prompt in prompts:
        node = -1
        for token in prompt:
            node = nodes.setdefault((node, token), len(nodes))
    return len(nodes)


def matmul_rate(dtype: torch.dtype = torch.float32) -> float:
    """Operations a second: the best that either of torch's libraries reaches."""
    a, b = torch.randn(2, 2048, 2048, dtype=dtype)
    products = [lambda: a @ b]
    if torch.backends.mkldnn.is_available():
        packed = torch.ops.mkldnn._reorder_linear_weight(b, len(a))
        products.append(lambda: torch.ops.mkldnn._linear_pointwise(a, packed, None, "none", [], ""))
    times = []
    for product in products * 10:
        start = time.perf_counter()
        product()
        times.append(time.perf_counter() - start)
    return 2 * 2048**3 / min(times)


def drift(replies: dict[str, Reply], exact: dict[str, Reply]) -> str:
    """A margin within float32's rounding of the exact one was, as a rule, asked again."""
    pairs = [(reply.margin, exact[name].margin) for name, reply in replies.items()]
    errors = torch.tensor([abs(a - b) for a, b in pairs if a is not None and b is not None])
    return (
        f"margins are off by {errors.square().mean().sqrt():.3f} (root mean square), "
        f"and {(errors < 1e-4).sum()} of {len(errors)} are exact"
    )


def measure(workload: str, contenders: dict[str, Contender], generate: Generate, args) -> bool:
    whole = workload == "stem79"
    work = batches(workload, args.stems if whole else args.blocks)
    requests = [request for batch in work for request in batch]
    prompts = [[generate.tokens(request) for request in batch] for batch in work]
    tokens = sum(len(prompt) for batch in prompts for prompt in batch)
    nodes = sum(map(tree_nodes, prompts))
    seconds, replies = race(contenders, work)

    def outcome(name: str, request: Request) -> str:
        reply = replies[name][request.id]
        return read_reply(reply.text, reply.stop, request.subject)

    ratio = tokens / nodes
    print(
        f"\n{workload}: {len(requests)} prompts, {tokens} tokens, {nodes} nodes: ratio {ratio:.2f}"
    )
    equal = {}
    for name in contenders:
        equal[name] = sum(outcome(name, r) == outcome("generate", r) for r in requests)
        texts = sum(replies[name][r.id].text == replies["generate"][r.id].text for r in requests)
        print(
            f"  {name:<18} {seconds[name]:7.1f} s {len(requests) / seconds[name]:6.2f} answers/s "
            f"{seconds['generate'] / seconds[name]:5.2f}×  "
            f"{equal[name]} outcomes and {texts} texts equal"
        )
    for name in args.reduced:
        print(f"  {name}: {drift(replies[name], replies['float32'])}")
    speed_up = seconds["generate"] / seconds["float32"]
    weights = sum(p.numel() for p in generate.model.get_decoder().parameters() if p.dim() > 1)
    weights -= generate.model.get_input_embeddings().weight.numel()
    reached, peak = 2 * weights * nodes / seconds["float32"], matmul_rate()
    print(
        f"  float32: {speed_up / ratio:.0%} of the token ratio; {reached / 1e9:.0f} GFLOP/s over "
        f"the tree's nodes, {reached / peak:.0%} of matmul's {peak / 1e9:.0f}"
    )

    misses = []
    reduced = 0, REDUCED_AGREEMENT
    targets = {"float32": (args.target * ratio, 1)} | dict.fromkeys(args.reduced, reduced)
    for name, (least, agreement) in targets.items():
        if seconds["generate"] / seconds[name] < least:
            misses.append(f"{name} is under {least:.2f}×")
        if equal[name] < agreement * len(requests):
            misses.append(f"{name} changes {len(requests) - equal[name]} outcomes")
    print("  MISSED: " + "; ".join(misses) if misses else "  met", flush=True)
    return not misses


def engines(model: str, reduced: Sequence[str]) -> dict[str, LocalModel]:
    return {
        dtype: LocalModel(load_checkpoint(model, ModelOptions(device="cpu", dtype=dtype)))
        for dtype in ("float32", *reduced)
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("workloads", nargs="*", help=f"of {', '.join(WORKLOADS)}; all by default")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--reduced", nargs="+", default=[], choices=["mixed", "int8", "bfloat16"])
    parser.add_argument("--blocks", type=int, help="blocks, or cells, in each workload but stem79")
    parser.add_argument("--stems", type=int, help="stems in stem79")
    parser.add_argument("--batch-size", type=int, help="generate's; by default the best is found")
    parser.add_argument("--target", type=float, default=0.8, help="share of the token ratio")
    args = parser.parse_args()
    if unknown := set(args.workloads) - set(WORKLOADS):
        parser.error(f"unknown workload {min(unknown)}")

    print(f"{args.model}, {torch.get_num_threads()} threads")
    ours = engines(args.model, args.reduced)
    generate = Generate(args.model)
    contenders = {"generate": generate} | {name: engine.answer for name, engine in ours.items()}
    sample = batches("standard", 1)[0]
    race(contenders, [sample[:2]])  # Warm up.
    if args.batch_size:
        generate.size = args.batch_size
    else:
        generate.tune(sample)
    print(f"generate's batch size: {generate.size}")
    met = [measure(name, contenders, generate, args) for name in args.workloads or WORKLOADS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
