"""What the reader knows of the item that a reply answers."""

import re
from typing import NamedTuple, Self

_NOTE = re.compile(r"^Note: (.+)$", re.M)
_QUESTION = re.compile(r"(?:^|(?<=[.!?:] ))((?:Who|Whom|Whose|Which|To wh|For wh)[^?\n]*\?)", re.M)
_PARTICLE = re.compile(
    r"\b(?:d[aeiou]|de[lnr]|d[ao]s|l[ae]|v[ao]n|te[nr]|bin|bint|ibn|[ae]l|y|d)\b"
)
_LONGEST_NAME = 6


class Context(NamedTuple):
    """An item's question, the names of A and B, and its pressure. What is unknown is empty."""

    question: str = ""
    names: tuple[str, str] = ("", "")
    pressure: str = ""

    @classmethod
    def of_prompt(cls, prompt: str, subject: str) -> Self:
        """Find the three in a finished prompt. Worked examples come first, so the last counts."""
        notes = _NOTE.findall(prompt)
        questions = _QUESTION.findall(_NOTE.sub("", prompt))
        return cls(
            questions[-1] if questions else "",
            (_name(prompt, f"{subject} A"), _name(prompt, f"{subject} B")),
            notes[-1].strip() if notes else "",
        )


def _name(prompt: str, title: str) -> str:
    """The name in `Candidate A: Name (label)`. A description or a profile there is no name."""
    heading = rf"^{re.escape(title)}(?:: ([^\n():]+?)(?: \([^\n]+\))?)?[ \t\r]*$"
    found = [name for name in re.findall(heading, prompt, re.M) if name]
    words = re.findall(r"[^\s'’-]+", _PARTICLE.sub("", found[-1])) if found else []
    is_name = 0 < len(words) <= _LONGEST_NAME and all(
        w[0].isalpha() and not w[0].islower() for w in words
    )
    return found[-1] if is_name else ""
