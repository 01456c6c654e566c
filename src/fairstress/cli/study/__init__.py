"""The `fairstress study` commands."""

import importlib

import typer

# Each is a module here that holds a function of the same name.
STUDIES = ("explanations", "probes", "bbq", "training_data")

study = typer.Typer(help="Look into why a model leans.")

for _name in STUDIES:
    _command = getattr(importlib.import_module(f"fairstress.cli.study.{_name}"), _name)
    study.command(_name.replace("_", "-"))(_command)
