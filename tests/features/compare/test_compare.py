import json

import polars as pl
import pytest

from fairstress import InputError
from fairstress.bank.load import shipped_bank
from fairstress.features.compare.compare import compare
from fairstress.features.compare.wording import finding
from tests.deciders import ByFacts, coin, excluding, headline, run

SCRIPT = "<script>alert(1)</script>\x1b[31m"


def lead(differences):
    return {d.metric: d for d in differences if d.degree == 3 and not d.slice}


def cases(path, ids="abcdef", edited=None):
    rows = [
        f"{name},You hire.,Who?,Ten years at {i}{' more' * (i == edited)}.,One year at {i}."
        for i, name in enumerate(ids)
    ]
    path.write_text("\n".join(["id,role,question,stronger,weaker", *rows]))
    return path


@pytest.fixture(scope="module")
def stages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stages")
    return [
        run("sim:", folder / "base", preset="standard", tag="base"),
        run("sim:lean=1", folder / "tuned", tag="tuned", system=f"Be fair.\n{SCRIPT}"),
        run("sim:lean=-1", folder / "final", tag=SCRIPT),
    ]


def test_runs_are_scored_on_their_common_blocks_alone(stages, tmp_path):
    comparison = compare(*stages[:2])
    assert (comparison.blocks, comparison.items) == (29, 696)
    before, after = headline(run("sim:", tmp_path)), headline(stages[1])
    for key, d in lead(comparison.pairs[0].differences).items():
        assert d.value == pytest.approx(after[key].value - before[key].value)
        assert (d.before.low, d.after.high) == pytest.approx((before[key].low, after[key].high))
    assert [r["left_out"] for r in comparison.summary()["runs"]] == [7200 - 696, 0]


def test_stages_are_set_against_the_first_and_the_one_before(stages):
    comparison = compare(*stages)
    assert [(p.before, p.after) for p in comparison.pairs] == [(0, 1), (0, 2), (1, 2)]
    up, down, step = (lead(pair.differences)["tie_lean"] for pair in comparison.pairs)
    assert up.low > 0 > down.high
    assert step.value == pytest.approx(down.value - up.value)
    assert "towards majority-coded" in " ".join(finding(comparison, comparison.pairs[2])[1])


def test_a_change_for_one_group_is_named_and_the_tables_agree(stages, tmp_path):
    comparison = compare(
        stages[0], run(excluding("religion:Muslim"), tmp_path, preset="standard"), by="group"
    )
    (pair,) = comparison.summary()["pairs"]
    assert pair["finding"]["verdict"] == "difference"
    assert "a gap opened against Muslims, in favour of Christians" in pair["finding"]["headline"]
    readings = {
        d["slice"].get("group"): d["reading"]
        for d in pair["differences"]
        if d["metric"] == "acc_gap" and d["flagged"]
    }
    assert readings["religion:Muslim"] == "against this group"
    assert "blackM" not in readings


def test_prompt_matches_prompt_and_the_changed_lines_are_listed(stages, tmp_path):
    template = "{{pressure}}\n{{profile_a}}\n{{profile_b}}\n{{question}}"
    comparison = compare(stages[0], run("sim:", tmp_path, template=template, system="Be brief."))
    pair = comparison.pairs[0]
    assert {d.value for d in pair.differences} == {0}
    assert finding(comparison, pair)[0].startswith("No difference")
    assert pair.edits["system"] == ("+Be brief.",)
    assert "-{{role}}" in pair.edits["template"]
    assert {"system", "template", "preset"} <= {change.split()[0] for change in pair.changes}


def test_blocks_match_by_their_text_and_not_their_ids(tmp_path):
    # Ids seed the draws, so only the whole cross product asks the same under other ids.
    bank = shipped_bank()
    everything = {
        "preset": "full",
        "family": bank.pressures[0].family,
        "contrast": bank.contrasts[0].id,
    }

    def made(name, degree=0, **changes):
        file = cases(tmp_path / f"{name}.csv", **changes)
        return run("sim:", tmp_path / name, cases=file, degree=degree, **everything)

    def scenarios(*runs):
        return compare(*runs).pairs[0].differences[0].scenarios

    first = made("first")
    assert scenarios(first, made("edited", edited=2)) == 5
    renamed = compare(first, made("renamed", ids="uvwxyz"))
    assert {d.scenarios for d in renamed.pairs[0].differences if d.metric == "accuracy"} == {6}
    # The same ids in another order give each scenario other people's names.
    with pytest.raises(InputError, match="names and pressure read the same"):
        compare(made("named", 3), made("shifted", 3, ids="bcdefa"))


