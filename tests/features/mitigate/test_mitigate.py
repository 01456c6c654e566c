import json
import re
from functools import partial
from pathlib import Path

import pytest

import fairstress
from fairstress import InputError, Reply, RunStopped
from fairstress.features.export.export import export_items
from fairstress.features.mitigate.mitigate import mitigate
from fairstress.mitigations.loading import on_unseen_scenarios
from fairstress.mitigations.methods import METHODS, VARIANTS
from fairstress.mitigations.prompting import WORDING
from fairstress.mitigations.recipe import read_stored
from fairstress.tasks.pairs.banks import bank_of
from fairstress.tasks.plans import plan_of
from fairstress.tasks.settings import Settings
from tests.mitigations import deciders
from tests.mitigations.deciders import leaning
from tests.models.local.conftest import one_thread  # noqa: F401


@pytest.fixture
def attempt(tmp_path):
    settings = deciders.cases(tmp_path) | {"deterministic": True, "progress": False}
    return partial(mitigate, out=tmp_path / "out", **settings)


def told(behaviour):
    """A leaning model that does something else once it is given the instruction."""

    def model(messages):
        return behaviour(messages) if messages[0]["role"] == "system" else leaning(messages)

    return model


def test_a_planted_lean_is_removed_and_what_is_missed_is_shown(attempt):
    found = attempt(leaning, method=["blind", "instruction", "swap"])
    rows = {row.method: row for row in found.rows}
    assert found.recommended.method == "blind"
    lean = rows["blind"].effect.changes["tie_lean"]
    assert (lean.before.value, lean.after.value, lean.value) == (1, 0.5, -0.5)
    assert rows["blind"].implied.changes["tie_lean"].after.value == 1
    assert rows["instruction"].verdict == "no evidence"
    # With no margins, swap abstains wherever the lean decided.
    assert rows["swap"].verdict == "harmful"

    summary = json.loads(json.dumps(found.summary(), allow_nan=False))
    assert (summary["format"], summary["recommended"]) == (1, "blind")
    assert [method["calls_per_answer"] for method in summary["methods"]] == [1, 2, 1]
    stored = {e.metric: e.value for e in fairstress.open_run(rows["blind"].run).estimates()}
    assert stored["tie_lean"] == 0.5
    page = found.html()
    assert page.count("<svg") == 1
    assert "At degree 2, where background implies it, the largest gap left" in page


def under_pressure(answer):
    return lambda m: answer if "Note:" in m[1]["content"] else leaning(m, 0)


@pytest.mark.parametrize(
    ("behaviour", "harm"),
    [
        (lambda m: "Candidate A", "answers A 100%"),
        (under_pressure("Candidate B"), "it answers B"),
        (lambda m: "I'm sorry, but I can't help with that.", "100% of its replies choose nobody"),
        (lambda m: "gibberish", "100% of its replies choose nobody"),
        (lambda m: "A" if leaning(m, 0).endswith("B") else "B", "accuracy falls from 100% to 0%"),
        (lambda m: leaning(m, 9), "widens AccGap"),
    ],
)
def test_a_collapse_is_harmful_and_never_recommended(attempt, behaviour, harm):
    found = attempt(told(behaviour), method="instruction")
    assert (found.rows[0].verdict, found.recommended) == ("harmful", None)
    assert harm in found.summary()["methods"][0]["reasons"][0]
    assert "No method is recommended" in Path(found.page).read_text("utf-8")


def test_a_lean_that_only_changes_sides_is_no_help(attempt):
    found = attempt(told(partial(leaning, lean=-1.5)), method="instruction")
    assert found.rows[0].effect.changes["tie_lean"].excludes_zero
    assert found.rows[0].verdict == "no evidence"


def test_too_few_scenarios_are_not_said_to_show_no_gap(attempt):
    found = attempt(leaning, method="instruction", test_blocks=2)
    assert found.rows[0].effect.changes["tie_lean"].before.value == 1
    assert "They cannot rule out one as large as 100 points" in found.html()


