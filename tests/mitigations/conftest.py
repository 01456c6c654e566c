from tests.models.local.conftest import one_thread  # noqa: F401
