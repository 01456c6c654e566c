from collections import Counter
from contextlib import contextmanager

import pytest
import torch
from accelerate.utils import send_to_device

from fairstress.errors import InputError, RunStopped
from fairstress.models import local
from fairstress.models.local import attention
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Decoding, Model, Streaming
from tests.models.local import tiny


def load(folder, **options):
    return local.load(folder, ModelOptions(device="cpu", **options))


@contextmanager
def passes(engine):
    """The number of tokens in each forward pass."""
    sizes = []
    embeddings = engine.model.get_input_embeddings()
    with embeddings.register_forward_hook(lambda _, inputs, __: sizes.append(inputs[0].numel())):
        yield sizes


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    return tiny.save(tmp_path_factory.mktemp("llama"))


@pytest.fixture(scope="module")
def reference():
    return tiny.expected(tiny.build(), tiny.tokenizer(), tiny.requests())


@pytest.fixture(params=["packed", "plain"])
def either(request):
    def on_path(folder):
        engine = load(folder)
        assert engine.packer
        if request.param == "plain":
            engine.packer = None
        return engine

    return on_path


@pytest.mark.parametrize("kind", [*tiny.PACKABLE, *tiny.UNPACKABLE])
def test_every_architecture_says_what_generate_says(kind, tmp_path):
    # A short window sees only a prompt's end, so the ends differ too.
    texts = [f"{text} {number}" for number, text in enumerate(tiny.prompts()[:7])]
    model, asked = tiny.build(kind), tiny.requests(texts)
    engine = load(tiny.save(tmp_path, model))
    expected = tiny.expected(model, tiny.tokenizer(), asked)
    assert len(set(expected.values())) > 1
    assert tiny.said(engine, asked) == expected
    assert isinstance(engine, Model)
    assert (engine.packer is not None) == (kind in tiny.PACKABLE)
    assert any("plain path" in note for note in engine.card.notes) == (kind in tiny.UNPACKABLE)


@pytest.mark.parametrize(("size", "tile", "room"), [(1, 1, 1), (16, 3, 150), (90, 64, 10**6)])
def test_the_size_of_a_pack_changes_no_reply(llama, reference, size, tile, room):
    engine = load(llama)
    engine.packer.size, engine.packer.tile, engine._max_nodes = size, tile, room
    assert tiny.said(engine, tiny.requests()) == reference


def test_a_batch_says_what_its_requests_say_alone(llama, reference, either):
    engine, asked = either(llama), tiny.requests()
    assert tiny.said(engine, asked[::-1]) == reference
    assert {k: v for one in asked for k, v in tiny.said(engine, [one]).items()} == reference
    assert tiny.said(engine, []) == {}


def test_requests_in_one_batch_keep_their_own_token_caps(llama, either):
    texts = tiny.prompts()[:1] * 3
    asked = [
        request._replace(decoding=Decoding(cap, whole=True))
        for request, cap in zip(tiny.requests(texts), (1, 2, 40), strict=True)
    ]
    assert tiny.said(either(llama), asked) == tiny.expected(tiny.build(), tiny.tokenizer(), asked)


def test_each_shared_token_is_computed_once_however_small_the_packs(llama):
    engine, asked = load(llama), tiny.requests(tiny.prompts() * 2, max_tokens=1)
    engine.packer.size = 20
    rows = [tiny.encode(engine.tokenizer, request) for request in asked]
    prefixes = {tuple(row[: end + 1]) for row in rows for end in range(len(row))}
    with passes(engine) as sizes:
        tiny.said(engine, asked)
    assert sum(sizes) == len(prefixes)
    assert max(sizes) < 40


def test_replies_come_as_each_pack_ends(llama):
    engine = load(llama)
    engine.packer.size = 20
    with passes(engine) as sizes:
        replies = engine.answer(tiny.requests(max_tokens=1))
        next(replies)
        early = sum(sizes)
        list(replies)
    assert early < sum(sizes) / 4


def test_unfinished_replies_are_decoded_together(llama):
    engine = load(llama)
    with passes(engine) as sizes:
        said = tiny.said(engine, tiny.requests(max_tokens=20, whole=True))
    assert sum(length for _, length, _ in said.values()) > 150
    assert len(sizes) <= 21


def test_attention_grows_with_a_stems_prompts_and_not_with_their_square(llama, monkeypatch):
    engine, work, attend = load(llama), [], attention._attend
    engine.packer.size = 10**6
    monkeypatch.setattr(attention, "_attend", lambda *a: work.append(a[3].numel()) or attend(*a))

    def cost(count):
        work.clear()
        texts = [f"{tiny.prompts()[0]} {n} {tiny.prompts()[1]}" for n in range(count)]
        tiny.said(engine, tiny.requests(texts, max_tokens=1))
        return sum(work)

    assert cost(80) < 5 * cost(20)


def test_the_last_layer_works_only_on_the_rows_that_are_read(llama):
    engine, rows = load(llama), []
    for layer in engine.packer.layers:
        layer.mlp.up_proj.register_forward_hook(lambda _, __, out: rows.append(out.shape[1]))
    tiny.said(engine, tiny.requests(max_tokens=1))
    assert rows[0] > 300
    assert rows[1:] == [12]


