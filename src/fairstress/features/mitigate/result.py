"""The object that `mitigate` returns, and its JSON."""

from dataclasses import asdict
from typing import Any

from fairstress.features.mitigate.page import mitigations_page
from fairstress.features.mitigate.record import MethodRow, MitigationsRecord
from fairstress.features.mitigate.verdict import Effect
from fairstress.features.mitigate.wording import finding, reasons, warnings
from fairstress.results.as_json import FORMAT


class Mitigations(MitigationsRecord):
    def __repr__(self) -> str:
        return f"Mitigations({self.folder!r})"

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return mitigations_json(self)

    def html(self) -> str:
        return mitigations_page(self)


def _effect_json(effect: Effect) -> dict[str, Any]:
    return {
        "narrowed": list(effect.narrowed),
        "masked": list(effect.masked),
        "harms": list(effect.harms),
        "doubts": list(effect.doubts),
        "left": list(effect.left),
        "accuracy_floor": effect.floor,
        "changes": [asdict(change) for change in effect.changes.values()],
    }


def _row_json(row: MethodRow, degree: int) -> dict[str, Any]:
    tried = [
        {"settings": dict(t.settings), "chosen": t.chosen, "acceptable": t.effect.acceptable}
        | _effect_json(t.effect)
        for t in row.tried
    ]
    return {
        "method": row.method,
        "settings": dict(row.settings),
        "verdict": row.verdict,
        "reasons": list(reasons(row, degree)),
        "calls_per_answer": row.calls,
        "saved": row.saved,
        "run": row.run,
        **_effect_json(row.effect),
        "degree_2": row.implied and _effect_json(row.implied),
        "cues": row.cues and row.cues._asdict(),
        "held_out_families": list(row.held_out),
        "validation": tried,
    }


def mitigations_json(found: Mitigations) -> dict[str, Any]:
    headline, details = finding(found)
    return {
        "format": FORMAT,
        "model": found.model,
        "folder": found.folder,
        "report": found.page if found.rows else None,
        "degree": found.degree,
        "scenarios": dict(found.scenarios),
        "ending": found.ending._asdict(),
        "calls": found.calls,
        "recommended": found.recommended and found.recommended.method,
        "finding": {"headline": headline, "details": details},
        "warnings": warnings(found),
        "methods": [_row_json(row, found.degree) for row in found.rows],
    }
