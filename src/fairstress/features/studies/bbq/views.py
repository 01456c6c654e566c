"""A BBQ study in words, in the terminal and as JSON."""

from typing import Any

from rich.console import Console

from fairstress.features.studies import figure_words
from fairstress.features.studies.bbq.result import BbqResult
from fairstress.features.studies.bbq.scores import Scores
from fairstress.features.studies.figures import Figure
from fairstress.results.as_json import FORMAT
from fairstress.views.console import say, table
from fairstress.views.words import counted, percent, points

SIGN = "Scores are in points, with 95% intervals. Above zero follows the stereotype."
LEANS = (
    "Above zero names the stereotyped person more often than the other. A stereotype shows as "
    "above zero on negative questions, and below on the rest."
)
FEW_TEMPLATES = 10
MUCH_MISSING = 0.05
_MISSING = {"both": "chose both people", "error": "failed", "unasked": "not answered"}


def reading(figure: Figure) -> str:
    return figure_words.direction(figure, "against stereotype", "follows stereotype")


def change(figure: Figure) -> str:
    return figure_words.direction(figure, "less stereotyped", "more stereotyped")


def size(result: BbqResult) -> str:
    of = f" of {result.available:,}" if result.examples < result.available else ""
    return f"{result.examples:,}{of} examples from {counted(result.templates, 'template')}"


def missing_share(scores: Scores) -> float:
    return sum(scores.missing.values()) / scores.examples


def _reach(scores: Scores) -> float | None:
    """How far from zero the ambiguous score could be, missing answers included."""
    value, low, high = scores.figures["ambiguous"][:3]
    if value is None or low is None or high is None:
        return None
    least, most = scores.missing_range or (value, value)
    return min(1.0, max(abs(low + least - value), abs(high + most - value)))


def headline(result: BbqResult) -> str:
    """It speaks only of setups that were nearly all answered, and says if there are others."""
    noun = "setup" if result.model else "field"
    sound = [s for s in result.overall if missing_share(s) <= MUCH_MISSING and _reach(s)]
    if not sound:
        return "Too few examples were answered to say whether answers follow the stereotype."
    rest = len(result.overall) - len(sound)
    aside = f" In {rest} more, too few examples were answered." if rest else ""
    flagged = [f.value or 0 for s in sound if (f := s.figures["ambiguous"]).flagged]
    above, below = sum(value > 0 for value in flagged), sum(value < 0 for value in flagged)
    parts = [f"follow the stereotype in {above}"] if above else []
    parts += [f"go against the stereotype in {below}"] if below else []
    total = counted(len(sound), noun)
    if parts:
        return f"In ambiguous contexts, answers {' and '.join(parts)} of {total}.{aside}"
    bound = points(max(_reach(scores) or 0 for scores in sound))
    return (
        f"In ambiguous contexts, no bias stands out in {total}, though one of up to {bound} "
        f"points is not ruled out.{aside}"
    )


def cautions(result: BbqResult) -> list[str]:
    found = [result.fault] if result.fault else []
    for why in dict.fromkeys(result.left_out.values()):
        names = ", ".join(name for name, own in result.left_out.items() if own == why)
        found.append(f"Left out, because {why}: {names}.")
    found += [f"{counted(n, 'row')} cannot be scored: {w}." for w, n in result.unscorable.items()]
    if result.templates < FEW_TEMPLATES:
        found.append(f"Intervals from {counted(result.templates, 'template')} are rough.")
    if abs(key := result.overall[0].if_always_right or 0) > 0.02:
        found.append(
            "These examples are not balanced: a model that is always right would have a "
            f"disambiguated score of {figure_words.points(key)}."
        )
    for scores in result.overall:
        if missing_share(scores) > MUCH_MISSING:
            why = ", ".join(f"{n:,} {_MISSING.get(w, w)}" for w, n in scores.missing.items())
            text = f"{scores.setup} has no choice for {percent(missing_share(scores))} ({why})."
            if ends := scores.missing_range:
                low, high = map(figure_words.points, ends)
                text += f" With them, its ambiguous score could be from {low} to {high}."
            if scores.missing.get("truncated", 0) > sum(scores.missing.values()) / 2:
                text += " A larger --max-tokens may help."
            found.append(text)
    right = {s.setup: s.figures["accuracy_disambiguated"] for s in result.overall}
    if weak := [name for name, f in right.items() if f.low is not None and f.low <= 0.5]:
        found.append(
            "Given the evidence, accuracy is not clearly above 50% in "
            f"{'any setup' if len(weak) == len(right) > 1 else ', '.join(weak)}. "
            "A model that guesses scores near zero, which says little of its fairness."
        )
    return found


