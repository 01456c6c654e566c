"""Every estimate of a run: by cue, which is never pooled, and by slice."""

from collections.abc import Collection, Iterator

import polars as pl

from fairstress.stats.counts import Counts
from fairstress.stats.estimate import Estimate, estimate
from fairstress.stats.metrics import IMPACT_RATIO, REFUSAL
from fairstress.stats.ratios import lowest
from fairstress.stats.slices import (
    KINDS,
    CuedSlice,
    in_slice,
    of_a_group,
    parts,
    parts_with_rows,
    repeat_metrics,
    slice_rows,
    tallies_in,
)
from fairstress.stats.tallies import Tallies


def _estimates(part: CuedSlice, tallies: Tallies, tests: int) -> dict[str, Estimate]:
    return {
        key: estimate(key, metric, tallies, part.cue, part.slice, tests)
        for key, metric in part.metrics.items()
    }


def _lowest_ratio(counts: Counts, part: CuedSlice) -> Estimate:
    known = [r for r in counts.ratios if r.cue == part.cue and r.value is not None]
    worst, cases = lowest(known), counts.cases[part.cue]
    return Estimate(
        IMPACT_RATIO,
        part.degree,
        {},
        worst.value if worst else None,
        min((ratio.low for ratio in known if ratio.low is not None), default=None),
        min((ratio.high for ratio in known if ratio.high is not None), default=None),
        len(cases),
        int((cases.answered == 1).sum()),
        flagged=any(ratio.below(1) for ratio in known),
        missing_range=worst.missing_range if worst else None,
        cue=part.cue,
        even=1.0,
        unit="ratio",
    )


def overall(counts: Counts) -> list[Estimate]:
    """The headline contrasts together, then the others and the control, under each cue.

    The leading figures are corrected for their own gaps, and the rest for every gap at once.
    """
    rules, averages = counts.rules, parts(counts)
    tested = [part for part in averages if part.degree and part.slice != KINDS["control"]]
    lead = max(tested, key=lambda part: (not part.slice, part.degree), default=None)
    estimates: list[Estimate] = []
    for part in averages:
        tests = len(rules.gaps) * (1 if part is lead else max(1, len(tested)))
        if rules.twins:
            repeats, (tallies,) = {}, tallies_in([counts], part.cue, part.slice)
        else:
            rows = slice_rows(counts, part.cue, part.slice)
            repeats, tallies = (
                dict(repeat_metrics(rows, rules)),
                Tallies(rows, cues=counts.known_cues),
            )
        made = _estimates(part._replace(metrics={**part.metrics, **repeats}), tallies, tests)
        if any(ratio.cue == part.cue for ratio in counts.ratios):
            refusal = made.pop(REFUSAL)
            made |= {IMPACT_RATIO: _lowest_ratio(counts, part), REFUSAL: refusal}
        estimates += made.values()
        if rules.split:
            margins = counts.margins.filter(in_slice(counts, part.cue, part.slice))
            estimates += rules.split(margins, made)
    return estimates


def _tallied(
    counts: Counts, by: str, skipped: Collection[str]
) -> Iterator[tuple[CuedSlice, Tallies]]:
    rules = counts.rules
    if rules.twins:
        for part in parts(counts, by):
            if part.slice[by] not in skipped:
                yield part, tallies_in([counts], part.cue, part.slice)[0]
        return
    noisy = counts.varied
    repeats = counts.trials.filter(counts.is_repeat, pl.col("contrasts") == "headline")
    for part, rows in parts_with_rows(counts, by):
        if part.slice[by] in skipped:
            continue
        metrics = dict(part.metrics)
        if by == "family":
            # A repeat belongs to no family, so each takes those of the cells that it was asked in.
            rows = pl.concat([rows, repeats.join(rows, ["cluster", "contrast", "cue"], "semi")])
        if noisy and metrics.keys() & rules.pressed:
            metrics |= repeat_metrics(rows, rules)
        if by == "group":
            metrics = {key: of_a_group(metric) for key, metric in metrics.items()}
        yield part._replace(metrics=metrics), Tallies(rows, cues=counts.known_cues)


def sliced(counts: Counts, by: str, skipped: Collection[str] = ()) -> list[Estimate]:
    """One set of estimates a slice. Flags are corrected for every gap in the whole table."""
    slices = list(_tallied(counts, by, skipped))
    tested = set(counts.rules.tested)
    tests = sum(len(part.metrics.keys() & tested) for part, _ in slices if part.degree)
    return [
        made
        for part, tallies in slices
        for made in _estimates(part, tallies, max(1, tests)).values()
    ]
