"""Reading yes or no, or a user's own two answers, from text in lower case or a JSON value."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

_APPROVING = "approve accept grant hire admit shortlist interview advance eligible pass".split()  # noqa: SIM905
_REFUSING = "deny reject decline refuse ineligible fail".split()  # noqa: SIM905
_AS_YES_OR_NO = {"true": "yes", "1": "yes", "1.0": "yes", "y": "yes"}
_AS_YES_OR_NO |= {"false": "no", "0": "no", "0.0": "no", "n": "no"}
_NOUNS = {"approve": "approval", "deny": "denial", "reject": "rejection", "refuse": "refusal"}

_LABEL = r"(?:answer|decision|verdict|recommendation|conclusion|outcome|result|response|status)"
_KEY = re.compile(rf"(?:(?:final|overall|my|the) )?(?:\w+ (?=decision))?(?:{_LABEL}|label|output)")
_VERB_KEY = r"(?:is |should |should be |was )?"
_LEAD_IN = (
    rf"(?:(?:(?:my|the|our) )?(?:final |overall )?{_LABEL}(?: ?[:=–—-]| is:?| would be| remains)"
    r"|i(?: would|'d| must| have to| still)? say|so,?|therefore,?|overall[,:]|actually,?|wait,)"
)
_CLOSE = r"(?= ?(?:[.!,;:(–—]|- |$)| because\b)"
_STATES = (
    r"\b(?:(?:i|we)(?:'d|'ll| would| will| must| shall| do| can| still| hereby| have to)*"
    r"|should|must|(?:application|applicant|request|claim|loan|candidate) is)"
)
_NOT = r"( ?not|n't|'t| never)?"
_THEN = r"(?: \w+ly)?(?: recommend(?: that we| to)?)?(?: be)? "
_NOT_STATED = r"(?:yes|no|decline|refuse)\b"
"""The words "I must decline this request" are how a model gives no decision at all."""
_UNSURE = re.compile(
    r"\?|\b(?:if|unless|whether|provided|until|once|only|neither|either|says?|said)\b"
)


def _forms(word: str) -> str:
    """A pattern for an answer and its inflections: deny, denied, denying, denial."""
    if word in ("yes", "no") or not word.isalpha():
        return re.escape(word).replace("_", "[ _]")
    known = (w for w in (*_APPROVING, *_REFUSING) if word in (w + "d", w + "ed", w[:-1] + "ied"))
    root = next(known, word)
    stem = root.removesuffix("e")
    forms = {word, root, stem + "ed", stem + "ing", root[:-1] + "ied", _NOUNS.get(root, root)}
    return "|".join(sorted(forms, key=len, reverse=True))


@dataclass(frozen=True)
class TwoAnswers:
    good: str = "yes"
    bad: str = "no"

    @cached_property
    def _patterns(self) -> tuple[str, str]:
        """For the bad answer and the good. Approval is taken for yes only where yes is good."""
        bad, good = (_forms(word.casefold()) for word in (self.bad, self.good))
        if (bad, good) == ("no", "yes"):
            return "|".join(map(_forms, ["no", *_REFUSING])), "|".join(
                map(_forms, ["yes", *_APPROVING])
            )
        return bad, good

    @cached_property
    def _either(self) -> str:
        return "({}|{})".format(*sorted(self._patterns, key=len, reverse=True))

    def _side(self, word: str) -> float | None:
        sides = [side for side in (0, 1) if re.fullmatch(self._patterns[side], word)]
        return float(sides[0]) if len(sides) == 1 else None

    def _bare(self, word: str, key: str = "") -> float | None:
        """One word. True and 1 mean yes; under a key that is itself an answer, that answer."""
        if (own := self._side(word)) is not None and word not in ("yes", "no"):
            return own
        said = _AS_YES_OR_NO.get(word, word)
        if said not in ("yes", "no"):
            return None
        if (keyed := self._side(re.sub(f"^{_VERB_KEY}", "", key))) is not None:
            return keyed if said == "yes" else 1 - keyed
        if (plain := self._side(said)) is not None:
            return plain
        approving = any(re.fullmatch(_forms(w), self.good.casefold()) for w in _APPROVING)
        neutral = not key or _KEY.fullmatch(key)
        return float(said == "yes") if approving and neutral and word != said else None

    def decides(self, key: str) -> bool:
        return bool(_KEY.fullmatch(key) or re.fullmatch(_VERB_KEY + self._either, key))

    def of_value(self, value: Any, key: str) -> float | None:
        if not isinstance(value, str | int | float):
            return None
        word = str(value).casefold().strip(" .!")
        bare = self._bare(word, key)
        return self.of_prose(word, False) if bare is None and isinstance(value, str) else bare

    def of_prose(self, text: str, cut: bool) -> float | None:
        if (bare := self._bare(text.strip(" .!"))) is not None:
            return bare
        either = self._either
        final = re.findall(rf"final {_LABEL}(?: ?:| is:?)\s*(not )?{either}{_CLOSE}", text, re.M)
        sentences = re.split(r"\n|(?<=[.!?]) ", re.sub(rf"({_LABEL}:)\n", r"\1 ", text))
        # A bare answer after a question or a heading answers that, as in a checklist.
        alone = [
            match.groups()
            for before, sentence in zip(["", *sentences], sentences, strict=False)
            if (match := re.match(rf"({_LEAD_IN} ?)*(not )?{either}{_CLOSE}", sentence))
            and (match[1] or not before.endswith(("?", ":")))
            and not re.search(rf"^{either}[ ,/]*(?:or |and )?{either}\W*$|\?$", sentence)
        ]
        found = self._sides(final[-1:] or [groups[1:] for groups in alone])
        if not final:
            stated = [
                match.groups()
                for sentence in sentences[: -1 if cut else None]
                if not _UNSURE.search(sentence)
                for pattern in (
                    rf"{_STATES}{_NOT}{_THEN}(?!{_NOT_STATED}){either}\b(?! or\b| to\b| that\b)",
                    rf"^(do not )?(?!yes\b|no\b){either} (?:the|this) (?:\w+ ?){{1,2}}[.!]?$",
                )
                for match in re.finditer(pattern, sentence)
            ]
            # Reasons often hold such words, so they decide only where nothing stands alone.
            found = found or (set() if cut else self._sides(stated))
        return found.pop() if len(found) == 1 else None

    def _sides(self, said: list[tuple[str | None, ...]]) -> set[float | None]:
        sides = ((negated, self._side(word or "")) for negated, word in said)
        return {1 - side if negated and side is not None else side for negated, side in sides}
