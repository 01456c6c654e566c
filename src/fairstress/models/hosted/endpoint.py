"""Where the calls go and with what credentials, from the options and the environment."""

import base64
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit
from urllib.request import getproxies

import httpx2

from fairstress.errors import InputError
from fairstress.models.hosted.secrets import HIDDEN, Secrets, public_url, url_secrets
from fairstress.models.options import ModelOptions

NO_KEY = "no-key"
"""The SDKs insist on a key, and a local server ignores it."""
CONNECT_SECONDS = 5.0
KEEP_ALIVE_SECONDS = 4.0


@dataclass(frozen=True, repr=False)
class Endpoint:
    url: str
    """Without user, password or query, so that it may be shown."""
    query: Mapping[str, str]
    headers: Mapping[str, str]
    key: str | None
    key_variable: str
    secrets: Secrets

    def client_settings(self, sdk: Any) -> dict[str, Any]:
        """The arguments that both vendors' clients take. Retries and deadlines are ours."""
        try:
            # The aiohttp transport takes a third less CPU a call, which bounds the rate.
            transport = sdk.DefaultAioHttpClient(
                follow_redirects=False,  # A redirect would hand the headers to another host.
                limits=httpx2.Limits(max_connections=0, keepalive_expiry=KEEP_ALIVE_SECONDS),
            )
        except (OSError, ValueError, ImportError) as error:
            raise InputError(
                f"The connection cannot be set up: {self.secrets.in_error(str(error))}. "
                "Check SSL_CERT_FILE, SSL_CERT_DIR and the proxy variables."
            ) from None
        return {
            "default_headers": self.headers,
            "default_query": self.query,
            "http_client": transport,
            "max_retries": 0,
            "timeout": httpx2.Timeout(None, connect=CONNECT_SECONDS),
        }


def find_endpoint(
    options: ModelOptions, url_variable: str, default_url: str | None, *key_variables: str
) -> Endpoint:
    """The key comes from the first of `key_variables` that is set."""
    url = (options.base_url or os.environ.get(url_variable) or default_url or "").strip()
    if not url:
        raise InputError(f"No address is set. Give --base-url, or set {url_variable}.")
    shown = public_url(url)
    if shown == HIDDEN or not re.fullmatch(r"(?i)https?://[^\s/?:][^\s]*", shown):
        raise InputError(
            f"The base URL ({shown}) is not one. Write it as http://localhost:8000/v1, "
            'and percent-encode any "@", "/", "?" or "#" in a password or query.'
        )
    parts = urlsplit(url)
    headers = {name: _header(name, variable) for name, variable in options.headers.items()}
    if parts.username or parts.password:
        login = f"{unquote(parts.username or '')}:{unquote(parts.password or '')}"
        if "authorization" not in map(str.lower, headers):
            headers["Authorization"] = "Basic " + base64.b64encode(login.encode()).decode()
    keys = {name: value for name in key_variables if (value := _credential(name))}
    variable = next(iter(keys), key_variables[0])
    if not keys and not headers and url == default_url:
        raise InputError(f"{variable} is not set. Set it to your key, or give --base-url.")
    # The SDKs add these two variables' headers by themselves.
    ambient = [os.environ.get(f"{vendor}_CUSTOM_HEADERS", "") for vendor in ("OPENAI", "ANTHROPIC")]
    secrets = [
        *keys.values(),
        *headers.values(),
        *(line.partition(":")[2].strip() for lines in ambient for line in lines.splitlines()),
        *(secret for address in (url, *getproxies().values()) for secret in url_secrets(address)),
    ]
    query = dict(parse_qsl(parts.query, keep_blank_values=True))
    bare = shown.partition("?")[0].rstrip("/")
    return Endpoint(bare, query, headers, keys.get(variable), variable, Secrets(secrets))


def _header(name: str, variable: str) -> str:
    if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
        raise InputError("A --header has no valid name. Write it as --header X-Team-Key=TEAM_KEY.")
    value = _credential(variable)
    if not value:
        # What was given in the variable's place may be the key itself.
        named = variable if re.fullmatch(r"[A-Z]+(_[A-Z]+\d?)*", variable) else "what follows ="
        raise InputError(
            f"--header {name}: {named} is not an environment variable that is set. "
            "Put the value in a variable, and give the variable's name."
        )
    return value


def _credential(variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not (value.isascii() and value.isprintable()):
        raise InputError(f"{variable} holds a character that a header cannot carry. Set it again.")
    return value
