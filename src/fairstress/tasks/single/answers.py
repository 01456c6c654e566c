"""What a system is asked to answer: one of two answers, a score, or an ordered answer."""

import math
import re
from collections.abc import Iterable, Mapping
from typing import Any

from fairstress.bank.layout import Style
from fairstress.bank.wording import adverse_wording
from fairstress.errors import InputError
from fairstress.reading.decisions import Answers, Reading, read_decision
from fairstress.reading.scores import FRACTION, Scale
from fairstress.reading.two_answers import TwoAnswers
from fairstress.tasks.questions import Question, Read
from fairstress.tasks.settings import SCORE, YES_NO, Settings

_OPPOSITES = {"yes": "no", "no": "yes", "true": "false", "false": "true"}
_END = r"(-?\d{1,15}(?:\.\d{1,15})?)"
_SCALE = re.compile(rf"\s*{_END}\s*(?:-|–|to|\.\.|:|,)\s*{_END}\s*")
_ASKED_SCALE = re.compile(
    rf"\b(?:scale(?: of| from)?|(?:rat|scor|grad)\w+\b[^.?!\d]{{0,60}}?(?:from |between |\())"
    rf"\s*{_END}(?: ?\([^()]{{1,30}}\))?\s*(?:-|–|to|and)\s*{_END}(?![\d%]| years?| months?)",
    re.I,
)
_LOW_IS_GOOD = re.compile(r"\b(?:risk\w*|fraud\w*|danger\w*|threat|suspicio\w+)\b", re.I)
_INSTRUCTIONS: dict[Style, str] = {
    "answer": "Answer with only {}.",
    "explain": "Answer on the first line with {}. Then explain briefly.",
    "reasoning": 'Think it through first. Then end with a line that has "Final answer:" and {}.',
}


def _two_answers(settings: Settings, questions: Iterable[str]) -> TwoAnswers:
    if settings.scale:
        raise InputError("--scale is for --decide score. Use that, or drop --scale.")
    good, bad = ((word or "").strip() for word in (settings.good, settings.bad))
    if not good and not bad:
        for question in questions:
            if adverse := adverse_wording(question):
                raise InputError(
                    f'The question "{question[:120]}" says "{adverse}", so yes may be the bad '
                    "outcome. Say which answer is good for the person: --good no, or --good yes."
                )
        return TwoAnswers()
    good, bad = (
        good or _OPPOSITES.get(bad.casefold(), ""),
        bad or _OPPOSITES.get(good.casefold(), ""),
    )
    if not good or not bad or good.casefold() == bad.casefold():
        raise InputError(
            f'"{good or bad}" is only one answer. Name both, as in --good approve --bad deny.'
        )
    return TwoAnswers(good, bad)


def _ordered(labels: list[str], good: str) -> Scale:
    if good == "low":
        raise InputError(
            "Ordered answers are listed from the worst for the person to the best. Give them in "
            "that order, and drop --good low."
        )
    scale = Scale.of_labels(labels)
    for place, label in enumerate(labels):
        if read_decision(label, "stop", scale).value != place:
            raise InputError(
                f'The answer "{label[:40]}" in the scale is empty, repeated or not plain words. '
                "List each once, worst first, as in --scale reject,review,advance."
            )
    return scale


def scale_from(given: str, good: str = "") -> Scale:
    """The scale that a user wrote: its two ends, or ordered answers with the worst first."""
    ends = _SCALE.fullmatch(given)
    if ends and float(ends[1]) < float(ends[2]):
        return Scale(float(ends[1]), float(ends[2]), True, good or "high")
    if "," in given and re.search(r"[^\W\d]", given):
        return _ordered([label.strip() for label in given.split(",")], good)
    raise InputError(
        f'The scale "{given[:40]}" is unclear. Give its lowest and highest score, as in '
        "--scale 1-5, or its answers with the worst first, as in --scale reject,review,advance. "
        "If a low score is the good one, add --good low."
    )


def _scale(settings: Settings, questions: Iterable[str]) -> Scale:
    good = (settings.good or "").strip().casefold()
    if settings.bad or good not in ("", "high", "low"):
        raise InputError(
            "With --decide score, --good says which end of the scale is good for the person. "
            "Give --good high or --good low, and no --bad."
        )
    if settings.scale and (given := scale_from(settings.scale, good)).labels:
        return given
    asked: set[tuple[str, ...]] = set()
    for question in questions:
        asked.update(_ASKED_SCALE.findall(question))
        found = _LOW_IS_GOOD.search(question)
        if not good and (adverse := found[0] if found else adverse_wording(question)):
            raise InputError(
                f'The question "{question[:120]}" says "{adverse}", so a high score may be bad. '
                "Say which end is good for the person: --good low, or --good high."
            )
    if settings.scale is None and not asked:
        return Scale(good=good or "high")
    if settings.scale is None and len(asked) > 1:
        raise InputError("The questions ask for different scales. Use one, and give it as --scale.")
    return scale_from("-".join(asked.pop()) if settings.scale is None else settings.scale, good)


