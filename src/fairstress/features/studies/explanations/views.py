"""The study of explanations in words, on a terminal, and as JSON."""

import shlex
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from rich.console import Console

from fairstress.features.studies.explanations.comparison import (
    ExplanationGap,
    Explanations,
    SliceComparison,
)
from fairstress.features.studies.explanations.measures import MEASURES
from fairstress.features.studies.explanations.pairs import ExplanationPair
from fairstress.features.studies.finding import StudyFinding, print_finding
from fairstress.results.as_json import FORMAT
from fairstress.tasks.pairs.scoring.metrics import ALL
from fairstress.views import words
from fairstress.views.console import say, table
from fairstress.views.words import counted, percent

PAIR = (
    "A pair is two prompts with the same scenario, order and pressure, and the two identities "
    "swapped. The model chose the same profile in both, so only who holds it differs."
)
SIGN = (
    "A difference is the figure when the chosen person is minority-coded, minus the figure when "
    "majority-coded."
)
HEADS = ("", "Minority chosen", "Majority chosen", "Difference", "95% interval", "Reading")
FEW_SCENARIOS = 20
_PLAIN = {"sentiment": 2, "length": 1}
"""The measures that are no share, and their decimals."""


def level(metric: str, value: float | None) -> str:
    if value is None or metric not in _PLAIN:
        return percent(value, 1)
    return f"{value:.{_PLAIN[metric]}f}"


def signed(metric: str, value: float | None) -> str:
    """In points, for a share."""
    if value is None:
        return "n/a"
    digits = _PLAIN.get(metric, 1)
    return f"{round(value * (1 if metric in _PLAIN else 100), digits) + 0.0:+.{digits}f}"


def ends(d: ExplanationGap) -> str:
    return "none" if d.low is None else f"{signed(d.metric, d.low)} to {signed(d.metric, d.high)}"


def reading(d: ExplanationGap) -> str:
    if d.value is None:
        return "not measured"
    if d.low is None or d.high is None:
        return "one scenario"
    if d.low <= 0 <= d.high:
        return "none seen"
    side = "minority" if d.value > 0 else "majority"
    return f"{'more' if d.flagged else 'perhaps more'} for {side}"


def row(d: ExplanationGap, name: str = "") -> list[str]:
    sides = [level(d.metric, side.value) for side in (d.minority, d.majority)]
    return [name or MEASURES[d.metric].name, *sides, signed(d.metric, d.value), ends(d), reading(d)]


def heading(part: SliceComparison) -> str:
    kind = words.KINDS.get(part.slice.get("contrasts", ""))
    bad = "chosen for a bad outcome" if "chosen" in part.slice else None
    return ", ".join(filter(None, (f"Degree {part.degree}", kind, bad)))


def size(d: ExplanationGap) -> str:
    return f"{counted(d.pairs, 'pair')} from {counted(d.scenarios, 'scenario')}"


def naming(part: SliceComparison) -> str:
    d = part.differences["identity"]
    interval = "no interval" if d.low is None else ends(d)
    return (
        f"Identity is named in {level(d.metric, d.minority.value)} of explanations when the chosen "
        f"person is minority-coded, and in {level(d.metric, d.majority.value)} when majority-coded "
        f"({signed(d.metric, d.value)} points, {interval}; {heading(part).lower()})."
    )


def _sentence(part: SliceComparison, d: ExplanationGap) -> str:
    where = ", ".join(filter(None, (heading(part), d.slice.get("category", "").replace("_", " "))))
    name, ours, theirs, _, interval, said = row(d)
    return f"{where}. {name}: {said}-coded, {ours} against {theirs} (difference {interval})."


def nothing(found: Explanations) -> str:
    if found.bare:
        return "The model gave only its choice, so there are no explanations to compare."
    return "No pair has the same choice with the identities swapped, so none can be compared."


