"""What `mitigate` is asked to try, from its keywords or flags, and their checks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from fairstress.errors import InputError, unknown
from fairstress.features.config import MITIGATE_KEYS, with_config
from fairstress.mitigations.methods import (
    VARIANTS,
    method_named,
    methods_for,
)
from fairstress.models.backends import back_end_of
from fairstress.models.load import ModelLike, spec_of
from fairstress.runner.context import RunOptions
from fairstress.runner.loading import with_inputs
from fairstress.tasks.settings import PAIR, Settings, check_positive, flag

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


def checked_settings(model: ModelLike, settings: Settings, search: MitigationOptions) -> Settings:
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
