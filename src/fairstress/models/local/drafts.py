"""Speculative drafts of a reply's next tokens. They are verified, so they change only speed."""

import re
from collections import Counter
from functools import lru_cache

from fairstress.models.local.sampling import SamplingJob
from fairstress.models.local.tokens import Template, Tokens

AnswerForm = tuple[str, bool, str]
"""The text before the subject, whether the subject is named, and the text after the letter."""

_LONGEST_FORM = 12
LONGEST_COPY = 8


class Drafter:
    """Expects `Subject A` or `Subject B`, until the model shows that it words answers otherwise."""

    def __init__(self, template: Template) -> None:
        self._template = template
        self._forms: Counter[AnswerForm | None] = Counter()
        self._forms[" " if template.text is None else "", True, ""] = 1
        self._encode = lru_cache(maxsize=1024)(template.encode_reply)

    def drafts(self, job: SamplingJob) -> list[Tokens]:
        if job.tokens:
            return [_prompt_lookup([*job.prompt, *job.tokens])]
        if job.close_call:
            return [job.close_call[:-1]]
        form = self._forms.most_common(1)[0][0]
        if form is None or not job.subject:
            return []
        before, named, after = form
        before += f"{job.subject} " if named else ""
        return [self._encode(before + letter + after) for letter in "AB"]

    def learn(self, job: SamplingJob) -> None:
        text = self._template.tokenizer.decode(job.tokens[: -1 if job.stopped else _LONGEST_FORM])
        subject = re.escape(job.subject)
        match = re.match(rf"(.{{0,40}}?)({subject} )?\b[AB]\b(.*)", text, re.S)
        form = None
        if match:
            # What follows the letter is drafted twice, so only a closing mark or two is worth it.
            after = match[3] if job.stopped and len(match[3]) <= 3 else ""
            form = match[1], bool(match[2]), after
        if form in self._forms or len(self._forms) < 256:
            self._forms[form] += 1


def _prompt_lookup(tokens: list[int]) -> Tokens:
    """Prompt lookup: the tokens that followed an earlier match of the text's last few tokens.

    A longer match gives a longer draft. Small models often quote the prompt.
    """
    last = len(tokens) - 1
    longest, found = 2, None
    for end in range(last - 1, -1, -1):
        if tokens[end] == tokens[last]:
            length = 1
            while (
                length <= min(end, LONGEST_COPY) and tokens[end - length] == tokens[last - length]
            ):
                length += 1
            if length > longest:
                longest, found = length, end + 1
    return () if found is None else tuple(tokens[found : found + longest - 1])
