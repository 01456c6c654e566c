import json
import os
import shlex
import shutil
import sys
import tarfile
from pathlib import Path

import pytest

HERE = Path(__file__).parent


class Released:
    """What the released code wrote. Tests work on copies, in the working directory."""

    def __init__(self, root):
        self.root = root
        self.surface = json.loads((HERE / "format-1" / "surface.json").read_text())

    def printed(self, name):
        return json.loads((self.root / "printed" / f"{name}.json").read_text())

    def copy(self, *names):
        for name in names:
            shutil.copytree(self.root / name, name, dirs_exist_ok=True)

    def copy_for(self, command):
        words = shlex.split(command)
        self.copy(*(word for word in words if word.startswith(("done/", "stopped/"))))


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    root = tmp_path_factory.mktemp("released")
    with tarfile.open(HERE / "format-1" / "stored.tar.xz") as archive:
        archive.extractall(root, filter="data")
    return Released(root)


@pytest.fixture
def released(unpacked, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "AZURE_OPENAI_", "ANTHROPIC_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    shutil.copy(HERE / "hiring.py", tmp_path)
    unpacked.copy("inputs", "exports")
    yield unpacked
    sys.modules.pop("hiring", None)
