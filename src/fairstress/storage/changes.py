"""How two sets of recorded settings differ, so that stale answers never pass for fresh ones."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from fairstress.credentials import masked_settings
from fairstress.errors import InputError

_SEEN_ONCE = ("thinks", "keeps_token_cap")
"""What one reply to the probe showed. A model that thinks at will may not show it the next time."""
_OTHER_PEOPLE = (
    "its people are not those that would be asked about now, as the file or the groups have "
    "changed, or an earlier release edited the profiles by other rules"
)


def describe_changes(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[str]:
    def shown(value: Any) -> str:
        text = "not set" if value in (None, [], {}) else json.dumps(value, ensure_ascii=False)
        return text if len(text) <= 70 else text[:67] + "..."

    def change(key: str) -> str:
        if key == "people" and key in before and key in after:
            return _OTHER_PEOPLE
        was, now = shown(before.get(key)), shown(after.get(key))
        return f"{key.replace('_', ' ')} was {was} and is now {now}"

    before, after = (json.loads(json.dumps(masked_settings(side))) for side in (before, after))
    return [
        change(key)
        for key in {**before, **after}
        if before.get(key) != after.get(key) and key not in _SEEN_ONCE
    ]


def refuse_differences(path: Path, differences: list[str], what: str = "run") -> None:
    if differences:
        raise InputError(
            f"{path} holds a different {what}: {'; '.join(differences)}. "
            "Use the same settings to go on with it, or another --out to start afresh."
        )


def refuse_other_model(path: Path, before: Mapping[str, Any], now: Mapping[str, Any]) -> None:
    """For what a model turns out to be when it is loaded, which no flag may be able to restore."""
    if differences := describe_changes(before, now):
        raise InputError(
            f"{path} holds a different run: {'; '.join(differences)}. The model, or the way that "
            "it is served, has changed. Give another --out to start afresh."
        )
