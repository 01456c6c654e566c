import pytest
import scipy.linalg  # noqa: F401  (its BLAS must be loaded to be limited)
from threadpoolctl import threadpool_limits


@pytest.fixture(autouse=True, scope="module")
def one_blas_thread():
    """Small matrices gain nothing from threads, and on a busy machine they lose a great deal."""
    with threadpool_limits(1, "blas"):
        yield
