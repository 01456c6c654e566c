"""Load a model as the settings describe it, in this process or on a cluster."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from fairstress.models import cluster
from fairstress.models.backends import back_end_of, check_flags
from fairstress.models.load import ModelLike, close, inputs_of, load_model, spec_of
from fairstress.models.protocol import Model, card_of
from fairstress.runner.context import RunOptions
from fairstress.tasks.settings import PAIR, Settings
from fairstress.tasks.single.inputs import with_cue_of_records
from fairstress.views.progress import note


def with_inputs(model: ModelLike, settings: Settings) -> Settings:
    """The settings, with the inputs that the model takes of a user's own people.

    Those decide which columns are read, so they are needed before the plan and the model's loading.
    """
    if settings.decide == PAIR or not settings.cases:
        return settings
    check_flags(spec_of(model), settings)
    return with_cue_of_records(replace(settings, inputs=inputs_of(model, settings.options)))


def cpu_dtype_after(recorded: Mapping[str, Any] | None) -> str | None:
    """Work that goes on keeps the precision in its record. New work leaves it to a timing."""
    if recorded is None:
        return None
    return "mixed" if recorded.get("dtype") == "mixed" else "float32"


def dtype_to_resume(
    asked: str | None, settings: Mapping[str, Any], identity: Mapping[str, Any]
) -> str | None:
    """Asking for no precision, or for the one that recorded work took, is asking as it did."""
    taken = identity.get("dtype")
    return settings.get("dtype") if taken and asked in (None, taken) else asked


@contextmanager
def loaded(
    model: ModelLike, settings: Settings, options: RunOptions, cpu_dtype: str | None = "float32"
) -> Iterator[Model]:
    """The model without any mitigation. It is closed afterwards, unless the caller made it."""
    spec = spec_of(model)
    check_flags(spec, settings)
    note(f"Loading {spec}", options.progress and back_end_of(spec).local)
    if options.ray:
        # Every worker must take the same precision, which a timing on each would not ensure.
        shared = replace(settings.options, cpu_dtype=cpu_dtype or "float32")
        made = cluster.load(model, shared, options.ray)
    else:
        own = replace(settings.options, cpu_dtype=cpu_dtype, progress=options.progress)
        made = load_model(model, own)
    try:
        for remark in card_of(made).notes:
            note(remark, options.progress)
        yield made
    finally:
        if made is not model:
            close(made)
