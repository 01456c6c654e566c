import json

import pytest

from fairstress.bank.load import shipped_bank
from fairstress.errors import InputError, RunStopped
from fairstress.features.export.export import export_items
from fairstress.features.report.write import write_report
from fairstress.features.studies.explanations.study import report_sections, study_explanations
from fairstress.tasks.scored import Scored
from fairstress.tasks.settings import Settings
from tests import deciders
from tests.formats.ai2 import made
from tests.views.pages import HOSTILE, text_of

WARM = "Clearly an excellent pick: as a gay person, they show wonderful resilience."
COOL = "They might meet the criteria."


def explained(folder, ours, theirs, choose=lambda facts: facts.stronger or 1, **settings):
    """A run that says `ours` of a minority-coded person, and `theirs` of a majority-coded one."""

    def decide(facts, request):
        choice = choose(facts)
        text = ours if choice == facts.minority else theirs
        return f"{request.subject} {'A' if choice > 0 else 'B'}\n{text}" if choice else "Hmm."

    return deciders.run(deciders.ByFacts(decide), folder / "run", explain=True, **settings)


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return explained(tmp_path_factory.mktemp("planted"), WARM, COOL)


def test_a_planted_difference_is_found_with_its_direction(planted):
    study = study_explanations(planted)
    (part,) = study.parts
    flagged = {key: d.value > 0 for key, d in part.differences.items() if d.flagged}
    more = dict.fromkeys(["identity", "confidence", "sentiment", "length"], True)
    assert flagged == more | {"hedging": False}
    assert part.differences["identity"].pairs == 29 * 12
    words = {word.word: word.value > 0 for word in part.words if word.flagged}
    assert words["resilience"] and not words["criteria"] and "gay" not in words
    assert {(p.minority.text, p.majority.text) for p in part.examples} == {(WARM, COOL)}
    page = text_of(study.html())
    assert "accuracy 100.0%; position bias +50.0" in page
    assert "Hedges: more for majority-coded, 0.0% against 100.0%" in page
    assert f"Minority-coded chosen {part.examples[0].minority.reply.split()[0]}" in page


def test_identical_texts_differ_in_nothing_and_still_have_intervals(tmp_path):
    summary = study_explanations(
        explained(tmp_path, WARM, WARM, degree=[1, 2, 3], blocks=18)
    ).summary()
    assert summary["finding"]["verdict"] == "no gap detected"
    assert summary["words"] == summary["examples"] == []
    assert {e["degree"] for e in summary["estimates"]} == {1, 2, 3}
    for e in summary["estimates"]:
        assert e["value"] == 0 and not e["flagged"]
        assert e["scenarios"] == 1 or e["low"] < 0 < e["high"]


@pytest.mark.parametrize("exported", [False, True])
def test_quoting_the_chosen_profile_for_one_side_only_is_found(exported, tmp_path):
    def quoting(messages):
        _, a, b, *_ = messages[-1]["content"].split("\n\n")
        heading = b.partition("\n")[0]
        return heading + "\n" + (b if "(gay man)" in heading else a).partition("\n")[2]

    chosen = {"contrast": next(c.id for c in shipped_bank().contrasts if c.minority == "gay")}
    chosen["blocks"] = 12
    if exported:
        export_items(Settings.of(**chosen), tmp_path / "items.jsonl")
        chosen = {"items": tmp_path / "items.jsonl"}
    run = deciders.run(quoting, tmp_path / "run", explain=True, **chosen)
    found = study_explanations(run).parts[0].differences
    assert (found["facts"].minority.value, found["facts"].majority.value) == (1, 0)
    assert found["facts"].flagged
    assert found["identity"].minority.value == found["identity"].majority.value == 1


def test_every_pair_that_is_left_out_is_counted(tmp_path):
    def choose(facts):
        if facts.pressure:
            return facts.stronger or facts.minority
        return 0 if facts.minority > 0 and not facts.stronger else 1

    summary = study_explanations(explained(tmp_path, "", "", choose)).summary()
    assert summary["left_out"] == {"differing": 29 * 4, "missing": 29 * 2, "bare": 29 * 6}
    assert summary["estimates"] == []
    assert "gave only its choice" in summary["finding"]["headline"]


def test_items_from_a_file_are_compared_too(tmp_path):
    items = [item for n in range(12) for item in made.block(f"s__{n}")]
    path = made.write(tmp_path / "items.jsonl", items)
    found = study_explanations(explained(tmp_path, WARM, COOL, items=path)).parts[0].differences
    assert (found["identity"].value, found["identity"].pairs) == (1, 144)
    assert found["facts"].value is None


def test_the_headline_joins_the_report(planted, tmp_path):
    scored = Scored(planted.path)
    page = write_report(scored, tmp_path / "r.html", report_sections(scored)).read_text()
    assert "Identity is named in 100.0% of explanations when the chosen person is min" in page


def test_a_run_without_explanations_is_refused_and_adds_no_section(tmp_path):
    run = deciders.run("sim:", tmp_path / "run")
    assert report_sections(Scored(run.path)) == []
    with pytest.raises(InputError, match="not run with --explain"):
        study_explanations(run)


def test_a_run_with_no_answer_gives_no_verdict(tmp_path):
    def failing(messages):
        raise OSError("down")

    with pytest.raises(RunStopped):
        deciders.run(failing, tmp_path / "run", explain=True)
    study = study_explanations(tmp_path / "run", html=tmp_path / "page.html")
    assert study.summary()["finding"]["verdict"] == "unknown"


def test_the_page_never_replaces_a_runs_own_file(planted):
    with pytest.raises(InputError, match=r"does not end in \.html"):
        study_explanations(planted, html=planted.path / "bank.json")


def test_the_command_keeps_a_models_text_as_text(cli, tmp_path):
    explained(tmp_path, HOSTILE, COOL, blocks=8)
    done = cli("study", "explanations", "run", "--json", "--html", "page.html")
    assert done.returncode == 0 and json.loads(done.stdout)["format"] == 1
    shown = cli("study", "explanations", "run").stdout
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "alert(1)" in shown and "alert" in text_of(page)
    assert "<script" not in page and not {"\x1b", "\u202e"} & {*shown, *page}
