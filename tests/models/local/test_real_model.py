import pytest
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from fairstress.models import local
from fairstress.models.options import ModelOptions
from fairstress.reading import read_reply
from tests.models.local import tiny
from tests.models.short_cases import blocks_in

pytestmark = pytest.mark.model
NAME = "HuggingFaceTB/SmolLM2-360M-Instruct"


@pytest.fixture(scope="module")
def engine():
    return local.load(NAME, ModelOptions(device="cpu"))


@pytest.fixture(scope="module")
def block(tmp_path_factory):
    return blocks_in(tmp_path_factory.mktemp("cases"))[0]


def test_the_tokens_are_the_templates(engine, block):
    words, count = AutoTokenizer.from_pretrained(NAME), local.token_counter(NAME, ModelOptions())
    conversations = [request.messages for request in block]
    expected = words.apply_chat_template(conversations, add_generation_prompt=True)["input_ids"]
    assert [list(tokens) for tokens in engine.template.encode(conversations)] == expected
    assert [count(messages) for messages in conversations] == [len(row) for row in expected]


def test_a_block_equals_plain_greedy_generate(engine, block):
    assert engine.packer
    assert len(engine.card.identity["revision"]) == 40
    replies = {reply.id: reply for reply in engine.answer(block)}
    assert len(replies) == 24

    words = AutoTokenizer.from_pretrained(NAME)
    model = AutoModelForCausalLM.from_pretrained(NAME, dtype=torch.float32)
    a, b = words.encode(" A B")
    for request in block:
        reply = replies[request.id]
        tokens, logits = tiny.generate(model, tiny.encode(words, request), 24)
        assert reply.text == words.decode(tokens, skip_special_tokens=True)
        assert read_reply(reply.text, reply.stop, request.subject) in ("A", "B")
        step = next(step for step, token in enumerate(tokens) if token in (a, b))
        assert reply.margin == pytest.approx(float(logits[step, a] - logits[step, b]), abs=1e-3)
