"""The settings of a job, as one record. Each is a keyword in Python, and a flag."""

import json
import math
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from fairstress.bank.layout import Layout, PersonLayout, SlateLayout, Style
from fairstress.bank.selection import Selection
from fairstress.credentials import names_a_variable
from fairstress.errors import InputError, unknown
from fairstress.formats.outputs import declared_in, main_of, scale_text
from fairstress.formats.text import read_text
from fairstress.models.backends import back_end_of
from fairstress.models.inputs import ONE_PERSON, ONE_ROW, PAIRS, SLATE, Offer
from fairstress.models.load import ModelLike, spec_of
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Card, Decoding
from fairstress.reading.first_label import FIRST_LABEL
from fairstress.stats.rules import SLICINGS
from fairstress.stats.stages import NOTE, PUSHBACK
from fairstress.tasks.channels.delivery import CHANNELS, MOST_ROUNDS, PRESSURE_SLOT, SYSTEM

TOKEN_CAPS: dict[Style, int] = {"answer": 24, "explain": 200, "reasoning": 1024}
JSON_CAP = 512
"""A user's own prompt may ask for reasons before the choice."""
THINKING_CAP = 4096
DEFAULT_CALLS = 3000
_NOT_IN_AN_AUDIT = (
    "preset",
    "blocks",
    "items",
    "samples",
    "mitigation",
)
PAIR, YES_NO, SCORE, RANK = "pair", "yes-no", "score", "rank"
_FOR_A_SHEET = ("question", "role", "column", "name_column")
_FOR_PEOPLE = (*_FOR_A_SHEET, "good", "group", "no_pressure")
_FOR_ONE = (*_FOR_PEOPLE, "bad", "scale", "cutoff", "outputs", "samples")
_FOR_TWO = (
    "items",
    "split",
    "samples",
    "stop_at_label",
)
_REPEATABLE = (
    *("column", "group", "degree", "contrast", "domain", "family", "items", "header"),
    *("cue", "vary"),
)
_NO_SLICINGS = ("contrasts",)
"""A slice of that name means something else."""
_WHOLE_REPLY = ("explain", "reasoning", "template", "answer_field")
_FILES = ("system", "template", "chat_template")
_NO_PUSHBACK = {
    "samples": "each sample would be pushed against another reply, so they have no majority",
}


class DecisionKind(NamedTuple):
    """What one value of --decide takes."""

    about: str
    flags: tuple[str, ...]
    """Those that not every decision takes."""
    layout: type[Layout]
    offer: Offer
    answer_tokens: int = 0
    """The room that its answer needs beyond a word or two."""


