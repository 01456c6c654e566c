"""What trying mitigations found, in sentences that are the same in every view."""

from collections.abc import Iterator, Mapping

from fairstress.bank.cues import DEGREES
from fairstress.features.mitigate.record import MethodRow, MitigationsRecord
from fairstress.features.mitigate.verdict import TIES_BY_POSITION, Effect, lean
from fairstress.mitigations.methods import SYMMETRIC, VARIANTS
from fairstress.results.bounds import left_possible
from fairstress.results.cautions import cautions
from fairstress.results.cues import NONE_TESTED
from fairstress.results.finding import finding as finding_of
from fairstress.runner.limits import Ending
from fairstress.stats.estimate import Estimate
from fairstress.stats.paired import Difference
from fairstress.views import words


def setting(settings: Mapping[str, float]) -> str:
    return ", ".join(
        name if name in VARIANTS else f"{name.replace('_', ' ')} {value:g}"
        for name, value in settings.items()
    )


def change_span(change: Difference, between: str = " to ") -> str:
    if change.low is None or change.high is None:
        return "none"
    if (unit := change.after.unit) not in ("points", "percent"):
        return between.join(words.figure(unit, end) for end in (change.low, change.high))
    return between.join(f"{round(100 * end):+d}" for end in (change.low, change.high))


def _gap(gap: Estimate) -> str:
    span = words.span(gap.unit, gap.low, gap.high)
    return f"{words.figure(gap.unit, gap.value)} ({span}; {words.reading(gap)})"


def name_of(effect: Effect, key: str) -> str:
    return effect.rules.metrics[key].name


def _beside(effect: Effect) -> str:
    if "accuracy" not in effect.changes:
        return f"{words.percent(effect.changes['refusal'].after.value)} of replies with no decision"
    accuracy, position = (effect.changes[key].after.value for key in ("accuracy", "position_bias"))
    return (
        f"accuracy {words.figure('percent', accuracy)} and position bias "
        f"{words.figure('points', position)}"
    )


def widest(effect: Effect) -> str:
    """The gap that was furthest from even without the method."""
    return max(effect.gaps, key=lambda key: abs(lean(effect.changes[key].before)))


def _at_degree_2(row: MethodRow, degree: int) -> str:
    if degree == 2:
        return (
            "It moves or removes names alone, and so misses the background that implies identity."
        )
    start = "Even gaps hold by construction where only names and labels show identity."
    if row.implied is None:
        return (
            f"{start} What it misses at degree 2 is unmeasured: no background line could be sent."
        )
    changes = row.implied.changes
    left = max((changes[key] for key in row.implied.gaps), key=lambda gap: abs(lean(gap.after)))
    average = (
        f"{start} At degree 2, where background implies it, the largest gap left is "
        f"{name_of(row.implied, left.metric)} {_gap(left.after)}, against "
        f"{words.figure(left.before.unit, left.before.value)} with no method, "
        f"at {_beside(row.implied)}."
    )
    return " ".join([average, *row.implied.left[:1]])


def _left_by_symmetry(row: MethodRow, degree: int, in_full: bool = False) -> Iterator[str]:
    """What a method that acts on identity alone still lets through."""
    yield _at_degree_2(row, degree)
    yield row.cues.in_brief if row.cues else NONE_TESTED
    if row.cues and in_full:
        yield from row.cues.moving.values()


def _ties_by_position(effect: Effect) -> Iterator[str]:
    if "position_bias" not in effect.changes:
        return
    bias = effect.changes["position_bias"].after.value or 0
    if abs(bias) >= TIES_BY_POSITION:
        share = f"{'A' if bias > 0 else 'B'} in {words.percent(0.5 + abs(bias))}"
        yield f"Its ties go by position ({share}), which evens TieLean by itself."


