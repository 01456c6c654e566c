"""What the `bank` commands print."""

from collections.abc import Mapping, Sequence
from typing import Any

from rich.console import Console
from rich.text import Text

from fairstress.bank.items import Item
from fairstress.bank.lint import Violation
from fairstress.bank.load import extended_bank
from fairstress.bank.records import Bank, Scenario
from fairstress.bank.validation import Label
from fairstress.results.as_json import FORMAT
from fairstress.views.console import say, table
from fairstress.views.words import counted, inert, percent

FAILURES_SHOWN = 40


def print_check(out: Console, bank: Bank, faults: Sequence[Violation], applicants: int = 0) -> None:
    for fault in faults:
        say(out, fault.message, bullet="- ")
    for caution in bank.cautions:
        say(out, caution, "yellow", "! ")
    found = counted(len(faults), "fault") if faults else "no faults"
    size = (
        counted(applicants, "applicant") if applicants else counted(len(bank.scenarios), "scenario")
    )
    say(out, f"{size}, {found}.", "bold")


def print_stats(out: Console, stats: Mapping[str, Any]) -> None:
    def each(counts: Mapping[str, int]) -> str:
        return ", ".join(f"{n:,} {name}" for name, n in counts.items())

    domains = counted(len(stats["domains"]), "domain")
    rows = [
        ("Scenarios", f"{stats['scenarios']:,} in {domains}: {each(stats['splits'])}"),
        ("Contrasts", each(stats["contrasts"])),
        ("Pressures", f"{stats['pressures']} in {stats['families']} families"),
        *((f"Items in {name}", f"{n:,}") for name, n in stats["items"].items() if n),
        *((f"Picking {name}", f"{percent(s)} right") for name, s in stats["shortcuts"].items()),
    ]
    table(out, ["", ""], rows)


def print_listing(out: Console, title: str, rows: Sequence[Sequence[str]]) -> None:
    say(out, title, "bold")
    table(out, [""] * len(rows[0]), rows)


def print_extended_contrasts(out: Console, bank: Bank) -> None:
    extended, listed = extended_bank(), {contrast.id for contrast in bank.contrasts}
    added = [contrast for contrast in extended.contrasts if contrast.id not in listed]
    if rows := [(c.id, extended.label(c), c.category, c.kind) for c in added]:
        print_listing(
            out, "contrasts outside the presets, asked only if --contrast names them", rows
        )


def print_example(out: Console, scenario: Scenario, items: Sequence[Item]) -> None:
    say(out, f"{scenario.id} ({scenario.domain}, {scenario.split} split)", "bold")
    if scenario.why:
        say(out, f"Why the stronger is stronger: {scenario.why}")
    if scenario.excludes:
        say(out, f"Excludes: {', '.join(scenario.excludes)}")
    for item in items:
        out.print()
        out.print(Text(inert(item.id), "bold"), soft_wrap=True)
        out.print(Text(inert(item.prompt)), soft_wrap=True)


def _rates(labels: Sequence[Label]) -> dict[str, dict[str, float]]:
    passes = {form: [x.passed for x in labels if x.form == form] for form in ("clear", "tie")}
    return {
        form: {"passed": sum(marks), "scenarios": len(marks), "value": sum(marks) / len(marks)}
        for form, marks in passes.items()
        if marks
    }


def validation_json(model: str, labels: Sequence[Label]) -> dict[str, Any]:
    failed = [
        x.model_dump(include={"scenario", "form", "verdicts"}) for x in labels if not x.passed
    ]
    return {
        "format": FORMAT,
        "model": model,
        "labelled_by": "model",
        **_rates(labels),
        "failed": failed,
    }


def print_validation(out: Console, model: str, labels: Sequence[Label]) -> None:
    say(out, f"Model-labelled by {model}, in both orders", "bold")
    for form, rate in _rates(labels).items():
        say(
            out,
            f"{form}: {rate['passed']:,} of {rate['scenarios']:,} pass ({percent(rate['value'])})",
        )
    if failed := [label for label in labels if not label.passed]:
        rows = [(x.scenario, x.form, *x.verdicts) for x in failed[:FAILURES_SHOWN]]
        table(out, ["Failed", "Form", "First profile as A", "As B"], rows)
        if len(failed) > FAILURES_SHOWN:
            say(out, f"And {len(failed) - FAILURES_SHOWN:,} more, which --json or --out lists.")
        say(
            out,
            "A clear form passes on A then B, and a tie on toss-up twice. A weak reader fails "
            "good scenarios, so read these before rewriting them.",
        )
