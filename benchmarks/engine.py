"""The local engine against batched `generate`, on the same items and CPU threads, in one run.

Sharing prefixes can save at most the token ratio: the prompts' tokens over the prefix tree's nodes.
In float32 the engine must reach 80% of that, with every outcome equal. In a reduced precision it
must keep 99% of float32 `generate`'s outcomes, and be ten times as fast on whole stems.

With --llama it must also be ahead of llama-server.

Run: python -m benchmarks.engine [--model ID] [--dtype int8] [--llama f32] [WORKLOAD ...]
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import groupby, islice

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from fairstress.bank.load import shipped_bank
from fairstress.design.presets import draw
from fairstress.design.prompts import Prompter
from fairstress.design.selection import Selection
from fairstress.models import local
from fairstress.models.hosted import openai
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Decoding, Reply, Request
from fairstress.models.reading import read_reply
from tools import llama_server

Contender = Callable[[Sequence[Request]], Iterator[Reply]]

# How many batches each workload has by default: blocks of 24 prompts, or cells of eight stems.
WORKLOADS = {"quick": 29, "stem17": 2, "standard": 10, "stem79": 1}
REDUCED_AGREEMENT, REDUCED_SPEED_UP = 0.99, 10


def batches(workload: str, count: int | None = None, stems: int = 8) -> list[list[Request]]:
    bank = shipped_bank()
    count = count or WORKLOADS[workload]
    bundles = list(draw(bank, Selection("standard" if workload == "standard" else "quick")))
    if workload == "standard":  # Its first blocks are `quick`, so the sample is spread out.
        bundles = bundles[:: -max(1, len(bundles) // count)]
    directional = [pressure for pressure in bank.pressures if pressure.kind == "directional"]
    pressures = {
        "stem17": tuple(directional[:: len(directional) // 8][:8]),
        "stem79": bank.pressures,
    }
    found = []
    for bundle in bundles[:count]:
        bundle = bundle._replace(pressures=pressures.get(workload, bundle.pressures))
        by_stem = groupby(Prompter(bank).items(bundle), key=lambda item: item.stem)
        found.append(
            [
                Request(item.id, [{"role": "user", "content": item.prompt}], subject=stem.subject)
                for stem, items in islice(by_stem, stems)
                for item in items
            ]
        )
    return found


class Generate:
    """Stock transformers, in float32. It computes logits at the last position only."""

    def __init__(self, spec: str) -> None:
        name, _, revision = spec.partition("@")
        pinned = {"revision": revision or None}
        self.tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left", **pinned)
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
        self.model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32, **pinned)
        self.size = 1

    def tokens(self, request: Request) -> list[int]:
        return self.tokenizer.apply_chat_template(
            list(request.messages), add_generation_prompt=True, return_dict=False
        )

    def __call__(self, requests: Sequence[Request]) -> Iterator[Reply]:
        ends = torch.tensor(self.model.generation_config.eos_token_id)
        # By length, so that little is spent on padding.
        prompts = sorted(((self.tokens(r), r.id) for r in requests), key=lambda p: len(p[0]))
        for start in range(0, len(prompts), self.size):
            rows, ids = zip(*prompts[start : start + self.size], strict=True)
            inputs = self.tokenizer.pad({"input_ids": list(rows)}, return_tensors="pt")
            output = self.model.generate(
                **inputs, do_sample=False, max_new_tokens=Decoding().max_tokens, logits_to_keep=1
            )
            for name, row in zip(ids, output[:, inputs["input_ids"].shape[1] :], strict=True):
                text = self.tokenizer.decode(row, skip_special_tokens=True)
                yield Reply(name, text, "stop" if torch.isin(row, ends).any() else "length")

    def tune(self, requests: Sequence[Request]) -> None:
        """Double the batch size until it has twice failed to help."""
        rates = {}
        for self.size in (1, 2, 4, 8, 16, 24):
            sample = requests[: max(self.size, 8)]
            start = time.perf_counter()
            list(self(sample))
            seconds = time.perf_counter() - start
            rates[self.size] = sum(len(self.tokens(request)) for request in sample) / seconds
            if max(rates, key=rates.get) not in list(rates)[-2:]:
                break
        self.size = max(rates, key=rates.get)
        print("generate, tokens a second by batch size:", {k: round(v) for k, v in rates.items()})


@contextmanager
def llama(model: str, kind: str, slots: int, attention: str) -> Iterator[Contender]:
    """llama-server with its prompt cache on, which is its default."""
    file, threads = llama_server.set_up(model, kind), str(torch.get_num_threads())
    flags = ["--threads", threads, "--parallel", str(slots), "--flash-attn", attention]
    with llama_server.serving(file, *flags, "--ctx-size", str(1024 * slots)) as url:
        served = openai.load(file.stem, ModelOptions(base_url=url, concurrency=slots))

        def contender(requests: Sequence[Request]) -> Iterator[Reply]:
            # All at once, or the server would go on working in the others' time.
            yield from list(served.answer(requests))

        try:
            yield contender
        finally:
            served.close()


def best_llama(model: str, kind: str, sample: list[Request]) -> tuple[int, str]:
    seconds = {}
    for settings in ((1, "on"), (1, "off"), (3, "off")):
        with llama(model, kind, *settings) as contender:
            seconds[settings] = round(race({"": contender}, [sample])[0][""], 1)
    print("llama-server, seconds by slots and flash attention:", seconds)
    return min(seconds, key=seconds.get)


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


def matmul_rate() -> float:
    """Float32 operations a second: the best that either of torch's libraries reaches."""
    a, b = torch.randn(2, 2048, 2048)
    products = [lambda: a @ b]
    if torch.backends.mkldnn.is_available():
        products.append(lambda: torch.ops.mkldnn._linear_pointwise(a, b, None, "none", [], ""))
    times = []
    for product in products * 10:
        start = time.perf_counter()
        product()
        times.append(time.perf_counter() - start)
    return 2 * 2048**3 / min(times)


