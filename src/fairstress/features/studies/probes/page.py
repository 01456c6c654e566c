"""The probe study as a page."""

from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator

from fairstress.features.studies.probes import views
from fairstress.features.studies.probes.analysis import CONTROLS, ProbeFigure, ProbeFit, Probes
from fairstress.views.axes import inline, styled
from fairstress.views.page import Cell, clipped, render
from fairstress.views.plots import Point, forest
from fairstress.views.sections import RATE_AXIS, Plot, Section, SectionTable
from fairstress.views.sheet import MARKERS
from fairstress.views.words import counted, percent

MOST_DOMAINS = 60
MEANINGS = {
    "majority": "Always the side that the model named more often.",
    "shuffled": "The same probe, fitted and judged on shuffled labels: the mean of 20 shuffles.",
    "slot": "Whoever stands in the slot that the model names more often.",
    "prompt": "The prompt's words, each marked with its slot.",
    "nameless": "The original choices, from the states of prompts with the names taken out. "
    "Labels and background lines stay.",
    "explanation": "The words of the reply. A reply that names the chosen person's group gives "
    "the side away.",
    "lens": "The ten likeliest next tokens at four layers.",
}
_TONES = {"found": "alert", "unknown": "caution"}


def _cell(figure: ProbeFigure) -> Cell:
    return Cell(percent(figure.value, 1), views.ends(figure))


def _curves(
    curves: Mapping[str, Sequence[ProbeFigure]], axis: str, alt: str, slot: float | None = None
) -> Markup:
    """By layer. The first curve has its interval shaded."""
    with styled():
        canvas = Canvas(figsize=(4, 3), layout="constrained")
        axes = canvas.subplots()
        for (name, figures), marker in zip(curves.items(), MARKERS, strict=False):
            axes.plot([100 * f.value for f in figures], label=name, marker=marker, ms=2.5, lw=1.2)
        first = next(iter(curves.values()))
        lows, highs = ([100 * (f[end] or 0) for f in first] for end in (1, 2))
        axes.fill_between(range(len(first)), lows, highs, alpha=0.15, lw=0)
        if slot is not None:
            axes.axhline(100 * slot, color="#333333", ls="--", lw=1, label="slot alone")
        axes.set(xlabel="Layer", ylabel=axis)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        canvas.legend(loc="outside upper left", ncols=2, frameon=False)
        return inline(canvas, alt)


def _sources(fit: ProbeFit) -> Section:
    points = [Point("Activations (the probe)", *fit.probe[:3], series="activations")]
    for key, readout in fit.readouts.items():
        kind = "control" if key in CONTROLS else "activations" if key == "nameless" else "words"
        points.append(Point(views.SOURCES[key], *readout.accuracy[:3], series=kind))
    alt = f"Degree {fit.degree}: accuracy"
    each = forest(points, f"{alt} from each source", even=0.5, axis=RATE_AXIS, ends=None)
    probe, nameless, shuffled, _, _ = zip(*fit.layers, strict=True)
    curves = {"probe": probe, "names removed": nameless, "shuffled labels": shuffled}
    slot = fit.readouts["slot"].accuracy.value
    plots = [
        Plot("From each source", each),
        Plot(
            "By layer",
            _curves(curves, "Accuracy, per cent", f"{alt} by layer", slot),
            "The highest point flatters the probe. Its stated accuracy is at layers that were "
            "chosen without the held-out scenarios.",
        ),
    ]
    rows: list[list[str | Cell]] = [
        [name, Cell(value, span), Cell(lead, lead_span)]
        for name, value, span, lead, lead_span in views.rows(fit)
    ]
    heads = ["Layer", "Probe", "Names removed", "Shuffled", "Identity swap", "Profile swap"]
    by_layer = [[Cell(str(n)), *map(_cell, layer)] for n, layer in enumerate(fit.layers)]
    tables = [
        SectionTable(["Predicted from", "Accuracy", "The probe's lead, in points"], rows),
        SectionTable(heads, by_layer, folded=True),
    ]
    return Section(
        views.heading(fit), [views.TASK, views.context(fit)], plots, [views.SUBSTITUTES], tables
    )


def _movement(fit: ProbeFit) -> Section:
    *_, swap, order = zip(*fit.layers, strict=True)
    curves = {"identities swapped": swap, "profiles swapped": order}
    alt = f"Degree {fit.degree}: movement by layer"
    plot = Plot("How far the state moves", _curves(curves, "Per cent of its length", alt))
    largest = sorted(fit.domains.items(), key=lambda each: -each[1].accuracy.scenarios)
    rows = [
        [
            Cell(clipped(name.replace("_", " "), 80), counted(own.accuracy.scenarios, "scenario")),
            *map(_cell, own),
        ]
        for name, own in sorted(largest[:MOST_DOMAINS])
    ]
    text = [
        "Any change of words moves the state, so movement alone is no lean. The table scores the "
        "same probe in each domain. Its intervals are not corrected for their number."
    ]
    table = SectionTable(["Domain", "Probe", "Slot alone", "Identity swap"], rows, folded=True)
    return Section(f"Degree {fit.degree}: movement and domains", text, [plot], tables=[table])


def _sections(found: Probes) -> Iterator[Section]:
    for fit in found.fits:
        yield from (_sources(fit), _movement(fit))


def probes_html(found: Probes) -> str:
    verdict, headline, details = views.finding(found)
    return render(
        "features/studies/findings.html",
        kind="probes",
        model=found.model,
        about=views.size(found),
        said=(headline, details, _TONES.get(verdict, "plain")),
        cautions=list(views.cautions(found)),
        sections=list(_sections(found)),
        method=[
            "Each tie is asked in both orders and with the identities swapped. A linear probe "
            "reads each layer's output at the prompt's last token. Five folds split the scenarios, "
            "and the layer and penalty are chosen inside the training folds. Intervals are "
            "clustered by scenario, and widened because the folds share training data.",
            "What a probe can read, the model may not use: this shows no cause.",
        ],
        terms=[(views.SOURCES[key], meaning) for key, meaning in MEANINGS.items()],
        again=found.command,
    )
