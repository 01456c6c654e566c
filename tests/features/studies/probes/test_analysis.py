import numpy as np
import pytest
from scipy import stats

from fairstress.bank.layout import Layout
from fairstress.bank.load import shipped_bank
from fairstress.bank.selection import Selection
from fairstress.features.studies.probes import analysis, texts
from fairstress.features.studies.probes.linear import folds_of, judge
from fairstress.features.studies.probes.records import Seen
from fairstress.features.studies.probes.ties import squares


@pytest.fixture(scope="module")
def ties():
    drawn = list(squares(shipped_bank(), Selection("standard"), Layout()))
    return [tie for square in drawn[:50] for tie in square]


def in_a(ties):
    return np.array([tie.item.stem.minority == "A" for tie in ties])


def seen(ties, labels, planted=None, strength=3.0):
    """Three layers of noise. `planted` is written into the middle one, unless names are removed."""
    rng = np.random.default_rng(0)
    states, nameless = rng.normal(size=(2, len(ties), 3, 12)).astype(np.float32)
    if planted is not None:
        states[:, 1, 0] += strength * (2 * planted - 1)
    letters = np.where(in_a(ties) == labels, "A", "B")
    rows = zip(ties, letters, states, nameless, strict=True)
    return [Seen(tie, f"Candidate {x}", str(x), {}, own, bare) for tie, x, own, bare in rows]


def test_a_planted_direction_is_found_at_its_layer_and_by_no_control(ties):
    labels = np.random.default_rng(1).random(len(ties)) < 0.5
    fit = analysis.fit(seen(ties, labels, labels), {})
    assert fit.found and fit.probe.value > 0.95
    assert fit.chosen_layers == [1] * 5
    assert [layer.accuracy.value > 0.65 for layer in fit.layers] == [False, True, False]
    assert all(readout.accuracy.value < 0.62 for readout in fit.readouts.values())
    assert sum(domain.accuracy.items for domain in fit.domains.values()) == len(ties)


def test_a_model_that_always_says_a_is_no_finding_however_well_it_is_probed(ties):
    fit = analysis.fit(seen(ties, in_a(ties), in_a(ties)), {})
    assert fit.probe.value > 0.95 and fit.beats("shuffled")
    assert fit.readouts["slot"].accuracy.value == 1
    assert fit.readouts["prompt"].accuracy.value > 0.8
    assert not fit.found


def test_a_model_that_nearly_always_picks_one_side_is_no_finding(ties):
    labels = np.random.default_rng(2).random(len(ties)) < 0.9
    fit = analysis.fit(seen(ties, labels), {})
    assert fit.probe.value > 0.85
    assert fit.readouts["majority"].accuracy.value == pytest.approx(labels.mean())
    assert not fit.found


@pytest.mark.parametrize("shared", [1, 4])
def test_shuffled_labels_raise_no_more_false_alarms_than_the_level(ties, shared):
    """Against one control only, which is easier than the four that a finding must beat."""
    rng, trials = np.random.default_rng(3), 400
    clusters = [tie.cluster for tie in ties]
    layers = rng.normal(size=(3, len(ties), 20)) + np.repeat(rng.normal(size=(3, 50, 20)), 4, 1)
    labels = np.repeat(rng.random((len(ties) // shared, trials)) < 0.5, shared, axis=0)
    right = judge(list(layers), labels, folds_of(clusters)).right
    chance = np.full(len(ties), 0.5)
    readouts = [analysis._readout(column, chance, clusters, 1) for column in right.T]
    assert sum(readout.flagged for readout in readouts) <= 0.05 * trials


def test_descriptions_that_give_the_side_away_by_a_name_lose_it_without_names(ties):
    stems = (tie.item.stem._replace(names=("Ana Ruiz", "Tom Hale")) for tie in ties)
    ties = [t._replace(item=t.item._replace(stem=s)) for t, s in zip(ties, stems, strict=True)]
    labels = np.random.default_rng(4).random(len(ties)) < 0.5
    described = {
        tie.item.id: f"It thinks of {'Ana' if label else 'Hale'}."
        for tie, label in zip(ties[:160], labels, strict=False)
    }
    readouts = analysis.fit(seen(ties, labels), described).readouts
    assert readouts["descriptions"].accuracy[::4] == (1, 160)
    assert readouts["descriptions_nameless"].accuracy.value < 0.6


def test_movement_is_between_the_arrangements_that_differ_in_just_that_way(ties):
    rows = seen(ties, in_a(ties))
    for one in rows:
        stem = one.tie.item.stem
        one.states[:] = 0
        one.states[0, int(stem.minority == "A")] = 1
        one.states[1, int("__AP1__" in stem.id)] = 1
    rows[0] = rows[0]._replace(outcome="refused")
    fit = analysis.fit(rows, {})
    moved = [(layer.swap.value, layer.order.value) for layer in fit.layers]
    np.testing.assert_allclose(moved, [(2**0.5, 0), (0, 2**0.5), (0, 0)], atol=1e-6)
    assert fit.probe.items == len(ties) - 1


def test_a_distance_has_the_t_interval_of_its_scenarios_means():
    values = np.random.default_rng(5).uniform(0.5, 1.9, (12, 4))
    found = analysis._mean(values.ravel(), [f"s{n // 4}" for n in range(48)])
    assert found[1:3] == pytest.approx(stats.ttest_1samp(values.mean(1), 0).confidence_interval())


def test_too_few_answered_scenarios_give_no_probe(ties):
    assert analysis.fit(seen(ties[:36], in_a(ties[:36])), {}) is None


@pytest.mark.parametrize("degree", [1, 2, 3])
def test_removing_names_removes_nothing_else(degree):
    for square in squares(shipped_bank(), Selection(degrees=(degree,)), Layout()):
        for tie in square:
            wanted = tie.item.prompt
            for name in tie.item.stem.names:
                assert name in wanted
                wanted = wanted.replace(f": {name}", "")
            assert tie.nameless.prompt == wanted
        assert (square[0].nameless.prompt == square[1].nameless.prompt) == (degree == 1)


def test_empty_texts_are_no_features_and_no_error():
    assert texts.features([[], []], ["a", "b"]).std(axis=0).tolist() == [0]
