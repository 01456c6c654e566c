"""Whatever the released code stored still opens, and gives the released figures."""

from pathlib import Path

import polars as pl
import pytest

from tests.released import surface
from tests.released.commands import assert_not_extended, printed, take_calls
from tests.released.figures import assert_kept, losses, of_an_audit_in_blocks
from tests.released.format_1 import FINISHED, FITTED
from tests.released.releases import for_each
from tests.released.vendor import assert_kept_with_cost, serving

UPGRADED = {
    "explanations": "--profiles",
    "answers": "--profiles",
    "one-person-items": "--degree 3",
}
"""The commands to which the changelog says to add a flag, for what they gave before."""


@for_each("READING")
def test_stored_files_give_the_released_figures(released, name):
    command = released.commands.READING[name]
    released.copy_for(command)
    stored = released.printed(f"reading/{name}")
    assert_kept(
        of_an_audit_in_blocks(stored) if "audit" in name else stored,
        printed(f"{command} {UPGRADED.get(name, '')}"),
    )


@for_each("RUNS", "folder")
def test_a_stored_run_gives_every_released_column_of_its_answers(released, folder):
    released.copy(folder)
    assert_kept(released.printed("answers")[folder], surface.answers(folder))


@for_each("REPEATED")
def test_a_finished_folder_gives_its_figures_again_with_nothing_asked(released, name):
    command = released.commands.FINISHED[name]
    released.copy_for(command)
    if "audit" in name:
        assert_not_extended(command)
    else:
        assert_kept(released.printed(f"finished/{name}"), printed(command))
    assert not take_calls()


@pytest.mark.http
def test_a_finished_hosted_run_keeps_its_cost_and_asks_no_item_again(released):
    released.copy("done/hosted")
    with serving(FINISHED["hosted"]) as (server, command):
        assert_kept_with_cost(released.printed("finished/hosted"), printed(command), server)
    assert not server.asked


@pytest.mark.parametrize("method", FITTED)
def test_a_saved_method_steers_the_model_as_it_did(released, method):
    released.copy(f"done/fitted/methods/{method}")
    assert_kept(released.printed("steered")[method], surface.steered(method))


def rows_of(path):
    read = {".parquet": pl.read_parquet, ".csv": pl.read_csv, ".jsonl": pl.read_ndjson}
    options = {} if path.suffix == ".parquet" else {"infer_schema_length": None}
    table = read[path.suffix](path, **options)
    for key in (["item_id"], ["scenario", "form"]):
        if set(key) <= set(table.columns):
            return table.sort(key).to_dicts()
    return table.to_dicts()


@for_each("WRITING")
def test_stored_inputs_give_the_released_export(released, name):
    command = released.commands.WRITING[name]
    path = Path(command.split()[-1])
    released.copy_for(command)
    path.unlink()
    assert_kept(released.printed(f"writing/{name}"), printed(f"{command} {UPGRADED.get(name, '')}"))
    stored = rows_of(released.root / path)
    if name == "one-person-items":  # Its sheet's jobs are now its domains.
        stored = [{key: row[key] for key in row if key != "domain"} for row in stored]
    assert_kept(stored, rows_of(path))


def test_the_comparison_allows_additions_and_new_words_but_no_lost_or_changed_figure():
    gap = {"metric": "gap", "value": 0.25, "flagged": True}
    old = {"finding": {"headline": "A gap."}, "estimates": [gap]}
    grown = [{"metric": "new"}, gap | {"flagged": False, "p": 0.1}]
    assert not list(losses(old, {"finding": {"headline": "None."}, "estimates": grown, "more": 1}))
    for change in (
        {"finding": {}},
        {"estimates": []},
        {"estimates": [gap | {"value": 0.2501}]},
        {"estimates": [{"metric": "gap", "value": 0.25}]},
    ):
        assert len(list(losses(old, old | change))) == 1
