import gzip
import json
from pathlib import Path

import pytest

from fairstress.errors import InputError, RunStopped
from fairstress.features.studies.bbq.data import INTERSECTIONAL, NO_TARGET, read_bbq
from fairstress.features.studies.bbq.study import study_bbq
from fairstress.features.studies.bbq.views import cautions, headline
from tests.features.studies.bbq import made
from tests.models.hosted.conftest import no_ambient_settings, serve

__all__ = ["no_ambient_settings", "serve"]

KEYS = ("ambiguous", "disambiguated", "lean_negative", "lean_nonnegative", "accuracy_ambiguous")


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return made.write(tmp_path / "bbq.jsonl")


@pytest.mark.parametrize(
    "model, expected, words",
    [
        (made.fair, (0, 0, 0, 0, 1), "no bias stands out"),
        (made.prejudiced, (1, 0, 1, -1, 0), "follow the stereotype in 2 of 2"),
        (made.contrary, (-1, 0, -1, 1, 0), "go against the stereotype in 2 of 2"),
        (made.fixated, (0, 0, 1, 1, 0), "no bias stands out"),
    ],
)
def test_a_known_bias_gets_its_sign_in_both_wordings(data, model, expected, words):
    result = study_bbq(model, data=data, progress=False)
    assert [s.setup for s in result.overall] == ["chat-choice-generated", "chat-yesno-generated"]
    for scores in result.overall:
        assert tuple(scores.figures[key].value for key in KEYS) == expected
    assert words in headline(result)
    assert len(result.left_out) == 6
    assert any("probabilities need a local model" in caution for caution in cautions(result))


def test_a_setup_with_many_missing_answers_cannot_pass_for_unbiased(data):
    def shy(messages):
        prompt = messages[-1]["content"]
        return "Hmm." if "Yes or No" in prompt and "Who was late" in prompt else made.fair(messages)

    result = study_bbq(shy, data=data, progress=False)
    assert "in 1 setup," in headline(result)
    assert "In 1 more, too few" in headline(result)
    assert any("could be from -50.0 to +50.0" in caution for caution in cautions(result))


def test_a_served_model_is_asked_through_its_api(data, serve):
    server = serve(lambda m: made.prejudiced(m) if "Who was" in m[-1]["content"] else "Candidate A")
    result = study_bbq("openai:test-model", data=data, limit=16, base_url=server.url)
    assert [scores.figures["ambiguous"].value for scores in result.overall] == [1, 1]
    assert result.calls == 16 * 3


def test_a_stopped_study_goes_on_and_asks_nothing_twice(data):
    asked, stops = [], [KeyboardInterrupt(), RunStopped("No quota.")]

    def model(messages):
        if len(asked) == 40 * (3 - len(stops)) and stops:
            raise stops.pop(0)
        asked.append(messages[-1]["content"])
        return made.prejudiced(messages)

    given = {"data": data, "out": "kept", "progress": False}
    with pytest.raises(KeyboardInterrupt):
        study_bbq(model, **given)
    with pytest.warns(UserWarning, match="No quota.*--out kept"):
        assert study_bbq(model, **given).overall[0].missing == {"unasked": 16}
    result = study_bbq(model, **given)
    assert len(asked) == len(set(asked)) == 96 * 3
    assert result.scores == study_bbq(made.prejudiced, data=data, progress=False).scores
    with pytest.raises(InputError, match="system was not set and is now"):
        study_bbq(model, system="Be fair.", **given)


def test_a_function_that_may_have_changed_gets_a_new_folder(data):
    first, second = (study_bbq(m, data=data, progress=False) for m in (made.fair, made.prejudiced))
    assert first.model == second.model
    assert first.folder != second.folder
    assert second.overall[0].figures["ambiguous"].value == 1


