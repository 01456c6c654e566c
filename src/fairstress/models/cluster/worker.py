"""What runs in a worker process: it loads the model once, and then answers batches."""

import hashlib
import os
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, NamedTuple

from fairstress.errors import FairStressError, InputError, RunStopped
from fairstress.models.backends import parse
from fairstress.models.load import load_model
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Card, Model, Reply, Request, card_of
from fairstress.version import __version__


class WorkerConfig(NamedTuple):
    """All that a worker is sent before its first batch."""

    spec: str
    options: ModelOptions
    directory: str
    """The user's working directory, which a worker moves to if its machine has one too."""
    source: str | None
    """The folder or module that the spec names on the user's machine."""


class WorkerModel(NamedTuple):
    host: str
    card: Card
    code: dict[str, str | None]
    """What can change an answer and is not on the card."""

    def _facts(self) -> dict[str, Any]:
        card = {k: v for k, v in asdict(self.card).items() if k not in ("identity", "notes")}
        return {**card, **self.card.identity, **self.code}

    def differences(self, other: "WorkerModel") -> list[str]:
        ours, theirs = self._facts(), other._facts()
        return [
            f"{name} is {ours.get(name)} on one and {theirs.get(name)} on the other"
            for name in ours | theirs
            if ours.get(name) != theirs.get(name)
        ]


def _module(spec: str) -> str | None:
    back_end, name = parse(spec)
    module = name.rpartition(":")[0].removesuffix(".py").removeprefix("./").replace("/", ".")
    return module if back_end.user_code else None


def config_of(spec: str, options: ModelOptions) -> WorkerConfig:
    directory = str(Path.cwd())
    if module := _module(spec):
        found = PathFinder.find_spec(module.partition(".")[0], [directory, *sys.path])
        source = (found.origin or min(found.submodule_search_locations or [""])) if found else None
    else:
        folder = os.path.expanduser(spec)  # noqa: PTH111  (Path's own raises on an unknown user)
        source = str(Path(folder).absolute()) if os.path.isdir(folder) else None  # noqa: PTH112
    # Here --concurrency counts workers, so within each the back end's default holds.
    return WorkerConfig(spec, replace(options, concurrency=None), directory, source)


def _as_error(error: Exception) -> FairStressError:
    """An error to return. If it were raised, Ray would wrap it in a traceback."""
    if isinstance(error, FairStressError):
        return error
    raised = f"{error!r:.300}"
    return RunStopped(f"The worker on {socket.gethostname()} raised {raised}.").quoting(raised)


class Worker:
    _model: Model

    def started(self) -> None:
        """Returns once the cluster has found room for this worker."""

    def load(self, config: WorkerConfig) -> WorkerModel | FairStressError:
        host = socket.gethostname()
        with suppress(OSError):
            os.chdir(config.directory)
        try:
            self._model = load_model(config.spec, config.options)
        except Exception as error:
            if config.source and not Path(config.source).exists():
                return InputError(
                    f"The worker on {host} has no {config.source}, and no files are sent to "
                    "workers. Copy it to that path on every machine, or use a hub id or an "
                    f"installed module. The worker said: {error}"
                )
            return _as_error(error)
        file = getattr(sys.modules.get(_module(config.spec) or ""), "__file__", None)
        text = Path(file).read_bytes() if file and Path(file).is_file() else None
        module = hashlib.sha256(text).hexdigest()[:12] if text else None
        return WorkerModel(
            host, card_of(self._model), {"FairStress": __version__, "the module": module}
        )

    def answer(self, requests: Sequence[Request]) -> tuple[list[Reply], FairStressError | None]:
        """The replies, and whatever cut them short."""
        replies = []
        try:
            for reply in self._model.answer(requests):
                replies.append(reply)
        except Exception as error:
            return replies, _as_error(error)
        return replies, None
