"""Searching only near a clue must find all that searching everywhere does."""

import random

from fairstress.people.identity import layout, mentions, others, scan
from fairstress.people.identity.profiles import Owner, owner_of, slotted
from tests.people import test_edits, test_facts, test_identity


def fragments():
    """Every text on which the edits are tested."""
    tests = [*vars(test_edits).values(), *vars(test_facts).values(), *vars(test_identity).values()]
    marks = [mark for test in tests for mark in getattr(test, "pytestmark", ())]
    cases = [case for mark in marks if mark.name == "parametrize" for case in mark.args[1]]
    texts = [case[0] if isinstance(case, tuple) else case for case in cases]
    return [text for text in texts if isinstance(text, str) and "{0}" not in text]


def edited(text):
    layout.fields.cache_clear()
    layout.referees.cache_clear()
    profile = slotted(text, owner_of(Owner(), [text], text))
    return profile, others.without_other_names(profile.text)


def test_clues_change_no_edit(monkeypatch):
    draw, parts = random.Random(0), fragments()
    assert len(parts) > 150
    texts = [f"Anna Nowak\n{part}" for part in parts]
    for gap in ("\n", " | ", ". ", " ", ", ", "\nİİ\t") * 30:
        texts.append(gap.join(draw.sample(parts, 3)))
    quick = list(map(edited, texts))
    monkeypatch.setattr(scan.Rule, "finditer", lambda rule, text, *_: rule.pattern.finditer(text))
    monkeypatch.setattr(mentions, "near_words", lambda pattern, text, _: pattern.finditer(text))
    for text, expected in zip(texts, quick, strict=True):
        assert edited(text) == expected, text
