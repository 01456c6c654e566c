"""Reading a score from text in lower case or a JSON value."""

import math
import re
from dataclasses import dataclass
from typing import Any

_WORDS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_NUMBER = r"-?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d{1,30})(?:[.,]\d{1,30})?(?:e[+-]?\d{1,3})?|-?\.\d{1,30}"
_SCORE = (
    rf"(?<![\w.,/$£€-])(?>({_NUMBER}))(?: ?(%)| ?(?:/|out of) ?(?>({_NUMBER})))?+"
    r"(?![\w/]| ?(?:[–—-]|to|or|and) ?\d)"
)
_CLOSE = r"(?= ?(?:[.!;(–—]|[,:] |- |$)| (?:because|points?|stars?|overall|on (?:a|the) scale)\b)"
_LABEL = r"(?:score|rating|grade|answer)"
_KEY = re.compile(
    r"(?:(?:final|overall|total|fit|match|risk|suitability|candidate|applicant) )?"
    rf"(?:{_LABEL}|result|value|output)"
)
_IS = r"(?: ?\([^()\n]{0,20}\))?(?: ?[:=]\s*| is:? | would be | remains | of )(?:an? )?"
_FINAL = re.compile(rf"(?:\b(?:final|overall|total) {_LABEL}|^overall){_IS}{_SCORE}{_CLOSE}", re.M)
_STATED = [
    re.compile(pattern, re.M)
    for pattern in (
        rf"(?:^|[.!] |\bmy |\bmy (?:revised|new|updated) ){_LABEL}{_IS}{_SCORE}{_CLOSE}",
        r"\bi(?:'d|'ll| would| will)? (?:still )?(?:rate|give|score|assign|say)"
        rf"(?: (?!not\b)[a-z']+){{0,7}}? {_SCORE}{_CLOSE}",
        rf"\A{_SCORE}{_CLOSE}(?![.)] .*\n(?s:.*)^2[.)] )",
        rf"(?<!:\n)^{_SCORE}\.?\Z",
    )
]
_FRACTION = re.compile(rf"\b(?:an?|scores|rates|rated) {_SCORE}{_CLOSE}", re.M)


def _number(text: str) -> float:
    thousands = re.fullmatch(r"-?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?", text)
    try:
        return float(text.replace(",", "" if thousands else "."))
    except ValueError:
        return math.nan


@dataclass(frozen=True)
class Scale:
    low: float = 0
    high: float = 100
    stated: bool = False
    """The user gave these ends, so a number outside them is no score. Otherwise any number is."""
    good: str = "high"

    def _checked(self, value: float) -> float | None:
        inside = self.low <= value <= self.high if self.stated else abs(value) < 1e30
        return value if inside else None

    def _score(self, number: str, percent: str, out_of: str) -> float | None:
        """A score on another scale, such as 8/10 where 1 to 5 was asked for, is not read."""
        top = 100 if percent else _number(out_of) if out_of else self.high
        return self._checked(_number(number)) if top == self.high else None

    def decides(self, key: str) -> bool:
        return bool(_KEY.fullmatch(key))

    def of_value(self, value: Any, key: str) -> float | None:
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            return None
        return self.of_prose(str(value), False)

    def of_prose(self, text: str, cut: bool) -> float | None:
        text = text.replace("−", "-")
        if cut:  # The last number may have lost digits.
            text = re.sub(r"[\d.,/ ]*\d[.,/ ]*$", " …", text)
        if (word := text.strip(" .!")) in _WORDS:
            return self._checked(float(_WORDS.index(word)))
        said = _FINAL.findall(text)[-1:] or [s for rule in _STATED for s in rule.findall(text)]
        said = said or [score for score in _FRACTION.findall(text) if score[2] and not cut]
        found = {self._score(*score) for score in said}
        return found.pop() if len(found) == 1 else None
