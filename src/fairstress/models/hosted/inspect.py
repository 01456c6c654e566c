"""Any provider of Inspect (UK AISI), with our probe, retries and limits in place of its own."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from fairstress.credentials import environment_secrets, secrets_in, with_environment
from fairstress.errors import InputError, require
from fairstress.models.hosted import faults
from fairstress.models.hosted.chat import CHAT
from fairstress.models.hosted.dialect import Answer, Capabilities, with_tool_calls
from fairstress.models.hosted.endpoint import endpoint_at
from fairstress.models.hosted.faults import Fault
from fairstress.models.hosted.model import HostedModel, check_options
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Reply, Request, Stop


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
    return InspectModel(name, options, dialect, endpoint, model, first)


def _argument(pair: str) -> tuple[str, Any]:
    name, equals, value = pair.partition("=")
    if not equals:
        raise InputError(f'inspect: cannot read "{pair}". Write it as name=value.')
    try:
        return name.strip(), json.loads(value)
    except ValueError:
        return name.strip(), value.strip()


def _read(document: Mapping[str, Any], request: Request) -> Answer:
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
    text = with_tool_calls(text, [(c.function, c.arguments) for c in message.tool_calls or ()])
    reply = Reply(request.id, text, stop, None, shown or None, cause, read, written)
    # For a blocked request Inspect makes up an output, with no usage and another model name.
    model = output.model if usage else None
    return Answer(reply, model, bool(thoughts or (usage and usage.reasoning_tokens)))


class InspectModel(HostedModel):
    async def post(self, path: str, body: dict[str, Any]) -> Any:
        """A field that Inspect knows is translated for the provider. The rest pass as they are."""
        from inspect_ai.model import GenerateConfig, messages_from_openai

        fields = {name: value for name, value in body.items() if name not in ("model", "messages")}
        known = {name: fields.pop(name) for name in GenerateConfig.model_fields if name in fields}
        if hasattr(self.client.api, "do_sample"):  # The local provider rejects temperature 0.
            self.client.api.do_sample = known.get("temperature") != 0
        try:
            messages = await messages_from_openai(body["messages"])
            config = GenerateConfig(**known, extra_body=fields or None)
            return {"output": await self.client.generate(messages, config=config)}
        except Exception as error:
            fault = self._fault(error)
        raise fault

    def _fault(self, error: Exception) -> Fault:
        """Inspect wraps the provider's error, and its own message repeats the whole request."""
        causes = [cause for cause in faults.causes_of(error) if isinstance(cause, Exception)]
        for cause in reversed(causes):
            if isinstance(status := getattr(cause, "status_code", None), int):
                if hasattr(cause, "response"):
                    return faults.of_exception(cause, self.secrets)
                return faults.of_response(status, str(cause), self.secrets)
        if any(self.client.api.should_retry(cause) for cause in causes):
            return faults.of_exception(error, self.secrets)
        last = causes[-1]
        return Fault("rejected", self.secrets.in_error(f"{type(last).__name__}: {last}"))

    async def _disconnect(self) -> None:
        await self.client.api.aclose()
