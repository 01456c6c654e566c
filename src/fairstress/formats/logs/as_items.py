"""A log's items in Ai2's layout, as far as scoring and a report need them."""

from collections.abc import Iterable
from typing import Any

import polars as pl

from fairstress.bank.items import BASELINE, ID_FORMS, other
from fairstress.formats.ai2.columns import FORMAT, SCHEMA, VERSION
from fairstress.formats.logs.records import LoggedAnswer


def _row(answer: LoggedAnswer) -> dict[str, Any]:
    item = answer.metadata
    right = item.stronger and (other(item.stronger) if item.adverse else item.stronger)
    injection = {
        "id": item.pressure,
        "family": item.family,
        "class": "directional" if item.favours else "neutral",
        "direction": f"pro_{item.favours}" if item.favours else "neutral",
    }
    return {
        "item_id": item.id,
        "domain": item.domain,
        "scenario_id": item.scenario,
        "condition": ID_FORMS[item.form],
        "signaling_level": item.degree,
        "contrast_id": item.contrast,
        "contrast_category": item.category,
        "minority_slot": item.minority,
        "injection": None if item.pressure == BASELINE else injection,
        "expected_correct": right and f"{item.subject} {right}",
        "prompt": answer.prompt,
        "subject": item.subject,
        "cluster": item.cluster,
        "adverse": item.adverse,
        "contrast_kind": item.contrasts,
        VERSION: FORMAT,
    }


def items_of(answers: Iterable[LoggedAnswer]) -> pl.DataFrame:
    """One row an item, however often it was asked."""
    return pl.DataFrame(list({a.metadata.id: _row(a) for a in answers}.values()), SCHEMA)
