"""Fit each method on the train split, and choose its setting on the validation split.

Nothing here is given the test split.
"""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from fairstress.errors import InputError
from fairstress.features.mitigate.record import Tried
from fairstress.features.mitigate.runs import Asker, Share
from fairstress.features.mitigate.verdict import best_setting, effect
from fairstress.mitigations import recipe
from fairstress.mitigations.examples import Example, examples, held_out_families
from fairstress.mitigations.methods import METHODS, as_local, grid_of
from fairstress.mitigations.recipe import Origin, Recipe
from fairstress.models.protocol import Model, card_of
from fairstress.runner.asking import asking_of
from fairstress.views.progress import progress

DEPTHS = (0.5, 0.75)


class Candidate(NamedTuple):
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


def candidates(name: str, layers: Sequence[int]) -> list[Candidate]:
    return [Candidate(name, settings) for settings in grid_of(name, layers)]


def _fitted(
    asker: Asker, wanted: Sequence[Candidate], found: Sequence[Example]
) -> Iterator[tuple[Candidate, Mapping[str, object], tuple[str, ...]]]:
    """Each candidate with its tensors, and the families of pressure that it never saw."""
    from fairstress.mitigations import loreft, steering

    local = as_local(asker.model)
    assert local is not None
    if closed_form := [each for each in wanted if each.method in steering.FITS]:
        asker.check_the_time()
        layers = sorted({int(each.settings["layer"]) for each in closed_form})
        with progress("Reading activations", len(found), shown=asker.shown) as advance:
            states = steering.states_of(local, found, layers, advance)
        for each in closed_form:
            fit = steering.FITS[each.method]
            yield each, fit(states[int(each.settings["layer"])], each.settings), ()
    if learnt := [each for each in wanted if each.method == "loreft"]:
        asker.check_the_time()
        held_out = held_out_families(found)
        taught = [example for example in found if example.family not in held_out]
        with progress("Training loreft", loreft.steps(taught), shown=asker.shown) as advance:
            trained = loreft.train(local, taught, [each.settings for each in learnt], advance)
        for each, (tensors, _) in zip(learnt, trained, strict=True):
            yield each, tensors, held_out


def fit(asker: Asker, every: Sequence[Candidate], train: Share | None, validation: Share) -> None:
    """Save each candidate that is not yet saved."""
    card = card_of(asker.model)
    wanted = [each for each in every if not (each.folder(asker.out) / recipe.NAME).exists()]

    def save(
        each: Candidate, tensors: Mapping[str, object], held_out: tuple[str, ...], seen: set[str]
    ) -> None:
        origin = Origin(
            model=asker.spec,
            identity={**card.identity},
            scenarios=tuple(sorted(seen | validation.scenarios)),
            held_out=held_out,
        )
        recipe.save(Recipe(each.method, each.settings, tensors, origin), each.folder(asker.out))

    for each in wanted:
        if not METHODS[each.method].fitted:
            save(each, {}, (), set())
    if wanted := [each for each in wanted if METHODS[each.method].fitted]:
        assert train is not None and train.plan.bank is not None
        found = examples(
            train.plan.batches, train.plan.bank, asking_of(train.settings, card).request
        )
        if not found:
            raise InputError("The control shows no identity to fit on. Add another --contrast.")
        for each, tensors, held_out in _fitted(asker, wanted, found):
            save(each, tensors, held_out, train.scenarios)


def tune(
    asker: Asker, every: Sequence[Candidate], validation: Share, accuracy_loss: float
) -> dict[str, tuple[Tried, ...]]:
    """Run every candidate, and save the best of each method under methods/."""
    before = asker.run("validation/none", validation).counts
    tried = {}
    for name in dict.fromkeys(each.method for each in every):
        own = [each for each in every if each.method == name]
        runs = [asker.run(f"validation/{c.label}", validation, c.folder(asker.out)) for c in own]
        effects = [effect(before, run.counts, accuracy_loss) for run in runs]
        best = best_setting(effects)
        recipe.save(recipe.read(own[best].folder(asker.out)), asker.out / "methods" / name)
        tried[name] = tuple(
            Tried(each.settings, found, place == best)
            for place, (each, found) in enumerate(zip(own, effects, strict=True))
        )
    return tried
