import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared" / "data"


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED.is_dir():
        pytest.skip("the reference data in ../shared/data is absent")
    return SHARED


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI every part is present, so a skipped test is a failed one."""
    report = yield
    if report.skipped and os.environ.get("FAIRSTRESS_NO_SKIPS"):
        report.outcome = "failed"
    return report
