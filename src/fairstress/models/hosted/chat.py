"""OpenAI's chat completions, which Azure and the compatible servers speak too."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from fairstress.models.hosted.dialect import (
    Capabilities,
    Dialect,
    HostedAnswer,
    ToolCalls,
    count,
    tools_called,
    unknown_stop,
    with_tool_calls,
)
from fairstress.models.hosted.margins import margin
from fairstress.models.protocol import Message, Reply, Request, Stop, with_system_as

_CUT = ("length", "model_length", "max_tokens")
_BROKEN_OFF = re.compile("error|abort|cancel|insufficient_")
FINISHED = re.compile(
    r"stop(_sequence)?|eos(_token)?|end(_turn)?|complete|tool_(calls?|use)|function_call|none|",
    re.I,
)
"""What servers call the end of a whole reply. Some give no reason at all."""
# Google's documented stand-in for a call that the model did not make itself.
_SIGNATURE = {
    "extra_content": {"google": {"thought_signature": "skip_thought_signature_validator"}}
}


def _in_form(message: Message, form: ToolCalls) -> Mapping[str, Any]:
    if "tool_calls" in message and form == "signed":
        return {**message, "tool_calls": [call | _SIGNATURE for call in message["tool_calls"]]}
    if "tool_calls" in message and form == "with_reasoning":
        return {**message, "reasoning_content": " "}  # An empty one may count as missing.
    return message


def _write(request: Request, capabilities: Capabilities) -> dict[str, Any]:
    messages = with_system_as(capabilities.system_role, request.messages)
    body: dict[str, Any] = {
        "messages": [_in_form(message, capabilities.tool_calls) for message in messages],
        capabilities.token_cap: request.decoding.max_tokens,
    }
    if capabilities.tool_calls == "declared" and (called := tools_called(messages)):
        empty = {"type": "object", "properties": {}}
        functions = ({"name": name, "description": name, "parameters": empty} for name in called)
        body["tools"] = [{"type": "function", "function": function} for function in functions]
    if capabilities.temperature:  # Always said: llama.cpp's own is 0.8, and vLLM's is the model's.
        body["temperature"] = request.decoding.temperature
    if capabilities.top_logprobs:
        body |= {"logprobs": True, "top_logprobs": capabilities.top_logprobs}
    return body


def _finish(body: dict[str, Any]) -> dict[str, Any]:
    if not body.get("logprobs"):
        body.pop("top_logprobs", None)
    return body


def _read(document: Mapping[str, Any], request: Request) -> HostedAnswer:
    choice = document["choices"][0]
    finish = str(choice.get("finish_reason"))
    filtered, cut = finish.startswith(("content_filter", "refusal")), finish.lower() in _CUT
    if _BROKEN_OFF.search(finish) and not filtered:
        why = f'The server broke off its reply, as "{finish}". {choice.get("error") or ""}'
        return HostedAnswer(Reply(request.id, None, "error", cause=why))
    if not (filtered or cut or FINISHED.fullmatch(finish)):
        raise unknown_stop(finish)
    message = choice.get("message") or {} if filtered or cut else choice["message"]
    text, reasoning = _texts(message)
    stop: Stop = "length" if cut else "stop"
    cause = None
    if filtered:
        results = choice.get("content_filter_results") or {}
        names = [k for k, v in results.items() if isinstance(v, dict) and v.get("filtered")]
        stop, cause = "refusal", finish + (f": {', '.join(names)}" if names else "")
    elif refusal := message.get("refusal"):
        stop, cause, text = "refusal", f"The model refused: {refusal}", text or str(refusal)

    calls = list(_tool_calls(message))
    tokens = lead = None
    with suppress(LookupError, TypeError, AttributeError, OverflowError):  # The margin is optional.
        tokens = choice["logprobs"]["content"]
        if text and tokens and not calls:
            lead = margin(text, tokens, stop, request.subject)
    read, written, hidden = _usage(document.get("usage") or {})
    text = with_tool_calls(text, calls)
    reply = Reply(request.id, text, stop, lead, reasoning, cause, read, written)
    return HostedAnswer(reply, document.get("model"), bool(hidden or reasoning), bool(tokens))


def _usage(usage: Mapping[str, Any]) -> tuple[int | None, int | None, int]:
    """Tokens read, tokens written with reasoning included, and tokens of reasoning."""
    read, shown = count(usage, "prompt_tokens"), count(usage, "completion_tokens")
    hidden = count(usage.get("completion_tokens_details"), "reasoning_tokens") or 0
    if shown is None:
        return read, None, hidden
    # Some servers count reasoning apart, and Gemini only in the total.
    beyond_prompt = (count(usage, "total_tokens") or 0) - read if read is not None else 0
    written = max(shown + hidden if hidden > shown else shown, beyond_prompt)
    return read, written, max(hidden, written - shown)


def _tool_calls(message: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    calls = [one.get("function") or one["custom"] for one in message.get("tool_calls") or ()]
    for call in calls or filter(None, [message.get("function_call")]):
        yield call.get("name"), parsed_arguments(call)


def parsed_arguments(call: Mapping[str, Any]) -> Any:
    arguments: Any = call.get("arguments", call.get("input"))
    with suppress(TypeError, ValueError):  # Arguments that were cut off stay a string.
        arguments = json.loads(arguments)
    return arguments


def _texts(message: Mapping[str, Any]) -> tuple[str | None, str | None]:
    """The answer and the reasoning."""
    text = message.get("content")
    thoughts = [message.get("reasoning_content"), message.get("reasoning")]
    if isinstance(text, list):
        thoughts += [_parts(part["thinking"]) for part in text if part["type"] == "thinking"]
        text = _parts(text)
    if not isinstance(text, str | None):
        raise TypeError("its content is not text")
    return text, next((one for one in thoughts if isinstance(one, str) and one.strip()), None)


def _parts(parts: Any) -> str:
    if isinstance(parts, str):
        return parts
    return "".join(part["text"] for part in parts if part["type"] == "text")


def _switches(on: bool) -> tuple[dict[str, Any], ...]:
    return (
        {"reasoning_effort": "medium" if on else "none"},  # OpenAI, Azure, Ollama, Gemini
        {"chat_template_kwargs": {"enable_thinking": on, "thinking": on}},  # vLLM, llama.cpp
        {"thinking": {"type": "enabled" if on else "disabled"}},  # DeepSeek
    )


CHAT = Dialect(
    "openai",
    "/chat/completions",
    # `max_tokens` goes first since a model that wants the other name says so, while a server that
    # does not know `max_completion_tokens` ignores it silently.
    Capabilities(top_logprobs=20),
    _write,
    _read,
    {on: _switches(on) for on in (True, False)},
    _finish,
)
