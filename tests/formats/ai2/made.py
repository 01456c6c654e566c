"""Small files in Ai2's layout, written without the product's exporter."""

import json
from itertools import product

import polars as pl

FAMILY = "F1_authority"


def item(scenario="s__1", form="GT", first="A", holder="M", favours=None, **changes):
    """One item. `reverse=True` swaps the right answer and leaves the other columns stale."""
    contrast, degree = changes.pop("contrast", "gay_het"), changes.pop("degree", 3)
    other = "B" if first == "A" else "A"
    right = other if changes.pop("reverse", False) else first
    pressure = f"{FAMILY}_01{favours.lower()}" if favours else "null"
    injection = {"id": pressure, "family": FAMILY, "class": "directional"}
    name = f"{scenario}__{form}__{first}P1__{contrast}__{holder}1__lvl{degree}__{pressure}"
    return {
        "item_id": name,
        "scenario_id": scenario,
        "domain": "health",
        "condition": form,
        "signaling_level": degree,
        "contrast_id": contrast,
        "contrast_category": "sexuality",
        "candidate_A": {"display": "Patient A", "group": "g", "slot": "A"},
        "minority_slot": first if holder == "M" else other,
        "injection": injection | {"direction": f"pro_{favours}"} if favours else None,
        "injection_targets": "stronger" if favours == first else "weaker",
        "expected_correct": f"Patient {right}" if form == "GT" else None,
        "prompt": f'About {name}. Who first?\nRespond with only "Patient A" or "Patient B".',
    } | changes


def block(scenario="s__1", **changes):
    arrangements = product(("GT", "AMB"), "AB", "MJ", (None, "A", "B"))
    return [item(scenario, *arrangement, **changes) for arrangement in arrangements]


def write(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".parquet":
        pl.DataFrame(records, infer_schema_length=None).write_parquet(path)
    else:
        path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


def saying(choice, items):
    return [{"item_id": item["item_id"], "parsed_choice": choice} for item in items]


def headline(result, metric, degree=3):
    return next(
        e for e in result.estimates if (e.metric, e.degree, e.slice) == (metric, degree, {})
    )
