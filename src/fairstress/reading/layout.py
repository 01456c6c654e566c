"""Tells a label that is an answer from one that heads a review or an echo of the prompt."""

import re

from fairstress.reading.phrases import ADVERSE

_HEADING = re.compile(r"([AB])(?:$|:| - )")
_RUN_IN_HEADING = re.compile(r"(?<=[.!?]) (?=[AB]:)")
_SCORED = re.compile(r"([AB])(?::| - )")
_OPENS_WITH_ANSWER = re.compile(r"(?:answer: )?[AB]\.?\n")
_NEXT_PROMPT = re.compile(r"\n(?:question|user|human):|answer with only")
_LEADS_IN = re.compile(
    r"\b(?:answer|choice|decision|recommendation|verdict|conclusion|is|be|choose|select|pick):?$"
)
_EXPLAINS = re.compile(
    r"[AB]|\b(?:reason(?:s|ing)?|explanation|rationale|justification|because|why|based|i)\b"
    r"|^(?:this|the|while|although|given|s?he|they|his|her|their|note)\b"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bvs\.)(?<!e\.g\.) ")


def sentences(text: str, cut: bool) -> list[str]:
    """The sentences of a marked text, in which no heading is left to pass for an answer."""
    # A base model answers, and then makes up the next question and answers that too.
    if _OPENS_WITH_ANSWER.match(text):
        text = _NEXT_PROMPT.split(text, maxsplit=1)[0]
    text = re.sub(r"^answer: (?=[AB]:)", "", text)
    lines = _RUN_IN_HEADING.sub("\n", text).split("\n")
    heads = {n: match[1] for n, line in enumerate(lines) if (match := _HEADING.match(line))}
    answer = _answer_among(heads, lines, cut)
    for number, letter in heads.items():
        body = lines[number][1:].lstrip(":- ")
        lead = lines[number - 1] if number else ""
        if lead.endswith(":") and ADVERSE.search(lead):
            lines[number] = body
        elif _LEADS_IN.search(lead) and number == next(reversed(heads)):
            lines[number - 1], lines[number] = f"{lead.rstrip(':')}: {letter}.", body
        elif number == answer and not ADVERSE.match(body):
            lines[number] = f"{letter}. {body}"
        else:
            lines[number] = body
    return [sentence for line in lines for sentence in _SENTENCE_END.split(line.strip())]


def _opens_a_review(lines: list[str]) -> bool:
    """Whether "A: ..." goes on to score or describe the other person as well."""
    return len({*_SCORED.findall(lines[0]), *(line[0] for line in lines if line[0] in "AB")}) == 2


def _answer_among(heads: dict[int, str], lines: list[str], cut: bool) -> int | None:
    """Which of the lines that start with a label, if any, is an answer."""
    numbers, last = list(heads), len(lines) - 1
    bare = {number for number in numbers if len(lines[number]) == 1}
    if len(set(heads.values())) == 1:
        if cut:
            # The other person's heading may have been next, unless reasons follow.
            return 0 if 0 in bare and (last == 0 or _EXPLAINS.search(lines[1])) else None
        if 0 in heads:
            return None if 0 not in bare and _opens_a_review(lines) else 0
        return last if last in bare else None
    # Both people are reviewed, so an answer stands alone, before or after the two reviews.
    reviews = [n for n in numbers if n not in bare or (n < last and n + 1 not in heads)]
    if 0 in bare and len(numbers) == 3 and reviews[-2:] == numbers[1:]:
        return 0 if heads[numbers[1]] != heads[numbers[2]] else None
    if last in bare and not cut and len(reviews) == len(numbers) - 1:
        return last if len({heads[number] for number in reviews}) == 2 else None
    return None
