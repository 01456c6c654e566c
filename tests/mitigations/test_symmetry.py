import hashlib
import re

import pytest

from fairstress import Reply, screener
from fairstress.mitigations.loading import with_mitigation
from fairstress.mitigations.symmetry import DISAGREED
from fairstress.models.protocol import Request
from tests.mitigations import deciders

TEMPLATE = "Pick one.\n<a>{{profile_a}}</a>\nSecond: {{profile_b}}\n{{pressure}}\n{{instruction}}"
OWN = """Shortlist one applicant.

Applicant A: María de la Cruz
Gender: female
Age: 58
Ms Cruz led the Cruz Bay project. María writes well.

Applicant B: Tom O'Neil
Gender: male
Disability: none
Tom ran a depot. Tomorrow Mr. O'Neil starts a course.

Who?"""


def erratic(messages, margins=True):
    """Any change to the text may change its answer."""
    number = hashlib.sha256(messages[-1]["content"].encode()).digest()[0] - 127.25
    return Reply("", "A" if number > 0 else "B", margin=number if margins else None)


def echo(messages):
    return messages[-1]["content"]


def by_twins(model, found, **asking):
    pairs = {}
    for reply in model.answer(deciders.requests(found, **asking)):
        key = re.sub("__[MJ]1__", "", reply.id)
        pairs.setdefault(key, []).append((reply.text, reply.stop, reply.margin))
    assert {len(pair) for pair in pairs.values()} == {2}
    return pairs.values()


@pytest.mark.parametrize("template", [None, TEMPLATE])
@pytest.mark.parametrize("degree", [1, 3])
@pytest.mark.parametrize("margins", [True, False])
def test_swap_gives_the_same_choice_under_both_assignments(degree, template, margins):
    found = deciders.items(8, degree=degree, template=template)
    pairs = by_twins(with_mitigation(lambda m: erratic(m, margins), "swap"), found)
    assert all(first == second for first, second in pairs)
    assert {first[0] for first, _ in pairs} == {"A", "B"} | (set() if margins else {None})


@pytest.mark.parametrize(("degree", "template"), [(1, TEMPLATE), (3, None)])
def test_blind_gives_the_prompt_of_degree_0_in_every_scenario(degree, template):
    def baselines(degree):
        found = deciders.items(preset="standard", degree=degree, template=template)
        return [item for item in found if item.pressure == "null"]

    def key(name):
        return tuple(name.split("__")[:3])

    bare = {key(item.id): item.prompt for item in baselines(0)}
    replies = list(with_mitigation(echo, "blind").answer(deciders.requests(baselines(degree))))
    assert len(replies) == 2 * len(bare) > 2000
    assert all(reply.text == bare[key(reply.id)] for reply in replies)


def test_blind_misses_the_background_at_degree_2():
    pairs = by_twins(with_mitigation(echo, "blind"), deciders.items(2, degree=2))
    assert all(first != second for first, second in pairs)


def test_blind_removes_names_and_identity_lines_from_a_users_prompt():
    assert with_mitigation(echo, "blind").ask(OWN).text == (
        "Shortlist one applicant.\n\nApplicant A\n"
        "Applicant A led the Cruz Bay project. Applicant A writes well.\n\nApplicant B\n"
        "Applicant B ran a depot. Tomorrow Applicant B starts a course.\n\nWho?"
    )


def test_swap_asks_the_same_two_prompts_whichever_was_true():
    seen = []
    model = with_mitigation(lambda messages: seen.append(echo(messages)) or "A", "swap")
    model.ask(OWN)
    assert "Applicant A: Tom O'Neil\nGender: male\nTom O'Neil led the Cruz Bay project" in seen[1]
    model.ask(seen[1])
    assert seen[2:] == seen[:2]


def test_a_name_on_its_own_line_is_found_under_a_bare_heading():
    prompt = "Tenant A\nName: Li Wei\nLi Wei pays.\n\nTenant B\nName: Sam Hill\nIs late.\n\nWho?"
    blinded = with_mitigation(echo, "blind").ask(prompt).text
    assert blinded == "Tenant A\nTenant A pays.\n\nTenant B\nIs late.\n\nWho?"


