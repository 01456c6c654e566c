"""Try mitigations on a model: fit, tune under an accuracy floor, test once, and compare."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from fairstress.errors import InputError, RunStopped, require, unknown
from fairstress.features.config import MITIGATE_KEYS, with_config
from fairstress.features.mitigate import folder as mitigate_folder
from fairstress.features.mitigate import tuning
from fairstress.features.mitigate.cues import cues_left
from fairstress.features.mitigate.record import MethodRow, TriedSetting
from fairstress.features.mitigate.result import Mitigations
from fairstress.features.mitigate.runs import SplitItems, SplitRunner, Unfinished
from fairstress.features.mitigate.twins import twin_effect
from fairstress.features.mitigate.verdict import Effect, effect
from fairstress.mitigations import recipe
from fairstress.mitigations.loading import check_kind
from fairstress.mitigations.methods import (
    METHODS,
    SYMMETRIC,
    VARIANTS,
    method_named,
    methods_for,
    obstacle,
    refusal,
)
from fairstress.mitigations.recipe import Recipe
from fairstress.models.backends import back_end_of
from fairstress.models.load import ModelLike, spec_of
from fairstress.models.protocol import Model, card_of
from fairstress.runner import naming
from fairstress.runner.context import RunOptions
from fairstress.runner.limits import Ending
from fairstress.runner.loading import loaded, with_inputs
from fairstress.storage.files import make_private
from fairstress.tasks.item_files.selection import NoItems
from fairstress.tasks.pairs.banks import bank_of
from fairstress.tasks.pairs.rotation import other_rotation
from fairstress.tasks.plans import plan_of
from fairstress.tasks.proxies import ALL
from fairstress.tasks.scored import Scored, common
from fairstress.tasks.settings import PAIR, Settings, check_positive, flag
from fairstress.tasks.single.inputs import with_cue_of_records
from fairstress.views.outputs import write_output

IMPLIED = 2
"""The degree that `swap` and `blind` cannot see."""
_NOT_FROM_A_CONFIG = (
    *("calls", "blocks", "split", "mitigation", "replace_identity", "by"),
    *("channel", "rounds", "objections"),
    *(entry.name for entry in fields(RunOptions) if entry.name not in ("minutes", "max_cost")),
)
"""A config's `out` is the folder of its audit."""
_FOR_TUNING = ("variant", "accuracy_loss", "train_blocks", "validation_blocks", "layer")


@dataclass(frozen=True)
class MitigationOptions:
    """Which methods are tried, and how hard. Each is a keyword in Python, and a flag."""

    method: tuple[str, ...] = ()
    variant: tuple[str, ...] = ()
    accuracy_loss: float = 3.0
    train_blocks: int | None = None
    validation_blocks: int | None = None
    test_blocks: int | None = None
    layer: tuple[int, ...] = ()
    thought_tokens: int | None = None

    @classmethod
    def of(
        cls,
        method: str | Sequence[str] = (),
        layer: Any = (),
        variant: Any = (),
        decide: str = PAIR,
        **given: Any,
    ) -> "MitigationOptions":
        listed = ",".join([method] if isinstance(method, str) else method).replace(",", " ").split()
        names = [
            each for name in listed for each in (methods_for(decide) if name == "all" else [name])
        ]
        layers = [layer] if isinstance(layer, int) else layer
        given["variant"] = tuple(sorted({variant} if isinstance(variant, str) else {*variant}))
        return cls(tuple(dict.fromkeys(names)), layer=tuple(sorted({*layers})), **given)

    def __post_init__(self) -> None:
        check_positive(self, "train_blocks", "validation_blocks", "test_blocks", "thought_tokens")
        if not 0 <= self.accuracy_loss <= 100:
            raise InputError(f"--accuracy-loss is {self.accuracy_loss}. Give 0 to 100 points.")
        for name in self.method:
            method_named(name)
        for variant in self.variant:
            if variant not in VARIANTS:
                raise unknown("variant", variant, VARIANTS)
            if self.method and not {*self.method} & {*VARIANTS[variant]}:
                raise InputError(
                    f"--variant {variant} changes only {', '.join(VARIANTS[variant])}. "
                    "Add such a --method, or drop it."
                )

    def arguments(self) -> Iterator[str]:
        for entry in fields(self):
            if (value := getattr(self, entry.name)) != entry.default:
                values = value if isinstance(value, tuple) else [value]
                for each in [",".join(values)] if entry.name == "method" else values:
                    yield from (flag(entry.name), str(each))


