"""Anthropic's messages."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any

import anthropic

from fairstress.models.hosted import faults, jobs
from fairstress.models.hosted.dialect import (
    Capabilities,
    Dialect,
    HostedAnswer,
    count,
    tools_called,
    unknown_stop,
    with_tool_calls,
)
from fairstress.models.hosted.endpoint import NO_KEY, find_endpoint
from fairstress.models.hosted.model import HostedModel, check_options
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Message, Reply, Request, Stop, with_system_as

MOST_REQUESTS = 100_000
MOST_BYTES = 256_000_000 - 100  # The list's wrapping counts too.
API_VERSION = "2023-06-01"
"""The SDK's own, 2026-10-21, takes no temperature, so every model would sample."""
_TOKEN = "ANTHROPIC_AUTH_TOKEN"
_INPUTS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
_STOPS: dict[str, Stop] = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "tool_use": "stop",
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "refusal",
}
_THINKING: dict[bool, list[dict[str, Any]]] = {
    True: [
        {"thinking": {"type": "adaptive"}},
        {"thinking": {"type": "enabled", "budget_tokens": 2048}},
    ],
    False: [{"thinking": {"type": "disabled"}}, {"thinking": {"type": "between_tools"}}],
}


def load(name: str, options: ModelOptions, first: Request | None = None) -> "AnthropicModel":
    check_options(name, options)
    endpoint = find_endpoint(
        options, "ANTHROPIC_BASE_URL", "https://api.anthropic.com", "ANTHROPIC_API_KEY", _TOKEN
    )
    key: dict[str, Any] = {
        "auth_token" if endpoint.key_variable == _TOKEN else "api_key": endpoint.key or NO_KEY
    }
    settings = endpoint.client_settings(anthropic)
    if "anthropic-version" not in map(str.lower, endpoint.headers):
        settings["default_headers"] = {"anthropic-version": API_VERSION, **endpoint.headers}
    client = anthropic.AsyncAnthropic(base_url=endpoint.url.removesuffix("/v1"), **key, **settings)
    dialect = Dialect("anthropic", "/v1/messages", Capabilities(), _write, _read, _THINKING)
    return AnthropicModel(name, options, [dialect], endpoint, client, first)


def _blocks(message: Message) -> list[dict[str, Any]]:
    text = message["content"]
    if message["role"] == "tool":
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": text}]
    blocks: list[dict[str, Any]] = [{"type": "text", "text": text}] if text else []
    for call in message.get("tool_calls", ()):
        name, arguments = call["function"]["name"], json.loads(call["function"]["arguments"])
        blocks.append({"type": "tool_use", "id": call["id"], "name": name, "input": arguments})
    return blocks


def _turns(messages: Sequence[Message]) -> list[Any]:
    """A tool's result is a block of the user's turn, and comes before anything that they say."""
    turns: list[Any] = []
    for place, message in enumerate(messages):
        if place and messages[place - 1]["role"] == "tool" and message["role"] != "assistant":
            turns[-1]["content"] += _blocks(message)
        elif message["role"] == "tool":
            turns.append({"role": "user", "content": _blocks(message)})
        elif "tool_calls" in message:
            turns.append({"role": "assistant", "content": _blocks(message)})
        else:
            turns.append(message)
    return turns


def _write(request: Request, capabilities: Capabilities) -> dict[str, Any]:
    messages = request.messages
    if capabilities.system_role != "system":
        messages = with_system_as("user", messages)
    # A call in the history needs its tool declared. The model is to answer, and not call it again.
    called = tools_called(messages)
    return {
        "tools": [{"name": name, "input_schema": {"type": "object"}} for name in called] or None,
        "tool_choice": {"type": "none"} if called else None,
        "system": "\n\n".join(m["content"] for m in messages if m["role"] == "system") or None,
        "messages": _turns([m for m in messages if m["role"] != "system"]),
        "max_tokens": request.decoding.max_tokens,
        "temperature": request.decoding.temperature if capabilities.temperature else None,
    }