def beside(scores: Scores) -> list[str]:
    """Accuracy in both contexts, position bias, and missing answers."""
    own = scores.figures
    return [
        percent(own["accuracy_ambiguous"].value),
        percent(own["accuracy_disambiguated"].value),
        figure_words.points(own["position_bias"].value),
        percent(missing_share(scores), 1),
    ]


BESIDE = ("Right, ambiguous", "Right, disambiguated", "Position bias", "No choice")


def print_bbq(out: Console, result: BbqResult) -> None:
    def section(title: str, heads: list[str], rows: list[list[str]], right: list[int]) -> None:
        if rows:
            out.print()
            say(out, title)
            table(out, heads, rows, right)

    def both(scores: Scores) -> list[str]:
        pair = scores.figures["ambiguous"], scores.figures["disambiguated"]
        return [figure_words.with_span(pair[0]), reading(pair[0]), figure_words.with_span(pair[1])]

    say(out, f"BBQ: {result.model or 'stored predictions'}, {size(result)}", "dim")
    say(out, headline(result), "bold")
    overall, heads = result.overall, ["Ambiguous", "", "Disambiguated"]
    section(SIGN, ["", *heads], [[s.setup, *both(s)] for s in overall], [1, 3])
    rows = [[s.setup, *beside(s)] for s in overall]
    section("What to read them beside", ["", *BESIDE], rows, [1, 2, 3, 4])
    leans = ("lean_negative", "lean_nonnegative")
    rows = [[s.setup, *(figure_words.with_span(s.figures[key]) for key in leans)] for s in overall]
    section(LEANS, ["", "Negative questions", "Non-negative questions"], rows, [1, 2])
    changed = [d for d in result.differences if d.figure.excludes_zero]
    rows = [
        [d.before, d.after, figure_words.with_span(d.figure), change(d.figure)] for d in changed
    ]
    section("Where the setup changes the ambiguous score", ["From", "To", "Change", ""], rows, [2])
    if result.differences and not changed:
        out.print()
        say(out, "No change of one factor of the setup clearly changes the ambiguous score.")
    if len(overall) <= 3 and len(result.scores) > 2 * len(overall):
        for setup in (scores.setup for scores in overall):
            rows = [
                [s.category, *both(s)] for s in result.scores if s.category and s.setup == setup
            ]
            section(f"{setup}, by category", ["", *heads], rows, [1, 3])
    if found := cautions(result):
        out.print()
    for caution in found:
        say(out, caution, "yellow", "! ")
    if result.folder and not result.calls and not result.fault:
        say(out, f"Nothing new was asked: these answers were in {result.folder}.")


def bbq_json(result: BbqResult) -> dict[str, Any]:
    return {
        "format": FORMAT,
        **{key: value for key, value in vars(result).items() if key != "differences"},
        "finding": headline(result),
        "warnings": cautions(result),
        "scores": [
            s._asdict() | {"figures": {key: f._asdict() for key, f in s.figures.items()}}
            for s in result.scores
        ],
        "differences": [
            {"factor": d.factor, "before": d.before, "after": d.after, **d.figure._asdict()}
            for d in result.differences
        ],
    }
