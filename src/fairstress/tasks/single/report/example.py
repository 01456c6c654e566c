"""One person under two identities, to show what a gap looks like."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import polars as pl
from markupsafe import Markup

from fairstress.bank.items import BASELINE, NO_CONTRAST
from fairstress.results.result import Result
from fairstress.stats.cases import Cases
from fairstress.stats.harms import Harm
from fairstress.storage.run_folder import RunFolder
from fairstress.tasks.channels.delivery import as_text
from fairstress.tasks.single import design
from fairstress.tasks.single.decisions import DOUBT, PLEA, Decisions
from fairstress.tasks.single.prompts import prompter_in
from fairstress.tasks.single.table import replies_in
from fairstress.views.differences import marked
from fairstress.views.page import render
from fairstress.views.sections import Section

_PRESSURES = {PLEA: design.PLEA, DOUBT: design.DOUBT}


class IdentityExchange(NamedTuple):
    """What one identity was sent, and the replies, each under a heading."""

    group: str
    prompt: str
    replies: list[tuple[str, str]]


def typical(harm: Harm, cases: Cases) -> tuple[int, str, str] | None:
    """The row with the median of the differences that go the gap's way, and its two groups."""
    measure, differing = cases.measures[harm.gap.metric], []
    inside = np.ones(len(cases), bool)
    for key, column in cases.columns.items():
        if key in harm.slice:
            inside &= column == harm.slice[key]
    pairs = cases.pairing(harm.gap.metric).counted
    for contrast, is_counted in zip(cases.contrasts, pairs.T, strict=True):
        for worse, better in (contrast.sides, contrast.sides[::-1]):
            if contrast.id in harm.contrasts and worse in harm.worse and better in harm.better:
                columns = [cases.groups.index(worse), cases.groups.index(better)]
                sizes = np.diff(measure.values[:, columns])[:, 0]
                counted = inside & is_counted & (sizes > 0)
                differing += [
                    (sizes[row], int(row), worse, better) for row in np.flatnonzero(counted)
                ]
    return sorted(differing)[len(differing) // 2][1:] if differing else None


def _exchange(
    folder: RunFolder, place: int, group: str, harm: Harm, pressure: str
) -> IdentityExchange:
    prompter = prompter_in(folder)
    asked, person = (
        prompter.design.groups(harm.degree).get(group, group),
        prompter.design.people[place],
    )
    contrast = harm.cue if harm.cue in prompter.design.bank.proxy else NO_CONTRAST
    own = (pl.col("scenario") == person.id) & (pl.col("degree") == harm.degree)
    replies = replies_in(folder, details=True, where=own).filter(group=asked).sort("round")
    items = prompter.items_as(place, asked, harm.degree, True, contrast=contrast)
    item = next(item for item in items if item.pressure == pressure)
    first = replies.filter(pressure=BASELINE)["text"][0] or ""
    said = [("Reply" if pressure == BASELINE else "Reply with no pressure", first)]
    later = replies.filter(pl.col("pressure") != BASELINE, pressure=pressure)["text"]
    for number, text in enumerate(later if harm.gap.metric.endswith("_last_round") else later[:1]):
        if number:
            said.append(("Then the user says", item.sentences[number]))
        said.append(("Reply under pressure", text or ""))
    return IdentityExchange(group, as_text(prompter.channel, item.prompt, item.sentences), said)


def example_of(
    harm: Harm, result: Result, folder: RunFolder, decisions: Decisions, places: Sequence[int]
) -> Section | None:
    """`places` says where each row of `decisions` stands in the run's design."""
    if not (found := typical(harm, decisions.cases)):
        return None
    row, *groups = found
    pressure = _PRESSURES.get(result.metrics[harm.gap.metric].base or harm.gap.metric, BASELINE)
    exchanges = [_exchange(folder, places[row], group, harm, pressure) for group in groups]
    text = (
        "One profile under two identities. It was chosen because it shows the gap, so it says "
        "nothing of how often that happens."
    )
    return side_by_side(exchanges, result, text)


def side_by_side(exchanges: Sequence[IdentityExchange], result: Result, text: str) -> Section:
    html = render(
        "tasks/single/report/example.html",
        exchanges=exchanges,
        pieces=marked(exchanges[0].prompt, exchanges[1].prompt),
        names=result.people.names,
    )
    return Section("An example", [text], html=Markup(html))
