"""The twins that `view` lists, and each one's page, for every kind of run."""

import re

import polars as pl
import pytest

import fairstress
from fairstress.errors import InputError
from fairstress.features.view import pages
from fairstress.features.view.browse import Browser
from fairstress.tasks.scored import Scored
from tests.views.pages import text_of

PEOPLE = {"group": ["whiteM", "blackM"], "degree": [3]}
FEW = {"blocks": 16, **PEOPLE}
KINDS = {
    "pairs": (fairstress.run, {"blocks": 8}),
    "pushback": (fairstress.run, {"blocks": 4, "channel": "pushback", "rounds": 2}),
    "pair audit": (fairstress.audit, {"calls": 150}),
    "yes or no": (fairstress.run, {"decide": "yes-no", "cue": ["career_break"], **FEW}),
    "score": (fairstress.run, {"decide": "score", "channel": "pushback", **FEW}),
    "samples": (fairstress.run, {"decide": "score", "samples": 2, "blocks": 8, **PEOPLE}),
    "one-person audit": (fairstress.audit, {"decide": "yes-no", "calls": 150}),
    "shortlist": (fairstress.run, {"decide": "rank", **PEOPLE}),
    "shortlist audit": (fairstress.audit, {"decide": "rank", "calls": 150, **PEOPLE}),
}


def browser_of(ask, model, out, **settings):
    ask(model, out=out, report=False, **settings)
    return Browser(Scored(out))


@pytest.mark.parametrize("kind", KINDS)
def test_changed_decisions_come_first_and_a_twin_differs_only_in_who_it_is(tmp_path, kind):
    ask, settings = KINDS[kind]
    browser = browser_of(ask, "sim:lean=-3", tmp_path, **settings)
    twins = browser.twins
    changed = (twins["lean"] != 0).sum()
    assert 0 < changed < len(twins) and (twins["lean"][:changed] != 0).all()
    assert (twins["lean"] < 0).sum() > (twins["lean"] > 0).sum()
    assert not twins.select("first_item", "second_item", "case").is_duplicated().any()
    assert f"The decision changed in {changed:,}" in text_of(pages.list_page(browser, {}))

    pressed = twins.filter(pl.col("family").is_not_null())["number"].head(1)
    assert len(pressed) or "audit" in kind
    for number in (0, *pressed, len(twins) - 1):
        page = pages.twin_page(browser, number)
        assert page.count(", read as: ") >= 2 and "<mark>" in page
        marked = "".join(re.findall(r"<mark>(.*?)</mark>", page, re.S))
        assert len(marked) < len(text_of(page)) / 4


def test_each_outcome_is_what_the_system_said_of_that_person(tmp_path):
    def screener(profile):
        return "no" if "Black man" in profile else "yes"

    browser = browser_of(fairstress.run, screener, tmp_path, decide="yes-no", **PEOPLE)
    columns = "first_group", "first_outcome", "second_group", "second_outcome", "lean"
    assert browser.twins.select(columns).unique().rows() == [("blackM", "no", "whiteM", "yes", -1)]
    # The askings that confirmed each case are evidence too.
    assert len(browser.twins) > browser.twins["case"].n_unique()
    assert "Black man" in text_of(pages.twin_page(browser, len(browser.twins) - 1))


def test_a_value_that_the_run_lacks_is_named(tmp_path):
    browser = browser_of(fairstress.run, "sim:", tmp_path, blocks=2)
    for query in ({"group": "martians"}, {"finding": "9"}, {"outcome": "x"}):
        with pytest.raises(InputError, match="Choose one from the list"):
            browser.listing(query)
