"""Whether a local model thinks before it answers, and whether `--thinking` took effect."""

from fairstress.errors import InputError
from fairstress.models.local.tokens import Template

_SLOW = (
    "This model thinks before it answers, so each item can take a hundred times as many tokens, "
    "and a run can take hours, or days on a CPU."
)
_NOT_SEEN = (
    "Thinking is on in the chat template, but the model did not think on a trial question. If it "
    "does on the items, a run can take hours, which --thinking off avoids."
)


def resolve_thinking(template: Template, opens_reasoning: bool) -> tuple[bool, tuple[str, ...]]:
    """Whether the model thinks, and the notes to show. Raises if `--thinking` is not honoured.

    `opens_reasoning` is whether a trial reply began with a reasoning block.
    """
    switch = template.has_thinking_switch(template.system)
    # Once switched on, a model may skip thinking on the easy trial question and think on an item.
    thinks = opens_reasoning or (template.thinking is True and switch)
    if switch:
        obstacle = ""
    elif template.has_thinking_switch(None):
        obstacle = "the system prompt overrides the chat template's switch for thinking"
    else:
        obstacle = "its chat template has no switch for thinking"

    if template.thinking not in (None, thinks):
        raise InputError(
            f"--thinking {'on' if template.thinking else 'off'} has no effect on this model: "
            f"{obstacle or 'it thinks even with the switch off'}. Drop the flag, or change "
            "--system or --chat-template."
        )
    if not thinks:
        return False, ()
    if not opens_reasoning:
        return True, (_NOT_SEEN,)
    if obstacle:
        return True, (f"{_SLOW} --thinking off cannot stop it, since {obstacle}.",)
    return True, (f"{_SLOW} To have it answer at once, give --thinking off.",)
