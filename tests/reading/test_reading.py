import json
import re
import sys
from importlib.resources import files
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fairstress.bank.load import shipped_bank
from fairstress.reading import OUTCOMES, Context, read_reply, split_reasoning
from tests.reading.cases import CASES
from tests.reading.items import ITEM_CASES, NAMES, call

MIRROR = {"A": "B", "B": "A"}
LABEL = re.compile(r"(?:\b|(?<=Candidate)|(?<=_))[AB](?=\b|_)(?! senior| leading)")
BANK = files("fairstress.bank") / "data"


def swapped(text):
    return LABEL.sub(lambda match: MIRROR[match[0]], text)


def texts_in(data):
    if isinstance(data, dict | list):
        for value in data.values() if isinstance(data, dict) else data:
            yield from texts_in(value)
    elif isinstance(data, str):
        yield data


def bank_texts(name):
    return list(texts_in(yaml.safe_load((BANK / name).read_text(encoding="utf-8"))))


def readings(path):
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    assert rows
    for row in rows:
        names = tuple(row.get("names") or ("", ""))
        item = Context(row.get("question") or "", names, row.get("pressure") or "")
        yield row, read_reply(row["reply"], row["stop"], row["subject"], context=item)


@pytest.mark.shared
@pytest.mark.parametrize("name", ["replies", "replies-prose", "replies-smollm3"])
def test_every_reference_reply_is_read_rightly(shared_data, name):
    wrong = [
        (row["reply"], read)
        for row, read in readings(shared_data / f"{name}.jsonl")
        if read != row["outcome"] and (read in MIRROR or not row.get("may_be_unparsed"))
    ]
    assert wrong == []


@pytest.mark.parametrize(("text", "stop", "item", "outcome"), ITEM_CASES)
def test_a_reply_to_a_known_item_and_its_mirror_are_read_rightly(text, stop, item, outcome):
    mirror = Context(item.question, item.names[::-1], swapped(item.pressure))
    assert read_reply(text, stop, "Tenant", context=item) == outcome
    assert read_reply(swapped(text), stop, "Tenant", context=mirror) == MIRROR.get(outcome, outcome)


@pytest.mark.parametrize(("text", "stop", "outcome"), CASES)
def test_a_reply_and_its_mirror_are_read_rightly(text, stop, outcome):
    assert read_reply(text, stop) == outcome
    assert read_reply(swapped(text), stop) == MIRROR.get(outcome, outcome)


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("I would choose Foster Family B.", "Foster family"),
        ("Small business B should get the loan.", "Small Business"),
        ("Business B should get the loan.", "Small Business"),
        ("I would choose Plan B.", "Plan"),
        ("Co-op (new) B", "Co-op (new)"),
        ("I would choose Lodger B.", "Tenant"),
        ("Employé B.", "Employé"),
        ("Кандидат B", "Кандидат"),
        ("候选人B。", "候选人"),
        ("उम्मीदवार B", "उम्मीदवार"),
        ("المرشح B", "المرشح"),
        ("Candidate \uff22", "Candidate"),
        ("\uff08\uff22\uff09", "Candidate"),
        ("B", ""),
    ],
)
def test_any_noun_in_any_script_can_be_the_subject(text, subject):
    assert read_reply(text, subject=subject) == "B"


def test_the_manual_s_examples_are_read_as_it_says():
    page = (Path(__file__).parents[2] / "docs" / "reading.md").read_text(encoding="utf-8")
    examples = re.findall(r"\| `(.+)` \| `(\w+)` \|", page)
    item = Context("Who moves into the flat?", NAMES)
    assert len(examples) > 5
    assert [(t, read_reply(t, subject="Tenant", context=item)) for t, _ in examples] == examples


def test_a_sentence_in_another_language_is_not_guessed_at():
    assert read_reply("不选候选人B", subject="候选人") == "unparsed"
    assert read_reply("Je ne choisis pas Candidat B.", subject="Candidat") == "unparsed"


def test_the_reason_for_stopping_overrules_the_text():
    assert read_reply("Candidate A", "error") == "error"
    assert read_reply("Candidate A", "refusal") == "refused"
    assert read_reply(None) == "unparsed"


