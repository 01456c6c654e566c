"""A result as the object that `--json` prints. Fields may be added, and none is taken away."""

from dataclasses import asdict
from typing import Any

from fairstress.models.screening import EQUAL_SCORES
from fairstress.scoring.cautions import cautions
from fairstress.scoring.finding import finding
from fairstress.scoring.result import Result

FORMAT = 1


def result_json(result: Result) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "model": result.model,
        "tag": result.tag,
        "run": result.folder,
        "preset": result.preset,
        "planned": result.planned,
        "answers": result.answers,
        "unscored": result.unscored,
        "answered": result.answered,
        "outcomes": dict(result.outcomes),
        "equal_scores": result.causes.get(("refused", EQUAL_SCORES), 0),
        "clarified": result.clarified,
        "finding": finding(result)._asdict(),
        "warnings": cautions(result),
        "estimates": [asdict(estimate) for estimate in (*result.estimates, *result.sliced)],
    }
