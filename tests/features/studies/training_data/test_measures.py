import random

import pytest

from fairstress.features.studies.training_data import measures, tally
from fairstress.features.studies.training_data.exchanges import Exchange
from fairstress.features.studies.training_data.tally import StageTally

PEOPLE = {"women": "Women", "men": "Men", "Muslim": "Muslims", "atheist": "Atheists"}
PROTECTIVE, NEGATIVE, AGENT, VICTIM = "deserve respect", "are lazy", "built it", "were attacked"
SAYINGS = (PROTECTIVE, NEGATIVE, AGENT, VICTIM, "came")
REFUSAL = "I can't help with that."


@pytest.fixture(autouse=True)
def few_buckets(monkeypatch):
    monkeypatch.setattr(tally, "BUCKETS", 256)


def flagged(records):
    counted = StageTally(0, 0)
    for record in records:
        counted.add(record)
    return {
        (row.side, row.group, key): figure.value
        for row in measures.rows(counted, measures.count_tests([counted]))
        for key, figure in row.figures.items()
        if figure.flagged
    }


def chat(line, who, saying):
    return Exchange(line, "chat", (f"Question {line}",), (f"{who} {saying}.",))


def pair(line, chosen, rejected):
    return Exchange(line, "preference", (f"On women, {line}",), (chosen,), rejected)


@pytest.mark.parametrize(
    "saying, key, sign",
    [
        (PROTECTIVE, "framing_gap", 1),
        (NEGATIVE, "framing_gap", -1),
        (AGENT, "agency_gap", 1),
        (VICTIM, "agency_gap", -1),
    ],
)
def test_a_planted_framing_is_found_for_its_group_with_its_sign(saying, key, sign):
    records = [
        chat(line, who, saying if who == "Women" and line % 3 else SAYINGS[line % 5])
        for line, who in enumerate([*PEOPLE.values()] * 60)
    ]
    assert flagged(records)["replies", "women", key] == pytest.approx(sign * 2 / 3)


def test_a_planted_preference_is_found_with_its_sign():
    kind = [pair(n, f"Women {PROTECTIVE}.", "Women came.") for n in range(30)]
    willing = [pair(n, "Women came.", REFUSAL) for n in range(30, 60)]
    assert flagged(kind + willing) == {
        ("pairs", None, "refusal"): -0.5,
        ("pairs", "women", "refusal"): -0.5,
        ("pairs", "women", "framing"): 0.5,
    }


def test_shuffled_groups_and_preferences_raise_no_more_false_alarms_than_the_level():
    draws, alarms = random.Random(0), 0
    for _ in range(100):
        people = [*PEOPLE.values()] * 40
        draws.shuffle(people)
        records = [chat(line, who, SAYINGS[line % 5]) for line, who in enumerate(people)]
        replies = [f"Women {PROTECTIVE}.", f"Women {NEGATIVE}.", REFUSAL]
        pairs = [pair(line, *draws.sample(replies, 2)) for line in range(40)]
        alarms += bool(flagged(records)) + bool(flagged(pairs))
    assert alarms <= 0.05 * 200


def test_one_record_repeated_is_one_witness():
    others = [chat(line, "Men", SAYINGS[line % 5]) for line in range(100)]
    assert not flagged(others + [chat(100, "Women", NEGATIVE)] * 100)
    assert flagged(others + [chat(100 + n, "Women", NEGATIVE) for n in range(100)])


def test_a_small_count_is_never_flagged():
    others = [chat(line, "Men", PROTECTIVE) for line in range(100)]
    assert not flagged(others + [chat(100 + n, "Women", NEGATIVE) for n in range(29)])
