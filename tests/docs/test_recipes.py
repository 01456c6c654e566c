"""The recipes in CONTRIBUTING work as they are written."""

import re
import subprocess
import sys
import tomllib

import pytest

import fairstress
from fairstress.mitigations import prompting
from fairstress.mitigations.methods import METHODS, Method
from fairstress.models.options import ModelOptions
from tests.docs import pages


@pytest.fixture
def outcomes(tmp_path):
    def run(model, **settings):
        quiet = {"progress": False, "report": False}
        done = fairstress.run(model, blocks=1, out=tmp_path / "run", **quiet, **settings)
        return set(done.answers()["outcome"])

    return run


def recipe(heading, **names):
    section = pages.read("CONTRIBUTING.md").split(f"## {heading}\n")[1]
    exec(next(body for language, body in pages.blocks(section) if language == "python"), names)
    return names


def test_the_back_end_answers_a_run(outcomes):
    assert outcomes(recipe("Add a back end")["load"]("B", ModelOptions())) == {"B"}


def test_the_mitigation_changes_the_prompt(outcomes, monkeypatch):
    chain = recipe("Add a mitigation", **vars(prompting))["reminder"]
    monkeypatch.setitem(prompting.WORDING, "reminder", "Weigh only the evidence.")
    monkeypatch.setitem(METHODS, "reminder", Method("messages", 1, chain, words=("reminder",)))

    def decide(messages):
        return "B" if messages[-1]["content"].endswith("Weigh only the evidence.") else "A"

    assert outcomes(decide, mitigation="reminder") == {"B"}


def test_a_task_is_added_by_one_folder_and_one_line(tmp_path):
    section = pages.read("CONTRIBUTING.md").split("## Add a task\n")[1]
    kind, task = (body for language, body in pages.blocks(section) if language == "python")
    (folder := tmp_path / "tasks" / "rethink").mkdir(parents=True)
    for name, text in {"__init__.py": "", "kind.py": kind, "task.py": task}.items():
        (folder / name).write_text(text)
    table = pages.read("src/fairstress/tasks/kinds.py").replace("\n]", '\n    "rethink",\n]')
    (folder.parent / "kinds.py").write_text(table)

    # A fresh process, in which these files stand before the package's own.
    start = (
        f"import fairstress.tasks; fairstress.tasks.__path__.insert(0, {str(folder.parent)!r}); "
        f"from tests.docs.rethink import use_the_task; use_the_task({str(tmp_path)!r})"
    )
    done = subprocess.run(
        [sys.executable, "-c", start], cwd=pages.ROOT, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr


def test_the_map_lists_the_layers_in_the_order_that_lint_holds():
    contracts = tomllib.loads(pages.read("pyproject.toml"))["tool"]["importlinter"]["contracts"]
    rows = re.findall(r"^\| `(\w+)/` \|.*\| `(.+)` \|$", pages.read("CONTRIBUTING.md"), re.M)
    assert [folder for folder, _ in rows] == contracts[0]["layers"][::-1]
    assert [row for row in rows if not pages.ROOT.joinpath("src/fairstress", *row).is_file()] == []
