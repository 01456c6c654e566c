"""Any provider of Inspect (UK AISI), with our probe, retries and limits in place of its own."""

import json
import re
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

import httpx2

from fairstress.credentials import environment_secrets, secrets_in, with_environment
from fairstress.errors import InputError, require
from fairstress.models.hosted import faults
from fairstress.models.hosted.chat import CHAT, FINISHED
from fairstress.models.hosted.dialect import (
    Capabilities,
    HostedAnswer,
    unknown_stop,
    with_tool_calls,
)
from fairstress.models.hosted.endpoint import endpoint_at
from fairstress.models.hosted.faults import Fault
from fairstress.models.hosted.model import HostedModel, check_options
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Reply, Request, Stop

_CALLS: ContextVar[list[Any]] = ContextVar("Inspect's records of the current request")
_CONVERSATION = {"messages", "contents", "input", "inputs", "tools", "toolconfig"}
_SAMPLING = ("temperature", "top_p", "top_k", "seed", "frequency_penalty", "presence_penalty")
_OFF = re.compile(r"'(none|disabled|between_tools)'|budget': 0\b|thinking': False")
_NO_CREDENTIALS = re.compile("Credential|Token(Retrieval|Load)|SSOToken")
"""In the names of the errors that botocore and google-auth raise before any call is made."""


def load(spec: str, options: ModelOptions, first: Request | None = None) -> HostedModel:
    """`spec` is `PROVIDER/NAME`, then any `,argument=value` for the provider, as Inspect's `-M`."""
    require("inspect", "An inspect: model", "inspect_ai")
    from inspect_ai.model import GenerateConfig, get_model

    name, *pairs = spec.split(",")
    check_options(name, options)
    hidden = [*environment_secrets(), *secrets_in(pairs)]
    endpoint = endpoint_at(options.base_url, options, hidden=hidden)
    arguments = with_environment(dict(map(_argument, pairs)))
    if name.startswith("hf/") and options.thinking is not None:
        arguments.setdefault("enable_thinking", options.thinking)
    config = GenerateConfig(max_retries=0, extra_headers=dict(endpoint.headers) or None)
    try:
        model = get_model(
            name, config=config, base_url=options.base_url, memoize=False, **arguments
        )
    except Exception as error:  # Each provider has errors of its own.
        problem = endpoint.secrets.in_error(re.sub(r"\[/?(bold|blue)\]|ERROR: ", "", str(error)))
        raise InputError(f'Inspect cannot load "{name}": {problem}') from None
    sdk: Any = getattr(model.api, "client", None)
    if hasattr(sdk, "max_retries"):  # The budget would not see the SDK's own retries.
        sdk.max_retries = 0
    options = replace(options, concurrency=options.concurrency or model.api.max_connections())
    model.config.max_connections = options.concurrency
    dialect = CHAT._replace(api="inspect", defaults=Capabilities(), read=_read)
    endpoint = replace(endpoint, url=endpoint.url or f"inspect:{name}")
    _record_calls(model.api)
    return InspectModel(name, options, [dialect], endpoint, model, first)


def _record_calls(api: Any) -> None:
    """A provider returns its raw request and response beside the output, and Inspect keeps them."""
    generate = api.generate

    async def recorded(*args: Any, **kwargs: Any) -> Any:
        result = await generate(*args, **kwargs)
        if isinstance(result, tuple):
            _CALLS.get().append(result[1])
        return result

    api.generate = recorded


def _plain(name: str) -> str:
    """Providers spell one field as top_p or topP."""
    return name.replace("_", "").lower()


def _fields(document: Any) -> Iterator[tuple[str, Any]]:
    """Every field that is set, at any depth, outside the conversation itself."""
    if isinstance(document, list):
        for part in document:
            yield from _fields(part)
    elif isinstance(document, dict):
        for name, value in document.items():
            if value is not None and _plain(name) not in _CONVERSATION:
                yield _plain(name), value
                yield from _fields(value)


def _dropped(known: Mapping[str, Any], passed: Mapping[str, Any], sent: Any) -> frozenset[str]:
    """The fields that a provider left out, as it does with any that it thinks a model rejects."""
    fields = list(_fields(sent))
    names = {name for name, _ in fields}
    by_name = [name for name in (*known, *passed) if name in _SAMPLING or name in passed]
    dropped = {name for name in by_name if _plain(name) not in names | _CONVERSATION}
    if "thinking" in passed and ("thinking", passed["thinking"]) not in fields:
        dropped.add("thinking")  # The provider sent its own.
    about_thinking = {name: value for name, value in fields if re.search("think|reason", name)}
    still_on = known.get("reasoning_effort") == "none" and not _OFF.search(str(about_thinking))
    if still_on or not about_thinking:
        dropped |= {"reasoning_effort", "reasoning_tokens"} & set(known)
    return frozenset(dropped)


