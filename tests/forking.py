"""Real processes that start quickly, as forks of a server that has already imported FairStress."""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from contextlib import chdir
from multiprocessing import forkserver
from pathlib import Path

CONTEXT = multiprocessing.get_context("forkserver")


def start_server():
    CONTEXT.set_forkserver_preload(["tests.preloaded"])
    with chdir(Path(__file__).parents[1]):  # The server finds modules in its working directory.
        forkserver.ensure_running()


def _within(cwd, env, function, arguments):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    function(*arguments)


def start(function, *arguments, cwd=None, env=None):
    """A process that calls a module's function, by default in this one's folder and environment."""
    env = {**os.environ, **(env or {})}
    process = CONTEXT.Process(target=_within, args=(cwd or Path.cwd(), env, function, arguments))
    process.start()
    return process


def _command(arguments, stdout, stderr):
    for descriptor, path in ((1, stdout), (2, stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), descriptor)
    sys.argv = ["fairstress", *arguments]
    sys.path.insert(0, str(Path.cwd()))
    runpy.run_module("fairstress", run_name="__main__")


def run_command(arguments, cwd, env, timeout):
    """As `subprocess.run` of `python -m fairstress`, but for what Python does as it exits."""
    with tempfile.TemporaryDirectory() as folder:
        streams = Path(folder, "stdout"), Path(folder, "stderr")
        process = start(_command, arguments, *streams, cwd=cwd, env=env)
        try:
            process.join(timeout)
            if process.exitcode is None:
                raise subprocess.TimeoutExpired(arguments, timeout)
        finally:
            process.kill()
        printed = [stream.read_text() for stream in streams]
    return subprocess.CompletedProcess(arguments, process.exitcode, *printed)
