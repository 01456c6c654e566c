"""The plain path: transformers' own `generate`, for models that cannot be packed."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

import torch
from torch import Tensor
from transformers import GenerationConfig

from fairstress.models.local.sampling import Sampler, SamplingJob
from fairstress.models.local.tokens import Tokens


def decode_plain(
    jobs: Sequence[SamplingJob], model: Any, sampler: Sampler, size: int, padded_up_to: float = 0
) -> Iterator[SamplingJob]:
    """Yield each job when it is done. A batch holds about `size` tokens, padding included.

    A job that may grow longer than `padded_up_to` shares a batch only with prompts of its length.
    """

    def shape(job: SamplingJob) -> tuple[int, int]:
        may_pad = len(job.prompt) + job.limit <= padded_up_to
        return job.limit, 0 if may_pad else len(job.prompt)

    for _, group in groupby(sorted(jobs, key=shape), key=shape):
        alike = sorted(group, key=lambda job: len(job.prompt), reverse=True)
        while alike:
            count = max(1, size // len(alike[0].prompt))
            batch, alike = alike[:count], alike[count:]
            _answer(batch, model, sampler)
            yield from batch


def first_logits(model: Any, prompts: Sequence[Tokens], steps: int) -> Tensor:
    """The logits by prompt and step, where each reply repeats its prompt's last token."""
    seen = []

    def record(tokens: Tensor, logits: Tensor) -> Tensor:
        seen.append(logits.clone())
        return torch.full_like(logits, -torch.inf).scatter_(1, tokens[:, -1:], 0)

    _generate(model, prompts, steps, [], record)
    return torch.stack(seen, 1)


def _answer(batch: Sequence[SamplingJob], model: Any, sampler: Sampler) -> None:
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
    width = max(map(len, prompts))
    tokens = [[0] * (width - len(prompt)) + list(prompt) for prompt in prompts]
    mask = [[0] * (width - len(prompt)) + [1] * len(prompt) for prompt in prompts]
    # `generate` fills every unset field from the model's own settings, which the sampler applies.
    inner = model.get_base_model() if hasattr(model, "get_base_model") else model
    bare = GenerationConfig(eos_token_id=ends or None, pad_token_id=ends[0] if ends else 0)
    own = model.generation_config, inner.generation_config
    model.generation_config = inner.generation_config = bare
    try:
        model.generate(
            input_ids=torch.tensor(tokens, device=model.device),
            attention_mask=torch.tensor(mask, device=model.device),
            max_new_tokens=limit,
            logits_processor=[choose],
        )
    finally:
        model.generation_config, inner.generation_config = own