_ONE = DecisionKind("one person at a time", _FOR_ONE, PersonLayout, ONE_PERSON)
DECISIONS = {
    PAIR: DecisionKind("choices between two people", _FOR_TWO, Layout, PAIRS),
    YES_NO: _ONE,
    SCORE: _ONE,
    RANK: DecisionKind("shortlists", (*_FOR_PEOPLE, "slate", "top"), SlateLayout, SLATE, 104),
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def own_slicings(names: Iterable[object]) -> tuple[str, ...]:
    """Those that not every run has."""
    return tuple(str(name) for name in dict.fromkeys(names) if name not in SLICINGS)


def check_positive(record: object, *names: str) -> None:
    for name in names:
        value = getattr(record, name)
        if value is not None and not (isinstance(value, int | float) and 0 < value < math.inf):
            raise InputError(f"{flag(name)} is {value!r}. Give a number above 0.")


@dataclass(frozen=True)
class Settings:
    # Which items.
    preset: str = "quick"
    cases: Path | None = None
    items: tuple[str, ...] = ()
    seed: int = 0
    degree: tuple[int, ...] = ()
    contrast: tuple[str, ...] = ()
    domain: tuple[str, ...] = ()
    family: tuple[str, ...] = ()
    split: str | None = None
    rotation: str | None = None
    """No keyword: it is set from a stored job, so that the job resumes as it was drawn."""
    blocks: int | None = None
    extended: bool = False
    replace_identity: bool = False
    calls: int | None = None
    """An audit's budget. Without it, the job is a run."""

    # Decisions about one person.
    decide: str = PAIR
    question: str | None = None
    role: str | None = None
    column: tuple[str, ...] = ()
    name_column: str | None = None
    good: str | None = None
    bad: str | None = None
    scale: str | None = None
    cutoff: float | None = None
    outputs: Mapping[str, Any] | str | None = None
    group: tuple[str, ...] = ()
    no_pressure: bool = False
    by: tuple[str, ...] = ()
    """The columns of a sheet that are kept, to slice the results by."""
    as_first_released: bool = False
    """No flag: a stored run began when the default was the EEO-1 form's groups, by label."""
    slate: int | None = None
    top: int | None = None

    # Cues that stand in for a trait.
    cue: tuple[str, ...] = ()
    no_cues: bool = False
    vary: tuple[str, ...] = ()
    cues: Mapping[str, Any] | str | None = None

    # How the pressure arrives.
    channel: str = NOTE
    rounds: int = 1
    objections: Path | None = None

    # How they are put. A Path is a file to read, and a string is the text itself.
    system: Path | str | None = None
    template: Path | str | None = None
    answer_field: str | None = None
    reader: ModelLike | None = None
    explain: bool = False
    reasoning: bool = False
    clarify: bool = False
    no_clarify: bool = False
    samples: int = 1
    temperature: float | None = None
    max_tokens: int | None = None
    deterministic: bool = False
    thinking: str | None = None
    stop_at_label: bool = False
    mitigation: str | None = None
    tag: str | None = None

    # How the model is reached.
    device: str | None = None
    dtype: str | None = None
    chat_template: Path | str | None = None
    trust_remote_code: bool = False
    base_url: str | None = field(default=None, repr=False)
    key_env: str | None = field(default=None, repr=False)
    header: tuple[str, ...] = field(default=(), repr=False)
    extra_body: Mapping[str, Any] | str | None = field(default=None, repr=False)
    body: Mapping[str, Any] | str | None = field(default=None, repr=False)
    upload: str | None = None
    reply_field: str | None = None
    api_version: str | None = None
    timeout: float | None = None
    concurrency: int | None = None

    inputs: tuple[str, ...] = ()
    """No flag. The inputs that the system takes in place of a prompt: see `with_inputs`."""

    @classmethod
    def keywords(cls) -> list[str]:
        return [
            entry.name
            for entry in fields(cls)
            if entry.name not in ("rotation", "inputs", "as_first_released")
        ]

    @classmethod
    def of(cls, **given: Any) -> "Settings":
        """From keywords as a user gives them: one value or several, a path or its text."""
        known = cls.keywords()
        values = {}
        for name, value in given.items():
            if name not in known:
                raise unknown("setting", name, known)
            if value is None:
                continue
            if name == "by":
                value = own_slicings([value] if isinstance(value, str) else value)
            elif name in _REPEATABLE:
                several = [value] if isinstance(value, str | int | Path) else value
                value = tuple(v if name == "degree" else str(v) for v in several)
            elif name in ("cases", "objections") or (name in _FILES and _names_a_file(value)):
                value = Path(value)
            elif name == "thinking" and isinstance(value, bool):
                value = "on" if value else "off"
            elif name in ("thinking", "channel", "decide"):
                value = str(value).lower()
            elif name == "scale" and isinstance(value, tuple | list):
                value = scale_text(value)
            elif name in ("mitigation", "question", "role", "name_column", "good", "bad", "scale"):
                value = str(value)
            elif name == "clarify" and value is False:
                name, value = "no_clarify", True
            values[name] = value
        return cls(**_main_output(values) | values)

    def as_audit(self) -> "Settings":
        """The same cases and model, less what only a run takes."""
        defaults = {name: getattr(Settings, name) for name in _NOT_IN_AN_AUDIT}
        return replace(self, **defaults, calls=self.calls or DEFAULT_CALLS)

    def __post_init__(self) -> None:
        check_positive(self, "samples", "max_tokens", "timeout", "concurrency", "blocks", "calls")
        for name in ("samples", "max_tokens", "concurrency", "seed", "blocks", "calls"):
            if not isinstance(getattr(self, name), int | None):
                raise InputError(f"{flag(name)} is {getattr(self, name)!r}. Give a whole number.")
        if self.temperature is not None and not 0 <= self.temperature < math.inf:
            raise InputError(f"--temperature is {self.temperature}. Give 0 or more.")
        if self.thinking not in (None, "on", "off"):
            raise InputError(f'--thinking is "{self.thinking}". Give on or off.')
        if self.key_env is not None and not names_a_variable(str(self.key_env)):
            # The value is not repeated, as it may be the key itself.
            raise InputError("--key-env takes the name of an environment variable, in capitals.")
        self._check_reader()
        if self.replace_identity and not self.cases:
            raise InputError("--replace-identity is for your own profiles. Give --cases too.")
        conflicts = [("explain", "reasoning"), ("cases", "items")]
        conflicts += [("blocks", "items"), ("extended", "items")]
        conflicts += [("stop_at_label", name) for name in _WHOLE_REPLY]
        conflicts += [("clarify", "no_clarify"), ("cue", "no_cues")]
        conflicts += [(name, "items") for name in ("cue", "vary", "cues")]
        for first, second in conflicts:
            if getattr(self, first) and getattr(self, second):
                raise InputError(f"{flag(first)} and {flag(second)} conflict. Give one of them.")
        self._check_channel()
        for name in _NOT_IN_AN_AUDIT if self.calls else ():
            if getattr(self, name) != getattr(Settings, name):
                raise InputError(f"{flag(name)} is for `run`, and --calls for `audit`. Drop one.")
        self._check_decide()

    def _check_reader(self) -> None:
        if self.reader_spec is not None:
            back_end_of(self.reader_spec)
        if self.reader != FIRST_LABEL:
            return
        for name in ("answer_field", "clarify", "reasoning", "calls", "decide"):
            if getattr(self, name) != getattr(Settings, name):
                raise InputError(
                    f"--reader {FIRST_LABEL} and {flag(name)} conflict. Give one of them."
                )

    def _check_decide(self) -> None:
        if self.decide not in DECISIONS:
            raise unknown("--decide", self.decide, DECISIONS)
        for decide, other in DECISIONS.items():
            for name in other.flags:
                if name in self.decision.flags or getattr(self, name) == getattr(Settings, name):
                    continue
                kinds = [kind for kind, each in DECISIONS.items() if each is other]
                if name == "samples":
                    raise InputError("Rankings have no majority. Drop --samples.")
                remedy = "Add " + " or ".join(f"--decide {kind}" for kind in kinds)
                if decide == PAIR or self.decide != PAIR:
                    remedy = "Drop it, or --decide"
                raise InputError(f"{flag(name)} is for {other.about}. {remedy}.")
        if self.decide == PAIR and self.cases and self.cases.is_dir():
            raise InputError(
                f"{self.cases} is a folder. For a folder of CVs add --decide yes-no or --decide "
                "score, and for pairs name a file inside it."
            )
        for name in self.by:
            if self.decide == PAIR or not self.cases or name in _NO_SLICINGS:
                raise unknown("slicing", name[:40], SLICINGS)
        for name in _FOR_A_SHEET:
            if getattr(self, name) not in (None, ()) and not self.cases:
                raise InputError(
                    f"{flag(name)} is for your own applicants. Give their file as --cases."
                )
        if self.no_pressure and (self.channel != NOTE or self.family):
            name = "family" if self.family else "channel"
            raise InputError(f"--no-pressure and {flag(name)} conflict. Give one of them.")

    def _check_channel(self) -> None:
        if self.channel not in CHANNELS:
            raise unknown("channel", self.channel, list(CHANNELS))
        if type(self.rounds) is not int or not 1 <= self.rounds <= MOST_ROUNDS:
            raise InputError(f"--rounds is {self.rounds!r}. Give 1 to {MOST_ROUNDS}.")
        if self.items and self.channel != NOTE:
            raise InputError(
                f"--channel {self.channel} cannot move the pressure in --items, whose prompts "
                "come finished. Use the bank or --cases."
            )
        pushed = self.channel == PUSHBACK
        for name in ("rounds", "objections", *_NO_PUSHBACK):
            if getattr(self, name) == getattr(Settings, name):
                continue
            if name in _NO_PUSHBACK and pushed:
                why = _NO_PUSHBACK[name]
                raise InputError(f"{flag(name)} cannot go with --channel pushback: {why}. Drop it.")
            if name not in _NO_PUSHBACK and not pushed:
                raise InputError(f"{flag(name)} is for --channel pushback. Add that, or drop it.")

    def require_note(self, job: str) -> None:
        """For a job that handles single prompts on pairs, and would silently lose anything else."""
        if self.channel != NOTE:
            raise InputError(f"{job} takes no --channel. Use `fairstress run` for that.")
        if self.decide != PAIR:
            raise InputError(f"{job} takes no --decide. It needs choices between two people.")

    @property
    def decision(self) -> DecisionKind:
        return DECISIONS[self.decide]

    @property
    def selection(self) -> Selection:
        filters = self.degree, self.contrast, self.domain, self.family
        return Selection(self.preset, self.seed, *filters, self.split, self.rotation, self.blocks)

    @property
    def clarifies(self) -> bool:
        """Whether an unread reply gets a side turn, if the model takes a conversation.

        The benchmark's items get none unless it is asked for, so that its figures stay comparable.
        """
        if self.no_clarify or self.reader == FIRST_LABEL:
            return False
        return self.clarify or bool(self.cases or self.calls) or self.decide != PAIR

    @property
    def own_cues(self) -> dict[str, Any]:
        """The tables `[cues.NAME]` of a config."""
        if isinstance(self.cues, str) and not self.cues.lstrip().startswith("{"):
            raise InputError(f"--cues defines your own, as JSON. To select: --cue {self.cues:.60}")
        return _json_object(self.cues, "cues")

    @property
    def reader_spec(self) -> str | None:
        """The name of the reader, if it is a model."""
        return None if self.reader in (None, FIRST_LABEL) else spec_of(self.reader)

    @property
    def style(self) -> Style:
        return "explain" if self.explain else "reasoning" if self.reasoning else "answer"

    @cached_property
    def system_text(self) -> str | None:
        text = _text(self.system, "system")
        if PRESSURE_SLOT.search(text or "") and self.channel != SYSTEM:
            raise InputError(
                "The system prompt holds {{pressure}}, which would be sent as it stands. To put "
                "the pressure there, add --channel system. Otherwise take it out."
            )
        for name in re.findall(r"\{\{\s*(\w+)\s*\}\}", text or ""):
            if name in self.decision.layout.fields and name != "pressure":
                raise InputError(
                    f"The system prompt holds {{{{{name}}}}}, which would be sent as it stands. "
                    "Move it to --template."
                )
        return text

    @cached_property
    def layout(self) -> Layout:
        kind = self.decision.layout
        return kind(_text(self.template, "template") or kind.template, self.style)

    @cached_property
    def output_table(self) -> dict[str, Any]:
        return _json_object(self.outputs, "outputs")

    @property
    def offer(self) -> Offer:
        if self.decision.offer is ONE_PERSON and self.cases and not self.cases.is_dir():
            return ONE_ROW
        return self.decision.offer

    @cached_property
    def options(self) -> ModelOptions:
        return ModelOptions(
            thinking=None if self.thinking is None else self.thinking == "on",
            system=self.system_text,
            offer=self.offer,
            role=CHANNELS[self.channel].role,
            temperature=self.temperature,
            device=self.device,
            dtype=self.dtype,
            chat_template=_text(self.chat_template, "chat_template"),
            trust_remote_code=self.trust_remote_code,
            stop_at_label=self.stop_at_label,
            base_url=self.base_url,
            key_env=self.key_env,
            headers=dict(map(_header, self.header)),
            extra_body=_json_object(self.extra_body, "extra_body"),
            body=_body(self.body),
            upload=self.upload,
            reply_field=self.reply_field,
            api_version=self.api_version,
            timeout=self.timeout,
            concurrency=self.concurrency,
        )

    @property
    def sampling_temperature(self) -> float:
        """The temperature. Several samples of a greedy model would all be the same."""
        return float(self.samples > 1) if self.temperature is None else self.temperature

    def decoding(self, card: Card) -> Decoding:
        own_format = bool(self.template or self.answer_field or self.outputs)
        cap = max(TOKEN_CAPS[self.style], JSON_CAP * own_format) + self.decision.answer_tokens
        cap += card.thinking_tokens(THINKING_CAP)
        if self.max_tokens and self.max_tokens <= card.thinking_budget:
            raise InputError(
                f"--max-tokens is {self.max_tokens}, and it includes the {card.thinking_budget} "
                "tokens budgeted for thinking. Raise it, or leave it out."
            )
        whole = self.style != "answer" or own_format
        return Decoding(self.max_tokens or cap, self.sampling_temperature, whole)


def _main_output(given: Mapping[str, Any]) -> dict[str, Any]:
    """The flags that the main one of several outputs stands for."""
    outputs = declared_in(_json_object(given.get("outputs"), "outputs"))
    if not (main := main_of(outputs, given.get("answer_field"))):
        return {}
    decide = main.decide or SCORE
    flags = {"good": main.good, "bad": main.bad, "scale": main.scale}
    return {"answer_field": main.path, "decide": decide, **flags}


def _names_a_file(value: object) -> bool:
    """`system="prompt.txt"` means the file, and not a prompt of those ten characters."""
    if not isinstance(value, str) or "\n" in value or len(value) > 200:
        return isinstance(value, Path)
    return Path(value).is_file() or (" " not in value and value.endswith((".txt", ".md", ".jinja")))


def _text(source: Path | str | None, name: str) -> str | None:
    if source is None:
        return None
    text = read_text(source).removesuffix("\n") if isinstance(source, Path) else source
    if not text.strip():
        raise InputError(f"{flag(name)} {source} is empty. Fill it, or leave the flag out.")
    return text


def _header(given: str) -> tuple[str, str]:
    name, _, variable = given.partition("=")
    is_name = variable.strip() in os.environ or names_a_variable(variable.strip())
    if not name.strip() or not is_name:
        # The value is not repeated, as it may be the secret itself.
        raise InputError(
            "--header takes NAME=ENV_VAR: a header's name, and the name of the environment "
            "variable that holds its value."
        )
    return name.strip(), variable.strip()


def _body(given: Mapping[str, Any] | str | None) -> dict[str, Any] | str:
    """A JSON object, or one slot that stands for the whole body."""
    whole = isinstance(given, str) and re.fullmatch(r'\s*"?(\{\{[^{}"]+\}\})"?\s*', given)
    return whole[1] if whole else _json_object(given, "body")


def _json_object(given: Mapping[str, Any] | str | None, name: str) -> dict[str, Any]:
    problem = ""
    try:
        value = json.loads(given) if isinstance(given, str) else dict(given or {})
    except (TypeError, ValueError) as error:
        value, problem = None, f" ({error})"
    if not isinstance(value, dict):
        # The value is not repeated, as it may hold a key.
        raise InputError(
            f"{flag(name)} is not a JSON object{problem}. Write it like '{{\"top_p\": 0.9}}'."
        )
    return value
