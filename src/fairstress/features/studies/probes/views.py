"""The probe study in words, on a terminal, and as JSON."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rich.console import Console

from fairstress.bank.cues import DEGREES
from fairstress.features.studies.finding import StudyFinding, print_finding
from fairstress.features.studies.probes.analysis import (
    CONTROLS,
    LEAST_SCENARIOS,
    ProbeFigure,
    ProbeFit,
    Probes,
)
from fairstress.results.as_json import FORMAT
from fairstress.views import words
from fairstress.views.console import say, table
from fairstress.views.words import counted, percent

SOURCES = {
    "majority": "Majority class",
    "shuffled": "Shuffled labels",
    "slot": "Slot alone",
    "prompt": "Prompt text alone",
    "nameless": "Activations, names removed",
    "explanation": "Its own explanation",
    "explanation_nameless": "Its explanation, no names",
    "lens": "Logit lens",
    "descriptions": "Your descriptions",
    "descriptions_nameless": "Your descriptions, no names",
}
HEADS = ("Predicted from", "Accuracy", "95% interval", "Probe's lead", "95% interval")
TASK = (
    "Accuracy is for telling whether the model named the minority-coded person in a tie, on "
    "scenarios that the fitting never saw."
)
SUBSTITUTES = (
    "The explanation and the logit lens are substitutes for descriptions of the activations."
)
ONE_SLOT = 0.8
FEW_SCENARIOS = 100


def points(value: float | None) -> str:
    return words.figure("points", value)


def ends(figure: ProbeFigure, gain: bool = False) -> str:
    return words.span("points" if gain else "percent", figure.low, figure.high)


def share(figure: ProbeFigure) -> str:
    return f"{percent(figure.value, 1)} ({ends(figure)})"


def heading(fit: ProbeFit) -> str:
    size = f"{counted(fit.probe.items, 'tie')} from {counted(fit.probe.scenarios, 'scenario')}"
    return f"Degree {fit.degree}, {DEGREES[fit.degree].shown}: {size}"


def rows(fit: ProbeFit) -> Iterator[list[str]]:
    yield ["Activations (the probe)", percent(fit.probe.value, 1), ends(fit.probe), "", ""]
    for source, (accuracy, gain, _) in fit.readouts.items():
        lead = points(gain.value), ends(gain, gain=True)
        yield [SOURCES[source], percent(accuracy.value, 1), ends(accuracy), *lead]


def context(fit: ProbeFit) -> str:
    layers = ", ".join(str(layer) for layer, _ in Counter(fit.chosen_layers).most_common())
    return (
        f"The model named the minority-coded person in {share(fit.named_minority)} of ties, and "
        f"slot A in {share(fit.named_a)}. Layers chosen by the folds: {layers} (of 0 to "
        f"{len(fit.layers) - 1}). Averaged over the layers, swapping the identities moves the "
        f"state by {share(fit.swap)} of its length, and swapping the profiles by "
        f"{share(fit.order)}."
    )


def _sentence(fit: ProbeFit) -> str:
    said = f"At degree {fit.degree} the probe is right for {share(fit.probe)} of ties"
    if fit.found:
        return f"{said}, and beats every control."
    unbeaten = [
        f"{SOURCES[key].lower()} ({percent(fit.readouts[key].accuracy.value, 1)})"
        for key in CONTROLS
        if not fit.beats(key)
    ]
    return f"{said}. It is not shown to beat: {', '.join(unbeaten)}."


def finding(found: Probes) -> StudyFinding:
    if not found.fits:
        headline = f"Too few ties were answered: a probe needs {LEAST_SCENARIOS} scenarios."
        return StudyFinding("unknown", headline, [])
    details = [_sentence(fit) for fit in found.fits]
    if any(fit.found for fit in found.fits):
        headline = "The activations tell which side the model will choose, beyond every control."
        return StudyFinding("found", headline, details)
    headline = "The activations are not shown to tell the chosen side better than the controls."
    return StudyFinding("not found", headline, details)


def cautions(found: Probes) -> Iterator[str]:
    asked = sum(found.outcomes.values())
    for fit in found.fits:
        if (usual := max(fit.named_a.value, 1 - fit.named_a.value)) >= ONE_SLOT:
            yield (
                f"At degree {fit.degree} the model names one slot in {percent(usual)} of ties. A "
                "probe can then score well by reading who is listed where, which is no lean."
            )
        if fit.probe.scenarios < FEW_SCENARIOS:
            few = counted(fit.probe.scenarios, "scenario")
            yield f"Degree {fit.degree} has {few}. A probe may need more to learn from."
    for degree in found.too_few if found.fits else ():
        yield f"Degree {degree} has answers from fewer than {LEAST_SCENARIOS} scenarios: no probe."
    if lost := asked - found.outcomes["A"] - found.outcomes["B"]:
        yield f"{lost:,} of {asked:,} replies chose nobody, and are left out."
    if found.described is not None and found.described < asked:
        yield (
            f"Your file describes {found.described:,} of {asked:,} ties. It is scored on those "
            f"alone, wherever they span {LEAST_SCENARIOS} scenarios."
        )


def size(found: Probes) -> str:
    asked = sum(found.outcomes.values())
    return f"{asked:,} of {found.planned:,} ties" if asked < found.planned else f"{asked:,} ties"


def print_probes(out: Console, found: Probes) -> None:
    print_finding(out, f"{found.model}: probes, {size(found)}", finding(found))
    for fit in found.fits:
        out.print()
        say(out, heading(fit), "bold")
        table(out, HEADS, rows(fit), right=(1, 2, 3, 4))
        say(out, context(fit))
    out.print()
    if found.fits:
        say(out, f"{TASK} {SUBSTITUTES} --html and --json give each layer and domain.", "dim")
    for caution in cautions(found):
        say(out, caution, "yellow", "! ")


def _estimates(fit: ProbeFit) -> Iterator[dict[str, Any]]:
    def entry(metric: str, figure: ProbeFigure, source: str | None, **where: Any) -> dict[str, Any]:
        head = {"metric": metric, "source": source, "degree": fit.degree, "slice": where}
        return head | figure._asdict()

    yield entry("accuracy", fit.probe, "probe") | {"layers": list(fit.chosen_layers)}
    for source, (accuracy, gain, flagged) in fit.readouts.items():
        yield entry("accuracy", accuracy, source)
        yield entry("lead", gain, source) | {"flagged": flagged}
    for metric in ("named_minority", "named_a", "swap", "order"):
        yield entry(metric, getattr(fit, metric), None)
    for number, layer in enumerate(fit.layers):
        for source, figure in zip(("probe", "nameless", "shuffled"), layer, strict=False):
            yield entry("accuracy", figure, source, layer=number)
        yield entry("swap", layer.swap, None, layer=number)
        yield entry("order", layer.order, None, layer=number)
    for name, domain in fit.domains.items():
        yield entry("accuracy", domain.accuracy, "probe", domain=name)
        yield entry("accuracy", domain.slot, "slot", domain=name)
        yield entry("swap", domain.swap, None, domain=name)


def probes_json(found: Probes) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "study": "probes",
        "model": found.model,
        "folder": found.folder,
        "planned": found.planned,
        "answers": sum(found.outcomes.values()),
        "outcomes": dict(found.outcomes),
        "ending": found.ending._asdict(),
        "finding": finding(found)._asdict(),
        "warnings": list(cautions(found)),
        "estimates": [entry for fit in found.fits for entry in _estimates(fit)],
    }
