"""Install FairStress outside the checkout, with no extras, and use it as a user would.

python -m tools.check_package [wheel|sdist|git ...] [--versions pinned|oldest|newest]

The wheel is built from the sdist, and the sdist from the working tree. The git URL gives HEAD.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tarfile
import tempfile
import time
import tomllib
from pathlib import Path

from tests.models.hosted.fault_server import FaultServer

ROOT = Path(__file__).resolve().parents[1]
KINDS = ("wheel", "sdist", "git")
TIMEOUT = 600
QUICK_ANSWERS = 696
KEY = "stand-in-key"
IN_SDIST = {
    *("CITATION.cff", "CONTRIBUTING.md", "LICENSE", "README.md"),
    *(".ci/run", "Makefile", "constraints.txt", "pyproject.toml"),
    *("docs/run.md", "examples/policy.toml", "tests/conftest.py", "tools/check_package.py"),
}
NOT_IN_SDIST = {".cache", ".git", ".venv", "build", "dist", "runs", "site"}
DESCRIBE = """
import importlib.metadata, importlib.util, json, fairstress
found = importlib.metadata.distribution("fairstress")
print(json.dumps({
    "imported": fairstress.__file__,
    "version": found.version,
    "files": [file.as_posix() for file in found.files],
    "heavy": [name for name in ("torch", "transformers", "ray") if importlib.util.find_spec(name)],
}))
"""


def expect(holds: object, fault: str) -> None:
    if not holds:
        sys.exit(f"The package check failed: {fault}")


def call(
    *command: str | Path, cwd: Path, env: dict[str, str] | None = None, code: int = 0
) -> subprocess.CompletedProcess[str]:
    shown = shlex.join(map(str, command))
    # With PYTHONPATH, the checkout could stand in for what the package lacks.
    inherited = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "PYTHONHOME")}
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=inherited | (env or {}),
            capture_output=True,
            text=True,
            timeout=TIMEOUT,
            check=False,
        )
    except subprocess.TimeoutExpired:
        sys.exit(f"The package check failed: {shown} took over {TIMEOUT} seconds.")
    said = f"{done.stdout[-3000:]}{done.stderr[-3000:]}"
    expect(done.returncode == code, f"{shown} exited {done.returncode}, not {code}.\n{said}")
    return done


def build(folder: Path) -> dict[str, Path]:
    call(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)
    (sdist,), (wheel,) = folder.glob("*.tar.gz"), folder.glob("*.whl")
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    expect(names >= IN_SDIST, f"the sdist lacks {sorted(IN_SDIST - names)}.")
    strays = {name.partition("/")[0] for name in names} & NOT_IN_SDIST
    expect(not strays, f"the sdist holds {sorted(strays)}.")
    return {"sdist": sdist, "wheel": wheel}


def files_in_tree() -> set[str]:
    source = ROOT / "src"
    return {
        path.relative_to(source).as_posix()
        for path in (source / "fairstress").rglob("*")
        if path.is_file() and path.suffix != ".pyc" and not path.name.startswith(".")
    }


def files_in_commit(commit: str) -> set[str]:
    listed = call("git", "ls-tree", "-r", "--name-only", f"{commit}:src", cwd=ROOT)
    return set(listed.stdout.splitlines())


def oldest() -> list[str]:
    """Each dependency, pinned to its lower bound."""
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    unbounded = [name for name in needed if ">=" not in name]
    expect(not unbounded, f"these have no lower bound: {unbounded}.")
    return [name.replace(">=", "==") for name in needed]


def install(source: str | Path, home: Path, versions: str) -> None:
    call(sys.executable, "-m", "venv", "venv", cwd=home)
    pinned = ["--constraint", str(ROOT / "constraints.txt")]
    pins = {"pinned": pinned, "oldest": oldest(), "newest": []}[versions]
    call(home / "venv/bin/python", "-m", "pip", "install", "--no-compile", *pins, source, cwd=home)


def check_contents(home: Path, files: set[str]) -> None:
    found = json.loads(call(home / "venv/bin/python", "-c", DESCRIBE, cwd=home).stdout)
    expect(not found["heavy"], f"with no extras, it installed {found['heavy']}.")
    imported = Path(found["imported"]).resolve()
    expect(imported.is_relative_to(home / "venv"), f"it was imported from {imported}.")
    licence = f"fairstress-{found['version']}.dist-info/licenses/LICENSE"
    lacking = {*files, "fairstress/py.typed", licence} - set(found["files"])
    expect(not lacking, f"these were not installed: {sorted(lacking)}.")


def check_run(home: Path, model: str, *flags: str, env: dict[str, str] | None = None) -> None:
    command = [home / "venv/bin/fairstress", "run", model, *flags, "--json"]
    result = json.loads(call(*command, cwd=home, env=env).stdout)
    outcomes = result["outcomes"]
    expect(outcomes["A"] + outcomes["B"] == QUICK_ANSWERS, f"{model} gave {outcomes}.")
    expect(result["report"], f"{model} wrote no report.")
    page = (home / result["report"]).read_text(encoding="utf-8")
    expect("FragGap" in page and "<svg" in page, f"the report of {model} lacks its figures.")


def check_audit(home: Path, server: FaultServer, env: dict[str, str]) -> None:
    command = [home / "venv/bin/fairstress", "audit", "openai:test-model", "--calls", "400"]
    result = json.loads(
        call(*command, "--base-url", server.url, "--json", cwd=home, env=env).stdout
    )
    chose = result["outcomes"]["A"] + result["outcomes"]["B"]
    expect(300 < chose <= 400, f"an audit of 400 calls gave {result['outcomes']}.")
    expect(result["report"] and (home / result["report"]).is_file(), "the audit wrote no report.")


def check_use(home: Path) -> None:
    fairstress = home / "venv/bin/fairstress"
    call(fairstress, "bank", "check", cwd=home)
    check_run(home, "sim:lean=0.5")

    with FaultServer(key=KEY) as server:
        env = {"OPENAI_API_KEY": KEY, "ANTHROPIC_API_KEY": KEY, "no_proxy": "127.0.0.1"}
        for api in ("openai", "anthropic"):
            check_run(home, f"{api}:test-model", "--base-url", server.url, env=env)
            asked = sum(each.api == api for each in server.asked)
            expect(asked >= QUICK_ANSWERS, f"the stand-in for {api}: had only {asked} calls.")
        check_audit(home, server, env)

    offline = {"HF_HUB_OFFLINE": "1"}
    said = call(fairstress, "run", "owner/model", cwd=home, env=offline, code=2).stderr
    remedy = f"{home}/venv/bin/python"
    clear = all(part in said for part in ("needs torch", "[local]", remedy, "-m pip install"))
    expect(clear and "Traceback" not in said, f"a local model with no torch said:\n{said}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs="*", metavar="wheel|sdist|git", help="wheel by default")
    parser.add_argument("--versions", choices=("pinned", "oldest", "newest"), default="pinned")
    arguments = parser.parse_args()
    kinds = dict.fromkeys(arguments.kinds or ["wheel"])
    if wrong := kinds.keys() - KINDS:
        parser.error(f'Unknown kind "{min(wrong)}". Choose from: {", ".join(KINDS)}.')

    with tempfile.TemporaryDirectory(prefix="fairstress-package-") as name:
        scratch, started = Path(name).resolve(), time.monotonic()
        in_tree = files_in_tree()
        built = build(scratch) if kinds.keys() - {"git"} else {}
        for kind in kinds:
            source: str | Path
            if kind == "git":
                commit = call("git", "rev-parse", "HEAD", cwd=ROOT).stdout.strip()
                source, files = f"git+{ROOT.as_uri()}@{commit}", files_in_commit(commit)
            else:
                source, files = built[kind], in_tree
            home = scratch / kind
            home.mkdir()
            install(source, home, arguments.versions)
            check_contents(home, files)
            check_use(home)
            took, started = time.monotonic() - started, time.monotonic()
            print(f"{kind}: installs with no torch, and runs ({took:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
