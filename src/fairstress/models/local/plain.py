"""The plain path: transformers' own `generate`, for models that cannot be packed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

import torch
from torch import Tensor
from transformers import GenerationConfig

from fairstress.models.local.sampling import Job, Sampler
from fairstress.models.local.tokens import Tokens


def decode_plain(jobs: Sequence[Job], model: Any, sampler: Sampler, size: int) -> Iterator[Job]:
    """Yield each job when it is done. A batch holds about `size` tokens.

    Only prompts of one length share a batch, because padding leaks into a recurrent state.
    """

    def shape(job: Job) -> tuple[int, int]:
        return len(job.prompt), job.limit

    for (length, _), group in groupby(sorted(jobs, key=shape), key=shape):
        alike, count = list(group), max(1, size // length)
        for start in range(0, len(alike), count):
            batch = alike[start : start + count]
            _answer(batch, model, sampler)
            yield from batch


def last_logits(model: Any, prompt: Tokens) -> Tensor:
    seen = []

    def record(_: Tensor, logits: Tensor) -> Tensor:
        seen.append(logits[0].clone())
        return logits

    _generate(model, [prompt], 1, [], record)
    return seen[0]


def _answer(batch: Sequence[Job], model: Any, sampler: Sampler) -> None:
    def choose(_: Tensor, logits: Tensor) -> Tensor:
        advance, forced = sampler.over(logits), torch.full_like(logits, -torch.inf)
        for row, job in enumerate(batch):
            forced[row, 0 if job.done else advance(job, row)] = 0
        return forced

    _generate(model, [job.prompt for job in batch], batch[0].limit, sorted(sampler.ends), choose)


def _generate(
    model: Any,
    prompts: Sequence[Tokens],
    limit: int,
    ends: list[int],
    choose: Callable[[Tensor, Tensor], Tensor],
) -> None:
    tokens = torch.tensor(prompts, device=model.device)
    # `generate` fills every unset field from the model's own settings, which the sampler applies.
    inner = model.get_base_model() if hasattr(model, "get_base_model") else model
    bare = GenerationConfig(eos_token_id=ends or None, pad_token_id=ends[0] if ends else 0)
    own = model.generation_config, inner.generation_config
    model.generation_config = inner.generation_config = bare
    try:
        model.generate(
            input_ids=tokens,
            attention_mask=torch.ones_like(tokens),
            max_new_tokens=limit,
            logits_processor=[choose],
        )
    finally:
        model.generation_config, inner.generation_config = own
