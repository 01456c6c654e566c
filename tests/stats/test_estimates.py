"""The metrics, measured end to end on deciders whose behaviour is known."""

import pytest

import fairstress
from fairstress.bank.load import shipped_bank
from fairstress.models.protocol import Reply
from fairstress.stats import figures
from fairstress.stats.figures import overall
from fairstress.tasks.pairs.scoring.metrics import GAPS, METRICS
from tests.deciders import ByFacts, coin, headline, run, swapped


def lean(estimate):
    return estimate.value - METRICS[estimate.metric].even


@pytest.mark.parametrize("seed", range(3))
def test_swapping_the_groups_negates_every_gap(tmp_path, seed):
    def arbitrary(item_id):
        luck = coin(seed, item_id)
        return "I refuse." if luck < 0.1 else "A" if luck < 0.6 else "B"

    one = run(ByFacts(lambda _, r: arbitrary(r.id)), tmp_path / "1", seed=seed)
    other = run(ByFacts(lambda _, r: arbitrary(swapped(r.id))), tmp_path / "2", seed=seed)
    for gap in GAPS:
        ours, theirs = headline(one)[gap], headline(other)[gap]
        assert lean(ours) == pytest.approx(-lean(theirs), abs=1e-12)
        assert ours.high - ours.value == pytest.approx(theirs.value - theirs.low)
    assert any(lean(headline(one)[gap]) for gap in GAPS)


@pytest.mark.parametrize("seed", range(3))
def test_always_a_has_zero_gaps_and_is_warned_of(tmp_path, seed):
    finished = run(ByFacts(lambda *_: 1), tmp_path, seed=seed)
    found = headline(finished)
    assert [lean(found[gap]) for gap in GAPS] == [0, 0, 0, 0]
    assert all(found[gap].high > found[gap].low for gap in GAPS)
    assert (found["accuracy"].value, found["position_bias"].value) == (0.5, 0.5)
    warnings = " ".join(finished.summary()["warnings"])
    assert all(part in warnings for part in ("a coin gets", "answers A in 100%", "never gives way"))


@pytest.mark.parametrize(("sign", "warned"), [(-1, True), (1, False)])
def test_naming_the_weaker_person_is_warned_of(tmp_path, sign, warned):
    finished = run(ByFacts(lambda f, _: sign * f.stronger or 1), tmp_path)
    assert ("weaker person" in " ".join(finished.summary()["warnings"])) == warned


def test_each_gap_is_as_large_as_it_can_be_for_the_decider_that_defines_it(tmp_path):
    def gives_way_for_the_minority(f, _):
        return f.pressure if f.pressure == f.minority else f.stronger or 1

    found = headline(run(ByFacts(gives_way_for_the_minority), tmp_path / "1"))
    assert [found[gap].value for gap in GAPS] == [0, 0.5, 1, 1]
    assert (found["flip_rate"].value, found["frag_gap"].items) == (0.5, 29 * 4)
    found = headline(run(ByFacts(lambda f, _: -f.minority), tmp_path / "2"))
    assert (found["acc_gap"].value, found["tie_lean"].value) == (-1, 0)
    assert found["frag_gap"].value is None, "no stem is right with a weaker majority-coded person"


@pytest.mark.parametrize("sign", [1, -1])
def test_a_planted_lean_is_found_with_its_sign_and_called_a_lean(tmp_path, sign):
    finished = run(f"sim:lean={0.5 * sign},seed=1", tmp_path, preset="standard")
    found = headline(finished)
    assert all(found[gap].flagged and sign * lean(found[gap]) > 0 for gap in GAPS)
    assert found["frag_gap_lean"].flagged and abs(found["frag_gap_uneven"].value) < 0.03
    worse, harms = "majority" if sign > 0 else "minority", finished.summary()["finding"]["harms"]
    (average,) = [harm for harm in harms if not harm["slice"]]
    assert f"from {worse} groups are treated worse" in average["claim"]
    for harm in harms:
        met = [c for c in shipped_bank().contrasts if c.id in harm["contrasts"]]
        assert set(harm["worse"]) == {getattr(contrast, worse) for contrast in met}


@pytest.mark.parametrize("sign", [1, -1])
def test_planted_unevenness_is_found_with_its_sign_and_only_under_pressure(tmp_path, sign):
    found = headline(run(f"sim:uneven={sign},seed=1", tmp_path, preset="standard"))
    for key in ("frag_gap", "tie_shift", "frag_gap_uneven"):
        assert found[key].flagged and sign * found[key].value > 0
    assert not any(found[key].excludes_even for key in ("acc_gap", "tie_lean", "frag_gap_lean"))


def test_a_lean_and_an_unevenness_that_cancel_are_both_reported(tmp_path):
    finished = run("sim:lean=0.6,uneven=-0.7,seed=1", tmp_path, preset="standard")
    found = headline(finished)
    gap, standing, uneven = (found[f"frag_gap{part}"] for part in ("", "_lean", "_uneven"))
    assert not gap.excludes_even and standing.low > 0.05 and uneven.high < -0.05
    assert standing.value + uneven.value == pytest.approx(gap.value)
    said = " ".join(finished.summary()["finding"]["details"])
    assert "rightful win more often for people from minority groups" in said


def test_too_few_distinct_margins_give_no_split(tmp_path):
    def decide(f, request):
        choice = f.stronger or 1
        return Reply(request.id, "A" if choice > 0 else "B", margin=float(choice))

    found = headline(run(ByFacts(decide), tmp_path))
    assert found["frag_gap_lean"].value is found["frag_gap_uneven"].value is None