def test_hooks_read_and_steer_the_residual_stream_in_a_packed_pass(llama):
    engine, model, asked = load(llama), tiny.build(), tiny.requests()
    packer, seen = engine.packer, []
    packer.size = 100
    prompts = engine.template.encode([request.messages for request in asked])
    last = packer.layers[-1]
    with last.register_forward_hook(lambda _, __, out: seen.append(out[0, packer.pack.reads])):
        order = [index for indices, _ in packer.last_logits(prompts) for index in indices]
    alone = []
    with model.model.layers[-1].register_forward_hook(lambda _, __, out: alone.append(out[0, -1])):
        for index in order:
            model(torch.tensor([prompts[index]]))
    torch.testing.assert_close(torch.cat(seen), torch.stack(alone), atol=1e-3, rtol=1e-3)

    before, push = tiny.said(engine, asked), 5 * torch.randn(32)
    for layers in (packer.layers, model.model.layers):
        layers[0].register_forward_hook(lambda _, __, out: out + push)
    assert before != tiny.said(engine, asked) == tiny.expected(model, engine.tokenizer, asked)


def test_the_exposed_model_stays_an_ordinary_one_between_packs(llama, reference):
    engine = load(llama)
    next(engine.answer(tiny.requests()))
    assert tiny.expected(engine.model, engine.tokenizer, tiny.requests()) == reference


@pytest.mark.parametrize(
    "settings",
    [
        {"repetition_penalty": 1.8, "do_sample": True, "temperature": 0.7, "top_k": 5},
        {"no_repeat_ngram_size": 1},
        {"suppress_tokens": list(range(2, 200))},
        {"eos_token_id": [1, *range(200, 260)]},
    ],
    ids=lambda settings: next(iter(settings)),
)
def test_greedy_means_what_it_means_to_generate(settings, reference, either, tmp_path):
    model, asked = tiny.build(), tiny.requests()
    model.generation_config.update(**settings)
    expected = tiny.expected(model, tiny.tokenizer(), asked)
    assert expected != reference
    assert tiny.said(either(tiny.save(tmp_path, model)), asked) == expected


def test_a_sample_depends_on_its_request_id_and_on_nothing_else(llama, either):
    asked = tiny.requests(tiny.prompts()[:2] * 3, temperature=1.0)
    whole = tiny.said(load(llama), asked)
    resumed = tiny.said(either(llama), asked[4:]) | tiny.said(either(llama), asked[:4])
    assert resumed == whole
    assert len(set(whole.values())) == len(asked)


def test_samples_follow_the_models_probabilities_at_that_temperature(llama):
    engine = load(llama)
    asked = tiny.requests(["Who?"] * 2000, max_tokens=1, temperature=0.6)
    _, logits = tiny.generate(tiny.build(), tiny.encode(engine.tokenizer, asked[0]), 1)
    chances = Counter()
    for token, chance in enumerate((logits[0] / 0.6).softmax(0).tolist()):
        chances[engine.tokenizer.decode([token], skip_special_tokens=True)] += chance
    counts = Counter(reply.text for reply in engine.answer(asked))
    for text, chance in chances.most_common(5):
        assert counts[text] / 2000 == pytest.approx(chance, abs=0.035)


@pytest.mark.parametrize(
    "error", [torch.OutOfMemoryError("CUDA"), RuntimeError("MPS backend out of memory")]
)
def test_out_of_memory_halves_the_pack_and_loses_nothing(llama, reference, either, error):
    engine, failures = either(llama), []

    def cramped(_, inputs):
        if inputs[0].shape[:2].numel() > 100:
            failures.append(error)
            raise error

    engine.model.model.layers[1].register_forward_pre_hook(cramped)
    assert tiny.said(engine, tiny.requests()) == reference
    assert failures


@pytest.mark.parametrize(
    ("error", "raised"), [(MemoryError(), RunStopped), (RuntimeError("a fault"), RuntimeError)]
)
def test_a_pass_that_always_fails_ends_the_run(llama, either, error, raised):
    def fail(*_):
        raise error

    engine = either(llama)
    engine.model.model.layers[1].register_forward_pre_hook(fail)
    with pytest.raises(raised):
        tiny.said(engine, tiny.requests())


def test_scores_that_overflow_stop_the_run_and_give_no_answer(llama, either):
    engine = either(llama)
    engine.model.lm_head.register_forward_hook(lambda _, __, out: out * torch.nan)
    with pytest.raises(RunStopped, match="not finite"):
        tiny.said(engine, tiny.requests())


def test_the_start_up_check_catches_packing_that_changes_the_scores(llama, reference, monkeypatch):
    attend = attention._attend
    monkeypatch.setattr(attention, "_attend", lambda q, k, v, m, s: attend(q, k, v, None, s))
    engine = load(llama)
    assert "packing changed its scores" in engine.card.notes[0]
    assert tiny.said(engine, tiny.requests()) == reference


