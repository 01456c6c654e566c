"""A user's own Python function as a model: of messages, or of a prompt's fields."""

import asyncio
import importlib
import inspect
import json
import math
import sys
import traceback
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, chdir, suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from fairstress.credentials import HIDDEN, environment_secrets
from fairstress.errors import InputError, RunStopped, unknown
from fairstress.models.inputs import COLUMN, PEOPLE, PRESSURES, File, Offer, values_of, with_files
from fairstress.models.loop_thread import LoopThread
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Card, Model, Reply, Request

ASYNC_CONCURRENCY = 16
_DIRECTORIES: dict[tuple[Path, str], Path] = {}
"""A module runs only when it is first imported, which may be before its model is loaded."""


def _describe(error: BaseException) -> str:
    """What was raised and where. An SDK's error may quote a key, so keys are masked."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    text = f"{type(error).__name__}: {error}"
    for secret in environment_secrets():
        text = text.replace(secret, HIDDEN)
    return f"{text[:300]} ({Path(frame.filename).name}, line {frame.lineno})"


def is_async(function: Callable[..., Any]) -> bool:
    return any(map(inspect.iscoroutinefunction, (function, type(function).__call__)))


def inputs_taken(function: Any, offer: Offer) -> tuple[str, ...]:
    """The inputs that a function asks for by name; none if it takes messages, or is a Model."""
    if isinstance(function, Model | type) or not callable(function):
        return ()
    try:
        signature = inspect.signature(function)
    except ValueError:  # A built-in that does not say what it takes.
        return ()
    parameters = signature.parameters
    rest = [name for name, p in parameters.items() if p.kind is p.VAR_KEYWORD]
    required = [name for name, p in parameters.items() if p.default is p.empty]
    leading = {*required, *list(parameters)[:1], *parameters.keys() & offer.usual}
    by_name = not leading.isdisjoint(PEOPLE) or (
        bool(rest) and parameters.keys() <= {*offer.usual, *rest}
    )
    names = [name for name in offer.usual if rest or name in parameters]
    # An argument such as name="v2" is the function's own affair.
    unset = [name for name, p in parameters.items() if p.default is p.empty or p.default is None]
    names += [name for name in offer.optional if name in unset]
    try:
        signature.bind(**dict.fromkeys(names)) if by_name else signature.bind([])
        fits = not by_name or offer.is_met_by(names)
    except TypeError:
        fits = False
    if not fits:
        ways = replace(offer, enough=tuple(way for way in offer.enough if COLUMN not in way))
        remedies = [offer.remedies[name] for name in required if name in offer.remedies]
        raise InputError(
            f"{getattr(function, '__name__', 'The function')}{signature} cannot be asked. It must "
            f"take one list of messages, or {ways.ways('{}')}. It may also take any of: "
            f"{', '.join(name for name in offer.names if name not in (*PEOPLE, COLUMN))}. "
            f"{''.join(remedies[:1])}".strip()
        )
    return tuple(names) if by_name else ()


class FunctionModel:
    """Calls a function once a request. Whatever it raises becomes an `error` outcome."""

    def __init__(
        self, call: Callable[[Request], Any], card: Card, awaited: bool, inputs: Sequence[str] = ()
    ) -> None:
        self.card = card
        self._inputs = inputs
        self.concurrency: int | None = None
        self.timeout: float | None = None
        self.directory: Path | None = None
        """The working directory that the user's code has moved to, if it has."""
        self._call = call
        self._awaited = awaited
        self._calls = LoopThread()
        # Timeouts are kept on another loop, since an async function may block its own.
        self._timers = LoopThread()

    def answer(self, requests: Sequence[Request]) -> Iterator[Reply]:
        return self.stream([requests])

    def stream(self, batches: Iterable[Sequence[Request]]) -> Iterator[Reply]:
        # A plain function may not be thread-safe, so by default it runs in the caller's thread.
        concurrency = self.concurrency or (ASYNC_CONCURRENCY if self._awaited else 1)
        home = Path.cwd()
        with chdir(self.directory or home):
            try:
                if self.timeout:
                    yield from self._timers.stream(self._ask_in_time, batches, concurrency)
                elif self._awaited or concurrency > 1:
                    yield from self._calls.stream(self._ask_async, batches, concurrency)
                else:
                    yield from (self._ask(request) for batch in batches for request in batch)
            finally:
                self.directory = _moved_from(home)

    def close(self) -> None:
        self._timers.close()
        self._calls.close()

    def sent(self, request: Request) -> dict[str, str]:
        parts, fields = {}, request.fields or {}
        for name in filter(fields.__contains__, self._inputs):
            value = fields[name]
            if isinstance(value, File):
                parts[f"Argument {name}: the path of a {value.suffix} file with this"] = value.text
            elif isinstance(value, str):
                parts[f"Argument {name}"] = value
            else:
                parts[f"Argument {name}"] = json.dumps(value, ensure_ascii=False, indent=2)
        return parts

    def _ask(self, request: Request) -> Reply:
        try:
            result = self._call(request)
            if inspect.iscoroutine(result):
                return self._calls.run(_awaited_reply(request, result))
        except BaseException as error:
            return _failure(request, error)
        return _reply(request, result)

    async def _ask_async(self, request: Request) -> Reply:
        async def work() -> Any:
            call = self._call
            result = call(request) if self._awaited else await asyncio.to_thread(guarded, request)
            return await result if inspect.isawaitable(result) else result

        def guarded(request: Request) -> Any:
            try:
                return self._call(request)
            except StopIteration as error:  # A future cannot carry it, and would never end.
                return _failure(request, error)

        return await _awaited_reply(request, work())

    async def _ask_in_time(self, request: Request) -> Reply:
        future = self._calls.submit(self._ask_async(request))
        try:
            return await asyncio.wait_for(asyncio.wrap_future(future), self.timeout)
        except TimeoutError:
            cause = f"the function gave no reply within {self.timeout:g} s (see --timeout)"
            return Reply(request.id, None, "error", cause=cause)


