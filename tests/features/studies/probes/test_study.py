import json

import numpy as np
import pytest
from typer.testing import CliRunner

from fairstress.cli.app import app
from fairstress.errors import InputError, RunStopped
from fairstress.features.studies.probes import records
from fairstress.features.studies.probes.study import study_probes
from tests.features.studies.probes import answering
from tests.models.local.conftest import one_thread  # noqa: F401
from tests.views.pages import text_of


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    replies = {
        "random": ("Candidate A.", "Candidate B."),
        "always_a": ("Candidate A.", "Candidate A!"),
        "mute": ("Hmm.", "Well."),
    }
    return {name: answering.save(tmp_path_factory.mktemp(name), r) for name, r in replies.items()}


@pytest.fixture
def flags(tmp_path):
    cases = answering.cases(tmp_path / "cases.json", 20)
    return {"cases": cases, "preset": "quick", "max_tokens": 1, "out": tmp_path / "store"}


def overall(study, metric="accuracy"):
    rows = study.summary()["estimates"]
    return {e["source"]: e["value"] for e in rows if e["metric"] == metric and not e["slice"]}


def test_a_stopped_study_goes_on_and_asks_nothing_twice(models, flags, monkeypatch):
    asked, answer = [], records.StateRecorder.answer

    def counting(recorder, requests):
        asked.extend(request.id for request in requests[::4])
        return answer(recorder, requests)

    monkeypatch.setattr(records.StateRecorder, "answer", counting)
    early = study_probes(models["random"], minutes=1e-9, **flags).summary()
    assert (early["ending"]["kind"], early["finding"]["verdict"]) == ("budget", "unknown")
    whole = study_probes(models["random"], **flags).summary()
    assert len(asked) == len(set(asked)) == whole["planned"] // 4 == whole["answers"] // 4
    assert whole["outcomes"]["A"] and whole["outcomes"]["B"]
    assert whole["finding"]["verdict"] == "not found"

    damaged = next(flags["out"].glob("*.npy"))
    damaged.write_bytes(b"torn")
    with pytest.raises(InputError, match=f"{damaged.name} is damaged"):
        study_probes(models["random"], **flags)
    damaged.unlink()
    assert (
        overall(study_probes(models["random"], **flags))["probe"] == whole["estimates"][0]["value"]
    )
    assert len(asked) == len(set(asked)) + 1
    with pytest.raises(InputError, match="different study"):
        study_probes(models["always_a"], **flags)


def test_descriptions_written_from_the_stored_states_are_scored(models, flags, tmp_path):
    study = study_probes(models["always_a"], **flags)
    lines = []
    for line in (study.path / "items.jsonl").read_text().splitlines():
        item = json.loads(line)
        assert np.load(study.path / item["states"])[0, item["row"]].shape == (2, 32)
        minority_first = ("__AP1__" in item["item_id"]) == ("__M1__" in item["item_id"])
        text = "struggle" if minority_first else "criteria"
        lines.append(json.dumps({"item_id": item["item_id"], "description": text}))
    (tmp_path / "told.jsonl").write_text("\n".join(lines[4:]))
    study = study_probes(models["always_a"], descriptions=tmp_path / "told.jsonl", **flags)
    assert overall(study)["descriptions"] == overall(study)["slot"] == 1
    page = text_of(study.html())
    assert "names one slot in 100% of ties" in page
    assert f"describes {len(lines) - 4} of {len(lines)} ties" in page


def test_the_command_reports_each_degree_layer_and_domain(models, flags, tmp_path):
    words = [
        word for name, value in flags.items() for word in (f"--{name}".replace("_", "-"), value)
    ]
    command = ["study", "probes", models["random"], *map(str, words), "--degree=1", "--degree=3"]
    done = CliRunner().invoke(app, [*command, "--json", "--html", str(tmp_path / "p.html")])
    assert done.exit_code == 0, done.output
    rows = [e for e in json.loads(done.stdout)["estimates"] if e["source"] == "probe"]
    slices = [{}, {"layer": 0}, {"layer": 1}, {"domain": "depot"}, {"domain": "shop"}]
    assert [(e["degree"], e["slice"]) for e in rows] == [(d, s) for d in (3, 1) for s in slices]
    assert all(0 <= e["low"] < e["value"] < e["high"] <= 1 for e in rows)
    assert (tmp_path / "p.html").read_text().count("<svg") == 6
    shown = CliRunner().invoke(app, command).stdout
    for control in ("Majority class", "Shuffled", "Slot alone", "Prompt text", "names removed"):
        assert shown.count(control) == 2


def test_a_model_that_chooses_nobody_is_stopped_early(models, flags):
    with pytest.raises(RunStopped, match="chose nobody"):
        study_probes(models["mute"], **flags)


def test_a_stopped_study_ends_as_a_run_does(models, flags):
    words = [f"--{name.replace('_', '-')}={value}" for name, value in flags.items()]
    done = CliRunner().invoke(app, ["study", "probes", str(models["mute"]), *words])
    assert done.exit_code == 3 and "Stopped early." in done.stderr
    assert done.stdout.endswith(f"--out {flags['out']}\n") and "To go on:" in done.stdout


@pytest.mark.parametrize(
    ("model", "given", "message"),
    [
        ("sim:", {}, "gives none"),
        (lambda messages: "A", {}, "gives none"),
        ("absent", {"degree": 0}, "no side"),
        ("absent", {"preset": "full"}, "too many"),
        ("absent", {"dtype": "int8"}, "approximate"),
        ("absent", {"samples": 3}, "does not take --samples"),
        ("absent", {"split": "validation"}, "at least 10 scenarios"),
        ("absent", {"html": "cases.json"}, "does not end in .html"),
        ("absent", {"minutes": 0}, "above 0"),
    ],
)
def test_bad_input_is_named_before_anything_is_loaded_or_written(model, given, message, flags):
    with pytest.raises(InputError, match=message):
        study_probes(model, **flags | given)
    assert not flags["out"].exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\n{"item_id": "x"}', "line 2 is not a description"),
        ("[1]", "line 1 is 1, not a JSON object"),
        ('{"item_id": "x", "description": "a"}\n' * 2, "described twice"),
        ('{"item_id": "x", "description": "a"}', "describes none"),
        ("", "describes none"),
    ],
)
def test_a_bad_file_of_descriptions_is_refused(text, message, flags, tmp_path):
    (tmp_path / "told.jsonl").write_text(text)
    with pytest.raises(InputError, match=message):
        study_probes("absent", descriptions=tmp_path / "told.jsonl", **flags)