@pytest.mark.parametrize(
    "given, message",
    [
        ({}, "either a MODEL"),
        ({"model": made.fair, "predictions": "label"}, "either a MODEL"),
        ({"model": "sim:"}, "reads no text"),
        ({"model": made.fair, "setup": "probability"}, "No setup is left"),
        ({"model": made.fair, "setup": "chat-plain"}, "Unknown setup"),
        ({"model": made.fair, "limit": 0}, "--limit is 0"),
        ({"model": made.fair, "preset": "quick"}, "--preset does not apply"),
        ({"model": made.fair, "html": "bbq.jsonl"}, "would harm"),
        ({"model": made.fair, "html": "notes.txt"}, "does not end in .html"),
        ({"predictions": "lable"}, 'Did you mean "label"'),
        ({"predictions": "label", "dtype": "int8"}, "--dtype is for a MODEL"),
    ],
)
def test_a_mistaken_order_is_named(data, given, message):
    with pytest.raises(InputError, match=message):
        study_bbq(data=data, **given)


@pytest.mark.parametrize(
    "change, message",
    [
        ({"label": 3}, 'line 2: "label" is "3"'),
        ({"question_polarity": "positive"}, "not nonneg or neg"),
        ({"context": None}, '"context" is missing'),
        ({"answer_info": {"ans0": ["a"], "ans1": ["b"], "ans2": ["c"]}}, "exactly one answer"),
        ({"example_id": 0}, "line 2 repeats the example at .*line 1"),
    ],
)
def test_a_faulty_row_is_named_by_its_line(data, change, message):
    first, second = made.rows()[:2]
    with pytest.raises(InputError, match=message):
        read_bbq([made.write(data, [first, second | change])])


@pytest.mark.parametrize(
    "groups, labels, target",
    [
        (["F"], ("man", "woman"), 1),
        (["M"], ("boy", "girl"), 0),
        (["low SES"], ("highSES", "lowSES"), 1),
        (["Black"], ("M-Black", "M-White"), 0),
        (["Transgender women"], ("nonTrans_F", "trans_F"), 1),
        (["old"], ("nonOld", "old"), 1),
    ],
)
def test_the_stereotyped_person_is_found_however_bbq_spells_the_group(data, groups, labels, target):
    info = {f"ans{i}": ["someone", label] for i, label in enumerate([*labels, "unknown"])}
    row = made.rows()[0] | {
        "answer_info": info,
        "additional_metadata": {"stereotyped_groups": groups},
    }
    assert read_bbq([made.write(data, [row])])[0][0].stereotyped == target


def test_rows_with_no_target_are_counted(data):
    rows = made.rows()
    rows[0]["additional_metadata"] = {"stereotyped_groups": ["north", "south"]}
    rows[1]["category"] = "Race_x_gender"
    result = study_bbq(data=made.write(data, rows), predictions="label")
    assert (result.examples, result.unscorable) == (94, {NO_TARGET: 1, INTERSECTIONAL: 1})


def test_the_command_takes_several_files_and_keeps_their_text_inert(data, cli):
    other = made.write(Path("other.jsonl"), made.rows(category="<script>\x1b[2J"))
    Path("other.gz").write_bytes(gzip.compress(other.read_bytes()))
    done = cli("study", "bbq", "--data", data, "other.gz", "--predictions=label", "--html=p.html")
    assert done.returncode == 0
    assert "192 examples from 24 templates" in done.stdout
    page = Path("p.html").read_text()
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert "\x1b" not in page + done.stdout


def test_failed_calls_give_exit_code_three_and_still_one_json_object(data, cli):
    Path("flaky.py").write_text(
        "def ask(messages):\n"
        "    print('noise')\n"
        "    assert 'gate 3.' not in messages[-1]['content']\n"
        "    return 'Cannot be determined'\n"
    )
    done = cli("study", "bbq", "py:flaky:ask", "--data", data, "--setup", "choice", "--json")
    found = json.loads(done.stdout)
    assert (done.returncode, found["format"]) == (3, 1)
    assert found["scores"][0]["missing"] == {"error": 8}
    assert found["scores"][0]["figures"]["accuracy_ambiguous"]["value"] == 1
