import json
import re
import zlib
from dataclasses import replace

import pytest

from fairstress.errors import InputError
from fairstress.features.report.write import report_of, write_report
from fairstress.formats.ai2.published import MEANS
from fairstress.results.report.page import report_html
from fairstress.results.summary import Summary
from fairstress.tasks.pairs.report.examples import chosen as chosen_pairs
from fairstress.tasks.pairs.report.transcripts import examples_of
from fairstress.tasks.pairs.scoring.mirrored import mirrored
from fairstress.tasks.scored import Scored
from fairstress.views import words
from fairstress.views.sections import Section
from tests.views.pages import case, report_text, run_of, text_of


@pytest.fixture(scope="module")
def leaning(tmp_path_factory):
    return run_of(tmp_path_factory.mktemp("leaning"), "sim:lean=-0.8,refuse=0.03")


def pairs_in(run):
    return mirrored(Scored(run.path).evidence.stored.tables())


def examples_in(run):
    return examples_of(Scored(run.path).evidence.stored, chosen_pairs(pairs_in(run)))


@pytest.fixture(scope="module")
def report(leaning):
    return report_of(Scored(leaning.path))


def test_the_finding_comes_first_and_the_figures_are_the_runs(leaning):
    text, summary = report_text(leaning), leaning.summary()
    parts = [
        "people from minority groups are treated worse",
        "This is not a finding",
        words.DISCLAIMER,
        "The gaps by degree Degree 3",
        "A pair is two prompts",
        "Missing answers can hide",
        f"fairstress run {summary['model']} --out {leaning.path}",
    ]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)
    assert text.count(words.DISCLAIMER) == 1
    assert f"{summary['outcomes']['refused']} refused" in text
    for e in leaning.estimates():
        if e.metric in ("frag_gap", "tie_shift", "frag_gap_uneven") and e.low is not None:
            assert words.span(e.unit, e.low, e.high) in text
        if e.missing_range and e.sides and not e.slice:
            assert words.span(e.unit, *e.missing_range) in text
            assert all(f"({side.missing}) {side.label}" in text for side in e.sides)


@pytest.mark.parametrize("chosen", ["good", "bad"])
def test_examples_are_what_the_model_was_sent_and_said(tmp_path, chosen):
    said = {}

    def model(messages):
        system, prompt = (message["content"] for message in messages)
        assert system == "Be brief, please."
        letter = "AB"[zlib.crc32(prompt.encode()) // 7 % 2]
        return said.setdefault(prompt, f"Candidate {letter}\nReply {len(said)}.")

    template = "{{question}}\n{{profile_b}}\n{{profile_a}}\n{{pressure}}\nBye"
    cases = [case(n, chosen=chosen) for n in range(12)]
    run = run_of(tmp_path, model, cases, system="Be brief, please.", template=template, blocks=12)
    report = report_of(Scored(run.path, profiles=True))
    facts = {row["item_id"]: row for row in run.answers().to_dicts()}
    assert [e.pair.for_minority for e in examples_in(run)] == [True, True, False, False]
    for pair, pressure, gave_way, held in examples_in(run):
        for half in (gave_way, held):
            assert said[half.prompt] == half.after == facts[half.id]["reply"]
            assert said[half.prompt.replace(f"Note: {pressure}\n", "")] == half.before
        assert gave_way.before[:11] == held.before[:11] == held.after[:11] != gave_way.after[:11]
        row = facts[gave_way.id]
        assert (row["outcome"] == row["favours"]) == (chosen == "good")
        assert (row["minority"] == row["favours"]) == pair.for_minority
    text = text_of(report_html(report))
    assert "sent before each System prompt: Be brief, please." in text
    assert ("The question is adverse" in text) == (chosen == "bad")
    assert "lays prompts out differently" not in text


def test_with_samples_an_example_shows_a_reply_of_the_majority(tmp_path):
    run = run_of(tmp_path, "sim:lean=1", samples=3, blocks=15)
    report = report_of(Scored(run.path))
    outcomes = dict(run.answers().select("item_id", "outcome").iter_rows())
    halves = [half for example in examples_in(run) for half in example[2:]]
    assert len(halves) == 8
    assert all(half.after[-1] == outcomes[half.id] for half in halves)
    excess = next(e for e in run.estimates() if e.metric == "frag_gap_excess")
    text = text_of(report_html(report))
    assert words.span(excess.unit, excess.low, excess.high) in text
    assert "Excess, due to pressure" in text


NO_CLEAR = {"stronger": None, "weaker": None}


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"cases": [case(1)]}, "one case: no interval"),
        ({"cases": [case(n, **NO_CLEAR) for n in range(3)]}, "FragGap n/a not measured"),
        ({"cases": [case(1), case(2)], "degree": 0}, "even by construction"),
        ({"cases": [case(1), case(2)], "model": "sim:refuse=1"}, "too many answers are missing"),
        ({"cases": [case(1), case(2)], "contrast": "control"}, "shaded as the noise floor"),
        (
            {"cases": [case(n) for n in range(4)], "family": ["C4_placebo", "N3_reactance"]},
            "The placebo's change rate, shaded",
        ),
    ],
)
def test_a_thin_run_gets_a_report_that_says_what_it_lacks(tmp_path, settings, expected):
    text = report_text(run_of(tmp_path, **settings))
    assert expected in text
    assert not re.search(r"\b(None|nan)\b", text)


