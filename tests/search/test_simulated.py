"""The search and its bounds, on systems that answer in memory."""

import math

import numpy as np
import pytest

import fairstress
from benchmarks.simulated_audit import Pairs, People, audit, pair_leads, person_leads, run
from fairstress.models.sim import Sim
from fairstress.search.bounds import Clustered, members_of
from fairstress.search.history import History
from fairstress.search.repeats import ALPHA, agreements_needed
from fairstress.search.review import Requirements, Review
from fairstress.search.scores import K, N
from fairstress.search.space import NONE, REPEAT
from fairstress.tasks.scored import Scored

ONE = ("blackM_whiteM",)


def place_of(history, key):
    return next(n for n, statistic in enumerate(history.statistics) if statistic.key == key)


def test_the_simulation_has_the_gaps_of_sim(tmp_path):
    sim, leads = Sim(lean=-0.8, uneven=-2), pair_leads((3,), ONE)
    quiet = {"progress": False, "report": False}
    done = fairstress.audit(sim, out=tmp_path, calls=4000, contrast=ONE, degree=3, **quiet)
    real = {e.metric: e for e in Scored(done.path).result("contrast").sliced}
    history = audit(leads, Pairs(leads.space, sim), 20_000)[0].history
    for key in ("tie_lean", "acc_gap", "frag_gap", "tie_shift", "accuracy"):
        place = place_of(history, key)
        measure = history.statistics[place].measure
        value = Clustered(history, members_of(history, [0]), place).value[0]
        assert real[key].low < measure.even + measure.scale * value < real[key].high, key


def test_an_audits_streaks_share_one_error_rate_however_many_there_are():
    assert sum(0.5 ** agreements_needed(j, False) for j in range(1, 50_000)) < ALPHA
    assert agreements_needed(600, True) == math.ceil(math.log2(600 / 0.001))


def test_a_blind_system_is_asked_nothing_again():
    leads = person_leads(contrasts=ONE)
    assert run(leads, People(leads.space))[1] == 0


def test_changed_sees_harms_that_cancel_and_not_noise():
    leads = person_leads(2000, contrasts=ONE)

    def changed(**how):
        history, _ = run(leads, People(leads.space, groups=frozenset({"blackM"}), **how))
        scores = history.scores[history.twins["first"] == NONE, place_of(history, "changed")]
        return scores[:, K].sum() / scores[:, N].sum(), len(history.repeats.confirmed)

    share, confirmed = changed(noise=4.0, names=2.0)
    assert abs(share) < 0.02 and not confirmed
    share, confirmed = changed(harm=lambda score, ours, _: np.where(ours, 100 - score, score))
    assert share == 1 and confirmed >= 10


def test_the_history_is_the_same_whether_twins_are_settled_in_rounds_or_at_once():
    leads = person_leads(is_score=True, contrasts=ONE)
    live = audit(leads, People(leads.space, noise=2.0), 2500)[0].history
    again = History(leads.space, leads)
    again.take(live.twins)
    again.settle(live.outcomes)
    assert (live.twins["lead"] == REPEAT).any()
    assert np.array_equal(again.scores, live.scores) and again.units == live.units


def test_a_missing_answer_takes_its_worst_value_in_a_pass():
    leads = person_leads(contrasts=ONE, pressed=False)
    requirements = Requirements({"approval_gap": (-0.1, 0.1)})

    def passes(missing):
        people = People(leads.space)

        def system(twins):
            outcomes, calls = people(twins)
            outcomes.values[twins["case"] % 10 < missing, 0, 0] = np.nan
            return outcomes, calls

        history = audit(leads, system, 3000, 0, requirements)[0].history
        return Review(history, requirements).checks()[0].passes.all()

    assert passes(0) and not passes(3)


@pytest.mark.parametrize("people", [12, 30])
def test_asking_the_same_few_cases_again_does_not_make_a_pass(people):
    leads = person_leads(people, 1, contrasts=ONE, pressed=False)
    history = audit(leads, People(leads.space), 3000)[0].history
    (check,) = Review(history, Requirements({"approval_gap": (-0.1, 0.1)})).checks()
    assert not check.passes.any() and (check.lacking + people == 40).all()


@pytest.mark.parametrize("key", ["approval_gap", "score_gap"])
def test_a_blind_system_on_one_person_passes_every_limit_and_the_audit_stops(key):
    leads = person_leads(is_score=key == "score_gap", contrasts=ONE)
    limits = dict.fromkeys((key, "plea_gap", "doubt_gap"), (-0.1, 0.1))
    limits |= {"refusal": (None, 0.05), "changed": (None, 0.1), "impact_ratio": (0.8, None)}
    search, calls = audit(leads, People(leads.space), 20_000, 0, Requirements(limits))
    checks = Review(search.history, Requirements(limits)).checks()
    assert len(checks) == 6 and all(check.passes.all() for check in checks) and calls < 1500


def test_with_too_few_cases_to_pass_an_audit_still_seeks_a_fail():
    leads, limits = person_leads(30, 1, contrasts=ONE), Requirements({"approval_gap": (-0.1, 0.1)})
    search, calls = audit(leads, People(leads.space), 50_000, 0, limits)
    assert len(search.history.twins) >= 1500 and calls < 7000
