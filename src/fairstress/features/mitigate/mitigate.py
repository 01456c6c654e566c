"""Try mitigations on a model: fit, tune under an accuracy floor, test once, and compare."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import Any

from fairstress.errors import RunStopped
from fairstress.features.mitigate import folder as mitigate_folder
from fairstress.features.mitigate import tuning
from fairstress.features.mitigate.options import MitigationOptions, arguments_of, checked_settings
from fairstress.features.mitigate.record import MethodRow
from fairstress.features.mitigate.result import Mitigations
from fairstress.features.mitigate.runs import SplitRunner, Unfinished
from fairstress.features.mitigate.splits import IMPLIED, cue_items, splits_for, without_cues
from fairstress.features.mitigate.trials import choose_settings, supported, tested_rows
from fairstress.mitigations.loading import check_kind
from fairstress.mitigations.methods import (
    METHODS,
    SYMMETRIC,
)
from fairstress.models.load import ModelLike, spec_of
from fairstress.models.protocol import card_of
from fairstress.runner import naming
from fairstress.runner.context import RunOptions
from fairstress.runner.limits import Ending
from fairstress.runner.loading import cpu_dtype_after, dtype_to_resume, loaded
from fairstress.storage.files import make_private
from fairstress.tasks.pairs.rotation import other_rotation
from fairstress.tasks.settings import PAIR, Settings
from fairstress.views.outputs import write_output


def execute(
    model: ModelLike, settings: Settings, search: MitigationOptions, options: RunOptions
) -> Mitigations:
    """Everything that can be checked is checked before the model is loaded."""
    spec, given, with_cues = spec_of(model), settings, checked_settings(model, settings, search)
    settings = without_cues(with_cues)
    for name in search.method:
        check_kind(name, spec)
    test = splits_for(settings, search, search.method)["test"]
    cue_items(with_cues, test, search)
    # More methods and more test blocks may be added later, as neither changes what was chosen.
    fixed = {k: v for k, v in vars(search).items() if k not in ("method", "test_blocks")}
    fixed["variant"] = search.variant or None  # As in a folder from before there were variants.
    recorded = {"model": spec, "preset": test.plan.preset, **test.plan.recorded, **fixed}
    recorded |= naming.recorded(settings)
    rotation = other_rotation(
        recorded,
        lambda own: mitigate_folder.read(options.out or mitigate_folder.default_folder(spec, own)),
    )
    if rotation and not given.rotation:
        return execute(model, replace(given, rotation=rotation), search, options)
    out = options.out or mitigate_folder.default_folder(spec, recorded)
    if earlier := mitigate_folder.read(out):
        dtype = dtype_to_resume(given.dtype, earlier.settings, earlier.identity)
        if dtype != given.dtype:
            return execute(model, replace(given, dtype=dtype), search, replace(options, out=out))
    mitigate_folder.checked(out, recorded)

    cpu_dtype = cpu_dtype_after(earlier.identity if earlier else None)
    with loaded(model, settings, options, cpu_dtype) as ready:
        names, remarks = supported(ready, search.method, settings.decide)
        if settings.decide != PAIR and not card_of(ready).takes_pressure:
            with_cues = replace(with_cues, no_pressure=True)
            settings = without_cues(with_cues)
        names = [n for n in METHODS if n in names or (earlier and n in earlier.methods)]
        splits = splits_for(settings, search, names)
        test = splits["test"]
        cues = cue_items(with_cues, test, search) if {*names} & {*SYMMETRIC} else None
        layers = tuning.layers_to_try(ready, search.layer) if "train" in splits else []
        runner = SplitRunner(ready, spec, out, options.minutes, options.progress)
        with mitigate_folder.opened(out, recorded, card_of(ready).identity, names) as record:
            if settings.cases:
                make_private(out)
            rows: list[MethodRow] = []
            before, ending = None, Ending()
            try:
                tried = choose_settings(runner, names, splits, search, layers)
                before = runner.run("test/none", test)
                for row in tested_rows(runner, names, tried, test, before, search, cues):
                    rows.append(row)  # One at a time, so that an early end keeps those before it.
            except Unfinished as unfinished:
                ending = unfinished.ending
            except RunStopped as error:
                ending = Ending("stopped", str(error))
            except KeyboardInterrupt:
                ending = Ending("interrupted", "Interrupted.")
            record.finished = ending == Ending()
            record.write(out)

    if settings.degree != (IMPLIED,) and any(r.method in SYMMETRIC and not r.implied for r in rows):
        remarks.append("There are no items at degree 2, so what swap and blind miss is unmeasured.")
    own = naming.command(spec, given)[2:]
    size = [] if given.preset == "quick" else ["--preset", given.preset]
    again = ["fairstress", "mitigate", *own, *size, *search.arguments(), "--out", str(out)]
    found = Mitigations(
        model=spec,
        folder=str(out),
        degree=settings.degree[0],
        scenarios={split: len(items.scenarios) for split, items in splits.items()},
        methods=tuple(names),
        baseline=before.result() if before else None,
        rows=tuple(rows),
        ending=ending,
        calls=runner.calls,
        remarks=(*test.plan.remarks, *remarks),
        command=shlex.join(again),
        run_command=shlex.join(["fairstress", "run", *own]),
        cases=test.plan.case.many,
    )
    if rows:
        write_output(Path(found.page), found.html())
    return found


def mitigate(model: ModelLike | None = None, **keywords: Any) -> Mitigations:
    """Try mitigations on a model's name, a Model or a function, and say whether one helps.

    Each flag of `fairstress mitigate` is a keyword, such as `method`, `cases` or `out`. After
    `RunStopped` or Ctrl-C, the same call with the same `out` goes on from where it was.
    """
    found = execute(*arguments_of(model, keywords))
    if found.ending.kind == "interrupted":
        raise KeyboardInterrupt(f"The work so far is in {found.folder}.")
    if found.ending.kind == "stopped":
        raise RunStopped(f"{found.ending.reason} The work so far is in {found.folder}.")
    return found
