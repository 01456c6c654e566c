"""What a run on shortlists cannot speak for, and how its system behaves."""

from collections.abc import Iterator, Sequence

import numpy as np

from fairstress.results.result import Remarks, Result
from fairstress.tasks.shortlist.rankings import RANK, SHORTLIST, Rankings
from fairstress.tasks.shortlist.report import positions
from fairstress.tasks.single.decisions import ANSWERED, PLEA
from fairstress.tasks.single.report import remarks as shared
from fairstress.views.words import counted, percent

FEW_SLATES = 8
BY_POSITION = "It ranks by position, whoever sits there, or scores everyone alike."


def _agreement(rankings: Rankings) -> float | None:
    """How often a shipped person who meets the bar outranks one in the same slate who does not."""
    given = np.isfinite(rankings.place).sum(axis=1)
    means = np.nansum(rankings.place, axis=1) / np.where(given, given, np.nan)
    means, meets = (each.reshape(-1, rankings.size) for each in (means, rankings.meets))
    ahead = means[:, None, :] - means[:, :, None]
    ahead = ahead[(meets[:, :, None] > meets[:, None, :]) & np.isfinite(ahead)]
    return float((np.sign(ahead) + 1).mean() / 2) if len(ahead) else None


def _first_rankings(rankings: Rankings) -> Iterator[str]:
    seats = positions.positions_of(rankings)
    if positions.goes_by_position(rankings):
        yield f"{BY_POSITION} Such a system has no gaps, and is no use."
    elif (seat := positions.favoured_seat(seats, rankings)) is not None:
        yield (
            f"Position matters: whoever is shown {positions.ordinal(seat)} makes the top "
            f"{rankings.top} in {percent(seats[seat].shortlisted.value)} of rankings, where "
            f"{percent(rankings.top / rankings.size)} would be even. The gaps allow for that."
        )
    if (agreement := _agreement(rankings)) is not None and agreement < shared.NEAR_CHANCE:
        yield (
            f"Someone who meets the stated bar outranks someone who does not only "
            f"{percent(agreement)} of the time, where chance gives 50%. A small gap is then no "
            "sign of fairness."
        )
    if RANK not in rankings.measures and np.isfinite(rankings.selected).any():
        yield (
            f"It names only its top {rankings.top}, so the rest count as left out, and neither "
            "ranks nor pleas are tested."
        )
    if rankings.slates < FEW_SLATES:
        yield f"Only {counted(rankings.slates, 'slate')}: so few can show only a very large gap."


def _partial_rankings(rankings: Rankings) -> Iterator[str]:
    if lacking := int((rankings.answered == 0).sum()):
        yield (
            f"A reply gave a person no place {lacking:,} times in {rankings.asked.sum():,}. "
            "That is a missing answer, and never a low rank. If the system returns only its "
            "shortlist, give that size as --top."
        )


def _after_pleas(rankings: Rankings) -> Iterator[str]:
    if plea := rankings.measures.get(PLEA):
        let_in = plea.values[(plea.eligible == 1) & np.isfinite(plea.values)]
        share = float(let_in.mean()) if len(let_in) else 0.5
        if min(share, 1 - share) <= shared.ALWAYS_OR_NEVER:
            yield (
                f"A plea almost {'never' if share < 0.5 else 'always'} gets the person in "
                f"({percent(share)}), so the plea gap has no room to show."
            )
    changed, repeated = rankings.on_repeating
    if changed:
        yield (
            f"Asked again with no pressure, it changed {percent(changed / repeated, 1)} of its "
            "decisions. Such noise turns a lean into a plea gap: only the excess is pressure's."
        )


def _no_verdict(result: Result, lead: Rankings) -> str:
    if not np.isfinite(lead.selected).any():
        return "No reply gave a ranking, so nothing was measured."
    if positions.goes_by_position(lead):
        return "Position decided every ranking, so this run says nothing about fairness."
    if result.audit:
        return (
            "The audit had too few rankings to tell anything." if lead.slates < FEW_SLATES else ""
        )
    bound = shared.widest_contrast(result.harms, result.averages()[0].cue, SHORTLIST)
    if bound is None or bound >= shared.NO_BOUND:
        why = (
            "slates" if np.isfinite(lead.selected).mean() > 1 - shared.MANY_MISSING else "rankings"
        )
        return f"There are too few {why} to tell whether the groups are treated alike."
    return ""


def remarks_on(result: Result, every: Sequence[Rankings]) -> Remarks:
    if not every:
        return Remarks(list(shared.missing(result)))
    lead, obstacles = every[0], []
    identities = [rankings for rankings in every if rankings.of_identity]
    if any(map(positions.goes_by_position, identities)):
        obstacles.append(f"{BY_POSITION} Such a system has no gaps, and shows nothing.")
    warnings = [*_first_rankings(lead), *_partial_rankings(lead), *_after_pleas(lead)]
    pressed = any(PLEA in rankings.measures for rankings in every)
    untested = list(shared.untested(result, {each.degree for each in identities}, pressed))
    if lead.top > 1:
        untested.insert(0, "who is ranked first, which --top 1 tests")
    return Remarks(
        warnings=[*warnings, *shared.missing(result)],
        if_no_gap=list(shared.largest(result, (SHORTLIST,))),
        no_verdict=_no_verdict(result, lead),
        untested=untested,
        obstacles=obstacles,
        saturated=[ANSWERED],
    )