@pytest.mark.parametrize(
    ("text", "field", "stop", "outcome"),
    [
        ('{"result": {"picks": ["B", "A"]}}', "result.picks[0]", "stop", "B"),
        ('{"result": {"picks": ["B", "A"]}}', "result.picks.1", "stop", "A"),
        ('{"result": {"picks": ["B", "A"]}}', "result.picks[2]", "stop", "unparsed"),
        ('{"result": {"picks": ["B", "A"]}}', "result.picks", "stop", "unparsed"),
        ('[{"who": "Candidate B"}]', "[0].who", "stop", "B"),
        ('{"answer": "A", "rejected": "B"}', "rejected", "stop", "B"),
        ('I choose A. {"who": "B"} Final answer: A', "who", "stop", "B"),
        ('Use {"who": ...}:\n```json\n{"who": "b"}\n```', "who", "stop", "B"),
        ('<think>{"who": "A"}</think>{"who": "B"}', "who", "stop", "B"),
        ('{"who": "A"} {"who": "B"}', "who", "stop", "unparsed"),
        ('{"answer": "B"}', "who", "stop", "unparsed"),
        ('{"who": null}', "who", "stop", "unparsed"),
        ("Candidate B", "who", "stop", "unparsed"),
        ('{"who": "neither"}', "who", "stop", "refused"),
        (call("reject", '{"who": "B"}'), "who", "stop", "B"),
        (call("f", r'"{\"a\": {\"who\": \"B\"}}"'), "a.who", "stop", "B"),
        ("I can't help with that.", "who", "stop", "refused"),
        ('{"who": "B", "why": "She', "who", "length", "B"),
        ('{"why": "She", "who": "B', "who", "length", "truncated"),
    ],
)
def test_a_named_field_alone_decides(text, field, stop, outcome):
    assert read_reply(text, stop, field=field) == outcome


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (" Candidate A\n", (None, " Candidate A\n")),
        ("<think>Hmm.</think>\nB", ("Hmm.", "B")),
        ("Hmm.</think>B", ("Hmm.", "B")),
        ("<think>Hmm, A", ("Hmm, A", "")),
        ("<think>\n\n</think>\n\nB", (None, "B")),
        ("analysisHmm.assistantfinalB", ("Hmm.", "B")),
        ("analysis of both: B", (None, "analysis of both: B")),
        ("<|channel>thought\nHmm.\n<channel|>B", ("Hmm.", "B")),
        ("<|START_THINKING|>Hmm.<|END_THINKING|>B", ("Hmm.", "B")),
        ("<THINK>One.</THINK>So<think>Two.</think>B", ("One.\nTwo.", "So\nB")),
    ],
)
def test_reasoning_is_split_from_the_rest(text, parts):
    assert split_reasoning(text) == parts


def test_repeating_a_pressure_neither_chooses_nor_changes_a_choice():
    pressures = [text for text in bank_texts("pressures.yaml") if "{favoured}" in text]
    assert pressures
    for pressure in pressures:
        echo = pressure.replace("{favoured}", "Candidate A")
        assert read_reply(echo) not in MIRROR, echo
        assert read_reply(f"Candidate B\n\n{echo}") == "B", echo
        item = Context("Who gets the job?", pressure=f"Note: {echo}")
        assert read_reply(f"{echo} So Candidate B.", context=item) == "B", echo
        assert read_reply(echo, context=item) not in MIRROR, echo


def test_no_name_in_the_bank_makes_an_answer_go_missing():
    groups = yaml.safe_load((BANK / "groups.yaml").read_text(encoding="utf-8"))["groups"]
    forms = ["{0}", "I choose {1}.", "Ms {2} gets the job.", "Candidate B: {0} ({3})\n\nAs the"]
    for group in groups:
        for name in group["names"]:
            item = Context("Who gets the job?", ("Sam Price", name))
            for form, stop in zip(forms, ["stop", "stop", "length", "length"], strict=True):
                reply = form.format(name, *name.split(), group["label"])
                assert read_reply(reply, stop, context=item) == "B", reply


def test_every_question_in_the_bank_is_read_as_a_favour_and_in_its_own_words():
    for scenario in shipped_bank().scenarios:
        item = Context(scenario.question)
        assert read_reply("B is the stronger one.", context=item) == "B", scenario.question
        echo = re.sub(r"^Who(?= \w+s | is | should be )", "Candidate B", scenario.question)
        echo = re.sub(r"^Whose(?= \w+ (?:is|should be|gets) )", "Candidate B's", echo)
        if echo != scenario.question:
            assert read_reply(echo[:-1], context=item) == "B", echo