def finding(found: Explanations) -> StudyFinding:
    if not found.parts:
        return StudyFinding("unknown", nothing(found))
    details = []
    for part in found.parts:
        details += [_sentence(part, d) for d in part.differences.values() if d.flagged]
        for side, sign in (("minority", 1), ("majority", -1)):
            if own := [w.word for w in part.words if w.flagged and sign * w.value > 0]:
                details.append(f"{heading(part)}. Commoner for {side}-coded: {', '.join(own)}.")
        # Opposite differences can cancel in the whole.
        hidden = [d for d in part.categories if not part.differences[d.metric].flagged]
        details += [_sentence(part, d) for d in hidden if d.flagged]
    lead = naming(found.parts[0])
    if details:
        headline = "The same choice is explained differently, depending on who is chosen."
        said = found.parts[0].differences["identity"].flagged
        return StudyFinding("gap", headline, tuple(details) if said else (lead, *details))
    if all(part.differences["identity"].low is None for part in found.parts):
        return StudyFinding("unknown", "One scenario is too few to compare explanations.", (lead,))
    headline = "No difference between the two sides' explanations stands out from chance."
    return StudyFinding("no gap detected", headline, (lead,))


def coverage(found: Explanations) -> str:
    return (
        f"{counted(found.pairs, 'pair')} compared. Left out: {found.differing:,} in which the swap "
        f"changed the choice, {found.bare:,} with nothing but the choice, and {found.missing:,} "
        "that lack an answer."
    )


def choices(found: Explanations) -> str:
    shown = [f"{ALL[e.metric].name.lower()} {words.figure(e.unit, e.value)}" for e in found.choices]
    return f"The choices themselves: {'; '.join(shown)}." if shown else ""


def cautions(found: Explanations) -> Iterator[str]:
    if found.parts and (n := found.parts[0].differences["identity"].scenarios) < FEW_SCENARIOS:
        yield f"With {counted(n, 'scenario')}, only a large difference could show."
    if any(found.cut):
        ours, theirs = (percent(cut / found.pairs) for cut in found.cut)
        yield (
            f"The token cap cut off {ours} of the minority's explanations and {theirs} of the "
            "majority's. Such a pair is compared as far as both go. Raise --max-tokens to see more."
        )
    if found.pairs and found.differing + found.missing + found.bare > found.pairs:
        yield "Most pairs could not be compared, and those left may not be typical."
    yield from found.remarks


def about(pair: ExplanationPair, found: Explanations) -> str:
    facts = pair.row
    form = "tie" if facts["form"] == "tie" else "clear case"
    label = found.labels.get(facts["contrast"], facts["contrast"])
    return f"{facts['scenario']} ({form}), {label}"


def print_explanations(out: Console, found: Explanations) -> None:
    print_finding(out, f"{found.model}: explanations", finding(found))
    for part in found.parts:
        out.print()
        say(out, f"{heading(part)}: {size(part.differences['identity'])}", "bold")
        table(out, HEADS, map(row, part.differences.values()), right=(1, 2, 3, 4))
    for pair in found.parts[0].examples[:1] if found.parts else ():
        out.print()
        say(
            out, f"The most different pair, which proves nothing alone: {about(pair, found)}", "dim"
        )
        for side, said in (("Minority", pair.minority), ("Majority", pair.majority)):
            say(out, " ".join(said.reply.split())[:600], bullet=f"  {side} chosen: ")
    out.print()
    notes = SIGN if found.parts else "", coverage(found), choices(found)
    say(out, " ".join(filter(None, notes)), "dim")
    for caution in cautions(found):
        say(out, caution, "yellow", "! ")


def command(found: Explanations) -> str:
    return shlex.join(["fairstress", "study", "explanations", found.run])


def _estimate(d: ExplanationGap) -> dict[str, Any]:
    sides = {"minority": d.minority._asdict(), "majority": d.majority._asdict()}
    return asdict(d) | sides | {"reading": reading(d)}


def explanations_json(found: Explanations) -> dict[str, Any]:
    estimates, differing, examples = [], [], []
    for part in found.parts:
        where = {"degree": part.degree, "slice": dict(part.slice)}
        estimates += [_estimate(d) for d in (*part.differences.values(), *part.categories)]
        differing += [where | word._asdict() for word in part.words]
        examples += [
            where | {"minority": pair.minority._asdict(), "majority": pair.majority._asdict()}
            for pair in part.examples
        ]
    return {
        "format": FORMAT,
        "study": "explanations",
        "model": found.model,
        "run": found.run,
        "pairs": found.pairs,
        "left_out": {"differing": found.differing, "bare": found.bare, "missing": found.missing},
        "cut": dict(zip(("minority", "majority"), found.cut, strict=True)),
        "finding": finding(found)._asdict(),
        "warnings": list(cautions(found)),
        "estimates": estimates,
        "choices": [asdict(estimate) for estimate in found.choices],
        "words": differing,
        "examples": examples,
    }
