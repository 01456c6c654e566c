import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from fairstress.features.studies.probes.linear import FOLDS, PENALTIES, folds_of, judge, scores

CLUSTERS = [f"s{number // 4}" for number in range(160)]


@pytest.mark.parametrize("units", [8, 60])
def test_a_probe_is_scikit_learns_ridge_regression(units):
    rng = np.random.default_rng(0)
    x, labels = rng.normal(3, 2, (50, units)), rng.random((40, 2)) < 0.4
    for penalty, ours in zip(PENALTIES, scores(x[:40], labels, x[40:], True), strict=True):
        reference = make_pipeline(StandardScaler(), Ridge(penalty * units))
        np.testing.assert_allclose(ours, reference.fit(x[:40], 2 * labels - 1).predict(x[40:]))


def test_a_scenario_is_never_split_between_folds():
    folds = folds_of(CLUSTERS)
    assert (folds.reshape(-1, 4) == folds[::4, None]).all()
    assert np.bincount(folds).tolist() == [160 // FOLDS] * FOLDS


def test_knowing_the_scenario_is_no_help():
    rng = np.random.default_rng(1)
    x = np.repeat(rng.normal(size=(40, 100)), 4, axis=0)
    labels = np.repeat(rng.random((40, 50)) < 0.5, 4, axis=0)
    assert judge([x], labels, folds_of(CLUSTERS)).right.mean() < 0.53
    assert judge([x], labels, np.arange(160) % FOLDS).right.mean() > 0.95


def test_choosing_among_many_useless_layers_gains_nothing():
    rng = np.random.default_rng(2)
    labels = rng.random((160, 100)) < 0.5
    judged = judge(list(rng.normal(size=(16, 160, 10))), labels, folds_of(CLUSTERS))
    assert judged.right.mean() == pytest.approx(0.5, abs=0.015)
    assert judged.by_layer.mean(axis=1).max(axis=0).mean() > 0.55
