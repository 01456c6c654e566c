"""Sending one kind of call many times, for less than half of the CPU that the SDKs take."""

import json
from typing import Any
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx2
from yarl import URL

from fairstress.models.hosted.endpoint import CONNECT_SECONDS, KEEP_ALIVE_SECONDS

_SET_BY_THE_TRANSPORT = ("content-length", "accept-encoding")


class Sender:
    """The SDK makes the calls to a path until one succeeds, and all that go through a proxy.

    The rest reuse that call's address and headers, and go straight to aiohttp, the transport
    under the SDK. Through the SDK, a core is spent at under a thousand calls a second.
    """

    def __init__(self, client: Any) -> None:
        self._client = client
        self._routes: dict[str, tuple[URL, dict[str, str]] | None] = {}
        self._session: aiohttp.ClientSession | None = None

    async def post(self, path: str, body: Any) -> bytes:
        if (route := self._routes.get(path)) is None:
            made: httpx2.Response = await self._client.post(
                path, body=body, cast_to=httpx2.Response
            )
            if path not in self._routes:
                self._routes[path] = _route(made.request)
            return made.content
        url, headers = route
        self._session = self._session or _session(url)
        async with self._session.post(
            url, data=json.dumps(body).encode(), headers=headers, allow_redirects=False
        ) as response:
            content = await response.read()
        if response.status >= 300:
            # As the SDK would raise it. The body has been decoded already.
            kept = [pair for pair in response.raw_headers if pair[0].lower() != b"content-encoding"]
            request = httpx2.Request("POST", str(url))
            failure = httpx2.Response(response.status, headers=kept, content=content)
            raise httpx2.HTTPStatusError("", request=request, response=failure)
        return content

    async def close(self) -> None:
        if self._session is not None:
            await self._session.close()
        await self._client.close()


def _route(request: httpx2.Request) -> tuple[URL, dict[str, str]] | None:
    if getproxies().keys() & {request.url.scheme, "all"} and not proxy_bypass(request.url.host):
        return None
    headers = {
        name.decode(): value.decode()
        for name, value in request.headers.raw
        if name.decode().lower() not in _SET_BY_THE_TRANSPORT
    }
    return URL(str(request.url), encoded=True), headers


def _session(url: URL) -> aiohttp.ClientSession:
    trust = httpx2.create_ssl_context() if url.scheme == "https" else True
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=KEEP_ALIVE_SECONDS, ssl=trust),
        timeout=aiohttp.ClientTimeout(sock_connect=CONNECT_SECONDS),
    )
