"""OpenAI's Responses API. A request is written as for chat completions, and then translated.

So the fields of `--extra-body` mean the same whichever of the two APIs a model turns out to need.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from fairstress.models.hosted.chat import CHAT, parsed_arguments
from fairstress.models.hosted.dialect import HostedAnswer, count, unknown_stop, with_tool_calls
from fairstress.models.hosted.margins import margin
from fairstress.models.protocol import Message, Reply, Request, Stop

_CUT_SHORT: dict[str, Stop] = {"max_output_tokens": "length", "content_filter": "refusal"}


def _input_items(message: Message) -> Iterator[dict[str, Any]]:
    if message["role"] == "tool":
        call_id = message["tool_call_id"]
        yield {"type": "function_call_output", "call_id": call_id, "output": message["content"]}
        return
    if message["content"] or "tool_calls" not in message:
        yield {"role": message["role"], "content": message["content"]}
    for call in message.get("tool_calls", ()):
        yield {"type": "function_call", "call_id": call["id"], **call["function"]}


def _flattened(value: Any) -> Any:
    """Chat completions nest a tool's or a format's fields under its type. This API does not."""
    if not isinstance(value, dict) or not isinstance(value.get(str(value.get("type"))), dict):
        return value
    return {"type": value["type"], **value[value["type"]]}


def _tool(tool: Any) -> Any:
    flat = _flattened(tool)
    if flat is not tool and flat["type"] == "function":
        return {"strict": False, "parameters": None, **flat}  # Here strict is the default.
    return flat


def _translated(chat: dict[str, Any]) -> dict[str, Any]:
    body = {"store": False, **CHAT.finish(chat)}  # By default OpenAI keeps each prompt for 30 days.
    body["input"] = [item for message in body.pop("messages") for item in _input_items(message)]
    for name in ("max_tokens", "max_completion_tokens"):
        if name in body:
            body["max_output_tokens"] = body.pop(name)
    if body.pop("logprobs", None):
        body["include"] = [*body.get("include", ()), "message.output_text.logprobs"]
    for name, parent, child in (
        ("reasoning_effort", "reasoning", "effort"),
        ("response_format", "text", "format"),
        ("verbosity", "text", "verbosity"),
    ):
        if name in body:
            body[parent] = {child: _flattened(body.pop(name)), **body.get(parent, {})}
    if isinstance(body.get("tools"), list):
        body["tools"] = [_tool(tool) for tool in body["tools"]]
    if "tool_choice" in body:
        body["tool_choice"] = _flattened(body["tool_choice"])
    return body


def _stop(document: Mapping[str, Any]) -> Stop:
    status = document["status"]
    if status == "completed":
        return "stop"
    if status in ("failed", "cancelled"):
        return "error"
    reason = (document.get("incomplete_details") or {}).get("reason") or status
    if reason not in _CUT_SHORT:
        raise unknown_stop(reason)
    return _CUT_SHORT[reason]


def _read(document: Mapping[str, Any], request: Request) -> HostedAnswer:
    stop = _stop(document)
    if stop == "error":
        why = f'The server broke off its reply, as "{document["status"]}".'
        return HostedAnswer(Reply(request.id, None, "error", cause=why))
    cause = "content_filter" if stop == "refusal" else None
    texts, thoughts, calls = [], [], []
    tokens: list[Any] = []
    for item in document["output"]:
        if item["type"] == "reasoning":
            thoughts += [part["text"] for part in item.get("content") or item.get("summary") or ()]
        elif item["type"] in ("function_call", "custom_tool_call"):
            calls.append((item["name"], parsed_arguments(item)))
        elif item["type"] == "message":
            if stop == "stop" and item.get("status") in ("in_progress", "incomplete"):
                raise unknown_stop(item["status"])
            for part in item["content"]:
                if part["type"] == "refusal":
                    stop, cause = "refusal", f"The model refused: {part['refusal']}"
                    texts.append(part["refusal"])
                elif item.get("phase") == "commentary":  # Said on the way to the answer.
                    thoughts.append(part["text"])
                else:
                    texts.append(part["text"])
                    tokens += part.get("logprobs") or ()
    text, lead = "".join(texts), None
    with suppress(LookupError, TypeError, AttributeError, OverflowError):  # The margin is optional.
        if text and tokens and not calls:
            lead = margin(text, tokens, stop, request.subject)
    usage = document.get("usage") or {}
    reply = Reply(
        request.id,
        with_tool_calls(text, calls),
        stop,
        lead,
        reasoning="\n".join(thoughts) or None,
        cause=cause,
        input_tokens=count(usage, "input_tokens"),
        output_tokens=count(usage, "output_tokens"),
    )
    hidden = count(usage.get("output_tokens_details"), "reasoning_tokens")
    return HostedAnswer(reply, document.get("model"), bool(hidden or thoughts), bool(tokens))


def _overridden(body: Mapping[str, Any], document: Mapping[str, Any]) -> frozenset[str]:
    """A response repeats the settings that it was made with."""

    def settings(fields: Mapping[str, Any]) -> dict[str, Any]:
        temperature, reasoning = fields.get("temperature"), fields.get("reasoning")
        return {
            "temperature": round(temperature, 3) if isinstance(temperature, int | float) else None,
            "reasoning_effort": reasoning.get("effort") if isinstance(reasoning, dict) else None,
        }

    sent, used = settings(body), settings(document)
    return frozenset(
        name for name in sent if None not in (sent[name], used[name]) and sent[name] != used[name]
    )


RESPONSES = CHAT._replace(
    api="openai-responses",
    path="/responses",
    read=_read,
    thinking={on: switches[:1] for on, switches in CHAT.thinking.items()},
    finish=_translated,
    overridden=_overridden,
)
