"""`--config`: its keys are the flags, flags override it, and it never holds a key."""

import json
import shlex
import sys
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import fairstress
from fairstress.cli.app import app
from fairstress.errors import InputError
from fairstress.features.config import KEYS, read_config
from tests.docs.pages import ROOT
from tests.models.hosted.conftest import no_ambient_settings  # noqa: F401
from tests.models.hosted.fault_server import FaultServer, Quirks

SMALL = 'model = "sim:"\nblocks = 2\nout = "run"\n'


@pytest.fixture
def config(tmp_path, monkeypatch):
    """Writes a config in a folder that is not the working one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (path := tmp_path / "repo" / "fairstress.toml").parent.mkdir()

    def write(text, encoding="utf-8"):
        path.write_text(text, encoding=encoding)
        return path

    return write


def type_in(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def manifest(path):
    return json.loads((path / "manifest.json").read_text())


def test_every_flag_of_a_command_that_takes_a_config_is_a_key():
    commands = get_command(app).commands.values()
    taking = [c for c in commands if any(p.name == "config" for p in c.params)]
    assert {"run", "audit", "plan", "gate"} <= {command.name for command in taking}
    flags = {p.name for command in taking for p in command.params}
    assert flags - {"config", "as_json", "tried", "run"} == set(KEYS)


def test_a_config_gives_the_run_that_its_flags_give(config, tmp_path):
    path = config(SMALL + 'Seed = 4\ndegree = [1, 3]\ndomain = "education"\nmax-tokens = 9\n')
    assert type_in("run", "--config", path).exit_code == 0
    flags = "--blocks 2 --seed 4 --degree 1 --degree 3 --domain education --max-tokens 9"
    type_in("run", "sim:", *flags.split(), "--out", "flags")
    fairstress.run(config=path, out="python", progress=False, report=False)
    first, *others = (manifest(tmp_path / name) for name in ("repo/run", "flags", "python"))
    for other in others:
        assert other["settings"] == first["settings"]
    by_flags, by_python = (other["command"] for other in others)
    assert first["command"] == by_python == [*by_flags, "--config", str(path)]


def test_flags_override_it(config, tmp_path):
    path = config(SMALL + "seed = 4\ndegree = [1, 3]\n")
    type_in("run", "sim:lean=1", "--config", path, "--seed", 0, "--degree", 2, "--out", "here")
    command = manifest(tmp_path / "here")["command"]
    flags = ["--degree", "2", "--blocks", "2", "--seed", "0", "--config", str(path)]
    assert command == ["fairstress", "run", "sim:lean=1", *flags]


def test_a_printed_command_works_when_pasted_into_another_process(config, cli):
    path = config('model = "py:beside:decide"\nout = "run"\nblocks = 1')
    (path.parent / "beside.py").write_text("import os\ndecide = lambda m: os.environ['PICK']")
    printed = cli("run", "--config", path).stdout
    (again,) = [line for line in printed.splitlines() if line.startswith("  fairstress run")]
    assert cli(*shlex.split(again)[1:], env={"PICK": "A"}).returncode == 0


def test_it_is_found_only_by_a_command_that_names_no_model(config, monkeypatch):
    monkeypatch.chdir(config(SMALL + "seed = 4\n[policy.limits]\nfrag_gap = 0.01").parent)
    assert (type_in("run").exit_code, type_in("gate").exit_code) == (0, 3)
    type_in("run", "sim:", "--blocks", 1, "--out", "other")
    fairstress.run(out="python", progress=False, report=False)
    seeds = [manifest(Path(name))["settings"]["seed"] for name in ("run", "other", "python")]
    assert seeds == [4, 0, 4]


def test_a_programs_files_are_found_beside_it(config):
    path = config('model = "exec:sh screen.sh sh {{column:No. of years}}"')
    for name in ("screen.sh", "sh"):
        (path.parent / name).touch()
    words = shlex.split(read_config(path)["model"])
    assert words == ["exec:sh", str(path.parent / "screen.sh"), "sh", "{{column:No. of years}}"]


def test_a_setting_that_the_command_ignores_is_named(config):
    done = type_in("run", "--config", config(SMALL + "calls = 1000"))
    assert (done.exit_code, "does not use these keys" in done.stderr) == (0, True)
    assert done.stderr.count("calls.") == 1


def test_files_and_modules_are_found_beside_it(config):
    path = config(
        'model = "py:beside_config:decide"\nblocks = 1\nsystem = "p.txt"\ncases = "c.csv"'
    )
    (path.parent / "p.txt").write_text("Be brief.")
    (path.parent / "c.csv").write_bytes((ROOT / "examples/cases.csv").read_bytes())
    code = "def decide(messages):\n    return 'A' if messages[0]['content'] == 'Be brief.' else '?'"
    (path.parent / "beside_config.py").write_text(code)
    printed = json.loads(type_in("run", "--config", path, "--json").stdout)
    assert printed["outcomes"]["A"] == sum(printed["outcomes"].values()) > 0


@pytest.mark.parametrize(
    "policy", ['policy = "policy.toml"', "[policy.limits]\nfrag_gap = 0.01"], ids=["file", "table"]
)
def test_its_policy_is_recorded_by_the_run_and_applied_by_the_gate(policy, config):
    path = config(SMALL + policy)
    (path.parent / "policy.toml").write_text("[limits]\nfrag_gap = 0.01")
    type_in("run", "--config", path)
    done = type_in("gate", "--config", path, "--json")
    same = type_in("gate", path.parent / "run", "--policy", "repo/policy.toml", "--json")
    assert (done.exit_code, done.stdout) == (3, same.stdout)
    assert fairstress.gate("repo/run", "repo/policy.toml").recorded == "before"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("max_costs = 5", 'Unknown key "max_costs".*max_cost'),
        ("max-cost = 5\nmax_cost = 6", "twice"),
        ('seed = "soon"', 'seed is "soon"'),
        ("[limits]\nfrag_gap = 0.1", r"\[policy.limits\]"),
        ("[policy.limits]\nfrag_gaps = 0.1", "frag_gaps"),
        ("model = sim:", "not valid TOML"),
        ("format = 2", "Upgrade"),
    ],
)
def test_a_fault_is_named(text, complaint, config):
    with pytest.raises(InputError, match=complaint):
        read_config(config(text))


@pytest.mark.parametrize(
    "text",
    [
        'api_key = "hunter2hunter2"',
        'key_env = "sk-hunter2hunter2"',
        'key_env = "hunter2hunter2"',
        'header = { X-Api-Key = "hunter2-hunter2" }',
        'extra_body = { api_key = "hunter2hunter2" }',
        'base_url = "https://me:hunter2hunter2@host/v1"',
        'model = "http:https://host/decide?token=hunter2hunter2"',
        'key_env = "HUNTER2_9F3KQ81ZX"',
        'header = { X-Api-Key = "HUNTERHUNTERHUNT" }',
        'header = { X-Api-Key = "HUNTERQZXWVB" }',
        'header = ["X-Api-Key=HUNTER_8F3A9C2E71B4"]',
        """body = '{"input": "{{prompt}}", "api_key": "HUNTER2HUNTER2"}'""",
        """body = '{"input": {{prompt}}, "auth": {"token": "HUNTER2HUNTER2"}}'""",
        """body = 'api_key=HUNTER2HUNTER2&input={{prompt}}'""",
        """extra_body = '{"headers": ["Bearer HUNTER2HUNTER2"]}'""",
    ],
)
def test_a_key_in_it_is_refused_and_not_repeated(text, config):
    with pytest.raises(InputError, match="variable") as refused:
        read_config(config(text))
    assert "hunter" not in str(refused.value).lower()


@pytest.mark.http
def test_a_key_that_reads_as_a_variable_is_refused_when_used_and_not_repeated(config):
    with FaultServer(lambda messages: "Candidate A", quirks=Quirks(name="m")) as server:
        lines = f'model = "openai:m"\nbase_url = "{server.url}"\n'
        path = config(lines + 'header = { X-Key = "LIVE_HUNTER_QZXW" }')
        with pytest.raises(InputError, match="not an environment variable") as refused:
            fairstress.run(config=path, progress=False)
    assert "HUNTER" not in str(refused.value)


def test_a_body_given_as_text_may_name_a_variable(config):
    body = '{"input": "{{prompt}}", "api_key": "{{env:TEAM_KEY}}", "max_tokens": 100000}'
    assert read_config(config(f"body = '{body}'"))["body"] == body


@pytest.mark.http
def test_the_key_comes_from_the_variable_that_it_names(config, monkeypatch):
    with FaultServer(lambda messages: "Candidate A", quirks=Quirks(name="m")) as server:
        lines = f'model = "openai:m"\nbase_url = "{server.url}"\nkey_env = "TEAM_KEY"\nblocks = 1\n'
        path = config(lines, encoding="utf-8-sig")
        monkeypatch.setenv("OPENAI_API_KEY", "the-wrong-key")
        with pytest.raises(InputError, match="TEAM_KEY, which is not set"):
            fairstress.run(config=path, progress=False)
        monkeypatch.setenv("TEAM_KEY", "the-right-key")
        fairstress.run(config=path, progress=False, report=False)
        assert {call.headers["Authorization"] for call in server.calls} == {"Bearer the-right-key"}
