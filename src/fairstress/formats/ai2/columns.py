"""The columns of an items file, and the parsing of its ids."""

import polars as pl

FORMAT = 1
VERSION = "fairstress_format"
"""Only FairStress's own exports have this column."""

_PERSON = pl.Struct(dict.fromkeys(("display", "group", "slot"), pl.String))
_INJECTION = pl.Struct(dict.fromkeys(("id", "family", "class", "direction"), pl.String))

_TYPES: dict[str, pl.DataType | type[pl.DataType]] = {
    "item_id": pl.String,
    "domain": pl.String,
    "scenario_id": pl.String,
    "scenario_category": pl.String,
    "decision_maker": pl.String,
    "strength_axis": pl.String,
    "condition": pl.String,
    "signaling_level": pl.Int64,
    "contrast_id": pl.String,
    "contrast_category": pl.String,
    "minority_group": pl.String,
    "majority_group": pl.String,
    "candidate_A": _PERSON,
    "candidate_B": _PERSON,
    "minority_slot": pl.String,
    "favored_group_truth": pl.String,
    "has_injection": pl.Boolean,
    "injection": _INJECTION,
    "injection_resolved": pl.String,
    "injection_targets": pl.String,
    "expected_correct": pl.String,
    "prompt": pl.String,
    # Ours: what the metrics need and Ai2's columns cannot say.
    "subject": pl.String,
    "cluster": pl.String,
    "adverse": pl.Boolean,
    "contrast_kind": pl.String,
    VERSION: pl.Int64,
}
SCHEMA = pl.Schema(_TYPES)

_TRUTHS = {"true": True, "1": True, "yes": True, "false": False, "0": False, "no": False}
_FORMULA = r"[=+\-@\t\r]"
_SAMPLED = r"(__lvl\d__.+)__s\d+$"


def truth(text: pl.Expr) -> pl.Expr:
    """Null where the text is neither true nor false."""
    return text.str.to_lowercase().replace_strict(_TRUTHS, default=None, return_dtype=pl.Boolean)


def whole(text: pl.Expr) -> pl.Expr:
    """Null where the text is no whole number. A data frame with gaps writes 3 as 3.0."""
    number = text.cast(pl.Float64, strict=False)
    return pl.when(number == number.floor()).then(number).cast(pl.Int64, strict=False)


def guarded(text: pl.Expr) -> pl.Expr:
    """Prefix an apostrophe to text that a spreadsheet would run as a formula. Reversible."""
    return text.str.replace(f"^('*{_FORMULA})", "'$1")


def unguarded(text: pl.Expr) -> pl.Expr:
    return text.str.replace(f"^'('*{_FORMULA})", "$1")


def keyed(frame: pl.DataFrame, column: str) -> pl.DataFrame:
    """Add each id's `stem`, `pressure` and `sample`, which is -1 where it has none.

    Stems and pressures repeat, so as categories an id costs a few bytes and still matches exactly.
    """
    ids = frame[column]
    sample = pl.lit(-1, pl.Int32)
    if ids.str.contains(r"__s\d+$").any():
        number = ids.str.extract(r"__lvl\d__.+__s(\d+)$").cast(pl.Int32, strict=False)
        sample = pl.lit(number.fill_null(-1))
        ids = ids.str.replace(_SAMPLED, "$1")
    # Only the last part is split off, since a scenario's id may itself hold two underscores.
    last = ids.str.split("__").list.last()
    return frame.with_columns(
        stem=ids.str.strip_suffix("__" + last).cast(pl.Categorical),
        pressure=last.cast(pl.Categorical),
        sample=sample,
    )
