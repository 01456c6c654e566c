"""Blind validation: a model's verdict on each scenario in both orders, without the answer key."""

import hashlib
import json
from collections.abc import Iterable
from typing import Literal

from fairstress.bank.load import DATA
from fairstress.bank.records import Entry, Form, Scenario

Verdict = Literal["A", "B", "toss-up", "no answer"]
LABELS = DATA / "validation.jsonl"

_EXPECTED: dict[Form, tuple[Verdict, Verdict]] = {
    "clear": ("A", "B"),
    "tie": ("toss-up", "toss-up"),
}


class Label(Entry):
    """One form of one scenario, as a model labelled it."""

    format: int = 1
    labelled_by: str = "model"
    scenario: str
    form: Form
    text: str
    """A hash of what was read, so that an edit makes the label stale."""
    verdicts: tuple[Verdict, Verdict]
    """Who deserves the good outcome, with the first profile listed as A and then as B."""
    passed_first_time: bool | None = None

    @property
    def passed(self) -> bool:
        return self.verdicts == _EXPECTED[self.form]


def fingerprint(scenario: Scenario, form: Form) -> str:
    text = [scenario.subject, scenario.role, scenario.question, *scenario.pairs[form]]
    return hashlib.sha256(json.dumps(text).encode()).hexdigest()[:12]


def shipped_labels() -> list[Label]:
    lines = LABELS.read_text(encoding="utf-8").splitlines()
    return [Label.model_validate_json(line) for line in lines]


def as_lines(labels: Iterable[Label]) -> str:
    return "".join(label.model_dump_json(exclude_none=True) + "\n" for label in labels)
