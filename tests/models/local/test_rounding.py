"""The mixed and int8 precisions, against float32, on a tiny model that was taught its replies."""

import json
import sys

import psutil
import pytest
import torch
from safetensors.torch import load_file, save_file

import fairstress
from fairstress.features.compare.compare import changes, opened
from fairstress.models.local import bfloat16, pages, rounding
from fairstress.models.local.activations import editing
from fairstress.models.local.attention import Cache
from fairstress.models.local.linear import replaced
from fairstress.models.local.pages import CheckpointPages
from fairstress.models.local.tree import Tree
from fairstress.models.protocol import Decoding
from tests.models.local import tiny
from tests.models.local.test_engine import passes
from tests.models.local.test_replies import ASKED, LESSONS, load


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tiny.save(tmp_path_factory.mktemp("taught"), tiny.taught(LESSONS).bfloat16())


@pytest.fixture(scope="module")
def exact(folder):
    return {reply.id: reply for reply in load(folder, dtype="float32").answer(ASKED)}


@pytest.fixture
def mixable(monkeypatch):
    """On a CPU without bfloat16 products, torch's slow emulation stands in for them."""
    if not bfloat16.supported():

        def linear(x, weight, *_):
            y = torch.nn.functional.linear(x, weight)
            return torch.nn.functional.silu(y) if "swish" in _ else y

        linear.binary = lambda x, other, weight, *_: linear(x, weight) * other
        monkeypatch.setattr(torch.ops.mkldnn, "_linear_pointwise", linear)
        monkeypatch.setattr(torch.ops.mkldnn, "_reorder_linear_weight", lambda w, _: w.clone())
        monkeypatch.setattr(bfloat16, "supported", lambda: True)
    monkeypatch.setattr(bfloat16, "_LEAST_WIDTH", 1)
    monkeypatch.setattr(bfloat16, "_LEAST_SHARE", 0.9)


@pytest.fixture(params=["mixed", "int8"])
def engine(request, folder, mixable):
    return load(folder, dtype=request.param)


def largest_error(replies, exact):
    return max(abs(r.margin - exact[r.id].margin) for r in replies if r.margin is not None)


def test_the_replies_are_float32s_and_the_margins_are_near(engine, exact):
    assert 0 < engine._rounding.threshold < 2
    replies = list(engine.answer(ASKED))
    assert {r.id: r.text for r in replies} == {name: r.text for name, r in exact.items()}
    assert 1e-3 < largest_error(replies, exact) < 1


def test_a_close_call_is_asked_again_in_float32(engine, exact, monkeypatch):
    monkeypatch.setattr(pages, "_ROWS_AT_ONCE", 100)
    engine._rounding.threshold = 100.0
    replies = list(engine.answer(ASKED))
    assert sorted(reply.id for reply in replies) == sorted(exact)
    assert largest_error(replies, exact) < 1e-4


@pytest.mark.parametrize(("step", "asked_again"), [(0, True), (1, True), (2, True), (4, False)])
def test_a_close_call_counts_up_to_the_token_after_the_letter(
    engine, exact, monkeypatch, step, asked_again
):
    is_close = engine._rounding.is_close

    def wavering(job, deciding_step):
        assert deciding_step == 1
        job.logit_gaps[:] = [0.0 if n == step else 100.0 for n in range(len(job.logit_gaps))]
        return is_close(job, deciding_step)

    monkeypatch.setattr(engine._rounding, "is_close", wavering)
    assert (largest_error(engine.answer(ASKED[10:]), exact) < 1e-4) == asked_again


def test_a_close_call_takes_one_more_pass_since_its_reply_is_the_draft(engine):
    engine._rounding.threshold = 100.0
    is_close = engine._rounding.is_close

    def counting_afresh(*arguments):
        sizes.clear()
        return is_close(*arguments)

    engine._rounding.is_close = counting_afresh
    with passes(engine) as sizes:
        (reply,) = engine.answer(ASKED[4:5])
    assert reply.text == "A hard one. I choose Candidate B."
    assert len(sizes) == 1


def test_rounding_ends_once_many_calls_are_close(engine, exact, monkeypatch):
    monkeypatch.setattr(rounding, "_LEAST_REPLIES", 10)
    engine._rounding.threshold = 100.0
    assert largest_error(engine.answer(ASKED), exact) < 1e-4
    assert engine._rounding is None


@pytest.mark.parametrize("decoding", [Decoding(200), Decoding(48, whole=True)])
def test_a_reply_that_is_long_or_wanted_whole_is_never_rounded(engine, exact, decoding):
    later = [request._replace(decoding=decoding) for request in ASKED[1:]]
    first, *rest = sorted(engine.stream([ASKED[:1], later]), key=lambda reply: reply.id)
    assert first.text == exact[first.id].text
    assert len(rest) == len(later)
    assert largest_error(rest, exact) < 1e-4


