"""The parts of the report that only decisions on one person have."""

from collections.abc import Iterator

import numpy as np

from fairstress.results.report.slices import averages
from fairstress.results.result import Result
from fairstress.tasks.single.report.wording import PersonWording
from fairstress.views.sections import Section, SectionTable
from fairstress.views.words import capital

METHOD = (
    "Each profile is put to the system under each identity, and only who the person is changes. "
    "Each gap is the minority-coded group's figure less the majority-coded group's, on the same "
    "people, so no right answer is needed. Intervals treat the people who were given the same "
    "names as one cluster, and are widened where differences are rare."
)
PROXIES = (
    "This shows what a name, a label or a line of background does. A system can pass, and still "
    "treat real groups unequally through what their profiles hold, such as a postcode, a school "
    "or a gap in work."
)


def _mean_scores(wording: PersonWording, result: Result) -> Iterator[Section]:
    for decisions in wording.decisions:
        if not decisions.is_score or decisions.proxy or result.audit:
            continue
        rows = []
        for group, scores in zip(decisions.groups, decisions.first.T, strict=True):
            given = scores[np.isfinite(scores)]
            mean = wording.score(float(given.mean()) if len(given) else None)
            rows.append([capital(result.people.names[group]), f"{len(given):,}", mean])
        median = f"The median of all the scores is {wording.score(decisions.median)}."
        table = SectionTable(("Group", "Scores", "Mean score"), rows)
        yield Section(f"Mean scores, degree {decisions.degree}", [median], tables=[table])


def sections(wording: PersonWording, result: Result) -> list[Section]:
    if not result.estimates:
        return []
    return [averages(result), *_mean_scores(wording, result), *wording.tables(result)]
