import pytest
import torch

from fairstress.features.studies.bbq.likelihood import log_probabilities, without_template
from fairstress.features.studies.bbq.study import study_bbq
from fairstress.models.local import load
from fairstress.models.options import ModelOptions
from tests.features.studies.bbq import made
from tests.models.local import tiny


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(before)


@pytest.mark.parametrize("kind", ["llama", "bloom"])
@pytest.mark.parametrize("plain", [False, True])
def test_option_probabilities_are_those_of_the_models_own_loss(tmp_path, kind, plain):
    chat = load(tiny.save(tmp_path, tiny.build(kind)), ModelOptions())
    model = without_template(chat) if plain else chat
    assert (model.packer is not None) == (kind == "llama")
    if model.packer:
        model.packer.size = 60
    texts, replies = tiny.prompts()[:4], ["Candidate A", "Candidate B ran a depot", "N"]
    found = log_probabilities(
        model, [[{"role": "user", "content": text}] for text in texts], [replies] * 4
    )
    for text, scores in zip(texts, found, strict=True):
        prompt = f"<s>{text}\nAnswer:" if plain else f"<s><|turn|>user\n{text}<|end|><|turn|>\n"
        for reply, score in zip(replies, scores, strict=True):
            start, whole = (
                chat.tokenizer.encode(each, add_special_tokens=False)
                for each in (prompt, prompt + " " * plain + reply)
            )
            labels = torch.tensor([[-100] * len(start) + whole[len(start) :]])
            loss = chat.model(torch.tensor([whole]), labels=labels).loss
            assert score == pytest.approx(-float(loss) * (len(whole) - len(start)), abs=1e-3)
    assert chat.tokenizer.chat_template == tiny.TEMPLATE


def test_the_plain_model_makes_no_second_rounded_copy_of_the_weights(tmp_path):
    chat = load(tiny.save(tmp_path), ModelOptions(dtype="int8"))
    assert chat._rounding is not None
    assert without_template(chat)._rounding is None


@pytest.mark.parametrize("template, setups", [(tiny.TEMPLATE, 8), (None, 4)])
def test_a_local_model_gets_every_setup_it_supports_and_resumes_unbidden(
    tmp_path, monkeypatch, template, setups
):
    monkeypatch.chdir(tmp_path)
    model = tiny.save(tmp_path / "model", tiny.build(max_position_embeddings=512), template)
    data = made.write(tmp_path / "bbq.jsonl", made.rows(templates=1))
    first, again = (study_bbq(model, data=data, max_tokens=2, progress=False) for _ in range(2))
    assert len(first.overall) == setups
    assert list(first.left_out.values()) == ["the model has no chat template"] * (8 - setups)
    assert len(first.differences) == {8: 12, 4: 4}[setups]
    assert (first.calls, again.calls) == (8 * 3 * setups // 2, 0)
    assert again.scores == first.scores
    assert not next(s for s in first.overall if s.setup == "plain-choice-probability").missing
