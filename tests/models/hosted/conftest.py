import importlib
import os
from contextlib import ExitStack

import pytest

from fairstress.models.hosted import connection
from fairstress.models.options import ModelOptions
from tests.models.hosted.fault_server import FaultServer


@pytest.fixture(autouse=True)
def no_ambient_settings(monkeypatch):
    """A developer's own keys, addresses and proxies play no part."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "AZURE_OPENAI_", "ANTHROPIC_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    """The same number of attempts, with shorter waits."""
    brief = connection.RetryPolicy(
        first_pause=0.004, longest_pause=0.04, quiet=0.1, dead=0.6, limited=20
    )
    monkeypatch.setattr(connection, "RETRY", brief)


@pytest.fixture(params=["openai", "azure", "anthropic"])
def api(request):
    return request.param


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda *args, **settings: stack.enter_context(FaultServer(*args, **settings))


@pytest.fixture
def load(serve):
    """Always at a server of the test's own."""
    with ExitStack() as stack:

        def load(server, api="openai", name="test-model", first=None, **options):
            options = ModelOptions(**{"base_url": server.url, "timeout": 20, **options})
            assert "127.0.0.1" in options.base_url
            backend = importlib.import_module(f"fairstress.models.hosted.{api}")
            model = backend.load(name, options, first)
            stack.callback(model.close)
            return model

        yield load
