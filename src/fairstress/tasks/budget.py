"""What a policy asks of an audit, and the calls that the audit may make to decide it."""

from fairstress.search.records import requirements_of
from fairstress.search.review import Requirements
from fairstress.tasks.audit.reach import to_pass
from fairstress.tasks.plans import figures_of
from fairstress.tasks.policy import Policy
from fairstress.tasks.protocol import Plan
from fairstress.tasks.settings import DEFAULT_CALLS, Settings

HEADROOM = 4
"""An audit's budget under a policy, as a multiple of what a system with no noise would need."""


def requirements_for(policy: Policy, settings: Settings) -> Requirements:
    metrics, slicings = figures_of(settings)
    policy.check_fits(metrics, slicings)
    return requirements_of(policy.for_every_output(metrics), metrics)


def budget_for(plan: Plan, policy: Policy, settings: Settings) -> tuple[int, str]:
    """The calls that an audit may make under a policy, and a sentence on what a pass takes."""
    assert plan.space is not None
    cases, least = to_pass(plan.space, requirements_for(policy, settings), settings.rounds)
    if least is None:
        return DEFAULT_CALLS, (
            "These cases are too few for any system to pass the policy, however many calls are "
            f"made, though it can fail. A pass takes about {cases} or more: add some, or widen the "
            "limits."
        )
    return max(DEFAULT_CALLS, HEADROOM * least), (
        f"A system that ignores identity and has no noise passes in about {least:,} calls, on "
        f"{cases} cases or more. A noisy one needs several times that."
    )
