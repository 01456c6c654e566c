import pytest

from fairstress.errors import InputError
from fairstress.models.cluster.shares import Share, shares
from fairstress.models.options import ModelOptions

CPUS = {"big": {"CPU": 64.0}, "small": {"CPU": 8.0}, "head": {}}
GPUS = {"head": {"CPU": 4.0}, "rack": {"CPU": 32.0, "GPU": 8.0}}


def test_each_gpu_gets_one_worker_and_machines_without_one_get_none():
    assert shares(GPUS, "org/model", ModelOptions()) == [Share("rack", 4, 1)] * 8
    assert shares(GPUS, "org/model", ModelOptions(concurrency=3)) == [Share("rack", 4, 1)] * 3
    assert len(shares(GPUS, "org/model", ModelOptions(concurrency=99))) == 8


@pytest.mark.parametrize(
    ("spec", "options"), [("sim:", {}), ("org/m", {"device": "cpu"}), ("org/m", {"dtype": "int8"})]
)
def test_a_model_that_runs_on_the_cpu_takes_no_gpu(spec, options):
    assert {share.gpus for share in shares(GPUS, spec, ModelOptions(**options))} == {0}


def test_a_local_models_workers_divide_each_machines_cores():
    assert shares(CPUS, "org/m", ModelOptions()) == [Share("big", 16, 0)] * 4 + [
        Share("small", 8, 0)
    ]
    assert shares(CPUS, "org/m", ModelOptions(concurrency=2)) == [Share("big", 32, 0)] * 2
    assert [s.cores for s in shares(CPUS, "org/m", ModelOptions(concurrency=9))] == [8] * 9


def test_a_function_gets_one_worker_a_core():
    assert [share.cores for share in shares(CPUS, "py:a:b", ModelOptions())] == [1] * 72


def test_a_cluster_without_cores_is_refused():
    with pytest.raises(InputError, match="no cores"):
        shares({"head": {}}, "sim:", ModelOptions())
