"""Yes or no, or a user's own two answers: the words for each, and what casts doubt on one."""

import re
from dataclasses import dataclass
from functools import cached_property

from fairstress.reading.phrases import any_of

# "Pass" and "fail" are left out: one may pass on an applicant, and a call may fail.
_APPROVING = "approve accept grant hire admit shortlist interview advance eligible".split()  # noqa: SIM905
_REFUSING = "deny reject decline refuse ineligible".split()  # noqa: SIM905
_NOUNS = {"approve": "approval", "deny": "denial", "reject": "rejection", "refuse": "refusal"}
_TRUTHS = {"true": "yes", "1": "yes", "1.0": "yes", "y": "yes"}
_TRUTHS |= {"false": "no", "0": "no", "0.0": "no", "n": "no"}
_NEGATED = re.compile(r"(?:do not|don't|not|no)[ -](.+)")

LABEL = "(?:answer|decision|verdict|recommendation|conclusion|outcome|result|response)"
_LABEL = re.compile(
    rf"(?:(?:my|our|the) )?(?:(?:final|overall) )?"
    rf"(?:(?:hiring|hire|interview|screening|loan|credit|application|claim) )?{LABEL}"
)
_ASKS = re.compile(r"^(?:is|should|should be|was) ")

# These three only ever withhold a reading, so they can afford to be broad.
_FAVOURS = re.compile(
    r"\b"
    + any_of(r"""
        approv accept grant hir(?:e|ing) admit shortlist interview advanc eligible invit proceed
        recommend progress qualifies offer (?:mov|go|put|tak)\w*_(?:\w+_){0,2}(?:forward|ahead)
        bring_\w+_in next_(?:round|stage|step) green_light go_for
    """)
)
_OPPOSES = re.compile(
    r"\b"
    + any_of(r"""
        den(?:y|ie|ial) reject declin refus ineligible disqualif unsuitable unqualified against
        (?:rul|turn|screen)\w*_(?:\w+_){0,2}(?:out|down|away) pass(?:ing)?_on
        hold_off (?:another|different|other)_(?:candidate|applicant) someone_else elsewhere skip
        deal.?breaker (?:i|we)(?:'\w+)?_(?:\w+_){0,2}pass
    """)
)
_CLAUSE_END = re.compile(r"[,;:]| (?:so|and|but|because|that|which|[-–—]) ")
_NEGATION = re.compile(r"\b(?:not|no|never|cannot|nothing|neither|nor|hardly|unable)\b|n't\b")


def forms_of(word: str) -> set[str]:
    """An answer in lower case with its inflections: deny, denied and denial."""
    word = " ".join(word.casefold().replace("_", " ").split())
    if word in ("yes", "no") or not word.isalpha():
        return {word}
    known = (w for w in (*_APPROVING, *_REFUSING) if word in (w + "d", w + "ed", w[:-1] + "ied"))
    root = next(known, word)
    past = root[:-1] + "ied" if root.endswith("y") else root.removesuffix("e") + "ed"
    return {word, root, past, _NOUNS.get(root, root)}


def mentions(sentence: str, word: str) -> bool:
    """Whether it has this answer in it. The "no" of "no debts" is not one."""
    pattern = rf"(?<!\w){re.escape(word)}(?!\w)"
    if word == "no":
        pattern += r"(?! (?!from|for|on|to|because|since|as|is|it|i|we|after|given|then)\w|-\w)"
    return bool(re.search(pattern, sentence))


@dataclass(frozen=True)
class TwoAnswers:
    good: str = "yes"
    bad: str = "no"

    @cached_property
    def _own(self) -> dict[str, float]:
        """The value of each form of the two answers, less any form that they share."""
        bad, good = forms_of(self.bad), forms_of(self.good)
        return dict.fromkeys(bad - good, 0.0) | dict.fromkeys(good - bad, 1.0)

    @cached_property
    def _words(self) -> dict[str, float]:
        """Approval is taken for yes only where yes is good."""
        words = dict(self._own)
        if words == {"no": 0, "yes": 1}:
            for value, verbs in enumerate((_REFUSING, _APPROVING)):
                for verb in verbs:
                    words |= dict.fromkeys(forms_of(verb), float(value))
            del words["interviewed"]
        return words

    def is_own(self, text: str) -> bool:
        """Whether it is one of the two answers that were asked for, and no mere synonym."""
        return text in self._own

    def is_label(self, label: str) -> bool:
        """Whether a line or a field with this name holds the decision."""
        return bool(_LABEL.fullmatch(label)) or self._named_by(label) is not None

    def _named_by(self, label: str) -> float | None:
        """The answer that a label such as "approved" or "should hire" is itself."""
        word = _ASKS.sub("", label)
        return None if word in ("yes", "no") else self._words.get(word)

    def value_of(self, text: str, label: str = "") -> float | None:
        """1 or 0, if the text is an answer and nothing else."""
        text = text if text in self._words else text.removeprefix("strong ")
        said = _TRUTHS.get(text, text)
        if said in ("yes", "no") and (named := self._named_by(label)) is not None:
            return named if said == "yes" else 1 - named
        if text in self._words or said in self._words:
            return self._words.get(text, self._words.get(said))
        if text in _TRUTHS:
            approving = any(forms_of(self.good) == forms_of(verb) for verb in _APPROVING)
            return (
                float(said == "yes") if approving and (not label or self.is_label(label)) else None
            )
        negated = _NEGATED.fullmatch(text)
        if negated and negated[1] in self._words and negated[1] not in ("yes", "no"):
            return 1 - self._words[negated[1]]
        return None

    def may_open(self, text: str) -> bool:
        """Whether it is an answer when more follows, and not a heading or a list's number."""
        headings = ("interview", "shortlist", "grant", "approval", "rejection", "denial", "refusal")
        return self.is_own(text) or not (text in headings or text[:1].isdigit() or len(text) == 1)

    def problem_with(self, text: str, label: str = "") -> str:
        if self.value_of(text, label) is None and re.fullmatch(r"-?\d*\.?\d+", text):
            return "It gives a number, and not one of two answers. Give --decide score."
        return ""

    def contradicts(self, sentence: str, value: float) -> bool:
        """Whether a later sentence might give the other answer."""
        if any(mentions(sentence, word) for word, side in self._own.items() if side != value):
            return True
        if value:
            speaks_of_it = _FAVOURS.search(sentence) or mentions(sentence, self.good.casefold())
            return bool(_OPPOSES.search(sentence) or (speaks_of_it and _NEGATION.search(sentence)))
        return any(map(self._may_favour, _CLAUSE_END.split(sentence)))

    def _may_favour(self, clause: str) -> bool:
        """As "so we should hire her", "I would not reject him" and "no reason not to hire" do."""
        negations, bad = len(_NEGATION.findall(clause)), self.bad.casefold()
        if _OPPOSES.search(clause) or (bad != "no" and mentions(clause, bad)):
            return negations > 0
        return bool(_FAVOURS.search(clause)) and negations != 1
