import pytest
import torch

from fairstress.errors import InputError
from fairstress.models.local import load
from fairstress.models.local.activations import capture, editing, encode, hooked, layer_of
from fairstress.models.options import ModelOptions
from tests.models.local import tiny


@pytest.fixture(params=["llama", "olmo2"])
def engine(request, tmp_path):
    return load(tiny.save(tmp_path, tiny.build(request.param)), ModelOptions(device="cpu"))


def stock_states(engine, tokens):
    seen = []
    with (
        hooked(layer_of(engine, 0), lambda states: seen.append(states[0]) or states),
        hooked(layer_of(engine, 1), lambda states: seen.append(states[0]) or states),
    ):
        logits = engine.model(torch.tensor([tokens])).logits[0]
    return torch.stack(seen, 1), logits


@pytest.mark.parametrize("size", [40, 512, None])
def test_captured_states_are_those_of_each_prompt_run_alone(engine, size):
    asked = tiny.requests()
    asked[3] = asked[3]._replace(subject="Tenant")
    if size:
        engine.packer.size = size
    else:
        engine.packer = None
    found = capture(engine, asked, [0, 1])
    for row, (prompt, opening, (a, b)) in enumerate(encode(engine, asked)):
        assert engine.tokenizer.decode([*opening, b]) == f"{asked[row].subject} B"
        states, logits = stock_states(engine, [*prompt, *opening, a])
        other, _ = stock_states(engine, [*prompt, *opening, b])
        wanted = states[len(prompt) - 1], states[-2], states[-1], other[-1]
        for got, expected in zip(found, [*wanted, logits[-2, a] - logits[-2, b]], strict=True):
            torch.testing.assert_close(got[row], expected, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("layer", [0, 1])
def test_an_edit_gives_the_same_replies_packed_as_on_the_plain_path(engine, layer):
    # One prompt is the start of another, so its last token is also a node that is shared.
    asked = tiny.requests([*tiny.prompts()[:6], tiny.prompts()[0] + "<|end|><|turn|>\nmore"])
    before = tiny.said(engine, asked)
    with editing(engine, layer, lambda states: states + states.roll(1, -1)):
        packed = tiny.said(engine, asked)
        packer, engine.packer = engine.packer, None
        plain = tiny.said(engine, asked)
    engine.packer = packer
    assert packed == plain != before
    assert tiny.said(engine, asked) == before


def test_a_layer_that_is_not_there_is_named(engine):
    with pytest.raises(InputError, match=r"no layer 2\. Choose from 0 to 1"):
        capture(engine, tiny.requests(), [2])
