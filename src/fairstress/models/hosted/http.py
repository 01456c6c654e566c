"""Any service that takes JSON or a form by POST: a body with slots, and a path to the reply."""

import base64
import json
from dataclasses import replace
from urllib.parse import quote

import httpx2
import openai

from fairstress.credentials import ENV_SLOT, secrets_in, with_environment
from fairstress.errors import InputError
from fairstress.models.hosted.endings import unfinished
from fairstress.models.hosted.endpoint import endpoint_at
from fairstress.models.hosted.remote import RemoteModel
from fairstress.models.hosted.responses import reply_in
from fairstress.models.inputs import File, with_files
from fairstress.models.options import ModelOptions
from fairstress.models.protocol import Reply, Request
from fairstress.models.slots import Slots, as_text, filled, slots_in


def load(name: str, options: ModelOptions) -> "Service":
    """Loading makes no call, so the service sees only the run's own requests."""
    return Service(name, options)


def inputs(name: str, options: ModelOptions) -> tuple[str, ...]:
    return _slots(name, options).inputs


def _slots(url: str, options: ModelOptions) -> Slots:
    if in_url := slots_in(url):
        raise InputError(f"A URL cannot hold {{{{{in_url[0]}}}}}. Put that slot in --body.")
    if options.upload and not isinstance(options.body, dict):
        raise InputError('With --upload, --body holds the other form fields, as {"job": "7"}.')
    return Slots(slots_in([options.body, "{{file}}" if options.upload else ""]), options)


def _in_base64(file: File) -> str:
    return base64.b64encode(file.content()).decode()


class Service(RemoteModel):
    def __init__(self, url: str, options: ModelOptions) -> None:
        self._slots = _slots(url, options)
        self._body, self._upload = options.body, options.upload
        self._reply_field = options.reply_field
        with_environment(self._body)  # So that a missing variable is an error before any call.
        self._url = ENV_SLOT.sub(lambda slot: quote(with_environment(slot[0]), safe=""), url)
        endpoint = endpoint_at(self._url, options, hidden=secrets_in(url))
        endpoint = replace(endpoint, url=url.partition("?")[0])  # With its slots still unfilled.
        super().__init__(options, endpoint, endpoint.http_client(openai))
        self._answered: Request | None = None
        self._marks_ends = False
        self.card = self._slots.card("http")

    def sent(self, request: Request) -> dict[str, str]:
        values = self._slots.values(request)
        named = with_files(values, lambda file: f"(the {file.suffix} file below, in base64)")
        body = filled(self._body, named, to_show=True)
        kind = "form fields" if self._upload else "JSON"
        title = f"POST {self.connection.endpoint.url} ({kind})"
        parts = {title: json.dumps(body, ensure_ascii=False, indent=2)}
        if file := values.get("file"):
            place = f'Uploaded as "{self._upload}"' if self._upload else "File"
            parts[f"{place}: a {file.suffix} file with this text"] = file.text
        return parts

    async def _attempt(self, request: Request) -> Reply:
        response = await self._post(request)
        text, ending = reply_in(response.raise_for_status(), self._reply_field, self.secrets)
        if self._marks_ends and ending.marked is False:
            raise unfinished()
        self._marks_ends |= bool(ending.marked)
        self._answered = request
        cause = "content_filter" if ending.stop == "refusal" else None
        return Reply(request.id, text and self.secrets.in_reply(text), ending.stop, cause=cause)

    async def _post(self, request: Request) -> httpx2.Response:
        values = self._slots.values(request)
        encodes = "file" in slots_in(self._body)
        body = filled(self._body, with_files(values, _in_base64) if encodes else values)
        headers = httpx2.Headers(self.connection.endpoint.headers)
        client: httpx2.AsyncClient = self.client
        if self._upload:
            file = values["file"]
            files = {self._upload: (file.fresh_name(), file.content())}
            form = {name: as_text(value) for name, value in body.items() if value is not None}
            return await client.post(self._url, data=form, files=files, headers=headers)
        headers.setdefault("Content-Type", "application/json")
        return await client.post(self._url, content=json.dumps(body).encode(), headers=headers)

    async def _health_check(self, failing: Request) -> object:
        request = self._answered or failing
        timeout = self._timeout(request)
        return await self.connection.call_with_retry(lambda: self._attempt(request), timeout)

    async def _disconnect(self) -> None:
        await self.client.aclose()
