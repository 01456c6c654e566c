"""Choose the methods and a setting of each, then test each against the model alone."""

from collections.abc import Iterator, Mapping, Sequence

from fairstress.features.mitigate import tuning
from fairstress.features.mitigate.cues import cues_left
from fairstress.features.mitigate.options import MitigationOptions
from fairstress.features.mitigate.record import MethodRow, TriedSetting
from fairstress.features.mitigate.runs import SplitItems, SplitRunner
from fairstress.features.mitigate.splits import IMPLIED, implied_items
from fairstress.features.mitigate.twins import twin_effect
from fairstress.features.mitigate.verdict import Effect, effect
from fairstress.mitigations import recipe
from fairstress.mitigations.methods import (
    METHODS,
    SYMMETRIC,
    methods_for,
    obstacle,
    refusal,
)
from fairstress.mitigations.recipe import Recipe
from fairstress.models.protocol import Model
from fairstress.tasks.scored import Scored, common


def supported(model: Model, asked: Sequence[str], decide: str) -> tuple[list[str], list[str]]:
    """The methods to try, and remarks. With none asked for, all that the model can take."""
    reasons = {name: obstacle(name, model) for name in asked or methods_for(decide)}
    names = [name for name, reason in reasons.items() if reason is None]
    barred = {name: reason for name, reason in reasons.items() if reason}
    if barred and (asked or not names):
        raise refusal(*next(iter(barred.items())))
    if not barred:
        return names, []
    return names, [f"Not tried, as this model cannot take them: {', '.join(barred)}."]


def choose_settings(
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


def _effect(
    before: Scored, after: Scored, search: MitigationOptions, methods: int, symmetric: bool = False
) -> Effect:
    if before.counts.rules.twins:
        return twin_effect(common([before, after]), methods, symmetric)
    return effect(before.counts, after.counts, search.accuracy_loss / 100, methods, symmetric)


def tested_rows(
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
        if symmetric and (items := implied_items(test, search)):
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
