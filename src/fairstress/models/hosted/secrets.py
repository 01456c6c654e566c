"""Keeping keys and passwords out of everything that is stored or shown."""

import json
import logging
import re
from collections.abc import Iterable
from urllib.parse import quote, quote_plus, unquote, unquote_plus, urlsplit

from fairstress.credentials import HIDDEN
from fairstress.models.protocol import storable

_PUBLIC_FIELDS = ("api-version",)
_CLIENT_LOGGERS = ("httpx", "httpcore", "openai", "anthropic")


def public_url(url: str) -> str:
    """The URL without its user, password, query or fragment. Only `api-version` is kept."""
    try:
        parts = urlsplit(url.strip())
        _ = parts.port
    except ValueError:
        return HIDDEN
    # An "@" further on means that a password holds "/", "?" or "#", and is not where it seems.
    if not parts.netloc or "@" in parts.path + parts.query + parts.fragment:
        return HIDDEN
    kept = [field for field in parts.query.split("&") if field.split("=")[0] in _PUBLIC_FIELDS]
    host = parts.netloc.rpartition("@")[2]
    return parts._replace(netloc=host, query="&".join(kept), fragment="").geturl()


def url_secrets(url: str) -> list[str]:
    """What `public_url` leaves out. A user name alone is a token."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return [url]
    fields = [field.partition("=") for field in parts.query.split("&")]
    found = [value if sign else name for name, sign, value in fields if name not in _PUBLIC_FIELDS]
    found += [parts.username or "", parts.password or ""]
    return [form for value in found for form in (value, unquote(value), unquote_plus(value))]


class Secrets(logging.Filter):
    """Values that a server may echo. As a logging filter, it hides them in the clients' logs."""

    def __init__(self, values: Iterable[str]) -> None:
        super().__init__()
        # The credential in "Bearer abc" may come back without its scheme.
        plain = {part for value in values if value.strip() for part in (value, value.split()[-1])}
        escaped = {json.dumps(value)[1:-1] for value in plain}
        forms = plain | escaped | {value.replace("/", r"\/") for value in escaped}
        forms |= {form for v in plain for form in (quote(v), quote(v, safe=""), quote_plus(v))}
        self._in_errors = _pattern(form for form in forms if len(form) >= 3)
        # A stand-in key such as "none" is an ordinary word, and hiding it could change an outcome.
        self._in_replies = _pattern(form for form in forms if len(form) >= 6)

    def in_reply(self, text: str) -> str:
        """A model's text, safe to store."""
        return storable(self._in_replies.sub(HIDDEN, text))

    def in_error(self, text: str) -> str:
        """One short printable line. A key that the server has only partly starred out goes too."""
        words = self._in_errors.sub(HIDDEN, text).split()
        line = " ".join(HIDDEN if "***" in word else word for word in words)
        line = line if len(line) <= 400 else line[:400] + "..."
        return "".join(letter for letter in line if letter.isprintable())

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = self._in_errors.sub(HIDDEN, record.getMessage()), None
        if record.exc_info:
            trace = logging.Formatter().formatException(record.exc_info)
            record.exc_info, record.exc_text = None, self._in_errors.sub(HIDDEN, trace)
        return True

    def guard_logs(self) -> None:
        for logger in _client_loggers():
            logger.addFilter(self)

    def release_logs(self) -> None:
        for logger in _client_loggers():
            logger.removeFilter(self)


def _pattern(values: Iterable[str]) -> re.Pattern[str]:
    """Longest first. A short value counts only as a whole word."""
    parts = [
        re.escape(value) if len(value) >= 8 else rf"(?<![^\W_]){re.escape(value)}(?![^\W_])"
        for value in sorted(values, key=len, reverse=True)
    ]
    return re.compile("|".join(parts) or "(?!)")


def _client_loggers() -> list[logging.Logger]:
    """Each one, since a logger does not inherit its parent's filters."""
    names = list(logging.root.manager.loggerDict)
    return [logging.getLogger(name) for name in names if name.startswith(_CLIENT_LOGGERS)]
