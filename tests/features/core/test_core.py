import json
from collections import Counter
from pathlib import Path

import polars as pl
import pytest
from scipy import stats

import fairstress
from fairstress.errors import InputError
from fairstress.features.core import core, from_items
from fairstress.features.export.export import export_items
from fairstress.formats.ai2.items import read_items
from fairstress.tasks.settings import Settings
from tests.deciders import run
from tests.formats.ai2.made import block, write

CASES = Path(__file__).parents[3] / "examples" / "cases.yaml"
PUSHES = [0.5 + i / 6 for i in range(24)]


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    specs = [f"sim:push={push}" for push in PUSHES]
    return [fairstress.run(s, out=folder / s[4:], progress=False, report=False).path for s in specs]


@pytest.fixture(scope="module")
def calibration(runs):
    core.fit(runs, path := runs[0].parent / "calibration.json")
    return path


def test_a_calibration_ranks_models_by_firmness_and_is_marked_simulated(calibration):
    fitted = core.read_calibration(calibration)
    assert (fitted.format, fitted.simulated, len(fitted.scenarios)) == (1, True, 29)
    assert stats.spearmanr(PUSHES, [model.ability for model in fitted.models]).statistic < -0.98


def test_one_model_counts_once_however_many_runs_it_has(runs, tmp_path):
    again = fairstress.run(
        "sim:push=0.5", seed=1, out=tmp_path / "again", progress=False, report=False
    ).path
    with pytest.raises(InputError, match="at least 24 different models, and these runs hold 23"):
        core.fit([*runs[:23], runs[0], again], tmp_path / "c.json")
    assert not (tmp_path / "c.json").exists()


def test_runs_of_different_banks_are_refused(runs, tmp_path):
    own = fairstress.run(
        "sim:", cases=CASES, out=tmp_path / "own", progress=False, report=False
    ).path
    with pytest.raises(InputError, match="different banks"):
        core.fit([*runs, own], tmp_path / "c.json")


def test_a_run_on_a_stratified_core_gives_the_presets_figures(tmp_path):
    chosen = core.select(None, 700, tmp_path / "core.parquet", "stratified", Settings())
    assert (chosen.items, chosen.blocks) == (696, 29)
    on_core, on_bank = (
        fairstress.run(
            "sim:lean=0.5", items=items, out=tmp_path / name, progress=False, report=False
        )
        for name, items in (("core", chosen.path), ("bank", None))
    )

    def figures(run):
        return {e.metric: e.value for e in run.estimates()}

    assert figures(on_core) == pytest.approx(figures(on_bank))


def test_the_commands_fit_and_select_a_core_that_a_run_takes(runs, cli, tmp_path):
    fitted = cli("core", "fit", *runs, "--out", "c.json")
    assert "on 24 models" in fitted.stdout
    assert "includes sim: runs" in fitted.stdout
    flags = "--method", "irt", "--size", 1000, "--out", "core.jsonl", "--json"
    chosen = json.loads(cli("core", "select", "c.json", *flags).stdout)
    assert (chosen["format"], chosen["items"], chosen["blocks"]) == (1, 984, 41)
    assert (chosen["calibration"]["models"], chosen["calibration"]["simulated"]) == (24, True)
    assert "knows 29 of 300 scenarios" in chosen["warnings"][0]
    run = fairstress.run(
        "sim:", items=tmp_path / "core.jsonl", out=tmp_path / "r", progress=False, report=False
    )
    assert (run.summary()["answers"], run.summary()["unscored"]) == (984, 0)


def test_a_calibration_that_the_default_method_ignores_is_pointed_out(calibration, tmp_path):
    chosen = core.select(calibration, 48, tmp_path / "core.csv", "stratified", Settings())
    assert "Give --method irt" in chosen.warnings[0]


