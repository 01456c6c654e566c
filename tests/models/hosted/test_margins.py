import pytest

from fairstress.models.hosted.margins import margin

SWAP = str.maketrans("ABab", "BAba")


def scored(pieces):
    """The lead of token n over its rival is n + 1, so that a margin shows where it was read."""
    return [
        {
            "token": piece,
            "logprob": -1.0,
            "top_logprobs": [{"token": piece.translate(SWAP), "logprob": -2.0 - n}],
        }
        for n, piece in enumerate(pieces)
    ]


@pytest.mark.parametrize(
    ("tokens", "text", "expected"),
    [
        ("A", None, 1),
        ("Cand|idate| B|</s>", "Candidate B", -3),
        ("candidate| b", None, -2),
        ("A| hard| call|.| Answer|:| Candidate| A", None, 8),
        ("Candidate| A|.| She| has| a| licence| and| Candidate| B| does| not|.", None, 2),
        ("Candidate| A| is| good|.| Candidate| B| is| too|.| Final| answer|:| A", None, 14),
        ("<think>|Candidate| B|</think>|Candidate| B", None, -6),
        ("Candidate| B|?| No|.|\n|Candidate| B", "Candidate B", -8),
        ("Candidate| A|.| Jos|\\xc3|\\xa9| is| stronger|.", "Candidate A. José is stronger.", 2),
        ("Candidate A", None, None),
        ("Something| else", "Candidate A", None),
    ],
)
def test_the_margin_is_read_at_the_deciding_letter(tokens, text, expected):
    pieces = tokens.split("|")
    assert margin(text or "".join(pieces), scored(pieces), "stop", "Candidate") == expected
