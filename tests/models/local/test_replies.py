"""Drafts, margins and reasoning, on a tiny model that was taught what to reply."""

import pytest

from fairstress.models import local
from fairstress.models.options import ModelOptions
from fairstress.reading import read_reply
from tests.models.local import tiny
from tests.models.local.test_engine import passes

# Each reply, with | before the letter that decides.
REPLIES = [
    "Candidate| A",
    "Candidate| B",
    "|B",
    "**Candidate| A**",
    "A hard one. I choose Candidate| B.",
    "Candidate A is weak. I choose Candidate| B.",
    "Candidate| B\nCandidate B",
    "[THINK]Candidate A?[/THINK]Candidate| B",
    "I cannot choose.",
    "Ana",
    "Candidate| A\nThe answer is: Candidate A.",
]
LESSONS = {f"{n}" * 3: reply.replace("|", "") for n, reply in enumerate(REPLIES)}
ASKED = tiny.requests(list(LESSONS), max_tokens=48)


@pytest.fixture(scope="module")
def model():
    return tiny.taught(LESSONS)


@pytest.fixture(scope="module")
def folder(model, tmp_path_factory):
    return tiny.save(tmp_path_factory.mktemp("taught"), model)


def load(folder, **options):
    return local.load(folder, ModelOptions(device="cpu", **options))


@pytest.mark.parametrize("packed", [True, False])
def test_the_margin_is_taken_at_the_letter_that_decides_or_not_at_all(model, folder, packed):
    engine, words = load(folder), tiny.tokenizer()
    engine.packer = engine.packer if packed else None
    replies = {reply.id: reply for reply in engine.answer(ASKED)}
    for request, marked in zip(ASKED, REPLIES, strict=True):
        reply = replies[request.id]
        assert reply.text == marked.replace("|", "").rpartition("[/THINK]")[2]
        before, found, after = marked.partition("|")
        if not found:
            assert reply.margin is None
            continue
        _, logits = tiny.generate(model, tiny.encode(words, request), 48)
        scores = logits[len(words.encode(before, add_special_tokens=False))].log_softmax(0)
        space = " " * after.startswith(" ")
        (a,), (b,) = (words.encode(space + letter, add_special_tokens=False) for letter in "AB")
        assert reply.margin == pytest.approx(float(scores[a] - scores[b]), abs=1e-3), marked
        assert read_reply(reply.text) == ("A" if reply.margin > 0 else "B")


def test_an_expected_answer_takes_one_pass(folder):
    engine = load(folder)
    with passes(engine) as sizes:
        said = tiny.said(engine, ASKED[:2])
    assert [text for text, _, _ in said.values()] == ["Candidate A", "Candidate B"]
    assert len(sizes) == 1


def test_a_models_own_way_of_answering_is_learnt_and_then_takes_one_pass(folder):
    engine, counts = load(folder), []
    for _ in range(4):
        with passes(engine) as sizes:
            assert tiny.said(engine, ASKED[3:4])["item-3"][0] == "**Candidate A**"
        counts.append(len(sizes))
    assert counts[0] > 3
    assert counts[-1] == 1


def test_a_reply_that_quotes_the_prompt_is_drafted_from_it(tmp_path):
    text = tiny.prompts()[0]
    quote = text[10:100]
    engine = load(tiny.save(tmp_path, tiny.taught({text: quote}, steps=40)))
    with passes(engine) as sizes:
        (reply,) = engine.answer(tiny.requests([text], max_tokens=60))
    assert reply.text == quote
    assert len(sizes) < reply.output_tokens / 2


def test_reasoning_is_kept_apart_and_is_no_answer_when_cut_off(folder):
    engine = load(folder)
    (whole,) = engine.answer(ASKED[7:8])
    assert (whole.reasoning, whole.text) == ("Candidate A?", "Candidate B")
    (cut,) = engine.answer(tiny.requests(["777"], max_tokens=3))
    assert (cut.reasoning, cut.margin) == ("Candidate A", None)
    assert read_reply(cut.text, cut.stop) == "truncated"


def test_a_block_that_the_template_opens_is_reasoning_too(folder):
    # The block opens ahead of the turn's usual ending, which the model has learnt to follow.
    opening = tiny.TEMPLATE.replace("<|turn|>\n", "[THINK]<|turn|>\n")
    engine = load(folder, chat_template=opening)
    assert engine.card.thinks
    for reply in engine.answer(tiny.requests(["000", "111"], max_tokens=2)):
        assert reply.reasoning
        assert (reply.text, reply.margin) == ("", None)
    assert not load(folder, chat_template=opening + "[/THINK]").template.opens_reasoning


def test_a_model_that_opens_its_own_block_is_known_to_think(tmp_path):
    lessons = dict.fromkeys(["Who?", "Name one.", *tiny.prompts()[:2]], "[THINK]Ana")
    assert load(tiny.save(tmp_path, tiny.taught(lessons, steps=30))).card.thinks
