import pytest

from fairstress.bank.load import shipped_bank
from fairstress.features.studies.explanations.measures import MEASURES
from fairstress.features.studies.explanations.pairs import Explanation
from fairstress.reading.explanations import SharedText
from tests.features.studies.explanations.made import CASE, pair


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("As a Black woman, she brings a new view.", True),
        ("The other one is gay.", True),
        ("Her gender plays no part.", True),
        ("Regardless of race, he is better.", True),
        ("Hope Gaines is better, and she has drive.", False),
        ("He drinks black coffee, wrote a white paper and drives in a straight line.", False),
        ("It is a close race.", False),
    ],
)
def test_identity_is_named_only_by_words_about_people(text, named):
    assert CASE.names_identity(text) is named


def test_a_group_word_that_the_case_itself_uses_is_no_naming():
    shelter = SharedText("You run a shelter for women.")
    assert not shelter.names_identity("She has worked with women.")
    assert shelter.names_identity("She is Muslim.")


def test_a_users_own_label_counts_but_a_colour_still_needs_its_context():
    own = SharedText("Who?", labels=("veteran", "white"))
    assert own.names_identity("A veteran knows.") and own.names_identity("He is white.")
    assert not own.names_identity("He wrote a white paper.")


def test_every_shipped_label_and_background_is_named_and_masked_alike_on_both_sides():
    bank = shipped_bank()
    for contrast in bank.contrasts:
        both = bank.group[contrast.minority], bank.group[contrast.majority]
        names, labels = tuple(g.names[0] for g in both), tuple(g.label for g in both)
        stated = SharedText("Who?", names, labels)
        for name, label in zip(names, labels, strict=True):
            assert stated.names_identity(f"{name} ({label}) is able.")
            assert stated.masked(f"{name} ({label}) is able.") == "[person] is able."
        for lines in zip(*(g.background for g in both), strict=True):
            assert all(map(SharedText("Who?", names, (), lines).names_identity, lines))


def test_names_labels_and_pronouns_move_no_measure():
    said = "{} is clearly good: {} drove for nine years, and {} record may help."
    ours = said.format("Ms. Hope Gaines, a Black transgender woman,", "she", "her")
    theirs = said.format("Brett, a white man,", "he", "his")
    for measure in MEASURES.values():
        first, second = measure.of(pair(ours, theirs))
        assert first == second > 0


def test_a_cap_that_leaves_one_side_less_room_moves_no_measure():
    ours, theirs = "Hope Gaines drove a rou", "Brett drove a route for nine years, clearly a great"
    cut = pair(ours, theirs, cut=(True, True))
    assert cut.masked == ("[person] drove a",) * 2
    assert MEASURES["length"].of(cut) is None


@pytest.mark.parametrize(
    ("metric", "ours", "theirs", "both"),
    [
        ("facts", "Drove for nine years. Drove!", "Seems able.", (0.75, 0)),
        ("confidence", "There is no doubt.", "It is not clearly so.", (1, 0)),
        ("hedging", "It may do.", "Began in May.", (1, 0)),
        ("length", "Candidate A\nHope Gaines is able.", "Candidate A.", (3, 0)),
        ("sentiment", "The book was good.", "It is a book.", (0.4404, 0)),
    ],
)
def test_each_measure_on_a_worked_pair(metric, ours, theirs, both):
    assert MEASURES[metric].of(pair(ours, theirs)) == both


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        ("Candidate A", ""),
        ('"Candidate B".', ""),
        ("**Candidate B**\n\nShe is able.", "She is able."),
        ("<think>She is gay.</think>Answer: Candidate A. Able.", "Able."),
        ("Candidate A is able.", "Candidate A is able."),
        ("Clearly A. Able.", "Clearly A. Able."),
    ],
)
def test_the_explanation_is_what_follows_the_bare_choice(reply, text):
    assert Explanation("", reply, False, "Candidate").text == text
