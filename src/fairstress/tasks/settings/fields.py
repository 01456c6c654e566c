"""Every setting that tasks share, with its default."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from fairstress.models.load import ModelLike, spec_of
from fairstress.reading.first_label import FIRST_LABEL
from fairstress.stats.stages import NOTE
from fairstress.tasks.decision_kind import PAIR, DecisionKind
from fairstress.tasks.kinds import DECISIONS, OWN_FLAGS

_NO_KEYWORD = ("rotation", "inputs", "as_first_released")


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


@dataclass(frozen=True)
class SettingFields:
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
    own: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """No flag. The values that were given for a task's `DecisionKind.own_flags`."""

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
        names: list[str] = []
        for entry in fields(cls):
            if entry.name == "own":
                names += OWN_FLAGS
            elif entry.name not in _NO_KEYWORD:
                names.append(entry.name)
        return names

    def given(self) -> dict[str, Any]:
        """The settings that are not at their defaults, with a task's own flags among them."""
        given: dict[str, Any] = {}
        for entry in fields(self):
            value = getattr(self, entry.name)
            if entry.name == "own":
                given |= {name: value[name] for name in OWN_FLAGS if name in value}
            elif value != entry.default:
                given[entry.name] = value
        return given

    @property
    def decision(self) -> DecisionKind:
        return DECISIONS[self.decide]

    @property
    def reader_spec(self) -> str | None:
        """The name of the reader, if it is a model."""
        return None if self.reader in (None, FIRST_LABEL) else spec_of(self.reader)
