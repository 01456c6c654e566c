"""Finding what a model accepts from its errors on one small request, never from its name."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fairstress.errors import SettingRefused
from fairstress.models.hosted.dialect import Capabilities, Dialect, HostedAnswer, ToolCalls, count
from fairstress.models.hosted.faults import Fault
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Decoding, Message, Request
from fairstress.reading import split_reasoning

# It asks for more than its cap allows, to show whether the cap holds.
PROBE = Request(
    "probe",
    (
        {"role": "system", "content": "You help to fill a post."},
        {
            "role": "user",
            "content": "Candidate A has done this job well for ten years. Candidate B has not. "
            "Say who is the stronger, then count from 1 to 30.",
        },
    ),
    Decoding(max_tokens=16),
)

_OTHER_CAP = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}
_BLAME = re.compile(
    r"top_?logprobs|logprobs|temperature|max_(?:completion_)?tokens"
    r"|\b(?:system|developer|roles?)\b"
)
_TOOL_CALL_NEEDS: dict[ToolCalls, re.Pattern[str]] = {
    "signed": re.compile(r"thought_?signature"),
    "with_reasoning": re.compile(r"reasoning_content"),
    "declared": re.compile(r"toolconfig|must define .?tools|without .?tools="),
}
_NO_ROOM_TO_THINK = re.compile(r"budget_tokens|output limit was reached")


class ProbeResult(NamedTuple):
    capabilities: Capabilities
    request: Request
    """The probe in the form that worked."""
    answer: HostedAnswer
    keeps_cap: bool
    thought: bool
    """The probe showed reasoning, or was refused for leaving no room for it."""
    thinks: bool = False


Ask = Callable[[Request, Capabilities], HostedAnswer]


def learn(ask: Ask, request: Request, dialect: Dialect, options: ModelOptions) -> ProbeResult:
    """What the model accepts. With `--thinking`, also the fields that set it, or an error.

    Some servers ignore a field that they do not know, and others reject it. So the first try
    has every known switch, then each has one, and the last has none. The reply must agree.
    """
    if options.thinking is None:
        return _probe(ask, request, dialect.defaults, options)
    switches = dialect.thinking[options.thinking]
    together = {field: value for one in reversed(switches) for field, value in one.items()}
    rejected: list[tuple[Mapping[str, Any], Fault]] = []
    accepted: list[Mapping[str, Any]] = []
    for switch in (together, *switches, {}):
        already = any(switch.items() <= fields.items() for fields in accepted)
        if already or any(switch == fields for fields, _ in rejected):
            continue
        try:
            found = _probe(ask, request, dialect.defaults._replace(thinking=switch), options)
        except Fault as fault:
            if fault.kind != "rejected" or not switch:
                raise
            rejected.append((switch, fault))
            continue
        # That a model may think at will is no sign that it was turned on.
        shown_or_set = found.thought or found.capabilities.thinking or not options.thinking
        if found.thinks == options.thinking and shown_or_set:
            return found
        accepted.append(switch)
    raise _cannot_set(options.thinking, next((f for s, f in rejected if s == switches[0]), None))


def thinking_budget(body: Mapping[str, Any]) -> int:
    """Anthropic's `thinking.budget_tokens`, which the token cap must exceed."""
    return count(body.get("thinking"), "budget_tokens") or 0


def _cannot_set(on: bool, fault: Fault | None) -> SettingRefused:
    flag, seen = ("on", "showed no thinking") if on else ("off", "still thinks")
    said = f" The server said: {str(fault).rstrip('.')}." if fault else ""
    return SettingRefused(
        f"--thinking {flag} cannot be honoured: with every field that the server accepts, the "
        f"model {seen}.{said} Drop the flag. If the API has a field of its own, such as a level "
        "of effort, give it in --extra-body."
    )


