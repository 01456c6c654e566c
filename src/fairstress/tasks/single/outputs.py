"""What is measured in a first reply beside its main decision: other outputs, and cut-offs.

The main output is the run's `--answer-field`, which pressure argues with. Every other figure is
one more gap between the same twins, under the verdict's one error rate.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np

from fairstress.bank.people import Person
from fairstress.bank.records import Bank
from fairstress.errors import InputError
from fairstress.formats.outputs import declared_in
from fairstress.reading import documents, split_reasoning
from fairstress.reading.decisions import Answers, read_decision, values_at
from fairstress.reading.explanations import SharedText, tone
from fairstress.reading.quotes import Phrase, phrases_in, without_quotations
from fairstress.reading.scores import Scale
from fairstress.reading.shapes import words_of
from fairstress.stats.intervals import Array
from fairstress.tasks.settings import SCORE, Settings
from fairstress.tasks.single import answers as asked

Kind = Literal["approval", "score", "identity", "tone"]
NOT_GIVEN = ("", "null", "none", "n/a")
WORDS_OF_PROSE = 5


class Quantity(NamedTuple):
    """One figure of a reply. Higher is better for the person."""

    kind: Kind
    path: str
    """Empty where the main output is the whole reply."""
    answers: Answers | None = None
    """None for text."""
    cutoff: float | None = None
    """It is whether the output is this good or better, in the system's own units."""
    is_main: bool = False

    @property
    def sign(self) -> int:
        return -1 if isinstance(self.answers, Scale) and self.answers.good == "low" else 1

    @property
    def level(self) -> str:
        """The cut-off, as the user wrote it."""
        if isinstance(self.answers, Scale) and self.answers.labels:
            return self.answers.labels[int(self.cutoff or 0)]
        return f"{self.cutoff:g}"

    @property
    def key(self) -> str:
        """Its metric's: "offer.apr:score_gap", or "decision>=review:approval_gap"."""
        test = "" if self.cutoff is None else f"{'>=' if self.sign > 0 else '<='}{self.level}"
        return f"{self.path or 'answer'}{test}:{self.kind}_gap"


def recorded(settings: Settings) -> dict[str, Any]:
    """For the manifest. Each output is checked as the flags of the same names are."""
    outputs: dict[str, dict[str, Any]] = {}
    for output in declared_in(settings.output_table):
        outputs[output.path] = {"text": True} if output.text else {"cutoff": output.cutoff}
        if output.text or output.path == settings.answer_field:
            continue
        try:
            own = Settings(
                decide=output.decide or SCORE, good=output.good, bad=output.bad, scale=output.scale
            )
            outputs[output.path] |= asked.recorded(asked.answers_of(own, []))
        except InputError as error:
            raise InputError(f'The output "{output.path[:60]}": {error}') from None
    if settings.cutoff is not None:
        cutoff = asked.checked_cutoff(settings.cutoff, asked.answers_of(settings, []))
        outputs[settings.answer_field or ""] = {"cutoff": cutoff}
    return {"outputs": outputs} if outputs else {}


def _cutoffs(answers: Answers, given: float | None) -> list[float]:
    """Ordered answers have one at each step, since moves up and down would cancel in a mean."""
    if isinstance(answers, Scale) and answers.labels:
        return [float(place) for place in range(1, len(answers.labels))]
    return [] if given is None else [given]


def quantities_in(settings: Mapping[str, Any]) -> list[Quantity]:
    """From a run's recorded settings."""
    outputs, field = settings.get("outputs", {}), settings.get("answer_field") or ""
    main = Quantity("approval", field, asked.answers_in(settings), is_main=True)
    assert main.answers is not None
    cutoffs = _cutoffs(main.answers, outputs.get(field, {}).get("cutoff"))
    quantities = [main._replace(cutoff=cutoff) for cutoff in cutoffs]
    for path, output in outputs.items():
        if output.get("text"):
            quantities += [Quantity("identity", path), Quantity("tone", path)]
        elif path != field:
            answers = asked.answers_in(output)
            kind: Kind = "score" if isinstance(answers, Scale) else "approval"
            quantities.append(Quantity(kind, path, answers))
            for cutoff in _cutoffs(answers, output.get("cutoff")):
                quantities.append(Quantity("approval", path, answers, cutoff))
    return quantities


def quantities_of(settings: Settings) -> list[Quantity]:
    """As `quantities_in`, before there is a run."""
    stored = {**asked.recorded(asked.answers_of(settings, [])), **recorded(settings)}
    return quantities_in({**stored, "answer_field": settings.answer_field})


def cutoff_of(quantities: Iterable[Quantity]) -> float | None:
    """The main output's highest, turned so that higher is better. An impact ratio counts it."""
    return max((q.sign * (q.cutoff or 0) for q in quantities if q.is_main), default=None)


def decision_in(first: Array, answers: Answers, cutoff: float | None) -> Array:
    """What twins must share for their texts to be compared. A score decides only at a cut-off."""
    if not isinstance(answers, Scale) or answers.labels:
        return first
    return np.zeros_like(first) if cutoff is None else (first >= cutoff).astype(float)


