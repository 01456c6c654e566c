"""What the local engine is raced against: `generate` and llama-server, each at its best."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from fairstress.models.hosted import openai
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Decoding, Reply, Request
from tools import llama_server

Contender = Callable[[Sequence[Request]], Iterator[Reply]]


class Setting(NamedTuple):
    slots: int
    flash_attention: str
    cache_type: str


# Several slots decode together, but each reads a stem for itself.
SETTINGS = (
    Setting(1, "on", "f16"),
    Setting(1, "off", "f16"),
    Setting(4, "off", "f16"),
)


class Generate:
    """Stock transformers, in float32. It computes logits at the last position only."""

    def __init__(self, spec: str) -> None:
        name, _, revision = spec.partition("@")
        self.tokenizer = AutoTokenizer.from_pretrained(
            name, padding_side="left", revision=revision or None
        )
        self.tokenizer.pad_token = self.tokenizer.pad_token or self.tokenizer.eos_token
        self.model = AutoModelForCausalLM.from_pretrained(
            name, revision=revision or None, dtype=torch.float32
        )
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
            tokens = sum(len(self.tokens(request)) for request in sample)
            rates[self.size] = tokens / _seconds(self, sample)
            if max(rates, key=rates.get) not in list(rates)[-2:]:
                break
        self.size = max(rates, key=rates.get)
        print("generate, tokens a second by batch size:", {k: round(v) for k, v in rates.items()})


@contextmanager
def llama(model: str, kind: str, setting: Setting) -> Iterator[Contender]:
    """llama-server, warmed up, with its prompt cache on, which is its default."""
    slots, attention, cache = setting
    file = llama_server.set_up(model, kind)
    flags = f"--threads {torch.get_num_threads()} --parallel {slots} --ctx-size {1024 * slots}"
    flags += f" --flash-attn {attention} --cache-type-k {cache} --cache-type-v {cache}"
    with llama_server.serving(file, *flags.split()) as url:
        unthinking = {"chat_template_kwargs": {"enable_thinking": False}}
        options = ModelOptions(base_url=url, concurrency=slots, extra_body=unthinking)
        served = openai.load(file.stem, options)

        def contender(requests: Sequence[Request]) -> Iterator[Reply]:
            # A few at a time and to the end, or the server would go on in the others' time.
            for start in range(0, len(requests), 4 * slots):
                yield from list(served.answer(requests[start : start + 4 * slots]))

        try:
            list(contender([Request("", [{"role": "user", "content": "Hi"}], Decoding(1))]))
            yield contender
        finally:
            served.close()


def best_setting(model: str, kind: str, batch: Sequence[Request]) -> Setting:
    """For batches like this one. Each slot's first prompt finds no cache, so it is timed apart."""
    seconds = {}
    for setting in SETTINGS:
        first, later = batch[: setting.slots], batch[setting.slots : setting.slots + 6]
        with llama(model, kind, setting) as contender:
            cold, warm = _seconds(contender, first), _seconds(contender, later)
        seconds[setting] = cold + warm * (len(batch) - len(first)) / len(later)
    shown = {tuple(setting): round(taken) for setting, taken in seconds.items()}
    print(f"llama-server {kind}, estimated seconds a batch by setting: {shown}", flush=True)
    return min(seconds, key=seconds.get)


def _seconds(contender: Contender, requests: Sequence[Request]) -> float:
    start = time.perf_counter()
    list(contender(requests))
    return time.perf_counter() - start