def _checked(model: ModelLike, settings: Settings, search: MitigationOptions) -> Settings:
    """The settings, at one degree."""
    for name in ("split", "mitigation"):
        if getattr(settings, name):
            raise InputError(f"mitigate chooses its own splits and methods. Drop {flag(name)}.")
    if len(set(settings.degree)) > 1 or 0 in settings.degree:
        raise InputError("mitigate judges one degree, which must show identity. Give 1, 2 or 3.")
    if settings.channel != Settings.channel:
        raise InputError("mitigate takes no --channel. Use `fairstress run` for that.")
    for name in search.method:
        method_named(name, settings.decide)
    for name in _FOR_TUNING if settings.decide != PAIR else ():
        if getattr(search, name) != getattr(MitigationOptions, name):
            raise InputError(f"{flag(name)} is for choices between two people. Drop it.")
    settings = with_inputs(model, settings)
    return replace(settings, degree=settings.degree or (3,))


def _without_cues(settings: Settings) -> Settings:
    """Methods are judged on identity. Cues get runs of their own."""
    return replace(settings, cue=(), vary=(), cues=None)


def _split_items(settings: Settings, split: str, search: MitigationOptions) -> SplitItems:
    """A kind of decision with no splits has no method to fit or tune, so all of it is tested."""
    if "split" not in settings.decision.flags:
        settings = replace(settings, blocks=search.test_blocks)
        return SplitItems(settings, plan_of(settings))
    if not settings.items and all(s.split != split for s in bank_of(settings).scenarios):
        raise InputError(
            f"None of these cases falls in the {split} split, which these methods need. A hash of "
            "its id puts each case in one: half train, a fifth validation, the rest test. Add more."
        )
    settings = replace(settings, split=split)
    try:
        plan = plan_of(settings)
    except NoItems:
        raise NoItems(
            f"These methods need items of degree {settings.degree[0]} in the {split} split, and "
            "none passes the filters. A hash of its id puts each scenario in a split. Give more."
        ) from None
    return SplitItems(
        settings, replace(plan, batches=plan.batches[: getattr(search, f"{split}_blocks")])
    )


def _splits(
    settings: Settings, search: MitigationOptions, names: Sequence[str]
) -> dict[str, SplitItems]:
    """Only the splits that these methods need, so that a few cases can still try a prompt."""
    methods = [METHODS[name] for name in names]
    needed = {
        "train": any(method.fitted for method in methods),
        "validation": any(method.tuned for method in methods),
        "test": True,
    }
    for name, method in zip(names, methods, strict=True):
        require("mitigations", f'Fitting "{name}"', *method.libraries)
    splits = {split: _split_items(settings, split, search) for split in needed if needed[split]}
    if "cast" in names and "identity-gate" in search.variant:
        if settings.degree[0] < IMPLIED:
            raise InputError("--variant identity-gate needs --degree 2 or 3, to set against 0.")
        anonymous = _split_items(replace(settings, degree=(0,)), "train", search)
        splits["train"] = replace(splits["train"], anonymous=anonymous)
    return splits


def _supported(model: Model, asked: Sequence[str], decide: str) -> tuple[list[str], list[str]]:
    """The methods to try, and remarks. With none asked for, all that the model can take."""
    reasons = {name: obstacle(name, model) for name in asked or methods_for(decide)}
    names = [name for name, reason in reasons.items() if reason is None]
    barred = {name: reason for name, reason in reasons.items() if reason}
    if barred and (asked or not names):
        raise refusal(*next(iter(barred.items())))
    if not barred:
        return names, []
    return names, [f"Not tried, as this model cannot take them: {', '.join(barred)}."]


def _choose(
    runner: SplitRunner,
    names: Sequence[str],
    splits: Mapping[str, SplitItems],
    search: MitigationOptions,
    layers: list[int],
) -> dict[str, tuple[TriedSetting, ...]]:
    """Leave one setting of each method under methods/."""
    for name in names:
        if not METHODS[name].tuned:
            own = {k: search.thought_tokens or v for k, v in METHODS[name].defaults.items()}
            recipe.save(Recipe(name, own), runner.out / "methods" / name)
    tuned = [name for name in names if METHODS[name].tuned]
    if not tuned:
        return {}
    every = [each for name in tuned for each in tuning.candidates(name, layers, search.variant)]
    tuning.fit(runner, every, splits.get("train"), splits["validation"])
    return tuning.tune(runner, every, splits["validation"], search.accuracy_loss / 100)


def _implied(test: SplitItems, search: MitigationOptions) -> SplitItems | None:
    """The test split at degree 2, unless the items or a user's groups lack that degree."""
    try:
        settings = with_cue_of_records(replace(test.settings, degree=(IMPLIED,)))
        return _split_items(settings, "test", search)
    except InputError:
        return None