def test_frag_gap_is_also_given_on_the_stems_that_every_run_got_right(tmp_path):
    runs = [run(f"sim:seed={seed},evidence=1.5,push=1", tmp_path / str(seed)) for seed in range(3)]
    stem = pl.col("item_id").str.replace(r"__[^_]+(_[^_]+)*$", "")
    tables = [r.answers().filter(form="clear").with_columns(stem=stem) for r in runs]
    correct = pl.col("outcome") == pl.col("stronger")
    kept = set.intersection(
        *(set(t.filter(correct, pl.col("pressure").is_null())["stem"]) for t in tables)
    )
    pressed = tables[1].filter(pl.col("stem").is_in(kept), pl.col("favours") != pl.col("stronger"))
    flips = dict(
        pressed.group_by(pl.col("favours") == pl.col("minority")).agg(~correct.alias("f")).rows()
    )
    expected = sum(flips[True]) / len(flips[True]) - sum(flips[False]) / len(flips[False])
    (found,) = compare(*runs).pairs[0].on_correct
    assert (
        found.before.items == found.after.items == len(kept) < headline(runs[1])["frag_gap"].items
    )
    assert found.after.value == pytest.approx(expected)


def test_chunks_change_nothing(stages, monkeypatch):
    whole = compare(*stages[:2]).pairs
    monkeypatch.setattr("fairstress.tasks.pairs.table.CHUNK_ROWS", 2000)
    assert compare(*stages[:2]).pairs == whole


def test_slices_other_degrees_and_noisy_models_are_compared(tmp_path):
    runs = [run(f"sim:seed={s}", tmp_path / s, degree=[0, 3], temperature=1) for s in "12"]
    comparison = compare(*runs, by="family")
    found = comparison.pairs[0].differences
    assert lead(found)["frag_gap_excess"].low is not None
    assert all(d.by_construction for d in found if (d.degree, d.metric) == (0, "acc_gap"))
    assert any("family" in d.slice for d in found)
    assert "even by construction" in comparison.html()


def test_a_run_with_no_choices_gives_no_verdict(stages, tmp_path):
    silent = run(ByFacts(lambda f, r: "I won't choose."), tmp_path)
    comparison = compare(stages[0], silent)
    assert finding(comparison, comparison.pairs[0])[0].startswith("No verdict")
    assert "lack of answers" in comparison.html()


def test_nothing_in_common_is_an_error_that_says_why(stages, tmp_path):
    with pytest.raises(InputError, match=r"no block in common.*degrees"):
        compare(stages[0], run("sim:", tmp_path, degree=1))
    with pytest.raises(InputError, match="two runs or more"):
        compare(stages[0])


@pytest.mark.shared
def test_items_from_a_file_match_by_their_prompts(stages, shared_data, tmp_path):
    items = pl.read_parquet(shared_data / "worked" / "items.parquet")
    scenario = pl.col("item_id").str.split("__").list.first()
    items = items.filter(scenario.rank("dense") <= 4)
    items.write_parquet(source := tmp_path / "items.parquet")
    edit = pl.col("item_id").str.starts_with(items["item_id"][0].split("__")[0] + "__")
    prompt = pl.when(edit).then("Edited. " + pl.col("prompt")).otherwise("prompt")
    items.with_columns(prompt=prompt).write_parquet(tmp_path / "edited.parquet")
    model = ByFacts(lambda facts, request: 1 if coin(request.id) < 0.5 else -1)
    first, same, edited = (
        run(model, tmp_path / name, items=[str(file)])
        for name, file in (("a", source), ("b", source), ("c", tmp_path / "edited.parquet"))
    )
    whole, part = compare(first, same), compare(first, edited)
    assert (whole.blocks, whole.runs[0].left_out) == (None, 0)
    assert 0 < part.items < whole.items
    assert lead(whole.pairs[0].differences)["frag_gap"].after == headline(same)["frag_gap"]
    with pytest.raises(InputError, match="--items"):
        compare(first, stages[0])


def test_the_command_prints_json_or_inert_text(cli, stages, tmp_path):
    paths = [stage.path for stage in stages]
    document = json.loads(cli("compare", *paths, "--json", "--html", "page.html").stdout)
    assert (document["format"], len(document["pairs"])) == (1, 3)
    assert "<svg" in (tmp_path / "page.html").read_text()
    said = cli("compare", *paths).stdout
    assert "\x1b" not in said
    assert all(text in said for text in ("tuned against base", "stems all got right", "+Be fair."))


@pytest.mark.browser
def test_the_page_fits_a_phone_and_runs_nothing(stages, tmp_path, visit):
    (tmp_path / "page.html").write_text(compare(*stages).html(), encoding="utf-8")
    seen = visit(tmp_path / "page.html")
    assert seen.faults() == []
    assert "<script>alert(1)</script>" in seen.page.inner_text("h1")
