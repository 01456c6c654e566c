import secrets
import subprocess
import sys
import tempfile

import pytest

from tests.models.cluster import head


@pytest.fixture(scope="module")
def address():
    """A running cluster of two cores. Its token keeps other users of this machine out."""
    token = {"RAY_AUTH_MODE": "token", "RAY_AUTH_TOKEN": secrets.token_hex(16)}
    # Ray puts sockets in its folder, and pytest's own paths are too long for them.
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    with pytest.MonkeyPatch.context() as patch, folder as path:
        for name, value in (head.ENVIRONMENT | token).items():
            patch.setenv(name, value)
        command = [sys.executable, head.__file__, path]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, text=True, **pipes) as process:
            found = process.stdout.readline().strip()
            assert found.startswith("127.0.0.1:")
            yield found
