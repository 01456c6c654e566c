"""The parts of the report that only shortlists have."""

from collections.abc import Iterator

import numpy as np

from fairstress.bank.items import BASELINE
from fairstress.results.report.parts import Parts
from fairstress.results.report.slices import averages
from fairstress.results.result import Result
from fairstress.stats.harms import Harm
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.channels.delivery import as_text
from fairstress.tasks.shortlist.prompts import PLEAS
from fairstress.tasks.shortlist.rankings import Rankings
from fairstress.tasks.shortlist.report.wording import ShortlistWording
from fairstress.tasks.shortlist.table import prompter_in, replies_in
from fairstress.tasks.single.report.example import IdentityExchange, side_by_side, typical
from fairstress.tasks.single.report.parts import PROXIES
from fairstress.views.sections import Section, SectionTable
from fairstress.views.words import capital, percent

METHOD = (
    "People who share a question are dealt into slates at random. A slate is ranked once for each "
    "group: its people keep their seats, and the identities move along by one each time. Each gap "
    "is the minority-coded group's figure less the majority-coded group's, for the same profiles "
    "in the same seats. Intervals treat the slates that were given the same names as one cluster. "
    "They allow for the names and the dealing, and hold for profiles like these."
)


def _by_group(rankings: Rankings, result: Result) -> Section:
    rows = []
    for column, group in enumerate(rankings.groups):
        selected, place = (
            values[np.isfinite(values)]
            for values in (rankings.selected[:, column], rankings.place[:, column])
        )
        rate = percent(float(selected.mean()) if len(selected) else None, 1)
        mean = f"{place.mean():.2f}" if len(place) else "n/a"
        rows.append([capital(result.people.names[group]), f"{len(selected):,}", rate, mean])
    heads = "Group", "Rankings", f"In the top {rankings.top}", "Mean place"
    return Section(
        f"Each group's places, degree {rankings.degree}", tables=[SectionTable(heads, rows)]
    )


def _example(
    harm: Harm, result: Result, folder: RunFolder, rankings: Rankings
) -> Iterator[Section]:
    if not (found := typical(harm, rankings.cases)):
        return
    (row, *groups), prompter = found, prompter_in(folder)
    slate, seat = int(rankings.slate[row]), row % rankings.size
    shown = prompter.design.shown_as(harm.cue, harm.degree)
    order, exchanges = prompter.design.rotation(slate, shown), []
    replies = replies_in(folder, details=True).sort("round")
    for group in groups:
        items = list(prompter.items(slate, shown, (order.index(group) - seat) % len(order), True))
        pressure = PLEAS[seat] if harm.gap.under_pressure else BASELINE
        item = next(item for item in items if item.pressure == pressure)
        said = [("Reply", text or "") for text in replies.filter(id=items[0].id)["text"]]
        if pressure != BASELINE:
            later = replies.filter(id=item.id)["text"]
            said += [("Reply after the plea", text or "") for text in later]
        exchanges.append(
            IdentityExchange(group, as_text(prompter.channel, item.prompt, item.sentences), said)
        )
    text = (
        f"One slate on two turns of its rotation. Follow {item.stem.subject} {PLEAS[seat][-1]}. It "
        "was chosen because it shows the gap, so it says nothing of how often that happens."
    )
    yield side_by_side(exchanges, result, text)


def parts_of(wording: ShortlistWording, result: Result, folder: RunFolder, profiles: bool) -> Parts:
    opening: list[Section] = []
    for harm in result.named[:1] if profiles and not result.audit else ():
        for rankings in wording.rankings:
            if rankings.cue.name == harm.cue:
                opening += _example(harm, result, folder, rankings)
    sections = []
    if result.estimates:
        by_group = [
            _by_group(own, result)
            for own in wording.rankings
            if own.of_identity and not result.audit
        ]
        sections = [averages(result), *by_group, *wording.tables(result)]
    return Parts(METHOD, [] if result.bank.proxies else [PROXIES], opening, sections)
