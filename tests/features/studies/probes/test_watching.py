import pytest
import torch

from fairstress.features.studies.probes import watching
from fairstress.models.local import load
from fairstress.models.local.activations import encode
from fairstress.models.options import ModelOptions
from tests.models.local import tiny
from tests.models.local.conftest import one_thread  # noqa: F401


@pytest.fixture(params=["llama", "gpt2"])
def engine(request, tmp_path):
    return load(tiny.save(tmp_path, tiny.build(request.param)), ModelOptions(device="cpu"))


@pytest.mark.parametrize("size", [40, 512, None])
def test_states_and_replies_are_those_of_each_prompt_run_alone(engine, size):
    asked = tiny.requests([*tiny.prompts()[::2], tiny.prompts()[0]], max_tokens=4)
    if size:
        engine.packer.size = size
    else:
        engine.packer = None
    packer = engine.packer
    replies, states = watching.answered(engine, asked)
    assert engine.packer is packer
    expected = tiny.expected(engine.model, engine.tokenizer, asked)
    assert [reply.text for reply in replies] == [expected[request.id][0] for request in asked]
    lenses = watching.logit_lens(engine, states)
    for row, (prompt, _, _) in enumerate(encode(engine, asked)):
        stock = engine.model(torch.tensor([prompt]), output_hidden_states=True)
        wanted = stock.hidden_states[1][0, -1]
        torch.testing.assert_close(states[row, 0], wanted, atol=1e-3, rtol=1e-3)
        # At the last layer, the lens is the model's own next token.
        assert lenses[row]["1"][0] == engine.tokenizer.decode([stock.logits[0, -1].argmax()])


def test_the_states_cost_no_pass_beyond_those_that_answer(engine):
    passes = []
    engine.model.register_forward_hook(lambda *_: passes.append(1))
    asked = tiny.requests(max_tokens=1)
    list(engine.answer(asked))
    plain = len(passes)
    watching.answered(engine, asked)
    assert len(passes) == 2 * plain > 0