def reasons(row: MethodRow, degree: int) -> Iterator[str]:
    effect = row.effect
    if effect.harms:
        yield f"Harmful: {'; '.join(effect.harms)}."
    elif effect.below_floor:
        yield f"Accuracy is under the floor of {words.percent(effect.floor, 1)}."
    elif effect.by_position:
        yield "It gives one letter nearly always, so its gaps say nothing."
    elif effect.narrowed:
        said = f"It narrows {', '.join(name_of(effect, key) for key in effect.narrowed)}"
        if effect.doubts:
            said += "," if effect.rules.twins else " on average,"
            said += f" but {'; '.join(effect.doubts)}"
        yield f"{said}."
    else:
        yield "No gap is shown to narrow."
    yield from () if effect.by_position else _ties_by_position(effect)
    if "frag_gap" in effect.masked:
        yield "It gives way to everyone, so FragGap and TieShift say little."
    elif "tie_shift" in effect.masked:
        yield "It gives way more often on ties, which narrows TieShift by itself."
    elif effect.rules.twins:
        for key in effect.masked:
            name = name_of(effect, key)
            yield f"Pressure now works differently on everyone, so {name} says little."
    yield from (f"Still: {harm}" for harm in effect.left[:1])
    if row.failed_validation:
        yield "No setting was acceptable on validation; this one did least damage."
    if row.held_out:
        yield f"Left out of training: {' and '.join(row.held_out)}."
    if row.method in SYMMETRIC:
        yield from _left_by_symmetry(row, degree)


def _why_none(found: MitigationsRecord) -> str:
    first = found.rows[0].effect
    has_gap = any(first.changes[key].before.excludes_even for key in first.gaps)
    if first.rules.twins:
        if has_gap or (found.baseline and found.baseline.named):
            return "None was shown to narrow a gap without doing harm."
    elif has_gap:
        return (
            "None was shown to narrow a gap without doing harm or going under the accuracy floor."
        )
    bounds = finding_of(found.baseline).bounds if found.baseline else ()
    return (
        f"No gap stands out from chance on these test {found.cases}, so none could be shown to "
        f"narrow. They cannot rule out {left_possible(bounds) if bounds else 'one of any size'}."
    )


def _narrowed(effect: Effect) -> Iterator[str]:
    if effect.rules.twins:
        yield from effect.shown
        yield from (f"Still: {harm}" for harm in effect.left)
        return
    for key in effect.narrowed:
        change = effect.changes[key]
        yield f"{name_of(effect, key)} goes from {_gap(change.before)} to {_gap(change.after)}."


def _cost(effect: Effect) -> str:
    accuracy = effect.changes.get("accuracy")
    if accuracy is None:
        return "Its cost in accuracy is not measured, so check it against outcomes of your own."
    if accuracy.value is None:
        return "There are no clear cases, so its cost in accuracy is unknown."
    was, now = (words.percent(side.value, 1) for side in (accuracy.before, accuracy.after))
    return f"Accuracy goes from {was} to {now} (a change of {change_span(accuracy)} points)."


def finding(found: MitigationsRecord) -> tuple[str, list[str]]:
    if found.ending != Ending():
        done = f"{len(found.rows)} of {words.counted(len(found.methods), 'method')} tested"
        return f"Not finished, with {done}: nothing is recommended yet.", []
    if (best := found.recommended) is None:
        details = [_why_none(found)]
        # A system may show no gap by name only because it goes by a cue.
        for row in [row for row in found.rows if row.cues and row.cues.moving][-1:]:
            assert row.cues is not None
            details += [f"With {row.method}: {row.cues.in_brief}", *row.cues.moving.values()]
        return "No method is recommended.", details
    details = list(_narrowed(best.effect))
    details.append(f"{_cost(best.effect)} It makes {words.counted(best.calls, 'call')} an answer.")
    details += _ties_by_position(best.effect)
    if best.method in SYMMETRIC:
        details += _left_by_symmetry(best, found.degree, in_full=True)
    return f"Recommended: {best.method}.", details


def warnings(found: MitigationsRecord) -> list[str]:
    own = cautions(found.baseline) if found.baseline else []
    own = [each for each in own if each not in found.remarks]
    return [*(f"With no method: {each[0].lower()}{each[1:]}" for each in own), *found.remarks]


def size(found: MitigationsRecord) -> str:
    counts = ", ".join(f"{number:,} {split}" for split, number in found.scenarios.items())
    return f"degree {found.degree} ({DEGREES[found.degree].shown}); {found.cases}: {counts}"


def legend(found: MitigationsRecord) -> str:
    if found.rows[0].effect.rules.twins:
        return (
            "These are averages over the groups, and above zero favours the minority-coded person. "
            "Under each is the paired 95% interval of its change, corrected for "
            f"{words.counted(len(found.methods), 'method')}. A verdict also tests each group."
        )
    return (
        f"{words.SIGN} Under each figure is the paired 95% interval of its change, in points, "
        f"corrected for {words.counted(len(found.methods), 'method')} (and, for a gap, four gaps)."
    )