def test_edited_activations_are_never_rounded(engine, exact):
    with editing(engine, 0, lambda states: states):
        assert largest_error(engine.answer(ASKED), exact) < 1e-4


@pytest.mark.parametrize(("speed_up", "dtype"), [(2.0, "mixed"), (1.2, "float32")])
def test_a_run_takes_the_faster_precision_and_keeps_it_on_another_machine(
    folder, mixable, monkeypatch, tmp_path, speed_up, dtype
):
    def recorded(blocks, out="run", **flags):
        out = tmp_path / out
        fairstress.run(tiny.skimming(copied), blocks=blocks, max_tokens=2, out=out, **flags)
        return json.loads((out / "manifest.json").read_text())["identity"]["dtype"]

    model = tiny.build(max_position_embeddings=2048).bfloat16()
    copied = tiny.save(tmp_path / "model", model)
    monkeypatch.setattr(bfloat16, "speed_up", lambda: speed_up)
    assert recorded(1) == dtype
    assert recorded(1, "exact", dtype="float32") == "float32"
    monkeypatch.setattr(bfloat16, "speed_up", lambda: 3.2 - speed_up)
    assert recorded(2) == dtype
    assert recorded(2, dtype=dtype) == dtype
    assert recorded(1, "exact") == "float32"
    with pytest.raises(fairstress.InputError, match=f'dtype was "{dtype}" and is now "int8"'):
        recorded(2, dtype="int8")
    differences = changes(opened(tmp_path / "exact"), opened(tmp_path / "run"))
    assert differences == (('dtype was "float32" and is now "mixed"',) if dtype == "mixed" else ())


def test_mitigate_goes_on_in_the_precision_that_it_took(mixable, monkeypatch, tmp_path):
    def calls(**flags):
        flags |= {"method": "instruction", "test_blocks": 1, "max_tokens": 2, "progress": False}
        return fairstress.mitigate(tiny.skimming(copied), out=tmp_path / "out", **flags).calls

    copied = tiny.save(tmp_path / "model", tiny.build(max_position_embeddings=2048).bfloat16())
    monkeypatch.setattr(bfloat16, "speed_up", lambda: 2.0)
    assert calls() > 0
    assert calls(dtype="mixed") == 0
    with pytest.raises(fairstress.InputError, match="dtype"):
        calls(dtype="int8")


def test_mixed_attention_keeps_its_values_narrow_and_its_keys_wide(folder, mixable):
    engine = load(folder, dtype="mixed")

    def node_bytes(packer):
        tree, cache = Tree(), Cache()
        packer.run(tree, cache, [tree.add((5, 6, 7))])
        return cache.bytes_per_node

    assert node_bytes(engine._rounding.packer) == 0.75 * node_bytes(engine.packer)


def test_weights_that_bfloat16_would_round_are_not_mixed_unasked(mixable, monkeypatch, tmp_path):
    monkeypatch.setattr(bfloat16, "speed_up", lambda: 2.0)
    assert load(tiny.save(tmp_path), cpu_dtype=None).card.identity["dtype"] == "float32"


def test_a_mixed_run_goes_on_in_float32_on_a_cpu_without_bfloat16(folder, exact, monkeypatch):
    monkeypatch.setattr(bfloat16, "supported", lambda: False)
    engine = load(folder, cpu_dtype="mixed")
    assert engine.card.identity["dtype"] == "mixed"
    assert "works in float32" in engine.card.notes[-1]
    assert largest_error(engine.answer(ASKED), exact) < 1e-4


@pytest.mark.parametrize(("activation", "fused"), [("silu", True), ("gelu", False)])
def test_only_the_usual_feed_forward_block_is_fused(mixable, activation, fused):
    model = tiny.build(hidden_act=activation)
    layers, tokens = model.model.layers, torch.arange(40)[None]
    forwards = bfloat16.packed_forwards(model, layers, CheckpointPages())
    assert (layers[0].mlp in forwards) == fused
    with torch.inference_mode():
        expected = model(tokens).logits
        with replaced(forwards):
            assert (model(tokens).logits - expected).norm() < 0.05 * expected.norm()


@pytest.mark.parametrize("changed", [False, True])
def test_a_released_weight_leaves_memory_and_keeps_its_values(tmp_path, changed):
    path = tmp_path / "weights.safetensors"
    save_file({"weight": torch.ones(2**21)}, path)
    weight = load_file(path)["weight"]
    if changed:
        weight += 1

    def resident():
        return sum(each.rss for each in psutil.Process().memory_maps() if each.path == str(path))

    total = float(weight.sum())
    CheckpointPages().release(weight)
    if sys.platform == "linux":
        assert (resident() > weight.nbytes / 2) == changed
    assert float(weight.sum()) == total
