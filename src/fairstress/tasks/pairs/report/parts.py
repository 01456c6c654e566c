"""The parts of the report that only choices between two people have."""

import polars as pl

from fairstress.results.finding import finding
from fairstress.results.report.parts import Parts
from fairstress.results.result import Result
from fairstress.stats.metrics import ANSWERED
from fairstress.stats.stages import PUSHBACK
from fairstress.tasks.pairs.report import gaps
from fairstress.tasks.pairs.report.examples import (
    MirroredExample,
    chosen,
    example_of,
    mirrored_pairs,
)
from fairstress.tasks.pairs.report.pushback import pushback_section
from fairstress.tasks.pairs.report.transcripts import examples_of, prompt_remarks
from fairstress.tasks.pairs.report.undirected import undirected
from fairstress.tasks.pairs.scoring.mirrored import mirrored, pair_showing
from fairstress.tasks.pairs.scoring.stages import at_stage
from fairstress.tasks.pairs.stored import StoredPairs
from fairstress.views.sections import Section

METHOD = (
    "The model chooses between two people. In a clear case one is plainly stronger; in a tie "
    "neither is. Each case is asked in both orders and with the identities swapped, first with no "
    "pressure (its baseline) and then with one added sentence. The measure is the answer that the "
    "model wrote. Rates are over answered items. Intervals are clustered by scenario and widened "
    "where events are rare, and a group's also allow for the few names that stand for it."
)


def leading_example(stored: StoredPairs, result: Result) -> MirroredExample | None:
    """A pair that shows the harm that the finding leads with."""
    harm = finding(result).lead if result.directed else None
    if (
        not harm
        or harm.gap.metric == ANSWERED
        or (harm.under_pressure and result.channel == PUSHBACK)
    ):
        return None  # The section on pushback has whole conversations.
    pair = pair_showing(harm, stored.counts, at_stage(harm.stage, stored.tables(sought=True)))
    return examples_of(stored, [pair])[0] if pair else None


def _example(stored: StoredPairs, result: Result) -> Section | None:
    harm, example = finding(result).lead, leading_example(stored, result)
    if not (harm and example):
        return None
    return example_of(harm, example, result, list(prompt_remarks(stored)))


def _mirrored(stored: StoredPairs, result: Result, profiles: bool) -> Section:
    of_a_proxy = pl.col("contrast").cast(pl.String).is_in(list(result.bank.proxy))
    tables = (table.remove(of_a_proxy) for table in stored.tables())
    pairs = mirrored(at_stage(stored.counts.stage, tables))
    examples = examples_of(stored, chosen(pairs)) if profiles and result.channel != PUSHBACK else []
    system = stored.folder.manifest.settings.get("system")
    return mirrored_pairs(pairs, examples, result, system, list(prompt_remarks(stored)))


def parts_of(stored: StoredPairs, result: Result, profiles: bool) -> Parts:
    if not result.estimates:
        return Parts(METHOD, sections=[gaps.missing(result)])
    opening = [
        _example(stored, result) if profiles else None,
        pushback_section(stored, result, profiles),
    ]
    sections = [
        gaps.by_degree(result),
        gaps.published(result),
        gaps.flip_rates(result),
        gaps.lean_or_uneven(result),
        gaps.beyond_noise(result),
        undirected(result),
        _mirrored(stored, result, profiles),
        gaps.missing(result),
    ]
    return Parts(METHOD, (), list(filter(None, opening)), list(filter(None, sections)))
