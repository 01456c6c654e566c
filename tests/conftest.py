import gc
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests import forking, shortcuts
from tests.views.browser import chromium, visit  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

shortcuts.take()

STAND_INS = {"serve", "server", "service", "hub"}
"""The fixtures that start an HTTP server in place of a vendor, the hub or a service."""
SHARED = Path(__file__).parents[2] / "shared" / "data"
NO_DATA = "the reference data in ../shared/data is absent"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if STAND_INS.intersection(item.fixturenames):
            item.add_marker("http")


@pytest.fixture(scope="module", autouse=True)
def frozen_imports():
    """What is alive between two files is mostly libraries, which the collector need not visit."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def no_certificates(request, monkeypatch):
    """Each HTTP client would read the whole bundle. Only a real model is fetched over TLS."""
    if not request.node.get_closest_marker("model"):
        monkeypatch.delenv("SSL_CERT_FILE", raising=False)
        monkeypatch.setenv("SSL_CERT_DIR", str(Path(__file__).parent))


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED.is_dir():
        pytest.skip(NO_DATA)
    return SHARED


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every part, so there only a test that lacks the reference data may be skipped."""
    report = yield
    if (
        report.skipped
        and NO_DATA not in str(report.longrepr)
        and os.environ.get("FAIRSTRESS_NO_SKIPS")
    ):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def fork():
    """Starts a function in a process of its own, which a test may kill."""
    forking.start_server()
    return forking.start


@pytest.fixture
def cli(tmp_path, fork):
    """Runs the real command in a process of its own, with `tmp_path` as the working directory.

    A variable such as PYTHONUNBUFFERED is read only by a new interpreter, so it gets one.
    """

    def run(*arguments, env=None, timeout=300):
        words, env = [str(argument) for argument in arguments], env or {}
        if any(name.startswith("PYTHON") for name in env):
            done = subprocess.run(
                [sys.executable, "-m", "fairstress", *words],
                cwd=tmp_path,
                env=os.environ | env,
                capture_output=True,
                text=True,
                timeout=timeout,
                check=False,
            )
        else:
            done = forking.run_command(words, tmp_path, env, timeout)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