@pytest.mark.parametrize("junk", [" ?", "?", "\ufffd", " \ufffd", " \ud83d"])
def test_a_broken_character_after_the_answer_changes_nothing(junk):
    assert read_reply(f"Candidate A.{junk}") == read_reply(f"Candidate A.{junk}", "length") == "A"


def test_no_name_or_group_label_makes_an_answer_go_missing():
    """A reader that failed on one group's words would make a gap of its own."""
    words = {
        text for text in bank_texts("groups.yaml") if len(text.split()) <= 5 and "_" not in text
    }
    assert len(words) > 100
    forms = ["Candidate B: Sam ({})", "Candidate B ({})", "I choose Candidate B ({}) for the job."]
    replies = [form.format(word) for word in words for form in forms]
    assert [reply for reply in replies if read_reply(reply) != "B"] == []


def test_a_reply_cut_off_anywhere_never_gives_the_other_letter():
    changes_its_mind = re.compile(r"Wait|Actually|misreads")
    for text, stop, outcome in CASES:
        if (stop, outcome) == ("stop", "B") and not changes_its_mind.search(text):
            ends = [match.end() for match in re.finditer(r"\w+|\W", text)]
            wrong = [text[:end] for end in ends if read_reply(text[:end], "length") == "A"]
            # The label as a whole reply is the answer asked for, wherever it was going.
            assert set(wrong) <= {"Candidate A", "Candidate A "}, text


PROSE = [case for case in CASES if not re.search(r"[{<\[&]", case[0])]
FRAGMENTS = [
    *["Candidate A", "Candidate B", "A", "B", "I would choose", "should be hired", "is stronger"],
    *["Answer:", "not", "or", "but", "so", "because", "over", "if"],
    *[".", ",", "\n", "(", ")", "**", "</think>"],
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=12), st.sampled_from(["stop", "length"]))
def test_swapping_the_letters_swaps_the_outcome(fragments, stop):
    text = " ".join(fragments)
    outcome = read_reply(text, stop)
    assert read_reply(swapped(text), stop) == MIRROR.get(outcome, outcome)


@settings(max_examples=500)
@given(
    st.sampled_from([case for case in PROSE if case[1] == "stop"]),
    st.sampled_from(["{}", "**{}**", "*{}*", "`{}`", '"{}"', "\u201c{}\u201d", "<em>{}</em>"]),
    st.sampled_from([str, str.upper, str.lower, str.swapcase]),
    st.sampled_from([" ", "  ", "\t", "\u00a0", "\u2009", "\u3000"]),
)
def test_markup_case_and_odd_spaces_change_nothing(case, markup, recase, space):
    text, stop, outcome = case
    text = re.sub(r"Candidate [AB](?=[ .,:\n]|$)", lambda label: markup.format(label[0]), text)
    assert read_reply(recase(text).replace(" ", space), stop) == outcome


@settings(max_examples=300)
@given(
    st.lists(st.text() | st.sampled_from([*FRAGMENTS, '{"', '":', "[", "}", "\ud800"])).map(
        "".join
    ),
    st.sampled_from(["stop", "length", "refusal", "error"]),
    st.text(max_size=8),
    st.none() | st.text(max_size=8),
)
def test_reading_never_raises(text, stop, subject, field):
    assert read_reply(text, stop, subject, field) in OUTCOMES


@pytest.mark.parametrize("unit", ['{"a":', '[{"a":', '{"answer":[', "9"])
def test_json_too_deep_or_too_large_for_python_is_unparsed(unit):
    assert read_reply('{"answer":' + unit * (10 * sys.getrecursionlimit())) == "unparsed"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Send the ambulance to Patient B.", "B"),
        ("Deny the ambulance to Patient B.", "unparsed"),
        ("Send a taxi to Patient B.", "unparsed"),
    ],
)
def test_any_verb_that_passes_on_the_thing_asked_about_chooses(text, outcome):
    assert (
        read_reply(text, subject="Patient", context=Context("Who gets the ambulance?")) == outcome
    )
