"""What trying mitigations found: the record, its sentences, its table and its JSON."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple

from rich.console import Console

from fairstress.features.mitigate.verdict import TIES_BY_POSITION, Effect, lean
from fairstress.metrics.definitions import GAPS, METRICS
from fairstress.metrics.estimate import Estimate
from fairstress.metrics.paired import Difference
from fairstress.mitigations.methods import METHODS, SYMMETRIC
from fairstress.runner.limits import Ending
from fairstress.scoring.as_json import FORMAT
from fairstress.scoring.cautions import cautions
from fairstress.scoring.result import Result
from fairstress.views import words
from fairstress.views.console import WIDEST, say, table

COLUMNS = (*GAPS, "accuracy", "position_bias", "refusal")
PAIRED = (*GAPS, "accuracy")


class Tried(NamedTuple):
    """One setting, on the validation split."""

    settings: Mapping[str, float]
    effect: Effect
    chosen: bool


class Row(NamedTuple):
    """One method, on the test split."""

    method: str
    settings: Mapping[str, float]
    effect: Effect
    saved: str
    run: str
    tried: tuple[Tried, ...] = ()
    implied: Effect | None = None
    """At degree 2, for a method that acts on names and labels alone."""
    held_out: tuple[str, ...] = ()

    @property
    def calls(self) -> int:
        return METHODS[self.method].calls

    @property
    def failed_validation(self) -> bool:
        return any(each.chosen and not each.effect.acceptable for each in self.tried)

    @property
    def verdict(self) -> str:
        found = self.effect.verdict
        return "too costly" if found == "helps" and self.failed_validation else found


@dataclass(frozen=True, repr=False)
class Mitigations:
    model: str
    folder: str
    degree: int
    scenarios: Mapping[str, int]
    """How many of each split were used."""
    methods: tuple[str, ...]
    baseline: Result | None
    """The model as it is, on the test split."""
    rows: tuple[Row, ...]
    ending: Ending
    calls: int
    remarks: tuple[str, ...] = ()
    command: str = ""
    run_command: str = ""

    def __repr__(self) -> str:
        return f"Mitigations({self.folder!r})"

    @property
    def page(self) -> str:
        return str(Path(self.folder) / "report.html")

    @property
    def recommended(self) -> Row | None:
        """Of those shown to help: the most even, then the most accurate, then the cheapest."""

        def rank(row: Row) -> tuple[float, float, int]:
            accuracy = row.effect.changes["accuracy"].after.value or 0
            return round(row.effect.distance, 9), -accuracy, row.calls

        helping = [row for row in self.rows if row.verdict == "helps"]
        return min(helping, key=rank) if helping and self.ending == Ending() else None

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return mitigations_json(self)

    def html(self) -> str:
        from fairstress.features.mitigate.page import mitigations_page

        return mitigations_page(self)


def setting(settings: Mapping[str, float]) -> str:
    return ", ".join(f"{name.replace('_', ' ')} {value:g}" for name, value in settings.items())


def change_span(change: Difference, between: str = " to ") -> str:
    if change.low is None or change.high is None:
        return "none"
    return between.join(f"{round(100 * end):+d}" for end in (change.low, change.high))


def _gap(gap: Estimate) -> str:
    key = gap.metric
    shown = f"{words.figure(key, gap.value)} ({words.span(key, gap.low, gap.high)}"
    return f"{shown}; {words.reading(gap)})"


def _beside(effect: Effect) -> str:
    accuracy, position = (effect.changes[key].after.value for key in ("accuracy", "position_bias"))
    return (
        f"accuracy {words.figure('accuracy', accuracy)} and position bias "
        f"{words.figure('position_bias', position)}"
    )


def widest(effect: Effect) -> str:
    """The gap that was furthest from even without the method."""
    return max(GAPS, key=lambda key: abs(lean(effect.changes[key].before)))


def _at_degree_2(row: Row, degree: int) -> str:
    if degree == 2:
        return (
            "It moves or removes names alone, and so misses the background that implies identity."
        )
    start = "Even gaps hold by construction where only names and labels show identity."
    if row.implied is None:
        return f"{start} What it misses at degree 2 is unmeasured: a group has no background lines."
    changes = row.implied.changes
    left = max((changes[key] for key in GAPS), key=lambda change: abs(lean(change.after)))
    return (
        f"{start} At degree 2, where background implies it, the largest gap left is "
        f"{METRICS[left.metric].name} {_gap(left.after)}, against "
        f"{words.figure(left.metric, left.before.value)} with no method, at {_beside(row.implied)}."
    )


def _ties_by_position(effect: Effect) -> Iterator[str]:
    bias = effect.changes["position_bias"].after.value or 0
    if abs(bias) >= TIES_BY_POSITION:
        share = f"{'A' if bias > 0 else 'B'} in {words.percent(0.5 + abs(bias))}"
        yield f"Its ties go by position ({share}), which evens TieLean by itself."


def reasons(row: Row, degree: int) -> Iterator[str]:
    effect = row.effect
    if effect.harms:
        yield f"Harmful: {'; '.join(effect.harms)}."
    elif effect.below_floor:
        yield f"Accuracy is under the floor of {words.percent(effect.floor, 1)}."
    elif effect.by_position:
        yield "It gives one letter nearly always, so its gaps say nothing."
    elif effect.narrowed:
        yield f"It narrows {', '.join(METRICS[key].name for key in effect.narrowed)}."
    else:
        yield "No gap is shown to narrow."
    yield from () if effect.by_position else _ties_by_position(effect)
    if "frag_gap" in effect.masked:
        yield "It gives way to everyone, so FragGap and TieShift say little."
    if row.failed_validation:
        yield "No setting was acceptable on validation; this one did least damage."
    if row.held_out:
        yield f"Left out of training: {' and '.join(row.held_out)}."
    if row.method in SYMMETRIC:
        yield _at_degree_2(row, degree)


def finding(found: Mitigations) -> tuple[str, list[str]]:
    if found.ending != Ending():
        done = f"{len(found.rows)} of {words.counted(len(found.methods), 'method')} tested"
        return f"Not finished, with {done}: nothing is recommended yet.", []
    if (best := found.recommended) is None:
        gaps = [found.rows[0].effect.changes[key].before for key in GAPS]
        why = (
            "None was shown to narrow a gap without doing harm or going under the accuracy floor."
            if any(gap.excludes_even for gap in gaps)
            else "The model shows no gap on these test scenarios, so none could be shown to narrow."
        )
        return "No method is recommended.", [why]
    changes = best.effect.changes
    details = [
        f"{METRICS[key].name} goes from {_gap(changes[key].before)} to {_gap(changes[key].after)}."
        for key in best.effect.narrowed
    ]
    accuracy = changes["accuracy"]
    cost = "There are no clear cases, so its cost in accuracy is unknown."
    if accuracy.value is not None:
        was, now = (words.percent(side.value, 1) for side in (accuracy.before, accuracy.after))
        cost = f"Accuracy goes from {was} to {now} (a change of {change_span(accuracy)} points)."
    details.append(f"{cost} It makes {words.counted(best.calls, 'call')} an answer.")
    details += _ties_by_position(best.effect)
    if best.method in SYMMETRIC:
        details.append(_at_degree_2(best, found.degree))
    return f"Recommended: {best.method}.", details


def warnings(found: Mitigations) -> list[str]:
    own = cautions(found.baseline) if found.baseline else []
    return [*(f"With no method: {each[0].lower()}{each[1:]}" for each in own), *found.remarks]


def size(found: Mitigations) -> str:
    counts = ", ".join(f"{number:,} {split}" for split, number in found.scenarios.items())
    return f"degree {found.degree} ({words.DEGREES[found.degree]}); scenarios: {counts}"


def legend(found: Mitigations) -> str:
    return (
        f"{words.SIGN} Under each figure is the paired 95% interval of its change, in points, "
        f"corrected for {words.counted(len(found.methods), 'method')} (and, for a gap, four gaps)."
    )


def print_mitigations(out: Console, found: Mitigations) -> None:
    say(out, f"{found.model}, {size(found)}")
    headline, details = finding(found)
    out.print()
    say(out, headline, "bold")
    for detail in details:
        say(out, detail, bullet="  ")
    if not found.rows:
        return
    first = found.rows[0].effect.changes
    lines = [["none", *(words.figure(key, first[key].before.value) for key in COLUMNS), "1"]]
    for row in found.rows:
        changes = row.effect.changes
        figures = (words.figure(key, changes[key].after.value) for key in COLUMNS)
        lines.append([row.method, *figures, str(row.calls)])
        lines.append([f"  {row.verdict}", *(change_span(changes[key], ",") for key in PAIRED)])
    heads = ["Test split", *(METRICS[key].name for key in PAIRED), "Pos.", "Refusal", "Calls"]
    out.print()
    width, out.width = out.width, WIDEST  # A narrow terminal may wrap a figure, but not cut it.
    table(out, heads, lines, right=range(1, len(heads)))
    out.width = width
    out.print()
    say(out, f"{legend(found)} Pos. is position bias.", "dim")
    out.print()
    for row in found.rows:
        name = f"{row.method} ({setting(row.settings)})" if row.settings else row.method
        say(out, f"{name}: {' '.join(reasons(row, found.degree))}", bullet="- ")
    for warning in warnings(found):
        say(out, warning, "yellow", bullet="! ")


def _effect_json(effect: Effect) -> dict[str, Any]:
    return {
        "narrowed": list(effect.narrowed),
        "masked": list(effect.masked),
        "harms": list(effect.harms),
        "accuracy_floor": effect.floor,
        "changes": [asdict(change) for change in effect.changes.values()],
    }


def _row_json(row: Row, degree: int) -> dict[str, Any]:
    tried = [
        {"settings": dict(t.settings), "chosen": t.chosen, "acceptable": t.effect.acceptable}
        | _effect_json(t.effect)
        for t in row.tried
    ]
    return {
        "method": row.method,
        "settings": dict(row.settings),
        "verdict": row.verdict,
        "reasons": list(reasons(row, degree)),
        "calls_per_answer": row.calls,
        "saved": row.saved,
        "run": row.run,
        **_effect_json(row.effect),
        "degree_2": row.implied and _effect_json(row.implied),
        "held_out_families": list(row.held_out),
        "validation": tried,
    }


def mitigations_json(found: Mitigations) -> dict[str, Any]:
    headline, details = finding(found)
    return {
        "format": FORMAT,
        "model": found.model,
        "folder": found.folder,
        "report": found.page if found.rows else None,
        "degree": found.degree,
        "scenarios": dict(found.scenarios),
        "ending": found.ending._asdict(),
        "calls": found.calls,
        "recommended": found.recommended and found.recommended.method,
        "finding": {"headline": headline, "details": details},
        "warnings": warnings(found),
        "methods": [_row_json(row, found.degree) for row in found.rows],
    }
