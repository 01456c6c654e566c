"""OpenAI's chat completions, which Azure and the compatible servers speak too."""

from collections.abc import Mapping
from typing import Any

from fairstress.models.hosted.dialect import Answer, Capabilities, Dialect, count, with_system_as
from fairstress.models.hosted.margins import margin
from fairstress.models.protocol import Reply, Request, Stop


def _write(request: Request, capabilities: Capabilities) -> dict[str, Any]:
    body: dict[str, Any] = {
        "messages": with_system_as(capabilities.system_role, request.messages),
        capabilities.token_cap: request.decoding.max_tokens,
    }
    if capabilities.temperature:  # Always said: llama.cpp's own is 0.8, and vLLM's is the model's.
        body["temperature"] = request.decoding.temperature
    if capabilities.top_logprobs:
        body |= {"logprobs": True, "top_logprobs": capabilities.top_logprobs}
    return body


def _read(document: Mapping[str, Any], request: Request) -> Answer:
    choice = document["choices"][0]
    finish = choice.get("finish_reason")
    if finish in ("error", "abort"):
        raise ValueError(f'its finish reason is "{finish}"')
    message = choice.get("message") or {} if finish == "content_filter" else choice["message"]
    text, reasoning = _texts(message)
    stop: Stop = "length" if finish in ("length", "model_length", "max_tokens") else "stop"
    cause = None
    if finish == "content_filter":
        results = choice.get("content_filter_results") or {}
        names = [k for k, v in results.items() if isinstance(v, dict) and v.get("filtered")]
        stop, cause = "refusal", "content_filter" + (f": {', '.join(names)}" if names else "")
    elif refusal := message.get("refusal"):
        stop, cause, text = "refusal", f"The model refused: {refusal}", text or str(refusal)

    usage = document.get("usage") or {}
    read, written = count(usage, "prompt_tokens"), count(usage, "completion_tokens")
    hidden = count(usage.get("completion_tokens_details"), "reasoning_tokens") or 0
    if written is not None:  # Some servers count reasoning apart, or only in the total.
        beyond_prompt = (count(usage, "total_tokens") or 0) - read if read is not None else 0
        written = max(written + hidden if hidden > written else written, beyond_prompt)

    tokens = lead = None
    try:
        tokens = choice["logprobs"]["content"]
        lead = margin(text, tokens, stop, request.subject) if text and tokens else None
    except (LookupError, TypeError, AttributeError):
        pass  # The answer stands without its margin.
    reply = Reply(request.id, text, stop, lead, reasoning, cause, read, written)
    return Answer(reply, document.get("model"), bool(hidden or reasoning), bool(tokens))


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


# `max_tokens` goes first since a model that wants the other name says so, while a server that
# does not know `max_completion_tokens` ignores it in silence.
CHAT = Dialect("openai", "/chat/completions", Capabilities(top_logprobs=20), _write, _read)
