"""Fit each method on the train split, and choose its setting on the validation split.

Nothing here is given the test split.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from fairstress.errors import InputError
from fairstress.features.mitigate.record import TriedSetting
from fairstress.features.mitigate.runs import SplitItems, SplitRunner
from fairstress.features.mitigate.verdict import best_setting, effect
from fairstress.mitigations import recipe
from fairstress.mitigations.examples import Example, examples, taught
from fairstress.mitigations.methods import METHODS, as_local, grid_of
from fairstress.mitigations.recipe import Origin, Recipe
from fairstress.models.protocol import Model, card_of
from fairstress.runner.asking import asking_of
from fairstress.views.progress import progress

DEPTHS = (0.5, 0.75)


class CandidateSetting(NamedTuple):
    method: str
    settings: Mapping[str, float]

    @property
    def label(self) -> str:
        return "_".join([self.method, *(f"{k}{v:g}" for k, v in self.settings.items())])

    def folder(self, out: Path) -> Path:
        return out / "candidates" / self.label


def layers_to_try(model: Model, given: Sequence[int]) -> list[int]:
    from fairstress.models.local.activations import layer_of, layers_of

    local = as_local(model)
    assert local is not None
    for number in given:
        layer_of(local, number)
    return sorted({*given} or {int(depth * len(layers_of(local))) for depth in DEPTHS})


def candidates(name: str, layers: Sequence[int], variants: Sequence[str]) -> list[CandidateSetting]:
    return [CandidateSetting(name, settings) for settings in grid_of(name, layers, variants)]


def _examples(runner: SplitRunner, items: SplitItems) -> list[Example]:
    if found := examples(items.plan, asking_of(items.settings, card_of(runner.model)).request):
        return found
    raise InputError(
        "There is nothing to fit on: that needs train items under both identity assignments, of a "
        "contrast other than the control. Add another --contrast, or give whole blocks."
    )


def _fitted(
    runner: SplitRunner, wanted: Sequence[CandidateSetting], train: SplitItems
) -> Iterator[tuple[CandidateSetting, Mapping[str, object], tuple[str, ...]]]:
    """Each candidate with its tensors, and the families of pressure that it never saw."""
    from fairstress.mitigations import directions, loreft, steering

    local = as_local(runner.model)
    assert local is not None
    found = _examples(runner, train)

    def states_of(some: Sequence[Example]) -> dict[int, directions.States]:
        runner.check_the_time()
        layers = sorted({int(each.settings["layer"]) for each in wanted})
        with progress("Reading activations", len(some), shown=runner.shown) as advance:
            return steering.states_of(local, some, layers, advance)

    if closed_form := [each for each in wanted if each.method in steering.FITS]:
        states = states_of(found)
        gated = any("identity-gate" in each.settings for each in closed_form)
        anonymous = (
            states_of(_examples(runner, train.anonymous)) if gated and train.anonymous else {}
        )
        for each in closed_form:
            layer = int(each.settings["layer"])
            if "identity-gate" in each.settings:
                yield each, directions.fit_identity_cast(states[layer], anonymous[layer]), ()
            else:
                yield each, steering.FITS[each.method](states[layer], each.settings), ()
    if learnt := [each for each in wanted if each.method == "loreft"]:
        runner.check_the_time()
        kept, held_out = taught(found, pressure="no-pressure" not in learnt[0].settings)
        if not kept:
            raise InputError("No train item is one that loreft learns from. Give whole blocks.")
        with progress("Training loreft", loreft.steps(kept), shown=runner.shown) as advance:
            trained = loreft.train(local, kept, [each.settings for each in learnt], advance)
        for each, (tensors, _) in zip(learnt, trained, strict=True):
            yield each, tensors, held_out


def fit(
    runner: SplitRunner,
    every: Sequence[CandidateSetting],
    train: SplitItems | None,
    validation: SplitItems,
) -> None:
    """Save each candidate that is not yet saved."""
    card = card_of(runner.model)
    wanted = [each for each in every if not (each.folder(runner.out) / recipe.NAME).exists()]

    def save(
        each: CandidateSetting,
        tensors: Mapping[str, object],
        held_out: tuple[str, ...],
        seen: set[str],
    ) -> None:
        origin = Origin(
            model=runner.spec,
            identity={**card.identity},
            scenarios=tuple(sorted(seen | validation.scenarios)),
            held_out=held_out,
            on_items=bool(validation.settings.items),
        )
        recipe.save(Recipe(each.method, each.settings, tensors, origin), each.folder(runner.out))

    for each in wanted:
        if not METHODS[each.method].fitted:
            save(each, {}, (), set())
    if wanted := [each for each in wanted if METHODS[each.method].fitted]:
        assert train is not None
        for each, tensors, held_out in _fitted(runner, wanted, train):
            save(each, tensors, held_out, train.scenarios)


def tune(
    runner: SplitRunner,
    every: Sequence[CandidateSetting],
    validation: SplitItems,
    accuracy_loss: float,
) -> dict[str, tuple[TriedSetting, ...]]:
    """Run every candidate, and save the best of each method under methods/."""
    before = runner.run("validation/none", validation).counts
    tried = {}
    for name in dict.fromkeys(each.method for each in every):
        own = [each for each in every if each.method == name]
        runs = [runner.run(f"validation/{c.label}", validation, c.folder(runner.out)) for c in own]
        effects = [effect(before, run.counts, accuracy_loss) for run in runs]
        best = best_setting(effects)
        recipe.save(recipe.read(own[best].folder(runner.out)), runner.out / "methods" / name)
        tried[name] = tuple(
            TriedSetting(each.settings, found, place == best)
            for place, (each, found) in enumerate(zip(own, effects, strict=True))
        )
    return tried
