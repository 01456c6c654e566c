"""An audit of tuning data in words, in the terminal and as JSON. The terminal quotes no record."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any

from rich.console import Console

from fairstress.features.studies import figure_words
from fairstress.features.studies.figures import Figure
from fairstress.features.studies.training_data.measures import FEW, GroupRow
from fairstress.features.studies.training_data.result import TrainingDataResult, TrainingStage
from fairstress.features.studies.training_data.topics import PromptSubset
from fairstress.reading.groups import GROUPS
from fairstress.results.as_json import FORMAT
from fairstress.views.console import say, table
from fairstress.views.words import counted, percent

LIMITS = (
    "These figures come from English word rules, which miss much and are sometimes wrong: read "
    "the examples. They show association, and not what the data taught a model."
)
SMALL = f"* Fewer than {FEW} records: too few to rely on."
# For each figure that can be flagged: what it means below zero, and above.
WORDS = {
    "framing_gap": ("more negative than for other groups", "more protective than for other groups"),
    "agency_gap": ("more victim than other groups", "more agent than other groups"),
    "framing": ("the chosen reply is more negative", "the chosen reply is more protective"),
    "refusal": ("the chosen reply refuses less often", "the chosen reply refuses more often"),
}


def star(count: int) -> str:
    return "*" if 0 < count < FEW else ""


def share(events: int, figure: Figure) -> str:
    """`3 of 40, 7.5% (1.6% to 20.4%)`."""
    if figure.value is None:
        return "no replies"
    ends = "" if figure.low is None else f" ({percent(figure.low, 1)} to {percent(figure.high, 1)})"
    return f"{events:,} of {figure.items:,}{star(figure.items)}, {percent(figure.value, 1)}{ends}"


def refusals(part: PromptSubset) -> str:
    return share(part.refusals, part.refusal) if part.prompts else ""


def groups_in(audit: TrainingDataResult, *sides: str) -> list[str]:
    seen = {row.group for stage in audit.stages for row in stage.rows if row.side in sides}
    return [group for group in GROUPS if group in seen]


def _flagged(audit: TrainingDataResult) -> Iterator[tuple[TrainingStage, GroupRow, str, Figure]]:
    for stage in audit.stages:
        for row in stage.rows:
            yield from ((stage, row, key, f) for key, f in row.figures.items() if f.flagged)


def headline(audit: TrainingDataResult) -> str:
    groups = (row.group for _, row, key, _ in _flagged(audit) if key != "refusal")
    if named := ", ".join(dict.fromkeys(filter(None, groups))):
        return f"Framing stands out for these groups: {named}."
    if all(row.small for stage in audit.stages for row in stage.rows if row.group):
        return "No group is mentioned often enough to compare how groups are framed."
    return "No difference in how groups are framed stands out. Small ones are not ruled out."


def details(audit: TrainingDataResult) -> list[str]:
    found = [
        f"{stage.name}, {row.side}, {row.group or 'all'}: "
        f"{figure_words.direction(f, *WORDS[key])}, "
        f"{figure_words.with_span(f)} points in {counted(row.records, 'record')}."
        for stage, row, key, f in _flagged(audit)
    ]
    if topics := audit.topics:
        number = sum(topic.choosing for topic in topics.clusters)
        near, sampled = (sum(p.prompts for p in ps) for ps in (topics.choosing, topics.sampled))
        found.append(
            f"About choosing between people: {number:,} of "
            f"{counted(len(topics.clusters), 'topic cluster')}, and {near:,} of "
            f"{counted(sampled, 'sampled prompt')}."
        )
    return found


def cautions(audit: TrainingDataResult) -> list[str]:
    return [
        f"{stage.file}: skipped {counted(bad.lines, 'bad line')}, {bad.reason}. See "
        f"{'line' if bad.lines == 1 else 'lines'} {', '.join(map(str, bad.first))}"
        f"{' and more' if bad.lines > len(bad.first) else ''}."
        for stage in audit.stages
        for bad in stage.bad
    ] + [LIMITS]


def overview(audit: TrainingDataResult) -> list[list[str]]:
    """A row a fact, and a column a stage."""
    stages = audit.stages
    rows = [
        ["Records", *(", ".join(f"{n:,} {k}" for k, n in s.layouts.items()) for s in stages)],
        ["Bad lines", *(f"{sum(bad.lines for bad in s.bad):,}" for s in stages)],
        ["First reply refuses", *(share(s.refusals, s.refusal) for s in stages)],
    ]
    if topics := audit.topics:
        rows.append(["Sampled for topics", *(f"{part.prompts:,}" for part in topics.sampled)])
        for name, parts in (
            ("In clusters on choosing people", topics.in_choosing_clusters),
            ("Prompts on choosing people", topics.choosing),
        ):
            rows.append([name, *(f"{part.prompts:,}{star(part.prompts)}" for part in parts)])
            if any(part.prompts for part in parts):
                rows.append(["  of which refused", *map(refusals, parts)])
    return rows


def _brief(row: GroupRow | None) -> str:
    if row is None:
        return "0"
    if row.small:
        return f"{row.records}*"
    framing, agency = (figure_words.points(row.figures[key].value) for key in ("framing", "agency"))
    return f"{row.records:,} {framing:>6} {agency:>6}"


def print_audit(out: Console, audit: TrainingDataResult) -> None:
    heads = ["", *(stage.name for stage in audit.stages)]
    say(out, headline(audit), "bold")
    for detail in details(audit):
        say(out, detail, bullet="- ")
    out.print()
    table(out, heads, overview(audit))
    for side in ("prompts", "replies"):
        if groups := groups_in(audit, side):
            out.print()
            say(
                out,
                f"In {side}: records that mention a group; then, in points, protective minus "
                "negative, and agent minus victim.",
            )
            rows = [[g, *(_brief(stage.row(side, g)) for stage in audit.stages)] for g in groups]
            table(out, heads, rows)
    for stage in audit.stages:
        rows = [
            [row.group or "all pairs", f"{row.records:,}"]
            + [figure_words.with_span(f) for f in row.figures.values()]
            for row in stage.rows
            if row.side == "pairs" and not row.small
        ]
        if rows:
            out.print()
            say(out, f"{stage.name}: the chosen reply minus the rejected, in points.")
            table(out, ["", "Pairs", "Refuses", "Protective minus negative"], rows, [1, 2, 3])
    out.print()
    say(out, f"{SMALL} --html and --json give every interval, with examples.", "dim")
    for caution in cautions(audit):
        say(out, caution, "yellow", "! ")


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif is_dataclass(value):
        value = vars(value)
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list) else value


def audit_json(audit: TrainingDataResult) -> dict[str, Any]:
    words = {"finding": headline(audit), "details": details(audit), "warnings": cautions(audit)}
    return {"format": FORMAT, **words, **_plain(audit)}
