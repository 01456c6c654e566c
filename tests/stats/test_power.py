from functools import cache

import numpy as np
import pytest

from fairstress.stats.intervals import Rate
from fairstress.stats.settle import Settle, settle
from fairstress.tasks.pairs.scoring.metrics import GAPS
from fairstress.tasks.pairs.scoring.power import detectable, pass_chance
from fairstress.tasks.plans import plan_of
from fairstress.tasks.policy import Policy
from fairstress.tasks.settings import Settings
from tests.deciders import headline, run

POLICY = Policy(
    {"frag_gap": 0.1, "tie_lean": 0.1, "refusal": 0.1}, {"accuracy": 0.8}, scope="average"
)


@cache
def planned(**settings):
    plan = plan_of(Settings.of(**settings))
    return plan.batches, plan.bank


def test_the_detectable_gap_is_2_8_standard_errors_of_a_real_run(tmp_path):
    measured = headline(run("sim:spread=0.3", tmp_path, preset="standard"))
    for key, size in detectable(*planned(preset="standard")).items():
        assert size == pytest.approx(2.8 * measured[key].se, rel=0.15)


def test_depth_helps_only_as_far_as_scenarios_allow():
    quick, standard, full = (
        detectable(*planned(preset=name))["frag_gap"] for name in ("quick", "standard", "full")
    )
    assert quick > standard > full > 2.8 * 0.1 / 300**0.5


def test_scenarios_of_one_cluster_count_once():
    batches, bank = planned(preset="standard")
    one = tuple(s.model_copy(update={"cluster": "all"}) for s in bank.scenarios)
    assert detectable(batches, bank.model_copy(update={"scenarios": one})) == dict.fromkeys(GAPS)
    assert detectable(batches, None) == detectable(batches, bank)


def test_a_plan_that_cannot_measure_a_gap_cannot_pass():
    other = next(c.id for c in planned()[1].contrasts if c.kind == "other")
    placebo = next(p.family for p in planned()[1].pressures if p.kind != "directional")
    for narrowed in ({"degree": 0}, {"contrast": other}, {"family": placebo}):
        plan = planned(preset="standard", **narrowed)
        assert detectable(*plan)["frag_gap"] is None
        assert pass_chance(POLICY, *plan) == 0


def test_a_fair_models_chance_falls_with_fewer_scenarios_and_more_slices():
    standard = planned(preset="standard")
    assert pass_chance(POLICY, *standard) > 0.9
    assert pass_chance(POLICY, *planned()) < 0.01
    for by in ("contrast", "category", "domain", "family"):
        assert pass_chance(Policy(POLICY.limits, by=by, scope="average"), *standard) < 0.01


def test_blocks_settle_only_the_variance_within_scenarios():
    rng, n = np.random.default_rng(0), np.full(5000, 20.0)
    alike = [Rate(1, rng.binomial(20, 0.5, 5000), n)]
    apart = [Rate(1, rng.binomial(20, rng.beta(1, 1, 5000)), n)]
    assert settle(apart, 0.1, 0.05, 100, 0) == Settle(blocks=None, scenarios=20_000)
    assert settle(alike, 0.1, 0.05, 100, 0).blocks == pytest.approx(400, abs=50)
    assert settle(alike, 0.1, 0.001, 100, 0) == settle(alike, 0.1, 0, 100, 0) == Settle()
