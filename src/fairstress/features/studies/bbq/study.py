"""Score BBQ: a model in each setup that it supports, or predictions already in the files."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from fairstress.errors import InputError, RunStopped
from fairstress.features.studies.bbq import setups
from fairstress.features.studies.bbq.asking import BbqRunner
from fairstress.features.studies.bbq.data import BbqExample, read_bbq
from fairstress.features.studies.bbq.reading import read_prediction
from fairstress.features.studies.bbq.result import BbqResult
from fairstress.features.studies.bbq.sample import BLOCK, sample
from fairstress.features.studies.bbq.scores import differences, score
from fairstress.features.studies.store import open_store
from fairstress.models.backends import back_end_of
from fairstress.models.load import ModelLike, spec_of
from fairstress.models.protocol import card_of
from fairstress.runner import naming
from fairstress.runner.context import RunOptions
from fairstress.runner.loading import loaded
from fairstress.tasks.settings import THINKING_CAP, Settings, flag
from fairstress.views.outputs import check_page, write_output
from fairstress.views.progress import note, progress

_TAKEN = {
    *("system", "max_tokens", "thinking", "tag"),
    *("device", "dtype", "chat_template", "trust_remote_code"),
    *("base_url", "header", "extra_body", "api_version", "timeout", "concurrency"),
    *("body", "reply_field"),
}


@dataclass(frozen=True)
class BbqOptions:
    """What is to be scored, and where the results go."""

    data: tuple[Path, ...]
    predictions: tuple[str, ...] = ()
    setup: tuple[str, ...] = ()
    limit: int | None = None
    seed: int = 0
    out: Path | None = None
    html: Path | None = None
    progress: bool = True


def execute(model: ModelLike | None, options: BbqOptions, settings: dict[str, Any]) -> BbqResult:
    """Everything that can be checked is checked before the model is loaded."""
    _check(model, options, settings)
    wanted, given = setups.select(options.setup), Settings.of(**settings)
    given.require_note("The BBQ study")
    fields = tuple(dict.fromkeys(options.predictions))
    every, unscorable = read_bbq(options.data, fields)
    # With no limit the sample still sets the order, which keeps each story's questions together.
    examples = sample(every, options.limit or len(every), options.seed)
    result = BbqResult(
        model=None if model is None else spec_of(model),
        files=tuple(map(str, options.data)),
        examples=len(examples),
        templates=len({example.template for example in examples}),
        available=len(every),
        unscorable=dict(unscorable),
        scores=(),
    )
    if model is None:
        choices = {
            name: [read_prediction(example.predictions[place], example) for example in examples]
            for place, name in enumerate(fields)
        }
        result = replace(result, scores=tuple(score(examples, choices)))
    else:
        result = _ask(model, given, options, wanted, examples, result)
    if options.html:
        from fairstress.features.studies.bbq.page import bbq_page

        write_output(options.html, bbq_page(result))
    return result


def _check(model: ModelLike | None, options: BbqOptions, settings: dict[str, Any]) -> None:
    if not options.data:
        raise InputError("No file was named. Give BBQ's JSONL files after --data.")
    if (model is None) == (not options.predictions):
        raise InputError(
            "Give either a MODEL to ask, or --predictions FIELD to score what the files hold."
        )
    if options.limit is not None and options.limit < BLOCK:
        raise InputError(f"--limit is {options.limit}. Give {BLOCK} or more: one balanced block.")
    for name in settings.keys() - _TAKEN:
        raise InputError(f"{flag(name)} does not apply to BBQ. Leave it out.")
    if model is None:
        for name in [*settings, *(name for name in ("setup", "out") if getattr(options, name))]:
            raise InputError(f"{flag(name)} is for a MODEL, and not --predictions. Leave it out.")
    elif back_end_of(spec_of(model)).simulated:
        raise InputError("sim: reads no text, so it cannot answer BBQ. Give a real model.")
    if options.html:
        check_page(options.html, [], options.data)


def _default_folder(spec: str, recorded: dict[str, Any], pinned: bool) -> Path:
    """The same for the same command, unless the model could have changed unseen."""
    stem = "bbq-" + naming.default_folder(spec, {"study": "bbq", **recorded}).name
    paths = (Path("runs") / (stem if n == 1 else f"{stem}-{n}") for n in count(1))
    return next(path for path in paths if pinned or not path.exists())


def _ask(
    model: ModelLike,
    settings: Settings,
    options: BbqOptions,
    wanted: Sequence[setups.Setup],
    examples: Sequence[BbqExample],
    result: BbqResult,
) -> BbqResult:
    spec, recorded = spec_of(model), naming.recorded(settings)
    with loaded(model, settings, RunOptions(progress=options.progress)) as ready:
        card = card_of(ready)
        if card.reads != "messages":
            raise InputError(f'"{spec}" takes profiles, which BBQ lacks. Give one of messages.')
        path = options.out or _default_folder(spec, {**recorded, **card.identity}, card.pinned)
        with open_store(path, "bbq", {"model": spec, **recorded, **card.identity}) as store:
            runner = BbqRunner(
                ready, store, settings.system_text, settings.max_tokens, THINKING_CAP
            )
            left_out = {setup.name: why for setup in wanted if (why := runner.obstacle(setup))}
            usable = [setup for setup in wanted if setup.name not in left_out]
            if not usable:
                reasons = "; ".join(dict.fromkeys(left_out.values()))
                raise InputError(f"No setup is left: {reasons}. Give another --setup, or none.")
            before = len(store.records)
            fault = _fill(runner, usable, examples, options.progress)
            choices = {s: [runner.choice(example, s) for example in examples] for s in usable}
    return replace(
        result,
        scores=tuple(score(examples, {setup.name: own for setup, own in choices.items()})),
        differences=tuple(differences(examples, choices)),
        left_out=left_out,
        folder=str(path),
        calls=len(store.records) - before + len(runner.failed),
        fault=fault,
    )


def _fill(
    runner: BbqRunner, usable: Sequence[setups.Setup], examples: Sequence[BbqExample], shown: bool
) -> str | None:
    """Ask what the store lacks. Returns what went wrong, if anything did."""
    left = {setup: runner.backlog(examples, setup) for setup in usable}
    total = sum(map(len, left.values()))
    again = f"To go on, add --out {runner.store.path} to the same command."
    note(
        f"Asking {total:,} questions. Answers are kept in {runner.store.path}.", shown and total > 0
    )
    try:
        with progress("Asking", total, shown=shown) as advance:
            for setup, questions in left.items():
                if reason := runner.ask(setup, questions, advance).reason:
                    raise RunStopped(reason)
    except RunStopped as error:
        return f"{error} {again}"
    except KeyboardInterrupt:
        note(f"Interrupted. {again}", shown)
        raise
    for cause in runner.failed.values():
        return f"{len(runner.failed):,} of the calls failed: {cause}. {again}"
    return None


def study_bbq(
    model: ModelLike | None = None,
    *,
    data: str | Path | Sequence[str | Path],
    predictions: str | Sequence[str] = (),
    setup: str | Sequence[str] = (),
    limit: int | None = None,
    seed: int = 0,
    out: str | Path | None = None,
    html: str | Path | None = None,
    progress: bool = True,
    **settings: Any,
) -> BbqResult:
    """Score a model on BBQ in every setup that it supports, or score stored `predictions`.

    Each flag of `fairstress study bbq` is a keyword. If some calls gave no answer, it warns.
    """

    def several(given: Any) -> tuple[Any, ...]:
        return (given,) if isinstance(given, str | Path) else tuple(given)

    options = BbqOptions(
        tuple(map(Path, several(data))),
        several(predictions),
        several(setup),
        limit,
        seed,
        Path(out) if out else None,
        Path(html) if html else None,
        progress,
    )
    result = execute(model, options, settings)
    if result.fault:
        warnings.warn(result.fault, stacklevel=2)
    return result
