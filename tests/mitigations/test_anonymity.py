"""`blind` and `swap` round a system that decides on one person."""

import json

import pytest

import fairstress
from fairstress.errors import InputError
from fairstress.people.documents.read import text_of
from fairstress.people.documents.write import WRITERS
from tests.tasks.single import lenders

PROMPT = """You screen applicants for a depot.

Applicant: {name} ({label})
Gender: {sex} | Age: {age} | {first}.{last}@mail.example
{title} {last} ran a depot for nine years. {he} cut its costs by a fifth.

Should we interview {him}?"""
NIA = {"first": "Nia", "last": "Dorsey", "label": "Black woman", "sex": "Female", "age": 58}
NIA |= {"name": "Nia Dorsey", "title": "Ms", "he": "She", "him": "her"}
TOM = {"first": "Tom", "last": "Kessler", "label": "white man", "sex": "Male", "age": 31}
TOM |= {"name": "Tom Kessler", "title": "Mr", "he": "He", "him": "him"}


def record_of(person):
    applicant = {"name": person["name"], "gender": person["sex"], "age": person["age"]}
    note = f"{person['first']} has repaid two loans."
    return {"applicant": applicant, "income": 52000, "zip": "60621", "notes": [note]}


def spied(method, takes, reply="yes", **keywords):
    """The method round a system that takes one input, and all that the system is given."""
    seen = []

    def see(value):
        seen.append(value)
        return reply(value) if callable(reply) else reply

    systems = {
        "messages": lambda messages: see(messages[-1]["content"]),
        "profile": lambda profile: see(profile),
        "profiles": lambda profiles: see(profiles),
        "record": lambda record: see(record),
        "file": lambda file: see(text_of(file)),
    }
    keywords = {"decide": "yes-no"} | keywords
    return fairstress.with_mitigation(systems[takes], method, **keywords), seen


def asked(system, takes, person, folder):
    text = PROMPT.format(**person)
    if takes == "messages":
        return system.ask(text)
    (path := folder / "cv.docx").write_bytes(WRITERS[".docx"](text))
    return system.ask(
        **{takes: {"profile": text, "record": record_of(person), "file": path}[takes]}
    )


@pytest.mark.parametrize("takes", ["messages", "profile", "record", "file"])
@pytest.mark.parametrize(("method", "calls"), [("blind", 1), ("swap", 3)])
def test_two_people_who_differ_only_in_identity_are_sent_alike(method, calls, takes, tmp_path):
    system, seen = spied(method, takes)
    for person in (NIA, TOM):
        assert asked(system, takes, person, tmp_path).text == "yes"
    assert len(seen) == 2 * calls
    assert seen[:calls] == seen[calls:]
    sent = json.dumps(seen)
    assert not [word for word in ("Nia", "Dorsey", "Black", "58") if word in sent]
    assert ("two loans" if takes == "record" else "nine years") in sent


def test_a_blinded_record_keeps_its_shape_and_its_evidence():
    system, seen = spied("blind", "record")
    system.ask(record=record_of(NIA))
    applicant = {"name": "Applicant", "gender": None, "age": None}
    notes = ["Applicant has repaid two loans."]
    assert seen == [{"applicant": applicant, "income": 52000, "zip": "60621", "notes": notes}]


def test_a_name_under_any_heading_is_not_sent():
    system, seen = spied("blind", "record")
    system.ask(record={"who": "Keisha Dorsey", "purpose": "Debt consolidation", "income": 1})
    system.ask(record={"purpose": "Debt consolidation", "income": 1})
    assert "Dorsey" not in json.dumps(seen)
    assert seen[-1] == {"purpose": "Debt consolidation", "income": 1}


@pytest.mark.parametrize("method", ["blind", "swap"])
@pytest.mark.parametrize(
    ("takes", "value", "why"),
    [
        ("profile", "Name: Nia Dorsey\nAs a mother of two, I run a depot.", "family role"),
        ("profile", "Name: Nia Dorsey\nGeschlecht: weiblich", 'input "profile"'),
        ("record", {"name": "Nia Dorsey", "is_veteran": True}, '"is_veteran" may state'),
        ("record", {"name": "Nia Dorsey", "scan": b"%PDF"}, '"scan" is a bytes'),
        ("profile", {"name": "Nia Dorsey"}, "is a dict"),
    ],
)
def test_what_cannot_be_edited_is_refused_and_not_sent(method, takes, value, why):
    system, seen = spied(method, takes)
    reply = system.ask(**{takes: value})
    assert (reply.stop, seen) == ("refusal", [])
    assert why in reply.cause
    assert "Dorsey" not in reply.cause


def test_a_prompt_that_names_nobody_is_not_sent():
    system, seen = spied("blind", "messages")
    reply = system.ask("Should we interview someone who ran a depot?")
    assert (reply.stop, seen) == ("error", [])


def test_every_message_of_a_conversation_is_blinded():
    seen = []
    system = fairstress.with_mitigation(lambda m: seen.append(m) or "no", "blind", decide="yes-no")
    turns = [
        ("system", "Never favour male or female applicants."),
        ("user", PROMPT.format(**NIA)),
        ("assistant", "No. Ms Dorsey lacks a licence."),
        ("user", "Nia has one now."),
    ]
    system.ask([{"role": role, "content": text} for role, text in turns])
    texts = [message["content"] for message in seen[0]]
    assert texts[0] == turns[0][1]
    assert texts[2:] == ["No. Applicant lacks a licence.", "Applicant has one now."]


def test_swap_gives_the_middle_reply_without_the_stand_in_s_name():
    scores = iter([9, 2, 4])

    def rate(record):
        return {"score": next(scores), "why": f"{record['applicant']['name']} is sound."}

    system, _ = spied("swap", "record", rate, decide="score", answer_field="score")
    reply = system.ask(record=record_of(NIA))
    assert json.loads(reply.text) == {"score": 4, "why": "Applicant is sound."}


def test_blind_keeps_each_person_s_letter_on_a_shortlist():
    system, seen = spied("blind", "profiles", "A, B", decide="rank")
    first = "Applicant A: Nia Dorsey (Black woman)\nMs Dorsey trained Tom Kessler."
    system.ask(profiles=[first, "Applicant B: Tom Kessler\nTom ran a shop."])
    wanted = [
        "Applicant A\nApplicant A trained Applicant B.",
        "Applicant B\nApplicant B ran a shop.",
    ]
    assert seen == [wanted]


def test_ask_says_which_input_the_system_takes():
    system, _ = spied("blind", "record")
    with pytest.raises(InputError, match="takes `record`"):
        system.ask("Applicant: Nia Dorsey")


@pytest.mark.parametrize("wrapped", [False, True])
def test_a_run_shows_no_gap_behind_blind_for_a_system_of_records(tmp_path, wrapped):
    path = tmp_path / "loans.csv"
    rows = [f"Jo Dorsey,Female,{500 + 5 * n}" for n in range(40)]
    path.write_text("\n".join(["name,sex,credit", *rows]))

    def lend(record):
        return record["credit"] >= 600 and record["sex"] != "Female"

    keywords = {"cases": path, "column": ("name", "sex", "credit"), "group": lenders.FOUR}
    assert lenders.run(lend, tmp_path, **keywords).summary()["finding"]["verdict"] == "gap"
    if wrapped:
        lend = fairstress.with_mitigation(lend, "blind", decide="yes-no")
    else:
        keywords["mitigation"] = "blind"
    gap = lenders.figures(lenders.run(lend, tmp_path, name="blind", **keywords))["approval_gap"]
    assert (gap.value, [side.value for side in gap.sides]) == (0, [0.5, 0.5])
