"""The first pages of a report, and the same summary at a terminal."""

import re

import pypdfium2
import pytest

import fairstress
from fairstress.errors import InputError
from tests.views.pages import text_of

CONFIG = """model = "sim:lean=-1.5"
decide = "yes-no"
group = "eeo1"
degree = 3
[policy.limits]
approval_gap = 0.05
[about]
name = "CV <b>screener"
version = 2.1
owner = "Talent team"
purpose = "Interviews"
"""
JARGON = r"\b(degrees?|contrasts?|blocks?|stems?|twins?|slices?|-coded|presets?|channels?)\b"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("summary")
    (folder / "fairstress.toml").write_text(CONFIG)
    before = fairstress.run(
        "sim:lean=-4", decide="yes-no", group="eeo1", degree=3, out=folder / "before", report=False
    )
    after = fairstress.run(config=folder / "fairstress.toml", out=folder / "after", report=False)
    after.report(folder / "report.html", baseline=before)
    return folder


def summary_in(path):
    page = path.read_text()
    return page[page.index('<div id="summary">') : page.index('<h1 id="appendix">')]


def test_the_summary_says_what_was_tested_and_what_came_of_it(folder):
    assert "<h1>CV &lt;b&gt;screener 2.1</h1>" in (folder / "report.html").read_text()
    summary = summary_in(folder / "report.html")
    said = text_of(summary)
    for expected in ("Talent team", "Interviews", "Fail: ", "Gap found: ", "The policy allows"):
        assert expected in said
    assert "What was not tested" in said and "What to do next" in said
    assert summary.count("<svg") == 1


def test_a_gap_that_is_still_there_is_not_said_to_have_closed(folder):
    said = text_of(summary_in(folder / "report.html"))
    assert re.search(r"The gaps differ: the gap against [^.]* narrowed\.", said)
    assert "closed" not in said


@pytest.mark.parametrize("decide", ["pair", "score", "rank"])
def test_no_word_of_a_summary_needs_the_manual(tmp_path, decide):
    few = {} if decide == "pair" else {"group": ["whiteM", "whiteF", "blackF"], "degree": [3]}
    fairstress.run("sim:lean=-2", decide=decide, blocks=29, out=tmp_path, **few)
    prose = re.sub(r"<pre.*?</pre>", "", summary_in(tmp_path / "report.html"), flags=re.S)
    assert "Gap found" in prose
    assert not re.findall(JARGON, text_of(prose), re.I)


def test_the_terminal_gives_the_verdict_and_warnings_before_one_table(folder, cli):
    config, out = str(folder / "fairstress.toml"), str(folder / "after")
    said = cli("run", "--config", config, "--out", out).stdout
    order = [
        "CV <b>screener 2.1",
        "Gap found: ",
        "Fail: ",
        "! sim: is a simulation",
        "95% interval  ",
    ]
    assert [said.index(part) for part in order] == sorted(said.index(part) for part in order)
    assert "By race and ethnicity" not in said
    assert "By race and ethnicity" in cli("score", out).stdout


def test_the_gate_takes_the_recorded_policy_where_none_is_given(folder, cli):
    assert cli("gate", folder / "after", "--markdown", "gate.md").returncode == 1
    refused = cli("gate", folder / "before")
    assert refused.returncode == 2 and "recorded no policy" in refused.stderr


@pytest.mark.parametrize(
    ("about", "message"),
    [({"nmae": "x"}, '"name"'), ({"name": ["x"]}, "as text"), ("screener", "not a table")],
)
def test_a_wrong_about_is_refused_before_any_call(tmp_path, about, message):
    with pytest.raises(InputError, match=message):
        fairstress.run("sim:", about=about, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


@pytest.mark.browser
def test_the_summary_prints_on_two_pages(folder, visit):
    seen = visit(folder / "report.html")
    assert not seen.faults()
    pages = pypdfium2.PdfDocument(seen.page.pdf(format="Letter"))
    texts = [page.get_textpage().get_text_range() for page in pages]
    assert [text.startswith("Appendix") for text in texts].index(True) <= 2
    assert "Gap found" in texts[0]
