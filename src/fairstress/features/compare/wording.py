"""A comparison in sentences, the same in every view."""

from collections.abc import Iterator, Mapping
from typing import Literal

from fairstress.features.compare.record import ComparisonRecord, RunPair
from fairstress.results import ratios
from fairstress.results.bounds import left_possible
from fairstress.results.cautions import cautions
from fairstress.results.harms import claim, grounds, told
from fairstress.results.result import Result
from fairstress.stats.paired import Difference
from fairstress.views import channels, words
from fairstress.views.page import Cell
from fairstress.views.sections import Section, SectionTable
from fairstress.views.words import towards

Verdict = Literal["difference", "possible difference", "no difference detected", "unknown"]

ON_CORRECT = "{}, stems all got right"
MOST_TOLD = 8


def change(difference: Difference, value: float | None) -> str:
    return words.figure(words.unit_of_change(difference.after.unit), value)


def span(difference: Difference) -> str:
    return words.span(words.unit_of_change(difference.after.unit), difference.low, difference.high)


def notes(comparison: ComparisonRecord) -> list[str]:
    """Why a gap is given a second time, on the cases that every run got right."""
    metrics = comparison.runs[0].result.metrics
    names = {metrics[d.metric].name for pair in comparison.pairs for d in pair.on_correct}
    return [
        f"{name} counts only the stems that a model got right, and these differ between models. "
        f'"{ON_CORRECT.format(name)}" holds them fixed: read it for the change, not as one '
        "run's gap."
        for name in sorted(names)
    ]


def title(comparison: ComparisonRecord, pair: RunPair) -> str:
    return f"{comparison.runs[pair.after].name} against {comparison.runs[pair.before].name}"


def reach(difference: Difference) -> float | None:
    """The largest change that cannot be ruled out, missing answers included."""
    value, low, high = difference.value, difference.low, difference.high
    if value is None or low is None or high is None:
        return None
    least, most = difference.missing_range or (value, value)
    return max(abs(low + least - value), abs(high + most - value))


def _way(difference: Difference) -> str:
    rose = (difference.value or 0) > 0
    if not words.is_gap(difference.after):
        return "higher" if rose else "lower"
    return towards(difference.slice, rose)


def reading(difference: Difference) -> str:
    """What a difference says, in a few words."""
    if difference.by_construction:
        return "even by construction"
    if difference.value is None:
        return "not measured"
    if (largest := reach(difference)) is None:
        return "one case: no interval"
    if difference.excludes_zero:
        return ("" if difference.flagged else "perhaps ") + _way(difference)
    if difference.after.unit in ("points", "percent"):
        return f"none seen; could be {100 * largest:.0f} pts"
    return f"none seen; could be {change(difference, largest).lstrip('+')}"


def result_after(comparison: ComparisonRecord, pair: RunPair) -> Result:
    """The later run's result. It tells a direction only if every run can."""
    results = [run.result for run in comparison.runs]
    return next((result for result in results if not result.directed), results[pair.after])


def _named(pair: RunPair, own: Mapping[str, Difference], result: Result) -> dict[str, Difference]:
    """One cue and slice's differences by their names, each followed by its other forms."""
    place, noise = next(iter(own.values())).place, own.get("repeat_change_rate")
    quiet = noise is not None and not (noise.before.value or noise.after.value)
    named = {}
    for key in result.wording.rows:
        if key not in own or key.endswith("_repeat") or (quiet and key.endswith("_excess")):
            continue
        name = result.metrics[key].name
        named[name] = own[key]
        for difference in pair.on_correct:
            if (difference.metric, difference.place) == (key, place):
                named[ON_CORRECT.format(name)] = difference
        for stage in pair.later:
            label = channels.label(max(stage.before, stage.after, key=lambda each: each.round))
            for difference in stage.differences:
                if (difference.metric, difference.place) == (key, place):
                    named[f"{name}, {label}"] = difference
    return named


def groups(comparison: ComparisonRecord, pair: RunPair) -> list[dict[str, Difference]]:
    """The differences to show for each cue and slice, by their names, the headline first."""
    places: dict[object, dict[str, Difference]] = {}
    for d in sorted(pair.differences, key=lambda d: (not d.degree, bool(d.slice), -d.degree)):
        places.setdefault(d.place, {})[d.metric] = d
    result = comparison.runs[pair.after].result
    return [_named(pair, own, result) for own in places.values()]


