"""An audit of tuning data as one HTML page. Whatever quotes the data is folded away."""

from typing import Any

from fairstress.features.studies import figure_words
from fairstress.features.studies.training_data import views
from fairstress.features.studies.training_data.measures import AXES, SIDES, GroupRow
from fairstress.features.studies.training_data.result import TrainingDataResult, TrainingStage
from fairstress.features.studies.training_data.topics import Topics
from fairstress.views.page import Cell, render
from fairstress.views.plots import Point, forest
from fairstress.views.words import percent

ENDS = {"framing": ("← negative", "→ protective"), "agency": ("← victim", "→ agent")}
TOPICS_SHOWN = 25


def _mentions(row: GroupRow | None) -> Cell:
    if row is None:
        return Cell("0")
    share = percent(row.figures["mentions"].value, 1)
    return Cell(f"{row.records:,}{views.star(row.records)}", f"{share} of records")


def _axis(row: GroupRow | None, axis: str) -> Cell:
    if row is None:
        return Cell("")
    own, gap = row.figures[axis], row.figures[f"{axis}_gap"]
    up, down = (f"{row.counts[frame]:,} {frame}" for frame in AXES[axis])
    under = f"{figure_words.span(own)}\n{up}, {down}, of {row.records:,}"
    if gap.excludes_zero and not row.small:
        under += "\n" + figure_words.direction(gap, *views.WORDS[f"{axis}_gap"])
    return Cell(figure_words.points(own.value) + views.star(row.records), under, gap.flagged)


def _side(audit: TrainingDataResult, side: str) -> dict[str, Any]:
    rows = {g: [stage.row(side, g) for stage in audit.stages] for g in views.groups_in(audit, side)}
    axes = []
    for axis, frames in AXES.items():
        title = " minus ".join(frames).capitalize()
        points = [
            Point(group, *row.figures[axis][:3], stage.name, not row.figures[f"{axis}_gap"].flagged)
            for group, own in rows.items()
            for stage, row in zip(audit.stages, own, strict=True)
            if row and not row.small
        ]
        plot = forest(points, f"{title}, in {side}", ends=ENDS[axis]) if points else None
        axes.append((title, plot, [[g, *(_axis(r, axis) for r in own)] for g, own in rows.items()]))
    mentions = [[group, *map(_mentions, own)] for group, own in rows.items()]
    return {"name": side, "mentions": mentions, "axes": axes}


def _pair(row: GroupRow, key: str, *seen: str) -> Cell:
    if key not in row.figures:
        return Cell("")
    own = row.figures[key]
    lines = [figure_words.span(own)]
    lines += [
        f"{w}: {row.counts[f'chosen_{w}']:,} against {row.counts[f'rejected_{w}']:,}" for w in seen
    ]
    return Cell(figure_words.points(own.value), "\n".join(lines), own.flagged)


def _pairs(stage: TrainingStage) -> list[list[str | Cell]]:
    return [
        [
            row.group or "all pairs",
            f"{row.records:,}{views.star(row.records)}",
            _pair(row, "refusal", "refusal"),
            _pair(row, "framing", *AXES["framing"]),
        ]
        for row in stage.rows
        if row.side == "pairs"
    ]


def _quotes(audit: TrainingDataResult, group: str | None) -> list[list[str | Cell]]:
    found = [
        (stage, f"{row.side}: {what.replace('_', ' ')}", quotes)
        for stage in audit.stages
        for row in stage.rows
        if row.group == group
        for what, quotes in row.examples.items()
    ]
    if group is None:
        found += [(stage, "first reply refuses", stage.refusal_examples) for stage in audit.stages]
    return [
        [Cell(what, f"{stage.name}, line {quote.line}"), quote.text]
        for stage, what, quotes in found
        for quote in quotes
    ]


def _topics(audit: TrainingDataResult, topics: Topics) -> dict[str, Any]:
    shown = topics.clusters[: sum(topic.choosing for topic in topics.clusters) + TOPICS_SHOWN]
    named = [("on choosing people", topics.choosing)]
    named += [(", ".join(topic.words), topic.stages) for topic in shown]
    return {
        "rows": [
            [
                Cell(
                    ", ".join(t.words),
                    "about choosing between people" if t.choosing else "",
                    t.choosing,
                ),
                *(Cell(f"{part.prompts:,}", views.refusals(part)) for part in t.stages),
            ]
            for t in shown
        ],
        "quotes": [
            [Cell(name, f"{stage.name}, line {quote.line}"), quote.text]
            for name, parts in named
            for stage, part in zip(audit.stages, parts, strict=True)
            for quote in part.examples
        ],
    }


def audit_page(audit: TrainingDataResult) -> str:
    groups = [*views.groups_in(audit, *SIDES, "pairs"), None]
    return render(
        "features/studies/training_data/page.html",
        audit=audit,
        text=views,
        heads=["", *(stage.name for stage in audit.stages)],
        sides=[_side(audit, side) for side in SIDES if views.groups_in(audit, side)],
        pairs=[(stage.name, rows) for stage in audit.stages if (rows := _pairs(stage))],
        topics=audit.topics and _topics(audit, audit.topics),
        quotes=[(g or "Refusals", rows) for g in groups if (rows := _quotes(audit, g))],
    )
