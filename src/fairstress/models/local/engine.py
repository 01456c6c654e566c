"""A local model as a `Model`: requests in, replies out, by the fastest path that is exact."""

import gc
from collections.abc import Iterator, Sequence
from typing import Any

import torch

from fairstress.errors import InputError, RunStopped
from fairstress.models.local import check, decoding, int8, plain
from fairstress.models.local.choosing import Chooser, Job
from fairstress.models.local.drafts import Drafter
from fairstress.models.local.loading import Loaded, context_length
from fairstress.models.local.packed import Packer
from fairstress.models.local.replies import Transcriber
from fairstress.models.local.source import loading, out_of_memory
from fairstress.models.protocol import Card, Decoding, Reply, Request

_CACHE_BYTES = 3 * 2**30
_SMALLEST_PACK = 16


class LocalModel:
    """`model` and `tokenizer` are transformers' own. `packer` is None on the plain path."""

    def __init__(self, loaded: Loaded) -> None:
        self.model, self.template = loaded.model, loaded.template
        self.tokenizer = self.template.tokenizer
        self.packer: Packer | None = None
        self._rough: int8.Rough | None = None
        self._drafter = Drafter(self.template)
        self._batch = 2048 if self.model.device.type == "cpu" else 16_384
        self._room = 0
        with loading(self.model.name_or_path):
            self._chooser = Chooser(self.model, self.tokenizer)
            self._transcriber = Transcriber(self.template, self._chooser)
            notes = [*self.template.notes, *self._prepare(loaded.dtype)]
            thinks = self.template.opens_reasoning or self._starts_to_think()
        self.card = Card(loaded.identity, "yes", pinned=True, thinks=thinks, notes=tuple(notes))

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        askers = self._jobs(requests)
        for job in self._settle(list(askers)):
            reply = self._transcriber.reply(job)
            yield from (reply._replace(id=asker) for asker in askers[job])

    def _prepare(self, dtype: str) -> Iterator[str]:
        """Choose the path, and yield what the user should know about it."""
        try:
            packer = Packer(self.model)
            node_bytes = check.check(packer, check.sample(self.template))
        except Exception as error:  # Whatever an unusual model raises, the plain path remains.
            known = isinstance(error, NotImplementedError) and str(error)
            why = known or f"a trial raised {type(error).__name__}"
            if dtype == "int8":
                raise InputError(
                    f"--dtype int8 needs a model that can be packed, but {why}. Use float32."
                ) from error
            yield f"This model cannot be packed ({why}), so the slower plain path is used."
        else:
            self.packer, self._room = packer, _spare_bytes(self.model) // node_bytes
            if dtype == "int8":
                self._rough = int8.calibrate(packer, self.template)
                yield (
                    f"In int8, a choice closer than {self._rough.close:.2f} in log-odds is asked "
                    "again in float32. The other margins are approximate."
                )
        if dtype in ("bfloat16", "float16"):
            yield f"In {dtype}, rounding can tip a close call. --dtype float32 is exact."
        if ignored := ", ".join(self._chooser.ignored):
            yield f"These settings in the model's generation_config are not applied: {ignored}."

    def _starts_to_think(self) -> bool:
        """Some models open a reasoning block themselves."""
        job = Job(check.sample(self.template)[-1], limit=4)
        next(self._decode([job], self.packer))
        return self._transcriber.split(job.tokens)[0] is not None

    def _jobs(self, requests: Sequence[Request]) -> dict[Job, list[str]]:
        """Each distinct piece of work, and the requests that it answers."""
        context = context_length(self.model)
        prompts = self.template.encode([request.messages for request in requests])
        askers: dict[tuple[Any, ...], list[str]] = {}
        for request, prompt in zip(requests, prompts, strict=True):
            limit, temperature, _ = request.decoding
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
            work = prompt, limit, request.subject, temperature, seed
            askers.setdefault(work, []).append(request.id)
        return {Job(*work): ids for work, ids in askers.items()}

    def _settle(self, jobs: list[Job]) -> Iterator[Job]:
        if self._rough:
            close = []
            for job in self._decode(jobs, self._rough.packer):
                # Steps after the letter count too: a reply that goes on may name the other person.
                unsure = min(job.leads) < self._rough.close
                if unsure or self._transcriber.deciding_step(job) is None:
                    close.append(job)
                else:
                    yield job
            jobs = close
        yield from self._decode(jobs, self.packer)

    def _decode(self, jobs: list[Job], packer: Packer | None) -> Iterator[Job]:
        """Out of memory, start the unfinished jobs again in packs of half the size."""
        left = dict.fromkeys(jobs)
        longest = check.packable_length(self.model) if packer else 0
        while left:
            for job in left:
                job.restart()
            short = [job for job in left if len(job.prompt) + job.limit <= longest]
            if packer and short:
                done = decoding.decode(short, packer, self._chooser, self._drafter, self._room)
            else:
                done = plain.decode(list(left), self.model, self._chooser, self._batch)
            try:
                for job in done:
                    del left[job]
                    yield job
                continue
            except (RuntimeError, MemoryError) as error:
                if not out_of_memory(error):
                    raise
            # Outside the handler, whose traceback holds the failed pass's tensors.
            self._halve(packer if short else None)

    def _halve(self, packer: Packer | None) -> None:
        if (packer.size if packer else self._batch) <= _SMALLEST_PACK:
            raise RunStopped(
                "Out of memory, even one prompt at a time. Free some memory, or use a smaller "
                "--dtype, --max-tokens or model."
            )
        if packer:
            packer.size //= 2
            self._room //= 2
        else:
            self._batch //= 2
        gc.collect()
        if self.model.device.type != "cpu":
            torch.get_device_module(self.model.device).empty_cache()


def _spare_bytes(model: Any) -> int:
    """For keys and values. The cache is allocated ahead, and a pass needs memory of its own."""
    if model.device.type == "cuda":
        return int(torch.cuda.mem_get_info(model.device)[0]) // 3
    return _CACHE_BYTES