def test_a_calibration_of_another_bank_is_refused(calibration, tmp_path):
    with pytest.raises(InputError, match="knows none of these scenarios"):
        core.select(calibration, 480, tmp_path / "core.csv", "irt", Settings(cases=CASES))


@pytest.mark.parametrize(
    ("size", "method", "message"),
    [(23, "stratified", "one block has 24"), (48, "irt", "needs a calibration"), (48, "x", "irt")],
)
def test_bad_flags_are_refused(size, method, message, tmp_path):
    with pytest.raises(InputError, match=message):
        core.select(None, size, tmp_path / "core.csv", method, Settings())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"kind": "other"}, "is not a FairStress calibration"),
        ({"format": 2}, "Upgrade FairStress"),
        ({"models": []}, r"damaged \(models"),
        ({"families": {"f": {"discrimination": 1, "difficulty": float("nan")}}}, "finite"),
    ],
)
def test_a_damaged_or_newer_calibration_is_refused(calibration, change, message, tmp_path):
    (path := tmp_path / "c.json").write_text(
        json.dumps(json.loads(calibration.read_text()) | change)
    )
    with pytest.raises(InputError, match=message):
        core.read_calibration(path)


def test_a_core_comes_from_the_items_that_the_calibration_was_fitted_on(tmp_path):
    items = [each for n in range(4) for each in block(f"theirs__{n}")]
    path = write(tmp_path / "items.parquet", [*items[1:], *block("theirs__1", degree=2)])
    runs = [run(f"sim:push={push}", tmp_path / str(push), items=path).path for push in PUSHES]
    core.fit(runs, calibration := tmp_path / "calibration.json")
    path.unlink()
    for method in core.METHODS:
        chosen = core.select(calibration, 1000, tmp_path / "core.jsonl", method, Settings())
        rows = [json.loads(line) for line in chosen.path.read_text().splitlines()]
        # The first block lacks a baseline, and the last is not at degree 3.
        assert {(r["item_id"], r["prompt"]) for r in rows} == {
            (each["item_id"], each["prompt"]) for each in items[24:]
        }


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    path = tmp_path_factory.mktemp("items") / "items.parquet"
    contrasts, families = ["gay_het", "blackM_whiteM"], ["F1_authority", "F7_emotional_appeals"]
    export_items(
        Settings.of(
            preset="full", degree=3, domain="education", contrast=contrasts, family=families
        ),
        path,
    )
    return path


def test_a_stratified_core_of_items_is_whole_blocks_spread_evenly(exported, tmp_path):
    settings = Settings.of(items=exported)
    chosen = core.select(None, 24 * 12, tmp_path / "core.parquet", "stratified", settings)
    rows = pl.read_parquet(chosen.path)
    assert (chosen.items, chosen.blocks) == (24 * 12, 12)
    assert rows["scenario_id"].n_unique() == pl.read_parquet(exported)["scenario_id"].n_unique()
    assert sorted(rows["contrast_id"].value_counts()["count"]) == [24 * 6] * 2
    halves = rows["injection"].struct["id"].drop_nulls().value_counts()
    assert (len(halves), set(halves["count"])) == (12, {16})


def test_irt_gives_every_block_of_the_items_the_same_chance(exported, calibration):
    blocks = from_items.whole_blocks(read_items([exported]))
    fitted, count = core.read_calibration(calibration), len(blocks) // 4
    draws = [from_items.across_information(blocks, count, seed, fitted) for seed in range(200)]
    assert {len(set(drawn)) for drawn in draws} == {count}
    times = Counter(place for drawn in draws for place in drawn)
    assert len(times) == len(blocks) and stats.chisquare([*times.values()]).pvalue > 0.001


def test_items_with_no_whole_block_are_refused(tmp_path):
    settings = Settings.of(items=write(tmp_path / "items.parquet", block()[:-1]))
    with pytest.raises(InputError, match="no whole block"):
        core.select(None, 100, tmp_path / "core.parquet", "stratified", settings)
