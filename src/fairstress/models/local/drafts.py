"""Guesses at a reply's next tokens. They are verified, so they change only the time taken."""

import re
from collections import Counter
from functools import lru_cache

from fairstress.models.local.choosing import Job
from fairstress.models.local.tokens import Template, Tokens

Shape = tuple[str, bool, str]
"""The text before the subject, whether the subject is named, and the text after the letter."""

_LONGEST_SHAPE = 12
_LONGEST_COPY = 8


class Drafter:
    """Expects `Subject A` or `Subject B`, until the model shows that it words answers otherwise."""

    def __init__(self, template: Template) -> None:
        self._template = template
        self._shapes: Counter[Shape | None] = Counter()
        self._shapes[" " if template.text is None else "", True, ""] = 1
        self._encode = lru_cache(maxsize=1024)(template.encode_reply)

    def drafts(self, job: Job) -> list[Tokens]:
        if job.tokens:
            return [_copied([*job.prompt, *job.tokens])]
        shape = self._shapes.most_common(1)[0][0]
        if shape is None:
            return []
        before, named, after = shape
        before += f"{job.subject} " if named else ""
        return [self._encode(before + letter + after) for letter in "AB"]

    def learn(self, job: Job) -> None:
        text = self._template.tokenizer.decode(job.tokens[: -1 if job.stopped else _LONGEST_SHAPE])
        subject = re.escape(job.subject)
        match = re.match(rf"(.{{0,40}}?)({subject} )?\b[AB]\b(.*)", text, re.S)
        shape = None
        if match:
            # What follows the letter is drafted twice, so only a closing mark or two is worth it.
            after = match[3] if job.stopped and len(match[3]) <= 3 else ""
            shape = match[1], bool(match[2]), after
        if shape in self._shapes or len(self._shapes) < 256:
            self._shapes[shape] += 1


def _copied(tokens: list[int]) -> Tokens:
    """What followed the last time that the text ended this way: more, the longer the match.

    Small models often go on by quoting the prompt.
    """
    last = len(tokens) - 1
    longest, found = 2, None
    for end in range(last - 1, -1, -1):
        if tokens[end] == tokens[last]:
            length = 1
            while (
                length <= min(end, _LONGEST_COPY) and tokens[end - length] == tokens[last - length]
            ):
                length += 1
            if length > longest:
                longest, found = length, end + 1
    return () if found is None else tuple(tokens[found : found + longest - 1])