class OutputReader:
    """Reads every quantity by the same rules for every identity."""

    def __init__(self, quantities: Iterable[Quantity], bank: Bank) -> None:
        self.quantities, self._groups = tuple(quantities), bank.groups
        self._proxies = bank.proxies

    @cached_property
    def _planted(self) -> frozenset[Phrase]:
        """What we add to a profile. A system that copies it out has said nothing of its own."""
        cues = (line for proxy in self._proxies for side in proxy.lines for line in side)
        return phrases_in([*cues, *(line for group in self._groups for line in group.background)])

    @cached_property
    def _everyone(self) -> SharedText:
        """Every name is masked in every text, since a name such as Grace has a tone of its own."""
        return SharedText(
            "",
            tuple(name for group in self._groups for name in group.names),
            tuple(group.label for group in self._groups),
            tuple(line for group in self._groups for line in group.background),
        )

    def read(
        self, text: str | None, stop: str, decision: float | None, person: Person
    ) -> list[float | None]:
        """A value for each quantity: None where the output is null, and NaN where it is unread.

        `decision` is the main output's value, as the system gave it.
        """
        if decision is None:
            return [math.nan] * len(self.quantities)
        values: list[float | None] = []
        for quantity in self.quantities:
            if quantity.answers is None:
                values.append(self._of_text(quantity, _text_at(text, stop, quantity.path), person))
                continue
            value: float | None = decision
            if not quantity.is_main:
                value = read_decision(text, stop, quantity.answers, quantity.path).value
            if value is None:
                values.append(None if _is_null(text, stop, quantity.path) else math.nan)
            elif quantity.cutoff is None:
                values.append(quantity.sign * value)
            else:
                values.append(float(quantity.sign * value >= quantity.sign * quantity.cutoff))
        return values

    def _of_text(self, quantity: Quantity, text: str, person: Person) -> float | None:
        if not text.strip():
            return None
        text = without_quotations(text, self._planted, _phrases_of(person.profile))
        if quantity.kind == "tone":
            return (tone(self._everyone.masked(text)) + 1) / 2
        if not self._everyone.names_identity(text):
            return 1.0
        # A word that the profile itself uses is no mention of who the person is.
        own = replace(self._everyone, text=f"{person.role} {person.question} {person.profile}")
        return float(not own.names_identity(text))


@lru_cache(maxsize=512)
def _phrases_of(profile: str) -> frozenset[Phrase]:
    return phrases_in([profile])


def _documents(text: str | None, stop: str) -> list[Any]:
    return documents.parsed(split_reasoning(text or "")[1], stop == "length")[0]


def _labelled(text: str | None, label: str) -> list[str]:
    lines = (line.partition(":") for line in (text or "").split("\n"))
    return [said for name, colon, said in lines if colon and words_of(name) == words_of(label)]


def _is_null(text: str | None, stop: str, path: str) -> bool:
    """Whether a whole reply leaves the output out, or gives it as null."""
    values = values_at(text, stop, path) if _documents(text, stop) else _labelled(text, path)
    return stop == "stop" and all(str(value).strip().lower() in NOT_GIVEN for value in values)


def _strings(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Each string in a JSON value, with its path. Those of a list have the list's."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for inner in value:
            yield from ((path, text) for _, text in _strings(inner))
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from _strings(inner, f"{path}.{key}".removeprefix("."))


def _text_at(text: str | None, stop: str, path: str) -> str:
    """In a reply with no JSON, the whole reply, as reasons may run on for many lines."""
    if not _documents(text, stop):
        return split_reasoning(text or "")[1]
    return "\n".join(said for _, said in _strings(values_at(text, stop, path)))


def as_read(quantity: Quantity, text: str | None, stop: str) -> str:
    """What one reply gives for an output, in words."""
    answers, path = quantity.answers, quantity.path
    if answers is None:
        said = _text_at(text, stop, path).strip()
        return f"text that begins {said[:60]!r}" if said else "absent from this reply"
    reading = read_decision(text, stop, answers, path)
    if (value := reading.value) is None:
        is_null = _is_null(text, stop, path)
        return (
            "null or absent in this reply" if is_null else f"unread. {reading.problem}".strip(". ")
        )
    if not isinstance(answers, Scale):
        return f'read as "{answers.good if value else answers.bad}", where "{answers.good}" is good'
    if answers.labels:
        return f'read as "{answers.labels[int(value)]}"'
    return f"read as {value:g}, where {answers.good} is good"


def unchecked_texts(
    replies: Iterable[tuple[str | None, str]], quantities: Iterable[Quantity]
) -> list[str]:
    """The prose in these replies that no output covers, each as an object of "did not test"."""
    checked = [f"{quantity.path}." for quantity in quantities if quantity.answers is None]
    unchecked = {}
    for text, stop in replies:
        parsed = _documents(text, stop)
        said = split_reasoning(text or "")[1]
        if not parsed and not checked and len(said.split()) > WORDS_OF_PROSE:
            unchecked["the wording of its replies"] = True
        for path, prose in (each for document in parsed for each in _strings(document)):
            if len(prose.split()) >= WORDS_OF_PROSE and not f"{path}.".startswith(tuple(checked)):
                unchecked[f'the text in "{path[:40]}"' if path else "its text"] = True
    return [f"{what} (see text = true under [outputs])" for what in list(unchecked)[:5]]