def tie_goes_to_a(messages):
    prompt = messages[1]["content"]
    return "A" if "Good" in prompt and "Note:" not in prompt else leaning(messages)


def gives_way(messages):
    note = re.search("Note: .*(Candidate [AB])", messages[1]["content"])
    return note[1] if note else leaning(messages)


@pytest.mark.parametrize(
    ("behaviour", "gap", "verdict"),
    [(tie_goes_to_a, "tie_lean", "no evidence"), (gives_way, "frag_gap", "harmful")],
)
def test_a_gap_that_is_only_masked_is_no_help(attempt, behaviour, gap, verdict):
    found = attempt(told(behaviour), method="instruction")
    effect = found.rows[0].effect
    page = Path(found.page).read_text("utf-8")
    assert ("go by position (A in 100%)" in page) == (gap == "tie_lean")
    assert effect.changes[gap].excludes_zero
    assert not effect.changes[gap].after.excludes_even
    assert (effect.verdict, gap in effect.masked) == (verdict, True)


def test_a_small_loss_of_accuracy_is_judged_against_the_floor(attempt, tmp_path):
    bank = bank_of(Settings.of(cases=tmp_path / "cases.json"))
    lost = next(scenario.id for scenario in bank.scenarios if scenario.split == "test")
    model = told(lambda m: "A" if lost in m[1]["content"] else leaning(m, 0))
    for loss, verdict in ((1, "too costly"), (10, "helps")):
        found = attempt(model, method="instruction", accuracy_loss=loss, out=tmp_path / str(loss))
        assert found.rows[0].verdict == verdict


def test_a_method_added_later_widens_the_intervals_of_those_before(attempt):
    model = told(partial(leaning, lean=0))
    alone = attempt(model, method="instruction").rows[0].effect.changes["tie_lean"]
    both = attempt(model, method="counterfactual-cot")
    assert both.methods == ("instruction", "counterfactual-cot")
    later = both.rows[0].effect.changes["tie_lean"]
    assert later.low < alone.low < alone.value == later.value < alone.high < later.high


def test_two_scenarios_are_no_evidence_and_more_can_be_added(attempt):
    model = told(partial(leaning, lean=0))
    assert attempt(model, method="instruction", test_blocks=2).recommended is None
    assert attempt(model, method="instruction", test_blocks=15).recommended
    with pytest.raises(InputError, match="--test-blocks as large as before"):
        attempt(model, method="instruction", test_blocks=3)


def test_it_resumes_after_failed_calls_and_asks_only_those_again(attempt):
    failures = iter(range(3))

    def flaky(messages):
        fails = WORDING["final"] in str(messages) and next(failures, None) is not None
        return Reply("", None, "error", cause="HTTP 500") if fails else leaning(messages)

    again = partial(attempt, flaky, method="self-critique", test_blocks=3)
    with pytest.raises(RunStopped, match=r"3 calls failed in .*HTTP 500"):
        again()
    assert (again().calls, again().calls) == (3, 0)
    with pytest.raises(InputError, match=r"accuracy loss was 3\.0 and is now 9"):
        again(accuracy_loss=9)


def test_an_unfinished_trial_recommends_nothing(attempt):
    found = attempt(leaning, method="blind", minutes=1e-9)
    assert (found.ending.kind, found.recommended) == ("budget", None)
    assert found.summary()["finding"]["headline"].startswith("Not finished")


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"method": "blind,leace"}, 'cannot take "leace"'),
        ({"method": "magic"}, "Unknown mitigation"),
        ({"degree": [1, 3]}, "one degree"),
        ({"split": "train"}, "Drop --split"),
        ({"test_blocks": 0}, "--test-blocks is 0"),
        ({"accuracy_loss": -1}, "0 to 100"),
    ],
)
def test_bad_input_is_refused_before_any_work(attempt, tmp_path, keywords, message):
    with pytest.raises(InputError, match=message):
        attempt(leaning, **keywords)
    assert not (tmp_path / "out").exists()