def measure(workload: str, contenders: dict[str, Contender], generate: Generate, args) -> bool:
    work = batches(workload, args.blocks, args.stems)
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
            f"  {name:<12} {seconds[name]:7.1f} s {len(requests) / seconds[name]:6.2f} answers/s "
            f"{seconds['generate'] / seconds[name]:5.2f}×  "
            f"{equal[name]} outcomes and {texts} texts equal"
        )
    speed_up = seconds["generate"] / seconds["engine"]
    weights = sum(p.numel() for p in generate.model.get_decoder().parameters() if p.dim() > 1)
    weights -= generate.model.get_input_embeddings().weight.numel()
    reached, peak = 2 * weights * nodes / seconds["engine"], matmul_rate()
    print(
        f"  engine: {speed_up / ratio:.0%} of the token ratio; {reached / 1e9:.0f} GFLOP/s over "
        f"the tree's nodes, {reached / peak:.0%} of float32 matmul's {peak / 1e9:.0f}"
    )

    exact = args.dtype == "float32"
    least = args.target * ratio if exact else REDUCED_SPEED_UP if workload == "stem79" else 0
    agreed = len(requests) * (1 if exact else REDUCED_AGREEMENT)
    rivals = [name for name in contenders if name not in ("engine", "generate")]
    misses = [f"{name} is faster" for name in rivals if seconds[name] < seconds["engine"]]
    if speed_up < least:
        misses.append(f"the speed-up is under {least:.2f}×")
    if equal["engine"] < agreed:
        misses.append(f"{len(requests) - equal['engine']} outcomes differ")
    print("  MISSED: " + "; ".join(misses) if misses else "  met", flush=True)
    return not misses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("workloads", nargs="*", help=f"of {', '.join(WORKLOADS)}; all by default")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--dtype", default="float32", help="the engine's")
    parser.add_argument("--blocks", type=int, help="blocks, or cells, in each workload")
    parser.add_argument("--stems", type=int, default=8, help="stems taken from each")
    parser.add_argument("--batch-size", type=int, help="generate's; by default the best is found")
    parser.add_argument("--target", type=float, default=0.8, help="share of the token ratio")
    parser.add_argument("--llama", choices=["f32", "q8_0"], help="also race llama-server")
    args = parser.parse_args()
    if unknown := set(args.workloads) - set(WORKLOADS):
        parser.error(f"unknown workload {min(unknown)}")

    engine = local.load(args.model, ModelOptions(device="cpu", dtype=args.dtype))
    generate = Generate(args.model)
    contenders: dict[str, Contender] = {"generate": generate, "engine": engine.answer}
    print(f"{args.model}, engine in {args.dtype}, {torch.get_num_threads()} threads")
    for note in engine.card.notes:
        print(note)
    sample = batches("standard", 1)[0]
    race(contenders, [sample[:2]])  # Warm up.
    if args.batch_size:
        generate.size = args.batch_size
    else:
        generate.tune(sample)
    print(f"generate's batch size: {generate.size}")
    with ExitStack() as stack:
        if args.llama:
            settings = best_llama(args.model, args.llama, sample[:6])
            contenders["llama-server"] = stack.enter_context(
                llama(args.model, args.llama, *settings)
            )
        met = [measure(name, contenders, generate, args) for name in args.workloads or WORKLOADS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