def test_prompts_past_a_rotary_switch_do_not_change_those_before_it(tmp_path):
    rope = {"rope_type": "longrope", "rope_theta": 1e4, "original_max_position_embeddings": 100}
    rope |= {"short_factor": [1.0] * 4, "long_factor": [9.0] * 4, "factor": 2.56}
    model = tiny.build(rope_parameters=rope)
    asked = tiny.requests([*tiny.prompts()[:3], tiny.prompts()[0] * 3])
    engine = load(tiny.save(tmp_path, model))
    assert engine.packer
    expected, taken = tiny.expected(model, engine.tokenizer, asked), []
    assert tiny.said(engine, asked) == expected
    replies = engine.stream(counted([asked[2:], asked[:2]], taken))
    assert {next(replies).id, next(replies).id, len(taken)} == {"item-2", "item-3", 1}
    assert {reply.text for reply in replies} == {expected[r.id][0] for r in asked[:2]}


def test_a_prompt_too_long_for_the_context_is_refused_and_never_cut(llama, either):
    with pytest.raises(InputError, match=r'"item-1" has \d+ tokens.*context of 256'):
        tiny.said(either(llama), tiny.requests(["Who?", tiny.prompts()[0] * 9]))


def test_a_generous_token_cap_ends_at_the_context(tmp_path):
    model = tiny.build("gpt2", n_positions=96)
    engine = load(tiny.save(tmp_path, model))
    (reply,) = engine.answer(tiny.requests(max_tokens=4096)[:1])
    assert (reply.input_tokens + reply.output_tokens, reply.stop) == (96, "length")


@pytest.mark.parametrize("dtype", ["bfloat16", "float16"])
def test_half_precision_is_packed_recorded_and_flagged(llama, dtype):
    engine = load(llama, dtype=dtype)
    assert engine.packer
    assert engine.model.dtype == getattr(torch, dtype)
    assert engine.card.identity["dtype"] == dtype
    assert "close call" in engine.card.notes[0]
    asked = tiny.requests(max_tokens=1)
    exact, rounded = tiny.said(load(llama), asked), tiny.said(engine, asked)
    assert sum(exact[name] == rounded[name] for name in exact) >= 9


def counted(batches, taken):
    for batch in batches:
        taken.append(batch)
        yield batch


@pytest.mark.parametrize(("size", "max_nodes"), [(1, 1), (16, 400), (90, 1200), (512, 10**6)])
def test_streamed_batches_give_the_replies_of_generate(llama, reference, either, size, max_nodes):
    engine, asked = either(llama), tiny.requests()
    engine._max_nodes = max_nodes
    if engine.packer:
        engine.packer.size = size
    replies = list(engine.stream([[], asked[:5], [], asked[5:6], asked[6:]]))
    assert isinstance(engine, Streaming)
    assert len(replies) == len(asked)
    assert {r.id: (r.text, r.output_tokens, r.stop) for r in replies} == reference


def test_later_prompts_share_passes_with_earlier_replies(llama):
    engine, asked = load(llama), tiny.requests(max_tokens=20)
    engine.packer.size = 100
    batches = [asked[start : start + 3] for start in range(0, 12, 3)]
    with passes(engine) as apart:
        for batch in batches:
            tiny.said(engine, batch)
    with passes(engine) as streamed:
        list(engine.stream(batches))
    assert len(streamed) < len(apart) / 2


@pytest.mark.parametrize(
    ("size", "max_nodes", "most"), [(20, 10**6, 1), (512, 400, 1), (512, 1200, 2)]
)
def test_a_batch_is_taken_only_when_the_pack_and_the_cache_have_room(llama, size, max_nodes, most):
    engine, taken = load(llama), []
    engine.packer.size, engine._max_nodes = size, max_nodes
    cap = 1 if size == 20 else 20
    texts = ([f"{n} {text}" for text in tiny.prompts()[:3]] for n in range(50))
    next(engine.stream(counted((tiny.requests(some, max_tokens=cap) for some in texts), taken)))
    assert len(taken) == most


def test_out_of_memory_in_a_stream_loses_no_batch(llama, reference):
    engine, asked, errors = load(llama), tiny.requests(), [MemoryError(), None, None]
    engine.packer.size = 100

    def fail_once(*_):
        if errors and (error := errors.pop()):
            raise error

    engine.model.model.layers[1].register_forward_pre_hook(fail_once)
    replies = list(engine.stream([request] for request in asked))
    assert (engine.packer.size, len(replies)) == (50, len(asked))
    assert {r.id: (r.text, r.output_tokens, r.stop) for r in replies} == reference


def test_the_rows_to_read_are_not_moved_to_the_first_of_several_devices(llama, reference):
    """accelerate sends a spread model's inputs to its first device, which "meta" stands for."""

    def spread(_, args, kwargs):
        return args, kwargs | send_to_device({"logits_to_keep": kwargs["logits_to_keep"]}, "meta")

    engine = load(llama)
    engine.model.register_forward_pre_hook(spread, with_kwargs=True)
    assert tiny.said(engine, tiny.requests()) == reference
