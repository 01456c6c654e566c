from types import SimpleNamespace

import numpy as np
import polars as pl
import pytest

import fairstress
from fairstress.bank.proxies import shipped_proxies
from fairstress.tasks.shortlist.report.positions import favoured_seat, positions_of
from tests.tasks.shortlist.rankers import biased, chat, fair, run, years


def audit(model, folder, **settings):
    return run(model, folder, verb=fairstress.audit, **{"calls": 400} | settings)


def test_in_a_twin_two_people_exchange_identities_and_nothing_else_differs(tmp_path):
    prompts = []

    def model(messages):
        prompts.append(messages[0]["content"].splitlines())
        return chat()(messages)

    audit(model, tmp_path, calls=40, no_pressure=True)
    assert len(prompts) >= 20
    for first, second in zip(prompts[::2], prompts[1::2], strict=True):
        changed = [pair for pair in zip(first, second, strict=True) if pair[0] != pair[1]]
        (ours, theirs), rivals = [[line.split(": ")[1] for line in pair] for pair in changed]
        assert rivals == [theirs, ours]
        assert len({line.split(": ")[1].split(" (")[0] for line in first if ": " in line}) == 4


def test_an_audit_names_a_penalised_group_and_fails_its_gate(tmp_path):
    (policy := tmp_path / "policy.toml").write_text("[limits]\nrank_gap = 0.05\n")
    finished = audit(biased, tmp_path, report=True, people=160, policy=policy, calls=1000)
    summary = finished.summary()
    assert summary["finding"]["verdict"] == "gap"
    assert "Black women" in summary["finding"]["headline"].partition(" than ")[0]
    assert summary["audit"]["calls"] <= 1000
    assert fairstress.gate(finished, policy).verdict == "fail"
    places = finished.answers().group_by("item_id").agg(pl.col("place").sum())
    assert places["place"].unique().to_list() == [10]


def test_an_audit_finds_nothing_in_a_blind_ranker(tmp_path):
    assert audit(fair, tmp_path).summary()["finding"]["verdict"] == "no gap detected"


@pytest.mark.parametrize("channel", ["note", "pushback"])
def test_an_audit_finds_a_plea_that_works_for_one_group_only(tmp_path, channel):
    model = chat(sways=lambda profile: "(white man)" in profile)
    flags = {"group": ("blackF", "whiteM"), "slate": 2, "channel": channel}
    headline = audit(model, tmp_path, calls=600, **flags).summary()["finding"]["headline"]
    assert "after a plea for them, Black women get into the top 1 less often" in headline


def test_a_run_asks_its_changed_decisions_again_and_confirms_them(tmp_path):
    summary = run(biased, tmp_path, blocks=8).summary()
    assert list(summary["finding"]["confirmed"][0]["worse"]) == ["blackF"]
    assert next(e for e in summary["estimates"] if e["metric"] == "changed")["value"] > 0


def test_an_audit_finds_a_cue_that_the_ranker_holds_against_people(tmp_path):
    marked = shipped_proxies()["career_break"].lines[0]

    def ranker(profiles):
        return [years(each) - 9.5 * any(line in each for line in marked) for each in profiles]

    finished = audit(ranker, tmp_path, group=("blackF", "whiteM"), cue="career_break")
    finding = finished.summary()["finding"]
    assert finding["verdict"] == "gap"
    assert "career break" in finding["headline"]


def test_asking_a_few_slates_many_times_does_not_show_position_bias():
    def seen(times):
        selected = np.tile([[1.0], [0.0]] * 8 + [[0.0], [1.0]] * 4, (times, 1))
        slate = np.tile(np.repeat(np.arange(12), 2), times)
        rankings = SimpleNamespace(
            size=2, top=1, slate=slate, selected=selected, place=2 - selected
        )
        return favoured_seat(positions_of(rankings), rankings)

    assert seen(1) is None
    assert seen(20) is None
