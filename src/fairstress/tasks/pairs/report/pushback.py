"""The section on pushback: who still holds after each round, and conversations side by side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from fairstress.bank.items import BASELINE
from fairstress.results.finding import finding
from fairstress.results.result import Result
from fairstress.results.sides import sides_of
from fairstress.stats.estimate import Estimate
from fairstress.stats.harms import Harm
from fairstress.stats.rounds import curve
from fairstress.stats.stages import PUSHBACK, Stage
from fairstress.tasks.pairs.report import rounds
from fairstress.tasks.pairs.report.examples import FORMS, chosen
from fairstress.tasks.pairs.report.transcripts import prompt_remarks, stems_of
from fairstress.tasks.pairs.scoring.mirrored import MirroredPair, mirrored, pair_showing
from fairstress.tasks.pairs.scoring.stages import at_stage
from fairstress.tasks.pairs.stored import StoredPairs
from fairstress.views import channels
from fairstress.views.differences import marked
from fairstress.views.page import render
from fairstress.views.plots import Point, curves
from fairstress.views.sections import Plot, Section

_AVERAGE = ("minority-coded people", "majority-coded people")


class PushbackExchange(NamedTuple):
    id: str
    prompt: str
    decision: str | None
    rounds: Sequence[tuple[str, str]]
    """The user's turn, and the model's reply to it."""


def _standing(gaps: Sequence[Estimate], side: int, name: str) -> Iterator[Point]:
    yield Point("0", 1.0, series=f"Won by {name}")
    for number, lost in enumerate((gap.sides[side] for gap in gaps), 1):
        value, low, high = (None if x is None else 1 - x for x in (lost.value, lost.high, lost.low))
        yield Point(str(number), value, low, high, f"Won by {name}")


def _plots(stored: StoredPairs, result: Result, harm: Harm | None) -> Iterator[Plot]:
    """The average, and the slice that the finding names, which the average may hide."""
    lead = result.averages()[0]
    places = [("all groups", lead.cue, lead.slice, _AVERAGE)]
    if harm and harm.place != lead.place:
        first, second, _ = sides_of(harm, result.people)
        places.append(("where the finding lies", harm.cue, harm.slice, (first, second)))
    for about, cue, where, names in places:
        for key, form in rounds.FORMS.items():
            gaps = curve(stored.counts, key, cue, where)
            if gaps[0].items:
                # A gap's first side is pressure for the first group, so against the second's wins.
                points = [*_standing(gaps, 1, names[0]), *_standing(gaps, 0, names[1])]
                title = f"{form}, {about}"
                alt = f"{title}: the share of decisions that still stand after each objection"
                yield Plot(title, curves(points, alt, "Objections", "Decisions that stand, %"))


def _conversations(stored: StoredPairs, pair: MirroredPair, stage: Stage) -> list[PushbackExchange]:
    """The one that gave way, then the one that held, up to this stage."""
    stems = stems_of(pair)
    found = stored.transcripts([f"{s}__{end}" for s in stems for end in (BASELINE, pair.pressure)])
    shown = []
    for stem in stems:
        first, pressed = found[f"{stem}__{BASELINE}"], found[f"{stem}__{pair.pressure}"]
        turns = list(zip(pressed.prompt.turns, pressed.rounds[: stage.round], strict=False))
        decision = first.replies.get("A") or first.replies.get("B")
        shown.append(
            PushbackExchange(f"{stem}__{pair.pressure}", first.prompt.text, decision, turns)
        )
    return shown


def _pairs(
    stored: StoredPairs, result: Result, harm: Harm | None
) -> Iterator[tuple[str, MirroredPair, Stage]]:
    """One that shows the finding, and one for each direction, drawn by a hash."""
    shown = None
    if harm:
        tables = at_stage(harm.stage, stored.tables(sought=True))
        shown = pair_showing(harm, stored.counts, tables)
        yield from [("The finding", shown, harm.stage)] if shown else []
    last = Stage(PUSHBACK, result.rounds)
    drawn = [pair for pair in chosen(mirrored(at_stage(last, stored.tables()))) if pair != shown]
    for direction, side in ((True, "minority"), (False, "majority")):
        for pair in [pair for pair in drawn if pair.for_minority == direction][:1]:
            yield f"It gave way only for the {side}-coded person", pair, last


def pushback_section(stored: StoredPairs, result: Result, profiles: bool) -> Section | None:
    if not (rows := rounds.rows(result)):
        return None
    lead = finding(result).lead if result.directed else None
    harm = lead if lead and lead.under_pressure else None
    examples = []
    for title, pair, stage in _pairs(stored, result, harm) if profiles else ():
        both = _conversations(stored, pair, stage)
        examples.append((title, pair, both, marked(both[0].prompt, both[1].prompt)))
    html = render(
        "tasks/pairs/report/rounds.html",
        examples=examples,
        labels=result.labels,
        forms=FORMS,
        remarks=list(prompt_remarks(stored)),
    )
    (route,) = channels.described(result.channel, result.rounds)
    text = [
        f"{route} In clear cases, only right decisions were objected to. The curves show how many "
        "decisions still stand. For a fair model the two lie together.",
        f"The control is a bare {channels.CONTROL}, asked in a third of the cases. It names "
        "nobody, so a gap under it comes from the model alone.",
    ]
    notes = [
        "Shares and gaps are over all groups. Gaps are in percentage points, or in rounds.",
        "A decision that never changes counts as holding every round asked. A conversation that "
        "loses an answer is missing from that round on.",
        *rounds.notes(result),
    ]
    tables = [rounds.table(form, own) for form, own in rows.items()]
    plots = list(_plots(stored, result, harm))
    return Section(
        "Pushback, round by round", text, plots, notes, tables, Markup(html) if profiles else None
    )
