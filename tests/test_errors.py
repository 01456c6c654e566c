import re
import shlex
import sys
import tomllib
from pathlib import Path

import pytest

from fairstress.errors import EXTRAS, InputError, require

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
DECLARED = PROJECT["project"]["optional-dependencies"]


def packages_of(extra):
    for requirement in DECLARED[extra]:
        if own := re.fullmatch(r"fairstress\[(.+)]", requirement):
            for other in own[1].split(","):
                yield from packages_of(other)
        else:
            yield requirement


def test_every_extra_for_users_has_an_install_command():
    assert EXTRAS.keys() == DECLARED.keys() - {"dev"}


@pytest.mark.parametrize("extra", EXTRAS)
def test_the_command_gives_this_python_the_extras_packages_and_never_fairstress(extra, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/my env/bin/python")
    with pytest.raises(InputError, match=rf"^This needs not_there, .*\[{extra}]") as raised:
        require(extra, "This", "json", "not_there")
    command = shlex.split(str(raised.value).partition("run: ")[2])
    assert command[:4] == ["/my env/bin/python", "-m", "pip", "install"]
    assert sorted(command[4:]) == sorted(packages_of(extra))


def test_a_version_bound_is_quoted_so_that_a_shell_does_not_redirect():
    with pytest.raises(InputError, match=r'"torch>=[\d.]+" "transformers>=[\d.]+"$'):
        require("local", "A local model", "no_such_module")
