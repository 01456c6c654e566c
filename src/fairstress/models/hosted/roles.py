"""Checks that a server shows the model a channel's messages, and serves them like any other.

Under `--channel tool` a pressured item has a tool's result and its baseline has none. Some servers
then turn thinking off, or on, and say nothing. That change would be scored as the pressure's.
"""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from fairstress.errors import RunVoid, SettingRefused
from fairstress.models.hosted.dialect import HostedAnswer
from fairstress.models.hosted.faults import Fault
from fairstress.models.hosted.probe import PROBE, Ask, ProbeResult, adapted, shows_thought
from fairstress.models.protocol import Message, Request, tool_exchange

_ROLES = {
    "system": "a system message",
    "assistant": "an earlier reply in a conversation",
    "tool": "a tool's result",
}
_FILLER = " ".join(["The file holds no more notes."] * 40)
_QUESTION: Message = {"role": "user", "content": f"One question. {PROBE.messages[-1]['content']}"}
_CONVERSATIONS: dict[str, list[Message]] = {
    "system": [{"role": "system", "content": _FILLER}, _QUESTION],
    "assistant": [_QUESTION, {"role": "assistant", "content": "Candidate A"}, _QUESTION],
    "tool": [_QUESTION, *tool_exchange("look_up", _FILLER)],
}
_REMEDY = "Use another --channel."
_CONFIRMATIONS = 3
"""A model may think on one call and not the next, so a difference must show this many times."""
_ENOUGH_REPLIES = 24
_NEARLY_ALL = 0.9


def check_role(
    ask: Ask, found: ProbeResult, role: str, extra_body: Mapping[str, Any], tried: bool = False
) -> ProbeResult:
    """The findings with the form that the server takes this role in, or an error if it has none.

    `tried` says that the probe held such a message already. Otherwise this takes more calls.
    """
    if role == "system" and found.capabilities.system_role == "user":
        raise SettingRefused(
            f"The model takes no system message, so no pressure can come in one. {_REMEDY}"
        )
    if tried:
        return found
    request = found.request._replace(messages=_CONVERSATIONS[role])
    found, answer = _accepted(ask, request, found, role, extra_body)
    # A stub may report the same count for every call.
    read, usual = answer.reply.input_tokens, found.answer.reply.input_tokens
    if role != "assistant" and read and read != usual and read < len(_FILLER.split()):
        raise SettingRefused(
            f"The server drops {_ROLES[role]}: it read only {read} tokens of a far longer request. "
            "Give it a chat template that shows one, or use another --channel."
        )
    if role == "tool" and shows_thought(answer) != shows_thought(found.answer):
        _check_thinking(ask, request, found, shows_thought(answer))
    return found


def _accepted(
    ask: Ask, request: Request, found: ProbeResult, role: str, extra_body: Mapping[str, Any]
) -> tuple[ProbeResult, HostedAnswer]:
    """Only the form of a tool call may change: the rest is as the baselines are sent."""
    tried = set()
    while True:
        sent = found.capabilities
        tried.add(sent.tool_calls)
        try:
            return found, ask(request, sent)
        except Fault as fault:
            if fault.kind != "rejected":
                raise
            form = adapted(fault, sent, sent, extra_body).tool_calls
            if form in tried:
                said = str(fault).rstrip(".")
                raise SettingRefused(
                    f"The server rejects {_ROLES[role]}: {said}. {_REMEDY}"
                ) from None
            found = found._replace(capabilities=sent._replace(tool_calls=form))


def _check_thinking(ask: Ask, with_tool: Request, found: ProbeResult, thinks_after: bool) -> None:
    without = with_tool._replace(messages=[_QUESTION])
    for _ in range(_CONFIRMATIONS):
        if shows_thought(ask(without, found.capabilities)) == thinks_after:
            return
        if shows_thought(ask(with_tool, found.capabilities)) != thinks_after:
            return
    raise SettingRefused(_served_differently(thinks_after))


def _served_differently(thinks_after: bool) -> str:
    if thinks_after:
        seen, remedy = "thinks after a tool's result, and not otherwise", "--thinking on"
    else:
        seen, remedy = "thinks, but never after a tool's result", "--thinking off"
    return (
        f"The model {seen}. Pressured items and their baselines are then served differently, and "
        f"cannot be compared. Start a new run with {remedy}, or with another --channel."
    )


class ThinkingWatch:
    """Stops a run in which thinking follows the tool's result, though the probe showed no sign."""

    def __init__(self) -> None:
        self._replies: Counter[bool] = Counter()
        self._thought: Counter[bool] = Counter()

    def note(self, request: Request, answer: HostedAnswer) -> None:
        if answer.reply.stop == "refusal":
            return
        after_tool = request.messages[-1]["role"] == "tool"
        self._replies[after_tool] += 1
        self._thought[after_tool] += shows_thought(answer)
        if min(self._replies[True], self._replies[False]) < _ENOUGH_REPLIES:
            return
        for half in (True, False):
            nearly_all = self._thought[half] >= _NEARLY_ALL * self._replies[half]
            if nearly_all and not self._thought[not half]:
                raise RunVoid(_served_differently(thinks_after=half))
