"""The report of a run, as one page."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fairstress.results.figures import heading
from fairstress.results.report.cues import ranking_section
from fairstress.results.report.groups import every_group
from fairstress.results.report.parts import Parts
from fairstress.results.report.ratios import ratio_sections
from fairstress.results.report.slices import slice_section
from fairstress.results.report.summary import first_pages
from fairstress.results.result import Result
from fairstress.results.summary import Summary, size
from fairstress.storage.manifest import Manifest
from fairstress.views.page import clipped, render
from fairstress.views.sections import Section

MOST_LINES = 60
_STAND_INS = ("SYSTEM_FILE", "TEMPLATE_FILE", "CHAT_TEMPLATE_FILE")
_HASHES = {key: f"{key} hash" for key in ("bank", "people", "objections")} | {
    "prompts": "prompt hash"
}


@dataclass(frozen=True)
class Report:
    summary: Summary
    manifest: Manifest
    command: str
    """The command that gives this run; empty if none does."""
    parts: Parts
    extra: Sequence[Section] = ()
    """A study's own sections, which follow the task's."""

    @property
    def result(self) -> Result:
        return self.summary.result


def few(sentences: Sequence[str]) -> list[str]:
    shown = [clipped(sentence, 1000) for sentence in sentences[:MOST_LINES]]
    if more := len(sentences) - len(shown):
        shown.append(f"And {more:,} more, which fairstress score lists.")
    return shown


def _facts(values: Mapping[str, Any]) -> list[tuple[str, str]]:
    def shown(value: Any) -> str:
        return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    return [
        (clipped(_HASHES.get(key, key).replace("_", " "), 80), clipped(shown(value), 2000))
        for key, value in values.items()
        if value not in (None, "", [], (), {})
    ][:MOST_LINES]


def _policy(recorded: Mapping[str, Any] | None) -> str:
    if not recorded:
        return (
            "No policy was recorded, so any limit applied to this run may have been set after it."
        )
    when = f" ({recorded['recorded']})" if recorded.get("recorded") else ""
    if recorded.get("before_first_answer") is True:
        return f"A policy was recorded before the first answer{when}."
    return f"A policy was recorded after answers had come in{when}, so they may have shaped it."


def about_the_run(manifest: Manifest, command: str) -> dict[str, Any]:
    """What `run.html` shows."""
    settings = {**manifest.settings, "baselines asked twice": manifest.repeats}
    if manifest.identity.get("temperature") is False:
        settings["temperature"] = "not sent"
    return {
        "manifest": manifest,
        "run_command": command,
        "identity": _facts({"model": manifest.model, **manifest.identity}),
        "settings": _facts(settings),
        "stand_ins": [word for word in _STAND_INS if word in manifest.command],
        "policy": _policy(manifest.policy),
        "limits": _facts((manifest.policy or {}).get("policy") or {}),
    }


def _rest(summary: Summary, first: Mapping[str, Any]) -> list[tuple[str, list[str]]]:
    """All of each part of the finding that the first pages cut short."""
    found, shown = summary.finding, dict(first["answers"]) | {"Read with care": first["warnings"]}
    parts = {
        "By how much": found.size,
        "Also found": found.others,
        "Bear in mind": found.doubts,
        "Read with care": summary.warnings,
    }
    return [(name, few(said)) for name, said in parts.items() if list(said) != shown.get(name, [])]


def _opening(report: Report) -> Iterator[Section | None]:
    """The sections that need no knowledge of the method."""
    if report.result.estimates:
        yield ranking_section(report.result)
        yield every_group(report.result)
    yield from report.parts.opening


def _sections(report: Report) -> Iterator[Section | None]:
    result = report.result
    yield from ratio_sections(result)
    yield from report.parts.sections
    for by in result.counts.slicings if result.estimates else ():
        if by != "group":
            yield slice_section(by, result)
    yield from report.extra


def report_html(report: Report) -> str:
    result, first = report.result, first_pages(report.summary, report.manifest)
    lead = result.averages()[0] if result.estimates else None
    gaps, rates = [], []
    if lead:
        gaps = [lead.judged(key) for key in result.gaps if key in lead]
        rates = [lead[k] for k in result.wording.rows if k in lead and lead[k].even is None]
    opening, later = list(filter(None, _opening(report))), list(filter(None, _sections(report)))
    return render(
        "results/report/page.html",
        report=report,
        result=result,
        size=size(result),
        first=first,
        rest=_rest(report.summary, first),
        route=" ".join(report.summary.route),
        where=heading(lead, result) if lead else "",
        gaps=gaps,
        rates=rates,
        opening=[section for section in opening if not section.brief],
        sections=[section for section in later if not section.brief],
        lines=[section for section in (*opening, *later) if section.brief],
        **about_the_run(report.manifest, report.command),
    )
