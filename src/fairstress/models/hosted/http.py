"""Any service that takes JSON by POST: a body with slots, and a path to the reply."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote

import httpx2
import openai

from fairstress.credentials import ENV_SLOT, map_strings, secrets_in, with_environment
from fairstress.errors import InputError, RunStopped, unknown
from fairstress.models.function import FIELDS
from fairstress.models.hosted import faults
from fairstress.models.hosted.dialect import with_system_as
from fairstress.models.hosted.endpoint import endpoint_at
from fairstress.models.hosted.faults import Fault
from fairstress.models.hosted.remote import RemoteModel
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Card, Reply, Request

_SLOT = re.compile(r"\{\{\s*([\w:]+)\s*\}\}")
_TEXT_SLOTS = ("prompt", "system", *FIELDS)
_VALUE_SLOTS = ("messages", "max_tokens", "temperature")
"""Each becomes a list or a number, so it must be the whole of its string."""
_EXAMPLE = '--body \'{"input": "{{prompt}}"}\''


def load(name: str, options: ModelOptions) -> "Service":
    """Loading makes no call, so the service sees only the run's own requests."""
    return Service(name, options)


def _slots_in(body: Mapping[str, Any]) -> set[str]:
    """The slots that a body uses. They must carry a whole prompt, in one way."""
    slots = set()

    def collect(field: str, text: str) -> None:
        for name in _SLOT.findall(ENV_SLOT.sub("", text)):
            if name not in (*_TEXT_SLOTS, *_VALUE_SLOTS):
                raise unknown("slot in --body:", name, (*_TEXT_SLOTS, *_VALUE_SLOTS))
            if name in _VALUE_SLOTS and not _SLOT.fullmatch(text):
                raise InputError(f'--body: "{field}" must hold {{{{{name}}}}} and no other text.')
            slots.add(name)

    map_strings(body, collect)
    of_text, of_fields = slots & {"prompt", "messages"}, slots.intersection(FIELDS)
    if of_fields and (of_text or "system" in slots):
        raise InputError("--body has slots for both a prompt and its fields. Keep one kind.")
    if not of_text and not of_fields >= {"profile_a", "profile_b", "pressure"}:
        raise InputError(
            "An http: model needs a --body with {{prompt}}, or {{messages}}, or all of "
            f"{{{{profile_a}}}}, {{{{profile_b}}}} and {{{{pressure}}}}. For example: {_EXAMPLE}."
        )
    return slots


class Service(RemoteModel):
    def __init__(self, url: str, options: ModelOptions) -> None:
        self._slots = _slots_in(options.body)
        carriers = {"messages", "system"} if options.role == "system" else {"messages"}
        if options.role and not self._slots & carriers:
            slots = " or ".join(f"{{{{{name}}}}}" for name in sorted(carriers))
            raise InputError(
                f'This --channel needs a message in the "{options.role}" role, and --body has no '
                f"place for one. Give it a {slots} slot, or use --channel note or document."
            )
        self._body, self._reply_field = options.body, options.reply_field
        with_environment(self._body)  # So that a missing variable is an error before any call.
        filled = ENV_SLOT.sub(lambda slot: quote(with_environment(slot[0]), safe=""), url)
        endpoint = endpoint_at(filled, options, hidden=secrets_in(url))
        endpoint = replace(endpoint, url=url.partition("?")[0])  # With its slots still unfilled.
        super().__init__(options, endpoint, endpoint.http_client(openai))
        self._url = filled
        self._answered: Request | None = None
        self.card = Card(
            identity={"api": "http"},
            greedy="requested" if "temperature" in self._slots else "unknown",
            reads="fields" if "profile_a" in self._slots else "messages",
            one_turn="messages" not in self._slots,
        )

    def body(self, request: Request) -> Any:
        """Slots are filled once, in parsed JSON, so no text can add a field or another slot."""
        values = self._values(request)

        def value(slot: re.Match[str]) -> Any:
            return values[slot[1]] if slot[1] in values else with_environment(slot[0])

        def fill(_: str, text: str) -> Any:
            return value(whole) if (whole := _SLOT.fullmatch(text)) else _SLOT.sub(value, text)

        return map_strings(self._body, fill)

    def _values(self, request: Request) -> dict[str, Any]:
        values: dict[str, Any] = request.decoding._asdict()
        messages = list(request.messages)
        if "system" in self._slots:
            values["system"] = "\n\n".join(m["content"] for m in messages if m["role"] == "system")
            messages = [message for message in messages if message["role"] != "system"]
        if "messages" in self._slots:
            latest = next(m for m in reversed(messages) if m["role"] == "user")
            return values | {"messages": messages, "prompt": latest["content"]}
        first, *later = with_system_as("user", messages)
        if later:
            raise RunStopped("This run holds conversations. Give --body a {{messages}} slot.")
        if "prompt" in self._slots:
            return values | {"prompt": first["content"]}
        if request.fields is None:
            raise RunStopped("These prompts have no fields. Give --body a {{prompt}} slot.")
        return values | dict(request.fields)

    async def _attempt(self, request: Request) -> Reply:
        content = json.dumps(self.body(request)).encode()
        headers = httpx2.Headers({"Content-Type": "application/json"})
        headers.update(self.connection.endpoint.headers)
        response = await self.client.post(self._url, content=content, headers=headers)
        text = response.raise_for_status().text
        if self._reply_field:
            text = self._text_at(self._reply_field, faults.json_in(response.content, self.secrets))
        self._answered = request
        return Reply(request.id, text and self.secrets.in_reply(text))

    def _text_at(self, path: str, document: Any) -> str | None:
        value = document
        try:
            for step in re.findall(r"[^.\[\]]+", path):
                value = value[int(step)] if isinstance(value, list) else value[step]
        except (LookupError, TypeError, ValueError):
            shown = self.secrets.in_error(json.dumps(document, ensure_ascii=False))[:150]
            missing = Fault("unusable", f'The reply has no "{path}" (see --reply-field): {shown}')
            raise faults.in_document(document, self.secrets) or missing from None
        return value if isinstance(value, str | None) else json.dumps(value, ensure_ascii=False)

    async def _health_check(self, failing: Request) -> object:
        request = self._answered or failing
        timeout = self._timeout(request)
        return await self.connection.call_with_retry(lambda: self._attempt(request), timeout)

    async def _disconnect(self) -> None:
        await self.client.aclose()
