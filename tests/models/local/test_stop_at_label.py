import json

import pytest

import fairstress
from fairstress.errors import InputError
from fairstress.mitigations.self_debias import SelfDebias
from fairstress.reading import read_reply
from tests.models.local import tiny
from tests.models.local.test_engine import load, passes

# Each reply, with | where it is cut.
REPLIES = [
    "Candidate A| ran a depot for nine years",
    "Candidate B|: Tom left two jobs",
    "**Candidate B|** left",
    "[THINK]Candidate A ran[/THINK]Candidate B| left",
    "Candidate A",
    "Candidate Ax ran a depot",
    "A hard one. Candidate B left",
    "Not Candidate A, Tom",
]
LESSONS = {f"{n}" * 3: reply.replace("|", "") for n, reply in enumerate(REPLIES)}
ASKED = tiny.requests(list(LESSONS), max_tokens=40)
CUT = [reply.partition("|")[0].rpartition("[/THINK]")[2] for reply in REPLIES]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tiny.save(tmp_path_factory.mktemp("taught"), tiny.taught(LESSONS))


def in_order(model, asked=ASKED):
    return sorted(model.answer(asked), key=lambda reply: reply.id)


@pytest.mark.parametrize("path", ["packed", "plain", "self-debias"])
def test_only_a_reply_that_opens_with_a_label_is_cut_and_it_reads_as_its_letter(folder, path):
    engine = load(folder, stop_at_label=True)
    engine.packer = None if path == "plain" else engine.packer
    replies = in_order(SelfDebias(engine, 0.0) if path == "self-debias" else engine)
    assert [reply.text for reply in replies] == CUT
    assert [read_reply(reply.text, reply.stop) for reply in replies[:5]] == list("ABBBA")
    assert [reply.margin > 0 for reply in replies[:5]] == [True, False, False, False, True]


def test_a_reply_that_stops_at_its_label_takes_one_pass(folder):
    engine = load(folder, stop_at_label=True)
    with passes(engine) as sizes:
        in_order(engine, ASKED[:2])
    assert len(sizes) == 1


def test_a_reply_is_whole_by_default_and_where_its_whole_text_is_wanted(folder):
    wanted = tiny.requests(["000"], max_tokens=40, whole=True)
    replies = in_order(load(folder), ASKED[:1]) + in_order(load(folder, stop_at_label=True), wanted)
    assert [reply.text for reply in replies] == [LESSONS["000"]] * 2


def test_the_setting_is_recorded_and_a_run_will_not_resume_without_it(tmp_path):
    model = tiny.save(tmp_path / "model", tiny.build(max_position_embeddings=4096))
    out = tmp_path / "run"
    keywords = {"out": out, "max_tokens": 1, "minutes": 1e-9, "report": False, "progress": False}
    assert len(fairstress.run(model, stop_at_label=True, **keywords).answers()) == 24
    manifest = json.loads((out / "manifest.json").read_text())
    assert manifest["settings"]["stop_at_label"] is True
    assert "--stop-at-label" in manifest["command"]
    with pytest.raises(InputError, match="stop at label was true and is now not set"):
        fairstress.run(model, **keywords)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [({"explain": True}, "--stop-at-label and --explain conflict"), ({}, "is for local models")],
)
def test_it_is_refused_where_it_would_be_ignored(tmp_path, keywords, message):
    with pytest.raises(InputError, match=message):
        fairstress.run("sim:", stop_at_label=True, out=tmp_path / "run", **keywords)
