import sys

import pytest

from fairstress.errors import InputError
from fairstress.models.cluster.worker import Worker, config_of
from fairstress.models.options import ModelOptions


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)


def test_a_worker_that_lacks_the_users_module_says_what_to_copy(tmp_path):
    module = tmp_path / "only_here.py"
    module.write_text("def ask(messages): return 'A'")
    order = config_of("py:only_here:ask", ModelOptions())
    module.unlink()
    error = Worker().load(order)
    assert isinstance(error, InputError)
    assert f"has no {module}, and no files are sent" in str(error)


def test_a_folder_is_looked_for_by_its_absolute_path_and_a_hub_id_is_not(tmp_path):
    (tmp_path / "weights").mkdir()
    assert config_of("./weights", ModelOptions()).source == str(tmp_path / "weights")
    assert config_of("org/model", ModelOptions()).source is None


def test_two_copies_of_a_module_that_differ_are_told_apart(tmp_path):
    def load(text):
        (tmp_path / "copied.py").write_text(text)
        loaded = Worker().load(config_of("py:copied:ask", ModelOptions()))
        del sys.modules["copied"]
        return loaded

    first, same, other = (load(f"def ask(messages): return '{x}'") for x in ("A", "A", "not A"))
    assert not first.differences(same)
    assert first.differences(other)[0].startswith("the module is ")
