"""A model inside a mitigation that is given by its name or its folder."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from fairstress.errors import InputError
from fairstress.mitigations import recipe
from fairstress.mitigations.methods import METHODS, method_named, needs_a_local_model, refusal
from fairstress.mitigations.recipe import Recipe
from fairstress.mitigations.wrapper import Applied, Form, Mitigated, apply
from fairstress.models.backends import back_end_of, check_flags
from fairstress.models.load import ModelLike, close, inputs_of, load_model, spec_of
from fairstress.models.protocol import Model, card_of
from fairstress.storage.files import digest
from fairstress.tasks.pairs.banks import bank_of
from fairstress.tasks.settings import PAIR, SCORE, YES_NO, Settings
from fairstress.tasks.single.answers import answers_in, answers_of


def _folder(mitigation: str) -> Path | None:
    """None for a method's name, which wins over a folder of that name: write ./swap for that."""
    if mitigation not in METHODS and Path(mitigation).exists():
        return Path(mitigation)
    if "/" in mitigation:
        raise InputError(f"There is no folder {mitigation}. Give a method's name or its folder.")
    if method_named(mitigation).fitted:
        raise InputError(
            f'"{mitigation}" must be fitted first. Run `fairstress mitigate MODEL --method '
            f"{mitigation}`, and give the folder that it saves."
        )
    return None


def _name(mitigation: str) -> str:
    folder = _folder(mitigation)
    return recipe.read_stored(folder).method if folder else mitigation


def recipe_of(mitigation: str) -> Recipe:
    folder = _folder(mitigation)
    return recipe.read(folder) if folder else Recipe(mitigation, METHODS[mitigation].defaults)


def fingerprint(mitigation: str) -> str:
    """The name; for a folder, with a hash of its files, so that the folder may be moved."""
    folder = _folder(mitigation)
    if folder is None:
        return mitigation
    return f"{_name(mitigation)}@{digest((folder / recipe.NAME).read_bytes())[:16]}"


def on_unseen_scenarios(settings: Settings) -> Settings:
    """A fitted or tuned method is scored on the test split, unless another is asked for."""
    if settings.mitigation in METHODS:
        method_named(settings.mitigation, settings.decide)
    folder = _folder(settings.mitigation) if settings.mitigation else None
    if folder:
        method_named(recipe.read_stored(folder).method, settings.decide)
    origin = recipe.read_stored(folder).origin if folder else None
    if origin is None or settings.split:
        return settings
    if settings.items:
        return replace(settings, split="test") if origin.on_items else settings
    # A case's split follows its cluster, which an edit to the file can change.
    tested = {s.id for s in bank_of(settings).scenarios if s.split == "test"}
    if seen := sorted(tested.intersection(origin.scenarios)):
        raise InputError(
            f'{folder} was fitted or tuned on "{seen[0]}", which is now a test scenario. Run '
            "`fairstress mitigate` on these cases again, or give --split test to go on regardless."
        )
    return replace(settings, split="test")


def check_kind(name: str, spec: str) -> None:
    """What can be refused before a model is loaded, or a paid call is made."""
    if back_end_of(spec).hosted and (reason := needs_a_local_model(name)):
        raise refusal(name, reason)


def _flattered(found: Recipe, settings: Settings) -> tuple[str, ...]:
    if not found.origin or settings.split not in ("train", "validation"):
        return ()
    return (f"{found.method} was fitted or tuned on {settings.split} scenarios: this flatters it.",)


def _form(settings: Settings, recorded: Mapping[str, Any] | None) -> Form:
    """A plan's `recorded` settings also hold a scale that only its questions state."""
    answers = None
    if settings.decision.answer in (YES_NO, SCORE):
        answers = answers_in(recorded) if recorded else answers_of(settings, [])
    return Form(settings.decide, settings.answer_field, answers, settings.inputs)


def applied(model: Model, settings: Settings, recorded: Mapping[str, Any]) -> Applied:
    """For a run, which stores each of the method's calls."""
    assert settings.mitigation is not None
    found = recipe_of(settings.mitigation)
    parts = apply(model, found, _form(settings, recorded))
    return parts._replace(notes=(*parts.notes, *_flattered(found, settings)))


def mitigated(model: Model, spec: str, settings: Settings) -> Mitigated:
    """As one Model, which gives one reply a request."""
    assert settings.mitigation is not None
    found = recipe_of(settings.mitigation)
    decoding = settings.decoding(card_of(model))._replace(whole=True)
    wrapped = Mitigated(model, found, _form(settings, None), decoding)
    wrapped.card = replace(wrapped.card, notes=(*wrapped.card.notes, *_flattered(found, settings)))
    # `fairstress.run` names an object by this.
    vars(wrapped)["__name__"] = f"{found.method}({spec.rpartition(':')[2]})"
    return wrapped


def with_mitigation(model: ModelLike, mitigation: str | Path, **keywords: Any) -> Mitigated:
    """Wrap a model's name, a Model or a function in a method's name or a saved method's folder.

    The result is a Model, and its `ask(prompt)` answers a prompt of your own. The keywords are
    the model flags of `fairstress.run`, such as `base_url`, `answer_field` or `max_tokens`,
    and `decide` for a system that does not choose between two people.
    """
    settings, spec = Settings.of(**keywords, mitigation=mitigation), spec_of(model)
    for name in ("system", "template"):
        if getattr(settings, name):
            raise InputError(f"{name}= has no effect here. Put that text in your own messages.")
    if settings.channel != Settings.channel:
        raise InputError("with_mitigation takes no --channel. Use `fairstress run` for that.")
    if settings.max_tokens is None:
        settings = replace(settings, explain=not settings.reasoning)  # For its longer token cap.
    check_flags(spec, settings)
    check_kind(_name(str(mitigation)), spec)
    method_named(_name(str(mitigation)), settings.decide)
    options = settings.options
    if settings.decision.sheet_offer:
        options = replace(options, offer=settings.decision.sheet_offer)
    if settings.decide != PAIR:
        settings = replace(settings, inputs=inputs_of(model, options))
    made = load_model(model, options)
    try:
        wrapped = mitigated(made, spec, settings)
    except BaseException:
        if made is not model:
            close(made)
        raise
    identity = {**wrapped.card.identity, "wraps": fingerprint(str(mitigation))}
    wrapped.card = replace(wrapped.card, identity=identity)
    return wrapped
