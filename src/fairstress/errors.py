"""Errors that a user can act on. Each message names the value and the remedy."""

import difflib
import importlib.util
from collections.abc import Iterable


class FairStressError(Exception):
    """Shown as one message, with no traceback."""

    exit_code = 2


class InputError(FairStressError, ValueError):
    """A flag, file, folder or model name is wrong."""


class RunStopped(FairStressError):
    """A run cannot go on (no quota, a dead server, a full disk). Its answers so far are kept."""

    exit_code = 3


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
    """Name the install command if an optional dependency is absent."""
    for module in modules:
        if importlib.util.find_spec(module) is None:
            raise InputError(
                f"{purpose} needs {module}, which is not installed. "
                f'In the FairStress checkout, run: pip install ".[{extra}]"'
            )
