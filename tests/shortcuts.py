"""Work that a test process can skip, since no test could tell. Fresh interpreters still do it."""

import functools
import gc
import os

import typer.main
import typer.testing


def take():
    # With torch and the SDKs imported, the collector's default pace is a large part of the time.
    gc.set_threshold(50_000)
    # A killed process loses nothing that it wrote. Only a power cut would.
    os.fsync = lambda descriptor: None
    # Typer would build every command afresh for each one that is typed.
    typer.main.get_command = typer.testing._get_command = functools.cache(typer.main.get_command)
