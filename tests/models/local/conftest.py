import pytest


@pytest.fixture(autouse=True, scope="module")
def one_thread(request):
    """Tiny models gain nothing from threads or gigabytes, and on a busy machine lose much."""
    import torch

    from fairstress.models.local import engine

    before = torch.get_num_threads()
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("model"):
            torch.set_num_threads(1)
            patch.setattr(engine, "_CACHE_BYTES", 2**24)  # A conversation reserves a share at once.
        yield
    torch.set_num_threads(before)
