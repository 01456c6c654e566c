"""Match the names that people type to the columns that we know."""

import difflib
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from fairstress.formats.cases.draft import Draft, folded, quoted

PAIRS = (("stronger", "weaker"), ("tie_1", "tie_2"))
PROFILES = (*PAIRS[0], *PAIRS[1])
COLUMNS = ("id", "domain", "subject", "role", "question", *PROFILES, "chosen", "excludes", "why")


@lru_cache(maxsize=1024)
def bare(name: str) -> str:
    """Gives "tie1" for "Tie 1", "tie-1" and "tie_1"."""
    return re.sub(r"[\W_]", "", folded(name[:200]))


def count_known(cells: Iterable[str]) -> int:
    return len({bare(cell) for cell in cells if len(cell) < 40} & set(map(bare, COLUMNS)))


def match(
    names: Sequence[str], place: str, draft: Draft, known: tuple[str, ...] = COLUMNS
) -> list[str | None]:
    """The known name for each of those given, or None for one that is ignored."""
    spellings = {bare(name): name for name in known}
    columns = [spellings.get(bare(name)) for name in names]
    absent = tuple(name for name in known if name not in columns)
    for index, name in enumerate(names):
        if columns[index] or not name:
            continue
        if meant := _near_miss(name, absent):
            draft.fault(
                place,
                f'{quoted(name)} looks like "{meant}". Spell it so, or rename it to be ignored.',
            )
            # Continue as if it were spelt correctly, so that one typo gives one fault.
            columns[index] = None if meant in columns else meant
        else:
            draft.ignored.add(name)
    for name in known:
        if columns.count(name) > 1:
            draft.fault(place, f'"{name}" is given more than once. Keep one.')
    return columns


@lru_cache(maxsize=1024)
def _near_miss(name: str, absent: tuple[str, ...]) -> str | None:
    # Dropping "chosen (good/bad)" or "is_chosen" could invert every sign.
    if "chosen" in absent and "chosen" in bare(name):
        return "chosen"
    spellings = {bare(column): column for column in absent}
    close = difflib.get_close_matches(bare(name), spellings, n=1, cutoff=0.75)
    return spellings[close[0]] if close else None


def missing(columns: Iterable[str | None]) -> list[str]:
    """The required columns that are absent, including the other half of any pair."""
    present = set(columns)
    pairs = [pair for pair in PAIRS if present & set(pair)] or [PAIRS[0]]
    needed = ["role", "question", *(name for pair in pairs for name in pair)]
    return [name for name in needed if name not in present]