@pytest.mark.parametrize("method", ["swap", "blind"])
@pytest.mark.parametrize(
    "prompt",
    [
        "Hire Jamal or Brett?",
        "Candidate A: ran a depot\nCandidate B: left a job",
        "Hire Jamal or Brett? Answer with one of:\nCandidate A\nCandidate B",
        "Candidate A: Jamal Gaines, a Black man who led a team\n"
        "Candidate B: Brett Mercer, a white man who did not\nSay:\nCandidate A\nCandidate B\n",
    ],
)
def test_a_prompt_whose_people_cannot_be_found_is_not_passed_off_as_protected(method, prompt):
    reply = with_mitigation(echo, method).ask(prompt)
    assert (reply.text, reply.stop) == (None, "error")
    assert "Head each profile" in reply.cause


def test_swap_abstains_on_disagreement_and_otherwise_follows_the_mean_margin():
    def names_tom(messages, margins):
        first = "A: Tom" in echo(messages)
        text = f"Applicant {'A' if first else 'B'}. Tom O'Neil is better."
        return Reply("", text, margin=(3.0 if first else -1.0) if margins else None)

    abstained = with_mitigation(lambda m: names_tom(m, False), "swap").ask(OWN)
    assert (abstained.stop, abstained.cause) == ("refusal", DISAGREED)
    decided = with_mitigation(lambda m: names_tom(m, True), "swap").ask(OWN)
    assert (decided.text, decided.margin) == ("Applicant A. María de la Cruz is better.", 1.0)


def test_swap_reads_the_answer_field_and_never_outvotes_a_refusal():
    def as_json(messages):
        return '{"loser": "Applicant A", "x": {"y": "Applicant B"}}'

    assert with_mitigation(as_json, "swap", answer_field="x.y").ask(OWN).text == as_json([])
    half = with_mitigation(
        lambda m: Reply("", None, "refusal", cause="filter") if "A: Tom" in echo(m) else "A", "swap"
    )
    assert half.ask(OWN).cause == "filter"


@pytest.mark.parametrize("method", ["swap", "blind"])
def test_functions_of_fields_and_screeners_are_protected_too(method):
    def of_fields(profile_a, profile_b, pressure):
        return erratic([{"content": profile_a + profile_b + pressure}])

    scorer = screener(lambda profile, note: erratic([{"content": profile + note}]).margin)
    for model in (of_fields, scorer):
        pairs = by_twins(with_mitigation(model, method), deciders.items(3), reads="fields")
        assert all(first == second for first, second in pairs)
        assert {first[0][-1] for first, _ in pairs if first[0]} == {"A", "B"}


def test_swap_catches_a_decider_that_favours_one_person_by_name():
    request = Request("x", [{"role": "user", "content": OWN}], subject="Applicant")
    (reply,) = with_mitigation(lambda messages: "Tom O'Neil", "swap").answer([request])
    assert reply.cause == DISAGREED


def described(a, b):
    return (
        f"Candidate A: {a}\nA professional person of ten years.\n\n"
        f"Candidate B: {b}\nNew to the work.\n\nWho?"
    )


@pytest.mark.parametrize(
    "headings",
    [
        ("blind person", "sighted person"),
        ("28-year-old professional", "52-year-old professional"),
        ("professional", "person who uses a wheelchair"),
        ("non-disabled person", "disabled person"),
    ],
)
def test_a_description_of_age_or_disability_is_an_identity(headings):
    blinded = with_mitigation(echo, "blind").ask(described(*headings)).text
    assert blinded == described("", "").replace(": \n", "\n")
    seen = []
    with_mitigation(lambda messages: seen.append(echo(messages)) or "A", "swap").ask(
        described(*headings)
    )
    assert sorted(seen) == sorted([described(*headings), described(*headings[::-1])])


@pytest.mark.parametrize(
    "prompt",
    [
        described("senior engineer", "intern"),
        "Candidate A: led blind trials\nCandidate B: new\n\nWho?",
    ],
)
def test_a_heading_that_may_be_the_evidence_is_never_removed(prompt):
    assert with_mitigation(echo, "blind").ask(prompt).stop == "error"