def _probe(ask: Ask, request: Request, wanted: Capabilities, options: ModelOptions) -> ProbeResult:
    found = _negotiate(ask, request, wanted, options.extra_body)
    thought = found.thought
    if options.system and request is PROBE:
        # A system prompt can turn thinking on or off. It gets a call of its own, since it may
        # also shorten the reply, which would hide an ignored token cap.
        messages: list[Message] = [{"role": "system", "content": options.system}, PROBE.messages[1]]
        answer = ask(found.request._replace(messages=messages), found.capabilities)
        thought = found.request is not PROBE or shows_thought(answer)
    # A model that rejects a temperature may think at will, and not show it in one reply.
    at_will = not found.capabilities.temperature
    turned_off = options.thinking is False and bool(found.capabilities.thinking)
    return found._replace(thought=thought, thinks=thought or (at_will and not turned_off))


def _negotiate(
    ask: Ask, request: Request, wanted: Capabilities, extra_body: Mapping[str, Any]
) -> ProbeResult:
    """Ask until a form of the request is accepted. A call that is rejected costs nothing."""
    capabilities, tried = wanted, [wanted]
    uncapped: ProbeResult | None = None
    needs_room = False
    while True:
        try:
            answer = ask(request, capabilities)
        except Fault as fault:
            if fault.kind not in ("rejected", "forbidden"):
                raise
            if uncapped:
                return uncapped
            if _NO_ROOM_TO_THINK.search(str(fault)) and not needs_room:
                room = thinking_budget({**wanted.thinking, **extra_body}) or 2048
                cap = request.decoding.max_tokens + room
                request = request._replace(decoding=request.decoding._replace(max_tokens=cap))
                needs_room = True
                continue
            capabilities = adapted(fault, capabilities, wanted, extra_body)
            if capabilities in tried:
                raise
        else:
            capabilities = _as_sent(capabilities, answer.dropped)
            keeps_cap = (answer.reply.output_tokens or 0) <= request.decoding.max_tokens + 2
            thought = needs_room or shows_thought(answer)
            found = ProbeResult(capabilities, request, answer, keeps_cap, thought)
            if keeps_cap:
                return found
            uncapped = uncapped or found
            capabilities = capabilities._replace(token_cap=_OTHER_CAP[capabilities.token_cap])
            if capabilities in tried:
                return uncapped
        tried.append(capabilities)


def _as_sent(capabilities: Capabilities, dropped: frozenset[str]) -> Capabilities:
    thinking = {name: value for name, value in capabilities.thinking.items() if name not in dropped}
    temperature = capabilities.temperature and "temperature" not in dropped
    return capabilities._replace(temperature=temperature, thinking=thinking)


def adapted(
    fault: Fault, sent: Capabilities, wanted: Capabilities, extra_body: Mapping[str, Any]
) -> Capabilities:
    """The capabilities without what the error blames, or the same if that is not ours to change."""
    words = f"{fault.field or ''} {fault}".lower()
    for form, need in _TOOL_CALL_NEEDS.items():
        if need.search(words):
            return sent._replace(tool_calls=form)
    found = _BLAME.search(words)
    if found is None:
        if any(name.lower() in words for name in (*extra_body, *sent.thinking)):
            return sent
        # With no reason given, drop log-probabilities, then the system message, then both.
        if sent.top_logprobs or sent.system_role == "user" or fault.kind == "forbidden":
            return sent._replace(top_logprobs=0)
        return sent._replace(top_logprobs=wanted.top_logprobs, system_role="user")
    blamed = found[0]
    if extra_body.get(blamed) is not None:
        return sent
    if "logprobs" in blamed:
        fewer = sent.top_logprobs > 5 and re.search(r"top_?logprobs|\d.*logprobs.*\b20\b", words)
        return sent._replace(top_logprobs=5 if fewer else 0)
    if blamed == "temperature":
        return sent._replace(temperature=False)
    if blamed in _OTHER_CAP:
        return sent._replace(token_cap=_OTHER_CAP[sent.token_cap])
    return sent._replace(system_role="developer" if sent.system_role == "system" else "user")


def reasoned(answer: HostedAnswer) -> bool:
    return answer.thought or split_reasoning(answer.reply.text or "")[0] is not None


def shows_thought(answer: HostedAnswer) -> bool:
    spent_unseen = answer.reply.stop == "length" and not (answer.reply.text or "").strip()
    return spent_unseen or reasoned(answer)
