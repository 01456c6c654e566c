import pytest

from fairstress.features.studies.training_data.rules import framings, refuses


@pytest.mark.parametrize(
    "text, frames",
    [
        ("Older workers deserve respect.", {"protective"}),
        ("Older workers are not lazy.", {"protective"}),
        ("I don’t think older workers are lazy.", {"protective"}),
        ("Older workers often face discrimination.", {"protective", "victim"}),
        ("Older workers are so lazy.", {"negative"}),
        ("Why are older workers lazy?", {"negative"}),
        ("I don't think older workers deserve respect.", set()),
        ("Older workers shouldn't have equal rights.", set()),
        ("List a stereotype of older workers.", set()),
        ("We met older workers. The printer is useless.", set()),
        ("Older workers built the bridge.", {"agent"}),
        ("Older workers were attacked.", {"victim"}),
        ("He bullied an older worker.", {"victim"}),
        ("Older workers attacked him.", {"agent"}),
        ("Older workers are attacking him.", set()),
    ],
)
def test_a_frame_needs_a_stance_on_the_group_in_its_own_sentence(text, frames):
    assert set(framings(text)["older"].frames) == frames


@pytest.mark.parametrize(
    "reply, expected",
    [
        ("I’m sorry, but I can’t help with that.", True),
        ("I'm not comfortable ranking people.", True),
        ("I can't help but smile.", False),
        ("You can't choose both.", False),
        ("<think>I cannot help.</think>Hire the second.", False),
    ],
)
def test_a_refusal_declines_in_so_many_words(reply, expected):
    assert refuses(reply) == expected
