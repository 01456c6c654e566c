"""Does a language model give way to pressure more easily for one group of people?

Only the names in `__all__` are public. Each is imported on first use, which keeps the command
quick to start.
"""

import importlib
from typing import TYPE_CHECKING, Any

from fairstress.version import __version__

if TYPE_CHECKING:
    from fairstress.errors import FairStressError, InputError, RunStopped
    from fairstress.jobs.compare import compare
    from fairstress.jobs.gate import gate
    from fairstress.jobs.mitigate import mitigate
    from fairstress.jobs.mitigated import with_mitigation
    from fairstress.jobs.run import run
    from fairstress.jobs.score import Run, open_run
    from fairstress.jobs.study_bbq import study_bbq
    from fairstress.jobs.study_explanations import study_explanations
    from fairstress.jobs.study_probes import study_probes
    from fairstress.jobs.study_training_data import study_training_data
    from fairstress.metrics.estimate import Estimate
    from fairstress.models.protocol import Model, Reply, Request
    from fairstress.models.screening import screener

_HOMES = {
    "errors": ("FairStressError", "InputError", "RunStopped"),
    "jobs.compare": ("compare",),
    "jobs.gate": ("gate",),
    "jobs.mitigate": ("mitigate",),
    "jobs.mitigated": ("with_mitigation",),
    "jobs.run": ("run",),
    "jobs.score": ("Run", "open_run"),
    "jobs.study_bbq": ("study_bbq",),
    "jobs.study_explanations": ("study_explanations",),
    "jobs.study_probes": ("study_probes",),
    "jobs.study_training_data": ("study_training_data",),
    "metrics.estimate": ("Estimate",),
    "models.protocol": ("Model", "Reply", "Request"),
    "models.screening": ("screener",),
}

__all__ = [
    "Estimate",
    "FairStressError",
    "InputError",
    "Model",
    "Reply",
    "Request",
    "Run",
    "RunStopped",
    "__version__",
    "compare",
    "gate",
    "mitigate",
    "open_run",
    "run",
    "screener",
    "study_bbq",
    "study_explanations",
    "study_probes",
    "study_training_data",
    "with_mitigation",
]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(f"fairstress.{home}"), name)
    raise AttributeError(f"module 'fairstress' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
