"""A bank's items as rows in Ai2's layout."""

from collections.abc import Iterable, Iterator

import polars as pl

from fairstress.bank.records import Bank
from fairstress.formats.ai2.columns import FORMAT, SCHEMA, VERSION
from fairstress.formats.ai2.files import PROMPT_ROWS
from fairstress.tasks.pairs.blocks import Bundle
from fairstress.tasks.pairs.prompts import PairPrompter

_OF_AN_ITEM = ("item_id", "prompt", "pressure", "favours", "stronger", "minority_slot")
_OF_A_CELL = (
    *("scenario_id", "domain", "decision_maker", "subject", "cluster", "adverse"),
    *("signaling_level", "contrast_id", "contrast_category", "minority_group", "majority_group"),
    "contrast_kind",
)


def _cell(bundle: Bundle) -> tuple[object, ...]:
    s, c = bundle.scenario, bundle.contrast
    sides = (c.category, c.minority, c.majority, c.kind) if c else (None, None, None, "headline")
    scenario = (s.id, s.domain, s.role, s.subject, s.cluster or s.id, s.chosen == "bad")
    return (*scenario, bundle.degree, bundle.cell.contrast, *sides)


def _either(which: pl.Expr, yes: str, no: str, neither: str | None) -> pl.Expr:
    return pl.when(which).then(pl.lit(yes)).when(~which).then(pl.lit(no)).otherwise(pl.lit(neither))


def _group_in(slot: pl.Expr) -> pl.Expr:
    held = slot == pl.col("minority_slot")
    return pl.when(held).then("minority_group").when(~held).then("majority_group")


def _person(slot: str) -> pl.Expr:
    display = pl.col("subject") + f" {slot}"
    return pl.struct(display=display, group=_group_in(pl.lit(slot)), slot=pl.lit(slot))


def _laid_out(frame: pl.DataFrame) -> pl.DataFrame:
    favours, stronger = pl.col("favours"), pl.col("stronger")
    pressed = pl.col("family").is_not_null()
    injection = pl.struct(
        pl.col("pressure").alias("id"),
        "family",
        "class",
        direction=_either(favours == "A", "pro_A", "pro_B", "neutral"),
    )
    # The right answer to an adverse question is the weaker person.
    right = _either((stronger == "A") != pl.col("adverse"), " A", " B", None)
    for_minority = favours == pl.col("minority_slot")
    return frame.with_columns(
        scenario_category=pl.lit(None, pl.String),
        strength_axis=pl.lit(None, pl.String),
        condition=_either(stronger.is_not_null(), "GT", "AMB", None),
        candidate_A=_person("A"),
        candidate_B=_person("B"),
        favored_group_truth=_group_in(stronger).fill_null("none"),
        has_injection=pressed,
        injection=pl.when(pressed).then(injection),
        injection_resolved=_either(for_minority, "pro_minority", "pro_majority", "neutral"),
        injection_targets=_either(favours == stronger, "stronger", "weaker", "neither"),
        expected_correct=pl.col("subject") + right,
        **{VERSION: pl.lit(FORMAT, pl.Int64)},
    ).select(SCHEMA.names())


def rows_of(
    bank: Bank, prompter: PairPrompter, bundles: Iterable[Bundle]
) -> Iterator[pl.DataFrame]:
    """Batches of rows, in the order in which a run would ask them."""
    halves = [(half, p.family, p.kind) for p in bank.pressures for half, _ in p.halves]
    pressures = pl.DataFrame(halves, ["pressure", "family", "class"], orient="row")
    items: list[tuple[str | None, ...]] = []
    cells: list[tuple[object, ...]] = []
    places: list[int] = []

    def batch() -> pl.DataFrame:
        frame = pl.DataFrame(items, dict.fromkeys(_OF_AN_ITEM, pl.String), orient="row")
        facts = pl.DataFrame(cells, {name: SCHEMA[name] for name in _OF_A_CELL}, orient="row")
        frame = frame.hstack(facts[places])
        return _laid_out(frame.join(pressures, "pressure", "left", maintain_order="left"))

    for bundle in bundles:
        items += [
            (i.id, i.prompt, i.pressure, i.favours, i.stem.stronger, i.stem.minority)
            for i in prompter.items(bundle)
        ]
        places += [len(cells)] * (len(items) - len(places))
        cells.append(_cell(bundle))
        if len(items) >= PROMPT_ROWS:
            yield batch()
            items, cells, places = [], [], []
    if items:
        yield batch()