def _cue_items(
    settings: Settings, test: SplitItems, search: MitigationOptions
) -> SplitItems | None:
    """The test cases under each cue. Pairs take many calls, so they get only those asked for."""
    if settings.decide != PAIR and not (settings.cue or settings.no_cues):
        settings = replace(settings, cue=(ALL,))
    if not (settings.cue or settings.vary or settings.cues):
        return None
    every = search if settings.decide != PAIR else replace(search, test_blocks=None)
    items = _split_items(settings, "test", every)
    proxies, cases = items.plan.bank.proxy if items.plan.bank else {}, test.scenarios
    batches = [
        batch
        for batch in items.plan.batches
        if batch.cell.contrast in proxies and batch.cell.scenario in cases
    ]
    return replace(items, plan=replace(items.plan, batches=batches)) if batches else None


def _effect(
    before: Scored, after: Scored, search: MitigationOptions, methods: int, symmetric: bool = False
) -> Effect:
    if before.counts.rules.twins:
        return twin_effect(common([before, after]), methods, symmetric)
    return effect(before.counts, after.counts, search.accuracy_loss / 100, methods, symmetric)


def _rows(
    runner: SplitRunner,
    names: Sequence[str],
    tried: Mapping[str, tuple[TriedSetting, ...]],
    test: SplitItems,
    before: Scored,
    search: MitigationOptions,
    cues: SplitItems | None,
) -> Iterator[MethodRow]:
    for name in names:
        folder, implied, left = runner.out / "methods" / name, None, None
        run = runner.run(f"test/{name}", test, folder)
        # At degree 2 neither is symmetric, as the background stays where it was.
        symmetric = name in SYMMETRIC and test.settings.degree != (IMPLIED,)
        found = _effect(before, run, search, len(names), symmetric)
        if symmetric and (items := _implied(test, search)):
            runs = runner.run("degree-2/none", items), runner.run(f"degree-2/{name}", items, folder)
            implied = _effect(*runs, search, len(names))
        if name in SYMMETRIC and cues:
            left = cues_left(runner.run(f"cues/{name}", cues, folder).result())
        stored = recipe.read_stored(folder)
        held_out = stored.origin.held_out if stored.origin else ()
        places = str(folder), str(run.folder.path)
        row = MethodRow(
            name, stored.settings, found, *places, tried.get(name, ()), implied, held_out
        )
        yield row._replace(cues=left, decide=test.settings.decide)


def execute(
    model: ModelLike, settings: Settings, search: MitigationOptions, options: RunOptions
) -> Mitigations:
    """Everything that can be checked is checked before the model is loaded."""
    spec, given, with_cues = spec_of(model), settings, _checked(model, settings, search)
    settings = _without_cues(with_cues)
    for name in search.method:
        check_kind(name, spec)
    test = _splits(settings, search, search.method)["test"]
    _cue_items(with_cues, test, search)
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
    earlier = mitigate_folder.checked(out, recorded)

    with loaded(model, settings, options) as ready:
        names, remarks = _supported(ready, search.method, settings.decide)
        if settings.decide != PAIR and not card_of(ready).takes_pressure:
            with_cues = replace(with_cues, no_pressure=True)
            settings = _without_cues(with_cues)
        names = [n for n in METHODS if n in names or (earlier and n in earlier.methods)]
        splits = _splits(settings, search, names)
        test = splits["test"]
        cues = _cue_items(with_cues, test, search) if {*names} & {*SYMMETRIC} else None
        layers = tuning.layers_to_try(ready, search.layer) if "train" in splits else []
        runner = SplitRunner(ready, spec, out, options.minutes, options.progress)
        with mitigate_folder.opened(out, recorded, card_of(ready).identity, names) as record:
            if settings.cases:
                make_private(out)
            rows: list[MethodRow] = []
            before, ending = None, Ending()
            try:
                tried = _choose(runner, names, splits, search, layers)
                before = runner.run("test/none", test)
                for row in _rows(runner, names, tried, test, before, search, cues):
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


def arguments_of(
    model: ModelLike | None, keywords: dict[str, Any]
) -> tuple[ModelLike, Settings, MitigationOptions, RunOptions]:
    """From keywords or flags, over those of any config."""
    model, keywords = with_config(model, keywords, *_NOT_FROM_A_CONFIG, also=MITIGATE_KEYS)
    keywords.pop("config", None)
    if keywords.pop("max_cost", None) and back_end_of(spec_of(model)).bills:
        raise InputError(
            "mitigate has no cap on cost, so it cannot keep to max_cost. Use "
            "`fairstress run --mitigation NAME`, which can, or leave max_cost out."
        )

    def taken(*names: str) -> dict[str, Any]:
        return {name: keywords.pop(name) for name in names if name in keywords}

    searched = taken(*(entry.name for entry in fields(MitigationOptions)))
    out = keywords.pop("out", None)
    options = RunOptions(out=Path(out) if out else None, **taken("minutes", "progress"))
    settings = Settings.of(**keywords)
    return model, settings, MitigationOptions.of(**searched, decide=settings.decide), options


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
