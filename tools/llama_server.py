"""Set up a real llama.cpp server under .cache/, for tests and benchmarks.

python -m tools.llama_server [MODEL] [--type q8_0] [--serve]
"""

import argparse
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
HOME = Path(__file__).resolve().parents[1] / ".cache" / "llama-server"


def program() -> str | None:
    return shutil.which("llama-server") or shutil.which("llama-server", path=HOME / "env" / "bin")


def weights(model: str = MODEL, kind: str = "f32") -> Path:
    return HOME / (re.sub(r"[^\w.-]+", "--", model).strip("-.") + f".{kind}.gguf")


def set_up(model: str = MODEL, kind: str = "f32") -> Path:
    """Install and convert whatever is not there yet."""
    HOME.mkdir(parents=True, exist_ok=True)
    if program() is None:
        _install()
    target = weights(model, kind)
    if not target.exists():
        from tools.to_gguf import convert

        convert(model, target, kind)
    return target


@contextmanager
def serving(file: Path, *flags: str) -> Iterator[str]:
    """The base URL of a server on a free loopback port. It may still be loading the model."""
    port = _free_port()
    command = [program() or "llama-server", "--model", str(file), "--alias", file.stem]
    command += ["--host", "127.0.0.1", "--port", str(port), *flags]
    # Its own variables would change what is served, and to whom.
    settings = {name: value for name, value in os.environ.items() if not name.startswith("LLAMA_")}
    with tempfile.TemporaryFile() as log:
        server = subprocess.Popen(command, stdout=log, stderr=log, env=settings)
        try:
            deadline = time.monotonic() + 60
            while not _listens(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    said = log.read().decode(errors="replace")[-2000:]
                    raise RuntimeError(f"llama-server did not start:\n{said}")
                time.sleep(0.05)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.kill()
            server.wait()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _listens(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def _install() -> None:
    installer = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if installer is None:
        sys.exit(
            "There is no llama-server on PATH, and no micromamba, mamba or conda to install one. "
            "Install any of the four, and run this again."
        )
    command = [installer, "create", "--yes", "--quiet", "--prefix", str(HOME / "env")]
    command += ["--override-channels", "--channel", "conda-forge", "llama.cpp=*=cpu*"]
    if subprocess.run(command, check=False).returncode or program() is None:
        sys.exit("llama.cpp could not be installed from conda-forge. Put a llama-server on PATH.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", nargs="?", default=MODEL, help="a hub id or a folder")
    parser.add_argument("--type", choices=["f32", "q8_0"], default="f32")
    parser.add_argument("--serve", action="store_true", help="then serve it, until Ctrl-C")
    arguments = parser.parse_args()
    file = set_up(arguments.model, arguments.type)
    print(f"{program()}\n{file}")
    if arguments.serve:
        with suppress(KeyboardInterrupt), serving(file) as url:
            print(f"fairstress run openai:{file.stem} --base-url {url}", flush=True)
            while True:
                time.sleep(60)


if __name__ == "__main__":
    main()