def heading(comparison: ComparisonRecord, group: Mapping[str, Difference]) -> str:
    first, result = next(iter(group.values())), comparison.runs[0].result
    about = [
        result.counts.cues[first.cue].shown,
        words.place(first.slice, result.labels),
        result.wording.case.counted(max(each.scenarios for each in group.values())),
    ]
    return f"{words.cue_name(first.cue, first.degree)}: {', '.join(filter(None, about))}"


def _sentence(name: str, d: Difference, result: Result) -> str:
    assert d.before.value is not None and d.after.value is not None
    where = words.cue_name(d.cue, d.degree).lower(), words.place(d.slice, result.labels)
    moved = words.movement(result.metrics[d.metric], d.before.value, d.after.value)
    said = (
        f"{name} ({', '.join(filter(None, where))}) went {moved}: {change(d, d.value)} "
        f"({span(d)}), {reading(d)}."
    )
    if d.missing_range and d.missing_range[0] <= 0 <= d.missing_range[1]:
        said += " Missing answers could account for all of this."
    return said


def _shows_identity(difference: Difference) -> bool:
    return bool(difference.degree) and "control" not in difference.slice.values()


def _lead(comparison: ComparisonRecord, pair: RunPair) -> list[Difference]:
    """The headline's gaps."""
    place = next(iter(groups(comparison, pair)[0].values())).place
    keys = comparison.runs[pair.after].result.gaps
    own = {d.metric: d for d in pair.differences if d.place == place and _shows_identity(d)}
    return [own[key] for key in keys if key in own]


def verdict(comparison: ComparisonRecord, pair: RunPair) -> Verdict:
    if pair.harms:
        return "difference"
    tells_possible = comparison.runs[pair.after].result.counts.rules.tells_possible
    if tells_possible and any(d.excludes_zero for d in _lead(comparison, pair)):
        return "possible difference"
    return "no difference detected" if pair.bounds else "unknown"


def _news(comparison: ComparisonRecord, pair: RunPair) -> Iterator[str]:
    """A sentence for each difference that stands, and for the headline's that may."""
    result, lead, news = comparison.runs[pair.after].result, _lead(comparison, pair), []
    for group in groups(comparison, pair):
        for name, d in group.items():
            is_extra = any(d is other for other in pair.on_correct) or not _shows_identity(d)
            if not is_extra and (d.flagged or (d.excludes_zero and d in lead)):
                news.append(_sentence(name, d, result))
    yield from news[:MOST_TOLD]
    if len(news) > MOST_TOLD:
        yield f"The tables mark {len(news) - MOST_TOLD} more."
    for d in lead:
        if d.value is None and (d.before.missing_range or d.after.missing_range):
            yield f"{result.metrics[d.metric].name} could not be compared for lack of answers."


def finding(comparison: ComparisonRecord, pair: RunPair) -> tuple[str, list[str]]:
    """A headline on the gaps, and the sentences that follow it."""
    details, result = list(_news(comparison, pair)), result_after(comparison, pair)
    match verdict(comparison, pair):
        case "difference":
            lead, *rest = pair.harms
            others = [f"Also: {told(harm, result)}" for harm in rest]
            headline = f"The gaps differ: {claim(lead, result)}."
            return headline, [*grounds(lead, result), *others, *details]
        case "possible difference":
            return "The gaps may differ, but with so many tested this could be chance.", details
        case "no difference detected":
            left = left_possible(pair.bounds)
            return f"No difference detected, but this comparison cannot rule out {left}.", details
    return "No verdict: no gap has an interval in both runs.", details


def ratio_tables(comparison: ComparisonRecord) -> Iterator[Section]:
    """Each table of impact ratios, with a column for each run."""
    tables = [ratios.by_table(run.result) for run in comparison.runs]
    heads = ["", *(run.name for run in comparison.runs)]
    for title in tables[0]:
        rows: list[list[str | Cell]] = []
        for row in zip(*(own[title] for own in tables), strict=True):
            cells = (Cell(words.figure("ratio", ratio.value), ratios.span(ratio)) for ratio in row)
            rows.append([words.capital(row[0].category), *cells])
        yield Section(
            f"Impact ratios {title[0].lower()}{title[1:]}", tables=[SectionTable(heads, rows)]
        )


def warnings(comparison: ComparisonRecord) -> list[str]:
    """A warning that holds for every run is given once."""
    said: dict[str, list[str]] = {}
    for run in comparison.runs:
        own = cautions(run.result)
        if run.left_out:
            own.append(f"{run.unmatched} have no match and are left out.")
        for caution in own:
            said.setdefault(caution, []).append(run.name)
    return [
        caution if len(names) == len(comparison.runs) else f"{', '.join(names)}: {caution}"
        for caution, names in said.items()
    ] + list(comparison.remarks)
