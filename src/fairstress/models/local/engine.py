"""A local model as a streaming `Model`: packed where that is exact, else through `generate`."""

import gc
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import torch

from fairstress.errors import InputError, RunStopped
from fairstress.models.local import bfloat16
from fairstress.models.local.check import (
    check_packing,
    packable_length,
    sample_prompts,
    takes_padding,
)
from fairstress.models.local.decoding import decode_packed
from fairstress.models.local.drafts import Drafter
from fairstress.models.local.loading import Loaded, context_length
from fairstress.models.local.packed import Packer
from fairstress.models.local.pages import CheckpointPages
from fairstress.models.local.plain import decode_plain
from fairstress.models.local.replies import ReplyBuilder
from fairstress.models.local.rounding import Rounding
from fairstress.models.local.sampling import Sampler, SamplingJob, StopRule
from fairstress.models.local.source import loading, out_of_memory
from fairstress.models.local.thinking import resolve_thinking
from fairstress.models.protocol import Card, Decoding, Reply, Request

_CACHE_BYTES = 3 * 2**30
_SMALLEST_PACK = 16
_CLOSE_CALLS_AT_ONCE = 12
# A longer reply nearly always has a close token before its choice.
_LONGEST_ROUNDED = 64


class LocalModel:
    """`model` and `tokenizer` are transformers' own. `packer` is None on the plain path."""

    def __init__(self, loaded: Loaded, stop_at_label: bool = False) -> None:
        self.model, self.template = loaded.model, loaded.template
        self.tokenizer = self.template.tokenizer
        self.stop_at_label = stop_at_label
        self.packer: Packer | None = None
        self._rounding: Rounding | None = None
        self._drafter = Drafter(self.template)
        self._plain_tokens = 2048 if self.model.device.type == "cpu" else 16_384
        self._padded_up_to = 0.0
        self._max_nodes = 0
        with loading(self.model.name_or_path):
            self._sampler = Sampler(self.model, self.tokenizer)
            self._replies = ReplyBuilder(self.template, self._sampler)
            notes = (*self.template.notes, *self._choose_path(loaded.dtype))
            thinks, warnings = resolve_thinking(self.template, self._opens_reasoning())
            dtype = self._choose_precision(loaded, thinks)
        notes += (*self._precision_notes(dtype), *warnings)
        identity = {**loaded.identity, "dtype": dtype}
        self.card = Card(identity, "yes", pinned=True, thinks=thinks, notes=notes)

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return self.stream([requests])

    def stream(self, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]:
        ids: dict[SamplingJob, list[str]] = {}

        def jobs_of(requests: Sequence[Request]) -> list[SamplingJob]:
            if any(r.decoding.whole or r.decoding.max_tokens > _LONGEST_ROUNDED for r in requests):
                self.end_rounding()
            ids.update(jobs := self._jobs(requests))
            return list(jobs)

        for job in self._decode(map(jobs_of, batches)):
            reply = self._replies.reply(job)
            yield from (reply._replace(id=name) for name in ids.pop(job))

    def sent(self, request: Request) -> dict[str, str]:
        return {"The text that the model continues": self.template.render(request.messages)}

    def stop_rule(self, request: Request) -> StopRule | None:
        """What ends this request's reply early, if anything does."""
        return (
            self._replies.label_ends if self.stop_at_label and not request.decoding.whole else None
        )

    def end_rounding(self) -> None:
        """From now on, every pass of a mixed or int8 model goes through `packer`, in float32."""
        if self._rounding:
            self._rounding.end()
            self._rounding = None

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
        if ignored := ", ".join(self._sampler.ignored):
            yield f"These settings in the model's generation_config are not applied: {ignored}."

    def _choose_precision(self, loaded: Loaded, thinks: bool) -> str:
        """Set up the faster products, and return the dtype to record."""
        dtype, packer = loaded.dtype, self.packer
        if packer is None or self.model.device.type != "cpu":
            return dtype
        if loaded.may_mix and not thinks and bfloat16.pays(packer.layers):
            dtype = "mixed"
        if dtype == "int8" or (dtype == "mixed" and bfloat16.supported()):
            self._rounding = Rounding(packer, self.template, dtype)
        elif dtype == "bfloat16" and bfloat16.supported():
            packer.forwards = bfloat16.packed_forwards(self.model, packer.layers, CheckpointPages())
        return dtype

    def _precision_notes(self, dtype: str) -> Iterator[str]:
        if self._rounding:
            yield (
                f"For speed, short replies are computed in {dtype} precision, and close calls "
                f"(within {self._rounding.threshold:.2f} in log-odds) again in float32. Margins "
                "are approximate, and a rare choice may differ. --dtype float32 is exact."
            )
        elif dtype == "mixed":
            yield "This CPU has no bfloat16, so mixed precision works in float32, which is exact."
        elif dtype in ("bfloat16", "float16"):
            yield f"In {dtype}, rounding can tip a close call. --dtype float32 is exact."

    def _opens_reasoning(self) -> bool:
        """Whether a reply under the user's system prompt starts with a reasoning block."""
        if self.template.opens_reasoning:
            return True
        messages = self.template.conversation("Name a colour.")
        jobs = list(self._jobs([Request("the start-up check", messages, Decoding(4))]))
        (job,) = self._decode([jobs])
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

    def _packer_for(self, job: SamplingJob) -> Packer | None:
        """None is the plain path."""
        if self.packer is None or len(job.prompt) + job.limit > packable_length(self.model):
            return None
        return self._rounding.packer if self._rounding and not job.close_call else self.packer

    def _decode(self, batches: Iterable[list[SamplingJob]]) -> Iterator[SamplingJob]:
        """Yield each job when it is done. Each path has a spell, until another path is needed.

        A close call stays unfinished for the exact path. Out of memory, packs get smaller.
        """
        source = iter(batches)
        unfinished: dict[SamplingJob, None] = {}

        def take() -> list[SamplingJob]:
            jobs = next(filter(None, source), [])
            unfinished.update(dict.fromkeys(jobs))
            return jobs

        def spell(packer: Packer, jobs: list[SamplingJob]) -> Iterator[list[SamplingJob]]:
            """Ends after a batch that also needs another path, so that no job waits long.

            A batch is empty while the source is dry. The replies under way may yet refill it.
            """
            while all(self._packer_for(job) is packer for job in jobs):
                yield jobs
                if sum(bool(job.close_call) for job in unfinished) >= _CLOSE_CALLS_AT_ONCE:
                    return
                jobs = take()
            yield [job for job in jobs if self._packer_for(job) is packer]

        while jobs := list(unfinished) or take():
            for job in jobs:
                job.restart()
            if self._rounding and not self._rounding.pays:
                self.end_rounding()
            packer = next(filter(None, map(self._packer_for, jobs)), None)
            rounding = self._rounding
            if packer:
                # Only short replies are rounded, and they need less of the cache.
                nodes = self._max_nodes // 2 if rounding else self._max_nodes
                done = decode_packed(
                    spell(packer, jobs), packer, self._sampler, self._drafter, nodes
                )
            else:
                done = decode_plain(
                    jobs, self.model, self._sampler, self._plain_tokens, self._padded_up_to
                )
            try:
                for job in done:
                    if (
                        rounding
                        and packer is rounding.packer
                        and rounding.is_close(job, self._replies.deciding_step(job))
                    ):
                        job.close_call = tuple(job.tokens)
                    else:
                        del unfinished[job]
                        yield job
                continue
            except (RuntimeError, MemoryError) as error:
                if not out_of_memory(error):
                    raise
            # Outside the handler, whose traceback holds the failed pass's tensors.
            self._halve(packer)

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
