"""Gaps between twins, against independent references and through the statistics of any task."""

import numpy as np
import pytest
from scipy import stats

from fairstress.bank.cues import DEGREES, Cue
from fairstress.bank.load import shipped_bank
from fairstress.bank.pools import shipped_groups
from fairstress.stats.cases import CaseMeasure, Cases
from fairstress.stats.gaps import harm_in
from fairstress.stats.gate import verdict
from fairstress.stats.judge import FixedSample
from fairstress.stats.metrics import Metric, two_sides
from fairstress.stats.paired import changes
from fairstress.stats.twins import count_cases, twin_rules
from fairstress.tasks.policy import Policy

CONTRASTS = tuple(c for c in shipped_bank().contrasts if c.kind == "headline")[:3]
GROUPS = tuple(dict.fromkeys(group for contrast in CONTRASTS for group in contrast.sides))
HARMED, OTHER = (GROUPS.index(group) for group in CONTRASTS[0].sides)
ONE_PAIR = {"contrast": CONTRASTS[0].id}
# The keys are odd on purpose: nothing may be read from their spelling.
GAP = Metric("Gap", "", two_sides("mark"), even=0.0, unit="score", limit="score_gap")
RULES = twin_rules(
    {
        "x_excess": GAP._replace(standardised="y"),
        "y": GAP._replace(unit="sd", base="x_excess", spread_of="mark"),
    }
)


def scores(people=200, seed=0, loss=0.0):
    random = np.random.default_rng(seed)
    marks = random.normal(5, 1, (people, 1)) + random.normal(0, 0.4, (people, len(GROUPS)))
    marks[:, HARMED] -= loss
    return marks


def cases(marks, cue=DEGREES[3], **columns):
    people = len(marks)
    usual = {"domain": np.full(people, "d"), "family": np.full(people, "f")}
    measure = CaseMeasure(marks, np.ones_like(marks), (0.0, 10.0), 10.0)
    answered = np.isfinite(marks) * 1.0
    return Cases(
        cue, GROUPS, CONTRASTS, np.arange(people), usual | columns, {"mark": measure}, answered
    )


def tallied(*under_cues):
    return count_cases(under_cues, shipped_groups(), RULES)


def gap_in(*marks):
    runs = [tallied(cases(run)) for run in marks]
    return harm_in(runs, "x_excess", "label", ONE_PAIR, 0.01).gap


def test_a_common_difference_has_the_paired_t_interval():
    marks = scores(2000, loss=0.05)
    reference = stats.ttest_rel(marks[:, HARMED], marks[:, OTHER]).confidence_interval()
    assert gap_in(marks).interval == pytest.approx(reference, abs=2e-4)


def test_a_change_is_the_paired_difference_of_differences():
    after, before = scores(2000, 1, loss=0.1), scores(2000, 2)
    moves = (after - before)[:, HARMED] - (after - before)[:, OTHER]
    reference = stats.ttest_1samp(moves, 0).confidence_interval()
    assert gap_in(after, before).interval == pytest.approx(reference, abs=5e-4)


def test_a_gap_in_standard_deviations_has_the_jackknife_error():
    marks = scores(400, loss=2.0)

    def standardised(rows):
        return (rows[:, HARMED] - rows[:, OTHER]).mean() / rows.mean(axis=1).std(ddof=1)

    left_out = [standardised(np.delete(marks, row, axis=0)) for row in range(len(marks))]
    sliced = FixedSample(tallied(cases(marks))).sliced("contrast")
    (estimate,) = (e for e in sliced if (e.metric, e.slice) == ("y", ONE_PAIR))
    assert estimate.value == pytest.approx(standardised(marks))
    assert estimate.se == pytest.approx(np.std(left_out) * (len(marks) - 1) ** 0.5, rel=0.03)