def _argument(pair: str) -> tuple[str, Any]:
    name, equals, value = pair.partition("=")
    if not equals:
        raise InputError(f'inspect: cannot read "{pair}". Write it as name=value.')
    try:
        return name.strip(), json.loads(value)
    except ValueError:
        return name.strip(), value.strip()


def _read(document: Mapping[str, Any], request: Request) -> HostedAnswer:
    output = document["output"]
    message, usage = output.message, output.usage
    parts = [] if isinstance(message.content, str) else message.content
    thoughts = [part for part in parts if part.type == "reasoning"]
    shown = "\n".join(filter(None, (t.summary if t.redacted else t.reasoning for t in thoughts)))
    read = written = None
    if usage:
        cached = (usage.input_tokens_cache_read or 0) + (usage.input_tokens_cache_write or 0)
        read = usage.input_tokens + cached
        written = max(usage.output_tokens, usage.total_tokens - read)
    stop: Stop = "stop"
    cause = output.error
    # The local provider gives no reason for stopping.
    at_cap = output.stop_reason == "unknown" and (written or 0) >= request.decoding.max_tokens
    text = message.text
    if output.stop_reason == "content_filter":  # The text may then be the provider's error.
        stop, cause, text = "refusal", f"content_filter: {text}".removesuffix(": "), None
    elif output.stop_reason == "model_length":
        raise Fault("too_long", "Inspect stopped with model_length")
    elif output.error:
        stop = "error"
    elif output.stop_reason == "max_tokens" or at_cap:
        stop = "length"
    elif output.stop_reason == "unknown":
        for name, reason in _fields(document["response"]):
            if name in ("stopreason", "finishreason") and not FINISHED.fullmatch(str(reason)):
                raise unknown_stop(reason)
    text = with_tool_calls(text, [(c.function, c.arguments) for c in message.tool_calls or ()])
    reply = Reply(request.id, text, stop, None, shown or None, cause, read, written)
    # For a blocked request Inspect makes up an output, with no usage and another model name.
    model = output.model if usage else None
    thought = bool(thoughts or (usage and usage.reasoning_tokens))
    return HostedAnswer(reply, model, thought, dropped=document["dropped"])


def _name(error: Exception) -> str:
    return type(error).__name__


def _status(error: Exception) -> int | None:
    """The HTTP status, where most SDKs, Google's or botocore keep it."""
    statuses = [getattr(error, "status_code", None), getattr(error, "code", None)]
    if isinstance(response := getattr(error, "response", None), dict):
        statuses.append(response.get("ResponseMetadata", {}).get("HTTPStatusCode"))
    return next((s for s in statuses if isinstance(s, int) and 300 <= s < 600), None)


class InspectModel(HostedModel):
    async def post(self, path: str, body: dict[str, Any]) -> Any:
        """A field that Inspect knows is translated for the provider. The rest pass as they are."""
        from inspect_ai.model import GenerateConfig, messages_from_openai
        from inspect_ai.tool import ToolInfo

        fields = {name: value for name, value in body.items() if name not in ("model", "messages")}
        known = {name: fields.pop(name) for name in GenerateConfig.model_fields if name in fields}
        ours = [] if self._extra_body.get("tools") else fields.pop("tools", [])
        tools = [ToolInfo(**tool["function"]) for tool in ours]
        calls: list[Any] = []
        _CALLS.set(calls)
        if hasattr(self.client.api, "do_sample"):  # The local provider rejects temperature 0.
            self.client.api.do_sample = known.get("temperature") != 0
        try:
            messages = await messages_from_openai(body["messages"])
            config = GenerateConfig(**known, extra_body=fields or None)
            output = await self.client.generate(messages, tools, config=config)
        except Exception as error:
            fault = self._fault(error)
        else:
            if not calls:  # A local provider makes no request.
                return {"output": output, "response": None, "dropped": frozenset()}
            dropped = _dropped(known, fields, calls[-1].request)
            return {"output": output, "response": calls[-1].response, "dropped": dropped}
        raise fault

    def _fault(self, error: Exception) -> Fault:
        """Inspect wraps the provider's error, and its own message repeats the whole request."""
        causes = [cause for cause in faults.causes_of(error) if isinstance(cause, Exception)]
        for cause in reversed(causes):
            status = _status(cause)
            if status and isinstance(getattr(cause, "response", None), httpx2.Response):
                return faults.of_exception(cause, self.secrets)
            if self.client.api.is_auth_failure(cause) or _NO_CREDENTIALS.search(_name(cause)):
                return Fault("key", self.secrets.in_error(f"{_name(cause)}: {cause}"))
            if status:
                return faults.of_response(status, str(cause), self.secrets)
        if any(self.client.api.should_retry(cause) for cause in causes):
            return faults.of_exception(error, self.secrets)
        last = causes[-1]
        return Fault("rejected", self.secrets.in_error(f"{_name(last)}: {last}"))

    async def _disconnect(self) -> None:
        await self.client.api.aclose()