def _moved_from(home: Path) -> Path | None:
    """The working directory, if it is no longer `home` and still exists."""
    with suppress(OSError):
        return now if (now := Path.cwd()) != home else None
    return None


async def _awaited_reply(request: Request, work: Awaitable[Any]) -> Reply:
    try:
        return _reply(request, await work)
    except BaseException as error:
        return _failure(request, error)


def _failure(request: Request, error: BaseException) -> Reply:
    if isinstance(error, KeyboardInterrupt):
        raise error
    if isinstance(error, RunStopped):
        raise error.quoting(error.quote or str(error))
    return Reply(request.id, None, "error", cause=f"the function raised {_describe(error)}")


def _reply(request: Request, result: object) -> Reply:
    if isinstance(result, Reply):
        return result._replace(id=request.id)
    if isinstance(result, str):
        return Reply(request.id, result)
    if request.answers and (text := _as_json(result)):
        return Reply(request.id, text)
    kind = "None" if result is None else f"a {type(result).__name__}"
    wanted = "text, a boolean or a number" if request.answers else "text"
    return Reply(request.id, None, "error", cause=f"the function returned {kind}, not {wanted}")


def _as_json(result: object) -> str | None:
    """A boolean, a number or a dict as JSON. NumPy's and PyTorch's values count too."""

    def plain(value: Any) -> Any:
        if not hasattr(value, "tolist"):
            return float(value)
        return value.item() if math.prod(value.shape) == 1 else value.tolist()

    with suppress(TypeError, ValueError, RuntimeError):
        return None if result is None else json.dumps(result, default=plain, ensure_ascii=False)
    return None


def wrap(target: Any, options: ModelOptions) -> Model:
    """A Model as it is, or a function as a Model."""
    is_model = isinstance(target, Model) and not isinstance(target, type)
    model: Model = target if is_model else _function_model(target, options.offer)
    if isinstance(model, FunctionModel):
        model.concurrency = options.concurrency or model.concurrency
        model.timeout = options.timeout or model.timeout
    elif options.timeout:
        raise InputError("--timeout applies to a function, and a Model keeps its own. Drop it.")
    return model


def _function_model(target: Any, offer: Offer) -> FunctionModel:
    if not callable(target) or isinstance(target, type):
        raise InputError(f"{target!r:.60} is no model. Give a model's name, a Model or a function.")
    names = inputs_taken(target, offer)

    def begin(request: Request, files: ExitStack) -> Any:
        # Copies, since a pipeline may well edit what it is given.
        if not names:
            return target([dict(message) for message in request.messages])
        values = deepcopy(values_of(request.fields, names))
        return target(**with_files(values, lambda file: files.enter_context(file.on_disk())))

    async def finish(result: Awaitable[Any], files: ExitStack) -> Any:
        with files:
            return await result

    def call(request: Request) -> Any:
        with ExitStack() as files:
            result = begin(request, files)
            return finish(result, files.pop_all()) if inspect.isawaitable(result) else result

    takes_pressure = not names or any(name in names for name in PRESSURES)
    card = Card(reads="fields" if names else "messages", takes_pressure=takes_pressure)
    return FunctionModel(call, card, is_async(target), names)


def load(spec: str, options: ModelOptions) -> Model:
    target, directory = _target(spec)
    model = wrap(target, options)
    if isinstance(model, FunctionModel):
        model.directory = directory
    return model


def inputs(spec: str, options: ModelOptions) -> tuple[str, ...]:
    return inputs_taken(_target(spec)[0], options.offer)


def _target(spec: str) -> tuple[Any, Path | None]:
    """The function, and the working directory that its module moved to when it was imported."""
    with chdir(home := Path.cwd()):
        target = _imported(spec)
        if moved := _moved_from(home):
            _DIRECTORIES[home, spec] = moved
    return target, _DIRECTORIES.get((home, spec))


def _imported(spec: str) -> Any:
    name, _, attribute = spec.rpartition(":")
    if not name or not attribute:
        raise InputError(f'"py:{spec}" names no function. Write py:module:function.')
    name = name.removesuffix(".py").removeprefix("./").replace("/", ".")
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        target: Any = importlib.import_module(name)
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise InputError(
                f'There is no module "{name}". Run from the folder that holds it, or install it.'
            ) from None
        raise InputError(f'Importing "{name}" raised {_describe(error)}. Fix it first.') from None
    for part in attribute.split("."):
        if not hasattr(target, part):
            offered = [n for n, value in vars(target).items() if callable(value) and n[0] != "_"]
            raise unknown(f'function in "{name}":', part, offered)
        target = getattr(target, part)
    return target
