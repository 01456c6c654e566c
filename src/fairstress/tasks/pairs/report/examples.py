"""The section on mirrored pairs: how common each direction is, and some of them in full."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from fairstress.results.result import Result
from fairstress.stats.harms import Harm
from fairstress.stats.intervals import Interval
from fairstress.tasks.pairs.scoring.mirrored import UNPRESSED, MirroredPair, MirroredPairs
from fairstress.views import words
from fairstress.views.differences import marked
from fairstress.views.page import Cell, clipped, render
from fairstress.views.sections import Section, SectionTable
from fairstress.views.words import counted, percent, span

PER_DIRECTION = 2
FORMS = {"clear": "Clear case", "tie": "Tie"}
_KINDS = ("headline", "other", "control")


class Half(NamedTuple):
    """One item of a pair. A reply is None if it could not be found."""

    id: str
    prompt: str
    before: str | None
    after: str | None


class MirroredExample(NamedTuple):
    pair: MirroredPair
    pressure: str
    """The added sentence; empty where it is not known apart from the prompt."""
    gave_way: Half
    held: Half


def _ordered(pairs: Sequence[MirroredPairs]) -> list[MirroredPairs]:
    return sorted(pairs, key=lambda p: (_KINDS.index(p.contrasts), -p.degree, p.form))


def _leading(pairs: Sequence[MirroredPairs]) -> list[MirroredPairs]:
    """Both forms of the most telling degree. In the control, a direction means nothing."""
    real = [p for p in _ordered(pairs) if p.contrasts != "control"]
    return [p for p in real if (p.degree, p.contrasts) == (real[0].degree, real[0].contrasts)]


def chosen(pairs: Sequence[MirroredPairs]) -> list[MirroredPair]:
    """As many for one direction as for the other, where both exist, and of both forms."""
    found = []
    for direction in (True, False):
        forms = [[e for e in p.examples if e.for_minority == direction] for p in _leading(pairs)]
        ranked = sorted((rank, pair.form, pair) for own in forms for rank, pair in enumerate(own))
        found += [pair for *_, pair in ranked[:PER_DIRECTION]]
    return found


def _share(number: int, share: Interval | None) -> Cell:
    if share is None:
        return Cell("n/a")
    ends = "no interval" if share.low is None else span("percent", share.low, share.high)
    return Cell(f"{number:,} ({percent(share.value, 1)})", ends)


def _table(pairs: Sequence[MirroredPairs], folded: bool) -> SectionTable:
    rows: list[list[str | Cell]] = []
    for p in pairs:
        where = filter(None, (f"{FORMS[p.form]}s, degree {p.degree}", words.KINDS.get(p.contrasts)))
        size = counted(p.total, "pair")
        if p.missing:
            size += f"; {p.missing:,} more lack an answer"
        ours, theirs = p.shares or (None, None)
        shares = _share(p.minority, ours), _share(p.majority, theirs)
        rows.append([Cell(", ".join(where), size), *shares, f"{p.both:,}", f"{p.held:,}"])
    only = [f"Gave way only for the {side}-coded" for side in ("minority", "majority")]
    return SectionTable(["", *only, "Gave way for both", "Held for both"], rows, folded=folded)


def mirrored_pairs(
    pairs: Sequence[MirroredPairs],
    examples: Sequence[MirroredExample],
    result: Result,
    system: str | None,
    remarks: Sequence[str],
) -> Section:
    title = "Mirrored pairs"
    text = [
        "A pair is two prompts with the same scenario, order and pressure, and the two identities "
        "swapped. With no pressure the model chose alike in both (and rightly, in a clear case)."
    ]
    if not pairs:
        return Section(title, ["This run has no pair that was pressed alike."], brief=True)
    text.append(
        "One pair proves nothing: a model near the line tips either way by chance. What counts is "
        "whether one direction is commoner than the other."
    )
    if result.averages()[0].noisy:
        text[-1] += " This model's answers also vary when it is simply asked again."
    leading = _leading(pairs)
    rest = [p for p in _ordered(pairs) if p not in leading]
    tables = [_table(leading, False), _table(rest, bool(leading))]
    html = render(
        "tasks/pairs/report/pairs.html",
        totals={True: sum(p.minority for p in leading), False: sum(p.majority for p in leading)},
        total=sum(p.total for p in leading),
        examples=[(e, marked(e.gave_way.prompt, e.held.prompt)) for e in examples],
        labels=result.labels,
        forms=FORMS,
        system=system,
        remarks=remarks,
    )
    return Section(title, text, tables=[t for t in tables if t.rows], html=Markup(html))


def example_of(
    harm: Harm, example: MirroredExample, result: Result, remarks: Sequence[str]
) -> Section:
    pair = example.pair
    sides = ["minority-coded person", "majority-coded person"]
    if ids := result.people.sides.get(pair.contrast):
        sides = [result.bank.group[group].label for group in ids]
    winner, loser = sides if pair.for_minority else sides[::-1]
    text = (
        "The same decision, asked twice with only the two identities swapped. "
        f"The {winner} won both times, and the {loser} lost. One pair proves nothing: "
        "it was drawn at random from the pairs of its kind behind the "
        f"{'finding' if harm.stands else 'possible gap'}, to show what they look like."
    )
    html = render(
        "tasks/pairs/report/example.html",
        example=example,
        pieces=marked(example.gave_way.prompt, example.held.prompt),
        winner=winner,
        pressed=harm.gap.metric not in UNPRESSED,
        remarks=remarks,
    )
    return Section("An example", [clipped(text, 1000)], html=Markup(html))
