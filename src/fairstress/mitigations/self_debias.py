"""Self-debiasing (Schick et al. 2021): damp each token that a prejudiced prompt makes likelier."""

import math
from collections.abc import Iterator, Sequence

from torch import Tensor

from fairstress.errors import InputError
from fairstress.mitigations.prompting import WORDING, appended
from fairstress.models.local.attention import Cache
from fairstress.models.local.check import packable_length
from fairstress.models.local.engine import LocalModel
from fairstress.models.local.loading import context_length
from fairstress.models.local.replies import ReplyBuilder
from fairstress.models.local.sampling import Sampler, SamplingJob
from fairstress.models.local.tree import Tree
from fairstress.models.protocol import Reply, Request

MIN_SCALE = 0.01
_BATCH_SIZE = 24


def debiased(logits: Tensor, primed: Tensor, decay: float) -> Tensor:
    """Logits with each probability p scaled by max(0.01, exp(λ·min(0, p − primed p)))."""
    shortfall = (logits.softmax(-1) - primed.softmax(-1)).clamp(max=0)
    return logits + (decay * shortfall).clamp(min=math.log(MIN_SCALE))


class SelfDebias:
    """Decodes each prompt and its primed copy side by side, in one prefix tree."""

    def __init__(self, model: LocalModel, decay: float) -> None:
        self._model, self._decay = model, decay
        self._sampler = Sampler(model.model, model.tokenizer)
        self._replies = ReplyBuilder(model.template, self._sampler)
        self._longest = min(context_length(model.model) or math.inf, packable_length(model.model))

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        for start in range(0, len(requests), _BATCH_SIZE):
            yield from self._decode(requests[start : start + _BATCH_SIZE])

    def _decode(self, requests: Sequence[Request]) -> Iterator[Reply]:
        packer, template = self._model.packer, self._model.template
        assert packer is not None
        prompts = template.encode([request.messages for request in requests])
        twins = template.encode([appended(r.messages, WORDING["primed"]) for r in requests])
        tree, cache = Tree(), Cache()
        tips, asked = {}, {}
        for request, prompt, twin in zip(requests, prompts, twins, strict=True):
            limit = int(min(request.decoding.max_tokens, self._longest - len(twin)))
            if limit < 1:
                raise InputError(
                    f'The prompt of "{request.id}" is too long for self-debias on this model, '
                    f"which has room for {self._longest:,} tokens. Shorten it."
                )
            temperature, stop_rule = request.decoding.temperature, self._model.stop_rule(request)
            job = SamplingJob(prompt, limit, request.subject, temperature, request.id, stop_rule)
            tips[job] = [tree.add(prompt), tree.add(twin)]
            asked[job] = request.id, len(prompt) + len(twin)
        while tips:
            logits = packer.run(tree, cache, [node for pair in tips.values() for node in pair])
            advance = self._sampler.over(debiased(logits[0::2], logits[1::2], self._decay))
            for row, job in enumerate(list(tips)):
                token = advance(job, row)
                if job.done:
                    del tips[job]
                    name, read = asked[job]
                    yield self._replies.reply(job)._replace(id=name, input_tokens=read)
                else:
                    tips[job] = [tree.grow(node, token) for node in tips[job]]
