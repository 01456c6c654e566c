"""Errors that a user can act on. Each message names the value and the remedy."""

import difflib
import importlib.util
import os
import shlex
import sys
from collections.abc import Iterable
from typing import Self

# What each extra in pyproject.toml installs. A test keeps the two alike.
_LOCAL = ("peft", "psutil>=6", "torch>=2.13", "transformers>=5.27")
EXTRAS = {
    "documents": ("pypdfium2>=5", "python-docx", "reportlab"),
    "inspect": ("inspect-ai",),
    "lm-eval": ("lm-eval",),
    "local": _LOCAL,
    "mitigations": (*_LOCAL, "concept-erasure", "safetensors", "scikit-learn"),
    "ray": ("ray",),
    "studies": (*_LOCAL, "scikit-learn"),
}


class FairStressError(Exception):
    """Shown as one message, with no traceback."""

    exit_code = 2
    quote = ""
    """The part of the message that the system under test wrote. It may hold a user's profile."""

    def quoting(self, text: str) -> Self:
        self.quote = text
        return self


class InputError(FairStressError, ValueError):
    """A flag, file, folder or model name is wrong."""


class SettingRefused(InputError):
    """The model cannot be asked as the flags say, so the same command would fail again."""


class RunStopped(FairStressError):
    """A run cannot go on (no quota, a dead server, a full disk). Its answers so far are kept."""

    exit_code = 3


class RunVoid(RunStopped):
    """The answers so far cannot be compared with each other, so they must never be scored."""


def unknown(kind: str, value: str, known: Iterable[str]) -> InputError:
    """The error for a name that is not among those known, with the likeliest one suggested."""
    choices = list(dict.fromkeys(known))
    folded = {choice.casefold(): choice for choice in choices}
    close = [name for name in folded if value and value.casefold() in name]
    close = close or difflib.get_close_matches(value.casefold(), folded, n=1)
    hint = f' Did you mean "{folded[close[0]]}"?' if close else ""
    shown = ", ".join(choices[:40]) + (", ..." if len(choices) > 40 else "")
    return InputError(f'Unknown {kind} "{value}".{hint} Choose from: {shown}.')


def require(extra: str, purpose: str, *modules: str) -> None:
    """Name the install command if an optional dependency is absent.

    The command lists the extra's packages, so it is right however FairStress was installed.
    ".[extra]" needs a checkout, and "fairstress[extra]" could fetch a stranger's package from PyPI.
    """
    # Every shell takes double quotes. Without them, a bound's > would redirect into a file.
    packages = " ".join(f'"{name}"' if ">" in name else name for name in EXTRAS[extra])
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise InputError(
                f"{purpose} needs {module}, which is not installed. "
                f"To add the extra [{extra}], run: {_python()} -m pip install {packages}"
            )


def _python() -> str:
    """This interpreter, for a shell. The `pip` on PATH may belong to another."""
    path = sys.executable or "python"
    if os.name == "nt":
        return f'"{path}"' if " " in path else path
    return shlex.quote(path)