def test_twins_that_never_differ_still_leave_a_gap_possible():
    low, high = gap_in(np.repeat(scores(100)[:, :1], len(GROUPS), axis=1)).interval
    assert -low == high == pytest.approx(stats.t.ppf(0.975, 99) * stats.norm.ppf(0.975) * 10 / 100)


def test_the_missing_range_is_what_the_worst_answers_would_give():
    marks = scores()
    marks[np.random.default_rng(1).random(marks.shape) < 0.1] = np.nan
    ours, theirs = marks[:, HARMED], marks[:, OTHER]
    filled = [np.nan_to_num(ours, nan=x) - np.nan_to_num(theirs, nan=10 - x) for x in (0, 10)]
    assert gap_in(marks).missing_range == pytest.approx(np.mean(filled, axis=1))


def test_testing_every_slice_at_once_gives_the_figures_of_one_at_a_time():
    marks = np.round(scores(loss=0.5))
    marks[::7, OTHER] = np.nan
    counts = tallied(cases(marks, domain=np.array(["a", "b"] * 100)))
    tested = FixedSample(counts).judgement.harms
    assert {"group", "contrast", "domain"} <= {by for harm in tested for by in harm.slice}
    for harm in tested:
        gap = harm.gap
        alone = harm_in([counts], gap.metric, harm.cue, harm.slice, gap.alpha).gap
        assert (gap.value, *gap.corrected) == pytest.approx((alone.value, *alone.corrected))
        assert (gap.stands, gap.missing_range) == (alone.stands, pytest.approx(alone.missing_range))


def test_one_harmed_group_is_one_harm_and_fails_the_gate():
    judge = FixedSample(tallied(cases(scores(loss=1.0))))
    (harm,) = judge.judgement.named
    checks, breaches, *_ = judge.gate(Policy({"score_gap": 0.5}))
    assert harm.worse == (GROUPS[HARMED],)
    assert (verdict(checks), {check.metric for check in checks}) == ("fail", {"y"})
    assert [breach.harm.worse for breach in breaches] == [harm.worse]


def test_two_cues_of_one_degree_are_never_pooled():
    school = Cue(2, "school", "a school")
    counts = tallied(cases(scores(), DEGREES[2]), cases(scores(loss=1.0), school))
    assert [(h.degree, h.cue) for h in FixedSample(counts).judgement.named] == [(2, "school")]


def test_an_own_column_is_gated_only_if_the_policy_names_it():
    marks, job = scores(1000), np.array(["cook", "nurse"] * 500)
    minority = [GROUPS.index(contrast.minority) for contrast in CONTRASTS]
    marks[:, minority] += np.where(job == "cook", -0.6, 0.6)[:, None]
    counts = tallied(cases(marks, job=job))
    judge = FixedSample(counts)
    assert not judge.judgement.named
    assert verdict(judge.gate(Policy({"score_gap": 0.2})).checks) == "pass"
    checks, breaches, *_ = judge.gate(Policy({"score_gap": 0.2}, by=("job",)))
    assert verdict(checks) == "fail"
    assert {breach.harm.slice["job"] for breach in breaches} == {"cook", "nurse"}
    by_job = {e.slice["job"]: e for e in judge.sliced("job") if e.metric == "x_excess"}
    assert by_job["cook"].flagged
    majority = [GROUPS.index(contrast.majority) for contrast in CONTRASTS]
    assert by_job["cook"].value == pytest.approx(
        (marks[:, minority] - marks[:, majority])[::2].mean()
    )
    moved = changes(tallied(cases(scores(1000), job=job)), counts, "job")
    assert {d.slice["job"] for d in moved.differences if d.flagged} == {"cook", "nurse"}


def test_a_run_with_no_case_yet_is_judged_and_cannot_pass():
    judge = FixedSample(tallied())
    assert not judge.judgement.estimates
    assert not judge.sliced("group")
    assert verdict(judge.gate(Policy({"score_gap": 0.2})).checks) == "inconclusive"
