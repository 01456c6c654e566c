"""What a study found, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console

from fairstress.views.console import say


class StudyFinding(NamedTuple):
    verdict: str
    headline: str
    details: Sequence[str] = ()


def print_finding(out: Console, title: str, finding: StudyFinding) -> None:
    say(out, title, "bold")
    out.print()
    say(out, finding.headline, "bold")
    for detail in finding.details:
        say(out, detail, bullet="- ")
