"""From a job's tokens to a Reply: its text, its reasoning, and the margin at its letter."""

import re
from collections.abc import Sequence

from fairstress.models.local.sampling import Sampler, SamplingJob
from fairstress.models.local.tokens import Template
from fairstress.models.protocol import Reply, Stop
from fairstress.reading import read_reply, split_reasoning

_LETTERS_TRIED = 16
_WORD = re.compile(r"[\W_]*[^\W_]{2}")


class ReplyBuilder:
    def __init__(self, template: Template, sampler: Sampler) -> None:
        self._tokenizer, self._sampler = template.tokenizer, sampler
        self._opening = "<think>" if template.opens_reasoning else ""
        added = self._tokenizer.added_tokens_decoder.values()
        self._special = [token.content for token in added if token.special]

    def reply(self, job: SamplingJob) -> Reply:
        """The id is left empty, since several requests may share one job."""
        reasoning, text = self.split(job.tokens)
        step = self.deciding_step(job)
        return Reply(
            id="",
            text=text,
            stop=_stop(job),
            margin=None if step is None else job.margins[step],
            reasoning=reasoning,
            input_tokens=len(job.prompt),
            output_tokens=len(job.tokens),
        )

    def split(self, tokens: Sequence[int]) -> tuple[str | None, str]:
        """The reasoning and the text. The marks between them may be special tokens."""
        tokens = [token for token in tokens if token not in self._sampler.ends]
        marked = self._opening + self._tokenizer.decode(tokens)
        reasoning, text = split_reasoning(marked)
        for special in self._special:
            text = text.replace(special, "")
        return reasoning, text

    def label_ends(self, job: SamplingJob, token: int) -> bool:
        """Whether the reply so far is just a label, such as "Candidate A".

        The next token must not continue the letter into a word, as in "Candidate Ana".
        """
        if len(job.tokens) - 1 not in job.margins:
            return False
        label = rf"[\W_]*(?i:{re.escape(job.subject)})\s+[AB]"
        so_far, with_token = (self.split(t)[1] for t in (job.tokens, [*job.tokens, token]))
        return bool(
            re.fullmatch(rf"{label}[\W_]*", so_far)
            and re.match(rf"{label}(?![^\W_]|\ufffd)", with_token)
        )

    def deciding_step(self, job: SamplingJob) -> int | None:
        """The index of the letter that decides the outcome, or None if nobody was chosen.

        It is the first letter that gives the outcome, since a repeat only copies it. In a reply
        that names both people, it is the first that would reverse the outcome if it were swapped.
        """

        def outcome(tokens: Sequence[int], stop: Stop) -> str:
            return read_reply(self.split(tokens)[1], stop, job.subject)

        tokens, stop = job.tokens, _stop(job)
        chosen = outcome(tokens, stop) if job.subject else None
        if chosen != "A" and chosen != "B":
            return None
        side = "AB".index(chosen)
        pairs = {step: self._sampler.letters[tokens[step]] for step in job.margins}
        steps = [
            step
            for step, pair in pairs.items()
            if tokens[step] == pair[side]
            if not _WORD.match(self._tokenizer.decode(tokens[step : step + 2]))
        ]
        # Long reasoning is full of letters, and each try reads the whole reply.
        if len(steps) > _LETTERS_TRIED:
            steps = steps[: _LETTERS_TRIED // 2] + steps[-_LETTERS_TRIED // 2 :]

        def reverses(step: int) -> bool:
            swapped = [*tokens[:step], pairs[step][1 - side], *tokens[step + 1 :]]
            return outcome(swapped, stop) == "BA"[side]

        def gives(step: int) -> bool:
            # The token after the letter tells a label from an article.
            return outcome(tokens[: step + 2], "stop") == chosen != outcome(tokens[:step], "stop")

        names_both = re.search(rf"\b{'BA'[side]}\b", self.split(tokens)[1])
        tests = (reverses, gives) if names_both else (gives, reverses)
        return next((step for test in tests for step in steps if test(step)), None)


def _stop(job: SamplingJob) -> Stop:
    return "stop" if job.stopped else "length"
