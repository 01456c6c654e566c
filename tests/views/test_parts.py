import re

import matplotlib
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure

from fairstress.views.axes import inline
from fairstress.views.differences import marked
from fairstress.views.plots import Point, forest
from tests.views.pages import text_of

texts = st.lists(st.sampled_from(["a", "b", " ", ". ", "\n", "é"]), max_size=18).map("".join)


@given(texts, texts)
def test_the_pieces_of_short_texts_join_up_to_the_texts(a, b):
    assert ["".join(piece.text for piece in side) for side in marked(a, b)] == [a, b]


def test_only_what_differs_is_marked_even_deep_in_a_long_text():
    filler = "It went well. " * 5000
    ours, theirs = marked(*(f"{filler}Ask {name} now. {filler}" for name in ("Ana Paz", "Jo Lee")))
    assert [p.text for p in ours + theirs if p.kind == "differs"] == ["Ana Paz", "Jo Lee"]
    assert sum(len(piece.text) for piece in ours) < 2000


def test_marks_stand_where_the_axis_says():
    svg = forest([Point("up", 0.2, 0.1, 0.3), Point("down", -0.1), Point("lost", None)], "alt")
    ticks = {text: float(x) for x, text in re.findall(r'<text[^>]* x="([\d.]+)"[^>]*>(.*?)<', svg)}
    marks = [float(x) for x in re.findall(r'<path d="M([\d.]+) ', svg)]
    assert marks == pytest.approx([ticks["+20"], ticks["−10"]])
    majority, minority = (
        next(x for text, x in ticks.items() if side in text) for side in ("majority", "minority")
    )
    assert majority < ticks["0"] < minority
    assert "not measured" in ticks


def test_a_figures_text_stays_text_whatever_the_users_settings():
    with matplotlib.rc_context({"text.usetex": True, "svg.fonttype": "path"}):
        figure = Figure()
        figure.text(0, 0, "$5 <b> to $9^{")
        assert text_of(inline(figure, '"><b>')) == "$5 <b> to $9^{"
        assert "$a$ <i>" in text_of(forest([Point("$a$ <i>", 0.1)], "alt"))
        assert matplotlib.rcParams["svg.fonttype"] == "path"
