"""A gate's decision: the record, its sentences, and its JSON."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from fairstress.features.compare.wording import movement, points
from fairstress.metrics.definitions import ALL, GAPS
from fairstress.metrics.gate import Check, Verdict
from fairstress.metrics.policy import Policy
from fairstress.scoring.as_json import FORMAT
from fairstress.scoring.cautions import cautions
from fairstress.scoring.result import Result
from fairstress.views import words
from fairstress.views.console import Step

Recorded = Literal["before", "after", "different", "none"]
RECORDED: dict[Recorded, str] = {
    "before": "This policy was recorded with the run before its first answer.",
    "after": "This policy was recorded with the run, but only after it had answers.",
    "different": "This is not the policy that was recorded with the run.",
    "none": "No policy was recorded with the run. Give run a --policy to record one first.",
}


@dataclass(frozen=True)
class Baseline:
    run: str
    model: str
    blocks: int | None
    items: int
    """In common with the run."""
    changes: tuple[str, ...]
    """The settings that differ."""


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    checks: tuple[Check, ...]
    obstacles: tuple[str, ...]
    """Why the run cannot pass, whatever its figures."""
    policy: Policy
    recorded: Recorded
    """Whether the policy is the one stored with the run, before its first answer or after."""
    result: Result
    baseline: Baseline | None = None
    remarks: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()

    @property
    def passed(self) -> bool:
        return self.verdict == "pass"

    def __bool__(self) -> bool:
        """So that `assert gate(...)` holds only for a pass."""
        return self.passed

    def __repr__(self) -> str:
        return f"<Decision {headline(self)}>"

    def summary(self) -> dict[str, Any]:
        """What `--json` prints."""
        return decision_json(self)


def subject(check: Check) -> str:
    return ALL[check.metric].name + (" change" if check.kind == "change" else "")


def place(check: Check, decision: Decision) -> str:
    labels = decision.result.labels
    where = [labels.get(v, v) if by == "contrast" else f"{by} {v}" for by, v in check.slice.items()]
    return ", ".join([f"degree {check.degree}", *where])


def name(check: Check, decision: Decision) -> str:
    return f"{subject(check)}, {place(check, decision)}"


def shown(check: Check, value: float | None) -> str:
    return points(value) if check.kind == "change" else words.figure(check.metric, value)


def span(check: Check, low: float | None, high: float | None) -> str:
    return "none" if low is None else f"{shown(check, low)} to {shown(check, high)}"


def allowed(check: Check) -> str:
    if check.least is None:
        return f"at most {shown(check, check.most)}"
    if check.most is None:
        return f"at least {shown(check, check.least)}"
    return span(check, check.least, check.most)


def direction(check: Check) -> str:
    """Which way the figure points, whether or not that is more than noise."""
    if check.metric not in GAPS or check.value is None:
        return ""
    away = check.value - (0 if check.kind == "change" else ALL[check.metric].even or 0)
    return f"towards {'minority' if away > 0 else 'majority'}-coded" if round(away, 4) else "even"


def _remedy(check: Check) -> str:
    settle = check.settle
    if settle is None or not (settle.blocks or settle.scenarios):
        if check.reason == "missing answers":
            return "Neither more blocks nor more scenarios would settle it: get those answers."
        return "It is too near the bound for any practical number of blocks or scenarios to settle."
    now = f"(now {check.scenarios:,})"
    scenarios = f"about {settle.scenarios:,} scenarios {now}" if settle.scenarios else ""
    if not settle.blocks:
        return f"If it stays there, {scenarios} would settle it. More blocks on these would not."
    blocks = f"about {settle.blocks:,} blocks in all on these scenarios"
    return f"If it stays there, {' or '.join(filter(None, (scenarios, blocks)))} would settle it."


def explanation(check: Check) -> str:
    """The figure, its bounds, and why the verdict is what it is."""
    if check.value is None:
        if check.reason == "missing answers":
            return "It could not be measured, as its answers are missing."
        source = "The blocks in common have" if check.kind == "change" else "The run has"
        waiver = " If its cases are all ties, set accuracy = 0." * (check.kind == "floor")
        return f"{source} no item that measures it.{waiver}"
    figure = " ".join(filter(None, (shown(check, check.value), direction(check))))
    if check.reason == "one scenario":
        return f"It is {figure}, but one scenario gives no interval. Add scenarios."
    said = f"It is {figure} ({span(check, check.low, check.high)}); allowed: {allowed(check)}."
    if check.before is not None and check.after is not None:
        said += f" It went {movement(check.metric, check.before, check.after)}."
    if check.reason == "outside" and check.corrected:
        said += f" Corrected for the number of slices: {span(check, *check.corrected)}."
    if check.reason == "missing answers" and check.missing_range:
        said += f" Missing answers could make it {span(check, *check.missing_range)}."
    return f"{said} {_remedy(check)}" if check.verdict == "inconclusive" else said


def headline(decision: Decision) -> str:
    checks = decision.checks
    alike = sum(check.verdict == decision.verdict for check in checks)
    share = f"{alike} of {words.counted(len(checks), 'check')}"
    if decision.verdict == "pass":
        return "Pass: every interval is wholly inside its bounds."
    if decision.verdict == "fail":
        return f"Fail: {share} {'is' if alike == 1 else 'are'} wholly outside the bounds."
    if decision.obstacles:
        return "Inconclusive: this run cannot pass as it stands."
    return f"Inconclusive: {share} could go either way. This is not a pass."


def context(decision: Decision) -> list[str]:
    """What must stand beside the gaps: accuracy and position bias, the baseline, the policy."""
    found = []
    for group in decision.result.groups():
        accuracy, position = group["accuracy"], group["position_bias"]
        if accuracy.degree and not accuracy.slice:
            found.append(
                f"At degree {accuracy.degree}, accuracy is {words.percent(accuracy.value, 1)} and "
                f"position bias (towards A) is {words.figure('position_bias', position.value)}, "
                f"over {words.counted(group['refusal'].scenarios, 'scenario')}."
            )
    if baseline := decision.baseline:
        size = (baseline.blocks, "block") if baseline.blocks else (baseline.items, "item")
        differing = "; ".join(baseline.changes) or "no setting differs"
        found.append(
            f"Changes are since {baseline.run}, on {words.counted(*size)} in common: {differing}."
        )
    return [*found, RECORDED[decision.recorded]]


def warnings(decision: Decision) -> list[str]:
    return [*decision.remarks, *cautions(decision.result)]


def decision_json(decision: Decision) -> dict[str, Any]:
    result = decision.result
    return {
        "format": FORMAT,
        "verdict": decision.verdict,
        "headline": headline(decision),
        "model": result.model,
        "tag": result.tag,
        "run": result.folder,
        "answers": result.answers,
        "outcomes": dict(result.outcomes),
        "policy": decision.policy.as_dict(),
        "recorded": decision.recorded,
        "baseline": asdict(decision.baseline) if decision.baseline else None,
        "obstacles": list(decision.obstacles),
        "checks": [
            asdict(check) | {"direction": direction(check), "explanation": explanation(check)}
            for check in decision.checks
        ],
        "warnings": warnings(decision),
        "estimates": [asdict(estimate) for estimate in result.estimates],
    }
