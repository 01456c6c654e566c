"""Joining a Ray cluster that is already running. None is ever started from here."""

import logging
import os
import signal
import socket
import sys
import threading
from typing import Any
from urllib.parse import urlsplit

from fairstress.errors import InputError

CONNECT_SECONDS = 5.0
_GREETING = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
_SETTINGS_FRAME = b"\x04"


def _speaks_grpc(sock: socket.socket) -> bool:
    """Ray's own port answers HTTP/2's greeting with a settings frame. Its dashboard's does not."""
    if os.environ.get("RAY_USE_TLS", "").lower() in ("1", "true"):
        return True
    sock.sendall(_GREETING)
    with sock.makefile("rb") as answer:
        return answer.read(4)[3:] == _SETTINGS_FRAME


def _reachable_host(address: str) -> str | None:
    """Ray itself would try a dead address for minutes, and start a cluster on some others."""
    if address == "auto":
        return None
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        host, port = parts.hostname, parts.port
        known = parts.scheme in ("", "ray") and not parts.path and "@" not in address
    except ValueError:
        host, port, known = None, None, False
    if not (host and port and known):
        raise InputError(
            "--ray takes HOST:PORT as `ray start --head` prints it, ray://HOST:PORT, or auto for "
            f'the cluster that this machine is in. "{address.rpartition("@")[2]}" is none of them.'
        )
    try:
        with socket.create_connection((host, port), CONNECT_SECONDS) as sock:
            if not _speaks_grpc(sock):
                raise OSError("something else listens there, perhaps a dashboard")
    except (OSError, UnicodeError) as error:
        raise InputError(
            f"No Ray cluster answers at {address} ({getattr(error, 'strerror', None) or error}). "
            "Start one with `ray start --head`, or check the address: its port is usually 6379."
        ) from None
    return host


def connect(address: str) -> tuple[Any, bool]:
    """Ray, connected; and whether this made the connection."""
    if "ray" in sys.modules and sys.modules["ray"].is_initialized():
        return sys.modules["ray"], False
    settings = {"RAY_gcs_server_port_wait_time_s": "1"}  # One try, and not twenty.
    if _reachable_host(address) in ("127.0.0.1", "::1", "localhost"):
        # Otherwise Ray swaps a loopback address for the interface that faces the internet.
        settings["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    added = {name: value for name, value in settings.items() if name not in os.environ}
    os.environ.update(added)
    on_sigterm = signal.getsignal(signal.SIGTERM)
    import ray

    try:
        ray.init(address, logging_level=logging.CRITICAL, log_to_driver=False)
    except Exception as error:  # Ray raises a different kind for each fault.
        ray.shutdown()
        reason = (str(error.__cause__ or error).strip() or type(error).__name__).splitlines()[0]
        reason = reason.partition(". ")[0].rstrip(".")[:300]
        raise InputError(
            f"Cannot join the Ray cluster at {address}: {reason}. Run this on "
            "one of the cluster's machines, with its versions of Ray and Python and its token."
        ) from None
    finally:
        for name in added:
            del os.environ[name]
        # Ray's own handler would exit at once, with the run unscored.
        if on_sigterm is not None and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, on_sigterm)
    return ray, True
