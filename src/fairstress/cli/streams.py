"""Standard output holds the result and nothing else, and a failure to write it is never hidden."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import TextIO

from fairstress.errors import InputError


class _Stream(io.TextIOWrapper):
    """Writes at once. A reader that leaves early, as `head` does, changes no exit code."""

    def write(self, text: str) -> int:
        try:
            super().write(text)
            self.flush()
        except OSError as error:
            # Otherwise Python tries the buffer again as it exits, and exits with 120.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if not isinstance(error, BrokenPipeError):
                raise InputError(
                    f"The output could not be written: {error.strerror}. Send it elsewhere."
                ) from None
        return len(text)


def _reopened(stream: TextIO | None) -> TextIO:
    descriptor = os.dup(stream.fileno()) if stream else os.open(os.devnull, os.O_WRONLY)
    encoding = stream.encoding if stream else None
    return _Stream(os.fdopen(descriptor, "wb"), encoding, "backslashreplace")


@contextmanager
def own_streams() -> Iterator[None]:
    """For a whole command. What Python code prints after it, as at exit, goes to stderr."""
    if (sys.stdout, sys.stderr) != (sys.__stdout__, sys.__stderr__):
        yield  # A program that calls `main` has redirected them, and they stay its own.
        return
    sys.stdout, sys.stderr = _reopened(sys.stdout), _reopened(sys.stderr)
    try:
        yield
    finally:
        sys.stdout = sys.stderr


@contextmanager
def stdout_kept_for_the_result() -> Iterator[None]:
    """Send what a user's function, a library or a child process prints to stderr."""
    if isinstance(sys.stdout, _Stream):
        # It is not put back, since a C library writes out its buffer only at exit.
        os.dup2(sys.stderr.fileno(), 1)
    with redirect_stdout(sys.stderr):
        yield
