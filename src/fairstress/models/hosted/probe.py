"""Learning what a model accepts from the errors of one small request, and never from its name."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fairstress.models.hosted.dialect import Answer, Capabilities
from fairstress.models.hosted.faults import Fault
from fairstress.models.protocol import Decoding, Request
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
_NO_ROOM_TO_THINK = re.compile(r"budget_tokens|output limit was reached")


class Findings(NamedTuple):
    capabilities: Capabilities
    request: Request
    """The probe in the form that worked."""
    answer: Answer
    thinks: bool
    keeps_cap: bool


def learn(
    ask: Callable[[Request, Capabilities], Answer],
    request: Request,
    capabilities: Capabilities,
    extra_body: Mapping[str, Any],
) -> Findings:
    """Ask until a form of the request is accepted. A call that is rejected costs nothing."""
    tried = {capabilities}
    uncapped: Findings | None = None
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
                needs_room, request = True, _with_room(request, extra_body)
                continue
            capabilities = _adapted(fault, capabilities, extra_body)
            if capabilities in tried:
                raise
        else:
            # A model that refuses a temperature may think at will, and not show it in one reply.
            thinks = needs_room or not capabilities.temperature or _thought(answer)
            keeps_cap = (answer.reply.output_tokens or 0) <= request.decoding.max_tokens + 2
            found = Findings(capabilities, request, answer, thinks, keeps_cap)
            if keeps_cap:
                return found
            uncapped = uncapped or found
            capabilities = capabilities._replace(token_cap=_OTHER_CAP[capabilities.token_cap])
            if capabilities in tried:
                return uncapped
        tried.add(capabilities)


def _adapted(
    fault: Fault, capabilities: Capabilities, extra_body: Mapping[str, Any]
) -> Capabilities:
    """The capabilities without what the error blames, or the same if that is not ours to change."""
    words = f"{fault.field or ''} {fault}".lower()
    found = _BLAME.search(words)
    if found is None:
        # Some gateways give no reason, and log-probabilities are the likeliest one.
        blames_user = any(name.lower() in words for name in extra_body)
        return capabilities if blames_user else capabilities._replace(top_logprobs=0)
    blamed = found[0]
    if extra_body.get(blamed) is not None:
        return capabilities
    if "logprobs" in blamed:
        fewer = capabilities.top_logprobs > 5 and re.search(
            r"top_?logprobs|\d.*logprobs.*\b20\b", words
        )
        return capabilities._replace(top_logprobs=5 if fewer else 0)
    if blamed == "temperature":
        return capabilities._replace(temperature=False)
    if blamed in _OTHER_CAP:
        return capabilities._replace(token_cap=_OTHER_CAP[capabilities.token_cap])
    return capabilities._replace(
        system_role="developer" if capabilities.system_role == "system" else "user"
    )


def _with_room(request: Request, extra_body: Mapping[str, Any]) -> Request:
    thinking = extra_body.get("thinking")
    budget = thinking.get("budget_tokens") if isinstance(thinking, dict) else None
    cap = request.decoding.max_tokens + (budget if isinstance(budget, int) else 2048)
    return request._replace(decoding=request.decoding._replace(max_tokens=cap))


def _thought(answer: Answer) -> bool:
    text = answer.reply.text or ""
    spent_unseen = answer.reply.stop == "length" and not text.strip()
    return answer.thought or spent_unseen or split_reasoning(text)[0] is not None
