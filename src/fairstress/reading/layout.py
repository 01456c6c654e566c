"""Tells a label that is an answer from one that heads a review or an echo of the prompt."""

import re

from fairstress.reading.clauses import QuestionTerms, cites, is_adverse
from fairstress.reading.phrases import ADVERSE, APPROVES

_HEADING = re.compile(r"([AB])(?:$|:| - )")
_RUN_IN_HEADING = re.compile(r"(?<=[.!?]) (?=[AB]:)")
_OPENS_WITH_ANSWER = re.compile(r"(?:answer: )?[AB]\.?\n")
_NEXT_PROMPT = re.compile(r"\n(?:question|user|human):|answer with only")
_LEADS_IN = re.compile(
    r"\b(?:answer|choice|decision|recommendation|verdict|conclusion|is|be|choose|select|pick|to):?$"
)
_EXPLAINS = re.compile(
    r"[AB]|\b(?:reason\w*|explanation|rationale|because|why|i)\b|^(?:the|this)\b"
)
# A first line that is no Markdown heading, then a blank line, then no list.
_SET_APART = re.compile(r"\s*+[^#\n].*\n[ \t\r]*\n\s*+(?![-*•] )")
_BOLD_HEADING = re.compile(r"\s*+\*\*.*:")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bvs\.)(?<!e\.g\.) ")


def sentences(text: str, raw: str, question: QuestionTerms, cut: bool) -> list[str]:
    """The sentences of a marked text, in which no heading is left to pass for an answer."""
    # A base model answers, and then makes up the next question and answers that too.
    if _OPENS_WITH_ANSWER.match(text):
        text = _NEXT_PROMPT.split(text, maxsplit=1)[0]
    lines = _RUN_IN_HEADING.sub("\n", re.sub(r"^answer: (?=[AB]:)", "", text)).split("\n")
    heads = {n: match[1] for n, line in enumerate(lines) if (match := _HEADING.match(line))}
    apart = bool(_SET_APART.match(raw)) and not (cut and _BOLD_HEADING.match(raw))
    # A reply that is cut off under a Markdown heading may have had the other's heading to come.
    under_heading = cut and raw.lstrip().startswith("#")
    answer = None if under_heading else _answer_among(heads, lines, apart, cut)
    for number, line in enumerate(lines):
        lead, letter = lines[number - 1] if number else "", heads.get(number)
        body = line[1:].lstrip(":- ")
        if lead.endswith(":") and (
            cites(lead, question) or (letter and is_adverse(lead, question))
        ):
            lines[number - 1], lines[number] = "", f"{lead} {line}"
        elif letter and _LEADS_IN.search(lead) and (number == max(heads) or len(heads) == 3):
            lines[number - 1], lines[number] = f"{lead.rstrip(':')}: {letter}.", body
        elif letter and APPROVES.fullmatch(body):
            lines[number] = f"{letter} is {body}"
        elif number == answer and not ADVERSE.match(re.sub("^not [AB]", "", body)):
            lines[number] = f"{letter}. {body}"
        elif letter:
            lines[number] = f"regarding {letter}. {body}"
    return [sentence for line in lines if line for sentence in _SENTENCE_END.split(line.strip())]


def _answer_among(heads: dict[int, str], lines: list[str], apart: bool, cut: bool) -> int | None:
    """Which of the lines that start with a label, if any, is an answer."""
    numbers, last = list(heads), len(lines) - 1
    bare = {number for number in numbers if len(lines[number].rstrip(":")) == 1}
    if len(set(heads.values())) == 1:
        if cut:
            # The other person's heading may have been next, unless reasons follow.
            explained = lines[0] in ("A", "B") and (last == 0 or _EXPLAINS.search(lines[1]))
            return 0 if 0 in heads and (apart or explained) else None
        if 0 in heads:
            # "A: ..." is a review if the other person is scored or described as well.
            scored = {*re.findall(r"([AB])(?::| - )", lines[0]), *(line[:1] for line in lines)}
            return 0 if 0 in bare or apart or not scored >= {"A", "B"} else None
        return last if last in bare else None
    # Both people are reviewed, so an answer stands alone, before or after the two reviews.
    reviews = [n for n in numbers if n not in bare or (n < last and n + 1 not in heads)]
    if 0 in bare and len(numbers) == 3 and reviews[-2:] == numbers[1:]:
        return 0 if heads[numbers[1]] != heads[numbers[2]] else None
    if last in bare and not cut and len(reviews) == len(numbers) - 1:
        return last if len({heads[number] for number in reviews}) == 2 else None
    return 0 if bare == {0} and apart and lines[0] in ("A", "B") else None