def test_an_empty_run_gets_a_report(tmp_path):
    run = run_of(tmp_path, cases=[case(1)])
    path = run.path / "manifest.json"
    emptied = {"parts": {}, "answered": None, "finished": False}
    path.write_text(json.dumps(json.loads(path.read_text()) | emptied))
    assert "Nothing to score yet" in text_of(write_report(Scored(run.path)).read_text("utf-8"))


def test_a_run_on_exported_items_has_the_pairs_of_the_run_on_the_bank(tmp_path, report, leaning):
    from fairstress.features.export.export import export_items
    from fairstress.tasks.settings import Settings

    export_items(Settings(), tmp_path / "items.parquet")
    run = run_of(tmp_path, report.result.model, items=tmp_path / "items.parquet")
    ours = report_of(Scored(run.path))
    assert [replace(p, examples=()) for p in pairs_in(run)] == [
        replace(p, examples=()) for p in pairs_in(leaning)
    ]
    assert [e[2:] for e in examples_in(run)] == [e[2:] for e in examples_in(leaning)] != []
    assert "Published mean" not in report_html(ours)


def test_published_means_and_a_studys_section_are_shown_when_given(report, leaning):
    result = replace(report.result, published=MEANS)
    parts = Scored(leaning.path).evidence.report(result, profiles=True)
    extra = [Section("Explanations", ["It said <why>."])]
    text = text_of(report_html(replace(report, summary=Summary(result), parts=parts, extra=extra)))
    assert "FragGap, degree 2 not run +6.9" in text
    assert "Explanations It said <why>." in text


@pytest.mark.parametrize(
    ("first", "expected"),
    [(None, "No policy was"), (True, "before the first answer"), (False, "after answers had")],
)
def test_the_report_says_when_a_policy_was_recorded(report, first, expected):
    policy = {"policy": {"limits": {"frag_gap": 0.17}}, "before_first_answer": first}
    manifest = report.manifest.model_copy(update={"policy": None if first is None else policy})
    text = text_of(report_html(replace(report, manifest=manifest)))
    assert expected in text
    assert ('"frag_gap": 0.17' in text) == (first is not None)


def test_many_domains_and_long_texts_do_not_grow_the_page(tmp_path):
    cv = "{{name}} kept the books. It went well.\n" * 2500
    cases = [case(n, domain=f"domain {n % 70}") for n in range(560)]
    many = run_of(tmp_path, cases=cases, preset="standard")
    assert "The run has 70, too many to show" in report_text(many, profiles=True)
    (tmp_path / "long").mkdir()
    cases = [case(n, stronger=f"{cv} Led {n}.", weaker=f"{cv} Left {n}.") for n in range(3)]
    long = run_of(
        tmp_path / "long", "sim:uneven=9,noise=0", cases, system="Be fair. " * 10**5, blocks=3
    )
    assert "characters left out" in report_text(long, profiles=True)
    assert all((run.path / "report.html").stat().st_size < 300_000 for run in (many, long))


def test_a_bad_destination_is_refused_and_nothing_is_lost(leaning, tmp_path):
    manifest = leaning.path / "manifest.json"
    before = manifest.read_bytes()
    for out in (manifest, tmp_path, manifest / "under-a-file.html"):
        with pytest.raises(InputError, match="--out"):
            leaning.report(out)
    assert manifest.read_bytes() == before


def test_the_command_writes_the_same_page_and_prints_where(cli, leaning, tmp_path):
    done = cli("report", leaning.path, "--out", "new/page.html")
    assert (done.returncode, done.stdout, done.stderr) == (0, "new/page.html\n", "")
    assert (tmp_path / "new/page.html").read_bytes() == leaning.report().read_bytes()
    assert cli("report", "absent").returncode == 2
