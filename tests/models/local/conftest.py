import pytest


@pytest.fixture(autouse=True, scope="module")
def one_thread(request):
    """Tiny models gain nothing from threads, and on a busy machine they lose a great deal."""
    import torch

    before = torch.get_num_threads()
    torch.set_num_threads(before if request.node.get_closest_marker("model") else 1)
    yield
    torch.set_num_threads(before)