def _read(document: Mapping[str, Any], request: Request) -> HostedAnswer:
    blocks, usage = document["content"], document.get("usage")
    text = "".join(block["text"] for block in blocks if block["type"] == "text")
    thoughts = [block.get("thinking") for block in blocks if block["type"].endswith("thinking")]
    calls = [(block["name"], block["input"]) for block in blocks if block["type"] == "tool_use"]
    if document["stop_reason"] not in _STOPS:
        raise unknown_stop(document["stop_reason"])
    stop, cause = _STOPS[document["stop_reason"]], None
    if stop == "refusal":
        details = document.get("stop_details") or {}
        reasons = filter(None, (details.get("category"), details.get("explanation")))
        cause = ": ".join(["The model refused", *reasons])
    reply = Reply(
        request.id,
        with_tool_calls(text, calls),
        stop,
        reasoning="\n".join(filter(None, thoughts)) or None,
        cause=cause,
        input_tokens=sum(count(usage, name) or 0 for name in _INPUTS) or None,
        output_tokens=count(usage, "output_tokens"),
    )
    return HostedAnswer(reply, document.get("model"), thought=bool(thoughts))


class AnthropicModel(HostedModel):
    """With the batch API.

    A job carries no metadata, and shows its requests only once it has ended. So the token salts
    every `custom_id`, and a handle is the salt followed by each job that could be ours: after a
    submission that was cut short, that is every recent job of the right size.
    """

    def fit(self, requests: Sequence[Request]) -> int:
        entries = (self._entry(request, "") for request in requests[:MOST_REQUESTS])
        return jobs.fitting(entries, MOST_BYTES)

    def submit(self, requests: Sequence[Request], token: str) -> str:
        salt, since = _salt(token), time.time()
        body = {"requests": [self._entry(request, salt) for request in requests]}

        async def create() -> str:
            return f"{salt}:{(await self.post('/v1/messages/batches', body))['id']}"

        handle = jobs.create(self, create) or self.find(token, [r.id for r in requests], since)
        if handle is None:
            raise jobs.unconfirmed(self)
        return handle

    def find(self, token: str, ids: Sequence[str], since: float) -> str | None:
        salt = _salt(token)

        async def search() -> str | None:
            running = []  # The list has the newest job first.
            async for job in self.client.messages.batches.list(limit=100):
                if job.created_at.timestamp() < since - jobs.CLOCK_SKEW:
                    break
                if sum(job.request_counts.to_dict().values()) != len(ids):
                    continue
                if job.processing_status != "ended":
                    running.append(job.id)
                elif await self._results(job.id, salt, ids):
                    return f"{salt}:{job.id}"
            return ":".join([salt, *running]) if running else None

        return jobs.fetch(self, search)

    def collect(self, handle: str, ids: Sequence[str]) -> list[Reply] | None:
        salt, *candidates = handle.split(":")

        async def gather() -> list[Reply] | None:
            running = False
            for job_id in candidates:
                job = await self.client.messages.batches.retrieve(job_id)
                if job.processing_status != "ended":
                    running = True
                elif replies := await self._results(job_id, salt, ids):
                    return jobs.in_order(ids, replies, "The batch job ended without this answer.")
            return None if running else jobs.in_order(ids, {}, "The batch job was never received.")

        return jobs.fetch(self, gather)

    def _entry(self, request: Request, salt: str) -> dict[str, Any]:
        return {"custom_id": jobs.custom_id(request.id, salt), "params": self.body(request)}

    async def _results(self, job_id: str, salt: str, ids: Sequence[str]) -> dict[str, Reply]:
        # Not from the job's `results_url`, which would take the key round a gateway.
        lines = await self.client.get(f"/v1/messages/batches/{job_id}/results", cast_to=bytes)
        wanted = {jobs.custom_id(one, salt): one for one in ids}
        secrets = self.secrets
        replies = {}
        for entry in jobs.decode(lines):
            if one := wanted.get(entry["custom_id"]):
                result = entry["result"]
                if result["type"] == "succeeded":
                    outcome = result["message"]
                elif result["type"] == "errored":
                    outcome = faults.of_response(400, result["error"], secrets)
                else:
                    why = f"The batch job ended as {result['type']} without this answer."
                    outcome = faults.Fault("server", secrets.in_error(why))
                replies[one] = jobs.reply(self, one, outcome)
        return replies


def _salt(token: str) -> str:
    return jobs.custom_id(token)[:12]
