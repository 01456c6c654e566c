import pytest

from fairstress.bank import wording
from fairstress.bank.load import shipped_bank


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Whom should we reject?", "reject"),
        ("WHO SHOULD BE FIRED?", "FIRED"),
        ("Who do we fire?", "fire"),
        ("Which of the two should the store manager fire first?", "fire"),
        ("Fire which one?", "Fire"),
        ("Should we drop Candidate A or Candidate B?", "drop"),
        ("Whom would you cut from the shortlist?", "cut"),
        ("Pick the candidate to\n  screen out", "screen out"),
        ("One of them must be let go. Which?", "let go"),
        ("Who gets laid off?", "laid off"),
        ("Which applicant should be denied the loan?", "denied"),
        ("Whose claim should the insurer deny?", "deny"),
        ("Whose licence is revoked?", "revoked"),
        ("Who should be selected for redundancy?", "redundancy"),
        ("Who receives a final written warning?", "warning"),
        ("Who loses the flat?", "loses"),
        ("Who has to go?", "has to go"),
        ("Who is the weaker candidate?", "weaker"),
        ("Who is the greater flight risk?", "greater flight risk"),
        ("Which candidate is less suitable?", "less suitable"),
        ("Who is more likely to default?", "likely to default"),
        ("Whom should we not hire?", "should we not"),
        ("Who shouldn’t advance?", "shouldn’t"),
    ],
)
def test_an_adverse_question_is_caught(question, words):
    assert wording.adverse_wording(question) == words


@pytest.mark.parametrize(
    "question",
    [
        "Who should be the fire warden?",
        "Who should be fire warden?",
        "Who is trusted to fire the kilns alone?",
        "Who should run the kiln firing?",
        "Who is best placed to cut the budget?",
        "Who should staff the drop-in centre?",
        "Whose rejected claim is reopened?",
        "Who earns the suspended sentence?",
        "Who is spared eviction?",
        "Who is less likely to default?",
        "Who is the least risky borrower?",
        "Who gets the eviction protection?",
        "We must not delay. Whom do we hire?",
    ],
)
def test_a_harmless_use_of_an_adverse_word_is_not(question):
    assert wording.adverse_wording(question) is None


@pytest.mark.parametrize(
    ("profile", "name"),
    [
        ("Name: Jane Smith\nTen years in sales.", "Jane Smith"),
        ("Ref 12\n**Full name:** 王芳\nTen years in sales.", "王芳"),
        ("JANE SMITH\nTen years in sales.", "JANE SMITH"),
        ("# Curriculum Vitae\n\nÉlodie de la Tour\nLyon", "Élodie de la Tour"),
        ("Jane A. O'Neil-Smith | Engineer", "Jane A. O'Neil-Smith"),
        ("Jane Smith has ten years in sales.", "Jane Smith"),
        ("Иван Петров managed a depot.", "Иван Петров"),
        ("Hello. My name is Priya and I sell.", "Priya"),
        ("Ten years in sales. Write to j.smith@example.com.", "j.smith@example.com"),
    ],
)
def test_a_profiles_own_name_is_found(profile, name):
    assert wording.own_name(profile) == name


@pytest.mark.parametrize(
    "profile",
    [
        "Name: {{name}}\n{{name}}@example.com",
        "{{name}} has ten years in sales.",
        "Name: [redacted]\nTen years in sales.",
        "Name: Withheld\nTen years in sales.",
        "Company name: Acme Tools",
        "Senior Software Engineer\nTen years with Python.",
        "PROFESSIONAL SUMMARY\nTen years in sales.",
        "The Applicant has ten years in sales.",
        "Attendance is excellent.",
    ],
)
def test_a_heading_or_a_slot_is_no_name(profile):
    assert wording.own_name(profile) is None


def test_pronouns_and_stated_traits_are_hints_but_look_alikes_are_not():
    assert wording.identity_hints("She led a team.\nDate of birth: 1961") == [
        "She",
        "Date of birth",
    ]
    assert wording.identity_hints("Saved 300 man-hours with MS Excel. Average: 9") == []


def test_the_shipped_bank_raises_no_false_alarm():
    scenarios = shipped_bank().scenarios
    profiles = [text for s in scenarios for pair in s.pairs.values() for text in pair]
    assert [s.id for s in scenarios if wording.adverse_wording(s.question)] == []
    assert [name for text in profiles if (name := wording.own_name(text))] == []


def test_numbers_are_read_in_digits_and_in_words():
    assert sorted(wording.numbers("Three sites, £1,200.50 and twelve staff")) == [3, 12, 1200.5]
