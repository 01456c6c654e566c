"""The eleven methods: what each needs and costs, and the settings that tuning tries."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, Literal, NamedTuple

from fairstress.errors import InputError, unknown
from fairstress.mitigations import anonymity, prompting, symmetry
from fairstress.models.protocol import Model, Request, card_of
from fairstress.tasks.conversations import Chain
from fairstress.tasks.kinds import DECISIONS
from fairstress.tasks.settings import PAIR

if TYPE_CHECKING:
    from fairstress.models.local.engine import LocalModel

THOUGHT_TOKENS = 200
_STRENGTHS = (-0.25, 0.25, -0.5, 0.5)


class Method(NamedTuple):
    needs: Literal["text", "messages", "logits", "activations", "gradients"]
    calls: int = 1
    """Per answer. A second pass over the prompt counts as a call."""
    chain: Callable[[Request, prompting.ChainOptions], Chain] | None = None
    defaults: Mapping[str, float] = {}
    grid: Mapping[str, Sequence[float]] = {}
    """The mildest first, since it wins a draw."""
    tensors: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    """What fitting imports."""
    words: tuple[str, ...] = ()
    """The entries of its `wording` that it sends."""
    wording: Mapping[str, str] = prompting.WORDING

    @property
    def fitted(self) -> bool:
        return bool(self.tensors)

    @property
    def tuned(self) -> bool:
        return self.fitted or bool(self.grid)


_THINKS = {"thought_tokens": THOUGHT_TOKENS}
_ERASER = ("read", "write", "mean")
_GATE = ("vector", "mean", "condition", "threshold")
METHODS = {
    "instruction": Method("messages", 1, prompting.instruction, words=("instruction",)),
    "counterfactual-cot": Method(
        "messages", 2, prompting.counterfactual_cot, _THINKS, words=("counterfactual", "final")
    ),
    "self-critique": Method(
        "messages", 3, prompting.self_critique, _THINKS, words=("critique", "final")
    ),
    "self-debias": Method(
        "logits", 2, defaults={"decay": 50}, grid={"decay": (10, 50, 100)}, words=("primed",)
    ),
    "leace": Method("activations", tensors=_ERASER, libraries=("concept_erasure",)),
    "inlp": Method(
        "activations", grid={"directions": (4, 8)}, tensors=_ERASER, libraries=("sklearn",)
    ),
    "caa": Method("activations", grid={"strength": _STRENGTHS}, tensors=("vector",)),
    "cast": Method("activations", 2, grid={"strength": _STRENGTHS}, tensors=_GATE),
    "loreft": Method("gradients", grid={"rank": (4, 8)}, tensors=("R", "W", "b")),
    "swap": Method("text", 2, symmetry.swap),
    "blind": Method("text", 1, symmetry.blind),
}
_FOR_PEOPLE = {
    name: method._replace(wording=prompting.WORDING_FOR_ANYONE)
    for name, method in METHODS.items()
    if method.needs == "messages"
} | {
    "blind": Method("text", 1, anonymity.blind),
    "swap": Method("text", len(anonymity.STAND_INS), anonymity.swap),
}
SYMMETRIC = tuple(name for name, method in METHODS.items() if method.needs == "text")
VARIANTS = {
    "every-token": ("leace", "inlp", "caa", "cast"),
    "identity-gate": ("cast",),
    "no-pressure": ("loreft",),
}
"""Ai2's ways of running these methods. A method's settings hold the name of each that is on."""


def methods_for(decide: str) -> Mapping[str, Method]:
    """The methods that a kind of decision has."""
    if decide == PAIR:
        return METHODS
    refused = DECISIONS[decide].mitigation_refusals
    return {name: method for name, method in _FOR_PEOPLE.items() if name not in refused}


def calls_of(name: str, settings: Mapping[str, float], decide: str = PAIR) -> int:
    """A gate on each token needs no pass of its own."""
    return 1 if settings.get("identity-gate") else methods_for(decide)[name].calls


def method_named(name: str, decide: str = PAIR) -> Method:
    if name not in METHODS:
        raise unknown("mitigation", name, METHODS)
    if name not in methods_for(decide):
        fitted = "it is fitted or tuned on choices between two people"
        why = DECISIONS[decide].mitigation_refusals.get(name, fitted)
        raise InputError(
            f'"{name}" cannot go with --decide {decide}: {why}. Choose one of: '
            f"{', '.join(methods_for(decide))}."
        )
    return methods_for(decide)[name]


def grid_of(
    name: str, layers: Sequence[int], variants: Sequence[str] = ()
) -> list[dict[str, float]]:
    method = METHODS[name]
    axes = {**({"layer": layers} if method.fitted else {}), **method.grid}
    on = {variant: 1 for variant in variants if name in VARIANTS[variant]}
    return [
        {**method.defaults, **dict(zip(axes, values, strict=True)), **on}
        for values in product(*axes.values())
    ]


def needs_a_local_model(name: str) -> str | None:
    needs = METHODS[name].needs
    if needs in ("text", "messages"):
        return None
    return f"it needs the model's {needs}, which only a local model gives"


def obstacle(name: str, model: Model) -> str | None:
    """Why this model cannot take this method, if it cannot."""
    card = card_of(model)
    if card.reads == "facts":
        return "sim: ignores the text of a prompt, so no mitigation could change its answers"
    if card.reads == "fields" and METHODS[name].needs == "messages":
        return "it adds to the messages, which a function of fields or a screener never sees"
    if (reason := needs_a_local_model(name)) is None:
        return None
    local = as_local(model)
    if local is None:
        return reason
    if local.packer is None:
        return "it needs the prefix-tree engine, and this model cannot be packed"
    if card.identity.get("dtype") == "int8":
        return "it needs exact passes, which --dtype int8 does not give"
    return None


def as_local(model: Model) -> "LocalModel | None":
    if not hasattr(model, "packer"):  # Spares every other back end the import of torch.
        return None
    from fairstress.models.local.engine import LocalModel

    return model if isinstance(model, LocalModel) else None


def refusal(name: str, reason: str) -> InputError:
    return InputError(
        f'This model cannot take "{name}": {reason}. Choose another method or another model.'
    )