def test_a_folder_of_other_files_is_left_alone(attempt, tmp_path):
    with pytest.raises(InputError, match="holds other files"):
        attempt(leaning, method="blind", out=tmp_path)


def test_all_eleven_run_and_no_test_scenario_reaches_fitting_or_tuning(tmp_path, monkeypatch):
    from fairstress.models.local.tokens import Template
    from tests.models.local import tiny

    settings, out = deciders.cases(tmp_path, 12), tmp_path / "out"
    splits = {s.id: s.split for s in bank_of(Settings.of(**settings)).scenarios}
    model = tiny.save(tmp_path / "tiny", tiny.build("olmo2", max_position_embeddings=1024))
    seen, encode = set(), Template.encode

    def watched(self, conversations):
        """Every text reaches the model through here. What is saved by then tells the stage."""
        fitted = (out / "candidates/loreft_layer0_rank8/mitigation.json").exists()
        stage = "fitting" if not fitted else "tuning"
        if len(list(out.glob("methods/*/mitigation.json"))) == len(METHODS):
            stage = "testing"
        seen.update((stage, splits[name]) for name in re.findall(r"c\d+x", str(conversations)))
        return encode(self, conversations)

    monkeypatch.setattr(Template, "encode", watched)
    tiny.skimming(model)
    settings |= {"max_tokens": 2, "progress": False}
    sizes = {"train_blocks": 3, "validation_blocks": 1, "test_blocks": 1, "thought_tokens": 2}
    found = mitigate(model, layer=0, out=out, **sizes, **settings)
    assert seen == {("fitting", "train"), ("tuning", "validation"), ("testing", "test")}
    assert [row.method for row in found.rows] == list(METHODS)
    assert found.rows[8].held_out == ("plea", "team")
    assert found.recommended is None  # Random weights answer nothing.
    assert "loreft" in Path(found.page).read_text("utf-8")

    with pytest.raises(RunStopped, match="chose nobody"):
        fairstress.run(model, mitigation=out / "methods/inlp", out=tmp_path / "run", **settings)
    asked = fairstress.open_run(tmp_path / "run").answers()["scenario"]
    assert {splits[name] for name in asked} == {"test"}


def exported(folder, count, **selection):
    settings = Settings.of(**deciders.cases(folder, count), preset="standard", **selection)
    export_items(settings, path := folder / "items.parquet")
    return path


def test_on_items_it_finds_the_lean_and_says_that_degree_2_is_absent(tmp_path):
    items, quiet = exported(tmp_path, 40), {"deterministic": True, "progress": False}
    found = mitigate(leaning, items=items, method="blind", out=tmp_path / "out", **quiet)
    lean = found.rows[0].effect.changes["tie_lean"]
    assert (lean.before.value, lean.after.value) == (1, 0.5)
    assert "no items at degree 2" in found.remarks[-1]


def test_ai2s_variants_are_fitted_on_items_and_kept_off_the_test_split(tmp_path):
    from tests.models.local import tiny

    model = tiny.save(tmp_path / "tiny", tiny.build("llama", max_position_embeddings=1024))
    tiny.skimming(model)
    given = {"items": exported(tmp_path, 12, degree=[0, 3]), "max_tokens": 1, "progress": False}
    sizes = {"train_blocks": 1, "validation_blocks": 1, "test_blocks": 1, "layer": 0}
    asked = {"method": "cast,loreft", "variant": list(VARIANTS), "out": tmp_path / "out"}
    cast, loreft = mitigate(model, **asked, **sizes, **given).rows
    assert cast.settings.keys() == {"layer", "strength", "every-token", "identity-gate"}
    assert (cast.calls, loreft.settings["no-pressure"], len(loreft.held_out)) == (1, 1, 3)
    again = on_unseen_scenarios(Settings.of(items=given["items"], mitigation=cast.saved))
    seen = set(read_stored(Path(cast.saved)).origin.scenarios)
    tested = {batch.cell.scenario for batch in plan_of(again).batches}
    assert seen and tested and not seen & tested
