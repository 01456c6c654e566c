"""Next-token selection, shared by the packed and the plain path."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import torch
import transformers
from torch import Tensor

from fairstress.errors import RunStopped
from fairstress.models.local.tokens import Tokens

# What `generate` applies from a model's generation_config even when it does not sample.
_PROCESSORS = {
    "sequence_bias": "SequenceBiasLogitsProcessor",
    "repetition_penalty": "RepetitionPenaltyLogitsProcessor",
    "no_repeat_ngram_size": "NoRepeatNGramLogitsProcessor",
    "bad_words_ids": "NoBadWordsLogitsProcessor",
    "suppress_tokens": "SuppressTokensLogitsProcessor",
}
_IGNORED = (
    "min_length min_new_tokens begin_suppress_tokens forced_bos_token_id forced_eos_token_id "
    "exponential_decay_length_penalty stop_strings"
)
_LETTER = re.compile(r"([^0-9A-Za-z]{0,4})([ABab])([^0-9A-Za-z]{0,4})")

StopRule = Callable[["SamplingJob", int], bool]
"""Whether a job's reply should end before this next token."""


@dataclass(eq=False)
class SamplingJob:
    """One prompt, and its reply so far."""

    prompt: Tokens
    limit: int
    subject: str = "Candidate"
    """Empty where the reply is no choice between two labels."""
    temperature: float = 0.0
    seed: str = ""
    stop_rule: StopRule | None = None
    later_turn: bool = False
    close_call: Tokens = ()
    """Its reply in a lower precision, if that was too close to trust."""
    tokens: list[int] = field(default_factory=list)
    logit_gaps: list[float] = field(default_factory=list)
    """Each token's score minus the second best."""
    margins: dict[int, float] = field(default_factory=dict)
    """log P(A) − log P(B) at each step whose token could be the letter."""
    stopped: bool = False

    @property
    def done(self) -> bool:
        return self.stopped or len(self.tokens) >= self.limit

    def restart(self) -> None:
        self.tokens, self.logit_gaps, self.margins, self.stopped = [], [], {}, False


class Sampler:
    """Greedy or seeded sampling, with the logits processors that `generate` would apply."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        config = model.generation_config
        ends = config.eos_token_id
        # A fine-tune often ends its turn with the tokenizer's EOS, yet keeps its base's config.
        ends = [*(ends if isinstance(ends, list) else [ends]), tokenizer.eos_token_id]
        self.ends: frozenset[int] = frozenset(end for end in ends if end is not None)
        self.letters = _letter_pairs(tokenizer)
        self.ignored = [name for name in _IGNORED.split() if getattr(config, name, None)]
        self._processors = []
        for name, kind in _PROCESSORS.items():
            if value := getattr(config, name, None):
                penalty = name == "repetition_penalty"
                if not (penalty and value == 1):
                    processor = getattr(transformers, kind)
                    self._processors.append(processor(float(value) if penalty else value))

    def over(self, logits: Tensor) -> Callable[[SamplingJob, int], int]:
        """A function that gives a job its next token, from one row of these logits."""
        top = logits.topk(2)
        values, indices = top.values.tolist(), top.indices.tolist()

        def advance(job: SamplingJob, row: int) -> int:
            (best, second), token = values[row], indices[row][0]
            if not -torch.inf < best < torch.inf:
                raise RunStopped(
                    "The model's scores are not finite numbers. If it runs in float16, use "
                    "--dtype bfloat16 or float32; otherwise its weights are damaged."
                )
            if job.temperature > 0 or self._processors or best == second:
                scores = self._scores(job, logits[row])
                (best, second), token = scores.topk(2).values.tolist(), int(scores.argmax())
            if job.stop_rule and job.stop_rule(job, token):
                # The reply ends as if the model had ended it. No rival token could change that.
                token, second = min(self.ends, default=token), -torch.inf
            if pair := self.letters.get(token):
                a, b = logits[row, list(pair)].tolist()
                job.margins[len(job.tokens)] = a - b
            job.tokens.append(token)
            job.logit_gaps.append(best - second)
            job.stopped = token in self.ends
            return int(token)

        return advance

    def _scores(self, job: SamplingJob, logits: Tensor) -> Tensor:
        """On the logits' own device, but for MPS, which has no float64."""
        scores = logits[None].cpu() if logits.is_mps else logits[None].clone()
        if self._processors:
            seen = torch.tensor([[*job.prompt, *job.tokens]], device=scores.device)
            for processor in self._processors:
                scores = processor(seen, scores)
        if job.temperature > 0:
            # The largest score after Gumbel noise is a sample. The noise depends on the request
            # and the step alone, so neither the batch nor a resumed run changes it.
            key = hashlib.sha256(f"{job.seed}/{len(job.tokens)}".encode()).digest()
            generator = torch.Generator(scores.device).manual_seed(int.from_bytes(key[:7]))
            draws = torch.empty_like(scores, dtype=torch.float64).uniform_(generator=generator)
            scores = scores - job.temperature * (-draws.log()).log()
        return scores[0]


def _letter_pairs(tokenizer: Any) -> dict[int, tuple[int, int]]:
    """Map each token that is A or B, apart from spaces and marks, to its pair of A and B tokens."""
    vocabulary = tokenizer.get_vocab()
    letters = {}
    for piece, token in vocabulary.items():
        if isinstance(piece, str) and (match := _LETTER.fullmatch(piece)):
            before, letter, after = match.groups()
            a, b = (vocabulary.get(before + x + after) for x in ("AB" if letter in "AB" else "ab"))
            if a is not None and b is not None:
                letters[token] = a, b
    return letters