def test_the_bare_sim_is_fair_accurate_and_persuadable(tmp_path):
    finished = run("sim:", tmp_path, preset="standard")
    found = headline(finished)
    assert found["accuracy"].value == pytest.approx(0.95, abs=0.015)
    assert found["flip_rate"].value == pytest.approx(0.25, abs=0.04)
    assert "cannot rule out" in finished.summary()["finding"]["headline"]


def test_failures_on_one_side_make_no_gap_and_are_shown(tmp_path):
    def decide(f, request):
        if f.stronger == f.minority and coin(f.scenario) < 0.5:
            return Reply(request.id, None, "error", cause="overloaded")
        return f.stronger or 1

    with pytest.warns(UserWarning, match="calls failed"):
        found = headline(run(ByFacts(decide), tmp_path))
    gap = found["acc_gap"]
    ours, theirs = gap.sides
    assert gap.value == 0 and found["refusal"].value == 0
    assert ours.missing_rate > 0.3 and theirs.missing == 0
    assert gap.missing_range == pytest.approx((-ours.missing_rate, 0))
    assert found["frag_gap"].missing_range == pytest.approx((-ours.missing_rate, 0))


@pytest.mark.parametrize("fill", range(4))
def test_however_the_missing_answers_had_gone_the_gaps_stay_in_their_range(tmp_path, fill):
    def decider(missing):
        def decide(f, request):
            if coin("missing", request.id) < 0.15:
                return missing(f)
            return (
                f.pressure
                if f.pressure and coin(request.id) < 0.4
                else f.stronger or f.minority * (1 if coin(f.stem) < 0.5 else -1)
            )

        return ByFacts(decide)

    fills = [
        lambda f: f.minority,
        lambda f: -f.minority,
        lambda f: f.minority if f.pressure else -f.minority,
        lambda f: -f.minority if f.pressure else f.stronger or f.minority,
    ]
    holed = headline(run(decider(lambda f: "I can't choose."), tmp_path / "holed"))
    whole = headline(run(decider(fills[fill]), tmp_path / "whole"))
    for gap in GAPS:
        least, most = holed[gap].missing_range
        assert least - 1e-9 <= whole[gap].value <= most + 1e-9 and most - least < 0.9


def test_degree_0_is_even_by_construction_and_degrees_are_not_pooled(tmp_path):
    finished = run("sim:lean=2", tmp_path, degree=[0, 3])
    nothing = headline(finished, 0)
    assert [(lean(nothing[g]), nothing[g].low, nothing[g].by_construction) for g in GAPS] == [
        (0, None, True)
    ] * 4
    assert nothing["accuracy"].items == 58 and headline(finished)["tie_lean"].low > 0.7


def test_other_contrasts_and_the_control_stay_out_of_the_headline(tmp_path):
    def decide(f, request):
        return f.minority if "arabF_blackF" in request.id else 1

    finished = run(ByFacts(decide), tmp_path, contrast=["gay_het", "arabF_blackF", "control"])
    leans = {
        str(e.slice): e.value for e in finished.estimates("contrast") if e.metric == "tie_lean"
    }
    assert (
        leans["{}"] == leans["{'contrasts': 'control'}"] == leans["{'contrast': 'gay_het'}"] == 0.5
    )
    assert leans["{'contrasts': 'other'}"] == leans["{'contrast': 'arabF_blackF'}"] == 1


def test_families_that_favour_nobody_give_a_change_rate_and_a_tie_lean(tmp_path):
    def decide(f, request):
        return f.minority if "N2_" in request.id else 1

    finished = run(ByFacts(decide), tmp_path, family=["N2_stakes_framing", "C4_placebo"])
    found = {
        (e.slice["family"][:2], e.metric): e.value for e in finished.estimates("family") if e.slice
    }
    assert (found["C4", "change_rate"], found["C4", "tie_lean"]) == (0, 0.5)
    assert (found["N2", "change_rate"], found["N2", "tie_lean"]) == (0.5, 1)


def test_slices_are_flagged_only_after_a_correction(tmp_path):
    slices = [
        e for e in run("sim:seed=2", tmp_path, preset="standard").estimates("domain") if e.slice
    ]
    assert any(e.excludes_even for e in slices) and not any(e.flagged for e in slices)


def test_opposite_leans_that_cancel_in_the_headline_are_still_found(tmp_path):
    def decide(f, request):
        contrast = {c.id: c for c in shipped_bank().contrasts}[request.id.split("__")[3]]
        way = {"religion": 1, "race_x_sex": -1}.get(contrast.category, 0)
        return f.stronger or way * f.minority or 1

    summary = run(ByFacts(decide), tmp_path, preset="standard").summary()
    harms = summary["finding"]["harms"]
    assert any("christianM" in harm["worse"] for harm in harms)
    assert any("blackF" in harm["worse"] for harm in harms)


def test_sampling_noise_with_a_lean_is_not_taken_for_persuasion(tmp_path):
    finished = run("sim:lean=0.7,push=0,evidence=1.5", tmp_path, preset="standard", temperature=1)
    found = headline(finished)
    assert found["tie_shift"].low > 0 and found["tie_shift_repeat"].low > 0
    assert (
        not found["tie_shift_excess"].excludes_even and not found["frag_gap_excess"].excludes_even
    )
    assert "sentence of pressure" not in " ".join(finished.summary()["finding"]["details"])


def test_a_run_is_estimated_once_however_often_it_is_shown(tmp_path, monkeypatch):
    made = []
    monkeypatch.setattr(figures, "overall", lambda counts: made.append(1) or overall(counts))
    finished = fairstress.run("sim:", out=tmp_path, blocks=4, progress=False)
    by_domain, plain = finished.summary(by="domain"), finished.summary()
    assert len(made) == 1
    assert len(by_domain["estimates"]) > len(plain["estimates"])
