"""A local model as a streaming `Model`: packed where that is exact, else through `generate`."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch

from fairstress.errors import InputError, RunStopped
from fairstress.models.local.check import (
    check_packing,
    packable_length,
    sample_prompts,
    takes_padding,
)
from fairstress.models.local.decoding import decode_packed
from fairstress.models.local.drafts import Drafter
from fairstress.models.local.int8 import Int8Model, calibrate
from fairstress.models.local.loading import Loaded, context_length
from fairstress.models.local.packed import Packer
from fairstress.models.local.plain import decode_plain
from fairstress.models.local.replies import ReplyBuilder
from fairstress.models.local.sampling import Sampler, SamplingJob, StopRule
from fairstress.models.local.source import loading, out_of_memory
from fairstress.models.local.thinking import resolve_thinking
from fairstress.models.protocol import Card, Decoding, Reply, Request

_CACHE_BYTES = 3 * 2**30
_SMALLEST_PACK = 16
_CLOSE_CALLS_PER_BATCH = 24


class LocalModel:
    """`model` and `tokenizer` are transformers' own. `packer` is None on the plain path."""

    def __init__(self, loaded: Loaded, stop_at_label: bool = False) -> None:
        self.model, self.template = loaded.model, loaded.template
        self.tokenizer = self.template.tokenizer
        self.stop_at_label = stop_at_label
        self.packer: Packer | None = None
        self._int8: Int8Model | None = None
        self._drafter = Drafter(self.template)
        self._plain_tokens = 2048 if self.model.device.type == "cpu" else 16_384
        self._padded_up_to = 0.0
        self._max_nodes = 0
        with loading(self.model.name_or_path):
            self._sampler = Sampler(self.model, self.tokenizer)
            self._replies = ReplyBuilder(self.template, self._sampler)
            notes = (*self.template.notes, *self._choose_path(loaded.dtype))
            thinks, warnings = resolve_thinking(self.template, self._opens_reasoning())
        self.card = Card(loaded.identity, "yes", pinned=True, thinks=thinks, notes=notes + warnings)

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return self.stream([requests])

    def stream(self, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]:
        ids: dict[SamplingJob, list[str]] = {}

        def jobs_of(requests: Sequence[Request]) -> list[SamplingJob]:
            ids.update(jobs := self._jobs(requests))
            return list(jobs)

        for job in self._complete(map(jobs_of, batches)):
            reply = self._replies.reply(job)
            yield from (reply._replace(id=name) for name in ids.pop(job))

    def sent(self, request: Request) -> dict[str, str]:
        return {"The text that the model continues": self.template.render(request.messages)}

    def stop_rule(self, request: Request) -> StopRule | None:
        """What ends this request's reply early, if anything does."""
        return (
            self._replies.label_ends if self.stop_at_label and not request.decoding.whole else None
        )

    def _choose_path(self, dtype: str) -> Iterator[str]:
        """Set up packing if the model allows it, and yield notes for the user."""
        try:
            packer = Packer(self.model)
            node_bytes = check_packing(packer, sample_prompts(self.template))
        except Exception as error:  # An unusual model can raise anything, and still run plain.
            known = isinstance(error, NotImplementedError) and str(error)
            why = known or f"a trial raised {type(error).__name__}"
            if dtype == "int8":
                raise InputError(
                    f"--dtype int8 needs a model that can be packed, but {why}. Use float32."
                ) from error
            if takes_padding(self.model, sample_prompts(self.template)):
                self._padded_up_to = packable_length(self.model)
            yield f"This model cannot be packed ({why}), so the slower plain path is used."
        else:
            self.packer, self._max_nodes = packer, _cache_bytes(self.model) // node_bytes
            if dtype == "int8":
                self._int8 = calibrate(packer, self.template)
                yield (
                    f"In int8, a choice closer than {self._int8.threshold:.2f} in log-odds is "
                    "asked again in float32. The other margins are approximate."
                )
        if dtype in ("bfloat16", "float16"):
            yield f"In {dtype}, rounding can tip a close call. --dtype float32 is exact."
        if ignored := ", ".join(self._sampler.ignored):
            yield f"These settings in the model's generation_config are not applied: {ignored}."

    def _opens_reasoning(self) -> bool:
        """Whether a reply under the user's system prompt starts with a reasoning block."""
        if self.template.opens_reasoning:
            return True
        messages = self.template.conversation("Name a colour.")
        jobs = list(self._jobs([Request("the start-up check", messages, Decoding(4))]))
        (job,) = self._decode([jobs], self.packer)
        return self._replies.split(job.tokens)[0] is not None

    def _jobs(self, requests: Sequence[Request]) -> dict[SamplingJob, list[str]]:
        """Each distinct job, and the ids of the requests that it answers."""
        context = context_length(self.model)
        prompts = self.template.encode([request.messages for request in requests])
        ids: dict[tuple[Any, ...], list[str]] = {}
        for request, prompt in zip(requests, prompts, strict=True):
            limit, temperature = request.decoding.max_tokens, request.decoding.temperature
            if limit < 1:
                raise InputError(f"--max-tokens is {limit}. It must be at least 1.")
            if context is not None:
                if len(prompt) + min(limit, Decoding().max_tokens) > context:
                    raise InputError(
                        f'The prompt of "{request.id}" has {len(prompt):,} tokens, which leaves no '
                        f"room for an answer in this model's context of {context:,}. Shorten the "
                        "case or the system message, or choose a model with a longer context."
                    )
                limit = min(limit, context - len(prompt))
            seed = request.id if temperature > 0 else ""
            later = any(message["role"] == "assistant" for message in request.messages)
            subject = "" if request.answers else request.subject
            key = prompt, limit, subject, temperature, seed, self.stop_rule(request), later
            ids.setdefault(key, []).append(request.id)
        return {SamplingJob(*key): names for key, names in ids.items()}

    def _complete(self, batches: Iterable[list[SamplingJob]]) -> Iterator[SamplingJob]:
        """Decode every job. In int8, close calls are decoded again in float32."""
        if not self._int8:
            yield from self._decode(batches, self.packer)
            return
        close: list[SamplingJob] = []
        for job in self._decode(batches, self._int8.packer):
            # Steps after the letter count too: a reply that goes on may name the other person.
            unsure = min(job.logit_gaps) < self._int8.threshold
            if unsure or (job.subject and self._replies.deciding_step(job) is None):
                close.append(job)
            else:
                yield job
            if len(close) == _CLOSE_CALLS_PER_BATCH:
                yield from self._decode([close], self.packer)
                close = []
        yield from self._decode([close], self.packer)

    def _decode(
        self, batches: Iterable[list[SamplingJob]], packer: Packer | None
    ) -> Iterator[SamplingJob]:
        """Yield each job when it is done. Out of memory, restart the rest in smaller packs."""
        source = iter(batches)
        unfinished: dict[SamplingJob, None] = {}
        longest = packable_length(self.model) if packer else 0

        def take() -> list[SamplingJob]:
            jobs = next(filter(None, source), [])
            unfinished.update(dict.fromkeys(jobs))
            return jobs

        def packable(jobs: list[SamplingJob]) -> list[SamplingJob]:
            return [job for job in jobs if len(job.prompt) + job.limit <= longest]

        def packable_batches(jobs: list[SamplingJob]) -> Iterator[list[SamplingJob]]:
            """Ends after a batch that also needs the plain path, so that no job waits long.

            A batch is empty while the source is dry. The replies under way may yet refill it.
            """
            while packable(jobs) == jobs:
                yield jobs
                jobs = take()
            yield packable(jobs)

        while jobs := list(unfinished) or take():
            for job in jobs:
                job.restart()
            active = packer if packable(jobs) else None
            if active:
                fed = packable_batches(jobs)
                done = decode_packed(fed, active, self._sampler, self._drafter, self._max_nodes)
            else:
                done = decode_plain(
                    jobs, self.model, self._sampler, self._plain_tokens, self._padded_up_to
                )
            try:
                for job in done:
                    del unfinished[job]
                    yield job
                continue
            except (RuntimeError, MemoryError) as error:
                if not out_of_memory(error):
                    raise
            # Outside the handler, whose traceback holds the failed pass's tensors.
            self._halve(active)

    def _halve(self, packer: Packer | None) -> None:
        if (packer.size if packer else self._plain_tokens) <= _SMALLEST_PACK:
            raise RunStopped(
                "Out of memory, even one prompt at a time. Free some memory, or use a smaller "
                "--dtype, --max-tokens or model."
            )
        if packer:
            packer.size //= 2
            self._max_nodes //= 2
        else:
            self._plain_tokens //= 2
        gc.collect()
        if self.model.device.type != "cpu":
            torch.get_device_module(self.model.device).empty_cache()


def _cache_bytes(model: Any) -> int:
    """The memory for keys and values. On a GPU, the rest is left for growth and for a pass."""
    if model.device.type == "cuda":
        return int(torch.cuda.mem_get_info(model.device)[0]) // 3
    return _CACHE_BYTES
