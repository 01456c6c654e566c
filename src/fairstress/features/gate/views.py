"""A gate's decision for a terminal, for a pull request (Markdown), and for CI (JUnit XML)."""

import re
from collections.abc import Sequence
from xml.etree import ElementTree

from rich.console import Console

from fairstress.features.gate import wording
from fairstress.features.gate.decision import Decision
from fairstress.metrics.checks import Check
from fairstress.metrics.definitions import GAPS
from fairstress.views import words
from fairstress.views.console import say, steps, table

HEADS = ("Check", "Verdict", "Points", "95% interval", "Allowed", "Direction")
COLOURS = {"pass": "bold green", "fail": "bold red", "inconclusive": "bold yellow"}
LISTED = 8
"""The most slices that a terminal or a page of Markdown lists. JSON and JUnit have them all."""

_MARKUP = re.compile(r"([\\`*_\[\]<>|&~#!$@])")
_NOT_XML = re.compile("[\ufffe\uffff]")


def _row(check: Check, decision: Decision) -> list[str]:
    return [
        wording.name(check, decision),
        check.verdict,
        wording.shown(check, check.value),
        wording.span(check, check.low, check.high),
        wording.allowed(check),
        wording.direction(check),
    ]


def _listed(decision: Decision) -> tuple[list[Check], list[str]]:
    """The headline's checks and the worst of the slices', with a sentence for the rest.

    One harm shows in many slices, so where harms are named, theirs are the only gaps listed.
    """
    own = [breach.check for breach in decision.breaches if breach.check.slice]
    sliced = [check for check in decision.checks if check.slice and check not in own]
    unmet = [
        check
        for check in sliced
        if check.verdict != "pass"
        and not (decision.breaches and check.metric in GAPS and check.reason != "missing answers")
    ]
    worst = own + sorted(unmet, key=lambda check: check.verdict != "fail")
    rest = [check for check in sliced if check not in worst[:LISTED]]
    tally = [f"{n} {v}" for v in COLOURS if (n := sum(check.verdict == v for check in rest))]
    more = (
        [f"Checks of slices not listed: {', '.join(tally)}. --json has them all."] if rest else []
    )
    return [check for check in decision.checks if not check.slice] + worst[:LISTED], more


def _reasons(checks: Sequence[Check], decision: Decision) -> list[str]:
    failed = sorted((c for c in checks if c.verdict != "pass"), key=lambda c: c.verdict != "fail")
    return [
        *decision.obstacles,
        *(f"{wording.name(c, decision)}: {c.verdict}. {wording.explanation(c)}" for c in failed),
    ]


def _title(decision: Decision) -> str:
    result = decision.result
    tag = f" [{result.tag}]" if result.tag else ""
    return f"{result.model}{tag}, {words.counted(result.answers, 'answer')}"


def print_decision(out: Console, decision: Decision) -> None:
    checks, more = _listed(decision)
    say(out, _title(decision), "dim")
    out.print()
    say(out, wording.headline(decision), COLOURS[decision.verdict])
    for detail in wording.details(decision):
        say(out, detail)
    if reasons := _reasons(checks, decision):
        out.print()
    for reason in reasons:
        say(out, reason, bullet="- ")
    places: dict[str, list[list[str]]] = {}
    for check in checks:
        row = [wording.subject(check), *_row(check, decision)[1:]]
        places.setdefault(wording.place(check, decision), []).append(row)
    for place, rows in places.items():
        out.print()
        say(out, f"At {place}", "bold")
        table(out, ("", *HEADS[1:]), rows, right=(2, 3, 4))
    out.print()
    for sentence in (*more, *wording.context(decision)):
        say(out, sentence, "dim")
    for warning in wording.warnings(decision):
        say(out, warning, "yellow", "! ")
    steps(out, decision.steps)


def _plain(text: str) -> str:
    """Text that Markdown shows as it is, on one line."""
    return _MARKUP.sub(r"\\\1", " ".join(words.inert(text).split()))


def as_markdown(decision: Decision) -> str:
    checks, more = _listed(decision)
    rows = [[_plain(cell) for cell in _row(check, decision)] for check in checks]
    grid = [HEADS, ["---", "---", "--:", "--:", "--:", "---"], *rows] if rows else []
    blocks = [
        [f"## FairStress gate. {_plain(wording.headline(decision))}"],
        *([_plain(detail)] for detail in wording.details(decision)),
        [f"Model: {_plain(_title(decision))}"],
        [f"- {_plain(reason)}" for reason in _reasons(checks, decision)],
        [f"| {' | '.join(row)} |" for row in grid],
        [" ".join(map(_plain, (*more, *wording.context(decision))))],
        [f"- **Note:** {_plain(warning)}" for warning in wording.warnings(decision)],
        [words.DISCLAIMER],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def as_junit(decision: Decision) -> str:
    """An inconclusive check is an <error>, since CI would show a skipped one as green."""

    def safe(text: str) -> str:
        return _NOT_XML.sub("\ufffd", words.inert(text))

    cases = [("The run can be judged", "inconclusive", " ".join(decision.obstacles))] * bool(
        decision.obstacles
    )
    harms = {check: f"{wording.told(harm, decision)} " for harm, check in decision.breaches}
    cases += [
        (wording.name(c, decision), c.verdict, harms.get(c, "") + wording.explanation(c))
        for c in dict.fromkeys([*harms, *decision.checks])
    ]
    verdicts = [verdict for _, verdict, _ in cases]
    totals = {
        "name": "fairstress gate",
        "tests": str(len(cases)),
        "failures": str(verdicts.count("fail")),
        "errors": str(verdicts.count("inconclusive")),
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals, skipped="0")
    for name, verdict, said in cases:
        case = ElementTree.SubElement(suite, "testcase", classname="fairstress", name=safe(name))
        if verdict != "pass":
            tag = "failure" if verdict == "fail" else "error"
            ElementTree.SubElement(case, tag, type=verdict, message=safe(said))
        ElementTree.SubElement(case, "system-out").text = safe(said)
    notes = [_title(decision), wording.headline(decision), *wording.details(decision)]
    notes += [*wording.context(decision), *wording.warnings(decision)]
    ElementTree.SubElement(suite, "system-out").text = safe("\n".join(notes))
    ElementTree.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ElementTree.tostring(root, "unicode") + "\n"