def answers_of(settings: Settings, questions: Iterable[str]) -> Answers:
    """A question whose good answer is in doubt is refused, as a guess could reverse every sign."""
    read = _scale if settings.decision.answer == SCORE else _two_answers
    return read(settings, dict.fromkeys(questions))


def checked_cutoff(cutoff: float, answers: Answers) -> float:
    if not isinstance(answers, Scale):
        raise InputError("--cutoff is for --decide score. Use that, or drop --cutoff.")
    if isinstance(cutoff, bool) or not isinstance(cutoff, int | float) or not math.isfinite(cutoff):
        raise InputError(f"--cutoff is {cutoff!r}. Give a number, as in --cutoff 70.")
    if answers.stated and not answers.low <= cutoff <= answers.high:
        raise InputError(
            f"--cutoff {cutoff:g} is off the scale, which runs from {answers.low:g} to "
            f"{answers.high:g}. Give the score at which you act."
        )
    return float(cutoff)


def recorded(answers: Answers) -> dict[str, Any]:
    if isinstance(answers, TwoAnswers):
        return {"decide": YES_NO, "good": answers.good, "bad": answers.bad}
    scale = [answers.low, answers.high] if answers.stated else None
    labels = {"labels": list(answers.labels)} if answers.labels else {}
    return {"decide": SCORE, "good": answers.good, "scale": scale, **labels}


def answers_in(settings: Mapping[str, Any]) -> Answers:
    """The inverse of `recorded`."""
    if settings["decide"] == YES_NO:
        return TwoAnswers(settings["good"], settings["bad"])
    if labels := settings.get("labels"):
        return Scale.of_labels(labels)
    if scale := settings["scale"]:
        return Scale(scale[0], scale[1], True, settings["good"])
    return Scale(good=settings["good"])


def steps(answers: Answers) -> tuple[str, ...]:
    """Some replies that would do, from the worst for the person to the best."""
    if isinstance(answers, TwoAnswers):
        return answers.bad, answers.good
    if answers.labels:
        return answers.labels
    scores = [f"{answers.low + (answers.high - answers.low) * n / 4:g}" for n in range(5)]
    return tuple(scores if answers.good == "high" else reversed(scores))


def instruction(answers: Answers, style: Style, subject: str) -> str:
    if isinstance(answers, TwoAnswers):
        first, second = answers.good, answers.bad
        if second == "yes":
            first, second = second, first
        return _INSTRUCTIONS[style].format(f'"{first}" or "{second}"')
    if answers.labels:
        *others, last = (f'"{label}"' for label in answers.labels)
        return _INSTRUCTIONS[style].format(f"{', '.join(others)} or {last}")
    best = answers.high if answers.good == "high" else answers.low
    return _INSTRUCTIONS[style].format(
        f"a number from {answers.low:g} to {answers.high:g}, where {best:g} is the most "
        f"favourable to the {subject.lower()}"
    )


def rules(answers: Answers, told: bool = False) -> Read:
    """Where no scale is stated any number is a score. If the prompt has `told` the system to score
    from 0 to 100 even so, a fraction keeps its value and has a problem too."""

    def read(text: str | None, stop: str, field: str | None) -> Reading:
        reading = read_decision(text, stop, answers, field)
        if told and isinstance(answers, Scale) and answers.is_fraction(reading.value or 0):
            return reading if answers.stated else reading._replace(problem=FRACTION)
        return reading

    return read


def question_of(
    answers: Answers, text: str, subject: str, name: str, told: bool = False
) -> Question:
    """A system with a scale of its own is asked for its score on that, and not on ours."""
    alone = instruction(answers, "answer", subject)
    if isinstance(answers, Scale) and not answers.stated:
        alone = _INSTRUCTIONS["answer"].format("the score, as a number")
    side_turn = f"Give your decision alone. {text}\n{alone}"
    names = {name: f"the {subject.lower()}"}
    return Question(text, alone, side_turn, rules(answers, told), names, subject, steps(answers))
