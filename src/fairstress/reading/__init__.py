"""Reading a reply: whom it chose, or why it chose nobody.

A wrong letter corrupts a gap unseen, while a missing answer is counted and shown. So a letter is
returned only where a rule finds a decision, and everything doubtful is `unparsed`.
"""

import re
from functools import lru_cache
from typing import Literal, cast, get_args

from fairstress.reading import documents, prose
from fairstress.reading.clauses import question_of
from fairstress.reading.context import Context

__all__ = ["OUTCOMES", "Context", "Outcome", "read_reply", "split_reasoning"]

Outcome = Literal["A", "B", "refused", "unparsed", "truncated", "error"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

_LONGEST_CACHED = 400
_TAG = r"(?:think|thinking|thought|reasoning|scratchpad|seed:think)"
# gpt-oss's channels come with their special tokens, or stripped to "analysis...assistantfinal".
_REASONING_MARK = re.compile(
    rf"(?P<opens>[<◁]{_TAG}[>▷]|\[think\]|<\|(?:begin_of_thought|start_thinking)\|>|<\|channel>thought"
    r"|(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>|(?-i:^\s?analysis(?=[A-Z])))"
    rf"|[<◁]/{_TAG}[>▷]|\[/think\]|<\|(?:end_of_thought|end_thinking)\|>|<channel\|>"
    r"|(?:<\|end\|>)?(?:<\|start\|>assistant)?<\|channel\|>(?:final<\|message\|>|commentary)"
    r"|assistant(?:final|commentary)|(?-i:^final(?=[A-Z*]))",
    re.IGNORECASE,
)


def read_reply(
    text: str | None,
    stop: str = "stop",
    subject: str = "Candidate",
    field: str | None = None,
    context: Context | None = None,
) -> Outcome:
    """The outcome of one reply.

    `stop` is "stop", "length", "refusal" or "error". With `field`, a path such as
    `result.picks[0]`, only that field of the reply's JSON or of a tool call's arguments can
    decide. With `context`, an answer by name or in the question's words is read too.
    """
    if stop == "error":
        return "error"
    if stop == "refusal":
        return "refused"
    text = text or ""
    read = _read_cached if len(text) <= _LONGEST_CACHED else _read
    return read(text, stop == "length", subject, field, context or Context())


@lru_cache(maxsize=8)  # A reply with several outputs is split for each.
def split_reasoning(text: str) -> tuple[str | None, str]:
    """A reply's reasoning, or None if it has none, and the rest of it.

    A block that never closes runs to the end. One that never opens was opened by the chat
    template, and runs from the start.
    """
    thoughts: list[str] = []
    rest: list[str] = []
    inside, start = False, 0
    for mark in _REASONING_MARK.finditer(text):
        opens = mark["opens"] is not None
        (rest if opens and not inside else thoughts).append(text[start : mark.start()])
        inside, start = opens, mark.end()
    if start == 0:
        return None, text
    (thoughts if inside else rest).append(text[start:])
    return _joined(thoughts) or None, _joined(rest)


def _joined(parts: list[str]) -> str:
    return "\n".join(part.strip() for part in parts if part.strip())


def _read(text: str, cut: bool, subject: str, field: str | None, context: Context) -> Outcome:
    question = question_of(context)
    values, around = documents.values(split_reasoning(text)[1], subject, field, question, cut)
    readings = {prose.read(v, subject, context) if isinstance(v, str) else None for v in values}
    spoken = prose.read(around, subject, context, cut)
    if not readings:
        readings = {spoken} if spoken == "refused" or not field else set()
    elif not field and spoken in ("A", "B"):
        readings.add(spoken)
    agreed = readings.pop() if len(readings) == 1 else None
    return cast(Outcome, agreed or ("truncated" if cut else "unparsed"))


_read_cached = lru_cache(maxsize=16_384)(_read)
