import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from tests.views.browser import chromium, visit  # noqa: F401

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared" / "data"
NO_DATA = "the reference data in ../shared/data is absent"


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


@pytest.fixture
def cli(tmp_path):
    """Runs the real command, with `tmp_path` as the working directory."""

    def run(*arguments, env=None, timeout=300):
        done = subprocess.run(
            [sys.executable, "-m", "fairstress", *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | (env or {}),
            capture_output=True,
            text=True,
            timeout=timeout,
            check=False,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
