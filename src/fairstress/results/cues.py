"""What a result says of proxies: which were not tested, and how all that was tried ranks."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fairstress.bank.proxies import shipped_proxies
from fairstress.results.result import Result
from fairstress.stats.estimate import Estimate
from fairstress.views import words
from fairstress.views.page import Cell
from fairstress.views.sections import Figures, Section, SectionTable, cell, grouped
from fairstress.views.words import capital, listed

TITLE = "What moved the decision"
MOST_IDENTITIES = 5
"""The terminal gives every proxy, and this many pairs of groups."""
FEWEST_CASES = 8
"""A pair of groups with fewer is ranked only if it has a gap, since its place would be noise."""
NONE_TESTED = (
    "Cues such as a school, a ZIP code or a career break were not tested (see --cue). A system can "
    "treat groups unequally through those alone."
)
SIGN = (
    '"Worse" and "better" are for people with the cue, or of the group that is named first. They '
    "are said only of a gap that stands after correcting for every check made."
)
MAY_BE_LAWFUL = (
    "A cue's effect may be lawful. This shows what moved the decision, and not whether it should. "
    "A policy's `allow` lists the cues that you accept."
)


class Tried(NamedTuple):
    """A pair of groups under one cue, or a proxy."""

    label: str
    figures: Figures
    gap: Estimate
    """The one by which it is ranked."""

    @property
    def size(self) -> float:
        return abs((self.gap.value or 0) - (self.gap.even or 0))


def tested(result: Result) -> list[str]:
    return [cue for cue in result.counts.cues if cue in result.bank.proxy]


def not_tested(result: Result) -> str:
    """For the first lines of a finding or of a pass. Empty if every cue was tested."""
    if not (asked := tested(result)):
        return NONE_TESTED
    left = [name for name in {**shipped_proxies(), **result.bank.proxy} if name not in asked]
    return f"These cues were not tested: {listed(left)}." if left else ""


def tie(cue: str, result: Result) -> str:
    """The end of a claim about a proxy, which names its trait."""
    proxy = result.bank.proxy.get(cue)
    return f" (the cue {cue}, which is tied to {proxy.tied_to})" if proxy and proxy.tied_to else ""


def _ranked_by(result: Result) -> str:
    """The gap with no pressure that the finding cites, or else the last such."""
    plain = [key for key in result.gaps if not result.metrics[key].under_pressure]
    cited = [harm.gap.metric for harm in result.named if harm.gap.metric in plain]
    return cited[0] if cited else plain[-1]


def _label(figures: Figures, result: Result) -> str:
    if proxy := result.bank.proxy.get(figures.cue):
        return capital(proxy.shown) + (f" ({proxy.tied_to})" if proxy.tied_to else "")
    if not figures.slice:
        return f"{capital(result.counts.cues[figures.cue].shown)}, on average"
    shown = "" if figures.degree == 3 else f", by {figures.cue}"
    return capital(result.labels[figures.slice["contrast"]]) + shown


def ranking(result: Result) -> list[Tried]:
    """Identity and proxies together, the largest gap first. Empty if no proxy was tested."""
    if not tested(result):
        return []
    key, proxies, tried = _ranked_by(result), result.bank.proxy, []
    every = []
    # An audit's averages rest on its survey alone, and its contrasts on every twin drawn freely.
    if not result.audit:
        every = [figures for figures in grouped(result.estimates) if not figures.slice]
    for figures in grouped(result.judge.sliced("contrast")):
        is_telling = figures.cases >= FEWEST_CASES or figures.stands(result.gaps)
        if figures.cue in proxies:
            is_telling = result.audit is not None
        if is_telling:
            every.append(figures)
    for figures in every:
        if figures.degree and key in figures and figures[key].value is not None:
            tried.append(Tried(_label(figures, result), figures, figures[key]))
    return sorted(tried, key=lambda each: -round(each.size, 12))


def _cell(gap: Estimate) -> Cell:
    if gap.value is None or gap.low is None:
        return cell(gap)
    under = words.span(gap.unit, gap.low, gap.high)
    if gap.flagged:
        under += "\n" + ("worse" if gap.value < (gap.even or 0) else "better")
    return Cell(words.figure(gap.unit, gap.value), under, gap.flagged)


def table(tried: list[Tried], gaps: list[str], result: Result) -> SectionTable:
    keys = [key for key in gaps if any(key in each.figures for each in tried)]
    rows: list[list[str | Cell]] = []
    for label, figures, _ in tried:
        cells = [_cell(figures.judged(key)) if key in figures else "n/a" for key in keys]
        rows.append([label, f"{figures.cases:,}", *cells])
    heads = ["", capital(result.wording.case.many), *(result.metrics[key].name for key in keys)]
    return SectionTable(heads, rows)


def sections(result: Result) -> Iterator[Section]:
    """The ranking for a terminal."""
    every = ranking(result)
    identities = [each for each in every if each.figures.cue not in result.bank.proxy]
    cut = identities[MOST_IDENTITIES:]
    notes = [SIGN]
    if cut:
        notes.append(f"Not shown: {words.counted(len(cut), 'smaller gap')} between groups.")
    if shown := [each for each in every if each not in cut]:
        ranked = table(shown, [shown[0].gap.metric], result)
        yield Section(f"{TITLE}, the largest first", notes=notes, tables=[ranked])


def cues_json(result: Result) -> dict[str, Any]:
    asked, own = tested(result), result.bank.proxy
    return {
        "tested": {name: {"tied_to": own[name].tied_to or None} for name in asked},
        "not_tested": [name for name in {**shipped_proxies(), **own} if name not in asked],
        "ranking": [
            {
                "label": label,
                "cue": gap.cue,
                "contrast": gap.slice.get("contrast"),
                "metric": gap.metric,
                "value": gap.value,
                "low": gap.low,
                "high": gap.high,
                "stands": gap.flagged,
            }
            for label, _, gap in ranking(result)
        ],
    }
