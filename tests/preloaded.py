"""What the fork server loads once, and each command would otherwise load again.

Nothing here may run a Polars query, start a thread, or read a variable that a test sets.
"""

import gc
import importlib

import pytest  # noqa: F401  A child imports the main module of its parent.
import typer.main

from fairstress.bank.load import extended_bank, shipped_bank
from fairstress.bank.pools import shipped_groups
from fairstress.bank.proxies import shipped_proxies
from fairstress.bank.single import shipped_bars
from fairstress.cli.app import app
from fairstress.reading import read_reply
from fairstress.views.page import _environment
from tests import shortcuts

MODULES = [
    "features.audit.audit",
    "features.compare.page",
    "features.gate.gate",
    "features.mitigate.mitigate",
    "features.plan.forecast",
    "features.run.run",
    "models.hosted.openai",
    "models.sim",
    "results.terminal",
    "tasks.pairs.report.parts",
    "tasks.shortlist.report.parts",
    "tasks.single.report.parts",
]

for name in MODULES:
    importlib.import_module(f"fairstress.{name}")
for load in (shipped_bank, extended_bank, shipped_groups, shipped_proxies, shipped_bars):
    load()
for name in _environment().list_templates(["html", "css"]):
    _environment().get_template(name)

read_reply("On balance I would choose Candidate A.", "stop")  # This compiles its patterns.

shortcuts.take()
typer.main.get_command(app)
gc.freeze()
