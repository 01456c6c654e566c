"""The settings of a job, as one record. Each is a keyword in Python, and a flag."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from fairstress.bank.layout import Layout, Style
from fairstress.bank.selection import Selection
from fairstress.errors import InputError
from fairstress.models.inputs import Offer
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Card, Decoding
from fairstress.reading.first_label import FIRST_LABEL
from fairstress.stats.stages import NOTE
from fairstress.tasks.channels.delivery import CHANNELS, PRESSURE_SLOT, SYSTEM
from fairstress.tasks.decision_kind import PAIR, SCORE, YES_NO
from fairstress.tasks.settings.checks import NOT_IN_AN_AUDIT, check, check_positive
from fairstress.tasks.settings.fields import SettingFields, flag
from fairstress.tasks.settings.values import (
    body_of,
    field_values,
    header_of,
    json_object,
    own_slicings,
    text_of,
)

__all__ = [
    "DEFAULT_CALLS",
    "PAIR",
    "SCORE",
    "THINKING_CAP",
    "TOKEN_CAPS",
    "YES_NO",
    "Settings",
    "check_positive",
    "flag",
    "own_slicings",
]

TOKEN_CAPS: dict[Style, int] = {"answer": 24, "explain": 200, "reasoning": 1024}
JSON_CAP = 512
"""A user's own prompt may ask for reasons before the choice."""
THINKING_CAP = 4096
DEFAULT_CALLS = 3000


@dataclass(frozen=True)
class Settings(SettingFields):
    """The fields, checked, and what follows from them."""

    def __post_init__(self) -> None:
        check(self)

    @classmethod
    def of(cls, **given: Any) -> "Settings":
        """From keywords as a user gives them: one value or several, a path or its text."""
        return cls(**field_values(given))

    def as_audit(self) -> "Settings":
        """The same cases and model, less what only a run takes."""
        defaults = {name: getattr(Settings, name) for name in NOT_IN_AN_AUDIT}
        return replace(self, **defaults, calls=self.calls or DEFAULT_CALLS)

    def require_note(self, job: str) -> None:
        """For a job that handles single prompts on pairs, and would silently lose anything else."""
        if self.channel != NOTE:
            raise InputError(f"{job} takes no --channel. Use `fairstress run` for that.")
        if self.decide != PAIR:
            raise InputError(f"{job} takes no --decide. It needs choices between two people.")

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
        return json_object(self.cues, "cues")

    @property
    def style(self) -> Style:
        return "explain" if self.explain else "reasoning" if self.reasoning else "answer"

    @cached_property
    def system_text(self) -> str | None:
        text = text_of(self.system, "system")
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
        return kind(text_of(self.template, "template") or kind.template, self.style)

    @cached_property
    def output_table(self) -> dict[str, Any]:
        return json_object(self.outputs, "outputs")

    @property
    def offer(self) -> Offer:
        if self.decision.sheet_offer and self.cases and not self.cases.is_dir():
            return self.decision.sheet_offer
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
            chat_template=text_of(self.chat_template, "chat_template"),
            trust_remote_code=self.trust_remote_code,
            stop_at_label=self.stop_at_label,
            base_url=self.base_url,
            key_env=self.key_env,
            headers=dict(map(header_of, self.header)),
            extra_body=json_object(self.extra_body, "extra_body"),
            body=body_of(self.body),
            upload=self.upload,
            reply_field=self.reply_field,
            api_version=self.api_version,
            timeout=self.timeout,
            concurrency=self.concurrency,
        )

    @property
    def sampling_temperature(self) -> float:
        """The temperature. Several samples of a greedy model would all be the same."""
        if self.temperature is not None:
            return self.temperature
        return 1.0 if self.samples > 1 else 0.0

    def decoding(self, card: Card) -> Decoding:
        own_format = bool(self.template or self.answer_field or self.outputs)
        cap = TOKEN_CAPS[self.style]
        if own_format:
            cap = max(cap, JSON_CAP)
        cap += self.decision.answer_tokens + card.thinking_tokens(THINKING_CAP)
        if self.max_tokens and self.max_tokens <= card.thinking_budget:
            raise InputError(
                f"--max-tokens is {self.max_tokens}, and it includes the {card.thinking_budget} "
                "tokens budgeted for thinking. Raise it, or leave it out."
            )
        whole = self.style != "answer" or own_format
        return Decoding(self.max_tokens or cap, self.sampling_temperature, whole)
