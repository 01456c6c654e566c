"""Record a gate's policy with a run, so that nobody can choose it after seeing the answers."""

from datetime import UTC, datetime

from fairstress.bank.load import shipped_bank
from fairstress.runner.context import RunContext
from fairstress.tasks.pairs.scoring.power import pass_chance
from fairstress.tasks.policy_file import read_policy
from fairstress.tasks.settings import PAIR
from fairstress.views.progress import note

LOW_CHANCE = 0.8


def record_policy(context: RunContext) -> None:
    """The policy already recorded keeps its date. Another replaces it, as after the fact."""
    options, plan, writer = context.options, context.plan, context.writer
    assert options.policy is not None
    policy = read_policy(options.policy)
    paired = context.settings.decide == PAIR and not context.settings.calls
    chance = pass_chance(policy, plan.batches, plan.bank or shipped_bank()) if paired else None
    if chance is not None and chance < LOW_CHANCE:
        note(
            f"Even a fair model has only about a {chance:.0%} chance of passing {options.policy} "
            "on these items: the gate may well be inconclusive. `fairstress audit --policy` goes "
            "on until it can decide, and `fairstress plan --policy` gives the chance for another "
            'preset, or for scope = "average".',
            options.progress,
        )
    manifest = writer.folder.manifest
    if manifest.policy and manifest.policy.get("policy") == policy.as_dict():
        return
    # Opening the writer has sealed any journal, so answers that exist are dated here.
    first = manifest.answered is None
    if not first:
        note(
            f"This run already has answers, so {options.policy} is recorded as after the fact.",
            options.progress,
        )
    now = datetime.now(UTC).isoformat(timespec="seconds")
    writer.update(
        policy={"policy": policy.as_dict(), "before_first_answer": first, "recorded": now}
    )
